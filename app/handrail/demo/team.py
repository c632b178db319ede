"""Tools for the team's leave: who is away, and a manager's decisions."""

import datetime as dt
from typing import Annotated

from pydantic import BaseModel, Field

from handrail.demo.approvals import to_decide, waiting_for
from handrail.demo.fields import STATUS_AFTER, Days, Decision, EmployeeId
from handrail.demo.leave import (
    LeaveRequest,
    LeaveRequests,
    RequestId,
    describe,
    get_leave_balance,
    leave_during,
)
from handrail.demo.records import Records
from handrail.demo.workdays import DAY, days_of

_CALENDAR_DAYS = 14


class Absence(BaseModel):
    """It leaves out the kind of leave: that somebody is ill is not for colleagues to see."""

    employee: str
    start: dt.date
    end: dt.date
    approved: bool


class TeamCalendar(BaseModel):
    start: dt.date
    end: dt.date
    absences: list[Absence]


class TeamBalance(BaseModel):
    name: str
    days_approved: Days
    days_pending: Days
    days_left: Days


class TeamBalances(BaseModel):
    members: list[TeamBalance]


class Cover(BaseModel):
    request: LeaveRequest
    also_away: list[Absence]


def get_team_calendar(
    records: Records,
    employee_id: EmployeeId,
    start: Annotated[dt.date | None, Field(description="The first day; today if left out.")] = None,
    end: Annotated[dt.date | None, Field(description="The last day; the first day if left out.")] = None,
) -> TeamCalendar:
    """Show who is away among the employee's manager, peers and reports. With no dates: the next two weeks."""
    days = days_of(start or records.today, end or start or records.today + (_CALENDAR_DAYS - 1) * DAY)
    manager_id = records.employee(employee_id)["manager_id"]
    team = records.query(
        "SELECT id FROM employees WHERE manager_id IN (?, ?) OR id = ?", employee_id, manager_id, manager_id
    )
    absences = _absences(records, [member["id"] for member in team], days[0], days[-1])
    return TeamCalendar(start=days[0], end=days[-1], absences=absences)


def list_team_leave_balances(records: Records, employee_id: EmployeeId) -> TeamBalances:
    """List how much annual leave each member of this manager's team has taken and has left this year."""
    members = []
    for row in records.query("SELECT * FROM employees WHERE manager_id = ? ORDER BY name", employee_id):
        balance = get_leave_balance(records, row["id"], "annual")
        members.append(
            TeamBalance(
                name=row["name"],
                days_approved=balance.approved,
                days_pending=balance.pending,
                days_left=balance.days,
            )
        )
    return TeamBalances(members=members)


def list_pending_leave(records: Records, employee_id: EmployeeId) -> LeaveRequests:
    """List the leave requests that wait for this manager's decision."""
    rows = waiting_for(records, "leave", employee_id)
    return LeaveRequests(requests=[describe(records, row) for row in rows])


def check_team_cover(records: Records, employee_id: EmployeeId, request_id: RequestId) -> Cover:
    """Show which of this manager's other reports are away during a pending leave request."""
    row = to_decide(records, "leave", "leave request", request_id, employee_id)
    request = describe(records, row)
    others = records.query(
        "SELECT id FROM employees WHERE manager_id = ? AND id != ?", employee_id, row["employee_id"]
    )
    also_away = _absences(records, [other["id"] for other in others], request.start, request.end)
    return Cover(request=request, also_away=also_away)


def decide_leave(
    records: Records, employee_id: EmployeeId, request_id: RequestId, decision: Decision
) -> LeaveRequest:
    """Approve or reject a direct report's pending leave request."""
    row = to_decide(records, "leave", "leave request", request_id, employee_id)
    return describe(records, records.update("leave", row["id"], status=STATUS_AFTER[decision]))


def _absences(records: Records, employee_ids: list[str], start: dt.date, end: dt.date) -> list[Absence]:
    absences = [
        Absence(
            employee=records.name_of(employee_id),
            start=row["first_day"],
            end=row["last_day"],
            approved=row["status"] == "approved",
        )
        for employee_id in employee_ids
        for row in leave_during(records, employee_id, start, end)
    ]
    return sorted(absences, key=lambda absence: (absence.start, absence.employee))
