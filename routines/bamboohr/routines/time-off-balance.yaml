id: time-off-balance
name: Check time off balance
description: See how much time off you have left.
examples:
  - how much leave do I have left?
  - what's my PTO balance
  - how many vacation days remain
  - check my holiday allowance
  - how many sick days have I got left
  - do I still have any days off?
  - remaining annual leave
steps:
  - name: Read your balances
    tool: bamboohr.get-time-off-balance
    args: {employeeId: "${user.id}"}
    save: balances
  - name: Any balance?
    branches:
      - name: None
        when: size(balances) == 0
        steps:
          - reply: No time off policy is assigned to you.
  - reply: "${join(balances.map(each, each.name + ': ' + string(each.balance) + ' ' + each.units + ' left'), '; ')}."
