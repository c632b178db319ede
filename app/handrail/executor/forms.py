"""The grammar for the next entry of a JSON object, and the reading of the model's answer to it."""

import json
import math
import re
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from handrail.executor.interface import Blank, Entry, Filled, Written

_CHUNK = re.compile(r"[A-Za-zÀ-ÿ0-9]+|.", re.DOTALL)
_ANY_WORDS = r'/[^"\\<\x00-\x1f]{1,40}/'
_Key = TypeVar("_Key")


def as_json(written: Written) -> str:
    """The object as the grammar spells it. The space after a colon goes with the value, as in tokenizers."""
    return "{" + ", ".join(f"{_literal(name)}: {_literal(value)}" for name, value in written) + "}"


def grammar_for(blanks: Sequence[Blank], written: Written = (), *, may_end: bool = False) -> str:
    """Lark for the object up to the end of one more entry. It is one terminal: the lexer can't backtrack."""
    ways, rules = [json.dumps("}")] * may_end, []
    for index, blank in enumerate(blanks):
        values = [json.dumps(" " + _literal(option)) for option in _options(blank)]
        if blank.quote_from:
            chunks = [_literal(chunk)[1:-1] for chunk in _CHUNK.findall(blank.quote_from)]
            rules.append(f"QUOTE{index}: %regex {json.dumps({'substring_chunks': chunks})}")
            values.append(f'" \\"" QUOTE{index} "\\""')
        if blank.any_words:
            values.append(f'" \\"" {_ANY_WORDS} "\\""')
        # One token closes a value and goes on, so barring either way would stretch a quotation.
        closers = '("," | "}")' if len(blanks) > 1 or blank.quote_from else '"}"'
        ways.append(f"{json.dumps(_key(blank, written))} ({' | '.join(values)}) {closers}")
    begun = json.dumps(as_json(written)[:-1])
    return "\n".join(["start: OBJECT", f"OBJECT: {begun} ({' | '.join(ways)})", *rules])


def read_entry(
    blanks: Sequence[Blank], written: Written, text: str, decisions: list[dict[str, Any]]
) -> Entry:
    """`decisions` lists each token that the model chose: its offset, and the likeliest alternatives."""
    begun, answer = as_json(written)[:-1], text.encode()
    keys: dict[str | None, str] = {None: "}", **{blank.name: _key(blank, written) for blank in blanks}}
    name = next(name for name, key in keys.items() if text.startswith(begun + key))
    names = shares_of(keys, name, answer, len(begun.encode()), decisions)
    if name is None:
        return Entry(None, Filled(None), names)
    opening = begun + keys[name]
    value = json.loads(text[len(opening) : -1])
    options = _options(next(blank for blank in blanks if blank.name == name))
    spelled = {option: " " + _literal(option) for option in (*options, value)}
    shares = shares_of(spelled, value, answer, len(opening.encode()), decisions)
    # The value's first word. After that the grammar only keeps the model to what it has begun.
    start = len(opening.encode())
    willing = math.prod(each["allowed"] for each in decisions if start <= each["at"] <= start + len(' "'))
    return Entry(name, Filled(value, shares), names, willing)


def shares_of(
    spelled: Mapping[_Key, str], chosen: _Key, answer: bytes, start: int, decisions: list[dict[str, Any]]
) -> dict[_Key, float]:
    """Follows the chosen tokens; each alternative's share goes to the options that begin with it."""
    options = {option: text.encode() for option, text in spelled.items()}
    shares, remaining = dict.fromkeys(options, 0.0), 1.0
    for decision in decisions:
        at, ((piece, kept), *alternatives) = decision["at"], decision["tokens"]
        if at + len(piece) // 2 <= start or at >= start + len(options[chosen]):
            continue
        for piece, probability in alternatives:
            begun = (answer[:at] + bytes.fromhex(piece))[start:]
            fitting = [option for option, full in options.items() if full[: len(begun)] == begun[: len(full)]]
            for option in fitting:
                shares[option] += remaining * probability / len(fitting)
        remaining *= kept
    shares[chosen] += remaining
    return shares


def _options(blank: Blank) -> list[str | None]:
    return [*dict.fromkeys(blank.options), *([None] if blank.nullable else [])]


def _key(blank: Blank, written: Written) -> str:
    return f"{', ' if written else ''}{_literal(blank.name)}:"


def _literal(value: str | None) -> str:
    # Escaped, so that forcing the text of `<tool_call>` can't force the token.
    return json.dumps(value, ensure_ascii=False).replace("<", "\\u003c")
