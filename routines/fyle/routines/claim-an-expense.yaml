id: claim-an-expense
name: Claim an expense
description: Get back money that you spent for work.
examples:
  - text: claim $42 for a taxi to the airport yesterday
    inputs: {amount: $42, day: yesterday, purpose: taxi to the airport}
  - I need to be reimbursed for lunch with a client
  - submit an expense
  - put in a claim for my hotel
  - can I get my train fare back
  - expense the conference ticket
inputs:
  amount: {type: money, ask: "How much was it?", check: inputs.amount > 0, invalid: It must be more than zero.}
  day:
    type: date
    ask: Which day did you pay?
    prefer: past
    check: inputs.day <= today
    invalid: That day is still to come.
  purpose: {type: text, ask: "What was it for?"}
  category:
    type: choice
    ask: Which category?
    from:
      items: ${categories.data.filter(each, each.is_enabled)}
      value: ${item.id}
      label: ${item.display_name}
steps:
  - name: List the categories
    tool: fyle.categories_list
    args: {}
    save: categories
  - name: Claim the expense
    tool: fyle.expenses_post
    args:
      data:
        claim_amount: ${inputs.amount}
        spent_at: ${inputs.day}T12:00:00Z
        purpose: ${inputs.purpose}
        category_id: ${inputs.category}
    save: expense
  # Only a report goes to an approver.
  - name: Open a report for it
    tool: fyle.reports_post
    args: {data: {purpose: "${inputs.purpose}"}}
    confirm: false
    save: report
  - name: Put the expense in the report
    tool: fyle.reports_add_expenses_post
    args: {data: {id: "${report.data.id}", expense_ids: ["${expense.data.id}"]}}
    confirm: false
  - name: Submit the report
    tool: fyle.reports_submit_post
    args: {data: {id: "${report.data.id}"}}
    confirm: false
  - reply: Your claim for ${money(inputs.amount)} is submitted, as report ${report.data.seq_num}.
