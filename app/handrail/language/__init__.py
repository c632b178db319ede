"""Dates, amounts and other values found in text. No I/O, no clock."""
