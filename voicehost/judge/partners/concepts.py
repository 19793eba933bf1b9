"""A partner's answer as the things that it names, and how two such answers relate."""

import re
from dataclasses import dataclass

from rapidfuzz.distance import OSA

from voicehost.english.lexicon import word_class
from voicehost.english.thesaurus import LONGEST_NAME, everyday_thesaurus
from voicehost.english.tokens import Tokens, tokens_of
from voicehost.judge.evidence import Call
from voicehost.judge.likeness import Likeness, are_opposed, letters_of, rough_likeness, sound_of_tokens

_PARTICLES = ("in", "out", "on", "off", "up", "down", "over", "under")
_EVERYTHING = ("anything", "everything", "anywhere", "anyone")
_DISLIKES = ("hate", "hates", "dislike", "dislikes", "less", "stop", "quit", "lack")


@dataclass(frozen=True)
class Concept:
    name: str  # shared by all its synonyms
    tokens: Tokens
    is_known: bool
    is_filler: bool

    @property
    def text(self) -> str:
        return " ".join(token.text for token in self.tokens)


@dataclass(frozen=True)
class Things:
    concepts: tuple[Concept, ...]
    is_negative: bool
    is_a_list: bool
    is_a_hedge: bool


@dataclass(frozen=True)
class Comparison:
    """`call` is None where the word lists cannot tell, and then `leaning` is the call to make without a model."""

    call: Call | None
    reason: str
    leaning: Call = Call.UNSURE
    is_exact: bool = False  # about numbers, people or a denial, which no model may overrule


def things_in(tokens: Tokens) -> Things:
    thesaurus, concepts, at = everyday_thesaurus(), [], 0
    while at < len(tokens):
        run = _longest_name(tokens[at:])
        if run[0].text in ("the", "a") and len(_longest_name(tokens[at + 1 :])) >= len(run):
            run = run[:1]  # "the washing up" is not "the washing"
        at += len(run)
        word, name = run[0].text if len(run) == 1 else "", thesaurus.name_of(run)
        is_portion = word in word_class("portion") and at < len(tokens) and tokens[at].text == "of"
        is_filler = is_portion or word in word_class("filler") or word in ("and", "or")
        concepts.append(Concept(name or thesaurus.key_of(run), run, name is not None, is_filler))
    denying = {*word_class("negation"), *_DISLIKES, *(["but"] if tokens and tokens[0].text in _EVERYTHING else [])}
    denials = [
        concept
        for concept in concepts
        if concept.text in denying and sum(not other.is_filler for other in concepts) > 1
    ]
    joints = {concept.text for concept in concepts[1:-1]}
    kept = tuple(concept for concept in concepts if concept not in denials) or tuple(concepts)
    return Things(kept, len(denials) % 2 == 1, bool(joints & {"and", "or"}), "or" in joints)


def _longest_name(tokens: Tokens) -> Tokens:
    runs = (tokens[:size] for size in range(min(LONGEST_NAME, len(tokens)), 0, -1))
    return next((run for run in runs if everyday_thesaurus().name_of(run)), tokens[:1])


def compare_concepts(secret: Things, guess: Things, asked: frozenset[str]) -> Comparison:
    """`asked` holds the names of the question's own concepts, which an answer may repeat or not."""
    ours, theirs = _unshared(secret, guess), _unshared(guess, secret)
    clashes = ((one, other) for one in ours for other in theirs if _clash(one, other))
    clash = next((pair for pair in clashes if _follows(pair[0], secret) == _follows(pair[1], guess)), None)
    ours, theirs = _telling(ours, secret, asked), _telling(theirs, guess, asked)
    shares_some = len(ours) < len(_telling(list(secret.concepts), secret, asked))
    if secret.is_negative != guess.is_negative:
        if clash:
            return Comparison(Call.UNSURE, "may agree, since one denies the opposite of the other")
        if shares_some and not (ours and theirs):
            return Comparison(Call.WRONG, "disagree, since one denies what the other says", is_exact=True)
        return Comparison(None, "differ in wording")
    if clash and not (shares_some and (secret.is_a_list or guess.is_a_list)):
        return Comparison(Call.WRONG, f"differ as {clash[0].text} does from {clash[1].text}")
    if not ours and not theirs:
        return Comparison(Call.RIGHT, "mean the same")
    if shares_some and (secret.is_a_list or guess.is_a_list):
        if secret.is_a_hedge and not theirs:
            return Comparison(Call.RIGHT, "agree on one of the answers that the partner allowed")
        if not theirs and _telling(list(secret.concepts), secret, asked)[0] not in ours:
            return Comparison(Call.RIGHT, "agree on the first thing that the partner named")
        return Comparison(Call.UNSURE, "agree only in part")
    if shares_some and not (ours and theirs):
        return _with_more_detail(secret if ours else guess, ours or theirs)
    if any(_is_among(one, other) for one in ours for other in theirs):
        return Comparison(Call.UNSURE, "may agree, but one is much broader")
    if len(ours) == len(theirs) == 1 and _sound_close(ours[0], theirs[0]):
        return Comparison(Call.UNSURE, "sound alike, but may be different words")
    if any(
        one.text.endswith(f" {other.text}") or other.text.endswith(f" {one.text}") for one in ours for other in theirs
    ):
        return Comparison(Call.UNSURE, "share a word, but may be different things")
    all_known = all(concept.is_known for concept in ours + theirs) and len(ours) == len(theirs) == 1 and not shares_some
    return Comparison(None, "differ in wording", Call.WRONG if all_known else Call.UNSURE)


def _with_more_detail(longer: Things, extra: list[Concept]) -> Comparison:
    """Chocolate cake is a cake, but it is not chocolate."""
    concepts = longer.concepts
    for at, concept in enumerate(concepts[1:], 1):
        before = concepts[at - 1]
        is_compound = concept in extra and before not in extra and not before.is_filler
        is_an_activity = concept.text.endswith("ing") or before.text.endswith("ing")
        if is_compound and (concept.is_known or before.text.endswith("'s")) and not is_an_activity:
            return Comparison(Call.UNSURE, "share a word, but may be different things")
    if any(concept.text in ("ex", "step", "great", "former") or concept.text.endswith("'s") for concept in extra):
        return Comparison(Call.UNSURE, "share a word, but may be different things")
    if len(extra) > 3:
        return Comparison(Call.UNSURE, "share a word, but one says much more")
    return Comparison(Call.RIGHT, "agree, though one gives more detail")


def _unshared(answer: Things, other: Things) -> list[Concept]:
    return [concept for concept in answer.concepts if not any(_agree(concept, theirs) for theirs in other.concepts)]


def _telling(concepts: list[Concept], answer: Things, asked: frozenset[str]) -> list[Concept]:
    """Without fillers and the question's words, unless the answer has nothing else."""
    full = [concept for concept in answer.concepts if not concept.is_filler] or list(answer.concepts)
    fresh = [concept for concept in full if concept.name not in asked] or full
    return [concept for concept in concepts if concept in fresh]


def _agree(one: Concept, other: Concept) -> bool:
    if one.name == other.name or letters_of(one.tokens) == letters_of(other.tokens):
        return True
    if one.is_filler or other.is_filler:
        return False
    thesaurus = everyday_thesaurus()
    if thesaurus.is_example(one.name, other.name) or thesaurus.is_example(other.name, one.name):
        return True
    if sound_of_tokens(one.tokens) == sound_of_tokens(other.tokens):
        return True
    return not (one.is_known and other.is_known) and rough_likeness(one.tokens, other.tokens) >= Likeness.ALIKE


def _clash(one: Concept, other: Concept) -> bool:
    if one.tokens[0].number and other.tokens[0].number:
        return True
    are_rivals = everyday_thesaurus().are_rivals(one.name, other.name) and not _is_among(one, other)
    compared = any(everyday_thesaurus().are_rivals(a, b) for a in _plain(one.text) for b in _plain(other.text))
    return are_rivals or compared or are_opposed(one.text, other.text)


def _plain(comparative: str) -> list[str]:
    """What "bigger", "tidiest" or "later" may be a degree of, if it is one."""
    base = re.sub("(er|est)$", "", comparative)
    forms = [base, f"{base}e", base[:-1], f"{base[:-1]}y"] if base != comparative else []
    return [name for form in forms if form and (name := everyday_thesaurus().name_of(tokens_of([form])))]


def _follows(concept: Concept, answer: Things) -> str:
    """What comes after a particle. "Eating in" opposes "eating out", but "in town" does not oppose "out for a meal"."""
    return _text(list(answer.concepts[answer.concepts.index(concept) + 1 :])) if concept.text in _PARTICLES else ""


def _is_among(one: Concept, other: Concept) -> bool:
    return everyday_thesaurus().is_among(one.name, other.name) or everyday_thesaurus().is_among(other.name, one.name)


def _sound_close(one: Concept, other: Concept) -> bool:
    if one.is_known and other.is_known:
        return False
    # Secrets are often typed on a phone, so a word that nobody knows may be a slip for one that starts the same.
    is_a_slip = one.text[:3] == other.text[:3] and OSA.normalized_similarity(one.text, other.text) >= 0.7
    return is_a_slip or rough_likeness(one.tokens, other.tokens) is Likeness.CLOSE


def _text(concepts: list[Concept]) -> str:
    return " ".join(concept.text for concept in concepts)
