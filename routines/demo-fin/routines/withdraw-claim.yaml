id: withdraw-claim
name: {en: Withdraw a claim, zh: 撤回报销}
description:
  en: Cancel one of your own expense claims before it is paid.
  zh: 在付款前撤回自己的一笔报销。
examples:
  - cancel my expense claim
  - take back the taxi claim
  - I filed that claim by mistake, please remove it
  - withdraw claim C1003
  - scrap my last expense, I was refunded
  - 撤回我的报销
  - 那笔报销填错了，帮我取消
inputs:
  claim:
    label: {en: Claim, zh: 报销}
    ask: {en: "Which claim?", zh: 撤回哪一笔？}
    from:
      items: "${mine.claims.filter(c, c.status in ['pending', 'approved'])}"
      value: "${item.id}"
      label:
        en: "${item.id}: ${money(item.amount)} for ${item.category_name.en} on ${date(item.date)}"
        zh: "${item.id}：${date(item.date)}，${item.category_name.zh}${money(item.amount)}"
steps:
  - {name: {en: List your claims, zh: 列出报销}, tool: demo-fin.list_claims, args: {}, save: mine}
  - {name: {en: Withdraw the claim, zh: 撤回报销}, tool: demo-fin.withdraw_claim, args: {claim_id: "${inputs.claim}"}, save: claim}
  - name: {en: Report the result, zh: 告知结果}
    reply:
      en: Claim ${claim.id} for ${money(claim.amount)} is withdrawn, and won't be paid.
      zh: ${money(claim.amount)}的报销${claim.id}已撤回，不会再付款。
