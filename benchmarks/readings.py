"""Single awkward messages, all model-written, read by a real model.

python benchmarks/readings.py MODEL
"""

import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from support.corpus import CORPUS, fault, knowing


def main(model: str) -> None:
    with tempfile.TemporaryDirectory() as scratch, knowing(model, Path(scratch)) as knowledge:
        faults = [(case, found) for case in CORPUS["cases"] if (found := fault(case, knowledge))]
    wrong = 0
    for case, found in faults:
        is_wrong = any(case.get("sets", {}).get(name) != value for name, value in found["sets"].items())
        wrong += is_wrong
        print("WRONG" if is_wrong else "other", repr(case["say"]), {k: v for k, v in found.items() if v})
    print(f"{len(CORPUS['cases']) - len(faults)} of {len(CORPUS['cases'])} right; {wrong} set a wrong value")


if __name__ == "__main__":
    main(*sys.argv[1:])
