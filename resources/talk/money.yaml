# Model-written and model-labelled.
forms:
  - name: Claim an expense
    description: Get back money you spent for work.
    examples:
      - {text: "I paid £14 for parking at Q-Park on Monday", inputs: {category: parking, amount: "£14", merchant: Q-Park, day: Monday}}
      - {text: "I have a receipt to claim", inputs: {}}
      - {text: "claim 32.50 for lunch with the auditors", inputs: {category: meals, amount: "32.50", description: lunch with the auditors}}
    inputs:
      category: {type: choice, ask: "What kind of expense is it?", choices: {meals: [lunch, dinner, food], travel: [train, bus, flight], lodging: [hotel], parking: [], supplies: [stationery]}}
      amount: {type: money, ask: "How much was it?"}
      day: {type: date, ask: "When did you pay?", prefer: past}
      merchant: {ask: "Who did you pay?", description: The shop or company on the receipt}
      description: {ask: "What was it for?", optional: true}
    turns:
      - {say: "Spent £23.80 at Ryman yesterday on flipchart pads and markers", gives: {category: supplies, amount: "£23.80", merchant: Ryman, day: yesterday, description: flipchart pads and markers}}
      - {say: "need to expnse a hotel, premier inn 89 quid 24 feb", gives: {category: lodging, merchant: premier inn, amount: 89 quid, day: 24 feb}}
      - {say: "Hi, Oluwaseun here from floor 4. I've found a receipt in my coat and I'd like to put it through before lunch.", gives: {}}
      - {say: "The train was cancelled so I drove in, and NCP charged me 17.50 to park. That was Friday.", gives: {category: parking, merchant: NCP, amount: "17.50", day: Friday}}
      - {say: "claim $46, sorry $64, for dinner with the Osaka team", gives: {amount: "$64", category: meals, description: dinner with the Osaka team}}
      - {say: "Is it true that food over 30 pounds needs a director's signature?", gives: {}}
      - {say: "Ryanair flight, €112.99, and please pay me back in euros", gives: {merchant: Ryanair, category: travel, amount: "€112.99"}, unused: pay me back in euros}
      - {say: "got a sandwich from greggs today 4.20", gives: {category: meals, description: sandwich, merchant: greggs, day: today, amount: "4.20"}}
      - {say: "You paid my £60 hotel claim last week, thanks. Now I have a bus one for £7.", gives: {category: travel, amount: "£7"}}
      - {say: "I'd like to be reimbursed for something I bought on the 26th", gives: {day: the 26th}}
      - {asked: day, has: {category: parking, amount: 9}, say: "Tuesday, right after the client dinner", gives: {day: Tuesday}}
      - {asked: amount, has: {category: meals}, say: "bill came to 58 but my share was 19.30", gives: {amount: "19.30"}}
      - {asked: category, has: {amount: 12}, say: "it was dry cleaning", gives: {category: dry cleaning}}
      - {asked: merchant, has: {category: lodging, amount: 140, day: 2027-02-22}, say: "The Ibis was full so I ended up at the Mercure", gives: {merchant: Mercure}}
      - {asked: amount, has: {category: travel}, say: "hang on, receipt's in the car, give me 5 mins", gives: {}}
      - {asked: category, say: "not food, just pens and envelopes, £11 from Tesco", gives: {category: supplies, description: pens and envelopes, amount: "£11", merchant: Tesco}}
      - {asked: day, has: {category: travel, amount: 54}, say: "I paid on 18 February, though the ticket was for the 25th", gives: {day: 18 February}}
      - {asked: amount, has: {category: meals}, say: "cant remember yet but it was at wagamama on monday", gives: {merchant: wagamama, day: monday}}
      - {asked: merchant, has: {category: travel, amount: 31, day: 2027-03-01}, say: "Trainline, and with their fee it's actually 32.75", gives: {merchant: Trainline, amount: "32.75"}}
      - {asked: category, has: {amount: 210}, say: "a bed for two nights at the Novotel", gives: {category: lodging, merchant: Novotel}}
      - {has: {category: meals, amount: 28, day: 2027-03-01, merchant: Leon}, say: "26, not 28", gives: {amount: "26"}}
      - {has: {category: meals, amount: 95, day: 2027-02-25, merchant: Hilton}, say: "That wasn't a meal, it was the room", gives: {category: lodging}}
      - {has: {category: travel, amount: 44, day: 2027-03-02, merchant: LNER}, say: "will i have the money by friday", gives: {}}
      - {has: {category: parking, amount: 8, day: 2027-03-02, merchant: APCOA}, say: "not tuesday, monday", gives: {day: monday}}
      - {has: {category: supplies, amount: 15, day: 2027-02-26, merchant: Staples}, say: "Add that it was for name badges for the sales kickoff", gives: {description: name badges for the sales kickoff}}
      - {has: {category: meals, amount: 12, day: 2027-03-01, merchant: Costa}, say: "Wrong receipt! Caffè Nero, £9.15. And charge it to the Atlas project", gives: {merchant: Caffè Nero, amount: "£9.15"}, unused: charge it to the Atlas project}
      - {has: {category: travel, amount: 70, day: 2027-02-19, merchant: Amtrak}, say: "If I'd flown it would have been $240, so I saved you money", gives: {}}
      - {has: {category: lodging, amount: 130, day: 2027-02-17, merchant: Marriott}, say: "amount's fine but the folio is dated Feb 16", gives: {day: Feb 16}}

  - name: Raise a purchase request
    description: Ask procurement to buy something for your team.
    examples:
      - {text: "We need 4 desk lamps from Ikea at £25 each", inputs: {item: desk lamps, qty: "4", supplier: Ikea, unit_price: "£25"}}
      - {text: "can I get something ordered", inputs: {}}
      - {text: "order a shredder because ours has jammed for good", inputs: {item: shredder, justification: ours has jammed for good}}
    inputs:
      item: {ask: "What should we buy?"}
      qty: {type: integer, ask: "How many?"}
      unit_price: {type: money, ask: "What does one cost?"}
      supplier: {ask: "Who sells it?"}
      justification: {ask: "Why is it needed?"}
      needed_by: {type: date, ask: "When do you need it by?", prefer: future, optional: true}
    turns:
      - {say: "Please order 12 noise-cancelling headsets from Jabra, $89 apiece, as the support floor is too loud for calls", gives: {qty: "12", item: noise-cancelling headsets, supplier: Jabra, unit_price: "$89", justification: the support floor is too loud for calls}}
      - {say: "3 x 27 inch monitors @ 219", gives: {qty: "3", item: 27 inch monitors, unit_price: "219"}}
      - {say: "need hi vis vests by 15 march, thirty of them, screwfix do them", gives: {item: hi vis vests, needed_by: 15 march, qty: thirty, supplier: screwfix}}
      - {say: "My last order from Dell took 6 weeks, so I want to get this request in early.", gives: {}}
      - {say: "There are 9 of us on the team but two label printers should do", gives: {qty: two, item: label printers}}
      - {say: "Can we buy whiteboards from Viking? Only the magnetic kind.", gives: {item: whiteboards, supplier: Viking}, unused: Only the magnetic kind}
      - {say: "At €14.50 a month each, I'd like 20 Miro licences", gives: {unit_price: "€14.50", qty: "20", item: Miro licences}}
      - {say: "The old one leaks all over the kitchen. Requesting a water cooler, from anyone but Aquaid", gives: {justification: The old one leaks all over the kitchen, item: water cooler}, unused: from anyone but Aquaid}
      - {say: "do purchases under 500 even need a request", gives: {}}
      - {say: "its Thandeka, purchse request for 5 no 6 footrests", gives: {qty: "6", item: footrests}}
      - {asked: qty, has: {item: keyboards}, say: "They're 35 each and we need 8", gives: {unit_price: "35", qty: "8"}}
      - {asked: unit_price, has: {item: office chairs, qty: 4}, say: "£720 for the lot, so £180 a chair", gives: {unit_price: "£180"}}
      - {asked: supplier, has: {item: toner, qty: 6, unit_price: 48}, say: "We used to go to Staples but Lyreco has the contract now", gives: {supplier: Lyreco}}
      - {asked: justification, has: {item: docking stations, qty: 3, unit_price: 150, supplier: CDW}, say: "because 3 new analysts start on 5 April", gives: {justification: 3 new analysts start on 5 April}}
      - {asked: item, say: "those little usb-c hubs, ten please, from anker", gives: {item: usb-c hubs, qty: ten, supplier: anker}}
      - {asked: unit_price, has: {item: pallet trucks, qty: 2}, say: "Still waiting for Piotr to send me the quote", gives: {}}
      - {asked: qty, has: {item: first aid kits}, say: "we've got 2 already, order 7", gives: {qty: "7"}}
      - {asked: supplier, has: {item: safety boots, qty: 10, unit_price: 42}, say: "oh wait the price is 46.99", gives: {unit_price: "46.99"}}
      - {asked: justification, has: {item: webcam, qty: 1, unit_price: 60, supplier: Logitech}, say: "Well, clients can't see us in the small meeting room. Need it by Friday.", gives: {justification: clients can't see us in the small meeting room, needed_by: Friday}}
      - {asked: item, has: {supplier: Grainger}, say: "Not the drill after all, just a torque wrench", gives: {item: torque wrench}}
      - {has: {item: mice, qty: 15, unit_price: 20, supplier: Amazon, justification: spares}, say: "other way round, 20 of them at 15", gives: {qty: "20", unit_price: "15"}}
      - {has: {item: desks, qty: 2, unit_price: 340, supplier: Ikea, justification: new hires}, say: "Get them from Flexispot instead of Ikea", gives: {supplier: Flexispot}}
      - {has: {item: notebooks, qty: 50, unit_price: 3, supplier: Muji, justification: workshop}, say: "add a couple more", gives: {}}
      - {has: {item: fans, qty: 4, unit_price: 30, supplier: Argos, justification: no aircon}, say: "make it 6 and we need them by 1 May", gives: {qty: "6", needed_by: 1 May}}
      - {has: {item: tablet, qty: 1, unit_price: 499, supplier: Currys, justification: demos}, say: "Would it get approved faster if it were 399?", gives: {}}
      - {has: {item: scanner, qty: 1, unit_price: 260, supplier: Epson, justification: paperwork}, say: "reason should say all contracts must be digitised before the audit", gives: {justification: all contracts must be digitised before the audit}}
      - {has: {item: HDMI cables, qty: 10, unit_price: 7, supplier: Farnell, justification: meeting rooms}, say: "DisplayPort cables, not HDMI, and they're 9.20", gives: {item: DisplayPort cables, unit_price: "9.20"}}
      - {has: {item: lockers, qty: 8, unit_price: 75, supplier: Bisley, justification: hot desking}, say: "theyve gone up from 75 to 82", gives: {unit_price: "82"}}

  - name: Submit a supplier invoice
    description: Send an invoice you received to accounts payable.
    examples:
      - {text: "Invoice INV-204 from Brightwell for £960", inputs: {inv_no: INV-204, vendor: Brightwell, total: "£960"}}
      - {text: "a supplier sent me a bill", inputs: {}}
      - {text: "dated 1 March, due 31 March, against PO 7710", inputs: {issued_on: 1 March, due_on: 31 March, po_no: "7710"}}
    inputs:
      vendor: {ask: "Who is the invoice from?"}
      inv_no: {ask: "What is the invoice number?"}
      po_no: {ask: "Which purchase order is it against?", optional: true}
      total: {type: money, ask: "What is the total, tax included?"}
      issued_on: {type: date, ask: "What date is on the invoice?", prefer: past}
      due_on: {type: date, ask: "When must it be paid?", prefer: future}
    turns:
      - {say: "Got invoice 88213 from Kowalski Print, £1,440, dated 22 Feb and payable by 24 March", gives: {inv_no: "88213", vendor: Kowalski Print, total: "£1,440", issued_on: 22 Feb, due_on: 24 March}}
      - {say: "pls pay northgate cleaning by the 19th they billed us yesterday", gives: {vendor: northgate cleaning, due_on: the 19th, issued_on: yesterday}}
      - {say: "PO 45001, invoice 45917, Tanaka Logistics", gives: {po_no: "45001", inv_no: "45917", vendor: Tanaka Logistics}}
      - {say: "Marisol forwarded me a bill on Monday and I've no idea what to do with it", gives: {}}
      - {say: "New bill from Hexa Design: 2,000 net, 2,400 with VAT.", gives: {vendor: Hexa Design, total: "2,400"}}
      - {say: "Log Okafor & Sons invoice OS/27/031 but hold payment until the snagging is finished", gives: {vendor: Okafor & Sons, inv_no: OS/27/031}, unused: hold payment until the snagging is finished}
      - {say: "invoce for $7350 due april 2", gives: {total: "$7350", due_on: april 2}}
      - {say: "I'm Henrik in Facilities and the lift people, Schindler, have invoiced us CHF 3,180.", gives: {vendor: Schindler, total: "CHF 3,180"}}
      - {say: "They cancelled B-118 and reissued it as B-121, can you enter it", gives: {inv_no: B-121}}
      - {say: "What happens to an invoice with 14 day terms if I hand it in late?", gives: {}}
      - {asked: issued_on, has: {vendor: Acme, inv_no: A77, total: 300}, say: "It only reached me today but it says 12 February", gives: {issued_on: 12 February}}
      - {asked: issued_on, has: {vendor: Verdi Catering, inv_no: "551", total: 820}, say: "due 28 march, raised 26 feb", gives: {due_on: 28 march, issued_on: 26 feb}}
      - {asked: inv_no, has: {vendor: Lumen}, say: "I can only see our order number, PO-3382", gives: {po_no: PO-3382}}
      - {asked: total, has: {vendor: Sato Legal, inv_no: SL9}, say: "They quoted 5k but billed 5,620.40", gives: {total: "5,620.40"}}
      - {asked: vendor, say: "Deepa at Bluefin Analytics sent it, it's their invoice BA-0049", gives: {vendor: Bluefin Analytics, inv_no: BA-0049}}
      - {asked: due_on, has: {vendor: Orbit, inv_no: "12", total: 90, issued_on: 2027-03-01}, say: "next friday, they want it by bank transfer only", gives: {due_on: next friday}, unused: by bank transfer only}
      - {asked: inv_no, has: {vendor: Petrov Glass}, say: "its 60432 sorry 60423", gives: {inv_no: "60423"}}
      - {asked: due_on, has: {vendor: Nimbus, inv_no: N4, total: 410, issued_on: 2027-02-20}, say: "doesn't say. should I ring them tomorrow?", gives: {}}
      - {asked: total, has: {inv_no: F2027-8}, say: "975 euros, payable to Atelier Moreau by 10 April", gives: {total: 975 euros, vendor: Atelier Moreau, due_on: 10 April}}
      - {asked: due_on, has: {vendor: Corex, inv_no: C31, total: 1200, issued_on: 2027-02-15}, say: "first fix the invoice date, it's the 16th", gives: {issued_on: the 16th}}
      - {has: {vendor: Zenith, inv_no: "7001", total: 640, issued_on: 2027-02-24, due_on: 2027-03-26}, say: "7001 is the PO. The invoice is Z-553", gives: {po_no: "7001", inv_no: Z-553}}
      - {has: {vendor: Halden, inv_no: H2, total: 1890, issued_on: 2027-03-01, due_on: 2027-03-31}, say: "they want the money by 17 March not the 31st", gives: {due_on: 17 March}}
      - {has: {vendor: Amari, inv_no: "340", total: 215, issued_on: 2027-02-10, due_on: 2027-03-12}, say: "Last time they overcharged us by £40, but this one looks right", gives: {}}
      - {has: {vendor: Greenline, inv_no: G88, total: 560, issued_on: 2027-02-26, due_on: 2027-03-28}, say: "full name is Greenline Plant Hire Ltd", gives: {vendor: Greenline Plant Hire Ltd}}
      - {has: {vendor: Duarte, inv_no: D5, total: 1000, issued_on: 2027-02-18, due_on: 2027-03-20}, say: "forgot the tax, 1230 all in", gives: {total: "1230"}}
      - {has: {vendor: Kestrel, inv_no: K19, total: 4800, issued_on: 2027-02-02, due_on: 2027-04-01}, say: "It was written on 2 March. Also, pay it in two halves please", gives: {issued_on: 2 March}, unused: pay it in two halves}
      - {has: {vendor: Ionis, inv_no: "914", total: 77, issued_on: 2027-03-02, due_on: 2027-03-16}, say: "match it to order 20-6641", gives: {po_no: 20-6641}}
      - {has: {vendor: Baxter, inv_no: BX3, total: 2950, issued_on: 2027-02-25, due_on: 2027-03-25}, say: "by the way did invoice 118 from Molina ever get paid", gives: {}}

  - name: Move budget
    description: Transfer budget from one cost centre to another.
    examples:
      - {text: "Move £5,000 from Marketing to Events", inputs: {sum: "£5,000", from_cc: Marketing, to_cc: Events}}
      - {text: "budget transfer", inputs: {}}
      - {text: "top up CC-210 in April to cover agency staff", inputs: {to_cc: CC-210, period: April, rationale: cover agency staff}}
    inputs:
      to_cc: {ask: "Which cost centre receives the money?", description: The cost centre that gains budget}
      from_cc: {ask: "Which cost centre gives it up?", description: The cost centre that loses budget}
      sum: {type: money, ask: "How much should move?"}
      period: {type: month, ask: "Which month should it be booked in?", prefer: future}
      rationale: {ask: "What is the reason?", optional: true}
    turns:
      - {say: "Shift 12k out of Recruitment into Onboarding for May", gives: {sum: 12k, from_cc: Recruitment, to_cc: Onboarding, period: May}}
      - {say: "give legal 3000 from the facilities pot", gives: {to_cc: legal, sum: "3000", from_cc: facilities}}
      - {say: "4410 -> 4475, $850, this month", gives: {from_cc: "4410", to_cc: "4475", sum: "$850", period: this month}}
      - {say: "Customer Care is running short and Product has kindly agreed to chip in €6,500.", gives: {to_cc: Customer Care, from_cc: Product, sum: "€6,500"}}
      - {say: "May I move some budget around?", gives: {}}
      - {say: "We have 40,000 left in Digital and I want 15,000 of it sent to Brand because the rebrand overran", gives: {from_cc: Digital, sum: "15,000", to_cc: Brand, rationale: the rebrand overran}}
      - {say: "credit CC-118 and debit CC-902 with 2200 pls, reverse it at year end", gives: {to_cc: CC-118, from_cc: CC-902, sum: "2200"}, unused: reverse it at year end}
      - {say: "In January we moved 8k to Sales and it took ages. Anyway I need another transfer.", gives: {}}
      - {say: "it support needs to borow from infrastructure in june", gives: {to_cc: it support, from_cc: infrastructure, period: june}}
      - {say: "Speaking as head of Finance, I'd like two thousand pounds taken off Travel", gives: {sum: two thousand pounds, from_cc: Travel}}
      - {asked: from_cc, has: {to_cc: Design}, say: "Research can spare it, Engineering can't", gives: {from_cc: Research}}
      - {asked: to_cc, say: "It's coming out of Warehouse North", gives: {from_cc: Warehouse North}}
      - {asked: to_cc, has: {sum: 900}, say: "6120, and 6300 pays", gives: {to_cc: "6120", from_cc: "6300"}}
      - {asked: sum, has: {to_cc: PR, from_cc: Events}, say: "They asked for 10 grand, we settled on 7,500", gives: {sum: "7,500"}}
      - {asked: period, has: {to_cc: QA, from_cc: Platform, sum: 4000}, say: "march is closed for us so april", gives: {period: april}}
      - {asked: from_cc, has: {to_cc: Security}, say: "Does Central Reserves have anything left?", gives: {}}
      - {asked: sum, has: {to_cc: "2040", from_cc: "2055"}, say: "1800 next month, the reason is higher postage costs", gives: {sum: "1800", period: next month, rationale: higher postage costs}}
      - {asked: from_cc, has: {to_cc: Wellbeing}, say: "ours, People Ops. Leave the salary lines untouched", gives: {from_cc: People Ops}, unused: Leave the salary lines untouched}
      - {asked: to_cc, has: {from_cc: Retail}, say: "Yusuf's one, EMEA Sales, no wait, EMEA Presales", gives: {to_cc: EMEA Presales}}
      - {asked: period, has: {to_cc: Fleet, from_cc: Estates, sum: 2500}, say: "Book it in July 2027 and up it to 2750", gives: {period: July 2027, sum: "2750"}}
      - {has: {to_cc: Audit, from_cc: Tax, sum: 3000, period: 2027-04}, say: "You've got it backwards, Audit is paying Tax", gives: {from_cc: Audit, to_cc: Tax}}
      - {has: {to_cc: Comms, from_cc: HR, sum: 1200, period: 2027-03}, say: "dont take it from HR, use Corporate", gives: {from_cc: Corporate}}
      - {has: {to_cc: "7710", from_cc: "7300", sum: 600, period: 2027-05}, say: "7701 not 7710", gives: {to_cc: "7701"}}
      - {has: {to_cc: Data, from_cc: Cloud, sum: 9000, period: 2027-04}, say: "Will Annika in Treasury be told about this?", gives: {}}
      - {has: {to_cc: Export, from_cc: Domestic, sum: 20000, period: 2027-06}, say: "change it from June to September", gives: {period: September}}
      - {has: {to_cc: Studio, from_cc: Media, sum: 5000, period: 2027-03}, say: "put the reason as camera hire was coded to the wrong team", gives: {rationale: camera hire was coded to the wrong team}}
      - {has: {to_cc: Ops, from_cc: Strategy, sum: 4500, period: 2027-04}, say: "bring that down from 4500 to 3900", gives: {sum: "3900"}}
      - {has: {to_cc: Depot, from_cc: Admin, sum: 750, period: 2027-03}, say: "Maintenance should be the one getting it, and it's £780", gives: {to_cc: Maintenance, sum: "£780"}}

  - name: Ask for a salary advance
    description: Get part of your pay early and repay it from later payslips.
    examples:
      - {text: "Could I have £400 early, on Friday?", inputs: {advance_amount: "£400", pay_out_date: Friday}}
      - {text: "I need an advance", inputs: {}}
      - {text: "I'd repay 100 a month from May", inputs: {monthly_repayment: "100", first_deduction: May}}
    inputs:
      advance_amount: {type: money, ask: "How much do you need?"}
      pay_out_date: {type: date, ask: "When do you need the money?", prefer: future}
      monthly_repayment: {type: money, ask: "How much can you repay each month?"}
      first_deduction: {type: month, ask: "Which month should repayments start?", prefer: future}
      why: {ask: "Would you like to say why?", optional: true}
    turns:
      - {say: "I need a £900 advance by 10 March and can pay back £150 a month starting in April", gives: {advance_amount: "£900", pay_out_date: 10 March, monthly_repayment: "£150", first_deduction: April}}
      - {say: "my boiler has packed in, can i get 600 of my wages tomorow", gives: {why: my boiler has packed in, advance_amount: "600", pay_out_date: tomorow}}
      - {say: "If you dock me $200 each payday could you front me $1,000?", gives: {monthly_repayment: "$200", advance_amount: "$1,000"}}
      - {say: "This is a bit embarrassing. I've been here 6 years and never asked, but I need some of my pay early.", gives: {}}
      - {say: "I earn 2,800 a month and would like 700 up front", gives: {advance_amount: "700"}}
      - {say: "advance of 25000 rupees for my sister's wedding, please don't tell my line manager", gives: {advance_amount: 25000 rupees, why: my sister's wedding}, unused: don't tell my line manager}
      - {say: "Finished repaying the 500 from October. Can I have another, 350 this time?", gives: {advance_amount: "350"}}
      - {say: "wage advance monday, deductions from june", gives: {pay_out_date: monday, first_deduction: june}}
      - {say: "is there interest if someone borrows say 2000", gives: {}}
      - {say: "Farid Haddad here, requesting an advance for a rental deposit", gives: {why: a rental deposit}}
      - {asked: advance_amount, say: "The bill is 1,150 but I've saved some, so 800", gives: {advance_amount: "800"}}
      - {asked: monthly_repayment, has: {advance_amount: 600, pay_out_date: 2027-03-08}, say: "100 would be tight, lets say 75", gives: {monthly_repayment: "75"}}
      - {asked: pay_out_date, has: {advance_amount: 450}, say: "Rent goes out on the 12th so I need it on the 11th", gives: {pay_out_date: the 11th}}
      - {asked: first_deduction, has: {advance_amount: 1200, pay_out_date: 2027-03-15, monthly_repayment: 200}, say: "From May, but skip August", gives: {first_deduction: May}, unused: skip August}
      - {asked: monthly_repayment, has: {advance_amount: 500, pay_out_date: 2027-03-05}, say: "actually can I borrow 650 instead", gives: {advance_amount: "650"}}
      - {asked: advance_amount, say: "€1500, paid back at €250", gives: {advance_amount: "€1500", monthly_repayment: "€250"}}
      - {asked: first_deduction, has: {advance_amount: 300, pay_out_date: 2027-03-09, monthly_repayment: 50}, say: "anything but March really", gives: {}}
      - {asked: pay_out_date, has: {advance_amount: 250}, say: "this friday if poss, its for emergency dental work", gives: {pay_out_date: this friday, why: emergency dental work}}
      - {asked: monthly_repayment, has: {advance_amount: 480, pay_out_date: 2027-03-12}, say: "eighty pounds beginning next month", gives: {monthly_repayment: eighty pounds, first_deduction: next month}}
      - {asked: advance_amount, say: "I can manage 120 per payslip, what would that get me?", gives: {monthly_repayment: "120"}}
      - {has: {advance_amount: 800, pay_out_date: 2027-03-10, monthly_repayment: 100, first_deduction: 2027-04}, say: "take 160 each time so it's over sooner", gives: {monthly_repayment: "160"}}
      - {has: {advance_amount: 1000, pay_out_date: 2027-03-12, monthly_repayment: 250, first_deduction: 2027-04}, say: "Mum's lending me 300 so I only need 700 now", gives: {advance_amount: "700"}}
      - {has: {advance_amount: 400, pay_out_date: 2027-03-19, monthly_repayment: 80, first_deduction: 2027-04}, say: "19th is too late, 16 March pls", gives: {pay_out_date: 16 March}}
      - {has: {advance_amount: 550, pay_out_date: 2027-03-08, monthly_repayment: 110, first_deduction: 2027-05}, say: "What if I left the company in July?", gives: {}}
      - {has: {advance_amount: 2000, pay_out_date: 2027-04-01, monthly_repayment: 400, first_deduction: 2027-04}, say: "Not April for the first one, June", gives: {first_deduction: June}}
      - {has: {advance_amount: 360, pay_out_date: 2027-03-05, monthly_repayment: 60, first_deduction: 2027-03}, say: "90 not 60, and send it to my Monzo account", gives: {monthly_repayment: "90"}, unused: send it to my Monzo account}
      - {has: {advance_amount: 750, pay_out_date: 2027-03-11, monthly_repayment: 125, first_deduction: 2027-04}, say: "you can mention that my partner has lost her job", gives: {why: my partner has lost her job}}
      - {has: {advance_amount: 200, pay_out_date: 2027-03-04, monthly_repayment: 50, first_deduction: 2027-03}, say: "repay 70, borrow 280", gives: {monthly_repayment: "70", advance_amount: "280"}}

  - name: Change pension contribution
    description: Change the share of your pay that goes into your pension, or the fund it goes to.
    examples:
      - {text: "Raise my pension from 4 to 6 percent in April", inputs: {current_pct: "4", new_pct: "6", effective: April}}
      - {text: "I want to change my pension", inputs: {}}
      - {text: "put it in the ethical fund by salary sacrifice", inputs: {fund: ethical, salary_sacrifice: true}}
    inputs:
      new_pct: {type: number, ask: "What percentage do you want to pay?"}
      current_pct: {type: number, ask: "What percentage do you pay now?", optional: true}
      effective: {type: month, ask: "From which month?", prefer: future}
      fund: {type: choice, ask: "Which fund should it go to?", choices: {balanced: [standard], growth: [adventurous, high risk], cautious: [low risk, safe], ethical: [green, sustainable], sharia: [islamic]}}
      salary_sacrifice: {type: boolean, ask: "Pay by salary sacrifice?"}
    turns:
      - {say: "I'm on 5% and want to go to 8% from May", gives: {current_pct: "5", new_pct: "8", effective: May}}
      - {say: "drop my pension to 3 from 7.5 next month", gives: {new_pct: "3", current_pct: "7.5", effective: next month}}
      - {say: "I turn 50 in August and it's made me think I should sort out my contributions", gives: {}}
      - {say: "10 percent, sustainable fund, no salary sacrifice", gives: {new_pct: "10", fund: ethical, salary_sacrifice: false}}
      - {say: "The company puts in 6, and I'd like my own bit to be 9", gives: {new_pct: "9"}}
      - {say: "Mr Green in payroll said I could switch to 4.5% here", gives: {new_pct: "4.5"}}
      - {say: "pention to twelve percent from april but not on my bonus", gives: {new_pct: twelve, effective: april}, unused: not on my bonus}
      - {say: "Currently paying 2%, which I know isn't enough", gives: {current_pct: "2"}}
      - {say: "I'd like my contributions invested in line with Islamic principles, starting June", gives: {fund: sharia, effective: June}}
      - {say: "how did the growth fund do in 2026?", gives: {}}
      - {asked: new_pct, say: "It's 4 at the moment", gives: {current_pct: "4"}}
      - {asked: new_pct, has: {current_pct: 5}, say: "7, hmm no, 6.5", gives: {new_pct: "6.5"}}
      - {asked: effective, has: {new_pct: 8}, say: "To be safe let's say July, my loan ends in June", gives: {effective: July}}
      - {asked: fund, has: {new_pct: 6, effective: 2027-04}, say: "I'd like the property fund", gives: {fund: property fund}}
      - {asked: fund, has: {new_pct: 11, effective: 2027-05}, say: "retiring in 3 years so whichever is least risky", gives: {fund: cautious}}
      - {asked: salary_sacrifice, has: {new_pct: 5, effective: 2027-04, fund: balanced}, say: "Better not, I'm applying for a mortgage in September", gives: {salary_sacrifice: false}}
      - {asked: salary_sacrifice, has: {new_pct: 7, effective: 2027-04, fund: growth}, say: "yeah go on and make it 8 while ur there", gives: {salary_sacrifice: true, new_pct: "8"}}
      - {asked: effective, has: {new_pct: 15}, say: "October, for six months only", gives: {effective: October}, unused: for six months only}
      - {asked: new_pct, say: "would 10 get me the full match?", gives: {}}
      - {asked: fund, has: {new_pct: 9, effective: 2027-06}, say: "My wife went for ethical but I'll take the adventurous one", gives: {fund: growth}}
      - {has: {new_pct: 4, current_pct: 6, effective: 2027-04, fund: balanced, salary_sacrifice: true}, say: "No, 4 is what I pay today. 6 is what I want.", gives: {current_pct: "4", new_pct: "6"}}
      - {has: {new_pct: 8, effective: 2027-04, fund: growth, salary_sacrifice: true}, say: "standard rather than high risk", gives: {fund: balanced}}
      - {has: {new_pct: 5, effective: 2027-05, fund: ethical, salary_sacrifice: false}, say: "on reflection I do want the sacrifice arrangement", gives: {salary_sacrifice: true}}
      - {has: {new_pct: 12, effective: 2027-03, fund: cautious, salary_sacrifice: true}, say: "cant afford it this month start in may", gives: {effective: may}}
      - {has: {new_pct: 7, current_pct: 3, effective: 2027-06, fund: balanced, salary_sacrifice: false}, say: "just checked my payslip, I'm actually on 3.5", gives: {current_pct: "3.5"}}
      - {has: {new_pct: 6, effective: 2027-04, fund: sharia, salary_sacrifice: false}, say: "Can I change it again in December if I need to?", gives: {}}
      - {has: {new_pct: 10, effective: 2027-07, fund: growth, salary_sacrifice: true}, say: "not 10, 9. and let it rise automatically every year", gives: {new_pct: "9"}, unused: let it rise automatically every year}
      - {has: {new_pct: 5, effective: 2027-04, fund: balanced, salary_sacrifice: true}, say: "Take it from my net pay, not by sacrifice, from January 2028", gives: {salary_sacrifice: false, effective: January 2028}}

  - name: Change a company card limit
    description: Raise or lower the spending limits on a corporate card.
    examples:
      - {text: "Raise Priya Nair's card to 5000 a month", inputs: {cardholder: Priya Nair, monthly_cap: "5000"}}
      - {text: "card limit change", inputs: {}}
      - {text: "allow £800 per purchase on the card ending 1234 until 30 April", inputs: {per_txn_cap: "£800", last4: "1234", until: 30 April}}
    inputs:
      cardholder: {ask: "Whose name is on the card?"}
      last4: {ask: "What are the card's last four digits?"}
      monthly_cap: {type: money, ask: "What should the monthly limit be?"}
      per_txn_cap: {type: money, ask: "And the limit for a single purchase?"}
      until: {type: date, ask: "When should it go back to normal?", prefer: future, optional: true}
      allow_cash: {type: boolean, ask: "Allow cash withdrawals?", default: false}
    turns:
      - {say: "Set Mateo Rojas's card, ending 7731, to $6,000 monthly and $1,500 per transaction", gives: {cardholder: Mateo Rojas, last4: "7731", monthly_cap: "$6,000", per_txn_cap: "$1,500"}}
      - {say: "max 400 a pop and 2500 a month on card 0918", gives: {per_txn_cap: "400", monthly_cap: "2500", last4: "0918"}}
      - {say: "Card got declined for 312 euros in Lisbon on Sunday, so the limit needs looking at", gives: {}}
      - {say: "This is Aoife, writing for Chen Wei, whose monthly limit should go from 3k to 8k until 16 April", gives: {cardholder: Chen Wei, monthly_cap: 8k, until: 16 April}}
      - {say: "let ngozi use atms with her work card", gives: {cardholder: ngozi, allow_cash: true}}
      - {say: "I need to be able to spend £2,200 in one go, only with airlines", gives: {per_txn_cap: "£2,200"}, unused: only with airlines}
      - {say: "lower 5502 to 1000 a mnth and block cash", gives: {last4: "5502", monthly_cap: "1000", allow_cash: false}}
      - {say: "Why does Gareth get 10,000 when the rest of us don't?", gives: {}}
      - {say: "Cash flow is tight, so cut Svetlana Orlova down to €900 for each month", gives: {cardholder: Svetlana Orlova, monthly_cap: "€900"}}
      - {say: "temporary bump on my card till friday please", gives: {until: friday}}
      - {asked: cardholder, say: "Everyone calls him Bob but the card says Robert Achterberg", gives: {cardholder: Robert Achterberg}}
      - {asked: last4, has: {cardholder: Imani Cole}, say: "3340 was the one she lost, the new one's 8816", gives: {last4: "8816"}}
      - {asked: monthly_cap, has: {cardholder: Jun Park, last4: "2207"}, say: "4000, with no single payment above 750", gives: {monthly_cap: "4000", per_txn_cap: "750"}}
      - {asked: per_txn_cap, has: {cardholder: Lea Roth, last4: "6190", monthly_cap: 3000}, say: "sorry the monthly one should be 3500", gives: {monthly_cap: "3500"}}
      - {asked: per_txn_cap, has: {cardholder: Omar Said, last4: "1175", monthly_cap: 7000}, say: "The stand costs 1,840 so call it 2,000", gives: {per_txn_cap: "2,000"}}
      - {asked: last4, has: {cardholder: Tui Ngata}, say: "no idea, she's away until the 15th", gives: {}}
      - {asked: cardholder, say: "mine, Beatriz Lima, ends 4029", gives: {cardholder: Beatriz Lima, last4: "4029"}}
      - {asked: monthly_cap, has: {cardholder: Sam Oduya, last4: "9954"}, say: "five thousand thru march 31 and he wont need cash", gives: {monthly_cap: five thousand, until: march 31, allow_cash: false}}
      - {asked: monthly_cap, has: {cardholder: Eva Novak, last4: "3068"}, say: "Per purchase it's 300. I'll have to think about the overall one", gives: {per_txn_cap: "300"}}
      - {asked: last4, has: {cardholder: Arjun Mehta, monthly_cap: 2000}, say: "its 1500 funnily enough, expires 09/28", gives: {last4: "1500"}}
      - {has: {cardholder: Kim Dao, last4: "7142", monthly_cap: 5000, per_txn_cap: 500}, say: "500 is too low, go 900", gives: {per_txn_cap: "900"}}
      - {has: {cardholder: Nils Berg, last4: "8823", monthly_cap: 4000, per_txn_cap: 1000}, say: "digits are 8832", gives: {last4: "8832"}}
      - {has: {cardholder: Ana Ruiz, last4: "0456", monthly_cap: 2500, per_txn_cap: 600}, say: "She'll need to draw out notes too, up to 20 March, but not at weekends", gives: {allow_cash: true, until: 20 March}, unused: not at weekends}
      - {has: {cardholder: Tom Healy, last4: "3391", monthly_cap: 9000, per_txn_cap: 3000}, say: "Tom's the approver. It's Zainab Malik's card.", gives: {cardholder: Zainab Malik}}
      - {has: {cardholder: Rui Costa, last4: "6604", monthly_cap: 1500, per_txn_cap: 250}, say: "is there a fee for cash withdrawals", gives: {}}
      - {has: {cardholder: Mia Wolf, last4: "2718", monthly_cap: 800, per_txn_cap: 3200}, say: "swap those: 3200 is for the month and 800 per swipe", gives: {monthly_cap: "3200", per_txn_cap: "800"}}
      - {has: {cardholder: Ade Bello, last4: "5087", monthly_cap: 6000, per_txn_cap: 1200, until: 2027-03-26}, say: "trip's been extended, revert on April 9 rather than March 26", gives: {until: April 9}}
      - {has: {cardholder: Ida Lund, last4: "9310", monthly_cap: 2000, per_txn_cap: 400, allow_cash: true}, say: "no ATM use after all, keep the rest", gives: {allow_cash: false}}

  - name: Claim per diem
    description: Claim the daily allowance for a business trip you have made.
    examples:
      - {text: "Per diem for Madrid, 8 to 11 February", inputs: {city: Madrid, first_day: "8", last_day: 11 February}}
      - {text: "I'd like my daily allowance", inputs: {}}
      - {text: "left at 7am, home at 9pm, 2 meals were provided", inputs: {left_at: 7am, back_at: 9pm, free_meals: "2"}}
    inputs:
      city: {ask: "Where did you travel to?"}
      first_day: {type: date, ask: "Which day did you leave?", prefer: past}
      left_at: {type: time, ask: "What time did you set off?"}
      last_day: {type: date, ask: "Which day did you get back?", prefer: past}
      back_at: {type: time, ask: "What time did you get home?"}
      free_meals: {type: integer, ask: "How many meals were provided?", default: 0}
    turns:
      - {say: "I was in Nairobi from 15 to 19 February and would like the per diem", gives: {city: Nairobi, first_day: "15", last_day: 19 February}}
      - {say: "got back from gdansk yesterday 11pm, went out sunday 6.30am", gives: {city: gdansk, last_day: yesterday, back_at: 11pm, first_day: sunday, left_at: 6.30am}}
      - {say: "Subsistence claim: Lyon, out 22 Feb 08:15, in 24 Feb 19:40, three meals covered by the host", gives: {city: Lyon, first_day: 22 Feb, left_at: "08:15", last_day: 24 Feb, back_at: "19:40", free_meals: three}}
      - {say: "what's the daily rate for Tokyo these days", gives: {}}
      - {say: "I'm based in Leeds and changed planes in Doha on the way to Manila. Allowance please.", gives: {city: Manila}}
      - {say: "per deim for denver feb 9 - feb 16 except the weekend", gives: {city: denver, first_day: feb 9, last_day: feb 16}, unused: except the weekend}
      - {say: "Florence from accounts reminded me on Monday that I haven't claimed my trip allowance", gives: {}}
      - {say: "Should have come home from São Paulo on the 25th but the strike kept me there until the 27th", gives: {city: São Paulo, last_day: the 27th}}
      - {say: "4 nights in Cork, they fed us 5 times", gives: {city: Cork, free_meals: "5"}}
      - {say: "day trip to Basel on 1 March, 7am to 10pm", gives: {city: Basel, first_day: 1 March, last_day: 1 March, left_at: 7am, back_at: 10pm}}
      - {asked: first_day, has: {city: Oslo}, say: "Meetings began on the 23rd so I flew on the 22nd", gives: {first_day: the 22nd}}
      - {asked: left_at, has: {city: Accra, first_day: 2027-02-14}, say: "flight was 9:50, i left the house at 6:20", gives: {left_at: "6:20"}}
      - {asked: first_day, has: {city: Pune}, say: "I know I returned on Friday, let me look up the other", gives: {last_day: Friday}}
      - {asked: back_at, has: {city: Turin, first_day: 2027-02-24, left_at: "07:00", last_day: 2027-02-26}, say: "about 8pm, no, 9pm, the M25 was awful", gives: {back_at: 9pm}}
      - {asked: city, say: "The client's head office is in Dallas but we met in Austin", gives: {city: Austin}}
      - {asked: last_day, has: {city: Riga, first_day: 2027-02-17, left_at: "05:30"}, say: "20 feb at noon", gives: {last_day: 20 feb, back_at: noon}}
      - {asked: left_at, has: {city: Ghent, first_day: 2027-03-01}, say: "home by 18:30, having set out at 05:45", gives: {back_at: "18:30", left_at: "05:45"}}
      - {asked: back_at, has: {city: Perth, first_day: 2027-02-08, left_at: "14:00", last_day: 2027-02-13}, say: "Does it matter whether it was after 10pm?", gives: {}}
      - {asked: city, has: {first_day: 2027-02-10}, say: "Zürich, and use the higher trade-fair rate", gives: {city: Zürich}, unused: use the higher trade-fair rate}
      - {asked: last_day, has: {city: Busan, first_day: 2027-02-21, left_at: "10:00"}, say: "Saturday. Oh and 6 of the meals were paid for", gives: {last_day: Saturday, free_meals: "6"}}
      - {has: {city: Porto, first_day: 2027-02-22, left_at: "06:00", last_day: 2027-02-25, back_at: "20:00"}, say: "I went on the 21st, not the 22nd", gives: {first_day: the 21st}}
      - {has: {city: Graz, first_day: 2027-02-15, left_at: "08:00", last_day: 2027-02-17, back_at: "17:00"}, say: "didnt get in till 23:15 actually", gives: {back_at: "23:15"}}
      - {has: {city: Leon, first_day: 2027-02-09, left_at: "09:00", last_day: 2027-02-11, back_at: "18:00"}, say: "It's Lyon, in France", gives: {city: Lyon}}
      - {has: {city: Dubai, first_day: 2027-02-01, left_at: "13:00", last_day: 2027-02-05, back_at: "07:30", free_meals: 4}, say: "only 2 were free, I paid for the others myself", gives: {free_meals: "2"}}
      - {has: {city: Bergen, first_day: 2027-02-18, left_at: "07:15", last_day: 2027-02-19, back_at: "21:00"}, say: "I'm off to Malmö on 9 March too, I'll claim that afterwards", gives: {}}
      - {has: {city: Quito, first_day: 2027-02-07, left_at: "04:00", last_day: 2027-02-12, back_at: "16:00"}, say: "return was 13 February and departure 6 February", gives: {last_day: 13 February, first_day: 6 February}}
      - {has: {city: Derry, first_day: 2027-03-01, left_at: "17:00", last_day: 2027-03-02, back_at: "19:00"}, say: "5am not 5pm!", gives: {left_at: 5am}}
      - {has: {city: Izmir, first_day: 2027-02-23, left_at: "11:00", last_day: 2027-02-26, back_at: "15:00"}, say: "Fine, but deduct the advance I already had", gives: {}, unused: deduct the advance I already had}

  - name: Refund a customer
    description: Send money back to a customer for an order.
    examples:
      - {text: "Refund Jo Marsh £30 on order 5521, it arrived broken", inputs: {customer: Jo Marsh, refund_value: "£30", order_ref: "5521", cause: damaged}}
      - {text: "a customer wants their money back", inputs: {}}
      - {text: "they paid by card but want store credit", inputs: {paid_with: card, refund_to: credit}}
    inputs:
      order_ref: {ask: "What's the order number?"}
      customer: {ask: "Who is the customer?"}
      refund_value: {type: money, ask: "How much are we refunding?"}
      cause: {type: choice, ask: "Why the refund?", choices: {damaged: [broken, faulty], late: [delayed], overcharged: [double charged], unwanted: [changed mind]}}
      paid_with: {type: choice, ask: "How did they pay?", choices: {card: [visa, mastercard], bank: [transfer], paypal: [], credit: [voucher, store credit]}}
      refund_to: {type: choice, ask: "How should they get it back?", choices: {card: [visa, mastercard], bank: [transfer], paypal: [], credit: [voucher, store credit]}}
    turns:
      - {say: "Mrs Adeyemi was billed twice on ORD-9032, please put $54.99 back on her Visa", gives: {customer: Mrs Adeyemi, cause: overcharged, order_ref: ORD-9032, refund_value: "$54.99", refund_to: card}}
      - {say: "refund by bank transfer for a paypal order, number 77410", gives: {refund_to: bank, paid_with: paypal, order_ref: "77410"}}
      - {say: "Sorry this is late, I've got a refund to do for Hiro Matsuda", gives: {customer: Hiro Matsuda}}
      - {say: "The order was worth 240 but only one vase was cracked, so give back 40", gives: {cause: damaged, refund_value: "40"}}
      - {say: "Dmitri on the tills here. I've had 3 angry calls today, how do I do a refund?", gives: {}}
      - {say: "lucy tran changd her mind, 18 quid as a voucher, once the goods are back with us", gives: {customer: lucy tran, cause: unwanted, refund_value: 18 quid, refund_to: credit}, unused: once the goods are back with us}
      - {say: "Bellweather Ltd wired us the money for W-2281 and it turned up 9 days after we promised. They're owed €300.", gives: {customer: Bellweather Ltd, paid_with: bank, order_ref: W-2281, cause: late, refund_value: "€300"}}
      - {say: "can a card payment be refunded after 90 days", gives: {}}
      - {say: "order 1180 refund 118", gives: {order_ref: "1180", refund_value: "118"}}
      - {say: "Nothing faulty about it, Mr Singh just doesn't want it any more", gives: {customer: Mr Singh, cause: unwanted}}
      - {asked: paid_with, has: {order_ref: A41, customer: Noor Aziz, refund_value: 22, cause: late}, say: "Mastercard, but it's expired so send it to her bank", gives: {paid_with: card, refund_to: bank}}
      - {asked: refund_to, has: {order_ref: "6630", customer: Ed Pike, refund_value: 75, cause: damaged, paid_with: card}, say: "he's asked for a cheque", gives: {refund_to: cheque}}
      - {asked: cause, has: {order_ref: "902", customer: Li Na, refund_value: 15}, say: "We sent the wrong colour", gives: {cause: wrong colour}}
      - {asked: customer, has: {order_ref: R-17}, say: "Her son Paolo phoned, but the buyer is Giulia Ferri", gives: {customer: Giulia Ferri}}
      - {asked: order_ref, say: "ticket is 40021, order is GB-55873", gives: {order_ref: GB-55873}}
      - {asked: refund_value, has: {order_ref: "318", customer: Kofi Mensah}, say: "he's demanding 100, we agreed 62.50", gives: {refund_value: "62.50"}}
      - {asked: paid_with, has: {order_ref: T88, customer: Una Walsh, refund_value: 49, cause: unwanted}, say: "not sure but she wants it on paypal", gives: {refund_to: paypal}}
      - {asked: refund_to, has: {order_ref: "2745", customer: Max Braun, refund_value: 130, cause: late, paid_with: bank}, say: "definitely not a voucher", gives: {}}
      - {asked: order_ref, has: {customer: Sara Levi}, say: "X7719, paid with store credit, the kettle won't switch on", gives: {order_ref: X7719, paid_with: credit, cause: damaged}}
      - {asked: refund_value, has: {order_ref: "8054", customer: Ivo Petrov}, say: "£27 and waive the restocking fee", gives: {refund_value: "£27"}, unused: waive the restocking fee}
      - {has: {order_ref: "4412", customer: Amy Shaw, refund_value: 35, cause: late, paid_with: card, refund_to: card}, say: "She'd rather have store credit", gives: {refund_to: credit}}
      - {has: {order_ref: B20, customer: Raj Rao, refund_value: 80, cause: damaged, paid_with: card, refund_to: bank}, say: "original payment was PayPal, not card", gives: {paid_with: paypal}}
      - {has: {order_ref: "7093", customer: Jon Smith, refund_value: 12, cause: unwanted, paid_with: paypal, refund_to: paypal}, say: "spelt John Smyth, and 16.95 with postage", gives: {customer: John Smyth, refund_value: "16.95"}}
      - {has: {order_ref: C515, customer: Wen Hu, refund_value: 200, cause: overcharged, paid_with: bank, refund_to: bank}, say: "our card machine is broken again by the way", gives: {}}
      - {has: {order_ref: "1266", customer: Ola Nowak, refund_value: 44, cause: damaged, paid_with: card, refund_to: card}, say: "it wasnt broken we just charged her too much", gives: {cause: overcharged}}
      - {has: {order_ref: "3907", customer: Ben Cruz, refund_value: 60, cause: late, paid_with: credit, refund_to: card}, say: "Flip them. Bought on a card, refunded as a voucher.", gives: {paid_with: card, refund_to: credit}}
      - {has: {order_ref: M-61, customer: Fay Ito, refund_value: 95, cause: unwanted, paid_with: card, refund_to: card}, say: "she's keeping M-61, this is for M-64", gives: {order_ref: M-64}}
      - {has: {order_ref: "5840", customer: Gus Hale, refund_value: 28, cause: late, paid_with: bank, refund_to: bank}, say: "Would PayPal be any quicker?", gives: {}}

  - name: Reject a claim
    description: As a manager, turn down an expense claim and tell the claimant why.
    examples:
      - {text: "Reject Tom's claim EXP-311, there is no receipt", inputs: {claimant: Tom, claim_id: EXP-311, reason: there is no receipt}}
      - {text: "I need to turn down a claim", inputs: {}}
      - {text: "decline it but let her resubmit, and copy in Maya", inputs: {may_resubmit: true, cc: Maya}}
    inputs:
      claim_id: {ask: "Which claim number?"}
      claimant: {ask: "Whose claim is it?"}
      reason: {ask: "Why are you rejecting it?", description: Shown to the claimant}
      may_resubmit: {type: boolean, ask: "May they send it in again?"}
      cc: {ask: "Should anyone else be told?", description: A person to copy in, optional: true}
    turns:
      - {say: "Decline EXP-2290 from Lindiwe because alcohol isn't reimbursable", gives: {claim_id: EXP-2290, claimant: Lindiwe, reason: alcohol isn't reimbursable}}
      - {say: "bounce 4471 back to jorge, receipt is unreadable, he can try again", gives: {claim_id: "4471", claimant: jorge, reason: receipt is unreadable, may_resubmit: true}}
      - {say: "With Helen Cho in copy, please refuse the claim Anders Vik put in", gives: {cc: Helen Cho, claimant: Anders Vik}}
      - {say: "I approved Mina's yesterday but there's another in my queue that I can't sign off", gives: {}}
      - {say: "Reject the £340 one, C-806. It duplicates C-799. That's final.", gives: {claim_id: C-806, reason: It duplicates C-799, may_resubmit: false}}
      - {say: "Rashida here, covering for Paul. I want to reject Tobias Kern's expenses.", gives: {claimant: Tobias Kern}}
      - {say: "turn down claim 1502 but only the minibar line", gives: {claim_id: "1502"}, unused: only the minibar line}
      - {say: "If I reject something does Kwame see my name on it?", gives: {}}
      - {say: "rejct sofias claim its over 90 days old", gives: {claimant: sofia, reason: its over 90 days old}}
      - {say: "Not EX-40, that's fine. EX-41 is the one to refuse.", gives: {claim_id: EX-41}}
      - {asked: reason, has: {claim_id: "733", claimant: Nadia}, say: "Tell her that first class wasn't pre-approved", gives: {reason: first class wasn't pre-approved}}
      - {asked: reason, has: {claim_id: E-18, claimant: Colm}, say: "he claimed £85 and the receipt shows £58. happy for him to redo it", gives: {reason: he claimed £85 and the receipt shows £58, may_resubmit: true}}
      - {asked: claimant, has: {claim_id: "9920"}, say: "His assistant Bea typed it in, but it's Viktor Halasz's", gives: {claimant: Viktor Halasz}}
      - {asked: claim_id, has: {claimant: Yuki}, say: "the one from 12 Feb for 96 dollars, number 6017", gives: {claim_id: "6017"}}
      - {asked: may_resubmit, has: {claim_id: R5, claimant: Dan, reason: personal spend}, say: "No, and let Precious know too", gives: {may_resubmit: false, cc: Precious}}
      - {asked: may_resubmit, has: {claim_id: "284", claimant: Elif, reason: wrong project}, say: "I don't see why not, as long as it's in before month end", gives: {may_resubmit: true}, unused: as long as it's in before month end}
      - {asked: reason, has: {claim_id: T-77, claimant: Marc}, say: "hmm how do I put this politely", gives: {}}
      - {asked: claimant, has: {claim_id: "3358"}, say: "before I forget, cc Gwen Parry", gives: {cc: Gwen Parry}}
      - {asked: claim_id, say: "cl-212, ahmed's, gym fees arent covered", gives: {claim_id: cl-212, claimant: ahmed, reason: gym fees arent covered}}
      - {asked: reason, has: {claim_id: "845", claimant: Ines}, say: "Because Martin already claimed the same dinner on 24 February", gives: {reason: Martin already claimed the same dinner on 24 February}}
      - {has: {claim_id: "5120", claimant: Leo, reason: no receipt, may_resubmit: false}, say: "That's a bit harsh, give him another go", gives: {may_resubmit: true}}
      - {has: {claim_id: E-903, claimant: Asha, reason: too much, may_resubmit: true}, say: "Reword it as the room rate exceeds the £140 cap", gives: {reason: the room rate exceeds the £140 cap}}
      - {has: {claim_id: "667", claimant: Femi, reason: late, may_resubmit: false, cc: Ruth}, say: "Ruth made the claim, Femi just needs a copy", gives: {claimant: Ruth, cc: Femi}}
      - {has: {claim_id: "2048", claimant: Bo, reason: duplicate, may_resubmit: false}, say: "typo, 2084", gives: {claim_id: "2084"}}
      - {has: {claim_id: K31, claimant: Carla, reason: no VAT receipt, may_resubmit: true}, say: "Stefan did the same thing twice last year, honestly", gives: {}}
      - {has: {claim_id: "118", claimant: Ravi, reason: wrong currency, may_resubmit: true, cc: Joan}, say: "copy Malik instead of Joan and don't send it until I've spoken to him", gives: {cc: Malik}, unused: don't send it until I've spoken to him}
      - {has: {claim_id: X-9, claimant: Petra, reason: parking fine, may_resubmit: true}, say: "i dont want to see this one again", gives: {may_resubmit: false}}
      - {has: {claim_id: "7702", claimant: Sean Li, reason: not work related, may_resubmit: false}, say: "wrong Sean, it's Sean Murphy", gives: {claimant: Sean Murphy}}

  - name: Take petty cash
    description: Draw a small sum from an office cash tin.
    examples:
      - {text: "£15 from petty cash for stamps", inputs: {amt: "£15", purpose: stamps}}
      - {text: "I need some cash from the tin", inputs: {}}
      - {text: "Lena will pick it up at 2pm, Raj okayed it", inputs: {collector: Lena, pickup: 2pm, authorised_by: Raj}}
    inputs:
      purpose: {ask: "What is the cash for?"}
      amt: {type: money, ask: "How much?"}
      authorised_by: {ask: "Who agreed to it?"}
      collector: {ask: "Who will collect it?"}
      pickup: {type: time, ask: "What time will it be collected?", optional: true}
    turns:
      - {say: "Can Bilal grab £20 at 11am for milk and teabags? Moira said yes.", gives: {collector: Bilal, amt: "£20", pickup: 11am, purpose: milk and teabags, authorised_by: Moira}}
      - {say: "petty cash 35 window cleaner", gives: {amt: "35", purpose: window cleaner}}
      - {say: "Signed off by Mr Okoro: fifty dollars, to be handed to Jess", gives: {authorised_by: Mr Okoro, amt: fifty dollars, collector: Jess}}
      - {say: "I heard there's only about 12 quid left in the tin, is that right?", gives: {}}
      - {say: "need 40 euro for flowers for Agnieszka, all in fives pls", gives: {amt: 40 euro, purpose: flowers for Agnieszka}, unused: all in fives}
      - {say: "I'm Tariq and I'll come down myself at 3:30 for some petty cash", gives: {collector: Tariq, pickup: "3:30"}}
      - {say: "we need 6 spare keys cut, should be 27 or so", gives: {purpose: 6 spare keys cut, amt: "27"}}
      - {say: "Sandra usually does this but she's off, so I'm the one asking for petty cash", gives: {}}
      - {say: "cash for batterys, ok'd by lars not by emma", gives: {purpose: batterys, authorised_by: lars}}
      - {say: "Took £10 last week for postage. Today it's £18 for a leaving card and cake", gives: {amt: "£18", purpose: a leaving card and cake}}
      - {asked: authorised_by, has: {purpose: coffee, amt: 14}, say: "I asked Neil but he sent me to Fatoumata, and she agreed", gives: {authorised_by: Fatoumata}}
      - {asked: collector, has: {purpose: light bulbs, amt: 22, authorised_by: Ian}, say: "Mei Ling, around 4pm, after her 2pm call", gives: {collector: Mei Ling, pickup: 4pm}}
      - {asked: authorised_by, has: {purpose: stamps, amt: 9}, say: "kieran is fetching it", gives: {collector: kieran}}
      - {asked: amt, has: {purpose: biscuits}, say: "15 should do. no make it 20, there's 30 people coming", gives: {amt: "20"}}
      - {asked: purpose, has: {amt: 8}, say: "It's for de-icer for the back steps", gives: {purpose: de-icer for the back steps}}
      - {asked: collector, has: {purpose: ice, amt: 6, authorised_by: Uma}, say: "can't be Josh, he's on leave", gives: {}}
      - {asked: collector, has: {purpose: tape, amt: 11}, say: "Esi approved and Radek collects", gives: {authorised_by: Esi, collector: Radek}}
      - {asked: amt, has: {purpose: car wash}, say: "R150, from the upstairs tin", gives: {amt: R150}, unused: from the upstairs tin}
      - {asked: purpose, say: "recorded delivery postage, 7.65", gives: {purpose: recorded delivery postage, amt: "7.65"}}
      - {asked: authorised_by, has: {purpose: fruit, amt: 25}, say: "nobody yet, would Caroline count?", gives: {}}
      - {has: {purpose: milk, amt: 10, authorised_by: Pat, collector: Zoe}, say: "Zoe's stuck in a meeting so Hamid will go", gives: {collector: Hamid}}
      - {has: {purpose: plants, amt: 45, authorised_by: Kai, collector: Rosa}, say: "it was Dolores who gave the nod, not Kai", gives: {authorised_by: Dolores}}
      - {has: {purpose: padlock, amt: 12, authorised_by: Ann, collector: Yaw, pickup: "10:00"}, say: "10 won't work, 12:15", gives: {pickup: "12:15"}}
      - {has: {purpose: napkins, amt: 5, authorised_by: Gil, collector: Noa}, say: "should be paper plates and cups, and £13", gives: {purpose: paper plates and cups, amt: "£13"}}
      - {has: {purpose: sugar, amt: 4, authorised_by: Ola, collector: Ben}, say: "do I give the change back to Maureen", gives: {}}
      - {has: {purpose: umbrella, amt: 16, authorised_by: Sunil, collector: Greta}, say: "names are the wrong way round, Greta's the boss and Sunil picks up", gives: {authorised_by: Greta, collector: Sunil}}
      - {has: {purpose: doughnuts, amt: 30, authorised_by: Eli, collector: Tess}, say: "theyre on offer so just 24", gives: {amt: "24"}}
      - {has: {purpose: glue, amt: 7, authorised_by: Ivy, collector: Moe}, say: "he'll be there at 9am, leave it in a sealed envelope", gives: {pickup: 9am}, unused: leave it in a sealed envelope}

  - name: Query a payslip
    description: Ask payroll to look into something on one month's payslip.
    examples:
      - {text: "My February overtime is missing", inputs: {pay_month: February, line: overtime}}
      - {text: "something's off with my pay", inputs: {}}
      - {text: "I got 1,900 but expected 2,100", inputs: {shown: "1,900", expected: "2,100"}}
      - {text: "please ring me about January's tax", inputs: {call_back: true, pay_month: January, line: tax}}
    inputs:
      pay_month: {type: month, ask: "Which month's payslip?", prefer: past}
      line: {type: choice, ask: "Which part looks wrong?", choices: {basic: [salary, base pay], overtime: [extra hours, OT], tax: [PAYE], pension: [], bonus: [commission]}}
      expected: {type: money, ask: "What did you expect it to be?"}
      shown: {type: money, ask: "What does the payslip show?"}
      call_back: {type: boolean, ask: "Would you like payroll to phone you?", default: false}
    turns:
      - {say: "January's slip has my bonus as £450 when it should be £750", gives: {pay_month: January, line: bonus, shown: "£450", expected: "£750"}}
      - {say: "was meant to get 320 in OT last month only got 180", gives: {expected: "320", line: overtime, pay_month: last month, shown: "180"}}
      - {say: "December was fine, but February's tax looks enormous. Can someone give me a ring?", gives: {pay_month: February, line: tax, call_back: true}}
      - {say: "I've worked here since June 2019 and this is the first time I've had to question a payslip", gives: {}}
      - {say: "Instead of the usual $3,400, my base pay came through as $3,040.", gives: {expected: "$3,400", line: basic, shown: "$3,040"}}
      - {say: "pension deducted twice in nov, dont phone me im on nights", gives: {line: pension, pay_month: nov, call_back: false}}
      - {say: "When does the March payslip come out?", gives: {}}
      - {say: "I did 14 extra hours in December and they're not on the February slip. I need the answer in writing for my landlord", gives: {line: overtime, pay_month: February}, unused: I need the answer in writing}
      - {say: "April Jones here, employee 20931, querying my commission", gives: {line: bonus}}
      - {say: "payslp for october 2026 says 1,712.08 which cant be right", gives: {pay_month: october 2026, shown: "1,712.08"}}
      - {asked: pay_month, has: {line: tax}, say: "I only noticed in March but it's the January one", gives: {pay_month: January}}
      - {asked: line, has: {pay_month: 2027-02}, say: "the shift allowance", gives: {line: shift allowance}}
      - {asked: expected, has: {pay_month: 2027-02, line: bonus}, say: "well it says 200", gives: {shown: "200"}}
      - {asked: expected, has: {pay_month: 2027-01, line: overtime}, say: "12 hours at 22 an hour, so 264", gives: {expected: "264"}}
      - {asked: shown, has: {pay_month: 2027-02, line: basic, expected: 2500}, say: "2,310. There goes my pension dream, ha", gives: {shown: "2,310"}}
      - {asked: line, has: {pay_month: 2026-12}, say: "Salary's right, it's what HMRC took. 612 rather than 480", gives: {line: tax, shown: "612", expected: "480"}}
      - {asked: shown, has: {pay_month: 2027-01, line: pension, expected: 140}, say: "cant open the pdf, portal gives error 403", gives: {}}
      - {asked: pay_month, say: "jan, no sorry feb, the overtime bit", gives: {pay_month: feb, line: overtime}}
      - {asked: expected, has: {pay_month: 2027-02, line: bonus, shown: 600}, say: "Nuno got 900 but my letter promised €1,100", gives: {expected: "€1,100"}}
      - {asked: shown, has: {pay_month: 2027-02, line: tax, expected: 390}, say: "£528, and do call me, mornings only", gives: {shown: "£528", call_back: true}, unused: mornings only}
      - {has: {pay_month: 2027-02, line: basic, expected: 2200, shown: 2050}, say: "I misread it, the slip has 2005", gives: {shown: "2005"}}
      - {has: {pay_month: 2027-01, line: overtime, expected: 300, shown: 120}, say: "December, not January", gives: {pay_month: December}}
      - {has: {pay_month: 2027-02, line: tax, expected: 95, shown: 190}, say: "not tax, thats the pension line im looking at", gives: {line: pension}}
      - {has: {pay_month: 2027-02, line: bonus, expected: 500, shown: 0}, say: "If they agree, will I get it in April?", gives: {}}
      - {has: {pay_month: 2026-11, line: basic, expected: 1800, shown: 1650}, say: "With the raise I was actually due 1,875", gives: {expected: "1,875"}}
      - {has: {pay_month: 2027-01, line: pension, expected: 110, shown: 165}, say: "I'd prefer to talk it through on the phone", gives: {call_back: true}}
      - {has: {pay_month: 2027-02, line: overtime, expected: 90, shown: 270}, say: "no i was PAID 90 and OWED 270", gives: {shown: "90", expected: "270"}}
      - {has: {pay_month: 2027-02, line: tax, expected: 410, shown: 470, call_back: true}, say: "scrap the call, and put any correction in a separate payment", gives: {call_back: false}, unused: put any correction in a separate payment}

  - name: Claim client entertainment
    description: Claim for hospitality you paid for while hosting a client.
    examples:
      - {text: "Took 3 people from Norvik to the Globe on Friday, £210", inputs: {n_guests: "3", client_company: Norvik, venue: Globe, when: Friday, bill: "£210"}}
      - {text: "client hospitality claim", inputs: {}}
      - {text: "two of us went and I tipped 15", inputs: {n_staff: two, tip: "15"}}
    inputs:
      when: {type: date, ask: "When was it?", prefer: past}
      venue: {ask: "Where did you take them?"}
      client_company: {ask: "Which client did you host?"}
      n_staff: {type: integer, ask: "How many of our people were there?"}
      n_guests: {type: integer, ask: "How many guests?"}
      bill: {type: money, ask: "What was the bill, without the tip?"}
      tip: {type: money, ask: "Did you leave a tip?", optional: true}
    turns:
      - {say: "Hosted Siemens at Topgolf last Thursday, 4 of them and 2 of us, £386 plus a £30 tip", gives: {client_company: Siemens, venue: Topgolf, when: last Thursday, n_guests: "4", n_staff: "2", bill: "£386", tip: "£30"}}
      - {say: "drinks at the red lion with maersk yesterday 74.60", gives: {venue: red lion, client_company: maersk, when: yesterday, bill: "74.60"}}
      - {say: "We finally signed the 2 million deal! Now I'd better claim what I spent wooing them.", gives: {}}
      - {say: "Three colleagues, counting me, entertained five visitors from Banco Azul", gives: {n_staff: Three, n_guests: five, client_company: Banco Azul}}
      - {say: "left $25 for the waiter on top of a $160 check, client lunch feb 18", gives: {tip: "$25", bill: "$160", when: feb 18}}
      - {say: "Invited 8 from Kinetix to Twickenham but only 6 showed", gives: {client_company: Kinetix, venue: Twickenham, n_guests: "6"}}
      - {say: "Entertaining claim for 540 euros, split it between my budget and Olga's", gives: {bill: 540 euros}, unused: split it between my budget and Olga's}
      - {say: "is 75 a head still the limit for clients", gives: {}}
      - {say: "I'm Wanjiru in Sales and on the 25th I treated the Halcyon Foods buyers to a show at the Lyceum", gives: {when: the 25th, client_company: Halcyon Foods, venue: Lyceum}}
      - {say: "cofee with a prospect monday, no tuesday, 11.40", gives: {when: tuesday, bill: "11.40"}}
      - {asked: n_staff, has: {when: 2027-02-26, venue: Nobu, client_company: Arden}, say: "Seven in all: 3 ours, 4 theirs", gives: {n_staff: "3", n_guests: "4"}}
      - {asked: n_staff, has: {when: 2027-03-01, venue: Sky Bar, client_company: Tata}, say: "they brought 5", gives: {n_guests: "5"}}
      - {asked: bill, has: {venue: Ivy, n_staff: 2, n_guests: 2}, say: "220 altogether, that's 200 and 20 for service", gives: {bill: "200", tip: "20"}}
      - {asked: venue, has: {when: 2027-02-23}, say: "We met at their office and then went on to Casa Mono", gives: {venue: Casa Mono}}
      - {asked: client_company, has: {when: 2027-02-19, venue: Oval}, say: "Mr Ueda and his team from Kirin", gives: {client_company: Kirin}}
      - {asked: when, say: "tickets were for 20 February, we'd been planning it since the 2nd", gives: {when: 20 February}}
      - {asked: n_guests, has: {client_company: Orla, n_staff: 1}, say: "do spouses count? 2 of them brought one", gives: {}}
      - {asked: venue, has: {when: 2027-03-02}, say: "brewdog, with the lot from pinnacle", gives: {venue: brewdog, client_company: pinnacle}}
      - {asked: n_guests, has: {venue: Hakkasan, n_staff: 3}, say: "just two, we were at table 14", gives: {n_guests: two}}
      - {asked: bill, has: {client_company: Elm Bank, n_guests: 3}, say: "AED 1,260, leave the wine off the claim", gives: {bill: "AED 1,260"}, unused: leave the wine off the claim}
      - {has: {when: 2027-02-25, venue: Roka, client_company: Vale, n_staff: 2, n_guests: 3, bill: 310}, say: "Forgot Dinesh, so 3 from our side", gives: {n_staff: "3"}}
      - {has: {when: 2027-02-18, venue: Zuma, client_company: Oryx, n_staff: 1, n_guests: 2, bill: 185}, say: "i also gave them 18 in cash as a gratuity", gives: {tip: "18"}}
      - {has: {when: 2027-03-01, venue: Aviva, client_company: Savoy, n_staff: 2, n_guests: 2, bill: 260}, say: "Aviva is the client, we went to the Savoy", gives: {client_company: Aviva, venue: Savoy}}
      - {has: {when: 2027-02-12, venue: Ascot, client_company: Brandt, n_staff: 4, n_guests: 6, bill: 900}, say: "Next time we might take 10 of them to Wembley", gives: {}}
      - {has: {when: 2027-02-24, venue: Dishoom, client_company: Lotus, n_staff: 2, n_guests: 5, bill: 148, tip: 15}, say: "184 not 148, tip's right", gives: {bill: "184"}}
      - {has: {when: 2027-02-26, venue: Flight Club, client_company: Remo, n_staff: 3, n_guests: 4, bill: 120}, say: "wasnt the friday it was 25 feb and there were 6 clients", gives: {when: 25 feb, n_guests: "6"}}
      - {has: {when: 2027-02-16, venue: Barbican, client_company: Ciel, n_staff: 1, n_guests: 1, bill: 96}, say: "Does Compliance see this, given it's under 100?", gives: {}}
      - {has: {when: 2027-03-02, venue: Gaucho, client_company: Tern, n_staff: 2, n_guests: 4, bill: 400, tip: 50}, say: "change the 50 to 40", gives: {tip: "40"}}

  - name: Reimburse foreign spending
    description: Claim something you paid for in another currency.
    examples:
      - {text: "I spent 4000 yen on a SIM card in Japan", inputs: {figure: "4000", ccy_spent: JPY, what: SIM card, country: Japan}}
      - {text: "overseas expense", inputs: {}}
      - {text: "paid in euros, repay me in pounds, I have the receipt", inputs: {ccy_spent: EUR, ccy_repay: GBP, has_receipt: true}}
    inputs:
      what: {ask: "What did you buy?"}
      country: {ask: "In which country?"}
      figure: {type: number, ask: "What is the figure on the receipt?"}
      ccy_spent: {type: choice, ask: "Which currency did you pay in?", choices: {EUR: [euros], USD: [dollars, bucks], GBP: [pounds, sterling], JPY: [yen], CHF: [francs]}}
      ccy_repay: {type: choice, ask: "Which currency do you want it back in?", choices: {EUR: [euros], USD: [dollars, bucks], GBP: [pounds, sterling], JPY: [yen], CHF: [francs]}}
      has_receipt: {type: boolean, ask: "Do you have the receipt?"}
    turns:
      - {say: "Bought a plug adapter in Switzerland for 29 francs, would like it back in sterling", gives: {what: plug adapter, country: Switzerland, figure: "29", ccy_spent: CHF, ccy_repay: GBP}}
      - {say: "can i get euros for the 85 bucks i spent on a visa fee", gives: {ccy_repay: EUR, figure: "85", ccy_spent: USD, what: visa fee}}
      - {say: "Just back from 10 days away, jet-lagged, with a wallet full of foreign things to claim", gives: {}}
      - {say: "€47.20 motorway tolls, Portugal, lost the slip", gives: {ccy_spent: EUR, figure: "47.20", what: motorway tolls, country: Portugal, has_receipt: false}}
      - {say: "My bag was 6 pounds overweight so I had to pay 75 dollars in excess baggage", gives: {figure: "75", ccy_spent: USD, what: excess baggage}}
      - {say: "12,800 yen for a rail pass, use the rate on my bank statement", gives: {figure: "12,800", ccy_spent: JPY, what: rail pass}, unused: use the rate on my bank statement}
      - {say: "What's the company's euro to dollar rate for February?", gives: {}}
      - {say: "I live in Ireland but this was spent in Canada, on printing handouts. Receipt attached.", gives: {country: Canada, what: printing handouts, has_receipt: true}}
      - {say: "hotel laundy in austria 22 euro no 24", gives: {what: hotel laundy, country: austria, ccy_spent: EUR, figure: "24"}}
      - {say: "Jordan here. I need a foreign expense repaid in USD.", gives: {ccy_repay: USD}}
      - {asked: ccy_spent, has: {what: metro card, country: Poland, figure: 60}, say: "it was in zloty", gives: {ccy_spent: zloty}}
      - {asked: ccy_spent, has: {what: wifi, country: Switzerland, figure: 18}, say: "The price was in francs but they let me pay in euros", gives: {ccy_spent: EUR}}
      - {asked: ccy_repay, has: {what: water, country: Japan, figure: 900, ccy_spent: JPY}, say: "pounds pls, yen are no use to me here", gives: {ccy_repay: GBP}}
      - {asked: figure, has: {what: charger, country: USA}, say: "It says 39.99 dollars, which was about 31 quid", gives: {figure: "39.99", ccy_spent: USD}}
      - {asked: has_receipt, has: {what: locker, country: Italy, figure: 8, ccy_spent: EUR, ccy_repay: GBP}, say: "The machine was out of paper", gives: {has_receipt: false}}
      - {asked: country, has: {what: data roaming pack}, say: "the netherlands, on my way to belgium", gives: {country: netherlands}}
      - {asked: what, say: "a day pass for a coworking space, and yes I kept the bill", gives: {what: day pass for a coworking space, has_receipt: true}}
      - {asked: ccy_spent, has: {what: postage, country: Spain, figure: 14}, say: "I want it back in dollars", gives: {ccy_repay: USD}}
      - {asked: figure, has: {what: tram tickets, country: France}, say: "too faded to read, I'll check my banking app at 5", gives: {}}
      - {asked: ccy_repay, has: {what: city tax, country: Germany, figure: 21, ccy_spent: EUR}, say: "Francs, and add the card's conversion fee", gives: {ccy_repay: CHF}, unused: add the card's conversion fee}
      - {has: {what: maps, country: UK, figure: 16, ccy_spent: EUR, ccy_repay: GBP, has_receipt: true}, say: "Reverse that, I spent pounds and want euros", gives: {ccy_spent: GBP, ccy_repay: EUR}}
      - {has: {what: ferry, country: Greece, figure: 38, ccy_spent: EUR, ccy_repay: GBP, has_receipt: false}, say: "oh found it, it was in my passport! says 36.50", gives: {has_receipt: true, figure: "36.50"}}
      - {has: {what: fuel, country: Slovenia, figure: 55, ccy_spent: EUR, ccy_repay: EUR, has_receipt: true}, say: "Slovakia not Slovenia", gives: {country: Slovakia}}
      - {has: {what: snacks, country: USA, figure: 19, ccy_spent: USD, ccy_repay: GBP, has_receipt: true}, say: "I've still got 40 dollars in notes, can I hand those in?", gives: {}}
      - {has: {what: stuff, country: Japan, figure: 3200, ccy_spent: JPY, ccy_repay: USD, has_receipt: true}, say: "better describe it as business card printing", gives: {what: business card printing}}
      - {has: {what: parking, country: France, figure: 12, ccy_spent: EUR, ccy_repay: USD, has_receipt: true}, say: "my account's in sterling so pay me that way", gives: {ccy_repay: GBP}}
      - {has: {what: SIM, country: Ecuador, figure: 20, ccy_spent: EUR, ccy_repay: GBP, has_receipt: true}, say: "they charged USD there, not EUR", gives: {ccy_spent: USD}}
      - {has: {what: bus, country: Malta, figure: 6, ccy_spent: EUR, ccy_repay: GBP, has_receipt: false}, say: "would it go faster if I had a receipt", gives: {}}

  - name: Claim home-working bills
    description: Claim the work share of a household bill for a run of months.
    examples:
      - {text: "Claim my broadband for January to February, £30 a month", inputs: {bill_type: internet, from_month: January, through_month: February, cost_per_month: "£30"}}
      - {text: "working from home costs", inputs: {}}
      - {text: "my mobile is with Vodafone", inputs: {bill_type: phone, provider: Vodafone}}
    inputs:
      bill_type: {type: choice, ask: "Which bill is it?", choices: {internet: [broadband, wifi, fibre], phone: [mobile, cell], electricity: [power], heating: [gas]}}
      provider: {ask: "Which company bills you?"}
      cost_per_month: {type: money, ask: "How much a month are you claiming?"}
      from_month: {type: month, ask: "What is the first month?", prefer: past}
      through_month: {type: month, ask: "And the last month?", prefer: past}
    turns:
      - {say: "I'd like to claim Comcast internet at $45 a month from October through January", gives: {provider: Comcast, bill_type: internet, cost_per_month: "$45", from_month: October, through_month: January}}
      - {say: "cell bill nov-feb verizon", gives: {bill_type: phone, from_month: nov, through_month: feb, provider: verizon}}
      - {say: "My manager told me on the phone that I can claim some of my bills", gives: {}}
      - {say: "Up to and including February, going back to September, for keeping the study warm", gives: {through_month: February, from_month: September, bill_type: heating}}
      - {say: "Octopus takes £120 a month for electric and £18 of that is down to work", gives: {provider: Octopus, bill_type: electricity, cost_per_month: "£18"}}
      - {say: "brodband august to december but leave out october", gives: {bill_type: internet, from_month: august, through_month: december}, unused: leave out october}
      - {say: "I've already been paid up to November, so this one starts with December", gives: {from_month: December}}
      - {say: "Can contractors claim gas too, or just staff?", gives: {}}
      - {say: "just January's mobile, 22 euros", gives: {from_month: January, through_month: January, bill_type: phone, cost_per_month: 22 euros}}
      - {say: "Hello, June Abara writing. I've got 500 meg fibre from Hyperoptic and want to claim for it.", gives: {bill_type: internet, provider: Hyperoptic}}
      - {asked: bill_type, say: "my water rates", gives: {bill_type: water rates}}
      - {asked: provider, has: {bill_type: internet}, say: "Sky. I left BT in July", gives: {provider: Sky}}
      - {asked: cost_per_month, has: {bill_type: phone, provider: Telstra}, say: "90 for the quarter, so 30", gives: {cost_per_month: "30"}}
      - {asked: from_month, has: {bill_type: heating, provider: Engie, cost_per_month: 25}, say: "it ends with february, thats all i know right now", gives: {through_month: february}}
      - {asked: from_month, has: {bill_type: internet, provider: Jio, cost_per_month: 700}, say: "Joined in May, went remote in July, so from then", gives: {from_month: July}}
      - {asked: through_month, has: {bill_type: electricity, provider: EDF, cost_per_month: 15, from_month: 2026-10}, say: "last month, and start it from September instead", gives: {through_month: last month, from_month: September}}
      - {asked: bill_type, say: "not the wifi, the power bill, from Vattenfall", gives: {bill_type: electricity, provider: Vattenfall}}
      - {asked: provider, has: {bill_type: heating}, say: "my flatmate Carlos deals with it, I'll ask", gives: {}}
      - {asked: cost_per_month, has: {bill_type: internet, provider: Orange}, say: "€19.99 and I'd like it to renew automatically", gives: {cost_per_month: "€19.99"}, unused: renew automatically}
      - {asked: through_month, has: {bill_type: phone, provider: Three, cost_per_month: 12, from_month: 2026-11}, say: "january as the february bill hasnt come", gives: {through_month: january}}
      - {has: {bill_type: internet, provider: Virgin, cost_per_month: 35, from_month: 2026-11, through_month: 2027-02}, say: "stop at January", gives: {through_month: January}}
      - {has: {bill_type: phone, provider: EE, cost_per_month: 20, from_month: 2026-12, through_month: 2027-02}, say: "October rather than December", gives: {from_month: October}}
      - {has: {bill_type: electricity, provider: Ovo, cost_per_month: 14, from_month: 2026-10, through_month: 2027-01}, say: "oops thats the gas one, and its 16", gives: {bill_type: heating, cost_per_month: "16"}}
      - {has: {bill_type: internet, provider: Plusnet, cost_per_month: 27, from_month: 2026-09, through_month: 2027-02}, say: "They're putting it up to 31 in April, the robbers", gives: {}}
      - {has: {bill_type: phone, provider: O2, cost_per_month: 10, from_month: 2027-01, through_month: 2027-02}, say: "The bills come from giffgaff, not O2", gives: {provider: giffgaff}}
      - {has: {bill_type: heating, provider: Enel, cost_per_month: 22, from_month: 2026-11, through_month: 2027-01}, say: "make it Dec to Feb", gives: {from_month: Dec, through_month: Feb}}
      - {has: {bill_type: internet, provider: Rogers, cost_per_month: 40, from_month: 2026-12, through_month: 2027-01}, say: "go back one month further", gives: {}}
      - {has: {bill_type: electricity, provider: Eskom, cost_per_month: 300, from_month: 2026-08, through_month: 2026-12}, say: "250 rand is fairer. Keep it separate from my salary please", gives: {cost_per_month: 250 rand}, unused: Keep it separate from my salary}

  - name: Bill a client
    description: Ask finance to raise a sales invoice for time worked.
    examples:
      - {text: "Invoice Marlow Group for 12 hours at £90", inputs: {bill_to: Marlow Group, hrs: 12 hours, rate: "£90"}}
      - {text: "I need an invoice raised", inputs: {}}
      - {text: "it's for the website audit, 30 day terms, no VAT", inputs: {work_done: website audit, terms: 30 day, add_vat: false}}
    inputs:
      bill_to: {ask: "Which client are we billing?"}
      work_done: {ask: "What was the work?"}
      hrs: {type: number, unit: hours, ask: "How many hours?"}
      rate: {type: money, ask: "At what hourly rate?"}
      terms: {type: integer, unit: days, ask: "How many days do they have to pay?", default: 30}
      add_vat: {type: boolean, ask: "Should VAT be added?", default: true}
    turns:
      - {say: "Please bill Castellan Insurance 37.5 hours of data migration at £110 plus VAT, payable in 14 days", gives: {bill_to: Castellan Insurance, hrs: 37.5 hours, work_done: data migration, rate: "£110", add_vat: true, terms: 14 days}}
      - {say: "95 an hour, 60 hrs, pemberton", gives: {rate: "95", hrs: 60 hrs, bill_to: pemberton}}
      - {say: "Ashgrove still haven't paid after 70 days, ugh. Anyway I have a different client to invoice.", gives: {}}
      - {say: "We quoted Nakamura Steel 20 hours but can charge for 26 hours", gives: {bill_to: Nakamura Steel, hrs: 26 hours}}
      - {say: "invoice st annes hospice for logo redesign, theyre vat exempt", gives: {bill_to: st annes hospice, work_done: logo redesign, add_vat: false}}
      - {say: "Raise one to Delta Marine at $175/hr and show each consultant on a separate line", gives: {bill_to: Delta Marine, rate: "$175"}, unused: show each consultant on a separate line}
      - {say: "Ifeoma and I spent eight hours on contract translation and it needs billing", gives: {hrs: eight hours, work_done: contract translation}}
      - {say: "are we allowed to offer 60 days to new clients?", gives: {}}
      - {say: "net 45 invoice for Quill & Co, sorry, Quill Media", gives: {terms: "45", bill_to: Quill Media}}
      - {say: "The job ran over 3 days and came to 17 hours. Can you invoice it?", gives: {hrs: 17 hours}}
      - {asked: bill_to, say: "We did the work at Fenwick but their parent, Arcadia Holdings, pays", gives: {bill_to: Arcadia Holdings}}
      - {asked: hrs, has: {bill_to: Tolo, work_done: support}, say: "22 at 80", gives: {hrs: "22", rate: "80"}}
      - {asked: rate, has: {bill_to: Brightside, work_done: survey, hrs: 9}, say: "Normally 140, but they get 125", gives: {rate: "125"}}
      - {asked: work_done, has: {bill_to: Koru}, say: "It was for fixing the checkout bug on 24 February", gives: {work_done: fixing the checkout bug on 24 February}}
      - {asked: hrs, has: {bill_to: Mistral, work_done: photography}, say: "need to check the timesheet, rate is €70 tho", gives: {rate: "€70"}}
      - {asked: rate, has: {bill_to: Eastway, work_done: drafting, hrs: 14}, say: "Whatever Gustavo agreed with them in 2025", gives: {}}
      - {asked: work_done, has: {bill_to: Pico Labs}, say: "year end accounts, give them 21 days to settle", gives: {work_done: year end accounts, terms: 21 days}}
      - {asked: bill_to, has: {hrs: 6}, say: "Lindqvist AB, they're overseas so leave the tax off", gives: {bill_to: Lindqvist AB, add_vat: false}}
      - {asked: hrs, has: {bill_to: Unity, work_done: testing}, say: "logged 31, wrote off 3, bill 28", gives: {hrs: "28"}}
      - {asked: rate, has: {bill_to: Harlan, work_done: advice, hrs: 5}, say: "200 dollars, less their deposit", gives: {rate: 200 dollars}, unused: less their deposit}
      - {has: {bill_to: Sable, work_done: design, hrs: 85, rate: 40}, say: "85 is the rate and 40 is the time", gives: {rate: "85", hrs: "40"}}
      - {has: {bill_to: Crowe, work_done: audit, hrs: 30, rate: 120, terms: 30}, say: "theyre slow payers so 7 days", gives: {terms: 7 days}}
      - {has: {bill_to: Juno, work_done: copywriting, hrs: 11, rate: 65, add_vat: false}, say: "Turns out they aren't exempt after all", gives: {add_vat: true}}
      - {has: {bill_to: Ferro, work_done: repairs, hrs: 4, rate: 55}, say: "So that's 264 with VAT, is it?", gives: {}}
      - {has: {bill_to: Almeida, work_done: consulting, hrs: 16, rate: 150}, say: "call it supply chain review, and it was 18.5 hours not 16", gives: {work_done: supply chain review, hrs: 18.5 hours}}
      - {has: {bill_to: Westgate, work_done: cabling, hrs: 24, rate: 48}, say: "not westgate, eastgate", gives: {bill_to: eastgate}}
      - {has: {bill_to: Nova, work_done: editing, hrs: 10, rate: 75}, say: "Use this year's £82 and address it to their Dublin office", gives: {rate: "£82"}, unused: address it to their Dublin office}
      - {has: {bill_to: Tamar, work_done: valuation, hrs: 7, rate: 190}, say: "There'll be another 12 hours next month but that's a separate invoice", gives: {}}
