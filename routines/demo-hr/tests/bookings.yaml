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
          kind: annual
          half: null
          approver: Dana Fox
          status: approved
          status_name: {en: approved, zh: 已批准}
          kind_name: {en: annual leave, zh: 年假}
  list_pending_leave: {result: {requests: [*booked]}}
  change_leave: {result: {<<: *booked, id: L1010, start: "${args.start}", end: "${args.end}"}}
  submit_leave: {result: *booked}
  cancel_leave: {result: *booked}
  count_working_days: {result: {days: 3}}
  get_leave_balance: {result: {days: 12, year: 2027}}
  check_leave: {result: &free {overlaps: [], shortfalls: [], kind_name: {en: annual leave, zh: 年假}}}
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
      writes:
        - {tool: cancel_leave, args: {request_id: L1004}}
        - {tool: submit_leave, args: {kind: annual, start: 2027-08-23, end: 2027-08-25}}

  - name: A booking is not moved onto other leave
    <<: &move {routine: move-leave, say: /move-leave, answers: {request: L1004, start: 23 August}, missing: [request, start]}
    stubs: {check_leave: {result: &taken {<<: *free, overlaps: [*booked]}}}
    expect: {writes: [], branches: [Other leave is in the way]}

  - name: Half a day stays half a day
    <<: *move
    stubs: {list_leave_requests: {result: {requests: [{<<: *booked, end: 2027-08-16, half: morning}]}}}
    expect:
      writes:
        - {tool: cancel_leave}
        - {tool: submit_leave, args: {kind: annual, start: 2027-08-23, end: 2027-08-23, half: morning}}

  - name: A booking is not moved past the balance
    <<: *move
    stubs: {check_leave: {result: {<<: *free, shortfalls: [{needed: 3, left: 1}]}}}
    expect: {writes: [], branches: [It needs too many days]}

  - name: A move that is refused half-way says what was stored
    <<: *move
    stubs: {submit_leave: {error: The calendar is closed.}}
    expect: {outcome: failed, replies: [The calendar is closed, already made, Cancel the leave]}

  - name: A move whose days are taken meanwhile says so
    <<: *move
    stubs: {check_leave: [{result: *free}, {result: *free}, {result: *taken}]}
    expect: {writes: [{tool: cancel_leave}], replies: [could no longer be booked]}

  - name: An extended booking keeps its first day
    routine: extend-leave
    say: /extend-leave
    answers: {request: L1004, end: 20 August}
    missing: [request, end]
    expect:
      writes: [{tool: change_leave, args: {request_id: L1004, start: 2027-08-16, end: 2027-08-20}}]

  - {name: The home shows coming leave, routine: my-leave, say: /my-leave, expect: {replies: ["3 days, approved"]}}
  - {name: The home shows who waits, routine: leave-to-approve, say: /leave-to-approve, expect: {replies: [Priya Nair]}}
