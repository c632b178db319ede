"""Tools for measuring and tuning. Only their commands import them."""
