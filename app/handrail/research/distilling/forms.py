"""The form that a routine's opening message is read against."""

from typing import Any

from handrail.authoring.trials.dialogues import Setting
from handrail.authoring.trials.made_up import MadeUpResults
from handrail.authoring.trials.suite import Suite
from handrail.authoring.trials.tool_specs import full_name
from handrail.routines.format import CallStep, Input, Routine, in_language
from handrail.routines.numbering import every_step
from handrail.understanding.form import Form
from handrail.understanding.parameters import as_input, handle_by_name


def form_of(suite: Suite, routine: Routine) -> Form:
    """Its inputs or, in the paper's format, the first open parameters that no result gives."""
    form = Form.of(routine.model_copy(update={"inputs": _without_files(routine.inputs)}))
    if routine.inputs:
        return form
    memory: dict[str, Any] = {}
    results = MadeUpResults(suite, suite.tools, Setting())
    for step_id, step in every_step(routine.steps):
        tool = isinstance(step, CallStep) and suite.tools.get(full_name(step.tool, suite.pack, suite.tools))
        if not tool or not isinstance(step, CallStep):
            continue
        settled = {*(step.args or ()), *suite.pack.manifest.bind}
        settled |= {name for name in tool.required if handle_by_name(tool, name, memory)}
        offered = dict.fromkeys([*(tool.parameters if step.args is None else ()), *tool.required])
        fields = {
            name: as_input(name, tool.parameters.get(name), tool.schema).model_copy(
                update={"optional": name not in tool.required}
            )
            for name in offered
            if name not in settled
        }
        if fields:
            examples = tuple(example for example in routine.examples if not example.inputs)
            topic = f"{form.topic} {in_language(step.name, 'en')}"
            return Form(form.title, fields, examples, topic, from_pack=False)
        memory[step.save or step_id] = results(tool.name, {})
    return form


def _without_files(inputs: dict[str, Input]) -> dict[str, Input]:
    """No words give one."""
    return {
        name: spec.model_copy(update={"inputs": _without_files(spec.inputs)}) if spec.inputs else spec
        for name, spec in inputs.items()
        if spec.type != "file"
    }
