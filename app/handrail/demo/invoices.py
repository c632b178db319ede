"""Tools for suppliers' invoices. An invoice is paid on its due date unless it is on hold."""

import datetime as dt
import re
import sqlite3
import unicodedata
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from handrail.demo.fields import Wording
from handrail.demo.records import Records

InvoiceStatus = Literal["scheduled", "paid", "held"]

_STATUS_NAMES = {
    "scheduled": Wording(en="scheduled for payment", zh="已排期付款"),
    "paid": Wording(en="paid", zh="已支付"),
    "held": Wording(en="on hold", zh="暂缓付款"),
}


class Invoice(BaseModel):
    id: str
    supplier: str
    amount: float
    due: dt.date
    status: InvoiceStatus
    status_name: Wording
    hold_reason: Wording | None


class Invoices(BaseModel):
    invoices: list[Invoice]


def list_invoices(records: Records) -> Invoices:
    """List all suppliers' invoices with their payment status."""
    rows = records.query("SELECT * FROM invoices ORDER BY id")
    return Invoices(invoices=[_describe(records, row) for row in rows])


def find_invoices(
    records: Records,
    query: Annotated[str, Field(description="An invoice number such as INV-2041, or a supplier's name.")],
) -> Invoices:
    """Find invoices by number or, when no number is given, by supplier."""
    words = _words(query)
    numbers = {word for word in words if word.isdigit()}
    return Invoices(
        invoices=[
            invoice
            for invoice in list_invoices(records).invoices
            if (numbers & _words(invoice.id) if numbers else words & _words(invoice.supplier))
        ]
    )


def _words(text: str) -> set[str]:
    return set(re.findall(r"[a-z]+|[0-9]+", unicodedata.normalize("NFKC", text).casefold()))


def _describe(records: Records, row: sqlite3.Row) -> Invoice:
    due = dt.date.fromisoformat(row["due"])
    status: InvoiceStatus = "held" if row["hold"] else "paid" if due <= records.today else "scheduled"
    return Invoice(
        id=row["id"],
        supplier=row["supplier"],
        amount=row["cents"] / 100,
        due=due,
        status=status,
        status_name=_STATUS_NAMES[status],
        hold_reason=Wording(en=row["hold"], zh=row["hold_zh"]) if row["hold"] else None,
    )
