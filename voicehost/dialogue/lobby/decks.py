"""Choosing decks by voice."""

from dataclasses import replace
from functools import partial

from voicehost.cards.shelf import BUILT_IN
from voicehost.core.commands import Listing
from voicehost.dialogue.lobby.commands import SET_UP
from voicehost.dialogue.lobby.draft import Draft
from voicehost.dialogue.prompt import Offer
from voicehost.dialogue.script import Script
from voicehost.dialogue.table import Box
from voicehost.english.wording import listed


class DeckTaker:
    def __init__(self, box: Box, script: Script, draft: Draft) -> None:
        self._box, self._script, self._draft = box, script, draft
        self._sticks_mentioned: set[str] = set()

    def offers(self) -> list[Offer]:
        """Also mentions any deck that has turned up on a USB stick."""
        script, in_use = self._script, self._draft.setup.decks or (BUILT_IN,)
        offered = self._box.decks(self._draft.setup.game)
        if news := [deck.name for deck in offered if deck.on_stick and deck.source not in self._sticks_mentioned]:
            self._sticks_mentioned |= {deck.source for deck in offered}
            script.say("stick decks", decks=listed(news), first=news[0])
        names = {BUILT_IN: script.line("builtin"), **{deck.source: deck.name for deck in offered}}
        offers = []
        for deck in offered:
            (use,), (add,) = (SET_UP[name].naming([deck.name]) for name in ("use deck", "add deck"))
            alone, added = (deck.source,), tuple(dict.fromkeys((*in_use, deck.source)))
            offers.append(
                Offer(use, partial(self._use, alone, names), f"Use {deck.name}", chosen=deck.source in in_use)
            )
            if deck.source not in in_use:
                offers.append(Offer(add, partial(self._use, added, names), chosen=False))
        own = SET_UP["use the built in cards"]
        if not offered:  # so a page has nothing to choose between
            own = replace(own, listing=Listing())
        listing = partial(script.say, "decks" if offered else "no decks", decks=listed(names.values()))
        use_own = Offer(own, partial(self._use, (BUILT_IN,), names), chosen=BUILT_IN in in_use)
        return [*offers, use_own, Offer(SET_UP["decks"], listing)]

    def _use(self, sources: tuple[str, ...], names: dict[str, str]) -> None:
        self._script.say("decks set", decks=listed(names.get(source, "your deck") for source in sources))
        self._draft.change(decks=sources)
