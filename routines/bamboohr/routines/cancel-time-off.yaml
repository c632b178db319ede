id: cancel-time-off
name: Cancel time off
description: Withdraw time off that you have requested or booked.
examples:
  - cancel my leave
  - withdraw my PTO request
  - I don't need my vacation any more
  - call off the holiday I booked
  - take back my day off
  - delete my time off request
inputs:
  request:
    type: choice
    label: Time off to cancel
    ask: Which one should I cancel?
    from:
      items: ${mine}
      value: ${int(item.id)}
      label: "${item.type.name}, ${date(item.start)} to ${date(item.end)} (${item.status.status})"
steps:
  - name: List your coming time off
    tool: bamboohr.list-time-off-requests
    args:
      employeeId: ${user.id}
      start: ${today}
      end: ${add_days(today, 730)}
      status: requested,approved
    save: listed
  - set: {mine: "${listed.filter(each, each.actions.cancel)}"}
  - name: Anything to cancel?
    branches:
      - name: Nothing
        when: size(mine) == 0
        steps:
          - reply: You have no time off that you can cancel.
  - name: Cancel the time off
    tool: bamboohr.update-time-off-request-status
    args: {requestId: "${inputs.request}", status: canceled}
  - reply: It is cancelled.
