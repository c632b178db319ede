"""Whatever the model writes, code checks it against the question and the data. On a real server."""

import pytest

from support.office import BALANCE, TEXT


def table(columns, *rows):
    return [dict(zip(columns.split(), row, strict=True)) for row in rows]


CLAIMS = table(
    "claim_id date category note amount status project_id",
    ("C1", "2026-06-10", "travel", "Taxi home", 100, "paid", "P1"),
    ("C2", "2026-11-02", "meals", "Lunch", 30, "paid", "P1"),
    ("C3", "2027-01-15", "travel", "Train", 23.1, "pending", "P2"),
    ("C4", "2027-02-20", "travel", "Taxi", 41.2, "rejected", "P1"),
)
PROJECTS = table("project_id name budget lead_id", ("P1", "Kiln Refit", 500, "E7"), ("P2", "Glaze", 70, "E8"))
PEOPLE = table("person_id name manager_id", ("E7", "Ben Okafor", "E9"), ("E8", "Ben Novak", "E9"))
TOTAL = "SELECT sum(amount) FROM my_claims"


@pytest.fixture
def ask(office):
    status = {"enum": ["paid", "pending", "rejected", "cancelled"]}
    own = {"takes": {"employee_id": TEXT, "status": status}, "needs": ["employee_id"]}
    office.set_tools(
        list_claims={"reads": True, **own, "about": "An employee's claims.", "result": CLAIMS},
        list_projects={"reads": True, "about": "All projects.", "result": {"projects": PROJECTS}},
        list_team={"reads": True, "about": "The team.", "result": PEOPLE},
        get_person={"reads": True, "takes": {"person": TEXT}, "needs": ["person"], "records": PEOPLE},
    )
    office.connect(explore=["list_*", "get_*"], anyone=["get_person"])
    office.install(BALANCE)

    def with_query(question, *queries):
        office.executor.queries[question] = [
            each if isinstance(each, tuple) else (each, 0.9) for each in queries
        ]
        return office.say(question).all("reply")[-1]

    return with_query


def cells(reply):
    return [cell for row in reply["table"]["rows"] for cell in row]


def test_words_become_real_dates_and_the_datas_own_values(ask):
    for question, condition, total in [
        ("What did I claim last quarter?", "date = 'last quarter'", 30),
        ("What did I claim in November?", "month(date) = 'November'", 30),
        ("What have I claimed since November?", "date = 'November'", 94.3),
        ("What did I claim before February?", "date < 'February'", 153.1),
        ("What did I claim from June to November?", "date BETWEEN 'June' AND 'November'", 130),
        ("What did I claim for taxis?", "note = 'taxis'", 141.2),
        ("What did I claim for taxis?", "category = 'taxis'", 141.2),
        ("What was rejected?", "status = 'rejected'", 41.2),
        ("What was cancelled?", "status = 'cancelled'", 0),
    ]:
        reply = ask(question, f"{TOTAL} WHERE {condition}")
        assert (cells(reply), reply["certainty"]) == ([total], "sure"), question


def test_a_condition_that_matches_nothing_or_was_dropped_gives_no_figure(ask):
    for question, queries, quote in [
        ("What did I claim for parking?", [f"{TOTAL} WHERE category = 'parking'", TOTAL], "parking"),
        (
            "What did I claim last financial year?",
            [f"{TOTAL} WHERE date = 'last financial year'"],
            "financial",
        ),
        ("What did I claim last year?", [TOTAL], "last year"),
        ("What did I claim at Wharf Inn?", [TOTAL], "Wharf Inn"),
        ("Who manages Ben?", ["SELECT manager_id FROM team WHERE name = 'Ben'"], "Ben"),
    ]:
        reply = ask(question, *queries)
        assert reply["certainty"] == "none" and quote in reply["text"] and not reply.get("table"), question


def test_a_doubtful_word_is_named_before_the_figure(ask):
    for question, quote in [
        ("What did I claim for meals?", "meals"),
        ("What do my claims over 50 come to?", "50"),
        ("What have I not been given back?", "not"),
        ("I was in Leeds. What do my claims come to?", "Leeds"),
    ]:
        reply = ask(question, TOTAL)
        assert reply["certainty"] == "closest" and quote in reply["text"].splitlines()[0], question


def test_the_next_likeliest_query_is_taken_when_it_accounts_for_more(ask):
    reply = ask("What did I claim last year?", (TOTAL, 0.5), (f"{TOTAL} WHERE date = 'last year'", 0.4))
    assert (cells(reply), reply["certainty"]) == ([130], "closest")


def test_certainty_follows_the_belief_in_the_answer_and_not_in_its_wording(ask):
    count = "SELECT count(%s) FROM my_claims"
    assert ask("How many claims?", (count % "*", 0.4), (count % "claim_id", 0.4))["certainty"] == "sure"
    assert ask("How many claims?", (count % "*", 0.4), (TOTAL, 0.35))["certainty"] == "closest"
    assert ask("How many claims?", (count % "*", 0.05))["certainty"] == "none"


def test_ids_are_never_added_up(ask):
    reply = ask(
        "How many entries do I have?",
        "SELECT * FROM my_claims WHERE x = 1",
        "SELECT sum(claim_id) FROM my_claims",
    )
    assert reply["certainty"] == "none"


def test_a_join_is_found_and_said_and_one_that_repeats_a_total_is_not_sure(ask):
    reply = ask("What did I claim on Glaze?", f"{TOTAL} JOIN projects WHERE name = 'Glaze'")
    assert cells(reply) == [23.1] and "my claims matched with projects by project id" in reply["text"]
    assert (
        ask("Budget of my projects?", "SELECT sum(budget) FROM projects JOIN my_claims")["certainty"]
        == "closest"
    )


def test_a_ranking_shows_what_it_went_by(ask):
    reply = ask("Who leads the biggest project?", "SELECT lead_id FROM projects ORDER BY budget DESC LIMIT 1")
    assert cells(reply) == ["Kiln Refit", "E7", 500]


def test_each_id_is_looked_up_and_a_lookup_is_never_searched_by_another_field(ask, office):
    leads = "SELECT name FROM person WHERE person_id IN (SELECT lead_id FROM projects)"
    assert cells(ask("Who leads projects?", leads)) == ["Ben Okafor", "Ben Novak"]
    office.set_tools(get_person={"gives": {"type": "object", "properties": dict.fromkeys(PEOPLE[0], TEXT)}})
    office.start()
    ask("How many report to E8?", "SELECT count(*) FROM person WHERE manager_id = 'E8'")
    assert len(office.calls("get_person")) == 2


def test_chinese_reaches_an_english_model_word_by_word_and_is_never_sure(ask, office):
    office.executor.queries["my 2026 total claim how much hotel"] = f"{TOTAL} WHERE date = '2026'"
    reply = office.say("我去年一共报销了多少住宿？").one("reply")
    assert (cells(reply), reply["certainty"]) == ([130], "closest") and "Amount合计" in reply["text"]


def test_the_status_of_a_pending_request_is_told(ask):
    reply = ask("has C3 been paid yet?", "SELECT status FROM my_claims WHERE claim_id = 'C3'")
    assert (cells(reply), reply["certainty"]) == (["C3", "pending"], "sure")
