id: leave-balance
name: {en: Leave balance, zh: 假期余额}
description:
  en: See how many days of annual, sick or unpaid leave you have left.
  zh: 查询年假、病假或无薪假还剩多少天。
examples:
  - What's my leave balance?
  - how many days do I have?
  - text: how much vacation do I have left
    inputs: {kind: annual}
  - text: How many sick days have I got remaining?
    inputs: {kind: sick}
  - text: check my remaining time off
    inputs: {}
  - text: what is my unpaid leave allowance
    inputs: {kind: unpaid}
  - Have I used up all my PTO?
  - how many holiday days have I taken this year
  - Do I have any annual leave left?
  - show me how many days off I can still take
  - 我还有几天年假？
  - 查一下我的假期余额
  - 病假还剩多少天
  - 今年我已经休了几天假
  - 我还能休多少天
inputs:
  kind:
    type: choice
    label: {en: Kind of leave, zh: 假期类型}
    optional: true
    choices:
      annual: [holiday, vacation, PTO, 年假, 年休假, 带薪假]
      sick: [ill, illness, medical, 病假, 生病]
      unpaid: [without pay, no pay, 无薪假, 事假, 不带薪]
      bereavement: [compassionate, 丧假]
steps:
  - name: {en: "One kind, or all?", zh: 查一种还是全部？}
    branches:
      - name: {en: One kind, zh: 一种假期}
        when: inputs.kind != null
        reason:
          en: "You asked about ${inputs.kind} leave"
          zh: "你问的是${{'annual': '年假', 'sick': '病假', 'unpaid': '无薪假', 'bereavement': '丧假'}[inputs.kind]}"
        steps:
          - name: {en: Look up the balance, zh: 查询余额}
            tool: demo-hr.get_leave_balance
            args: {kind: "${inputs.kind}"}
            save: balance
          - name: {en: Show the balance, zh: 显示余额}
            reply:
              en: >-
                You have ${balance.days} ${balance.days == 1 ? 'day' : 'days'} of ${balance.kind_name.en} left in
                ${balance.year}, out of ${balance.allowance} (${balance.approved} taken or approved,
                ${balance.pending} waiting for approval). For ${balance.year + 1} you have ${balance.next_year_days}.
              zh: ${balance.year}年你的${balance.kind_name.zh}还剩${balance.days}天（共${balance.allowance}天，已休或已批准${balance.approved}天，待审批${balance.pending}天）。${balance.year + 1}年还有${balance.next_year_days}天。
      - name: {en: All kinds, zh: 全部假期}
        reason:
          en: "You named no kind of leave"
          zh: "你没有指定假期类型"
        steps:
          - name: {en: Look up every balance, zh: 查询全部余额}
            tool: demo-hr.list_leave_balances
            args: {employee_id: "${user.id}"}
            save: found
          - name: {en: Show the balances, zh: 显示余额}
            reply:
              en: |-
                Your own leave left in ${found.year}:
                ${join(found.balances.map(b,
                  '- ' + string(b.days) + (b.days == 1 ? ' day of ' : ' days of ') + b.kind_name.en
                  + ' (' + string(b.next_year_days) + ' for ' + string(b.year + 1) + ')'), '\n')}
              zh: |-
                ${found.year}年的假期余额：
                ${join(found.balances.map(b,
                  '- ' + b.kind_name.zh + string(b.days) + '天（'
                  + string(b.year + 1) + '年还有' + string(b.next_year_days) + '天）'), '\n')}
