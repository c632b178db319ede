id: who-is-out
name: See who is out
description: See which colleagues are away.
examples:
  - who is out today?
  - text: who's off from 15 to 19 March
    inputs: {start: 15 March, end: 19 March}
  - who is away next week
  - is anyone on vacation tomorrow
  - show the team's absences
  - who's on leave
inputs:
  start: {type: date, prefer: future, default: "${today}"}
  end: {type: date, prefer: future, default: "${inputs.start}"}
steps:
  - name: Read the calendar
    tool: bamboohr.list-whos-out
    args: {start: "${inputs.start}", end: "${inputs.end}"}
    save: entries
  - set: {away: "${entries.filter(each, each.type == 'timeOff')}"}
  - name: Anyone away?
    branches:
      - name: Nobody
        when: size(away) == 0
        steps:
          - reply: Nobody is out from ${date(inputs.start)} to ${date(inputs.end)}.
  - reply: "Out: ${join(away.map(each, each.name + ' (' + date(each.start) + ' to ' + date(each.end) + ')'), '; ')}."
