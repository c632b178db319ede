id: claim-mileage
name: {en: Mileage, zh: 里程报销}
description:
  en: Get paid for the distance that you drove in your own car.
  zh: 按里程报销自驾出差的费用。
examples:
  - text: I drove 45 miles to a client yesterday
    inputs: {miles: 45 miles, date: yesterday}
  - text: mileage for 120 km on 6 May
    inputs: {miles: 120 km, date: 6 May}
  - claim mileage
  - claim 80 miles for Monday
  - I used my own car for a work trip
  - 我昨天自驾出差开了80公里
  - 报销里程
inputs:
  miles:
    type: number
    unit: miles
    label: {en: Miles, zh: 英里数}
    ask: {en: "How many miles did you drive in all?", zh: 一共开了多少英里？}
    check: inputs.miles > 0
  date:
    type: date
    label: {en: Date, zh: 日期}
    ask: {en: "On which day?", zh: 是哪一天？}
    prefer: past
    check: inputs.date <= today
    invalid: {en: That day is in the future., zh: 这一天还没到。}
steps:
  - name: {en: Claim the mileage, zh: 提交里程报销}
    tool: demo-fin.claim_mileage
    args: {miles: "${inputs.miles}", date: "${inputs.date}"}
    save: claim
  - name: {en: Report the result, zh: 告知结果}
    reply:
      en: Claim ${claim.id}, ${money(claim.amount)} for ${inputs.miles} miles, is ${claim.status_name.en}.
      zh: 报销${claim.id}（${inputs.miles}英里，${money(claim.amount)}）${claim.status_name.zh}。
