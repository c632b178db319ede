id: leave-to-approve
name: {en: Leave waiting for me, zh: 等我审批的请假}
hidden: true
roles: [manager]
steps:
  - {name: {en: List the waiting requests, zh: 列出待审批的申请}, tool: demo-hr.list_pending_leave, args: {}, save: pending}
  - reply:
      en: >-
        ${size(pending.requests) == 0 ? 'Nothing is waiting.' : join(pending.requests.map(r,
        '- ' + r.employee + ', from ' + date(r.start)), '\n')}
      zh: >-
        ${size(pending.requests) == 0 ? '没有待审批的申请。' : join(pending.requests.map(r,
        '- ' + r.employee + '，' + date(r.start) + '起'), '\n')}
