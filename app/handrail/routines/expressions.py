"""Evaluates CEL expressions and `${…}` templates."""

import logging
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from pydantic_core import to_json

from handrail.exporting import markdown_text
from handrail.routines import cel_source
from handrail.routines.cel_source import COMPARE, ExpressionError, Reference
from handrail.routines.functions import FUNCTIONS, as_text, tidy

if TYPE_CHECKING:
    import cel

# The library logs a failed function as well as raising it.
logging.getLogger("cel").addHandler(logging.NullHandler())

_BRACE_OR_STRING = re.compile(rf"{cel_source.STRING}|[{{}}]")
_MARKS = re.compile(r"\*\*|[`|]|^\s*(?:#+|\*|\d+\.) ", re.MULTILINE)
_LONG_DIGITS = re.compile(rb"[:,\[]-?\d{19}")


@dataclass(frozen=True)
class Expression:
    source: str
    references: tuple[Reference, ...]
    functions: frozenset[str]
    program: "cel.Program"


@lru_cache(maxsize=4096)
def parse(source: str, *, strict: bool = False) -> Expression:
    import cel  # takes most of a second, which commands that read no pack shouldn't pay

    cel_source.check_limits(source)
    try:
        functions = frozenset(name for name in cel.compile(source).functions() if name[0].isalpha())
        program = cel.compile(cel_source.rewrite(source, strict=strict))
    except (ValueError, IndexError):
        raise ExpressionError(
            f"`{source}` is not valid CEL; check its operators, quotes and brackets"
        ) from None
    return Expression(source, tuple(cel_source.references(source)), functions, program)


def split_template(template: str) -> Iterator[str | Expression]:
    position = 0
    while (opening := template.find("${", position)) >= 0:
        if opening > position:
            yield template[position:opening]
        depth = 0
        for token in _BRACE_OR_STRING.finditer(template, opening + 1):
            depth += {"{": 1, "}": -1}.get(token[0], 0)
            if depth == 0:
                break
        if depth:
            raise ExpressionError(f"`{template[opening:][:40]}` is never closed; add `}}`")
        yield parse(template[opening + 2 : token.start()].strip())
        position = token.end()
    if position < len(template):
        yield template[position:]


def literal_text(text: str) -> str:
    """A template that gives `text` as it is."""
    return text.replace("${", "${'$'}{")


def expressions_in(value: Any) -> Iterator[Expression]:
    """The expression of every `${…}`, at any depth of a list or map."""
    if isinstance(value, str):
        yield from (part for part in split_template(value) if isinstance(part, Expression))
    elif isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from expressions_in(item)


def input_in(template: Any) -> str | None:
    """The input's name, if the template is just that input."""
    whole = re.fullmatch(r"\$\{inputs\.(\w+)\}", template) if isinstance(template, str) else None
    return whole[1] if whole else None


@dataclass(frozen=True)
class Scope:
    """The names and display functions that expressions see."""

    names: Mapping[str, Any]
    display: Mapping[str, Callable[..., str]] = field(default_factory=dict)
    compare: Callable[[Any, str, Any], bool] | None = None
    """Takes the place of `==`, `!=` and `in` in a condition."""
    in_words: Callable[[Any], str] = as_text
    """Writes a record, or a list of them, in text that a person reads."""

    def with_names(self, **names: Any) -> "Scope":
        return replace(self, names={**self.names, **names})

    def evaluate(self, expression: Expression) -> Any:
        path = self._plain_path(expression)
        try:
            if path is None:
                return tidy(self._execute(expression))
            # A plain path skips the library and the rounding, so that a result is passed on as it came.
            value = self._look_up(path)
            return tidy(value) if isinstance(value, float) and value.is_integer() else value
        except KeyError as error:
            cause = f"there is no {error}"
        except Exception as error:
            cause = _cause(str(error))
        raise ExpressionError(f"`{expression.source}` failed: {cause}")

    def holds(self, condition: str) -> bool:
        result = self.evaluate(parse(condition, strict=True) if self.compare else parse(condition))
        if not isinstance(result, bool):
            raise ExpressionError(f"`{condition}` gave {as_text(result)[:40] or 'null'}, not true or false")
        return result

    def fill(self, value: Any) -> Any:
        """Substitutes every `${…}` once. A string that is exactly one keeps the value's type."""
        if isinstance(value, list):
            return [self.fill(item) for item in value]
        if isinstance(value, dict):
            return {key: self.fill(item) for key, item in value.items()}
        if not isinstance(value, str):
            return value
        parts = list(split_template(value))
        if len(parts) == 1 and isinstance(parts[0], Expression):
            return self.evaluate(parts[0])
        return "".join(part if isinstance(part, str) else as_text(self.evaluate(part)) for part in parts)

    def fill_list(self, value: Any) -> list[Any]:
        items = self.fill(value)
        if not isinstance(items, list):
            raise ExpressionError(f"`{value}` gave {as_text(items)[:40] or 'null'}, not a list")
        return items

    def text(self, template: str) -> str:
        return "".join(p if isinstance(p, str) else self._shown(p) for p in split_template(template))

    def markdown(self, template: str) -> str | None:
        """The text with its values escaped. None unless the template's own words hold marks."""
        parts = list(split_template(template))
        if not any(isinstance(part, str) and _MARKS.search(part) for part in parts):
            return None
        return "".join(p if isinstance(p, str) else markdown_text(self._shown(p)) for p in parts).strip()

    def with_values(self, condition: str) -> str:
        """The condition with its names replaced by their values, such as `7 > 5`."""
        for reference in reversed(parse(condition).references):
            try:
                value = self._look_up(reference.path)
            except (KeyError, TypeError):
                continue
            before, after = condition[: reference.start], condition[reference.end :]
            if isinstance(value, list) and before.endswith("size(") and after.startswith(")"):
                condition = f"{before.removesuffix('size(')}{len(value)}{after[1:]}"
                continue
            shown = "null" if value is None else as_text(value)
            if not isinstance(value, list | dict) and len(shown) <= 40:
                shown = f'"{shown}"' if isinstance(value, str) else shown
                condition = before + shown + after
        return condition

    def _shown(self, expression: Expression) -> str:
        value = self.evaluate(expression)
        is_nested = isinstance(value, list) and any(isinstance(each, list | dict) for each in value)
        return self.in_words(value) if is_nested or isinstance(value, dict) else as_text(value)

    @staticmethod
    def _plain_path(expression: Expression) -> tuple[str, ...] | None:
        first = expression.references[:1]
        return (
            first[0].path if first and (first[0].start, first[0].end) == (0, len(expression.source)) else None
        )

    def _look_up(self, path: tuple[str, ...]) -> Any:
        value: Any = self.names
        for key in path:
            if not isinstance(value, Mapping):
                raise KeyError(key)
            value = value[key]
        return value

    def _execute(self, expression: Expression) -> Any:
        import cel

        used = {name: self.names[name] for name in expression.program.variables() if name in self.names}
        functions = {**FUNCTIONS, **self.display}
        if self.compare:
            functions[COMPARE] = self.compare
        if not _LONG_DIGITS.search(to_json(used, serialize_unknown=True, inf_nan_mode="null")):
            return expression.program.execute(cel.Context(used, functions))
        # The library would make a float of an integer past 64 bits, such as an id, so it crosses as text.
        crossed: dict[str, int] = {}

        def as_digits(value: Any) -> Any:
            if isinstance(value, int) and abs(value) >= 2**63:
                crossed[str(value)] = value
                return str(value)
            return value

        result = expression.program.execute(cel.Context(_at_any_depth(as_digits, used), functions))
        if "string" in expression.functions:
            return result
        return _at_any_depth(lambda each: crossed.get(each, each) if isinstance(each, str) else each, result)


def _at_any_depth(change: Callable[[Any], Any], value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _at_any_depth(change, item) for key, item in value.items()}
    return [_at_any_depth(change, item) for item in value] if isinstance(value, list) else change(value)


def _cause(message: str) -> str:
    """The part of the library's message that says what went wrong."""
    inner = re.search(r"call failed: \w+: (.*?)\. Check function", message, re.DOTALL)
    return inner[1] if inner else message.split(". ")[0]
