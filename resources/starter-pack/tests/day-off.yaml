routine: day-off
today: 2027-03-03
stubs:
  demo-hr.get_leave_balance: {result: {days: 12}}
  demo-hr.submit_leave: {result: {id: L1001}}
tests:
  - name: Books the day
    say: I'd like a day off on 15 March
    answers: {day: 15 March}
    expect:
      branches: [Some left]
      writes:
        - tool: demo-hr.submit_leave
          args: {employee_id: E1042, kind: annual, start: 2027-03-15, end: 2027-03-15}
      replies: [L1001]

  - name: No days left
    say: I'd like a day off on 15 March
    answers: {day: 15 March}
    stubs:
      demo-hr.get_leave_balance: {result: {days: 0}}
    expect:
      branches: [None left]
      writes: []
# An example. Until you change it, it is left out of a pack that has a routine of your own.
