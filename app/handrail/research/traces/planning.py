"""Turns a trace's calls into steps."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from handrail.authoring.drafting.fields import identifier
from handrail.language.names import spelled_out
from handrail.research.traces.exchanges import Exchange, exchanges_of
from handrail.research.traces.matching import is_in, same
from handrail.research.traces.origins import Argument, Origins
from handrail.research.traces.plan import Plan, PlannedStep
from handrail.research.traces.toolbox import Toolbox
from handrail.research.traces.trace import Trace


class NoRoutine(Exception):
    """No routine can say what the trace did."""


def plan_of(trace: Trace, toolbox: Toolbox) -> Plan:
    exchanges = exchanges_of(trace)
    in_turn = Counter(each.turn for each in exchanges)
    for each in exchanges:
        if each.error and in_turn[each.turn] > 1:
            raise NoRoutine(f"{each.call.name} fails among parallel calls, and is not made again")
    plan = _plan(trace, toolbox, exchanges, fold=True)
    picks = Counter(given.step for given in plan.inputs.values() if given.source)
    # Results that later calls tell apart need names of their own.
    if any(count > 1 and plan.steps[number - 1].each for number, count in picks.items()):
        return _plan(trace, toolbox, exchanges, fold=False)
    return plan


def _plan(trace: Trace, toolbox: Toolbox, exchanges: list[Exchange], *, fold: bool) -> Plan:
    plan, described = Plan(trace), {tool["name"]: tool for tool in trace.tools}

    def step_for(run: list[Exchange]) -> PlannedStep:
        name = run[0].call.name
        words = spelled_out(name).lower().split()
        wanted = "_".join([*(words[1:] or words)[:3], "result"])  # the first word is mostly a verb
        save = identifier(wanted, "result", [step.save for step in plan.steps])
        return PlannedStep(toolbox.tool(described[name]), save, run)

    for run in _runs(exchanges):
        if fold and len(run) > 1 and _folds(plan, step := step_for(run)):
            _add(plan, step)
        else:
            for exchange in run:
                _add(plan, step_for([exchange]))
    return plan


def _runs(exchanges: list[Exchange]) -> Iterator[list[Exchange]]:
    """Calls of one tool in a row, with the same parameters and no word from the user between them."""
    run: list[Exchange] = []
    for each in exchanges:
        if run and not _repeats(run[-1], each):
            yield run
            run = []
        run.append(each)
    yield run


def _repeats(first: Exchange, second: Exchange) -> bool:
    one, other = ((each.call.name, each.call.arguments.keys(), each.said) for each in (first, second))
    return one == other and not (first.error or second.error)


def _argument(step: PlannedStep, name: str) -> Argument:
    return Argument(
        name, step.tool.schema["properties"].get(name, {}), step.exchanges[0].call.arguments[name]
    )


def _folds(plan: Plan, step: PlannedStep) -> bool:
    """Sets `each`, if what varies between the calls runs through a result's list or one of the user's."""
    origins, first = Origins(plan, step), step.exchanges[0]
    by_name = {name: [each.call.arguments[name] for each in step.exchanges] for name in first.call.arguments}
    varying = {
        name: values for name, values in by_name.items() if not all(same(values[0], v) for v in values)
    }
    columns = {
        name: {column.expression: column for column in reversed(list(origins.columns(name, values)))}
        for name, values in varying.items()
    }
    for items in next(iter(columns.values()), {}):
        if all(items in found for found in columns.values()):
            step.each = f"${{{items}}}"
            step.args = {name: f"${{{found[items].of('item')}}}" for name, found in columns.items()}
            return True
    if len(varying) == 1:
        [(name, values)] = varying.items()
        if not any(isinstance(each, list | dict) for each in values) and is_in("\n".join(first.said), values):
            one = _argument(step, name)
            many = replace(one, schema={"type": "array", "items": one.schema}, value=values)
            step.each, step.args = f"${{{origins.new_input(many)}}}", {name: "${item}"}
            return True
    return False


def _add(plan: Plan, step: PlannedStep) -> None:
    origins = Origins(plan, step)
    given = step.exchanges[0].call.arguments
    # In the schema's order, so that traces name their inputs alike.
    for name in dict.fromkeys([*step.tool.schema["properties"], *sorted(given)]):
        if given.get(name) is not None and name not in step.args:
            template = origins.template(_argument(step, name))
            if template is None:
                step.left_open.append(name)
            else:
                step.args[name] = template
    plan.steps.append(step)
