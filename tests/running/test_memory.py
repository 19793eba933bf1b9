import subprocess
import sys

import pytest

# Freeing one large block is what teaches glibc to keep the next.
SCRIPT = """
from pathlib import Path
from voicehost.running.memory import give_freed_memory_back

def pages():
    return int(Path("/proc/self/statm").read_text().split()[1])

give_freed_memory_back(lean={lean})
before = pages()
for _ in range(3):
    block = b"x" * {size}
    del block
print(pages() - before)
"""


@pytest.mark.parametrize(("lean", "size"), [(False, 20_000_000), (True, 3_000_000)])
def test_a_large_block_goes_back_to_the_system_when_it_is_freed(lean, size):
    assert int(subprocess.check_output([sys.executable, "-c", SCRIPT.format(lean=lean, size=size)])) < 100
