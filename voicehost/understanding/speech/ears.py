"""The host's ears: sound in, and readings out. Their only clock is the sound itself."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from voicehost.audio.samples import Samples, amplified, gain_for
from voicehost.core.readings import Answers, Given, Menu, Reading, Remark, Request, Understood
from voicehost.core.recording import Recording, Sound, Word
from voicehost.hearing.activity import FRAME_SECONDS
from voicehost.hearing.background import FAINT, Background
from voicehost.hearing.keywords import open_spotter
from voicehost.hearing.opening import open_recognisers, whisper_if_able
from voicehost.hearing.phrases import Phrase, PhraseReader
from voicehost.hearing.recogniser import Caching, Considering, KeywordSpotter, Recogniser
from voicehost.hearing.utterance import Utterance, texts
from voicehost.understanding.speech.endings import FINISHED
from voicehost.understanding.speech.misread_markers import mend_marker, talk_before_any_marker
from voicehost.understanding.speech.second_reading import UNREAD, after_the_marker, context_of, reconsidered
from voicehost.understanding.speech.spoken_words import likely_phrases, support_for_likely
from voicehost.understanding.understand import understand
from voicehost.understanding.wordings import is_likely, listed_command

_SOFT_START = 28.0  # decibels below the speaker
_TAILING_OFF, _TAILING_OFF_IN_A_CROWD = FAINT + 2, FAINT - 2  # the same, at which further sound is somebody else's
_PLAINLY_A_SOUND = 16.0  # decibels above the room's noise
_CLEAR_OF_NOISE = 35.0  # the same, at which a word's softest sounds are heard
# Seconds.
_LONGEST_UTTERANCE = 14.0  # older phrases are let go
_GRACE = 0.14  # for a sound that begins just as the wait runs out
_SOFT_EDGES = 0.35  # of the words round a pause, which noise can hide
_SOFT_END, _SOFT_ANSWER = 0.55, 1.7  # that the second recogniser hears after the last word, or after a lone marker
_LONGEST_HOLD = 8.0  # for which further talk can hold back an answer or a command


def open_ears(kind: str = "vosk") -> "Ears":
    return Ears(*open_recognisers(kind))


class Ears:
    """Used from one thread. The recordings that it hands out may be used from any."""

    def __init__(self, recogniser: Recogniser, second: Considering | None = None) -> None:
        self._recogniser = recogniser
        self.second = second
        self._background = Background()
        self._reader = PhraseReader(recogniser, self._mere_conferring)
        self.listen(Menu(()))

    def add_second_if_able(self) -> None:
        """From any thread. If there can be none, the first may have the memory that it would have taken."""
        self.second = whisper_if_able()
        if self.second is None and isinstance(self._recogniser, Caching):
            self._recogniser.spend_memory()

    def listen(self, menu: Menu) -> None:
        """Start afresh, remembering only how noisy the room is."""
        self._reader.restart(quiet_speech=menu.secret)
        self._menu = menu
        self._phrases: list[Phrase] = []
        self._understood: Understood | None = None
        self._second_hearing: Recording | None = None
        self._background.forget_remark()
        self._remark: Given | None = None
        self._spoke_until = self._reader.tape.now
        self._held_since: float | None = None
        if menu.likely and self._reader.scoring is not None:
            threading.Thread(target=self._reader.scoring.expect, args=[likely_phrases(menu)], daemon=True).start()

    def change_room(self) -> None:
        """Forget the room's noise too."""
        self._reader.restart()
        self._reader = PhraseReader(self._recogniser, self._mere_conferring)
        self._background = Background()
        self.listen(self._menu)

    def feed(self, samples: Samples, rate: int, *, behind: bool = False) -> list[Reading]:
        """`behind` says that more sound is waiting, so that a team's conferring may be left unread."""
        readings = []
        for phrase in self._reader.frames(samples, rate, behind=behind):
            if phrase is not None:
                self._take(phrase)
            self._ask_second_when_due()
            if self._understood is not None and self._is_settled(self._understood, phrase):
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
        return open_spotter(self._recogniser, phrases)

    def _mere_conferring(self, sound: Callable[[], Sound]) -> float:
        so_far = self._understood
        is_answering = so_far is not None and (so_far.awaits_answer or not isinstance(so_far.reading, Remark))
        is_free_talk = self._menu.answers is Answers.MARKED and not self._menu.patient and not is_answering
        return talk_before_any_marker(sound()) if is_free_talk else 0.0

    def _pass_over(self, phrase: Phrase) -> None:
        """It may have taken back what came before, so a marker that follows must not make that final."""
        self._phrases, self._understood, self._second_hearing, self._remark = [], None, None, None
        self._background.note_remark(phrase.began, phrase.loudness)
        self._spoke_until = phrase.end

    def _take(self, phrase: Phrase) -> None:
        if phrase.skimmed:
            self._pass_over(phrase)
            if not phrase.words:
                return
        so_far = self._understood and self._understood.reading
        if self._menu.answers in (Answers.MARKED, Answers.QUICK) and not (isinstance(so_far, Given) and so_far.marked):
            mend_marker(phrase)
        if phrase.doubted and self._sounds_likely(phrase):
            phrase.words = phrase.doubted
        if not phrase.words and self._may_be_a_missed_answer(phrase):
            phrase.words.append(Word(UNREAD, phrase.start, phrase.end, phrase.loudness))
        if not phrase.words:
            return
        self._spoke_until = phrase.end
        if not self._menu.secret:
            self._background.note_phrase(phrase)
        if self._understood is not None and not self._understood.awaits_answer and self._is_faint(phrase.loudness):
            return
        longest = 2 * _LONGEST_UTTERANCE if self._menu.patient else _LONGEST_UTTERANCE
        self._phrases = [*(kept for kept in self._phrases if phrase.end - kept.start < longest), phrase]
        utterance = Utterance(self._phrases, self._reader.tape, self.second, self._background.before(phrase.start))
        self._understood = understand(utterance, self._menu, self._remark)
        self._second_hearing = None
        takes_time = self._menu.patient or self._menu.answers is Answers.NAMES
        if isinstance(self._understood.reading, Remark) or takes_time:
            self._held_since = None
        elif self._held_since is None:
            self._held_since = phrase.end

    def _sounds_likely(self, phrase: Phrase) -> bool:
        """Noise would hardly be read as the very answer, or fit it well."""
        if is_likely(texts(phrase.doubted), self._menu):
            return True
        if self.second is None or not self._menu.likely or self._menu.answers is not Answers.QUICK:
            return False
        opinion = self.second.consider(phrase.samples)
        return support_for_likely(opinion, self._menu) > opinion.thresholds.convincing

    def _may_be_a_missed_answer(self, phrase: Phrase) -> bool:
        """In a room, the first recogniser often reads one short word as nothing at all."""
        has_another_reader = self.second is not None and not isinstance(self._recogniser, Considering)
        is_loud = self._is_plainly_a_sound(phrase.loudness)
        if not self._phrases:
            return has_another_reader and is_loud and self._menu.answers is Answers.QUICK
        last = self._phrases[-1]
        is_same_speaker = phrase.start - last.end < _SOFT_ANSWER and phrase.loudness > last.loudness - FAINT
        return has_another_reader and is_loud and is_same_speaker and _is_lone_marker(self._understood)

    def _ask_second_when_due(self, *, at_once: bool = False) -> None:
        """It hears a little more than the first did, since a voice that drops can sink below the room's noise."""
        understood, tape = self._understood, self._reader.tape
        if understood is None or understood.unsettled is None or self._second_hearing:
            return
        if self.second is None or isinstance(self._recogniser, Considering):
            return
        is_lone_marker = _is_lone_marker(understood)
        last = self._phrases[-1]
        until = last.end + (_SOFT_ANSWER if is_lone_marker else _SOFT_END if self._is_noisy(last) else FINISHED)
        if not at_once and (tape.now < until or self._reader.activity.burst):
            return
        recording = understood.unsettled
        is_hemmed_in = recording.began + len(recording.samples) / recording.rate < last.end
        samples = recording.samples if is_hemmed_in else tape.between(recording.began, min(until, tape.now))
        samples = amplified(samples, gain_for(samples))
        opinion = self.second.consider(samples, context_of(recording, self._menu))
        if is_lone_marker and self._reader.scoring:
            recording = after_the_marker(recording, samples, self._reader.scoring)
        hearing = self._second_hearing = replace(recording, opinion=opinion)
        if not (at_once or is_lone_marker):
            opinion.begin(partial(self._rehearse, understood.reading, hearing, self._menu))
        if is_lone_marker and isinstance(reconsidered(understood.reading, self._second_hearing, self._menu), Given):
            self._understood = replace(understood, wait=0.0)

    def _rehearse(self, first: Reading, hearing: Recording, menu: Menu) -> None:
        """On the second recogniser's thread, unless the turn has moved on."""
        if menu.rehearse is None or hearing is not self._second_hearing:
            return
        if isinstance(reading := reconsidered(first, hearing, menu), Given):
            menu.rehearse(reading)

    def _is_faint(self, level: float) -> bool:
        """Whether further sound is somebody else's. An answer may tail off, but a command needs nothing more."""
        spoken = max(phrase.loudness for phrase in self._phrases[-2:])
        reading = self._understood and self._understood.reading
        is_crowded = isinstance(reading, Given) and reading.marked and reading.recording and reading.recording.crowded
        if level < spoken - (_TAILING_OFF_IN_A_CROWD if is_crowded else _TAILING_OFF):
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
        """Noise covers the soft ends of words, so a pause inside an unmarked answer seems longer than it is."""
        return self._is_noisy(last) and self._menu.answers is Answers.QUICK and understood.wait > FINISHED

    def _is_plainly_a_sound(self, level: float) -> bool:
        return level > self._reader.activity.floor + _PLAINLY_A_SOUND

    def _is_noisy(self, phrase: Phrase) -> bool:
        return phrase.loudness < self._reader.activity.floor + _CLEAR_OF_NOISE

    def _is_background(self, reading: Reading, level: float, start: float) -> bool:
        """Faint words, where there is other talk that they may belong to."""
        is_marked = isinstance(reading, Given) and reading.marked
        if self._menu.secret or is_marked:
            return False
        is_plain = isinstance(reading, Given) or listed_command(reading.text.split(), self._menu) is not None
        return self._background.may_have_said(level, start, is_plain=is_plain)

    def _settle(self, understood: Understood) -> Reading:
        self._ask_second_when_due(at_once=True)
        reading, first, last = understood.reading, self._phrases[0], self._phrases[-1]
        level = max(phrase.loudness for phrase in self._phrases)
        self._phrases, self._understood, self._held_since = [], None, None
        if self._is_background(reading, level, first.start):
            reading = Remark(reading.text)
        elif self._second_hearing:
            reading = reconsidered(reading, self._second_hearing, self._menu)
        if isinstance(reading, Given) and reading.recording and not self._is_plainly_a_sound(level):
            reading = replace(reading, recording=replace(reading.recording, faint=True))
        if not isinstance(reading, Remark):
            if not self._menu.secret:
                self._background.note_reply(level)
            self._background.forget_remark()
            self._remark = None
            return reading
        self._background.note_remark(last.end, last.loudness)
        self._remark = reading.answer
        return replace(reading, text="") if self._menu.secret else reading


def _is_lone_marker(understood: Understood | None) -> bool:
    return understood is not None and understood.awaits_answer and isinstance(understood.reading, Remark)
