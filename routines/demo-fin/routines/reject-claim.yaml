id: reject-claim
name: {en: Reject a claim, zh: 驳回报销}
description:
  en: As a manager, turn down one waiting expense claim, and say why.
  zh: 作为经理，驳回一笔待审批的报销并说明原因。
roles: [manager]
examples:
  - text: reject Priya's claim because there is no receipt
    inputs: {reason: there is no receipt}
  - text: decline the hotel claim from Mei
    inputs: {}
  - text: "turn down his expense, reason: over the limit"
    inputs: {reason: over the limit}
  - send back an expense claim from my team
  - deny her reimbursement
  - 驳回Priya的报销，因为没有发票
  - 这笔报销不批准
inputs:
  claim:
    label: {en: Claim, zh: 报销}
    ask: {en: "Which claim?", zh: 驳回哪一笔？}
    from:
      items: "${pending.claims}"
      value: "${item.id}"
      label:
        en: "${item.id}: ${item.employee}, ${money(item.amount)} for ${item.category_name.en} on ${date(item.date)}"
        zh: "${item.id}：${item.employee}，${date(item.date)}，${item.category_name.zh}${money(item.amount)}"
  reason:
    label: {en: Reason, zh: 原因}
    ask: {en: "Why? They will see the reason.", zh: 原因是什么？申请人会看到。}
steps:
  - {name: {en: List the waiting claims, zh: 列出待审批的报销}, tool: demo-fin.list_pending_claims, args: {}, save: pending}
  - name: {en: Reject the claim, zh: 驳回报销}
    tool: demo-fin.reject_claim
    args: {claim_id: "${inputs.claim}", reason: "${inputs.reason}"}
    save: claim
  - name: {en: Report the result, zh: 告知结果}
    reply:
      en: You rejected ${claim.employee}'s claim ${claim.id} for ${money(claim.amount)}.
      zh: 已驳回${claim.employee}${money(claim.amount)}的报销${claim.id}。
