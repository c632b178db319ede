id: expense-report
name: {en: Expense report, zh: 多笔费用报销单}
description:
  en: Claim several expenses together in one report, such as those of a trip.
  zh: 把多笔费用（例如一次出差的各项开支）合在一张报销单里提交。
examples:
  - text: I need to file an expense report
    inputs: {}
  - text: "expense report: taxi $24 on 3 May, hotel $180 on 4 May"
    inputs:
      lines:
        - {category: travel, amount: $24, date: 3 May}
        - {category: hotel, amount: $180, date: 4 May}
  - text: claim lunch for 18 dollars and a train for 52 dollars, both yesterday
    inputs:
      lines:
        - {category: meals, amount: 18 dollars, date: yesterday}
        - {category: travel, amount: 52 dollars, date: yesterday}
  - text: a report with my flight, $310, and a dinner
    inputs:
      lines:
        - {category: travel, amount: $310}
        - {category: meals}
  - I have several receipts to submit together
  - put all the costs of my business trip in one report
  - claim multiple expenses at once
  - start a new expense report with a few lines
  - back from a conference with a pile of receipts
  - submit my monthly expenses as a batch
  - flight $310 on 8 April and dinner $42 on 9 April
  - train 52, lunch 18, parking 9, all on Monday
  - a cab for $19 on 6 June and a hotel for $140 on 7 June
  - 我有好几笔费用要一起报销
  - 填一张出差报销单
  - 5月3日打车24美元，5月4日酒店180美元，一起报
  - 把这次出差的所有票据合并报销
  - 批量提交多张发票的报销
  - 报销机票310美元、晚餐42美元和停车费9美元
inputs:
  lines:
    type: group
    many: true
    label: {en: Expenses, zh: 费用明细}
    ask:
      en: Which expenses go in the report? Give the kind, the amount and the day of each.
      zh: 报销单里有哪些费用？请说明每一笔的类别、金额和日期。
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
      receipt:
        type: file
        label: {en: Receipt, zh: 票据}
        optional: true
        accept: [image/*, application/pdf]
        fills: {amount: total, date: date}
steps:
  - name: {en: Add up the lines, zh: 合计金额}
    set: {total: "${sum(inputs.lines.map(line, line.amount))}"}
  - name: {en: Show the total, zh: 显示合计}
    say:
      en: "The report has ${size(inputs.lines)} ${size(inputs.lines) == 1 ? 'line' : 'lines'} and comes to ${money(total)}."
      zh: 报销单共${size(inputs.lines)}笔，合计${money(total)}。
  - name: {en: Submit the report, zh: 提交报销单}
    tool: demo-fin.submit_expense_report
    args: {lines: "${inputs.lines}"}
    save: report
    on_error:
      - name: {en: Explain the refusal, zh: 说明原因}
        reply:
          en: None of the lines was stored. ${error.message}
          zh: 所有明细均未保存。${error.message}
  - name: {en: Report the result, zh: 告知结果}
    reply:
      en: |-
        Report ${report.id}, for ${money(report.total)}, is ${report.claims[0].status == 'approved' ? 'approved' : 'with ' + report.claims[0].approver + ' for approval'}:
        ${join(report.claims.map(c,
          '- ' + c.id + ': ' + money(c.amount) + ' for ' + c.category_name.en + ' on ' + date(c.date)), '\n')}
      zh: |-
        报销单${report.id}（合计${money(report.total)}）${report.claims[0].status == 'approved' ? '已批准' : '已提交给' + report.claims[0].approver + '审批'}：
        ${join(report.claims.map(c,
          '- ' + c.id + '：' + date(c.date) + '，' + c.category_name.zh + money(c.amount)), '\n')}
