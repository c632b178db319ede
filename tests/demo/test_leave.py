import datetime as dt

import pytest

MARCH = {"start": "2027-03-15", "end": "2027-03-19"}


@pytest.mark.parametrize("today", ["2026-12-25", "2027-03-03", "2028-02-29"])
def test_a_new_user_can_book_tomorrow_and_the_next_three_weeks(hr, today):
    hr = hr.but(today=today)
    tomorrow, after, last = (str(dt.date.fromisoformat(today) + dt.timedelta(days)) for days in (1, 2, 21))
    assert hr.call("submit_leave", kind="annual", start=tomorrow, end=tomorrow)["status"] == "pending"
    assert hr.call("submit_leave", kind="annual", start=after, end=last)["status"] == "pending"


@pytest.mark.parametrize("today", ["2026-12-25", "2027-03-03"])
def test_leave_in_march_is_stored_and_charged_to_its_own_year(hr, today):
    hr = hr.but(today=today)
    before = hr.call("get_leave_balance", kind="annual", year=2027)["days"]
    request = hr.call("submit_leave", kind="annual", **MARCH)
    assert (request["days"], request["approver"]) == (5, "Morgan Reyes")
    assert request in hr.call("list_leave_requests")["requests"]
    assert hr.call("get_leave_balance", kind="annual", year=2027)["days"] == before - 5


def test_leave_over_new_year_is_split_between_the_years(hr):
    request = hr.call("submit_leave", kind="unpaid", start="2027-12-28", end="2028-01-03")
    balance = hr.call("get_leave_balance", kind="unpaid")
    # Friday 31 December stands in for New Year's Day.
    assert (request["days"], balance["days"], balance["next_year_days"]) == (4, 27, 29)


def test_a_weekend_costs_no_leave(hr):
    assert hr.call("submit_leave", kind="annual", start="2027-03-06", end="2027-03-07")["days"] == 0


def test_sick_leave_is_recorded_at_once_even_after_the_fact(hr):
    assert hr.call("submit_leave", kind="sick", start="2027-03-01", end="2027-03-02")["status"] == "approved"
    balances = hr.call("list_leave_balances")["balances"]
    assert {each["kind"]: each["days"] for each in balances} == {
        "annual": 21,
        "sick": 13,
        "unpaid": 30,
        "bereavement": 5,
    }


@pytest.mark.parametrize(
    ("start", "end", "reason"),
    [
        ("2027-03-19", "2027-03-15", "before the first"),
        ("2027-01-04", "2027-01-05", "too long ago"),
        ("2029-01-08", "2029-01-09", "until the end of 2028"),
        ("2027-04-01", "9999-12-31", "longer than a year"),
        ("2027-04-01", "2027-04-30", "21 days of annual leave left in 2027, and this needs 22"),
        ("2027-08-18", "2027-08-20", "overlaps request L1004"),
    ],
)
def test_impossible_leave_is_refused_and_nothing_is_stored(hr, start, end, reason):
    assert reason in hr.refusal("submit_leave", kind="annual", start=start, end=end)
    assert len(hr.call("list_leave_requests")["requests"]) == 3


def test_cancelling_returns_the_days_and_frees_the_dates(hr):
    august = hr.call("list_leave_requests", cancellable=True)["requests"][0]
    hr.call("cancel_leave", request_id=august["id"])
    assert hr.call("get_leave_balance", kind="annual")["days"] == 24
    assert not hr.call("check_leave", kind="annual", start=august["start"], end=august["end"])["overlaps"]
    assert "already cancelled" in hr.refusal("cancel_leave", request_id=august["id"])


def test_past_leave_and_other_peoples_leave_cannot_be_cancelled(hr):
    taken = hr.call("list_leave_requests")["requests"][0]
    reports = hr.call("list_pending_leave")["requests"][0]
    assert "began on" in hr.refusal("cancel_leave", request_id=taken["id"])
    assert "You have no leave request" in hr.refusal("cancel_leave", request_id=reports["id"])


def test_the_two_halves_of_a_day_cost_one_day_and_one_half_cannot_be_booked_twice(hr):
    day = {"kind": "annual", "start": "2027-03-12", "end": "2027-03-12"}
    assert hr.call("submit_leave", **day, half="morning")["days"] == 0.5
    assert hr.call("get_leave_balance", kind="annual")["days"] == 20.5
    assert (
        hr.call("check_leave", **day, half="morning")["overlaps"]
        and hr.call("check_leave", **day)["overlaps"]
    )
    hr.call("submit_leave", **day, half="afternoon")
    assert hr.call("get_leave_balance", kind="annual")["days"] == 20


def test_a_moved_booking_may_overlap_its_old_days(hr):
    old = hr.call("submit_leave", kind="annual", start="2027-03-15", end="2027-03-16")
    assert hr.call("change_leave", request_id=old["id"], start="2027-03-16", end="2027-03-18")["days"] == 3
    assert hr.call("get_leave_balance", kind="annual")["days"] == 18
