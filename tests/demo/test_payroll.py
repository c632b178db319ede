def test_the_latest_payslip_adds_up(hr):
    slip = hr.call("get_payslip")
    assert (slip["month"], slip["paid_on"]) == ("2027-02", "2027-02-25")
    assert (slip["gross"], slip["retirement"], slip["tax"], slip["net"]) == (7000, 350, 943, 5707)


def test_a_payslip_exists_from_payday_which_avoids_holidays(hr):
    assert "to 2026-11" in hr.but(today="2026-12-23").refusal("get_payslip", month="2026-12")
    assert hr.but(today="2026-12-24").call("get_payslip")["paid_on"] == "2026-12-24"


def test_approved_unpaid_leave_lowers_that_months_pay(hr):
    request = hr.call("submit_leave", kind="unpaid", start="2027-04-05", end="2027-04-06")
    hr.but(user="E0002").call("decide_leave", request_id=request["id"], decision="approve")
    slip = hr.but(today="2027-05-01").call("get_payslip")
    assert (slip["unpaid_days"], slip["gross"]) == (2, 6363.64)


def test_a_colleagues_payslip_is_refused(hr):
    assert "only your own records" in hr.refusal("get_payslip", employee_id="E0007")
