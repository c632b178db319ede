"""Reading, checking and installing packs."""
