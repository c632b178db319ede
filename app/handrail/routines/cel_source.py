"""Reads CEL source: its limits, the names it uses, and a rewrite that lets integers and decimals mix."""

import re
from dataclasses import dataclass
from functools import reduce
from typing import TypeAlias

from handrail.errors import HandrailError

# The CEL library recurses on the native stack, so an expression past these limits could crash the process.
MAX_LENGTH = 2000
MAX_NESTING = 16
MAX_CHAIN = 64

ARITHMETIC = "arithmetic__"
SIZE = "size__"
CHUNKS = "chunks__"
FLATTEN = "flatten__"
COMPARE = "compare__"

STRING = r"""(?:[rR](?:"[^"\n]*"|'[^'\n]*')|[bB]?(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'))"""
_TOKEN = re.compile(
    rf"""//[^\n]*|"{{3}}.*?"{{3}}|'{{3}}.*?'{{3}}|{STRING}|\d+(?:\.\d+)?[eE][+-]?\d+|\d*\.\d+|\w+|[=!<>]=|&&|\|\||\S""",
    re.DOTALL,
)
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_LOOSER_THAN_SUMS = {",", ":", "?", "||", "&&", "==", "!=", "<", "<=", ">", ">=", "in"}
_EQUALITIES = {"==", "!=", "in"}
_LEVELS = [_LOOSER_THAN_SUMS, {"+", "-"}, {"*", "/", "%"}]
_STRICT_LEVELS = [{",", ":", "?", "||", "&&"}, _EQUALITIES, *_LEVELS]
_MACROS = {"all", "exists", "exists_one", "filter", "map"}
_WORDS = {"true", "false", "null", "in"}


class ExpressionError(HandrailError):
    """An expression can't be read, or failed on the values it was given."""


@dataclass(frozen=True)
class Reference:
    """A name and the fields read from it, such as `balance.days`, with its place in the source."""

    path: tuple[str, ...]
    start: int
    end: int


@dataclass(frozen=True)
class _Brackets:
    opener: str
    inside: "list[_Node]"


_Node: TypeAlias = str | _Brackets


def check_limits(source: str) -> None:
    if len(source) > MAX_LENGTH:
        raise ExpressionError(f"it is over {MAX_LENGTH} characters; split it with a `set` step")
    chains = [0]
    for token in _tokens(source):
        if token in _CLOSERS:
            chains[-1] += 1
            chains.append(0)
        elif token in _CLOSERS.values() and len(chains) > 1:
            chains.pop()
        elif token == ",":
            chains[-1] = 0
        elif token in _LOOSER_THAN_SUMS or token in ".+-*/%!":
            chains[-1] += 1
        if len(chains) > MAX_NESTING + 1:
            raise ExpressionError(f"it nests over {MAX_NESTING} brackets; split it with a `set` step")
        if sum(chains) > MAX_CHAIN:
            raise ExpressionError(f"it chains over {MAX_CHAIN} operators; split it with a `set` step")


def references(source: str) -> list[Reference]:
    """Every use of a name from outside the expression. Loop variables and functions are left out."""
    found = [match for match in _TOKEN.finditer(source) if not match[0].startswith("//")]
    words = [*(match[0] for match in found), "", "", ""]
    loop_variables = {
        words[i + 2]
        for i in range(1, len(found))
        if words[i] in _MACROS and words[i - 1 : i + 2 : 2] == [".", "("]
    }
    result = []
    for first, word in enumerate(words):
        if not word.isidentifier() or word in _WORDS | loop_variables:
            continue
        if words[first - 1] == "." or words[first + 1] == "(":
            continue
        path, last = [word], first
        while True:
            if words[last + 1] == "." and words[last + 2].isidentifier() and words[last + 3] != "(":
                path.append(words[last + 2])
                last += 2
            elif words[last + 1] == "[" and words[last + 2][:1] in ("'", '"') and words[last + 3] == "]":
                path.append(words[last + 2][1:-1])
                last += 3
            else:
                break
        result.append(Reference(tuple(path), found[first].start(), found[last].end()))
    return result


def rewrite(source: str, *, strict: bool) -> str:
    """Valid CEL, in which arithmetic, `size` and, if `strict`, equality call our own functions."""
    stack: list[list[_Node]] = [[]]
    for token in _tokens(source):
        if token in _CLOSERS:
            brackets = _Brackets(token, [])
            stack[-1].append(brackets)
            stack.append(brackets.inside)
        elif token in _CLOSERS.values():
            stack.pop()
        else:
            stack[-1].append(token)
    return _write(stack[0], _STRICT_LEVELS if strict else _LEVELS)


def _tokens(source: str) -> list[str]:
    return [token for token in _TOKEN.findall(source) if not token.startswith("//")]


def _write(nodes: list[_Node], all_levels: list[set[str]], depth: int = 0) -> str:
    if not (levels := all_levels[depth:]):
        return _write_operand(nodes, all_levels)
    operands: list[list[_Node]] = [[]]
    operators: list[str] = []
    for node in nodes:
        if isinstance(node, str) and node in levels[0] and not (node == "-" and _wants_operand(operands[-1])):
            operators.append(node)
            operands.append([])
        else:
            operands[-1].append(node)
    first, *rest = (_write(operand, all_levels, depth + 1) for operand in operands)
    pairs = list(zip(operators, rest, strict=True))
    if levels[0] is _EQUALITIES:
        return reduce(lambda left, pair: f'{COMPARE}({left}, "{pair[0]}", {pair[1]})', pairs, first)
    if "," in levels[0] or not pairs:
        return first + "".join(f" {operator} {operand}" for operator, operand in pairs)
    return (
        f"{ARITHMETIC}({first}" + "".join(f', "{operator}", {operand}' for operator, operand in pairs) + ")"
    )


def _wants_operand(nodes: list[_Node]) -> bool:
    return not nodes or nodes[-1] in ("*", "/", "%", "-", "!")


def _write_operand(nodes: list[_Node], levels: list[set[str]]) -> str:
    parts: list[str] = []
    for node in nodes:
        if isinstance(node, str):
            parts.append(node)
            continue
        written = node.opener + _write(node.inside, levels) + _CLOSERS[node.opener]
        if node.opener == "(" and parts[-1:] == ["size"]:
            # The library's own `size` counts bytes, and can't be replaced under its name.
            parts[-1] = SIZE
        elif node.opener == "(" and parts[-2:] in ([".", "map"], [".", "filter"]):
            # The library copies the result so far for every item, so long lists are taken in chunks.
            written = f"{CHUNKS}().map(chunk__, chunk__.{parts.pop()}{written}).{FLATTEN}()"
        parts.append(written)
    return "".join(parts)
