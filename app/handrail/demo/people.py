"""Tools for personnel records: profiles, addresses and employment letters."""

import datetime as dt
import sqlite3
from typing import Annotated, Literal

from babel.dates import format_date
from mcp.server.mcpserver.exceptions import ToolError
from pydantic import BaseModel, Field

from handrail.demo.fields import EmployeeId, Wording, dollars
from handrail.demo.pdf import PdfFile, pdf_file
from handrail.demo.records import Records

Purpose = Literal["visa", "bank", "rental", "general"]

_SHORTEST_ADDRESS = 6
_LONGEST_ADDRESS = 200
_PURPOSES = {
    "visa": Wording(en="a visa application", zh="办理签证"),
    "bank": Wording(en="a loan or bank application", zh="办理银行业务"),
    "rental": Wording(en="a rental application", zh="租房"),
    "general": Wording(en="general use", zh="一般用途"),
}


class Colleague(BaseModel):
    id: str
    name: str
    title: str
    manager: str


class Colleagues(BaseModel):
    colleagues: list[Colleague]


class Profile(Colleague):
    hired: dt.date
    address: str


class Letter(BaseModel):
    id: str
    purpose: Purpose
    issued: dt.date
    letter_text: Wording


class IssuedLetter(Letter):
    file: PdfFile


class Letters(BaseModel):
    letters: list[Letter]


def get_profile(records: Records, employee_id: EmployeeId) -> Profile:
    """Show the employee's job title, manager, start date and home address."""
    row = records.employee(employee_id)
    return Profile(**_colleague(records, row).model_dump(), hired=row["hired"], address=row["address"])


def find_colleague(
    records: Records, name: Annotated[str, Field(description="Part of a name, or an employee id.")]
) -> Colleagues:
    """Search the staff directory, which holds names, job titles and managers only."""
    wanted = name.strip().casefold()
    rows = records.query("SELECT * FROM employees ORDER BY name")
    found = [row for row in rows if wanted in row["name"].casefold() or wanted == row["id"].casefold()]
    return Colleagues(colleagues=[_colleague(records, row) for row in found])


def change_address(
    records: Records,
    employee_id: EmployeeId,
    address: Annotated[str, Field(description="The full new home address.")],
) -> Profile:
    """Replace the employee's home address."""
    address = " ".join(address.split())
    if not _SHORTEST_ADDRESS <= len(address) <= _LONGEST_ADDRESS:
        raise ToolError(
            f"An address has {_SHORTEST_ADDRESS} to {_LONGEST_ADDRESS} characters, and this has "
            f"{len(address)}. Give the street, the number and the town."
        )
    records.update("employees", employee_id, address=address)
    return get_profile(records, employee_id)


def issue_employment_letter(
    records: Records,
    employee_id: EmployeeId,
    purpose: Annotated[Purpose, Field(description="What the letter is for.")],
    include_salary: Annotated[bool, Field(description="Whether it states the yearly salary.")] = False,
) -> IssuedLetter:
    """Issue and file a letter that confirms the employee's job."""
    person = records.employee(employee_id)
    hired = dt.date.fromisoformat(person["hired"])
    text = (
        f"This confirms that {person['name']} has worked at Demo Company since "
        f"{format_date(hired, 'long', 'en_GB')}, and holds the post of {person['title']}. "
    )
    text_zh = (
        f"兹证明{person['name']}自{format_date(hired, 'long', 'zh')}起在演示公司工作，"
        f"现任{person['title_zh']}。"
    )
    if include_salary:
        text += f"The yearly salary is {dollars(person['salary_cents'])} before tax. "
        text_zh += f"税前年薪为{dollars(person['salary_cents'])}。"
    text += f"Issued for {_PURPOSES[purpose].en}. This is a demo letter with made-up data."
    text_zh += f"用途：{_PURPOSES[purpose].zh}。本证明仅为演示，内容均为虚构。"
    letter = _letter(
        records.insert(
            "letters",
            employee_id=employee_id,
            purpose=purpose,
            issued=records.today,
            text=text,
            text_zh=text_zh,
        )
    )
    lines = [f"{letter.id}\t{letter.issued}", "", text, "", text_zh]
    return IssuedLetter(
        **letter.model_dump(), file=pdf_file(f"letter-{letter.id}.pdf", "Demo Company", lines)
    )


def list_employment_letters(records: Records, employee_id: EmployeeId) -> Letters:
    """List the letters issued to the employee, newest first."""
    rows = records.query("SELECT * FROM letters WHERE employee_id = ? ORDER BY rowid DESC", employee_id)
    return Letters(letters=[_letter(row) for row in rows])


def _colleague(records: Records, row: sqlite3.Row) -> Colleague:
    manager = records.name_of(row["manager_id"])
    return Colleague(id=row["id"], name=row["name"], title=row["title"], manager=manager)


def _letter(row: sqlite3.Row) -> Letter:
    text = Wording(en=row["text"], zh=row["text_zh"])
    return Letter(id=row["id"], purpose=row["purpose"], issued=row["issued"], letter_text=text)
