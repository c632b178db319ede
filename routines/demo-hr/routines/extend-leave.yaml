id: extend-leave
name: {en: Extend a booking, zh: 延长假期}
description:
  en: Make leave that is already booked longer or shorter.
  zh: 延长或缩短已经申请的假期。
examples:
  - text: extend my August holiday until 20 August
    inputs: {end: 20 August}
  - text: I want to make my booked leave longer
    inputs: {}
  - add another day to the end of my vacation
  - extend my sick leave
  - shorten my booked holiday
  - 我想延长假期
  - 把我的年假延长到8月20日
  - 续假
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
  end:
    type: date
    label: {en: New last day, zh: 新的结束日期}
    ask: {en: "What is the new last day?", zh: 改到哪天结束？}
    prefer: future
    check: inputs.end >= old.start && inputs.end != old.end
    invalid: {en: "It runs from ${date(old.start)} to ${date(old.end)} now.", zh: "现在是${date(old.start)}至${date(old.end)}。"}
steps:
  - {name: {en: List your leave, zh: 列出假期}, tool: demo-hr.list_leave_requests, args: {}, save: mine}
  - name: {en: Find the booking, zh: 找到这次假期}
    set: {old: "${mine.requests.filter(r, r.id == inputs.request)[0]}"}
  - name: {en: Change the last day, zh: 修改结束日期}
    tool: demo-hr.change_leave
    args: {request_id: "${inputs.request}", start: "${old.start}", end: "${inputs.end}"}
    save: request
  - name: {en: Report the result, zh: 告知结果}
    reply:
      en: >-
        Request ${request.id} replaces ${old.id}: ${date(request.start)} to ${date(request.end)}, ${request.days}
        working ${request.days == 1 ? 'day' : 'days'}. It is ${request.status_name.en}.
      zh: 申请${request.id}已取代${old.id}：${date(request.start)}至${date(request.end)}，共${request.days}个工作日，${request.status_name.zh}。
