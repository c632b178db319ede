id: approve-leave
name: {en: Approve leave, zh: 审批请假}
description:
  en: As a manager, approve or reject a team member's leave request.
  zh: 作为经理，批准或驳回下属的请假申请。
roles: [manager]
examples:
  - text: are any leave requests waiting for my approval?
    inputs: {}
  - text: approve leave request L1006
    inputs: {request: L1006, decision: approve}
  - text: I have to turn down a team member's time off
    inputs: {decision: reject}
  - Approve Priya's holiday
  - reject Diego's leave request
  - review my team's pending vacation requests
  - I need to sign off my report's days off
  - grant the PTO that my employee asked for
  - open my leave approval queue
  - someone on my team asked for leave and I need to decide
  - approve the leave that my report requested for June
  - reject his vacation request
  - decline her days off next month
  - approve their annual leave
  - okay Mei's days off
  - say yes to his holiday
  - 有没有等我审批的请假申请
  - 批准Priya的年假
  - 驳回下属的请假
  - 我要审批团队的休假申请
  - 同意他的请假申请
  - 驳回她下周的休假申请
  - 批准她的请假
  - 不批准他的年假
inputs:
  request:
    type: choice
    label: {en: Leave request, zh: 请假申请}
    ask: {en: "Which request?", zh: 审批哪一条申请？}
    from:
      items: "${pending.requests}"
      value: "${item.id}"
      label:
        en: "${item.id}: ${item.employee}, ${item.kind_name.en}, ${date(item.start)}${item.start == item.end ? '' : ' to ' + date(item.end)}"
        zh: "${item.id}：${item.employee}，${item.kind_name.zh}，${date(item.start)}${item.start == item.end ? '' : '至' + date(item.end)}"
  decision:
    type: choice
    label: {en: Decision, zh: 审批意见}
    ask: {en: "Do you approve or reject it?", zh: 批准还是驳回？}
    choices:
      approve: [accept, grant, sign off, okay, 批准, 同意, 通过]
      reject: [decline, deny, refuse, turn down, 驳回, 拒绝, 不批准, 不同意, 不通过]
steps:
  - name: {en: List the waiting requests, zh: 列出待审批的申请}
    tool: demo-hr.list_pending_leave
    save: pending
  - name: {en: "Anything to decide?", zh: 有待审批的申请吗？}
    branches:
      - name: {en: Nothing is waiting, zh: 没有}
        when: size(pending.requests) == 0
        reason:
          en: "No request needs your decision"
          zh: "待你审批的申请为0条"
        steps:
          - name: {en: Say so, zh: 告知结果}
            reply:
              en: No leave request is waiting for your decision.
              zh: 目前没有等你审批的请假申请。
      - name: {en: Requests are waiting, zh: 有}
        reason:
          en: "${size(pending.requests)} ${size(pending.requests) == 1 ? 'request' : 'requests'} to decide"
          zh: "${size(pending.requests)}条申请待审批"
        steps:
          - name: {en: Check the team's cover, zh: 检查团队人手}
            tool: demo-hr.check_team_cover
            args: {request_id: "${inputs.request}"}
            save: cover
          - name: {en: "Is anyone else away?", zh: 同期还有人休假吗？}
            branches:
              - name: {en: Others are away, zh: 还有人休假}
                when: size(cover.also_away) > 0
                reason:
                  en: "${size(cover.also_away)} ${size(cover.also_away) == 1 ? 'absence overlaps' : 'absences overlap'} ${cover.request.employee}'s leave"
                  zh: "有${size(cover.also_away)}次休假与${cover.request.employee}重叠"
                steps:
                  - name: {en: Name them, zh: 列出同期休假的人}
                    say:
                      en: |-
                        Also away during ${cover.request.employee}'s leave:
                        ${join(cover.also_away.map(a,
                          '- ' + a.employee + ', ' + date(a.start) + (a.start == a.end ? '' : ' to ' + date(a.end))), '\n')}
                      zh: |-
                        与${cover.request.employee}同期休假的还有：
                        ${join(cover.also_away.map(a,
                          '- ' + a.employee + '，' + date(a.start) + (a.start == a.end ? '' : '至' + date(a.end))), '\n')}
              - name: {en: The team is covered, zh: 人手充足}
                reason:
                  en: "Only ${cover.request.employee} is away then"
                  zh: "同期只有${cover.request.employee}休假"
                steps:
                  - name: {en: Say so, zh: 告知情况}
                    say:
                      en: None of your other reports is away during ${cover.request.employee}'s leave.
                      zh: ${cover.request.employee}休假期间，你的其他下属都在岗。
          - name: {en: Record the decision, zh: 记录审批意见}
            tool: demo-hr.decide_leave
            args: {request_id: "${inputs.request}", decision: "${inputs.decision}"}
            save: decided
  - name: {en: Report the result, zh: 告知结果}
    reply:
      en: >-
        Request ${decided.id} is ${decided.status_name.en}: ${decided.employee}'s ${decided.days}
        ${decided.days == 1 ? 'day' : 'days'} of ${decided.kind_name.en} from ${date(decided.start)}.
      zh: 申请${decided.id}${decided.status_name.zh}：${decided.employee}从${date(decided.start)}开始的${decided.days}天${decided.kind_name.zh}。
