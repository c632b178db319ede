id: unpaid-invoices
name: {en: Unpaid invoices, zh: 未付发票}
description:
  en: List all the invoices that are still outstanding, and which are late.
  zh: 列出所有尚未支付的发票，以及哪些已逾期。
examples:
  - list all outstanding invoices
  - are any invoices past due?
  - what do we still owe suppliers in total
  - show every late bill
  - 还有哪些发票没付
  - 列出所有逾期的发票
steps:
  - {name: {en: List the invoices, zh: 列出发票}, tool: demo-fin.list_invoices, args: {}, save: known}
  - name: {en: Keep the unpaid ones, zh: 筛选未付发票}
    set: {unpaid: "${known.invoices.filter(i, i.status != 'paid')}"}
  - name: {en: Show them, zh: 显示结果}
    reply:
      en: |-
        Unpaid invoices: ${size(unpaid)}. Overdue: ${size(unpaid.filter(i, i.due < today))}.
        ${join(unpaid.map(i, '- ' + i.id + ' from ' + i.supplier + ', ' + money(i.amount)
          + (i.due < today ? ', overdue since ' : ', due on ') + date(i.due)), '\n')}
      zh: |-
        未付发票${size(unpaid)}张，其中${size(unpaid.filter(i, i.due < today))}张已逾期。
        ${join(unpaid.map(i, '- ' + i.supplier + '的发票' + i.id + '，' + money(i.amount) + '，'
          + date(i.due) + (i.due < today ? '起逾期' : '到期')), '\n')}
