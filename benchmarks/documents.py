"""Answers from documents: how often they are right, and how time and memory grow with the pages.

python benchmarks/documents.py answers [--model ID] [--no-english-embedder] [--docs FOLDER --questions FILE]
python benchmarks/documents.py scale [PAGES ...]
python benchmarks/documents.py rate

The questions are model-written. Those that come with this script were used for tuning.
"""

import argparse
import io
import random
import re
import tempfile
import threading
import time
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path
from statistics import median

import numpy as np
import psutil
from reportlab.pdfgen.canvas import Canvas
from ruamel.yaml import YAML

from handrail.documents.extract import unreadable
from handrail.executor.local import LocalExecutor
from handrail.memory.documents import DocumentMemory
from handrail.models.library import choose_models
from handrail.questions.passages import answer_from
from handrail.routines.format import Manifest
from handrail.routines.pack import Pack
from handrail.understanding.situation import Situation

HERE = Path(__file__).parent
DEMO = sorted((HERE.parent / "routines").glob("demo-*/docs"))
SETS = [
    (DEMO, HERE / "documents" / "demo.yaml"),
    ([HERE / "documents" / "docs"], HERE / "documents" / "ferries.yaml"),
    ([HERE / "questions" / "tuning" / "pack" / "docs"], HERE / "questions" / "tuning" / "questions.yaml"),
    ([HERE / "questions" / "second" / "pack" / "docs"], HERE / "questions" / "second" / "questions.yaml"),
]
WORDS = re.findall(r"[a-z]{2,}", (DEMO[-1] / "handbook.md").read_text("utf-8"))


def pack_of(documents: dict[str, bytes]) -> Pack:
    return Pack(Manifest(format=1, id="bench", name="Bench", version="1"), {}, [], "1", documents=documents)


@contextmanager
def real_models(model: str, english: bool = True) -> Iterator[tuple[LocalExecutor, Path]]:
    models = choose_models(model)
    with tempfile.TemporaryDirectory() as scratch:
        executor = LocalExecutor(
            models.language,
            models.embedder,
            Path(scratch),
            threading.Event(),
            print,
            english_embedder=models.english_embedder if english else None,
        )
        with closing(executor):
            yield executor, Path(scratch)


def answers(model: str, sets: list[tuple[list[Path], Path]], english: bool) -> None:
    with real_models(model, english) as (executor, scratch):
        situation = Situation(executor, date(2027, 3, 3), "en_GB", None, print)
        for folders, file in sets:
            files = {path.name: path.read_bytes() for folder in folders for path in folder.rglob("*.*")}
            counts: Counter[str] = Counter()
            calls = executor.calls
            with closing(DocumentMemory(scratch / file.stem, executor.embedder_id, executor.embed)) as memory:
                memory.hold([pack_of(files)])
                for case in YAML(typ="safe").load(file):
                    if case["kind"] in ("document", "unanswerable"):
                        counts[f"{case['kind']}: {outcome(case, memory, situation)}"] += 1
            print(file.name, dict(sorted(counts.items())), f"{executor.calls - calls} model calls")


def outcome(case: dict, memory: DocumentMemory, situation: Situation) -> str:
    answer = answer_from(case["ask"], memory.search(case["ask"]), situation, memory.search)
    if answer is None:
        return "declined"
    if "expect" in case and any(case["expect"]["passage"] in each.passage for each in answer.citations):
        return "right"
    print(f"  wrong at {answer.strength:.2f}: {case['ask']} -> {answer.text[:80]!r}")
    return "wrong"


def made_up_pdf(pages: int) -> bytes:
    """About 450 words a page. Each page names one code that no other has."""
    chance, file = random.Random(pages), io.BytesIO()
    canvas = Canvas(file)
    for page in range(1, pages + 1):
        canvas.setFont("Helvetica", 10)
        canvas.drawString(72, 790, f"Cost centre k{page} is reviewed yearly.")
        for row in range(35):
            line = " ".join(chance.choices(WORDS, k=13)).capitalize()
            canvas.drawString(72, 765 - 12 * row - 12 * (row // 5), f"{line}.")
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def hashed_words(texts: Sequence[str]) -> list[list[float]]:
    vectors = np.full((len(texts), 384), 1e-3)
    for row, text in enumerate(texts):
        for word in set(text.lower().split()):
            vectors[row, zlib.crc32(word.encode()) % 384] += 1
    return (vectors / np.linalg.norm(vectors, axis=1, keepdims=True)).tolist()


@contextmanager
def timed(seconds: dict[str, float], name: str) -> Iterator[None]:
    start = time.perf_counter()
    yield
    seconds[name] = round(time.perf_counter() - start, 3)


def index_all(memory: DocumentMemory) -> list[float]:
    batches, done, total = [], 0, 1
    while done < total:
        start = time.perf_counter()
        done, total = memory.index_some()
        batches.append(time.perf_counter() - start)
    return batches


def scale(pages: int) -> str:
    pack, seconds = pack_of({"manual.pdf": made_up_pdf(pages)}), {}
    sought = range(1, pages + 1, max(1, pages // 20))
    with tempfile.TemporaryDirectory() as scratch:
        with closing(DocumentMemory(Path(scratch), "stand-in", hashed_words)) as memory:
            with timed(seconds, "check"):
                unreadable(pack.documents)
            with timed(seconds, "extract"):
                memory.hold([pack])
            with timed(seconds, "index"):
                index_all(memory)
            with timed(seconds, f"{len(sought)} searches"):
                hits = sum(
                    memory.search(f"When is k{page} reviewed?")[0].place == f"p. {page}" for page in sought
                )
            resident = psutil.Process().memory_info().rss // 10**6
        with (
            closing(DocumentMemory(Path(scratch), "stand-in", hashed_words)) as memory,
            timed(seconds, "restart"),
        ):
            memory.hold([pack])
            memory.index_some()
        disk = sum(path.stat().st_size for path in Path(scratch).rglob("*")) // 10**6
    return f"{pages} pages: seconds {seconds}, {hits} found, {resident} MB resident, {disk} MB on disk"


def rate(model: str, pages: int = 10) -> None:
    with (
        real_models(model) as (executor, scratch),
        closing(DocumentMemory(scratch / "index", executor.embedder_id, executor.embed)) as memory,
    ):
        memory.hold([pack_of({"manual.pdf": made_up_pdf(pages)})])
        batches = index_all(memory)
    typical = median(batches)
    print(f"{typical:.2f} s a batch, {pages / (typical * len(batches)) * 60:.0f} pages a minute")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("measure", choices=["answers", "scale", "rate"])
    parser.add_argument("pages", nargs="*", type=int, default=[250, 500, 1000, 2000])
    parser.add_argument("--model", default="smollm2-1.7b")
    parser.add_argument("--docs", type=Path)
    parser.add_argument("--questions", type=Path)
    parser.add_argument("--no-english-embedder", action="store_true", help="as if it were not installed")
    options = parser.parse_args()
    if bool(options.docs) != bool(options.questions):
        parser.error("give --docs and --questions together")
    if options.measure == "answers":
        sets = [([options.docs], options.questions)] if options.docs else SETS
        answers(options.model, sets, not options.no_english_embedder)
    elif options.measure == "rate":
        rate(options.model)
    else:
        with ProcessPoolExecutor(1, max_tasks_per_child=1) as fresh:  # so that each size has its own memory
            for line in fresh.map(scale, options.pages):
                print(line, flush=True)


if __name__ == "__main__":
    main()
