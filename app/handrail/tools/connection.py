"""One configured MCP server, through its successive sessions."""

from anyio.abc import TaskGroup

from handrail.tools.config import ConnectionConfig
from handrail.tools.errors import NotSent
from handrail.tools.http_link import HttpLink
from handrail.tools.mail import Mail
from handrail.tools.secrets import Secrets, SecretStore
from handrail.tools.service import Health, Service
from handrail.tools.session import Session
from handrail.tools.stdio_link import StdioLink


def connection_for(
    name: str, config: ConnectionConfig, store: SecretStore, tasks: TaskGroup
) -> "Connection | Service":
    """Each kind's libraries are loaded only where it is used."""
    if config.openapi:
        from handrail.tools.openapi.api import Api

        return Api(name, config, Secrets(store), tasks)
    if config.sheets:
        from handrail.tools.sheets.spreadsheets import Spreadsheets

        return Spreadsheets(name, config, Secrets(store), tasks)
    return (
        Mail(name, config, Secrets(store), tasks) if config.smtp else Connection(name, config, store, tasks)
    )


class Connection:
    """Lives on the event loop's thread; only `health` may be called from another."""

    def __init__(self, name: str, config: ConnectionConfig, store: SecretStore, tasks: TaskGroup) -> None:
        self.name = name
        self._config = config
        self._secrets = Secrets(store)
        self._tasks = tasks
        self._session: Session | None = None
        self._closed = False

    def health(self) -> Health:
        session = self._session
        if session is None or self._closed:
            return Health("idle")
        if session.link.reason:
            return Health("offline", session.link.reason)
        return Health("ready" if session.is_open else "connecting")

    def start(self) -> Session:
        """The present session, or a new one if that is dead."""
        if self._closed:
            raise NotSent(f'The connection "{self.name}" is closed. Start Handrail again.')
        if self._session is None or not self._session.link.is_alive():
            kind = StdioLink if self._config.command else HttpLink
            self._session = Session(kind(self.name, self._config, self._secrets))
            self._tasks.start_soon(self._session.run)
        return self._session

    async def ready(self) -> Session:
        """An open session whose tools are current."""
        session = self.start()
        if session.is_open and await session.refresh():
            return session
        session = self.start()
        if not await session.opened():
            raise NotSent(f'The connection "{self.name}" is offline. {session.link.reason}')
        return session

    def close(self) -> None:
        self._closed = True
        if self._session:
            self._session.link.drop("Handrail closed the connection.")
