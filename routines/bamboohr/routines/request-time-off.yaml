id: request-time-off
name: Request time off
description: Ask your manager for leave.
examples:
  - I'd like some days off
  - text: vacation from 2 June to 6 June, 5 days
    inputs: {start: 2 June, end: 6 June, amount: 5}
  - book PTO for next week
  - can I take Friday off
  - request annual leave in August
  - I was off sick yesterday
  - put in a holiday request
inputs:
  start: {type: date, label: First day, ask: "What is the first day?", prefer: future}
  end:
    type: date
    label: Last day
    ask: What is the last day?
    prefer: future
    check: inputs.end >= inputs.start
    invalid: The last day can't be before the first.
  kind:
    type: choice
    ask: Which kind of time off?
    from: {items: "${kinds.timeOffTypes}", value: "${int(item.id)}", label: "${item.name}"}
  # BambooHR doesn't work this out from the dates, and a kind counts in days or in hours.
  amount:
    type: number
    label: Time taken
    ask: "How many working ${kinds.timeOffTypes.filter(each, int(each.id) == inputs.kind)[0].units} is that?"
    check: inputs.amount > 0
    invalid: It must be more than zero.
steps:
  - name: List the kinds of time off
    tool: bamboohr.list-time-off-types
    args: {mode: request}
    save: kinds
  - name: Request the time off
    tool: bamboohr.create-time-off-request
    args:
      employeeId: ${user.id}
      timeOffTypeId: ${inputs.kind}
      start: ${inputs.start}
      end: ${inputs.end}
      amount: ${inputs.amount}
      status: requested
  - reply: Your request for ${date(inputs.start)} to ${date(inputs.end)} is with your manager.
