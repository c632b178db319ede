"""Tools for pay. Payslips are worked out from the salary and the month's unpaid leave."""

import datetime as dt
from typing import Annotated

from mcp.server.mcpserver.exceptions import ToolError
from pydantic import BaseModel, Field

from handrail.demo.fields import Days, EmployeeId
from handrail.demo.leave import days_off
from handrail.demo.pdf import PdfFile, pdf_file
from handrail.demo.records import Records
from handrail.demo.workdays import DAY, next_month, payday_after, payday_in, working_days

Month = Annotated[
    str | None,
    Field(description="The month as YYYY-MM; the latest if left out.", pattern=r"^\d{4}-(0[1-9]|1[0-2])$"),
]

_RETIREMENT_RATE = 0.05
# Made-up bands: each rate applies, on top of those before it, to monthly pay above that many cents.
_TAX_STEPS = ((1_000_00, 0.12), (4_000_00, 0.10))


class PayCalendar(BaseModel):
    first_month: str
    latest_month: str
    next_payday: dt.date


class Payslip(BaseModel):
    month: str
    paid_on: dt.date
    salary: float
    unpaid_days: Days
    unpaid_deduction: float
    gross: float
    retirement: float
    tax: float
    net: float


def get_pay_calendar(records: Records, employee_id: EmployeeId) -> PayCalendar:
    """Show the months for which the employee has a payslip, and the next payday."""
    next_payday = payday_after(records.today)
    return PayCalendar(
        first_month=records.employee(employee_id)["hired"][:7],
        latest_month=(next_payday.replace(day=1) - DAY).isoformat()[:7],
        next_payday=next_payday,
    )


def get_payslip(records: Records, employee_id: EmployeeId, month: Month = None) -> Payslip:
    """Show the employee's payslip for a month: gross pay, deductions and net pay, in US dollars."""
    issued = get_pay_calendar(records, employee_id)
    month = month or issued.latest_month
    if not issued.first_month <= month <= issued.latest_month:
        raise ToolError(
            f"There is no payslip for {month}. "
            f"Choose a month from {issued.first_month} to {issued.latest_month}."
        )
    first = dt.date.fromisoformat(f"{month}-01")
    days = working_days(first, next_month(first) - DAY)
    unpaid = days_off(records, employee_id, "unpaid", first.year, "approved")
    unpaid_days = sum(unpaid.get(day, 0) for day in days)
    salary = round(records.employee(employee_id)["salary_cents"] / 12)
    deduction = round(salary * unpaid_days / len(days))
    gross = salary - deduction
    retirement = round(gross * _RETIREMENT_RATE)
    tax = round(sum(max(0, gross - retirement - floor) * rate for floor, rate in _TAX_STEPS))
    return Payslip(
        month=month,
        paid_on=payday_in(first),
        salary=salary / 100,
        unpaid_days=unpaid_days,
        unpaid_deduction=deduction / 100,
        gross=gross / 100,
        retirement=retirement / 100,
        tax=tax / 100,
        net=(gross - retirement - tax) / 100,
    )


def get_printable_pdf(records: Records, employee_id: EmployeeId, month: Month = None) -> PdfFile:
    """Get a month's payslip as a PDF file to print."""
    slip = get_payslip(records, employee_id, month)
    figures = {
        "Salary": slip.salary,
        "Less unpaid leave": slip.unpaid_deduction,
        "Gross pay": slip.gross,
        "Less retirement plan": slip.retirement,
        "Less tax": slip.tax,
        "Net pay": slip.net,
    }
    lines = [f"Employee\t{records.name_of(employee_id)} ({employee_id})", f"Paid on\t{slip.paid_on}", ""]
    lines += [f"{label}\t${amount:,.2f}" for label, amount in figures.items()]
    title = f"Demo Company: payslip for {slip.month}"
    return pdf_file(f"payslip-{slip.month}.pdf", title, [*lines, "", "This is a demo with made-up data."])
