"""What the box promises."""

from collections import Counter
from pathlib import Path

import pytest

from tests.cards.sheets import load_cards, read_deck
from voicehost.audio.sound_file import LONGEST_SOUND, read_sound
from voicehost.cards import checks
from voicehost.cards.shelf import built_in_decks
from voicehost.core.cards import Level
from voicehost.english.topics import usual_topics
from voicehost.games.he_and_she.terms import Category
from voicehost.games.his_and_hers.terms import Deck
from voicehost.games.registry import GAMES
from voicehost.store.folders import shipped_folder


@pytest.fixture(scope="module")
def cards():
    return {game: load_cards(game, [], adult=True).cards for game in GAMES}


def test_no_errors_duplicates_giveaways_or_contradictions():
    decks = [read_deck(path) for path in built_in_decks()]
    rows = [row for deck in decks for row in deck.rows]
    problems = [problem for deck in decks for problem in (*deck.problems, *checks.giveaways(deck.rows))]
    assert [str(problem) for problem in (*problems, *checks.duplicates(rows), *checks.contradictions(rows))] == []


@pytest.mark.parametrize("deck", Deck)
def test_each_trivia_deck_is_full(cards, deck):
    own = [card.questions for card in cards["his-and-hers"] if card.pile == deck]
    assert Counter(map(len, own)) == {4: 200}
    assert sum(all(question.picture for question in card) for card in own) >= 20
    assert sum(all(question.theme for question in card) for card in own) >= 60


def test_each_childs_question_can_be_hinted_with_a_choice():
    rows = [row.question for path in built_in_decks() for row in read_deck(path).rows if row.question.level == "child"]
    assert (len(rows), {len(question.wrong) for question in rows}) == (429, {2})


def test_under_half_of_the_trivia_asks_which(cards):
    questions = [question.text for card in cards["his-and-hers"] for question in card.questions]
    assert sum("which" in text.lower() for text in questions) < len(questions) / 2


def test_every_picture_belongs_to_a_card(cards):
    used = {Path(card.questions[0].picture).name for card in cards["his-and-hers"]} - {""}
    assert used == {path.name for path in (shipped_folder("decks") / "pictures").iterdir()}


def test_he_and_she_is_full(cards):
    questions = [card.questions[0] for card in cards["he-and-she"]]
    family = Counter(card.pile for card in cards["he-and-she"] if not card.questions[0].adult)
    assert (family.keys(), min(family.values()) >= 85) == ({*Category}, True)
    assert 0.3 <= sum(bool(question.choices) for question in questions) / len(questions) <= 0.37
    assert {len(question.choices) for question in questions} == {0, 2, 3, 4}
    assert Counter(card.pile for card in cards["he-and-she"] if card.questions[0].adult) == dict.fromkeys(Category, 25)


def test_every_trivia_question_has_a_main_topic_and_each_topic_has_enough():
    dealt = load_cards("quiz", [], adult=False, levels=Level).cards
    questions = [question for card in dealt for question in card.questions]
    main = list(usual_topics())[:12]
    grown_up, childrens = (
        Counter(topic for question in questions if (question.level == "child") is is_child for topic in question.topics)
        for is_child in (False, True)
    )
    assert [question.text for question in questions if not {*question.topics} & {*main}] == []
    assert {*grown_up, *childrens} == {*usual_topics()}
    assert [topic for topic in main if grown_up[topic] < 80] == []
    assert [topic for topic in ("animals", "space", "dinosaurs", "stories") if childrens[topic] < 20] == []
    assert [decade for decade in range(1950, 2000, 10) if grown_up[f"{decade}s"] < 30] == []


def test_forty_tunes_can_be_played_whole_and_are_the_quizs_alone(cards):
    sounds = {game: {Path(q.sound) for card in cards[game] for q in card.questions if q.sound} for game in cards}
    every = {Path(row.question.sound) for row in read_deck(shipped_folder("decks") / "tunes.csv").rows}
    assert (len(every), every) == (40, {*(shipped_folder("decks") / "tunes").iterdir()})
    assert [path.name for path in every if not 5 < read_sound(path).seconds < LONGEST_SOUND] == []
    assert [game for game in sounds if sounds[game]] == ["quiz"]


def test_every_built_in_deck_is_some_games():
    patterns = [pattern for game in GAMES.values() for pattern in game.deck.built_in]
    assert [path.name for path in built_in_decks() if not any(map(path.match, patterns))] == []


def test_adult_cards_appear_only_on_request():
    assert not any(card.questions[0].adult for card in load_cards("he-and-she", [], adult=False).cards)


@pytest.mark.parametrize("game", GAMES)
def test_questions_are_short_enough_for_the_ear(cards, game):
    assert [q.text for card in cards[game] for q in card.questions if len(q.text.split()) >= 20] == []
