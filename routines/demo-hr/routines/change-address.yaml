id: change-address
name: {en: Change address, zh: 修改住址}
description:
  en: Update the home address in your personnel record.
  zh: 更新人事档案中的家庭住址。
examples:
  - text: I've moved house
    inputs: {}
  - text: change my address to 12 Harbour Road, Springfield
    inputs: {address: "12 Harbour Road, Springfield"}
  - text: I now live at Flat 3, 90 Mill Lane, Riverton, please update my record
    inputs: {address: "Flat 3, 90 Mill Lane, Riverton"}
  - text: the home address you have for me is wrong
    inputs: {}
  - Update my mailing address
  - my new address is 7 Cedar Avenue, Lakeside
  - HR needs to know where I live now
  - we relocated, send my post to the new place
  - correct the street and postcode on my file
  - I have a new apartment and need to update my details
  - 我搬家了
  - 修改我的家庭住址
  - 把地址改成上海市静安区南京西路100号
  - 档案里的住址不对，需要更新
  - 更新一下我的通讯地址
inputs:
  address:
    type: text
    label: {en: New address, zh: 新住址}
    description: {en: "The new home address, with street and town", zh: 新的家庭住址，包括城市和街道}
    ask: {en: "What is your full new address?", zh: 你的新住址是什么？请写完整。}
    check: size(inputs.address) >= 6
    invalid: {en: "Please give the street, the number and the town.", zh: 请写明城市、街道和门牌号。}
    sensitive: true
steps:
  - name: {en: Read your record, zh: 读取档案}
    tool: demo-hr.get_profile
    save: profile
  - name: {en: "Is it different?", zh: 与现有住址不同吗？}
    branches:
      - name: {en: Already on file, zh: 与档案一致}
        when: inputs.address == profile.address
        reason:
          en: "It is the same as the address on your record"
          zh: "与档案中的住址相同"
        steps:
          - name: {en: Say so, zh: 告知结果}
            reply:
              en: That address is already on your record, so nothing was changed.
              zh: 档案里已经是这个住址，无需修改。
      - name: {en: A new address, zh: 新住址}
        reason:
          en: "It differs from the address on your record"
          zh: "与档案中的住址不同"
        steps:
          - name: {en: Save the address, zh: 保存住址}
            tool: demo-hr.change_address
            args: {address: "${inputs.address}"}
            save: updated
  - name: {en: Report the result, zh: 告知结果}
    reply:
      en: "Your home address is now: ${updated.address}"
      zh: 你的家庭住址已改为：${updated.address}
