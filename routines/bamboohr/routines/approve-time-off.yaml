id: approve-time-off
name: Approve time off
description: Approve requests from your team that wait for you.
examples:
  - approve my team's leave
  - what time off is waiting for my approval?
  - sign off the pending PTO requests
  - approve Dana's vacation
  - okay the holiday requests in my queue
  - any leave for me to approve
inputs:
  requests:
    type: choice
    many: true
    label: Request
    ask: Which should I approve?
    from:
      items: ${waiting}
      value: ${int(item.id)}
      label: "${item.name}: ${item.type.name}, ${date(item.start)} to ${date(item.end)}"
steps:
  - name: List what waits for you
    tool: bamboohr.list-time-off-requests
    args:
      action: approve
      status: requested
      start: ${add_days(today, -365)}
      end: ${add_days(today, 730)}
    save: waiting
  - name: Anything waiting?
    branches:
      - name: Nothing
        when: size(waiting) == 0
        steps:
          - reply: No time off is waiting for your approval.
  - name: Approve the time off
    tool: bamboohr.update-time-off-request-status
    each: ${inputs.requests}
    args: {requestId: "${item}", status: approved}
  - reply: "Approved: ${size(inputs.requests)}."
