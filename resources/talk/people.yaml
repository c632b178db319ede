# Model-written and model-labelled.
forms:
  - name: Change home address
    description: Tell HR that you are moving or have moved.
    examples:
      - {text: "I'm moving to 8 Larch Close on 1 April", inputs: {new_street: 8 Larch Close, effective: 1 April}}
      - {text: "update my address", inputs: {}}
      - {text: "We left 2 Mill Yard and live in Stroud now", inputs: {old_street: 2 Mill Yard, town: Stroud}}
    inputs:
      old_street: {ask: "Which street address are you leaving?", description: House number and street of the previous home}
      new_street: {ask: "What is the new street address?", description: House number and street}
      town: {ask: "Which town or city is the new home in?"}
      postcode: {ask: "And the new postcode?"}
      effective: {type: date, ask: "From when?"}
      tell_pension: {type: boolean, ask: "Shall we tell the pension provider too?", default: true}
    turns:
      - {say: "Moving from 14 Orchard Row to 3 Canal Walk on Saturday", gives: {old_street: 14 Orchard Row, new_street: 3 Canal Walk, effective: Saturday}}
      - {say: "i live at 77 brunel rd now, used to be 5 kiln lane", gives: {new_street: 77 brunel rd, old_street: 5 kiln lane}}
      - {say: "Hi, Folasade here. As of 15 March my address is Flat 2, 61 Queen Street, Cardiff, CF10 2AT.", gives: {effective: 15 March, new_street: "Flat 2, 61 Queen Street", town: Cardiff, postcode: CF10 2AT}}
      - {say: "After 9 months of solicitors we finally have the keys! How do I change my details?", gives: {}}
      - {say: "my post keeps going to 20 Ash Grove and I dont live there any more", gives: {old_street: 20 Ash Grove}}
      - {say: "Leaving Preston for Lancaster next Friday, please update my record and let the pension people know", gives: {town: Lancaster, effective: next Friday, tell_pension: true}}
      - {say: "new adress 112 harbour veiw, sorry 121 harbour veiw, poole", gives: {new_street: 121 harbour veiw, town: poole}}
      - {say: "Change my address to 9 Rue Verte in Lille but keep it hidden from my team", gives: {new_street: 9 Rue Verte, town: Lille}, unused: keep it hidden from my team}
      - {say: "If I moved to Glasgow in June would my tax code change?", gives: {}}
      - {say: "6 Tanners Court should replace 48 Viaduct Road on my file. No need to contact the pension scheme.", gives: {new_street: 6 Tanners Court, old_street: 48 Viaduct Road, tell_pension: false}}
      - {asked: old_street, has: {new_street: 3 Canal Walk}, say: "I was at 31 Poplar Drive, in Luton, for six years", gives: {old_street: 31 Poplar Drive}}
      - {asked: old_street, has: {}, say: "can't remember what you have for me but the new one is 18 Station Parade", gives: {new_street: 18 Station Parade}}
      - {asked: new_street, has: {old_street: 5 Kiln Lane}, say: "its 402 maple ave toronto M4W 2T7", gives: {new_street: 402 maple ave, town: toronto, postcode: M4W 2T7}}
      - {asked: new_street, has: {old_street: 5 Kiln Lane}, say: "Hang on, the one I'm leaving is 15 Kiln Lane", gives: {old_street: 15 Kiln Lane}}
      - {asked: new_street, has: {old_street: 7 Bank Top, town: Leeds}, say: "The place on Cedar Road fell through so we took 26 York Terrace", gives: {new_street: 26 York Terrace}}
      - {asked: town, has: {old_street: 7 Bank Top, new_street: 2 The Green}, say: "Otley, a little place about 10 miles out of Leeds", gives: {town: Otley}}
      - {asked: postcode, has: {old_street: 7 Bank Top, new_street: 2 The Green, town: Bath}, say: "old was BS3 1QP new is BA2 6LT", gives: {postcode: BA2 6LT}}
      - {asked: postcode, has: {old_street: 1 Dock St, new_street: 12 Ivy Mews, town: Ely}, say: "It's a new build, I'll have to ring the agent tomorrow", gives: {}}
      - {asked: effective, has: {old_street: 1 Dock St, new_street: 12 Ivy Mews, town: Ely, postcode: CB7 4DL}, say: "We signed on the 1st but don't move in till the 20th, so use that", gives: {effective: the 20th}}
      - {asked: tell_pension, has: {old_street: 1 Dock St, new_street: 12 Ivy Mews, town: Ely, postcode: CB7 4DL, effective: 2027-03-20}, say: "already did that myself on monday", gives: {tell_pension: false}}
      - {has: {old_street: 14 Orchard Row, new_street: 3 Canal Walk, town: Reading, postcode: RG1 8DU, effective: 2027-03-06}, say: "30 Canal Walk, not 3", gives: {new_street: 30 Canal Walk}}
      - {has: {old_street: 14 Orchard Row, new_street: 3 Canal Walk, town: Reading, postcode: RG1 8DU, effective: 2027-03-06}, say: "Wrong way round! I'm going to 14 Orchard Row from 3 Canal Walk", gives: {new_street: 14 Orchard Row, old_street: 3 Canal Walk}}
      - {has: {old_street: 14 Orchard Row, new_street: 3 Canal Walk, town: Reading, postcode: RG1 8DU, effective: 2027-03-06}, say: "removal firm cant do saturday so its 9 march", gives: {effective: 9 march}}
      - {has: {old_street: 14 Orchard Row, new_street: 3 Canal Walk, town: Reading, postcode: RG1 8DU, effective: 2027-03-06}, say: "Will the letter you sent on 22 February get forwarded?", gives: {}}
      - {has: {old_street: 90 Elm Park, new_street: 4 Quay Side, town: Newport, postcode: NP20 1AA, effective: 2027-04-01, tell_pension: true}, say: "Technically it's Caerleon, NP18 1AG", gives: {town: Caerleon, postcode: NP18 1AG}}
      - {has: {old_street: 90 Elm Park, new_street: 4 Quay Side, town: Newport, postcode: NP20 1AA, effective: 2027-04-01, tell_pension: true}, say: "leave the pension lot out of it, and send paper payslips to my mum's for now", gives: {tell_pension: false}, unused: "send paper payslips to my mum's for now"}
      - {has: {old_street: 90 Elm Park, new_street: 4 Quay Side, town: Newport, postcode: NP20 1AA, effective: 2027-04-01, tell_pension: true}, say: "The previous one was 90 Elm Park Gardens", gives: {old_street: 90 Elm Park Gardens}}
      - {has: {old_street: 90 Elm Park, new_street: 4 Quay Side, town: Newport, postcode: NP20 1AA, effective: 2027-04-01, tell_pension: true}, say: "not april, effective today", gives: {effective: today}}

  - name: Update emergency contact
    description: Say who we should ring if something happens to you at work.
    examples:
      - {text: "Make my wife Ana Costa my emergency contact", inputs: {contact: Ana Costa, rel: partner}}
      - {text: "next of kin details", inputs: {}}
      - {text: "Take off Joe Hart, add Liz Hart, mobile 07700 900111", inputs: {replaces: Joe Hart, contact: Liz Hart, mobile_no: "07700 900111"}}
    inputs:
      contact: {ask: "Who should we call?"}
      rel: {type: choice, ask: "How are they related to you?", choices: {partner: [wife, husband, spouse], parent: [mother, father, mum, dad], sibling: [brother, sister], child: [son, daughter], friend: []}}
      mobile_no: {ask: "What is their mobile number?"}
      work_no: {ask: "Do they have a work number?", optional: true}
      replaces: {ask: "Who comes off your record?", description: The contact to remove, optional: true}
    turns:
      - {say: "Please put my brother Tariq Haddad down for emergencies, 07700 900342", gives: {rel: sibling, contact: Tariq Haddad, mobile_no: "07700 900342"}}
      - {say: "swap greg olsen for maya olsen as my ice contact", gives: {replaces: greg olsen, contact: maya olsen}}
      - {say: "I want Nkechi Obi instead of Paul Reid as next of kin. She's my mum.", gives: {contact: Nkechi Obi, replaces: Paul Reid, rel: parent}}
      - {say: "My husband says I really ought to check who's on my emergency list", gives: {}}
      - {say: "This is Dmitri Volkov. If anything happens, ring Irina, office 020 7946 0018, cell 07700 900876", gives: {contact: Irina, work_no: "020 7946 0018", mobile_no: "07700 900876"}}
      - {say: "got divorced, need Carl Jensen off my emergency contacts", gives: {replaces: Carl Jensen}}
      - {say: "Add my daughter Mei Tan but only call her after 4pm", gives: {rel: child, contact: Mei Tan}, unused: only call her after 4pm}
      - {say: "we got married saturday!! can sam whitlock be my emergancy person now", gives: {contact: sam whitlock, rel: partner}}
      - {say: "Dad's too far away these days so I'd like to use my best mate, Owen Pryce", gives: {rel: friend, contact: Owen Pryce}}
      - {say: "emergency contact has a new mobile, 555-0142, the 555-0199 one is dead", gives: {mobile_no: 555-0142}}
      - {asked: contact, has: {}, say: "Lucia, well, her full name is Lucia Ferrante", gives: {contact: Lucia Ferrante}}
      - {asked: contact, has: {}, say: "my father, im just looking up how he spells it officially", gives: {rel: parent}}
      - {asked: contact, has: {}, say: "Definitely not Ravi Menon any more, remove him. Use Deepa Nair", gives: {replaces: Ravi Menon, contact: Deepa Nair}}
      - {asked: rel, has: {contact: Bea Lund}, say: "She's my landlady", gives: {rel: landlady}}
      - {asked: rel, has: {contact: Kofi Mensah}, say: "like a brother to me but really just an old friend", gives: {rel: friend}}
      - {asked: mobile_no, has: {contact: Kofi Mensah, rel: friend}, say: "I've only got his desk line at the bank, 0161 496 0550", gives: {work_no: "0161 496 0550"}}
      - {asked: mobile_no, has: {contact: Aiko Mori, rel: parent}, say: "+81 90 5550 1234, my sister just texted it to me", gives: {mobile_no: "+81 90 5550 1234"}}
      - {asked: mobile_no, has: {contact: Aiko Mori, rel: parent}, say: "does a number starting +81 work", gives: {}}
      - {asked: work_no, has: {contact: Ed Shaw, rel: partner, mobile_no: "07700 900200"}, say: "yes 0113 496 0777 and i mistyped the mobile its 07700 900220", gives: {work_no: "0113 496 0777", mobile_no: "07700 900220"}}
      - {asked: replaces, has: {contact: Ed Shaw, rel: partner, mobile_no: "07700 900220"}, say: "That would be my mother, Jean Doyle", gives: {replaces: Jean Doyle}}
      - {has: {contact: Tariq Hadad, rel: sibling, mobile_no: "07700 900342"}, say: "Two d's: Tariq Haddad", gives: {contact: Tariq Haddad}}
      - {has: {contact: Tariq Hadad, rel: sibling, mobile_no: "07700 900342"}, say: "hes my son not my brother", gives: {rel: child}}
      - {has: {contact: Tariq Hadad, rel: sibling, mobile_no: "07700 900342"}, say: "During the day he's at the garage on 01632 960404, add that. Text him before you ring", gives: {work_no: "01632 960404"}, unused: Text him before you ring}
      - {has: {contact: Tariq Hadad, rel: sibling, mobile_no: "07700 900342"}, say: "Can my manager Helen see this?", gives: {}}
      - {has: {contact: Greg Olsen, rel: partner, mobile_no: 555-0110, work_no: 555-0175, replaces: Maya Olsen}, say: "No, Greg Olsen is the one to drop. Maya Olsen goes on.", gives: {replaces: Greg Olsen, contact: Maya Olsen}}
      - {has: {contact: Greg Olsen, rel: partner, mobile_no: 555-0110, work_no: 555-0175, replaces: Maya Olsen}, say: "555-0175 is the cell and 555-0110 is the office", gives: {mobile_no: 555-0175, work_no: 555-0110}}
      - {has: {contact: Greg Olsen, rel: partner, mobile_no: 555-0110, work_no: 555-0175, replaces: Maya Olsen}, say: "work one should be 555-0157", gives: {work_no: 555-0157}}
      - {has: {contact: Greg Olsen, rel: partner, mobile_no: 555-0110, work_no: 555-0175, replaces: Maya Olsen}, say: "hold on my daughter is calling, 2 mins", gives: {}}

  - name: Request an employment letter
    description: Get a signed letter confirming that you work here.
    examples:
      - {text: "Letter to Halifax for a mortgage, with salary", inputs: {addressee: Halifax, purpose: mortgage, show_salary: true}}
      - {text: "I need proof of employment", inputs: {}}
      - {text: "employment letter by Friday, on paper", inputs: {needed_by: Friday, format: paper}}
    inputs:
      purpose: {ask: "What is the letter for?"}
      addressee: {ask: "Who should it be addressed to?"}
      show_salary: {type: boolean, ask: "Should it state your salary?"}
      needed_by: {type: date, ask: "When do you need it?", prefer: future}
      format: {type: choice, ask: "PDF or paper?", choices: {pdf: [email, digital], paper: [printed, hard copy]}, default: pdf}
    turns:
      - {say: "I need a letter for the Italian Consulate for a Schengen visa application", gives: {addressee: Italian Consulate, purpose: Schengen visa application}}
      - {say: "renting a flat and foxtons want proof of what i earn by monday", gives: {purpose: renting a flat, addressee: foxtons, show_salary: true, needed_by: monday}}
      - {say: "Could I have a printed confirmation of employment, without any pay details?", gives: {format: paper, show_salary: false}}
      - {say: "I've worked here since 4 May 2019 and never needed one of those employment letters till now", gives: {}}
      - {say: "Good morning, it's Yusuf Demir. Please write to Ms Carla Bianchi confirming my job, it's for an adoption assessment, and I need it before 19 March.", gives: {addressee: Ms Carla Bianchi, purpose: adoption assessment, needed_by: 19 March}}
      - {say: "car loan letter, Santander, salary included, in Spanish please", gives: {purpose: car loan, addressee: Santander, show_salary: true}, unused: in Spanish}
      - {say: "need employmnt letter for barclays no wait natwest", gives: {addressee: natwest}}
      - {say: "Last year's letter was for a mortgage, this time it's for opening a bank account", gives: {purpose: opening a bank account}}
      - {say: "Do embassies normally expect the salary to be on these letters?", gives: {}}
      - {say: "To whom it may concern letter, emailed, tomorrow if poss", gives: {addressee: To whom it may concern, format: pdf, needed_by: tomorrow}}
      - {asked: purpose, has: {}, say: "It's because I'm sponsoring my mother's visit", gives: {purpose: "sponsoring my mother's visit"}}
      - {asked: purpose, has: {}, say: "its going to Kestrel Lettings", gives: {addressee: Kestrel Lettings}}
      - {asked: purpose, has: {addressee: Home Office}, say: "renewing my residence permit, the paper one runs out on 30 June", gives: {purpose: renewing my residence permit}}
      - {asked: addressee, has: {purpose: mortgage}, say: "My broker is Tom Ashby but it has to be made out to Nationwide", gives: {addressee: Nationwide}}
      - {asked: addressee, has: {purpose: visa}, say: "the Embassy of Japan, they insist on a hard copy", gives: {addressee: Embassy of Japan, format: paper}}
      - {asked: show_salary, has: {purpose: gym discount, addressee: FitHub}, say: "thats none of their business", gives: {show_salary: false}}
      - {asked: show_salary, has: {purpose: remortgage, addressee: HSBC}, say: "It must, and list my bonus separately", gives: {show_salary: true}, unused: list my bonus separately}
      - {asked: needed_by, has: {purpose: visa, addressee: US Embassy, show_salary: true}, say: "Appointment's on the 18th so I want it in hand by the 15th", gives: {needed_by: the 15th}}
      - {asked: needed_by, has: {purpose: tenancy, addressee: Mr Qureshi, show_salary: false}, say: "how long does it take, could it be done by friday in theory?", gives: {}}
      - {asked: format, has: {purpose: tenancy, addressee: Mr Qureshi, show_salary: false, needed_by: 2027-03-12}, say: "by fax if you can believe it", gives: {format: fax}}
      - {has: {purpose: mortgage, addressee: Halifax, show_salary: false, needed_by: 2027-03-12, format: pdf}, say: "They've just told me they need my income on it after all", gives: {show_salary: true}}
      - {has: {purpose: mortgage, addressee: Halifax, show_salary: false, needed_by: 2027-03-12, format: pdf}, say: "not Halifax, Leeds Building Society", gives: {addressee: Leeds Building Society}}
      - {has: {purpose: mortgage, addressee: Halifax, show_salary: false, needed_by: 2027-03-12, format: pdf}, say: "say its for a home improvement loan rather than mortgage", gives: {purpose: home improvement loan}}
      - {has: {purpose: mortgage, addressee: Halifax, show_salary: false, needed_by: 2027-03-12, format: pdf}, say: "Who signs it? Last time it was Priya in payroll", gives: {}}
      - {has: {purpose: visa, addressee: Canadian High Commission, show_salary: true, needed_by: 2027-04-02, format: paper}, say: "Save a tree, digital will do, but I need it 26 March", gives: {format: pdf, needed_by: 26 March}}
      - {has: {purpose: visa, addressee: Canadian High Commission, show_salary: true, needed_by: 2027-04-02, format: paper}, say: "take the money bit off", gives: {show_salary: false}}
      - {has: {purpose: visa, addressee: Canadian High Commission, show_salary: true, needed_by: 2027-04-02, format: paper}, say: "Purpose: work permit extension. Addressee: Visa Section. And two copies.", gives: {purpose: work permit extension, addressee: Visa Section}, unused: two copies}
      - {has: {purpose: visa, addressee: Canadian High Commission, show_salary: true, needed_by: 2027-04-02, format: paper}, say: "wednesday next week pls, i fly out on the 14th", gives: {needed_by: wednesday next week}}

  - name: Refer a candidate
    description: Recommend someone you know for an open job.
    examples:
      - {text: "I'd like to refer Nina Roy for Data Analyst", inputs: {candidate_name: Nina Roy, vacancy: Data Analyst}}
      - {text: "make a referral", inputs: {}}
      - {text: "Referring Al Kim, al@example.com, he's a chef at Brio now", inputs: {candidate_name: Al Kim, candidate_email: al@example.com, present_job: chef}}
    inputs:
      candidate_name: {ask: "Who are you referring?"}
      vacancy: {ask: "Which of our jobs is it for?"}
      present_job: {ask: "What is their job title at the moment?", optional: true}
      candidate_email: {ask: "What's their email?"}
      why_suitable: {ask: "Why would they be good?"}
      has_agreed: {type: boolean, ask: "Have they agreed to be put forward?"}
    turns:
      - {say: "I want to put Zanele Dube forward for the Payroll Lead opening", gives: {candidate_name: Zanele Dube, vacancy: Payroll Lead}}
      - {say: "my friend jakub nowak is a bus mechanic and would be great as our fleet supervisor", gives: {candidate_name: jakub nowak, present_job: bus mechanic, vacancy: fleet supervisor}}
      - {say: "For Head of Design I'd suggest Amara Sesay, currently Art Director, because she has built two teams from scratch. She's keen.", gives: {vacancy: Head of Design, candidate_name: Amara Sesay, present_job: Art Director, why_suitable: she has built two teams from scratch, has_agreed: true}}
      - {say: "I referred Ben Lowe in 2025 and got 500 quid. Got someone else now", gives: {}}
      - {say: "Marta in sales told me to refer Hugo Brandt through you", gives: {candidate_name: Hugo Brandt}}
      - {say: "referal: li wei, liwei88@example.com, havent asked him yet", gives: {candidate_name: li wei, candidate_email: liwei88@example.com, has_agreed: false}}
      - {say: "Know someone for the night porter job", gives: {vacancy: night porter}}
      - {say: "Refer Sofia Marin for Buyer, but don't contact her before Easter", gives: {candidate_name: Sofia Marin, vacancy: Buyer}, unused: "don't contact her before Easter"}
      - {say: "is there a bonus if i refer someone for a senior engineer role", gives: {}}
      - {say: "I'm Keith Oduya, warehouse manager, and I'm recommending Pat Quinn for stock controller, sorry, stock auditor", gives: {candidate_name: Pat Quinn, vacancy: stock auditor}}
      - {asked: candidate_name, has: {vacancy: Buyer}, say: "Anika's cousin, Rohan Bhatt", gives: {candidate_name: Rohan Bhatt}}
      - {asked: candidate_name, has: {}, say: "shes called eilidh munro, works as a paralegal", gives: {candidate_name: eilidh munro, present_job: paralegal}}
      - {asked: vacancy, has: {candidate_name: Omar Said}, say: "He's a teller right now, I was thinking Credit Analyst", gives: {present_job: teller, vacancy: Credit Analyst}}
      - {asked: vacancy, has: {candidate_name: Omar Said}, say: "whichever one Janet posted on Tuesday, let me find it", gives: {}}
      - {asked: present_job, has: {candidate_name: Ines Prado, vacancy: QA Lead}, say: "Used to be a tester, now release manager", gives: {present_job: release manager}}
      - {asked: candidate_email, has: {candidate_name: Ines Prado, vacancy: QA Lead}, say: "avoid ines@corp.example, use iprado@example.org", gives: {candidate_email: iprado@example.org}}
      - {asked: candidate_email, has: {candidate_name: Jon Berg, vacancy: Driver}, say: "ill dig it out. surname is actually spelt differently, Jon Bergh", gives: {candidate_name: Jon Bergh}}
      - {asked: why_suitable, has: {candidate_name: Jon Bergh, vacancy: Driver, candidate_email: jb@example.com}, say: "Well, mainly because he knows every back road in the county and is never late", gives: {why_suitable: he knows every back road in the county and is never late}}
      - {asked: why_suitable, has: {candidate_name: Thuy Pham, vacancy: Account Manager, candidate_email: thuy@example.net}, say: "brilliant with difficult clients. and yes she knows im doing this and is happy", gives: {why_suitable: brilliant with difficult clients, has_agreed: true}}
      - {asked: has_agreed, has: {candidate_name: Thuy Pham, vacancy: Account Manager, candidate_email: thuy@example.net, why_suitable: great with clients}, say: "I'm sure she would, but we haven't spoken about it", gives: {has_agreed: false}}
      - {has: {candidate_name: Zanele Dube, vacancy: Payroll Clerk, candidate_email: zd@example.com, why_suitable: very accurate, has_agreed: false}, say: "Payroll Clerk is what she does now. The job here is Payroll Lead", gives: {present_job: Payroll Clerk, vacancy: Payroll Lead}}
      - {has: {candidate_name: Zanele Dube, vacancy: Payroll Clerk, candidate_email: zd@example.com, why_suitable: very accurate, has_agreed: false}, say: "she just texted back go for it", gives: {has_agreed: true}}
      - {has: {candidate_name: Zanele Dube, vacancy: Payroll Clerk, candidate_email: zd@example.com, why_suitable: very accurate, has_agreed: false}, say: "Change the reason to ran payroll for 900 staff without an error", gives: {why_suitable: ran payroll for 900 staff without an error}}
      - {has: {candidate_name: Zanele Dube, vacancy: Payroll Clerk, candidate_email: zd@example.com, why_suitable: very accurate, has_agreed: false}, say: "Would she be considered for Finance Officer if this one's filled?", gives: {}}
      - {has: {candidate_name: Hugo Brant, vacancy: Site Foreman, present_job: joiner, candidate_email: hugo@example.de, why_suitable: calm under pressure, has_agreed: true}, say: "Hugo Brandt with a d, and it's h.brandt@example.de", gives: {candidate_name: Hugo Brandt, candidate_email: h.brandt@example.de}}
      - {has: {candidate_name: Hugo Brant, vacancy: Site Foreman, present_job: joiner, candidate_email: hugo@example.de, why_suitable: calm under pressure, has_agreed: true}, say: "hes a scaffolder not a joiner", gives: {present_job: scaffolder}}
      - {has: {candidate_name: Hugo Brant, vacancy: Site Foreman, present_job: joiner, candidate_email: hugo@example.de, why_suitable: calm under pressure, has_agreed: true}, say: "Fine, just give my referral bonus to charity", gives: {}, unused: give my referral bonus to charity}
      - {has: {candidate_name: Hugo Brant, vacancy: Site Foreman, present_job: joiner, candidate_email: hugo@example.de, why_suitable: calm under pressure, has_agreed: true}, say: "go for the Project Manager post instead", gives: {vacancy: Project Manager}}

  - name: Change my name
    description: Record a new legal name.
    examples:
      - {text: "I got married and I'm now Jo Patel", inputs: {cause: marriage, name_now: Jo Patel}}
      - {text: "name change", inputs: {}}
      - {text: "From Tim Fox to Tim Wolfe as of 1 Feb", inputs: {name_before: Tim Fox, name_now: Tim Wolfe, since: 1 Feb}}
    inputs:
      name_now: {ask: "What is your new legal name?"}
      name_before: {ask: "What name do we hold at present?"}
      known_as: {ask: "What should colleagues call you?", optional: true}
      cause: {type: choice, ask: "Why has it changed?", choices: {marriage: [wedding], divorce: [], deed_poll: [court order], correction: [typo, misspelt]}}
      since: {type: date, ask: "When did it become official?", prefer: past}
      new_email: {type: boolean, ask: "Do you want your email address changed to match?", default: false}
    turns:
      - {say: "Please change Hannah Kowalski to Hannah Adeyemi, we tied the knot on 20 February", gives: {name_before: Hannah Kowalski, name_now: Hannah Adeyemi, cause: marriage, since: 20 February}}
      - {say: "im rosa delgado again, was rosa finch, divorce came thru last friday", gives: {name_now: rosa delgado, name_before: rosa finch, cause: divorce, since: last friday}}
      - {say: "You've had me as Mohamed Kahn since day one and it's a spelling mistake. It's Mohammed Khan.", gives: {name_before: Mohamed Kahn, cause: correction, name_now: Mohammed Khan}}
      - {say: "Sandra Bell in HR said this is where I update my name", gives: {}}
      - {say: "Alexander Reyes by deed poll, though everyone can call me Xander", gives: {name_now: Alexander Reyes, cause: deed_poll, known_as: Xander}}
      - {say: "new surname, want my email updating too", gives: {new_email: true}}
      - {say: "I'm legally Wen Zhao now but don't show it in the directory until April", gives: {name_now: Wen Zhao}, unused: "don't show it in the directory until April"}
      - {say: "If I get married in August do I have to take my husband's name at work?", gives: {}}
      - {say: "system still says Birgit Aho which isnt my name anymore", gives: {name_before: Birgit Aho}}
      - {say: "After marrying Luis Ortega I've become Dana Ortega-Price. Leave my email alone please.", gives: {cause: marriage, name_now: Dana Ortega-Price, new_email: false}}
      - {asked: name_now, has: {}, say: "Siobhan Kelly, oops, Siobhan O'Kelly", gives: {name_now: "Siobhan O'Kelly"}}
      - {asked: name_now, has: {cause: marriage}, say: "well i was Efua Boateng and now im Efua Clarke", gives: {name_before: Efua Boateng, name_now: Efua Clarke}}
      - {asked: name_before, has: {name_now: Efua Clarke}, say: "Should be under Efua Boateng, staff number 40417", gives: {name_before: Efua Boateng}}
      - {asked: name_before, has: {name_now: Tom Varga}, say: "first can you make the new one Thomas Varga, Tom is just what I go by", gives: {name_now: Thomas Varga, known_as: Tom}}
      - {asked: known_as, has: {name_now: Oluwaseun Grant, name_before: Oluwaseun Bello}, say: "Seun is good, never Olu", gives: {known_as: Seun}}
      - {asked: cause, has: {name_now: Iris Vale, name_before: Iris Stone}, say: "nothing to do with a wedding, I got a court order on 11 Jan", gives: {cause: deed_poll, since: 11 Jan}}
      - {asked: cause, has: {name_now: Yusuf Hill, name_before: Joseph Hill}, say: "It was a religious conversion", gives: {cause: religious conversion}}
      - {asked: since, has: {name_now: Iris Vale, name_before: Iris Stone, cause: divorce}, say: "we split in 2024 but the final order is dated 8 February", gives: {since: 8 February}}
      - {asked: since, has: {name_now: Noor Aziz, name_before: Noor Malik, cause: marriage}, say: "Do you mean the ceremony or the certificate?", gives: {}}
      - {asked: new_email, has: {name_now: Noor Aziz, name_before: Noor Malik, cause: marriage, since: 2027-01-16}, say: "go on then, but keep the old one forwarding", gives: {new_email: true}, unused: keep the old one forwarding}
      - {has: {name_now: Rosa Finch, name_before: Rosa Delgado, cause: divorce, since: 2027-02-26}, say: "Backwards. Rosa Finch is the old one, Rosa Delgado the new", gives: {name_before: Rosa Finch, name_now: Rosa Delgado}}
      - {has: {name_now: Rosa Finch, name_before: Rosa Delgado, cause: divorce, since: 2027-02-26}, say: "it was the 25th not the 26th", gives: {since: the 25th}}
      - {has: {name_now: Rosa Finch, name_before: Rosa Delgado, cause: divorce, since: 2027-02-26}, say: "I'd like my mail address to match as well, and put Rosie on Teams", gives: {new_email: true, known_as: Rosie}}
      - {has: {name_now: Rosa Finch, name_before: Rosa Delgado, cause: divorce, since: 2027-02-26}, say: "my passport from 2021 is in the other name, is that a problem", gives: {}}
      - {has: {name_now: Kenji Ito, name_before: Kenji Itou, cause: deed_poll, since: 2027-02-01, new_email: true}, say: "No deed poll, you lot just typed it wrong", gives: {cause: correction}}
      - {has: {name_now: Kenji Ito, name_before: Kenji Itou, cause: deed_poll, since: 2027-02-01, new_email: true}, say: "add my middle name so Kenji Haru Ito", gives: {name_now: Kenji Haru Ito}}
      - {has: {name_now: Kenji Ito, name_before: Kenji Itou, cause: deed_poll, since: 2027-02-01, new_email: true}, say: "On reflection clients know my current email so keep it", gives: {new_email: false}}
      - {has: {name_now: Kenji Ito, name_before: Kenji Itou, cause: deed_poll, since: 2027-02-01, new_email: true}, say: "What you hold is Kenji Itoh, I just checked my payslip", gives: {name_before: Kenji Itoh}}

  - name: Delegate approvals
    description: Let a colleague approve requests for you while you are away.
    examples:
      - {text: "Give my approvals to Raj from 5 to 9 April", inputs: {delegate: Raj, first_day: "5", last_day: 9 April}}
      - {text: "set up a delegate", inputs: {}}
      - {text: "Eva can sign off expenses up to £500", inputs: {delegate: Eva, scope: expenses, cap: £500}}
    inputs:
      delegate: {ask: "Who will approve for you?"}
      backup: {ask: "Who steps in if they are away too?", optional: true}
      first_day: {type: date, ask: "Starting when?", prefer: future}
      last_day: {type: date, ask: "What is the last day?", prefer: future}
      scope: {type: choice, ask: "Which approvals?", choices: {everything: [all], expenses: [claims], leave: [holiday, time off], purchases: [POs, orders]}}
      cap: {type: money, ask: "Up to what amount?", optional: true}
    turns:
      - {say: "I'm on holiday 15 to 26 March, Ingrid Solberg will cover my approvals", gives: {first_day: "15", last_day: 26 March, delegate: Ingrid Solberg}}
      - {say: "until friday let chidi approve all my stuff starting tomorow", gives: {last_day: friday, delegate: chidi, scope: everything, first_day: tomorow}}
      - {say: "Failing Marco, ask Leila. Purchase orders only, max 2,000 euros.", gives: {delegate: Marco, backup: Leila, scope: purchases, cap: "2,000 euros"}}
      - {say: "Got 14 requests waiting and Bruno keeps chasing, I need to hand these to someone", gives: {}}
      - {say: "Hello, Grace Njoroge here. With Pete as the fallback, I'd like Sunita Rao to handle my team's time off requests from 6 April.", gives: {backup: Pete, delegate: Sunita Rao, scope: leave, first_day: 6 April}}
      - {say: "Delegate expenses to Hal, except his own claims", gives: {scope: expenses, delegate: Hal}, unused: except his own claims}
      - {say: "delegate to Jin from Monday, no Tuesday", gives: {delegate: Jin, first_day: Tuesday}}
      - {say: "Femi did it last time but this time give it to Astrid", gives: {delegate: Astrid}}
      - {say: "can a contractor approve things over $1000?", gives: {}}
      - {say: "need someone signing off for me through 30 April while i have my knee done", gives: {last_day: 30 April}}
      - {asked: delegate, has: {}, say: "My deputy, Carmen Ruiz, and Will if she's off", gives: {delegate: Carmen Ruiz, backup: Will}}
      - {asked: delegate, has: {scope: expenses}, say: "anyone but Derek lol", gives: {}, unused: anyone but Derek}
      - {asked: backup, has: {delegate: Carmen Ruiz}, say: "Probably best to go with April Jones", gives: {backup: April Jones}}
      - {asked: backup, has: {delegate: Noah}, say: "actually make Yara the main one and Noah second", gives: {delegate: Yara, backup: Noah}}
      - {asked: first_day, has: {delegate: Yara}, say: "I leave on the 10th so from then, through the 17th", gives: {first_day: the 10th, last_day: the 17th}}
      - {asked: first_day, has: {delegate: Yara}, say: "not sure yet but it has to end 2 april", gives: {last_day: 2 april}}
      - {asked: last_day, has: {delegate: Tomas, first_day: 2027-03-08}, say: "Back at my desk on 22 March, so 19 March", gives: {last_day: 19 March}}
      - {asked: scope, has: {delegate: Tomas, first_day: 2027-03-08, last_day: 2027-03-19}, say: "just the timesheets", gives: {scope: timesheets}}
      - {asked: scope, has: {delegate: Bo, first_day: 2027-04-12, last_day: 2027-04-16}, say: "Leave can wait till I'm back, only claims, nothing above 300 dollars", gives: {scope: expenses, cap: 300 dollars}}
      - {asked: cap, has: {delegate: Bo, first_day: 2027-04-12, last_day: 2027-04-16, scope: purchases}, say: "mine is 10k, give her 5k", gives: {cap: 5k}}
      - {has: {delegate: Ingrid Solberg, first_day: 2027-03-15, last_day: 2027-03-26, scope: everything}, say: "run it on to 31 March", gives: {last_day: 31 March}}
      - {has: {delegate: Ingrid Solberg, first_day: 2027-03-15, last_day: 2027-03-26, scope: everything}, say: "Start on the 12th instead of the 15th and add Malik as reserve", gives: {first_day: the 12th, backup: Malik}}
      - {has: {delegate: Ingrid Solberg, first_day: 2027-03-15, last_day: 2027-03-26, scope: everything}, say: "not everything just holiday requests", gives: {scope: leave}}
      - {has: {delegate: Ingrid Solberg, first_day: 2027-03-15, last_day: 2027-03-26, scope: everything}, say: "push it all back a week", gives: {}}
      - {has: {delegate: Marco, backup: Leila, first_day: 2027-04-05, last_day: 2027-04-09, scope: purchases, cap: 2000}, say: "Leila's on leave then, put Ahmed in her place", gives: {backup: Ahmed}}
      - {has: {delegate: Marco, backup: Leila, first_day: 2027-04-05, last_day: 2027-04-09, scope: purchases, cap: 2000}, say: "Dina rather than Marco, limit €750", gives: {delegate: Dina, cap: €750}}
      - {has: {delegate: Marco, backup: Leila, first_day: 2027-04-05, last_day: 2027-04-09, scope: purchases, cap: 2000}, say: "what happens to an order for 2500 that arrives on 10 April?", gives: {}}
      - {has: {delegate: Marco, backup: Leila, first_day: 2027-04-05, last_day: 2027-04-09, scope: purchases, cap: 2000}, say: "ends 16 apr begins 12 apr, and copy me on each decision", gives: {last_day: 16 apr, first_day: 12 apr}, unused: copy me on each decision}

  - name: Apply for an internal transfer
    description: Ask to move to another team.
    examples:
      - {text: "I'd like to move from Sales to Marketing in May", inputs: {cur_team: Sales, tgt_team: Marketing, start_month: May}}
      - {text: "internal move", inputs: {}}
      - {text: "Secondment to Legal under Ann Wu", inputs: {basis: secondment, tgt_team: Legal, tgt_mgr: Ann Wu}}
    inputs:
      tgt_team: {ask: "Which team do you want to join?"}
      cur_team: {ask: "Which team are you in now?"}
      cur_mgr: {ask: "Who is your manager today?"}
      tgt_mgr: {ask: "Who would you report to?", optional: true}
      start_month: {type: month, ask: "Which month would you start?", prefer: future}
      basis: {type: choice, ask: "Permanent or a secondment?", choices: {permanent: [for good], secondment: [temporary, loan]}, default: permanent}
      motivation: {ask: "Why do you want to move?"}
    turns:
      - {say: "I want to transfer to Procurement from Accounts Payable", gives: {tgt_team: Procurement, cur_team: Accounts Payable}}
      - {say: "been in customer care 4 yrs and id love a go at fraud ops from june", gives: {cur_team: customer care, tgt_team: fraud ops, start_month: june}}
      - {say: "Esther Levy has offered me a place in her Analytics team, and my boss Kwame Asante is fine with it", gives: {tgt_mgr: Esther Levy, tgt_team: Analytics, cur_mgr: Kwame Asante}}
      - {say: "My mate moved to Treasury in January and loves it. How do I apply for a transfer?", gives: {}}
      - {say: "Temporary move to Comms please, because I want to get better at writing", gives: {basis: secondment, tgt_team: Comms, motivation: I want to get better at writing}}
      - {say: "get me out of Dispatch, the night shifts are wrecking my sleep", gives: {cur_team: Dispatch, motivation: the night shifts are wrecking my sleep}}
      - {say: "Transfer to Product in September, only if I keep my grade", gives: {tgt_team: Product, start_month: September}, unused: only if I keep my grade}
      - {say: "Platform -> Security, for good, July or actually make that August", gives: {cur_team: Platform, tgt_team: Security, basis: permanent, start_month: August}}
      - {say: "would a secondment to Audit affect my bonus", gives: {}}
      - {say: "It's Pavel Horak, I report to Simone and want to report to Gareth", gives: {cur_mgr: Simone, tgt_mgr: Gareth}}
      - {asked: tgt_team, has: {}, say: "I looked at Brand but settled on Partnerships", gives: {tgt_team: Partnerships}}
      - {asked: tgt_team, has: {}, say: "right now im in Facilities under Bev", gives: {cur_team: Facilities, cur_mgr: Bev}}
      - {asked: cur_team, has: {tgt_team: Partnerships}, say: "Inside Sales, since last October", gives: {cur_team: Inside Sales}}
      - {asked: cur_mgr, has: {tgt_team: Tax, cur_team: Billing}, say: "It was Raul until he left, now it's Hye-jin Park", gives: {cur_mgr: Hye-jin Park}}
      - {asked: cur_mgr, has: {tgt_team: Tax, cur_team: Billing}, say: "will they be told? havent said anything yet", gives: {}}
      - {asked: tgt_mgr, has: {tgt_team: Tax, cur_team: Billing, cur_mgr: Hye-jin Park}, say: "June Okafor runs it so her", gives: {tgt_mgr: June Okafor}}
      - {asked: start_month, has: {tgt_team: Design, cur_team: Web, cur_mgr: Lars}, say: "my project wraps up in april so may", gives: {start_month: may}}
      - {asked: basis, has: {tgt_team: Design, cur_team: Web, cur_mgr: Lars, start_month: 2027-05}, say: "I'd want to come back afterwards, six months at most", gives: {basis: secondment}, unused: six months at most}
      - {asked: motivation, has: {tgt_team: Design, cur_team: Web, cur_mgr: Lars, start_month: 2027-05}, say: "Honestly it's because there's no room for promotion in Web", gives: {motivation: "there's no room for promotion in Web"}}
      - {asked: motivation, has: {tgt_team: Export, cur_team: Retail, cur_mgr: Dee, start_month: 2027-06}, say: "to use my Portuguese. also start in July please", gives: {motivation: use my Portuguese, start_month: July}}
      - {has: {tgt_team: Procurement, cur_team: Accounts Payable, cur_mgr: Esther Levy, start_month: 2027-06, basis: permanent, motivation: career growth}, say: "Esther Levy would be my new boss, my present one is Colin Tse", gives: {tgt_mgr: Esther Levy, cur_mgr: Colin Tse}}
      - {has: {tgt_team: Procurement, cur_team: Accounts Payable, cur_mgr: Esther Levy, start_month: 2027-06, basis: permanent, motivation: career growth}, say: "im in Accounts Receivable not payable", gives: {cur_team: Accounts Receivable}}
      - {has: {tgt_team: Procurement, cur_team: Accounts Payable, cur_mgr: Esther Levy, start_month: 2027-06, basis: permanent, motivation: career growth}, say: "Let's try it as a loan first, from October", gives: {basis: secondment, start_month: October}}
      - {has: {tgt_team: Procurement, cur_team: Accounts Payable, cur_mgr: Esther Levy, start_month: 2027-06, basis: permanent, motivation: career growth}, say: "I may hear back by April, do you think?", gives: {}}
      - {has: {tgt_team: Comms, cur_team: Dispatch, cur_mgr: Bev, tgt_mgr: Gareth, start_month: 2027-05, basis: secondment, motivation: hate nights}, say: "That sounds bad, put looking for daytime hours and a new challenge", gives: {motivation: looking for daytime hours and a new challenge}}
      - {has: {tgt_team: Comms, cur_team: Dispatch, cur_mgr: Bev, tgt_mgr: Gareth, start_month: 2027-05, basis: secondment, motivation: hate nights}, say: "The team I'm joining is properly called Corporate Affairs", gives: {tgt_team: Corporate Affairs}}
      - {has: {tgt_team: Comms, cur_team: Dispatch, cur_mgr: Bev, tgt_mgr: Gareth, start_month: 2027-05, basis: secondment, motivation: hate nights}, say: "not gareth, nadia", gives: {tgt_mgr: nadia}}
      - {has: {tgt_team: Comms, cur_team: Dispatch, cur_mgr: Bev, tgt_mgr: Gareth, start_month: 2027-05, basis: secondment, motivation: hate nights}, say: "I've no plans to return to Dispatch, so not temporary", gives: {basis: permanent}}

  - name: Book a business trip
    description: Ask the travel desk for return tickets.
    examples:
      - {text: "Leeds to Paris on 8 April, back on the 10th", inputs: {from: Leeds, to: Paris, out_date: 8 April, back_date: the 10th}}
      - {text: "I need to travel for work", inputs: {}}
      - {text: "business class to Dubai leaving at 9am", inputs: {class: business, to: Dubai, out_time: 9am}}
    inputs:
      from: {ask: "Where are you leaving from?"}
      to: {ask: "Where are you going?"}
      out_date: {type: date, ask: "Which day do you go?", prefer: future}
      out_time: {type: time, ask: "What time do you want to set off?", optional: true}
      back_date: {type: date, ask: "Which day do you come back?", prefer: future}
      back_time: {type: time, ask: "What time for the return?", optional: true}
      class: {type: choice, ask: "Which class?", choices: {economy: [standard, coach], premium: [premium economy], business: [club]}, default: economy}
    turns:
      - {say: "Need to get to Munich from Bristol on 16 March at 7:15, home again 18 March at 19:00", gives: {to: Munich, from: Bristol, out_date: 16 March, out_time: "7:15", back_date: 18 March, back_time: "19:00"}}
      - {say: "business trip lagos accra monday to thursday", gives: {from: lagos, to: accra, out_date: monday, back_date: thursday}}
      - {say: "I have to be back on Friday from Oslo, going out Tuesday, cheapest seats are fine", gives: {back_date: Friday, to: Oslo, out_date: Tuesday, class: economy}}
      - {say: "My Madrid trip on 9 Feb was a shambles, hoping this next booking goes better", gives: {}}
      - {say: "The client from Tokyo wants to meet in Singapore, 12-15 April. I'm based in Perth.", gives: {to: Singapore, out_date: "12", back_date: 15 April, from: Perth}}
      - {say: "fly me to Chicago in premium economy, direct flights only", gives: {to: Chicago, class: premium}, unused: direct flights only}
      - {say: "train to edinbrugh tomorow 6am, no 6.30am", gives: {to: edinbrugh, out_date: tomorow, out_time: "6.30am"}}
      - {say: "Am I allowed business class if it's somewhere as far as Sydney?", gives: {}}
      - {say: "Hi it's Florence from Finance, I need tickets out of Lyon for 23 March", gives: {from: Lyon, out_date: 23 March}}
      - {say: "Conference in Vienna opens 11 May so I'll travel 10 May, returning 13 May on the 5pm", gives: {to: Vienna, out_date: 10 May, back_date: 13 May, back_time: 5pm}}
      - {asked: from, has: {to: Munich}, say: "I live in Bath but I'll go from Heathrow", gives: {from: Heathrow}}
      - {asked: from, has: {}, say: "its to Nairobi", gives: {to: Nairobi}}
      - {asked: to, has: {from: Pune}, say: "Chennai, for the business review, on the 17th", gives: {to: Chennai, out_date: the 17th}}
      - {asked: out_date, has: {from: Pune, to: Chennai}, say: "home on the 25th, out on the 22nd", gives: {back_date: the 25th, out_date: the 22nd}}
      - {asked: out_date, has: {from: Cork, to: Berlin}, say: "waiting for Jonas to confirm, he's off till Monday", gives: {}}
      - {asked: out_time, has: {from: Cork, to: Berlin, out_date: 2027-03-09}, say: "Meeting is at 2pm so leave at 8am", gives: {out_time: 8am}}
      - {asked: back_date, has: {from: Cork, to: Berlin, out_date: 2027-03-09}, say: "thursday around 18:30, aisle seat pls", gives: {back_date: thursday, back_time: "18:30"}, unused: aisle seat}
      - {asked: back_date, has: {from: Denver, to: Austin, out_date: 2027-04-06}, say: "April 9, and can I go out April 5 instead", gives: {back_date: April 9, out_date: April 5}}
      - {asked: back_time, has: {from: Denver, to: Austin, out_date: 2027-04-05, back_date: 2027-04-09}, say: "Don't mind, but the outbound should be 10am", gives: {out_time: 10am}}
      - {asked: class, has: {from: Denver, to: Austin, out_date: 2027-04-05, back_date: 2027-04-09}, say: "I'd love first class", gives: {class: first class}}
      - {has: {from: Bristol, to: Munich, out_date: 2027-03-16, out_time: "07:15", back_date: 2027-03-18, back_time: "19:00", class: economy}, say: "7:15 is brutal, make it 9:40", gives: {out_time: "9:40"}}
      - {has: {from: Bristol, to: Munich, out_date: 2027-03-16, out_time: "07:15", back_date: 2027-03-18, back_time: "19:00", class: economy}, say: "staying on till the 19th, 4pm flight", gives: {back_date: the 19th, back_time: 4pm}}
      - {has: {from: Bristol, to: Munich, out_date: 2027-03-16, out_time: "07:15", back_date: 2027-03-18, back_time: "19:00", class: economy}, say: "Birmingham instead of Bristol", gives: {from: Birmingham}}
      - {has: {from: Bristol, to: Munich, out_date: 2027-03-16, out_time: "07:15", back_date: 2027-03-18, back_time: "19:00", class: economy}, say: "Is there a hotel included? Anja stayed near Augsburg in January", gives: {}}
      - {has: {from: Accra, to: Lagos, out_date: 2027-03-08, back_date: 2027-03-11, class: business}, say: "no no I'm IN Lagos, going to Accra", gives: {from: Lagos, to: Accra}}
      - {has: {from: Accra, to: Lagos, out_date: 2027-03-08, back_date: 2027-03-11, class: business}, say: "budget won't stretch to business, coach it is", gives: {class: economy}}
      - {has: {from: Accra, to: Lagos, out_date: 2027-03-08, back_date: 2027-03-11, class: business}, say: "Venue's moved to Abuja. Depart Sunday. Add a checked bag too", gives: {to: Abuja, out_date: Sunday}, unused: Add a checked bag}
      - {has: {from: Accra, to: Lagos, out_date: 2027-03-08, back_date: 2027-03-11, class: business}, say: "coming home at 21:00 going at 06:00", gives: {back_time: "21:00", out_time: "06:00"}}

  - name: Reserve a meeting room
    description: Hold a room in the office.
    examples:
      - {text: "Room for 6 tomorrow 10 to 11am", inputs: {in_room: "6", day: tomorrow, starts: "10", ends: 11am}}
      - {text: "book a room", inputs: {}}
      - {text: "Cedar for the sprint review, 3 dialling in", inputs: {room: Cedar, title: sprint review, remote: "3"}}
    inputs:
      title: {ask: "What is the meeting called?"}
      day: {type: date, ask: "Which day?", prefer: future}
      starts: {type: time, ask: "From what time?"}
      ends: {type: time, ask: "Until?"}
      in_room: {type: integer, ask: "How many people in the room?"}
      remote: {type: integer, ask: "How many joining online?", optional: true}
      room: {ask: "Any room in particular?", optional: true}
    turns:
      - {say: "Can I have Everest on Friday from 2pm to 3:30pm for the budget review?", gives: {room: Everest, day: Friday, starts: 2pm, ends: "3:30pm", title: budget review}}
      - {say: "room tmrw, 4 on zoom and 7 in person", gives: {day: tmrw, remote: "4", in_room: "7"}}
      - {say: "We need somewhere until noon on 11 March, kicking off at 9, twelve of us", gives: {ends: noon, day: 11 March, starts: "9", in_room: twelve}}
      - {say: "Got thrown out of Maple at 3 yesterday so I'd better book properly this time", gives: {}}
      - {say: "book room 4 for 5 people", gives: {room: room 4, in_room: "5"}}
      - {say: "Q2 planning, Tuesday, 13:00-16:00, must have a whiteboard", gives: {title: Q2 planning, day: Tuesday, starts: "13:00", ends: "16:00"}, unused: must have a whiteboard}
      - {say: "need a room for a one to one with Bashir at 11 sorry 11:30", gives: {title: one to one with Bashir, starts: "11:30"}}
      - {say: "does the boardroom fit 20?", gives: {}}
      - {say: "Morning! Olga here. I invited 15 to the supplier kickoff next Monday but only 9 are coming, could you find us a space?", gives: {title: supplier kickoff, day: next Monday, in_room: "9"}}
      - {say: "the Fishbowl today till 5", gives: {room: Fishbowl, day: today, ends: "5"}}
      - {asked: title, has: {day: 2027-03-05}, say: "Just call it Friday wrap-up", gives: {title: Friday wrap-up}}
      - {asked: title, has: {}, say: "its the pricing workshop, in Atlas if poss", gives: {title: pricing workshop, room: Atlas}}
      - {asked: day, has: {title: Retro}, say: "Half the team's out Wednesday, so Thursday", gives: {day: Thursday}}
      - {asked: starts, has: {title: Retro, day: 2027-03-04}, say: "we have to be done by 4pm", gives: {ends: 4pm}}
      - {asked: starts, has: {title: Audit prep, day: 2027-03-09}, say: "10:15, straight after the 10:00 standup, to 11:45", gives: {starts: "10:15", ends: "11:45"}}
      - {asked: ends, has: {title: Audit prep, day: 2027-03-09, starts: "10:00"}, say: "1pm, and shift the start to 11am", gives: {ends: 1pm, starts: 11am}}
      - {asked: in_room, has: {title: Town hall, day: 2027-03-12, starts: "15:00", ends: "16:00"}, say: "30 there, another 45 watching from home", gives: {in_room: "30", remote: "45"}}
      - {asked: in_room, has: {title: Town hall, day: 2027-03-12, starts: "15:00", ends: "16:00"}, say: "dunno, we had 18 last time, let me count", gives: {}}
      - {asked: remote, has: {title: Demo, day: 2027-03-10, starts: "09:00", ends: "10:00", in_room: 5}, say: "two from the Porto office", gives: {remote: two}}
      - {asked: room, has: {title: Demo, day: 2027-03-10, starts: "09:00", ends: "10:00", in_room: 5}, say: "Birch is freezing, give me Willow", gives: {room: Willow}}
      - {has: {title: budget review, day: 2027-03-05, starts: "14:00", ends: "15:30", in_room: 8, room: Everest}, say: "we'll overrun, hold it to 4:30", gives: {ends: "4:30"}}
      - {has: {title: budget review, day: 2027-03-05, starts: "14:00", ends: "15:30", in_room: 8, room: Everest}, say: "Not 8, 10. And repeat it every week", gives: {in_room: "10"}, unused: repeat it every week}
      - {has: {title: budget review, day: 2027-03-05, starts: "14:00", ends: "15:30", in_room: 8, room: Everest}, say: "Rename it Forecast sign-off and move us to Kilimanjaro", gives: {title: Forecast sign-off, room: Kilimanjaro}}
      - {has: {title: budget review, day: 2027-03-05, starts: "14:00", ends: "15:30", in_room: 8, room: Everest}, say: "whos got it before us at 1?", gives: {}}
      - {has: {title: Retro, day: 2027-03-04, starts: "11:00", ends: "12:00", in_room: 4, remote: 7}, say: "other way, 4 remote 7 here", gives: {remote: "4", in_room: "7"}}
      - {has: {title: Retro, day: 2027-03-04, starts: "11:00", ends: "12:00", in_room: 4, remote: 7}, say: "Same times on 8 March", gives: {day: 8 March}}
      - {has: {title: Retro, day: 2027-03-04, starts: "11:00", ends: "12:00", in_room: 4, remote: 7}, say: "10.30 rather than 11", gives: {starts: "10.30"}}
      - {has: {title: Retro, day: 2027-03-04, starts: "11:00", ends: "12:00", in_room: 4, remote: 7}, say: "Only 3 on the call now, and we need step-free access", gives: {remote: "3"}, unused: we need step-free access}

  - name: Book a desk and parking
    description: Reserve a hot desk for a day, with a parking space if you want one.
    examples:
      - {text: "Desk at Riverside on Monday", inputs: {site: Riverside, date: Monday}}
      - {text: "hot desk please", inputs: {}}
      - {text: "floor 2, and parking for AB12 CDE", inputs: {desk_floor: "2", parking: true, reg: AB12 CDE}}
    inputs:
      date: {type: date, ask: "When are you coming in?", prefer: future}
      site: {ask: "Which building?"}
      desk_floor: {type: integer, ask: "Which floor for the desk?"}
      desk_kind: {type: choice, ask: "What sort of desk?", choices: {regular: [normal], standing: [sit-stand], quiet: [focus, silent]}, default: regular}
      parking: {type: boolean, ask: "Do you need a parking space?"}
      car_park_level: {type: integer, ask: "Which level of the car park?", optional: true}
      reg: {ask: "What's the number plate?", optional: true}
    turns:
      - {say: "Standing desk on floor 3 at Harbour House on Thursday please", gives: {desk_kind: standing, desk_floor: "3", site: Harbour House, date: Thursday}}
      - {say: "driving in tomorow need a desk and a space, reg is kt68 wpn", gives: {date: tomorow, parking: true, reg: kt68 wpn}}
      - {say: "Park me on 2 and sit me on 6, 10 March", gives: {parking: true, car_park_level: "2", desk_floor: "6", date: 10 March}}
      - {say: "I was left standing for 20 minutes last Tuesday, so how do I reserve a desk?", gives: {}}
      - {say: "I'm usually at Northgate but on Friday I'll be at the Old Mill, coming by train", gives: {date: Friday, site: Old Mill, parking: false}}
      - {say: "desk monday, next to Farah if possible", gives: {date: monday}, unused: next to Farah}
      - {say: "Report due on the 12th so I need somewhere I won't be disturbed on the 11th", gives: {desk_kind: quiet, date: the 11th}}
      - {say: "is the car park at Westpoint free after 6", gives: {}}
      - {say: "Mateo here, desk in Tower B, floor 9, I mean 8, no parking", gives: {site: Tower B, desk_floor: "8", parking: false}}
      - {say: "Nothing fancy, an ordinary desk today plus a spot for the car", gives: {desk_kind: regular, date: today, parking: true}}
      - {asked: date, has: {site: Northgate}, say: "tuesday, should be a quiet day", gives: {date: tuesday}}
      - {asked: date, has: {}, say: "17 March but just the morning", gives: {date: 17 March}, unused: just the morning}
      - {asked: site, has: {date: 2027-03-09}, say: "The Exchange, up on 5", gives: {site: Exchange, desk_floor: "5"}}
      - {asked: desk_floor, has: {date: 2027-03-09, site: Exchange}, say: "my team's on 4 but it's too loud, go for 7", gives: {desk_floor: "7"}}
      - {asked: desk_floor, has: {date: 2027-03-09, site: Exchange, parking: true}, say: "any idea which has monitors? car on level 1 anyway", gives: {car_park_level: "1"}}
      - {asked: desk_kind, has: {date: 2027-03-05, site: Annex, desk_floor: 1}, say: "one of those treadmill ones", gives: {desk_kind: treadmill}}
      - {asked: parking, has: {date: 2027-03-05, site: Annex, desk_floor: 1}, say: "My wife's dropping me off", gives: {parking: false}}
      - {asked: parking, has: {date: 2027-03-08, site: Kings Wharf, desk_floor: 2}, say: "with the rail strike I'll have to, it's 7XYZ123", gives: {parking: true, reg: 7XYZ123}}
      - {asked: car_park_level, has: {date: 2027-03-08, site: Kings Wharf, desk_floor: 2, parking: true}, say: "3 for the car and change the desk to 4", gives: {car_park_level: "3", desk_floor: "4"}}
      - {asked: reg, has: {date: 2027-03-08, site: Kings Wharf, desk_floor: 4, parking: true}, say: "It's a hire car, I won't know until Sunday", gives: {}}
      - {has: {date: 2027-03-10, site: Harbour House, desk_floor: 6, desk_kind: regular, parking: true, car_park_level: 2, reg: KT68 WPN}, say: "KT68 WPN is in for repairs, I'll have LM21 ZRA", gives: {reg: LM21 ZRA}}
      - {has: {date: 2027-03-10, site: Harbour House, desk_floor: 6, desk_kind: regular, parking: true, car_park_level: 2, reg: KT68 WPN}, say: "level 2 is too tight to reverse into, try 4", gives: {car_park_level: "4"}}
      - {has: {date: 2027-03-10, site: Harbour House, desk_floor: 6, desk_kind: regular, parking: true, car_park_level: 2, reg: KT68 WPN}, say: "Scrap the space, I'll cycle", gives: {parking: false}}
      - {has: {date: 2027-03-10, site: Harbour House, desk_floor: 6, desk_kind: regular, parking: true, car_park_level: 2, reg: KT68 WPN}, say: "are there chargers on level 3", gives: {}}
      - {has: {date: 2027-03-05, site: Old Mill, desk_floor: 1, desk_kind: quiet, parking: false}, say: "My back's playing up so one I can raise, floor 2", gives: {desk_kind: standing, desk_floor: "2"}}
      - {has: {date: 2027-03-05, site: Old Mill, desk_floor: 1, desk_kind: quiet, parking: false}, say: "thursday not friday and at northgate", gives: {date: thursday, site: northgate}}
      - {has: {date: 2027-03-05, site: Old Mill, desk_floor: 1, desk_kind: quiet, parking: false}, say: "Rain forecast so I will drive after all. I'd need a charging bay", gives: {parking: true}, unused: "I'd need a charging bay"}
      - {has: {date: 2027-03-05, site: Old Mill, desk_floor: 1, desk_kind: quiet, parking: false}, say: "Wrong building, should be Granary Court", gives: {site: Granary Court}}

  - name: Raise an IT ticket
    description: Report a computer problem or ask for access to a system.
    examples:
      - {text: "Outlook crashes on start, I've rebooted", inputs: {system: Outlook, ticket_type: fault, details: crashes on start, already_tried: rebooted}}
      - {text: "I need IT", inputs: {}}
      - {text: "Access to Jira please, no rush", inputs: {ticket_type: access, system: Jira, prio: low}}
    inputs:
      ticket_type: {type: choice, ask: "Is something broken, or do you need access?", choices: {fault: [broken, bug], access: [permission, account]}}
      system: {ask: "Which application or device?"}
      details: {ask: "What is wrong, or what do you need to do?"}
      already_tried: {ask: "What have you tried so far?", optional: true}
      prio: {type: choice, ask: "How urgent is it?", choices: {low: [no rush], normal: [medium], high: [urgent, asap]}, default: normal}
      asset_tag: {ask: "What is the asset tag?", optional: true}
    turns:
      - {say: "My laptop shuts down whenever I unplug it. I've tried a different charger.", gives: {ticket_type: fault, system: laptop, details: shuts down whenever I unplug it, already_tried: a different charger}}
      - {say: "can i get acess to salesforce to update customer records, urgent", gives: {ticket_type: access, system: salesforce, details: update customer records, prio: high}}
      - {say: "Already cleared the cache and still SAP shows a blank page after login", gives: {already_tried: cleared the cache, system: SAP, details: shows a blank page after login, ticket_type: fault}}
      - {say: "Nikhil fixed my Excel last week, lovely chap. I've got another ticket to log", gives: {}}
      - {say: "Printer PR-0932 jams on every second page, whenever you get a chance", gives: {system: Printer, asset_tag: PR-0932, details: jams on every second page, prio: low, ticket_type: fault}}
      - {say: "I need a Tableau login, only until the end of March", gives: {ticket_type: access, system: Tableau}, unused: only until the end of March}
      - {say: "teams is broke, sorry i mean zoom", gives: {ticket_type: fault, system: zoom}}
      - {say: "how fast do high priority tickets get picked up?", gives: {}}
      - {say: "Hi, Adaeze from Legal. The VPN drops every ten minutes and I can't do any work at all, please treat as top priority", gives: {system: VPN, details: drops every ten minutes, ticket_type: fault, prio: high}}
      - {say: "headset keeps saying battery low even when full", gives: {system: headset, details: keeps saying battery low even when full, ticket_type: fault}}
      - {asked: ticket_type, has: {system: Workday}, say: "Nothing's broken, I was just never set up on it", gives: {ticket_type: access}}
      - {asked: system, has: {ticket_type: fault}, say: "Word is fine, it's PowerPoint", gives: {system: PowerPoint}}
      - {asked: system, has: {ticket_type: fault}, say: "no idea what its called but it freezes when i hit save", gives: {details: freezes when i hit save}}
      - {asked: details, has: {ticket_type: fault, system: monitor}, say: "Basically there's a high pitched whine and green lines down the left", gives: {details: a high pitched whine and green lines down the left}}
      - {asked: details, has: {ticket_type: access, system: Finance drive}, say: "I need to upload the month-end journals", gives: {details: upload the month-end journals}}
      - {asked: already_tried, has: {ticket_type: fault, system: phone, details: no signal}, say: "took the sim out and restarted twice. tag is MB-2210 btw", gives: {already_tried: took the sim out and restarted twice, asset_tag: MB-2210}}
      - {asked: already_tried, has: {ticket_type: fault, system: Chrome, details: very slow}, say: "Should I reinstall it, do you think?", gives: {}}
      - {asked: prio, has: {ticket_type: fault, system: Chrome, details: very slow}, say: "not urgent, not trivial either, somewhere in the middle", gives: {prio: normal}}
      - {asked: prio, has: {ticket_type: fault, system: keyboard, details: E key sticks}, say: "It can wait. Don't send anyone before 10", gives: {prio: low}, unused: "Don't send anyone before 10"}
      - {asked: asset_tag, has: {ticket_type: fault, system: laptop, details: cracked hinge}, say: "sticker says Latitude 5440 and under that Asset LT-77120", gives: {asset_tag: LT-77120}}
      - {has: {ticket_type: fault, system: laptop, details: shuts down when unplugged, prio: normal, asset_tag: LT-4410}, say: "bump it up, I'm presenting to the board at 3", gives: {prio: high}}
      - {has: {ticket_type: fault, system: laptop, details: shuts down when unplugged, prio: normal, asset_tag: LT-4410}, say: "Mention that I updated the BIOS, didn't help", gives: {already_tried: updated the BIOS}}
      - {has: {ticket_type: fault, system: laptop, details: shuts down when unplugged, prio: normal, asset_tag: LT-4410}, say: "LT-4401 not LT-4410", gives: {asset_tag: LT-4401}}
      - {has: {ticket_type: fault, system: laptop, details: shuts down when unplugged, prio: normal, asset_tag: LT-4410}, say: "It's got worse, now it won't power on at all", gives: {details: "won't power on at all"}}
      - {has: {ticket_type: access, system: Confluence, details: edit team pages, prio: high}, say: "wrong tool, I meant SharePoint, and there's no hurry", gives: {system: SharePoint, prio: low}}
      - {has: {ticket_type: access, system: Confluence, details: edit team pages, prio: high}, say: "I do have an account, this is a bug: the edit button is greyed out", gives: {ticket_type: fault, details: the edit button is greyed out}}
      - {has: {ticket_type: access, system: Confluence, details: edit team pages, prio: high}, say: "will the confirmation come to Outlook or Slack", gives: {}}
      - {has: {ticket_type: access, system: Confluence, details: edit team pages, prio: high}, say: "ok and give Lena the same rights", gives: {}, unused: give Lena the same rights}

  - name: Report an accident or hazard
    description: Log an injury, a near miss or a dangerous fault in the building.
    examples:
      - {text: "Sam cut his hand in the kitchen yesterday, Bea saw it", inputs: {person_hurt: Sam, what_happened: cut his hand, where: kitchen, when_day: yesterday, witness: Bea, category: injury}}
      - {text: "health and safety report", inputs: {}}
      - {text: "Loose handrail in the east stairwell", inputs: {category: fault, what_happened: Loose handrail, where: east stairwell}}
    inputs:
      category: {type: choice, ask: "Was it an injury, a near miss or a fault?", choices: {injury: [hurt], near_miss: [close call], fault: [defect, broken]}}
      what_happened: {ask: "What happened?"}
      where: {ask: "Where was it?"}
      when_day: {type: date, ask: "On which day?", prefer: past}
      when_time: {type: time, ask: "At about what time?", optional: true}
      person_hurt: {ask: "Who was hurt?", optional: true}
      witness: {ask: "Who saw it?", optional: true}
    turns:
      - {say: "Danuta slipped on a wet floor and sprained her wrist in the canteen yesterday at 12:40", gives: {person_hurt: Danuta, what_happened: slipped on a wet floor and sprained her wrist, where: canteen, when_day: yesterday, when_time: "12:40", category: injury}}
      - {say: "close call in bay 3 today, a pallet fell off the top rack, nobody hurt", gives: {category: near_miss, where: bay 3, when_day: today, what_happened: a pallet fell off the top rack}}
      - {say: "Imran watched Joyce get injured on Monday and says I should log it", gives: {witness: Imran, person_hurt: Joyce, category: injury, when_day: Monday}}
      - {say: "Our safety rep Carl is away until Friday so I suppose I report things here?", gives: {}}
      - {say: "fault in the post room: socket sparks when you plug anything in", gives: {category: fault, where: post room, what_happened: socket sparks when you plug anything in}}
      - {say: "I want to report a near miss from 26 Feb, but keep my name off it", gives: {category: near_miss, when_day: 26 Feb}, unused: keep my name off it}
      - {say: "This is Moira Keane. Tunde burned his arm on the boiler pipe at 9am, no, nearer 10am", gives: {person_hurt: Tunde, what_happened: burned his arm on the boiler pipe, when_time: 10am, category: injury}}
      - {say: "if someone tripped in the car park would that count as a work accident", gives: {}}
      - {say: "fire door wont close, 2nd floor corridor", gives: {category: fault, what_happened: fire door wont close, where: 2nd floor corridor}}
      - {say: "Something happened in the loading dock last Thursday that needs to go in the book", gives: {where: loading dock, when_day: last Thursday}}
      - {asked: category, has: {where: yard}, say: "It missed him by an inch, thank God", gives: {category: near_miss}}
      - {asked: category, has: {}, say: "none of those, it was a theft", gives: {category: theft}}
      - {asked: what_happened, has: {category: near_miss, where: yard}, say: "So basically a forklift reversed without its beeper on. Aziz saw the whole thing", gives: {what_happened: a forklift reversed without its beeper on, witness: Aziz}}
      - {asked: what_happened, has: {category: injury}, say: "ill get to that, it was in the cold store at 6.15", gives: {where: cold store, when_time: "6.15"}}
      - {asked: where, has: {category: injury, what_happened: trapped a finger}, say: "We patched her up in the office but it happened in the goods lift", gives: {where: goods lift}}
      - {asked: when_day, has: {category: injury, what_happened: trapped a finger, where: goods lift}, say: "friday, she only told me today", gives: {when_day: friday}}
      - {asked: when_time, has: {category: fault, what_happened: ceiling leak, where: archive, when_day: 2027-03-02}, say: "Shift began at 2pm and I spotted it about 3:20pm", gives: {when_time: "3:20pm"}}
      - {asked: person_hurt, has: {category: injury, what_happened: fell off a step, where: stockroom, when_day: 2027-03-01}, say: "Wanjiru was holding the ladder and saw it, Stefan's the one who fell", gives: {witness: Wanjiru, person_hurt: Stefan}}
      - {asked: witness, has: {category: injury, what_happened: fell off a step, where: stockroom, when_day: 2027-03-01, person_hurt: Stefan}, say: "Paolo had already gone home so no idea", gives: {}}
      - {asked: witness, has: {category: near_miss, what_happened: shelf collapsed, where: aisle 9, when_day: 2027-03-02}, say: "the cleaner, Mrs Achterberg, not her fault by the way", gives: {witness: Mrs Achterberg}}
      - {has: {category: injury, what_happened: slipped on a wet floor, where: canteen, when_day: 2027-03-02, when_time: "12:40", person_hurt: Imran, witness: Joyce}, say: "Imran only saw it! Joyce got hurt", gives: {witness: Imran, person_hurt: Joyce}}
      - {has: {category: injury, what_happened: slipped on a wet floor, where: canteen, when_day: 2027-03-02, when_time: "12:40", person_hurt: Imran, witness: Joyce}, say: "it was monday at 1:10 actually", gives: {when_day: monday, when_time: "1:10"}}
      - {has: {category: injury, what_happened: slipped on a wet floor, where: canteen, when_day: 2027-03-02, when_time: "12:40", person_hurt: Imran, witness: Joyce}, say: "Description should read slipped on spilt soup and hit her head", gives: {what_happened: slipped on spilt soup and hit her head}}
      - {has: {category: injury, what_happened: slipped on a wet floor, where: canteen, when_day: 2027-03-02, when_time: "12:40", person_hurt: Imran, witness: Joyce}, say: "She's seeing the doctor tomorrow at 9, poor thing", gives: {}}
      - {has: {category: near_miss, what_happened: a pallet fell, where: bay 3, when_day: 2027-03-03}, say: "not bay 3, bay 5", gives: {where: bay 5}}
      - {has: {category: near_miss, what_happened: a pallet fell, where: bay 3, when_day: 2027-03-03}, say: "Turns out it did catch Rhys, he has a bruised foot", gives: {category: injury, person_hurt: Rhys}}
      - {has: {category: near_miss, what_happened: a pallet fell, where: bay 3, when_day: 2027-03-03}, say: "add Ximena as having seen it and send a copy to the union", gives: {witness: Ximena}, unused: send a copy to the union}
      - {has: {category: near_miss, what_happened: a pallet fell, where: bay 3, when_day: 2027-03-03}, say: "cctv shows 07:52", gives: {when_time: "07:52"}}

  - name: Order uniform
    description: Get new work shirts and trousers.
    examples:
      - {text: "3 shirts in medium", inputs: {n_shirts: "3", shirt_size: m}}
      - {text: "I need new uniform", inputs: {}}
      - {text: "two pairs of large trousers, collect at Dover", inputs: {n_trousers: two, trouser_size: l, pickup: Dover}}
    inputs:
      n_shirts: {type: integer, ask: "How many shirts?"}
      shirt_size: {type: choice, ask: "What size of shirt?", choices: {s: [small], m: [medium], l: [large], xl: [extra large]}}
      n_trousers: {type: integer, ask: "How many pairs of trousers?"}
      trouser_size: {type: choice, ask: "What size of trousers?", choices: {s: [small], m: [medium], l: [large], xl: [extra large]}}
      stitched_name: {ask: "What name should be stitched on?", optional: true}
      pickup: {ask: "Which branch will you collect from?"}
    turns:
      - {say: "4 large shirts and 2 medium trousers please", gives: {n_shirts: "4", shirt_size: l, n_trousers: "2", trouser_size: m}}
      - {say: "trousers x3 shirts x5 all small", gives: {n_trousers: "3", n_shirts: "5", trouser_size: s, shirt_size: s}}
      - {say: "I've ripped 2 of my shirts but only need one replacing, XL, I'll get it from Croydon", gives: {n_shirts: one, shirt_size: xl, pickup: Croydon}}
      - {say: "Small problem, my uniform is 3 years old and falling apart", gives: {}}
      - {say: "New kit please with Bartek on the chest, I'm a medium on top and a large below", gives: {stitched_name: Bartek, shirt_size: m, trouser_size: l}}
      - {say: "six shirts, long sleeved ones", gives: {n_shirts: six}, unused: long sleeved ones}
      - {say: "hi its Shanice from the Luton branch, need 2 pairs of pants, no 3", gives: {n_trousers: "3"}}
      - {say: "Do the medium shirts come up tight?", gives: {}}
      - {say: "uniform order to pick up at mill road, extra large trowsers", gives: {pickup: mill road, trouser_size: xl}}
      - {say: "There's a large stain on my top so I'd like 2 new shirts", gives: {n_shirts: "2"}}
      - {asked: n_shirts, has: {}, say: "I work 5 days but 3 will do", gives: {n_shirts: "3"}}
      - {asked: n_shirts, has: {}, say: "let me think. trousers is definitely 2", gives: {n_trousers: "2"}}
      - {asked: shirt_size, has: {n_shirts: 3}, say: "Was a large, lost some weight, medium now", gives: {shirt_size: m}}
      - {asked: shirt_size, has: {n_shirts: 2}, say: "I take a 4XL", gives: {shirt_size: 4XL}}
      - {asked: n_trousers, has: {n_shirts: 2, shirt_size: s}, say: "just the 1, in M, and up the shirts to 4", gives: {n_trousers: "1", trouser_size: m, n_shirts: "4"}}
      - {asked: trouser_size, has: {n_shirts: 4, shirt_size: s, n_trousers: 1}, say: "biggest you do", gives: {trouser_size: xl}}
      - {asked: trouser_size, has: {n_shirts: 4, shirt_size: m, n_trousers: 2}, say: "L, with a short leg", gives: {trouser_size: l}, unused: with a short leg}
      - {asked: stitched_name, has: {n_shirts: 4, shirt_size: m, n_trousers: 2, trouser_size: l}, say: "I'm Oluwadamilola but Dami fits better", gives: {stitched_name: Dami}}
      - {asked: pickup, has: {n_shirts: 1, shirt_size: l, n_trousers: 1, trouser_size: l}, say: "the large one in Swindon", gives: {pickup: Swindon}}
      - {asked: pickup, has: {n_shirts: 1, shirt_size: l, n_trousers: 1, trouser_size: l}, say: "is stockport open saturdays", gives: {}}
      - {has: {n_shirts: 4, shirt_size: l, n_trousers: 2, trouser_size: m, pickup: Croydon}, say: "Sizes are swapped, trousers large and shirts medium", gives: {trouser_size: l, shirt_size: m}}
      - {has: {n_shirts: 4, shirt_size: l, n_trousers: 2, trouser_size: m, pickup: Croydon}, say: "5 instead of 4", gives: {n_shirts: "5"}}
      - {has: {n_shirts: 4, shirt_size: l, n_trousers: 2, trouser_size: m, pickup: Croydon}, say: "small not medium", gives: {trouser_size: s}}
      - {has: {n_shirts: 4, shirt_size: l, n_trousers: 2, trouser_size: m, pickup: Croydon}, say: "one more shirt", gives: {}}
      - {has: {n_shirts: 3, shirt_size: s, n_trousers: 3, trouser_size: s, stitched_name: Kris, pickup: Mill Road}, say: "It's spelt Chris, and I'm covering at Eastgate so I'll fetch it there", gives: {stitched_name: Chris, pickup: Eastgate}}
      - {has: {n_shirts: 3, shirt_size: s, n_trousers: 3, trouser_size: s, stitched_name: Kris, pickup: Mill Road}, say: "only need 2 of the bottoms", gives: {n_trousers: "2"}}
      - {has: {n_shirts: 3, shirt_size: s, n_trousers: 3, trouser_size: s, stitched_name: Kris, pickup: Mill Road}, say: "Go medium for the tops and throw in a fleece", gives: {shirt_size: m}, unused: throw in a fleece}
      - {has: {n_shirts: 3, shirt_size: s, n_trousers: 3, trouser_size: s, stitched_name: Kris, pickup: Mill Road}, say: "collection at High Street pls, Mill Road shuts on the 12th", gives: {pickup: High Street}}

  - name: Nominate for an award
    description: Recognise a colleague who did something great.
    examples:
      - {text: "Nominate Kit Lam for fixing the rota", inputs: {nominee: Kit Lam, achievement: fixing the rota}}
      - {text: "I want to give someone a shout-out", inputs: {}}
      - {text: "teamwork award for Una, £50, seconded by Max", inputs: {award: teamwork, nominee: Una, voucher: £50, seconder: Max}}
    inputs:
      nominee: {ask: "Who deserves it?"}
      achievement: {ask: "What did they do?"}
      award: {type: choice, ask: "Which award?", choices: {teamwork: [team player], innovation: [ideas], customer: [service], leadership: []}}
      seconder: {ask: "Who seconds the nomination?"}
      voucher: {type: money, ask: "How much should the voucher be?", optional: true}
      card_message: {ask: "What should the card say?", optional: true}
      anonymous: {type: boolean, ask: "Do you want to stay anonymous?", default: false}
    turns:
      - {say: "I'd like to nominate Thandiwe Moyo for staying all night to restore the servers", gives: {nominee: Thandiwe Moyo, achievement: staying all night to restore the servers}}
      - {say: "gus and i think priyanka should get the innovation award, gus will second", gives: {nominee: priyanka, award: innovation, seconder: gus}}
      - {say: "Backed by Helga Roth: a $100 voucher for Emeka, who saved us $40,000 on the lease", gives: {seconder: Helga Roth, voucher: $100, nominee: Emeka, achievement: "saved us $40,000 on the lease"}}
      - {say: "Luca won for leadership last year and it meant a lot to him, so I'd like to do one for somebody", gives: {}}
      - {say: "Team player award for Noura, card to say You kept us sane, and don't tell her it was me", gives: {award: teamwork, nominee: Noura, card_message: You kept us sane, anonymous: true}}
      - {say: "recognise Viktor but no public announcement, hes shy", gives: {nominee: Viktor}, unused: no public announcement}
      - {say: "Shout-out for Jess Wong, sorry, Jess Wang. She covered my shifts when my son was ill.", gives: {nominee: Jess Wang, achievement: covered my shifts when my son was ill}}
      - {say: "are vouchers over 50 pounds taxed", gives: {}}
      - {say: "I'm Abel Tesfaye and I'm happy to be named. Customer award for Ruth please", gives: {anonymous: false, award: customer, nominee: Ruth}}
      - {say: "someone on my team rewrote the whole onboarding guide and deserves a prize", gives: {achievement: rewrote the whole onboarding guide}}
      - {asked: nominee, has: {}, say: "Fiona's assistant, Marek Sykora", gives: {nominee: Marek Sykora}}
      - {asked: nominee, has: {award: leadership}, say: "Salma, with Ian seconding", gives: {nominee: Salma, seconder: Ian}}
      - {asked: achievement, has: {nominee: Salma, award: leadership}, say: "It's for steering 30 people through the office move", gives: {achievement: steering 30 people through the office move}}
      - {asked: achievement, has: {nominee: Marek Sykora}, say: "found a way to halve the scanning time. on the card put Cheers genius", gives: {achievement: found a way to halve the scanning time, card_message: Cheers genius}}
      - {asked: award, has: {nominee: Ola, achievement: spotted a gas leak}, say: "I was hoping for bravery", gives: {award: bravery}}
      - {asked: award, has: {nominee: Ola, achievement: built a booking tool}, say: "not teamwork, the one for bright ideas", gives: {award: innovation}}
      - {asked: seconder, has: {nominee: Ola, achievement: built a booking tool, award: innovation}, say: "Asked Neil and he said no, but Catarina Luz will", gives: {seconder: Catarina Luz}}
      - {asked: seconder, has: {nominee: Ruth, achievement: calmed an angry client, award: customer}, say: "could it be Dev or does it have to be a manager?", gives: {}}
      - {asked: voucher, has: {nominee: Ruth, achievement: calmed an angry client, award: customer, seconder: Dev}, say: "75 euros, for a bookshop ideally", gives: {voucher: 75 euros}, unused: for a bookshop}
      - {asked: card_message, has: {nominee: Ruth, achievement: calmed an angry client, award: customer, seconder: Dev}, say: "Write Thanks for 10 years of great teamwork", gives: {card_message: Thanks for 10 years of great teamwork}}
      - {has: {nominee: Gus, achievement: automated the invoices, award: innovation, seconder: Priyanka, voucher: 50}, say: "No, the award goes to Priyanka. Gus is just supporting it", gives: {nominee: Priyanka, seconder: Gus}}
      - {has: {nominee: Gus, achievement: automated the invoices, award: innovation, seconder: Priyanka, voucher: 50}, say: "50 feels mean, do 80", gives: {voucher: "80"}}
      - {has: {nominee: Gus, achievement: automated the invoices, award: innovation, seconder: Priyanka, voucher: 50}, say: "id rather they didnt know who sent it", gives: {anonymous: true}}
      - {has: {nominee: Gus, achievement: automated the invoices, award: innovation, seconder: Priyanka, voucher: 50}, say: "Does the leadership team announce these on Friday?", gives: {}}
      - {has: {nominee: Noura, achievement: helped out, award: teamwork, seconder: Ian, card_message: Thanks, anonymous: true}, say: "Be more specific: trained four new starters in a month", gives: {achievement: trained four new starters in a month}}
      - {has: {nominee: Noura, achievement: helped out, award: teamwork, seconder: Ian, card_message: Thanks, anonymous: true}, say: "Sign it from me after all, and have it say We'd be lost without you", gives: {anonymous: false, card_message: "We'd be lost without you"}}
      - {has: {nominee: Noura, achievement: helped out, award: teamwork, seconder: Ian, card_message: Thanks, anonymous: true}, say: "leadership fits better, and Zoltan in place of Ian", gives: {award: leadership, seconder: Zoltan}}
      - {has: {nominee: Noura, achievement: helped out, award: teamwork, seconder: Ian, card_message: Thanks, anonymous: true}, say: "theres two Nouras, mine is Noura Haddad", gives: {nominee: Noura Haddad}}

  - name: Schedule an interview
    description: Set up a job interview with an applicant.
    examples:
      - {text: "Interview Mo Ali on Tuesday at 10 with Fran", inputs: {applicant: Mo Ali, on_date: Tuesday, at_time: "10", interviewer: Fran}}
      - {text: "arrange an interview", inputs: {}}
      - {text: "30 minute phone screen for the Cashier role", inputs: {length: 30 minute, mode: phone, role: Cashier}}
    inputs:
      role: {ask: "Which role is it for?"}
      interviewer: {ask: "Who is doing the interviewing?"}
      applicant: {ask: "Who is being interviewed?"}
      on_date: {type: date, ask: "What date?", prefer: future}
      at_time: {type: time, ask: "What time?"}
      length: {type: integer, unit: minutes, ask: "How long should it last?", default: 60}
      mode: {type: choice, ask: "How will it be held?", choices: {onsite: [in person, face to face], video: [Zoom, Teams], phone: [call]}}
    turns:
      - {say: "Beatriz Lima will interview Anders Holm on 9 March at 2pm for Treasury Analyst", gives: {interviewer: Beatriz Lima, applicant: Anders Holm, on_date: 9 March, at_time: 2pm, role: Treasury Analyst}}
      - {say: "kemal aydin to be seen by joanne friday over zoom", gives: {applicant: kemal aydin, interviewer: joanne, on_date: friday, mode: video}}
      - {say: "Let's bring Chloe Martin into the office for 45 minutes about the sous chef job", gives: {applicant: Chloe Martin, mode: onsite, length: 45 minutes, role: sous chef}}
      - {say: "We had 60 applications by Monday and my phone hasn't stopped. Time to set up interviews", gives: {}}
      - {say: "Our Head of Sales, Rick Tanaka, wants to meet the Account Executive candidate tomorrow", gives: {interviewer: Rick Tanaka, role: Account Executive, on_date: tomorrow}}
      - {say: "Book Ayesha Noor in for 11am, she needs a sign language interpreter", gives: {applicant: Ayesha Noor, at_time: 11am}, unused: she needs a sign language interpreter}
      - {say: "phone screen w/ applicant Dov Katz thurs 9:30, 20 mins, no 25 mins", gives: {mode: phone, applicant: Dov Katz, on_date: thurs, at_time: "9:30", length: 25 mins}}
      - {say: "Are we allowed to record video interviews?", gives: {}}
      - {say: "Sanjay from recruiting here. Petra Novak applied on 15 Feb for Electrician and we'd like to see her 16 March", gives: {applicant: Petra Novak, role: Electrician, on_date: 16 March}}
      - {say: "need an interveiw slot for the video editor vacancy", gives: {role: video editor}}
      - {asked: role, has: {applicant: Dov Katz}, say: "He's a barista at present, applying for Shift Leader", gives: {role: Shift Leader}}
      - {asked: interviewer, has: {role: Shift Leader}, say: "Gwen's off so Hamid will take it", gives: {interviewer: Hamid}}
      - {asked: interviewer, has: {role: Planner}, say: "the candidate is Lotte de Vries, still deciding on our side", gives: {applicant: Lotte de Vries}}
      - {asked: applicant, has: {role: Planner, interviewer: Hamid}, say: "the guy Carol referred, Sipho Ndlovu", gives: {applicant: Sipho Ndlovu}}
      - {asked: applicant, has: {role: Planner}, say: "Yuki Sato, in front of Bernard", gives: {applicant: Yuki Sato, interviewer: Bernard}}
      - {asked: on_date, has: {role: Planner, interviewer: Bernard, applicant: Yuki Sato}, say: "I gave her a call and she can't do the 8th, so the 10th at 4", gives: {on_date: the 10th, at_time: "4"}}
      - {asked: at_time, has: {role: Welder, interviewer: Ros, applicant: Ivan Petrov, on_date: 2027-03-11}, say: "he finishes work at 3 so 15:45 for 40 min", gives: {at_time: "15:45", length: 40 min}}
      - {asked: at_time, has: {role: Welder, interviewer: Ros, applicant: Ivan Petrov, on_date: 2027-03-11}, say: "Is Ros free at 10?", gives: {}}
      - {asked: length, has: {role: Welder, interviewer: Ros, applicant: Ivan Petrov, on_date: 2027-03-11, at_time: "15:45"}, say: "90 minutes with a break halfway", gives: {length: 90 minutes}, unused: with a break halfway}
      - {asked: mode, has: {role: Copywriter, interviewer: Tess, applicant: Rui Alves, on_date: 2027-03-15, at_time: "10:00"}, say: "He's in Lisbon so face to face is out, cameras on instead", gives: {mode: video}}
      - {has: {role: Treasury Analyst, interviewer: Anders Holm, applicant: Beatriz Lima, on_date: 2027-03-09, at_time: "14:00", length: 60, mode: onsite}, say: "Beatriz Lima works here! Anders Holm is the one who wants the job", gives: {interviewer: Beatriz Lima, applicant: Anders Holm}}
      - {has: {role: Treasury Analyst, interviewer: Anders Holm, applicant: Beatriz Lima, on_date: 2027-03-09, at_time: "14:00", length: 60, mode: onsite}, say: "3pm not 2, on Teams", gives: {at_time: 3pm, mode: video}}
      - {has: {role: Treasury Analyst, interviewer: Anders Holm, applicant: Beatriz Lima, on_date: 2027-03-09, at_time: "14:00", length: 60, mode: onsite}, say: "cut it to 30 minutes", gives: {length: 30 minutes}}
      - {has: {role: Treasury Analyst, interviewer: Anders Holm, applicant: Beatriz Lima, on_date: 2027-03-09, at_time: "14:00", length: 60, mode: onsite}, say: "If it goes well could round two be on 17 March with Olaf?", gives: {}}
      - {has: {role: Chef, interviewer: Joanne, applicant: Kemal Aydin, on_date: 2027-03-05, at_time: "09:30", mode: phone}, say: "joanne is sick, put Winston on it and move to monday", gives: {interviewer: Winston, on_date: monday}}
      - {has: {role: Chef, interviewer: Joanne, applicant: Kemal Aydin, on_date: 2027-03-05, at_time: "09:30", mode: phone}, say: "The title is Pastry Chef. Ask him to bring his portfolio", gives: {role: Pastry Chef}, unused: Ask him to bring his portfolio}
      - {has: {role: Chef, interviewer: Joanne, applicant: Kemal Aydin, on_date: 2027-03-05, at_time: "09:30", mode: phone}, say: "He'd rather come in and see the kitchen", gives: {mode: onsite}}
      - {has: {role: Chef, interviewer: Joanne, applicant: Kemal Aydin, on_date: 2027-03-05, at_time: "09:30", mode: phone}, say: "Kemal withdrew, give the slot to Ama Owusu", gives: {applicant: Ama Owusu}}

  - name: Request relocation support
    description: Get help with the cost of moving home for your job.
    examples:
      - {text: "Relocating from Hull to Bristol on 3 May", inputs: {leaving_city: Hull, arriving_city: Bristol, moving_day: 3 May}}
      - {text: "relocation help", inputs: {}}
      - {text: "movers are £1,200, the deposit £900, and I need somewhere to stay", inputs: {removal_cost: "£1,200", rental_deposit: £900, temp_housing: true}}
    inputs:
      arriving_city: {ask: "Where are you moving to?"}
      leaving_city: {ask: "Where do you live now?"}
      moving_day: {type: date, ask: "When is the move?", prefer: future}
      first_day_in_post: {type: date, ask: "When do you start at the new office?", prefer: future}
      removal_cost: {type: money, ask: "What will the movers charge?"}
      rental_deposit: {type: money, ask: "How much is the deposit on the new home?", optional: true}
      temp_housing: {type: boolean, ask: "Do you need temporary housing?", default: false}
    turns:
      - {say: "I'm being relocated to Rotterdam from Gdansk, moving 24 April and starting 3 May", gives: {arriving_city: Rotterdam, leaving_city: Gdansk, moving_day: 24 April, first_day_in_post: 3 May}}
      - {say: "start in dubai on 1 june so flying out with everything 25 may", gives: {arriving_city: dubai, first_day_in_post: 1 june, moving_day: 25 may}}
      - {say: "Landlord wants $2,400 down and the movers quoted $3,150, can the company help?", gives: {rental_deposit: "$2,400", removal_cost: "$3,150"}}
      - {say: "Elena got 5000 when she went to Milan. I'd like to apply for relocation too", gives: {}}
      - {say: "Saying goodbye to Cape Town! Durban here I come. I'll need a place to stay for the first bit.", gives: {leaving_city: Cape Town, arriving_city: Durban, temp_housing: true}}
      - {say: "relocation to Calgary, we're bringing two dogs so it has to be pet friendly", gives: {arriving_city: Calgary}, unused: it has to be pet friendly}
      - {say: "pune to hyderabad, packers want 45000 rupees sorry 54000 rupees", gives: {leaving_city: pune, arriving_city: hyderabad, removal_cost: 54000 rupees}}
      - {say: "Supposing I took the Zurich job, would you cover a deposit of 6,000 francs?", gives: {}}
      - {say: "Hi, I'm Austin Greer, originally from Ohio, living in Tampa and transferring to Phoenix. Housing is already sorted.", gives: {leaving_city: Tampa, arriving_city: Phoenix, temp_housing: false}}
      - {say: "need help with moving costs, van is booked for the 27th", gives: {moving_day: the 27th}}
      - {asked: arriving_city, has: {}, say: "The office is in Frankfurt but we'll be living in Mainz", gives: {arriving_city: Mainz}}
      - {asked: arriving_city, has: {}, say: "out of Belfast and into Aberdeen", gives: {leaving_city: Belfast, arriving_city: Aberdeen}}
      - {asked: leaving_city, has: {arriving_city: Osaka}, say: "Sapporo. oh and its Kobe im going to not Osaka", gives: {leaving_city: Sapporo, arriving_city: Kobe}}
      - {asked: moving_day, has: {arriving_city: Kobe, leaving_city: Sapporo}, say: "All I know so far is that the job begins 12 April", gives: {first_day_in_post: 12 April}}
      - {asked: moving_day, has: {arriving_city: Leeds, leaving_city: Derby}, say: "lease ends 31 march, we're going on 29 march", gives: {moving_day: 29 march}}
      - {asked: first_day_in_post, has: {arriving_city: Leeds, leaving_city: Derby, moving_day: 2027-03-29}, say: "6 April, after the 2 April bank run is done", gives: {first_day_in_post: 6 April}}
      - {asked: removal_cost, has: {arriving_city: Leeds, leaving_city: Derby, moving_day: 2027-03-29, first_day_in_post: 2027-04-06}, say: "One firm said £1,900, but I'm going with the £1,450 lot. Pay them directly please", gives: {removal_cost: "£1,450"}, unused: Pay them directly}
      - {asked: removal_cost, has: {arriving_city: Malmo, leaving_city: Umea, moving_day: 2027-05-08, first_day_in_post: 2027-05-17}, say: "no quote yet, the deposit is 18000 kronor though", gives: {rental_deposit: 18000 kronor}}
      - {asked: rental_deposit, has: {arriving_city: Porto, leaving_city: Faro, moving_day: 2027-05-08, first_day_in_post: 2027-05-17, removal_cost: 800}, say: "Rent's 950 a month and they want 1900 up front as security", gives: {rental_deposit: "1900"}}
      - {asked: temp_housing, has: {arriving_city: Porto, leaving_city: Faro, moving_day: 2027-05-08, first_day_in_post: 2027-05-17, removal_cost: 800}, say: "I can crash at my cousin's in Braga", gives: {temp_housing: false}}
      - {has: {arriving_city: Rotterdam, leaving_city: Gdansk, moving_day: 2027-04-24, first_day_in_post: 2027-05-03, removal_cost: 3150, rental_deposit: 2400}, say: "2400 is the movers, 3150 the deposit", gives: {removal_cost: "2400", rental_deposit: "3150"}}
      - {has: {arriving_city: Rotterdam, leaving_city: Gdansk, moving_day: 2027-04-24, first_day_in_post: 2027-05-03, removal_cost: 3150, rental_deposit: 2400}, say: "They don't want me in the office until 10 May now", gives: {first_day_in_post: 10 May}}
      - {has: {arriving_city: Rotterdam, leaving_city: Gdansk, moving_day: 2027-04-24, first_day_in_post: 2027-05-03, removal_cost: 3150, rental_deposit: 2400}, say: "i actually live in Sopot", gives: {leaving_city: Sopot}}
      - {has: {arriving_city: Rotterdam, leaving_city: Gdansk, moving_day: 2027-04-24, first_day_in_post: 2027-05-03, removal_cost: 3150, rental_deposit: 2400}, say: "Would I have to repay the 3150 if I left before December?", gives: {}}
      - {has: {arriving_city: Phoenix, leaving_city: Tampa, moving_day: 2027-06-05, first_day_in_post: 2027-06-14, removal_cost: 4200, temp_housing: false}, say: "Our apartment won't be ready so we do need putting up, somewhere near the office", gives: {temp_housing: true}, unused: somewhere near the office}
      - {has: {arriving_city: Phoenix, leaving_city: Tampa, moving_day: 2027-06-05, first_day_in_post: 2027-06-14, removal_cost: 4200, temp_housing: false}, say: "truck's coming June 7 and the price went up to 4,600 bucks", gives: {moving_day: June 7, removal_cost: "4,600 bucks"}}
      - {has: {arriving_city: Phoenix, leaving_city: Tampa, moving_day: 2027-06-05, first_day_in_post: 2027-06-14, removal_cost: 4200, temp_housing: false}, say: "Not Phoenix, Tucson", gives: {arriving_city: Tucson}}
      - {has: {arriving_city: Phoenix, leaving_city: Tampa, moving_day: 2027-06-05, first_day_in_post: 2027-06-14, removal_cost: 4200, temp_housing: false}, say: "forgot the landlords bond, 1750", gives: {rental_deposit: "1750"}}
