def test_the_calendar_shows_who_is_away_but_not_why(hr):
    assert hr.call("get_team_calendar")["absences"] == [
        {"employee": "Tomas Novak", "start": "2027-03-08", "end": "2027-03-12", "approved": True},
        {"employee": "Mei Chen", "start": "2027-03-09", "end": "2027-03-09", "approved": True},
    ]
    assert hr.call("get_team_calendar", start="2027-03-05")["absences"] == []


def test_a_manager_sees_the_cover_and_decides_once(hr):
    priya, diego = hr.call("list_pending_leave")["requests"]
    cover = hr.call("check_team_cover", request_id=priya["id"])
    assert [absence["employee"] for absence in cover["also_away"]] == ["Mei Chen"]
    assert hr.call("decide_leave", request_id=priya["id"], decision="reject")["status"] == "rejected"
    assert "already rejected" in hr.refusal("decide_leave", request_id=priya["id"], decision="approve")
    assert hr.call("list_pending_leave")["requests"] == [diego]


def test_only_the_approver_may_decide(hr):
    request = hr.call("submit_leave", kind="annual", start="2027-03-15", end="2027-03-19")
    approval = {"request_id": request["id"], "decision": "approve"}
    assert "is your own. Ask Morgan Reyes" in hr.refusal("decide_leave", **approval)
    assert "not yours to decide" in hr.but(user="E0007").refusal("decide_leave", **approval)
    assert hr.but(user="E0002").call("decide_leave", **approval)["status"] == "approved"
