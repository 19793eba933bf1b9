"""Speak every trivia answer in two synthetic voices, through the ears and judge that games use.

Usage: python -m benchmarks.decks.hearing [DECK...] [--sample N] [--cards PATTERN...] [--marked]
Exits 1 unless 98% are accepted and no answer is ruled wrong in both voices.
"""

import argparse
import json
import sys
import tempfile
from collections import Counter
from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path
from random import Random

import numpy as np
import soundfile

from tests.cards.sheets import load_cards
from voicehost.cli.cases import CaseJudge, read_case
from voicehost.core.cards import Level, Question
from voicehost.core.errors import HostError
from voicehost.voice.players import PlayerVoice, player_voices

TARGET = 0.98
LEADING_SILENCE = 0.3  # seconds


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("decks", nargs="*", metavar="DECK", help="default: the built-in decks")
    parser.add_argument("--cards", nargs="+", default=["*"], metavar="PATTERN", help="such as blue-007 or 'pink-1*'")
    parser.add_argument("--sample", type=int, metavar="N", help="only N answers, the same ones each time")
    parser.add_argument("--marked", action="store_true", help='say "final answer" first, as a team does')
    return parser.parse_args()


def chosen_questions(args: argparse.Namespace) -> list[tuple[str, Question]]:
    cards = load_cards("his-and-hers", args.decks, adult=True, levels=tuple(Level)).cards
    wanted = [card for card in cards if any(fnmatchcase(card.name, pattern) for pattern in args.cards)]
    questions = [(f"{card.name}/{n}", question) for card in wanted for n, question in enumerate(card.questions, 1)]
    if not questions:
        raise HostError("No card has such a name.")
    size = min(args.sample or len(questions), len(questions))
    return [questions[index] for index in sorted(Random(1).sample(range(len(questions)), size))]


def hear(judge: CaseJudge, voice: PlayerVoice, question: Question, wav: Path, marked: bool) -> dict[str, str]:
    clip = voice.render(f"Final answer, {question.answer}" if marked else question.answer)
    soundfile.write(wav, np.pad(clip.samples, (round(LEADING_SILENCE * clip.rate), 0)), clip.rate)
    case = {
        "question": question.text,
        "answers": [question.answer, *question.also],
        "vague": question.vague,
        "not": question.wrong,
        "sounds_like": question.sounds_like,
        "audio": str(wav),
        "mode": "marked" if marked else "quick",
    }
    return judge.reply(read_case(json.dumps(case).encode()))


def report(voices: Sequence[PlayerVoice], verdicts: Sequence[Sequence[str]]) -> bool:
    for voice, column in zip(voices, zip(*verdicts, strict=True), strict=True):
        print(f"{voice.name}: " + ", ".join(f"{count} {verdict}" for verdict, count in Counter(column).most_common()))
    accepted, spoken = sum(row.count("right") for row in verdicts), len(verdicts) * len(voices)
    wrong_in_both = sum(set(row) == {"wrong"} for row in verdicts)
    print(f"Accepted {accepted} of {spoken}: {accepted / spoken:.1%}. Ruled wrong in both voices: {wrong_in_both}.")
    return accepted / spoken >= TARGET and not wrong_in_both


def main() -> int:
    args = parse_arguments()
    judge, voices = CaseJudge(), player_voices()[:2]
    verdicts = []
    with tempfile.TemporaryDirectory() as folder:
        for place, question in chosen_questions(args):
            replies = {v.name: hear(judge, v, question, Path(folder, "answer.wav"), args.marked) for v in voices}
            verdicts.append([reply["verdict"] for reply in replies.values()])
            if set(verdicts[-1]) != {"right"}:
                heard = (f'{name}: {reply["verdict"]} "{reply["heard"]}"' for name, reply in replies.items())
                print(place, question.answer, *heard, sep="\t", flush=True)
    return 0 if report(voices, verdicts) else 1


if __name__ == "__main__":
    try:
        sys.exit(main())
    except HostError as error:
        sys.exit(str(error))
