id: claim-status
name: Check claim status
description: See how your latest expense reports stand.
examples:
  - has my claim been approved?
  - when will my expenses be paid
  - status of my expense report
  - where is my reimbursement
  - did my expenses go through
  - show my latest claims
steps:
  - name: Read your latest reports
    tool: fyle.reports_list
    args: {order: created_at.desc, limit: 5}
    save: reports
  - name: Any report?
    branches:
      - name: None
        when: size(reports.data) == 0
        steps:
          - reply: You have no expense reports.
  - reply: >-
      ${join(reports.data.map(each,
      each.purpose + ', ' + money(each.amount, each.currency) + ': ' + each.state_display_name), '; ')}.
