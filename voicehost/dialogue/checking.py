"""Asking whether something was meant as the answer. It is never said back, since others may want it."""

from dataclasses import replace
from functools import partial

from voicehost.dialogue import commands
from voicehost.dialogue.prompt import Action, Prompt, Reply, yes_or_no
from voicehost.dialogue.script import Script

BEFORE_CARRYING_ON = 8.0  # seconds of quiet


def check_on_answer(script: Script, question: Prompt, phrase: str, take: Action) -> Prompt:
    """All that could be said to the question still can. After a silence it is open again, with room for a late yes."""

    def drop() -> None:
        script.say("not final")
        script.ask(question)

    asking = yes_or_no("confirm", question.who, script.line(phrase), script.line(f"help {phrase}"), take, drop)
    lapsed = replace(question, replies=(Reply(commands.YES, take), *question.replies), lapsed_from=question)
    return replace(
        question,
        kind=asking.kind,
        brief=asking.brief,
        help=asking.help,
        again=(),
        replies=(*asking.replies, Reply(commands.NOT_MY_ANSWER, drop), *question.replies),
        fields={},
        on_silence=partial(script.ask, lapsed),
        silence=BEFORE_CARRYING_ON,
        subject=None,
        aside_from=question,
    )
