"""Checks that policies and `bind` meet the tools and the arguments that they name."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from handrail.packs.documents import Document
from handrail.packs.offered import Offered, guarded, takes
from handrail.packs.parts import Parts
from handrail.packs.problems import Problem
from handrail.policy.verdicts import covers
from handrail.routines.cel_source import STRING
from handrail.routines.expressions import expressions_in, parse
from handrail.routines.format import CallStep, Rule
from handrail.routines.numbering import every_step
from handrail.routines.pack import Pack
from handrail.routines.tool_spec import ToolSpec
from handrail.suggestions import suggest

_LITERAL = rf"(?P<literal>(?:\[\s*)?(?:{STRING}|-?\d[\d.]*|\b(?:true|false)\b))"
_LITERAL_AFTER = re.compile(rf"\s*(?:[=!]=(?!\s*\[)|[<>]=?|in\b(?=\s*\[))\s*{_LITERAL}")
_LITERAL_BEFORE = re.compile(rf"(?<!\w){_LITERAL}\s*(?:[=!]=|[<>]=?)\s*$")


def check_bind(parts: Parts, offered: Offered) -> Iterator[Problem]:
    if parts.manifest is None or not parts.connections or not set(parts.connections) <= offered.live.keys():
        return
    manifest, document = parts.manifest
    tools = [tool for connection in parts.connections for tool in offered.live[connection].values()]
    parameters = {name for tool in tools for name in (*tool.parameters, *tool.required)}
    for name in manifest.bind.keys() - parameters:
        message = f"none of the pack's tools takes `{name}`, so it binds nothing. {suggest(name, parameters)}"
        yield document.problem(("bind", name), message, warning=True)


def check_policies(parts: Parts, offered: Offered, installed: Sequence[Pack]) -> Iterator[Problem]:
    tools = {name: tool for each in offered.live.values() for name, tool in each.items()} | offered.built_in
    calls = parts.calls()
    # Where a connection can't be asked, the tools that routines call are all that is known of it.
    called = {name for step in calls for name in _full_names(step.tool, parts.listed_connections)}
    for pack in installed:
        steps = (step for routine in pack.routines.values() for _, step in every_step(routine.steps))
        names = {step.tool for step in steps if isinstance(step, CallStep)}
        called |= {full for name in names for full in _full_names(name, pack.manifest.connections)}
    known = tools.keys() | {name for name in called if name.partition(".")[0] not in offered.live}
    for rule, document, index in parts.rules:
        matched: dict[str, ToolSpec] = {}
        for position, glob in enumerate(rule.tools):
            alone = rule.model_copy(update={"tools": [glob]})
            hidden = set() if glob.startswith("table.") else offered.built_in.keys() - {"docs"}
            hits = sorted(name for name in known - hidden if covers(alone, name))
            matched |= {name: tools[name] for name in hits if name in tools}
            if not hits:
                yield from _unmatched(
                    glob, known - hidden, parts, offered, document, (index, "tools", position)
                )
        yield from _arguments(rule, list(matched.values()), document, index)
        yield from _mixed_types(rule, list(matched.values()), document, index)
        yield from _left_out(rule, matched, parts, offered, calls, document, index)


def _full_names(tool: str, connections: Sequence[str]) -> list[str]:
    return [tool] if "." in tool or tool == "docs" else [f"{connection}.{tool}" for connection in connections]


def _unmatched(
    glob: str, known: set[str], parts: Parts, offered: Offered, document: Document, at: tuple[int, str, int]
) -> Iterator[Problem]:
    connection, dot, _ = glob.partition(".")
    hint = suggest(glob, known if dot else {name.partition(".")[2] or name for name in known})
    if dot and (connection in offered.live or (connection == "table" and "table" not in offered.connections)):
        yield document.problem(at, f"`{glob}` matches no tool, so the rule would not apply to it. {hint}")
    elif parts.routines or offered.live:
        if not offered.complete and not hint.startswith("Did you mean"):
            hint = "Check its spelling, or check again with the connection reachable."
        message = f"`{glob}` matches no tool that a routine calls or a reachable connection offers. {hint}"
        yield document.problem(at, message, warning=True)


def _named_arguments(rule: Rule) -> Iterator[tuple[str, str, bool]]:
    """The key that names each, its name, and whether its presence is tested."""
    when = [parse(rule.when)] if rule.when else []
    for key, expressions in (("when", when), ("message", list(expressions_in(rule.message)))):
        tested = guarded([*when, *expressions])
        paths = {each.path[:2] for expression in expressions for each in expression.references}
        for path in paths | {each[:2] for each in guarded(expressions)}:
            if path[0] == "args" and path[1:]:
                yield key, path[1], path in tested


def _arguments(rule: Rule, matched: list[ToolSpec], document: Document, index: int) -> Iterator[Problem]:
    tells_tools_apart = bool(rule.when) and any(r.path == ("tool",) for r in parse(rule.when).references)
    for key, name, tested in _named_arguments(rule):
        lacking = [tool for tool in matched if not takes(tool, name)]
        in_all = len(lacking) == len(matched)
        if not lacking or ((tested or tells_tools_apart) and not in_all):
            continue
        if in_all:
            advice = suggest(name, {parameter for tool in matched for parameter in tool.parameters})
        else:
            advice = f"Begin `when` with `has(args.{name}) &&`, or narrow `tools`."
        which = ", ".join(f"`{tool.name}`" for tool in lacking[:3]) + (" and others" if lacking[3:] else "")
        harm = "this test never holds" if tested else "the rule would block instead"
        if tested and re.search(r"[*?\[]", "".join(rule.tools)) and "Did you mean" not in advice:
            continue  # it may be meant for another pack's tools
        # Another condition may keep the calls that lack it from ever reaching it.
        doubtful = tested or (
            not in_all and (key == "message" or bool(guarded([parse(rule.when or "true")])))
        )
        message = f"there is no argument `{name}` in {which}, so {harm}. {advice}"
        yield document.problem((index, key), message, warning=doubtful)


def _mixed_types(rule: Rule, matched: list[ToolSpec], document: Document, index: int) -> Iterator[Problem]:
    """An argument that is compared with a literal of a type that its tool never sends."""
    source = rule.when or ""
    for used in (each for each in parse(source).references if len(each.path) == 2) if source else ():
        found = _LITERAL_AFTER.match(source[used.end :]) or _LITERAL_BEFORE.search(source[: used.start])
        if not found or used.path[0] != "args":
            continue
        name, literal = used.path[1], found["literal"].strip("[ ")
        kind = "string" if literal[0] in "'\"" else "boolean" if literal[0] in "tf" else "number"
        for tool in matched:
            if (kinds := _kinds(tool.parameters.get(name))) and kind not in kinds:
                message = (
                    f"`{tool.name}` takes `{name}` as {' or '.join(sorted(kinds))}, and the rule compares it "
                    f"with the {kind} {literal}. Write the value in the tool's type: "
                    "a call that can't be compared is blocked."
                )
                yield document.problem((index, "when"), message)
                break


def _kinds(schema: Any) -> set[str]:
    """Empty when the schema doesn't say."""
    if not isinstance(schema, dict):
        return set()
    stated = schema.get("type", [])
    kinds = {stated} if isinstance(stated, str) else set(stated)
    kinds = kinds.union(*map(_kinds, schema.get("anyOf") or schema.get("oneOf") or ()))
    return {"number" if each == "integer" else each for each in kinds} - {"null"}


def _left_out(
    rule: Rule,
    matched: dict[str, ToolSpec],
    parts: Parts,
    offered: Offered,
    calls: list[CallStep],
    document: Document,
    index: int,
) -> Iterator[Problem]:
    """An optional argument that a step doesn't send is as absent as one that the tool lacks."""
    bound = parts.manifest[0].bind if parts.manifest else {}
    names = {
        n for key, n, tested in _named_arguments(rule) if key == "when" and not tested and n not in bound
    }
    for written, given in {(step.tool, frozenset(step.args or ())) for step in calls} if names else ():
        tool = offered.find(written)
        if tool and tool.name in matched:
            for name in (names & tool.parameters.keys()) - given - set(tool.required):
                message = (
                    f"a step calls `{tool.name}` without the optional `{name}`, which the rule would block. "
                    f"Begin `when` with `has(args.{name}) &&`."
                )
                yield document.problem((index, "when"), message, warning=True)
