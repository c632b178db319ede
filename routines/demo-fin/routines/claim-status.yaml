id: claim-status
name: {en: Claim status, zh: 报销进度}
description:
  en: See whether the expense claims you have made are approved or paid.
  zh: 查询已提交的报销是否已批准或已支付。
examples:
  - text: what's the status of my expense claims?
    inputs: {}
  - text: has claim C1003 been approved
    inputs: {claim: C1003}
  - text: why was C1002 rejected?
    inputs: {claim: C1002}
  - text: I'm still waiting for the 80 dollars I claimed
    inputs: {}
  - When will I get my reimbursement?
  - show my recent claims
  - did my taxi claim go through
  - has my expense report been paid yet
  - track the expenses I submitted
  - where is my refund for the hotel I claimed
  - has the claim I sent last week been approved?
  - what happened to the lunch claim I submitted
  - any news on my claim?
  - is my hotel claim still pending
  - was my last expense paid out
  - did finance receive my claim?
  - did you get the taxi claim that I sent
  - did my lunch claim reach you?
  - 我的报销到哪一步了
  - 报销款什么时候到账
  - 查一下C1003的状态
  - 上次的报销批了吗
  - 看看我的报销记录
  - 我上周提交的报销通过了没有
  - 之前报的打车费批下来了吗
  - 我交的那笔报销现在什么状态
inputs:
  claim:
    type: text
    label: {en: Claim number, zh: 报销编号}
    description: {en: "A claim number: the letter C and digits", zh: 报销编号：字母C加数字}
    pattern: '^[Cc]\d{4,}$'
    invalid: {en: A claim number looks like C1003., zh: 报销编号的格式类似C1003。}
    optional: true
steps:
  - name: {en: "One claim, or all?", zh: 查一笔还是全部？}
    branches:
      - name: {en: One claim, zh: 一笔报销}
        when: inputs.claim != null
        reason:
          en: "You asked about ${inputs.claim}"
          zh: "你问的是${inputs.claim}"
        steps:
          - name: {en: Look up the claim, zh: 查询报销}
            tool: demo-fin.get_claim
            args: {claim_id: "${inputs.claim}"}
            save: claim
          - name: {en: Show the claim, zh: 显示进度}
            reply:
              en: >-
                Claim ${claim.id}, ${money(claim.amount)} for ${claim.category_name.en} on ${date(claim.date)}, is
                ${claim.status_name.en}${claim.status == 'pending' ? ' by ' + claim.approver
                : claim.payday != null ? ' (payday: ' + date(claim.payday) + ')'
                : claim.reason != null ? ' (' + claim.reason + ')' : ''}.
              zh: >-
                报销${claim.id}（${date(claim.date)}的${claim.category_name.zh}${money(claim.amount)}）${claim.status_name.zh}${claim.status == 'pending' ? '，审批人是' + claim.approver
                : claim.payday != null ? '，付款日为' + date(claim.payday)
                : claim.reason != null ? '，原因：' + claim.reason : ''}。
      - name: {en: All claims, zh: 全部报销}
        reason:
          en: "You gave no claim number"
          zh: "你没有提供报销编号"
        steps:
          - name: {en: List your claims, zh: 列出报销记录}
            tool: demo-fin.list_claims
            save: mine
          - name: {en: Show the claims, zh: 显示进度}
            reply:
              en: |-
                You have ${size(mine.claims)} ${size(mine.claims) == 1 ? 'claim' : 'claims'}:
                ${join(mine.claims.map(c,
                  '- ' + c.id + ': ' + money(c.amount) + ' for ' + c.category_name.en + ' on ' + date(c.date)
                  + ', ' + c.status_name.en
                  + (c.payday != null ? ' (payday: ' + date(c.payday) + ')' : '')
                  + (c.reason != null ? ' (' + c.reason + ')' : '')), '\n')}
              zh: |-
                你共有${size(mine.claims)}笔报销：
                ${join(mine.claims.map(c,
                  '- ' + c.id + '：' + date(c.date) + '，' + c.category_name.zh + money(c.amount)
                  + '，' + c.status_name.zh
                  + (c.payday != null ? '（付款日：' + date(c.payday) + '）' : '')
                  + (c.reason != null ? '（' + c.reason + '）' : '')), '\n')}
