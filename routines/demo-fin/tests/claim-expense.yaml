routine: claim-expense
today: 2027-03-03
stubs:
  check_claim: {result: {duplicates: []}}
  create_claim:
    result:
      id: C1010
      status: "${args.amount > 50 ? 'pending' : 'approved'}"
      approver: Morgan Reyes
      amount: "${args.amount}"
      date: "${args.date}"
      category_name: {en: travel, zh: 交通费}
      payday: 2027-03-25
tests:
  - name: A small claim is approved at once
    say: claim $38.50 for a taxi yesterday
    answers: {category: taxi, amount: $38.50, date: yesterday}
    expect:
      branches: [2-none, 3-none, Approved at once]
      writes: [{tool: create_claim, args: {category: travel, amount: 38.5, date: 2027-03-02}}]
      replies: [C1010 is approved]

  - name: A repeat is pointed out, and a corrected amount goes to a manager
    say: claim $38.50 for a taxi yesterday
    answers: {category: taxi, amount: $38.50, date: yesterday}
    interrupt: {at: confirmation, say: make it 80}
    stubs:
      check_claim:
        - {given: {amount: 38.5}, result: {duplicates: [C1003]}}
    expect:
      branches: [Sent to a manager]
      writes: [{tool: create_claim, args: {category: travel, amount: 80, date: 2027-03-02}}]
      replies: [C1003 has the same category, is with Morgan Reyes]

  - name: A claim over the cap is blocked
    say: claim $6,200 for a taxi yesterday
    answers: {category: taxi, amount: "$6,200", date: yesterday}
    expect: {outcome: blocked, policies: [claim-cap], writes: []}

  - name: Euros are converted
    say: claim €40 for a taxi yesterday
    answers: {category: taxi, amount: €40, date: yesterday}
    stubs: {check_claim: {result: {duplicates: [], dollars: 44}}}
    expect:
      writes: [{tool: create_claim, args: {category: travel, amount: 40, currency: EUR, date: 2027-03-02}}]
      replies: [44.00 at the company's rate]
