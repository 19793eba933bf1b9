"""The options of play. Each is an entry in a data file, which gives its words, its flag and what it sets."""

from dataclasses import replace
from typing import Any

from voicehost.core.commands import Command
from voicehost.core.setup import Setup, setup_values


def changes_by(option: Command, setup: Setup) -> dict[str, Any]:
    values = setup_values(option.listing.sets)
    if option.listing.rules:
        rules = dict.fromkeys(setup.house_rules, True) | option.listing.rules
        values["house_rules"] = tuple(rule for rule, is_on in rules.items() if is_on)
    return values


def with_option(setup: Setup, option: Command) -> Setup:
    return replace(setup, **changes_by(option, setup))


def is_in_force(setup: Setup, option: Command) -> bool:
    """By the first thing that it sets. Any others only note that it was asked for."""
    name, value = next(iter(changes_by(option, setup).items()))
    return bool(getattr(setup, name) == value)
