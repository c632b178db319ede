- id: claim-cap
  tools: [demo-fin.create_claim]
  when: args.amount > 5000 && !has(args.currency)
  effect: block
  message:
    en: ${money(args.amount)} is above the ${money(5000)} limit for a claim. Make a purchase request instead.
    zh: ${money(args.amount)}超过了单笔报销${money(5000)}的上限。请改为提交采购申请。

- id: costly-meal
  tools: [demo-fin.create_claim]
  when: args.category == 'meals' && args.amount > 150 && !has(args.currency)
  effect: confirm
  message:
    en: >-
      ${money(args.amount)} is above the ${money(150)} guideline for a meal.
      Confirm only if it was a business meal, and keep a list of who came.
    zh: ${money(args.amount)}超过了每餐${money(150)}的标准。确属商务用餐再确认，并请保留用餐人员名单。

- id: not-reimbursed
  tools: [demo-fin.create_claim, demo-fin.submit_expense_report, demo-fin.claim_mileage]
  topic: speeding, fines, commute, minibar, movies, suit, spouse
  effect: confirm
  message:
    en: >-
      The spending policy excludes commuting, fines, minibars and hotel movies, clothes and personal items, and a
      family member's costs. Confirm only if this is none of those.
    zh: 费用政策规定，通勤、罚款、酒店迷你吧和电影、衣物和个人用品以及家属的费用不予报销。确定不属于这些再确认。

- id: late-claim
  tools: [demo-fin.create_claim, demo-fin.claim_mileage]
  when: days_between(args.date, today) > 60
  effect: warn
  message:
    en: >-
      This expense is ${days_between(args.date, today)} days old, and claims are due within 60.
      Tell your manager why it is late.
    zh: 这笔费用发生在${days_between(args.date, today)}天前，而报销应在60天内提交。请向经理说明延迟的原因。

- id: report-cap
  tools: [demo-fin.submit_expense_report]
  when: sum(args.lines.map(line, line.amount)) > 5000
  effect: block
  message:
    en: >-
      The total of ${money(sum(args.lines.map(line, line.amount)))} is above the ${money(5000)} limit for a report.
      Make a purchase request for the large items instead.
    zh: 合计${money(sum(args.lines.map(line, line.amount)))}，超过了每张报销单${money(5000)}的上限。大额项目请改为提交采购申请。

- id: costly-meal-in-report
  tools: [demo-fin.submit_expense_report]
  when: args.lines.exists(line, line.category == 'meals' && line.amount > 150)
  effect: confirm
  message:
    en: >-
      A meal of ${money(max(args.lines.filter(line, line.category == 'meals').map(line, line.amount)))} is above
      the ${money(150)} guideline. Confirm only if it was a business meal, and keep a list of who came.
    zh: 其中一笔餐费为${money(max(args.lines.filter(line, line.category == 'meals').map(line, line.amount)))}，超过了每餐${money(150)}的标准。确属商务用餐再确认，并请保留用餐人员名单。

- id: three-quotes
  tools: [demo-fin.create_purchase_request]
  when: args.amount > 2500 && args.amount <= 25000
  effect: warn
  message:
    en: >-
      A purchase of ${money(args.amount)} needs three quotes, as it is above ${money(2500)}.
      Send them to finance@example.com.
    zh: 采购金额${money(args.amount)}超过${money(2500)}，需要三家报价。请将报价发送至 finance@example.com。

- id: tender
  tools: [demo-fin.create_purchase_request]
  when: args.amount > 25000
  effect: block
  message:
    en: >-
      A purchase of ${money(args.amount)} goes out to tender, as it is above ${money(25000)}.
      Ask finance@example.com to start one.
    zh: 采购金额${money(args.amount)}超过${money(25000)}，必须招标。请联系 finance@example.com 发起招标。
