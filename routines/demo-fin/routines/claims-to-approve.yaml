id: claims-to-approve
name: {en: Claims waiting for me, zh: 等我审批的报销}
hidden: true
roles: [manager]
steps:
  - {name: {en: List the waiting claims, zh: 列出待审批的报销}, tool: demo-fin.list_pending_claims, args: {}, save: pending}
  - reply:
      en: >-
        ${size(pending.claims) == 0 ? 'Nothing is waiting.' : join(pending.claims.map(c,
        '- ' + c.employee + ', ' + money(c.amount) + ' for ' + c.category_name.en), '\n')}
      zh: >-
        ${size(pending.claims) == 0 ? '没有待审批的报销。' : join(pending.claims.map(c,
        '- ' + c.employee + '，' + c.category_name.zh + money(c.amount)), '\n')}
