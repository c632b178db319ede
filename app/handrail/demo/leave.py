"""Tools for an employee's own leave."""

import datetime as dt
import sqlite3
from collections import Counter, defaultdict
from typing import Annotated, Literal, get_args

from mcp.server.mcpserver.exceptions import ToolError
from pydantic import BaseModel, Field

from handrail.demo.approvals import approver_for
from handrail.demo.fields import STATUS_NAMES, Days, EmployeeId, Status, Wording, counted
from handrail.demo.holidays import FirstDay, LastDay
from handrail.demo.records import Records
from handrail.demo.workdays import DAY, working_days

Kind = Literal["annual", "sick", "unpaid", "bereavement"]
KindOfLeave = Annotated[Kind, Field(description="The kind of leave.")]
Half = Annotated[Literal["morning", "afternoon"] | None, Field(description="For half of one day.")]
RequestId = Annotated[str, Field(description="The leave request's number, such as L1004.")]
Year = Annotated[int | None, Field(description="The year; this year if left out.", ge=1, le=9998)]

_ALLOWANCES = {"annual": 25, "sick": 15, "unpaid": 30, "bereavement": 5}
_RECORDED_AT_ONCE = ("sick", "bereavement")
_BACKDATING_DAYS = 30
_KIND_NAMES = {
    "annual": Wording(en="annual leave", zh="年假"),
    "sick": Wording(en="sick leave", zh="病假"),
    "unpaid": Wording(en="unpaid leave", zh="无薪假"),
    "bereavement": Wording(en="bereavement leave", zh="丧假"),
}


class Balance(BaseModel):
    kind: Kind
    kind_name: Wording
    year: int
    allowance: int
    approved: Days
    pending: Days
    days: Days = Field(description="Days left, after approved and pending leave.")
    next_year_days: Days


class Balances(BaseModel):
    year: int
    balances: list[Balance]


class LeaveRequest(BaseModel):
    id: str
    employee: str
    kind: Kind
    kind_name: Wording
    start: dt.date
    end: dt.date
    half: Half
    days: Days
    status: Status
    status_name: Wording
    approver: str


class LeaveRequests(BaseModel):
    requests: list[LeaveRequest]


class Shortfall(BaseModel):
    year: int
    needed: Days
    left: Days


class LeaveCheck(BaseModel):
    kind_name: Wording
    overlaps: list[LeaveRequest]
    shortfalls: list[Shortfall]


def get_leave_balance(
    records: Records, employee_id: EmployeeId, kind: KindOfLeave, year: Year = None
) -> Balance:
    """Show how many days of one kind of leave the employee has left in a year."""
    year = year or records.today.year
    approved = sum(days_off(records, employee_id, kind, year, "approved").values())
    pending = sum(days_off(records, employee_id, kind, year, "pending").values())
    return Balance(
        kind=kind,
        kind_name=_KIND_NAMES[kind],
        year=year,
        allowance=_ALLOWANCES[kind],
        approved=approved,
        pending=pending,
        days=_ALLOWANCES[kind] - approved - pending,
        next_year_days=_days_left(records, employee_id, kind, year + 1),
    )


def list_leave_balances(records: Records, employee_id: EmployeeId, year: Year = None) -> Balances:
    """Show the employee's balance for every kind of leave in a year."""
    balances = [get_leave_balance(records, employee_id, kind, year) for kind in get_args(Kind)]
    return Balances(year=balances[0].year, balances=balances)


def check_leave(
    records: Records,
    employee_id: EmployeeId,
    kind: KindOfLeave,
    start: FirstDay,
    end: LastDay,
    half: Half = None,
    instead_of: Annotated[str | None, Field(description="A request that will be cancelled first.")] = None,
) -> LeaveCheck:
    """Check planned leave against existing leave and each year's balance, without booking it."""
    needed_by_year = Counter(day.year for day in working_days(start, end))
    if half and start != end:
        raise ToolError("A half day is booked by itself. Give one day, or leave the half out.")
    if start < (earliest := records.today - _BACKDATING_DAYS * DAY):
        raise ToolError(f"{start} is too long ago: leave can start on {earliest} at the earliest.")
    if end.year > (last_year := records.today.year + 1):
        raise ToolError(f"{end} is too far ahead: leave can be booked until the end of {last_year}.")
    freed = Counter[int]()
    if instead_of:
        old = records.own("leave", "leave request", instead_of, employee_id)
        if old["kind"] == kind and old["status"] in ("pending", "approved"):
            freed.update(day.year for day in _working_days_of(old))
    left = {
        year: _days_left(records, employee_id, kind, year) + (freed[year] * _share(old) if freed else 0)
        for year in needed_by_year
    }
    return LeaveCheck(
        kind_name=_KIND_NAMES[kind],
        overlaps=[
            describe(records, row)
            for row in leave_during(records, employee_id, start, end)
            if (not (half and row["half"]) or half == row["half"]) and row["id"] != instead_of
        ],
        shortfalls=[
            Shortfall(year=year, needed=needed, left=left[year])
            for year, days in needed_by_year.items()
            if (needed := days / 2 if half else days) > left[year]
        ],
    )


def submit_leave(
    records: Records,
    employee_id: EmployeeId,
    kind: KindOfLeave,
    start: FirstDay,
    end: LastDay,
    half: Half = None,
) -> LeaveRequest:
    """Request leave. Sick and bereavement leave are recorded at once; other kinds wait for the manager."""
    check = check_leave(records, employee_id, kind, start, end, half)
    if check.overlaps:
        other = check.overlaps[0]
        raise ToolError(
            f"This overlaps request {other.id}, {other.start} to {other.end}. Cancel it or choose other days."
        )
    if check.shortfalls:
        short = check.shortfalls[0]
        raise ToolError(
            f"You have {counted(short.left, 'day')} of {kind} leave left in {short.year}, "
            f"and this needs {short.needed:g}. Choose fewer days or another kind of leave."
        )
    row = records.insert(
        "leave",
        employee_id=employee_id,
        kind=kind,
        first_day=start,
        last_day=end,
        half=half,
        status="approved" if kind in _RECORDED_AT_ONCE else "pending",
        approver_id=approver_for(records, employee_id),
    )
    return describe(records, row)


def change_leave(
    records: Records, employee_id: EmployeeId, request_id: RequestId, start: FirstDay, end: LastDay
) -> LeaveRequest:
    """Move, extend or shorten a leave request. A new one replaces it, unless that is refused."""
    old = records.own("leave", "leave request", request_id, employee_id)
    is_extended = (
        old["status"] == "approved" and old["first_day"] == start.isoformat() and old["last_day"] < str(end)
    )
    if not is_extended and (reason := _why_not_cancellable(records, old)):
        raise ToolError(reason)
    records.update("leave", old["id"], status="cancelled")
    return submit_leave(records, employee_id, old["kind"], start, end, old["half"] if start == end else None)


def list_leave_requests(
    records: Records,
    employee_id: EmployeeId,
    cancellable: Annotated[bool, Field(description="List only what can still be cancelled.")] = False,
) -> LeaveRequests:
    """List the employee's leave requests with their status, earliest first."""
    rows = records.query("SELECT * FROM leave WHERE employee_id = ? ORDER BY first_day", employee_id)
    kept = [row for row in rows if not (cancellable and _why_not_cancellable(records, row))]
    return LeaveRequests(requests=[describe(records, row) for row in kept])


def cancel_leave(records: Records, employee_id: EmployeeId, request_id: RequestId) -> LeaveRequest:
    """Cancel one of the employee's leave requests. Its days return to the balance."""
    row = records.own("leave", "leave request", request_id, employee_id)
    if reason := _why_not_cancellable(records, row):
        raise ToolError(reason)
    return describe(records, records.update("leave", row["id"], status="cancelled"))


def leave_during(records: Records, employee_id: str, start: dt.date, end: dt.date) -> list[sqlite3.Row]:
    """Approved and pending leave that touches the period."""
    return records.query(
        "SELECT * FROM leave WHERE employee_id = ? AND status IN ('pending', 'approved') "
        "AND last_day >= ? AND first_day <= ? ORDER BY first_day",
        employee_id,
        start,
        end,
    )


def days_off(
    records: Records, employee_id: str, kind: str, year: int, *statuses: Status
) -> dict[dt.date, float]:
    """How much of each day."""
    rows = leave_during(records, employee_id, dt.date(year, 1, 1), dt.date(year, 12, 31))
    matching = [row for row in rows if row["kind"] == kind and row["status"] in statuses]
    taken = defaultdict[dt.date, float](float)
    for row in matching:
        for day in (day for day in _working_days_of(row) if day.year == year):
            taken[day] += _share(row)
    return taken


def describe(records: Records, row: sqlite3.Row) -> LeaveRequest:
    return LeaveRequest(
        id=row["id"],
        employee=records.name_of(row["employee_id"]),
        kind=row["kind"],
        kind_name=_KIND_NAMES[row["kind"]],
        start=row["first_day"],
        end=row["last_day"],
        half=row["half"],
        days=len(_working_days_of(row)) * _share(row),
        status=row["status"],
        status_name=STATUS_NAMES[row["status"]],
        approver=records.name_of(row["approver_id"]),
    )


def _days_left(records: Records, employee_id: str, kind: str, year: int) -> float:
    return _ALLOWANCES[kind] - sum(days_off(records, employee_id, kind, year, "approved", "pending").values())


def _share(row: sqlite3.Row) -> float:
    return 0.5 if row["half"] else 1


def _working_days_of(row: sqlite3.Row) -> list[dt.date]:
    return working_days(dt.date.fromisoformat(row["first_day"]), dt.date.fromisoformat(row["last_day"]))


def _why_not_cancellable(records: Records, row: sqlite3.Row) -> str | None:
    if row["status"] in ("cancelled", "rejected"):
        return f"Request {row['id']} is already {row['status']}, so there is nothing to cancel."
    if row["status"] == "approved" and row["first_day"] < records.today.isoformat():
        return f"Request {row['id']} began on {row['first_day']}. Ask the People team to correct it."
    return None
