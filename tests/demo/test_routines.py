"""Every demo routine, run to its end on the real demo servers."""

import json
from datetime import date

import pytest

from handrail import paths
from handrail.dialogue import events
from handrail.language.words import has_chinese
from handrail.wiring import Session
from support.office import Turn
from support.scripted import ScriptedExecutor

# The answers to each routine's questions, and the reason of its last fork: in English, then in Chinese.
ERRANDS = {
    "leave-balance": ([], "You named no kind of leave", [], "你没有指定假期类型"),
    "request-leave": (
        ["annual", "15 March", "23 March", "yes"],
        "7 days asked, 21 left in 2027",
        ["年假", "3月15日", "3月23日", "是"],
        "申请7天，2027年还剩21天",
    ),
    "cancel-leave": (["1", "yes"], "requests can still be cancelled", ["1", "是"], "次假期还可以撤销"),
    "half-day": (["12 March", "morning", "annual", "yes"], None, ["3月12日", "上午", "年假", "是"], None),
    "move-leave": (
        ["1", "10 May", "yes", "yes"],
        "It is request",
        ["1", "5月10日", "是", "是"],
        "申请编号为",
    ),
    "extend-leave": (["1", "20 August", "yes"], None, ["1", "8月20日", "是"], None),
    "pay-this-year": ([], None, [], None),
    "waiting-for-me": ([], None, [], None),
    "unpaid-invoices": ([], None, [], None),
    "withdraw-claim": (["1", "yes"], None, ["1", "是"], None),
    "compare-payslips": ([], None, [], None),
    "claim-mileage": (["45", "yesterday", "yes"], None, ["45", "昨天", "是"], None),
    "team-calendar": ([], "up to", [], "截至"),
    "approve-leave": (["1", "approve", "yes"], "Priya Nair", ["1", "批准", "是"], "Priya Nair"),
    "payslip": ([], "Payslips run up to February 2027", [], "工资单已发放至2027年2月"),
    "change-address": (
        ["12 Harbour Road, Springfield", "yes"],
        "It differs from the address on your record",
        ["上海市静安区南京西路100号", "是"],
        "与档案中的住址不同",
    ),
    "employment-letter": (["visa", "no", "yes"], None, ["签证", "否", "是"], None),
    "sensitive-matter": ([], None, [], None),
    "public-holidays": (["yes"], "next public holiday", ["是"], "下一个公共假日"),
    "claim-expense": (
        ["taxi", "80", "yesterday", "yes"],
        "80.00 needs Morgan Reyes's approval",
        ["打车", "80", "昨天", "是"],
        "80.00需要Morgan Reyes审批",
    ),
    "expense-report": (
        ["taxi $24 on 1 March, hotel $180 on 2 March", "yes"],
        None,
        ["3月1日打车24美元，3月2日酒店180美元", "是"],
        None,
    ),
    "claim-status": ([], "You gave no claim number", [], "你没有提供报销编号"),
    "reject-claim": (["1", "No receipt", "yes"], None, ["1", "没有发票", "是"], None),
    "approve-claims": (["yes"], "claims for", ["是"], "笔，合计"),
    "purchase-request": (
        ["equipment", "240", "a monitor", "yes"],
        "240.00 is small enough to need no manager",
        ["设备", "240", "一台显示器", "是"],
        "240.00在免审批额度内",
    ),
    "invoice-status": (["INV-2041"], "1 invoice matches “INV-2041”", ["INV-2041"], "1张发票与“INV-2041”相符"),
}


@pytest.fixture(scope="module", params=["en_GB", "zh_CN"])
def company(request, tmp_path_factory):
    home, heard = tmp_path_factory.mktemp("home"), []
    (home / "settings.toml").write_text(f'locale = "{request.param}"')
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HANDRAIL_HOME", str(home))
        patch.setattr(paths, "machine_folder", lambda: home / "machine")
        with Session(heard.append, today=date(2027, 3, 3), make_executor=ScriptedExecutor) as session:
            session.start()
            yield session, heard


def test_no_routine_is_left_out(company):
    assert {card.id for card in company[0].routines("en")} == ERRANDS.keys()


@pytest.mark.parametrize("routine", ERRANDS)
def test_a_routine_runs_to_its_end(company, routine):
    session, heard = company
    chinese = session.settings.locale == "zh_CN"
    answers, reason = ERRANDS[routine][2:] if chinese else ERRANDS[routine][:2]
    session.new_conversation()
    heard.clear()
    for message in [f"/{routine}", *answers]:
        session.send(message)
    errand = Turn(json.loads(events.to_json(event)) for event in heard)
    assert [each["outcome"] for each in errand.all("routine_finished")] == ["done"], errand.all("question")
    assert errand[-2]["type"] == "routine_finished" and not errand.all("error")
    assert has_chinese(errand.said) == chinese
    assert all("seconds" in step for step in errand.all("step") if step["status"] == "done")
    taken = [branch for branch in errand.all("branch") if branch["taken"]]
    assert not any(branch["values"] for branch in taken), "a reason could not be filled"
    assert reason in taken[-1]["reason"] if reason else not taken
