"""Which arguments name a person. A question may name nobody but the user, unless the admin allows it."""

import re
from collections.abc import Mapping
from typing import Any

from handrail.language.asking import named_things
from handrail.language.people import other_ids
from handrail.language.words import keywords
from handrail.questions.graph import Node, entity_of, is_key, names_a_role, parts_of
from handrail.questions.means import Means
from handrail.questions.names import could_be_a_colleague
from handrail.routines.functions import as_text
from handrail.routines.tool_spec import ToolSpec

_PERSON = (
    r"employee|empl?|ee|staff|staffer|person|personnel|pers|people|user|usr|worker|colleague|member|associate"
    r"|individual|claimant|payee|subject|badge|payroll|员工|人员|职工|用户"
)
_ID = r"id|no|nr|num|number|code|ref|reference|key|uuid|guid|identifier|编号|号"
_NAME = r"(?:full|first|last|display|sur|user)?name|e?mail(?:address)?|login|upn|姓名|邮箱"
_OWN_ID = re.compile(rf"(?:for|target)?(?:{_PERSON})+(?:{_ID})?|pernr|[eu]id|工号")
_ANY_PERSON = re.compile(
    rf".*(?:{_PERSON})(?:{_ID}|{_NAME})s?|(?:{_PERSON})s|who|for|onbehalfof|(?!name$)(?:{_NAME})s?"
)
_DESCRIBED = re.compile(
    rf"\b(?:{_PERSON})(?:['’]s)? (?:\w+ )?(?P<by>{_ID}|{_NAME})\b|工号|姓名", re.IGNORECASE
)
_PERSONAL = keywords(
    "payslip salary pay payroll wage bonus leave absence balance timesheet appraisal profile record",
    "employee staff person people colleague worker personnel directory",
)
_OPEN_ENDED = ("", "query", "q", "search", "term", "text", "keyword")


def own_id_parameters(tool: ToolSpec) -> dict[str, str]:
    """Those that take the id of whoever the call is about, each with the template that gives the user's."""
    node, found = Node(tool, frozenset()), {}
    for name in () if tool.about_anyone else tool.parameters:
        schema = node.schema_of(name)
        described = _DESCRIBED.search(str(schema.get("description", "")))
        by_id = described and re.fullmatch(_ID, (described["by"] or "").lower())
        # An optional `approver_id` is a filter, and filling it in would hide rows.
        is_required_key = name in tool.required and (by_id or (is_key(name) and _takes_a_person(name, node)))
        if (_OWN_ID.fullmatch("".join(parts_of(name))) and not (described and not by_id)) or is_required_key:
            found[name] = {"integer": "${int(user.id)}", "array": "${[user.id]}"}.get(
                str(schema.get("type")), "${user.id}"
            )
    return found


def names_someone_else(node: Node, arguments: Mapping[str, Any], own_name: str, means: Means) -> bool:
    """By the parameter's name or description, or else by the look of its value."""
    own = {means.user_id.casefold(), own_name.casefold()}
    is_personal = bool(keywords(node.label, node.tool.description) & _PERSONAL)
    for name, value in _plain_values({k: v for k, v in arguments.items() if k not in node.bound}):
        if value.casefold() in own:
            continue
        if _takes_a_person(name, node) or other_ids(value, means.user_id):
            return True
        is_the_key = name == node.key and bool(keywords(node.label) & _PERSONAL)
        if is_the_key and any(not each.is_code for each in named_things(f"about {value}")):
            return True
        if entity_of(name) in node.entities:  # a project's name may be a person's too
            continue
        like_own_id = value.isdigit() and means.user_id.isdigit() and len(value) == len(means.user_id)
        if like_own_id and is_personal and entity_of(name) not in keywords("year date limit size"):
            return True
        named = (each for each in named_things(f"about {value}") if is_personal or " " in each.text)
        if any(could_be_a_colleague(each, means) for each in named):
            return True
    return False


def _takes_a_person(name: str, node: Node) -> bool:
    glued, schema = "".join(parts_of(name)), node.schema_of(name)
    if schema.keys() & {"enum", "const"} or schema.get("type") == "boolean":
        return False
    if (
        _OWN_ID.fullmatch(glued)
        or _ANY_PERSON.fullmatch(glued)
        or _DESCRIBED.search(str(schema.get("description", "")))
    ):
        return True
    is_role = names_a_role(name) and entity_of(name) not in ("by", "to", "title")
    return is_role or glued.endswith("edby") or (entity_of(name) in _OPEN_ENDED and node.is_about_people)


def _plain_values(arguments: Mapping[str, Any]) -> list[tuple[str, str]]:
    """At any depth, each under its nearest name."""
    found = []
    for name, value in arguments.items():
        for item in value if isinstance(value, list) else [value]:
            if isinstance(item, dict):
                found += _plain_values(item)
            elif item is not None and not isinstance(item, bool):
                found.append((name, as_text(item).strip()))
    return found
