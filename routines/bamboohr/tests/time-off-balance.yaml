routine: time-off-balance
user: {id: "42"}
tests:
  - name: Tells each balance
    say: how much leave do I have left?
    stubs:
      get-time-off-balance: {result: [{name: Vacation, balance: "12.50", units: days}]}
    expect: {replies: ["Vacation: 12.50 days left"], writes: []}
  - name: No policy
    say: /time-off-balance
    stubs: {get-time-off-balance: {result: []}}
    expect: {branches: [None]}
