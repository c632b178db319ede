import pytest

TAXI = {"category": "travel", "amount": 23.10, "date": "2027-03-01"}
DINNER = {"category": "meals", "amount": 41.20, "date": "2027-03-02"}


def test_a_small_claim_is_approved_at_once_and_paid_on_payday(fin):
    claim = fin.call("create_claim", **TAXI)
    assert (claim["status"], claim["payday"]) == ("approved", "2027-03-25")
    payday = fin.but(today="2027-03-25")
    assert payday.call("get_claim", claim_id=claim["id"].lower())["status"] == "paid"
    assert "already paid" in payday.refusal("withdraw_claim", claim_id=claim["id"])


def test_a_repeat_is_noticed_until_the_first_is_withdrawn(fin):
    claim = fin.call("create_claim", **TAXI)
    assert fin.call("check_claim", **TAXI)["duplicates"] == [claim["id"]]
    fin.call("withdraw_claim", claim_id=claim["id"])
    assert fin.call("check_claim", **TAXI)["duplicates"] == []


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"amount": 5000.01}, "$5,000.01 is above the $5,000.00 limit"),
        ({"amount": -4}, "more than zero"),
        ({"amount": 1.005}, "two decimal places"),
        ({"date": "2027-03-04"}, "in the future"),
        ({"date": "2026-01-04"}, "more than a year ago"),
    ],
)
def test_an_impossible_claim_is_refused(fin, change, reason):
    assert reason in fin.refusal("create_claim", **TAXI | change)


def test_a_report_is_summed_exactly_and_judged_by_its_total(fin):
    report = fin.call("submit_expense_report", lines=[TAXI, DINNER])
    assert report["total"] == 64.3
    assert [(line["status"], line["report_id"]) for line in report["claims"]] == [("pending", "R1001")] * 2
    assert "limit" in fin.refusal("submit_expense_report", lines=[TAXI | {"amount": 2600}] * 2)


def test_a_refused_report_stores_nothing(fin):
    before = fin.call("list_claims")
    assert "future" in fin.refusal("submit_expense_report", lines=[TAXI, DINNER | {"date": "2027-04-01"}])
    assert "no lines" in fin.refusal("submit_expense_report", lines=[])
    assert fin.call("list_claims") == before
    assert fin.call("submit_expense_report", lines=[TAXI])["id"] == "R1001"


def test_a_manager_decides_each_waiting_claim_once(fin):
    first, second, third = (claim["id"] for claim in fin.call("list_pending_claims")["claims"])
    assert fin.call("approve_claim", claim_id=first)["payday"] == "2027-03-25"
    assert "needs a reason" in fin.refusal("reject_claim", claim_id=second, reason=" ")
    assert fin.call("reject_claim", claim_id=second, reason="No receipt")["reason"] == "No receipt"
    assert "already approved" in fin.refusal("approve_claim", claim_id=first)
    assert [claim["id"] for claim in fin.call("list_pending_claims")["claims"]] == [third]


def test_a_claim_above_the_managers_limit_goes_to_the_head(fin):
    claim = fin.call("list_pending_claims")["claims"][0]
    assert claim["employee"] == "Priya Nair"
    large = fin.but(user="E2001").call("create_claim", **TAXI | {"amount": 1000.01})
    assert "not yours to decide. Ask Morgan Reyes" in fin.refusal("approve_claim", claim_id=large["id"])
    assert fin.but(user="E0002").call("approve_claim", claim_id=large["id"])["status"] == "approved"


def test_nobody_approves_their_own_claim_or_reads_anothers(fin):
    own = fin.call("list_claims")["claims"][0]["id"]
    assert "is your own" in fin.refusal("approve_claim", claim_id=own)
    assert "You have no claim" in fin.but(user="E0007").refusal("get_claim", claim_id=own)
