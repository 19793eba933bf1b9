"""Questions with a sound: reading, checking and playing them."""

from dataclasses import replace

import numpy as np
import pytest
import soundfile

from tests.cards.sheets import read_deck, save, warnings
from tests.games.test_quiz import play_out, questions_of
from tests.program import events_of, run
from tests.table import Evening, quiz_setup, trivia_setup
from voicehost.audio.sound_file import LONGEST_SOUND, read_sound
from voicehost.cards.sheet import MAX_BYTES
from voicehost.cli.main import main
from voicehost.core.errors import HostError
from voicehost.core.setup import Length
from voicehost.core.wishes import Wish
from voicehost.dialogue.effects import Say
from voicehost.dialogue.prompt import PlaySound


def hum(path, seconds=2.0, level=0.3, rate=44100, channels=2):
    wave = level * np.sin(2 * np.pi * 440 * np.arange(round(seconds * rate)) / rate)
    soundfile.write(path, np.tile(wave[:, None], channels), rate)
    return path


def deck_of(folder, *sounds, plain=4):
    rows = [f"What is humming in box {n}?,{700 + n},{name}\n" for n, name in enumerate((*sounds, *[""] * plain))]
    return save(folder, "question,answer,sound\n" + "".join(rows))


def playing(home, path, **options):
    return Evening.opened(home, quiz_setup(1, decks=(str(path),), length=Length.NORMAL, **options), spoken=True)


def heard(game):
    pieces = (effect for effect in game.effects if isinstance(effect, Say | PlaySound))
    return [each.text if isinstance(each, Say) else each.file.rpartition("/")[2] for each in pieces]


@pytest.mark.parametrize("kind", ["wav", "flac", "ogg", "mp3"])
def test_every_kind_is_played_as_loud_as_a_tune_however_it_was_recorded(tmp_path, kind):
    tune = read_sound(save(tmp_path, "tempo 200\nC5 E5 G5 E5 C5 E5 G5 E5", "a.tune"))
    quiet, loud = (read_sound(hum(tmp_path / f"{level}.{kind}", level=level)) for level in (0.005, 0.95))
    decibels = [20 * np.log10(clip.samples[: clip.rate].std()) for clip in (tune, quiet, loud)]
    assert np.ptp(decibels) < 1.5


def test_a_long_one_fades_out_at_the_limit(tmp_path):
    clip = read_sound(hum(tmp_path / "long.flac", seconds=60, rate=8000, channels=1))
    end = np.flatnonzero(clip.samples)[-1]
    assert end / clip.rate == pytest.approx(LONGEST_SOUND, abs=0.01)
    assert np.abs(clip.samples[end - 200 :]).max() < np.abs(clip.samples).max() / 20


FAULTS = {
    "missing.mp3": (lambda path: None, "is missing"),
    "damaged.ogg": (lambda path: path.write_bytes(b"OggS" + bytes(500)), "It is damaged"),
    "huge.wav": (lambda path: path.write_bytes(bytes(MAX_BYTES + 1)), "is over 20 MB"),
    "phone.m4a": (lambda path: path.write_bytes(b"x"), "not a kind that I can play"),
    "silent.wav": (lambda path: hum(path, level=0), "It is silent"),
    "wrong.tune": (lambda path: path.write_text("tempo 90\nH5"), "H5"),
    "../outside.wav": (lambda path: None, "outside the deck's folder"),
}


@pytest.mark.parametrize("name", FAULTS)
def test_a_bad_one_is_named_by_check_and_never_stops_a_game(home, tmp_path, capsys, no_models, name):
    spoil, cause = FAULTS[name]
    spoil(tmp_path / name)
    path = deck_of(tmp_path, name)
    assert main(["decks", "check", str(path)]) == 0
    (warning,) = (line for line in capsys.readouterr().out.splitlines() if "row 2: warning" in line)
    assert (name in warning, cause in warning, "left out" in warning) == (True, True, True)
    game = playing(home, path)
    assert "I cannot play" in game.said.replace("can't", "cannot")
    assert questions_of(play_out(game)) == [f"What is humming in box {n}?" for n in range(1, 5)]


def test_a_column_of_words_is_no_sound_but_a_name_without_its_ending_is_missed(tmp_path):
    hum(tmp_path / "bee.wav")
    path = deck_of(tmp_path, "Moo", "bee", plain=0)
    assert [(row.question.answer, row.question.sound) for row in read_deck(path).rows] == [("700", "")]
    assert 'The sound "bee" is missing' in warnings(path)


def test_it_comes_before_its_question_and_again_on_request(home, tmp_path):
    game = playing(home, deck_of(tmp_path, hum(tmp_path / "bee.wav").name))
    whole = ["Listen to this.", "bee.wav", "What is humming in box 0?"]
    assert heard(game)[-3:] == whole
    assert next(event for event in game.events if event["event"] == "question")["sound"] is True
    assert "Play it again" in [reply["label"] for reply in game.wait["replies"]]
    game.speak("play it again")
    assert heard(game) == ["bee.wav", "Ann, your answer?"]
    game.speak("repeat")
    assert heard(game) == whole
    game.right()
    assert game.speak("play it again") == "What is humming in box 1?"


def test_in_his_and_hers_it_stands_where_a_picture_would(home, tmp_path):
    hum(tmp_path / "bee.wav")
    rows = "".join(f"one,What is in box {n}?,{700 + n},{'bee.wav' * (not n)}\n" for n in range(4))
    path = save(tmp_path, f"card,question,answer,sound\n{rows}")
    game = Evening.opened(home, trivia_setup(decks=(str(path),)), spoken=True)
    assert heard(game).count("bee.wav") == 1
    game.right()
    assert "bee.wav" not in heard(game)
    game.speak("play it again")
    assert "bee.wav" in heard(game)


def test_none_is_dealt_once_the_table_says_so(home, tmp_path):
    game = playing(home, deck_of(tmp_path, *[hum(tmp_path / "bee.wav").name] * 3))
    game.speak("no sound questions")
    assert questions_of(play_out(game))[1:] == [f"What is humming in box {n}?" for n in range(3, 7)]


def test_none_is_dealt_in_a_typed_game_even_one_that_began_aloud(home):
    setup = quiz_setup(1, topics=(Wish("tunes"),))
    assert ".tune" in heard(Evening.opened(home, setup, spoken=True))[-2]
    for arguments in (("--resume",), ("quiz", "--player", "Ann", "--topic", "tunes")):
        events = events_of(run("play", *arguments, "--text", "--json", typed="pass\n" * 4))
        assert [event.get("sound") for event in events if event["event"] == "question"] == [None] * 5


def test_sounds_that_go_missing_in_play_are_passed_over(home, tmp_path):
    clips = [hum(tmp_path / f"{n}.wav", seconds=0.1) for n in range(300)]
    setup = quiz_setup(1, decks=(str(deck_of(tmp_path, *(clip.name for clip in clips), plain=9)),))
    game = Evening.opened(home, replace(setup, length_asked=True), spoken=True)
    for clip in clips:
        clip.unlink()
    read_sound.cache_clear()
    first = len(game.events)
    play_out(game)
    assert [event.get("sound") for event in game.events[first:] if event["event"] == "question"] == [None] * 4


def test_a_deck_of_nothing_but_sounds_says_why_it_cannot_be_typed(home, tmp_path):
    path = deck_of(tmp_path, hum(tmp_path / "bee.wav").name, plain=0)
    with pytest.raises(HostError, match="Play aloud"):
        Evening.opened(home, quiz_setup(1, decks=(str(path),)))
    assert "Every question in this deck has a sound" in playing(home, path).speak("no sound questions")
    assert "have a guess, or pass" in Evening.opened(home).said


def test_an_installed_deck_keeps_its_sounds(home, tmp_path, no_models):
    (tmp_path / "clips").mkdir()
    hum(tmp_path / "clips/bee.wav")
    assert main(["decks", "add", str(deck_of(tmp_path, "clips\\bee.wav")), "--name", "bees"]) == 0
    (tmp_path / "clips/bee.wav").unlink()
    assert "bee.wav" in heard(playing(home, "bees"))
