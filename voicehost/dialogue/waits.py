"""A prompt and its offers, as events and pages show them."""

from collections.abc import Collection, Iterable, Iterator
from typing import Any

from voicehost.core.commands import NUMBER, OLD, SLOT
from voicehost.core.events import Button, Event, GameEnded, Waiting
from voicehost.core.setup import Side, everyone
from voicehost.core.view import MenuItem
from voicehost.dialogue.commands import COMMANDS, PAUSE, REPEAT, RESUME, UNDO, WAS_RIGHT, WAS_WRONG
from voicehost.dialogue.prompt import AsideKind, Offer, Prompt
from voicehost.dialogue.sitting import Sitting

CONTROLS = {each.id: each for each in (WAS_RIGHT, WAS_WRONG, UNDO, REPEAT, PAUSE, RESUME)}  # on every page, for anybody
RULINGS = (WAS_RIGHT.id, WAS_WRONG.id)


def askers(prompt: Prompt, players: Collection[str]) -> tuple[str, ...]:
    """Whose phones may reply, or empty for anybody's."""
    asked = (prompt.who,) if prompt.kind == "secret" else prompt.players
    return tuple(name for name in asked if name and name in players)


def buttons_of(prompt: Prompt) -> tuple[Button, ...]:
    offers = prompt.offers
    if prompt.is_aside(AsideKind.CHECK, AsideKind.LAPSED) and prompt.answering:
        offers += prompt.main.offers
    return tuple(Button(each.label, each.command.wordings[0], each.command.id) for each in offers if each.label)


def controls_among(offers: Iterable[Offer]) -> tuple[str, ...]:
    on_offer = {offer.command.id for offer in offers}
    return tuple(id for id in CONTROLS if id in on_offer)


def wait_event(number: int, prompt: Prompt, match: Sitting[Any] | None) -> Event:
    details, buttons = {**(match.position() if match else {"place": {}}), **prompt.fields}, buttons_of(prompt)
    if prompt.kind == "end":
        return GameEnded(number, buttons, details)
    side, typing = match.state.playing.name if match else None, prompt.answering is not None
    return Waiting(prompt.kind, prompt.who, number, buttons, side, prompt.players, typing, details, prompt.is_secret)


def menu_items(offers: Iterable[Offer], sides: tuple[Side, ...]) -> tuple[MenuItem, ...]:
    items: dict[str, MenuItem] = {}
    for offer in offers:
        for item in _items_for(offer, sides) if offer.command.listing.heading else ():
            items.setdefault(item.wording, item)
    return tuple(items.values())


def _items_for(offer: Offer, sides: tuple[Side, ...]) -> Iterator[MenuItem]:
    command, heading, players = offer.command, offer.command.listing.heading, tuple(everyone(sides))
    teams = tuple(side.name for side in sides if side.has_own_name and command == COMMANDS["change name"])
    if command.value in players:
        yield MenuItem(heading, command.listing.words[0], players)  # one for all of them
        return
    naming_one = next((wording for wording in command.open_wordings if OLD in wording), "")
    if not (naming_one and SLOT.search(command.wordings[0])) and NUMBER not in command.wordings[0]:
        yield MenuItem(heading, command.wordings[0], chosen=offer.chosen)
    if naming_one and players:
        yield MenuItem(heading, naming_one, (*players, *teams))
