import pytest


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("INV-2041", {"INV-2041": "paid"}),
        ("发票２０４３", {"INV-2043": "held"}),
        ("the kestrel bill", {"INV-2042": "paid", "INV-2044": "scheduled"}),
        ("Kestrel 9999", {}),
    ],
)
def test_invoices_are_found_by_number_or_supplier(fin, query, expected):
    found = fin.call("find_invoices", query=query)["invoices"]
    assert {invoice["id"]: invoice["status"] for invoice in found} == expected


def test_invoices_are_paid_when_due_unless_held(fin):
    assert len(fin.call("list_invoices")["invoices"]) == 5
    later = fin.but(today="2027-06-01").call("list_invoices")["invoices"]
    assert [invoice["id"] for invoice in later if invoice["status"] != "paid"] == ["INV-2043"]
