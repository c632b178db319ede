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
      items: "${mine.requests.filter(r, r.end >= today && r.status in ['pending', 'approved'])}"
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
  - {name: {en: List your leave, zh: 列出假期}, tool: demo-hr.list_leave_requests, args: {}, save: mine}
  - name: {en: Find the booking, zh: 找到这次假期}
    set: {old: "${mine.requests.filter(r, r.id == inputs.request)[0]}"}
  - name: {en: Move the booking, zh: 改期}
    tool: demo-hr.change_leave
    args: {request_id: "${inputs.request}", start: "${inputs.start}", end: "${inputs.end}"}
    save: request
  - name: {en: Report the result, zh: 告知结果}
    reply:
      en: >-
        Request ${request.id} replaces ${old.id}: ${date(request.start)} to ${date(request.end)}, ${request.days}
        working ${request.days == 1 ? 'day' : 'days'}. It is ${request.status_name.en}.
      zh: 申请${request.id}已取代${old.id}：${date(request.start)}至${date(request.end)}，共${request.days}个工作日，${request.status_name.zh}。
