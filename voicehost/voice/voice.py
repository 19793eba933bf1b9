"""The host's voice: lines in, sound out, rendered ahead on a thread of its own."""

import threading
from collections import OrderedDict, deque
from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError, Future
from contextlib import suppress

from voicehost.audio.clip import Clip
from voicehost.core.errors import HostError
from voicehost.core.stage import Manner
from voicehost.store.models.needed import is_ready
from voicehost.voice.engine import Order
from voicehost.voice.renderer import Renderer
from voicehost.voice.sentences import sentences
from voicehost.voice.synthesiser import BUILTIN, PIPER, AbandonedError, Synthesiser

CACHE_BYTES = 12_000_000  # about four and a half minutes of speech
_LEAN_CACHE_BYTES = CACHE_BYTES // 2
_MOST_LETTERS_AHEAD = 1500  # inside either cache, so that later lines never push out sooner ones
_PEAK = 0.9
_TAIL = 0.08  # seconds of silence after a line
_BREATH = 0.2  # and more between its sentences


def open_voice(*, lean: bool, manner: Manner) -> "Voice":
    natural = Synthesiser(PIPER) if not lean and is_ready("piper") else None
    return Voice(Renderer(Synthesiser(BUILTIN), natural), manner, _LEAN_CACHE_BYTES if lean else CACHE_BYTES)


class Voice:
    def __init__(self, renderer: Renderer, manner: Manner, cache_bytes: int = CACHE_BYTES) -> None:
        self._renderer = renderer
        self._manner = manner
        self._cache_bytes = cache_bytes
        self._changed = threading.Condition()
        self._cache: OrderedDict[Order, Clip] = OrderedDict()  # least recently wanted first
        self._urgent: deque[tuple[Order, Future[Clip]]] = deque()
        self._ahead: deque[str] = deque()
        self._rendering_ahead: Order | None = None
        self._closed = self._is_giving_way = False
        self._thread = threading.Thread(target=self._work, name="voice", daemon=True)
        self._thread.start()

    def prepare(self, lines: Sequence[str]) -> None:
        """Render lines that may be said soon, the soonest first. Replaces any earlier list."""
        wanted: deque[str] = deque()
        letters = 0
        for sentence in dict.fromkeys(sentence for line in lines for sentence in sentences(line)):
            letters += len(sentence)
            if letters > _MOST_LETTERS_AHEAD:
                break
            wanted.append(sentence)
        with self._changed:
            self._ahead = wanted
            self._changed.notify()

    def give_way(self, giving_way: bool) -> None:
        """Render nothing ahead, while the processor is needed for something that cannot wait."""
        if giving_way != self._is_giving_way:
            with self._changed:
                self._is_giving_way = giving_way
                self._changed.notify()

    def can_begin(self, line: str) -> bool:
        """Whether its first sentence is ready."""
        return any(self._cached(self._order(sentence)) for sentence in sentences(line)[:1])

    def speech(self, line: str) -> Iterator[Clip]:
        """A line's sound, a sentence at a time. Raises HostError if no synthesiser works."""
        texts = sentences(line)
        clips = self._demand(texts)
        try:
            with suppress(CancelledError):
                for text, clip in zip(texts, clips, strict=True):
                    runs_on = clip is clips[-1] or text.endswith(",")
                    yield clip.result().then_silence(_TAIL if runs_on else _TAIL + _BREATH)
        finally:
            for clip in clips:
                clip.cancel()

    def voices(self) -> Sequence[str]:
        return self._renderer.voices()

    def adopt(self, manner: Manner) -> None:
        self._manner = manner

    def close(self) -> None:
        with self._changed:
            self._closed = True
            for _, clip in self._urgent:
                clip.cancel()
            self._changed.notify()
        self._renderer.close()
        self._thread.join()

    def _order(self, sentence: str) -> Order:
        manner, voices = self._manner, self.voices()
        return Order(sentence, manner.voice if manner.voice in voices else voices[0], manner.speed)

    def _demand(self, texts: list[str]) -> list[Future[Clip]]:
        orders = [self._order(text) for text in texts]
        clips: list[Future[Clip]] = [Future() for _ in orders]
        with self._changed:
            for order, clip in zip(orders, clips, strict=True):
                if self._closed:
                    clip.cancel()
                elif cached := self._cached(order):
                    clip.set_result(cached)
                else:
                    self._urgent.append((order, clip))
            if self._urgent and self._rendering_ahead not in (None, *orders):
                self._renderer.abandon()
            self._changed.notify()
        return clips

    def _work(self) -> None:
        self._renderer.warm_up(self._order("").voice)
        while job := self._next_job():
            order, clip, ahead = job
            try:
                clip.set_result(self._render(order))
            except AbandonedError:
                with self._changed:
                    ahead.appendleft(order.text)  # to no effect, if that list has since been replaced
            except Exception as error:  # whoever waits for the clip must hear of it
                clip.set_exception(CancelledError() if self._closed else error)
                if isinstance(error, HostError):
                    self.prepare(())

    def _next_job(self) -> tuple[Order, Future[Clip], deque[str]] | None:
        with self._changed:
            self._rendering_ahead = None
            while not self._closed:
                if self._urgent:
                    order, clip = self._urgent.popleft()
                    if clip.set_running_or_notify_cancel():
                        return order, clip, self._ahead
                elif self._ahead and not self._is_giving_way:
                    self._rendering_ahead = self._order(self._ahead.popleft())
                    return self._rendering_ahead, Future(), self._ahead
                else:
                    self._changed.wait()
            return None

    def _render(self, order: Order) -> Clip:
        if cached := self._cached(order):
            return cached
        clip, voice = self._renderer.render(order)
        clip = clip.peaking_at(_PEAK)
        with self._changed:
            self._cache[Order(order.text, voice, order.speed)] = clip
            while sum(kept.samples.nbytes for kept in self._cache.values()) > self._cache_bytes:
                self._cache.popitem(last=False)
        return clip

    def _cached(self, order: Order) -> Clip | None:
        with self._changed:
            if order in self._cache:
                self._cache.move_to_end(order)
            return self._cache.get(order)
