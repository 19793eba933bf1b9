import argparse
import json
import subprocess
import sys

import pytest

from tests.cards.sheets import PICTURE, quiz, save
from voicehost.cli.commands import decks as decks_command
from voicehost.core.errors import HostError
from voicehost.games.registry import GAMES


@pytest.fixture
def decks(capsys, monkeypatch, tmp_path):
    """Runs `voicehost decks ...`, and gives its exit status and output."""
    monkeypatch.setenv("VOICEHOST_STICKS", str(tmp_path / "media"))

    def run(*words):
        parser = argparse.ArgumentParser()
        decks_command.add_arguments(parser)
        return decks_command.run(parser.parse_args(map(str, words))), capsys.readouterr().out

    return run


def records(output):
    return [json.loads(line) for line in output.splitlines()]


def test_check_reports_every_file_and_fails_on_an_error(decks, tmp_path):
    bad = save(tmp_path, "question,answer\nWho is it?,\n", "bad.csv")
    status, output = decks("check", tmp_path / "gone.csv", bad, save(tmp_path, quiz(4)))
    assert status == 1
    assert "gone.csv: error: There is no such file" in output
    assert f"{bad}, row 2: error:" in output
    assert "quiz.csv: 4 questions for His and Hers, or The Quiz; 0 errors, 0 warnings." in output


def test_warnings_alone_pass_and_duplicates_are_found_across_files(decks, tmp_path):
    first = save(tmp_path, quiz(1), "first.csv")
    status, output = decks("check", first, save(tmp_path, quiz(1)))
    assert status == 0
    assert f"duplicate of {first}, row 2" in output


def test_check_warns_of_an_answer_that_cannot_be_heard(decks, tmp_path):
    text = "Q,A,sounds_like\nWho is it?,Zxqwyrt,\nWho else?,Zxqwyrt,six worth\nWhich year?,1966,\n"
    status, output = decks("check", save(tmp_path, text))
    assert status == 0
    assert 'row 2: warning: The recogniser cannot hear the answer "Zxqwyrt"' in output
    assert "1 warning." in output


def test_check_says_when_it_has_no_model_to_listen_with(decks, tmp_path, no_models):
    status, output = decks("check", save(tmp_path, quiz(4)))
    assert status == 0
    assert "not checked whether the answers can be heard" in output


@pytest.mark.parametrize("files", [[], ["builtin"]])
def test_the_built_in_decks_pass_the_check(decks, files):
    status, output = decks("check", *files)
    assert status == 0
    assert output.count("800 questions for His and Hers, or The Quiz; 0 errors") == 2
    assert "tunes.csv: 40 questions for The Quiz;" in output
    assert "461 questions for He & She" in output


def test_export_fills_in_decks_cards_and_categories(decks, tmp_path):
    save(tmp_path, PICTURE, "sun.svg")
    trivia = save(tmp_path, "Q,A,also,picture,description\nWhat is it?,Sun,Star|Sol,sun.svg,A disc.\n")
    couples = save(tmp_path, "question,choices,rating\nWho snores?,me|you,adult\n", "us.csv")
    assert records(decks("export", trivia, couples)[1]) == [
        {"deck": "blue", "card": "pot-luck-1", "theme": "", "picture": "sun.svg", "description": "A disc."}
        | {"question": "What is it?", "answer": "Sun", "also": ["Star", "Sol"], "vague": [], "not": []}
        | {"say": "", "sounds_like": [], "rating": "family", "level": "", "choices": [], "note": "", "topic": []}
        | {"sound": "", "own_answer_of": ""},
        {"category": "love", "question": "Who snores?", "choices": ["me", "you"], "rating": "adult", "say": ""},
    ]


def test_export_prints_nothing_of_a_bad_deck(decks, tmp_path, capsys):
    with pytest.raises(HostError, match="row 6"):
        decks("export", save(tmp_path, quiz(4) + "Who is it?,\n"))
    assert capsys.readouterr().out == ""


def test_export_prints_the_built_in_decks_by_default(decks):
    assert {record.get("deck") for record in records(decks("export")[1])} == {"blue", "pink", None}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("name", ["new.csv", "new.tsv", "new.xlsx"])
def test_a_template_is_a_clean_deck(decks, tmp_path, game, name):
    assert decks("new", tmp_path / name, "--game", game)[0] == 0
    assert "0 errors, 0 warnings" in decks("check", tmp_path / name)[1]
    assert ("answer" in records(decks("export", tmp_path / name)[1])[0]) == (game != "he-and-she")


@pytest.mark.parametrize(("name", "error"), [("quiz.csv", "there already"), ("a.doc", ".xlsx"), ("a/b.csv", "folder")])
def test_new_overwrites_nothing_and_explains_itself(decks, tmp_path, name, error):
    path = save(tmp_path, quiz(4))
    with pytest.raises(HostError, match=error):
        decks("new", tmp_path / name)
    assert path.read_text() == quiz(4)


def test_an_added_deck_is_listed_and_exports_the_same(decks, tmp_path):
    path = save(tmp_path, quiz(5), "Family_Quiz.csv")
    save(tmp_path, "Who snores?\n", "media/STICK/us.csv")
    assert 'Installed "family quiz"' in decks("add", path)[1]
    assert decks("export", "family quiz") == decks("export", path)
    listing = [" ".join(line.split()) for line in decks("list")[1].splitlines()]
    assert listing[1].startswith("builtin 461 questions for He & She")
    assert listing[-2].startswith("family quiz 5 questions for His and Hers")
    assert listing[-1].startswith("us (USB) 1 question for He & She")


def test_new_leaves_no_empty_file_where_nothing_can_be_written(tmp_path):
    command = f"trap '' XFSZ; ulimit -f 0; {sys.executable} -B -m voicehost decks new {tmp_path}/new.csv"
    done = subprocess.run(["bash", "-c", command], capture_output=True, text=True, check=False)
    assert (done.returncode, "I cannot write" in done.stderr, (tmp_path / "new.csv").exists()) == (1, True, False)


def test_a_files_name_cannot_command_the_terminal(decks, tmp_path):
    report = decks("check", save(tmp_path, "question,answer\nWho is it?,\n", "a\x1b[2Jb.csv"))[1]
    assert "[2Jb.csv" in report
    assert "\x1b" not in report
