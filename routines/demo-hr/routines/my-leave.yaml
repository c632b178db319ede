id: my-leave
name: {en: My coming leave, zh: 我的假期}
hidden: true
steps:
  - {name: {en: List your leave, zh: 列出假期}, tool: demo-hr.list_leave_requests, args: {}, save: mine}
  - set: {coming: "${mine.requests.filter(r, r.end >= today && r.status in ['pending', 'approved'])}"}
  - reply:
      en: >-
        ${size(coming) == 0 ? 'Nothing is booked.' : join(coming.map(r,
        '- ' + date(r.start) + ', ' + string(r.days) + (r.days == 1 ? ' day, ' : ' days, ') + r.status_name.en), '\n')}
      zh: >-
        ${size(coming) == 0 ? '没有安排假期。' : join(coming.map(r,
        '- ' + date(r.start) + '，' + string(r.days) + '天，' + r.status_name.zh), '\n')}
