"""Reads what is printed on a receipt or an invoice, offline."""
