import sys
from pathlib import Path

import pytest
from gpiozero import Device
from gpiozero.pins.mock import MockFactory

from voicehost.core.errors import HostError
from voicehost.core.events import AnswerTaken, Button, GameEnded, HostSaid, PieceMoved, VerdictGiven, Waiting
from voicehost.core.inputs import Tapped
from voicehost.room.buttons import open_buttons
from voicehost.store.settings.fields import Settings

RIGHT, WRONG, REPEAT, TALK, LIGHT = 17, 27, 22, 23, 24
WIRED = Settings(right_pin=RIGHT, wrong_pin=WRONG, repeat_pin=REPEAT, talk_pin=TALK, light_pin=LIGHT)
YES_OR_NO = (Button("Yes", "yes", "yes"), Button("No", "no", "no"))


@pytest.fixture
def pins(monkeypatch):
    with MockFactory() as factory:
        monkeypatch.setattr(Device, "pin_factory", factory)
        yield factory


@pytest.fixture
def happened():
    return []


def opened(settings, happened):
    return open_buttons(settings, happened.append, lambda: happened.append("hush"), happened.append)


@pytest.fixture
def buttons(pins, happened):
    wired = opened(WIRED, happened)
    yield wired
    wired.close()


def press(pins, *numbers):
    for number in numbers:
        pins.pin(number).drive_low()
        pins.pin(number).drive_high()


def wait(reason, replies=()):
    return Waiting(reason, None, 7, replies)


def test_each_button_cuts_the_host_short_and_gives_its_command(pins, buttons, happened):
    buttons.show(wait("answer"))
    press(pins, RIGHT, WRONG, REPEAT)
    assert happened == ["hush", Tapped("that was right"), "hush", Tapped("that was wrong"), "hush", Tapped("repeat")]


@pytest.mark.parametrize("question", [wait("ruling"), wait("confirm", YES_OR_NO)])
def test_right_and_wrong_answer_a_yes_or_no_question_until_the_host_moves_on(pins, buttons, happened, question):
    buttons.show(question)
    press(pins, RIGHT, WRONG)
    buttons.show(HostSaid("Then it counts."))
    press(pins, WRONG)
    assert happened[1::2] == [Tapped("yes", 7), Tapped("no", 7), Tapped("that was wrong")]


def test_they_never_answer_a_card_whose_choices_are_yes_and_no(pins, buttons, happened):
    buttons.show(wait("guess", YES_OR_NO))
    press(pins, RIGHT)
    assert happened[-1] == Tapped("that was right")


def test_push_to_talk_lasts_while_it_is_held(pins, buttons, happened):
    pins.pin(TALK).drive_low()
    assert happened == ["hush", True]
    pins.pin(TALK).drive_high()
    assert happened == ["hush", True, False]


def test_the_light_is_on_while_the_host_listens(pins, buttons):
    lit = []
    heard, verdict = AnswerTaken("Paris", False), VerdictGiven("Guys", "Paris", "right", False)
    for event in (PieceMoved({}), wait("answer"), heard, verdict, wait("answer"), HostSaid("So."), GameEnded(8)):
        buttons.show(event)
        lit.append(bool(pins.pin(LIGHT).state))
    assert lit == [False, True, True, False, True, False, True]


def test_closing_frees_the_pins(pins, buttons, happened):
    buttons.close()
    buttons.show(wait("answer"))
    press(pins, RIGHT)
    assert happened == []
    opened(WIRED, happened).close()


def test_gpiozero_is_needed_only_where_pins_are_set(monkeypatch):
    monkeypatch.setitem(sys.modules, "gpiozero", None)
    assert opened(Settings(), []) is None
    with pytest.raises(HostError, match=r"\[gpio\]"):
        opened(WIRED, [])


def test_a_pin_with_two_jobs_is_refused(pins):
    with pytest.raises(HostError, match="pin 17 has two jobs"):
        opened(Settings(right_pin=17, light_pin=17), [])


def test_a_machine_with_no_pins_gets_the_cure(monkeypatch):
    monkeypatch.setattr(Device, "pin_factory", None)
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "absent")
    with pytest.raises(HostError, match="python3-lgpio"):
        opened(WIRED, [])


def test_a_light_that_fails_leaves_the_buttons_working(pins, buttons, happened, monkeypatch, capsys):
    with monkeypatch.context() as broken:
        broken.setattr(pins.pin(LIGHT), "_set_state", lambda _: 1 / 0)
        buttons.show(wait("answer"))
        buttons.show(wait("answer"))
    assert capsys.readouterr().err.count("light has failed") == 1
    press(pins, REPEAT)
    assert happened[-1] == Tapped("repeat")


def test_lgpio_is_loaded_in_a_folder_that_it_can_write_to(pins, tmp_path, monkeypatch):
    (tmp_path / "lgpio.py").write_text("open('.lgd-nfy0', 'w').close()")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.chdir("/proc")
    opened(WIRED, []).close()
    assert sys.modules.pop("lgpio").__file__ == str(tmp_path / "lgpio.py")
    assert str(Path.cwd()) == "/proc"
