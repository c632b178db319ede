id: half-day
name: {en: Half day, zh: 请半天假}
description:
  en: Take only a morning or an afternoon.
  zh: 只请上午或下午半天假。
examples:
  - text: a half day on 9 June
    inputs: {day: 9 June}
  - text: I need Thursday afternoon off
    inputs: {day: Thursday, half: afternoon}
  - text: sick this morning, in after lunch
    inputs: {day: this morning, half: morning, kind: sick}
  - book half a day of holiday
  - can I take the morning off tomorrow
  - half day annual leave Friday afternoon
  - just the afternoon of 14 May off
  - 请半天假
  - 明天下午请半天年假
  - 周五上午请假
inputs:
  day: {type: date, label: {en: Day, zh: 日期}, ask: {en: "On which day?", zh: 哪一天？}, prefer: future}
  half:
    label: {en: Half, zh: 时段}
    ask: {en: "The morning or the afternoon?", zh: 上午还是下午？}
    choices: {morning: [上午, 早上], afternoon: [pm, 下午]}
  kind:
    label: {en: Kind of leave, zh: 假期类型}
    ask: {en: "Which kind of leave?", zh: 请哪种假？}
    choices:
      annual: [holiday, vacation, PTO, 年假, 年休假, 带薪假]
      sick: [ill, unwell, medical, 病假, 生病, 不舒服]
      unpaid: [without pay, no pay, 无薪假, 事假, 不带薪]
steps:
  - name: {en: Submit the request, zh: 提交申请}
    tool: demo-hr.submit_leave
    args: {start: "${inputs.day}", end: "${inputs.day}", half: "${inputs.half}", kind: "${inputs.kind}"}
    save: request
  - name: {en: Report the result, zh: 告知结果}
    reply:
      en: >-
        Request ${request.id} is ${request.status == 'approved' ? 'recorded' : 'with ' + request.approver + ' for approval'}:
        ${request.kind_name.en} on the ${inputs.half} of ${date(inputs.day)}.
      zh: "申请${request.id}${request.status == 'approved' ? '已登记' : '已提交给' + request.approver + '审批'}：${request.kind_name.zh}，${date(inputs.day)}${inputs.half == 'morning' ? '上午' : '下午'}。"
