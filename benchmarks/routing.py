"""Routing on CLINC150's `work` intents, as 15 routines with ten examples each.

python benchmarks/routing.py FOLDER [--draws N]

FOLDER holds `domains.json` and `train_val.json` (the train and validation splits of clinc/oos-eval).
"""

import argparse
import json
import os
import random
import tempfile
from collections import Counter
from pathlib import Path

from handrail.cli.home import open_shelf
from handrail.wiring import Session

EXAMPLES = 10


def write_pack(folder: Path, examples: dict[str, list[str]]) -> None:
    (folder / "routines").mkdir(parents=True, exist_ok=True)
    (folder / "pack.yaml").write_text("{format: 1, id: clinc, name: CLINC150 work, version: 1}")
    for intent, texts in examples.items():
        routine = {
            "id": intent,
            "name": intent.replace("_", " "),
            "examples": texts,
            "steps": [{"reply": "Done."}],
        }
        (folder / "routines" / f"{intent}.json").write_text(json.dumps(routine))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--draws", type=int, default=5, help="how many seeded draws of the ten examples")
    options = parser.parse_args()
    data = json.loads((options.folder / "train_val.json").read_text("utf-8"))
    intents = json.loads((options.folder / "domains.json").read_text("utf-8"))["work"]
    inside = [(text, intent) for text, intent in data["val"] if intent in intents]
    outside = [text for text, _ in data["oos_val"]]
    counts: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as home:
        os.environ["HANDRAIL_HOME"] = home
        with Session(lambda _: None) as session:
            for seed in range(options.draws):
                draw = random.Random(seed)
                pools = {
                    intent: [text for text, label in data["train"] if label == intent] for intent in intents
                }
                write_pack(
                    Path(home, "pack"), {key: draw.sample(pool, EXAMPLES) for key, pool in pools.items()}
                )
                with open_shelf() as shelf:
                    shelf.install(Path(home, "pack"))
                for text, intent in inside:
                    route = session.route(text)
                    counts["ran or offered the right routine"] += (
                        route.decision != "none" and intent in route.routines
                    )
                    counts["ran a wrong one"] += route.decision == "run" and intent not in route.routines
                    counts["needed the question"] += route.decision == "clarify"
                counts["out of scope, ran none"] += sum(
                    session.route(text).decision != "run" for text in outside
                )
    for measure, count in counts.items():
        total = options.draws * len(outside if measure.startswith("out") else inside)
        print(f"{measure}: {count} of {total} ({count / total:.1%})")


if __name__ == "__main__":
    main()
