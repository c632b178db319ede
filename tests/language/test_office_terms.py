import pytest

from handrail.language.names import spelled_out
from handrail.language.office_terms import glosses, in_chinese, unglossed


@pytest.mark.parametrize(
    ("text", "terms"),
    [
        ("哪个空缺职位申请的人最多？", ["vacancy", "applicant"]),
        ("我的合同每周工时是多少？", ["contract", "weekly", "hours"]),
        ("会议室", ["room"]),
        ("Vendors with open POs", ["supplier", "purchase"]),
        ("the kitchen's positions", []),
    ],
)
def test_the_longest_whole_word_gives_the_term(text, terms):
    assert [gloss.term for gloss in glosses(text)] == terms


def test_a_gloss_has_its_place_and_further_words_to_search_by():
    (gloss,) = glosses("我的报销呢")
    assert (gloss.start, gloss.end, gloss.term, gloss.meaning) == (2, 4, "claim", "claim expense")


def test_a_loose_synonym_counts_only_when_asked_for():
    assert glosses("outstanding invoices") == []
    assert [gloss.term for gloss in glosses("outstanding invoices", loosely=True)] == ["pending"]
    assert unglossed("outstanding invoices").split() == ["invoices"]


def test_a_term_is_put_into_its_commonest_chinese():
    assert [in_chinese(term) for term in ("manager", "sick leave", "zeppelin")] == ["经理", "病假", None]


def test_a_name_is_split_at_its_joints():
    assert spelled_out("getHRLeave_balance2") == "get HR Leave balance 2"
