"""Applies the packs' rules to a call. Anything that goes wrong blocks."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from typing import Any, Literal

from handrail.policy.comparisons import compare
from handrail.routines.cel_source import ExpressionError
from handrail.routines.expressions import Scope, parse
from handrail.routines.format import Rule, in_language

Effect = Literal["allow", "warn", "confirm", "block"]
_BY_STRICTNESS: tuple[Effect, ...] = ("allow", "warn", "confirm", "block")


@dataclass(frozen=True)
class Finding:
    rule: str
    effect: Literal["warn", "confirm", "block"]
    message: str
    values: str = ""
    """The rule's condition with real values, such as `6200 > 5000`."""
    fault: str = ""
    """Why the rule could not be evaluated."""


def covers(rule: Rule, tool: str) -> bool:
    """A pattern with no connection in it also matches the tool's bare name, as in a routine."""
    bare = tool.partition(".")[2]
    return any(fnmatchcase(tool, glob) or (glob != "docs" and fnmatchcase(bare, glob)) for glob in rule.tools)


def names_table_tools(rule: Rule) -> bool:
    """They only rework what was already read, so `*` and `*.*` leave them alone."""
    return any(glob.startswith("table.") for glob in rule.tools)


def bars_outright(rule: Rule) -> bool:
    """Whether it blocks whatever the arguments, so that its tools can be removed before one is chosen."""
    used = parse(rule.when).references if rule.when else ()
    return rule.effect == "block" and all(reference.path[0] != "args" for reference in used)


def findings(
    rules: Iterable[Rule], tool: str, arguments: dict[str, Any], scope: Scope, language: str
) -> list[Finding]:
    scope = replace(scope.with_names(args=arguments, tool=tool), compare=compare)
    found = (_apply(rule, scope, language) for rule in rules if covers(rule, tool))
    return [finding for finding in found if finding]


def strictest(found: Iterable[Finding]) -> Effect:
    return _BY_STRICTNESS[max((_BY_STRICTNESS.index(finding.effect) for finding in found), default=0)]


def _apply(rule: Rule, scope: Scope, language: str) -> Finding | None:
    try:
        if rule.when and not scope.holds(rule.when):
            return None
        message = scope.text(in_language(rule.message, language)).strip()
    except ExpressionError as error:
        return Finding(rule.id, "block", "", fault=str(error))
    return Finding(rule.id, rule.effect, message, scope.with_values(rule.when) if rule.when else "")
