"""Applies the policies of all packs: to sources before one is chosen, to a call, and to what it read."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, Literal

from handrail.dialogue import events
from handrail.dialogue.voice import Voice
from handrail.documents.tool import DOCS
from handrail.language.names import spelled_out
from handrail.packs.safeguards import UNKNOWN_RULE
from handrail.policy.verdicts import Finding, bars_outright, covers, findings, names_table_tools
from handrail.questions.topics import is_touched_by
from handrail.routines.expressions import Scope
from handrail.routines.format import Rule, wordings
from handrail.routines.functions import as_text
from handrail.routines.pack import Pack
from handrail.routines.tool_spec import ToolSpec
from handrail.runs import built_ins
from handrail.runs.run import Ending, Run
from handrail.runs.workplace import Workplace
from handrail.tables.records import records_of
from handrail.understanding.situation import Situation

_WEIGHED_ROWS = 4
_WORDS = re.compile(r"[^\W\d]{2,}")


def for_calls(run: Run, tool: ToolSpec, calls: list[dict[str, Any]]) -> list[Finding]:
    asked = run.state.messages[:1]
    if tool.name == DOCS.name and run.state.inquiry is None:
        asked += [str(call.get("query", "")) for call in calls]
    sources = run.workplace.sources
    found = _findings(run, tool, calls, lambda rule: sources.concerns(rule, asked or [""], run.situation))
    # Policies that can't be read may have barred anything. Only what an author wrote goes on, and not unseen.
    unchecked: Literal["block", "warn", "confirm"]
    unchecked = "block" if run.state.inquiry else "warn" if tool.read_only else "confirm"
    return [replace(each, effect=unchecked) if each.rule == UNKNOWN_RULE else each for each in found]


def for_content(run: Run, tool: ToolSpec, calls: list[dict[str, Any]], value: Any) -> list[Finding]:
    """The `topic` rules that bar a passage or a result. The question may have come at it sideways."""

    def applies(rule: Rule) -> bool:
        blocks = bool(rule.topic) and rule.effect == "block"
        return blocks and is_touched_by(*_content_of(tool, value), wordings(rule.topic), run.situation)

    return _findings(run, tool, calls, applies)


def enforce(run: Run, found: list[Finding]) -> None:
    """Ends the run if what it read may not be shown."""
    voice = run.log.voice
    for finding in dict.fromkeys(found):
        run.log.emit(notice(finding, voice, "", run.state.run))
    if found:
        raise Ending("blocked", "blocked", voice("no_permitted_answer"), reason=wording(found[0], voice))


def _findings(
    run: Run, tool: ToolSpec, calls: list[dict[str, Any]], applies: Callable[[Rule], bool]
) -> list[Finding]:
    workplace, voice = run.workplace, run.log.voice
    others = workplace.shelf.guarding() if run.state.inquiry else workplace.shelf.packs()
    # A removed pack's errand can still read, so its own rules go with it.
    packs = {pack.manifest.id: pack for pack in (run.pack, *others)}
    found = []
    for pack in packs.values():
        rules = [
            rule
            for rule in pack.rules
            if covers(rule, tool.name)
            and (names_table_tools(rule) or not built_ins.is_table_tool(tool))
            and applies(rule)
        ]
        scope = _scope(workplace, voice, pack, workplace.user(run.pack))
        found += [each for call in calls for each in findings(rules, tool.name, call, scope, voice.language)]
    return found


def _content_of(tool: ToolSpec, value: Any) -> tuple[str, list[str]]:
    """Its headings, or its fields and cells; and the texts to weigh by their meaning."""
    if tool.name == DOCS.name:
        cited = value["citations"]
        texts = [f"{each['place']}. {each[part]}" for each in cited for part in ("quote", "passage")]
        return " ".join(each["place"] for each in cited), texts
    rows = records_of(value) or []
    words = [" ".join(_WORDS.findall(spelled_out(as_text(each)))) for each in (value, *rows[:_WEIGHED_ROWS])]
    return words[0], list(filter(None, words[1:] or words))


def barred(
    workplace: Workplace, voice: Voice, situation: Situation, question: str, sources: Iterable[str]
) -> tuple[dict[str, Finding], list[Finding]]:
    """The sources that this question may not use, each with why; and the findings that its topic caused."""
    reasons: dict[str, Finding] = {}
    by_topic: list[Finding] = []
    sources = list(sources)
    for pack in workplace.shelf.guarding():
        scope = _scope(workplace, voice, pack, workplace.user(pack))
        for rule in filter(bars_outright, pack.rules):
            covered = [source for source in sources if covers(rule, source)]
            if not covered or not workplace.sources.concerns(rule, [question], situation):
                continue
            for source in covered:
                for finding in findings([rule], source, {}, scope, voice.language):
                    reasons.setdefault(source, finding)
                    by_topic += [finding] if rule.topic else []
    return reasons, list({finding.rule: finding for finding in by_topic}.values())


def notice(finding: Finding, voice: Voice, step: str, run: str) -> events.PolicyNotice:
    action = voice(f"action_{finding.effect}" if step else "action_barred")
    details = {"values": finding.values, "action": action, "message": wording(finding, voice)}
    return events.PolicyNotice(rule=finding.rule, effect=finding.effect, step=step, run=run, **details)


def wording(finding: Finding, voice: Voice) -> str:
    return voice("rule_fault", rule=finding.rule, fault=finding.fault) if finding.fault else finding.message


def _scope(workplace: Workplace, voice: Voice, pack: Pack, user: dict[str, Any]) -> Scope:
    names = {"user": user, "today": workplace.today().isoformat()}
    return Scope(names, voice.display_functions(pack.manifest.currency))
