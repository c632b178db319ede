- id: short-notice
  tools: [demo-hr.submit_leave]
  when: args.kind in ['annual', 'unpaid'] && days_between(today, args.start) < 3
  effect: warn
  message:
    en: Leave from ${date(args.start)} gives less than three days' notice. Tell your manager directly as well.
    zh: 假期从${date(args.start)}开始，提前不足三天。请同时直接告知你的经理。

- id: long-leave
  tools: [demo-hr.submit_leave]
  when: args.kind in ['annual', 'unpaid'] && days_between(args.start, args.end) >= 7
  effect: warn
  message:
    en: >-
      You would be away for ${days_between(args.start, args.end) + 1} calendar days, which is more than a week.
      Agree a handover with your team before you go.
    zh: 这次休假共${days_between(args.start, args.end) + 1}个日历日，超过一周。请在休假前与团队安排好交接。

- id: doctors-note
  tools: [demo-hr.submit_leave]
  when: args.kind == 'sick' && days_between(args.start, args.end) >= 3
  effect: warn
  message:
    en: >-
      Sick leave of ${days_between(args.start, args.end) + 1} calendar days needs a doctor's note.
      Send it to people@example.com when you are back.
    zh: 病假共${days_between(args.start, args.end) + 1}个日历日，需要医生证明。请在返岗后发送至 people@example.com。

- id: unpaid-leave
  tools: [demo-hr.submit_leave]
  when: args.kind == 'unpaid'
  effect: confirm
  message:
    en: >-
      Unpaid leave from ${date(args.start)} lowers your pay for each working day.
      Confirm only if you don't want to use annual leave instead.
    zh: 从${date(args.start)}开始的无薪假会按工作日扣减工资。确定不改用年假，再确认提交。

- id: extended-absence
  tools: [demo-hr.submit_leave, demo-hr.change_leave]
  when: days_between(args.start, args.end) >= 28
  effect: block
  message:
    en: >-
      An absence of ${days_between(args.start, args.end) + 1} calendar days is over the four-week limit.
      Ask for a shorter one, or arrange it with people@example.com.
    zh: 连续休假${days_between(args.start, args.end) + 1}个日历日，超过四周的上限。请缩短假期，或联系 people@example.com 安排。

- id: salary-in-letter
  tools: [demo-hr.issue_employment_letter]
  when: has(args.include_salary) && args.include_salary
  effect: confirm
  message:
    en: This letter will state your yearly salary. Confirm only if its reader has asked for that.
    zh: 这份证明将写明你的年薪。请在对方确有要求时再确认。
