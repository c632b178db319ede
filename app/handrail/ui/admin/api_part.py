"""The connection dialog's fields for an API: its description, its sign-in and the operations to use."""

from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from handrail.errors import HandrailError
from handrail.tools.config_file import Entry
from handrail.ui.admin.choosing import PathField, filled
from handrail.ui.admin.connection_parts import (
    KindPart,
    LinesBox,
    list_text,
    secret_field,
    text_field,
    words_in,
)
from handrail.ui.admin.connection_work import ConnectionWork
from handrail.ui.form_dialog import FormDialog, captioned, chooser, text_box
from handrail.ui.widgets import STRETCH, Button, Text, column, panel, row

if TYPE_CHECKING:
    from handrail.tools.openapi.browsing import Listed, Overview

_HEADERS, _KEY, _PASSWORD, _BROWSER = range(4)
_METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE"]
_PAUSE_MILLISECONDS = 400


class ApiPart(KindPart):
    def __init__(self, entry: Entry, work: ConnectionWork) -> None:
        super().__init__()
        self._entry, self._work, self._paths = entry, work, dict(_mapping(entry.get("paths")))
        self._overview: Overview | None = None
        self._added: list[str] = []
        self._source = PathField(self.tr("OpenAPI description: a file or an address"), "*.yaml *.yml *.json")
        self._source.field.setText(str(entry.get("openapi") or ""))
        self._url = text_field(self.tr("Address"), entry.get("url"), "https://hr.example.com/v1")
        self._headers = LinesBox(self.tr("Further headers, one a line"), entry.get("headers"), ": ", "", 2)
        self._news, self._filter = Text(look="small"), text_field(self.tr("Filter the operations"), "")
        self._filter.setPlaceholderText(self._filter.accessibleName())
        self.operations = QListWidget()
        self.operations.setAccessibleName(self.tr("Operations to use"))
        self.operations.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.operations.setFixedHeight(210)
        self.operations.setProperty("look", "ticks")
        tools = row(self._filter, Button(self.tr("Add or mend one…"), self._mend), gap=8)
        picking = column(
            Text(self.operations.accessibleName(), "muted"), tools, self.operations, self._news, gap=4
        )
        parts = (
            captioned(self._source),
            picking,
            captioned(self._url),
            self._sign_in_part(),
            captioned(self._headers.box),
        )
        self.setLayout(column(*parts, gap=12))
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self._read)
        self._source.field.textChanged.connect(self._read_soon)
        self._source.field.editingFinished.connect(self._read)
        self._filter.textChanged.connect(self._narrow)
        self.operations.itemChanged.connect(self._count)
        self._asked: object = None
        self._read()

    def changes(self) -> Entry:
        source, way = filled(self._source.field).strip('"'), self._way.currentIndex()
        if not (ticked := self._ticked()):
            raise HandrailError(self.tr("Tick the operations that routines may use."))
        was = (
            [each.name for each in self._overview.operations if each.is_chosen] if self._overview else ticked
        )
        maps = {
            "header": dict(_mapping(self._headers.value())),
            "query": dict(_mapping(self._entry.get("query"))),
        }
        if way == _KEY:
            place, name = (self._overview and self._overview.key) or ("header", "Authorization")
            key = filled(self._key)
            maps[place][name] = f"Bearer {key}" if name.lower() == "authorization" and " " not in key else key
        oauth = _mapping(self._entry.get("oauth")) | {
            "clientId": filled(self._client) if way == _BROWSER else "",
            "clientSecret": self._client_secret.text(),
            "scopes": words_in(self._scopes),
            "redirectUri": self._redirect.text().strip(),
        }
        return {
            "openapi": source,
            "url": filled(self._url),
            "operations": self._entry.get("operations") if ticked == was else ticked,
            "paths": self._paths,
            "headers": maps["header"],
            "query": maps["query"],
            "user": way == _PASSWORD and filled(self._user),
            "password": way == _PASSWORD and self._password.text(),
            "oauth": way == _BROWSER and {key: value for key, value in oauth.items() if value},
        }

    def _sign_in_part(self) -> QWidget:
        entry, oauth = self._entry, _mapping(self._entry.get("oauth"))
        ways = [
            self.tr("Only the headers below"),
            self.tr("A key or a token"),
            self.tr("A user name and a password"),
            self.tr("Each employee's own sign-in (OAuth)"),
        ]
        chosen = _BROWSER if oauth else _PASSWORD if entry.get("user") else _HEADERS
        self._way = chooser(self.tr("Signs in with"), ways, chosen)
        self._key = secret_field(self.tr("Key or token"), "")
        self._user = text_field(self.tr("User name"), entry.get("user"))
        self._password = secret_field(self.tr("Password"), entry.get("password"))
        self._client = text_field(self.tr("Client ID"), oauth.get("clientId"))
        self._client_secret = secret_field(self.tr("Client secret"), oauth.get("clientSecret"))
        self._scopes = text_field(self.tr("Scopes"), list_text(oauth.get("scopes"), " "))
        self._redirect = text_field(
            self.tr("Redirect address"), oauth.get("redirectUri"), "http://127.0.0.1:8765/callback"
        )
        lines: dict[int, list[tuple[QWidget, ...]]] = {
            _KEY: [(self._key,)],
            _PASSWORD: [(self._user, self._password)],
            _BROWSER: [(self._client, self._client_secret), (self._scopes, self._redirect)],
        }
        self._ways = {
            way: panel(column(*(row(*map(captioned, line), gap=12) for line in each), gap=12))
            for way, each in lines.items()
        }
        part = panel(column(captioned(self._way), *self._ways.values(), gap=12))
        self._way.currentIndexChanged.connect(self._show_way)
        self._show_way()
        return part

    def _show_way(self) -> None:
        for way, fields in self._ways.items():
            fields.setVisible(way == self._way.currentIndex())

    def _read_soon(self, text: str) -> None:
        """An address is fetched only once it is whole: half of it may be somebody else's."""
        if "://" not in text:
            self._pause.start()

    def _read(self) -> None:
        source = self._source.field.text().strip().strip('"')
        if source and self._asked != (asked := (source, repr(self._paths))):
            self._asked = asked
            self._news.setText(self.tr("Reading the description…"))
            kept = {key: self._entry[key] for key in ("operations", "variables") if self._entry.get(key)}
            self._work.read_description({**kept, "openapi": source, "paths": self._paths}, self, self._show)

    def _show(self, overview: "Overview | str") -> None:
        if isinstance(overview, str):
            return self._news.setText(overview)
        ticked = [*self._ticked(), *self._added] if self._overview else None
        self._overview = overview
        self._url.setText(self._url.text() or overview.server)
        self.operations.blockSignals(True)
        self.operations.clear()
        for each in overview.operations:
            item = QListWidgetItem(
                f"{each.name} · {each.method} · {each.problem or each.summary}", self.operations
            )
            is_ticked = (each.is_chosen if ticked is None else each.name in ticked) and not each.problem
            if not each.problem:
                item.setCheckState(Qt.CheckState.Checked if is_ticked else Qt.CheckState.Unchecked)
        self.operations.blockSignals(False)
        self._narrow()
        return self._count()

    def _listed(self) -> "list[tuple[Listed, QListWidgetItem]]":
        operations = self._overview.operations if self._overview else []
        return [(each, self.operations.item(at)) for at, each in enumerate(operations)]

    def _ticked(self) -> list[str]:
        if self._overview is None:
            return list(self._entry.get("operations") or ())
        return [each.name for each, item in self._listed() if item.checkState() == Qt.CheckState.Checked]

    def _narrow(self) -> None:
        words = self._filter.text().casefold().split()
        for each, item in self._listed():
            item.setHidden(not all(word in f"{item.text()} {each.path}".casefold() for word in words))

    def _count(self) -> None:
        counted = self.tr("{0} of {1} ticked. GET reads; the others write, and ask for approval.")
        self._news.setText(counted.format(len(self._ticked()), len(self._listed())))

    def _mend(self) -> None:
        chosen = next((each for each, item in self._listed() if item.isSelected()), None)
        dialog = OperationDialog(chosen, self)
        dialog.accepted.connect(lambda: self._take(*dialog.made))
        dialog.open()

    def _take(self, path: str, method: str, operation: dict[str, Any]) -> None:
        self._paths[path] = _mapping(self._paths.get(path)) | {method.lower(): operation}
        self._added.append(operation["operationId"])
        self._read()


class OperationDialog(FormDialog):
    made: tuple[str, str, dict[str, Any]]

    def __init__(self, old: "Listed | None", parent: QWidget) -> None:
        super().__init__(parent)
        place = _METHODS.index(old.method) if old and old.method in _METHODS else 0
        self._method = chooser(self.tr("Method"), _METHODS, place)
        self._method.setMinimumContentsLength(7)
        self._path = text_field(self.tr("Path"), old and old.path, "/employees/{id}/leave")
        self._name = text_field(self.tr("Name"), old and old.name, "createLeave")
        self._summary = text_field(self.tr("What it does"), "")
        self._query = text_field(self.tr("Query parameters"), "", "status, page")
        self._example = text_box(
            self.tr("An example of its body, in JSON"), "", '{"start": "2027-03-15", "days": 2}', 5
        )
        hint = self.tr("What you leave empty stays as the description has it.")
        first = row(captioned(self._method), captioned(self._path), gap=12)
        parts = (
            first,
            captioned(self._name),
            captioned(self._summary),
            captioned(self._query),
            captioned(self._example, hint),
        )
        self.lay_out(self.tr("Add or mend an operation"), self.tr("Keep"), 600, self._keep, *parts, STRETCH)
        self._path.setFocus()

    def _keep(self) -> None:
        from handrail.tools.openapi.browsing import operation_from

        path, summary = "/" + filled(self._path).lstrip("/"), self._summary.text().strip()
        operation = operation_from(
            filled(self._name), summary, words_in(self._query), self._example.toPlainText()
        )
        self.made = path, self._method.currentText(), operation
        self.settle("")


def _mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}
