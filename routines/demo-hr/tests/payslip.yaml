routine: payslip
today: 2027-03-03
stubs:
  get_pay_calendar: {result: {first_month: 2026-01, latest_month: 2027-02, next_payday: 2027-03-25}}
  get_printable_pdf: {result: {name: payslip.pdf, base64: JVBERi0=}}
  get_payslip:
    result: {month: 2027-01, paid_on: 2027-01-25, gross: 6000, unpaid_days: 0, unpaid_deduction: 0, retirement: 300, tax: 1200, net: 4500}
tests:
  - name: Shows a month
    say: show my payslip for January 2027
    expect:
      branches: [Issued]
      calls: [{tool: get_payslip, args: {month: 2027-01}}]
      replies: ["4,500.00"]

  - name: A month with no payslip
    say: show my payslip for May 2024
    expect: {branches: [None for that month], replies: [There is no payslip for May 2024]}
