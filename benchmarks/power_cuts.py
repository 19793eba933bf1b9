"""Kill typed games with SIGKILL at random moments, and resume them: python -m benchmarks.power_cuts [CUTS]"""

import os
import sys
import tempfile
from pathlib import Path
from random import Random

from tests.power_cut import cut_the_power


def main(cuts: int) -> int:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["VOICEHOST_HOME"] = str(Path(folder, "home"))
        faults = cut_the_power(cuts, Path(folder), Random(0))
    for fault in faults:
        print("cut {}: resumed at {}, but should be at one of {}".format(*fault))
    print(f"{cuts} power cuts, {len(faults)} of which lost a move or showed a secret\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 50))
