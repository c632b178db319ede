today: 2027-03-03
tests:
  - name: Only an unpaid claim can be withdrawn
    routine: withdraw-claim
    say: /withdraw-claim
    answers: {claim: "1"}
    missing: [claim]
    stubs:
      list_claims:
        result:
          claims:
            - &paid {id: C1001, amount: 20, date: 2027-01-04, category_name: {en: meals, zh: 餐费}, status: paid}
            - &open {<<: *paid, id: C1003, status: pending}
      withdraw_claim: {result: *open}
    expect:
      writes: [{tool: withdraw_claim, args: {claim_id: C1003}}]

  - name: Tells the late invoices from those still due
    routine: unpaid-invoices
    say: /unpaid-invoices
    stubs:
      list_invoices:
        result:
          invoices:
            - {id: INV-1, supplier: Kestrel, amount: 10, due: 2027-01-04, status: paid}
            - {id: INV-2, supplier: Kestrel, amount: 20, due: 2027-02-04, status: held}
            - {id: INV-3, supplier: Kestrel, amount: 30, due: 2027-04-04, status: scheduled}
    expect: {replies: ["Unpaid invoices: 2. Overdue: 1."], never_says: [INV-1]}
