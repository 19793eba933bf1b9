"""Whisper: a recogniser with no fixed vocabulary, which reads and scores a phrase once it has ended."""

from voicehost.audio.samples import RATE, Samples
from voicehost.core.errors import HostError
from voicehost.hearing.recogniser import NO_CONTEXT, Context
from voicehost.hearing.whisper.hearing import WhisperHearing
from voicehost.hearing.whisper.network import LONGEST_WINDOW, WhisperNetwork
from voicehost.store.models.finding import require_model


class WhisperRecogniser:
    name, batch = "whisper", 1

    def __init__(self, threads: int = 1) -> None:
        try:
            import ctranslate2  # noqa: F401
        except ImportError as error:
            raise HostError(
                "Whisper needs an optional part that is not installed. Run `pip install 'voicehost[whisper]'`."
            ) from error
        download = require_model("whisper")
        try:
            self.network = WhisperNetwork(download, threads)
        except OSError as error:
            raise HostError(
                f"I could not prepare the Whisper model in {download}: {error.strerror or error}. "
                "It needs to write 80 MB there, once."
            ) from error
        except (ValueError, KeyError, RuntimeError) as error:
            raise HostError(
                f"The Whisper model is damaged. Delete {download} and run `voicehost setup whisper`."
            ) from error

    def hear(self, samples: Samples, context: Context = NO_CONTEXT) -> WhisperHearing:
        return WhisperHearing(self.network, samples[: LONGEST_WINDOW * RATE], context)
