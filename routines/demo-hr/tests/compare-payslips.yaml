routine: compare-payslips
today: 2027-03-03
stubs:
  get_pay_calendar: {result: {first_month: 2026-01, latest_month: 2027-02}}
  get_payslip:
    result:
      {month: "${args.month}", gross: 6000, unpaid_deduction: 0, retirement: 300, tax: 1200, net: "${args.month == '2027-01' ? 4500 : 4200}"}
tests:
  - name: Compares the last two
    say: why was my pay lower than the month before?
    expect: {replies: ["differs by -", "300.00."], writes: []}
