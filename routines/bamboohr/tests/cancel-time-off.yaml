routine: cancel-time-off
user: {id: "42"}
stubs:
  list-time-off-requests:
    result:
      - &april
        id: "1348"
        start: 2027-04-12
        end: 2027-04-14
        type: {name: Vacation}
        status: {status: approved}
        actions: {cancel: true}
      - {<<: *april, id: "1349", type: {name: Sick}}
  update-time-off-request-status: {result: {}}
tests:
  - name: Cancels the one that is picked
    say: /cancel-time-off
    answers: {request: Vacation}
    expect:
      writes: [{tool: update-time-off-request-status, args: {requestId: 1348, status: canceled}}]
  - name: Nothing is booked
    say: /cancel-time-off
    stubs: {list-time-off-requests: {result: []}}
    expect: {branches: [Nothing], writes: []}
