"""An appliance that cannot go on says why, since nobody is reading what it prints."""

import os
import time
from functools import partial

from voicehost.core.errors import HostError
from voicehost.core.stage import Manner
from voicehost.games.registry import GAMES
from voicehost.room.announcing import BETWEEN_REMINDERS, announce
from voicehost.room.room import TYPE_INSTEAD
from voicehost.running.box import GameBox
from voicehost.running.copier import Copier
from voicehost.store.folders import home_folder
from voicehost.store.models.needed import can_be_fetched, damaged_ears, set_up
from voicehost.store.settings.fields import Settings

_DEAF = "I can't listen, because my speech model is damaged or missing."


def explain_breakdown(error: HostError, settings: Settings) -> None:
    say = partial(announce, speaker_name=settings.speaker, manner=Manner(settings.speed, settings.volume))
    if not (damaged := damaged_ears(settings.ears, settings.lean)):
        cause = str(error).partition("\n")[0].removesuffix(TYPE_INSTEAD).replace("`", "")
        was_said = say(f"I can't start. {cause}")
    elif not can_be_fetched():
        was_said = say(f"{_DEAF} My card must be flashed again. {_rescue_the_games()}")
    else:
        say(f"{_DEAF} Your games are safe. I'll try to fetch it again.")
        if all(map(_is_fetched, damaged)):
            return
        was_said = say("That didn't work. Connect me to the internet, and see that my card has room. I'll keep trying.")
    if was_said and "INVOCATION_ID" in os.environ:  # systemd would have it all said again in five seconds
        time.sleep(BETWEEN_REMINDERS)


def _is_fetched(model: str) -> bool:
    try:
        set_up(model)
    except HostError:
        return False
    return True


def _rescue_the_games() -> str:
    """Nobody can ask a deaf host for the copy."""
    try:
        Copier(GameBox(home_folder(), GAMES)).make()
    except HostError:
        return "To keep your games, first plug in a USB stick with room on it, and switch me off and on."
    return "I've copied your games to the USB stick, and you can pull it out."
