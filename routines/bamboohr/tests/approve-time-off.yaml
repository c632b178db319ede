routine: approve-time-off
user: {id: "42"}
stubs:
  list-time-off-requests:
    result:
      - &dana {id: "21", name: Dana Whitfield, start: 2027-04-12, end: 2027-04-14, type: {name: Vacation}}
      - {<<: *dana, id: "22", name: Omar Haddad}
  update-time-off-request-status: {result: {}}
tests:
  - name: Approves only the one that is named
    say: /approve-time-off
    answers: {requests: Omar Haddad}
    expect:
      writes: [{tool: update-time-off-request-status, args: {requestId: 22, status: approved}}]
  - name: Nothing is waiting
    say: /approve-time-off
    stubs: {list-time-off-requests: {result: []}}
    expect: {branches: [Nothing], writes: []}
