id: my-claims
name: {en: My open claims, zh: 我未结的报销}
hidden: true
steps:
  - {name: {en: List your claims, zh: 列出报销记录}, tool: demo-fin.list_claims, args: {}, save: mine}
  - set: {unpaid: "${mine.claims.filter(c, c.status in ['pending', 'approved'])}"}
  - reply:
      en: >-
        ${size(unpaid) == 0 ? 'No claim is open.' : join(unpaid.map(c,
        '- ' + money(c.amount) + ' for ' + c.category_name.en + ', ' + c.status_name.en), '\n')}
      zh: >-
        ${size(unpaid) == 0 ? '没有未结的报销。' : join(unpaid.map(c,
        '- ' + c.category_name.zh + money(c.amount) + '，' + c.status_name.zh), '\n')}
