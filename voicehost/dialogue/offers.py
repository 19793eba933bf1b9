"""What may be said, laid out as a menu for the pages."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from voicehost.core.commands import NAME, OLD, Command
from voicehost.core.setup import Pace, Setup, everyone
from voicehost.core.view import Offer
from voicehost.dialogue import commands
from voicehost.dialogue.prompt import Action, Reply, Topic

_TOPICS: Mapping[Command, Topic | None] = {
    # These have buttons of their own, or mean nothing on a page.
    **dict.fromkeys((commands.WAS_RIGHT, commands.WAS_WRONG, commands.UNDO, commands.REPEAT)),
    **dict.fromkeys((commands.PAUSE, commands.RESUME, commands.STOP, commands.ADD_PLAYER)),
    **dict.fromkeys((commands.EARLIER_RIGHT, commands.EARLIER_WRONG, commands.NOT_MY_ANSWER), Topic.MENDING),
    commands.SKIP: Topic.MENDING,
    **dict.fromkeys((commands.SLOWER, commands.FASTER, commands.LOUDER, commands.QUIETER), Topic.VOICE),
    commands.CHANGE_VOICE: Topic.VOICE,
    **dict.fromkeys((commands.TIMER_ON, commands.TIMER_OFF), Topic.TIMER),
    **dict.fromkeys((commands.BRISK, commands.BY_THE_BOOK), Topic.PACE),
    commands.QUIT: Topic.GAME,
}


def on_the_menu(command: Command, action: Action, setup: Setup, *, has_paces: bool) -> Reply:
    """For a command that is heeded everywhere, and can be met now."""
    reply = Reply(command, action, topic=_TOPICS.get(command, Topic.ASKING))
    if reply.topic is Topic.PACE:
        is_chosen = (setup.pace is Pace.BRISK) == (command is commands.BRISK)
        return replace(reply, chosen=is_chosen, topic=Topic.PACE if has_paces else None)
    if reply.topic is Topic.TIMER:
        return replace(reply, chosen=bool(setup.timer) == (command is commands.TIMER_ON))
    return reply


def offers_among(replies: Iterable[Reply], setup: Setup) -> tuple[Offer, ...]:
    offers: dict[str, Offer] = {}
    for reply in replies:
        for offer in _offers_for(reply, setup):
            offers.setdefault(offer.wording, offer)
    return tuple(sorted(offers.values(), key=lambda offer: list(Topic).index(Topic(offer.topic))))


def _offers_for(reply: Reply, setup: Setup) -> Iterator[Offer]:
    command, players = reply.command, tuple(everyone(setup.sides))
    if reply.topic is None:
        return
    teams = tuple(side.name for side in setup.sides if side.has_own_name and command is commands.CHANGE_NAME)
    if reply.topic is Topic.PLAYERS and command.unnamed:
        wordings = [command.unnamed.replace(NAME, OLD)]  # one for all the players
    else:
        naming_one = [wording for wording in command.open_wordings if OLD in wording][:1]
        wordings = naming_one if naming_one and reply.topic is Topic.PLAYERS else [command.wordings[0], *naming_one]
    for wording in wordings:
        if OLD not in wording:
            yield Offer(reply.topic, wording, chosen=reply.chosen)
        elif players:
            yield Offer(reply.topic, wording, (*players, *teams))
