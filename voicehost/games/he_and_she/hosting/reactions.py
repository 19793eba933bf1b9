"""What the host makes of a couple's two answers."""

from voicehost.dialogue.script import Script
from voicehost.english.plain import plain_words
from voicehost.english.wording import capitalised
from voicehost.english.wrappers import without_article


def reaction(script: Script, seed: int, *, right: bool, **said: str) -> str:
    """`said` has the `guesser` and their `guess`, and the `partner` and their `secret`."""
    guess, secret = (without_article(tuple(plain_words(said[name]))) for name in ("guess", "secret"))
    key = "told apart" if not right else "both said" if guess == secret else "said alike"
    return script.fresh(key, seed, **said, Guess=capitalised(said["guess"]), Secret=capitalised(said["secret"]))
