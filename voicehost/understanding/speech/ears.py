"""The host's ears: sound in, and readings out. Their only clock is the sound itself."""

import threading
from collections.abc import Sequence
from dataclasses import replace

from voicehost.audio.samples import Samples
from voicehost.core.readings import Answers, Given, Menu, Reading, Remark, Request, Understood
from voicehost.core.recording import Word
from voicehost.english.questions import asks_who, names_its_choices
from voicehost.english.wording import capitalised, listed
from voicehost.hearing.activity import FRAME_SECONDS
from voicehost.hearing.background import FAINT, Background
from voicehost.hearing.keywords import open_spotter
from voicehost.hearing.opening import open_recognisers, others_if_able
from voicehost.hearing.phrases import Phrase, PhraseReader, texts
from voicehost.hearing.recogniser import KeywordSpotter, Recogniser
from voicehost.hearing.utterance import Utterance
from voicehost.hearing.voicing import has_a_voice
from voicehost.understanding.markers import find_markers
from voicehost.understanding.speech.endings import FINISHED
from voicehost.understanding.speech.misread import UNREAD, with_any_marker
from voicehost.understanding.speech.spoken_words import likely_phrases
from voicehost.understanding.stakes import Stake
from voicehost.understanding.understand import understand
from voicehost.understanding.wordings import listed_command

_SOFT_START = 28.0  # decibels below the speaker
_TAILING_OFF, _TAILING_OFF_IN_A_CROWD = FAINT + 2, FAINT - 2  # the same, at which further sound is somebody else's
_PLAINLY_A_SOUND = 16.0  # decibels above the room's noise
_CLEAR_OF_NOISE = 35.0  # the same, at which a word's softest sounds are heard
# Seconds.
_LONGEST_UTTERANCE = 14.0  # older phrases are let go
_GRACE = 0.14  # for a sound that begins just as the wait runs out
_SOFT_EDGES = 0.35  # of the words round a pause, which noise can hide
_SOFT_END, _SOFT_ANSWER = 0.55, 1.7  # that a closer reading takes in after the last word, or after a lone marker
_LONGEST_HOLD = 8.0  # for which further talk can hold back an answer or a command


def open_ears(kind: str = "vosk") -> "Ears":
    return Ears(open_recognisers(kind))


class Ears:
    """Used from one thread. The recordings that it hands out may then be used from another."""

    def __init__(self, recognisers: Sequence[Recogniser]) -> None:
        self._recognisers = list(recognisers)
        self._background, self._reader = Background(), PhraseReader(self._recognisers)
        self.listen(Menu(()))

    def sharpen_if_able(self) -> None:
        """From any thread."""
        self._recognisers += others_if_able()

    def listen(self, menu: Menu) -> None:
        """Start afresh, remembering only how noisy the room is."""
        self._reader.restart(_as_put(menu), quiet_speech=menu.secret)
        self._menu = menu
        self._phrases: list[Phrase] = []
        self._understood: Understood | None = None
        self._marker = 0.0  # the chance that those phrases hold one
        self._background.forget_remark()
        self._remark: Given | None = None
        self._spoke_until = self._reader.tape.now
        self._held_since: float | None = None
        if menu.likely and self._reader.stream:
            threading.Thread(target=self._reader.stream.expect, args=[likely_phrases(menu)], daemon=True).start()

    def change_room(self) -> None:
        """Forget the room's noise too."""
        self._reader.restart()
        self._background, self._reader = Background(), PhraseReader(self._recognisers)
        self.listen(self._menu)

    def feed(self, samples: Samples, rate: int) -> list[Reading]:
        readings = []
        for phrase in self._reader.frames(samples, rate):
            if phrase is not None:
                self._take(phrase)
            if self._understood and not self._reader.activity.burst and self._reader.tape.now >= self._heard_out:
                self._understood = self._read_closely(self._understood)
            if self._understood and self._is_settled(self._understood, phrase):
                readings.append(self._settle(self._understood))
        return readings

    def finish(self) -> list[Reading]:
        """End the turn now, as when a push-to-talk button is let go."""
        if (phrase := self._reader.finish()) is not None:
            self._take(phrase)
        return [] if self._understood is None else [self._settle(self._understood)]

    @property
    def quiet_for(self) -> float:
        """Seconds since listening began or anyone last spoke. Zero while more of an answer is awaited."""
        is_awaiting = self._understood is not None and self._understood.awaits_answer
        return 0.0 if self._reader.activity.burst or is_awaiting else self._reader.tape.now - self._spoke_until

    def keyword_spotter(self, phrases: Sequence[str]) -> KeywordSpotter:
        return open_spotter(self._recognisers, phrases)

    def _take(self, phrase: Phrase) -> None:
        if not phrase.words:
            if not self._may_be_a_missed_reply(phrase):
                return
            phrase = replace(phrase, words=[Word(UNREAD, phrase.start, phrase.end, phrase.loudness)])
        self._spoke_until = phrase.end
        if not self._menu.secret:
            self._background.note_phrase(phrase)
        if self._understood is not None and not self._understood.awaits_answer and self._is_faint(phrase.loudness):
            return
        longest = 2 * _LONGEST_UTTERANCE if self._menu.patient else _LONGEST_UTTERANCE
        phrase, marker = self._with_any_marker(phrase, self._marker)
        self._marker = max(self._marker, marker)
        self._phrases = [*(kept for kept in self._phrases if phrase.end - kept.start < longest), phrase]
        self._understood = self._understanding(self._phrases)
        if isinstance(self._understood.reading, Remark) and not Stake.LISTENING_CLOSELY.refuses(marker):
            self._understood = replace(self._understood, unsettled=self._understood.unsettled or phrase.words)
        takes_time = self._menu.patient or self._menu.answers is Answers.NAMES
        if isinstance(self._understood.reading, Remark) or takes_time:
            self._held_since = None
        elif self._held_since is None:
            self._held_since = phrase.end

    def _with_any_marker(self, phrase: Phrase, earlier: float = 0.0) -> tuple[Phrase, float]:
        """One that is in doubt is only worth asking about where one is needed, and there has been no likelier."""
        answers = self._menu.answers
        has_one = Stake.A_MARKER.accepts(earlier) and (
            _is_marked(self._understood) or _is_lone_marker(self._understood)
        )
        if has_one or answers not in (Answers.MARKED, Answers.QUICK):
            return phrase, 0.0
        mended, chance = with_any_marker(phrase)
        return (phrase, 0.0) if mended.doubted and (chance < earlier or answers is Answers.QUICK) else (mended, chance)

    def _understanding(self, phrases: Sequence[Phrase]) -> Understood:
        earlier = self._background.before(self._phrases[-1].start)
        return understand(Utterance(phrases, self._reader, earlier), self._menu, self._remark)

    def _may_be_a_missed_reply(self, phrase: Phrase) -> bool:
        """In a room, a short word or a marker is often read as nothing at all."""
        if _is_lone_marker(self._understood):
            is_due = phrase.loudness > self._phrases[-1].loudness - FAINT
        elif self._menu.answers is Answers.MARKED:
            is_due = self._understood is None or isinstance(self._understood.reading, Remark)
        else:
            is_due = self._understood is None and not self._menu.idle
        return is_due and self._is_plainly_a_sound(phrase.loudness) and has_a_voice(phrase.samples)

    @property
    def _heard_out(self) -> float:
        """A little after the last word, since a voice that drops can sink below the room's noise."""
        last = self._phrases[-1]
        if _is_lone_marker(self._understood):
            return last.end + _SOFT_ANSWER
        return last.end + (_SOFT_END if self._is_noisy(last) else FINISHED)

    def _read_closely(self, rough: Understood) -> Understood:
        """Once, where the words are in doubt."""
        if not rough.unsettled or self._is_background(rough.reading):
            return rough
        understood = rough if self._is_plainly_another_answer(rough.reading) else self._read_again(rough)
        if isinstance(given := understood.reading, Given):
            was_faint = _is_lone_marker(rough) or (isinstance(rough.reading, Given) and rough.reading.faint)
            is_jumbled = given.recording and self._is_crowded and not Stake.AN_ANSWER.accepts(given.recording.trust)
            understood = replace(understood, reading=replace(given, faint=bool(given.faint or was_faint or is_jumbled)))
            if self._menu.rehearse:
                self._menu.rehearse(given)
        return replace(understood, unsettled=())

    def _is_plainly_another_answer(self, reading: Reading) -> bool:
        """Well read, and nothing like any that is expected."""
        if not (isinstance(reading, Given) and reading.recording and self._menu.likely) or reading.doubtful:
            return False
        expected = reading.recording.claim(likely_phrases(self._menu), anywhere=True)
        return Stake.LISTENING_CLOSELY.refuses(expected.chance) and Stake.AN_ANSWER.accepts(reading.recording.trust)

    def _read_again(self, rough: Understood) -> Understood:
        phrase = self._reader.around(self._phrases, rough.unsettled, min(self._heard_out, self._reader.tape.now))
        close = self._reader.read_closely(phrase, _opening_marker(texts(phrase.words)))
        understood = self._understanding([self._with_any_marker(close)[0]]) if close else rough
        return rough if self._is_a_step_too_far(rough, understood) else understood

    def _is_a_step_too_far(self, rough: Understood, close: Understood) -> bool:
        """A closer reading takes no answer or likely marker away, and finds no request in talk but a listed one."""
        if _is_marked(rough):
            return _is_lone_marker(close) or (not _is_marked(close) and Stake.KEEPING_A_MARKER.accepts(self._marker))
        is_overheard = isinstance(rough.reading, Remark) and self._menu.is_conferring
        return is_overheard and isinstance(close.reading, Request) and not self._is_listed(close.reading)

    def _is_listed(self, reading: Reading) -> bool:
        return listed_command(reading.text.split(), self._menu) is not None

    @property
    def _is_crowded(self) -> bool:
        """Whether other people are talking round a marked answer."""
        if not _is_marked(self._understood):
            return False
        so_far = Utterance(self._phrases, self._reader, self._background.before(self._phrases[0].start))
        return so_far.is_crowded(self._level)

    def _is_faint(self, level: float) -> bool:
        """Whether further sound is somebody else's. An answer may tail off, but a command needs nothing more."""
        spoken = max(phrase.loudness for phrase in self._phrases[-2:])
        reading = self._understood and self._understood.reading
        if level < spoken - (_TAILING_OFF_IN_A_CROWD if self._is_crowded else _TAILING_OFF):
            return True
        is_command = isinstance(reading, Request)
        return is_command and level < self._background.before(self._phrases[0].start).ceiling <= spoken

    def _is_settled(self, understood: Understood, just_ended: Phrase | None) -> bool:
        now, burst, last = self._reader.tape.now, self._reader.activity.burst, self._phrases[-1]
        is_overdue = self._held_since is not None and now - self._held_since > _LONGEST_HOLD
        if just_ended is not None and is_overdue:
            return True
        is_young = burst is not None and now - burst.start * FRAME_SECONDS < 2 * _GRACE  # its peak is still to come
        is_speaking = burst is not None and (understood.awaits_answer or is_young or not self._is_faint(burst.peak))
        is_starting = (self._reader.activity.stirring or 0.0) > last.loudness - _SOFT_START
        wait = understood.wait + _GRACE * is_starting + _SOFT_EDGES * self._may_hide_more(understood, last)
        return not is_speaking and now - last.end >= wait - FRAME_SECONDS / 2

    def _may_hide_more(self, understood: Understood, last: Phrase) -> bool:
        """Noise covers the soft ends of words, so a pause inside an answer seems longer than it is."""
        is_an_answer = self._menu.answers is Answers.QUICK or isinstance(understood.reading, Given)
        return self._is_noisy(last) and is_an_answer and understood.wait > FINISHED

    def _is_plainly_a_sound(self, level: float) -> bool:
        return level > self._reader.activity.floor + _PLAINLY_A_SOUND

    def _is_noisy(self, phrase: Phrase) -> bool:
        return phrase.loudness < self._reader.activity.floor + _CLEAR_OF_NOISE

    @property
    def _level(self) -> float:
        return max(phrase.loudness for phrase in self._phrases)

    def _is_background(self, reading: Reading) -> bool:
        """Faint words, where there is other talk that they may belong to."""
        is_marked = isinstance(reading, Given) and reading.marked
        if self._menu.secret or is_marked:
            return False
        is_plain = isinstance(reading, Given) or self._is_listed(reading)
        return self._background.may_have_said(self._level, self._phrases[0].start, is_plain=is_plain)

    def _settle(self, understood: Understood) -> Reading:
        reading, level, last = self._read_closely(understood).reading, self._level, self._phrases[-1]
        is_background = self._is_background(reading)
        self._phrases, self._understood, self._held_since, self._marker = [], None, None, 0.0
        if is_background:
            reading = Remark(reading.text)
        elif isinstance(reading, Given) and not self._is_plainly_a_sound(level):
            reading = replace(reading, faint=True)
        if not isinstance(reading, Remark):
            if not self._menu.secret:
                self._background.note_reply(level)
            self._background.forget_remark()
            self._remark = None
            return reading
        self._background.note_remark(last.end, last.loudness)
        self._remark = reading.answer
        return replace(reading, text="") if self._menu.secret else reading


def _as_put(menu: Menu) -> str:
    """The question with the few answers that it allows, as a host would put them."""
    if not names_its_choices(menu.question, menu.choices):
        return f"{menu.question} {capitalised(listed(menu.choices, 'or'))}?"
    is_about_who = menu.couple and asks_who(menu.question)
    return f"{menu.question} {listed(menu.couple, 'or')}? Me, him or her?" if is_about_who else menu.question


def _opening_marker(words: Sequence[str]) -> str:
    """As in a book. Without the comma, "final answer, Toronto" is carried on as "final answer to Ranto"."""
    size = next((each.end for each in find_markers(words) if each.start == 0 and each.end < len(words)), 0)
    marker = " ".join(words[:size]).capitalize()
    return f"{marker}," if marker.endswith("answer") else marker


def _is_marked(understood: Understood | None) -> bool:
    return understood is not None and isinstance(understood.reading, Given) and understood.reading.marked


def _is_lone_marker(understood: Understood | None) -> bool:
    return understood is not None and understood.awaits_answer and isinstance(understood.reading, Remark)
