"""Asking for topics, or to be spared them. It works alike in set-up and in play."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from voicehost.cards.topics import ONLY_AVOIDING, Taste
from voicehost.core.commands import TOPIC, Listing
from voicehost.core.readings import Request
from voicehost.core.setup import Setup, Side, everyone
from voicehost.core.wishes import Wish
from voicehost.dialogue.asides import ask_which
from voicehost.dialogue.commands import COMMANDS
from voicehost.dialogue.lineup import as_name
from voicehost.dialogue.prompt import Offer, Taking
from voicehost.dialogue.script import Script
from voicehost.english.lexicon import phrases_of
from voicehost.english.plain import plain_words
from voicehost.english.topics import topic_called, topic_in_words
from voicehost.english.wording import capitalised, listed

MOST_OFFERED = 40  # each is listened for, and has its buttons. Any other is found by its name.
MOST_LISTED = 12

Wishes = tuple[Wish, ...]


@dataclass(frozen=True)
class TopicTaker:
    script: Script
    setup: Setup
    topics: tuple[str, ...]
    change: Callable[[Wishes], object]
    speaker: str = ""  # whom "me" would mean
    can_keep_to_one: bool = True  # or else it can only avoid them
    expects_names: bool = False  # so a stranger may be about to join

    def offers(self) -> list[Offer]:
        taste, offers = Taste.of(self.setup.topics), []
        for name, wanted, chosen in (("topic", True, taste.wanted), ("no topic", False, taste.avoided)):
            for command in COMMANDS[name].naming(self.topics[:MOST_OFFERED], TOPIC):
                take = Taking(partial(self._take, Wish(command.value, wanted)))
                if wanted and not self.can_keep_to_one:  # it only gets a reason, so a page has no button for it
                    offers.append(Offer(replace(command, listing=Listing()), take, makes_sense=False))
                else:
                    offers.append(Offer(command, take, chosen=command.value in chosen))
        if self.topics and self.can_keep_to_one:
            for_each = COMMANDS["topics for"].naming(self._players)
            offers += [Offer(each, partial(self._ask, each.value)) for each in for_each]
        has_wishes = bool(self.setup.topics_at_the_table)
        return [
            *offers,
            Offer(COMMANDS["topics"], self._list),
            Offer(COMMANDS["all topics"], Taking(self._clear), chosen=not has_wishes, makes_sense=has_wishes),
            Offer(COMMANDS["other topic"], Taking(lambda request: self._take(Wish(request.name), request))),
        ]

    @property
    def _players(self) -> list[str]:
        return list(everyone(self.setup.sides))

    def _list(self) -> None:
        script, main, others = self.script, self.topics[:MOST_LISTED], self.topics[MOST_LISTED:MOST_OFFERED]
        if not main:
            script.say("no topics")
            return
        script.say("topics", topics=listed(map(topic_in_words, main)))
        if others:
            script.say("more topics", topics=listed(map(topic_in_words, others)))
        script.say("help topics" if self.can_keep_to_one else "help avoiding", topic=main[0])
        script.speak(*wishes_in_words(script, self.setup.topics_at_the_table))

    def _ask(self, player: str) -> None:
        def grant(topic: str) -> None:
            self._grant([Wish(topic)], False, player)

        topics = [Side(topic, ()) for topic in self.topics[:MOST_OFFERED]]
        ask_which(self.script, "which topic", topics, grant, who=player)

    def _take(self, listed_wish: Wish, request: Request) -> None:
        asked = request.wishes or (listed_wish,)
        wishes = [replace(each, topic=topic_called(each.topic, self.topics)) for each in asked]
        if not all(each.topic for each in wishes):
            self.script.say("no such topic" if self.topics else "no topics")
            return
        if not self.can_keep_to_one and any(each.wanted for each in wishes):
            self.script.speak(ONLY_AVOIDING)
            wishes = [each for each in wishes if not each.wanted]
        words = f" {' '.join(plain_words(request.text))} "
        is_adding = any(f" {' '.join(phrase)} " in words for phrase in phrases_of("wishes", "adding"))
        if wishes:
            self._for_whom(request, partial(self._grant, wishes, is_adding))

    def _for_whom(self, request: Request, then: Callable[[str], object]) -> None:
        """A player, or nothing for everybody."""
        is_for_me = not {"me", "my"}.isdisjoint(plain_words(request.text))
        if not request.is_about_a_stranger:
            then(request.old or (self.speaker if is_for_me else ""))
        elif self.expects_names and request.name:
            then(as_name(request.name))
        elif self._players:
            ask_which(self.script, "topic for whom", [Side.of([name]) for name in self._players], then)
        else:
            self.script.say("nobody so far")

    def _grant(self, wishes: Sequence[Wish], is_adding: bool, player: str) -> None:
        """A topic that is asked for replaces the last. Those that are avoided add up."""
        new, named = tuple(replace(each, player=player) for each in wishes), {each.topic for each in wishes}
        replaces = not is_adding and any(each.wanted for each in wishes)
        whose = {player, *self._players} if len(self._players) == 1 and not (player or self.expects_names) else {player}
        kept = (
            each
            for each in self.setup.topics
            if each.player not in whose or not (each.topic in named or (replaces and each.wanted))
        )
        self.script.speak(*wishes_in_words(self.script, new))
        self.change((*kept, *new))

    def _clear(self, request: Request) -> None:
        def clear(player: str) -> None:
            whose = {player} if player and self._players != [player] else {"", *self._players}
            self.script.say("all topics" if "" in whose else "usual topics", who=player)
            self.change(tuple(each for each in self.setup.topics if each.player not in whose))

        self._for_whom(request, clear)


def wishes_in_words(script: Script, wishes: Iterable[Wish]) -> list[str]:
    groups: dict[tuple[str, bool], list[str]] = {}
    for each in wishes:
        topic = topic_in_words(each.topic) if each.wanted else each.topic
        groups.setdefault((each.player, each.wanted), []).append(topic)
    return [
        capitalised(
            script.line(
                "topics wanted" if wanted else "topics avoided",
                topics=listed(topics, "and" if wanted else "or"),
                whom=f" for {player}" * bool(player),
            )
        )
        for (player, wanted), topics in groups.items()
    ]
