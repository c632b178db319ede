id: claim-expense
name: {en: Claim an expense, zh: 报销一笔费用}
description:
  en: Get paid back for one work expense, such as a taxi, a meal or a hotel.
  zh: 报销一笔因公支出，例如打车、用餐或住宿。
examples:
  - text: I want to claim an expense
    inputs: {}
  - text: claim $38.50 for a taxi yesterday
    inputs: {category: travel, amount: $38.50, date: yesterday}
  - text: client lunch on 12 May for 3 people, 94 dollars
    inputs: {category: meals, amount: 94 dollars, date: 12 May}
  - text: can I get reimbursed for my hotel?
    inputs: {category: hotel}
  - I paid for printer paper out of my own pocket
  - expense my train ticket from Monday
  - I spent 60 on a team dinner and need it back
  - submit a receipt for reimbursement
  - put in a claim for a cab ride
  - please pay me back for a course I took, $240
  - taxi, $27, Tuesday
  - lunch, 16.40, yesterday
  - hotel, 210 dollars, 8 April
  - parking 12 today
  - train ticket $45 on 9 January
  - I'd like to claim for a taxi to the airport
  - make a claim for a dinner
  - claim for parking
  - claim this receipt
  - 我要报销
  - 报销昨天的打车费38美元
  - 5月12日请客户吃饭花了94美元，帮我报销
  - 出差住酒店的钱想报一下
  - 我自己垫钱买了办公用品
  - 报销4月8日的餐费120美元
  - 报销，1月9日，出租车，45美元
  - 6月3日住宿费300美元，报销
  - 午餐，26美元，昨天
inputs:
  category:
    type: choice
    label: {en: Category, zh: 费用类别}
    ask: {en: "What kind of expense was it?", zh: 是哪一类费用？}
    choices:
      travel: [taxi, cab, Uber, train, flight, bus, subway, fare, parking, fuel, 交通费, 交通, 打车, 出租车, 车费, 火车, 高铁, 机票, 地铁, 停车]
      meals: [meal, breakfast, lunch, dinner, restaurant, food, coffee, 餐费, 吃饭, 早餐, 午餐, 晚餐, 午饭, 晚饭, 聚餐, 餐饮]
      hotel: [accommodation, lodging, motel, Airbnb, 住宿费, 住宿, 酒店, 宾馆]
      supplies: [stationery, paper, pens, toner, ink, cable, 办公用品, 文具, 耗材, 打印纸]
      training: [course, conference, workshop, exam, 培训费, 培训, 课程, 考试]
      miscellaneous: [misc, something else, postage, phone bill, 杂费, 其他, 快递, 话费]
  amount:
    type: money
    label: {en: Amount, zh: 金额}
    ask: {en: "How much was it?", zh: 金额是多少？}
    check: inputs.amount > 0
    invalid: {en: The amount must be more than zero., zh: 金额必须大于零。}
  date:
    type: date
    label: {en: Date, zh: 日期}
    ask: {en: "On which day did you spend it?", zh: 是哪天花的？}
    prefer: past
    check: inputs.date <= today
    invalid: {en: "That day is in the future. You can claim an expense once you have paid it.", zh: 这一天还没到。费用发生后才能报销。}
  currency:
    label: {en: Currency, zh: 币种}
    ask: {en: "In which currency did you pay?", zh: 是用哪种货币付的？}
    default: USD
    choices: {USD: [美元], EUR: [euros, 欧元], GBP: [pounds, 英镑], CAD: [加元], CNY: [yuan, 人民币], JPY: [yen, 日元], MYR: [ringgit, 林吉特]}
  receipt:
    type: file
    label: {en: Receipt, zh: 票据}
    optional: true
    accept: [image/*, application/pdf]
    fills: {amount: total, currency: currency, date: date}
steps:
  - name: {en: Check the claim, zh: 核对这笔费用}
    tool: demo-fin.check_claim
    args: {category: "${inputs.category}", amount: "${inputs.amount}", currency: "${inputs.currency}", date: "${inputs.date}"}
    save: review
  - name: {en: "In another currency?", zh: 是外币吗？}
    branches:
      - name: {en: Converted, zh: 需要折算}
        when: inputs.currency != 'USD'
        reason: {en: "You paid in ${inputs.currency}", zh: "你用${inputs.currency}付款"}
        steps:
          - name: {en: Show it in dollars, zh: 显示美元金额}
            say:
              en: ${money(inputs.amount, inputs.currency)} is ${money(review.dollars)} at the company's rate.
              zh: 按公司汇率，${money(inputs.amount, inputs.currency)}折合${money(review.dollars)}。
  - name: {en: "Claimed before?", zh: 以前报销过吗？}
    branches:
      - name: {en: Looks like a repeat, zh: 疑似重复}
        when: size(review.duplicates) > 0
        reason:
          en: "${review.duplicates[0]} is also ${money(inputs.amount, inputs.currency)} on ${date(inputs.date)}"
          zh: "${review.duplicates[0]}也是${date(inputs.date)}的${money(inputs.amount, inputs.currency)}"
        steps:
          - name: {en: Point it out, zh: 提示重复}
            say:
              en: >-
                Claim ${review.duplicates[0]} has the same category, amount and day.
                Go on only if this is a separate expense.
              zh: 报销${review.duplicates[0]}的类别、金额和日期都与这笔相同。确属另一笔费用再继续。
  - name: {en: Submit the claim, zh: 提交报销}
    tool: demo-fin.create_claim
    args:
      category: ${inputs.category}
      amount: ${inputs.amount}
      currency: "${inputs.currency == 'USD' ? null : inputs.currency}"
      date: ${inputs.date}
      receipt: ${inputs.receipt}
    save: claim
  - name: {en: "Does it need a manager?", zh: 需要经理审批吗？}
    branches:
      - name: {en: Approved at once, zh: 自动批准}
        when: claim.status == 'approved'
        reason:
          en: "${money(claim.amount)} is small enough to need no manager"
          zh: "${money(claim.amount)}在免审批额度内"
        steps:
          - name: {en: Say when it is paid, zh: 告知付款日期}
            reply:
              en: >-
                Claim ${claim.id} is approved: ${money(claim.amount)} for ${claim.category_name.en} on
                ${date(claim.date)}. It will be paid on ${date(claim.payday)}.
              zh: 报销${claim.id}已批准：${date(claim.date)}的${claim.category_name.zh}${money(claim.amount)}，将于${date(claim.payday)}支付。
      - name: {en: Sent to a manager, zh: 交经理审批}
        reason:
          en: "${money(claim.amount)} needs ${claim.approver}'s approval"
          zh: "${money(claim.amount)}需要${claim.approver}审批"
        steps:
          - name: {en: Say who has it, zh: 告知审批人}
            reply:
              en: >-
                Claim ${claim.id} is with ${claim.approver} for approval: ${money(claim.amount)} for
                ${claim.category_name.en} on ${date(claim.date)}. Keep the receipt.
              zh: 报销${claim.id}已提交给${claim.approver}审批：${date(claim.date)}的${claim.category_name.zh}${money(claim.amount)}。请保留票据。
