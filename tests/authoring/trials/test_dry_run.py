from datetime import date

from handrail.authoring.trials.dry_run import dry_run
from handrail.authoring.trials.samples import sample
from handrail.authoring.trials.sandbox import borrowed
from handrail.authoring.trials.shapes import result_schemas
from handrail.dialogue import events
from handrail.packs.reader import read_pack
from handrail.routines.tool_spec import ToolSpec
from handrail.settings import Settings
from support.lab import NarrowExecutor, leave_pack

TODAY = date(2027, 3, 3)


class Kept(NarrowExecutor):
    def close(self):
        raise AssertionError("a borrowed executor was closed")


def chat(files, live, *messages):
    heard = []
    with dry_run(
        files, live, heard.append, borrowed(Kept()), Settings(locale="en_GB"), today=TODAY
    ) as session:
        for message in ("holiday from 15 March to 19 March", *messages):
            session.send(message)
    return heard


def test_results_come_from_stubs_then_schemas_then_the_routine():
    days = {"properties": {"days": {"type": "integer", "maximum": 4}}}
    live = [
        ToolSpec("hr.count_working_days", "", {}, True, days),
        ToolSpec("hr.get_leave_balance", "", {}, True, days),
        ToolSpec("hr.submit_leave", "", {}, False),
    ]
    heard = chat(leave_pack(tools="get_leave_balance: {result: {days: 9}}"), live, "yes")
    results = [event.preview for event in heard if isinstance(event, events.ToolResult)]
    assert [each.replace(" ", "") for each in results] == ['{"days":4}', '{"days":9}', '{"id":"sampleid"}']
    assert heard[-2].outcome == "done"


def test_broken_tests_and_no_connection_do_not_prevent_it():
    heard = chat(leave_pack(a="tests: 3"), [], "yes", "yes", "yes")
    assert "can't be read" in heard[0].message and heard[-2].outcome == "done"


def test_a_result_is_shaped_by_how_it_is_read():
    routine = """
    id: a
    name: A
    inputs:
      pick: {from: {items: found.rows, value: item.id, label: "${date(item.day)}"}}
    steps:
      - {tool: find, save: found}
      - set: {owner: "${found.owner}"}
      - branches:
          - when: found.open && found.state == 'ready'
            steps: [{say: "${owner.name} ${money(sum(found.rows.map(r, r.cost)))} ${inputs.pick}"}]
    """
    pack = read_pack(leave_pack() | {"routines/a.yaml": routine.encode()})[0]
    assert sample(result_schemas(pack, [])["hr.find"], TODAY, {"id": "R7"}) == {
        "owner": {"name": "sample name"},
        "open": True,
        "state": "ready",
        "rows": [{"cost": 10, "id": "R7", "day": "2027-03-03"}],
    }


def test_a_recursive_schema_gives_a_finite_sample():
    person = {"$ref": "#/$defs/Person"}
    fields = {
        "grade": {"anyOf": [{"type": "null"}, {"enum": ["A", "B"]}]},
        "team": {"type": "array", "items": person},
    }
    assert sample({**person, "$defs": {"Person": {"properties": fields}}}, TODAY, {}) == {
        "grade": "A",
        "team": [],
    }
