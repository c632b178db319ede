def test_an_address_is_stored_as_text(hr):
    address = "3 O'Neil Way; 上海市 100%"
    hr.call("change_address", address=address)
    assert "Give the street" in hr.refusal("change_address", address="  ")
    assert hr.call("get_profile")["address"] == address


def test_a_letter_states_the_salary_only_when_asked(hr):
    plain = hr.call("issue_employment_letter", purpose="visa")
    full = hr.call("issue_employment_letter", purpose="bank", include_salary=True)
    for language in ("en", "zh"):
        assert "Sam Lee" in plain["letter_text"][language]
        assert "$" not in plain["letter_text"][language]
        assert "$84,000.00" in full["letter_text"][language]
    assert [each.pop("file")["name"] for each in (plain, full)] == ["letter-D1001.pdf", "letter-D1002.pdf"]
    assert hr.call("list_employment_letters")["letters"] == [full, plain]


def test_the_directory_holds_no_private_details(hr):
    assert hr.call("find_colleague", name="jordan")["colleagues"] == [
        {"id": "E0007", "name": "Jordan Blake", "title": "Account Manager", "manager": "Morgan Reyes"}
    ]
