"""The general tuning's data: lessons in reading any form, from no company's packs."""
