"""The flags that the options' data files declare."""

from argparse import ArgumentParser

import pytest

from voicehost.cli.options import add_options, flagged_fields, setup_from
from voicehost.core.setup import Length, Setup
from voicehost.store.settings.fields import Settings


def parsed(flags):
    parser = ArgumentParser()
    add_options(parser)
    return parser.parse_args(["--seed", "0", *flags.split()])


@pytest.mark.parametrize(
    ("flags", "settings", "values"),
    [
        ("", {}, {}),
        ("--length normal", {}, {"length_asked": True}),
        ("", {"length": Length.LONG, "timer": 20}, {"length": "long", "length_asked": True, "timer": 20}),
        ("--answers marked", {"answers": "quick"}, {"marker_asked": True}),
        ("--no-adult --timer 0", {"adult": True, "timer": 20}, {}),
        ("--adult --secret whisper", {}, {"adult": True, "secrecy": "whisper"}),
        ("--pace brisk --order written", {}, {"pace": "brisk", "order": "written"}),
    ],
)
def test_a_flag_or_a_setting_does_what_its_option_does_and_the_flag_wins(flags, settings, values):
    assert setup_from(parsed(flags), Settings(**settings), "quiz", ()) == Setup("quiz", (), **values)


def test_a_flag_settles_all_that_its_option_sets_even_at_the_default():
    assert flagged_fields(parsed("--length normal --timer 0")) == {"length", "length_asked", "timer"}
