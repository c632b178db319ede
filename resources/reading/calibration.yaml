# What `handrail models calibrate` measures on. Model-written and model-labelled; no prompt shows any of it.
today: 2027-03-03
locale: en_GB
currency: GBP
forms:
  - name: Book a visitor in
    description: Register a guest with reception.
    examples:
      - {text: I have a guest coming, inputs: {}}
      - {text: Lena Fischer from Bosch is visiting on Friday, inputs: {visitor: Lena Fischer, company: Bosch, day: Friday}}
      - {text: a pass for Omar at 10am with parking, inputs: {visitor: Omar, arrival: 10am, parking: true}}
    inputs:
      visitor: {ask: "Who is coming?", description: The guest's name}
      company: {ask: "Which company are they from?"}
      day: {type: date, ask: "On which day?", prefer: future}
      arrival: {type: time, ask: "When do they arrive?"}
      parking: {type: boolean, ask: "Do they need a parking space?", default: false}
    turns:
      - {say: "Could you register Priya Nair, she's with Deloitte", means: {visitor: Priya Nair, company: Deloitte}}
      - {say: our auditor Tom Vance will drop by tomorrow around 2pm, means: {visitor: Tom Vance, day: 2027-03-04, arrival: "14:00"}}
      - {say: someone from Siemens is coming in and will be driving, means: {company: Siemens, parking: true}}
      - {say: "My last guest on 1 March got lost, so I'd like to register the next one properly", means: {}}
      - {say: "I'm in meetings until 11am, but I need a pass for Yusuf Demir", means: {visitor: Yusuf Demir}}
      - {say: "Hi, it's Carol here. I need to register a guest", means: {}}
      - {asked: visitor, say: The guest is Hannah Okoye., means: {visitor: Hannah Okoye}}
      - {asked: visitor, say: "It's Marc Dubois, who works for Renault", means: {visitor: Marc Dubois, company: Renault}}
      - {asked: visitor, say: "we're expecting Ito San on the 9th, he comes by train", means: {visitor: Ito San, day: 2027-03-09, parking: false}}
      - {asked: company, has: {visitor: Ana}, say: She runs a firm called Bright Harbour, means: {company: Bright Harbour}}
      - {asked: day, has: {visitor: Ana, company: Acme}, say: "Monday would suit her, and she'll bring her car", means: {day: 2027-03-08, parking: true}}
      - {asked: day, has: {visitor: Ana, company: Acme}, say: "She lands on the 15th and visits us on the 16th", means: {day: 2027-03-16}}
      - {asked: arrival, has: {visitor: Ana}, say: "her train gets in at 8:40, so she'll be here at 9:15", means: {arrival: "09:15"}}
      - {has: {visitor: Ana, company: Acme, day: 2027-03-08}, say: "No, it's Greta Lund who is coming", means: {visitor: Greta Lund}}
      - {has: {visitor: Ana, company: Acme, day: 2027-03-08}, say: The company should be Northwind, means: {company: Northwind}}
      - {has: {visitor: Ana, company: Acme, parking: true}, say: she won't need a space for a car after all, means: {parking: false}}
  - name: Ship equipment
    description: Send hardware between offices.
    examples:
      - {text: I need to ship something, inputs: {}}
      - {text: send 2 laptops from Bristol to Madrid, inputs: {count: "2", item: laptop, origin: Bristol, destination: Madrid}}
      - {text: "a screen for the Oslo office, worth £300", inputs: {item: monitor, destination: Oslo, value: £300}}
    inputs:
      item: {ask: "What is it?", choices: {laptop: [notebook], monitor: [screen], phone: [mobile], printer: []}}
      count: {type: integer, ask: "How many?", default: 1}
      origin: {ask: "Where from?", description: The city that it leaves}
      destination: {ask: "Where to?", description: The city that it goes to}
      value: {type: money, ask: "What is it worth?"}
    turns:
      - {say: Lisbon is waiting for three of our phones, means: {destination: Lisbon, count: 3, item: phone}}
      - {say: please get a MacBook over to Dublin, means: {item: laptop, destination: Dublin}}
      - {say: "an iPhone has to leave Glasgow today, insure it for 900", means: {item: phone, origin: Glasgow, value: 900}}
      - {say: "Shipping cost £45 last time. I have a printer going to Ghent", means: {item: printer, destination: Ghent}}
      - {say: my phone is dead so I'm writing here; we have kit to ship, means: {}}
      - {say: "we own 12 monitors and should send 4 to Turin", means: {item: monitor, count: 4, destination: Turin}}
      - {say: can you help with a delivery for a new starter, means: {}}
      - {asked: item, say: the big LaserJet in the corridor, means: {item: printer}}
      - {asked: item, say: "a pair of displays, heading to Vienna", means: {item: monitor, count: 2, destination: Vienna}}
      - {asked: origin, has: {item: laptop}, say: It's sitting in Leeds and should go to Prague, means: {origin: Leeds, destination: Prague}}
      - {asked: origin, has: {item: laptop}, say: "They need it in Cork, and we have it in York", means: {origin: York, destination: Cork}}
      - {asked: destination, has: {item: phone, origin: Leeds}, say: The team in New Delhi asked for it, means: {destination: New Delhi}}
      - {asked: value, has: {item: phone}, say: "it cost £1,200 new but is worth about £500 now", means: {value: 500}}
      - {has: {item: phone, origin: Leeds, destination: Cork}, say: "Wrong city, deliver it in Galway", means: {destination: Galway}}
      - {has: {item: phone, origin: Leeds, destination: Cork}, say: It is collected in Hull, means: {origin: Hull}}
      - {has: {item: phone, count: 1, value: 400}, say: there are five handsets in the box, means: {count: 5}}
  - name: Join a course
    description: Sign up for outside training.
    examples:
      - {text: I'd like to do a course, inputs: {}}
      - {text: "Advanced Excel, online, from 4 to 5 May", inputs: {course: Advanced Excel, mode: online, start: 4 May, end: 5 May}}
      - {text: "a First Aid class for £150, with a hotel", inputs: {course: First Aid, fee: £150, hotel: true}}
    inputs:
      course: {ask: "Which course?"}
      mode: {ask: "Online or in person?", choices: {online: [remote], classroom: [in person]}}
      start: {type: date, ask: "When does it start?", prefer: future}
      end: {type: date, ask: "When does it end?", prefer: future}
      fee: {type: money, ask: "What is the fee?"}
      hotel: {type: boolean, ask: "Do you need a hotel?", default: false}
    turns:
      - {say: sign me up for Project Management Basics over Zoom, means: {course: Project Management Basics, mode: online}}
      - {say: "I want to attend Data Privacy 101, and I'll need somewhere to sleep", means: {course: Data Privacy 101, hotel: true}}
      - {say: "my manager agreed on 1 March that I can take Negotiation Skills", means: {course: Negotiation Skills}}
      - {say: "I have £800 of budget left and would like some training", means: {}}
      - {say: "it's held next to a hotel, but I'll sleep at home: Public Speaking", means: {course: Public Speaking, hotel: false}}
      - {asked: course, say: It's called Intro to Rust and costs 420, means: {course: Intro to Rust, fee: 420}}
      - {asked: mode, has: {course: SQL}, say: I'll follow it from my kitchen table, means: {mode: online}}
      - {asked: mode, has: {course: SQL}, say: at their campus, means: {mode: classroom}}
      - {asked: start, has: {course: SQL}, say: "it wraps up on 14 April, having opened on 12 April", means: {start: 2027-04-12, end: 2027-04-14}}
      - {asked: start, has: {course: SQL}, say: "Enrolment closes 1 April, lessons are on 20 April onwards", means: {start: 2027-04-20}}
      - {asked: fee, has: {course: SQL}, say: "normally 600, we get it for 450", means: {fee: 450}}
      - {has: {course: SQL, start: 2027-04-12, end: 2027-04-14}, say: the final day is the 15th, means: {end: 2027-04-15}}
      - {has: {course: SQL, mode: online}, say: I got the title wrong. It's Applied Statistics, means: {course: Applied Statistics}}
acts:
  - ["Shall I go ahead?", "Yep, all of that is spot on", agrees]
  - ["Shall I go ahead?", Lovely. Please put it through, agrees]
  - ["Shall I go ahead?", "Fine by me, cheers", agrees]
  - ["Shall I go ahead?", "ok but under my maiden name", details]
  - ["Shall I go ahead?", "right, and she needs a wheelchair ramp", details]
  - ["Shall I go ahead?", "would 3pm be possible instead?", details]
  - ["Shall I go ahead?", "don't scrap it, only lower the fee to 90", details]
  - ["Shall I go ahead?", "you know what, let's not do this", cancels]
  - ["Which course?", "leave it, I've lost interest", cancels]
  - ["Where to?", abort the shipment please, cancels]
  - ["Shall I go ahead?", "will my manager be told about this?", question]
  - ["What is the fee?", "what's the most the company pays?", question]
  - ["On which day?", is reception open on Saturdays, question]
  - ["Who is coming?", "Could you put down Dr Adeyemi?", details]
  - ["What is it for?", a workshop on how to cancel contracts, details]
  - ["What is it for?", a call with a person from the tax office, details]
  - ["Where from?", "how come you need the city?", why]
  - ["Shall I go ahead?", "wait, is she registered now?", status]
  - ["What is it worth?", "can a member of staff help me instead", human]
  - ["When does it end?", "no clue, the provider hasn't said", unsure]
  - ["Shall I go ahead?", "that's not what I asked for", disagrees]
  - ["Shall I go ahead?", "before you do, show me my payslip", task]
# Entries, a message, and the number of the entry that it means, if any.
picks:
  - [[Standing desk, Headset, Webcam], the one for my ears, 2]
  - [[Standing desk, Headset, Webcam], the furniture, 1]
  - [[Standing desk, Headset, Webcam], so that people can see me on calls, 3]
  - [[Standing desk, Headset, Webcam], return something I ordered, null]
  - [["Rome, sales fair", "Tokyo, audit", "Lima, training"], my trip to Japan, 2]
  - [["Rome, sales fair", "Tokyo, audit", "Lima, training"], the one in South America, 3]
  - [["Rome, sales fair", "Tokyo, audit", "Lima, training"], the one in Canada, null]
  - [["Rome, sales fair", "Tokyo, audit", "Lima, training"], whichever my boss mentioned, null]
  - [[Dental plan, Eye care, Gym membership], the one for my teeth, 1]
  - [[Dental plan, Eye care, Gym membership], I need new glasses, 2]
  - [[Dental plan, Eye care, Gym membership], "fitness, please", 3]
  - [[Dental plan, Eye care, Gym membership], the childcare one, null]
  - [[Christmas closure, Summer break], the one in winter, 1]
  - [[Christmas closure, Summer break], the warm one, 2]
# Any working model gets nearly all of these. One that doesn't is computing nonsense.
basics:
  - [The sky is, blue, loud]
  - [The capital of France is, Paris, Tuesday]
  - [A dog is an, animal, engine]
  - [The day after Monday is, Tuesday, Paris]
  - [People drink, water, chairs]
  - [Ice is, cold, hungry]
  - [Two plus two is, four, green]
  - [A book has, pages, wheels]

# A passage, a question, and whether the one answers the other.
passages:
  - ["Parental leave: Birth parents get 18 weeks at full pay.", "We are adopting in June. How much time off do I get?", false]
  - ["Parental leave: Birth parents get 18 weeks at full pay.", "I'm due in June. How long can I stay home?", true]
  - ["Mileage: Driving your own car is paid at 45p a mile.", "what do I get for cycling to a client?", false]
  - ["Mileage: Driving your own car is paid at 45p a mile.", "I took my Fiat to the Leeds depot. Do I get anything back?", true]
  - ["Pay day: Salaries are paid on the 25th, or the working day before.", "when does the money land", true]
  - ["Pay day: Salaries are paid on the 25th, or the working day before.", "when are salaries reviewed?", false]
  - ["Laptops: Report a lost or stolen device to IT within an hour.", "My bag was taken on the train with my work computer in it. What now?", true]
  - ["Laptops: Report a lost or stolen device to IT within an hour.", "Mine is four years old and slow. When is it replaced?", false]
  - ["Gifts: Staff may keep gifts worth up to £30. Cash is never accepted.", "A supplier sent me a bottle of wine. Can I take it home?", true]
  - ["Gifts: Staff may keep gifts worth up to £30. Cash is never accepted.", "How much may I spend on a leaving present for my team lead?", false]
  - ["Sickness: A doctor's note is needed from the eighth day.", "Off with flu since Tuesday, back on Friday. Do I need anything from my GP?", true]
  - ["Sickness: A doctor's note is needed from the eighth day.", "Do I get full pay while I'm off sick?", false]
  - ["Notice: After probation, either side gives two months' notice.", "I've been here three years and have an offer elsewhere. How soon can I go?", true]
  - ["Notice: After probation, either side gives two months' notice.", "how long is probation", false]
  - ["Hotels: The limit is £140 a night, breakfast included.", "How much can I spend on dinner when I'm away?", false]
  - ["Hotels: The limit is £140 a night, breakfast included.", "The only room left near the fair is 165. Is that ok?", true]

# Each question with patterns for its right queries, less their ONs and the tables' names before columns.
queries:
  tables:
    my_trips: trip_id began miles cost purpose van_id
    vans: van_id plate depot seats price
  values: {purpose: [delivery, repair, training], depot: [North, Docks]}
  questions:
    - [how far did I drive last year, "SELECT sum\\(miles\\) FROM my_trips WHERE began = 'last year'"]
    - [how many times did I go out to fix something, "SELECT count\\(\\S+\\) FROM my_trips WHERE purpose = 'repair'"]
    - [what does a van cost on average at each depot, "SELECT (depot, )?avg\\(price\\)(, depot)? FROM vans GROUP BY depot"]
    - [which van is cheapest, "SELECT [a-z_, *]+ FROM vans ORDER BY price ASC LIMIT 1"]
    - [plates of vans with room for at least 5, "SELECT plate(, seats)? FROM vans WHERE seats >= 5"]
    - ["cost of my trips, leaving out courses", "SELECT (sum\\(cost\\)|cost) FROM my_trips WHERE purpose != 'training'"]
    - [vans that I have never driven, "SELECT [a-z_, *]+ FROM vans WHERE van_id NOT IN \\(SELECT (DISTINCT )?van_id FROM my_trips\\)"]
    - [total miles that I did in Docks vans, "SELECT sum\\(miles\\) FROM \\w+ JOIN \\w+ WHERE depot = 'Docks'"]
    - [which depots have more than 3 vans, "SELECT depot(, count\\(\\S+\\))? FROM vans GROUP BY depot HAVING count\\(\\S+\\) > 3"]
    - [vans dearer than the average one, "SELECT [a-z_, *]+ FROM vans WHERE price > \\(SELECT avg\\(price\\) FROM vans\\)"]
    - [when was my latest delivery, "SELECT (max\\(began\\) FROM my_trips WHERE purpose = 'delivery'|began FROM my_trips WHERE purpose = 'delivery' ORDER BY began DESC LIMIT 1)"]
    - [my miles month by month, "SELECT month\\(began\\), sum\\(miles\\) FROM my_trips GROUP BY month\\(began\\)( ORDER BY .*)?"]
    - [may I take a van home at the weekend, SEARCH]
    - [book me a van for Friday, START]
