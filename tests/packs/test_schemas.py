import json
import re
from functools import cache

import pytest
from jsonschema import Draft7Validator

from handrail.packs.documents import read_document
from handrail.packs.files import ROUTINE_FILE, read_folder
from handrail.packs.key_help import KEY_HELP
from handrail.packs.schemas import schema_files
from handrail.paths import DATA_ROOT

PACKS = [*DATA_ROOT.glob("routines/*/pack.yaml"), *DATA_ROOT.glob("benchmarks/*/*/pack/pack.yaml")]
HEAD = "id: r\nname: R\n"
STEPS = "\nsteps: [{reply: a}]"


@cache
def schemas():
    return {name.partition(".")[0]: json.loads(text) for name, text in schema_files().items()}


def accepts(kind, text):
    return Draft7Validator(schemas()[kind]).is_valid(read_document("a.yaml", text).data)


def test_the_shipped_schemas_are_those_of_the_models():
    """Refresh them with `handrail pack schema resources/schemas`."""
    shipped = {path.name: path.read_text("utf-8") for path in (DATA_ROOT / "resources" / "schemas").iterdir()}
    assert shipped == schema_files()
    for schema in schemas().values():
        Draft7Validator.check_schema(schema)


def test_every_key_has_help_and_is_in_the_format_reference():
    manual = (DATA_ROOT / "docs" / "packs.md").read_text("utf-8")
    models = {name: each for schema in schemas().values() for name, each in schema["definitions"].items()}
    keys = {key for model in models.values() for key in model.get("properties", ())}
    assert keys == {key for each in KEY_HELP.values() for key in each}
    assert keys - set(re.findall(r"`(\w+)`", manual)) == set()


@pytest.mark.parametrize(
    "folder",
    [path.parent for path in PACKS if "held-out" not in path.as_posix()],
    ids=lambda folder: "-".join(folder.parts[-2:]),
)
def test_the_demo_and_benchmark_packs_fit(folder):
    for name, content in read_folder(folder).items():
        kind = "routine" if ROUTINE_FILE.fullmatch(name) else name.partition(".")[0]
        assert kind not in schemas() or accepts(kind, content.decode()), name


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("routine", "- {step: 1, name: A, tool: a, type: finish}"),
        ("routine", HEAD + "steps: [{step: 2-1_1, name: A, description: B, type: branchnode}]"),
        ("routine", HEAD + "examples: one" + STEPS),
        ("routine", HEAD + "examples: {en: [a, {text: b}], zh: 请假}" + STEPS),
        ("routine", HEAD + "examples: [{text: {en: a, zh: b}, inputs: {}}, {en: a}]" + STEPS),
        (
            "routine",
            HEAD + "inputs: {a: {choices: [1, b]}, b: {choices: {a: b, c: null, d: {zh: [e]}}}}" + STEPS,
        ),
        ("routine", "id: 请假\nname: {zh-CN: 请假}\nsteps: [{branches: [{when: true}, {if: a}]}]"),
        ("policies", "- {id: a, tools: docs, topic: pay, effect: block, message: {en: m}}"),
        ("routine", HEAD + "inputs: {a: {type: time}, b: {type: number, unit: km}}" + STEPS),
        ("policies", ""),
    ],
)
def test_short_forms_fit(kind, text):
    assert accepts(kind, text)


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("pack", "{format: 2, id: a, name: A, version: 1}"),
        ("pack", "{format: 1, id: a b, name: A, version: 1}"),
        ("pack", "{format: 1, id: a, name: A, version: 1, currency: usd}"),
        ("routine", HEAD),
        ("routine", HEAD + "steps: []"),
        ("routine", HEAD + "exampels: [a]" + STEPS),
        ("routine", HEAD + "examples: [{txet: a}]" + STEPS),
        ("routine", HEAD + "inputs: {a: {type: dat}}" + STEPS),
        ("routine", HEAD + "inputs: {a: {type: number, unit: feet}}" + STEPS),
        ("routine", HEAD + "description: {Note: a}" + STEPS),
        ("routine", HEAD + "steps: [{repyl: a}]"),
        ("routine", HEAD + "steps: [{tool: a, reply: b}]"),
        ("routine", HEAD + "steps: [{tool: a, save: user}]"),
        ("routine", HEAD + "steps: [{branches: [{when: '${a}'}]}]"),
        ("routine", HEAD + "steps: [{branches: [{when: a, if: b}]}]"),
        ("routine", HEAD + "steps: [{branches: [{steps: [{tool: a, arsg: {}}]}]}]"),
        ("routine", "- {step: 1, name: A, type: end}"),
        ("policies", "- {id: a, tools: [a], effect: blok, message: m}"),
        ("policies", "{id: a, tools: [a], effect: block, message: m}"),
    ],
)
def test_typical_mistakes_are_rejected(kind, text):
    assert not accepts(kind, text)
