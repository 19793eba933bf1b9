"""The dialogue's front door: an input in, effects out."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from voicehost.core.commands import Command
from voicehost.core.events import AnswerTaken, Button, Event, GameEnded, Received, Redrawn, RequestTaken, Waiting
from voicehost.core.inputs import Heard, Input, Interrupted, Leave, Tapped, TimeUp, Trouble, Typed
from voicehost.core.readings import Answers, Given, Menu, Reading, Remark, Request
from voicehost.core.stage import Manner
from voicehost.core.view import Asking
from voicehost.dialogue import commands
from voicehost.dialogue.checking import BEFORE_CARRYING_ON, check_on_answer
from voicehost.dialogue.effects import Alarm, Effect, Exit, Listen, Save, Say, SetAlarms
from voicehost.dialogue.evening import Evening
from voicehost.dialogue.game import all_phrases, commands_everywhere
from voicehost.dialogue.host_commands import HostCommands
from voicehost.dialogue.insisting import Insistence
from voicehost.dialogue.offers import offers_among, on_the_menu
from voicehost.dialogue.prompt import Action, Prompt, Reply, Topic, yes_or_no
from voicehost.dialogue.script import Script
from voicehost.dialogue.table import OpenedGame, Table, TableMemory
from voicehost.english.wording import listed
from voicehost.understanding.understand import understand

# Seconds of quiet.
BEFORE_IS_THAT_FINAL = 3.0
BEFORE_NUDGING = 20.0

BEFORE_SLEEPING = 120.0  # seconds with nothing said to the host


class Host:
    def __init__(self, table: Table, memory: TableMemory, manner: Manner) -> None:
        self._table = table
        self._script = Script(memory, all_phrases(table.games.values()), spoken=table.spoken)
        self._about_itself = HostCommands(self._script, manner, table.voices)
        self.evening = Evening(table, self._script)
        self._number = 0
        self._holding = False  # after "host, wait", silence decides nothing
        self._nudged: Prompt | None = None
        self._reminded: Prompt | None = None
        self._remark: Given | None = None
        self._asked_if_final: object = None
        self._insistence = Insistence()

    def greet(self, notes: tuple[str, ...]) -> list[Effect]:
        self._script.say("hello")
        self._script.speak(*notes)
        return self._step(self.evening.open)

    def begin(self, opened: OpenedGame, *, resumed: bool) -> list[Effect]:
        return self._step(partial(self.evening.begin, opened, resumed=resumed))

    def forecast(self) -> list[str]:
        """Lines that are likely to be said next."""
        match = self.evening.match
        return list(dict.fromkeys(match.forecast())) if match else []

    def cannot_save(self, cause: str) -> Say | None:
        """The warning, the first time only."""
        warned, self.evening.can_save = not self.evening.can_save, False
        return None if warned else Say(self._script.line("cannot save", cause=cause.lower()))

    def handle(self, arrived: Input) -> list[Effect]:
        match arrived:
            case Typed(prompt=number) | Tapped(prompt=number) | Heard(prompt=number) if number not in (
                None,
                self._number,
            ):
                return []
            case Typed(is_request=True):
                return self._step(partial(self._take_request, arrived), arrived.receipt)
            case Typed():
                return self._take_typed(arrived)
            case Tapped(wanted):
                tapped = next((reply.command for reply in self._replies() if reply.command.id == wanted), None)
                reading = Request(tapped) if tapped else Remark(wanted)
                return self._step(partial(self._take, reading, typed=True), arrived.receipt)
            case Heard():
                return self._take_heard(self._unless_insisted_on(arrived.reading))
            case Interrupted():
                # The protest follows at once, so the host keeps quiet. If none comes, it asks its question again.
                heard = RequestTaken("host, stop", False, commands.STOP.id)
                return [heard, SetAlarms(((Alarm.CARRY_ON, BEFORE_CARRYING_ON),))]
            case Trouble(text, lasting):
                self._script.speak(text)
                effects = self._step(partial(self._script.ask if lasting else self._script.put, self._prompt))
                return [*effects, SetAlarms(())] if lasting else effects
            case TimeUp(Alarm.REMARK):
                return self._step(partial(self._ask_if_final, self._remark)) if self._remark else []
            case TimeUp(timer):
                return self._step(partial(self._ring, Alarm(timer)))
            case Leave():
                return self._step(partial(self.evening.leave, for_good=True))
        return []

    @property
    def _prompt(self) -> Prompt:
        assert self._script.prompt is not None
        return self._script.prompt

    def _step(self, action: Action, receipt: str = "") -> list[Effect]:
        """Act, then save, speak and listen, in that order."""
        script = self._script
        script.asked, self._remark, self._holding = False, None, False
        if receipt:
            script.do(Received(receipt))
        action()
        leaving = Exit() in script.effects
        if not script.asked and not leaving:
            script.speak(self._prompt.brief)
        effects, entries = script.take()
        if entries:
            effects.insert(0, Save(entries, over=not self.evening.is_playing))
        if leaving:
            return effects
        self._number += 1
        alarms = SetAlarms(()) if self._holding else self._alarms()
        events = (self._redrawn(alarms), self._wait_event()) if self._table.phones else (self._wait_event(),)
        return [*effects, Listen(self._number, self._menu(self._prompt.by_ear), events), alarms]

    def _redrawn(self, alarms: SetAlarms) -> Redrawn:
        timer, offers = dict(alarms.alarms).get(Alarm.OUT_OF_TIME, 0), offers_among(self._replies(), self.evening.setup)
        return Redrawn(self.evening.view(), Asking(self._prompt.brief, timer, offers))

    def _replies(self) -> list[Reply]:
        """Everything that may be said now. The prompt's own replies come first, and win."""
        prompt = self._prompt
        link = [Reply(commands.LINK, self._give_link)] * self._table.phones
        if prompt.exclusive:
            return [*prompt.replies, *link]
        say, setup = self._script.say, self.evening.setup
        actions: dict[Command, Action] = {
            commands.REPEAT: partial(self._script.put, prompt.main),
            commands.HELP: self._help,
            commands.PAUSE: self._pause,
            commands.RESUME: partial(say, "not paused"),
            commands.STOP: self._wait,
            commands.QUIT: self._ask_to_quit,
            **self._about_itself.commands(),
            **self.evening.commands(),
        }
        unmet = "no {}" if self.evening.match else "no game yet"
        everywhere = (
            on_the_menu(each, actions[each], setup, has_paces=self._table.games[setup.game].has_paces)
            if each in actions
            else Reply(each, partial(say, unmet.format(each.name)))
            for each in commands_everywhere(self._table.games.values())
        )
        replies = (
            *prompt.replies,
            *self.evening.replies(),
            *everywhere,
            *self._about_itself.replies(self.evening.players),
            *link,
        )
        sounds = dict(self._script.memory.pronounced)
        return [
            replace(reply, command=reply.command.also_naming(sound))
            if (sound := sounds.get(reply.command.value))
            else reply
            for reply in replies
        ]

    def _menu(self, answers: Answers, *, typed: bool = False) -> Menu:
        prompt, as_said = self._prompt, self._script.memory.as_said
        offered: dict[tuple[str, ...], Command] = {}
        for reply in self._replies():
            offered.setdefault(reply.command.wordings, reply.command)
        return Menu(
            tuple(offered.values()),
            answers,
            likely=prompt.likely,
            patient=self._patient,
            secret=prompt.secret,
            typed=typed,
            question=prompt.question or prompt.brief,
            choices=prompt.choices,
            couple=prompt.couple,
            check=prompt.brief if prompt.aside_from else "",
            names=tuple((way, name) for name in self.evening.names for way in (name, as_said(name))),
            single_name=prompt.single_name,
            lean=self._table.judge.lean,
            rehearse=prompt.rehearse,
        )

    @property
    def _patient(self) -> bool:
        return bool(set(self._prompt.players or self.evening.players) & set(self._script.memory.patient))

    def _wait_event(self) -> Event:
        prompt, match = self._prompt, self.evening.match
        position = match.position() if match else {"place": {}}
        details = {**position, **prompt.fields}
        replies = (*prompt.replies, *self.evening.replies()) if prompt.kind == "end" else prompt.replies
        buttons = tuple(Button(r.label, r.command.wordings[0], r.command.id) for r in replies if r.label)
        if prompt.kind == "end":
            return GameEnded(self._number, buttons, details)
        side, typing = match.state.playing.name if match else None, prompt.on_answer is not None
        return Waiting(
            prompt.kind, prompt.who, self._number, buttons, side, prompt.players, typing, details, prompt.secret
        )

    def _alarms(self) -> SetAlarms:
        prompt, match = self._prompt, self.evening.match
        alarms: list[tuple[Alarm, float]] = []
        timed = bool(match and match.setup.timer and prompt.on_time_up and not self._patient)
        if match and timed:
            alarms.append((Alarm.OUT_OF_TIME, match.setup.timer))
        if not self._table.spoken:
            return SetAlarms(tuple(alarms))
        if self._remark:
            alarms.append((Alarm.REMARK, BEFORE_IS_THAT_FINAL))
        elif prompt.on_silence:
            alarms.append((Alarm.SILENCE, prompt.silence * (2 if self._patient else 1)))
        elif prompt.nudge and not (timed or self._patient or prompt is self._nudged):
            alarms.append((Alarm.NUDGE, BEFORE_NUDGING))
        if self._table.appliance and not self.evening.is_playing and not self.evening.is_asleep:
            alarms.append((Alarm.SLEEP, BEFORE_SLEEPING))
        return SetAlarms(tuple(alarms))

    def _take_typed(self, typed: Typed) -> list[Effect]:
        prompt = self._prompt
        answers = (
            Answers.NAMES if prompt.by_ear is Answers.NAMES else Answers.QUICK if prompt.on_answer else Answers.NONE
        )
        if typed.is_answer:
            reading: Reading = Given(typed.text, marked=True)
        else:
            reading = self._unless_insisted_on(understand(typed.text, self._menu(answers, typed=True)).reading)
        if isinstance(reading, Given) and typed.player and prompt.players and typed.player not in prompt.players:
            return []
        return self._step(partial(self._take, reading, typed=True), typed.receipt)

    def _unless_insisted_on(self, reading: Reading) -> Reading:
        given = reading.passed_over if isinstance(reading, Remark) else None
        if given and self._insistence.is_said_again(given, self._prompt.main):
            return replace(given, doubtful=True)
        return reading

    def _take_request(self, typed: Typed) -> None:
        """From a page's menu, which anybody may use, though not to reply for somebody else."""
        prompt = self._prompt
        reading = understand(typed.text, replace(self._menu(Answers.NONE, typed=True), likely=())).reading
        is_a_reply = isinstance(reading, Request) and any(
            reply.command == reading.command and reply.command is not commands.SKIP for reply in prompt.replies
        )
        if is_a_reply and prompt.players and typed.player not in prompt.players:
            self._script.say("not yours", names=listed(prompt.players, "or"))
        elif isinstance(reading, Remark) and not reading.almost:
            self._script.say("beyond me")
        else:
            self._take(reading, typed=True)

    def _take_heard(self, reading: Reading) -> list[Effect]:
        if isinstance(reading, Remark):
            return self._overhear(reading)
        if isinstance(reading, Request) and all(reply.command != reading.command for reply in self._replies()):
            return []
        return self._step(partial(self._take, reading, typed=False))

    def _take(self, reading: Reading, *, typed: bool) -> None:
        """The one place where what was heard goes out, and a secret never does."""
        script, prompt = self._script, self._prompt
        if isinstance(reading, Request):
            if reply := next((reply for reply in self._replies() if reply.command == reading.command), None):
                self._obey(reply, reading, typed=typed)
        elif isinstance(reading, Given) and prompt.on_answer and reading.doubtful:
            self._check(replace(reading, doubtful=False), "is that your answer", typed=typed)
        elif isinstance(reading, Given) and prompt.on_answer:
            if not prompt.secret:
                script.do(AnswerTaken(reading.text, typed))
                script.last_heard = script.to_spell = reading.text
            script.prompt = prompt.main
            prompt.on_answer(reading)
        elif isinstance(reading, Remark) and reading.asks_too_much and not prompt.exclusive:
            script.say("beyond me")
        elif isinstance(reading, Remark) and reading.almost:
            script.say("say it plainly", words=reading.almost.worded("Tom", "John", 7))
        elif reading.text and prompt.by_ear is Answers.NAMES:
            script.say("no name caught")
        elif reading.text and not (prompt.on_answer or prompt.exclusive):
            script.speak(prompt.help)
            script.ask(prompt)

    def _obey(self, reply: Reply, request: Request, *, typed: bool) -> None:
        wanted = reply.command
        words = wanted.worded(request.name, request.old, request.number)
        self._script.do(
            RequestTaken(words, typed, words if request.name and words != wanted.wordings[0] else wanted.id)
        )
        self._script.prompt = self._prompt if reply.command is commands.HELP else self._prompt.main
        if reply.with_names:
            reply.with_names(request, typed)
        else:
            reply.action()

    def _overhear(self, remark: Remark) -> list[Effect]:
        """Table talk is never shown or repeated: the other team may want it."""
        prompt = self._prompt
        if prompt.lapsed_from:  # any yes from now on is for a team-mate
            prompt = self._script.prompt = prompt.lapsed_from
        if (remark.asks_too_much or remark.almost) and not prompt.exclusive and self._reminded is not prompt:
            self._reminded = prompt
            return self._step(partial(self._take, remark, typed=False))
        if prompt.by_ear is not Answers.MARKED or prompt.subject is None or self._asked_if_final == prompt.subject:
            return []
        self._remark = remark.answer
        return [self._alarms()]

    def _ring(self, alarm: Alarm) -> None:
        script, prompt = self._script, self._prompt
        if alarm is Alarm.NUDGE:
            self._nudged = prompt
            script.say("nudge marker" if prompt.by_ear is Answers.MARKED else "nudge")
        elif alarm is Alarm.SILENCE and prompt.on_silence:
            prompt.on_silence()
        elif alarm is Alarm.OUT_OF_TIME and prompt.on_time_up:
            script.say("out of time")
            prompt.on_time_up()
        elif alarm is Alarm.SLEEP:
            self.evening.sleep()
        else:
            script.put(prompt)

    def _ask_if_final(self, remark: Given) -> None:
        self._asked_if_final = self._prompt.subject
        self._check(remark, "is that final", typed=False)

    def _check(self, given: Given, phrase: str, *, typed: bool) -> None:
        take = partial(self._take, given, typed=typed)
        self._script.put(check_on_answer(self._script, self._prompt.main, phrase, take))

    def _help(self) -> None:
        self._script.speak(self._prompt.help)
        self._script.say("help everywhere" if self.evening.match else "help lobby")
        if self._table.spoken:
            self._script.say("help interrupt")

    def _give_link(self) -> None:
        if self._table.invite is None:
            self._script.say("no link")
            return
        address, code = self._table.invite()
        self._script.say("link", address=address, code=", ".join(code))

    def _wait(self) -> None:
        self._script.say("waiting")
        self._script.ask(self._prompt)
        self._holding = True

    def _returning(self, phrase: str) -> Callable[[], None]:
        """An action that goes back to the prompt that is open now."""
        prompt = self._prompt

        def go_back() -> None:
            self._script.say(phrase)
            self._script.put(prompt)

        return go_back

    def _pause(self) -> None:
        line = self._script.line("paused")
        replies = (
            Reply(commands.RESUME, self._returning("resumed"), "Resume"),
            Reply(commands.QUIT, self._ask_to_quit, topic=Topic.GAME),
        )
        self._script.put(Prompt("paused", None, line, line, replies=replies, exclusive=True, nudge=False))

    def _ask_to_quit(self) -> None:
        script, paused = self._script, self._prompt.exclusive
        question, help = script.line("really quit"), script.line("help yes or no")
        asking = yes_or_no("confirm", None, question, help, self.evening.leave, self._returning("not quitting"))
        script.put(replace(asking, exclusive=paused, replies=(*asking.replies, Reply(commands.QUIT, lambda: None))))
