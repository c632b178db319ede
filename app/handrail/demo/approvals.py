"""Who may approve what."""

import sqlite3

from mcp.server.mcpserver.exceptions import ToolError

from handrail.demo.fields import STATUS_NAMES
from handrail.demo.records import Records


def approver_for(records: Records, employee_id: str, cents: int = 0) -> str:
    """The nearest manager whose limit covers the amount. The company's heads have no limit."""
    manager = records.employee(records.employee(employee_id)["manager_id"])
    limit = manager["approval_limit_cents"]
    if limit is None or cents <= limit:
        return str(manager["id"])
    return approver_for(records, manager["id"], cents)


def waiting_for(records: Records, table: str, approver_id: str) -> list[sqlite3.Row]:
    sql = f"SELECT * FROM {table} WHERE approver_id = ? AND status = 'pending' ORDER BY rowid"
    return records.query(sql, approver_id)


def to_decide(records: Records, table: str, noun: str, row_id: str, approver_id: str) -> sqlite3.Row:
    """The record, if this person may decide it now."""
    rows = records.query(f"SELECT * FROM {table} WHERE id = ?", row_id.strip().upper())
    if not rows:
        raise ToolError(f"There is no {noun} numbered {row_id}. Check the number.")
    row = rows[0]
    if row["approver_id"] != approver_id:
        cause = "is your own" if row["employee_id"] == approver_id else "is not yours to decide"
        approver = records.name_of(row["approver_id"])
        raise ToolError(f"{noun.capitalize()} {row['id']} {cause}. Ask {approver}, its approver.")
    if row["status"] != "pending":
        status = STATUS_NAMES[row["status"]].en
        raise ToolError(
            f"{noun.capitalize()} {row['id']} is already {status}, so there is nothing to decide."
        )
    return row
