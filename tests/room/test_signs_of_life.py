import threading

import pytest

from tests.soundcard import wait_until
from voicehost.audio.devices.speaker import Speaker
from voicehost.core.stage import Chime
from voicehost.voice.chimes import chime_clip
from voicehost.voice.renderer import Renderer

CHIMES = {id(chime_clip(chime)): chime for chime in Chime}


@pytest.fixture
def played(monkeypatch):
    """Each chime by its name, and "words" for anything else."""
    sounds, play = [], Speaker.play

    def note(speaker, clip, *args, **kwargs):
        sounds.append(CHIMES.get(id(clip), "words"))
        return play(speaker, clip, *args, **kwargs)

    monkeypatch.setattr(Speaker, "play", note)
    return sounds


def test_the_host_sounds_as_it_starts_and_again_while_its_voice_keeps_the_table_waiting(
    open_table, played, monkeypatch
):
    render = Renderer.render

    def slowly(renderer, order):
        wait_until(lambda: len(played) >= 2, "a sign of life")
        return render(renderer, order)

    monkeypatch.setattr(Renderer, "render", slowly)
    room = open_table().room
    assert played == [Chime.AT_WORK]
    room.say("Hello.")
    assert list(dict.fromkeys(played)) == [Chime.AT_WORK, "words"]


def test_long_work_has_signs_of_life_but_a_table_that_is_thinking_is_left_in_peace(open_table, played):
    table = open_table()
    table.ask("Ready?")
    played.clear()
    table.stay_quiet(2.5)
    assert played == []
    with table.room.at_work():
        wait_until(lambda: played, "a sign of life")
    wait_until(lambda: "signs of life" not in [thread.name for thread in threading.enumerate()], "its end")
    assert set(played) == {Chime.AT_WORK}
