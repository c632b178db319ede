"""An ordinary employee's errands in a real ERP, through the third-party `mcp-server-odoo`."""

import json
import os
import tempfile
from pathlib import Path

import pytest
from click.testing import CliRunner

from handrail.cli.main import handrail
from tools.odoo import odoo_in

pytestmark = [pytest.mark.slow, pytest.mark.timeout(1500)]

MANIFEST = "{format: 1, id: odoo, name: Odoo, version: '1', connections: [odoo]}"
READ = """
  - name: Read the balance
    tool: odoo.search_records
    args:
      model: hr.holidays.status
      domain: [[name, "=", Annual]]
      fields: [name, virtual_remaining_leaves]
    save: kinds
"""
BALANCE = f"""
id: balance
name: Check the balance
steps:{READ}
  - reply: ${{kinds.records[0].virtual_remaining_leaves}} days left.
"""
LEAVE = f"""
id: leave
name: Request leave
examples: [annual leave, annual leave March]
inputs:
  start: {{type: date, prefer: future}}
  end: {{type: date, prefer: future}}
steps:{READ}
  - name: Request the leave
    tool: odoo.create_record
    args:
      model: hr.holidays
      values:
        holiday_status_id: ${{kinds.records[0].id}}
        employee_id: ${{int(user.id)}}
        date_from: ${{inputs.start}} 08:00:00
        date_to: ${{inputs.end}} 17:00:00
        number_of_days_temp: ${{days_between(inputs.start, inputs.end) + 1}}
    save: request
  - reply: Request ${{request.record.id}} is in.
"""


@pytest.fixture
def odoo():
    """HANDRAIL_ODOO names a folder that keeps the installation. PostgreSQL's user must be able to read it."""
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch).chmod(0o755)
        with odoo_in(Path(os.environ.get("HANDRAIL_ODOO", scratch)), Path(scratch)) as running:
            yield running


def test_an_employee_reads_a_balance_books_leave_and_is_refused_an_overlap(office, odoo):
    (office.home / "mcp.json").write_text(json.dumps({"mcpServers": {"odoo": odoo.entry()}}))
    office.settings(f'[user]\nid = "{odoo.employee}"\nname = "Sam Lee"')
    office.install(BALANCE, LEAVE, manifest=MANIFEST)
    checked = CliRunner().invoke(handrail, ["pack", "check", str(office.home.parent / "pack")])
    print(checked.output)
    assert "no errors" in checked.output
    assert office.say("/balance").said == "20 days left."

    card = office.say("annual leave 15 to 19 March").one("confirmation")
    print(card["text"])
    assert "Monday, 15 March 2027" in card["text"]
    assert office.say("yes").outcome == "done"
    assert office.say("/balance").said == "15 days left."

    turn = office.say("annual leave 18 to 22 March", "yes")
    print(turn.said)
    assert turn.outcome == "failed" and "You can not have 2 leaves" in turn.said
    assert "None" not in turn.said and "('" not in turn.said
    booked = odoo.call(
        "hr.holidays", "search_read", [["type", "=", "remove"]], fields=["date_from", "number_of_days_temp"]
    )
    assert [(each["date_from"], each["number_of_days_temp"]) for each in booked] == [
        ("2027-03-15 08:00:00", 5)
    ]
