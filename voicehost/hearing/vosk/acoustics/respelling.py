"""Guessing how a word is said from its spelling: by espeak-ng where it is installed, and by rule."""

import re

from voicehost.audio.child import run_program
from voicehost.hearing.vosk.acoustics.lexicon import Pronunciation

_IPA = """
    aɪ=AY aʊ=AW eɪ=EY oʊ=OW əʊ=OW ɔɪ=OY tʃ=CH dʒ=JH ɜːɹ=ER ɚɹ=ER n̩=AH,N ɑ̃=AA,N ɔ̃=AA,N
    ɑ=AA ɒ=AA a=AE æ=AE ʌ=AH ə=AH ɐ=AH ɔ=AO o=AO ɛ=EH e=EH ɜ=ER ɚ=ER ɪ=IH ᵻ=IH i=IY ʊ=UH u=UW
    b=B d=D ð=DH f=F ɡ=G h=HH k=K x=K ç=K l=L ɬ=L m=M n=N ɲ=N,Y ŋ=NG p=P ɹ=R r=R s=S ʃ=SH t=T ɾ=T ʔ=T θ=TH
    v=V w=W j=Y z=Z ʒ=ZH
"""  # noqa: RUF001
# The first pattern that matches wins. Consonants are English, and vowels as in most other languages.
_SPELLINGS = """
    ^kn=N ^gn=N ^ps=S ^wr=R ^x=Z mb$=M tion=SH,AH,N sion=ZH,AH,N ture$=CH,ER que$=K gue$=G eaux?=OW igh=AY
    tch=CH sch=SH ch(?=[rl])=K ch=CH sh=SH zh=ZH th=TH ph=F gh=G kh=K wh=W ck=K qu=K,W dg=JH ng(?![aeiou])=NG
    n(?=[kg])=NG c(?=[eiy])=S g(?=e)=JH (?<=[^aeiou])le$=AH,L
    a(?=[^aeiou]e$)=EY i(?=[^aeiou]e$)=AY ee=IY ea=IY ie=IY ey$=IY oo=UW ou=UW oa=OW ow=OW o[iy]=OY a[iy]=EY e[iy]=EY
    a[uw]=AO e[uw]=UW [eiu]r(?![aeiour])=ER o(?=r)=AO (?<=..[^aeiou])e$= (?<=[aeiou])h(?![aeiou])=
    a$=AH a(?=[^aeiour]{2}|[^aeiour]$)=AE a=AA e=EH i(?=[^aeiou]{2}|[^aeiou]$)=IH i=IY o(?=[^aeiou]{2})=AA o=OW
    u(?=[^aeiou]{2}|[^aeiou]$)=AH u=UW y(?=[aeiou])=Y y$=IY y=IH c=K h=HH j=JH q=K x=K,S
    b=B d=D f=F g=G k=K l=L m=M n=N p=P r=R s=S t=T v=V w=W z=Z
"""
_ESPEAK_SECONDS = 3


class _Rules:
    def __init__(self, table: str) -> None:
        rules = [rule.rpartition("=") for rule in table.split()]
        self._pattern = re.compile("|".join(f"({pattern})" for pattern, _, _ in rules))
        self._phones = [phones.replace(",", " ").split() for _, _, phones in rules]

    def read(self, text: str) -> Pronunciation:
        found = self._pattern.finditer(text)
        phones = [phone for match in found for phone in self._phones[(match.lastindex or 1) - 1]]
        return tuple(phone for at, phone in enumerate(phones) if phones[at - 1 : at] != [phone])


_FROM_IPA, _FROM_LETTERS = _Rules(_IPA), _Rules(_SPELLINGS)


def by_rule(word: str) -> Pronunciation:
    return _FROM_LETTERS.read(_letters(word))


def by_espeak(word: str) -> Pronunciation:
    done = run_program(["espeak-ng", "-q", "--ipa", "-v", "en-us", f" {_letters(word)}"], _ESPEAK_SECONDS)
    return _FROM_IPA.read(re.sub(r"\(\w+\)", "", done.stdout))


def _letters(word: str) -> str:
    return re.sub("[^a-z]", "", word)[:40]
