id: purchase-request
name: {en: Purchase request, zh: 采购申请}
description:
  en: Ask the company to buy equipment, software or an event from your team's budget.
  zh: 申请用团队预算采购设备、软件或活动服务。
examples:
  - text: I want to raise a purchase request
    inputs: {}
  - text: order a standing desk for $640 from the equipment budget
    inputs: {item: a standing desk, amount: $640, budget: equipment}
  - text: we need to buy a design software licence, 1,200 dollars
    inputs: {item: a design software licence, amount: "1,200 dollars", budget: software}
  - text: can the company get me a new monitor?
    inputs: {item: a new monitor, budget: equipment}
  - I need a new laptop for work
  - request approval to buy a subscription for the team
  - create a purchase order for office chairs
  - book a venue for our offsite out of the events budget
  - put in a procurement requisition
  - is there budget to buy two headsets for 300?
  - 我要提交采购申请
  - 申请买一台显示器，450美元
  - 团队需要采购一套设计软件
  - 用活动预算订团建场地
  - 想让公司给我配一台新电脑
inputs:
  item:
    type: text
    label: {en: Item, zh: 采购内容}
    description: {en: The thing to be bought, zh: 要采购的物品或服务}
    ask: {en: "What do you want to buy?", zh: 要采购什么？}
  amount:
    type: money
    label: {en: Total cost, zh: 总金额}
    ask: {en: "What does it cost in all?", zh: 总共多少钱？}
    check: inputs.amount > 0
    invalid: {en: The amount must be more than zero., zh: 金额必须大于零。}
  budget:
    type: choice
    label: {en: Budget, zh: 预算}
    ask: {en: "Which budget should pay for it?", zh: 从哪项预算支出？}
    choices:
      equipment: [hardware, laptop, computer, monitor, keyboard, headset, desk, chair, 设备, 硬件, 电脑, 显示器, 键盘, 耳机, 桌, 椅]
      software: [licence, license, subscription, 软件, 许可证, 订阅]
      events: [event, offsite, venue, party, catering, 活动, 团建, 场地, 年会]
steps:
  - name: {en: Look up the budget, zh: 查询预算}
    tool: demo-fin.get_budget
    args: {budget: "${inputs.budget}"}
    save: funds
  - name: {en: "Is it within the budget?", zh: 预算够吗？}
    branches:
      - name: {en: Over budget, zh: 超出预算}
        when: inputs.amount > funds.left
        reason:
          en: "${money(inputs.amount)} asked, ${money(funds.left)} left"
          zh: "申请${money(inputs.amount)}，预算还剩${money(funds.left)}"
        steps:
          - name: {en: Explain the shortfall, zh: 说明差额}
            reply:
              en: >-
                Nothing was requested: the ${funds.name.en} budget has ${money(funds.left)} left for ${funds.year},
                and this needs ${money(inputs.amount)}. Ask for less, or ask finance@example.com to raise the budget.
              zh: 没有提交：${funds.year}年的${funds.name.zh}预算还剩${money(funds.left)}，而这次需要${money(inputs.amount)}。请降低金额，或联系 finance@example.com 追加预算。
      - name: {en: Within budget, zh: 预算充足}
        reason:
          en: "${money(inputs.amount)} asked, ${money(funds.left)} left"
          zh: "申请${money(inputs.amount)}，预算还剩${money(funds.left)}"
        steps:
          - name: {en: Submit the request, zh: 提交申请}
            tool: demo-fin.create_purchase_request
            args: {item: "${inputs.item}", amount: "${inputs.amount}", budget: "${inputs.budget}"}
            save: purchase
          - name: {en: "Does it need a manager?", zh: 需要经理审批吗？}
            branches:
              - name: {en: Approved at once, zh: 自动批准}
                when: purchase.status == 'approved'
                reason:
                  en: "${money(purchase.amount)} is small enough to need no manager"
                  zh: "${money(purchase.amount)}在免审批额度内"
                steps:
                  - name: {en: Say that it is approved, zh: 告知已批准}
                    reply:
                      en: >-
                        Request ${purchase.id} is approved: ${purchase.item}, ${money(purchase.amount)}.
                        That leaves ${money(funds.left - purchase.amount)} in the ${funds.name.en} budget.
                      zh: 采购申请${purchase.id}已批准：${purchase.item}，${money(purchase.amount)}。${funds.name.zh}预算还剩${money(funds.left - purchase.amount)}。
              - name: {en: Sent to a manager, zh: 交经理审批}
                reason:
                  en: "${money(purchase.amount)} needs ${purchase.approver}'s approval"
                  zh: "${money(purchase.amount)}需要${purchase.approver}审批"
                steps:
                  - name: {en: Say who has it, zh: 告知审批人}
                    reply:
                      en: >-
                        Request ${purchase.id} is with ${purchase.approver} for approval: ${purchase.item},
                        ${money(purchase.amount)}. That leaves ${money(funds.left - purchase.amount)} in the
                        ${funds.name.en} budget.
                      zh: 采购申请${purchase.id}已提交给${purchase.approver}审批：${purchase.item}，${money(purchase.amount)}。${funds.name.zh}预算还剩${money(funds.left - purchase.amount)}。
