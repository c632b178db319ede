id: payslip
name: {en: Payslip, zh: 工资单}
description:
  en: See your own payslip for a month, with gross pay, tax and net pay.
  zh: 查看本人某个月的工资单，包括应发工资、税款和实发工资。
examples:
  - text: show my payslip
    inputs: {}
  - text: I need my pay stub for October
    inputs: {month: October}
  - text: how much was I paid last month?
    inputs: {month: last month}
  - text: salary statement for May 2026 please
    inputs: {month: May 2026}
  - What was my take-home pay?
  - how much tax came out of my wages
  - can I see my latest paycheck
  - break down the deductions from my salary
  - what's my gross and net pay
  - when is the next payday?
  - show my payslip for January
  - show me the payslip for August
  - open my June payslip
  - download my payslip as a PDF
  - 看一下我的工资单
  - 上个月我发了多少工资
  - 查十月份的工资条
  - 我的工资扣了多少税
  - 下次什么时候发薪
  - 给我看看1月的工资单
  - 我要看八月份工资单
inputs:
  month:
    type: month
    label: {en: Month, zh: 月份}
    prefer: past
    optional: true
steps:
  - name: {en: Check the pay calendar, zh: 查询发薪日历}
    tool: demo-hr.get_pay_calendar
    save: pay
  - name: {en: "Is there a payslip?", zh: 有这个月的工资单吗？}
    branches:
      - name: {en: None for that month, zh: 该月没有}
        when: inputs.month != null && (inputs.month > pay.latest_month || inputs.month < pay.first_month)
        reason:
          en: "${month(inputs.month)} is outside ${month(pay.first_month)} to ${month(pay.latest_month)}"
          zh: "${month(inputs.month)}不在${month(pay.first_month)}至${month(pay.latest_month)}之间"
        steps:
          - name: {en: Say which months there are, zh: 说明可查的月份}
            reply:
              en: >-
                There is no payslip for ${month(inputs.month)}. Yours run from ${month(pay.first_month)} to
                ${month(pay.latest_month)}, and the next payday is ${date(pay.next_payday)}.
              zh: 没有${month(inputs.month)}的工资单。可以查询${month(pay.first_month)}至${month(pay.latest_month)}的工资单，下一个发薪日是${date(pay.next_payday)}。
      - name: {en: Issued, zh: 已发放}
        reason:
          en: "Payslips run up to ${month(pay.latest_month)}"
          zh: "工资单已发放至${month(pay.latest_month)}"
        steps:
          - name: {en: Fetch the payslip, zh: 获取工资单}
            tool: demo-hr.get_payslip
            args: {month: "${inputs.month}"}
            save: slip
          - name: {en: Fetch it as a PDF, zh: 获取PDF文件}
            tool: demo-hr.get_printable_pdf
            args: {month: "${slip.month}"}
  - name: {en: Show the payslip, zh: 显示工资单}
    reply:
      en: |-
        Your payslip for ${month(slip.month)}, paid on ${date(slip.paid_on)}:
        - Gross pay: ${money(slip.gross)}${slip.unpaid_days == 0 ? '' : ', after ' + money(slip.unpaid_deduction) + ' for unpaid leave'}
        - Retirement plan: ${money(slip.retirement)}
        - Tax: ${money(slip.tax)}
        - Net pay: ${money(slip.net)}

        The next payday is ${date(pay.next_payday)}.
      zh: |-
        你${month(slip.month)}的工资单（${date(slip.paid_on)}发放）：
        - 应发工资：${money(slip.gross)}${slip.unpaid_days == 0 ? '' : '（已扣除无薪假' + money(slip.unpaid_deduction) + '）'}
        - 养老金：${money(slip.retirement)}
        - 税款：${money(slip.tax)}
        - 实发工资：${money(slip.net)}

        下一个发薪日是${date(pay.next_payday)}。
