id: team-calendar
name: {en: Team calendar, zh: 团队休假日历}
description:
  en: See which of your colleagues are away, and when.
  zh: 查看团队里哪些同事在什么时候休假。
examples:
  - text: show the team calendar
    inputs: {}
  - text: who is off on Thursday?
    inputs: {start: Thursday, end: Thursday}
  - text: is anyone in my team away between 4 May and 15 May
    inputs: {start: 4 May, end: 15 May}
  - Who's on leave next week?
  - which colleagues are out of the office today
  - when are my teammates on vacation
  - is everybody in tomorrow?
  - list upcoming absences in my team
  - who else has booked time off
  - will my manager be away soon?
  - Is Jordan away on Monday?
  - is she on holiday this week
  - is my colleague off tomorrow
  - when is he back from leave?
  - is my teammate on holiday?
  - is Alex off on 9 June
  - is our designer off today
  - is my teammate off next week
  - is he on holiday?
  - is my manager off on Friday
  - is our new hire on vacation
  - 下周谁休假？
  - 看一下团队的休假日历
  - 今天有哪些同事不在
  - 我们组最近有人请假吗
  - 5月4日到15日谁不上班
  - 她这周在不在公司
  - 他明天休假吗
  - 团队里本月有谁请假
  - 同事下周三在休假吗
inputs:
  start:
    type: date
    label: {en: First day, zh: 开始日期}
    prefer: future
    optional: true
  end:
    type: date
    label: {en: Last day, zh: 结束日期}
    prefer: future
    optional: true
steps:
  - name: {en: Read the team calendar, zh: 读取团队日历}
    tool: demo-hr.get_team_calendar
    args: {start: "${inputs.start}", end: "${inputs.end}"}
    save: team
  - name: {en: "Is anyone away?", zh: 有人休假吗？}
    branches:
      - name: {en: Nobody, zh: 没有}
        when: size(team.absences) == 0
        reason:
          en: "No absences up to ${date(team.end)}"
          zh: "截至${date(team.end)}没有人休假"
        steps:
          - name: {en: Say so, zh: 告知结果}
            reply:
              en: >-
                Nobody in your team has leave
                ${team.start == team.end ? 'on ' + date(team.start) : 'from ' + date(team.start) + ' to ' + date(team.end)}.
              zh: "${date(team.start)}${team.start == team.end ? '' : '至' + date(team.end)}，团队里没有人休假。"
      - name: {en: Some are away, zh: 有人休假}
        reason:
          en: "${size(team.absences)} ${size(team.absences) == 1 ? 'absence' : 'absences'} up to ${date(team.end)}"
          zh: "截至${date(team.end)}有${size(team.absences)}次休假"
        steps:
          - name: {en: List the absences, zh: 列出休假情况}
            reply:
              en: |-
                Away ${team.start == team.end ? 'on ' + date(team.start) : 'between ' + date(team.start) + ' and ' + date(team.end)}:
                ${join(team.absences.map(a,
                  '- ' + a.employee + ', ' + date(a.start) + (a.start == a.end ? '' : ' to ' + date(a.end))
                  + (a.approved ? '' : ' (not yet approved)')), '\n')}
              zh: |-
                ${date(team.start)}${team.start == team.end ? '' : '至' + date(team.end)}的休假情况：
                ${join(team.absences.map(a,
                  '- ' + a.employee + '，' + date(a.start) + (a.start == a.end ? '' : '至' + date(a.end))
                  + (a.approved ? '' : '（待审批）')), '\n')}
