"""A card's answer inside what was said."""

from tests.judge.test_exactness import call, cases
from voicehost.judge.evidence import Call

RIGHT = [
    ("Which novel has Hester Prynne?", "The Scarlet Letter", "The Demi Moore one, The Scarlet Letter"),
    ("Which herb goes into a mojito?", "Mint", "fresh mint / mint, loads of it, we grow it in a bucket"),
    ("What are German motorways called?", "Autobahn", "they're the autobahns aren't they"),
    (
        "Where did the Lumières make their first film?",
        "Lyon",
        "Not Paris, I'd say Lyon / my gut says paris but no it's lyon",
    ),
    ("Who is Tony Stark's butler?", "Jarvis", "it was friday no scratch that jarvis"),
    ("How many strings has a cello?", "4", "four, I played for six years"),
]
WRONG = [
    ("What is the capital of France?", "Paris", "Not Paris, I'd say Lyon / paris is too obvious so marseille"),
    ("Who played Spartacus?", "Kirk Douglas", "Kirk Douglas's son / it's kirk douglas's son michael"),
    (
        "Who is Tony Stark's butler?",
        "Jarvis",
        "it was jarvis no scratch that friday / jarvis on second thoughts friday / jarvis i take that back alfred",
    ),
    ("Which cheese goes into tiramisu?", "Mascarpone", "mascarpone actually no scrap that recovered"),
    ("How many strings has a guitar?", "6", "four, I played for six years"),
    ("In which year did England win the World Cup?", "1966", "oh it's nineteen sixty eight my dad was there"),
]


@cases(RIGHT)
def test_the_answer_is_found_among_other_words(question, answer, said):
    assert call(question, answer, said, lean=False) is Call.RIGHT


@cases(WRONG)
def test_an_answer_that_is_only_mentioned_is_wrong(question, answer, said):
    assert call(question, answer, said, lean=False) is Call.WRONG


@cases(
    [
        ("Which city has a Minster and a Viking museum?", "York", "oh that's new york isn't it"),
        ("Which gas do we breathe out?", "Carbon dioxide", "oxygen or carbon dioxide or helium one of those"),
        ("Which film has Woody and Buzz?", "Toy Story", "toy story two we saw it at the cinema"),
    ]
)
def test_the_model_excuses_no_word_that_makes_another_thing(question, answer, said):
    assert call(question, answer, said, lean=False) is Call.WRONG


@cases(
    [
        ("Which animal is the king of the jungle?", "Lion", "sea lion / a mountain lion"),
        ("Which vegetable are chips made from?", "Potato", "sweet potato"),
        ("Which burglar did Anne Hathaway play?", "Catwoman", "catwoman or back roll or poison ivy take your pet"),
    ]
)
def test_a_word_that_may_make_another_thing_leaves_it_unsure(question, answer, said):
    assert call(question, answer, said, lean=False) is Call.UNSURE


@cases(RIGHT)
def test_a_lean_judge_accepts_a_plain_change_of_mind_and_is_unsure_of_the_rest(question, answer, said):
    is_plain = said in ("my gut says paris but no it's lyon", "it was friday no scratch that jarvis")
    assert call(question, answer, said, lean=True) is (Call.RIGHT if is_plain else Call.UNSURE)


@cases(WRONG)
def test_a_lean_judge_refuses_a_mention_unless_it_takes_the_model_to_see_which_is_meant(question, answer, said):
    assert call(question, answer, said, lean=True) is (Call.UNSURE if answer in ("Paris", "6") else Call.WRONG)
