"""The SDK logs tracebacks, addresses and whole messages. Whatever matters is raised as an error instead."""

import logging


def silence_sdk_logs() -> None:
    # "client" is the logger of the SDK's session.
    for name in ("mcp", "client", "httpx2", "httpcore2"):
        logger = logging.getLogger(name)
        logger.handlers = [logging.NullHandler()]
        logger.propagate = False
