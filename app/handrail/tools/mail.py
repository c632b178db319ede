"""Mail over SMTP with TLS, to the addresses that the admin allows."""

import re
import smtplib
import ssl
from collections.abc import Mapping
from email import policy
from email.message import EmailMessage
from email.utils import formatdate, make_msgid, parseaddr
from typing import Any

import anyio
import httpx2

from handrail.errors import HandrailError
from handrail.proxies import is_this_machine
from handrail.routines.tool_spec import ToolSpec
from handrail.tools import attachments
from handrail.tools.errors import ToolRefused
from handrail.tools.link import Delivery
from handrail.tools.results import Result
from handrail.tools.service import Service

TOOL = "send"
# No quotes, `%` or `!`, with which a relay could be made to pass a message on to another domain.
ADDRESS = re.compile(r"[\w'+-]+(?:\.[\w'+-]+)*@[a-z0-9-]+(?:\.[a-z0-9-]+)*", re.ASCII | re.IGNORECASE)
MAX_BYTES = 25_000_000
_SUBMISSION, _IMPLICIT_TLS = 587, 465
_SEVEN_BIT = policy.SMTP.clone(cte_type="7bit")


class Mail(Service):
    def load(self) -> Mapping[str, ToolSpec]:
        text = {"type": "string"}
        to = {
            "type": ["string", "array"],
            "items": text,
            "description": f"One of: {', '.join(self.config.to)}",
        }
        files = {"type": "array", "items": attachments.SCHEMA}
        schema = {
            "type": "object",
            "properties": {"to": to, "subject": text, "body": text, "attachments": files},
            "required": ["to", "subject", "body"],
            "additionalProperties": False,
        }
        gives = {"type": "object", "properties": {"id": text, "to": {"type": "array", "items": text}}}
        tool = self.spec(TOOL, "Send an email.", schema, reads=False, gives=gives)
        return {tool.name: tool}

    async def call(self, tool: str, arguments: dict[str, Any], delivery: Delivery) -> Result:
        recipients = self._recipients(arguments["to"])
        message = await anyio.to_thread.run_sync(self._message, recipients, arguments, abandon_on_cancel=True)
        if len(content := message.as_bytes()) > MAX_BYTES:
            raise HandrailError(f"It is over the limit of {MAX_BYTES // 10**6} MB. Attach less.")
        try:
            with anyio.fail_after(self.config.timeout):
                server = await anyio.to_thread.run_sync(
                    self._open, message, recipients, abandon_on_cancel=True
                )
                delivery.sent += 1
                await anyio.to_thread.run_sync(_hand_over, server, content, abandon_on_cancel=True)
        except smtplib.SMTPResponseException as error:
            words = (
                error.smtp_error.decode(errors="replace")
                if isinstance(error.smtp_error, bytes)
                else error.smtp_error
            )
            if not 400 <= error.smtp_code < 600:
                raise HandrailError('Its answer is not SMTP. Check "smtp" in mcp.json.') from None
            raise ToolRefused(f"{' '.join(words.split())[:500]} ({error.smtp_code})") from None
        except TimeoutError:
            raise HandrailError(self.silence()) from None
        except ssl.SSLCertVerificationError as error:
            raise HandrailError(
                f"The mail server's certificate is not trusted ({error}). "
                "Add your company's certificate authority to the system's trust store."
            ) from None
        except (OSError, UnicodeError) as error:
            raise HandrailError(
                f"The connection to the mail server failed ({error}). Check the network."
            ) from None
        return Result({"id": message["Message-ID"].strip("<>"), "to": recipients})

    def _recipients(self, to: Any) -> list[str]:
        named = [each.strip() for each in (to if isinstance(to, list) else re.split("[,;]", to))]
        for address in named or [""]:
            if not ADDRESS.fullmatch(address):
                raise HandrailError(f"{address[:80]!r} is not an email address.")
            if not self.config.may_mail(address):
                raise HandrailError(f"Mail may not go to {address}, only to {', '.join(self.config.to)}.")
        return list(dict.fromkeys(named))

    def _message(self, recipients: list[str], arguments: dict[str, Any]) -> EmailMessage:
        message, sender = EmailMessage(_SEVEN_BIT), self.secrets.fill(self.config.sender or "")
        if not ADDRESS.fullmatch(address := parseaddr(sender)[1]) or not sender.isprintable():
            raise HandrailError('Its "from" is not an email address. Correct it in mcp.json.')
        message["From"], message["To"] = sender, ", ".join(recipients)
        # The library would decode an encoded word, which may hold a line break.
        message["Subject"] = " ".join(arguments["subject"].split()).replace("=?", "= ?")
        message["Date"], message["Message-ID"] = (
            formatdate(localtime=True),
            make_msgid(domain=address.partition("@")[2]),
        )
        message.set_content(arguments["body"])
        for file in map(attachments.Attachment.of, arguments.get("attachments", ())):
            kind, _, subkind = file.media_type.partition("/")
            kind, subkind = (
                ("application", "octet-stream") if kind in ("message", "multipart") else (kind, subkind)
            )
            message.add_attachment(file.data, kind, subkind, filename=file.name.replace("=?", "= ?"))
        return message

    def _open(self, message: EmailMessage, recipients: list[str]) -> smtplib.SMTP:
        """Everything up to the message itself. If one recipient is refused, nobody gets it."""
        config, address = (
            self.config,
            re.fullmatch(r"\[?(.+?)\]?(?::(\d+))?", self.secrets.fill(self.config.smtp or "")),
        )
        assert address
        host, port, context = address[1], int(address[2] or _SUBMISSION), httpx2.create_ssl_context()
        # The name of this computer is none of the server's business, and can be slow to find.
        if port == _IMPLICIT_TLS:
            server: smtplib.SMTP = smtplib.SMTP_SSL(
                host, port, "localhost", timeout=config.timeout, context=context
            )
        else:
            server = smtplib.SMTP(host, port, "localhost", timeout=config.timeout)
        try:
            server.ehlo_or_helo_if_needed()
            if port != _IMPLICIT_TLS and server.has_extn("starttls"):
                server.starttls(context=context)
                server.ehlo()
            elif port != _IMPLICIT_TLS and not is_this_machine(host):
                raise HandrailError(
                    f"{host} offers no TLS, so the mail would travel unprotected. Tell its admin."
                )
            if config.user:
                server.login(self.secrets.fill(config.user), self.secrets.fill(config.password or ""))
            _require(server.mail(parseaddr(message["From"])[1]))
            for each in recipients:
                _require(server.rcpt(each))
        except BaseException:
            server.close()
            raise
        return server


def _hand_over(server: smtplib.SMTP, content: bytes) -> None:
    try:
        _require(server.data(content))
    finally:
        server.close()


def _require(reply: tuple[int, bytes]) -> None:
    if not 200 <= reply[0] < 300:
        raise smtplib.SMTPResponseException(*reply)
