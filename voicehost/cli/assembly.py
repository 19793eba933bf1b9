"""Wire the parts together for an evening, and take them down again."""

import argparse
import os
import signal
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import replace
from typing import TYPE_CHECKING

from voicehost.cli.keyboard import Keyboard
from voicehost.cli.options import flagged_fields
from voicehost.cli.terminal import JsonLines, Terminal, print_qr_code
from voicehost.core.errors import LOG, HostError, printable, report_unexpected
from voicehost.core.events import Display, ScreenOpened
from voicehost.core.setup import Setup
from voicehost.core.stage import Manner
from voicehost.dialogue.host import Host
from voicehost.dialogue.table import OpenedGame, Table
from voicehost.games.registry import GAMES
from voicehost.judge.judge import Judge
from voicehost.running.box import GameBox
from voicehost.running.copier import Copier
from voicehost.running.inbox import Inbox
from voicehost.running.memory import give_freed_memory_back
from voicehost.running.power import power_off
from voicehost.running.runner import Runner
from voicehost.running.warm_up import WarmUp
from voicehost.store.error_log import logging_errors
from voicehost.store.folders import home_folder
from voicehost.store.link import LinkFile
from voicehost.store.lock import AlreadyRunning, sole_use
from voicehost.store.settings.fields import Settings

if TYPE_CHECKING:
    from voicehost.room.room import Room
    from voicehost.screen.server import Screen


def host_evening(
    args: argparse.Namespace, settings: Settings, setup: Setup, open_game: Callable[[GameBox], OpenedGame] | None
) -> int:
    """Without `open_game`, the game is set up by conversation, starting from `setup`."""
    with logging_errors(home_folder()):
        try:
            _host_evening(args, settings, setup, open_game)
        except HostError as error:
            LOG.error(printable(error))
            if getattr(args, "appliance", False) and not args.text and not isinstance(error, AlreadyRunning):
                from voicehost.cli.breakdown import explain_breakdown

                _on_signals(signal.default_int_handler)
                explain_breakdown(error, settings)
            raise
        except OSError as error:
            LOG.error(error.strerror)
            raise
        except Exception as error:
            report_unexpected(error, advice="If a game had begun, go on with `voicehost play --resume`.")
            return 1
    return 0


def _host_evening(
    args: argparse.Namespace, settings: Settings, setup: Setup, open_game: Callable[[GameBox], OpenedGame] | None
) -> None:
    appliance = getattr(args, "appliance", False)
    manner = Manner(settings.speed, settings.volume, settings.voice)
    inbox, judge = Inbox(), Judge(lean=settings.lean)
    # Until there is something to save, a signal simply unwinds.
    _on_signals(signal.default_int_handler)
    with ExitStack() as parts:
        parts.enter_context(sole_use(home_folder()))
        box = GameBox(home_folder(), GAMES, has_a_speaker=not args.text)
        opened = open_game(box) if open_game else None
        keyboard = Keyboard(inbox, leave_at_end=args.text, echo=not args.json)
        printer = JsonLines() if args.json else Terminal(plain=settings.plain)
        displays: list[Display] = [keyboard, printer]
        invite, link = None, LinkFile(home_folder())
        if settings.screen:
            screen = _open_screen(parts, inbox, link, settings, printer, show_address=not args.json)
            displays.append(screen)
            invite = screen.invite if settings.screen == "lan" else None
        stage = None if args.text else _open_stage(parts, inbox, settings, manner, appliance=appliance)
        faults = [box.lack_of_room()] if appliance else []
        if stage:
            faults.append(_wire_buttons(parts, inbox, settings, stage, displays))
            inbox.hush = stage.hush
            displays.append(WarmUp(judge, GAMES))
        voices = stage.voices() if stage else ()
        table = Table(
            box,
            judge,
            replace(setup, sides=()),
            spoken=bool(stage),
            phones=bool(settings.screen),
            appliance=appliance,
            # One that was started by hand, at a terminal, is on somebody's own computer.
            power_off=power_off if appliance and not os.isatty(0) else None,
            copies=Copier(box),
            turn_mixer=stage.turn_mixer if stage else lambda up: False,
            voices=voices,
            invite=invite,
            flagged=flagged_fields(args),
        )
        host = Host(GAMES, table, box.memory, manner)
        _on_signals(lambda *_: inbox.stop())
        parts.enter_context(keyboard)
        notes = (*settings.notes, link.note, *faults)
        if opened:
            opening = host.begin(replace(opened, notes=(*notes, *opened.notes)), resumed=args.resume)
        elif person := getattr(args, "interviewee", ""):
            opening = host.interview(person, args.questions, notes)
        else:
            opening = host.greet(notes)
        Runner(host, box, inbox, stage, displays).run(opening)


def _on_signals(handler: Callable[..., object]) -> None:
    signal.signal(signal.SIGINT, handler)
    signal.signal(signal.SIGTERM, handler)
    # `nohup` asks for a game that outlives its terminal by having this signal ignored.
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:
        signal.signal(signal.SIGHUP, handler)


def _open_screen(
    parts: ExitStack, inbox: Inbox, link: LinkFile, settings: Settings, printer: Display, *, show_address: bool
) -> "Screen":
    from voicehost.screen.opening import open_screen

    lan = settings.screen == "lan"
    screen = parts.enter_context(closing(open_screen(inbox.post, link, lan=lan, port=settings.port)))
    printer.show(ScreenOpened(screen.url))
    if lan and show_address:
        print_qr_code(screen.qr_text(), plain=settings.plain)
    return screen


def _open_stage(parts: ExitStack, inbox: Inbox, settings: Settings, manner: Manner, *, appliance: bool) -> "Room":
    from voicehost.room.room import open_room
    from voicehost.running.mending import mending_models, warn_of_incomplete_models
    from voicehost.store.models.needed import prepare_for_speech

    ears = prepare_for_speech(settings.ears, settings.lean)
    give_freed_memory_back(lean=settings.lean and ears == "vosk")
    if appliance:
        parts.enter_context(mending_models(inbox.post))
        if not settings.lean:
            warn_of_incomplete_models()
    room = open_room(
        inbox.post,
        mic=settings.mic,
        speaker=settings.speaker,
        ears=ears,
        lean=settings.lean,
        manner=manner,
        appliance=appliance,
        echo_delay=settings.echo_delay,
        lead_in=settings.lead_in,
        may_do_without_whisper=not settings.ears,
    )
    return parts.enter_context(closing(room))


def _wire_buttons(parts: ExitStack, inbox: Inbox, settings: Settings, room: "Room", displays: list[Display]) -> str:
    """Returns what to tell the table, if it must do without them."""
    from voicehost.room.buttons import open_buttons

    try:
        if buttons := open_buttons(settings, inbox.post, room.hush, room.hold_to_talk):
            displays.append(parts.enter_context(closing(buttons)))
    except HostError as error:
        LOG.warning(printable(error))
        return f"We'll play without the buttons. {error}"
    return ""
