"""What every game offers at any of its prompts."""

from functools import partial
from typing import Any

from voicehost.core.setup import everyone
from voicehost.dialogue import looking_back, overruling
from voicehost.dialogue.asides import confirm
from voicehost.dialogue.commands import COMMANDS
from voicehost.dialogue.game import Game, options_of
from voicehost.dialogue.match import Match
from voicehost.dialogue.naming import Naming
from voicehost.dialogue.prompt import Action, Offer
from voicehost.dialogue.timer import timer_offers
from voicehost.engine.moves import Depart
from voicehost.engine.renaming import Rename
from voicehost.english.wording import listed


def offers_in_play(game: Game, match: Match[Any], usual_timer: int) -> list[Offer]:
    """The game's own come first, and win."""
    script, sides = match.script, match.state.sides
    actions: dict[str, Action] = {
        "score": match.score,
        "whose turn": partial(script.say, "game is over") if match.is_over else match.tell_turn,
        "how long": match.score,
        "why": partial(looking_back.tell_why, match),
        "what we missed": partial(looking_back.tell_misses, match),
        "most right": partial(looking_back.tell_most_right, match),
    }
    asked = script.open.main.who
    own_team = next((side.name for side in sides if asked in (side.name, *side.players)), "")
    leaving = () if match.is_over else COMMANDS["leave"].naming(everyone(sides))
    return [
        *match.offers(),
        *(match.offer_of(each) for each in options_of([game]) if each.listing.in_play),
        *timer_offers(script, match.setup.timer, lambda seconds: match.change(timer=seconds), usual_timer),
        *(Offer(each, partial(_ask_about_leaving, match, each.value)) for each in leaving),
        *Naming(script, sides, match.names_used, partial(_rename, match), own_team).offers(),
        *overruling.offers(match),
        Offer(COMMANDS["skip"], match.skip, makes_sense=match.can_skip),
        *(Offer(COMMANDS[name], action) for name, action in actions.items()),
    ]


def _rename(match: Match[Any], old: str, new: str) -> None:
    match.record(Rename(old, new))
    match.shows.start(resumed=True)  # the board is keyed by name
    match.shows.sides()
    match.advance()


def _ask_about_leaving(match: Match[Any], player: str) -> None:
    """Some games lose the whole side with them."""
    if not match.allows(Depart(player)):
        return
    staying = set(everyone(match.state.apply(Depart(player))[0].sides))
    script, names = match.script, listed(name for name in everyone(match.state.sides) if name not in staying)

    def say_goodbye() -> None:
        match.shows.sides()
        script.say("left", names=names)

    confirm(script, script.line("really leave", names=names), partial(match.play, Depart(player), say_goodbye))
