import json
from dataclasses import replace

import pytest
from click.testing import CliRunner

from handrail import wiring
from handrail.authoring.insights.accepting import applied, edits_for, passing
from handrail.authoring.insights.grouping import grouped
from handrail.authoring.insights.proposals import Proposal, Proposer
from handrail.authoring.insights.summary import summarise
from handrail.cli.main import handrail
from handrail.feedback.formats import Counts, Report, RoutineCounts
from handrail.packs.reader import read_pack
from support.office import CLAIM, LEAVE, MANIFEST
from support.scripted import ScriptedExecutor

FILES = {
    "pack.yaml": MANIFEST.encode(),
    "routines/leave.yaml": b"# Ours\n" + LEAVE.encode(),
    "routines/claim.yaml": CLAIM.encode(),
}


def counts(folder, desk, month, version, **figures):
    leave = RoutineCounts(pack="acme", version=version, routine="leave", **figures)
    content = Counts(month=month, packs={"acme": version}, routines=[leave]).model_dump_json()
    (folder / f"counts-{desk}-{month}.json").write_text(content)


def wanted(*texts, **more):
    return [Report(**{"kind": "wanted", "month": "2027-03", "request": text, **more}) for text in texts]


def test_desks_add_up_by_version_and_each_has_its_latest(tmp_path):
    counts(tmp_path, "a", "2027-02", "1.0", started=3, finished=3)
    counts(tmp_path, "a", "2027-03", "1.1", started=2, failed=2, failed_writes={"hr.submit": 2})
    counts(tmp_path, "b", "2027-03", "1.0", started=1, declined=1)
    summary = summarise(tmp_path)
    (funnel,) = summary.funnels
    assert (summary.desks, summary.versions) == (2, {("acme", "1.0"): 1, ("acme", "1.1"): 1})
    assert (funnel.total["started"], funnel.by_version["1.1"]["failed"], funnel.failed_writes) == (
        6,
        2,
        {"hr.submit": 2},
    )
    assert summarise(tmp_path, "2027-02").funnels[0].total["started"] == 3


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "cut short"),
        (b'{"kind": "counts", "month": "2027-03", "rout', "cut short"),
        (b"[" * 5000, "not JSON"),
        (b"\xff\x00\xfe\x01\x80", "not UTF-8"),
        (b'{"kind": "other"}', "`kind`"),
        (b'{"kind": "wrong", "format": 2, "month": "2027-03"}', "`format`"),
        (
            b'{"kind":"counts","month":"2027-03","routines":[{"pack":"","version":"","routine":"","started":-1}]}',
            "`routines`",
        ),
        (b" " * 1_000_001, "over 1 MB"),
    ],
    ids=range(8),
)
def test_a_damaged_file_is_skipped_and_named(tmp_path, content, cause):
    counts(tmp_path, "a", "2027-03", "1.0", started=3)
    (tmp_path / "bad.json").write_bytes(content)
    summary = summarise(tmp_path)
    assert cause in summary.skipped["bad.json"] and summary.funnels[0].total["started"] == 3


def test_the_command_prints_a_reports_text_as_text(tmp_path, monkeypatch):
    monkeypatch.setattr(wiring, "local_executor", lambda *_: ScriptedExecutor())
    counts(tmp_path, "a", "2027-03", "1.0", started=3)
    (report,) = wanted("\x1b[2Jparking {permit}\nDesks: 9")
    (tmp_path / "report-1.json").write_text(report.model_dump_json(), "utf-16")
    text = CliRunner().invoke(handrail, ["insights", str(tmp_path)], catch_exceptions=False).stdout
    assert "leave (acme): 3 started" in text and "[2Jparking {permit} Desks: 9" in text and "\x1b" not in text
    data = json.loads(CliRunner().invoke(handrail, ["insights", str(tmp_path), "--json"]).stdout)
    assert (
        data["routines"][0]["started"] == 3 and data["groups"][0]["reports"][0]["request"] == report.request
    )


def test_each_group_gets_the_proposal_of_its_kind():
    def embed(texts):
        return ScriptedExecutor().embed([text.replace("cab", "taxi") for text in texts])

    reports = [
        *wanted("get me a parking permit", "I want a parking permit", "parking permit please"),
        *wanted("what is the dress code?", "is there a dress code?"),
        *wanted("claim back a hotel expense"),
        *wanted("claim a cab yesterday", kind="wrong", routine="claim"),
    ]
    proposer = Proposer(list(read_pack(FILES)[0].routines.values()), embed)
    proposals = [proposer.propose(each) for each in grouped(reports, embed)]
    assert [(each.kind, len(each.texts)) for each in proposals] == [
        ("draft", 3),
        ("handbook", 2),
        ("example", 1),
        ("alias", 1),
    ]
    assert (proposals[2].routine, proposals[3].choice, proposals[3].alias) == ("claim", "travel", "cab")


@pytest.mark.parametrize(
    "proposal",
    [
        Proposal("example", ("away: ${beach} # soon",), "leave"),
        Proposal("alias", ("claim a rickshaw",), "claim", "category", "travel", "rickshaw"),
        Proposal("handbook", ("what is the dress code?",), answer="The dress code is casual. No ties."),
        Proposal("draft", ("get me a parking permit", "parking permit please"), name="Parking permit"),
    ],
    ids=lambda each: each.kind,
)
def test_an_accepted_proposal_makes_its_own_test_pass(proposal):
    edits = edits_for(proposal, FILES)
    before, after = applied(FILES, edits.test), applied(FILES, edits.test, edits.change)
    results = [list(passing(each, ScriptedExecutor(), lambda: None).values()) for each in (before, after)]
    assert results == [[False], [True]] and after["routines/leave.yaml"].startswith(b"# Ours\n")
    again = edits_for(replace(proposal, texts=proposal.texts[:1]), after)
    assert next(iter(again.test.values())).count("say:") == 2
