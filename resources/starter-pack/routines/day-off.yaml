id: day-off
name: Take a day off
description: Book one day of annual leave.
examples:
  - I'd like a day off
  - book one day of holiday
  - text: can I take 4 June off?
    inputs: {day: 4 June}
inputs:
  day: {type: date, ask: "Which day?", prefer: future}
steps:
  - name: Look up the balance
    tool: demo-hr.get_leave_balance
    # `user.id` is the `id` under [user] in settings.toml. The demo's employee is E1042.
    args: {employee_id: "${user.id}", kind: annual}
    save: balance
  - name: Any days left?
    branches:
      - name: None left
        when: balance.days < 1
        steps:
          - reply: You have no annual leave left.
      - name: Some left
        steps:
          - name: Submit the request
            tool: demo-hr.submit_leave
            args:
              employee_id: "${user.id}"
              kind: annual
              start: ${inputs.day}
              end: ${inputs.day}
            save: request
  - reply: Request ${request.id} is with your manager.
# An example. Until you change it, it is left out of a pack that has a routine of your own.
