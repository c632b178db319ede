id: approve-claims
name: {en: Approve claims, zh: 审批报销}
description:
  en: As a manager, approve the expense claims that are waiting for you, all or some.
  zh: 作为经理，批准全部或部分等你审批的报销。
roles: [manager]
examples:
  - approve all pending claims
  - Are there any expenses waiting for my approval?
  - sign off my team's expense claims
  - clear my expense approval queue
  - I need to approve the reimbursements my reports submitted
  - okay every claim from my staff
  - review the team's outstanding expenses
  - which claims do I have to approve
  - authorise the receipts my employees sent in
  - bulk approve expenses
  - 批准所有待审批的报销
  - 有没有等我审批的报销单
  - 把团队的报销都批了
  - 我要审批下属的费用
  - 组员提交的报销全部通过
inputs:
  claims:
    many: true
    label: {en: Claims, zh: 报销}
    ask: {en: "Which claims should I approve?", zh: 要批准哪几笔报销？}
    from:
      items: "${pending.claims}"
      value: "${item.id}"
      label:
        en: "${item.id}: ${item.employee}, ${money(item.amount)} for ${item.category_name.en} on ${date(item.date)}"
        zh: "${item.id}：${item.employee}，${date(item.date)}，${item.category_name.zh}${money(item.amount)}"
      columns:
        - {label: {en: Claim, zh: 编号}, value: "${item.id}"}
        - {label: {en: Who, zh: 申请人}, value: "${item.employee}"}
        - {label: {en: For, zh: 类别}, value: {en: "${item.category_name.en}", zh: "${item.category_name.zh}"}}
        - {label: {en: Date, zh: 日期}, value: "${date(item.date)}"}
        - {label: {en: Amount, zh: 金额}, value: "${money(item.amount)}"}
    default: "${pending.claims.map(c, c.id)}"
steps:
  - name: {en: List the waiting claims, zh: 列出待审批的报销}
    tool: demo-fin.list_pending_claims
    save: pending
  - name: {en: "Anything to approve?", zh: 有待审批的报销吗？}
    branches:
      - name: {en: Nothing is waiting, zh: 没有}
        when: size(pending.claims) == 0
        reason:
          en: "No claim needs your approval"
          zh: "待你审批的报销为0笔"
        steps:
          - name: {en: Say so, zh: 告知结果}
            reply:
              en: No claim is waiting for your approval.
              zh: 目前没有等你审批的报销。
      - name: {en: Claims are waiting, zh: 有}
        reason:
          en: "${size(pending.claims)} ${size(pending.claims) == 1 ? 'claim' : 'claims'} for ${money(sum(pending.claims.map(c, c.amount)))}"
          zh: "${size(pending.claims)}笔，合计${money(sum(pending.claims.map(c, c.amount)))}"
        steps:
          - name: {en: Show the claims, zh: 显示明细}
            say:
              en: |-
                ${size(pending.claims)} ${size(pending.claims) == 1 ? 'claim is' : 'claims are'} waiting for you:
                ${join(pending.claims.map(c,
                  '- ' + c.id + ': ' + c.employee + ', ' + money(c.amount) + ' for ' + c.category_name.en
                  + ' on ' + date(c.date)), '\n')}
              zh: |-
                有${size(pending.claims)}笔报销等你审批：
                ${join(pending.claims.map(c,
                  '- ' + c.id + '：' + c.employee + '，' + date(c.date) + '，' + c.category_name.zh
                  + money(c.amount)), '\n')}
          - name: {en: Approve each claim, zh: 逐笔批准}
            tool: demo-fin.approve_claim
            each: "${inputs.claims}"
            args: {claim_id: "${item}"}
            save: approved
  - name: {en: Report the result, zh: 告知结果}
    reply:
      en: >-
        You approved ${size(approved)} ${size(approved) == 1 ? 'claim' : 'claims'} for
        ${money(sum(approved.map(c, c.amount)))}, to be paid on ${date(approved[0].payday)}.
      zh: 已批准${size(approved)}笔报销，合计${money(sum(approved.map(c, c.amount)))}，将于${date(approved[0].payday)}支付。
