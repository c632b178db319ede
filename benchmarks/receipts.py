"""Reads scanned receipts as a claim does, and compares them with their labels.

python benchmarks/receipts.py FOLDER [--half first|second] [--show]

FOLDER has the pictures and `labels.json`, which gives each one's `total`, `date` (day first) and `company`.
"""

import argparse
import json
import re
import resource
import statistics
import tempfile
import threading
import time
from collections import Counter
from datetime import date
from difflib import SequenceMatcher
from pathlib import Path

from dateutil.parser import parse

from handrail.receipts.details import details_in
from handrail.receipts.scanning import scan


def is_right(detail: str, value: str | float, labels: dict[str, str]) -> bool:
    if detail == "total":
        return value == float(re.sub(r"[^\d.]", "", labels["total"]))
    if detail == "date":
        return (
            value == parse(labels["date"], dayfirst=not re.match(r"\d{4}", labels["date"])).date().isoformat()
        )
    read, meant = (re.sub(r"\W", "", str(each)).lower() for each in (value, labels["company"]))
    return SequenceMatcher(None, read, meant).ratio() >= 0.85


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--half", choices=["first", "second"], help="every other picture")
    parser.add_argument("--show", action="store_true", help="print the rows of those that went wrong")
    options = parser.parse_args()
    labels = json.loads((options.folder / "labels.json").read_text("utf-8"))
    names = sorted(labels)[options.half == "second" :: 2 if options.half else 1]
    counts, seconds = Counter[str](), []
    for name in names:
        with tempfile.TemporaryDirectory() as pictures:
            started = time.monotonic()
            rows = scan(options.folder / name, Path(pictures), threading.Event())
        found = details_in(rows, date.today(), "en_GB").found
        seconds.append(time.monotonic() - started)
        for detail in ("total", "date", "merchant"):
            each = found.get(detail)
            verdict = (
                "asked"
                if each is None
                else "right"
                if is_right(detail, each.value, labels[name])
                else "wrong"
            )
            counts[f"{detail} {verdict}"] += 1
            if options.show and verdict != "right":
                print(
                    name, detail, each and each.value, labels[name], *(row.text for row in rows), sep="\n    "
                )
    print(f"{len(names)} receipts:", dict(sorted(counts.items())))
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1e3
    print(f"Median {statistics.median(seconds):.1f} s, slowest {max(seconds):.1f} s, at most {peak:.0f} MB")


if __name__ == "__main__":
    main()
