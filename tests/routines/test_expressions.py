import threading

import pytest

from handrail.routines.cel_source import ExpressionError
from handrail.routines.expressions import Scope, parse

SCOPE = Scope({"km": 85, "a": {"b": 2, "size": 3, "none": None}, "day": "2027-02-27", "trap": "${km}"})


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("km * 0.45", 38.25),
        ("7 / 2", 3.5),
        ("23.10 + 41.20", 64.3),
        ("2.5 * 2", 5),
        ("0.1 + 0.2 == 0.3", True),
        ("1 + 2 * 3 - 4 / 2 % 5", 5),
        ("-a.b - -3 * -2", -8),
        ("[10, 20][4 / 2 - 1]", 20),
        ("km > 1 ? km + 0.5 : 0", 85.5),
        ("size('héé') + '假期'.size() + a.size", 8),
        ("'1 + 2' + 'size(x)'", "1 + 2size(x)"),
        ("sum([1, 2, 3].filter(n, n > 1).map(n, n * 1.5))", 7.5),
        ("[].map(n, n)", []),
        ("round(2.675, 2)", 2.68),
        ("max(1, 2.5) + min([3, 4])", 5.5),
        ("add_days(day, 2)", "2027-03-01"),
        ("days_between(day, '2027-03-01')", 2),
        ("join(split('a-b', '-'), '+') + substring('假期abc', 1, 3)", "a+b期a"),
        ("has(a.missing) ? a.missing : 0", 0),
    ],
)
def test_expressions_give_the_contracts_values(source, expected):
    result = SCOPE.evaluate(parse(source))
    assert result == expected
    assert type(result) is type(expected)


@pytest.mark.parametrize(
    ("source", "cause"),
    [("1 / 0", "division by zero"), ("a.c", "no 'c'"), ("a.none + 1", "not a number"), ("'a' + 1", "string")],
)
def test_a_failure_names_the_expression_and_the_cause(source, cause):
    with pytest.raises(ExpressionError, match=cause) as failure:
        SCOPE.evaluate(parse(source))
    assert source in str(failure.value)


def test_a_condition_must_give_true_or_false():
    with pytest.raises(ExpressionError, match="not true or false"):
        SCOPE.holds("km")


def test_templates_keep_types_at_any_depth_and_are_filled_once():
    template = {"n": "${km}", "deep": ["${km * 2.0} km", {"x": "${trap}"}], "brace": "${ {'k': '}'}.k }!"}
    assert SCOPE.fill(template) == {"n": 85, "deep": ["170 km", {"x": "${km}"}], "brace": "}!"}


def test_a_result_is_passed_on_unrounded():
    place = {"z": 51.1234567891234, "a": 2**70}
    assert list(Scope({"place": place}).fill("${place}").items()) == list(place.items())


def test_the_sum_of_five_thousand_rows_is_exact():
    rows = [{"amount": 0.1}] * 5000
    assert Scope({"rows": rows}).fill("${sum(rows.map(r, r.amount))}") == 500


def test_a_condition_is_shown_with_its_values():
    assert Scope({"a": {"n": 7, "rows": [1]}}).with_values("a.n > size(a.rows)") == "7 > 1"


@pytest.mark.parametrize(
    "source", ["1" + "+1" * 20_000, "(" * 90 + "1" + ")" * 90, "!" * 500 + "true", "a" + ".b" * 500]
)
def test_expressions_past_the_limits_are_refused(source):
    with pytest.raises(ExpressionError, match="split it"):
        parse(source)


def test_the_deepest_allowed_expressions_run_on_a_small_stack():
    sources = ["(1+2*" * 16 + "0" + ")" * 16, "!" * 64 + "true", "false?0:" * 32 + "1"]
    results = []
    previous = threading.stack_size(512 * 1024)
    thread = threading.Thread(target=lambda: results.extend(SCOPE.evaluate(parse(each)) for each in sources))
    thread.start()
    threading.stack_size(previous)
    thread.join()
    assert results == [2**16 - 1, True, 1]
