today: 2027-03-03
stubs:
  list_pending_claims:
    result:
      claims:
        - &claim
          id: C1004
          employee: Priya Nair
          amount: 27
          date: 2027-02-25
          status: pending
          status_name: {en: waiting for approval, zh: 待审批}
          category_name: {en: travel, zh: 交通费}
  list_claims: {result: {claims: [*claim]}}
  reject_claim: {result: *claim}
  claim_mileage: {result: *claim}
tests:
  - name: Claims the miles
    routine: claim-mileage
    say: mileage for 45 miles yesterday
    answers: {miles: "45", date: yesterday}
    expect: {writes: [{tool: claim_mileage, args: {miles: 45, date: 2027-03-02}}]}

  - name: Rejects one claim with a reason
    routine: reject-claim
    say: reject Priya's claim
    answers: {claim: C1004, reason: No receipt}
    missing: [reason]
    expect: {writes: [{tool: reject_claim, args: {claim_id: C1004, reason: No receipt}}]}

  - {name: The home shows open claims, routine: my-claims, say: /my-claims, expect: {replies: [$27.00 for travel]}}
  - {name: The home shows who waits, routine: claims-to-approve, say: /claims-to-approve, expect: {replies: [Priya Nair]}}
