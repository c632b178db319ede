"""Parameter and result types that the demo's tools share."""

from decimal import Decimal
from typing import Annotated, Literal

from mcp.server.mcpserver.exceptions import ToolError
from pydantic import BaseModel, Field, PlainSerializer

EmployeeId = Annotated[str, Field(description="The id of the signed-in employee, such as E1042.")]
Amount = Annotated[float, Field(description="The amount in US dollars.", allow_inf_nan=False)]
Decision = Annotated[Literal["approve", "reject"], Field(description="Whether to approve or reject it.")]
Days = Annotated[float, PlainSerializer(lambda days: int(days) if days % 1 == 0 else days)]
"""Whole or half days."""
Status = Literal["pending", "approved", "rejected", "cancelled", "paid"]


class Wording(BaseModel):
    """Text in both of the company's languages."""

    en: str
    zh: str


STATUS_NAMES = {
    "pending": Wording(en="waiting for approval", zh="待审批"),
    "approved": Wording(en="approved", zh="已批准"),
    "rejected": Wording(en="rejected", zh="已驳回"),
    "cancelled": Wording(en="cancelled", zh="已撤销"),
    "paid": Wording(en="paid", zh="已支付"),
}
STATUS_AFTER = {"approve": "approved", "reject": "rejected"}


def to_cents(amount: float) -> int:
    """Money is stored in whole cents, so that sums are exact."""
    cents = Decimal(str(round(amount, 9))) * 100
    if cents <= 0:
        raise ToolError("The amount must be more than zero.")
    if cents != cents.to_integral_value():
        raise ToolError(f"{amount} is not a whole number of cents. Give at most two decimal places.")
    return int(cents)


def dollars(cents: int) -> str:
    return f"${cents // 100:,}.{cents % 100:02}"


def counted(number: float, noun: str) -> str:
    return f"{number:g} {noun}" if number == 1 else f"{number:g} {noun}s"
