"""The model's dictionary is American. Many players are not."""

import re

from voicehost.hearing.vosk.acoustics.lexicon import Pronunciation

_SOUTHERN_BRITISH = (
    (re.compile(r"AE(?= (N S|N CH|N T$|S$|S [PTK]|F$|F T|TH))"), "AA"),  # answer, pass, bath
    (re.compile(r"(?<=AA|AO) R(?! [AEIOU])"), ""),  # card, four
    (re.compile(r"(?<=EH|IH|IY|UH|AW) R(?! [AEIOU])"), " AH"),  # air, near
    (re.compile(r"([AEIOU]. .*)ER( Z)?$"), r"\1AH\2"),  # water
)


def in_british(pronunciation: Pronunciation) -> Pronunciation:
    phones = " ".join(pronunciation)
    for american, british in _SOUTHERN_BRITISH:
        phones = american.sub(british, phones)
    return tuple(phones.split())
