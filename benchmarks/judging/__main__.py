"""How well the judge rules on text, beside plain fuzzy matching.

    python -m benchmarks.judging FOLDER

FOLDER holds labelled cases in trivia.jsonl and partners.jsonl: a question, its `answers` or a `secret`, what was
`said`, and whether that is `right`. A quarter of the questions, chosen by a checksum, are held out from tuning.
"""

import argparse
import json
import re
import statistics
import sys
import time
import zlib
from collections import Counter
from functools import partial
from pathlib import Path

from rapidfuzz import fuzz, utils

from voicehost.core.readings import Given
from voicehost.judge.card.by_words import judge_card_words
from voicehost.judge.evidence import Call, CardKey, PartnerKey
from voicehost.judge.partners.by_words import judge_partner_words
from voicehost.judge.partners.meaning_model import meaning_model

HERE = Path(__file__).parent
COLUMNS = ("Cases", "Judge", "Count", "Unsure", "Error among the rest", "Wrong accepted", "Right refused", "Median ms")


def by_baseline(case):
    expected = case.get("answers") or [case["secret"]]
    best = max(fuzz.WRatio(case["said"], answer, processor=utils.default_process) for answer in expected)
    return Call.RIGHT if best >= 80 else Call.WRONG


def by_judge(case, lean=False):
    if "answers" in case:
        return judge_card_words(CardKey(case["question"], tuple(case["answers"])), case["said"]).call
    key = PartnerKey(case["question"], Given(case["secret"]), case.get("partner", ""), case.get("guesser", ""))
    return judge_partner_words(key, case["said"], lean=lean).call


def labelled(path):
    cases = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    held_out = [case for case in cases if zlib.crc32(case["question"].encode()) % 4 == 3]
    return {f"{path.stem}, held out": held_out, f"{path.stem}, all": cases}


def couples(path):
    cases = []
    for block in path.read_text(encoding="utf-8").split("\n? ")[1:]:
        question, *lines = block.splitlines()
        for pair in "; ".join(lines).split("; "):
            secret, sign, said = re.split(" ([=/]) ", pair)
            case = {"question": question, "secret": secret, "said": said, "right": sign == "="}
            cases.append(case | {"partner": "Ann", "guesser": "Bob"})
    return cases


def figures(cases, judge):
    tally, seconds = Counter(), []
    for case in cases:
        started = time.process_time()
        tally[case["right"], judge(case)] += 1
        seconds.append(time.process_time() - started)
    right = sum(case["right"] for case in cases)
    unsure = tally[True, Call.UNSURE] + tally[False, Call.UNSURE]
    accepted, refused = tally[False, Call.RIGHT], tally[True, Call.WRONG]
    shares = (
        (unsure, len(cases)),
        (accepted + refused, len(cases) - unsure),
        (accepted, len(cases) - right),
        (refused, right),
    )
    percentages = [f"{part / max(whole, 1):.1%}" for part, whole in shares]
    return str(len(cases)), *percentages, f"{statistics.median(seconds) * 1000:.1f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    if meaning_model() is None:
        sys.exit("This needs the meaning model and its extra. Run `voicehost setup meaning`.")
    sets = labelled(folder / "trivia.jsonl") | labelled(folder / "partners.jsonl")
    sets["couples, held out"] = couples(HERE / "couples_held_out.txt")
    sets["couples, tuned on"] = couples(HERE / "couples.txt")
    print("|", " | ".join(COLUMNS), "|\n" + "|---" * len(COLUMNS) + "|")
    for name, cases in sets.items():
        judges = {"voicehost": by_judge, "no model": partial(by_judge, lean=True), "WRatio 80": by_baseline}
        for title, judge in judges.items():
            if title != "no model" or "secret" in cases[0]:
                print("|", " | ".join((name, title, *figures(cases, judge))), "|")


if __name__ == "__main__":
    main()
