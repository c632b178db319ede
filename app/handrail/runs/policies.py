"""Applies the policies of all packs: to a call at the gate, and to sources before one is chosen."""

from collections.abc import Iterable
from typing import Any

from handrail.dialogue import events
from handrail.dialogue.voice import Voice
from handrail.documents.tool import DOCS
from handrail.policy.verdicts import Finding, bars_outright, covers, findings, names_table_tools
from handrail.routines.expressions import Scope
from handrail.routines.pack import Pack
from handrail.routines.tool_spec import ToolSpec
from handrail.runs import built_ins
from handrail.runs.run import Run
from handrail.runs.workplace import Workplace
from handrail.understanding.situation import Situation


def for_calls(run: Run, tool: ToolSpec, calls: list[dict[str, Any]]) -> list[Finding]:
    workplace, voice = run.workplace, run.log.voice
    asked = run.state.messages[:1]
    if tool == DOCS and run.state.inquiry is None:
        asked += [str(call.get("query", "")) for call in calls]
    # A removed pack's errand can still read, so its own rules go with it.
    packs = {pack.manifest.id: pack for pack in (run.pack, *workplace.shelf.packs())}
    found = []
    for pack in packs.values():
        rules = [
            rule
            for rule in pack.rules
            if covers(rule, tool.name)
            and (names_table_tools(rule) or not built_ins.is_table_tool(tool))
            and workplace.sources.concerns(rule, asked or [""], run.situation)
        ]
        scope = _scope(workplace, voice, pack, workplace.user(run.pack))
        found += [each for call in calls for each in findings(rules, tool.name, call, scope, voice.language)]
    return found


def barred(
    workplace: Workplace, voice: Voice, situation: Situation, question: str, sources: Iterable[str]
) -> tuple[dict[str, Finding], list[Finding]]:
    """The sources that this question may not use, each with why; and the findings that its topic caused."""
    reasons: dict[str, Finding] = {}
    by_topic: list[Finding] = []
    sources = list(sources)
    for pack in workplace.shelf.packs():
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
