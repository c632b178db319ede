import base64

import pytest

from handrail.tools import mail
from handrail.tools.config import ConnectionConfig
from handrail.tools.errors import NotSent, OutcomeUnknown, ToolRefused
from tools.mail_server import certificate, mail_server
from tools.support import value_of


@pytest.fixture
def box(tmp_path, monkeypatch):
    with mail_server(tmp_path, monkeypatch) as running:
        yield running


@pytest.fixture
def send(box, connect):
    def with_keys(keys=(), **arguments):
        connections = connect(mail=ConnectionConfig(**box.entry | dict(keys)))
        return value_of(
            connections, "mail.send", **{"to": "hr@example.com", "subject": "S", "body": "B"} | arguments
        )

    return with_keys


def test_a_message_arrives_whole_over_tls_and_its_text_stays_text(box, send):
    data = bytes(range(256))
    file = {"name": "../收据.pdf", "base64": base64.b64encode(data).decode()}
    subject = "请假\r\nBcc: spy@evil.test =?utf-8?q?=0D=0ABcc:_spy@evil.test?="
    result = send(
        to="HR@example.com; pay@example.com", subject=subject, body="一\n.\nMAIL FROM:<x>", attachments=[file]
    )
    ((recipients, message),) = box.received
    assert recipients == result["to"] == ["HR@example.com", "pay@example.com"] and "Bcc" not in message
    assert message["Subject"].startswith("请假 Bcc: spy@evil.test")
    assert message.get_body().get_content().split() == ["一", ".", "MAIL", "FROM:<x>"]
    (attached,) = message.iter_attachments()
    assert (attached.get_filename(), attached.get_content_type(), attached.get_content()) == (
        "收据.pdf",
        "application/pdf",
        data,
    )


@pytest.mark.parametrize(
    "to",
    [
        "a@evil.test",
        "hr@example.com, a@evil.test",
        "a@evil.test@example.com",
        "a%evil.test@example.com",
        "a@evil.test>\r\nRCPT TO:<b@example.com",
        "a@example.com.evil.test",
        "",
        [],
    ],
)
def test_nothing_goes_to_an_address_that_is_not_allowed(box, send, to):
    with pytest.raises(NotSent):
        send(to=to)
    assert not box.received


def test_a_refusal_is_in_the_servers_words_and_one_bad_recipient_stops_all(box, send):
    with pytest.raises(ToolRefused, match="No such mailbox"):
        send(to=["hr@example.com", "nobody@example.com"])
    with pytest.raises(ToolRefused, match="535"):
        send({"password": "wrong"})
    assert not box.received
    box.reply = "552 Mailbox full"
    with pytest.raises(ToolRefused, match="Mailbox full"):
        send()


@pytest.mark.parametrize("fault", ["hang up", "stall"])
def test_no_answer_to_the_message_itself_is_unknown_and_not_repeated(box, send, fault):
    box.reply = fault
    with pytest.raises(OutcomeUnknown):
        send({"timeout": 1.5})
    assert len(box.received) == 1


def test_nothing_is_sent_without_a_trusted_certificate_or_without_tls(
    box, send, connect, tmp_path, monkeypatch
):
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate(tmp_path / "other.pem")))
    with pytest.raises(NotSent, match="not trusted"):
        send()
    with mail_server(tmp_path, monkeypatch, tls=False) as plain:
        send(plain.entry | {"user": None})
        monkeypatch.setattr(mail, "is_this_machine", lambda host: False)
        with pytest.raises(NotSent, match="offers no TLS"):
            send(plain.entry)
    assert len(plain.received) == 1 and not box.received
    with pytest.raises(NotSent, match="failed"):
        send(plain.entry)


def test_it_is_a_write_whatever_the_file_says(box, connect):
    config = ConnectionConfig(**box.entry, readOnly=["send"], explore=True)
    assert connect(mail=config).explorable() == ([], [])
