"""Turn a text file's bytes into text, however it was saved."""

import codecs
import re

# The longer marks come first: UTF-32's starts with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# What Excel's three kinds of CSV use in the West, likeliest first.
_LEGACY = {"cp1252": "Windows-1252", "mac_roman": "Mac Roman", "cp850": "DOS 850"}
# Where English quiz questions have their few characters beyond ASCII.
_LIKELY = re.compile(
    r"[àáâãäåæçèéêëíîïñóôöøúûüß](?![A-Z])|(?<![a-z])[ÀÁÅÇÈÉÎÖØÜŠ](?=[A-Za-z])|(?<![A-Za-z])[£€°½¼¾\u2018\u201c]"
    r"|\u2019(?=(?:s|t|d|m|ll|re|ve)?\b|[A-Z])|[\u201d\u2026](?![A-Za-z])|(?<![A-Za-z])[\u2013\u2014\xa0]"
)
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19]")
_SAMPLE = 200_000


def decode(data: bytes) -> tuple[str, str]:
    """The text, and the encoding's name if it is only a guess. Raises UnicodeError for what is not text."""
    if encoding := _wide_encoding(data):
        text, guess = data.decode(encoding), ""
    else:
        text, guess = _decode_narrow(data.removeprefix(codecs.BOM_UTF8))
    sample = text[:_SAMPLE]
    if len(_CONTROLS.findall(sample)) > 2 + len(sample) // 25:
        raise UnicodeError("too many control characters")
    return text.rstrip("\x1a"), guess


def _wide_encoding(data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    start = data[:400]
    for encoding, high_bytes in (("utf-16-le", start[1::2]), ("utf-16-be", start[::2])):
        if high_bytes.count(0) > len(start) // 3:
            return encoding
    return ""


def _decode_narrow(data: bytes) -> tuple[str, str]:
    try:
        return data.decode(), ""
    except UnicodeDecodeError as error:
        sample = data[max(0, error.start - 1) :][:_SAMPLE]
    legacy = max(_LEGACY, key=lambda encoding: len(_LIKELY.findall(sample.decode(encoding, "replace"))))
    # Rows pasted together from two files can mix encodings, so whatever is good UTF-8 stays so.
    strays = {0xDC00 + byte: bytes([byte]).decode(legacy, "replace") for byte in range(0x80, 0x100)}
    return data.decode(errors="surrogateescape").translate(strays), _LEGACY[legacy]
