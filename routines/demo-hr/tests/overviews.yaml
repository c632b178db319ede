today: 2027-03-03
tests:
  - name: Adds up this year's payslips alone
    routine: pay-this-year
    say: /pay-this-year
    stubs:
      get_pay_calendar: {result: {first_month: "2025-06", latest_month: "2027-02"}}
      get_payslip: {result: {gross: 5000, retirement: 250, tax: 900.1, net: 3849.9}}
    expect: {replies: ["Tax: US$1,800.20"]}

  - name: Shows both leave and claims that wait
    routine: waiting-for-me
    say: /waiting-for-me
    stubs:
      list_pending_leave: {result: {requests: [{employee: Priya Nair, start: 2027-03-22}]}}
      demo-fin.list_pending_claims: {result: {claims: [{employee: Mei Chen, amount: 412}]}}
    expect: {replies: [Priya Nair, Mei Chen]}
