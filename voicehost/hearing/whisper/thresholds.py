"""The thresholds for whisper-base.en. scripts/refit.py rewrites the numbers."""

from voicehost.core.thresholds import OpinionThresholds

THRESHOLDS = OpinionThresholds(
    weight_beside_reading=0.2,
    weight_beside_noise=0.47,
    bias=-1.03,
    weight_of_own=0.32,
    weight_of_first=0.78,
    bias_together=0.5,
    convincing=0.7,
    possible=-2.6,
    shared=-0.8,
    clear_lead=2.0,
    misheard_in_a_sentence=5.8,
    perhaps_misheard_in_a_sentence=8.5,
    worth_reading_again=12.0,
    misheard_marker=7.0,
    most_doubt=1.9,
    most_doubt_of_a_sentence=1.42,
    perhaps_nobody_spoke=0.4,
    garbled=-0.8,
    periodic=0.3,
    least_rise=2.0,
    steadiest=0.8,
    purest=0.98,
)
