id: compare-payslips
name: {en: Compare two payslips, zh: 对比两个月的工资}
description:
  en: See what differs between two months' pay.
  zh: 查看两个月的工资有什么不同。
examples:
  - text: compare my May and June payslips
    inputs: {months: [May, June]}
  - text: why is my pay lower than the month before?
    inputs: {}
  - what's the difference between my last two paychecks
  - did my salary change from October to November
  - 对比一下五月和六月的工资
  - 这个月的工资为什么比上个月少
inputs:
  months:
    type: month
    many: true
    label: {en: Months, zh: 月份}
    ask: {en: "Which two months?", zh: 对比哪两个月？}
    prefer: past
    default: ["${substring(add_days(pay.latest_month + '-01', -1), 0, 7)}", "${pay.latest_month}"]
    check: size(inputs.months) == 2 && inputs.months.all(m, m >= pay.first_month && m <= pay.latest_month)
    invalid:
      en: I can compare two months up to ${month(pay.latest_month)}.
      zh: 可以对比${month(pay.latest_month)}及以前的两个月。
steps:
  - {name: {en: Check the pay calendar, zh: 查询发薪日历}, tool: demo-hr.get_pay_calendar, args: {}, save: pay}
  - name: {en: Fetch both payslips, zh: 获取两份工资单}
    tool: demo-hr.get_payslip
    each: ${inputs.months}
    args: {month: "${item}"}
    save: slips
  - name: {en: Compare them, zh: 对比}
    set: {a: "${slips[0]}", b: "${slips[1]}", net_change: "${slips[1].net - slips[0].net}"}
  - name: {en: Show the differences, zh: 显示差异}
    reply:
      en: |-
        | | ${month(a.month)} | ${month(b.month)} |
        |---|---|---|
        | Unpaid leave | ${money(a.unpaid_deduction)} | ${money(b.unpaid_deduction)} |
        | Gross pay | ${money(a.gross)} | ${money(b.gross)} |
        | Retirement plan | ${money(a.retirement)} | ${money(b.retirement)} |
        | Tax | ${money(a.tax)} | ${money(b.tax)} |
        | Net pay | ${money(a.net)} | ${money(b.net)} |

        ${net_change == 0 ? 'Net pay is the same.' : 'Net pay differs by ' + money(net_change) + '.'}
      zh: |-
        | | ${month(a.month)} | ${month(b.month)} |
        |---|---|---|
        | 无薪假扣款 | ${money(a.unpaid_deduction)} | ${money(b.unpaid_deduction)} |
        | 应发工资 | ${money(a.gross)} | ${money(b.gross)} |
        | 养老金 | ${money(a.retirement)} | ${money(b.retirement)} |
        | 税款 | ${money(a.tax)} | ${money(b.tax)} |
        | 实发工资 | ${money(a.net)} | ${money(b.net)} |

        ${net_change == 0 ? '实发工资相同。' : '实发工资相差' + money(net_change) + '。'}
