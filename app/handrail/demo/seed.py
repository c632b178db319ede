"""The made-up people and records that the company starts with, dated from the day of the first start."""

import calendar
import datetime as dt
import itertools

from handrail.demo.approvals import approver_for
from handrail.demo.records import Records
from handrail.demo.workdays import DAY, nth_weekday

DEFAULT_USER = "E1042"

_DIRECTOR = "E0001"
_HEAD = "E0002"
_COLLEAGUE_ON_LEAVE = "E0012"
_FIRST_REPORT_NUMBER = 2001
_TEAM_LEAD_LIMIT_CENTS = 1_000_00
_WEEK = 7 * DAY


def enrol(records: Records, user_id: str, name: str | None) -> None:
    """Founds the company if it is new, and gives the user starter records, once."""
    if not _exists(records, _DIRECTOR):
        _found_company(records)
    if not _exists(records, user_id):
        usual_name = "Sam Lee" if user_id == DEFAULT_USER else "Demo User"
        _hire(records, user_id, usual_name, ("Team Lead", "团队主管"), _HEAD, 84_000)
    if name:
        records.update("employees", user_id, name=name)
    if not records.employee(user_id)["enrolled"]:
        _add_own_records(records, user_id)
        _add_team(records, user_id)
        records.update("employees", user_id, enrolled=1)


def _found_company(records: Records) -> None:
    # The two heads approve each other's requests, so that everybody has an approver.
    _hire(records, _DIRECTOR, "Ada Okafor", ("Managing Director", "总经理"), _HEAD, 190_000, None)
    _hire(records, _HEAD, "Morgan Reyes", ("Head of Operations", "运营总监"), _DIRECTOR, 138_000, None)
    _hire(records, "E0007", "Jordan Blake", ("Account Manager", "客户经理"), _HEAD, 91_200)
    _hire(records, _COLLEAGUE_ON_LEAVE, "Tomas Novak", ("Buyer", "采购专员"), _HEAD, 69_600)
    for weeks, days in ((1, 5), (4, 2)):
        _add_leave(records, _COLLEAGUE_ON_LEAVE, "annual", _monday(records, weeks), days, "approved")
    for number, supplier, cents, due_in, hold, hold_zh in (
        (2041, "Bluefern Stationery", 1_284_50, -12, None, None),
        (2042, "Kestrel Hosting", 3_900_00, -5, None, None),
        (2043, "Marigold Catering", 742_80, 9, "no purchase order matches it", "没有对应的采购订单"),
        (2044, "Kestrel Hosting", 3_900_00, 25, None, None),
        (2045, "Oakhollow Furniture", 6_150_00, 14, None, None),
    ):
        due = records.today + due_in * DAY
        records.insert(
            "invoices",
            id=f"INV-{number}",
            supplier=supplier,
            cents=cents,
            due=due,
            hold=hold,
            hold_zh=hold_zh,
        )


def _add_own_records(records: Records, user_id: str) -> None:
    _add_leave(records, user_id, "annual", _monday(records, -9), 2, "approved")
    _add_leave(records, user_id, "annual", _distant_monday(records, month=8), 3, "approved")
    _add_leave(records, user_id, "annual", _distant_monday(records, month=10), 1, "pending")
    _add_claim(records, user_id, "hotel", 318_00, days_ago=52, status="approved")
    _add_claim(records, user_id, "meals", 96_40, days_ago=33, status="rejected", reason="No receipt")
    _add_claim(records, user_id, "travel", 142_60, days_ago=11)
    for budget, item, cents in (
        ("equipment", "Laptops", 7_400_00),
        ("software", "Design licences", 5_760_00),
        ("events", "Team workshop", 3_850_00),
    ):
        records.insert(
            "purchases",
            employee_id=user_id,
            budget=budget,
            item=item,
            cents=cents,
            requested=records.today.replace(month=1, day=1),
            status="approved",
            approver_id=approver_for(records, user_id, cents),
        )


def _add_team(records: Records, user_id: str) -> None:
    priya = _hire_report(records, user_id, "Priya Nair", ("Analyst", "分析师"))
    diego = _hire_report(records, user_id, "Diego Alvarez", ("Designer", "设计师"))
    mei = _hire_report(records, user_id, "Mei Chen", ("Engineer", "工程师"))
    _add_leave(records, priya, "annual", _monday(records, 3), 5, "pending")
    _add_leave(records, diego, "unpaid", _monday(records, 5) + DAY, 1, "pending")
    _add_leave(records, mei, "annual", _monday(records, 1) + DAY, 1, "approved")
    _add_leave(records, mei, "annual", _monday(records, 3) + 2 * DAY, 2, "approved")
    _add_claim(records, priya, "travel", 86_20, days_ago=6)
    _add_claim(records, diego, "supplies", 129_99, days_ago=4)
    _add_claim(records, mei, "hotel", 412_00, days_ago=9)
    # Above a team lead's limit, so it waits for the head instead.
    _add_claim(records, mei, "training", 1_850_00, days_ago=15)


def _hire_report(records: Records, manager_id: str, name: str, title: tuple[str, str]) -> str:
    ids = (f"E{number}" for number in itertools.count(_FIRST_REPORT_NUMBER))
    employee_id = next(candidate for candidate in ids if not _exists(records, candidate))
    _hire(records, employee_id, name, title, manager_id, 66_000)
    return employee_id


def _hire(
    records: Records,
    employee_id: str,
    name: str,
    title: tuple[str, str],
    manager_id: str,
    salary: int,
    approval_limit_cents: int | None = _TEAM_LEAD_LIMIT_CENTS,
) -> None:
    records.insert(
        "employees",
        id=employee_id,
        name=name,
        title=title[0],
        title_zh=title[1],
        manager_id=manager_id,
        hired=dt.date(records.today.year - 4, 9, 1),
        salary_cents=salary * 100,
        approval_limit_cents=approval_limit_cents,
        address="48 Sample Street, Exampleton",
    )


def _add_leave(records: Records, employee_id: str, kind: str, start: dt.date, days: int, status: str) -> None:
    records.insert(
        "leave",
        employee_id=employee_id,
        kind=kind,
        first_day=start,
        last_day=start + (days - 1) * DAY,
        status=status,
        approver_id=approver_for(records, employee_id),
    )


def _add_claim(
    records: Records,
    employee_id: str,
    category: str,
    cents: int,
    *,
    days_ago: int,
    status: str = "pending",
    reason: str | None = None,
) -> None:
    spent = records.today - days_ago * DAY
    records.insert(
        "claims",
        employee_id=employee_id,
        category=category,
        cents=cents,
        spent=spent,
        status=status,
        approver_id=approver_for(records, employee_id, cents),
        decided=None if status == "pending" else spent + 3 * DAY,
        reason=reason,
    )


def _exists(records: Records, employee_id: str) -> bool:
    return bool(records.query("SELECT 1 FROM employees WHERE id = ?", employee_id))


def _monday(records: Records, weeks_ahead: int) -> dt.date:
    return records.today - records.today.weekday() * DAY + weeks_ahead * _WEEK


def _distant_monday(records: Records, month: int) -> dt.date:
    """At least eight weeks away, so that it is not in the way of what a newcomer tries first."""
    mondays = (nth_weekday(year, month, calendar.MONDAY, 3) for year in itertools.count(records.today.year))
    return next(monday for monday in mondays if monday >= records.today + 8 * _WEEK)
