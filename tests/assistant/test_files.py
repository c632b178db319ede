"""Files in and out, on a real server."""

import base64
import hashlib
import json
from pathlib import Path

import pytest

from handrail.assistant.attaching import MAX_BYTES
from handrail.cli.home import open_database
from handrail.store.audit import AuditLog
from support.office import BALANCE
from support.receipts import paid, write_pdf

FIELDS = """{amount: {type: money}, day: {type: date}, vendor: {},
    receipt: {type: file, accept: [image/*, .pdf], fills: {amount: total, day: date, vendor: merchant}}}"""
CLAIM = """
id: claim
name: Claim an expense
examples: [claim expense, claim this]
inputs: %s
steps:
  - tool: hr.file
    args:
      {amount: "${inputs.amount}", day: "${inputs.day}", vendor: "${inputs.vendor}",
       name: "${inputs.receipt.name}", data: "${inputs.receipt.base64}"}
"""
REPORT = f"""
id: report
name: Expense report
inputs: {{lines: {{type: group, many: true, inputs: {FIELDS}}}}}
steps: [{{tool: hr.file, args: {{lines: "${{inputs.lines}}"}}}}]
"""
NOTE = """{id: note, name: Send a sick note, inputs: {note: {type: file}},
    steps: [{tool: hr.file, args: {data: "${inputs.note}"}}]}"""


@pytest.fixture
def claims(office):
    takes = {name: {} for name in ("amount", "day", "vendor", "name", "data", "lines")}
    office.set_tools(file={"takes": takes, "result": {"id": 1}})
    return office.install(CLAIM % FIELDS, REPORT, NOTE, BALANCE)


def test_a_file_arrives_byte_for_byte_after_a_restart_and_goes_with_its_conversation(claims, tmp_path):
    (file := tmp_path / "my private note.bin").write_bytes(content := bytes(range(256)) * 4000)
    assert claims.say("/note").one("question")["kind"] == "file"
    turn = claims.say(f"/attach '{file}'")
    assert "Note: my private note.bin" in turn.one("confirmation")["text"]
    file.unlink()
    assert claims.start("last").waiting == "confirmation" and claims.say("yes").outcome == "done"
    (sent,) = (each["data"] for each in claims.calls("file"))
    assert (base64.b64decode(sent["base64"]), sent["size"], sent["name"]) == (
        content,
        len(content),
        file.name,
    )
    with open_database() as database:
        log = json.dumps(list(AuditLog(database).entries()))
    assert hashlib.sha256(content).hexdigest() in log and "private" not in log and "AAECAw" not in log
    assert "AAECAw" not in "".join(claims.session.journal.events(turn[-1]["conversation"]))
    claims.session.delete(turn[-1]["conversation"])
    assert not list((claims.home / "files").iterdir())


def test_a_copy_that_changed_after_the_card_is_not_sent(claims, tmp_path):
    (file := tmp_path / "note.txt").write_text("as approved")
    card = claims.say("/note", f"/attach {file}").one("confirmation")
    Path(card["calls"][0][0]["files"][0]["path"]).write_text("something else")
    assert "has changed" in claims.say("yes").said and not claims.calls("file")


def test_what_cannot_be_attached_is_named_and_the_errand_goes_on(claims, tmp_path):
    with (large := tmp_path / "large.jpg").open("wb") as file:
        file.truncate(MAX_BYTES + 100_000)
    claims.say("/claim")
    for path, cause in (
        (large, "limit is 20 MB"),
        (tmp_path, "not a file"),
        ("gone.jpg", "no file"),
        ("", "path"),
    ):
        turn = claims.say(f"/attach {path}")
        assert cause in turn.one("error")["message"] and turn.waiting == "answer"
    (text := tmp_path / "list.txt").write_text("milk")
    assert "only these kinds" in claims.say(f"/attach {text}").said


def test_a_receipt_fills_the_claim_and_says_where_each_value_is_printed(claims, tmp_path):
    assert claims.say(f"/attach {write_pdf(tmp_path / 'cafe.pdf')}").waiting == "message"
    card = claims.say("claim this").one("confirmation")
    assert [card["arguments"][each] for each in ("amount", "day", "vendor")] == [
        40.15,
        "2027-02-17",
        "Harbour Cafe Ltd",
    ]
    amount, day, vendor, receipt = card["calls"][0]
    assert vendor["source"]["box"][1] < day["source"]["box"][1] < amount["source"]["box"][1]
    assert Path(amount["source"]["picture"]).exists() and receipt["value"] == "cafe.pdf"


def test_what_the_user_said_wins_and_another_receipt_replaces_only_what_the_first_gave(claims, tmp_path):
    turn = claims.say("/claim", "35", f"/attach {write_pdf(tmp_path / 'cafe.pdf')}")
    assert turn.offered["amount"] == 35 and "40.15" in turn.said
    assert not turn.one("confirmation")["calls"][0][0]["source"]
    offered = claims.say(f"/attach {paid(tmp_path / 'cab.pdf', '35.00', '20/02/2027')}").offered
    assert (offered["amount"], offered["day"], offered["name"]) == (35, "2027-02-20", "cab.pdf")


@pytest.mark.parametrize(("total", "words"), [("€12.00", "another currency"), ("", "make this out")])
def test_a_foreign_or_unclear_total_is_asked_for(claims, tmp_path, total, words):
    turn = claims.say("/claim", f"/attach {paid(tmp_path / 'cab.pdf', total)}")
    assert turn.asked == "amount" and words in turn.said + turn.one("question")["text"]


def test_an_input_for_the_currency_takes_it_from_a_receipt_or_from_the_amount(claims, tmp_path):
    fields = FIELDS.replace("vendor: {},", "vendor: {}, currency: {choices: [USD, EUR], default: USD},")
    claims.install(
        CLAIM.replace('name: "$', 'lines: "${inputs.currency}", name: "$')
        % fields.replace("total,", "total, currency: currency,")
    )
    card = claims.say("/claim", f"/attach {paid(tmp_path / 'cab.pdf', '€12.00')}").one("confirmation")
    assert card["arguments"]["lines"] == "EUR" and "€12.00" in card["text"]
    assert claims.say("Amount: $14").offered["lines"] == "USD"


def test_several_receipts_make_a_report_whose_lines_can_be_edited_added_and_removed(claims, tmp_path):
    files = [paid(tmp_path / f"{total}.pdf", total) for total in ("12.00", "30.50", "8.00")]
    claims.say("\n".join(f"/attach {each}" for each in files))
    assert claims.say("claim this").one("question")["routines"] == ["report"]
    assert [each["amount"] for each in claims.say("yes").offered["lines"]] == [12, 30.5, 8]
    assert "already" in claims.say(f"/attach {files[0]}").said
    assert [each["amount"] for each in claims.say("Lines #2 Amount: 31\nLines ✓ 2 3").offered["lines"]] == [
        31,
        8,
    ]
    assert claims.say("Lines +").one("question")["field"] == "lines.2.amount"
    claims.say(f"/attach {files[0]}", "yes")
    lines = claims.calls("file")[0]["lines"]
    assert [base64.b64decode(each["receipt"]["base64"]) for each in lines] == [
        f.read_bytes() for f in (*files[1:], files[0])
    ]


def test_a_file_that_an_errand_does_not_take_is_named_and_not_kept_for_a_later_one(claims, tmp_path):
    (file := tmp_path / "note.txt").write_text("ill")
    assert "note.txt was left out" in claims.say(f"/attach {file}", "/balance").said
    assert claims.say("/note").asked == "note"


BLOB = base64.b64encode(b"%PDF-1.4 pay").decode()
RESOURCE = {"uri": "pay://x/..%2F..%2Fslip", "mimeType": "application/pdf", "blob": BLOB}


@pytest.mark.parametrize(
    "tool",
    [
        {"result": {"net": 5, "file": {"name": "..\\..\\slip.pdf", "base64": BLOB}}},
        {
            "answer": {
                "content": [
                    {"type": "text", "text": '{"net": 5}'},
                    {"type": "resource", "resource": RESOURCE},
                ]
            }
        },
    ],
)
def test_a_returned_file_is_offered_once_from_handrails_own_folder(office, tool):
    office.set_tools(slip={"reads": True, **tool})
    office.install(
        "{id: r, name: R, steps: [{tool: hr.slip, save: s}, {tool: hr.slip}, {reply: 'Net ${s.net}'}]}"
    )
    turn = office.say("/r")
    file, path = turn.one("file"), Path(turn.one("file")["path"])
    assert (file["name"], file["media_type"], turn.said) == ("slip.pdf", "application/pdf", "Net 5")
    assert path.read_bytes() == b"%PDF-1.4 pay" and path.resolve().is_relative_to(office.home / "files")
    assert BLOB not in json.dumps(turn)
