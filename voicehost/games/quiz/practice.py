"""Practice: each player is asked the questions that they have missed, oldest first."""

from voicehost.cards.dealer import Supply
from voicehost.core.cards import Card, Level
from voicehost.english.wording import counted
from voicehost.games.quiz.hosting import QuizMatch
from voicehost.games.quiz.questions import undrawn


class PracticeMatch(QuizMatch):
    def introduce(self) -> None:
        for name, count in self.state.quotas.items():
            self.script.say("practice line up", name=name, questions=counted(count, "question"))

    def announce_round(self) -> None:
        """It is no contest."""

    def announce_end(self, winners: tuple[str, ...]) -> None:
        for each in self.performances().players:
            before = self.table.box.record_of(each.player, before_this_game=True)
            left = len(before.after(each).missed)
            self.script.say(
                "practice result", name=each.player, right=len(each.got), asked=len(each.got) + len(each.missed)
            )
            self.script.say("left to practise" if left else "all practised", questions=counted(left, "question"))

    @property
    def has_a_spare(self) -> bool:
        return False

    @property
    def has_a_round_left(self) -> bool:
        return True

    def best_card(self, level: Level) -> tuple[Card, Supply]:
        seat = str(self.state.seats.index(self.state.playing))
        own = [card for card in undrawn(self.dealing.dealer(), [level]) if card.name == seat]
        if not own:
            return super().best_card(level)
        return min(own, key=lambda card: self.taste.misfit(card.questions[0])), Supply.FRESH
