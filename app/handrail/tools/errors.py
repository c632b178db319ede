"""The three ways a call fails. They differ in what the server may have done."""

from handrail.errors import HandrailError


class NotSent(HandrailError):
    """The call certainly did not reach the tool, so nothing was changed."""


class ToolRefused(HandrailError):
    """The server answered with an error. The message is the server's own."""


class OutcomeUnknown(HandrailError):
    """The call may have reached the tool, and no usable answer came back."""
