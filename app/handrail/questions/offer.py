"""The few tools that the model is shown: those nearest to the question, and those that they lead to."""

from handrail.language import asking
from handrail.questions.means import Means
from handrail.questions.tool_choice import choose_tool
from handrail.questions.tool_shapes import CODE, ToolShape
from handrail.understanding.query_prompt import MOST_TABLES

_SHORTLIST = 30
_NEAREST = 3


def tools_for(question: str, means: Means, earlier: list[str]) -> list[str]:
    """The best first. `earlier` are those that the question before it used."""
    shortlist = means.shortlist(question, frozenset(means.tools), _SHORTLIST)
    supplied = {name for each in shortlist for name in means.tools[each.tool.name].bound}
    ranked = choose_tool(question, shortlist, means.situation, supplied=supplied).ranked
    # A tool that takes several values is chosen by how those fit, which the model isn't shown.
    shapes = [means.tools[tool.name] for tool in ranked]
    shapes = [each for each in shapes if each is shapes[0] or each.key or not each.needs or each.bound]
    shapes = list(dict.fromkeys(_or_its_list(each, question, means) for each in shapes))
    chosen = [*(means.tools[name] for name in earlier if name in means.tools), *shapes[:_NEAREST]]
    if asking.OWN.search(question):
        own = [each for each in shapes if each.bound and not (each.needs or each.is_list)]
        chosen += sorted(own, key=lambda each: not any(_leads_to(each, other) for other in shapes))[:1]
    chosen += [each for each in shapes if each.key and each.is_about_people][:1]
    linked = [each for each in shapes if any(_leads_to(one, each) for one in chosen)]
    mixed = sorted(shapes, key=lambda each: shapes.index(each) / (3 if each in linked else 1))
    return list(dict.fromkeys(each.tool.name for each in (*chosen, *mixed)))[:MOST_TABLES]


def _or_its_list(shape: ToolShape, question: str, means: Means) -> ToolShape:
    """Beside its list, a lookup that tells no more is only a second name for the same table."""
    whole = next((each for each in means.tools.values() if shape.is_one_of(each)), None)
    tells_more = whole is None or not shape.fields or len(set(shape.fields) - set(whole.fields)) > 1
    return whole if whole and not CODE.search(question) and (shape.bound or not tells_more) else shape


def _leads_to(one: ToolShape, other: ToolShape) -> bool:
    return one is not other and any(map(other.is_known_by, one.fields))
