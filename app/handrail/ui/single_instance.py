"""A second launch on the same home raises the first window. The connection itself is the whole message."""

import hashlib
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

_PATIENCE_MILLISECONDS = 300


def _name(home: Path) -> str:
    return f"handrail-{hashlib.sha256(bytes(home.resolve())).hexdigest()[:16]}"


def raise_running_window(home: Path) -> bool:
    socket = QLocalSocket()
    socket.connectToServer(_name(home))
    return socket.waitForConnected(_PATIENCE_MILLISECONDS)


class Doorbell(QObject):
    rung = Signal()

    def __init__(self, home: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._name = _name(home)
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._answer)

    def listen(self) -> None:
        """Only for the holder of the home's lock, to whom a socket found there is a crash's leftover."""
        if not self._server.isListening():
            QLocalServer.removeServer(self._name)
            self._server.listen(self._name)

    def close(self) -> None:
        self._server.close()

    def _answer(self) -> None:
        while socket := self._server.nextPendingConnection():
            socket.deleteLater()
        self.rung.emit()
