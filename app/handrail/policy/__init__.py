"""Rules about tool calls, and their verdicts. No I/O, no clock."""
