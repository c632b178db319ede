# Rules apply to every call, from any pack.
- id: short-notice
  tools: [demo-hr.submit_leave]
  when: args.kind == "annual" && days_between(today, args.start) < 3
  effect: warn
  message: This is short notice, so tell your manager too.
# An example. Until you change it, it is left out of a pack that has a routine of your own.
