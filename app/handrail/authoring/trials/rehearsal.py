"""A dry run's conversation: it remembers the errand, to play it again another way or keep it as a test."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from handrail.authoring.trials import as_test
from handrail.authoring.trials.dialogues import Dialogue, Setting
from handrail.authoring.trials.made_up import MadeUpResults
from handrail.authoring.trials.playing import inputs_held, stand_in_file
from handrail.authoring.trials.recording import Recording, Turn
from handrail.authoring.trials.simulated_user import SimulatedUser, Stuck
from handrail.authoring.trials.steering import Answered, Steering
from handrail.authoring.trials.stub_tools import Script
from handrail.dialogue import events
from handrail.dialogue.voice import Voice
from handrail.routines.pack import Pack
from handrail.routines.tool_spec import ToolSpec
from handrail.tools.errors import NotSent, ToolRefused
from handrail.wiring import Session

_MOST_TURNS = 40


class Rehearsal:
    session: Session

    def __init__(
        self,
        pack: Pack,
        specs: Mapping[str, ToolSpec],
        setting: Setting,
        make_up: MadeUpResults,
        scratch: Path,
    ) -> None:
        self.pack, self._specs, self._setting = pack, specs, setting
        self._make_up, self._scratch = make_up, scratch
        self._chosen = Script([], setting)
        self._heard: list[events.Event] = []
        self._recording = Recording()
        self.calls: list[Answered] = []
        """Those of the latest errand."""

    @property
    def has_ended(self) -> bool:
        """A routine has run to its end, so that there is a test to save."""
        return bool(self._recording.all(events.RoutineFinished)) and not self._awaited()

    def hear(self, event: events.Event) -> None:
        self._heard.append(event)

    def respond(self, tool: str, arguments: dict[str, Any]) -> Any:
        try:
            result = self._chosen(tool, arguments)
        except NotSent:
            result = self._make_up(tool, arguments)
        except ToolRefused as error:
            self.calls.append(Answered(tool, arguments, error=str(error)))
            raise
        self.calls.append(Answered(tool, arguments, result))
        return result

    def send(self, message: str) -> events.Question | events.Confirmation | None:
        """What it then waits for."""
        if not self._awaited():
            self._recording, self.calls = Recording(), []
        self._heard = []
        self.session.send(message)
        self._recording.turns.append(Turn(message, self._heard, 0, 0))
        self._recording.inputs = inputs_held(self.session, self._heard)
        return self._awaited()

    def take(self, routine_id: str, path: str) -> bool:
        """Plays the routine down one of `paths_through`. False if no way there was found."""
        routine, voice = self.pack.routines[routine_id], Voice(self._setting.locale)
        plan = Steering(self.pack, routine, self._specs, self._make_up, self._setting).plan(path)
        if plan is None:
            return False
        answers = as_test.answers_for(plan.values["inputs"], routine.inputs)
        never_asked = {name: spec for name, spec in routine.inputs.items() if not spec.required}
        said = [
            f"{voice.label(name, spec)}: {answers[name]}"
            for name, spec in never_asked.items()
            if name in answers
        ]
        picks = {name: "1" for name, spec in routine.inputs.items() if spec.source}
        script = {
            "routine": routine_id,
            "say": f"/{routine_id} {', '.join(said)}".strip(),
            "answers": picks | plan.asked | answers,
            "expect": {"branches": [path, *plan.holding]},
        }
        self._play(script, plan.calls)
        return True

    def has_taken(self, path: str) -> bool:
        failed = (f"{e.step}-e" for e in self._recording.all(events.StepChanged) if e.status == "failed")
        return path in (*failed, *(key for _, key in self._recording.branches()))

    def play_again(self, calls: Sequence[Answered]) -> None:
        """The same words with other results. It stops at a question that was not answered before."""
        self._play(as_test.script_of(self._recording, self.pack), calls)

    def saved_as_test(self, files: Mapping[str, bytes]) -> tuple[str, dict[str, str]]:
        """The test's name, and the files' new texts."""
        script = as_test.script_of(self._recording, self.pack)
        expect = as_test.expectations_of(self._recording, self.pack, self._specs)
        setting = self._setting.model_dump(mode="json", include={"today", "locale", "user"})
        named = [each for each in expect.get("branches", ()) if not re.fullmatch(r"\d[\d_er-]*(none)?", each)]
        name = ", ".join(named) or "The usual case"
        test = {"name": name, **script, **setting, "stubs": as_test.stubs_of(self.calls), "expect": expect}
        tests = as_test.with_test(
            files, script["routine"], {key: each for key, each in test.items() if each != {}}
        )
        tools = as_test.with_tools(files, [self._specs[each.tool] for each in self.calls], self.pack)
        return tests.data["tests"][-1]["name"], {each.name: each.text for each in (tests, tools) if each.text}

    def _awaited(self) -> events.Question | events.Confirmation | None:
        heard = self._recording.turns[-1].heard if self._recording.turns else []
        asked = [each for each in heard if isinstance(each, events.Question | events.Confirmation)]
        return asked[-1] if asked and getattr(heard[-1], "for_", "message") != "message" else None

    def _play(self, script: Mapping[str, Any], calls: Sequence[Answered]) -> None:
        dialogue = Dialogue.model_validate({"name": "replay", **script, "stubs": as_test.stubs_of(calls)})
        self._chosen, self._recording = Script([dialogue.stubs], self._setting), Recording()
        self.session.new_conversation()
        user, message = SimulatedUser(dialogue, self.pack), dialogue.say
        with suppress(Stuck):  # the admin takes over
            while (asked := self.send(message)) and len(self._recording.turns) < _MOST_TURNS:
                message = stand_in_file(user.respond(asked), asked, self._scratch)
