"""Refits the weights in models/hearing, and prints how well their chances are calibrated.

    python -m scripts.refit SPEECH_FOLDER [PIPER_VOICE.onnx...]

It needs flite, every model, and the packages in scripts/refit/requirements.txt.
"""

import argparse
import time
from multiprocessing import Pool
from pathlib import Path

from scripts.refit.cases import cases_of
from scripts.refit.fitting import by_recognisers, fit, report
from scripts.refit.scenes import real_people, synthetic_people


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("speech", type=Path)
    parser.add_argument("voices", type=Path, nargs="*")
    args, began = parser.parse_args(), time.monotonic()
    scenes = [*real_people(args.speech), *synthetic_people(args.voices)]
    print(f"Hearing {len(scenes)} recordings.", flush=True)
    with Pool() as pool:
        found = pool.starmap(cases_of, [(*each, args.speech, args.voices) for each in enumerate(scenes)], 8)
    for recognisers, cases in by_recognisers([case for each in found for case in each]).items():
        fit(recognisers, [case for case in cases if not case.is_held_out])
        print(*report(recognisers, [case for case in cases if case.is_held_out]), sep="\n")
    print(f"\nThat took {(time.monotonic() - began) / 60:.0f} minutes.")


if __name__ == "__main__":
    main()
