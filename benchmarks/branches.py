"""Prose branches on the model-written cases in branches.json: judged rightly, judged wrongly, or asked.

python benchmarks/branches.py [MODEL]
"""

import json
import sys
import tempfile
import threading
from collections import Counter
from contextlib import closing
from datetime import date
from pathlib import Path

from handrail.executor.local import LocalExecutor
from handrail.models.library import choose_models
from handrail.understanding.branches import judge
from handrail.understanding.situation import Situation


def main() -> None:
    cases = json.loads(Path(__file__).with_suffix(".json").read_text("utf-8"))
    models = choose_models(sys.argv[1] if len(sys.argv) > 1 else "smollm2-1.7b")
    counts: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as states:
        executor = LocalExecutor(models.language, models.embedder, Path(states), threading.Event(), print)
        with closing(executor):
            situation = Situation(executor, date(2027, 3, 3), "en_GB", None, print)
            for case in cases:
                conditions = dict(enumerate(case["conditions"]))
                settled = judge(conditions, [case["request"]], case["memory"], situation)
                verdicts = {index: each.holds for index, each in settled.items()}
                if any(
                    held != (index == case["answer"]) or case["answer"] is None
                    for index, held in verdicts.items()
                ):
                    counts["wrong"] += 1
                    print("wrong:", case, verdicts)
                elif any(verdicts.values()) or len(verdicts) == len(case["conditions"]):
                    counts["right"] += 1
                else:
                    counts["asked, and had to" if case["answer"] is None else "asked"] += 1
    print(executor.name, dict(counts))


if __name__ == "__main__":
    main()
