"""Train the reply model on its examples and on real people's words. models/replies/README.md says what it needs.

    python scripts/reply_model/train.py WORK_FOLDER PEOPLE_FOLDER

It writes weights.pt and vocab.txt in the first. export.py then turns them into the shipped files.
"""

import argparse
import re
import shutil
import time
from collections import Counter
from pathlib import Path
from random import Random

import examples
import torch
from lesson import CANNOT, Lesson
from lessons import Lessons
from network import PURPOSE, Network, base_vocabulary
from shipped import adopt_shipped_weights
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, normalize, pad
from torch.nn.utils.rnn import pad_sequence
from whitening import whiten

from voicehost.understanding.model import encoding
from voicehost.understanding.model.encoding import KINDS, STANCES, Encoded, encode
from voicehost.understanding.model.wordpiece import WordPiece

_BATCH, _HEAD_RATE, _WARM_UP = 32, 2e-3, 0.04
_RATE_AFRESH, _RATE_GOING_ON = 9e-5, 5e-5
_SHARPNESS, _LIKE_NONE, _MARGIN = 16.0, 0.4, 0.1  # of likeness in purpose, which is a cosine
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


def run(network: Network, batch: Batch) -> list[Tensor]:
    pieces = pad_sequence([torch.tensor(code.pieces) for _, code in batch], batch_first=True)
    in_reply = torch.zeros(pieces.shape)
    for row, (_, code) in enumerate(batch):
        in_reply[row, code.word_starts[0] : len(code.pieces)] = 1
    with torch.autocast("cpu", torch.bfloat16, enabled=_HAS_BFLOAT16):
        return [scores.float() for scores in network(pieces, in_reply)]


class Marking(nn.Module):
    """The loss. Each heading has a point that its requests are drawn to. In play, a command's examples stand for it."""

    def __init__(self, purposes: list[str]) -> None:
        super().__init__()
        self._purposes = [*(each for each in purposes if each != CANNOT), CANNOT]
        self.points = nn.Parameter(0.1 * torch.randn(len(self._purposes) - 1, PURPOSE))

    @torch.no_grad()
    def start_from(self, network: Network, requests: list[Batch]) -> None:
        """Random points would drag a trained network away from what it knows."""
        self.points.mul_(0.01)
        for batch in requests:
            for (lesson, _), sense in zip(batch, run(network, batch)[-1], strict=True):
                if lesson.purpose in self._purposes[:-1]:
                    self.points[self._purposes.index(lesson.purpose)] += sense[:PURPOSE]
        self.points.copy_(normalize(self.points))

    def forward(self, network: Network, batch: Batch, tally: Counter[str]) -> Tensor:
        kinds, stances, agreements, places, senses = run(network, batch)
        purposes = pad(senses[:, :PURPOSE] @ normalize(self.points).T, (0, 1), value=_LIKE_NONE)
        losses = []

        def teach(name: str, scores: Tensor, right: int, weight: float = 1.0) -> None:
            losses.append(weight * cross_entropy(scores, torch.tensor(right), label_smoothing=0.01))
            tally.update({name: 1, f"{name} right": int(scores.argmax() == right)})

        for row, (lesson, code) in enumerate(batch):
            words, reply = places[row, code.word_starts], lesson.reply
            if lesson.agreement:
                head, agrees = lesson.agreement
                score, name = agreements[row, head], f"agreement {head}"
                losses.append(binary_cross_entropy_with_logits(score, torch.tensor(0.02 + 0.96 * agrees)))
                tally.update({name: 1, f"{name} right": int((score > 0) == agrees)})
                continue
            teach("two" if reply.second else "one", words[:, encoding.STARTS_SECOND], reply.second, 0.5)
            if lesson.kind:
                teach(lesson.kind, kinds[row], KINDS.index(lesson.kind))
            if lesson.purpose in self._purposes:
                right = self._purposes.index(lesson.purpose)
                margin = _MARGIN * (torch.arange(len(self._purposes)) == right)
                teach("purpose", _SHARPNESS * (purposes[row] - margin), right, 0.7)
            if lesson.stance:
                teach("stance", stances[row], STANCES.index(lesson.stance))
            if lesson.choice is not None and code.choice_starts:
                teach("choice", places[row, code.choice_starts, encoding.IS_CHOSEN], lesson.choice)
            if lesson.kind and reply.span:
                teach("start", words[:, encoding.STARTS_ANSWER], reply.span[0], 0.5)
                teach("end", words[:, encoding.ENDS_ANSWER], reply.span[-1], 0.5)
            if lesson.roles:
                scores, roles = words[:, encoding.FIRST_ROLE :], torch.tensor(lesson.roles)
                losses.append(0.5 * cross_entropy(scores, roles, reduction="sum"))
                tally.update({"names": 1, "names right": int(scores.argmax(-1).equal(roles))})
        return torch.stack(losses).sum() / _BATCH


def shares(tally: Counter[str]) -> str:
    return ", ".join(
        f"{name} {tally[f'{name} right'] / tally[name]:.1%}" for name in sorted(tally) if "right" not in name
    )


def fit(network: Network, marking: Marking, epochs: list[list[Batch]], held_out: list[Batch], rate: float) -> None:
    heads = [*network.heads.parameters(), marking.points]
    body = [part for part in network.parameters() if part.requires_grad and all(part is not head for head in heads)]
    optimiser = torch.optim.AdamW([{"params": body, "lr": rate}, {"params": heads, "lr": _HEAD_RATE}], fused=True)
    steps, began = sum(map(len, epochs)), time.monotonic()
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda n: min((n + 1) / steps / _WARM_UP, 1 - n / steps))
    for epoch in epochs:
        tally = Counter[str]()
        for batch in epoch:
            marking(network, batch, tally).backward()
            torch.nn.utils.clip_grad_norm_([*body, *heads], 1.0)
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
                marking(network, batch, tally)
        print(f"Held out: {shares(tally)}", flush=True)


def fit_wording(network: Network, requests: list[Batch]) -> None:
    states: list[Tensor] = []
    layer = network.heads["wording"]
    with layer.register_forward_hook(lambda _, given, __: states.extend(given[0].float())), torch.no_grad():
        for batch in requests:
            run(network, batch)
    whiten(layer, zip((lesson.purpose for batch in requests for lesson, _ in batch), states, strict=True))


def starting_network(folder: Path, *, afresh: bool) -> Network:
    if afresh:
        sources = [
            *examples.EXAMPLES.glob("*.txt"),
            *_ROOT.glob("decks/*.csv"),
            *_ROOT.glob("voicehost/english/lists/*"),
        ]
        vocabulary = base_vocabulary(
            {word for path in sources for word in re.findall("[a-z]+", path.read_text("utf-8").lower())}
        )
        (folder / "vocab.txt").write_text("\n".join(vocabulary), encoding="utf-8")
        return Network(vocabulary)
    pieces = Path(shutil.copy(examples.FOLDER / "vocab.txt", folder)).read_text(encoding="utf-8").split("\n")
    network = Network(dict.fromkeys(pieces, 0))
    if (folder / "weights.pt").exists():
        network.load_state_dict(torch.load(folder / "weights.pt"))
    else:
        adopt_shipped_weights(network, examples.FOLDER / "model.onnx")
    return network


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("people", type=Path, help="holds remarks.jsonl, answers.jsonl and yes-no.jsonl")
    parser.add_argument("--epochs", type=int, default=3)
    parser.add_argument("--afresh", action="store_true", help="start from the base model, not the shipped one")
    args = parser.parse_args()
    torch.manual_seed(0)
    args.folder.mkdir(parents=True, exist_ok=True)
    network = starting_network(args.folder, afresh=args.afresh)
    tokeniser, chance = WordPiece(args.folder / "vocab.txt"), Random(0)
    lessons = Lessons(args.people, held_out=False)
    draws = [*(lessons.draw() for _ in range(args.epochs)), Lessons(args.people, held_out=True).draw()]
    *epochs, held_out = (batches(draw, tokeniser, chance) for draw in draws)
    requests = batches([each for each in draws[0] if each.purpose], tokeniser, chance)
    marking = Marking(lessons.purposes)
    marking.start_from(network, requests[::3])
    fit(network, marking, epochs, held_out, _RATE_AFRESH if args.afresh else _RATE_GOING_ON)
    fit_wording(network, requests)
    torch.save(network.state_dict(), args.folder / "weights.pt")


if __name__ == "__main__":
    main()
