"""Every game, in the order in which the host offers them."""

from collections.abc import Mapping
from importlib import import_module

from voicehost.dialogue.game import Game

_FOLDERS = ("his_and_hers", "he_and_she", "quiz")

GAMES: Mapping[str, Game] = {
    game.name: game for game in (import_module(f"voicehost.games.{folder}.game").GAME for folder in _FOLDERS)
}
DEFAULT_GAME = next(iter(GAMES))
DECK_FORMATS = tuple(game.deck for game in GAMES.values())
