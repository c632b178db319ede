routine: claim-an-expense
today: 2027-03-03
stubs:
  categories_list:
    result:
      data: [{id: 7, display_name: Taxi, is_enabled: true}, {id: 8, display_name: Food, is_enabled: true}]
  expenses_post: {result: {data: {id: tx1}}}
  reports_post: {result: {data: {id: rp1, seq_num: C/2027/03/R/1}}}
  reports_add_expenses_post: {result: {}}
  reports_submit_post: {result: {}}
tests:
  - name: Submits a report with the one expense
    say: /claim-an-expense
    answers: {amount: "42", day: yesterday, purpose: Airport, category: Taxi}
    expect:
      writes:
        - tool: expenses_post
          args: {data: {claim_amount: 42, spent_at: "2027-03-02T12:00:00Z", purpose: Airport, category_id: 7}}
        - {tool: reports_post}
        - {tool: reports_add_expenses_post, args: {data: {id: rp1, expense_ids: [tx1]}}}
        - {tool: reports_submit_post, args: {data: {id: rp1}}}
      replies: [C/2027/03/R/1]
