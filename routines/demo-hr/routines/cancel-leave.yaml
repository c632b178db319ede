id: cancel-leave
name: {en: Cancel leave, zh: 撤销请假}
description:
  en: Withdraw leave that you have requested or booked.
  zh: 撤销已经申请或已获批准的假期。
examples:
  - text: cancel my leave
    inputs: {}
  - text: withdraw leave request L1004
    inputs: {request: L1004}
  - text: I don't need the time off I booked any more
    inputs: {}
  - Please call off my vacation in August
  - my trip fell through, remove my holiday booking
  - delete my pending PTO request
  - I'll be working after all, take back my day off
  - undo the annual leave I requested
  - I booked the wrong days off and want to cancel them
  - can I give back the leave I booked?
  - cancel my day off on Monday
  - cancel the leave I booked for 14 October
  - I no longer want Thursday off
  - scrap next Tuesday's holiday
  - 取消我的请假
  - 我想撤回休假申请
  - 八月的年假我不休了
  - 行程取消了，帮我把假撤销
  - 把之前请的假删掉
  - 取消我周一的假
  - 撤销10月14日的年假
inputs:
  request:
    type: choice
    label: {en: Leave to cancel, zh: 要撤销的假期}
    ask: {en: "Which leave should I cancel?", zh: 要撤销哪一次假期？}
    from:
      items: "${mine.requests}"
      value: "${item.id}"
      label:
        en: "${item.id}: ${item.kind_name.en}, ${date(item.start)}${item.start == item.end ? '' : ' to ' + date(item.end)} (${item.status_name.en})"
        zh: "${item.id}：${item.kind_name.zh}，${date(item.start)}${item.start == item.end ? '' : '至' + date(item.end)}（${item.status_name.zh}）"
steps:
  - name: {en: List your coming leave, zh: 列出可撤销的假期}
    tool: demo-hr.list_leave_requests
    args: {cancellable: true}
    save: mine
  - name: {en: "Anything to cancel?", zh: 有可撤销的假期吗？}
    branches:
      - name: {en: Nothing booked, zh: 没有}
        when: size(mine.requests) == 0
        reason:
          en: "No leave is pending or still to come"
          zh: "没有待审批或尚未开始的假期"
        steps:
          - name: {en: Say so, zh: 告知结果}
            reply:
              en: You have no leave that can be cancelled. For leave that has begun, write to people@example.com.
              zh: 你没有可以撤销的假期。已经开始的假期请联系 people@example.com 处理。
      - name: {en: Leave is booked, zh: 有}
        reason:
          en: "${size(mine.requests)} ${size(mine.requests) == 1 ? 'request' : 'requests'} can still be cancelled"
          zh: "${size(mine.requests)}次假期还可以撤销"
        steps:
          - name: {en: Cancel the leave, zh: 撤销假期}
            tool: demo-hr.cancel_leave
            args: {request_id: "${inputs.request}"}
            save: cancelled
  - name: {en: Report the result, zh: 告知结果}
    reply:
      en: >-
        Request ${cancelled.id}, your ${cancelled.kind_name.en} from ${date(cancelled.start)}, is cancelled.
        ${cancelled.days} ${cancelled.days == 1 ? 'day goes' : 'days go'} back to your balance.
      zh: 已撤销从${date(cancelled.start)}开始的${cancelled.kind_name.zh}（${cancelled.id}），${cancelled.days}天已退回假期余额。
