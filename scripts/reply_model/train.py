"""Rebuild the reply model from its examples. models/replies/README.md says what it needs.

    python scripts/reply_model/train.py WORK_FOLDER

It writes weights.pt and vocab.txt there. export.py then turns them into the shipped files.
"""

import argparse
import re
import time
from collections import Counter
from pathlib import Path
from random import Random

import examples
import torch
from lessons import Lesson, Lessons
from network import Network, base_vocabulary
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy
from torch.nn.utils.rnn import pad_sequence

from voicehost.understanding.model.encoding import INTENTS, STANCES, Encoded, encode
from voicehost.understanding.model.wordpiece import WordPiece

_BATCH, _RATE, _HEAD_RATE, _WARM_UP = 24, 9e-5, 1.5e-3, 0.05
_POLISHING_RATE = 0.4  # of the others
_HAS_BFLOAT16 = torch.cpu._is_avx512_bf16_supported()
_ROOT = Path(__file__).parents[2]

Batch = list[tuple[Lesson, Encoded]]


def batches(lessons: list[Lesson], tokeniser: WordPiece, chance: Random) -> list[Batch]:
    """Of about one length each, so that little time goes on padding."""
    encoded = [(one, encode(tokeniser, one.question, one.reply.words, one.choices, one.expected)) for one in lessons]
    encoded = [(one, code) for one, code in encoded if len(code.word_starts) == len(one.reply.words) > 0]
    chance.shuffle(encoded)
    encoded.sort(key=lambda pair: len(pair[1].pieces))
    found = [encoded[at : at + _BATCH] for at in range(0, len(encoded), _BATCH)]
    chance.shuffle(found)
    return found


def loss_of(network: Network, batch: Batch, tally: Counter[str]) -> Tensor:
    pieces = pad_sequence([torch.tensor(code.pieces) for _, code in batch], batch_first=True)
    in_reply = torch.zeros(pieces.shape)
    for row, (_, code) in enumerate(batch):
        in_reply[row, code.word_starts[0] : len(code.pieces)] = 1
    with torch.autocast("cpu", torch.bfloat16, enabled=_HAS_BFLOAT16):
        intents, stances, agreements, places = (scores.float() for scores in network(pieces, in_reply))
    losses = []

    def teach(name: str, scores: Tensor, right: int, weight: float = 1.0) -> None:
        losses.append(weight * cross_entropy(scores, torch.tensor(right), label_smoothing=0.01))
        tally.update({name: 1, f"{name} right": int(scores.argmax() == right)})

    for row, (lesson, code) in enumerate(batch):
        if lesson.agreement:
            head, agrees = lesson.agreement
            score, name = agreements[row, head], f"agreement {head}"
            losses.append(binary_cross_entropy_with_logits(score, torch.tensor(0.02 + 0.96 * agrees)))
            tally.update({name: 1, f"{name} right": int((score > 0) == agrees)})
        if lesson.intent:
            teach("intent", intents[row], INTENTS.index(lesson.intent))
        if lesson.stance:
            teach("stance", stances[row], STANCES.index(lesson.stance))
        if lesson.choice is not None and code.choice_starts:
            teach("choice", places[row, code.choice_starts, 2], lesson.choice)
        if lesson.intent and lesson.reply.span:
            teach("start", places[row, code.word_starts, 0], lesson.reply.span[0], 0.5)
            teach("end", places[row, code.word_starts, 1], lesson.reply.span[-1], 0.5)
        if lesson.roles:
            scores, roles = places[row, code.word_starts, 3:], torch.tensor(lesson.roles)
            losses.append(0.5 * cross_entropy(scores, roles, reduction="sum"))
            tally.update({"names": 1, "names right": int(scores.argmax(-1).equal(roles))})
    return torch.stack(losses).sum() / _BATCH


def shares(tally: Counter[str]) -> str:
    return ", ".join(
        f"{name} {tally[f'{name} right'] / tally[name]:.1%}" for name in sorted(tally) if "right" not in name
    )


def fit(network: Network, epochs: list[list[Batch]], held_out: list[Batch], pace: float) -> None:
    heads = [*network.intent.parameters(), *network.stance.parameters(), *network.place.parameters()]
    body = [part for part in network.parameters() if part.requires_grad and all(part is not head for head in heads)]
    optimiser = torch.optim.AdamW(
        [{"params": body, "lr": pace * _RATE}, {"params": heads, "lr": pace * _HEAD_RATE}], fused=True
    )
    steps, began = sum(map(len, epochs)), time.monotonic()
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda n: min((n + 1) / steps / _WARM_UP, 1 - n / steps))
    for epoch in epochs:
        tally = Counter[str]()
        for batch in epoch:
            loss_of(network, batch, tally).backward()
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
            optimiser.step()
            optimiser.zero_grad()
            schedule.step()
            if schedule.last_epoch % 100 == 0:
                print(
                    f"{schedule.last_epoch} of {steps}, {time.monotonic() - began:.0f} s: {shares(tally)}", flush=True
                )
                tally.clear()
        with torch.no_grad():
            tally.clear()
            for batch in held_out:
                loss_of(network, batch, tally)
        print(f"Held out: {shares(tally)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--epochs", type=int, default=3)
    parser.add_argument("--polish", action="store_true", help="only the short last pass, from the folder's weights")
    args = parser.parse_args()
    torch.manual_seed(0)
    args.folder.mkdir(parents=True, exist_ok=True)
    if args.polish:
        vocabulary = dict.fromkeys((args.folder / "vocab.txt").read_text(encoding="utf-8").split("\n"), 0)
    else:
        sources = [
            *examples.EXAMPLES.glob("*.txt"),
            *_ROOT.glob("decks/*.csv"),
            *_ROOT.glob("voicehost/english/lists/*"),
        ]
        vocabulary = base_vocabulary(
            {w for path in sources for w in re.findall("[a-z]+", path.read_text("utf-8").lower())}
        )
        (args.folder / "vocab.txt").write_text("\n".join(vocabulary), encoding="utf-8")
    tokeniser, chance = WordPiece(args.folder / "vocab.txt"), Random(0)
    lessons = Lessons(held_out=False)
    held_out = batches(Lessons(held_out=True).draw(), tokeniser, chance)

    network = Network(vocabulary, len(INTENTS), len(STANCES))
    if args.polish:
        network.load_state_dict(torch.load(args.folder / "weights.pt"))
    else:
        fit(network, [batches(lessons.draw(), tokeniser, chance) for _ in range(args.epochs)], held_out, 1.0)
    fit(network, [batches(lessons.draw_for_polishing(), tokeniser, chance)], held_out, _POLISHING_RATE)
    torch.save(network.state_dict(), args.folder / "weights.pt")


if __name__ == "__main__":
    main()
