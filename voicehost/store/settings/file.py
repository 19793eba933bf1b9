"""The settings file. A mistake in it costs one setting or sets the file aside, and never loses what was written."""

import codecs
import difflib
import json
import re
import tomllib
from contextlib import suppress
from pathlib import Path
from typing import Any

from voicehost.core.errors import HostError
from voicehost.store.atomic import set_aside, write_atomically
from voicehost.store.folders import home_folder
from voicehost.store.settings.fields import ALLOWED, VERSION, Settings

_EXAMPLES = {
    "echo_delay": 0.2,
    "port": 8080,
    "right_pin": 17,
    "wrong_pin": 27,
    "repeat_pin": 22,
    "talk_pin": 23,
    "light_pin": 24,
}


def settings_file() -> Path:
    return home_folder() / "settings.toml"


def load_settings() -> Settings:
    """Raises HostError only for a file from a newer voicehost."""
    try:
        _, table, notes = _read(settings_file())
    except OSError as error:
        return Settings(notes=(f"I cannot read {settings_file()} ({error.strerror}), so I am using the defaults.",))
    values: dict[str, Any] = {}
    for name, value in table.items():
        if name not in ALLOWED:
            likely = difflib.get_close_matches(name.lower(), ALLOWED, n=1)
            hint = f" Did you mean {likely[0]}?" if likely else ""
            notes.append(f"{settings_file().name} has a setting that I do not know: {name}.{hint}")
            continue
        try:
            values[name] = ALLOWED[name].read(value)
        except ValueError:
            notes.append(f"In {settings_file().name}, {name} must be {ALLOWED[name].allowed}. I am using the default.")
    return Settings(**values, notes=tuple(notes))


def remember(**values: object) -> bool:
    """Change settings, keeping the file's comments. None unsets one. False if the file cannot be written."""
    import tomlkit

    checked = {name: None if value is None else ALLOWED[name].read(value) for name, value in values.items()}
    try:
        text, table, _ = _read(settings_file())
        document = tomlkit.parse(_uncommented(text or template(), [name for name in checked if name not in table]))
        for name, value in checked.items():
            if value is None:
                document.pop(name, None)
            else:
                document[name] = str(value) if isinstance(value, str) else value
        write_atomically(settings_file().resolve(), document.as_string().encode())
    except OSError:
        return False
    return True


def settings_in(file: Path) -> tuple[str, dict[str, object]]:
    """Another file's text, and its valid settings. Raises HostError if it is from a newer voicehost."""
    text, table, _ = _read(file)
    values = {}
    for name in table.keys() & ALLOWED.keys():
        with suppress(ValueError):
            values[name] = ALLOWED[name].read(table[name])
    return text, values


def adopt_unset(text: str, values: dict[str, object]) -> dict[str, object]:
    """Take those of another file's settings that are not set here, and return them. Raises OSError."""
    own_text, own, _ = _read(settings_file())
    unset = {name: value for name, value in values.items() if name not in own}
    if text and own_text in ("", template()):  # so its comments come too
        write_atomically(settings_file().resolve(), text.encode())
    elif unset and not remember(**unset):
        raise OSError
    return unset


def template() -> str:
    """A new file: every setting, explained and commented out."""
    lines = ["# voicehost's settings. To change one, remove the # before its name. Flags win over this file."]
    lines.append(f"version = {VERSION}")
    for name, rule in ALLOWED.items():
        example = json.dumps(_EXAMPLES.get(name, getattr(Settings, name)))
        allowed = "" if rule.kind is bool or (rule.kind is str and not rule.choices) else f" Use {rule.allowed}."
        lines += ["", f"# {rule.about}{allowed}", f"# {name} = {example}"]
    return "\n".join(lines) + "\n"


def _read(file: Path) -> tuple[str, dict[str, Any], list[str]]:
    """The file's text, its settings, and what to say about it."""
    try:
        text = _decoded(file.read_bytes())
        table = tomllib.loads(text)
    except FileNotFoundError:
        return "", {}, []
    except (ValueError, RecursionError) as error:
        try:
            kept = set_aside(file)
        except OSError as refusal:
            raise OSError(refusal.errno, f"it is damaged: {error}") from refusal
        return "", {}, [f"{file} is damaged: {error}. I have kept it as {kept.name}, and am using the defaults."]
    version = table.pop("version", VERSION)
    if isinstance(version, int | float) and version > VERSION:
        raise HostError(f"{file} was written by a newer voicehost. Upgrade voicehost, or move that file away.")
    return text, table, []


def _decoded(content: bytes) -> str:
    """Windows editors may add a byte-order mark, or save in UTF-16 or their own code page."""
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = content.decode("utf-16")
    else:
        try:
            text = content.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = content.decode("cp1252")
    return re.sub(r"\r\n?", "\n", text).replace("\xa0", " ")  # pasting from a web page brings no-break spaces


def _uncommented(text: str, names: list[str]) -> str:
    """Bring back the template's own lines, so that each new value stands under its explanation."""
    for name in names:
        text = re.sub(rf"(?m)\A((?:(?!\s*\[).*\n)*?)# {name} = .*$", rf'\1{name} = ""', text, count=1)
    return text
