"""Loading the recognisers."""

from voicehost.core.errors import HostError
from voicehost.hearing.recogniser import Recogniser

KINDS = ("vosk", "whisper", "both")


def open_recognisers(kind: str) -> list[Recogniser]:
    """With "both", Vosk listens and Whisper gives the judge a second opinion."""
    if kind not in KINDS:
        raise HostError(f'There are no ears called "{kind}". Choose one of: {", ".join(KINDS)}.')
    recognisers: list[Recogniser] = []
    if kind != "whisper":
        from voicehost.hearing.vosk.recogniser import VoskRecogniser

        recognisers.append(VoskRecogniser())
    if kind != "vosk":
        from voicehost.hearing.whisper.recogniser import WhisperRecogniser

        recognisers.append(WhisperRecogniser())
    return recognisers
