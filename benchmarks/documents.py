"""How time and memory grow with the pages of the documents.

python benchmarks/documents.py scale [PAGES ...]
python benchmarks/documents.py rate
"""

import argparse
import io
import random
import re
import tempfile
import threading
import time
import zlib
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median

import numpy as np
import psutil
from reportlab.pdfgen.canvas import Canvas

from handrail.documents.extract import unreadable
from handrail.executor.local import LocalExecutor
from handrail.memory.documents import DocumentMemory
from handrail.models.library import choose_models
from handrail.routines.format import Manifest
from handrail.routines.pack import Pack

HERE = Path(__file__).parent
DEMO = sorted((HERE.parent / "routines").glob("demo-*/docs"))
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
    parser.add_argument("measure", choices=["scale", "rate"])
    parser.add_argument("pages", nargs="*", type=int, default=[250, 500, 1000, 2000])
    parser.add_argument("--model", default="smollm2-1.7b")
    options = parser.parse_args()
    if options.measure == "rate":
        rate(options.model)
    else:
        with ProcessPoolExecutor(1, max_tasks_per_child=1) as fresh:  # so that each size has its own memory
            for line in fresh.map(scale, options.pages):
                print(line, flush=True)


if __name__ == "__main__":
    main()
