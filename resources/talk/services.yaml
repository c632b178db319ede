# Model-written and model-labelled.
forms:
  - name: Buy ferry tickets
    description: Get tickets for a sea crossing.
    examples:
      - {text: "Ferry from Oban to Craignure on Friday", inputs: {from_port: Oban, to_port: Craignure, sail_date: Friday}}
      - {text: "two of us are crossing with the car", inputs: {passengers: two, with_vehicle: true}}
      - {text: "I need ferry tickets", inputs: {}}
    inputs:
      from_port: {ask: "Which port are you leaving from?"}
      to_port: {ask: "Where are you sailing to?"}
      sail_date: {type: date, ask: "What day do you sail?", prefer: future}
      passengers: {type: integer, ask: "How many passengers?"}
      with_vehicle: {type: boolean, ask: "Are you bringing a vehicle?", default: false}
    turns:
      - {say: "I would like to get to Nanaimo from Horseshoe Bay on the 11th of this month, for a party of three.", gives: {to_port: Nanaimo, from_port: Horseshoe Bay, sail_date: the 11th of this month, passengers: three}}
      - {say: "piraeus to naxos day after tomorrow we're on foot", gives: {from_port: piraeus, to_port: naxos, sail_date: day after tomorrow, with_vehicle: false}}
      - {say: "My sister in Belfast told me the boat is much nicer than flying. Could you help me buy a ticket?", gives: {}}
      - {say: "Please find a crossing to Picton for 2 people and our campervan, with a cabin if there is one.", gives: {to_port: Picton, passengers: "2", with_vehicle: true}, unused: with a cabin if there is one}
      - {asked: from_port, say: "I am heading for Tallinn, and I will be boarding in Helsinki.", gives: {to_port: Tallinn, from_port: Helsinki}}
      - {asked: passengers, has: {from_port: Dover, to_port: Calais}, say: "There were going to be six, but now it is just four of us.", gives: {passengers: four}}
      - {asked: to_port, has: {passengers: 1}, say: "im leaving out of holyhead next tuesday", gives: {from_port: holyhead, sail_date: next tuesday}}
      - {has: {from_port: Split, to_port: Hvar, sail_date: 2027-03-12, passengers: 2}, say: "No, make it five tickets on March 14th. How long is the crossing?", gives: {passengers: five, sail_date: March 14th}}
      - {has: {from_port: Split, to_port: Hvar, sail_date: 2027-03-12, passengers: 2, with_vehicle: true}, say: "Sorry, we are going to Vis rather than Hvar, and the car is staying at home.", gives: {to_port: Vis, with_vehicle: false}}
      - {has: {from_port: Larne, to_port: Cairnryan, sail_date: 2027-03-06, passengers: 1}, say: "Does that boat also run on Sundays?", gives: {}}
  - name: Board a pet
    description: Reserve a stay at the kennels or cattery.
    examples:
      - {text: "Board my dog Rufus from 5 to 9 April", inputs: {animal: dog, petName: Rufus, drop_off: "5", collect: 9 April}}
      - {text: "somewhere for the cat to stay", inputs: {animal: cat}}
      - {text: "pet boarding", inputs: {}}
    inputs:
      petName: {ask: "What is your pet called?"}
      animal: {type: choice, ask: "What kind of animal?", choices: {dog: [puppy], cat: [kitten], rabbit: [bunny]}}
      drop_off: {type: date, ask: "When will you bring them in?", prefer: future}
      collect: {type: date, ask: "When will you collect them?", prefer: future}
      needs_meds: {type: boolean, ask: "Do they need any medication?", default: false}
    turns:
      - {say: "Could you look after our beagle, Mr Pickles, from next Monday until the 15th? He takes a tablet every morning.", gives: {animal: dog, petName: Mr Pickles, drop_off: next Monday, collect: the 15th, needs_meds: true}}
      - {say: "Hello, this is Amara Nwosu. I need a place for my Siamese until March 20th.", gives: {animal: cat, collect: March 20th}}
      - {say: "need to leave mochi with you tomorow, keep her away from big dogs", gives: {petName: mochi, drop_off: tomorow}, unused: keep her away from big dogs}
      - {asked: animal, has: {petName: Basil}, say: "He is a ferret, though he thinks he is a dog.", gives: {animal: ferret}}
      - {asked: drop_off, has: {petName: Luna, animal: cat}, say: "I can fetch her on the 22nd, and I would bring her in on the 17th.", gives: {collect: the 22nd, drop_off: the 17th}}
      - {asked: petName, say: "We call her Bunny, and she is a labrador.", gives: {petName: Bunny, animal: dog}}
      - {asked: collect, has: {petName: Kofi, animal: dog, drop_off: 2027-03-08}, say: "hang on let me check when our flight lands", gives: {}}
      - {has: {petName: Olive, animal: cat, drop_off: 2027-03-10, collect: 2027-03-14, needs_meds: true}, say: "She has finished her antibiotics now, and I will be back for her on March 16th instead.", gives: {needs_meds: false, collect: March 16th}}
      - {has: {petName: Zigy, animal: rabbit, drop_off: 2027-03-10, collect: 2027-03-14}, say: "His name is spelled Ziggy and he will arrive this Friday. Do I need to bring hay?", gives: {petName: Ziggy, drop_off: this Friday}}
      - {has: {petName: Bruno, animal: dog, drop_off: 2027-03-10, collect: 2027-03-14}, say: "He had his jabs on 12 January, will you want to see the card?", gives: {}}
  - name: Reserve a gym class
    description: Hold a spot in a fitness session.
    examples:
      - {text: "Yoga tomorrow at 7am", inputs: {class_type: yoga, day: tomorrow, starts: 7am}}
      - {text: "spin at the Riverside branch", inputs: {class_type: spin, branch: Riverside}}
      - {text: "get me into a class", inputs: {}}
    inputs:
      class_type: {type: choice, ask: "Which class?", choices: {yoga: [], spin: [cycling], boxing: [], aqua: [water aerobics]}}
      branch: {ask: "Which branch?"}
      day: {type: date, ask: "Which day?", prefer: future}
      starts: {type: time, ask: "What time?"}
      towel: {type: boolean, ask: "Would you like to hire a towel?", default: false}
    turns:
      - {say: "I would love a spot in the class on the stationary bikes this Thursday at evening 6:30.", gives: {class_type: spin, day: this Thursday, starts: "evening 6:30"}}
      - {say: "Can you put me down for the pool workout at Kings Cross? I will bring my own towel.", gives: {class_type: aqua, branch: Kings Cross, towel: false}}
      - {say: "anything but boxing, my wrist still hurts from monday", gives: {}, unused: anything but boxing}
      - {say: "Sun salutations are calling. Please save me a mat at quarter past 4 in the afternoon today.", gives: {class_type: yoga, starts: quarter past 4 in the afternoon, day: today}}
      - {asked: starts, has: {class_type: boxing}, say: "I finish work at 5, so the 5:45 pm one would suit me.", gives: {starts: "5:45 pm"}}
      - {asked: branch, has: {class_type: yoga}, say: "usualy i go to soho but this time camden town", gives: {branch: camden town}}
      - {asked: class_type, say: "I was hoping to try Zumba on Saturday.", gives: {class_type: Zumba, day: Saturday}}
      - {has: {class_type: spin, branch: Midtown, day: 2027-03-05, starts: "07:00"}, say: "Please change it to next Wednesday at half past 8 in the morning. Who is the instructor?", gives: {day: next Wednesday, starts: half past 8 in the morning}}
      - {has: {class_type: yoga, branch: Midtown, day: 2027-03-05, starts: "07:00"}, say: "I will be cycling over, so I will need something to dry off with after all.", gives: {towel: true}}
      - {has: {class_type: aqua, branch: Uptown, day: 2027-03-05, starts: "12:00"}, say: "no, do boxing at harbour point pls", gives: {class_type: boxing, branch: harbour point}}
  - name: Get a home insurance quote
    description: Price cover for a home and what is in it.
    examples:
      - {text: "Quote for a flat in Leith with £20,000 of contents", inputs: {dwelling: flat, town: Leith, contents_value: "£20,000"}}
      - {text: "cover from 1 April, excess £100", inputs: {cover_from: 1 April, excess: £100}}
      - {text: "how much is home insurance", inputs: {}}
    inputs:
      dwelling: {type: choice, ask: "What sort of home is it?", choices: {flat: [apartment], house: [], bungalow: []}}
      town: {ask: "Which town is it in?"}
      contents_value: {type: money, ask: "What are your belongings worth?"}
      excess: {type: money, ask: "What excess would you accept?", description: What you pay towards each claim}
      cover_from: {type: date, ask: "When should cover begin?", prefer: future}
      prior_claims: {type: boolean, ask: "Have you claimed before?", default: false}
    turns:
      - {say: "I have bought a third-floor condo in Halifax and own about $45,000 worth of things. Could I have a quote?", gives: {dwelling: flat, town: Halifax, contents_value: "$45,000"}}
      - {say: "My current insurer wants £612 to renew, which seems steep. Can you do better?", gives: {}}
      - {say: "quote for a semi in stockport starting 1st of next month never made a claim", gives: {dwelling: house, town: stockport, cover_from: 1st of next month, prior_claims: false}}
      - {asked: contents_value, has: {dwelling: house}, say: "I could pay the first 250 euros of any claim, and our things add up to 30000 euros.", gives: {excess: 250 euros, contents_value: 30000 euros}}
      - {asked: excess, has: {contents_value: 18000}, say: "Let us say three hundred pounds, as five hundred would be a stretch.", gives: {excess: three hundred pounds}}
      - {asked: cover_from, has: {town: Cork}, say: "From March 19th please, and it has to include flood damage.", gives: {cover_from: March 19th}, unused: it has to include flood damage}
      - {asked: town, say: "We are moving from Perth, and the new bungalow is in Albany.", gives: {town: Albany, dwelling: bungalow}}
      - {has: {dwelling: flat, town: Bath, contents_value: 20000, excess: 100, cover_from: 2027-04-01}, say: "Please raise the belongings to £26,500 and the excess to £200. What does that come to per month?", gives: {contents_value: "£26,500", excess: £200}}
      - {has: {dwelling: flat, town: Bath, contents_value: 20000, excess: 100, cover_from: 2027-04-01}, say: "I should mention that my last insurer paid out £900 for a burst pipe in October.", gives: {prior_claims: true}}
      - {has: {dwelling: house, town: Ely, contents_value: 50000, excess: 150, cover_from: 2027-04-01}, say: "would it be cheaper if the excess was 500", gives: {}}
  - name: Set a reminder
    description: Be nudged about something later.
    examples:
      - {text: "Remind me to water the plants tomorrow at 8", inputs: {what: water the plants, on_day: tomorrow, at_time: "8"}}
      - {text: "text me a reminder on Friday", inputs: {via: sms, on_day: Friday}}
      - {text: "new reminder", inputs: {}}
    inputs:
      what: {ask: "What should I remind you about?"}
      on_day: {type: date, ask: "On which day?", prefer: future}
      at_time: {type: time, ask: "At what time?"}
      via: {type: choice, ask: "How should I reach you?", choices: {sms: [text], email: [mail], call: [phone]}, default: sms}
      weekly: {type: boolean, ask: "Should it repeat each week?", default: false}
    turns:
      - {say: "Please remind me to call Aunt Rosalind the day after tomorrow at ten in the morning.", gives: {what: call Aunt Rosalind, on_day: the day after tomorrow, at_time: ten in the morning}}
      - {say: "Could you give me a ring at night 9:15 so that I remember to put the bins out? I need that every week.", gives: {via: call, at_time: "night 9:15", what: put the bins out, weekly: true}}
      - {say: "remind me 2 pay the window cleaner on the 9th", gives: {what: pay the window cleaner, on_day: the 9th}}
      - {say: "I forgot my own anniversary last Sunday, so I clearly need to start using reminders.", gives: {}}
      - {asked: what, has: {on_day: 2027-03-06}, say: "It is to email the landlord about the boiler.", gives: {what: email the landlord about the boiler}}
      - {asked: at_time, has: {what: leave for the concert}, say: "Doors open at 8, so nudge me at quarter to 7 in the evening.", gives: {at_time: quarter to 7 in the evening}}
      - {asked: on_day, has: {what: defrost the lamb}, say: "sat, no wait friday, just the once", gives: {on_day: friday, weekly: false}}
      - {has: {what: renew passport, on_day: 2027-03-08, at_time: "09:00"}, say: "I would rather have it in my inbox, and at noon.", gives: {via: email, at_time: noon}}
      - {has: {what: buy stamps, on_day: 2027-03-08, at_time: "09:00"}, say: "No, it should say buy envelopes, and it is for next Thursday. Can I snooze it?", gives: {what: buy envelopes, on_day: next Thursday}}
      - {has: {what: take vitamins, on_day: 2027-03-08, at_time: "09:00", weekly: true}, say: "fine but skip bank holidays", gives: {}, unused: skip bank holidays}
  - name: Redirect a parcel to a locker
    description: Have a delivery left in a parcel locker.
    examples:
      - {text: "Send parcel JD4471 to the Elm Street locker", inputs: {tracking_no: JD4471, locker_site: Elm Street}}
      - {text: "hold it for 3 days in a large one", inputs: {hold_days: 3 days, size: large}}
      - {text: "use a locker instead", inputs: {}}
    inputs:
      tracking_no: {ask: "What is the tracking number?"}
      locker_site: {ask: "Which locker location?"}
      size: {type: choice, ask: "What size of compartment?", choices: {small: [], medium: [], large: [big]}, default: medium}
      hold_days: {type: integer, unit: days, ask: "How long should we hold it?", default: 3}
      low_door: {type: boolean, ask: "Do you need a door near the ground?", default: false}
    turns:
      - {say: "I will be out on Thursday, so could you leave parcel RX-90214 at the Maple Court lockers for five days?", gives: {tracking_no: RX-90214, locker_site: Maple Court, hold_days: five days}}
      - {say: "Please send my delivery to Union Station. I use a wheelchair and cannot reach the top rows.", gives: {locker_site: Union Station, low_door: true}}
      - {say: "locker for 77ab310 its tiny just a phone case", gives: {tracking_no: 77ab310, size: small}}
      - {asked: tracking_no, say: "The order number is 55120, but the tracking one reads GB8830Z.", gives: {tracking_no: GB8830Z}}
      - {asked: locker_site, has: {tracking_no: K2291}, say: "The one at Lidl Moorgate would be ideal, provided it is indoors.", gives: {locker_site: Lidl Moorgate}, unused: provided it is indoors}
      - {asked: locker_site, has: {tracking_no: K2291}, say: "Is the one on Baker Road open all night?", gives: {}}
      - {asked: tracking_no, has: {locker_site: Northgate}, say: "its ZZ0415 and any height is ok for me", gives: {tracking_no: ZZ0415, low_door: false}}
      - {has: {tracking_no: K2291, locker_site: Northgate}, say: "Actually I need the roomiest compartment you have, and for 7 days.", gives: {size: large, hold_days: 7 days}}
      - {has: {tracking_no: K2291, locker_site: Northgate}, say: "Not Northgate, Southgate, and the number is K2219. Will you send me a code?", gives: {locker_site: Southgate, tracking_no: K2219}}
      - {has: {tracking_no: P1180, locker_site: Canal Wharf}, say: "That is a big help, thank you very much.", gives: {}}
  - name: Place a library hold
    description: Ask the public library to set a title aside.
    examples:
      - {text: "Hold Beloved by Toni Morrison", inputs: {title: Beloved, author: Toni Morrison}}
      - {text: "large print, collect at Central", inputs: {edition: large_print, pickup_branch: Central}}
      - {text: "reserve a book", inputs: {}}
    inputs:
      title: {ask: "Which title?"}
      author: {ask: "Who wrote it?", optional: true}
      edition: {type: choice, ask: "Which format?", choices: {standard: [paperback, hardback], large_print: [], audio: [CD]}, default: standard}
      pickup_branch: {ask: "Where will you collect it?"}
      not_needed_after: {type: date, ask: "When should the hold lapse?", prefer: future, optional: true}
    turns:
      - {say: "Would you set aside Half of a Yellow Sun by Chimamanda Ngozi Adichie at the Fairview branch?", gives: {title: Half of a Yellow Sun, author: Chimamanda Ngozi Adichie, pickup_branch: Fairview}}
      - {say: "I want to listen to Jane Eyre while I drive, but it is no use to me after the 25th of this month.", gives: {title: Jane Eyre, edition: audio, not_needed_after: the 25th of this month}}
      - {say: "just finished dune and loved it, can i reserve somthing else", gives: {}}
      - {say: "Please hold George Orwell's 1984 for my father, who needs the bigger lettering.", gives: {author: George Orwell, title: "1984", edition: large_print}}
      - {asked: title, say: "It is by Colm Toibin and it is called Brooklyn.", gives: {author: Colm Toibin, title: Brooklyn}}
      - {asked: pickup_branch, has: {title: Emma}, say: "My card is from Oakwood, but St Anne's is handier for collecting.", gives: {pickup_branch: "St Anne's"}}
      - {asked: title, has: {pickup_branch: Central}, say: "war and peace, only the maude translation tho", gives: {title: war and peace}, unused: only the maude translation}
      - {has: {title: Emma, pickup_branch: Central}, say: "Sorry, I meant Persuasion, and I will pick it up at Hillhead. Is there a queue for it?", gives: {title: Persuasion, pickup_branch: Hillhead}}
      - {has: {title: Middlemarch, pickup_branch: Central, edition: audio}, say: "An ordinary printed copy is better, and drop the hold after April 2nd.", gives: {edition: standard, not_needed_after: April 2nd}}
      - {has: {title: Middlemarch, pickup_branch: Central}, say: "Can I return it at Westfield when I am done?", gives: {}}
  - name: Book a car service
    description: Arrange for the garage to work on your car.
    examples:
      - {text: "Oil change for my Corolla on Monday", inputs: {job: oil, car_model: Corolla, date_in: Monday}}
      - {text: "drop it at 8am, collect at 5pm", inputs: {time_in: 8am, time_out: 5pm}}
      - {text: "my car needs the garage", inputs: {}}
    inputs:
      car_model: {ask: "What car is it?"}
      job: {type: choice, ask: "What needs doing?", choices: {oil: [], brakes: [], tyres: [tires], full_service: [annual]}}
      date_in: {type: date, ask: "Which day?", prefer: future}
      time_in: {type: time, ask: "When will you drop it off?"}
      time_out: {type: time, ask: "When do you need it back?", optional: true}
      courtesy_car: {type: boolean, ask: "Do you need a loan car?", default: false}
    turns:
      - {say: "My Skoda Octavia squeals whenever I slow down. Could you look at the pads next Tuesday?", gives: {car_model: Skoda Octavia, job: brakes, date_in: next Tuesday}}
      - {say: "I would like the yearly once-over, ready by 4 pm if I leave it with you at 8:15 am.", gives: {job: full_service, time_out: 4 pm, time_in: "8:15 am"}}
      - {say: "tread is gone on the fiesta and ill need somthing to drive meanwhile", gives: {job: tyres, car_model: fiesta, courtesy_car: true}}
      - {asked: job, has: {car_model: Kia Rio}, say: "The oil was done in January. This time it is the air conditioning.", gives: {job: air conditioning}}
      - {asked: time_in, has: {car_model: Kia Rio, job: oil}, say: "All I know is that I must have it back by half past 2.", gives: {time_out: half past 2}}
      - {asked: car_model, say: "It is a Peugeot 208, and I am happy to take the bus home.", gives: {car_model: Peugeot 208, courtesy_car: false}}
      - {asked: date_in, has: {job: brakes}, say: "The 16th would work. Please use genuine parts only.", gives: {date_in: The 16th}, unused: use genuine parts only}
      - {has: {car_model: Golf, job: oil, date_in: 2027-03-09, time_in: "08:00"}, say: "Could I come on March 10th at morning 9:30 instead? And is there somewhere to wait?", gives: {date_in: March 10th, time_in: "morning 9:30"}}
      - {has: {car_model: Golf, job: oil, date_in: 2027-03-09, time_in: "08:00", time_out: "17:00"}, say: "pickup at 3 not 5", gives: {time_out: "3"}}
      - {has: {car_model: Golf, job: oil, date_in: 2027-03-09, time_in: "08:00"}, say: "Out of interest, what do you charge for tyres?", gives: {}}
  - name: Send flowers
    description: Have the florist deliver a bouquet.
    examples:
      - {text: "Roses for Mina on Saturday", inputs: {flower: roses, recipient: Mina, deliver_on: Saturday}}
      - {text: "about £40, from Tom", inputs: {budget: £40, signed_from: Tom}}
      - {text: "order a bouquet", inputs: {}}
    inputs:
      recipient: {ask: "Who are they for?"}
      signed_from: {ask: "Who should we say they are from?", optional: true}
      flower: {type: choice, ask: "Which flowers?", choices: {roses: [rose], lilies: [lily], tulips: [], mixed: [assorted]}}
      deliver_on: {type: date, ask: "When should they arrive?", prefer: future}
      budget: {type: money, ask: "How much would you like to spend?"}
      card_text: {ask: "What should the card say?", optional: true}
    turns:
      - {say: "I would like to send tulips to Rose Okafor this Sunday, and I can spend fifty dollars.", gives: {flower: tulips, recipient: Rose Okafor, deliver_on: this Sunday, budget: fifty dollars}}
      - {say: "From Henrik to Annika, a bit of everything please, with a card saying Get well soon.", gives: {signed_from: Henrik, recipient: Annika, flower: mixed, card_text: Get well soon}}
      - {say: "flowers for nana jean tmrw nothing strongly scented", gives: {recipient: nana jean, deliver_on: tmrw}, unused: nothing strongly scented}
      - {say: "The lilies you sent Priya in January were lovely. I have another order for somebody else.", gives: {}}
      - {asked: recipient, say: "They are going to Lily, and please sign them Uncle Dev.", gives: {recipient: Lily, signed_from: Uncle Dev}}
      - {asked: deliver_on, has: {recipient: Mei}, say: "Her birthday is the 13th, but she is away then, so the 12th please.", gives: {deliver_on: the 12th}}
      - {asked: flower, has: {recipient: Mei}, say: "she loves sunflowers, 35 quid max", gives: {flower: sunflowers, budget: 35 quid}}
      - {has: {recipient: Omar, signed_from: Sara, flower: roses, deliver_on: 2027-03-08, budget: 40}, say: "You have that backwards. Omar is sending them and Sara is getting them.", gives: {signed_from: Omar, recipient: Sara}}
      - {has: {recipient: Sara, flower: roses, deliver_on: 2027-03-08, budget: 40}, say: "Let us go up to £55 and have the card read See you on Friday. Does that include delivery?", gives: {budget: £55, card_text: See you on Friday}}
      - {has: {recipient: Sara, flower: roses, deliver_on: 2027-03-08, budget: 40}, say: "Do tulips generally last longer than those?", gives: {}}
  - name: Buy cinema seats
    description: Purchase tickets for a film showing.
    examples:
      - {text: "Two adults for Glass Harbour tonight", inputs: {n_adults: Two, film: Glass Harbour, show_date: tonight}}
      - {text: "the 7pm in 3D", inputs: {show_time: 7pm, three_d: true}}
      - {text: "movie tickets please", inputs: {}}
    inputs:
      film: {ask: "Which film?"}
      show_date: {type: date, ask: "Which day?", prefer: future}
      show_time: {type: time, ask: "Which showing?"}
      n_adults: {type: integer, ask: "How many adults?"}
      n_children: {type: integer, ask: "How many children?", default: 0}
      three_d: {type: boolean, ask: "In 3D?", default: false}
    turns:
      - {say: "I would like to take three kids to Paddington 2 on Saturday, with one grown-up.", gives: {n_children: three, film: Paddington 2, show_date: Saturday, n_adults: one}}
      - {say: "Please get me seats for Seven Winters at 8:45 in the evening. I cannot stand wearing those glasses, so the flat version.", gives: {film: Seven Winters, show_time: "8:45 in the evening", three_d: false}}
      - {say: "4 adults for the last orchard today back row if poss", gives: {n_adults: "4", film: the last orchard, show_date: today}, unused: back row if poss}
      - {asked: n_adults, has: {film: Up}, say: "There will be two of us, plus four little ones aged 5 to 9.", gives: {n_adults: two, n_children: four}}
      - {asked: film, say: "We have settled on Friday Night Lights.", gives: {film: Friday Night Lights}}
      - {asked: show_time, has: {film: Coco}, say: "Does the 6 o'clock one have subtitles?", gives: {}}
      - {asked: show_date, has: {film: Coco}, say: "Next Friday, around twenty past 1 in the afternoon.", gives: {show_date: Next Friday, show_time: twenty past 1 in the afternoon}}
      - {has: {film: Coco, show_date: 2027-03-06, show_time: "14:00", n_adults: 2, n_children: 2}, say: "No, it is 3 children, and we want the 5 pm showing. What is the running time?", gives: {n_children: "3", show_time: 5 pm}}
      - {has: {film: Avatar, show_date: 2027-03-06, show_time: "14:00", n_adults: 2}, say: "Let us have the version that pops out of the screen, and go on the 7th.", gives: {three_d: true, show_date: the 7th}}
      - {has: {film: Avatar, show_date: 2027-03-06, show_time: "14:00", n_adults: 2}, say: "can we do an hour later", gives: {}}
  - name: Submit meter readings
    description: Tell the energy company what your meters show.
    examples:
      - {text: "Gas 4410 and electricity 20931", inputs: {gas_rdg: "4410", elec_rdg: "20931"}}
      - {text: "readings for account A-1002 taken today", inputs: {acct: A-1002, read_on: today}}
      - {text: "give a meter reading", inputs: {}}
    inputs:
      acct: {ask: "What is your account number?"}
      elec_rdg: {type: integer, ask: "What does the electricity meter show?"}
      gas_rdg: {type: integer, ask: "What does the gas meter show?"}
      read_on: {type: date, ask: "When did you read them?", prefer: past}
      final_bill: {type: boolean, ask: "Are these your closing readings?", default: false}
    turns:
      - {say: "I checked yesterday and it was 18244 for the power and 3907 for the gas.", gives: {read_on: yesterday, elec_rdg: "18244", gas_rdg: "3907"}}
      - {say: "We have handed back the keys, so these will be the last readings for account HX-55018.", gives: {final_bill: true, acct: HX-55018}}
      - {say: "Your estimate of 9100 is far too high and I would like to give you the real figures.", gives: {}}
      - {say: "gas is 772 havnt found the other meter yet", gives: {gas_rdg: "772"}}
      - {asked: elec_rdg, has: {acct: B7710}, say: "The gas one says 5126, and the other is on 40388.", gives: {gas_rdg: "5126", elec_rdg: "40388"}}
      - {asked: gas_rdg, has: {elec_rdg: 1220}, say: "It was 640 last quarter and it is 815 now.", gives: {gas_rdg: "815"}}
      - {asked: read_on, has: {elec_rdg: 1220, gas_rdg: 815}, say: "I took them on the 1st of this month. Please send the bill on paper.", gives: {read_on: the 1st of this month}, unused: send the bill on paper}
      - {has: {acct: B7710, elec_rdg: 1220, gas_rdg: 815, read_on: 2027-03-01}, say: "Electricity should be 1202, and I read them last Saturday. When will I be billed?", gives: {elec_rdg: "1202", read_on: last Saturday}}
      - {has: {acct: B7710, elec_rdg: 1220, gas_rdg: 815, read_on: 2027-03-01, final_bill: true}, say: "were not going anywhere dont close it! also acct is B7701", gives: {final_bill: false, acct: B7701}}
      - {has: {acct: B7710, elec_rdg: 1220, gas_rdg: 815, read_on: 2027-03-01}, say: "Was I right to ignore the 2 red digits?", gives: {}}
  - name: Pay a friend
    description: Send money to someone you know.
    examples:
      - {text: "Send Jo $20 for pizza", inputs: {payee: Jo, amount: $20, memo: pizza}}
      - {text: "pay Ravi from my debit card", inputs: {payee: Ravi, source: debit}}
      - {text: "I owe someone money", inputs: {}}
    inputs:
      payee: {ask: "Who are you paying?"}
      amount: {type: money, ask: "How much?"}
      source: {type: choice, ask: "Where should it come from?", choices: {balance: [wallet], debit: [], credit: []}}
      private: {type: boolean, ask: "Keep it off your public feed?", default: false}
      memo: {ask: "What is it for?", optional: true}
    turns:
      - {say: "Please send one hundred and sixteen dollars to Yolanda, and make sure nobody else can see it.", gives: {amount: one hundred and sixteen dollars, payee: Yolanda, private: true}}
      - {say: "The tickets were 90 euros altogether, so I need to give Matteo 45 euros out of what is already in the app.", gives: {payee: Matteo, amount: 45 euros, source: balance, memo: tickets}}
      - {say: "pay bill 12 bucks for parking", gives: {payee: bill, amount: 12 bucks, memo: parking}}
      - {asked: payee, has: {amount: 30}, say: "Tunde lent it to me, but he asked me to pay it to Folake.", gives: {payee: Folake}}
      - {asked: amount, has: {payee: Arjun}, say: "It is 800 rupees. Credit to him for being so patient.", gives: {amount: 800 rupees}}
      - {asked: source, has: {payee: Arjun, amount: 800}, say: "Use my debit card, and I do not mind who sees it.", gives: {source: debit, private: false}}
      - {asked: source, has: {payee: Kim, amount: 15}, say: "is there a fee for credit", gives: {}}
      - {has: {payee: Kim, amount: 15, source: debit}, say: "No, it should be $51 and it goes to Kimberly Cho. How soon will she get it?", gives: {amount: $51, payee: Kimberly Cho}}
      - {has: {payee: Kim, amount: 15, source: debit}, say: "Put it on the credit card instead, and hold it until payday.", gives: {source: credit}, unused: hold it until payday}
      - {has: {payee: Kim, amount: 15, source: debit}, say: "I would prefer this stayed between the two of us. Label it birthday surprise.", gives: {private: true, memo: birthday surprise}}
  - name: Book coach travel
    description: Buy seats on a long-distance coach.
    examples:
      - {text: "Coach from Leeds to Glasgow on the 8th", inputs: {origin_city: Leeds, dest_city: Glasgow, out_date: the 8th}}
      - {text: "2 seats at 9am", inputs: {seats: "2", leaves_at: 9am}}
      - {text: "I need an intercity bus", inputs: {}}
    inputs:
      dest_city: {ask: "Where to?"}
      origin_city: {ask: "Where from?"}
      out_date: {type: date, ask: "When do you leave?", prefer: future}
      back_date: {type: date, ask: "When do you come back?", prefer: future, optional: true}
      leaves_at: {type: time, ask: "What time do you want to leave?"}
      seats: {type: integer, ask: "How many seats?", default: 1}
      extra_bags: {type: boolean, ask: "Any extra luggage?", default: false}
    turns:
      - {say: "I am in Fresno and need to reach Sacramento next Thursday. We are a group of four and travelling light.", gives: {origin_city: Fresno, dest_city: Sacramento, out_date: next Thursday, seats: four, extra_bags: false}}
      - {say: "Could you book me to Galway from the 10th to the 14th of March?", gives: {dest_city: Galway, out_date: the 10th, back_date: the 14th of March}}
      - {say: "coach porto lisbon tomorrow 7.40am no changes", gives: {origin_city: porto, dest_city: lisbon, out_date: tomorrow, leaves_at: 7.40am}, unused: no changes}
      - {say: "The trains from Bristol were a shambles last week, so I think I will try the coach for my next trip.", gives: {}}
      - {asked: dest_city, say: "I will be setting out from Mombasa.", gives: {origin_city: Mombasa}}
      - {asked: out_date, has: {origin_city: Ottawa, dest_city: Toronto}, say: "We come home on Sunday, having gone down the day after tomorrow.", gives: {back_date: Sunday, out_date: the day after tomorrow}}
      - {asked: leaves_at, has: {dest_city: Toronto}, say: "About afternoon 2:15, and I have three more suitcases than the allowance.", gives: {leaves_at: "afternoon 2:15", extra_bags: true}}
      - {has: {origin_city: York, dest_city: Derby, out_date: 2027-03-09, leaves_at: "10:00"}, say: "Actually, I am boarding at Sheffield and it is for 2 people. Which stop does it leave from?", gives: {origin_city: Sheffield, seats: "2"}}
      - {has: {origin_city: York, dest_city: Derby, out_date: 2027-03-09, back_date: 2027-03-12, leaves_at: "10:00"}, say: "The 9th is a long way off. Go out this Saturday and return next Monday, please.", gives: {out_date: this Saturday, back_date: next Monday}}
      - {has: {origin_city: York, dest_city: Derby, out_date: 2027-03-09, leaves_at: "10:00"}, say: "does it stop in doncaster on the way", gives: {}}
  - name: Hire a sports pitch
    description: Reserve a pitch at the park.
    examples:
      - {text: "Grass pitch on Sunday from 2 to 4pm", inputs: {surface: grass, match_day: Sunday, kick_off: "2", finish: 4pm}}
      - {text: "a pitch for Dockside United", inputs: {team: Dockside United}}
      - {text: "any pitches free?", inputs: {}}
    inputs:
      team: {ask: "What is the team called?"}
      surface: {type: choice, ask: "Which surface?", choices: {grass: [], artificial: [astro, 3G], indoor: [hall]}}
      match_day: {type: date, ask: "Which day?", prefer: future}
      kick_off: {type: time, ask: "From what time?"}
      finish: {type: time, ask: "Until what time?"}
      floodlights: {type: boolean, ask: "Do you want the floodlights?", default: false}
    turns:
      - {say: "We would like somewhere with a roof next Wednesday between 6 and half past 7 in the evening.", gives: {surface: indoor, match_day: next Wednesday, kick_off: "6", finish: half past 7 in the evening}}
      - {say: "I am booking for Real Ale Madrid, who are playing Park Rovers on the 20th. It will be dark, so we need to be able to see.", gives: {team: Real Ale Madrid, match_day: the 20th, floodlights: true}}
      - {say: "astro till 9pm fri", gives: {surface: artificial, finish: 9pm, match_day: fri}}
      - {asked: kick_off, has: {surface: grass}, say: "We must be off by noon, so let us start at 10:30.", gives: {finish: noon, kick_off: "10:30"}}
      - {asked: team, say: "We go by the name Tuesday Wanderers.", gives: {team: Tuesday Wanderers}}
      - {asked: surface, has: {team: Lions}, say: "The real stuff please, as 3G ruins our knees. We need full-size goals too.", gives: {surface: grass}, unused: We need full-size goals}
      - {asked: finish, has: {kick_off: "18:00"}, say: "not sure yet, depends if all 14 turn up", gives: {}}
      - {has: {team: Lions, surface: grass, match_day: 2027-03-07, kick_off: "18:00", finish: "19:00", floodlights: true}, say: "Make it 1 pm to 3 pm, and there will be plenty of daylight so leave them off.", gives: {kick_off: 1 pm, finish: 3 pm, floodlights: false}}
      - {has: {team: Lions, surface: grass, match_day: 2027-03-07, kick_off: "18:00", finish: "19:00"}, say: "Could we have the synthetic one on March 14th instead? Are the showers open?", gives: {surface: artificial, match_day: March 14th}}
      - {has: {team: Lions, surface: grass, match_day: 2027-03-07, kick_off: "18:00", finish: "19:00"}, say: "If it rained, would you move us indoors?", gives: {}}
  - name: Book house movers
    description: Get a crew and van for moving home.
    examples:
      - {text: "Moving from 4 Ash Lane to 19 Quay Road", inputs: {old_address: 4 Ash Lane, new_address: 19 Quay Road}}
      - {text: "3 bedrooms on 2 April, with packing", inputs: {bedrooms: "3", move_date: 2 April, packing: true}}
      - {text: "I need removal men", inputs: {}}
    inputs:
      old_address: {ask: "Where are you moving from?"}
      new_address: {ask: "Where are you moving to?"}
      move_date: {type: date, ask: "When is the move?", prefer: future}
      bedrooms: {type: integer, ask: "How many bedrooms are we clearing?"}
      packing: {type: boolean, ask: "Shall we pack for you?", default: false}
    turns:
      - {say: "We get the keys to 8 Heron Close soon and need to be moved out of 112 Mill Street on March 26th.", gives: {new_address: 8 Heron Close, old_address: 112 Mill Street, move_date: March 26th}}
      - {say: "I have a two bedroom flat to move, and everything is already in boxes.", gives: {bedrooms: two, packing: false}}
      - {say: "After 14 years on Cedar Avenue my neighbour used your firm, and she says I should too.", gives: {}}
      - {say: "movers to 3 rue pasteur on the 30th, piano has to go by crane", gives: {new_address: 3 rue pasteur, move_date: the 30th}, unused: piano has to go by crane}
      - {asked: new_address, say: "At the moment we live at 27 Birch Row.", gives: {old_address: 27 Birch Row}}
      - {asked: bedrooms, has: {move_date: 2027-03-26}, say: "The new place has five, but you will only be emptying three.", gives: {bedrooms: three}}
      - {asked: move_date, has: {bedrooms: 2}, say: "Next Saturday, and I would be grateful if your people wrapped and boxed it all.", gives: {move_date: Next Saturday, packing: true}}
      - {has: {old_address: 4 Ash Lane, new_address: 19 Quay Road, move_date: 2027-04-02, bedrooms: 3}, say: "It is 91 Quay Road, and completion has slipped to April 9th. Are our things insured?", gives: {new_address: 91 Quay Road, move_date: April 9th}}
      - {has: {old_address: 4 Ash Lane, new_address: 19 Quay Road, move_date: 2027-04-02, bedrooms: 3}, say: "collect from 6 ash lane and its 4 beds", gives: {old_address: 6 ash lane, bedrooms: "4"}}
      - {has: {old_address: 4 Ash Lane, new_address: 19 Quay Road, move_date: 2027-04-02, bedrooms: 3}, say: "How much more would it be if you did the packing?", gives: {}}
  - name: Order photo prints
    description: Print the pictures in an album.
    examples:
      - {text: "Print my Iceland album in matte", inputs: {album: Iceland, finish: matte}}
      - {text: "2 copies of each, with a border", inputs: {copies: "2", border: true}}
      - {text: "I want some photos printed", inputs: {}}
    inputs:
      album: {ask: "Which album?"}
      copies: {type: integer, ask: "How many copies of each?"}
      finish: {type: choice, ask: "Which finish?", choices: {gloss: [glossy], matte: [matt]}}
      border: {type: boolean, ask: "With a white border?", default: false}
      store: {ask: "Which shop will you collect from?"}
    turns:
      - {say: "Could I have three shiny sets of the Summer 2026 album, to collect at Queen Street?", gives: {copies: three, finish: gloss, album: Summer 2026, store: Queen Street}}
      - {say: "Please print Baby Noor so that the picture runs right to the edge of the paper.", gives: {album: Baby Noor, border: false}}
      - {say: "got about 200 pics on my phone and matt says you do prints", gives: {}}
      - {asked: copies, has: {album: Wedding}, say: "There are 48 photos, and I would like two of each.", gives: {copies: two}}
      - {asked: finish, has: {album: Wedding}, say: "Whichever does not reflect the light, and in black and white.", gives: {finish: matte}, unused: in black and white}
      - {asked: store, say: "The album is called Kyoto, and I will come to the Parramatta shop.", gives: {album: Kyoto, store: Parramatta}}
      - {asked: album, say: "the one named garden party, 5 copys", gives: {album: garden party, copies: "5"}}
      - {has: {album: Kyoto, copies: 2, finish: gloss, store: Eastgate}, say: "Please make that six copies with a white frame around each. When will they be ready?", gives: {copies: six, border: true}}
      - {has: {album: Kyoto, copies: 2, finish: gloss, store: Eastgate}, say: "Not glossy, matte, and the Bridge Road shop is closer for me.", gives: {finish: matte, store: Bridge Road}}
      - {has: {album: Kyoto, copies: 2, finish: gloss, store: Eastgate}, say: "My mother turns 80 on Sunday and she is going to adore these.", gives: {}}
  - name: Book a haircut
    description: Make an appointment at the salon.
    examples:
      - {text: "A cut with Dana on Friday at 3", inputs: {treatment: cut, stylist: Dana, appt_date: Friday, appt_time: "3"}}
      - {text: "colour for Mrs Patel", inputs: {treatment: colour, client: Mrs Patel}}
      - {text: "hair appointment", inputs: {}}
    inputs:
      client: {ask: "What name is the booking under?"}
      stylist: {ask: "Who would you like to see?", optional: true}
      treatment: {type: choice, ask: "What are you having done?", choices: {cut: [trim], colour: [dye, highlights], blow_dry: []}}
      appt_date: {type: date, ask: "Which day suits?", prefer: future}
      appt_time: {type: time, ask: "What time?"}
    turns:
      - {say: "My name is Ingrid Solberg and I would like Paolo to cover my grey roots next Tuesday.", gives: {client: Ingrid Solberg, stylist: Paolo, treatment: colour, appt_date: next Tuesday}}
      - {say: "Can Shanice take a couple of inches off for my son Malik at quarter to 5 in the afternoon?", gives: {stylist: Shanice, treatment: cut, client: Malik, appt_time: quarter to 5 in the afternoon}}
      - {say: "blowdry sat 10am anyone except gareth", gives: {treatment: blow_dry, appt_date: sat, appt_time: 10am}, unused: anyone except gareth}
      - {say: "Good morning, I have not been in since November and it shows.", gives: {}}
      - {asked: client, has: {treatment: cut}, say: "I would like to see Yuki, and you can put it under Brennan.", gives: {stylist: Yuki, client: Brennan}}
      - {asked: treatment, say: "I am thinking of a perm, on the 18th of this month.", gives: {treatment: perm, appt_date: the 18th of this month}}
      - {asked: appt_time, has: {treatment: colour}, say: "11, no sorry, 11:30 in the morning", gives: {appt_time: "11:30 in the morning"}}
      - {has: {client: Brennan, stylist: Yuki, treatment: cut, appt_date: 2027-03-05, appt_time: "15:00"}, say: "I would prefer Celeste, at evening 5:30. Do you take cards?", gives: {stylist: Celeste, appt_time: "evening 5:30"}}
      - {has: {client: Brennan, treatment: cut, appt_date: 2027-03-05, appt_time: "15:00"}, say: "Friday is cutting it fine, so let us do tomorrow.", gives: {appt_date: tomorrow}}
      - {has: {client: Brennan, treatment: cut, appt_date: 2027-03-05, appt_time: "15:00"}, say: "does marco still work there", gives: {}}
  - name: Arrange dry cleaning
    description: Have clothes collected, cleaned and brought back.
    examples:
      - {text: "Collect 4 shirts on Monday", inputs: {shirts: "4", pickup: Monday}}
      - {text: "one suit, back by Friday", inputs: {suits: one, return_by: Friday}}
      - {text: "dry cleaning", inputs: {}}
    inputs:
      shirts: {type: integer, ask: "How many shirts?"}
      suits: {type: integer, ask: "How many suits?", default: 0}
      pickup: {type: date, ask: "When shall we collect?", prefer: future}
      return_by: {type: date, ask: "When do you need them back?", prefer: future}
      starch: {type: boolean, ask: "Would you like starch?", default: false}
    turns:
      - {say: "I have two suits and seven shirts that I need back by the 12th, if you can fetch them tomorrow.", gives: {suits: two, shirts: seven, return_by: the 12th, pickup: tomorrow}}
      - {say: "Please clean a dozen shirts for me. I like the collars good and stiff.", gives: {shirts: a dozen, starch: true}}
      - {say: "spilt wine on 1 suit last saturday can u come today", gives: {suits: "1", pickup: today}}
      - {asked: shirts, say: "I have not counted those yet, but there are 3 suits.", gives: {suits: "3"}}
      - {asked: return_by, has: {shirts: 5, pickup: 2027-03-04}, say: "The wedding is on the 13th, so I want them by the 11th of this month.", gives: {return_by: the 11th of this month}}
      - {asked: pickup, has: {shirts: 5}, say: "Next Monday suits me. Please return them folded rather than on hangers.", gives: {pickup: Next Monday}, unused: return them folded rather than on hangers}
      - {asked: return_by, has: {shirts: 5}, say: "What is your usual turnaround?", gives: {}}
      - {has: {shirts: 5, pickup: 2027-03-04, return_by: 2027-03-09, starch: true}, say: "It is nine shirts, and please leave them soft. What will that cost?", gives: {shirts: nine, starch: false}}
      - {has: {shirts: 5, pickup: 2027-03-04, return_by: 2027-03-09}, say: "come friday insted and drop back march 10", gives: {pickup: friday, return_by: march 10}}
      - {has: {shirts: 5, pickup: 2027-03-04, return_by: 2027-03-09}, say: "Please add two more shirts to that.", gives: {}}
  - name: Change a mobile plan
    description: Move your phone number to another tariff.
    examples:
      - {text: "Go from basic to unlimited", inputs: {current_plan: basic, new_plan: unlimited}}
      - {text: "change 07700 900123 from April", inputs: {msisdn: "07700 900123", from_month: April}}
      - {text: "switch my tariff", inputs: {}}
    inputs:
      msisdn: {ask: "Which phone number?"}
      current_plan: {type: choice, ask: "Which plan are you on?", choices: {basic: [], plus: [], unlimited: []}}
      new_plan: {type: choice, ask: "Which plan do you want?", choices: {basic: [], plus: [], unlimited: []}}
      from_month: {type: month, ask: "From which month?", prefer: future}
      roaming: {type: boolean, ask: "Add roaming?", default: false}
    turns:
      - {say: "I would like Plus instead of Unlimited, beginning in May.", gives: {new_plan: plus, current_plan: unlimited, from_month: May}}
      - {say: "I keep running out of data on Basic. May I have the one with no cap at all?", gives: {current_plan: basic, new_plan: unlimited}}
      - {say: "change plan on 07700 900482 needs to work abroad too", gives: {msisdn: "07700 900482", roaming: true}}
      - {say: "My February bill was enormous, plus the signal is poor, so I want to look at a change.", gives: {}}
      - {asked: current_plan, say: "I cannot remember, but I want to end up on basic.", gives: {new_plan: basic}}
      - {asked: from_month, has: {new_plan: plus}, say: "Next month please, as long as the contract is not extended.", gives: {from_month: Next month}, unused: as long as the contract is not extended}
      - {asked: msisdn, say: "It is 555-0142, and it has been on Plus since last June.", gives: {msisdn: "555-0142", current_plan: plus}}
      - {has: {msisdn: "555-0142", current_plan: basic, new_plan: plus, from_month: 2027-04, roaming: true}, say: "Start it in June, and drop that extra as I never leave the country. Do I keep my number?", gives: {from_month: June, roaming: false}}
      - {has: {msisdn: "555-0142", current_plan: basic, new_plan: plus, from_month: 2027-04}, say: "other way round im on plus and want basic", gives: {current_plan: plus, new_plan: basic}}
      - {has: {msisdn: "555-0142", current_plan: basic, new_plan: plus, from_month: 2027-04}, say: "My husband has Unlimited. Can the two go on one bill?", gives: {}}
  - name: Order a celebration cake
    description: Have the bakery make a cake.
    examples:
      - {text: "Chocolate cake for 12 on Saturday", inputs: {flavour: chocolate, serves: "12", ready_on: Saturday}}
      - {text: "write Well done Sam on it", inputs: {inscription: Well done Sam}}
      - {text: "I'd like to order a cake", inputs: {}}
    inputs:
      flavour: {type: choice, ask: "Which flavour?", choices: {chocolate: [], vanilla: [], lemon: [], carrot: []}}
      serves: {type: integer, ask: "How many should it serve?"}
      candles: {type: integer, ask: "How many candles?", optional: true}
      inscription: {ask: "What should we write on it?", optional: true}
      gluten_free: {type: boolean, ask: "Should it be gluten free?", default: false}
      ready_on: {type: date, ask: "When do you need it?", prefer: future}
    turns:
      - {say: "I need something citrusy for a party of fifteen on the 21st, with eight candles.", gives: {flavour: lemon, serves: fifteen, ready_on: the 21st, candles: eight}}
      - {say: "Could you bake a carrot cake that says Happy 60th Baba? He is coeliac, so it has to be safe for him.", gives: {flavour: carrot, inscription: Happy 60th Baba, gluten_free: true}}
      - {say: "choc cake for 20 ppl shaped like a dinosaur", gives: {flavour: chocolate, serves: "20"}, unused: shaped like a dinosaur}
      - {asked: serves, has: {flavour: vanilla}, say: "We will want 4 candles, and there will be 18 people eating.", gives: {candles: "4", serves: "18"}}
      - {asked: flavour, say: "She is tired of chocolate and has asked for red velvet.", gives: {flavour: red velvet}}
      - {asked: ready_on, has: {flavour: lemon, serves: 10}, say: "The day after tomorrow, if possible. Ordinary flour is fine for all of us.", gives: {ready_on: The day after tomorrow, gluten_free: false}}
      - {asked: serves, has: {flavour: lemon}, say: "how many does a 10 inch feed", gives: {}}
      - {has: {flavour: lemon, serves: 10, ready_on: 2027-03-13}, say: "Please switch to vanilla and make it big enough for twenty-four. Do you need a deposit?", gives: {flavour: vanilla, serves: twenty-four}}
      - {has: {flavour: lemon, serves: 10, candles: 6, ready_on: 2027-03-13}, say: "7 candles not 6, and pipe Go Zara Go on top", gives: {candles: "7", inscription: Go Zara Go}}
      - {has: {flavour: lemon, serves: 10, ready_on: 2027-03-13}, say: "The carrot one you made at Christmas was gone in five minutes.", gives: {}}
  - name: Rent bicycles
    description: Hire bikes from one dock and leave them at another.
    examples:
      - {text: "2 city bikes from Old Town", inputs: {qty: "2", bike_kind: city, start_dock: Old Town}}
      - {text: "for 3 hours, leaving them at the Marina", inputs: {duration: 3 hours, end_dock: Marina}}
      - {text: "bike hire", inputs: {}}
    inputs:
      qty: {type: integer, ask: "How many bikes?"}
      bike_kind: {type: choice, ask: "What kind?", choices: {city: [], electric: [e-bike], mountain: [MTB]}}
      start_dock: {ask: "Where will you pick up?"}
      end_dock: {ask: "Where will you leave them?"}
      duration: {type: number, unit: hours, ask: "For how long?"}
      helmets: {type: boolean, ask: "Do you need helmets?", default: false}
    turns:
      - {say: "We would like three bikes with a motor for four hours, finishing at Vondelpark.", gives: {qty: three, bike_kind: electric, duration: four hours, end_dock: Vondelpark}}
      - {say: "Can I return a bike to Pier 39 if I take it from Fort Mason? Please book that, and I have my own head protection.", gives: {end_dock: Pier 39, start_dock: Fort Mason, helmets: false}}
      - {say: "2 bikes for rough trails one with a child seat", gives: {qty: "2", bike_kind: mountain}, unused: one with a child seat}
      - {say: "We are only in the city for 2 days and fancy doing some cycling.", gives: {}}
      - {asked: start_dock, has: {qty: 2}, say: "We will ride from Mountain View Plaza over to Shoreline.", gives: {start_dock: Mountain View Plaza, end_dock: Shoreline}}
      - {asked: duration, has: {qty: 2}, say: "About 2.5 hours, as the loop is 30 km.", gives: {duration: 2.5 hours}}
      - {asked: bike_kind, say: "a tandem if u have it", gives: {bike_kind: tandem}}
      - {has: {qty: 2, bike_kind: city, start_dock: Old Town, end_dock: Marina, duration: 3}, say: "We need five bikes now, and none of us owns a helmet so please add those. Are locks included?", gives: {qty: five, helmets: true}}
      - {has: {qty: 2, bike_kind: city, start_dock: Old Town, end_dock: Marina, duration: 3}, say: "Please make it 6 hours, ending at Lighthouse Point.", gives: {duration: 6 hours, end_dock: Lighthouse Point}}
      - {has: {qty: 2, bike_kind: city, start_dock: Old Town, end_dock: Marina, duration: 3}, say: "What happens if we are 20 minutes late?", gives: {}}
  - name: Call out a plumber
    description: Get a plumber to your home.
    examples:
      - {text: "Dripping tap at 5 Vine Street", inputs: {problem: Dripping tap, address: 5 Vine Street}}
      - {text: "come tomorrow between 9 and 12", inputs: {visit_day: tomorrow, earliest: "9", latest: "12"}}
      - {text: "I need a plumber", inputs: {}}
    inputs:
      problem: {ask: "What is wrong?"}
      address: {ask: "What is the address?"}
      visit_day: {type: date, ask: "Which day can we come?", prefer: future}
      earliest: {type: time, ask: "What is the earliest we can arrive?", optional: true}
      latest: {type: time, ask: "And the latest?", optional: true}
      urgent: {type: boolean, ask: "Is it an emergency?", default: false}
    turns:
      - {say: "Please send someone to 40 Larch Drive today because a pipe has burst under the sink. It cannot wait!", gives: {address: 40 Larch Drive, visit_day: today, problem: a pipe has burst under the sink, urgent: true}}
      - {say: "There is no rush, but the shower drains slowly. I am home next Friday after 2 pm.", gives: {urgent: false, problem: the shower drains slowly, visit_day: next Friday, earliest: 2 pm}}
      - {say: "toilet wont flush, any time before 11am", gives: {problem: toilet wont flush, latest: 11am}}
      - {asked: problem, say: "Well, the radiators stay cold upstairs. I first noticed on Monday.", gives: {problem: the radiators stay cold upstairs}}
      - {asked: visit_day, has: {problem: leaking valve}, say: "The 8th, no later than 4 in the afternoon and not before half past 10.", gives: {visit_day: The 8th, latest: 4 in the afternoon, earliest: half past 10}}
      - {asked: address, has: {problem: leaking valve}, say: "It is 2B Kowhai Terrace. Please do not ring the bell, as the baby sleeps.", gives: {address: 2B Kowhai Terrace}, unused: do not ring the bell}
      - {asked: visit_day, has: {problem: leaking valve}, say: "do you charge more on saturdays", gives: {}}
      - {has: {problem: leaking valve, address: 5 Vine Street, visit_day: 2027-03-09}, say: "It has got much worse and I need you right away, so make it today. Should I turn off the mains?", gives: {urgent: true, visit_day: today}}
      - {has: {problem: leaking valve, address: 5 Vine Street, visit_day: 2027-03-09, earliest: "09:00"}, say: "I live at 15 Vine Street, and I will not be in until quarter past 1.", gives: {address: 15 Vine Street, earliest: quarter past 1}}
      - {has: {problem: leaking valve, address: 5 Vine Street, visit_day: 2027-03-09}, say: "Last time Terry came at 7 and woke the whole street.", gives: {}}
  - name: Order travel money
    description: Exchange one currency for another and collect it.
    examples:
      - {text: "Change 300 from pounds into euros", inputs: {sum: "300", sell_ccy: gbp, buy_ccy: eur}}
      - {text: "collect at Gatwick on Friday", inputs: {counter: Gatwick, collect_on: Friday}}
      - {text: "I need foreign cash", inputs: {}}
    inputs:
      sell_ccy: {type: choice, ask: "Which currency are you paying with?", choices: {gbp: [pounds, sterling], eur: [euros], usd: [dollars], jpy: [yen]}}
      buy_ccy: {type: choice, ask: "Which currency do you want?", choices: {gbp: [pounds, sterling], eur: [euros], usd: [dollars], jpy: [yen]}}
      sum: {type: number, ask: "How much are you changing?"}
      counter: {ask: "Which counter will you collect from?"}
      collect_on: {type: date, ask: "On which day?", prefer: future}
    turns:
      - {say: "I need spending money for Tokyo and would like to change 600 of my sterling.", gives: {buy_ccy: jpy, sum: "600", sell_ccy: gbp}}
      - {say: "Could I get dollars for my euros at the Schiphol counter next Monday?", gives: {buy_ccy: usd, sell_ccy: eur, counter: Schiphol, collect_on: next Monday}}
      - {say: "need euros tomorrow small notes only", gives: {buy_ccy: eur, collect_on: tomorrow}, unused: small notes only}
      - {say: "I hear the yen has dropped. How does ordering currency work?", gives: {}}
      - {asked: sell_ccy, say: "It is pounds that I want to receive, and I will hand over dollars.", gives: {buy_ccy: gbp, sell_ccy: usd}}
      - {asked: buy_ccy, has: {sell_ccy: gbp}, say: "I am after Swiss francs, please.", gives: {buy_ccy: Swiss francs}}
      - {asked: collect_on, has: {buy_ccy: eur}, say: "fly on the 15th so ill get it on the 14th from victoria", gives: {collect_on: the 14th, counter: victoria}}
      - {has: {sell_ccy: gbp, buy_ccy: eur, sum: 300, counter: Gatwick, collect_on: 2027-03-05}, say: "Make that four hundred and fifty, from Luton. What is today's rate?", gives: {sum: four hundred and fifty, counter: Luton}}
      - {has: {sell_ccy: gbp, buy_ccy: eur, sum: 300, counter: Gatwick, collect_on: 2027-03-05}, say: "The trip has changed to New York, so I need their money, on March 9th.", gives: {buy_ccy: usd, collect_on: March 9th}}
      - {has: {sell_ccy: gbp, buy_ccy: eur, sum: 300, counter: Gatwick, collect_on: 2027-03-05}, say: "Will you buy it back if I have 50 left over?", gives: {}}
  - name: Reserve a campsite
    description: Book a plot at a campground.
    examples:
      - {text: "Tent at Loch Ness Shores for 3 nights", inputs: {shelter: tent, site_name: Loch Ness Shores, nights: "3"}}
      - {text: "four campers arriving 2 May", inputs: {campers: four, arrival: 2 May}}
      - {text: "we want to go camping", inputs: {}}
    inputs:
      site_name: {ask: "Which campground?"}
      arrival: {type: date, ask: "When do you arrive?", prefer: future}
      nights: {type: integer, ask: "How many nights?"}
      campers: {type: integer, ask: "How many people?"}
      shelter: {type: choice, ask: "What will you sleep in?", choices: {tent: [], caravan: [trailer], motorhome: [RV, campervan]}}
      hookup: {type: boolean, ask: "Do you need electricity?", default: false}
    turns:
      - {say: "We are a family of five hoping to spend two nights under canvas at Three Cliffs Bay.", gives: {campers: five, nights: two, shelter: tent, site_name: Three Cliffs Bay}}
      - {say: "Please reserve a plot for our RV from April 16th. We will need to plug in.", gives: {shelter: motorhome, arrival: April 16th, hookup: true}}
      - {say: "pine flat 4 nights 2 ppl", gives: {site_name: pine flat, nights: "4", campers: "2"}}
      - {asked: nights, has: {site_name: Pine Flat}, say: "There will be six of us, staying for three.", gives: {campers: six, nights: three}}
      - {asked: shelter, say: "We sold the tent and tow a caravan now. It runs on solar, so we do not need your power.", gives: {shelter: caravan, hookup: false}}
      - {asked: arrival, has: {nights: 2}, say: "On the 27th of this month, and as far from the toilets as possible.", gives: {arrival: the 27th of this month}, unused: as far from the toilets as possible}
      - {asked: site_name, say: "Which is quieter, Elk Meadow or Fern Hollow?", gives: {}}
      - {has: {site_name: Pine Flat, arrival: 2027-04-02, nights: 2, campers: 2, shelter: tent}, say: "No, it is for 3 people at Juniper Springs. Are fires allowed?", gives: {campers: "3", site_name: Juniper Springs}}
      - {has: {site_name: Pine Flat, arrival: 2027-04-02, nights: 2, campers: 2, shelter: tent}, say: "just one night, next saturday", gives: {nights: one, arrival: next saturday}}
      - {has: {site_name: Pine Flat, arrival: 2027-04-02, nights: 2, campers: 2, shelter: tent}, say: "Our friends are booking their own plot for a motorhome, so do not worry about them.", gives: {}}
  - name: Pause newspaper delivery
    description: Stop the paper while you are away.
    examples:
      - {text: "Stop the Herald from 5 April", inputs: {publication: Herald, stop_on: 5 April}}
      - {text: "start again on the 20th and credit me", inputs: {resume_on: the 20th, missed_copies: credit}}
      - {text: "holiday stop", inputs: {}}
    inputs:
      publication: {ask: "Which paper?"}
      stop_on: {type: date, ask: "When should it stop?", prefer: future}
      resume_on: {type: date, ask: "When should it start again?", prefer: future}
      missed_copies: {type: choice, ask: "What about the copies you miss?", choices: {credit: [refund], save: [keep], donate: []}}
    turns:
      - {say: "Kindly suspend my Sunday Tribune on March 14th and pick it up again on April 4th.", gives: {publication: Sunday Tribune, stop_on: March 14th, resume_on: April 4th}}
      - {say: "I do not want any papers from tomorrow. Give them to the care home instead.", gives: {stop_on: tomorrow, missed_copies: donate}}
      - {say: "pause the gazette weekdays only", gives: {publication: gazette}, unused: weekdays only}
      - {say: "Last August we came home to nine papers on the step, and I would like to avoid that.", gives: {}}
      - {asked: stop_on, has: {publication: Herald}, say: "I will want it again from the 23rd, but I have not fixed when we leave.", gives: {resume_on: the 23rd}}
      - {asked: missed_copies, has: {publication: Herald}, say: "Bundle them up for when I get home, as I like the crosswords.", gives: {missed_copies: save}}
      - {asked: publication, say: "its the evening echo, stop it next monday", gives: {publication: evening echo, stop_on: next monday}}
      - {has: {publication: Herald, stop_on: 2027-03-08, resume_on: 2027-03-15, missed_copies: save}, say: "Restart on the 18th, and just take it off my bill. Can I still read online?", gives: {resume_on: the 18th, missed_copies: credit}}
      - {has: {publication: Herald, stop_on: 2027-03-08, resume_on: 2027-03-15, missed_copies: save}, say: "I take the Courier, not the Herald, and we leave this Saturday so stop it then.", gives: {publication: Courier, stop_on: this Saturday}}
      - {has: {publication: Herald, stop_on: 2027-03-08, resume_on: 2027-03-15, missed_copies: credit}, say: "Keep up the good work, and thank young Alfie for me.", gives: {}}
  - name: Rent a storage unit
    description: Take a self-storage room by the month.
    examples:
      - {text: "A small unit at Deptford from Monday", inputs: {unit_size: small, facility: Deptford, move_in: Monday}}
      - {text: "storage until September, under £90", inputs: {until_month: September, max_rent: £90}}
      - {text: "I need storage", inputs: {}}
    inputs:
      facility: {ask: "Which of our sites?"}
      unit_size: {type: choice, ask: "What size?", choices: {small: [closet], medium: [], large: [garage]}}
      move_in: {type: date, ask: "When will you move in?", prefer: future}
      until_month: {type: month, ask: "Until which month?", prefer: future, optional: true}
      max_rent: {type: money, ask: "What is your monthly limit?", optional: true}
      climate_ctl: {type: boolean, ask: "Does it need climate control?", default: false}
    turns:
      - {say: "I am looking for a mid-sized room in Tempe from the 15th of this month through October.", gives: {unit_size: medium, facility: Tempe, move_in: the 15th of this month, until_month: October}}
      - {say: "I have paintings worth $8,000 that must stay at a steady temperature, and I can pay up to $140 a month.", gives: {climate_ctl: true, max_rent: $140}}
      - {say: "my garage is overflowing lol what do you offer", gives: {}}
      - {asked: unit_size, say: "The tiniest you have will do, but it must be on the ground floor.", gives: {unit_size: small}, unused: it must be on the ground floor}
      - {asked: facility, has: {unit_size: large}, say: "I live in Salford, but your Trafford Park site is easier.", gives: {facility: Trafford Park}}
      - {asked: move_in, has: {facility: Tempe}, say: "next thursday and ill be out by july", gives: {move_in: next thursday, until_month: july}}
      - {asked: unit_size, has: {facility: Tempe}, say: "A large one. It is only garden tools, so heat and cold will not matter.", gives: {unit_size: large, climate_ctl: false}}
      - {has: {facility: Tempe, unit_size: small, move_in: 2027-03-15}, say: "On second thoughts, give me a medium in Mesa. What are the gate hours?", gives: {unit_size: medium, facility: Mesa}}
      - {has: {facility: Tempe, unit_size: small, move_in: 2027-03-15, max_rent: 80}, say: "I can stretch to 95 dollars, and I would like to start on March 12th.", gives: {max_rent: 95 dollars, move_in: March 12th}}
      - {has: {facility: Tempe, unit_size: small, move_in: 2027-03-15}, say: "Suppose I stayed until December, would there be a discount?", gives: {}}
  - name: Prebook airport parking
    description: Hold a parking space while you fly.
    examples:
      - {text: "Parking at Stansted from 3 to 10 May", inputs: {airport: Stansted, entry_date: "3", exit_date: 10 May}}
      - {text: "valet for KT19 XLM", inputs: {product: valet, plate: KT19 XLM}}
      - {text: "airport parking", inputs: {}}
    inputs:
      airport: {ask: "Which airport?"}
      entry_date: {type: date, ask: "When do you park?", prefer: future}
      entry_time: {type: time, ask: "At about what time?", optional: true}
      exit_date: {type: date, ask: "When do you collect the car?", prefer: future}
      plate: {ask: "What is the registration?"}
      product: {type: choice, ask: "Which kind of parking?", choices: {shuttle: [park and ride], terminal: [], valet: [meet and greet]}, default: shuttle}
    turns:
      - {say: "I am flying from Manchester to Malaga and need to leave the car from March 18th until March 25th.", gives: {airport: Manchester, entry_date: March 18th, exit_date: March 25th}}
      - {say: "I would like someone to take my keys and park it for me at O'Hare, tomorrow at five in the morning.", gives: {product: valet, airport: "O'Hare", entry_date: tomorrow, entry_time: five in the morning}}
      - {say: "space for yd68 kkp at bristol with a charger", gives: {plate: yd68 kkp, airport: bristol}, unused: with a charger}
      - {say: "A cab cost me £85 last time, so I am going to drive and park.", gives: {}}
      - {asked: entry_date, has: {airport: Dublin}, say: "I land back on the 20th and I fly out on the 13th.", gives: {exit_date: the 20th, entry_date: the 13th}}
      - {asked: plate, has: {airport: Dublin}, say: "My flight is EI 604 and the car is 211-D-4470.", gives: {plate: 211-D-4470}}
      - {asked: exit_date, has: {entry_date: 2027-03-05}, say: "next wednesday, happy to get the bus in from the cheap lot", gives: {exit_date: next wednesday, product: shuttle}}
      - {has: {airport: Leeds, entry_date: 2027-03-10, exit_date: 2027-03-17, plate: KT19 XLM}, say: "We are taking the other car, BN22 RTO, and getting back on the 19th. Is there a height limit?", gives: {plate: BN22 RTO, exit_date: the 19th}}
      - {has: {airport: Leeds, entry_date: 2027-03-10, exit_date: 2027-03-17, plate: KT19 XLM}, say: "I want to be able to walk to check-in, and I will arrive at morning 6:45.", gives: {product: terminal, entry_time: "morning 6:45"}}
      - {has: {airport: Leeds, entry_date: 2027-03-10, exit_date: 2027-03-17, plate: KT19 XLM}, say: "Which terminal does Jet2 use?", gives: {}}
  - name: Collect bulky waste
    description: Ask the council to take away large items.
    examples:
      - {text: "Take a sofa from 9 Kiln Road", inputs: {item: sofa, street_address: 9 Kiln Road}}
      - {text: "2 pieces on Thursday", inputs: {pieces: "2", collection_day: Thursday}}
      - {text: "bulky waste pickup", inputs: {}}
    inputs:
      item: {ask: "What are we taking?"}
      pieces: {type: integer, ask: "How many pieces?", default: 1}
      street_address: {ask: "From what address?"}
      collection_day: {type: date, ask: "Which day?", prefer: future}
      carry_out_help: {type: boolean, ask: "Do you need help getting it outside?", default: false}
    turns:
      - {say: "Would you be able to remove three mattresses from 71 Albion Road next Tuesday?", gives: {pieces: three, item: mattresses, street_address: 71 Albion Road, collection_day: next Tuesday}}
      - {say: "I am 84 and cannot shift my old chest freezer by myself, so the crew would have to come in for it.", gives: {item: chest freezer, carry_out_help: true}}
      - {say: "new bed comes friday so need the futon gone tomorrow", gives: {item: futon, collection_day: tomorrow}}
      - {asked: item, say: "It is a pine wardrobe, which I have taken apart into four pieces.", gives: {item: pine wardrobe, pieces: four}}
      - {asked: street_address, has: {item: sofa}, say: "We are at 3 Nightingale Walk, and my sons will have it waiting on the kerb.", gives: {street_address: 3 Nightingale Walk, carry_out_help: false}}
      - {asked: collection_day, has: {item: sofa}, say: "Any day other than Monday.", gives: {}, unused: other than Monday}
      - {asked: item, say: "do you lot take paint tins", gives: {}}
      - {has: {item: sofa, street_address: 9 Kiln Road, collection_day: 2027-03-11}, say: "We are keeping the sofa after all. Take 2 armchairs instead. Is the fee the same?", gives: {pieces: "2", item: armchairs}}
      - {has: {item: sofa, street_address: 9 Kiln Road, collection_day: 2027-03-11}, say: "That should be 9 Kiln Lane, on the 12th of this month.", gives: {street_address: 9 Kiln Lane, collection_day: the 12th of this month}}
      - {has: {item: sofa, street_address: 9 Kiln Road, collection_day: 2027-03-11}, say: "The fridge outside number 11 is not ours, by the way.", gives: {}}
  - name: Book a dental visit
    description: Make an appointment with the dentist.
    examples:
      - {text: "Check-up with Dr Lim on Monday", inputs: {reason: checkup, dentist: Dr Lim, date: Monday}}
      - {text: "for Ana Ruiz at 9:30", inputs: {patient: Ana Ruiz, time: "9:30"}}
      - {text: "dentist appointment", inputs: {}}
    inputs:
      patient: {ask: "Who is the patient?"}
      reason: {type: choice, ask: "What is the visit for?", choices: {checkup: [exam], cleaning: [hygienist], pain: [toothache], whitening: []}}
      dentist: {ask: "Which dentist?", optional: true}
      date: {type: date, ask: "What day?", prefer: future}
      time: {type: time, ask: "What time?"}
      new_patient: {type: boolean, ask: "Is this a first visit?", default: false}
    turns:
      - {say: "This is Helen calling for my father, Stavros Pappas. His molar has been throbbing since Sunday. Can he come today?", gives: {patient: Stavros Pappas, reason: pain, date: today}}
      - {say: "I have never been to your practice, and I would like a scale and polish with Dr Achebe.", gives: {new_patient: true, reason: cleaning, dentist: Dr Achebe}}
      - {say: "routine look over for tariq aziz 16 march 3.20pm", gives: {reason: checkup, patient: tariq aziz, date: 16 march, time: 3.20pm}}
      - {say: "Sorry to be a pain, but I need to make an appointment.", gives: {}}
      - {asked: patient, has: {reason: checkup}, say: "It is for me, Wen Jiayi. I have been coming to you for ten years.", gives: {patient: Wen Jiayi, new_patient: false}}
      - {asked: reason, say: "I would like my smile a few shades brighter before June.", gives: {reason: whitening}}
      - {asked: time, has: {date: 2027-03-09}, say: "ten to 9 in the morning, downstairs room pls", gives: {time: ten to 9 in the morning}, unused: downstairs room}
      - {has: {patient: Ana Ruiz, reason: checkup, dentist: Dr Lim, date: 2027-03-08, time: "09:30"}, say: "Could she see Dr Novak at 12:15 pm instead? And do you accept Delta insurance?", gives: {dentist: Dr Novak, time: "12:15 pm"}}
      - {has: {patient: Ana Ruiz, reason: checkup, date: 2027-03-08, time: "09:30"}, say: "Ana is my wife. The appointment is for Diego Ruiz, next Friday.", gives: {patient: Diego Ruiz, date: next Friday}}
      - {has: {patient: Ana Ruiz, reason: checkup, date: 2027-03-08, time: "09:30"}, say: "Will it be over by 10:15, do you think?", gives: {}}
  - name: Move money between accounts
    description: Transfer between your own bank accounts.
    examples:
      - {text: "Move $200 from checking to savings", inputs: {amt: $200, from_acct: checking, to_acct: savings}}
      - {text: "transfer on the 1st, every month", inputs: {when: the 1st, monthly: true}}
      - {text: "make a transfer", inputs: {}}
    inputs:
      amt: {type: money, ask: "How much?"}
      from_acct: {type: choice, ask: "From which account?", choices: {checking: [current], savings: [], joint: [shared]}}
      to_acct: {type: choice, ask: "Into which account?", choices: {checking: [current], savings: [], joint: [shared]}}
      when: {type: date, ask: "When?", prefer: future, optional: true}
      monthly: {type: boolean, ask: "Repeat it monthly?", default: false}
    turns:
      - {say: "Please top up my checking with eight hundred dollars out of savings.", gives: {to_acct: checking, amt: eight hundred dollars, from_acct: savings}}
      - {say: "I would like £350 to go into the account I have with my wife on the 28th, as a standing arrangement.", gives: {amt: £350, to_acct: joint, when: the 28th, monthly: true}}
      - {say: "take 60 outta the rainy day fund today", gives: {amt: "60", from_acct: savings, when: today}}
      - {asked: from_acct, has: {amt: 100}, say: "It needs to land in savings.", gives: {to_acct: savings}}
      - {asked: amt, has: {from_acct: checking}, say: "There is $2,140 in there, so let us move $1,500. This is a one-off.", gives: {amt: "$1,500", monthly: false}}
      - {asked: to_acct, has: {from_acct: checking}, say: "into my brokerage account", gives: {to_acct: brokerage account}}
      - {asked: amt, has: {from_acct: joint}, say: "What is my current balance?", gives: {}}
      - {has: {amt: 200, from_acct: checking, to_acct: savings}, say: "No, draw it from the joint one and make it 275 dollars. How long will it take?", gives: {from_acct: joint, amt: 275 dollars}}
      - {has: {amt: 200, from_acct: checking, to_acct: savings}, say: "Do it the day after tomorrow, but only if my salary has arrived.", gives: {when: the day after tomorrow}, unused: only if my salary has arrived}
      - {has: {amt: 200, from_acct: checking, to_acct: savings}, say: "oops swap those, savings to checking", gives: {from_acct: savings, to_acct: checking}}
  - name: Find a babysitter
    description: Book a sitter to come to your home.
    examples:
      - {text: "Sitter on Friday from 7 to 11pm", inputs: {sit_date: Friday, begins: "7", ends: 11pm}}
      - {text: "two kids, £12 an hour", inputs: {kids: two, hourly_rate: £12}}
      - {text: "I need a babysitter", inputs: {}}
    inputs:
      sit_date: {type: date, ask: "Which day?", prefer: future}
      begins: {type: time, ask: "When should the sitter arrive?"}
      ends: {type: time, ask: "When will you be home?"}
      kids: {type: integer, ask: "How many children?"}
      hourly_rate: {type: money, ask: "What will you pay per hour?", optional: true}
      sitter: {ask: "Anyone in particular?", optional: true}
    turns:
      - {say: "Is Marisol free to watch our three boys this Saturday from evening 6:30 until midnight?", gives: {sitter: Marisol, kids: three, sit_date: this Saturday, begins: "evening 6:30", ends: midnight}}
      - {say: "I need someone for one little girl, who is 4, on the 19th. I can offer eighteen dollars an hour.", gives: {sit_date: the 19th, hourly_rate: eighteen dollars, kids: one}}
      - {say: "sitter tmrw for 2 kids must be ok with dogs", gives: {sit_date: tmrw, kids: "2"}, unused: must be ok with dogs}
      - {say: "Our usual girl, Chloe, has moved away, so we need to find somebody.", gives: {}}
      - {asked: begins, has: {kids: 2}, say: "We will be home by quarter to 11, and we need her here at 7.", gives: {ends: quarter to 11, begins: "7"}}
      - {asked: kids, say: "There are two, aged 6 and 9.", gives: {kids: two}}
      - {asked: ends, has: {begins: "19:00"}, say: "show finishes at 10 so back by 10:40", gives: {ends: "10:40"}}
      - {has: {sit_date: 2027-03-05, begins: "19:00", ends: "23:00", kids: 2}, say: "Please start at 5 in the evening, and there will be four children with the cousins. Does that cost more?", gives: {begins: 5 in the evening, kids: four}}
      - {has: {sit_date: 2027-03-05, begins: "19:00", ends: "23:00", kids: 2, sitter: Beth}, say: "I would rather have Oluwaseun than Beth, at £14 an hour.", gives: {sitter: Oluwaseun, hourly_rate: £14}}
      - {has: {sit_date: 2027-03-05, begins: "19:00", ends: "23:00", kids: 2}, say: "They go to bed at 8, so it should be an easy evening.", gives: {}}
  - name: Buy a gift card
    description: Send someone a shop voucher.
    examples:
      - {text: "A £25 Waterstones card for Isla", inputs: {value: £25, retailer: Waterstones, to_name: Isla}}
      - {text: "email it on Friday, from Dad", inputs: {format: digital, send_date: Friday, from_name: Dad}}
      - {text: "gift voucher", inputs: {}}
    inputs:
      retailer: {ask: "For which shop?"}
      value: {type: money, ask: "For how much?"}
      to_name: {ask: "Who is it for?"}
      from_name: {ask: "Who is it from?", optional: true}
      format: {type: choice, ask: "Digital or plastic?", choices: {digital: [email], plastic: [physical]}, default: digital}
      send_date: {type: date, ask: "When should it go?", prefer: future, optional: true}
    turns:
      - {say: "I would like Thandiwe to receive a 500 rand Takealot voucher from Gogo.", gives: {to_name: Thandiwe, value: 500 rand, retailer: Takealot, from_name: Gogo}}
      - {say: "Can you post a real card for Home Depot next Monday? I want something he can unwrap.", gives: {format: plastic, retailer: Home Depot, send_date: next Monday}}
      - {say: "jake got me a $50 one last year so i guess i need to get a gift card for kelly", gives: {to_name: kelly}}
      - {asked: to_name, has: {retailer: IKEA}, say: "It is from Pierre and Luc, for Amandine.", gives: {from_name: Pierre and Luc, to_name: Amandine}}
      - {asked: value, has: {retailer: IKEA}, say: "Sixty euros, split across two cards.", gives: {value: Sixty euros}, unused: split across two cards}
      - {asked: retailer, say: "She practically lives in Forever 21, so that one, straight to her phone.", gives: {retailer: Forever 21, format: digital}}
      - {asked: retailer, has: {to_name: Isla}, say: "no idea what 12 year olds like tbh", gives: {}}
      - {has: {retailer: Boots, value: 25, to_name: Isla}, say: "Change it to John Lewis and make it £40. Does it expire?", gives: {retailer: John Lewis, value: £40}}
      - {has: {retailer: Boots, value: 25, to_name: Isla, from_name: Margaret}, say: "She knows me as Auntie Mags, so sign it that way and send it on the 17th.", gives: {from_name: Auntie Mags, send_date: the 17th}}
      - {has: {retailer: Boots, value: 25, to_name: Isla}, say: "Will I get a receipt by email?", gives: {}}
  - name: Book museum entry
    description: Get timed tickets for an exhibition.
    examples:
      - {text: "Two tickets for Ancient Nubia on Sunday", inputs: {full_price: Two, exhibition: Ancient Nubia, visit_on: Sunday}}
      - {text: "11am with an audio guide", inputs: {slot: 11am, audio_guide: true}}
      - {text: "museum tickets", inputs: {}}
    inputs:
      exhibition: {ask: "Which exhibition?"}
      visit_on: {type: date, ask: "What day will you visit?", prefer: future}
      slot: {type: time, ask: "Which entry time?"}
      full_price: {type: integer, ask: "How many standard tickets?"}
      concessions: {type: integer, ask: "How many concessions?", description: Pensioners and under 18s, default: 0}
      audio_guide: {type: boolean, ask: "Audio guide?", default: false}
    turns:
      - {say: "Could I have tickets to Monet in Winter for two pensioners and one regular adult?", gives: {exhibition: Monet in Winter, concessions: two, full_price: one}}
      - {say: "We plan to come on the 11th of this month at quarter past 2, and we would enjoy the commentary on headphones.", gives: {visit_on: the 11th of this month, slot: quarter past 2, audio_guide: true}}
      - {say: "3 standard for deep oceans sunday", gives: {full_price: "3", exhibition: deep oceans, visit_on: sunday}}
      - {say: "I saw your poster at the station on Monday and would love to visit.", gives: {}}
      - {asked: full_price, has: {exhibition: Vikings}, say: "Four at the reduced rate and 2 at the normal one.", gives: {concessions: Four, full_price: "2"}}
      - {asked: slot, has: {exhibition: Vikings}, say: "Ten in the morning, please. We will need to borrow a wheelchair.", gives: {slot: Ten in the morning}, unused: We will need to borrow a wheelchair}
      - {asked: exhibition, say: "weve done the mummies already so silk roads", gives: {exhibition: silk roads}}
      - {has: {exhibition: Vikings, visit_on: 2027-03-07, slot: "11:00", full_price: 2, audio_guide: true}, say: "We would sooner just read the labels, and 3:30 pm is better. Is there a cloakroom?", gives: {audio_guide: false, slot: "3:30 pm"}}
      - {has: {exhibition: Vikings, visit_on: 2027-03-07, slot: "11:00", full_price: 2}, say: "Sorry, I need five standard tickets, for next Saturday.", gives: {full_price: five, visit_on: next Saturday}}
      - {has: {exhibition: Vikings, visit_on: 2027-03-07, slot: "11:00", full_price: 2}, say: "Does a concession start at 60 or 65?", gives: {}}
  - name: Book a home clean
    description: Have a cleaner come round.
    examples:
      - {text: "Deep clean on Thursday at 9", inputs: {level: deep, clean_date: Thursday, arrive: "9"}}
      - {text: "3 hours, 2 bathrooms", inputs: {hrs: 3 hours, baths: "2"}}
      - {text: "I need a cleaner", inputs: {}}
    inputs:
      level: {type: choice, ask: "What sort of clean?", choices: {regular: [standard], deep: [spring clean], move_out: [end of tenancy]}}
      hrs: {type: number, unit: hours, ask: "For how many hours?"}
      baths: {type: integer, ask: "How many bathrooms?", default: 1}
      clean_date: {type: date, ask: "Which day?", prefer: future}
      arrive: {type: time, ask: "What time?"}
      bring_supplies: {type: boolean, ask: "Should the cleaner bring products?", default: false}
    turns:
      - {say: "We hand the flat back to the landlord on the 31st, so I would like it cleaned on the 30th for five hours.", gives: {level: move_out, clean_date: the 30th, hrs: five hours}}
      - {say: "I am after a thorough top-to-bottom scrub of a house with three bathrooms. I do not own so much as a mop.", gives: {level: deep, baths: three, bring_supplies: true}}
      - {say: "just a normal tidy 2 hrs friday at 1", gives: {level: regular, hrs: 2 hrs, clean_date: friday, arrive: "1"}}
      - {asked: hrs, has: {level: deep}, say: "There are 2 bathrooms, so I would say 4 hours.", gives: {baths: "2", hrs: 4 hours}}
      - {asked: arrive, has: {level: regular}, say: "Half past nine would be lovely, and everything she needs is under the sink.", gives: {arrive: Half past nine, bring_supplies: false}}
      - {asked: clean_date, has: {level: regular}, say: "next tuesday and no bleach please", gives: {clean_date: next tuesday}, unused: no bleach}
      - {asked: level, say: "What is the difference between regular and deep?", gives: {}}
      - {has: {level: regular, hrs: 2, clean_date: 2027-03-05, arrive: "13:00"}, say: "Let us do three hours from 8 in the morning. Do I have to be home?", gives: {hrs: three hours, arrive: 8 in the morning}}
      - {has: {level: regular, hrs: 2, clean_date: 2027-03-05, arrive: "13:00"}, say: "Upgrade it to a spring clean, and come on March 8th rather than the 5th.", gives: {level: deep, clean_date: March 8th}}
      - {has: {level: regular, hrs: 2, clean_date: 2027-03-05, arrive: "13:00"}, say: "The in-laws arrive on Saturday, so I am in deep trouble without you.", gives: {}}
  - name: Repair a phone
    description: Book a handset in for repair.
    examples:
      - {text: "Cracked screen on my Pixel 8", inputs: {fault: screen, handset: Pixel 8}}
      - {text: "I'll bring it to Westfield tomorrow", inputs: {shop: Westfield, bring_on: tomorrow}}
      - {text: "fix my phone", inputs: {}}
    inputs:
      handset: {ask: "Which model is it?"}
      fault: {type: choice, ask: "What is broken?", choices: {screen: [display], battery: [], port: [charging socket], water: [liquid]}}
      shop: {ask: "Which shop?"}
      bring_on: {type: date, ask: "When will you bring it?", prefer: future}
      in_warranty: {type: boolean, ask: "Is it under warranty?", default: false}
    turns:
      - {say: "My Galaxy S23 fell in the bath yesterday. May I bring it to Dundrum today?", gives: {handset: Galaxy S23, fault: water, shop: Dundrum, bring_on: today}}
      - {say: "My iPhone 13 mini goes flat by lunchtime, and the guarantee ran out in January.", gives: {handset: iPhone 13 mini, fault: battery, in_warranty: false}}
      - {say: "glass is smashed and i cant have it wiped", gives: {fault: screen}, unused: i cant have it wiped}
      - {say: "Hello, my name is Bogdan and I was told you mend phones.", gives: {}}
      - {asked: fault, has: {handset: Pixel 8}, say: "The battery is fine, but the cable keeps falling out of the hole.", gives: {fault: port}}
      - {asked: handset, say: "I am writing on my old Nokia, but the broken one is a OnePlus 12, which is still covered.", gives: {handset: OnePlus 12, in_warranty: true}}
      - {asked: bring_on, has: {fault: screen}, say: "day after tomorow at the port melbourne one", gives: {bring_on: day after tomorow, shop: port melbourne}}
      - {has: {handset: Pixel 8, fault: screen, shop: Westfield, bring_on: 2027-03-04}, say: "It is really a Pixel 8a, and I cannot come until next Monday. How long will it take?", gives: {handset: Pixel 8a, bring_on: next Monday}}
      - {has: {handset: Pixel 8, fault: screen, shop: Westfield, bring_on: 2027-03-04}, say: "Could I use your Ealing Broadway shop instead?", gives: {shop: Ealing Broadway}}
      - {has: {handset: Pixel 8, fault: screen, shop: Westfield, bring_on: 2027-03-04}, say: "Will it still be water resistant afterwards?", gives: {}}
  - name: Give to charity
    description: Make a donation.
    examples:
      - {text: "Give £10 to Shelter", inputs: {gift: £10, charity: Shelter}}
      - {text: "monthly, in memory of Joan", inputs: {frequency: monthly, in_memory_of: Joan}}
      - {text: "I'd like to donate", inputs: {}}
    inputs:
      charity: {ask: "Which charity?"}
      gift: {type: money, ask: "How much would you like to give?"}
      frequency: {type: choice, ask: "How often?", choices: {once: [one-off], monthly: [], yearly: [annually]}, default: once}
      in_memory_of: {ask: "Is it in memory of someone?", optional: true}
      anonymous: {type: boolean, ask: "Give anonymously?", default: false}
    turns:
      - {say: "I would like to give twenty pounds to Marie Curie in remembrance of Edith Clarke.", gives: {gift: twenty pounds, charity: Marie Curie, in_memory_of: Edith Clarke}}
      - {say: "Please set up $15 for WaterAid every month, and leave my name out of it.", gives: {gift: $15, charity: WaterAid, frequency: monthly, anonymous: true}}
      - {say: "saw they raised 2 million on telly last night, id like to chip in", gives: {}}
      - {asked: charity, has: {gift: 50}, say: "I used to support Oxfam, but this is for Mercy Ships.", gives: {charity: Mercy Ships}}
      - {asked: gift, has: {charity: Shelter}, say: "A hundred euros, once a year.", gives: {gift: A hundred euros, frequency: yearly}}
      - {asked: gift, has: {charity: Red Cross}, say: "75 dollars but only for the earthquake appeal", gives: {gift: 75 dollars}, unused: only for the earthquake appeal}
      - {asked: charity, say: "It is to honour my late uncle, Farid Haddad. I am still choosing the charity.", gives: {in_memory_of: Farid Haddad}}
      - {has: {charity: Shelter, gift: 10, frequency: monthly}, say: "No, just this one time, and make it £30. Will I get a receipt?", gives: {frequency: once, gift: £30}}
      - {has: {charity: Shelter, gift: 10, anonymous: true}, say: "Actually, they are welcome to know it came from me.", gives: {anonymous: false}}
      - {has: {charity: Shelter, gift: 10}, say: "Do they publish a yearly report?", gives: {}}
  - name: Book bowling lanes
    description: Reserve ten-pin bowling.
    examples:
      - {text: "One lane for 4 on Friday at 8pm", inputs: {lanes: One, bowlers: "4", play_date: Friday, play_time: 8pm}}
      - {text: "bowling with bumpers", inputs: {bumpers: true}}
      - {text: "let's go bowling", inputs: {}}
    inputs:
      bowlers: {type: integer, ask: "How many are playing?"}
      lanes: {type: integer, ask: "How many lanes?", default: 1}
      play_date: {type: date, ask: "Which day?", prefer: future}
      play_time: {type: time, ask: "What time?"}
      bumpers: {type: boolean, ask: "Do you want bumpers?", default: false}
    turns:
      - {say: "We are a party of eleven and would like two lanes next Friday at night 8:30.", gives: {bowlers: eleven, lanes: two, play_date: next Friday, play_time: "night 8:30"}}
      - {say: "My daughter is turning 7 and wants to bowl on the 14th. Please put the side rails up.", gives: {play_date: the 14th, bumpers: true}}
      - {say: "3 lanes 16 of us next to each other", gives: {lanes: "3", bowlers: "16"}, unused: next to each other}
      - {say: "I scored 142 last Thursday and I am keen to come back and beat it.", gives: {}}
      - {asked: bowlers, say: "Eight are coming, but only six will play.", gives: {bowlers: six}}
      - {asked: play_time, has: {bowlers: 4}, say: "Around 3 o'clock in the afternoon. We will take our chances with the gutters.", gives: {play_time: "3 o'clock in the afternoon", bumpers: false}}
      - {asked: play_date, has: {bowlers: 4}, say: "not saturday, sunday. at 2", gives: {play_date: sunday, play_time: "2"}}
      - {has: {bowlers: 4, play_date: 2027-03-05, play_time: "20:00"}, say: "It has grown to nine people, so we need 2 lanes. Are shoes included?", gives: {bowlers: nine, lanes: "2"}}
      - {has: {bowlers: 4, play_date: 2027-03-05, play_time: "20:00"}, say: "No, I would prefer tomorrow at quarter to eight.", gives: {play_date: tomorrow, play_time: quarter to eight}}
      - {has: {bowlers: 4, play_date: 2027-03-05, play_time: "20:00"}, say: "is the bar open till 11", gives: {}}
  - name: Refill a prescription
    description: Ask the pharmacy for a repeat of your medicine.
    examples:
      - {text: "Refill my metformin at Boots Kendal", inputs: {medicine: metformin, pharmacy: Boots Kendal}}
      - {text: "28 days, delivered by Friday", inputs: {supply: 28 days, deliver: true, needed_by: Friday}}
      - {text: "repeat prescription", inputs: {}}
    inputs:
      medicine: {ask: "Which medicine?"}
      supply: {type: integer, unit: days, ask: "How many days' supply?"}
      pharmacy: {ask: "Which pharmacy?"}
      needed_by: {type: date, ask: "When do you need it by?", prefer: future, optional: true}
      deliver: {type: boolean, ask: "Should we deliver it?", default: false}
    turns:
      - {say: "Could I have ninety days of levothyroxine from Walgreens by next Wednesday?", gives: {supply: ninety days, medicine: levothyroxine, pharmacy: Walgreens, needed_by: next Wednesday}}
      - {say: "I only have 3 days of ramipril left, and I am housebound, so it will have to come to me.", gives: {medicine: ramipril, deliver: true}}
      - {say: "need more ventolin ill pop in for it", gives: {medicine: ventolin, deliver: false}}
      - {asked: medicine, say: "Dr Shah took me off simvastatin, so it is atorvastatin now.", gives: {medicine: atorvastatin}}
      - {asked: supply, has: {medicine: sertraline}, say: "Enough for 56 days, in bottles without childproof caps.", gives: {supply: 56 days}, unused: in bottles without childproof caps}
      - {asked: pharmacy, has: {medicine: sertraline}, say: "I use Day Lewis, and I must have it by the 10th.", gives: {pharmacy: Day Lewis, needed_by: the 10th}}
      - {asked: medicine, say: "one sec the box is upstairs", gives: {}}
      - {has: {medicine: metformin, supply: 28, pharmacy: Boots Kendal}, say: "Please make it 60 days and send it to Rowlands. Is there anything to pay?", gives: {supply: 60 days, pharmacy: Rowlands}}
      - {has: {medicine: metformin, supply: 28, pharmacy: Boots Kendal}, say: "Could you drop it at my door by this Friday?", gives: {deliver: true, needed_by: this Friday}}
      - {has: {medicine: metformin, supply: 28, pharmacy: Boots Kendal}, say: "Can the pharmacist tell me whether it is safe with ibuprofen?", gives: {}}
  - name: Have a document translated
    description: Order a translation of a personal document.
    examples:
      - {text: "Translate my diploma from Greek to English", inputs: {document: diploma, src_lang: Greek, tgt_lang: English}}
      - {text: "4 pages, certified", inputs: {pages: "4", certified: true}}
      - {text: "I need a translator", inputs: {}}
    inputs:
      document: {ask: "What is the document?"}
      src_lang: {ask: "What language is it in?"}
      tgt_lang: {ask: "What language do you need?"}
      pages: {type: integer, ask: "How many pages?"}
      due: {type: date, ask: "When is it due?", prefer: future, optional: true}
      certified: {type: boolean, ask: "Must it be certified?", default: false}
    turns:
      - {say: "I need a German version of my Turkish birth certificate, with an official stamp for the embassy.", gives: {tgt_lang: German, src_lang: Turkish, document: birth certificate, certified: true}}
      - {say: "I have twelve pages of family letters in Yiddish. It is only for my own reading, so nothing formal.", gives: {pages: twelve, document: family letters, src_lang: Yiddish, certified: false}}
      - {say: "lease into portugese by friday", gives: {document: lease, tgt_lang: portugese, due: friday}}
      - {say: "My French is too rusty to be trusted. Do you do translations?", gives: {}}
      - {asked: src_lang, has: {document: will}, say: "I need it in Tamil, and the original is Malay.", gives: {tgt_lang: Tamil, src_lang: Malay}}
      - {asked: pages, has: {document: contract}, say: "It runs to 30, but I only need 8 of them done, by March 22nd.", gives: {pages: "8", due: March 22nd}}
      - {asked: tgt_lang, has: {src_lang: Korean}, say: "english, with american spelling", gives: {tgt_lang: english}, unused: with american spelling}
      - {has: {document: diploma, src_lang: Russian, tgt_lang: English, pages: 2}, say: "It is written in Ukrainian, not Russian, and there are three pages. What will it cost?", gives: {src_lang: Ukrainian, pages: three}}
      - {has: {document: diploma, src_lang: Greek, tgt_lang: English, pages: 2}, say: "They now want it in Dutch, and from a sworn translator.", gives: {tgt_lang: Dutch, certified: true}}
      - {has: {document: diploma, src_lang: Greek, tgt_lang: English, pages: 2}, say: "I might need Italian one day too. Do you keep the file?", gives: {}}
  - name: Order firewood
    description: Have logs and kindling brought to your home.
    examples:
      - {text: "5 sacks of oak logs to Brook Farm", inputs: {log_sacks: "5", wood: oak, drop_at: Brook Farm}}
      - {text: "2 kindling on Saturday", inputs: {kindling_nets: "2", drop_day: Saturday}}
      - {text: "we're out of firewood", inputs: {}}
    inputs:
      wood: {type: choice, ask: "Which wood?", choices: {oak: [], ash: [], birch: []}}
      log_sacks: {type: integer, ask: "How many sacks of logs?"}
      kindling_nets: {type: integer, ask: "How many nets of kindling?", default: 0}
      drop_at: {ask: "Where should we bring it?"}
      drop_day: {type: date, ask: "Which day?", prefer: future}
      stack_it: {type: boolean, ask: "Shall we stack it?", default: false}
    turns:
      - {say: "Please bring ten sacks of birch and three nets of kindling to Oak Tree Cottage.", gives: {log_sacks: ten, wood: birch, kindling_nets: three, drop_at: Oak Tree Cottage}}
      - {say: "I would like some ash logs next Thursday. My back is bad, so could your man put them away in the shed?", gives: {wood: ash, drop_day: next Thursday, stack_it: true}}
      - {say: "got thru 15 sacks since xmas, time to reorder", gives: {}}
      - {asked: log_sacks, has: {wood: oak}, say: "Two of the little fire-starting sticks, and eight of the logs.", gives: {kindling_nets: Two, log_sacks: eight}}
      - {asked: wood, say: "Oak, please, as it leaves less ash. Nothing longer than 25 cm.", gives: {wood: oak}, unused: Nothing longer than 25 cm}
      - {asked: drop_at, has: {wood: ash}, say: "6 glebe rd just dump it on the drive", gives: {drop_at: 6 glebe rd, stack_it: false}}
      - {asked: drop_day, has: {wood: ash}, say: "We are away until the 9th, so the 10th would be best.", gives: {drop_day: the 10th}}
      - {has: {wood: oak, log_sacks: 5, drop_at: Brook Farm, drop_day: 2027-03-06}, say: "Make it seven sacks, and birch rather than oak. Is it kiln dried?", gives: {log_sacks: seven, wood: birch}}
      - {has: {wood: oak, log_sacks: 5, drop_at: Brook Farm, drop_day: 2027-03-06}, say: "I forgot to ask for 4 kindling, and it is going to Weir House this time.", gives: {kindling_nets: "4", drop_at: Weir House}}
      - {has: {wood: oak, log_sacks: 5, drop_at: Brook Farm, drop_day: 2027-03-06}, say: "Would 20 sacks work out cheaper?", gives: {}}
  - name: Play a song on the radio
    description: Request a track and a dedication.
    examples:
      - {text: "Play Jolene by Dolly Parton", inputs: {track: Jolene, artist: Dolly Parton}}
      - {text: "a song for Nadia at 5pm", inputs: {dedicated_to: Nadia, air_time: 5pm}}
      - {text: "song request", inputs: {}}
    inputs:
      track: {ask: "Which song?"}
      artist: {ask: "Who is it by?"}
      dedicated_to: {ask: "Who is it for?", optional: true}
      air_date: {type: date, ask: "Which day?", prefer: future, optional: true}
      air_time: {type: time, ask: "Around what time?", optional: true}
    turns:
      - {say: "Would you play Stevie Wonder's Sir Duke for Marguerite at quarter past 8 in the morning?", gives: {artist: Stevie Wonder, track: Sir Duke, dedicated_to: Marguerite, air_time: quarter past 8 in the morning}}
      - {say: "I would love to hear Yesterday by Marianne Faithfull tomorrow.", gives: {track: Yesterday, artist: Marianne Faithfull, air_date: tomorrow}}
      - {say: "somthing by burna boy for chidi, clean version", gives: {artist: burna boy, dedicated_to: chidi}, unused: clean version}
      - {say: "Hello, it is Keith from Swindon, and I have been listening for 20 years. Can I make a request?", gives: {}}
      - {asked: track, say: "It is called 9 to 5, and she will be listening at 4 pm.", gives: {track: 9 to 5, air_time: 4 pm}}
      - {asked: artist, has: {track: Hallelujah}, say: "Leonard Cohen wrote it, but I want the Jeff Buckley recording.", gives: {artist: Jeff Buckley}}
      - {asked: track, has: {artist: Toto}, say: "rosanna, its for my wife imelda", gives: {track: rosanna, dedicated_to: imelda}}
      - {has: {track: Jolene, artist: Dolly Parton}, say: "I have changed my mind. Play Dreams by Fleetwood Mac. Will you read my name out?", gives: {track: Dreams, artist: Fleetwood Mac}}
      - {has: {track: Jolene, artist: Dolly Parton, air_date: 2027-03-04, air_time: "17:00"}, say: "Could it go out on the 6th at evening 7 instead?", gives: {air_date: the 6th, air_time: evening 7}}
      - {has: {track: Jolene, artist: Dolly Parton}, say: "Was that Adele you played at noon?", gives: {}}
  - name: View a rental flat
    description: Arrange to see a home that is to let.
    examples:
      - {text: "See Regent Court on Saturday at 10", inputs: {building: Regent Court, viewing_date: Saturday, viewing_time: "10"}}
      - {text: "a video tour, looking to move on 1 May", inputs: {mode: video, move_in_date: 1 May}}
      - {text: "book a viewing", inputs: {}}
    inputs:
      building: {ask: "Which property?"}
      viewing_date: {type: date, ask: "When would you like to see it?", prefer: future}
      viewing_time: {type: time, ask: "At what time?"}
      mode: {type: choice, ask: "In person or by video?", choices: {in_person: [], video: [virtual]}, default: in_person}
      move_in_date: {type: date, ask: "When would you move in?", prefer: future, optional: true}
      has_pets: {type: boolean, ask: "Do you have pets?", default: false}
    turns:
      - {say: "I hope to move in on April 1st, so could I look round Alderwood Apartments next Tuesday?", gives: {move_in_date: April 1st, building: Alderwood Apartments, viewing_date: next Tuesday}}
      - {say: "I am overseas, so could you show me Casa Verde over FaceTime at 6 in the evening? It would be for me and my greyhound.", gives: {building: Casa Verde, mode: video, viewing_time: 6 in the evening, has_pets: true}}
      - {say: "saw your ad on sunday, 1450 a month, can i view", gives: {}}
      - {asked: viewing_date, has: {building: Regent Court}, say: "I would want the keys on May 3rd, and I can visit this Friday.", gives: {move_in_date: May 3rd, viewing_date: this Friday}}
      - {asked: building, say: "The one in Tower 42 Residences, but only the top-floor unit.", gives: {building: Tower 42 Residences}, unused: only the top-floor unit}
      - {asked: viewing_time, has: {building: Regent Court}, say: "Twenty to one would suit me, and I will come along myself.", gives: {viewing_time: Twenty to one, mode: in_person}}
      - {asked: viewing_date, has: {building: Regent Court}, say: "the 9th at 5ish, no animals btw", gives: {viewing_date: the 9th, viewing_time: 5ish, has_pets: false}}
      - {has: {building: Regent Court, viewing_date: 2027-03-06, viewing_time: "10:00"}, say: "Let us do the 8th of March at afternoon 3:45. Is there a laundry room?", gives: {viewing_date: the 8th of March, viewing_time: "afternoon 3:45"}}
      - {has: {building: Regent Court, viewing_date: 2027-03-06, viewing_time: "10:00", move_in_date: 2027-05-01}, say: "The viewing is right, but the tenancy would start on June 1st.", gives: {move_in_date: June 1st}}
      - {has: {building: Regent Court, viewing_date: 2027-03-06, viewing_time: "10:00"}, say: "If I ever got a cat, would the landlord object?", gives: {}}
  - name: Hire skis
    description: Reserve winter sports gear at a resort.
    examples:
      - {text: "Skis in Verbier for 6 days", inputs: {gear: skis, resort: Verbier, hire_length: 6 days}}
      - {text: "beginner, starting on the 13th", inputs: {ability: beginner, first_day: the 13th}}
      - {text: "rent snow gear", inputs: {}}
    inputs:
      resort: {ask: "Which resort?"}
      gear: {type: choice, ask: "Skis or a snowboard?", choices: {skis: [], snowboard: [board]}}
      ability: {type: choice, ask: "What is your level?", choices: {beginner: [novice], intermediate: [], expert: [advanced]}}
      first_day: {type: date, ask: "From which day?", prefer: future}
      hire_length: {type: integer, unit: days, ask: "For how many days?"}
      boots: {type: boolean, ask: "Do you need boots?", default: true}
    turns:
      - {say: "I have never been on snow before and would like a snowboard in Niseko for four days.", gives: {ability: beginner, gear: snowboard, resort: Niseko, hire_length: four days}}
      - {say: "Please reserve skis at Les Deux Alpes from March 20th. I am bringing my own footwear.", gives: {gear: skis, resort: Les Deux Alpes, first_day: March 20th, boots: false}}
      - {say: "half board in banff booked, now need skis there, twin tips only", gives: {resort: banff, gear: skis}, unused: twin tips only}
      - {asked: ability, has: {gear: skis}, say: "My husband is the novice. I raced for years and can get down anything.", gives: {ability: expert}}
      - {asked: hire_length, has: {resort: Zermatt}, say: "We are there for 7 days, but I only want them for 5 days, from next Sunday.", gives: {hire_length: 5 days, first_day: next Sunday}}
      - {asked: gear, say: "I was hoping for snowshoes, actually.", gives: {gear: snowshoes}}
      - {asked: resort, say: "wheres the snow best in april", gives: {}}
      - {has: {resort: Verbier, gear: skis, ability: expert, first_day: 2027-03-13, hire_length: 6}, say: "I am really only middling, and it is for three days. Are poles included?", gives: {ability: intermediate, hire_length: three days}}
      - {has: {resort: Verbier, gear: skis, ability: expert, first_day: 2027-03-13, hire_length: 6, boots: false}, say: "My boots have split, so I will need a pair of yours, and we start on the 14th.", gives: {boots: true, first_day: the 14th}}
      - {has: {resort: Verbier, gear: skis, ability: expert, first_day: 2027-03-13, hire_length: 6}, say: "Could I swap to a snowboard midweek if I felt like it?", gives: {}}
  - name: Bid at auction
    description: Leave an absentee bid with the saleroom.
    examples:
      - {text: "Bid on lot 88, up to £300", inputs: {lot: "88", ceiling: £300}}
      - {text: "open at £50 for Ms Duarte", inputs: {opening_bid: £50, bidder: Ms Duarte}}
      - {text: "leave a bid", inputs: {}}
    inputs:
      lot: {type: integer, ask: "Which lot number?"}
      opening_bid: {type: money, ask: "What is your opening bid?"}
      ceiling: {type: money, ask: "What is the most you will pay?"}
      bidder: {ask: "In whose name?"}
      phone_if_outbid: {type: boolean, ask: "Shall we ring you if you are outbid?", default: false}
    turns:
      - {say: "I would go as high as £900 for lot 214, but please begin at £400.", gives: {ceiling: £900, lot: "214", opening_bid: £400}}
      - {say: "This is Leopold Varga. I would like to bid on number 37, and do get in touch if someone beats me.", gives: {bidder: Leopold Varga, lot: "37", phone_if_outbid: true}}
      - {say: "lot 5 the 1920 clock, 150 tops", gives: {lot: "5", ceiling: "150"}}
      - {say: "A similar vase fetched $2,000 in December, and I am tempted to have a go.", gives: {}}
      - {asked: opening_bid, has: {lot: 61}, say: "Whatever happens, do not exceed six hundred euros.", gives: {ceiling: six hundred euros}}
      - {asked: ceiling, has: {lot: 61, opening_bid: 100}, say: "The estimate is $250, but I will stop at $320, including the buyer's premium.", gives: {ceiling: $320}, unused: "including the buyer's premium"}
      - {asked: bidder, has: {lot: 61}, say: "im sam but its for my mum, noreen doyle", gives: {bidder: noreen doyle}}
      - {has: {lot: 88, opening_bid: 50, ceiling: 300, bidder: Ms Duarte}, say: "It is lot 86, and I would like to start at £80. When is the sale?", gives: {lot: "86", opening_bid: £80}}
      - {has: {lot: 88, opening_bid: 50, ceiling: 300, bidder: Ms Duarte, phone_if_outbid: true}, say: "Raise my limit to 375 pounds, and if I lose it, I would rather not be disturbed.", gives: {ceiling: 375 pounds, phone_if_outbid: false}}
      - {has: {lot: 88, opening_bid: 50, ceiling: 300, bidder: Ms Duarte}, say: "Is lot 89 from the same house?", gives: {}}
  - name: Set a home heating schedule
    description: Tell the thermostat when to warm a room.
    examples:
      - {text: "Heat the lounge to 21 from 6pm", inputs: {room: lounge, target_temp: "21", on_at: 6pm}}
      - {text: "off at 11pm, weekdays only", inputs: {off_at: 11pm, weekends_too: false}}
      - {text: "change the heating", inputs: {}}
    inputs:
      room: {ask: "Which room?"}
      target_temp: {type: number, ask: "What temperature?"}
      on_at: {type: time, ask: "When should it come on?"}
      off_at: {type: time, ask: "When should it go off?"}
      weekends_too: {type: boolean, ask: "At weekends as well?", default: true}
    turns:
      - {say: "Please warm the nursery to twenty from half past 6 in the evening until 7 in the morning.", gives: {room: nursery, target_temp: twenty, on_at: half past 6 in the evening, off_at: 7 in the morning}}
      - {say: "It is 14 in the study and I would like it at 19.5, but just on working days.", gives: {room: study, target_temp: "19.5", weekends_too: false}}
      - {say: "kitchen off at 9 on at 6", gives: {room: kitchen, off_at: "9", on_at: "6"}}
      - {asked: on_at, has: {room: bathroom}, say: "I get up at 7, so fire it up at twenty past 6, all seven days.", gives: {on_at: twenty past 6, weekends_too: true}}
      - {asked: room, say: "The lounge is warm enough. I mean the spare bedroom.", gives: {room: spare bedroom}}
      - {asked: off_at, has: {room: lounge, on_at: "18:00"}, say: "At night 10:45, or sooner if a window is opened.", gives: {off_at: "night 10:45"}, unused: sooner if a window is opened}
      - {asked: target_temp, has: {room: lounge}, say: "is 18 too cold for houseplants", gives: {}}
      - {has: {room: lounge, target_temp: 21, on_at: "18:00", off_at: "23:00"}, say: "Make it 22 and have it start at quarter past 4 in the afternoon. Can I override it by hand?", gives: {target_temp: "22", on_at: quarter past 4 in the afternoon}}
      - {has: {room: lounge, target_temp: 21, on_at: "18:00", off_at: "23:00"}, say: "That should be the conservatory, and leave Saturdays and Sundays out.", gives: {room: conservatory, weekends_too: false}}
      - {has: {room: lounge, target_temp: 21, on_at: "18:00", off_at: "23:00"}, say: "2 degrees warmer pls", gives: {}}
