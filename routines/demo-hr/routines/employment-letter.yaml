id: employment-letter
name: {en: Employment letter, zh: 在职证明}
description:
  en: Get a letter that confirms your job, for a visa, a bank or a landlord.
  zh: 开具用于签证、银行或租房的在职证明。
examples:
  - text: I need proof of employment
    inputs: {}
  - text: employment letter for my visa application
    inputs: {purpose: visa}
  - text: the bank wants a letter for my mortgage, with my salary
    inputs: {purpose: bank, include_salary: true}
  - text: a letter for my landlord, without my salary
    inputs: {purpose: rental, include_salary: false}
  - Can HR confirm in writing that I work here?
  - get me an employment verification letter
  - the embassy is asking for a certificate from my employer
  - issue a document stating my job title and start date
  - I need proof of income for a loan
  - request a certificate of employment
  - 帮我开一份在职证明
  - 办签证需要公司出具工作证明
  - 银行贷款要收入证明
  - 租房需要在职证明，不用写工资
  - 我想申请一份就业证明
inputs:
  purpose:
    type: choice
    label: {en: Purpose, zh: 用途}
    ask: {en: "What is the letter for?", zh: 这份证明用来做什么？}
    choices:
      visa: [embassy, consulate, immigration, 签证, 大使馆, 领事馆, 出国]
      bank: [mortgage, loan, lender, credit card, 银行, 贷款, 房贷, 信用卡]
      rental: [landlord, rent, renting, lease, tenancy, 租房, 房东]
      general: [something else, my records, 一般用途, 其他, 通用]
  include_salary:
    type: boolean
    label: {en: State the salary, zh: 写明薪资}
    description: {en: Whether the letter states the salary, zh: 证明中是否写明薪资}
    ask: {en: "Should the letter state your salary?", zh: 证明里需要写明薪资吗？}
steps:
  - name: {en: Issue the letter, zh: 开具证明}
    tool: demo-hr.issue_employment_letter
    args: {purpose: "${inputs.purpose}", include_salary: "${inputs.include_salary}"}
    save: letter
  - name: {en: Show the letter, zh: 显示证明}
    reply:
      en: |-
        Letter ${letter.id}, dated ${date(letter.issued)}:

        ${letter.letter_text.en}
      zh: |-
        在职证明${letter.id}（${date(letter.issued)}开具）：

        ${letter.letter_text.zh}
