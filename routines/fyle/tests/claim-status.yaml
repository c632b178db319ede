routine: claim-status
tests:
  - name: Tells each report's state
    say: /claim-status
    stubs:
      reports_list: {result: {data: [{purpose: Airport, amount: 42, currency: USD, state_display_name: Paid}]}}
    expect: {replies: ["42.00: Paid"], writes: []}
  - name: No reports
    say: /claim-status
    stubs: {reports_list: {result: {data: []}}}
    expect: {branches: [None]}
