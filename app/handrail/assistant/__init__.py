"""A conversation turn by turn, and the work between turns."""
