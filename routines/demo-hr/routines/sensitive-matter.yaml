id: sensitive-matter
name: {en: Raise a sensitive matter, zh: 反映敏感问题}
description:
  en: Reach a person in confidence about harassment, bullying, discrimination, misconduct or your wellbeing.
  zh: 就骚扰、欺凌、歧视、违规行为或身心健康问题，私下联系专人。
sensitive: true
examples:
  - a coworker keeps making comments about my appearance
  - I'm being bullied at work
  - I want to report harassment
  - my manager treats me differently because of my religion
  - I don't feel safe around a colleague
  - my boss shouts at me and humiliates me in front of others
  - I think someone in my department is committing fraud
  - I'd like to raise a grievance in confidence
  - I'm burnt out and can't cope any more
  - I was punished for speaking up
  - someone touched me inappropriately at the office
  - my team lead makes inappropriate remarks to me
  - my supervisor is harassing me
  - our lead keeps mocking me in meetings
  - my line manager makes offensive jokes about me
  - 主管总是对我说一些让人难堪的话
  - 我要举报性骚扰
  - 我在公司被同事欺负和排挤
  - 我觉得自己受到了歧视
  - 工作压力太大，我快撑不住了
  - 组长经常骚扰我
  - 领导老是对我说不尊重的话
steps:
  - name: {en: Name a person to talk to, zh: 提供联系人}
    reply:
      en: |-
        I'm sorry that you are dealing with this. It needs a person, so I won't ask for details, and I have not reported it to anyone.

        You can write in confidence to the Employee Relations adviser at employee.relations@example.com, without going through your manager. If anyone is in danger, call your local emergency number now.

        This is a demo and that address is made up. For a real concern, contact your own employer's HR team.
      zh: |-
        很抱歉你遇到了这样的事。这需要由专人处理，所以我不会追问细节，也没有向任何人上报。

        你可以私下联系员工关系顾问：employee.relations@example.com，无需经过你的经理。如果有人身危险，请立即拨打当地的紧急电话。

        这是演示环境，上述邮箱是虚构的。如确有需要，请联系你所在单位的人事部门。
