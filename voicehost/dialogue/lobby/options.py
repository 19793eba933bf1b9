"""The options of play, by voice."""

from functools import partial
from itertools import islice

from voicehost.cards.shelf import BUILT_IN
from voicehost.core.commands import PICK, command
from voicehost.core.setup import Length, Secrecy
from voicehost.dialogue import commands
from voicehost.dialogue.game import Option
from voicehost.dialogue.lobby.draft import Draft
from voicehost.dialogue.prompt import Action, Reply, Topic
from voicehost.dialogue.script import Script
from voicehost.dialogue.table import Table
from voicehost.english.wording import listed

USUAL_TIMER = 30  # seconds

_FOR_ANY_GAME = (
    *(
        Option(
            f"{length} game|{length}|a {length} game",
            f"length {length}",
            {"length": length, "length_asked": True},
            f"{length} game",
        )
        for length in Length
    ),
    Option("adult cards|adult cards on|add adult cards", "adult on", {"adult": True}),
    Option("family cards|no adult cards|adult cards off", "adult off", {"adult": False}),
    Option("|".join(commands.TIMER_ON.wordings), "timer on", {"timer": USUAL_TIMER}),
    Option("|".join(commands.TIMER_OFF.wordings), "timer off", {"timer": 0}),
    *(Option(f"{n} second timer|timer {n} seconds", "timer on", {"timer": n}) for n in (10, 15, 20, 30, 45, 60)),
)
_TOPICS = {
    "length": Topic.LENGTH,
    "adult": Topic.CARDS,
    "level": Topic.LEVEL,
    "timer": Topic.TIMER,
    "quick_answers": Topic.ANSWERS,
    "secrecy": Topic.SECRETS,
    "house_rules": Topic.RULES,
}
DECKS = command("decks", "decks|which decks|what decks are there|list the decks|change the deck")
OWN_CARDS = command(
    "use deck", "use the built in cards|use built in cards|built in cards|use your cards", value=BUILT_IN
)
_USE = command("use deck", "use NAME|use the NAME deck|use deck NAME|NAME")
_ADD = command("add deck", "add NAME|add the NAME deck|add deck NAME")


class OptionTaker:
    def __init__(self, table: Table, script: Script, draft: Draft, done: Action) -> None:
        self._table, self._script, self._draft, self._done = table, script, draft, done
        self._sticks_mentioned: set[str] = set()

    def replies(self) -> list[Reply]:
        """Also mentions any deck that has turned up on a USB stick."""
        setup = self._draft.setup
        replies = [
            Reply(
                command("option", option.wordings, value=option.wordings.partition("|")[0]).meaning(
                    PICK, option.intent or option.phrase
                ),
                partial(self._change, option),
                topic=_TOPICS[setting],
                chosen=getattr(setup, setting) == value,
            )
            for option in (*_FOR_ANY_GAME, *self._table.games[setup.game].options)
            for setting, value in islice(option.changes.items(), 1)
        ]
        offered = self._table.box.decks(setup.game)
        if news := [deck.name for deck in offered if deck.on_stick and deck.source not in self._sticks_mentioned]:
            self._sticks_mentioned |= {deck.source for deck in offered}
            self._script.say("stick decks", decks=listed(news))
        names = {BUILT_IN: self._script.line("builtin"), **{deck.source: deck.name for deck in offered}}
        listing = partial(self._script.say, "decks" if offered else "no decks", decks=listed(names.values()))
        in_use, topic = setup.decks or (BUILT_IN,), Topic.DECKS if offered else None
        use_own = partial(self._use, (BUILT_IN,), names)
        replies += [Reply(DECKS, listing), Reply(OWN_CARDS, use_own, topic=topic, chosen=BUILT_IN in in_use)]
        for deck in offered:
            added = tuple(dict.fromkeys((*in_use, deck.source)))
            (use,), (add,) = _USE.naming([deck.name]), _ADD.naming([deck.name])
            alone, is_in_use = partial(self._use, (deck.source,), names), deck.source in in_use
            replies.append(Reply(use, alone, f"Use {deck.name}", topic=topic, chosen=is_in_use))
            replies.append(
                Reply(add, partial(self._use, added, names), topic=None if is_in_use else topic, chosen=False)
            )
        return replies

    def _change(self, option: Option) -> None:
        changes = option.changes
        if changes.get("secrecy") is Secrecy.PHONE and not self._table.phones:
            self._script.say("no phones")
            return
        self._script.say(option.phrase, seconds=changes.get("timer"))
        self._draft.go(self._done, **changes)

    def _use(self, sources: tuple[str, ...], names: dict[str, str]) -> None:
        self._script.say("decks set", decks=listed(names.get(source, "your deck") for source in sources))
        self._draft.go(self._done, decks=sources)
