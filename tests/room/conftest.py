from contextlib import ExitStack, closing

import pytest

from tests.room.simulation import MENU, QUESTION, Simulation
from tests.soundcard import sound_card, wait_until  # noqa: F401
from tests.voices import spoken
from voicehost.core.inputs import Heard, Trouble
from voicehost.core.stage import Manner
from voicehost.room.room import open_room
from voicehost.understanding.speech.ears import open_ears
from voicehost.voice.voice import open_voice


@pytest.fixture(scope="package")
def ears(real_models):
    return open_ears()


@pytest.fixture(scope="package")
def voice():
    with closing(open_voice(lean=True, manner=Manner())) as voice:
        yield voice


@pytest.fixture
def simulate(ears, voice):
    def simulate(**acoustics):
        ears.change_room()
        return Simulation(ears, voice, **acoustics)

    return simulate


class Table:
    """A real room on the virtual sound card, and all that it has posted."""

    def __init__(self, card, **choices):
        self.card = card
        self.posted = []
        self.prompt = 0
        choices = {"mic": "", "speaker": "", **choices}
        self.room = open_room(self.posted.append, ears="vosk", lean=True, manner=Manner(), **choices)

    def ask(self, line=QUESTION):
        self.prompt += 1
        self.room.say(line)
        self.room.listen(self.prompt, MENU)

    def posts(self, kind):
        return [news for news in self.posted if isinstance(news, kind)]

    @property
    def heard(self):
        return [news.reading.text for news in self.posts(Heard)]

    def reply(self, words):
        """What the host makes of it."""
        seen = len(self.posted)
        self.card.play(spoken(words, "rms"), wait=False)
        news = wait_until(lambda: self.posted[seen:], "a reading")[0]
        assert isinstance(news, Heard), news
        assert news.prompt == self.prompt
        return news.reading.text

    def trouble(self, words):
        return wait_until(lambda: [news for news in self.posts(Trouble) if words in news.text], f'"{words}"')[0]

    def stay_quiet(self, seconds):
        wait_until(lambda: self.room.quiet_for() > seconds, "quiet")


@pytest.fixture
def open_table(sound_card):  # noqa: F811
    with ExitStack() as rooms:

        def open_table(**choices):
            table = Table(sound_card, **choices)
            rooms.callback(table.room.close)
            return table

        yield open_table
