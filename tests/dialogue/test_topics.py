"""Asking for topics, and to be spared them."""

import pytest

from tests.cards.sheets import save
from tests.dialogue.test_lobby import after
from tests.program import events_of, run
from tests.table import Evening, couples, quiz, quiz_setup, trivia, trivia_setup
from voicehost.core.cards import Card, Level, Question
from voicehost.core.events import Redrawn
from voicehost.core.inputs import Typed
from voicehost.core.setup import Length, Secrecy
from voicehost.core.wishes import Wish
from voicehost.judge.judge import Judge

TOPICS = ("history", "sport", "music", "film and television", "1980s", "Gran's Garden")


def cards(each=40, topics=TOPICS, answer=None, **fields):
    questions = (
        Question(f"What is in crate {n} of shelf {at}?", answer or str(900 + n), topics=(topic,), **fields)
        for n in range(each)
        for at, topic in enumerate(topics)
    )
    return tuple(Card("quiz", "blue", "mine", (question,)) for question in questions)


def asked(game, who=None):
    return [e["topics"] for e in game.events if e["event"] == "question" and who in (None, e["who"])]


def wishes(game):
    return [f"{'-+'[each.wanted]}{each.topic} {each.player}".strip() for each in game.host.evening.setup.topics]


@pytest.mark.parametrize("lean", [True, False])
@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("music questions", ["+music"]),
        ("no sport", ["-sport"]),
        ("Ask us about history", ["+history"]),
        ("no more sport", ["-sport"]),
        ("music for Bob", ["+music Bob"]),
        ("ask me about films", ["+film and television Ann"]),
        ("can we have the 80s", ["+1980s"]),
        ("eighties questions", ["+1980s"]),
        ("questions about the garden", ["+gran's garden"]),
        ("history and music questions but no sport", ["+history", "+music", "-sport"]),
    ],
)
def test_the_usual_words_need_no_model(line, expected, lean):
    game = quiz(cards=cards(), lean=lean, spoken=True)
    game.speak(line)
    assert (wishes(game), game.verdicts, game.asking) == (expected, [], ("answer", "Ann"))


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("we'd really like to be tested on history", ["+history"]),
        ("please don't ask us anything else about sport", ["-sport"]),
        ("could you leave the music out", ["-music"]),
    ],
)
def test_so_do_peoples_own_with_it(line, expected):
    game = quiz(cards=cards(), lean=False)
    game.say(line)
    assert wishes(game) == expected


@pytest.mark.parametrize("lean", [True, False])
@pytest.mark.parametrize("line", ["Music", "history", "I think it's history", "music please", "The Sound of Music"])
def test_a_reply_that_names_a_topic_fares_as_it_would_with_no_such_topic(line, lean):
    def after_it(topic):
        questions = (Question(f"Which subject is taught in room {n}?", "Latin", topics=topic) for n in range(20))
        game = quiz(cards=tuple(Card("quiz", "blue", "mine", (question,)) for question in questions), lean=lean)
        game.say(line)
        return wishes(game), game.verdicts, game.asking

    assert after_it(("music", "history")) == after_it(("sport",))
    assert " " in line or after_it(("music", "history"))[1] == [("Ann", "wrong")]


def test_the_cards_own_answer_is_never_a_topic():
    game = quiz(cards=cards(answer="More Music"))
    game.say("more music")
    assert (wishes(game), game.verdicts) == ([], [("Ann", "right")])


def test_no_before_a_topic_corrects_an_answer_that_the_host_asked_about():
    game = quiz(cards=cards(answer="History"), spoken=True)
    game.speak("it could well be something like that")
    assert game.asking[0] == "confirm"
    game.speak("no history")
    assert wishes(game) == []
    game.speak("it could well be something like that")
    assert game.asking[0] == "confirm"
    game.speak("no more history")
    assert wishes(game) == ["-history"]


def test_a_decade_is_spoken_of_with_the():
    game = quiz(1, cards(1, ("1980s", "sport", "music", "art", "books")))
    said = game.say("topics", "eighties questions") + game.right(5) + game.say("my record")
    assert "no more on the 1980s" in said
    assert said.count("the 1980s") == said.count("1980s")


@pytest.mark.parametrize("line", ["do you like films", "he's a sport fanatic", "can we turn that music down a touch"])
def test_talk_that_names_a_topic_changes_nothing(line):
    game = quiz(cards=cards(), lean=False, spoken=True)
    game.speak(line)
    assert wishes(game) == []


def test_a_topic_starts_with_the_open_question_and_a_players_own_wins():
    game = quiz(cards=cards())
    game.say("sport for Bob", "music questions")
    del game.events[: game.events.index(game.news[0])]
    game.right(9)
    assert [asked(game, who) for who in ("Bob", "Max")] == [[["sport"]] * 3, [["music"]] * 3]
    assert asked(game, "Ann") == [["music"]] * 4


def test_a_topic_replaces_the_last_unless_it_is_added_and_those_left_out_add_up():
    game = quiz(cards=cards())
    game.say("history questions", "music questions", "no sport", "no 1980s", "film questions too")
    assert wishes(game) == ["+music", "-sport", "-1980s", "+film and television"]
    game.say("sport questions")
    assert wishes(game) == ["-1980s", "+sport"]
    game.say("all topics")
    assert wishes(game) == []


def test_a_topic_that_runs_out_is_said_to_once_and_no_question_comes_twice():
    game = quiz(1, cards(2))
    said = game.say("music questions") + game.right(5)
    questions = [event["question"] for event in game.events if event["event"] == "question"]
    assert said.count("I have no more on music, so I'll ask about other things.") == 1
    assert (asked(game).count(["music"]), len(questions)) == (2, len(set(questions)))


def test_a_child_keeps_to_childrens_questions_when_the_topic_has_none():
    deck = (*cards(), *cards(9, ("space",), level=Level.CHILD))
    game = quiz(1, deck, level=Level.CHILD, topics=(Wish("history"),))
    game.right(4)
    assert asked(game) == [["space"]] * 5


@pytest.mark.parametrize("lean", [True, False])
@pytest.mark.parametrize(
    "line",
    [
        *("knitting questions", "ask us about ancient Rome", "no more knitting"),
        *("can we have some questions on beekeeping", "could we have some tunes", "dinosaurs for Ann"),
    ],
)
def test_an_unknown_topic_costs_nothing(line, lean):
    game = quiz(cards=cards(), lean=lean)
    assert game.say(line).startswith("I don't have that topic, so I'll carry on")
    assert (wishes(game), game.verdicts) == ([], [])


@pytest.mark.parametrize("line", ["music for Oliver", "music for dog"])
def test_a_topic_for_a_stranger_or_a_misheard_name_asks_who_is_meant(line):
    game = quiz(cards=cards(), spoken=True)
    assert "Who is that for" in game.speak(line)
    game.say("Max")
    assert wishes(game) == ["+music Max"]


def test_topics_outlast_a_restart_an_undo_and_a_new_name(home):
    game = Evening.opened(home, quiz_setup())
    game.right()
    game.say("space for Bob", "undo", "change Bob to Tom")
    resumed = Evening.opened(home)
    assert "Questions on space for Tom." in resumed.said
    resumed.right()
    assert "space" in asked(resumed, "Tom")[-1]


def test_a_players_choice_is_remembered_and_the_line_up_says_so(home):
    after(home, "quiz", "dinosaurs for Ollie", "Ann and Ollie is six", "done", "yes", "no")
    evening = after(home, "no", "no", "quiz", "Kim and Ollie is six")
    assert "Questions on dinosaurs for Ollie." in evening.say("done")
    evening.say("yes", "no", "pass")
    assert "dinosaurs" in asked(evening, "Ollie")[0]
    evening.say("all topics for Ollie")
    assert "dinosaurs" not in after(home, "no", "no", "quiz", "Ollie").say("done")


def test_flags_win_over_what_is_remembered_and_leave_it_for_next_time(home):
    def questions(*flags):
        events = events_of(run("play", "quiz", "--player", "Ann", "--text", "--json", *flags, typed="pass\n" * 4))
        return [set(event["topics"]) for event in events if event["event"] == "question"]

    Evening.opened(home, quiz_setup(1)).say("space for Ann")
    assert ["film and television" in each and "1980s" not in each for each in questions(*FLAGS)] == [True] * 5
    assert ["space" in each for each in questions()] == [True] * 5


FLAGS = ("--topic", "Movies", "--no-topic", "the eighties")


def test_a_flag_for_an_unknown_topic_is_said_to_be(home):
    said = Evening.opened(home, quiz_setup(topics=(Wish("knitting"),))).said
    assert "These cards have nothing on knitting, so I'll ask about other things." in said


def test_a_tables_own_topics_are_on_offer_before_the_start(home, tmp_path):
    rows = "".join(f"What is in {box} {n}?,{n}1,{box}\n" for box in ("Sheds", "Films") for n in range(9))
    path = save(tmp_path, f"question,answer,category\n{rows}")
    defaults = trivia_setup(sides=(), decks=(str(path),), length_asked=True)
    evening = after(home, "quiz", "Ann", "done", defaults=defaults)
    assert evening.say("topics").startswith("I have sheds and films.")
    evening.say("ask us about movies", "yes", "no", *["pass"] * 4)
    assert asked(evening) == [["films"]] * 5


def test_his_and_hers_passes_over_whole_cards_and_cannot_keep_to_a_topic(home):
    game = Evening.opened(home, trivia_setup(length=Length.LONG, topics=(Wish("sport", wanted=False),)))
    assert "can only leave topics out" in game.say("history questions")
    game.say("no music")
    game.nobody_knows(64)
    assert [topics for topics in asked(game)[4:] if {"sport", "music"} & {*topics}] == []
    assert {entry.card.name[:4] for entry in game.match.history.entries if hasattr(entry, "card")} == {"blue", "pink"}


def test_a_team_that_is_conferring_must_use_the_listed_words_or_say_host(home):
    game = Evening.opened(home, trivia_setup(), spoken=True)
    game.speak("no more sport")
    assert wishes(game) == []
    game.speak("host no more sport")
    game.speak("no music")
    assert wishes(game) == ["-sport", "-music"]


def test_a_secret_may_be_a_topics_name_but_he_and_she_has_no_topics():
    game = couples(secrecy=Secrecy.WHISPER)
    assert "Only trivia has topics" in game.say("row 1", "history questions")
    game.say("more music")
    assert game.match.state.need.secret == "more music"


def test_a_page_has_a_button_for_each_topic_that_can_be_asked_for():
    def menu(game):
        asking = next(each.asking for each in reversed(game.shown) if isinstance(each, Redrawn) and each.asking)
        return {item.wording: item.chosen for item in asking.offers if item.topic.startswith("Topics")}

    game = quiz(2, cards(topics=("music",)) + cards(topics=("sport",), answer="Bats"), phones=True)
    game.take(Typed("no sport", is_request=True))
    assert menu(game) == {
        **{"sport questions": False, "music questions": False, "no sport": True, "no music": False},
        **{"choose a topic for OLD": None, "topics": None, "all topics": False, "all topics for OLD": None},
    }
    game.take(Typed("choose a topic for Bob", is_request=True))
    game.say(game.wait["replies"][0]["text"])
    assert wishes(game) == ["-sport", "+sport Bob"]
    assert [wording for wording in menu(trivia(cards(), phones=True)) if wording.endswith("questions")] == []


def test_a_player_may_share_a_topics_name(home):
    evening = after(home, "quiz", "Dinosaurs", "Art", judge=Judge())
    assert (evening.host.evening.players, wishes(evening)) == (("Dinosaurs", "Art"), [])


@pytest.mark.parametrize("line", ["name that tune", "let's play name that tune", "guess the tune"])
def test_the_tunes_may_be_asked_for_at_a_question_by_the_games_name(home, line):
    game = Evening.opened(home, quiz_setup(), spoken=True)
    assert game.speak(line).startswith("Questions on tunes.")


def test_a_topics_name_in_passing_does_not_outweigh_another_request(home):
    game = Evening.opened(home, quiz_setup(), judge=Judge())
    assert game.say("gran can't hear a word you say").startswith("Louder it is.")
