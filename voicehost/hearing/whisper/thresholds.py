"""When to believe Whisper, which invents sentences from noise. scripts/refit.py rewrites the numbers."""

from dataclasses import dataclass


@dataclass(frozen=True)
class WhisperThresholds:
    """Its doubt is its own belief that nobody spoke, less the mean log probability of what it wrote."""

    most_doubt: float
    most_doubt_of_a_sentence: float  # where perhaps nobody spoke
    perhaps_nobody_spoke: float
    # It is given only sound with a voice in it.
    periodic: float  # how far a frame must repeat itself to have a pitch
    least_rise: float  # in power, over the quietest tenth: a hum is periodic, but does not come and go
    steadiest: float  # the share of frames at one exact pitch, which no speaker holds
    purest: float  # the share of power at one pitch, above which it is a beep


THRESHOLDS = WhisperThresholds(
    most_doubt=1.9,
    most_doubt_of_a_sentence=1.42,
    perhaps_nobody_spoke=0.4,
    periodic=0.3,
    least_rise=2.0,
    steadiest=0.8,
    purest=0.98,
)
