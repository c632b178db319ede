# Model-written and model-labelled.
forms:
  - name: Request time off
    description: Ask your manager for one or more days of leave.
    examples:
      - {text: "holiday from 7 June to 11 June please", inputs: {leave_type: annual, first_day: 7 June, last_day: 11 June}}
      - {text: "I need some time off", inputs: {}}
      - {text: "unpaid leave starting Monday", inputs: {leave_type: unpaid, first_day: Monday}}
    inputs:
      leave_type: {type: choice, ask: "What kind of leave?", choices: {annual: [holiday, vacation], unpaid: [without pay], compassionate: [bereavement, funeral], study: [exam]}}
      first_day: {type: date, ask: "What is your first day off?", prefer: future}
      last_day: {type: date, ask: "What is your last day off?", prefer: future}
      note: {ask: "Any note for your manager?", optional: true}
    turns:
      - {say: "Could I take 12 to 16 April as holiday?", gives: {leave_type: annual, first_day: "12", last_day: 16 April}}
      - {say: "my grandad died on sunday, i need to be off from tomorow until 10 march", gives: {leave_type: compassionate, first_day: tomorow, last_day: 10 march}}
      - {say: "I've used all my holiday so this will have to be without pay: May 4th through May 14th", gives: {leave_type: unpaid, first_day: May 4th, last_day: May 14th}}
      - {say: "Hi, April Donnelly from payroll here, I'd like to book some leave", gives: {}}
      - {say: "vacation friday, just the one day", gives: {leave_type: annual, first_day: friday, last_day: friday}}
      - {say: "Off until 26 March, starting on 18 March, to revise for my actuarial exams", gives: {leave_type: study, first_day: 18 March, last_day: 26 March}}
      - {say: "annual leave 22-25 March except the Wednesday", gives: {leave_type: annual, first_day: "22", last_day: 25 March}, unused: except the Wednesday}
      - {say: "My sister gets married on 19 June and I'm doing the flowers, so I want to be off from 15 June", gives: {first_day: 15 June}}
      - {say: "havent had a break since october, how do i put in for days off", gives: {}}
      - {say: "Book vacation Aug 2 - Aug 13 and add a note that Femi has my handover list", gives: {leave_type: annual, first_day: Aug 2, last_day: Aug 13, note: Femi has my handover list}}
      - {asked: leave_type, has: {first_day: 2027-04-06}, say: "it's jury service actually", gives: {leave_type: jury service}}
      - {asked: leave_type, say: "not unpaid, take it from my normal allowance", gives: {leave_type: annual}}
      - {asked: leave_type, has: {first_day: 2027-05-10, last_day: 2027-05-12}, say: "Would study leave count against my 25 days?", gives: {}}
      - {asked: first_day, has: {leave_type: annual}, say: "the tuesday after my exam, so 23 march", gives: {first_day: 23 march}}
      - {asked: first_day, has: {leave_type: unpaid}, say: "Not sure yet, but it has to finish on 30 July", gives: {last_day: 30 July}}
      - {asked: first_day, has: {leave_type: annual}, say: "Monday, sorry, Tuesday, and through to Friday", gives: {first_day: Tuesday, last_day: Friday}}
      - {asked: last_day, has: {leave_type: annual, first_day: 2027-04-19}, say: "We land on the 24th but I want to stay off up to and including the 27th", gives: {last_day: the 27th}}
      - {asked: last_day, has: {leave_type: study, first_day: 2027-06-07}, say: "11 june and can i start 8 june insted", gives: {last_day: 11 june, first_day: 8 june}}
      - {asked: last_day, has: {leave_type: compassionate, first_day: 2027-03-04}, say: "Let's say next Thursday for now.", gives: {last_day: next Thursday}}
      - {asked: note, has: {leave_type: annual, first_day: 2027-07-05, last_day: 2027-07-09}, say: "just tell her the June report will be done before I go", gives: {note: the June report will be done before I go}}
      - {has: {leave_type: annual, first_day: 2027-04-12, last_day: 2027-04-16}, say: "end on the 15th, not the 16th", gives: {last_day: the 15th}}
      - {has: {leave_type: annual, first_day: 2027-04-12, last_day: 2027-04-16}, say: "Not 12 April, 13 April", gives: {first_day: 13 April}}
      - {has: {leave_type: annual, first_day: 2027-04-12, last_day: 2027-04-16}, say: "If I made it unpaid, how much would I lose?", gives: {}}
      - {has: {leave_type: annual, first_day: 2027-04-12, last_day: 2027-04-16}, say: "keep my holiday balance as it is, i'll go without pay", gives: {leave_type: unpaid}}
      - {has: {leave_type: unpaid, first_day: 2027-09-06, last_day: 2027-09-24}, say: "Oh no, wrong month. 4 October till 22 October.", gives: {first_day: 4 October, last_day: 22 October}}
      - {has: {leave_type: unpaid, first_day: 2027-09-06, last_day: 2027-09-24}, say: "push it all a week later", gives: {}}
      - {has: {leave_type: unpaid, first_day: 2027-09-06, last_day: 2027-09-24}, say: "Extend to 1 October and spread the deduction over three payslips", gives: {last_day: 1 October}, unused: spread the deduction over three payslips}
      - {has: {leave_type: unpaid, first_day: 2027-09-06, last_day: 2027-09-24}, say: "pls add a note: no phone signal where im going", gives: {note: no phone signal where im going}}

  - name: Report sickness
    description: Tell work that you are or were too unwell to come in.
    examples:
      - {text: "I'm off today with a migraine", inputs: {sick_since: today, symptoms: migraine}}
      - {text: "call in sick", inputs: {}}
      - {text: "ill since Monday, saw the GP, back Friday", inputs: {sick_since: Monday, seen_doctor: true, expected_back: Friday}}
    inputs:
      symptoms: {ask: "Briefly, what is wrong?"}
      sick_since: {type: date, ask: "When was your first day off sick?", prefer: past}
      expected_back: {type: date, ask: "When do you expect to be back?", prefer: future}
      seen_doctor: {type: boolean, ask: "Have you seen a doctor?"}
      work_related: {type: boolean, ask: "Was it caused by work?", default: false}
    turns:
      - {say: "cant come in today, stomach bug", gives: {sick_since: today, symptoms: stomach bug}}
      - {say: "Morning. I've been off since Monday with tonsillitis, the GP gave me 7 days of antibiotics and I hope to be in on 9 March.", gives: {sick_since: Monday, symptoms: tonsillitis, seen_doctor: true, expected_back: 9 March}}
      - {say: "Should be back Friday. Off since yesterday with a heavy cold", gives: {expected_back: Friday, sick_since: yesterday, symptoms: heavy cold}}
      - {say: "need to log a sprained wrist, did it lifting pallets on my shift", gives: {symptoms: sprained wrist, work_related: true}}
      - {say: "It's Tendai, I need to report myself sick", gives: {}}
      - {say: "My son had chickenpox last week and now I've got shingles, haven't been to a doctor yet", gives: {symptoms: shingles, seen_doctor: false}}
      - {say: "sick from today w/ vertigo, dont share the reason with my team", gives: {sick_since: today, symptoms: vertigo}, unused: dont share the reason with my team}
      - {say: "I struggled through Monday and Tuesday but today I'm staying in bed", gives: {sick_since: today}}
      - {say: "do i need a doctors note if im off more than 3 days", gives: {}}
      - {say: "Sickness absence from 24 Feb, lower back pain, nothing to do with the job", gives: {sick_since: 24 Feb, symptoms: lower back pain, work_related: false}}
      - {asked: symptoms, has: {sick_since: 2027-03-02}, say: "It's not covid, it's a chest infection according to the doctor who examined me", gives: {symptoms: chest infection, seen_doctor: true}}
      - {asked: symptoms, say: "ive got a high temprature and aching joints", gives: {symptoms: high temprature and aching joints}}
      - {asked: sick_since, has: {symptoms: flu}, say: "Felt rough on Saturday, but the first shift I missed was Monday", gives: {sick_since: Monday}}
      - {asked: sick_since, has: {symptoms: toothache}, say: "i'll be in again tomorrow", gives: {expected_back: tomorrow}}
      - {asked: expected_back, has: {symptoms: flu, sick_since: 2027-03-01}, say: "Monday I reckon, but mornings only to begin with", gives: {expected_back: Monday}, unused: mornings only to begin with}
      - {asked: expected_back, has: {symptoms: concussion, sick_since: 2027-02-26}, say: "No idea, I'll know more after the scan on Thursday", gives: {}}
      - {asked: expected_back, has: {symptoms: ear infection, sick_since: 2027-03-02}, say: "the 10th. also i was off from 1 march not the 2nd", gives: {expected_back: the 10th, sick_since: 1 march}}
      - {asked: seen_doctor, has: {symptoms: rash, sick_since: 2027-03-03, expected_back: 2027-03-08}, say: "Only the pharmacist, the surgery has nothing until 17 March", gives: {seen_doctor: false}}
      - {asked: seen_doctor, has: {symptoms: asthma attack, sick_since: 2027-03-02}, say: "yeah one checked me over in A&E last night", gives: {seen_doctor: true}}
      - {asked: work_related, has: {symptoms: twisted ankle, sick_since: 2027-03-01}, say: "Ha, no, five-a-side on Sunday", gives: {work_related: false}}
      - {has: {symptoms: migraine, sick_since: 2027-03-02, expected_back: 2027-03-04, seen_doctor: false}, say: "tomorrow is optimistic, put monday", gives: {expected_back: monday}}
      - {has: {symptoms: migraine, sick_since: 2027-03-02, expected_back: 2027-03-04, seen_doctor: false}, say: "I did speak to my GP actually and she says it's sinusitis", gives: {seen_doctor: true, symptoms: sinusitis}}
      - {has: {symptoms: migraine, sick_since: 2027-03-02, expected_back: 2027-03-04, seen_doctor: false}, say: "I worked all of yesterday, so it only starts today", gives: {sick_since: today}}
      - {has: {symptoms: migraine, sick_since: 2027-03-02, expected_back: 2027-03-04, seen_doctor: false}, say: "Will someone let Ingrid know? We had a meeting on Friday", gives: {}}
      - {has: {symptoms: burnt hand, sick_since: 2027-02-25, expected_back: 2027-03-15, seen_doctor: true}, say: "it should say it happened at work", gives: {work_related: true}}
      - {has: {symptoms: burnt hand, sick_since: 2027-02-25, expected_back: 2027-03-15, seen_doctor: true}, say: "Return 22 March, first day out 26 February", gives: {expected_back: 22 March, sick_since: 26 February}}
      - {has: {symptoms: burnt hand, sick_since: 2027-02-25, expected_back: 2027-03-15, seen_doctor: true}, say: "not the 15th the 12th", gives: {expected_back: the 12th}}
      - {has: {symptoms: burnt hand, sick_since: 2027-02-25, expected_back: 2027-03-15, seen_doctor: true}, say: "Back on the 16th, and I'll need light duties", gives: {expected_back: the 16th}, unused: I'll need light duties}

  - name: Log overtime
    description: Record extra hours that you have already worked.
    examples:
      - {text: "3 hours overtime yesterday for the stocktake", inputs: {hrs: 3 hours, worked_on: yesterday, task: stocktake}}
      - {text: "log OT", inputs: {}}
      - {text: "Jo approved my Saturday overtime, I want it paid", inputs: {okd_by: Jo, worked_on: Saturday, settle_as: pay}}
    inputs:
      worked_on: {type: date, ask: "Which day did you work the extra time?", prefer: past}
      hrs: {type: number, unit: hours, ask: "How many extra hours?"}
      task: {ask: "What were you working on?"}
      okd_by: {ask: "Who agreed to it?", description: The person who authorised the overtime}
      settle_as: {type: choice, ask: "Pay or time off?", choices: {pay: [money, cash], time_off: [lieu, TOIL]}, default: pay}
    turns:
      - {say: "Stayed an extra 2.5 hours on Monday for the server migration, Oksana signed it off", gives: {hrs: 2.5 hours, worked_on: Monday, task: server migration, okd_by: Oksana}}
      - {say: "4h ot saturday want it as toil", gives: {hrs: 4h, worked_on: saturday, settle_as: time_off}}
      - {say: "I'm contracted for 7 hours a day and yesterday I did three hours on top", gives: {worked_on: yesterday, hrs: three hours}}
      - {say: "Rahul said you're the place to put in overtime?", gives: {}}
      - {say: "overtime for counting the cash in the vault, 26 feb", gives: {task: counting the cash in the vault, worked_on: 26 feb}}
      - {say: "Bea and I both stayed late last Thursday because Mr Okonjo asked us to. Mine was 90 minutes.", gives: {worked_on: last Thursday, okd_by: Mr Okonjo, hrs: 90 minutes}}
      - {say: "6 hours on Sunday, paid please, at double time", gives: {hrs: 6 hours, worked_on: Sunday, settle_as: pay}, unused: at double time}
      - {say: "the 5 hours from january never showed up, anyway ive got a new lot of overtime to add", gives: {}}
      - {say: "Extra hours on the 27th, no wait, the 28th. I'd rather have the time back than the money.", gives: {worked_on: the 28th, settle_as: time_off}}
      - {say: "Wei Ling here, claiming an hour and a half for fixing the boiler", gives: {hrs: an hour and a half, task: fixing the boiler}}
      - {asked: worked_on, has: {hrs: 3}, say: "last friday, the day after pay day", gives: {worked_on: last friday}}
      - {asked: worked_on, say: "need to check my diary but it was 2 hrs", gives: {hrs: 2 hrs}}
      - {asked: hrs, has: {worked_on: 2027-03-01}, say: "About 3, we had 40 orders to clear", gives: {hrs: "3"}}
      - {asked: hrs, has: {worked_on: 2027-02-27, task: audit prep}, say: "Does the 30 minute break count?", gives: {}}
      - {asked: hrs, has: {worked_on: 2027-03-02}, say: "five hours, well 4.75 hours to be exact, gustavo okayed it", gives: {hrs: 4.75 hours, okd_by: gustavo}}
      - {asked: task, has: {worked_on: 2027-03-02, hrs: 2}, say: "It was for finishing the March pay review letters", gives: {task: finishing the March pay review letters}}
      - {asked: task, has: {hrs: 4}, say: "mopping up the basment flood on monday", gives: {task: mopping up the basment flood, worked_on: monday}}
      - {asked: okd_by, has: {worked_on: 2027-02-25, hrs: 2, task: tender}, say: "Normally Claire, but she was away so Dmitri Volkov did", gives: {okd_by: Dmitri Volkov}}
      - {asked: okd_by, has: {worked_on: 2027-02-24, hrs: 1, task: inventory}, say: "my supervisor anjali, and charge it to the retail budget", gives: {okd_by: anjali}, unused: charge it to the retail budget}
      - {asked: settle_as, has: {worked_on: 2027-03-01, hrs: 6, task: year end, okd_by: Tom}, say: "could I have gift vouchers", gives: {settle_as: gift vouchers}}
      - {has: {worked_on: 2027-03-01, hrs: 3, task: stocktake, okd_by: Marisol, settle_as: pay}, say: "it was 3.5 not 3", gives: {hrs: "3.5"}}
      - {has: {worked_on: 2027-03-01, hrs: 3, task: stocktake, okd_by: Marisol, settle_as: pay}, say: "Bank the hours instead, I don't need it paid", gives: {settle_as: time_off}}
      - {has: {worked_on: 2027-03-01, hrs: 3, task: stocktake, okd_by: Marisol, settle_as: pay}, say: "Marisol leaves on Friday, will that hold things up?", gives: {}}
      - {has: {worked_on: 2027-03-01, hrs: 3, task: stocktake, okd_by: Marisol, settle_as: pay}, say: "wrong day and wrong person sorry. tuesday, kwame", gives: {worked_on: tuesday, okd_by: kwame}}
      - {has: {worked_on: 2027-02-27, hrs: 8, task: office move, okd_by: Henrik, settle_as: time_off}, say: "On second thoughts put it in my wages, the car needs 2 new tyres", gives: {settle_as: pay}}
      - {has: {worked_on: 2027-02-27, hrs: 8, task: office move, okd_by: Henrik, settle_as: time_off}, say: "Describe it as recabling the third floor", gives: {task: recabling the third floor}}
      - {has: {worked_on: 2027-02-27, hrs: 8, task: office move, okd_by: Henrik, settle_as: time_off}, say: "Henrik only passed on the message. The approval came from Farah Siddiqui.", gives: {okd_by: Farah Siddiqui}}
      - {has: {worked_on: 2027-02-27, hrs: 8, task: office move, okd_by: Henrik, settle_as: time_off}, say: "make it 7 hours, and keep them for next year", gives: {hrs: 7 hours}, unused: keep them for next year}

  - name: Correct a clock punch
    description: Fix a clock-in or clock-out that was recorded wrongly.
    examples:
      - {text: "Monday's clock-in says 9:40 but I started at 9:00", inputs: {date: Monday, punch: in, recorded_time: "9:40", actual_time: "9:00"}}
      - {text: "my timecard is wrong", inputs: {}}
      - {text: "I really left at 6pm, the reader was broken", inputs: {punch: out, actual_time: 6pm, cause: the reader was broken}}
    inputs:
      date: {type: date, ask: "Which day is wrong?", prefer: past}
      punch: {type: choice, ask: "Is it the clock-in or the clock-out?", choices: {in: [start, arrival], out: [finish, leaving]}}
      recorded_time: {type: time, ask: "What time does the system show?"}
      actual_time: {type: time, ask: "What should it be?"}
      cause: {ask: "What went wrong?", optional: true}
    turns:
      - {say: "yesterday it has me leaving at 3pm but i was here till 5:30pm", gives: {date: yesterday, punch: out, recorded_time: 3pm, actual_time: "5:30pm"}}
      - {say: "I arrived at 7:55 on Monday, not 8:20 like the system claims", gives: {punch: in, actual_time: "7:55", date: Monday, recorded_time: "8:20"}}
      - {say: "Change my 25 Feb punch from 14:00 to 16:00", gives: {date: 25 Feb, recorded_time: "14:00", actual_time: "16:00"}}
      - {say: "just found out theres a mistake in my punches", gives: {}}
      - {say: "Clock-in needs to be 6am instead of 6.45am because my badge wouldn't scan", gives: {punch: in, actual_time: 6am, recorded_time: 6.45am, cause: my badge wouldn't scan}}
      - {say: "The start on Friday is fine, it's the finish that's off", gives: {date: Friday, punch: out}}
      - {say: "fix todays clock in to 8:30 and remove the late warning", gives: {date: today, punch: in, actual_time: "8:30"}, unused: remove the late warning}
      - {say: "My manager emailed at 10 this morning telling me to sort out my timecard", gives: {}}
      - {say: "It shows 23:59 for last Thursday, which is obviously nonsense", gives: {recorded_time: "23:59", date: last Thursday}}
      - {say: "Sipho Dlamini, line 4. Timecard correction for 1 March, real start 05:50", gives: {date: 1 March, punch: in, actual_time: "05:50"}}
      - {asked: date, say: "I noticed it today but the bad one is from Monday", gives: {date: Monday}}
      - {asked: date, has: {punch: in}, say: "the 26th, when Paolo was out", gives: {date: the 26th}}
      - {asked: punch, has: {date: 2027-03-02}, say: "the one when i went home", gives: {punch: out}}
      - {asked: punch, has: {date: 2027-03-01}, say: "Neither, it's the lunch break", gives: {punch: lunch break}}
      - {asked: recorded_time, has: {date: 2027-03-01, punch: in}, say: "9:17, should be 8:45", gives: {recorded_time: "9:17", actual_time: "8:45"}}
      - {asked: recorded_time, has: {date: 2027-02-26, punch: out}, say: "cant see the screen from here but the true time was 7pm", gives: {actual_time: 7pm}}
      - {asked: actual_time, has: {date: 2027-03-02, punch: out, recorded_time: "16:00"}, say: "I caught the 18:20 bus so put 18:05", gives: {actual_time: "18:05"}}
      - {asked: actual_time, has: {date: 2027-03-02, punch: in}, say: "half past seven, it's got 8:10 at the moment", gives: {actual_time: half past seven, recorded_time: "8:10"}}
      - {asked: actual_time, has: {date: 2027-02-24, punch: in, recorded_time: "09:30"}, say: "would 8:57 get rounded up to 9?", gives: {}}
      - {asked: cause, has: {date: 2027-03-01, punch: in, recorded_time: "10:00", actual_time: "08:00"}, say: "Basically the terminal was out of order", gives: {cause: the terminal was out of order}}
      - {has: {date: 2027-03-01, punch: in, recorded_time: "08:00", actual_time: "08:40"}, say: "Other way round! 8:00 is the right one and 8:40 is what got logged", gives: {actual_time: "8:00", recorded_time: "8:40"}}
      - {has: {date: 2027-03-01, punch: in, recorded_time: "08:00", actual_time: "08:40"}, say: "tuesday not monday", gives: {date: tuesday}}
      - {has: {date: 2027-03-01, punch: in, recorded_time: "08:00", actual_time: "08:40"}, say: "Do the same for the rest of that week", gives: {}, unused: Do the same for the rest of that week}
      - {has: {date: 2027-03-01, punch: in, recorded_time: "08:00", actual_time: "08:40"}, say: "Looked again and the sheet says 08:04", gives: {recorded_time: "08:04"}}
      - {has: {date: 2027-02-26, punch: out, recorded_time: "15:00", actual_time: "17:00"}, say: "5:15pm rather than 5", gives: {actual_time: "5:15pm"}}
      - {has: {date: 2027-02-26, punch: out, recorded_time: "15:00", actual_time: "17:00"}, say: "will this be in time for the payroll on the 20th", gives: {}}
      - {has: {date: 2027-02-26, punch: out, recorded_time: "15:00", actual_time: "17:00"}, say: "For the reason put power cut in the warehouse", gives: {cause: power cut in the warehouse}}
      - {has: {date: 2027-02-26, punch: out, recorded_time: "15:00", actual_time: "17:00"}, say: "oops i was on lates, its the clock in, and i got there 13:00", gives: {punch: in, actual_time: "13:00"}}

  - name: Swap a shift
    description: Trade one of your shifts for a colleague's.
    examples:
      - {text: "swap my Friday for Ali's Sunday", inputs: {my_date: Friday, colleague: Ali, their_date: Sunday}}
      - {text: "I want to trade a shift", inputs: {}}
      - {text: "Nina has agreed to take my night and I'll do her early", inputs: {colleague: Nina, agreed: true, my_shift: night, their_shift: early}}
    inputs:
      colleague: {ask: "Who are you swapping with?"}
      my_date: {type: date, ask: "Which day are you giving away?", prefer: future}
      my_shift: {type: choice, ask: "Which shift are you giving away?", choices: {early: [morning], late: [evening], night: [overnight]}}
      their_date: {type: date, ask: "Which day will you work instead?", prefer: future}
      their_shift: {type: choice, ask: "Which shift will you take?", choices: {early: [morning], late: [evening], night: [overnight]}}
      agreed: {type: boolean, ask: "Have they agreed?", default: false}
    turns:
      - {say: "Swap my Saturday late for Yusuf's Monday early", gives: {my_date: Saturday, my_shift: late, colleague: Yusuf, their_date: Monday, their_shift: early}}
      - {say: "ill do martas night on the 12th and she does my morning on the 14th", gives: {colleague: marta, their_shift: night, their_date: the 12th, my_shift: early, my_date: the 14th}}
      - {say: "Sorry for the late notice, I need to trade a shift", gives: {}}
      - {say: "Asked Connor and he said no, but Thandi is happy to take my 18 March", gives: {colleague: Thandi, agreed: true, my_date: 18 March}}
      - {say: "can't work sunday, want to do tuesday in its place", gives: {my_date: sunday, their_date: tuesday}}
      - {say: "Good morning! Shift swap with Jae-won please, I haven't asked him yet", gives: {colleague: Jae-won, agreed: false}}
      - {say: "I'd like an early in exchange for my overnight on 9 March, but only on the same ward", gives: {their_shift: early, my_shift: night, my_date: 9 March}, unused: only on the same ward}
      - {say: "this is Luis, me and Precious are switching tomorrow, i go from lates to earlies", gives: {colleague: Precious, my_date: tomorrow, their_date: tomorrow, my_shift: late, their_shift: early}}
      - {say: "Are swaps allowed if I'd end up with 5 nights in a row?", gives: {}}
      - {say: "Picking up 20 March from Aoife, dropping 27 March", gives: {their_date: 20 March, colleague: Aoife, my_date: 27 March}}
      - {asked: colleague, has: {my_date: 2027-03-06}, say: "Sam Whitlock, not Sam Patel. We sorted it last night and he's fine with it", gives: {colleague: Sam Whitlock, agreed: true}}
      - {asked: colleague, say: "with bogdan, im taking his friday", gives: {colleague: bogdan, their_date: friday}}
      - {asked: my_date, has: {colleague: Hana}, say: "The 11th, it's my mum's 70th", gives: {my_date: The 11th}}
      - {asked: my_date, has: {colleague: Idris}, say: "His is 16 March, mine is 13 March", gives: {their_date: 16 March, my_date: 13 March}}
      - {asked: my_shift, has: {colleague: Hana, my_date: 2027-03-11}, say: "I'm down for the split shift", gives: {my_shift: split shift}}
      - {asked: my_shift, has: {colleague: Ravi, my_date: 2027-03-08}, say: "evening, and id get his morning", gives: {my_shift: late, their_shift: early}}
      - {asked: their_date, has: {colleague: Zofia, my_date: 2027-03-05, my_shift: late}, say: "next Wednesday, no, next Thursday, the overnight", gives: {their_date: next Thursday, their_shift: night}}
      - {asked: their_date, has: {colleague: Zofia, my_date: 2027-03-05, my_shift: late}, say: "she's going to text me tomorrow evening", gives: {}}
      - {asked: their_shift, has: {colleague: Omar, my_date: 2027-03-09, my_shift: night, their_date: 2027-03-15}, say: "The late one. I'd have preferred an early but never mind", gives: {their_shift: late}}
      - {asked: agreed, has: {colleague: Omar, my_date: 2027-03-09}, say: "still waiting to hear back", gives: {agreed: false}}
      - {has: {colleague: Leila, my_date: 2027-03-13, my_shift: early, their_date: 2027-03-17, their_shift: late}, say: "Hers is a night actually", gives: {their_shift: night}}
      - {has: {colleague: Leila, my_date: 2027-03-13, my_shift: early, their_date: 2027-03-17, their_shift: late}, say: "the one im getting rid of is the 14th", gives: {my_date: the 14th}}
      - {has: {colleague: Leila, my_date: 2027-03-13, my_shift: early, their_date: 2027-03-17, their_shift: late}, say: "Leila pulled out. Same shifts with Mateo, who's said yes", gives: {colleague: Mateo, agreed: true}}
      - {has: {colleague: Leila, my_date: 2027-03-13, my_shift: early, their_date: 2027-03-17, their_shift: late}, say: "Does she get my Saturday premium?", gives: {}}
      - {has: {colleague: Chidi, my_date: 2027-03-22, my_shift: night, their_date: 2027-03-25, their_shift: early}, say: "not the 25th, the 26th", gives: {their_date: the 26th}}
      - {has: {colleague: Chidi, my_date: 2027-03-22, my_shift: night, their_date: 2027-03-25, their_shift: early}, say: "You've flipped them, I'm giving up the early and working the night", gives: {my_shift: early, their_shift: night}}
      - {has: {colleague: Chidi, my_date: 2027-03-22, my_shift: night, their_date: 2027-03-25, their_shift: early}, say: "chidi just confirmed. repeat it every fortnight", gives: {agreed: true}, unused: repeat it every fortnight}
      - {has: {colleague: Chidi, my_date: 2027-03-22, my_shift: night, their_date: 2027-03-25, their_shift: early}, say: "Checked the rota and I'm on a late that day, not a night", gives: {my_shift: late}}

  - name: Book a half day
    description: Take a morning or an afternoon off.
    examples:
      - {text: "Friday afternoon off please", inputs: {when: Friday, half: pm}}
      - {text: "half day", inputs: {}}
      - {text: "use my flexi for tomorrow morning", inputs: {pot: flexi, when: tomorrow, half: am}}
    inputs:
      when: {type: date, ask: "Which day?", prefer: future}
      half: {type: choice, ask: "Which half will you be off?", choices: {am: [morning], pm: [afternoon]}}
      pot: {type: choice, ask: "Which balance should it come from?", choices: {holiday: [annual leave, PTO], flexi: [flexitime], unpaid: []}, default: holiday}
    turns:
      - {say: "I'll work the morning on 11 March and take the rest of the day off", gives: {when: 11 March, half: pm}}
      - {say: "half day tmrw, wont be in till lunch", gives: {when: tmrw, half: am}}
      - {say: "Afternoon! I am hoping to book a half day", gives: {}}
      - {say: "The plumber cancelled on Monday and is now coming next Tuesday, so I need that morning off, out of PTO", gives: {when: next Tuesday, half: am, pot: holiday}}
      - {say: "0.5 day flexi 19/3 pm", gives: {pot: flexi, when: 19/3, half: pm}}
      - {say: "Half a day on Friday to pack for my holiday", gives: {when: Friday}}
      - {say: "Can I knock off at lunchtime today? Happy not to be paid for it", gives: {half: pm, when: today, pot: unpaid}}
      - {say: "morning off on 8 march and every week after that", gives: {half: am, when: 8 march}, unused: every week after that}
      - {say: "what time does a half day start, 12 or 1", gives: {}}
      - {say: "I want an afternoon off sometime, from flexitime rather than annual leave", gives: {half: pm, pot: flexi}}
      - {asked: when, has: {half: pm}, say: "Thursday, straight after the morning stand-up", gives: {when: Thursday}}
      - {asked: when, say: "the 16th in the afternon", gives: {when: the 16th, half: pm}}
      - {asked: when, has: {half: am}, say: "definitely not Monday", gives: {}}
      - {asked: when, has: {half: am}, say: "Niamh is off on the 9th so I'd better go for the 10th", gives: {when: the 10th}}
      - {asked: half, has: {when: 2027-03-12}, say: "I have meetings all afternoon so the other one", gives: {half: am}}
      - {asked: half, has: {when: 2027-03-05}, say: "second half, and make it 12 march", gives: {half: pm, when: 12 march}}
      - {asked: half, has: {when: 2027-03-18}, say: "The first part, though I need to dial in to one call", gives: {half: am}, unused: I need to dial in to one call}
      - {asked: pot, has: {when: 2027-03-09, half: am}, say: "use my volunteering allowance", gives: {pot: volunteering allowance}}
      - {asked: pot, has: {when: 2027-03-09, half: pm}, say: "holiday. no hang on ive got 6 hours of flexi, use that", gives: {pot: flexi}}
      - {asked: pot, has: {when: 2027-03-23, half: pm}, say: "Anything but unpaid... annual leave I suppose", gives: {pot: holiday}}
      - {has: {when: 2027-03-12, half: am, pot: holiday}, say: "No, I'm IN for the morning and off afterwards", gives: {half: pm}}
      - {has: {when: 2027-03-12, half: am, pot: holiday}, say: "how much flexi have i got btw", gives: {}}
      - {has: {when: 2027-03-12, half: am, pot: holiday}, say: "Dentist moved it to 15 March, same time", gives: {when: 15 March}}
      - {has: {when: 2027-03-12, half: am, pot: holiday}, say: "just dock my pay, im saving my days for august", gives: {pot: unpaid}}
      - {has: {when: 2027-04-01, half: pm, pot: flexi}, say: "April 2nd, a.m.", gives: {when: April 2nd, half: am}}
      - {has: {when: 2027-04-01, half: pm, pot: flexi}, say: "Not flexi, PTO. And keep it off the team calendar", gives: {pot: holiday}, unused: keep it off the team calendar}
      - {has: {when: 2027-04-01, half: pm, pot: flexi}, say: "Lovely, I was up at 5 this morning so I've earned it", gives: {}}
      - {has: {when: 2027-04-01, half: pm, pot: flexi}, say: "sory i meant 31 march", gives: {when: 31 march}}

  - name: Claim an on-call period
    description: Get the standby allowance and call-out pay for time spent on call.
    examples:
      - {text: "I was on call 15 to 21 February with 2 call-outs", inputs: {standby_from: "15", standby_to: 21 February, n_callouts: "2"}}
      - {text: "claim standby pay", inputs: {}}
      - {text: "backup on-call, took 3 phone calls", inputs: {tier: secondary, n_remote: "3"}}
    inputs:
      tier: {type: choice, ask: "Were you first or second on call?", choices: {primary: [first line], secondary: [backup, second line]}}
      standby_from: {type: date, ask: "When did your on-call start?", prefer: past}
      standby_to: {type: date, ask: "When did it end?", prefer: past}
      n_callouts: {type: integer, ask: "How many times did you have to go on site?"}
      n_remote: {type: integer, ask: "How many calls did you handle from home?"}
    turns:
      - {say: "Primary on call 22 Feb to 28 Feb, went in twice and dealt with 5 by phone", gives: {tier: primary, standby_from: 22 Feb, standby_to: 28 Feb, n_callouts: twice, n_remote: "5"}}
      - {say: "had the pager friday thru monday", gives: {standby_from: friday, standby_to: monday}}
      - {say: "Standby claim: 7 remote, 1 on site", gives: {n_remote: "7", n_callouts: "1"}}
      - {say: "This is my first time claiming on-call, bear with me", gives: {}}
      - {say: "I came off call yesterday, having been Anneke's backup since 23 February", gives: {standby_to: yesterday, tier: secondary, standby_from: 23 February}}
      - {say: "on call allowence pls, the backup generator failed and i had to drive in 3 times", gives: {n_callouts: "3"}}
      - {say: "Second line from 8 to 14 Feb, apart from the Thursday night", gives: {tier: secondary, standby_from: "8", standby_to: 14 Feb}, unused: apart from the Thursday night}
      - {say: "Is standby still 35 quid a night?", gives: {}}
      - {say: "Quiet stint for a change, 0 call-outs and just two calls from my sofa. It finished on Sunday.", gives: {n_callouts: "0", n_remote: two, standby_to: Sunday}}
      - {say: "I'm on again from 15 March, but this claim is for the stretch that began on 1 February", gives: {standby_from: 1 February}}
      - {asked: tier, say: "Jorge was the backup, the calls came to me first", gives: {tier: primary}}
      - {asked: tier, has: {standby_from: 2027-02-15, standby_to: 2027-02-21}, say: "i was duty manager", gives: {tier: duty manager}}
      - {asked: standby_from, has: {tier: primary}, say: "took over from Mei on 19 Feb and handed back 26 Feb", gives: {standby_from: 19 Feb, standby_to: 26 Feb}}
      - {asked: standby_from, has: {tier: secondary}, say: "The rota said the 15th but I really began on the 16th", gives: {standby_from: the 16th}}
      - {asked: standby_to, has: {tier: primary, standby_from: 2027-02-22}, say: "monday at 8am", gives: {standby_to: monday}}
      - {asked: standby_to, has: {tier: primary, standby_from: 2027-02-10}, say: "One second, let me open the rota", gives: {}}
      - {asked: n_callouts, has: {tier: primary, standby_from: 2027-02-22, standby_to: 2027-02-28}, say: "four, one of them at 3 in the morning", gives: {n_callouts: four}}
      - {asked: n_callouts, has: {tier: secondary}, say: "I sorted 6 over the phone, I'll have to check the trips", gives: {n_remote: "6"}}
      - {asked: n_remote, has: {tier: primary, n_callouts: 1}, say: "9, and the site trips were 2 not 1", gives: {n_remote: "9", n_callouts: "2"}}
      - {asked: n_remote, has: {tier: primary, n_callouts: 0}, say: "eleven, sorry twelve, about 20 mins each", gives: {n_remote: twelve}}
      - {has: {tier: primary, standby_from: 2027-02-15, standby_to: 2027-02-21, n_callouts: 2, n_remote: 5}, say: "should be 6 rather than 5", gives: {n_remote: "6"}}
      - {has: {tier: primary, standby_from: 2027-02-15, standby_to: 2027-02-21, n_callouts: 2, n_remote: 5}, say: "It ran on until 23 Feb because Tariq was ill", gives: {standby_to: 23 Feb}}
      - {has: {tier: primary, standby_from: 2027-02-15, standby_to: 2027-02-21, n_callouts: 2, n_remote: 5}, say: "5 in person and 2 from home, you have it backwards", gives: {n_callouts: "5", n_remote: "2"}}
      - {has: {tier: primary, standby_from: 2027-02-15, standby_to: 2027-02-21, n_callouts: 2, n_remote: 5}, say: "What would I have got as secondary?", gives: {}}
      - {has: {tier: secondary, standby_from: 2027-02-26, standby_to: 2027-03-01, n_callouts: 1, n_remote: 0}, say: "i wasnt backup i was first line", gives: {tier: primary}}
      - {has: {tier: secondary, standby_from: 2027-02-26, standby_to: 2027-03-01, n_callouts: 1, n_remote: 0}, say: "Start is 25 February. Please add my parking too", gives: {standby_from: 25 February}, unused: add my parking too}
      - {has: {tier: secondary, standby_from: 2027-02-26, standby_to: 2027-03-01, n_callouts: 1, n_remote: 0}, say: "Forgot the alarm on Saturday, so that's 2 trips in altogether", gives: {n_callouts: "2"}}
      - {has: {tier: secondary, standby_from: 2027-02-26, standby_to: 2027-03-01, n_callouts: 1, n_remote: 0}, say: "hold the payment until april", gives: {}, unused: hold the payment until april}

  - name: Work from abroad
    description: Ask to work remotely from another country for a while.
    examples:
      - {text: "I'd like to work from Spain 3 to 14 May", inputs: {host_country: Spain, begins: "3", ends: 14 May}}
      - {text: "workation request", inputs: {}}
      - {text: "I'm employed in Ireland and want to work from Poland, where I'm a citizen", inputs: {home_country: Ireland, host_country: Poland, has_right_to_work: true}}
    inputs:
      host_country: {ask: "Which country will you work from?"}
      home_country: {ask: "Which country do you normally work in?"}
      begins: {type: date, ask: "First working day there?", prefer: future}
      ends: {type: date, ask: "Last working day there?", prefer: future}
      has_right_to_work: {type: boolean, ask: "Do you have the right to work there?"}
      why: {ask: "What is the reason for the stay?", optional: true}
    turns:
      - {say: "Based in Germany, would love to work out of Portugal from 7 June to 2 July", gives: {home_country: Germany, host_country: Portugal, begins: 7 June, ends: 2 July}}
      - {say: "can i work from ghana insted of the uk for a bit, i have a ghanaian passport", gives: {host_country: ghana, home_country: uk, has_right_to_work: true}}
      - {say: "My colleague did a month in Thailand last summer and I fancy doing something similar", gives: {}}
      - {say: "I need to work from the Philippines starting 22 March because my father is having heart surgery", gives: {host_country: Philippines, begins: 22 March, why: my father is having heart surgery}}
      - {say: "Jordan here. Remote work in Canada, Oct 4-15", gives: {host_country: Canada, begins: Oct 4, ends: "15"}}
      - {say: "Flying to Japan on 1 May, logging on from there 6 May until 21 May. No work visa.", gives: {host_country: Japan, begins: 6 May, ends: 21 May, has_right_to_work: false}}
      - {say: "work abroad, Mexico, keeping to local hours", gives: {host_country: Mexico}, unused: keeping to local hours}
      - {say: "is there a limit on days abroad? someone said 30", gives: {}}
      - {say: "We'd planned on Greece but it's Croatia now, working there up to 27 August", gives: {host_country: Croatia, ends: 27 August}}
      - {say: "I'm on a contract in Singapore and want a few weeks working overseas", gives: {home_country: Singapore}}
      - {asked: host_country, say: "Italy, at my in-laws' place. Usually I'm in Sweden", gives: {host_country: Italy, home_country: Sweden}}
      - {asked: host_country, has: {begins: 2027-04-12}, say: "brazil with a stopover in panama", gives: {host_country: brazil}}
      - {asked: home_country, has: {host_country: India}, say: "I grew up in Kenya but my job's in the Netherlands", gives: {home_country: Netherlands}}
      - {asked: home_country, has: {host_country: Austria}, say: "France. And it's Australia I'm going to, not Austria!", gives: {home_country: France, host_country: Australia}}
      - {asked: begins, has: {host_country: Turkey, home_country: Belgium}, say: "get there on the 10th, start work 12 april", gives: {begins: 12 april}}
      - {asked: begins, has: {host_country: Chile, home_country: Spain}, say: "Only the end is fixed so far: 17 December", gives: {ends: 17 December}}
      - {asked: ends, has: {host_country: Morocco, home_country: France, begins: 2027-05-03}, say: "28 May, with Fridays off", gives: {ends: 28 May}, unused: with Fridays off}
      - {asked: has_right_to_work, has: {host_country: Norway, home_country: UK}, say: "My wife is Norwegian, does that count?", gives: {}}
      - {asked: has_right_to_work, has: {host_country: Vietnam, home_country: Denmark}, say: "id only be on a tourist stamp", gives: {has_right_to_work: false}}
      - {asked: why, has: {host_country: Romania, home_country: Ireland, begins: 2027-07-05}, say: "It's for selling my late aunt's flat", gives: {why: selling my late aunt's flat}}
      - {has: {host_country: Spain, home_country: UK, begins: 2027-05-10, ends: 2027-05-28, has_right_to_work: false}, say: "my permit came through this morning so i can work there now", gives: {has_right_to_work: true}}
      - {has: {host_country: Spain, home_country: UK, begins: 2027-05-10, ends: 2027-05-28, has_right_to_work: false}, say: "Make it Cyprus, finishing 4 June", gives: {host_country: Cyprus, ends: 4 June}}
      - {has: {host_country: Spain, home_country: UK, begins: 2027-05-10, ends: 2027-05-28, has_right_to_work: false}, say: "Would a weekend in Andorra cause tax problems?", gives: {}}
      - {has: {host_country: Spain, home_country: UK, begins: 2027-05-10, ends: 2027-05-28, has_right_to_work: false}, say: "17 May, not 10 May", gives: {begins: 17 May}}
      - {has: {host_country: Finland, home_country: Estonia, begins: 2027-08-02, ends: 2027-08-20, has_right_to_work: true}, say: "Estonia is where I'm going, Finland is where I live and work", gives: {host_country: Estonia, home_country: Finland}}
      - {has: {host_country: Finland, home_country: Estonia, begins: 2027-08-02, ends: 2027-08-20, has_right_to_work: true}, say: "i transfered to the latvia payroll in january so my usual country is wrong", gives: {home_country: latvia}}
      - {has: {host_country: Finland, home_country: Estonia, begins: 2027-08-02, ends: 2027-08-20, has_right_to_work: true}, say: "Reason is house-sitting for my brother. I'll also need roaming on my work phone", gives: {why: house-sitting for my brother}, unused: I'll also need roaming on my work phone}
      - {has: {host_country: Finland, home_country: Estonia, begins: 2027-08-02, ends: 2027-08-20, has_right_to_work: true}, say: "till 3 Sept, from 16 Aug", gives: {ends: 3 Sept, begins: 16 Aug}}

  - name: Plan parental leave
    description: Give notice of leave for the birth or adoption of a child.
    examples:
      - {text: "baby due 10 August, maternity leave from 26 July", inputs: {due: 10 August, scheme: maternity, leave_start: 26 July}}
      - {text: "I need to arrange parental leave", inputs: {}}
      - {text: "2 weeks paternity", inputs: {weeks: "2", scheme: paternity}}
    inputs:
      scheme: {type: choice, ask: "Which kind of parental leave?", choices: {maternity: [mat leave], paternity: [partner leave], adoption: [], shared: [SPL]}}
      due: {type: date, ask: "When is the child due or being placed?", prefer: future}
      leave_start: {type: date, ask: "When should your leave begin?", prefer: future}
      weeks: {type: integer, ask: "How many weeks will you take?"}
      tell_team: {type: boolean, ask: "May we tell your team?", default: false}
    turns:
      - {say: "I'm 22 weeks pregnant and due on 7 July, time to sort out my leave", gives: {scheme: maternity, due: 7 July}}
      - {say: "gonna be a dad! want 4 weeks from 17 may, shes due 15 may", gives: {scheme: paternity, weeks: "4", leave_start: 17 may, due: 15 may}}
      - {say: "We've been matched with a little girl, aged 3, who moves in on 19 April. I'd like 26 weeks.", gives: {scheme: adoption, due: 19 April, weeks: "26"}}
      - {say: "Had the scan on Monday and all's well, so what do I do about leave?", gives: {}}
      - {say: "Mat leave starting 6 September for 39 weeks. Please keep it quiet from the team.", gives: {scheme: maternity, leave_start: 6 September, weeks: "39", tell_team: false}}
      - {say: "SPL, 12 weeks, in two separate blocks", gives: {scheme: shared, weeks: "12"}, unused: in two separate blocks}
      - {say: "With my first I took 52 weeks, this time I only want thirty", gives: {weeks: thirty}}
      - {say: "whats the diffrence between paternity and shared leave", gives: {}}
      - {say: "Parental leave from June 1 ahead of a June 20 due date", gives: {leave_start: June 1, due: June 20}}
      - {say: "It's Noor Haddad. Partner leave please, and feel free to let everyone know", gives: {scheme: paternity, tell_team: true}}
      - {asked: scheme, say: "My husband and I are splitting the year between us", gives: {scheme: shared}}
      - {asked: scheme, has: {weeks: 6}, say: "its foster care leave", gives: {scheme: foster care leave}}
      - {asked: due, has: {scheme: maternity}, say: "They first said 2 October but it's been revised to 28 September", gives: {due: 28 September}}
      - {asked: due, has: {scheme: paternity}, say: "11 aug and id stop work from 9 aug", gives: {due: 11 aug, leave_start: 9 aug}}
      - {asked: due, has: {scheme: adoption}, say: "The agency hasn't said, but I want to be off from 4 May regardless", gives: {leave_start: 4 May}}
      - {asked: leave_start, has: {scheme: maternity, due: 2027-07-20}, say: "5 July, once I've shared my handover notes", gives: {leave_start: 5 July}}
      - {asked: leave_start, has: {scheme: paternity, due: 2027-04-22}, say: "26 April for three weeks, unless the baby comes early", gives: {leave_start: 26 April, weeks: three}, unused: unless the baby comes early}
      - {asked: weeks, has: {scheme: shared, due: 2027-06-03, leave_start: 2027-10-04}, say: "she's taking 32 and I'm taking 18", gives: {weeks: "18"}}
      - {asked: weeks, has: {scheme: maternity, due: 2027-08-14}, say: "Are the first 26 on full pay?", gives: {}}
      - {asked: tell_team, has: {scheme: maternity, due: 2027-09-09, leave_start: 2027-08-30, weeks: 40}, say: "no problem, theyve all guessed anyway", gives: {tell_team: true}}
      - {has: {scheme: maternity, due: 2027-07-12, leave_start: 2027-07-05, weeks: 39}, say: "Midwife wants me to stop sooner, so 21 June", gives: {leave_start: 21 June}}
      - {has: {scheme: maternity, due: 2027-07-12, leave_start: 2027-07-05, weeks: 39}, say: "baby's expected on 21 July, I swapped the digits", gives: {due: 21 July}}
      - {has: {scheme: maternity, due: 2027-07-12, leave_start: 2027-07-05, weeks: 39}, say: "Go for the full 52 and tack my holiday on the end", gives: {weeks: "52"}, unused: tack my holiday on the end}
      - {has: {scheme: maternity, due: 2027-07-12, leave_start: 2027-07-05, weeks: 39}, say: "Last time Gwen covered for me for 10 months, she was brilliant", gives: {}}
      - {has: {scheme: paternity, due: 2027-05-06, leave_start: 2027-05-10, weeks: 2, tell_team: true}, say: "Actually don't announce it yet", gives: {tell_team: false}}
      - {has: {scheme: paternity, due: 2027-05-06, leave_start: 2027-05-10, weeks: 2, tell_team: true}, say: "shared not paternity, 8 wks", gives: {scheme: shared, weeks: "8"}}
      - {has: {scheme: paternity, due: 2027-05-06, leave_start: 2027-05-10, weeks: 2, tell_team: true}, say: "Not the 10th, the 7th", gives: {leave_start: the 7th}}
      - {has: {scheme: paternity, due: 2027-05-06, leave_start: 2027-05-10, weeks: 2, tell_team: true}, say: "add two more weeks", gives: {}}

  - name: Change contracted hours
    description: Ask for a lasting change to your weekly working hours.
    examples:
      - {text: "go from 40 to 32 hours from June", inputs: {current_hours: "40", requested_hours: 32 hours, effective_month: June}}
      - {text: "I want to go part time", inputs: {}}
      - {text: "try 25 hours on a trial basis", inputs: {requested_hours: 25 hours, trial: true}}
    inputs:
      requested_hours: {type: number, unit: hours, ask: "How many hours a week would you like?"}
      current_hours: {type: number, unit: hours, ask: "How many do you work now?"}
      effective_month: {type: month, ask: "From which month?", prefer: future}
      trial: {type: boolean, ask: "Is it a trial to begin with?", default: false}
      grounds: {ask: "Why do you want the change?"}
    turns:
      - {say: "I'd like to drop to 30 hours from 37.5, starting in May", gives: {requested_hours: 30 hours, current_hours: "37.5", effective_month: May}}
      - {say: "on 16 hrs atm want 24 hrs cos my rent has gone up", gives: {current_hours: 16 hrs, requested_hours: 24 hrs, grounds: my rent has gone up}}
      - {say: "After 14 years here I think it's time to look at my hours", gives: {}}
      - {say: "May I cut my week to 28 hours? Just to see how it goes at first.", gives: {requested_hours: 28 hours, trial: true}}
      - {say: "Permanent change from September, 35 down to 21, no Mondays", gives: {trial: false, effective_month: September, current_hours: "35", requested_hours: "21"}, unused: no Mondays}
      - {say: "Forty hours is too much now and I need to reduce it because I'm caring for my mother", gives: {current_hours: Forty hours, grounds: I'm caring for my mother}}
      - {say: "Esther does 22 hours and seems happy, but I'd want 26", gives: {requested_hours: "26"}}
      - {say: "if i went to 20 hours would i keep my pension", gives: {}}
      - {say: "I asked in November and was told to wait. Trying again: new hours from next month please", gives: {effective_month: next month}}
      - {say: "36 instead of 18 per week, as of January 2028", gives: {requested_hours: "36", current_hours: "18", effective_month: January 2028}}
      - {asked: requested_hours, say: "well right now its 39", gives: {current_hours: "39"}}
      - {asked: requested_hours, has: {current_hours: 40}, say: "32, spread over four days", gives: {requested_hours: "32"}, unused: spread over four days}
      - {asked: requested_hours, has: {current_hours: 20}, say: "25 or, no, let's be brave, 30, from July", gives: {requested_hours: "30", effective_month: July}}
      - {asked: current_hours, has: {requested_hours: 24}, say: "Contract says 37 although it feels like 50", gives: {current_hours: "37"}}
      - {asked: current_hours, has: {requested_hours: 30}, say: "38. and can you put 29 for the new figure", gives: {current_hours: "38", requested_hours: "29"}}
      - {asked: effective_month, has: {requested_hours: 28, current_hours: 35}, say: "The project wraps up in June so August is safest", gives: {effective_month: August}}
      - {asked: effective_month, has: {requested_hours: 15, current_hours: 30}, say: "I'll have to ask June, she does our rota", gives: {}}
      - {asked: trial, has: {requested_hours: 32, current_hours: 40, effective_month: 2027-06}, say: "my minds made up, its for good", gives: {trial: false}}
      - {asked: grounds, has: {requested_hours: 20, current_hours: 36, effective_month: 2027-10}, say: "Mainly because I'm winding down towards retirement", gives: {grounds: I'm winding down towards retirement}}
      - {asked: grounds, has: {requested_hours: 30, current_hours: 40}, say: "long covid fatigue, id like to begin in april", gives: {grounds: long covid fatigue, effective_month: april}}
      - {has: {requested_hours: 30, current_hours: 40, effective_month: 2027-05, grounds: childcare}, say: "I'm on 38.5, not 40", gives: {current_hours: "38.5"}}
      - {has: {requested_hours: 30, current_hours: 40, effective_month: 2027-05, grounds: childcare}, say: "Did the sums and can't afford 30. Put 33.", gives: {requested_hours: "33"}}
      - {has: {requested_hours: 30, current_hours: 40, effective_month: 2027-05, grounds: childcare}, say: "can we do it as a tryout first", gives: {trial: true}}
      - {has: {requested_hours: 30, current_hours: 40, effective_month: 2027-05, grounds: childcare}, say: "Suppose I wanted 40 again in December, could I?", gives: {}}
      - {has: {requested_hours: 20, current_hours: 35, effective_month: 2027-04, grounds: finances}, say: "No, I'm going UP, to 35 from 20", gives: {requested_hours: "35", current_hours: "20"}}
      - {has: {requested_hours: 20, current_hours: 35, effective_month: 2027-04, grounds: finances}, say: "april's too soon, june", gives: {effective_month: june}}
      - {has: {requested_hours: 20, current_hours: 35, effective_month: 2027-04, grounds: finances}, say: "Change the reason to starting my own pottery business", gives: {grounds: starting my own pottery business}}
      - {has: {requested_hours: 20, current_hours: 35, effective_month: 2027-04, grounds: finances}, say: "October instead, and only if I keep my grade", gives: {effective_month: October}, unused: only if I keep my grade}

  - name: Move booked leave
    description: Shift leave that is already approved to other dates.
    examples:
      - {text: "move my leave starting 5 April to 19 April", inputs: {old_start: 5 April, new_start: 19 April}}
      - {text: "reschedule my holiday", inputs: {}}
      - {text: "I now want 3 to 7 May instead", inputs: {new_start: "3", new_end: 7 May}}
    inputs:
      old_start: {type: date, ask: "When does the leave start as it is booked now?", prefer: future}
      new_start: {type: date, ask: "When should it start instead?", prefer: future}
      new_end: {type: date, ask: "And when should it end?", prefer: future}
      rsn: {ask: "Why is it moving?", description: Reason for the change, optional: true}
    turns:
      - {say: "I've got leave from 14 June, can it become 21 to 25 June?", gives: {old_start: 14 June, new_start: "21", new_end: 25 June}}
      - {say: "want to go on 9 aug rather than 2 aug", gives: {new_start: 9 aug, old_start: 2 aug}}
      - {say: "I booked some days back on 12 January and now they need moving", gives: {}}
      - {say: "Please rearrange the holiday beginning 29 March because the ferry has been cancelled", gives: {old_start: 29 March, rsn: the ferry has been cancelled}}
      - {say: "shift my day off from friday to monday, still just that one day", gives: {old_start: friday, new_start: monday, new_end: monday}}
      - {say: "New dates are Oct 11 - Oct 15. The old booking started Sept 27.", gives: {new_start: Oct 11, new_end: Oct 15, old_start: Sept 27}}
      - {say: "Move my 10 May leave to 24 May, but keep the original if it's refused", gives: {old_start: 10 May, new_start: 24 May}, unused: keep the original if it's refused}
      - {say: "Kenji from design here, bring my vacation forward a week", gives: {}}
      - {say: "moving my hols so they finish on 30 july", gives: {new_end: 30 july}}
      - {say: "Postpone my break until 6 December, sorry, 13 December", gives: {new_start: 13 December}}
      - {asked: old_start, say: "the one from 19 April, leave the 7 June one alone", gives: {old_start: 19 April}}
      - {asked: old_start, say: "cant remember but i want it to begin 17 may now", gives: {new_start: 17 may}}
      - {asked: old_start, has: {new_start: 2027-07-12}, say: "It's in the system as 5 July", gives: {old_start: 5 July}}
      - {asked: new_start, has: {old_start: 2027-04-06}, say: "20th to 23rd April", gives: {new_start: 20th, new_end: 23rd April}}
      - {asked: new_start, has: {old_start: 2027-03-15}, say: "Is anyone else off the week of 22 March?", gives: {}}
      - {asked: new_start, has: {old_start: 2027-05-04}, say: "18 May. By the way the current booking is 5 May, I told you wrong", gives: {new_start: 18 May, old_start: 5 May}}
      - {asked: new_end, has: {old_start: 2027-06-01, new_start: 2027-06-08}, say: "june 11 but only a half day on that one", gives: {new_end: june 11}, unused: only a half day on that one}
      - {asked: new_end, has: {old_start: 2027-08-09, new_start: 2027-08-16}, say: "It used to end on the 13th, now it'll be the 20th", gives: {new_end: the 20th}}
      - {asked: new_end, has: {old_start: 2027-03-10, new_start: 2027-03-17}, say: "The cottage is ours till 21 March, though my last day of leave would be 19 March", gives: {new_end: 19 March}}
      - {asked: rsn, has: {old_start: 2027-04-12, new_start: 2027-04-26, new_end: 2027-04-30}, say: "oh its just that the audit got moved to 13 april", gives: {rsn: the audit got moved to 13 april}}
      - {has: {old_start: 2027-04-12, new_start: 2027-05-10, new_end: 2027-05-14}, say: "Can it run through 18 May?", gives: {new_end: 18 May}}
      - {has: {old_start: 2027-04-12, new_start: 2027-05-10, new_end: 2027-05-14}, say: "11 may not 10 may", gives: {new_start: 11 may}}
      - {has: {old_start: 2027-04-12, new_start: 2027-05-10, new_end: 2027-05-14}, say: "Wrong booking, I mean the one that starts on 26 April", gives: {old_start: 26 April}}
      - {has: {old_start: 2027-04-12, new_start: 2027-05-10, new_end: 2027-05-14}, say: "So 12 April turns back into a normal working day?", gives: {}}
      - {has: {old_start: 2027-07-19, new_start: 2027-08-02, new_end: 2027-08-06}, say: "Ugh, prices doubled. 6-10 September then", gives: {new_start: "6", new_end: 10 September}}
      - {has: {old_start: 2027-07-19, new_start: 2027-08-02, new_end: 2027-08-06}, say: "mention that my passport is delayed", gives: {rsn: my passport is delayed}}
      - {has: {old_start: 2027-07-19, new_start: 2027-08-02, new_end: 2027-08-06}, say: "Start on 3 August and send it to Renata rather than my own manager", gives: {new_start: 3 August}, unused: send it to Renata rather than my own manager}
      - {has: {old_start: 2027-07-19, new_start: 2027-08-02, new_end: 2027-08-06}, say: "original was july 20 and the new one ends aug 9", gives: {old_start: july 20, new_end: aug 9}}

  - name: Cancel leave
    description: Withdraw a leave booking that you no longer need.
    examples:
      - {text: "cancel LV-2041", inputs: {ref: LV-2041}}
      - {text: "I don't need my leave on 9 April any more, the trip is off", inputs: {starts_on: 9 April, explanation: the trip is off}}
      - {text: "withdraw a leave request", inputs: {}}
    inputs:
      starts_on: {type: date, ask: "When does the leave you want to cancel begin?", prefer: future}
      ref: {ask: "What is the booking reference?", optional: true}
      explanation: {ask: "Why are you cancelling?"}
      days_to: {type: choice, ask: "What should happen to the days?", choices: {balance: [keep, refund], carry_over: [next year, roll over], sell: [cash out]}, default: balance}
    turns:
      - {say: "Scrap my holiday starting 22 March, we're short staffed", gives: {starts_on: 22 March, explanation: we're short staffed}}
      - {say: "cancel lv-7730 and roll the days over", gives: {ref: lv-7730, days_to: carry_over}}
      - {say: "I'll be working on Friday after all, so take my day off out of the system", gives: {starts_on: Friday}}
      - {say: "Yesterday I booked some leave by the looks of it, how do I undo that?", gives: {}}
      - {say: "Leave 14 May as it is, it's the 2 April booking I want gone", gives: {starts_on: 2 April}}
      - {say: "need to withdraw request 55812 as my knee op was posponed", gives: {ref: "55812", explanation: my knee op was posponed}}
      - {say: "Cancel the leave from 7 June, but just the first two days", gives: {starts_on: 7 June}, unused: just the first two days}
      - {say: "Employee 40417, Ines Carvalho. I have a leave cancellation.", gives: {}}
      - {say: "Not going away on July 12th now and I'd like to be paid for those days", gives: {starts_on: July 12th, days_to: sell}}
      - {say: "Drop my leave because we couldn't sell the house. Ref is AB/27/119", gives: {explanation: we couldn't sell the house, ref: AB/27/119}}
      - {asked: starts_on, say: "It was approved on 8 Feb and begins 16 March", gives: {starts_on: 16 March}}
      - {asked: starts_on, say: "dunno, the email says LV-0962", gives: {ref: LV-0962}}
      - {asked: starts_on, has: {explanation: plans changed}, say: "next monday, i mean next tuesday", gives: {starts_on: next tuesday}}
      - {asked: ref, has: {starts_on: 2027-04-19}, say: "Think it's H4471, not H4417", gives: {ref: H4471}}
      - {asked: ref, has: {starts_on: 2027-05-04}, say: "Where do I find it? Should it look like LV-1234?", gives: {}}
      - {asked: explanation, has: {starts_on: 2027-03-25}, say: "Sadly it's because the wedding has been called off", gives: {explanation: the wedding has been called off}}
      - {asked: explanation, has: {starts_on: 2027-06-14}, say: "booked it twice by acident, just put the days back", gives: {explanation: booked it twice by acident, days_to: balance}}
      - {asked: explanation, has: {starts_on: 2027-08-02}, say: "the airline won't refund a date change", gives: {explanation: the airline won't refund a date change}}
      - {asked: days_to, has: {starts_on: 2027-04-06, explanation: deadline}, say: "I'd like to donate them to a colleague", gives: {days_to: donate them to a colleague}}
      - {asked: days_to, has: {starts_on: 2027-11-15, explanation: no cover}, say: "dont sell them, save them for 2028", gives: {days_to: carry_over}}
      - {has: {starts_on: 2027-04-09, explanation: trip cancelled, days_to: balance}, say: "It begins on the 8th actually", gives: {starts_on: the 8th}}
      - {has: {starts_on: 2027-04-09, explanation: trip cancelled, days_to: balance}, say: "cash them out, in the march payroll if possible", gives: {days_to: sell}, unused: in the march payroll if possible}
      - {has: {starts_on: 2027-04-09, explanation: trip cancelled, days_to: balance}, say: "Shame, we'll probably try again next year", gives: {}}
      - {has: {starts_on: 2027-04-09, explanation: trip cancelled, days_to: balance}, say: "found the number, its LV-3308", gives: {ref: LV-3308}}
      - {has: {starts_on: 2027-05-17, ref: R-881, explanation: personal, days_to: sell}, say: "Wrong one! R-884, starting 31 May", gives: {ref: R-884, starts_on: 31 May}}
      - {has: {starts_on: 2027-05-17, ref: R-881, explanation: personal, days_to: sell}, say: "I've changed my mind about selling, I'll use them later this year", gives: {days_to: balance}}
      - {has: {starts_on: 2027-05-17, ref: R-881, explanation: personal, days_to: sell}, say: "The reason should read manager asked me to cover the launch", gives: {explanation: manager asked me to cover the launch}}
      - {has: {starts_on: 2027-05-17, ref: R-881, explanation: personal, days_to: sell}, say: "this wont touch my 23 august booking right", gives: {}}

  - name: Take time in lieu
    description: Use hours that you banked by working extra.
    examples:
      - {text: "take 4 hours TOIL on Friday", inputs: {amount: 4 hours, take_on: Friday}}
      - {text: "use my lieu time", inputs: {}}
      - {text: "I worked last Saturday and want Monday in return", inputs: {earned_on: last Saturday, take_on: Monday}}
    inputs:
      earned_on: {type: date, ask: "When did you work the extra time?", prefer: past}
      take_on: {type: date, ask: "When do you want to take it back?", prefer: future}
      amount: {type: number, unit: hours, ask: "How many hours will you take?"}
      cover: {ask: "Is anyone covering for you?", optional: true}
    turns:
      - {say: "Can I have 12 March off in lieu of 27 February? 7.5 hours", gives: {take_on: 12 March, earned_on: 27 February, amount: 7.5 hours}}
      - {say: "worked sunday so taking 5 hrs back tomorow", gives: {earned_on: sunday, amount: 5 hrs, take_on: tomorow}}
      - {say: "I've got 19 hours banked and would like to spend 3 of them", gives: {amount: "3"}}
      - {say: "HR says my TOIL expires on 31 March so I'd better book some", gives: {}}
      - {say: "Lieu time next Friday, Abimbola will mind the phones", gives: {take_on: next Friday, cover: Abimbola}}
      - {say: "I covered for Stefan on 20 Feb and would like that time back", gives: {earned_on: 20 Feb}}
      - {say: "2h toil on the 9th, at the end of the day", gives: {amount: 2h, take_on: the 9th}, unused: at the end of the day}
      - {say: "is lieu hour for hour or 1.5x at weekends", gives: {}}
      - {say: "Hello, it's Marguerite. For the trade fair on 13 February I'm owed time, and I'd like to use six hours of it on 26 March with Yaw standing in.", gives: {earned_on: 13 February, amount: six hours, take_on: 26 March, cover: Yaw}}
      - {say: "toil for this thursday, not friday like i told my boss", gives: {take_on: this thursday}}
      - {asked: earned_on, has: {take_on: 2027-03-10}, say: "last Saturday, when 3 of us did the upgrade", gives: {earned_on: last Saturday}}
      - {asked: earned_on, say: "I want to be off on 15 March", gives: {take_on: 15 March}}
      - {asked: earned_on, has: {amount: 4}, say: "6 feb, for use on 19 march", gives: {earned_on: 6 feb, take_on: 19 march}}
      - {asked: take_on, has: {earned_on: 2027-02-21}, say: "Monday's hectic so let's do Tuesday", gives: {take_on: Tuesday}}
      - {asked: take_on, has: {earned_on: 2027-02-21, amount: 8}, say: "1 April. The day I worked was 14 February though, not the 21st", gives: {take_on: 1 April, earned_on: 14 February}}
      - {asked: take_on, has: {earned_on: 2027-03-01}, say: "whenever suits Priyanka, ill ask her today", gives: {}}
      - {asked: amount, has: {earned_on: 2027-02-28, take_on: 2027-03-08}, say: "I did 9 but I'll only take 4 for now", gives: {amount: "4"}}
      - {asked: amount, has: {earned_on: 2027-03-02, take_on: 2027-03-05}, say: "just 45 minutes and nuno is covering", gives: {amount: 45 minutes, cover: nuno}}
      - {asked: cover, has: {earned_on: 2027-02-13, take_on: 2027-03-11, amount: 7}, say: "Dawn is away, so Hyun-woo Park", gives: {cover: Hyun-woo Park}}
      - {asked: cover, has: {earned_on: 2027-02-20, take_on: 2027-03-16, amount: 6}, say: "Salma, for urgent tickets only", gives: {cover: Salma}, unused: for urgent tickets only}
      - {has: {earned_on: 2027-02-27, take_on: 2027-03-12, amount: 4}, say: "the 19th would be better for me", gives: {take_on: the 19th}}
      - {has: {earned_on: 2027-02-27, take_on: 2027-03-12, amount: 4}, say: "It was the 28th that I came in", gives: {earned_on: the 28th}}
      - {has: {earned_on: 2027-02-27, take_on: 2027-03-12, amount: 4}, say: "make it 5.5 and pay out whatever is left", gives: {amount: "5.5"}, unused: pay out whatever is left}
      - {has: {earned_on: 2027-02-27, take_on: 2027-03-12, amount: 4}, say: "That leaves me 11 hours, doesn't it?", gives: {}}
      - {has: {earned_on: 2027-02-06, take_on: 2027-03-22, amount: 8, cover: Greg}, say: "not greg, ximena", gives: {cover: ximena}}
      - {has: {earned_on: 2027-02-06, take_on: 2027-03-22, amount: 8, cover: Greg}, say: "Seven hours, on 23 March", gives: {amount: Seven hours, take_on: 23 March}}
      - {has: {earned_on: 2027-02-06, take_on: 2027-03-22, amount: 8, cover: Greg}, say: "I already used the 6 Feb hours. Take it from 30 January.", gives: {earned_on: 30 January}}
      - {has: {earned_on: 2027-02-06, take_on: 2027-03-22, amount: 8, cover: Greg}, say: "greg has a clinic on the 22nd so move me to the 24th", gives: {take_on: the 24th}}

  - name: Set home-working days
    description: Agree which weekdays you regularly work from home.
    examples:
      - {text: "WFH Mondays and Fridays from 5 April", inputs: {home_days: [monday, friday], wef: 5 April}}
      - {text: "set up hybrid working", inputs: {}}
      - {text: "I'd work from home in Reading, my office is London", inputs: {home_town: Reading, base_office: London}}
    inputs:
      home_days: {type: choice, many: true, ask: "Which days will you be at home?", choices: {monday: [mon], tuesday: [tue], wednesday: [wed], thursday: [thu], friday: [fri]}}
      wef: {type: date, ask: "Starting when?", description: The date the pattern takes effect, prefer: future}
      home_town: {ask: "Which town will you work from at home?"}
      base_office: {ask: "Which office do you go to on the other days?"}
      desk_ok: {type: boolean, ask: "Do you have a proper desk and chair at home?"}
    turns:
      - {say: "I'd like to work from home on Tuesdays and Thursdays beginning 16 March", gives: {home_days: [tuesday, thursday], wef: 16 March}}
      - {say: "the commute from dundee to edinburgh is killing me, wfh fridays pls", gives: {home_town: dundee, base_office: edinburgh, home_days: [friday]}}
      - {say: "My manager said on Monday that I could apply for home working", gives: {}}
      - {say: "In the office Monday to Wednesday, at home the other two days", gives: {home_days: [thursday, friday]}}
      - {say: "I belong to the Rotterdam office but live in Breda, with a fully kitted out study. Hybrid request please.", gives: {base_office: Rotterdam, home_town: Breda, desk_ok: true}}
      - {say: "remote on weds, every other week", gives: {home_days: [wednesday]}, unused: every other week}
      - {say: "Starting next Monday I want Thursdays at home", gives: {wef: next Monday, home_days: [thursday]}}
      - {say: "do we get anything for heating if we wfh 2 days", gives: {}}
      - {say: "This is Florence Adeyemi, I want to do some days from my flat in Leicester. No desk yet.", gives: {home_town: Leicester, desk_ok: false}}
      - {say: "home mon/tue/fri wef 1 april, otherwise Pune", gives: {home_days: [monday, tuesday, friday], wef: 1 april, base_office: Pune}}
      - {asked: home_days, say: "Not Friday, everyone picks that. Monday and Wednesday", gives: {home_days: [monday, wednesday]}}
      - {asked: home_days, has: {base_office: Austin}, say: "tuesdays, no sorry thursdays, from march 18", gives: {home_days: [thursday], wef: march 18}}
      - {asked: wef, has: {home_days: [friday]}, say: "Broadband goes in on the 9th so from the 12th", gives: {wef: the 12th}}
      - {asked: wef, has: {home_days: [monday, tuesday]}, say: "3 May, just until the end of summer", gives: {wef: 3 May}, unused: just until the end of summer}
      - {asked: home_town, has: {home_days: [wednesday], wef: 2027-03-17}, say: "We've just left Cork for Mallow", gives: {home_town: Mallow}}
      - {asked: home_town, has: {home_days: [thursday]}, say: "my office is in tampa if thats what you mean", gives: {base_office: tampa}}
      - {asked: base_office, has: {home_days: [monday], wef: 2027-04-05}, say: "Melbourne, and home is Geelong", gives: {base_office: Melbourne, home_town: Geelong}}
      - {asked: base_office, has: {home_days: [friday], home_town: Slough}, say: "Isn't the Staines site closing?", gives: {}}
      - {asked: desk_ok, has: {home_days: [tuesday], wef: 2027-03-09, home_town: Graz, base_office: Vienna}, say: "laptop on the ironing board im afraid", gives: {desk_ok: false}}
      - {asked: desk_ok, has: {home_days: [monday], home_town: Lyon}, say: "Bought both on Friday", gives: {desk_ok: true}}
      - {has: {home_days: [monday, friday], wef: 2027-03-15, home_town: Bath, base_office: Bristol, desk_ok: true}, say: "Make it Tuesday and Wednesday instead", gives: {home_days: [tuesday, wednesday]}}
      - {has: {home_days: [monday, friday], wef: 2027-03-15, home_town: Bath, base_office: Bristol, desk_ok: true}, say: "i live in bristol and work in bath, not the reverse", gives: {home_town: bristol, base_office: bath}}
      - {has: {home_days: [monday, friday], wef: 2027-03-15, home_town: Bath, base_office: Bristol, desk_ok: true}, say: "What if there's an all-hands on a Friday?", gives: {}}
      - {has: {home_days: [monday, friday], wef: 2027-03-15, home_town: Bath, base_office: Bristol, desk_ok: true}, say: "Hold the start until 12 April", gives: {wef: 12 April}}
      - {has: {home_days: [thursday], wef: 2027-04-01, home_town: Oakville, base_office: Toronto, desk_ok: false}, say: "my sister's given me her desk and office chair so thats sorted", gives: {desk_ok: true}}
      - {has: {home_days: [thursday], wef: 2027-04-01, home_town: Oakville, base_office: Toronto, desk_ok: false}, say: "Mississauga rather than Toronto", gives: {base_office: Mississauga}}
      - {has: {home_days: [thursday], wef: 2027-04-01, home_town: Oakville, base_office: Toronto, desk_ok: false}, say: "I'll be living in Hamilton by then, and I'd like to keep my parking space", gives: {home_town: Hamilton}, unused: I'd like to keep my parking space}
      - {has: {home_days: [thursday], wef: 2027-04-01, home_town: Oakville, base_office: Toronto, desk_ok: false}, say: "only mondays please, from 5 apr", gives: {home_days: [monday], wef: 5 apr}}

  - name: Step out for an appointment
    description: Record a few hours away during the working day.
    examples:
      - {text: "dentist tomorrow, out at 2pm and back by 3:30pm", inputs: {appt: dental, day: tomorrow, out_at: 2pm, back_at: "3:30pm"}}
      - {text: "I need to pop out", inputs: {}}
      - {text: "GP on Friday, I'll make up the time", inputs: {appt: medical, day: Friday, make_up: true}}
    inputs:
      day: {type: date, ask: "What day is the appointment?", prefer: future}
      out_at: {type: time, ask: "When will you leave?"}
      back_at: {type: time, ask: "When will you be back?"}
      appt: {type: choice, ask: "What sort of appointment is it?", choices: {medical: [doctor, GP, hospital], dental: [dentist], legal: [solicitor, court], home: [repair, engineer]}}
      make_up: {type: boolean, ask: "Will you make up the time?", default: false}
    turns:
      - {say: "Having a filling on Tuesday, gone from 10 till 11:30", gives: {appt: dental, day: Tuesday, out_at: "10", back_at: "11:30"}}
      - {say: "hospital appt is at 2pm on 17 march so id leave 1:15pm", gives: {appt: medical, day: 17 march, out_at: "1:15pm"}}
      - {say: "I'll be back by noon tomorrow, heading off at 9.30 to see my solicitor", gives: {back_at: noon, day: tomorrow, out_at: "9.30", appt: legal}}
      - {say: "I'm an engineer in Building 2 and need to log a short absence", gives: {}}
      - {say: "someones coming to fix my washing machine friday, ill stay late to cover it", gives: {appt: home, day: friday, make_up: true}}
      - {say: "Out 14:00-16:00 today", gives: {out_at: "14:00", back_at: "16:00", day: today}}
      - {say: "Blood test on the 8th, please show it as private in my calendar", gives: {appt: medical, day: the 8th}, unused: show it as private in my calendar}
      - {say: "Are dentist visits paid or do people have to work the time back?", gives: {}}
      - {say: "They rang at 8 to move my check-up from Monday to Thursday, so I need to nip out then", gives: {day: Thursday}}
      - {say: "Olu here, stepping out at 3, no, quarter to three, for the GP", gives: {out_at: quarter to three, appt: medical}}
      - {asked: day, has: {appt: dental}, say: "11 March, I'd go straight from home", gives: {day: 11 March}}
      - {asked: day, has: {appt: legal}, say: "next wednesday 1pm to 4pm", gives: {day: next wednesday, out_at: 1pm, back_at: 4pm}}
      - {asked: out_at, has: {day: 2027-03-09, appt: medical}, say: "It's at 11 and a 20 minute walk, so 10:35", gives: {out_at: "10:35"}}
      - {asked: out_at, has: {day: 2027-03-05}, say: "not sure but ill be at my desk again by 2.30", gives: {back_at: "2.30"}}
      - {asked: back_at, has: {day: 2027-03-04, out_at: "09:00"}, say: "10:45, in good time for my 11:00 meeting", gives: {back_at: "10:45"}}
      - {asked: back_at, has: {day: 2027-03-12, out_at: "13:00"}, say: "3pm and actually im leaving 12:30", gives: {back_at: 3pm, out_at: "12:30"}}
      - {asked: back_at, has: {day: 2027-03-10, out_at: "10:00", appt: medical}, say: "Who knows, last time they kept me until 4", gives: {}}
      - {asked: appt, has: {day: 2027-03-15}, say: "It's my driving test", gives: {appt: driving test}}
      - {asked: appt, has: {day: 2027-03-18, out_at: "14:00"}, say: "root canal, its at the hospital but with a dentist", gives: {appt: dental}}
      - {asked: make_up, has: {day: 2027-03-08, out_at: "11:00", back_at: "13:00", appt: home}, say: "Yes, in bits over the following week", gives: {make_up: true}, unused: in bits over the following week}
      - {has: {day: 2027-03-09, out_at: "10:00", back_at: "12:00", appt: medical, make_up: true}, say: "12:30 is more realistic than 12", gives: {back_at: "12:30"}}
      - {has: {day: 2027-03-09, out_at: "10:00", back_at: "12:00", appt: medical, make_up: true}, say: "Boss says I needn't work it back", gives: {make_up: false}}
      - {has: {day: 2027-03-09, out_at: "10:00", back_at: "12:00", appt: medical, make_up: true}, say: "need to set off earlier, 9:20", gives: {out_at: "9:20"}}
      - {has: {day: 2027-03-09, out_at: "10:00", back_at: "12:00", appt: medical, make_up: true}, say: "Do you want the letter? It's dated 18 February", gives: {}}
      - {has: {day: 2027-03-16, out_at: "14:00", back_at: "15:30", appt: dental}, say: "rebooked to the 18th, return 5pm, leave 3.30pm", gives: {day: the 18th, back_at: 5pm, out_at: 3.30pm}}
      - {has: {day: 2027-03-16, out_at: "14:00", back_at: "15:30", appt: dental}, say: "Not the dentist, the doctor", gives: {appt: medical}}
      - {has: {day: 2027-03-16, out_at: "14:00", back_at: "15:30", appt: dental}, say: "Back at 4, but I'd log on from home rather than come in", gives: {back_at: "4"}, unused: I'd log on from home rather than come in}
      - {has: {day: 2027-03-16, out_at: "14:00", back_at: "15:30", appt: dental}, say: "thats my wifes appointment day, mine is 23 march", gives: {day: 23 march}}

  - name: Apply for extended leave
    description: Ask for a long absence, counted in working days, and name who stands in.
    examples:
      - {text: "sabbatical from 6 September, 20 days paid and 40 days unpaid", inputs: {category: sabbatical, commencing: 6 September, paid_days: 20 days, unpaid_days: 40 days}}
      - {text: "I want a long break from work", inputs: {}}
      - {text: "carer's leave, Ben will deputise and Carla approves", inputs: {category: carer, deputy: Ben, approving_manager: Carla}}
    inputs:
      category: {type: choice, ask: "What type of extended leave?", choices: {sabbatical: [career break], carer: [caring], military: [reserves, army], religious: [pilgrimage]}}
      commencing: {type: date, ask: "When would it commence?", prefer: future}
      paid_days: {type: number, unit: days, ask: "How many days from your paid allowance?"}
      unpaid_days: {type: number, unit: days, ask: "How many days unpaid?"}
      deputy: {ask: "Who will do your job meanwhile?"}
      approving_manager: {ask: "Who should approve it?"}
      emergency_contact_allowed: {type: boolean, ask: "Can we contact you if something urgent comes up?", default: true}
    turns:
      - {say: "I'm going on Hajj and need leave from 4 May, 10 days paid plus 12 days unpaid", gives: {category: religious, commencing: 4 May, paid_days: 10 days, unpaid_days: 12 days}}
      - {say: "career break pls, send it to annika, tomasz will fill in", gives: {category: sabbatical, approving_manager: annika, deputy: tomasz}}
      - {say: "I hit ten years' service on 1 June and I'm curious about extended leave", gives: {}}
      - {say: "Dad comes out of hospital on the 12th and I'll have to look after him, so I need a long spell off from 15 March", gives: {category: carer, commencing: 15 March}}
      - {say: "Reserves have called me up. 30 without pay, 5 from my allowance, and I can't be reached at all.", gives: {category: military, unpaid_days: "30", paid_days: "5", emergency_contact_allowed: false}}
      - {say: "Sabbatical from October 4th, and I want my health cover to continue", gives: {category: sabbatical, commencing: October 4th}, unused: I want my health cover to continue}
      - {say: "I'm Rosa Quispe. Long leave request with Devraj as my stand-in and Ms Lindqvist signing off", gives: {deputy: Devraj, approving_manager: Ms Lindqvist}}
      - {say: "would 60 days unpaid affect my bonus", gives: {}}
      - {say: "I have 23 days left and want to put 15 days of that towards a long break", gives: {paid_days: 15 days}}
      - {say: "extended leave starting 10 jan, ring me if anythings on fire", gives: {commencing: 10 jan, emergency_contact_allowed: true}}
      - {asked: category, say: "it's for fertility treatment", gives: {category: fertility treatment}}
      - {asked: category, has: {commencing: 2027-07-01}, say: "My partner's in the army but this is just a career break for me", gives: {category: sabbatical}}
      - {asked: commencing, has: {category: carer}, say: "last day in is 16 april so from 19 april", gives: {commencing: 19 april}}
      - {asked: paid_days, has: {category: sabbatical, commencing: 2027-09-06}, say: "eight, then forty unpaid", gives: {paid_days: eight, unpaid_days: forty}}
      - {asked: paid_days, has: {category: military}, say: "The unpaid part is 25 days, I need to check the rest", gives: {unpaid_days: 25 days}}
      - {asked: unpaid_days, has: {category: religious, paid_days: 10}, say: "14, deducted in two instalments", gives: {unpaid_days: "14"}, unused: deducted in two instalments}
      - {asked: deputy, has: {category: carer, paid_days: 5, unpaid_days: 20}, say: "Malik suggested Joanna Wrobel and she's up for it", gives: {deputy: Joanna Wrobel}}
      - {asked: deputy, has: {category: sabbatical}, say: "no idea yet, but the approver is Mr Tanaka", gives: {approving_manager: Mr Tanaka}}
      - {asked: approving_manager, has: {category: military, deputy: Eli}, say: "It used to be Fiona but she's retired", gives: {}}
      - {asked: approving_manager, has: {category: carer, deputy: Sunil}, say: "beatriz. and swap sunil for kofi", gives: {approving_manager: beatriz, deputy: kofi}}
      - {has: {category: sabbatical, commencing: 2027-09-06, paid_days: 15, unpaid_days: 45, deputy: Ahmed, approving_manager: Lucy}, say: "Ahmed's my boss! Lucy is the one covering", gives: {approving_manager: Ahmed, deputy: Lucy}}
      - {has: {category: sabbatical, commencing: 2027-09-06, paid_days: 15, unpaid_days: 45, deputy: Ahmed, approving_manager: Lucy}, say: "50 not 45", gives: {unpaid_days: "50"}}
      - {has: {category: sabbatical, commencing: 2027-09-06, paid_days: 15, unpaid_days: 45, deputy: Ahmed, approving_manager: Lucy}, say: "No calls or emails while I'm gone please, urgent or not", gives: {emergency_contact_allowed: false}}
      - {has: {category: sabbatical, commencing: 2027-09-06, paid_days: 15, unpaid_days: 45, deputy: Ahmed, approving_manager: Lucy}, say: "Gareth got 90 days in 2025, was that a special deal?", gives: {}}
      - {has: {category: carer, commencing: 2027-04-05, paid_days: 5, unpaid_days: 20, deputy: Moana, approving_manager: Pierre}, say: "unpaid down to 13 and paid up to 12", gives: {unpaid_days: "13", paid_days: "12"}}
      - {has: {category: carer, commencing: 2027-04-05, paid_days: 5, unpaid_days: 20, deputy: Moana, approving_manager: Pierre}, say: "Pierre is away until 22 March, route it to Shirin Karimi", gives: {approving_manager: Shirin Karimi}}
      - {has: {category: carer, commencing: 2027-04-05, paid_days: 5, unpaid_days: 20, deputy: Moana, approving_manager: Pierre}, say: "Begin on 12 April and use the paid days first", gives: {commencing: 12 April}, unused: use the paid days first}
      - {has: {category: carer, commencing: 2027-04-05, paid_days: 5, unpaid_days: 20, deputy: Moana, approving_manager: Pierre}, say: "moana cant do it any more, its going to be lars", gives: {deputy: lars}}
