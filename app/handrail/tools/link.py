"""What the transports share: one opening of a connection, and the record of whether a call left."""

from abc import ABC, abstractmethod
from contextlib import AbstractAsyncContextManager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any
from uuid import uuid4

import anyio

from handrail.tools.config import ConnectionConfig
from handrail.tools.secrets import Secrets


@dataclass
class Delivery:
    """The only evidence on which a call is reported as not sent."""

    identity: str = field(default_factory=lambda: uuid4().hex)
    """The same when the user has a write sent again, so that an API can tell that it has it."""
    sent: int = 0
    """Requests that may have reached the tool. Raised before a request leaves, lowered only on proof."""
    broken: bool = False
    """The way to the server failed, so an error that follows is the SDK's and not the server's."""
    ended: bool = False
    """The outcome has been reported, so nothing more may leave."""


# The SDK sends each HTTP request in its caller's context, which is how the request finds its call.
DELIVERY: ContextVar[Delivery] = ContextVar("delivery")


class Link(ABC):
    """One opening of a connection. Once lost it stays lost; reconnecting makes another."""

    def __init__(self, name: str, config: ConnectionConfig, secrets: Secrets) -> None:
        self.name = name
        self.config = config
        self.secrets = secrets
        self.lost = anyio.Event()
        self.reason = ""

    @abstractmethod
    def open(self) -> AbstractAsyncContextManager[tuple[Any, Any]]:
        """The SDK's pair of streams: messages read, and messages to write."""

    @abstractmethod
    def hand_over(self, delivery: Delivery) -> None:
        """Called just before the SDK is given a request of `delivery`'s call."""

    def is_alive(self) -> bool:
        return not self.lost.is_set()

    def explain(self, problem: str) -> str:
        """`problem` as it may be shown, with whatever else the link knows about it."""
        return self.secrets.mask(problem)

    def drop(self, problem: str) -> None:
        """Ends the link and the calls on it. The first reason stands: later ones are its effects."""
        if not self.lost.is_set():
            self.reason = self.explain(problem)
            self.lost.set()
