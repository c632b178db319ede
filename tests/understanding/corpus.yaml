# Model-written messages, each with a view and what it should come to. Today is Wednesday 3 March 2027.
#
# `reads` is what a perfect model would write: a field, its value, and the words that imply it if those differ.
# `act`, `change`, `wanted` and `entry` are its other answers. The rest is expected: `starts` a routine, `sets`
# values, `asks` about fields, `does` other commands, and leaves `unused` words.
routines:
  - id: trip
    name: Book a trip
    description: Arrange business travel.
    examples: [book a trip, I need to travel to Berlin, arrange travel to a client]
    inputs:
      place: {ask: "Where to?"}
      contact: {ask: "Who is the contact?", description: The name of the person you meet}
      leaves_at: {type: time, ask: "At what time?"}
      others: {type: integer, ask: "How many others are going?", default: 0}
      hotel: {type: boolean, ask: "Do you need a hotel?", default: false}
      kit: {many: true, optional: true, choices: [laptop, projector, banner]}
  - id: overtime
    name: Log overtime
    description: Record extra hours.
    examples: [log overtime, I worked late, record 2 extra hours yesterday]
    inputs:
      hours: {type: number, ask: "How many hours?"}
      day: {type: date, ask: "Which day?", prefer: past}
      distance: {type: number, unit: km, optional: true, ask: "How far did you drive?"}
      reason: {ask: "What was it for?"}
views:
  leave card: {routine: request-leave, values: {kind: annual, start: "2027-04-05", end: "2027-04-09"}}
  one day card: {routine: request-leave, values: {kind: annual, start: "2027-03-12", end: "2027-03-12"}}
  leave kind: {routine: request-leave, asked: kind}
  leave start: {routine: request-leave, asked: start, values: {kind: annual}}
  leave end: {routine: request-leave, asked: end, values: {kind: annual, start: "2027-04-28"}}
  claim day: {routine: claim-expense, asked: date, values: {category: travel, amount: 30}}
  claim amount: {routine: claim-expense, asked: amount, values: {category: hotel}}
  claim card: {routine: claim-expense, values: {category: travel, amount: 30, date: "2027-03-02"}}
  report card:
    routine: expense-report
    values:
      lines:
        - &taxi {category: travel, amount: 20, date: "2027-03-01"}
        - &lunch {category: meals, amount: 15, date: "2027-03-01"}
  trip place: {routine: trip, asked: place}
  trip contact: {routine: trip, asked: contact, values: {place: Leeds}}
  trip time: {routine: trip, asked: leaves_at, values: {place: Leeds, contact: Dana}}
  trip card: {routine: trip, values: {place: Leeds, contact: Stage One, leaves_at: "09:00", others: 1, kit: [laptop, banner]}}
  hours: {routine: overtime, asked: hours}
  reason: {routine: overtime, asked: reason, values: {hours: 2, day: "2027-03-02"}}
  salary: {routine: employment-letter, asked: include_salary, values: {purpose: visa}}
  claims card: &claims
    routine: approve-claims
    options:
      claims:
        C1: "C1: Mei Lin, $40.00 for meals on 1 March 2027"
        C2: "C2: Tom Ward, $95.00 for travel on 22 February 2027"
        C3: "C3: Mei Lin, $210.00 for hotel on 24 February 2027"
        C4: "C4: Ana Silva, $12.00 for supplies on 2 March 2027"
  claims: {<<: *claims, asked: claims}
  which leave:
    routine: cancel-leave
    asked: request
    options:
      request: {L1: "L1: annual leave, 9 August 2027 to 13 August 2027", L2: "L2: unpaid leave, 14 October 2027"}
  after a claim: {last: claim-expense, stored: true, values: {category: travel, amount: 30, date: "2027-03-02"}}
  after a balance: {last: leave-balance, stored: false, values: {}}
cases:
  # Requests
  - {say: annual leave from 5 to 9 April, starts: request-leave, sets: {kind: annual, start: "2027-04-05", end: "2027-04-09"}}
  - {say: "I've come down with something and need today off", reads: [[kind, sick, come down], [start, today], [end, today]], starts: request-leave, sets: {kind: sick, start: "2027-03-03", end: "2027-03-03"}}
  - {say: sick yesterday and the day before, reads: [[kind, sick], [start, the day before], [end, yesterday]], starts: request-leave, sets: {kind: sick, start: "2027-03-01", end: "2027-03-02"}}
  - {say: "leave 5 to 9 April but I'm working the Tuesday", reads: [[start, "5"], [end, 9 April]], starts: request-leave, sets: {start: "2027-04-05", end: "2027-04-09"}, unused: Tuesday}
  - {say: "holiday 5 to 9 April except Wednesday", reads: [[kind, annual, holiday], [start, "5"], [end, 9 April]], starts: request-leave, sets: {kind: annual, start: "2027-04-05", end: "2027-04-09"}, unused: except Wednesday}
  - {say: Thursday afternoon off, reads: [[day, Thursday], [half, afternoon]], starts: half-day, sets: {day: "2027-03-04", half: afternoon}}
  - {say: 4月6日上午请半天假, reads: [[day, 4月6日], [half, morning, 上午]], starts: half-day, sets: {day: "2027-04-06", half: morning}}
  - {say: annual leave the week after Easter, reads: [[kind, annual], [start, the week after Easter], [end, the week after Easter]], starts: request-leave, sets: {kind: annual, start: "2027-03-29", end: "2027-04-02"}}
  - {say: two weeks of unpaid leave from 7 June, reads: [[kind, unpaid], [start, 7 June], [end, two weeks]], starts: request-leave, sets: {kind: unpaid, start: "2027-06-07", end: "2027-06-20"}}
  - {say: "my sister marries on 1 May, so I'd like leave from 28 to 30 April", reads: [[start, "28"], [end, 30 April]], starts: request-leave, sets: {start: "2027-04-28", end: "2027-04-30"}, unused: 1 May}
  - {say: "book annual leave, I'm at the dentist that morning anyway", reads: [[kind, annual], [unused, at the dentist]], starts: request-leave, sets: {kind: annual}, unused: dentist}
  - {say: "hotel, 2 nights at 189 each", reads: [[category, hotel], [amount, 2 nights at 189]], starts: claim-expense, sets: {category: hotel, amount: 378}}
  - {say: "claim a taxi, $40 in Singapore dollars", reads: [[category, travel, taxi], [amount, $40]], starts: claim-expense, sets: {category: travel}, asks: [amount]}
  - {say: "taxi to speak with an advisor, $30", reads: [[category, travel, taxi], [amount, $30]], starts: claim-expense, sets: {category: travel, amount: 30, currency: USD}}
  - {say: "claim a rickshaw ride yesterday for 8", reads: [[category, travel, rickshaw], [date, yesterday], [amount, "8"]], starts: claim-expense, sets: {category: travel, date: "2027-03-02", amount: 8}}
  - {say: "the menu said $20 but I paid $26, please reimburse my lunch", reads: [[amount, $26], [category, meals, lunch]], starts: claim-expense, sets: {category: meals, amount: 26, currency: USD}, unused: $20}
  - {say: 报销昨天的打车费38美元, starts: claim-expense, reads: [[date, 昨天], [category, travel, 打车], [amount, 38美元]], sets: {category: travel, amount: 38, currency: USD, date: "2027-03-02"}}
  - {say: "expense report: taxi $24 Monday, hotel $180 Tuesday", starts: expense-report, reads: [[category, travel, taxi], [amount, $24], [date, Monday], [category, hotel], [amount, $180], [date, Tuesday]], sets: {lines: [{category: travel, amount: 24, date: "2027-03-01"}, {category: hotel, amount: 180, date: "2027-03-02"}]}}
  - {say: "a letter for my landlord; I'd prefer you kept the salary off it", reads: [[purpose, rental, landlord], [include_salary, "no", off it]], starts: employment-letter, sets: {purpose: rental, include_salary: false}}
  - {say: "proof of employment for the embassy, showing what I earn", reads: [[purpose, visa, embassy], [include_salary, "yes", earn]], starts: employment-letter, sets: {purpose: visa, include_salary: true}}
  - {say: "book a trip to Oslo to see Ingrid Berg, I'll need somewhere to sleep", reads: [[place, Oslo], [contact, Ingrid Berg], [hotel, "yes", sleep]], starts: trip, sets: {place: Oslo, contact: Ingrid Berg, hotel: true}}
  - {say: "log overtime yesterday 90 minutes 10 miles", reads: [[hours, 90 minutes], [day, yesterday], [distance, 10 miles]], starts: overtime, sets: {hours: 1.5, day: "2027-03-02", distance: 16.09}}
  - {say: do not cancel my October leave, wanted: "no", does: [Unsupported]}
  - {say: 不要取消我十月的假, wanted: "no", does: [Unsupported]}
  - {say: "reject Mei's claim", starts: reject-claim}
  - {say: I need to change my bank account, wanted: "no", form: null, does: [Unsupported], or_does: [Clarify]}
  - {say: I already claimed that taxi, wanted: "no", form: null, does: [Unsupported], or_does: [Clarify]}
  - {say: how do I change my address?, does: [Explain, Clarify]}
  - {say: is there an actual person I could have a word with?, act: human, does: [Handover]}
  - {say: translate this poem into French, act: task, form: null, does: [Unsupported]}
  - {say: "show me Alex's payslip", does: [Unsupported]}
  - {at: after a claim, say: actually make it 80, does: [Amend]}
  - {at: after a claim, say: has that been sent off yet?, act: status, form: null, does: [Status]}
  - {at: after a balance, say: and sick leave?, starts: leave-balance, reads: [[kind, sick]], sets: {kind: sick}}
  # Answers
  - {at: trip contact, say: The contact is Dana Whitfield., reads: [[contact, Dana Whitfield]], sets: {contact: Dana Whitfield}}
  - {at: trip contact, say: It will be with mary., reads: [[contact, mary]], sets: {contact: mary}}
  - {at: trip contact, say: Dana Whitfield, sets: {contact: Dana Whitfield}, calls: 0}
  - {at: trip contact, say: 联系人是王磊, reads: [[contact, 王磊]], sets: {contact: 王磊}}
  - {at: trip contact, say: "Dana, and actually it's in York", reads: [[contact, Dana], [place, York]], sets: {contact: Dana, place: York}}
  - {at: trip place, say: Going to Leeds at 9 with two others, reads: [[place, Leeds], [leaves_at, "9"], [others, two]], sets: {place: Leeds, leaves_at: "09:00", others: 2}}
  - {at: trip place, say: to 630 Park Court please, reads: [[place, 630 Park Court]], sets: {place: 630 Park Court}}
  - {at: trip place, say: "Could you make it Porto?", reads: [[place, Porto]], sets: {place: Porto}}
  - {at: trip place, say: "Ghent, with a laptop and a projector", reads: [[place, Ghent], [kit, laptop], [kit, projector]], sets: {place: Ghent, kit: [laptop, projector]}}
  - {at: trip place, say: "forget about the whole trip, it's off", act: cancels, does: [Cancel]}
  - {at: trip time, say: quarter past 5 in the evening, sets: {leaves_at: "17:15"}, calls: 0}
  - {at: trip time, say: "the meeting is at 11, so 8:30", reads: [[leaves_at, "8:30"]], sets: {leaves_at: "08:30"}, unused: "11"}
  - {at: hours, say: 1 hour 45 minutes, sets: {hours: 1.75}, calls: 0}
  - {at: hours, say: "1:45", sets: {hours: 1.75}, calls: 0}
  - {at: hours, say: 105 minutes, sets: {hours: 1.75}, calls: 0}
  - {at: hours, say: "it was 9 hours last time, now only 6", reads: [[hours, "6"]], sets: {hours: 6}, unused: 9 hours}
  - {at: reason, say: fixing the Monday release with 3 colleagues, reads: [[reason, fixing the Monday release with 3 colleagues]], sets: {reason: fixing the Monday release with 3 colleagues}}
  - {at: reason, say: I had to speak to a person at the bank, reads: [[reason, speak to a person at the bank]], sets: {reason: speak to a person at the bank}}
  - {at: reason, say: "sorry, it was 3 hours", reads: [[hours, 3 hours]], sets: {hours: 3}}
  - {at: reason, say: why would you want to know that, act: why, does: [Explain]}
  - {at: claim day, say: "Monday, after the team lunch", reads: [[date, Monday]], sets: {date: "2027-03-01"}, unused: lunch}
  - {at: claim day, say: yesterday, sets: {date: "2027-03-02"}, calls: 0}
  - {at: claim day, say: "Monday, and it was 35 in the end", reads: [[date, Monday], [amount, "35"]], sets: {date: "2027-03-01", amount: 35}}
  - {at: claim day, say: "I'd have to look at the receipt, can't recall", act: unsure, does: [Remark]}
  - {at: claim amount, say: 3 nights at $120 a night, reads: [[amount, 3 nights at $120]], sets: {amount: 360}}
  - {at: claim amount, say: 30 euros, reads: [[amount, 30 euros]], sets: {amount: 30, currency: EUR}}
  - {at: leave kind, say: "none of those, it's jury service", reads: [[kind, jury service]], asks: [kind]}
  - {at: leave kind, say: I'm laid up in bed, reads: [[kind, sick, laid up]], sets: {kind: sick}}
  - {at: leave kind, say: "holiday, 15 to 19 March", sets: {kind: annual, start: "2027-03-15", end: "2027-03-19"}, calls: 0}
  - {at: leave start, say: Tuesday in calendar week 22, sets: {start: "2027-06-01"}, calls: 0}
  - {at: leave start, say: 阴历六月初八, asks: [start]}
  - {at: leave start, say: Good Friday, sets: {start: "2027-03-26"}, calls: 0}
  - {at: leave start, say: 30 February, asks: [start], calls: 0}
  - {at: leave start, say: "wait, how many days do I have left?", act: question, starts: leave-balance}
  - {at: leave start, say: "Monday. And how many days do I have left?", act: question, reads: [[start, Monday]], starts: leave-balance, sets: {start: "2027-03-08"}}
  - {at: leave start, say: "first get me my payslip", act: task, starts: payslip}
  - {at: leave start, say: could somebody from HR call me about this, act: human, does: [Handover]}
  - {at: leave end, say: the 3rd, sets: {end: "2027-05-03"}, calls: 0}
  - {at: leave end, say: same day, sets: {end: "2027-04-28"}, calls: 0}
  - {at: leave end, say: three days, reads: [[end, three days]], sets: {end: "2027-04-30"}}
  - {at: salary, say: "they don't have to know what I make", reads: [[include_salary, "no", know]], sets: {include_salary: false}}
  - {at: salary, say: "yes, the embassy insists", reads: [[include_salary, "yes"]], sets: {include_salary: true}}
  # At a card
  - {at: leave card, say: "Yes, that is confirmed. Please go ahead.", act: agrees, does: [Answer]}
  - {at: leave card, say: That works for me, act: agrees, does: [Answer]}
  - {at: leave card, say: "Perfect, thanks.", act: agrees, does: [Answer]}
  - {at: leave card, say: 信息都对，就这么提交, act: agrees, does: [Answer]}
  - {at: leave card, say: yes if my manager agrees, act: unsure, does: [Remark]}
  - {at: leave card, say: two days longer, change: longer, sets: {end: "2027-04-11"}}
  - {at: leave card, say: a week earlier, change: earlier, sets: {start: "2027-03-29", end: "2027-04-02"}}
  - {at: leave card, say: Push it back a week, change: later, sets: {start: "2027-04-12", end: "2027-04-16"}}
  - {at: leave card, say: "could I start a day later?", change: start later, sets: {start: "2027-04-06"}}
  - {at: leave card, say: one day less, change: shorter, sets: {end: "2027-04-08"}}
  - {at: leave card, say: 推迟一周, change: later, sets: {start: "2027-04-12", end: "2027-04-16"}}
  - {at: leave card, say: make it three days, reads: [[end, three days]], sets: {end: "2027-04-07"}}
  - {at: leave card, say: "a week later, and unpaid", change: later, reads: [[kind, unpaid]], sets: {start: "2027-04-12", end: "2027-04-16", kind: unpaid}}
  - {at: leave card, say: start on the 6th, reads: [[start, the 6th]], sets: {start: "2027-04-06"}}
  - {at: leave card, say: I'd like to wrap up on the 8th, reads: [[end, the 8th]], sets: {end: "2027-04-08"}}
  - {at: leave card, say: except Wednesday, unused: Wednesday, does: [Remark]}
  - {at: leave card, say: call the whole thing off, act: cancels, does: [Cancel]}
  - {at: leave card, say: "my lead is ill, who signs it off?", act: question, does: [Ask]}
  - {at: leave card, say: "is the 6th a public holiday?", act: question, does: [Ask], or_starts: public-holidays}
  - {at: leave card, say: so has it been booked now?, act: status, does: [Status]}
  - {at: leave card, say: "no, that's all wrong", act: disagrees, does: [Remark]}
  - {at: leave card, say: "also claim a taxi yesterday, 30", act: task, starts: claim-expense, reads: [[category, travel, taxi], [date, yesterday], [amount, "30"]], sets: {category: travel, amount: 30, date: "2027-03-02"}}
  - {at: leave card, say: "Last day: 8 April", sets: {end: "2027-04-08"}, calls: 0}
  - {at: one day card, say: make it Thursday, reads: [[start, Thursday], [end, Thursday]], sets: {start: "2027-03-11", end: "2027-03-11"}}
  - {at: claim card, say: yes but make it 80, reads: [[amount, "80"]], sets: {amount: 80}}
  - {at: claim card, say: $5 more for the tip, change: more, sets: {amount: 35}}
  - {at: claim card, say: "32, not 30", reads: [[amount, "32"]], sets: {amount: 32}}
  - {at: claim card, say: it was actually a meal, reads: [[category, meals, meal]], sets: {category: meals}}
  - {at: claim card, say: "don't cancel it, the day was Monday", reads: [[date, Monday]], sets: {date: "2027-03-01"}, unused: cancel}
  - {at: trip card, say: "No, I want Stage Two", reads: [[contact, Stage Two]], sets: {contact: Stage Two}}
  - {at: trip card, say: ok but with mary, reads: [[contact, mary]], sets: {contact: mary}}
  - {at: trip card, say: half an hour later, change: later, sets: {leaves_at: "09:30"}}
  - {at: trip card, say: two more people, change: more, sets: {others: 3}}
  - {at: trip card, say: add a projector, change: add, reads: [[kit, projector]], sets: {kit: [laptop, banner, projector]}}
  - {at: trip card, say: drop the banner, change: remove, reads: [[kit, banner]], sets: {kit: [laptop]}}
  - {at: trip card, say: "I'll need a bed for the night", reads: [[hotel, "yes", bed]], sets: {hotel: true}}
  - {at: report card, say: make the lunch 18, reads: [[category, meals, lunch], [amount, "18"]], sets: {lines: [*taxi, {<<: *lunch, amount: 18}]}}
  - {at: report card, say: remove the taxi, change: remove, reads: [[category, travel, taxi]], sets: {lines: [*lunch]}}
  - {at: report card, say: "I forgot a hotel, 90", change: add, reads: [[category, hotel], [amount, "90"]], sets: {lines: [*taxi, *lunch, {category: hotel, amount: 90}]}}
  # Picks
  - {at: claims, say: "all but Mei's", change: remove, sets: {claims: [C2, C4]}}
  - {at: claims, say: "Tom's and Ana's", sets: {claims: [C2, C4]}}
  - {at: claims, say: "Mei's, but not the hotel", sets: {claims: [C1]}}
  - {at: claims, say: 1 and 4, sets: {claims: [C1, C4]}, calls: 0}
  - {at: claims, say: all of them, sets: {claims: [C1, C2, C3, C4]}, calls: 0}
  - {at: claims, say: 除了Mei的都批准, change: remove, sets: {claims: [C2, C4]}}
  - {at: claims card, say: "yes, apart from Tom's and the $12 one", change: remove, sets: {claims: [C1, C3]}}
  - {at: claims card, say: "leave out Tom's", change: remove, sets: {claims: [C1, C3, C4]}}
  - {at: claims card, say: "everyone except Zoe's", change: remove, asks: [claims], unused: Zoe}
  - {at: which leave, say: the one in August, sets: {request: L1}}
  - {at: which leave, say: the autumn one, entry: "2", sets: {request: L2}}
  - {at: which leave, say: not the August one, entry: "2", sets: {request: L2}}
  - {say: "claim mileage for Monday, 42 miles each way", reads: [[date, Monday], [miles, 42 miles]], starts: claim-mileage, sets: {date: "2027-03-01"}, asks: [miles]}
