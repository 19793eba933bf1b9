"""The commands that only His and Hers has."""

from voicehost.core.commands import Command, Cost, Heeded, command, inert

NOMINATE = command("nominate", "nominate NAME|we nominate NAME|i nominate NAME|we'll nominate NAME", Cost.A_TURN)
WHO_TO_NOMINATE = command(
    "who can we nominate",
    "who can we nominate|who can i nominate|who's left to nominate",
    Cost.A_MOMENT,
    Heeded.EVERYWHERE,
)


def joining(team: str) -> Command:
    """A newcomer's name cannot be known beforehand, so it takes any."""
    verbs = ("NAME joins", "NAME is joining", "add NAME to")
    wordings = (f"{verb} {the}{inert(team)}{tail}" for verb in verbs for the in ("", "the ") for tail in ("", " team"))
    return Command("join", tuple(wordings), value=team)
