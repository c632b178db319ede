"""What the model is shown when it chooses a question's next step, with each tool as a table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from handrail.executor.interface import Prompt
from handrail.language.words import keywords

START, SEARCH = "START", "SEARCH"
MOST_TABLES, MOST_COLUMNS = 7, 24
_ABOUT_WORDS, _ABOUT_WORDS_ALONE = 10, 20
_SAYS_NOTHING = keywords("list all get show record records return returns one give gives")
_INSTRUCTIONS = f"""Answer an employee's message with one SQL query over the tables.
Use no aliases. JOIN needs no ON. A table marked (one) gives one record: say which in WHERE.
Tables that begin with my_ hold only the employee's own rows.
Quote times in the message's own words, as in date = 'last year'. Never leave out a condition.
Write {SEARCH}; if it asks about a rule, or anything that the tables don't hold.
Write {SEARCH} (SELECT …); if the rule depends on a fact in the tables.
Write {START}; if it asks for something to be done, or for just what the routine gives."""


@dataclass(frozen=True)
class Listed:
    """A table as the model sees it."""

    name: str
    columns: tuple[str, ...]
    """Empty until a tool with no output schema has answered."""
    about: str = ""
    is_single: bool = False

    @property
    def line(self) -> str:
        words = self.about.split()[: _ABOUT_WORDS if self.columns else _ABOUT_WORDS_ALONE]
        known = keywords(*(name.replace("_", " ") for name in (self.name, *self.columns)))
        about = f" -- {' '.join(words)}" if keywords(*words) - known - _SAYS_NOTHING else ""
        return f"{self.name}{' (one)' * self.is_single}: {' '.join(self.columns) or '?'}{about}"


@dataclass(frozen=True)
class Asked:
    tables: Sequence[Listed]
    question: str
    earlier: str = ""
    """The question that this one follows on from."""
    values: Mapping[str, Sequence[str]] | None = None
    """By column, from the tables in hand: categories, and cells that the question names."""
    routine: str = ""
    """The nearest, which the message may be for instead."""

    def prompt(self, *, briefly: bool) -> Prompt:
        """A tuned writer needs no teaching, and keeps the tables as its prefix from step to step."""
        if briefly:
            return Prompt(self._schema, (), self._message)
        examples = tuple((f"{each._schema}\n{each._message}", answer) for each, answer in _EXAMPLES)
        return Prompt(_INSTRUCTIONS, examples, f"{self._schema}\n{self._message}")

    @property
    def _schema(self) -> str:
        return "\n".join(table.line for table in self.tables) or "No tables"

    @property
    def _message(self) -> str:
        values = (f"{name} {' '.join(map(quoted, each))}" for name, each in (self.values or {}).items())
        lines = {
            "Before": self.earlier,
            "Question": self.question,
            "Routine": self.routine,
            "Values": "; ".join(values),
        }
        return "\n".join(f"{label}: {' '.join(text.split())}" for label, text in lines.items() if text)


def quoted(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


_LOANS = Listed("my_loans", ("loan_id", "book_id", "due", "fine", "state"))
_BOOKS = Listed("books", ("book_id", "title", "genre", "branch_id"))
_BRANCH = Listed("branch", ("branch_id", "name", "phone"), is_single=True)
_EXAMPLES = (
    (
        Asked([_LOANS], "what did overdue ones cost me last year", values={"state": ["late", "returned"]}),
        "SELECT sum(fine) FROM my_loans WHERE state = 'late' AND due = 'last year';",
    ),
    (
        Asked([_LOANS, _BOOKS], "Which genre do I borrow most?", routine="Renew a loan"),
        "SELECT genre FROM my_loans JOIN books GROUP BY genre ORDER BY count(*) DESC LIMIT 1;",
    ),
    (
        Asked([_BOOKS, _BRANCH], "their number?", earlier="Which branch has Emma?"),
        "SELECT phone FROM branch WHERE branch_id = (SELECT branch_id FROM books WHERE title = 'Emma');",
    ),
    (Asked([_LOANS], "how many books may I borrow at once?"), f"{SEARCH};"),
    (Asked([_LOANS], "could I keep L-17 another week?", routine="Renew a loan"), f"{START};"),
)
