routine: request-time-off
user: {id: "42"}
today: 2027-03-03
stubs:
  list-time-off-types:
    result: {timeOffTypes: [{id: "78", name: Vacation, units: days}, {id: "79", name: Sick, units: hours}]}
  create-time-off-request: {result: {}}
tests:
  - name: Requests a week
    say: /request-time-off
    answers: {kind: Vacation, start: 15 March, end: 19 March, amount: "5"}
    expect:
      writes:
        - tool: create-time-off-request
          args:
            {employeeId: "42", timeOffTypeId: 78, start: 2027-03-15, end: 2027-03-19, amount: 5, status: requested}
