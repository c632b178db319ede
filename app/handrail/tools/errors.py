"""The three ways a call fails. They differ in what the server may have done."""

from handrail.errors import HandrailError


class NotSent(HandrailError):
    """The call certainly did not reach the tool, so nothing was changed."""


class ToolRefused(HandrailError):
    """The server turned the call down, so nothing was changed. The message is the server's own."""


class OutcomeUnknown(HandrailError):
    """The call may have reached the tool, and no usable answer came back."""
