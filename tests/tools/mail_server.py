"""A real SMTP server on loopback, with TLS and a sign-in."""

import asyncio
import datetime
import email
import ipaddress
import socket
import ssl
from contextlib import contextmanager

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

PASSWORD = "correct horse"


class Mailbox:
    def __init__(self):
        self.received, self.reply, self.entry = [], "250 OK", {}

    async def handle_RCPT(self, server, session, envelope, address, options):
        if address.startswith("nobody"):
            return "550 No such mailbox"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        message = email.message_from_bytes(envelope.content, policy=email.policy.default)
        self.received.append((envelope.rcpt_tos, message))
        if self.reply == "hang up":
            server.transport.abort()
        await asyncio.sleep(5 * (self.reply == "stall"))
        return self.reply


def certificate(file):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.datetime.now(datetime.UTC)
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "loopback")])
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, now, now + datetime.timedelta(1))
    names = x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))])
    signed, pem = builder.add_extension(names, False).sign(key, hashes.SHA256()), serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    file.write_bytes(signed.public_bytes(pem) + private)
    return file


@contextmanager
def mail_server(folder, monkeypatch, *, tls=True):
    box, options = Mailbox(), {}
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    box.entry = {
        "smtp": f"127.0.0.1:{port}",
        "from": "Handrail <handrail@example.com>",
        "to": ["*@example.com"],
    }
    if tls:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(file := certificate(folder / "mail.pem"))
        monkeypatch.setenv("SSL_CERT_FILE", str(file))
        monkeypatch.setenv("MAIL_PASSWORD", PASSWORD)
        box.entry |= {"user": "sam", "password": "${env:MAIL_PASSWORD}"}
        options = {"tls_context": context, "require_starttls": True, "auth_required": True}
        options["authenticator"] = lambda *given: AuthResult(
            success=given[-1].password == PASSWORD.encode(), handled=False
        )
    controller = Controller(box, "127.0.0.1", port, server_hostname="loopback", **options)
    controller.start()
    try:
        yield box
    finally:
        controller.stop()
