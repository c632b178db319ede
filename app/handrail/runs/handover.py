"""The errand that "talk to a person" offers: a mail to the pack's contact, with a summary to approve."""

from collections.abc import Mapping, Sequence

from handrail.dialogue.state import ConversationState, ErrandState
from handrail.dialogue.voice import Voice
from handrail.routines.facts import Facts
from handrail.routines.format import wordings
from handrail.routines.pack import Pack
from handrail.runs.workplace import Workplace
from handrail.tools.config import ConnectionConfig
from handrail.tools.mail import ADDRESS, TOOL

ROUTINE_ID = "mail-a-person"
_LONGEST_QUOTE, _MOST_QUOTES = 400, 4


def offer(
    text: str,
    about: str,
    packs: Sequence[Pack],
    mailers: Mapping[str, ConnectionConfig],
    state: ConversationState,
    workplace: Workplace,
    voice: Voice,
) -> ErrandState | None:
    """None unless a pack's `handover` names an address that a mail connection may write to."""
    ways = (
        (pack, name, address)
        for pack in packs
        for address in ADDRESS.findall(
            " ".join([voice.text(pack.manifest.handover), *wordings(pack.manifest.handover)])
        )
        for name in sorted(mailers, key=lambda name: name not in pack.manifest.connections)
        if mailers[name].may_mail(address) and not pack.demo
    )
    if (way := next(ways, None)) is None or any(each.routine == ROUTINE_ID for each in state.errands):
        return None
    pack, connection, address = way
    user = workplace.user(pack)
    who = " ".join(filter(None, [user["name"], user["id"] and f"({user['id']})"])) or voice(
        "handover_someone"
    )
    earlier = state.errands[-1].messages if about else [state.earlier.question] if state.earlier else []
    quotes = [" ".join(each.split())[:_LONGEST_QUOTE] for each in [*earlier, text] if each]
    summary = [voice("handover_asks", who=who), voice("handover_about", errand=about) if about else ""]
    summary += [voice("handover_wrote", quotes=voice.quotations(quotes[-_MOST_QUOTES:]))]
    inputs = {"subject": voice("handover_subject", who=who), "message": " ".join(filter(None, summary))}
    facts = Facts(today=workplace.today(), inputs=inputs)
    routine = _routine(connection, address, voice)
    return ErrandState(
        pack=pack.digest, demo=False, routine=ROUTINE_ID, own_routine=routine, facts=facts, messages=[""]
    )


def _routine(connection: str, address: str, voice: Voice) -> dict[str, object]:
    name, arguments = voice("handover_title"), {"subject": "${inputs.subject}", "body": "${inputs.message}"}
    return {
        "id": ROUTINE_ID,
        "name": name,
        "inputs": {
            "subject": {"label": voice("handover_subject_label")},
            "message": {"label": voice("handover_message_label"), "sensitive": True},
        },
        "steps": [
            {"name": name, "tool": f"{connection}.{TOOL}", "args": {"to": address, **arguments}},
            {"reply": voice("handover_sent", address=address)},
        ],
    }
