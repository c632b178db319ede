def test_holidays_on_a_weekend_move_to_the_nearest_weekday(hr):
    days = [holiday["date"][5:] for holiday in hr.call("list_public_holidays")["holidays"]]
    assert " ".join(days) == "01-01 01-18 02-15 05-31 06-18 07-05 09-06 11-25 11-26 12-24 12-31"
    assert hr.call("list_public_holidays", year=2028)["holidays"][0]["date"] == "2028-01-17"


def test_the_next_holiday_may_be_next_year(hr):
    holiday = hr.but(today="2026-12-25").call("get_next_public_holiday")
    assert holiday == {"name": "New Year's Day", "date": "2027-01-01"}


def test_working_days_leave_out_weekends_and_holidays(hr):
    span = hr.call("count_working_days", start="2026-12-21", end="2027-01-03")
    assert span == {"days": 8, "calendar_days": 14}
