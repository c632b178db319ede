"""Works out what a JOIN with no ON is on, from the columns' names and values."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import product

from sqlglot import exp

from handrail.errors import HandrailError
from handrail.language.names import entity_of, is_key, is_title, parts_of
from handrail.language.words import stem
from handrail.tables.sql.relation import Relation
from handrail.tables.sql.syntax import join_to, own, tables_of

_LEAST, _STATED = 2.0, 9.0
_NEARLY_ALL = 0.8
Place = tuple[str, str]
"""A table and its column."""


@dataclass(frozen=True)
class Link:
    ends: tuple[Place, Place]
    strength: float
    has_rival: bool = False
    """Another pair of columns fits as well, as an origin does beside a destination."""


def link_between(one: str, other: str, relations: Mapping[str, Relation]) -> Link | None:
    pairs = [
        ((one, left), (other, right)) for left in relations[one].names for right in relations[other].names
    ]
    named = [pair for pair in pairs if _by_names(*pair, relations)]
    for among in (named, pairs):  # values are slow to compare, so names go first
        links = [Link(pair, _by_names(*pair, relations) + _by_values(*pair, relations)) for pair in among]
        best, second, *_ = *sorted(links, key=lambda link: -link.strength), None, None
        if best and best.strength >= _LEAST:
            return Link(best.ends, best.strength, bool(second and second.strength == best.strength))
    return None


def link_tables(query: exp.Query, relations: Mapping[str, Relation]) -> list[Link]:
    """Gives each JOIN its ON, through one more table where two have nothing in common."""
    made = []
    for select in list(query.find_all(exp.Select)):
        joins = list(own(select, exp.Join))
        if all(join.args.get("on") for join in joins):
            continue
        given = [Link(ends, _STATED) for join in joins if (ends := _ends_of(join))]
        tables = tables_of(select)
        ways = [tables, *([*tables, bridge] for bridge in relations if bridge not in tables)]
        tree = _tree(tables, given, relations) or max(
            (_tree(each, given, relations) for each in ways), key=lambda links: sum(e.strength for e in links)
        )
        if not tree:
            raise HandrailError(f"Nothing links {' and '.join(tables)}. Give the JOIN an ON.")
        select.set("joins", None)
        for link in tree:
            left, right = (exp.column(name, table) for table, name in link.ends)
            join_to(select, right.table, exp.EQ(this=left, expression=right))
        made += tree
    return made


def _tree(tables: list[str], given: list[Link], relations: Mapping[str, Relation]) -> list[Link]:
    """The strongest links that reach every table from the first. Among equals, neighbours are meant."""
    reached, tree = tables[:1], []
    while len(reached) < len(tables):
        ways = []
        for one, other in product(reached, (each for each in tables if each not in reached)):
            stated = (Link(e, each.strength) for each in given for e in (each.ends, each.ends[::-1]))
            link = next((each for each in stated if [end[0] for end in each.ends] == [one, other]), None)
            if link := link or link_between(one, other, relations):
                ways.append((round(link.strength), -abs(tables.index(one) - tables.index(other)), link))
        if not ways:
            return []
        tree.append(max(ways, key=lambda way: way[:2])[2])
        reached.append(tree[-1].ends[1][0])
    return tree


def _ends_of(join: exp.Join) -> tuple[Place, Place] | None:
    on = join.args.get("on")
    if on is None:
        return None
    if not (isinstance(on, exp.EQ) and all(isinstance(each, exp.Column) for each in (on.left, on.right))):
        raise HandrailError("Give every JOIN its ON, or only ONs that make two columns equal.")
    left, right = on.find_all(exp.Column)
    return (left.table, left.name), (right.table, right.name)


def _by_names(one: Place, other: Place, relations: Mapping[str, Relation]) -> float:
    for (_, name), (table, key) in ((one, other), (other, one)):
        is_first = key == next(iter(relations[table].names))
        names_it = entity_of(name) in map(stem, parts_of(table))
        if names_it and name != key and is_title(name) == is_title(key):
            own_key = is_first or (is_key(key) and not entity_of(key))
            if is_title(key) or (own_key and (is_key(name) or len(parts_of(name)) == 1)):
                return _LEAST
    if one[1] != other[1] or not entity_of(one[1]):  # each table has its own `id`
        return 0.0
    return _LEAST if is_key(one[1]) or one[1].endswith("id") else 0.5


def _by_values(one: Place, other: Place, relations: Mapping[str, Relation]) -> float:
    """Small numbers fall within any table's ids, so they count only beside a name that suggests a key."""
    sides = [(relations[table], name) for table, name in (one, other)]
    left, right = (relation.cells(name).keys() for relation, name in sides)
    if not (left and right):
        return 0.0
    kinds = {relation.type(name) for relation, name in sides}
    if kinds & {"boolean", "date"} or not any(relation.is_unique(name) for relation, name in sides):
        return 0.0
    shared = len(left & right) / min(len(left), len(right))
    if _by_names(one, other, relations) >= _LEAST:
        return 1 + (shared >= _NEARLY_ALL) if shared else -0.25 * (one[1] != other[1])
    firsts = sum(name == next(iter(relation.names)) for relation, name in sides)
    keyed = firsts == 1 and all(is_key(name) or name == next(iter(each.names)) for each, name in sides)
    return _LEAST * (shared >= _NEARLY_ALL and (keyed or one[1] == other[1] or "number" not in kinds))
