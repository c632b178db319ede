format: 1
id: demo-fin
name:
  en: Demo company finance (made-up data)
  zh: 演示公司财务（虚构数据）
version: 1.2.0
connections: [demo-fin]
currency: USD
bind: {employee_id: "${user.id}"}
handover:
  en: For help from a person, write to the Finance team's accountant at finance@example.com (a made-up demo contact).
  zh: 如需人工帮助，请联系财务部的会计：finance@example.com（演示用的虚构联系方式）。
home: [my-claims, claims-to-approve]
notify:
  - routine: my-claims
    each: ${mine.claims}
    when: item.status in ['approved', 'paid', 'rejected']
    message:
      en: Your claim ${item.id} for ${money(item.amount)} was ${item.status_name.en}.
      zh: 你${money(item.amount)}的报销${item.id}${item.status_name.zh}。
