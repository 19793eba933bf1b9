import io
import random
import zipfile

import pytest

from tests.cards.sheets import PICTURE, errors, pairs, quiz, read_deck, save, save_workbook
from voicehost.cards import checks
from voicehost.cards.grouping import make_cards
from voicehost.cards.reading import peek_format
from voicehost.cards.sheet import MAX_BYTES, MAX_QUESTIONS
from voicehost.games.registry import DECK_FORMATS, GAMES


def test_every_column_reaches_its_question(tmp_path):
    save(tmp_path, PICTURE, "art/sun.svg")
    text = (
        "question,answer,also,vague,not,sounds_like,say,theme,picture,description,rating,deck\n"
        "Who is it?,Al Bo|Big Al, Albo | ,Al,Cy|Di,elbow,Hoo is it?,men,art\\sun.svg,A disc.,Adult,Hers\n"
    )
    (row,) = read_deck(save(tmp_path, text)).rows
    question = row.question
    assert (question.answer, question.also, question.vague) == ("Al Bo", ("Big Al", "Albo"), ("Al",))
    assert (question.wrong, question.sounds_like, question.say) == (("Cy", "Di"), ("elbow",), "Hoo is it?")
    assert (question.theme, question.description, question.adult, row.pile) == ("men", "A disc.", True, "pink")
    assert question.picture == str(tmp_path.resolve() / "art" / "sun.svg")


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("question,answer\n\nWho is it?,\n", 'row 3: error: "Who is it?" has no answer'),
        ("question,answer\n,Al\n", "row 2: error: This row has no question"),
        ("question,answer,deck\nWho is it?,Al,green\n", '"green" is not a deck. Write blue or pink'),
        ("question,category\nWho snores?,sport\n", '"sport" is not a category'),
        ("question,rating\nWho snores?,spicy\n", '"spicy" is not a rating'),
        (f"question\n{'Why? ' * 300}\n", "more than 1,000 characters"),
    ],
)
def test_a_bad_row_is_named_with_its_cure(tmp_path, text, error):
    assert error in errors(save(tmp_path, text))


def test_a_missing_file_and_a_folder(tmp_path):
    assert "no such file" in errors(tmp_path / "quiz.csv")
    assert "not a file" in errors(tmp_path)


def test_the_row_limit_is_exact(tmp_path):
    assert len(pairs(save(tmp_path, quiz(MAX_QUESTIONS)))) == MAX_QUESTIONS
    assert "50,000 rows" in errors(save(tmp_path, quiz(MAX_QUESTIONS + 1)))


@pytest.mark.parametrize(
    ("filler", "count", "limit"), [(" ", MAX_BYTES, "20 MB"), ("\n", 2_000_000, "50,000"), ("x,", 300, "256 columns")]
)
def test_other_limits(tmp_path, filler, count, limit):
    assert limit in errors(save(tmp_path, quiz(4) + filler * count))


SCRAPS = [
    *(b'"', b",", b";", b"\t", b"|", b"\n", b"\r", b"\0", b"\xff\xfe", b"\xe9", b"?", b"../", b"=", b"<", b"#", b"'"),
    *(b"question", b"answer", b"card", b"sep=;", b"31/02/0000", b"9E+99", b"adult", b"1", b"Round 1", b"-1", b"e400"),
]


def mangled(data, chance):
    data = bytearray(data)
    for _ in range(chance.randint(1, 8)):
        start = chance.randrange(len(data) + 1)
        data[start : start + chance.choice([0, 0, 1, 5, 60])] = chance.choice([*SCRAPS, chance.randbytes(2), b""])
    return bytes(data)


def assert_played_or_explained(path):
    assert peek_format(path, DECK_FORMATS) in (None, *DECK_FORMATS)
    for game in (None, "he-and-she"):
        deck = read_deck(path, game)
        list(checks.giveaways(deck.rows))
        if not any(problem.is_error for problem in deck.problems):
            questions = [
                q for card in make_cards(GAMES[game or deck.form.game].deck, [deck.rows]) for q in card.questions
            ]
            assert len(questions) == len(deck.rows) > 0
            assert all(question.text for question in questions)


@pytest.mark.parametrize(
    "text",
    [
        "deck,card,picture,description,question,answer,rating\n" + 'blue,1,a.svg,A disc.,"Who, me?",1/2/2003,\n' * 4,
        "1;Who is it?;Al\n2;When was it?;20-Jul\n",
        "Our list\nWho snores?\nTea, or coffee?\n",
    ],
)
def test_mangled_text_is_played_or_explained(tmp_path, text):
    chance = random.Random(text)
    save(tmp_path, PICTURE, "a.svg")
    for _ in range(250):
        assert_played_or_explained(save(tmp_path, mangled(text.encode(), chance)))


def test_mangled_workbooks_are_played_or_explained(tmp_path):
    chance = random.Random(4)
    data = save_workbook(tmp_path, Quiz=[["Q", "A"], ["Who is it?", (0.5, "0%")], ["When?", (9, "d-mmm")]]).read_bytes()
    with zipfile.ZipFile(io.BytesIO(data)) as original:
        parts = {name: original.read(name) for name in original.namelist()}
    for _ in range(40):
        assert_played_or_explained(save(tmp_path, mangled(data, chance), "outside.xlsx"))
        victim = chance.choice(sorted(parts))
        with zipfile.ZipFile(tmp_path / "inside.xlsx", "w") as copy:
            for name, content in parts.items():
                copy.writestr(name, mangled(content, chance) if name == victim else content)
        assert_played_or_explained(tmp_path / "inside.xlsx")
