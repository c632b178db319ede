format: 1
id: demo-hr
name:
  en: Demo company HR (made-up data)
  zh: 演示公司人事（虚构数据）
version: 1.1.0
connections: [demo-hr]
currency: USD
bind: {employee_id: "${user.id}"}
sensitive: [address, salary, unpaid_deduction, gross, retirement, tax, net, letter_text, net_change]
handover:
  en: For help from a person, write to the People team's HR adviser at people@example.com (a made-up demo contact).
  zh: 如需人工帮助，请联系人事部的人事顾问：people@example.com（演示用的虚构联系方式）。
home: [leave-balance, my-leave, leave-to-approve]
notify:
  - routine: my-leave
    each: ${mine.requests}
    when: item.status in ['approved', 'rejected']
    message:
      en: Your ${item.kind_name.en} from ${date(item.start)} was ${item.status_name.en}.
      zh: 你从${date(item.start)}开始的${item.kind_name.zh}${item.status_name.zh}。
