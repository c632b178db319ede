"""The evaluation as a table, and whether it speaks for the tuned model."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from handrail.research.distilling.scoring import Answer, FieldScore
from handrail.research.evaluation.scores import wilson


@dataclass(frozen=True)
class ErrandScore:
    packs: list[str]
    errands: int
    failed: list[str]
    wrong_writes: int
    questions: int


@dataclass(frozen=True)
class Column:
    model: str
    held_out: FieldScore
    unaided: list[Answer] | None
    other_packs: ErrandScore | None


def objections(base: Column, tuned: Column) -> list[str]:
    """Why the tuned model is not recommended. There are none only if it is better, and nowhere worse."""
    before, after = base.held_out, tuned.held_out
    found = []
    if after.errors >= before.errors:
        found.append(
            f"It makes no fewer errors on the held-out fields ({after.errors} against {before.errors})."
        )
    costs = [
        ("wrong values on the held-out fields", before.wrong, after.wrong),
        ("questions on the held-out fields", before.questions, after.questions),
    ]
    if (was := base.other_packs) and (now := tuned.other_packs):
        costs += [
            ("failed errands on the other packs", len(was.failed), len(now.failed)),
            ("wrong writes on the other packs", was.wrong_writes, now.wrong_writes),
            ("questions on the other packs", was.questions, now.questions),
        ]
    else:
        found.append("It was tried on no pack that it wasn't trained on. Name one with --other-pack.")
    return found + [f"It has more {cost} ({new} against {old})." for cost, old, new in costs if new > old]


def table_lines(columns: Sequence[Column]) -> Iterator[str]:
    cells = [list(_cells(column)) for column in columns]
    rows = [["", *(column.model for column in columns)]]
    rows += [[row[0][0], *(value for _, value in row)] for row in zip(*cells, strict=True)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for label, *values in rows:
        yield "  ".join([label.ljust(widths[0]), *map(str.rjust, values, widths[1:])]).rstrip()


def _cells(column: Column) -> Iterator[tuple[str, str]]:
    fields = column.held_out
    yield f"Held out: {fields.requests} requests", ""
    yield "  Fields right", _share(fields.right, fields.fields + fields.invented)
    yield "  Errors", str(fields.errors)
    yield "  Of those, wrong values", str(fields.wrong)
    yield "  Questions", str(fields.questions)
    yield "  Model calls", str(fields.model_calls)
    yield "  Seconds", f"{fields.seconds:.1f}"
    if (answers := column.unaided) is not None:
        yield "  Fields right, by the model alone", _share(sum(each.right for each in answers), len(answers))
    if other := column.other_packs:
        yield f"Not trained on: {', '.join(other.packs)}", ""
        yield "  Errands right", _share(other.errands - len(other.failed), other.errands)
        yield "  Wrong writes", str(other.wrong_writes)
        yield "  Questions", str(other.questions)


def _share(count: int, total: int) -> str:
    if not total:
        return "0/0"
    low, high = wilson(count, total)
    return f"{count}/{total} {count / total:.1%} ({100 * low:.0f}–{100 * high:.0f})"
