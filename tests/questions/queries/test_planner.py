from datetime import date

import pytest

from handrail.questions.queries import describe, plan
from handrail.understanding.situation import Situation
from support.scripted import ScriptedExecutor


def table(columns, *rows):
    return [dict(zip(columns.split(), row, strict=True)) for row in rows]


TABLES = {
    "claims": table(
        "id date category note amount status",
        ("C1", "2026-06-10", "travel", "Taxi home", 100, "paid"),
        ("C2", "2026-11-02", "meals", "Lunch", 30, "paid"),
        ("C3", "2027-01-15", "travel", "Train", 23.1, "pending"),
        ("C4", "2027-02-20", "travel", "Taxi", 41.2, "rejected"),
        ("C5", "2027-02-21", "meals", "Dinner", 55.7, "paid"),
    ),
    "team": table(
        "id name department hired days_left days_taken remote",
        ("E1", "Ana Costa", "Sales", "2019-01-01", 12, 3, True),
        ("E2", "Ben Okafor", "Sales", "2024-05-01", 12, 9, False),
        ("E3", "Ben Novak", "IT", "2026-09-01", 4, 1, False),
    ),
    "projects": table("name budget spent", ("Kiln", 100, 120), ("Glaze", 200, 50)),
    "payslips": table("month gross net", ("2027-01", 300, 200), ("2027-02", 310, 210)),
    "采购单": table(
        "部门 金额 日期",
        ("市场部", 5, "2026-03-01"),
        ("研发部", 7, "2026-04-01"),
        ("市场部", 9, "2027-01-01"),
    ),
}


def ask(question, tables, executor=None, **more):
    tables = {tables: TABLES[tables]} if isinstance(tables, str) else tables
    situation = Situation(executor or ScriptedExecutor(), date(2027, 3, 3), "en_GB", None, pytest.fail)
    query = plan(question, tables, situation, **more)
    return query, query.run(tables)


@pytest.mark.parametrize(
    ("name", "question", "answer"),
    [
        ("claims", "How much did I claim for travel this year?", [64.3]),
        ("claims", "how many claims were turned down?", [1]),
        ("claims", "total since November, leaving out the rejected ones", [108.8]),
        ("claims", "How much was travel in 2027, including rejected claims?", [64.3]),
        ("claims", "what did I spend on taxis last quarter", [0]),
        ("claims", "How many claims over £40 haven't been paid?", [1]),
        ("claims", "Which category did I spend the most on?", ["travel"]),
        ("claims", "which month had the most claims", ["2027-02"]),
        ("claims", "How much was my second biggest claim?", [55.7]),
        ("claims", "When was my last meals claim?", ["2027-02-21"]),
        ("claims", "How much less did I spend on meals than on travel?", [78.6]),
        ("claims", "What percentage of my travel claims in 2027 were rejected?", [50]),
        ("claims", "Which categories have more than 2 claims?", ["travel"]),
        ("claims", "I'm tidying my receipts. What's the value of the paid claims?", [185.7]),
        ("team", "who in my team has the most leave left?", ["Ana Costa", "Ben Okafor"]),
        ("team", "How many days has Ana taken?", [3]),
        ("team", "who is not remote and joined before 2025", ["Ben Okafor"]),
        ("team", "Who has been here the longest?", ["Ana Costa"]),
        ("team", "how many people are in IT", [1]),
        ("team", "how many departments are there", [2]),
        ("projects", "How much budget does Glaze have left?", [150]),
        ("projects", "how many projects have used more than 80% of their budget", [1]),
        ("payslips", "average take-home pay", [205]),
        ("采购单", "去年市场部一共花了多少？", [5]),
        ("采购单", "哪个部门金额最高？", ["市场部"]),
    ],
)
def test_answers_are_exact_without_the_model(name, question, answer):
    executor = ScriptedExecutor()
    query, rows = ask(question, name, executor)
    assert (query.unexplained, query.doubt, executor.calls) == ([], None, 0)
    assert [row[column] for row in rows for column in query.answer_columns] == answer


@pytest.mark.parametrize(
    ("name", "question", "word"),
    [
        ("claims", "How much did I claim for parking?", "parking"),
        ("claims", "how many claims were cancelled", "cancelled"),
        ("claims", "which claims are on hold", "on hold"),
        ("claims", "how many claims are still running", "running"),
        ("claims", "I'm looking at parking. What is the total?", "parking"),
        ("claims", "which months had no claims", "no"),
        ("team", "How many days does Ben have left?", "Ben"),
        ("team", "How many days do I have left?", "I"),
        ("team", "who took the most days last year", "last year"),
        ("team", "how many people are in my department", "my department"),
        ("采购单", "销售部花了多少？", "销售"),
    ],
)
def test_a_condition_is_never_dropped_in_silence(name, question, word):
    assert word in ask(question, name)[0].unexplained


def test_a_value_that_only_the_tool_names_gives_nothing():
    _, rows = ask("total for parking", "claims", about="List claims for travel, meals or parking.")
    assert rows == [{"sum_amount": 0}]


def test_words_spent_on_the_tool_are_accounted_for():
    query, rows = ask("how many claims did Maria make", "claims", used=["Maria"])
    assert (query.unexplained, rows) == ([], [{"count": 5}])


def test_a_series_and_its_steps_in_words():
    query, rows = ask("travel spending by year", "claims")
    assert (query.shape, rows) == (
        "series",
        [{"year": 2026, "sum_amount": 100}, {"year": 2027, "sum_amount": 64.3}],
    )
    assert describe(query.steps[0], "en") == "category is travel"
    assert describe(query.steps[2], "zh") == "按year统计amount合计"


def test_twin_columns_are_a_doubt_until_the_user_or_a_sure_model_picks():
    question = "what was my total pay"
    assert ask(question, "payslips", ScriptedExecutor(column=("net", 0.8)))[0].doubt == ["gross", "net"]
    assert ask(question, "payslips", chosen=["net"])[1] == [{"sum_net": 410}]
    assert ask(question, "payslips", ScriptedExecutor(column="net"))[1] == [{"sum_net": 410}]


def test_an_earlier_table_is_joined_only_when_its_columns_are_needed():
    tables = {
        "team": TABLES["team"],
        "assets": table("holder cost", ("E1", 5), ("E2", 6), ("E3", 7), ("E1", 1)),
    }
    assert ask("total cost in Sales", tables)[1] == [{"sum_cost": 12}]
    assert [step.tool for step in ask("total cost", tables)[0].steps] == ["table.aggregate"]


def test_currencies_are_not_added_together():
    claims = table("amount currency", (1, "EUR"), (2, "GBP"), (3, "EUR"))
    query, rows = ask("how much in total", {"claims": claims})
    assert query.shape == "rows"
    assert rows == [{"currency": "EUR", "sum_amount": 4}, {"currency": "GBP", "sum_amount": 2}]
