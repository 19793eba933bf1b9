"""Playing a scene to the real recognisers, and measuring true and false claims about it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import numpy as np
from rapidfuzz import fuzz, process

from benchmarks.hearing.sounds import joined
from scripts.refit.rooms import placed
from scripts.refit.scenes import Scene, command_wordings, marker_sound, trivia
from voicehost.audio.samples import RATE
from voicehost.core.recording import Word
from voicehost.english.lexicon import word_class
from voicehost.english.names import first_names
from voicehost.english.sound import likeness, sound_of
from voicehost.english.spoken import as_dictated
from voicehost.hearing.excerpt import Excerpt
from voicehost.hearing.measuring import Trial
from voicehost.hearing.opening import open_recognisers
from voicehost.hearing.phrases import Phrase, PhraseReader
from voicehost.understanding.speech.misread import MARKERS, UNREAD, with_words_replaced

_MARKED = 0.5  # the share of answers that follow a marker
_FOUND_AT_ONCE = 0.7  # the share of those markers that the closer reader is told of
_AS_GOOD_AS_SAID = 0.88  # the likeness of a reading to the truth


@dataclass(frozen=True)
class Case:
    recognisers: str
    kind: str  # of the scene
    claim: str
    is_true: bool
    is_held_out: bool
    measurements: dict[str, float]


def cases_of(number: int, scene: Scene, folder: Path, piper_voices: list[Path]) -> list[Case]:
    chance, speech = np.random.default_rng(number), scene.sound()
    if speech is None:
        return []
    marker = ""
    if scene.kind not in ("talk", "command", "name") and chance.random() < _MARKED:
        marker = MARKERS[chance.random() < 0.2]
        before = marker_sound(marker, piper_voices, chance)
        speech = joined(
            before / before.std(), chance.uniform(0.02, 0.3), speech / speech.std() * chance.uniform(0.5, 1.2)
        )
    reader = PhraseReader(_recognisers())
    reader.restart(scene.question)
    phrases = [*filter(None, reader.frames(placed(speech, folder, chance), RATE)), *filter(None, [reader.finish()])]
    phrases = [each for each in phrases if each.end > 0.7 and each.start < 0.7 + len(speech) / RATE]
    if not phrases:
        return []
    quick = reader.joined(phrases, phrases[0].began, phrases[-1].end + 0.3)
    quick = replace(quick, words=quick.words or [Word(UNREAD, quick.start, quick.end)])
    claims = list(_claims(scene, chance))
    found, mended = _measured(quick, scene, marker, claims, chance)
    is_told = marker and chance.random() < _FOUND_AT_ONCE
    if close := reader.read_closely(mended if is_told else quick, f"{marker.capitalize()}," if is_told else ""):
        found += _measured(close, scene, marker, claims, chance)[0]
    return found


def _measured(
    phrase: Phrase, scene: Scene, marker: str, claims: list[tuple[str, list[str]]], chance: np.random.Generator
) -> tuple[list[Case], Phrase]:
    """With the phrase as it reads once any marker is in place."""
    names, found = "+".join(each.name for each in phrase.heard), []

    def note(claim: str, trial: Trial, is_true: bool) -> None:
        found.append(Case(names, scene.kind, claim, is_true, scene.is_held_out, trial.measurements()))

    whole, start = Excerpt(phrase, range(len(phrase.words))), 0
    if marker or scene.kind in ("talk", "sentence", "phrase") or chance.random() < 0.5:
        *_, trial = whole.likeliest(MARKERS, anywhere=True)
        if trial.words != trial.replaced:
            note("marker", trial, bool(marker) and trial.span.start < 2)
    if marker:
        *_, trial = whole.likeliest([marker], anywhere=True)
        phrase, start = with_words_replaced(phrase, trial.span, trial.words), trial.span.start + len(trial.words)
        if start == len(phrase.words):
            phrase = replace(phrase, words=[*phrase.words, Word(UNREAD, phrase.end, phrase.end)])
    answer = Excerpt(phrase, range(start, len(phrase.words)))
    note("reading", Trial(phrase, answer.span, answer.words, 0), _is_as_said(answer.words, scene.text))
    for claim, phrases in claims:
        is_a_list = claim in ("command", "name")
        if not (is_a_list and marker):
            *_, trial = answer.likeliest(phrases, anywhere=not is_a_list)
            is_true = _is_as_said(trial.words, scene.text) if is_a_list else _was_said(trial.words, scene.text)
            note(claim if is_a_list else "right" if is_true else claim, trial, is_true)
    return found, phrase


def _claims(scene: Scene, chance: np.random.Generator) -> Iterator[tuple[str, list[str]]]:
    """What the host might be listening for. A card often has other answers beside its own."""
    if scene.kind == "name":
        yield "name", list(first_names())
    elif scene.kind == "command" or chance.random() < 0.5:
        yield "command", command_wordings()
    answers = [as_dictated(answer) for answer in scene.answers] or [scene.text] * (scene.kind != "talk")
    said = next((answer for answer in answers if _was_said(tuple(answer.split()), scene.text)), "")
    pool = _answers() if " " in scene.text or scene.kind == "card" else _vocabulary()
    claims = [("unrelated", answer) for answer in dict.fromkeys([*answers, str(chance.choice(pool))])]
    claims += [("near", _near_twin(said, chance))] if said else []
    for claim, text in claims if scene.kind != "name" else ():
        yield claim, [text, *map(str, chance.choice(_answers(), chance.choice([0, 0, 0, 1, 2, 6])))]


def _near_twin(text: str, chance: np.random.Generator) -> str:
    """With one word changed for another that is spelled like it, but does not sound the same."""
    words = text.split()
    at = chance.choice([at for at, word in enumerate(words) if len(word) > 2 and word != "the"] or [0])
    alike = (word for word, _, _ in process.extract(words[at], _vocabulary(), scorer=fuzz.ratio, limit=16))
    others = [word for word in alike if sound_of([word]).rstrip("sz") != sound_of([words[at]]).rstrip("sz")]
    return " ".join([*words[:at], others[int(chance.random() ** 1.5 * len(others))], *words[at + 1 :]])


def _was_said(words: tuple[str, ...], text: str) -> bool:
    said = text.split()
    runs = (said[start:stop] for start in range(len(said)) for stop in range(start + 1, len(said) + 1))
    return sound_of(words) in map(sound_of, runs)


def _is_as_said(words: tuple[str, ...], text: str) -> bool:
    ours, theirs = (tuple(w for w in each if w not in word_class("slight")) or each for each in (words, text.split()))
    return likeness(tuple(ours), tuple(theirs)) >= _AS_GOOD_AS_SAID


@cache
def _answers() -> list[str]:
    return sorted({as_dictated(row["answer"]) for row in trivia()} - {""})


@cache
def _vocabulary() -> list[str]:
    texts = (as_dictated(f"{row['question']} {row['answer']}") for row in trivia())
    return sorted({word for text in texts for word in text.split() if len(word) > 2 and "'" not in word})


@cache
def _recognisers():
    return open_recognisers("both")
