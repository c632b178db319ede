id: waiting-for-me
name: {en: Everything waiting for me, zh: 我的全部待办}
description:
  en: As a manager, see the whole to-do list at a glance.
  zh: 作为经理，查看全部待办事项。
roles: [manager]
examples:
  - is there anything I need to deal with?
  - what's in my inbox
  - do I have things to sign off
  - what's on my plate
  - 我有什么待办
  - 有什么事等我处理吗
steps:
  - {name: {en: List the waiting leave, zh: 列出待审批的请假}, tool: demo-hr.list_pending_leave, args: {}, save: leave}
  - {name: {en: List the waiting claims, zh: 列出待审批的报销}, tool: demo-fin.list_pending_claims, args: {}, save: pending}
  - name: {en: Show them, zh: 显示结果}
    reply:
      en: >-
        Leave requests waiting for you: ${size(leave.requests)}${join(leave.requests.map(r,
        '\n- ' + r.employee + ', from ' + date(r.start)))}


        Claims waiting for you: ${size(pending.claims)}${join(pending.claims.map(c,
        '\n- ' + c.employee + ', ' + money(c.amount)))}
      zh: >-
        待审批的请假：${size(leave.requests)}条${join(leave.requests.map(r, '\n- ' + r.employee + '，' + date(r.start) + '起'))}


        待审批的报销：${size(pending.claims)}笔${join(pending.claims.map(c, '\n- ' + c.employee + '，' + money(c.amount)))}
