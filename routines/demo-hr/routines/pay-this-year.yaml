id: pay-this-year
name: {en: Pay so far this year, zh: 今年累计收入}
description:
  en: Add up the year's pay, tax and retirement contributions to date.
  zh: 汇总今年到目前为止的工资、税款和养老金。
examples:
  - my year-to-date earnings
  - total tax deducted so far this year
  - how much have I earned since January?
  - what has gone into my retirement plan this year
  - 今年一共交了多少税
  - 今年累计收入是多少
steps:
  - {name: {en: Look up the pay calendar, zh: 查询发薪日历}, tool: demo-hr.get_pay_calendar, args: {}, save: pay}
  - name: {en: Fetch the year's payslips, zh: 获取今年的工资单}
    tool: demo-hr.get_payslip
    each: >-
      ${split('01 02 03 04 05 06 07 08 09 10 11 12', ' ').map(m, substring(today, 0, 5) + m)
      .filter(m, m >= pay.first_month && m <= pay.latest_month)}
    args: {month: "${item}"}
    save: slips
  - name: {en: Add them up, zh: 汇总}
    reply:
      en: |-
        Your payslips so far in ${substring(today, 0, 4)} (${size(slips)}) add up to:
        - Gross pay: ${money(sum(slips.map(s, s.gross)))}
        - Retirement plan: ${money(sum(slips.map(s, s.retirement)))}
        - Tax: ${money(sum(slips.map(s, s.tax)))}
        - Net pay: ${money(sum(slips.map(s, s.net)))}
      zh: |-
        你${substring(today, 0, 4)}年至今的${size(slips)}张工资单合计：
        - 应发工资：${money(sum(slips.map(s, s.gross)))}
        - 养老金：${money(sum(slips.map(s, s.retirement)))}
        - 税款：${money(sum(slips.map(s, s.tax)))}
        - 实发工资：${money(sum(slips.map(s, s.net)))}
