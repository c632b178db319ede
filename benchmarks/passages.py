"""How often the documents' answer is right, and the fit of the weights behind it.

python benchmarks/passages.py score [--model ID] [--no-english-embedder] [DOCS QUESTIONS ...]
python benchmarks/passages.py fit [DOCS QUESTIONS ...]

Each pair is a folder of documents and a file of JSON lines, with `question` and, if it has an answer,
`evidence`: phrases, any of which shows it. `fit` adds the model-written sets that come with this script.
"""

import argparse
import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from datetime import date
from pathlib import Path

import numpy as np
from ruamel.yaml import YAML

from documents import DEMO, HERE, index_all, pack_of, real_models
from handrail.memory.documents import DocumentMemory
from handrail.questions.passages import answer_from, weights
from handrail.questions.passages.sections import Search, closest_sections, finalists
from handrail.questions.passages.signs import Candidate, Question, Signs, measured
from handrail.understanding.situation import Situation

OWN_SETS = [
    (DEMO, HERE / "documents" / "demo.yaml"),
    ([HERE / "documents" / "docs"], HERE / "documents" / "ferries.yaml"),
    ([HERE / "questions" / "tuning" / "pack" / "docs"], HERE / "questions" / "tuning" / "questions.yaml"),
    ([HERE / "questions" / "second" / "pack" / "docs"], HERE / "questions" / "second" / "questions.yaml"),
]
RIDGE = 0.05
Set = tuple[list[Path], Path]
Case = tuple[str, list[str]]


def cases_in(file: Path) -> list[Case]:
    if file.suffix == ".jsonl":
        lines = map(json.loads, file.read_text("utf-8").splitlines())
        return [(each["question"], each.get("evidence", [])) for each in lines]
    cases = (each for each in YAML(typ="safe").load(file) if each["kind"] in ("document", "unanswerable"))
    return [(each["ask"], [each["expect"]["passage"]] if "expect" in each else []) for each in cases]


def shows(text: str, evidence: Sequence[str]) -> bool:
    return any(re.sub(r"\W", "", each.lower()) in re.sub(r"\W", "", text.lower()) for each in evidence)


def searches(sets: list[Set], situation: Situation, scratch: Path) -> Iterator[tuple[Path, Search]]:
    for number, (folders, file) in enumerate(sets):
        files = {str(p.relative_to(each)): p.read_bytes() for each in folders for p in each.rglob("*.*")}
        executor = situation.executor
        with closing(DocumentMemory(scratch / str(number), executor.embedder_id, executor.embed)) as memory:
            memory.hold([pack_of(files)])
            index_all(memory)
            yield file, memory.search


def score(sets: list[Set], situation: Situation, scratch: Path) -> None:
    for file, search in searches(sets, situation, scratch):
        counts: Counter[str] = Counter()
        for question, evidence in cases_in(file):
            answer = answer_from(question, search, situation)
            right = answer and any(shows(each.passage, evidence) for each in answer.citations)
            said = (
                f"{'sure' if answer.is_sure else 'closest'}, {'right' if right else 'wrong'}"
                if answer
                else "none"
            )
            counts[f"{'answerable' if evidence else 'unanswerable'}: {said}"] += 1
        print(file.name, dict(sorted(counts.items())))


def softmax_weights(names: list[str], choices: list[tuple[list[Signs], list[bool]]]) -> dict[str, float]:
    """Newton's method, for the weights that give the right ones of each choice the greatest share."""
    found = np.zeros(len(names))
    tables = [(np.array([[s.get(n, 0) for n in names] for s in signs]), right) for signs, right in choices]
    for _ in range(25):
        slope, curve = -RIDGE * found, RIDGE * np.eye(len(names))
        for table, right in (each for each in tables if any(each[1])):
            shares = np.exp(table @ found - (table @ found).max())
            shares, wanted = shares / shares.sum(), shares * right / (shares * right).sum()
            spread = table - shares @ table
            slope, curve = slope + (wanted - shares) @ table, curve + spread.T * shares @ spread
        found += np.linalg.solve(curve, slope)
    return {name: round(float(weight), 2) for name, weight in zip(names, found, strict=True)}


def fit(sets: list[Set], situation: Situation, scratch: Path) -> None:
    """Keeps the file's signs, and writes their weights anew."""
    samples: dict[str, list[tuple[Question, list[Candidate], list[str]]]] = {
        "english": [],
        "multilingual": [],
    }
    for file, search in searches(sets, situation, scratch):
        for text, evidence in cases_in(file):
            question = Question.of(text)
            samples["multilingual"].append((question, measured(question, search(text), situation), evidence))
            best = finalists(question, search, situation)
            samples["english"] += [(question, best, evidence)] * (
                weights.embedder_of(best[0].signs) == "english"
            )
    for embedder, fitted in weights.weights().items():
        ranks = [
            ([each.signs for each in found], [shows(each.found.text, evidence) for each in found])
            for _, found, evidence in samples[embedder]
        ]
        fitted["rank"] = softmax_weights(list(fitted["rank"]), ranks)
        chances = []
        for question, found, evidence in samples[embedder]:
            first = closest_sections(found)[0]
            right = shows(" ".join(first.passages), evidence)
            chances.append(([{**first.signs(question, situation), "base": 1}, {}], [right, not right]))
        fitted["chance"] = softmax_weights(list(fitted["chance"]), chances)
    with weights.FILE.open("w", encoding="utf-8") as file:
        file.write("# Written by `benchmarks/passages.py fit`.\n")
        YAML().dump(weights.weights(), file)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("job", choices=["score", "fit"])
    parser.add_argument("pairs", nargs="*", type=Path, metavar="DOCS QUESTIONS")
    parser.add_argument("--model", default="handrail-reader")
    parser.add_argument("--no-english-embedder", action="store_true", help="as if it were not installed")
    options = parser.parse_intermixed_args()
    if len(options.pairs) % 2:
        parser.error("give a file of questions after each folder")
    given = [([docs], file) for docs, file in zip(options.pairs[::2], options.pairs[1::2], strict=True)]
    with real_models(options.model, not options.no_english_embedder) as (executor, scratch):
        situation = Situation(executor, date(2027, 3, 3), "en_GB", None, print)
        if options.job == "fit":
            fit([*OWN_SETS, *given], situation, scratch)
        else:
            score(given or OWN_SETS, situation, scratch)


if __name__ == "__main__":
    main()
