id: invoice-status
name: {en: Invoice status, zh: 供应商发票状态}
description:
  en: See whether a supplier's invoice is paid, scheduled or on hold.
  zh: 查询供应商的发票是已支付、已排期还是暂缓付款。
examples:
  - text: check the status of an invoice
    inputs: {}
  - text: has INV-2041 been paid?
    inputs: {invoice: INV-2041}
  - text: when do we pay the bill from Kestrel Hosting
    inputs: {invoice: Kestrel Hosting}
  - text: a vendor is chasing their payment
    inputs: {}
  - Why is invoice 2043 on hold?
  - did we pay the supplier yet
  - look up the Marigold invoice
  - what's the due date on that vendor bill
  - has accounts payable processed the invoice
  - our supplier says their invoice is overdue
  - 查一下供应商发票的状态
  - INV-2041付款了吗
  - 供应商在催款，货款什么时候付
  - 这张发票为什么还没付
  - Kestrel的账单结了没有
inputs:
  invoice:
    type: text
    label: {en: Invoice or supplier, zh: 发票号或供应商}
    description: {en: An invoice number or a supplier's name, zh: 发票号或供应商名称}
    ask: {en: "Which invoice? Give its number or the supplier's name.", zh: 哪一张发票？请提供发票号或供应商名称。}
steps:
  - name: {en: Search the invoices, zh: 查找发票}
    tool: demo-fin.find_invoices
    args: {query: "${inputs.invoice}"}
    save: found
  - name: {en: "Was it found?", zh: 找到了吗？}
    branches:
      - name: {en: No match, zh: 没有找到}
        when: size(found.invoices) == 0
        reason:
          en: "Nothing matches “${inputs.invoice}”"
          zh: "没有发票与“${inputs.invoice}”相符"
        steps:
          - name: {en: List all invoices, zh: 列出全部发票}
            tool: demo-fin.list_invoices
            save: known
          - name: {en: Show what there is, zh: 显示现有发票}
            reply:
              en: |-
                No invoice matches "${inputs.invoice}". Ask again with one of these:
                ${join(known.invoices.map(i, '- ' + i.id + ': ' + i.supplier), '\n')}
              zh: |-
                没有找到与“${inputs.invoice}”相符的发票。可以查询以下发票：
                ${join(known.invoices.map(i, '- ' + i.id + '：' + i.supplier), '\n')}
      - name: {en: Found, zh: 已找到}
        reason:
          en: "${size(found.invoices)} ${size(found.invoices) == 1 ? 'invoice matches' : 'invoices match'} “${inputs.invoice}”"
          zh: "${size(found.invoices)}张发票与“${inputs.invoice}”相符"
        steps:
          - name: {en: Show the status, zh: 显示状态}
            reply:
              en: |-
                ${join(found.invoices.map(i,
                  i.id + ' from ' + i.supplier + ', for ' + money(i.amount)
                  + (i.status == 'paid' ? ', was ' : ', is ') + i.status_name.en
                  + (i.status == 'held' ? ': ' + i.hold_reason.en + '. Ask finance@example.com to release it.'
                    : ' on ' + date(i.due) + '.')), '\n')}
              zh: |-
                ${join(found.invoices.map(i,
                  i.supplier + '的发票' + i.id + '（' + money(i.amount) + '）' + i.status_name.zh
                  + (i.status == 'held' ? '：' + i.hold_reason.zh + '。请联系 finance@example.com 处理。'
                    : '，付款日为' + date(i.due) + '。')), '\n')}
