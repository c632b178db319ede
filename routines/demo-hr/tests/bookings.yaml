today: 2027-03-03
stubs:
  list_leave_requests:
    result:
      requests:
        - &booked
          id: L1004
          employee: Priya Nair
          start: 2027-08-16
          end: 2027-08-18
          days: 3
          status: approved
          status_name: {en: approved, zh: 已批准}
          kind_name: {en: annual leave, zh: 年假}
  list_pending_leave: {result: {requests: [*booked]}}
  change_leave: {result: {<<: *booked, id: L1010, start: "${args.start}", end: "${args.end}"}}
  submit_leave: {result: *booked}
tests:
  - name: Books half a day
    routine: half-day
    say: a half day of annual leave on 12 March, in the afternoon
    answers: {day: 12 March, half: afternoon, kind: annual}
    expect:
      writes: [{tool: submit_leave, args: {kind: annual, start: 2027-03-12, end: 2027-03-12, half: afternoon}}]

  - name: A moved booking keeps its length
    routine: move-leave
    say: /move-leave
    answers: {request: L1004, start: 23 August}
    missing: [request, start]
    expect:
      writes: [{tool: change_leave, args: {request_id: L1004, start: 2027-08-23, end: 2027-08-25}}]

  - name: An extended booking keeps its first day
    routine: extend-leave
    say: /extend-leave
    answers: {request: L1004, end: 20 August}
    missing: [request, end]
    expect:
      writes: [{tool: change_leave, args: {request_id: L1004, start: 2027-08-16, end: 2027-08-20}}]

  - {name: The home shows coming leave, routine: my-leave, say: /my-leave, expect: {replies: ["3 days, approved"]}}
  - {name: The home shows who waits, routine: leave-to-approve, say: /leave-to-approve, expect: {replies: [Priya Nair]}}
