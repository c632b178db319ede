"""Errors about files, models and connections arrive in English, for a terminal. This gives their gist."""

import re
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QLocale
from PySide6.QtWidgets import QFrame

from handrail.ui.disclosure import Disclosure
from handrail.ui.widgets import Callout, Text, column
from handrail.ui.wording import Mark

_CHINESE = re.compile(r"[。，：；？]")  # by its punctuation: an English message may name a Chinese path


class Gist(NamedTuple):
    headline: str
    action: str


def gist(message: str) -> Gist | None:
    """For a reader of Chinese, and for anyone whom the message sends to a terminal."""
    in_chinese = QLocale().language() == QLocale.Language.Chinese
    if not (message and (in_chinese or "`handrail " in message)):
        return None
    for pattern, headline, action in (
        *_pack_faults(),
        *_connection_faults(),
        *_model_faults(),
        *_file_faults(),
    ):
        if re.search(pattern, message):
            return Gist(headline, action)
    if not in_chinese or _CHINESE.search(message):
        return None
    translate = QCoreApplication.translate
    return Gist(
        translate("Problem", "Something went wrong"), translate("Problem", "Show IT the cause below.")
    )


def _pack_faults() -> list[tuple[str, str, str]]:
    translate = QCoreApplication.translate
    return [
        (
            r"was altered|is refused\. .*sign",
            translate("Problem", "The pack's signature is not accepted"),
            translate("Problem", "Get a fresh copy, or have it signed with a trusted key."),
        ),
        (
            r"is not an Ed25519",
            translate("Problem", "That is not the right kind of key"),
            translate("Problem", "Sign with the .key file, and trust the .pub file."),
        ),
        (
            r"Give the folder that holds pack\.yaml",
            translate("Problem", "That is not a pack"),
            translate("Problem", "Choose the folder that holds pack.yaml, or a zip of it."),
        ),
        (
            r"already has a routine",
            translate("Problem", "Another pack has a routine with that id"),
            translate("Problem", "Rename the routine, or remove the other pack."),
        ),
    ]


def _connection_faults() -> list[tuple[str, str, str]]:
    translate = QCoreApplication.translate
    tell_it = translate("Problem", "Show IT the cause below.")
    check_entry = translate("Problem", "Check it under Admin, Connections.")
    network = translate("Problem", "Check the network or VPN.")
    return [
        (
            r"system keyring",
            translate("Problem", "The system keyring can't be used"),
            translate("Problem", "Unlock it, or ask IT to set it up."),
        ),
        (
            r"keyring has no secret",
            translate("Problem", "A secret is missing"),
            translate("Problem", "Set it under Admin, Connections."),
        ),
        (r"environment variable \S+ is not set", translate("Problem", "A secret is missing"), tell_it),
        (
            r"needs you to sign in|Signing in failed|answered HTTP 401",
            translate("Problem", "The connection needs you to sign in"),
            translate("Problem", "Sign in or set its secret under Admin, Connections."),
        ),
        (
            r"certificate of .* is not trusted",
            translate("Problem", "The server's certificate is not trusted"),
            tell_it,
        ),
        (
            r"The download of .* stopped",
            translate("Problem", "The download was interrupted"),
            translate("Problem", "Check the network, then download again. Nothing is lost."),
        ),
        (
            r"can't be reached|The connection to \S+ broke",
            translate("Problem", "The server can't be reached"),
            network,
        ),
        (r"did not answer within", translate("Problem", "The server did not answer in time"), network),
        (r"answered HTTP \d", translate("Problem", "The server refused the request"), tell_it),
        (
            r"not found as a program|could not be run|Its folder .* does not exist",
            translate("Problem", "The connection's program can't be started"),
            check_entry,
        ),
        (
            r"Its program (stopped|closed)|Its server closed",
            translate("Problem", "The server has stopped"),
            tell_it,
        ),
        (r"There is no connection", translate("Problem", "The connection is not set up"), check_entry),
        (
            r"is already a connection|is a name that Handrail uses|already exists|Another key is",
            translate("Problem", "That name is taken"),
            translate("Problem", "Choose another name."),
        ),
        (
            r"set by your organisation|only its own connections|admin provides|is managed",
            translate("Problem", "Your organisation manages this"),
            translate("Problem", "Ask IT to make the change."),
        ),
        (
            r"mcp\.json:\d|not valid JSON \(.*column"
            r"|[Tt]he connection \".*\" (has|needs|is not)|holds no connection",
            translate("Problem", "There is a mistake in the connections"),
            translate("Problem", "Correct the place that is named below."),
        ),
    ]


def _model_faults() -> list[tuple[str, str, str]]:
    translate = QCoreApplication.translate
    another = translate("Problem", "Choose a model in the settings, or install it again.")
    return [
        (
            r"Free some memory|llama\.cpp failed|free memory",
            translate("Problem", "The model stopped, perhaps for lack of memory"),
            translate("Problem", "Close other programs, or choose a smaller model in the settings."),
        ),
        (
            r"There is no model|no such model file|isn't installed|No language model",
            translate("Problem", "The model was not found"),
            another,
        ),
        (
            r"can't be loaded|chat template|GGUF|\.gguf|safetensors|no usable answer|is the embedder",
            translate("Problem", "The model's file can't be used"),
            another,
        ),
    ]


def _file_faults() -> list[tuple[str, str, str]]:
    translate = QCoreApplication.translate
    return [
        (
            r"is already running",
            translate("Problem", "Handrail is already running"),
            translate("Problem", "Close the other window or terminal chat, then try again."),
        ),
        (
            r"written by a newer Handrail",
            translate("Problem", "The data is from a newer Handrail"),
            translate("Problem", "Upgrade Handrail. The data is untouched."),
        ),
        (
            r"Restore it from a backup",
            translate("Problem", "The database is damaged"),
            translate("Problem", "Ask IT to restore it from a backup. The file is untouched."),
        ),
        (
            r"\.(toml|ya?ml|json):\d|not valid TOML",
            translate("Problem", "There is a mistake in a settings or pack file"),
            translate("Problem", "Correct the place that is named below."),
        ),
        (
            r"Free some space|free space|can't be written|you can write to",
            translate("Problem", "A file can't be written"),
            translate("Problem", "Check the free disk space and the folder's rights."),
        ),
        (
            r"can't be read \(",
            translate("Problem", "A file can't be read"),
            translate("Problem", "Check that it is there and that you may open it."),
        ),
    ]


def problem_callout(message: str, *, folded: bool = False) -> Callout:
    """`folded`: a cause that is meant for IT shows only when it is asked for."""
    translate = QCoreApplication.translate
    short, is_technical = gist(message), "`" in message
    if folded and (is_technical or (short and not _CHINESE.search(message))):
        short = short or Gist(
            translate("Problem", "Something went wrong"), translate("Problem", "Show IT the cause below.")
        )
        title = translate("Problem", "The cause, for IT")
        details = Disclosure(Mark("info", "muted", title), title, lambda: [Text(message, "small")])
        return Callout("failed", "bad", short.headline, Text(short.action), details)
    if short:
        # The assistant's own words around a cause say what became of the errand, so they stay large.
        cause = Text(message, "" if _CHINESE.search(message) else "small")
        return Callout("failed", "bad", short.headline, Text(short.action), cause)
    return Callout("failed", "bad", message)


def gist_line(short: Gist) -> str:
    return QCoreApplication.translate("Problem", "{0}. {1}").format(*short)


class ProblemText(QFrame):
    """A message under a heading that is already there."""

    def __init__(self, message: str = "", look: str = "") -> None:
        super().__init__()
        self._lead, self._cause = Text(look=look), Text(look="small")
        self.setLayout(column(self._lead, self._cause, gap=4))
        self.setText(message)

    def setText(self, message: str) -> None:
        short = gist(message)
        self._lead.setText(gist_line(short) if short else message)
        self._cause.setText(message if short else "")
        self._cause.setVisible(short is not None)
