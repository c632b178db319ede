def test_a_request_holds_its_money_until_it_is_rejected(fin):
    request = fin.call("create_purchase_request", budget="events", item="Venue", amount=1150)
    assert request["status"] == "pending"
    assert "$0.00 left" in fin.refusal("create_purchase_request", budget="events", item="Cake", amount=20)
    head = fin.but(user="E0002")
    assert head.call("list_purchase_requests")["to_decide"] == [request]
    head.call("decide_purchase_request", request_id=request["id"], decision="reject")
    assert fin.call("get_budget", budget="events")["left"] == 1150


def test_a_small_purchase_needs_no_manager(fin):
    request = fin.call("create_purchase_request", budget="equipment", item="Monitor", amount=500)
    assert request["status"] == "approved"


def test_budgets_start_afresh_each_year(fin):
    assert fin.call("get_budget", budget="software")["left"] == 6240
    assert fin.but(today="2028-01-01").call("get_budget", budget="software")["left"] == 12000
