"""Reads the messages of `understanding/corpus.yaml` with any model, and says which come out wrong."""

import threading
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from handrail.dialogue.apply import Dialogue, apply
from handrail.executor.local import LocalExecutor
from handrail.memory.procedures import ProcedureMemory
from handrail.models.library import choose_models
from handrail.packs.reader import read_pack_folder
from handrail.paths import DATA_ROOT
from handrail.routines.format import Routine, in_language
from handrail.routines.wants import Option
from handrail.understanding import commands as said
from handrail.understanding.form import Form
from handrail.understanding.form_prompt import AT_THE_CARD
from handrail.understanding.routing import Router
from handrail.understanding.situation import Situation
from handrail.understanding.understand import understand
from handrail.understanding.view import Finished, Knowledge, OpenForm, View
from support.office import TODAY

CORPUS = YAML(typ="safe").load(
    (Path(__file__).parents[1] / "understanding" / "corpus.yaml").read_text("utf-8")
)


@dataclass
class Handbook:
    """Has an answer to the corpus's questions that no routine is near."""

    has_source = True

    def consider(self, text, route):
        asks = any(case["say"] == text and case.get("act") == "question" for case in CORPUS["cases"])
        return self if asks and route.decision != "run" else None

    def may_write(self, routine):
        return True

    def in_documents(self, question, *, closest=False):
        return None


@contextmanager
def knowing(model_id, folder, stand_in=lambda executor: executor):
    models = choose_models(model_id)
    packs = [read_pack_folder(DATA_ROOT / "routines" / name)[0] for name in ("demo-hr", "demo-fin")]
    more = {
        each["id"]: Routine.model_validate(each | {"steps": [{"reply": "."}]}) for each in CORPUS["routines"]
    }
    executor = LocalExecutor(models.language, models.embedder, folder, threading.Event(), print)
    with (
        closing(executor),
        closing(ProcedureMemory(folder / "index", "real", executor.embed, lambda *_: None)) as memory,
    ):
        model = stand_in(executor)
        router = Router(memory, model, folder / "terms")
        router.use([*packs, replace(packs[0], routines=more, digest="more")])
        situation = Situation(model, TODAY, "en_GB", "USD", pytest.fail)
        yield Knowledge(router, Handbook(), situation, lambda _: {"id": "E1042", "name": "Sam Lee"})


def view_of(name, routines):
    given = CORPUS["views"].get(name, {})
    if "last" in given:
        return View(last=Finished(given["last"], given["values"], given["stored"], given["stored"]))
    if not given:
        return View()
    form, asked = Form.of(routines[given["routine"]][1]), given.get("asked")
    options = {
        key: [Option(*pair) for pair in each.items()] for key, each in given.get("options", {}).items()
    }
    question = in_language(form.fields[asked].ask, "en") if asked else AT_THE_CARD
    opened = OpenForm(form, given.get("values", {}), options)
    return View("value" if asked else "consent", question, asked, (opened,), (given["routine"],))


def outcome(text, view, knowledge):
    """The commands of a message, and of the routine that it starts, in the corpus's terms."""
    commands = understand(text, view, knowledge)
    after, _ = apply(Dialogue(view), commands)
    found = {
        "starts": next((each.routine for each in commands if isinstance(each, said.Start)), None),
        "sets": {name: after.view.forms[0].values[name] for name in after.changed},
        "asks": [name for each in after.view.forms for name in each.doubts],
        "does": [
            type(each).__name__
            for each in commands
            if not isinstance(each, said.Start | said.ValueCommand | said.Used)
        ],
        "unused": " ".join(each.quote for heard in after.heard for each in heard.unused),
    }
    if found["starts"] and view.waiting != "opening":
        form = Form.of(knowledge.router.routines[found["starts"]][1])
        request = next(each.text for each in commands if isinstance(each, said.Start))
        inner = outcome(request, View("opening", forms=(OpenForm(form),)), knowledge)
        found |= {key: found[key] or inner[key] for key in ("sets", "asks", "unused")}
    return found


def fault(case, knowledge):
    """What the message came to, if that is not what was expected."""
    found = outcome(case["say"], view_of(case.get("at"), knowledge.router.routines), knowledge)
    expected = {"starts": None, "sets": {}, "asks": [], "does": []} | {
        key: case[key] for key in found.keys() & case.keys() - {"unused"}
    }
    alternatives = [expected, expected | {"does": case.get("or_does", expected["does"])}]
    alternatives += [expected | {"starts": case["or_starts"], "does": []}] if "or_starts" in case else []
    unused = found.pop("unused")
    quiet = case.get("unused", "") in unused if "unused" in case or "or_starts" in case else not unused
    return None if found in alternatives and quiet else found | {"unused": unused}
