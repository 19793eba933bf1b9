import subprocess
import sys

# Freeing one large block is what teaches glibc to keep the next.
SCRIPT = """
from pathlib import Path
from voicehost.running.memory import give_freed_memory_back

def pages():
    return int(Path("/proc/self/statm").read_text().split()[1])

give_freed_memory_back()
before = pages()
for _ in range(3):
    block = b"x" * 20_000_000
    del block
print(pages() - before)
"""


def test_a_large_block_goes_back_to_the_system_when_it_is_freed():
    assert int(subprocess.check_output([sys.executable, "-c", SCRIPT])) < 100
