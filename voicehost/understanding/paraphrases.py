"""Commands in other words, which must not be mistaken for answers.

The ears weigh every phrase in commands.py by its sound, so that list stays short. These are matched only against
words that were typed or plainly heard.
"""

import re
from collections.abc import Sequence

from voicehost.core.commands import Command
from voicehost.core.readings import Answers, Menu
from voicehost.english.plain import plain_words
from voicehost.understanding.wordings import bared

_PLAIN = {
    "that was right": "that (?:one |answer )?was (?:actually|definitely) (?:right|correct)",
    "that was wrong": "that (?:one |answer )?was (?:actually|definitely) wrong",
    "repeat": "(?:repeat|read|say) (?:it|that|the question)|what(?:'s| is| was) the question",
    "score": "what(?:'re| are) the scores|(?:tell|give) (?:us|me) the scores?|who(?:'s| is) (?:ahead|in the lead)",
}
_AMBIGUOUS = {
    "not my answer": "you misheard(?: me| us)?|that(?:'s| is| was) not (?:what (?:i|we) said|(?:my|our) answer)",
    "undo": "go back|oops|undo (?:it|the last)",
    "repeat": "pardon(?: me)?|come again|what|what was that|(?:didn't|did not) (?:hear|catch) (?:that|it|you)",
    "help": "what (?:do|should) (?:i|we) (?:do|say)|how many skips.*|what are (?:my|our|the) options",
    "skip": "(?:next|another|a different|a new) question|skip (?:this|that)",
    "pause": "stop|(?:a )?break|time out",
    "quit": "exit|stop for (?:now|today|tonight)|new game",
    "slower": "(?:you're |you are )?too fast|(?:speak|talk) more slowly",
    "faster": "(?:you're |you are )?too slow",
    "louder": "(?:you're |you are )?too quiet|(?:can't|cannot) hear you",
    "quieter": "(?:you're |you are )?too loud",
    "nominate": "(?:pass|give) (?:it|this|this one) to NAME",
    "leave": "NAME(?:'s| is) (?:leaving|going home|gone)|NAME (?:left|has to (?:go|leave)|is dropping out)",
    "add a player": r"\S+(?: \S+)? (?:wants to|would like to) (?:join|play)(?: in)?|add (?:another|a new) player",
    "ready": "(?:i've |we've )?got (?:one|an answer)|all set|finished",
    "done": "no more|nobody else|no one|next team|just us|that's (?:us|the team|everybody)|that is (?:all|everyone)",
    "game": "NAME for (?:couples|teams)",
}
# Aloud, these are as likely to be agreement as a protest, so they are neither a command nor an answer.
_OPINIONS = {
    "that was right": "(?:that's|that is) (?:right|correct)|(?:we|they) were right|(?:i|he|she) was right",
    "that was wrong": "(?:that's|that is) (?:wrong|incorrect|not right)|they were wrong",
}
_FOR_THE_HOST = re.compile(r"(?:host |(?:can|could|would) you |how (?:do|can) (?:i|we) |never mind$)")


def paraphrased(words: Sequence[str], menu: Menu) -> Command | None:
    tables = (_PLAIN,) if menu.answers is Answers.MARKED else (_PLAIN, _AMBIGUOUS, _OPINIONS)[: 2 + menu.typed]
    patterns = [
        (command, table[command.name].replace("NAME", " ".join(plain_words(command.value))))
        for command in menu.commands
        for table in tables
        if command.name in table and not command.takes_any_name
    ]
    stages = (" ".join(stage) for stage in bared(words, "requests"))
    return next((command for stage in stages for command, pattern in patterns if re.fullmatch(pattern, stage)), None)


def is_aside(words: Sequence[str]) -> bool:
    """Whether words that are no command are no answer either."""
    opinion, stages = "|".join(_OPINIONS.values()), (" ".join(stage) for stage in bared(words, "requests"))
    return bool(_FOR_THE_HOST.match(" ".join(words))) or any(re.fullmatch(opinion, stage) for stage in stages)
