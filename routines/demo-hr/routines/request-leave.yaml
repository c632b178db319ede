id: request-leave
name: {en: Request leave, zh: 请假}
description:
  en: Book annual, sick, bereavement or unpaid time off.
  zh: 申请年假、病假、丧假或无薪假。
examples:
  - text: I'd like some days off
    inputs: {}
  - text: holiday from 2 June to 6 June
    inputs: {kind: annual, start: 2 June, end: 6 June}
  - text: I'm ill and can't come in today
    inputs: {kind: sick, start: today, end: today}
  - text: please book unpaid leave starting 9 September
    inputs: {kind: unpaid, start: 9 September}
  - Can I take Friday off?
  - put in a vacation request for next week
  - annual leave from 7 to 11 July
  - I need to call in sick
  - request PTO for Monday and Tuesday
  - I want to apply for leave
  - I need tomorrow off
  - one day of vacation on 9 June
  - sick leave from 12 to 14 January
  - 20 to 24 October as annual leave
  - book me a day off on 6 November
  - Wednesday off, please
  - tomorrow off
  - taking the day off tomorrow
  - my father died and I need next week off
  - bereavement leave on 6 and 7 May for a funeral
  - 家人去世了，我要请丧假
  - 我想请假
  - 帮我请6月2日到6日的年假
  - 我今天生病了，要请一天病假
  - 下周五我想休息一天
  - 申请两天事假
  - 4月8日到12日请年假
  - 我要休年假，7月20日至24日
  - 请年假，从9月1号到9月5号
  - 10月12号到16号我想休年假
  - 11月3日到4日请病假
  - 请病假，1月18日至20日
  - 下周一到周三休年假
  - 明天请一天病假
inputs:
  kind:
    type: choice
    label: {en: Kind of leave, zh: 假期类型}
    ask: {en: "Which kind of leave?", zh: 请哪种假？}
    choices:
      annual: [holiday, vacation, PTO, 年假, 年休假, 带薪假]
      sick: [ill, unwell, medical, flu, fever, 病假, 生病, 不舒服, 发烧, 感冒]
      unpaid: [without pay, no pay, 无薪假, 事假, 不带薪]
      bereavement: [funeral, compassionate, died, passed away, 丧假, 去世, 葬礼]
  start:
    type: date
    label: {en: First day, zh: 开始日期}
    ask: {en: "What is the first day?", zh: 从哪天开始？}
    prefer: future
  end:
    type: date
    label: {en: Last day, zh: 结束日期}
    ask: {en: "What is the last day?", zh: 到哪天结束？}
    prefer: future
    check: inputs.end >= inputs.start
    invalid: {en: "The last day can't be before the first.", zh: 结束日期不能早于开始日期。}
  half: {choices: {morning: [上午], afternoon: [下午]}, label: {en: Half day, zh: 半天}, internal: true, optional: true}
  instead_of: {internal: true, optional: true}
steps:
  - name: {en: Count the working days, zh: 计算工作日}
    tool: demo-hr.count_working_days
    args: {start: "${inputs.start}", end: "${inputs.end}"}
    save: span
  - name: {en: Check the dates, zh: 核对日期}
    tool: demo-hr.check_leave
    args:
      kind: ${inputs.kind}
      start: ${inputs.start}
      end: ${inputs.end}
      half: ${inputs.half}
      instead_of: ${inputs.instead_of}
    save: plan
  - name: {en: Look up the balance, zh: 查询余额}
    tool: demo-hr.get_leave_balance
    args: {kind: "${inputs.kind}", year: "${int(substring(inputs.start, 0, 4))}"}
    save: balance
  - name: {en: "Can it be booked?", zh: 可以申请吗？}
    branches:
      - name: {en: Already booked, zh: 与已有假期重叠}
        when: size(plan.overlaps) > 0
        reason:
          en: "Overlaps ${plan.overlaps[0].id}, from ${date(plan.overlaps[0].start)}"
          zh: "与${date(plan.overlaps[0].start)}开始的${plan.overlaps[0].id}重叠"
        steps:
          - name: {en: Explain the overlap, zh: 说明重叠情况}
            reply:
              en: >-
                Nothing was booked: this overlaps request ${plan.overlaps[0].id}, your
                ${plan.overlaps[0].kind_name.en} that begins on ${date(plan.overlaps[0].start)}.
                Cancel that first, or choose other days.
              zh: 没有提交：这与你从${date(plan.overlaps[0].start)}开始的${plan.overlaps[0].kind_name.zh}（${plan.overlaps[0].id}）重叠。请先撤销该申请，或改选其他日期。
      - name: {en: Too few days left, zh: 余额不足}
        when: size(plan.shortfalls) > 0
        reason:
          en: "${plan.shortfalls[0].needed} ${plan.shortfalls[0].needed == 1 ? 'day' : 'days'} asked, ${plan.shortfalls[0].left} left in ${plan.shortfalls[0].year}"
          zh: "申请${plan.shortfalls[0].needed}天，${plan.shortfalls[0].year}年还剩${plan.shortfalls[0].left}天"
        steps:
          - name: {en: Explain the shortfall, zh: 说明差额}
            reply:
              en: >-
                Nothing was booked: you have ${plan.shortfalls[0].left}
                ${plan.shortfalls[0].left == 1 ? 'day' : 'days'} of ${plan.kind_name.en} left in
                ${plan.shortfalls[0].year}, and this needs ${plan.shortfalls[0].needed}.
                Choose fewer days or another kind of leave.
              zh: 没有提交：${plan.shortfalls[0].year}年你的${plan.kind_name.zh}还剩${plan.shortfalls[0].left}天，而这次需要${plan.shortfalls[0].needed}天。请减少天数，或改请其他假。
      - name: {en: No working days, zh: 不含工作日}
        when: span.days == 0
        reason:
          en: "The office is closed ${inputs.start == inputs.end ? 'on ' : 'from ' + date(inputs.start) + ' to '}${date(inputs.end)}"
          zh: "${date(inputs.start)}${inputs.start == inputs.end ? '' : '至' + date(inputs.end)}公司不上班"
        steps:
          - name: {en: Explain that it costs no leave, zh: 说明不扣假期}
            say:
              en: >-
                The office is closed then, so this uses none of your balance.
                Submitting it shows your team that you are away.
              zh: 这段时间公司不上班，不会扣减假期余额。提交后，团队日历会显示你不在。
      - name: {en: Half a day, zh: 半天}
        when: inputs.half != null
        reason: {en: The booking is for half a day, zh: 这次假期是半天}
      - name: {en: Enough days left, zh: 余额充足}
        reason:
          en: "${span.days} ${span.days == 1 ? 'day' : 'days'} asked, ${balance.days} left in ${balance.year}"
          zh: "申请${span.days}天，${balance.year}年还剩${balance.days}天"
        steps:
          - name: {en: Show the days it uses, zh: 显示所用天数}
            say:
              en: "This uses ${span.days} ${span.days == 1 ? 'day' : 'days'} of ${plan.kind_name.en}."
              zh: 这次将使用${span.days}天${plan.kind_name.zh}。
  - name: {en: Submit the request, zh: 提交申请}
    tool: demo-hr.submit_leave
    args: {kind: "${inputs.kind}", start: "${inputs.start}", end: "${inputs.end}", half: "${inputs.half}"}
    save: request
  - name: {en: Report the result, zh: 告知结果}
    reply:
      en: >-
        Request ${request.id} is ${request.status == 'approved' ? 'recorded' : 'with ' + request.approver + ' for approval'}:
        ${request.kind_name.en}
        ${request.start == request.end ? 'on ' + date(request.start) : 'from ' + date(request.start) + ' to ' + date(request.end)},
        ${request.days} working ${request.days == 1 ? 'day' : 'days'}.
      zh: "申请${request.id}${request.status == 'approved' ? '已登记' : '已提交给' + request.approver + '审批'}：${request.kind_name.zh}，${date(request.start)}${request.start == request.end ? '' : '至' + date(request.end)}，共${request.days}个工作日。"
