format: 1
id: demo-hr
name:
  en: Demo company HR (made-up data)
  zh: 演示公司人事（虚构数据）
version: 1.0.0
connections: [demo-hr]
currency: USD
bind: {employee_id: "${user.id}"}
sensitive: [address, salary, unpaid_deduction, gross, retirement, tax, net, letter_text]
handover:
  en: For help from a person, write to the People team's HR adviser at people@example.com (a made-up demo contact).
  zh: 如需人工帮助，请联系人事部的人事顾问：people@example.com（演示用的虚构联系方式）。
