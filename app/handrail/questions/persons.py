"""Which arguments name a person. A question may name nobody but the user, unless the admin allows it."""

import re
from collections.abc import Mapping
from typing import Any

from handrail.language.asking import Named, named_things
from handrail.language.names import entity_of, is_key, parts_of
from handrail.language.people import other_ids
from handrail.language.words import keywords
from handrail.questions.means import Means
from handrail.questions.tool_shapes import ToolShape, names_a_role
from handrail.routines.functions import as_text
from handrail.routines.tool_spec import ToolSpec

_PERSON = (
    r"employee|empl?|ee|staff|staffer|person|personnel|pers|people|user|usr|worker|colleague|member|associate"
    r"|individual|claimant|payee|subject|badge|payroll|员工|人员|职工|用户"
)
_ID = r"[wo]?id|no|nr|num|number|code|ref|reference|key|uuid|guid|identifier|编号|号"
# Optional, these are as often an email's subject, a pay run or an award.
_ALSO_A_THING = re.compile(r"subject|badge|payroll")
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
    "compensation benefit pension tax bank address contract performance review attendance sickness medical",
)
_OF_ONE_PERSON = keywords(
    "salary pay wage bonus compensation benefit pension balance profile bank address contract performance"
)
_COUNTED = keywords("year month week day date period quarter limit size page offset count top amount")
_OPEN_ENDED = ("", "query", "q", "search", "term", "text", "keyword")
_SOME_NAMES = ("Maria Lopez", "David Smith", "Li Wei", "Aisha Khan", "Anna")
_SOME_THINGS = ("company", "project", "department", "city", "product")


def could_be_a_colleague(named: Named, means: Means) -> bool:
    if named.is_code:
        return bool(other_ids(named.text, means.user_id))
    (likeness,) = means.situation.similarities([named.text], [*_SOME_NAMES, *_SOME_THINGS])
    return bool(likeness.max() > likeness[len(_SOME_NAMES) :].max())


def own_id_parameters(tool: ToolSpec) -> dict[str, str]:
    """Those that take the id of whoever the call is about, each with the template that gives the user's."""
    shape, found = ToolShape(tool, frozenset()), {}
    for name in () if tool.about_anyone else tool.parameters:
        schema = shape.schema_of(name)
        described = _DESCRIBED.search(str(schema.get("description", "")))
        by_id = described and re.fullmatch(_ID, (described["by"] or "").lower())
        # An optional `approver_id` is a filter, and filling it in would hide rows.
        is_required_key = name in tool.required and (by_id or (is_key(name) and _takes_a_person(name, shape)))
        glued = "".join(parts_of(name))
        by_name = _OWN_ID.fullmatch(glued.removesuffix("s") if schema.get("type") == "array" else glued)
        in_doubt = (described and not by_id) or (
            _ALSO_A_THING.match(glued) and not by_id and name not in tool.required
        )
        if (by_name and not in_doubt) or is_required_key:
            found[name] = {"integer": "${int(user.id)}", "array": "${[user.id]}"}.get(
                str(schema.get("type")), "${user.id}"
            )
    return found


def names_someone_else(shape: ToolShape, arguments: Mapping[str, Any], own_name: str, means: Means) -> bool:
    """By the parameter's name or description, or else by the look of its value."""
    own = {means.user_id.casefold(), own_name.casefold()}
    is_personal = bool(keywords(shape.label, shape.tool.description) & _PERSONAL)
    if any(_picks_people(name, shape) and not arguments.get(name) for name in shape.tool.parameters):
        return True  # left empty, it gives everybody's
    for name, value in _plain_values({k: v for k, v in arguments.items() if k not in shape.bound}):
        if value.casefold() in own:
            continue
        if _takes_a_person(name, shape) or other_ids(value, means.user_id):
            return True
        is_the_key = name == shape.key and bool(keywords(shape.label) & _PERSONAL)
        if is_the_key and any(not each.is_code for each in named_things(f"about {value}")):
            return True
        # A bare `id` for somebody's pay or papers is theirs, whatever it looks like.
        if entity_of(name) == "" and keywords(shape.label) & _OF_ONE_PERSON:
            return True
        if entity_of(name) in shape.entities:  # a project's name may be a person's too
            continue
        like_own_id = value.isdigit() and means.user_id.isdigit()
        if like_own_id and is_personal and entity_of(name) not in _COUNTED:
            return True
        named = (each for each in named_things(f"about {value}") if is_personal or " " in each.text)
        if any(could_be_a_colleague(each, means) for each in named):
            return True
    return False


def _picks_people(name: str, shape: ToolShape) -> bool:
    """Whether it says whose personal records are read, by something other than an id."""
    by_name = re.fullmatch(rf"(?:{_PERSON})(?:{_NAME})s?", "".join(parts_of(name)))
    return bool(by_name and keywords(shape.label) & _PERSONAL) and not shape.bound


def _takes_a_person(name: str, shape: ToolShape) -> bool:
    glued, schema = "".join(parts_of(name)), shape.schema_of(name)
    if schema.keys() & {"enum", "const"} or schema.get("type") == "boolean":
        return False
    if (
        _OWN_ID.fullmatch(glued)
        or _ANY_PERSON.fullmatch(glued)
        or _DESCRIBED.search(str(schema.get("description", "")))
    ):
        return True
    is_role = names_a_role(name) and entity_of(name) not in ("by", "to")
    return is_role or glued.endswith("edby") or (entity_of(name) in _OPEN_ENDED and shape.is_about_people)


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
