id: move-leave
name: {en: Move a booking, zh: 假期改期}
description:
  en: Reschedule leave that is already booked to other days.
  zh: 把已经申请的假期改到别的日期。
examples:
  - text: move my October leave to 4 November
    inputs: {start: 4 November}
  - text: reschedule my booked holiday to 7 to 9 June
    inputs: {start: 7 June, end: 9 June}
  - I need to change the dates of the leave I booked
  - postpone my vacation
  - shift my day off to another day
  - push back my August holiday
  - 把我的假改到11月4日
  - 我想调整已经请的假的日期
  - 推迟我的年假
inputs:
  request:
    label: {en: Booking, zh: 假期}
    ask: {en: "Which booking?", zh: 是哪一次假期？}
    from:
      items: "${mine.requests}"
      value: "${item.id}"
      label:
        en: "${item.id}: ${item.kind_name.en}, ${date(item.start)}${item.start == item.end ? '' : ' to ' + date(item.end)}"
        zh: "${item.id}：${item.kind_name.zh}，${date(item.start)}${item.start == item.end ? '' : '至' + date(item.end)}"
  start:
    type: date
    label: {en: New first day, zh: 新的开始日期}
    ask: {en: "On which day should it now begin?", zh: 改到哪天开始？}
    prefer: future
    check: inputs.start != old.start
    invalid: {en: It begins on that day already., zh: 原来就是这天开始。}
  end:
    type: date
    label: {en: New last day, zh: 新的结束日期}
    prefer: future
    default: ${add_days(inputs.start, days_between(old.start, old.end))}
    check: inputs.end >= inputs.start
    invalid: {en: "The last day can't be before the first.", zh: 结束日期不能早于开始日期。}
steps:
  - name: {en: List your leave, zh: 列出假期}
    tool: demo-hr.list_leave_requests
    args: {cancellable: true}
    save: mine
  - name: {en: Find the booking, zh: 找到这次假期}
    set:
      old: "${mine.requests.filter(r, r.id == inputs.request)[0]}"
  - name: {en: Work out the new days, zh: 确定新的日期}
    set:
      half: "${inputs.start == inputs.end ? old.half : null}"
  - name: {en: Check the new days, zh: 核对新的日期}
    tool: demo-hr.check_leave
    args: {kind: "${old.kind}", start: "${inputs.start}", end: "${inputs.end}", half: "${half}", instead_of: "${old.id}"}
    save: fit
  - name: {en: "Can it be moved?", zh: 可以改期吗？}
    branches:
      - name: {en: Other leave is in the way, zh: 与其他假期重叠}
        when: size(fit.overlaps) > 0
        reason: {en: "Overlaps ${fit.overlaps[0].id}", zh: "与${fit.overlaps[0].id}重叠"}
        steps:
          - name: {en: Explain the overlap, zh: 说明重叠情况}
            reply:
              en: "Nothing was changed: the new days overlap your leave from ${date(fit.overlaps[0].start)}."
              zh: 没有改期：新的日期与你从${date(fit.overlaps[0].start)}开始的假期重叠。
      - name: {en: It needs too many days, zh: 天数不够}
        when: size(fit.shortfalls) > 0
        reason:
          en: "${fit.shortfalls[0].needed} needed, ${fit.shortfalls[0].left} left"
          zh: "需要${fit.shortfalls[0].needed}天，还剩${fit.shortfalls[0].left}天"
        steps:
          - name: {en: Explain the shortfall, zh: 说明差额}
            reply:
              en: "Nothing was changed: that needs ${fit.shortfalls[0].needed} days, and you would have ${fit.shortfalls[0].left}."
              zh: 没有改期：需要${fit.shortfalls[0].needed}天，而你只有${fit.shortfalls[0].left}天。
      - name: {en: The days are free, zh: 可以}
        reason: {en: No other leave is in the way, zh: 没有与其他假期重叠}
  - name: {en: Cancel the old booking, zh: 撤销原来的假期}
    routine: cancel-leave
    with: {request: "${inputs.request}"}
  - name: {en: Request the new days, zh: 申请新的日期}
    routine: request-leave
    with: {kind: "${old.kind}", start: "${inputs.start}", end: "${inputs.end}", half: "${half}", instead_of: "${old.id}"}
    save: new
  - name: {en: "Was it booked?", zh: 申请成功了吗？}
    branches:
      - name: {en: Moved, zh: 已改期}
        when: has(new.request)
        reason: {en: "It is request ${new.request.id}", zh: "申请编号为${new.request.id}"}
        steps:
          - name: {en: Report the result, zh: 告知结果}
            reply:
              en: >-
                Request ${new.request.id} replaces ${old.id}: ${date(new.request.start)} to ${date(new.request.end)},
                ${new.request.days} working ${new.request.days == 1 ? 'day' : 'days'}. It is ${new.request.status_name.en}.
              zh: 申请${new.request.id}已取代${old.id}：${date(new.request.start)}至${date(new.request.end)}，共${new.request.days}个工作日，${new.request.status_name.zh}。
      - name: {en: Only cancelled, zh: 只撤销了}
        reason: {en: The new days were no longer free, zh: 新的日期已无法申请}
        steps:
          - name: {en: Say what is left to do, zh: 告知后续事项}
            reply:
              en: Request ${old.id} is cancelled, but the new days could no longer be booked. Please request your leave again.
              zh: 申请${old.id}已撤销，但新的日期已无法申请。请重新请假。
