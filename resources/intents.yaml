# Model-written messages that no routine should have to cover. They are indexed beside the routines' examples.
handover:
  - I want to talk to a human being about this
  - who can I contact in HR?
  - a colleague is harassing me
  - my manager bullies me and makes inappropriate comments
  - I am being discriminated against at work
  - I want to make a complaint about how I'm treated
  - I don't feel safe at work
  - my supervisor keeps commenting on me and it makes me uncomfortable
  - my boss shouts at me and humiliates me in front of the team
  - someone on my team makes offensive jokes and remarks about me
  - I want to report misconduct or fraud in confidence
  - I am struggling with stress and need to talk to someone
  - 我想找人工客服
  - 同事一直骚扰我
  - 领导经常针对我，说难听的话
help:
  - what kinds of things can you help me with?
  - list your features
  - what are you able to do for me
  - 你能帮我做哪些事
