import io
import json
import sys

import numpy as np
import pytest
import soundfile
import soxr

from tests.listening import speech
from voicehost.cli.main import main

CARD = {"question": "Where is Berlin?", "answers": ["Germany"]}


@pytest.fixture
def judge(monkeypatch, capsys):
    def run(*cases):
        lines = [case if isinstance(case, bytes) else json.dumps(case).encode() for case in cases]
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"\n".join(lines) + b"\n")))
        assert main(["judge", "--lean"]) == 0
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run


def test_words_are_judged_in_order_with_no_models(judge, no_models):
    replies = judge(
        {**CARD, "said": "I think it's Germany"},
        {**CARD, "said": "Austria", "not": ["Austria"]},
        {**CARD, "said": "Europe", "vague": ["Europe"]},
        {**CARD, "said": "hmm"},
        {**CARD, "said": "Germany", "mode": "marked"},
        {**CARD, "said": "pass"},
        {"question": "Who cooks more?", "secret": "me", "said": "Ann", "partner": "Ann", "guesser": "Bob"},
    )
    assert [reply["verdict"] for reply in replies] == ["right", "wrong", "unsure", "none", "none", "none", "right"]
    assert [reply.get("command") for reply in replies] == [None] * 5 + ["pass", None]
    assert all(reply["reason"] and reply["heard"] for reply in replies)


@pytest.mark.parametrize(
    ("case", "named"),
    [
        (b"", "JSON"),
        (b"\xff{", "JSON"),
        ([], "object"),
        (CARD, "`said`"),
        ({**CARD, "said": 5}, "`said`"),
        ({**CARD, "said": "x", "mode": "slow"}, "`mode`"),
        ({"question": "Why?", "said": "x"}, "`answers`"),
        ({**CARD, "answers": "Germany", "said": "x"}, "`answers`"),
        ({**CARD, "answers": [], "said": "x"}, "`answers`"),
        ({**CARD, "audio": "missing.wav"}, "missing.wav"),
        ({**CARD, "audio": __file__}, "WAV or FLAC"),
    ],
)
def test_a_bad_line_gets_an_error_and_the_rest_go_on(judge, no_models, case, named):
    bad, good = judge(case, {**CARD, "said": "Germany"})
    assert named in bad["error"]
    assert good["verdict"] == "right"


def test_recordings_go_through_the_live_ears(judge, tmp_path, real_models):
    def saved(name, sound, rate=16000):
        soundfile.write(tmp_path / name, sound, rate)
        return str(tmp_path / name)

    stereo = np.column_stack([soxr.resample(speech("final answer, Germany"), 16000, 44100)] * 2)
    trimmed = saved("trimmed.wav", speech("Germany", before=0.0, after=0.0))
    replies = judge(
        {**CARD, "audio": saved("marked.flac", stereo, 44100), "mode": "marked"},
        {**CARD, "audio": trimmed},
        {**CARD, "audio": trimmed, "mode": "marked"},
        {**CARD, "audio": saved("empty.wav", np.zeros(0))},
        {"question": "Where would you live?", "secret_audio": trimmed, "audio": trimmed},
        {"audio": saved("yes.wav", speech("yes")), "mode": "yes-or-no"},
    )
    assert [reply["verdict"] for reply in replies] == ["right", "right", "none", "none", "right", "none"]
    assert replies[0]["heard"] == "germany"
    assert replies[-1]["command"] == "yes"
