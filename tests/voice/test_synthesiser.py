import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path

import pytest

from tests.soundcard import wait_until
from tests.voice import engines
from voicehost.voice.engine import Order
from voicehost.voice.synthesiser import BUILTIN, PIPER, AbandonedError, Synthesiser, SynthesisError

PARENT = """
import sys
from voicehost.voice.engine import Order
from voicehost.voice.synthesiser import Synthesiser
synthesiser = Synthesiser(sys.argv[1])
print(synthesiser.start().pid, flush=True)
synthesiser.render(Order("Hello.", "gmw/en"), 600)
input()
"""


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


@pytest.mark.parametrize("engine", [engines.Logging, engines.Hangs])
def test_the_process_does_not_outlive_a_killed_parent(engine):
    command = [sys.executable, "-c", PARENT, engines.named(engine)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as parent:
        child = int(parent.stdout.readline())
        wait_until(engines.log, "the order to start")
        assert is_running(child)
        parent.kill()
        wait_until(lambda: not is_running(child), "the synthesiser to go")


def test_closing_ends_the_process_for_good():
    synthesiser = Synthesiser(BUILTIN)
    process = synthesiser.start()
    synthesiser.close()
    assert not is_running(process.pid)
    with pytest.raises(SynthesisError, match="closed"):
        synthesiser.start()


def test_a_voice_that_espeak_lacks_is_an_error_and_not_another_voice():
    with closing(Synthesiser(BUILTIN)) as synthesiser:
        with pytest.raises(SynthesisError, match="nowhere"):
            synthesiser.render(Order("Hello.", "gmw/nowhere"), 60)
        assert synthesiser.render(Order("Hello.", "gmw/en"), 60).seconds > 0.2


def test_piper_drops_an_abandoned_order_and_takes_the_next(real_models):
    with closing(Synthesiser(PIPER)) as synthesiser:
        process, done = synthesiser.start(), threading.Event()

        def keep_abandoning():
            while not done.wait(0.02):
                synthesiser.abandon()

        nagger = threading.Thread(target=keep_abandoning)
        nagger.start()
        try:
            with pytest.raises(AbandonedError):
                synthesiser.render(Order("This goes on and on. " * 100, ""), 600)
        finally:
            done.set()
            nagger.join()
        assert synthesiser.render(Order("Hello.", ""), 600).seconds > 0.2
        assert synthesiser.start() is process
