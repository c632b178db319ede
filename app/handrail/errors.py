"""Errors that are shown to people as they are."""


class HandrailError(Exception):
    """A problem the user can act on. The message names the cause and the next action."""


class Cancelled(Exception):
    """The user stopped the work in progress."""
