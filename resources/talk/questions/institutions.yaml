# Model-written and model-labelled.
# A university
- tables:
    my_staff_record: {one: true, about: "A staff member's own HR record.", columns: "full_name post spine_point fte appointed_on line_manager faculty_code"}
    staff_directory: {one: true, about: "The directory entry for a name or staff number.", columns: "staff_no full_name post email extension office line_manager faculty_code"}
    faculty: {one: true, about: "A faculty, by name or code.", columns: "faculty_code faculty_name dean_no building enquiries_email headcount"}
    grants: {about: "Research grants held by the university.", columns: "grant_ref title funder pi_no faculty_code awarded spent starts_on ends_on state", values: {funder: [UKRI, Wellcome, Leverhulme, Horizon Europe], state: [live, closed, suspended]}}
    grant_charges: {about: "Costs charged to grants.", columns: "charge_no grant_ref posted_on heading supplier net_amt", values: {heading: [salaries, consumables, equipment, travel, publication]}}
    my_trips: {about: "A staff member's work trips.", columns: "trip_ref destination purpose departs returns cost stage approver_no", values: {purpose: [conference, fieldwork, examining, recruitment], stage: [requested, booked, completed, cancelled]}}
    closure_days: {about: "Bank holidays and days the university is shut.", columns: "day_name falls_on kind", values: {kind: [bank holiday, university closure, half day]}}
  questions:
    - ["how much have wellcome given us altogether", "SELECT sum(awarded) FROM grants WHERE funder = 'Wellcome'"]
    - ["which running grant has the most money left on it?", "SELECT title, awarded - spent FROM grants WHERE state = 'live' ORDER BY awarded - spent DESC LIMIT 1", "Request a budget transfer"]
    - ["grants finishing next year", "SELECT title FROM grants WHERE ends_on = 'next year'"]
    - ["do we hold anything from the Royal Society", "SELECT title FROM grants WHERE funder = 'Royal Society'", "Submit a grant proposal"]
    - ["number of awards per sponsor pls", "SELECT funder, count(*) FROM grants GROUP BY funder"]
    - ["what have my conference trips cost since March", "SELECT sum(cost) FROM my_trips WHERE purpose = 'conference' AND departs >= 'March'", "Book a work trip"]
    - ["where am i off to next", "SELECT destination FROM my_trips WHERE departs >= 'today' AND stage != 'cancelled' ORDER BY departs ASC LIMIT 1"]
    - ["how long was my longest stint in the field, in days", "SELECT max(days(departs, returns)) FROM my_trips WHERE purpose = 'fieldwork'"]
    - ["has the Lisbon trip been booked yet", "SELECT stage FROM my_trips WHERE destination = 'Lisbon'", "Book a work trip"]
    - ["when's the next bank hol", "SELECT day_name, falls_on FROM closure_days WHERE kind = 'bank holiday' AND falls_on >= 'today' ORDER BY falls_on ASC LIMIT 1", "Request annual leave"]
    - ["kit purchases over 5000 charged to grants", "SELECT * FROM grant_charges WHERE heading = 'equipment' AND net_amt > 5000"]
    - ["what percentage of the charges on GR-2210 went on staff pay", "SELECT 100 * sum(net_amt) FILTER (WHERE heading = 'salaries') / sum(net_amt) FROM grant_charges WHERE grant_ref = 'GR-2210'"]
    - ["consumables spend month by month 2026", "SELECT month(posted_on), sum(net_amt) FROM grant_charges WHERE heading = 'consumables' AND posted_on = '2026' GROUP BY month(posted_on)", "Order lab supplies"]
    - ["Finance are chasing me about overspends. Which grants have gone past their award?", "SELECT title FROM grants WHERE spent > awarded"]
    - ["total travel charged to leverhulme grants", "SELECT sum(net_amt) FROM grant_charges JOIN grants WHERE heading = 'travel' AND funder = 'Leverhulme'"]
    - ["which frozen grants still had costs posted this month", "SELECT DISTINCT title FROM grants JOIN grant_charges WHERE state = 'suspended' AND posted_on = 'this month'"]
    - ["what spine point am i on", "SELECT spine_point FROM my_staff_record", "Apply for promotion"]
    - ["ext for Helen Okoro", "SELECT extension FROM staff_directory WHERE full_name = 'Helen Okoro'"]
    - ["which building is the Humanities faculty in", "SELECT building FROM faculty WHERE faculty_name = 'Humanities'"]
    - ["who's my dean", "SELECT full_name FROM staff_directory WHERE staff_no = (SELECT dean_no FROM faculty WHERE faculty_code = (SELECT faculty_code FROM my_staff_record))"]
    - ["where does my boss sit", "SELECT office FROM staff_directory WHERE staff_no = (SELECT line_manager FROM my_staff_record)"]
    - ["email of the PI on GR-1874", "SELECT email FROM staff_directory WHERE staff_no = (SELECT pi_no FROM grants WHERE grant_ref = 'GR-1874')", "Email the research office"]
    - ["how many live grants has my faculty got", "SELECT count(*) FROM grants WHERE state = 'live' AND faculty_code = (SELECT faculty_code FROM my_staff_record)"]
    - ["what grants does Tomasz Wrona lead", "SELECT title FROM grants WHERE pi_no = (SELECT staff_no FROM staff_directory WHERE full_name = 'Tomasz Wrona')"]
    - ["who has to sign off trip T5521", "SELECT full_name FROM staff_directory WHERE staff_no = (SELECT approver_no FROM my_trips WHERE trip_ref = 'T5521')", "Approve a trip"]
    - ["what's our largest award? // which faculty holds it", "SELECT faculty_name FROM faculty WHERE faculty_code = (SELECT faculty_code FROM grants ORDER BY awarded DESC LIMIT 1)"]
    - ["how many trips did i make for examining last year // and for fieldwork", "SELECT count(*) FROM my_trips WHERE purpose = 'fieldwork' AND departs = 'last year'"]
    - ["days we're shut in December // what about April", "SELECT day_name, falls_on FROM closure_days WHERE falls_on = 'April'"]
    - ["can grant money be spent on alcohol at a dinner", "SEARCH", "Claim expenses"]
    - ["where has my postdoc travelled this year", "SEARCH"]
    - ["how many undergrads dropped out last term", "SEARCH"]
    - ["on my fte how many days holiday should i be getting", "SEARCH (SELECT fte FROM my_staff_record)", "Request annual leave"]
    - ["need flights to Vienna 12-15 May for a conference", "START", "Book a work trip"]
    - ["could you move 2000 from travel to consumables on GR-2210?", "START", "Request a budget transfer"]
    - ["can i have the friday after easter off?", "START", "Request annual leave"]
    - ["scrap my Oslo trip, the workshop's been pulled", "START", "Cancel a trip"]
# A borough council
- tables:
    my_details: {one: true, about: "An officer's own employment details.", columns: "name designation pay_band weekly_hours joined reports_to service_id"}
    officer: {one: true, about: "A council officer, by name or payroll number.", columns: "payroll_no name designation email mobile reports_to service_id"}
    service_area: {one: true, about: "A council service, by name or id.", columns: "service_id service_name head_no cost_centre base duty_phone"}
    my_absence: {about: "An officer's time off.", columns: "absence_id reason first_day last_day hours decision authoriser", values: {reason: [annual, flexi, sickness, carers, jury service], decision: [agreed, awaiting, refused]}}
    meeting_rooms: {about: "Bookable rooms in council buildings.", columns: "room_id room_name site seats has_screen step_free hourly_charge", values: {site: [Town Hall, Civic Centre, Depot, Central Library]}}
    room_bookings: {about: "Bookings of all rooms.", columns: "booking_no room_id booked_by meeting_date subject duration_hrs attendees"}
    my_mileage: {about: "An officer's mileage claims.", columns: "claim_no journey_date vehicle miles rate_per_mile progress", values: {vehicle: [car, motorcycle, bicycle], progress: [submitted, reimbursed, returned]}}
  questions:
    - ["hours ive been off poorly in the last 12 months", "SELECT sum(hours) FROM my_absence WHERE reason = 'sickness' AND first_day = 'the last 12 months'", "Report sickness"]
    - ["any of my time off been turned down", "SELECT * FROM my_absence WHERE decision = 'refused'"]
    - ["when did I last take flexi", "SELECT max(first_day) FROM my_absence WHERE reason = 'flexi' AND first_day <= 'today'", "Book flexi leave"]
    - ["my absence hours split by reason, leaving out annual", "SELECT reason, sum(hours) FROM my_absence WHERE reason != 'annual' GROUP BY reason"]
    - ["how many hours have i taken for bereavement", "SELECT sum(hours) FROM my_absence WHERE reason = 'bereavement'"]
    - ["town hall rooms that fit at least 20", "SELECT room_name FROM meeting_rooms WHERE site = 'Town Hall' AND seats >= 20", "Reserve a meeting room"]
    - ["One of our residents uses a wheelchair. Which rooms at the library would she be able to get into?", "SELECT room_name FROM meeting_rooms WHERE site = 'Central Library' AND step_free = true"]
    - ["cheapest room with a screen", "SELECT room_name, hourly_charge FROM meeting_rooms WHERE has_screen = true ORDER BY hourly_charge ASC LIMIT 1"]
    - ["how much mileage money am i still waiting on", "SELECT sum(miles * rate_per_mile) FROM my_mileage WHERE progress = 'submitted'", "Claim mileage"]
    - ["miles on the pushbike this financial year", "SELECT sum(miles) FROM my_mileage WHERE vehicle = 'bicycle' AND journey_date = 'this financial year'"]
    - ["my 3 longest journeys", "SELECT * FROM my_mileage ORDER BY miles DESC LIMIT 3"]
    - ["has M7731 gone through", "SELECT progress FROM my_mileage WHERE claim_no = 'M7731'", "Claim mileage"]
    - ["any meetings about licensing next week", "SELECT * FROM room_bookings WHERE subject LIKE '%licensing%' AND meeting_date = 'next week'"]
    - ["avg headcount at room bookings in Q2", "SELECT avg(attendees) FROM room_bookings WHERE meeting_date = 'Q2'"]
    - ["whats on in the Mayors Parlour tomorrow", "SELECT subject FROM room_bookings JOIN meeting_rooms WHERE room_name = 'Mayors Parlour' AND meeting_date = 'tomorrow'", "Reserve a meeting room"]
    - ["booked hours for each site last month", "SELECT site, sum(duration_hrs) FROM room_bookings JOIN meeting_rooms WHERE meeting_date = 'last month' GROUP BY site"]
    - ["what hours am i contracted for", "SELECT weekly_hours FROM my_details", "Change working hours"]
    - ["duty number Environmental Health", "SELECT duty_phone FROM service_area WHERE service_name = 'Environmental Health'"]
    - ["what does Gareth Pugh do", "SELECT designation FROM officer WHERE name = 'Gareth Pugh'"]
    - ["filling in a form, whats our cost centre", "SELECT cost_centre FROM service_area WHERE service_id = (SELECT service_id FROM my_details)"]
    - ["who runs Highways", "SELECT name FROM officer WHERE payroll_no = (SELECT head_no FROM service_area WHERE service_name = 'Highways')"]
    - ["who made booking 40912", "SELECT name FROM officer WHERE payroll_no = (SELECT booked_by FROM room_bookings WHERE booking_no = 40912)", "Cancel a room booking"]
    - ["gaffer's mobile please", "SELECT mobile FROM officer WHERE payroll_no = (SELECT reports_to FROM my_details)"]
    - ["who is above my manager", "SELECT name FROM officer WHERE payroll_no = (SELECT reports_to FROM officer WHERE payroll_no = (SELECT reports_to FROM my_details))"]
    - ["which bookings has Nasreen Akhtar got this week", "SELECT * FROM room_bookings WHERE booked_by = (SELECT payroll_no FROM officer WHERE name = 'Nasreen Akhtar') AND meeting_date = 'this week'"]
    - ["how many rooms at the civic centre // and the depot?", "SELECT count(*) FROM meeting_rooms WHERE site = 'Depot'"]
    - ["show my latest leave request // who's it with", "SELECT name FROM officer WHERE payroll_no = (SELECT authoriser FROM my_absence ORDER BY first_day DESC LIMIT 1)", "Book annual leave"]
    - ["total miles i did in June // just by car", "SELECT sum(miles) FROM my_mileage WHERE journey_date = 'June' AND vehicle = 'car'"]
    - ["how much flexi can be carried into the next period", "SEARCH", "Book flexi leave"]
    - ["is Gareth Pugh on leave this week", "SEARCH"]
    - ["does home to office count as claimable mileage", "SEARCH", "Claim mileage"]
    - ["council tax collection rate for last year", "SEARCH"]
    - ["can you get me Committee Room 2 on tuesday at 10?", "START", "Reserve a meeting room"]
    - ["did 34 miles on site visits today, stick it in", "START", "Claim mileage"]
    - ["woke up with a migraine, wont be in", "START", "Report sickness"]
    - ["whats my flexi balance?", "START", "Show flexi balance"]
# An aid charity
- tables:
    my_hr_file: {one: true, about: "The user's contract and posting.", columns: "name role contract_type duty_station hire_date supervisor_id"}
    colleague: {one: true, about: "A colleague's contact card, by name or id.", columns: "colleague_id name role email whatsapp duty_station supervisor_id"}
    funds: {about: "The charity's funds with income and outgoings.", columns: "fund_code fund_name restriction theme income expenditure holder_id report_due", values: {restriction: [restricted, unrestricted, designated, endowment], theme: [water, health, education, emergency]}}
    donations: {about: "Gifts received into funds.", columns: "gift_id fund_code donor received channel value gift_aided", values: {channel: [online, cheque, legacy, corporate, street]}}
    my_reimbursements: {about: "The user's out-of-pocket claims.", columns: "ref spent_on type description value fund_code state reviewer_id", values: {type: [per diem, visa, vaccinations, transport, lodging], state: [in review, repaid, declined]}}
    my_travel_bookings: {about: "Tickets booked for the user.", columns: "pnr mode origin destination travel_date fare co2_kg", values: {mode: [air, rail, coach, ferry]}}
  questions:
    - ["how much was left to us in wills in 2025", "SELECT sum(value) FROM donations WHERE channel = 'legacy' AND received = '2025'", "Record a donation"]
    - ["top 10 givers by total", "SELECT donor, sum(value) FROM donations GROUP BY donor ORDER BY sum(value) DESC LIMIT 10"]
    - ["how many different donors gave through the website this quarter", "SELECT count(DISTINCT donor) FROM donations WHERE channel = 'online' AND received = 'this quarter'"]
    - ["gifts above 250 with no gift aid on them", "SELECT * FROM donations WHERE value > 250 AND gift_aided = false", "Submit Gift Aid claim"]
    - ["what came in via telethon", "SELECT sum(value) FROM donations WHERE channel = 'telethon'"]
    - ["balance of each emergency fund", "SELECT fund_name, income - expenditure FROM funds WHERE theme = 'emergency'"]
    - ["which funds are late with their report", "SELECT fund_name FROM funds WHERE report_due < 'today'", "Upload a donor report"]
    - ["how much more income is restricted than unrestricted", "SELECT sum(income) FILTER (WHERE restriction = 'restricted') - sum(income) FILTER (WHERE restriction = 'unrestricted') FROM funds"]
    - ["what have i claimed for jabs", "SELECT sum(value) FROM my_reimbursements WHERE type = 'vaccinations'", "Request a reimbursement"]
    - ["my claims not yet looked at, how many they are", "SELECT count(*) FROM my_reimbursements WHERE state = 'in review'"]
    - ["visa and lodging claims of mine since January", "SELECT * FROM my_reimbursements WHERE type IN ('visa', 'lodging') AND spent_on >= 'January'"]
    - ["carbon from my flights last year?", "SELECT sum(co2_kg) FROM my_travel_bookings WHERE mode = 'air' AND travel_date = 'last year'", "Arrange travel"]
    - ["booking reference for my upcoming ticket to Nairobi", "SELECT pnr FROM my_travel_bookings WHERE destination = 'Nairobi' AND travel_date >= 'today'"]
    - ["what do my train tickets usually come to", "SELECT avg(fare) FROM my_travel_bookings WHERE mode = 'rail'"]
    - ["company giving to water funds this year, total", "SELECT sum(value) FROM donations JOIN funds WHERE channel = 'corporate' AND theme = 'water' AND received = 'this year'"]
    - ["my claim totals by fund name", "SELECT fund_name, sum(value) FROM my_reimbursements JOIN funds GROUP BY fund_name", "Request a reimbursement"]
    - ["am i fixed term or permanent", "SELECT contract_type FROM my_hr_file"]
    - ["where's Amina Diallo based", "SELECT duty_station FROM colleague WHERE name = 'Amina Diallo'"]
    - ["pull up Joseph Mwangi", "SELECT * FROM colleague WHERE name = 'Joseph Mwangi'"]
    - ["who looks after the Sahel Appeal fund", "SELECT name FROM colleague WHERE colleague_id = (SELECT holder_id FROM funds WHERE fund_name = 'Sahel Appeal')"]
    - ["RB-208 is stuck. whatsapp of whoever's reviewing it?", "SELECT whatsapp FROM colleague WHERE colleague_id = (SELECT reviewer_id FROM my_reimbursements WHERE ref = 'RB-208')", "Chase a reimbursement"]
    - ["funds my supervisor holds", "SELECT fund_name FROM funds WHERE holder_id = (SELECT supervisor_id FROM my_hr_file)"]
    - ["which fund did our biggest ever gift go into", "SELECT fund_name FROM funds WHERE fund_code = (SELECT fund_code FROM donations ORDER BY value DESC LIMIT 1)"]
    - ["email for the holder of the fund that gift D9034 went to", "SELECT email FROM colleague WHERE colleague_id = (SELECT holder_id FROM funds WHERE fund_code = (SELECT fund_code FROM donations WHERE gift_id = 'D9034'))"]
    - ["who does Lucia Ferrer answer to", "SELECT name FROM colleague WHERE colleague_id = (SELECT supervisor_id FROM colleague WHERE name = 'Lucia Ferrer')"]
    - ["donations total for this year // by channel", "SELECT channel, sum(value) FROM donations WHERE received = 'this year' GROUP BY channel", "Record a donation"]
    - ["list the health funds // only ones that spent over 80000", "SELECT fund_name FROM funds WHERE theme = 'health' AND expenditure > 80000"]
    - ["Amina Diallo's email // and her job?", "SELECT role FROM colleague WHERE name = 'Amina Diallo'"]
    - ["what's the per diem rate for Kampala", "SEARCH", "Request a reimbursement"]
    - ["are we allowed to accept anonymous donations over 10k", "SEARCH"]
    - ["how much will the christmas appeal bring in", "SEARCH"]
    - ["how often do i get R&R where i'm posted", "SEARCH (SELECT duty_station FROM my_hr_file)", "Request time off"]
    - ["paid 65 dollars for my visa at the border, can i get it back?", "START", "Request a reimbursement"]
    - ["log a 500 cheque from Mrs Hale to the general fund", "START", "Record a donation"]
    - ["would you sort me a flight to Juba on the 9th?", "START", "Arrange travel"]
    - ["i want a 300 cash advance for the field visit", "START", "Request a travel advance"]
# A museum
- tables:
    my_employment: {one: true, about: "The user's post at the museum.", columns: "name position band started mgr_ref dept_ref"}
    people: {one: true, about: "One member of staff, by name or reference.", columns: "person_ref name position email tel mgr_ref dept_ref"}
    department: {one: true, about: "One department, by name or reference.", columns: "dept_ref dept_name keeper_ref wing annual_budget"}
    objects: {about: "Objects in the collection.", columns: "accession_no object_name collection insured_value acquired condition curator_ref", values: {collection: [paintings, ceramics, textiles, coins, fossils], condition: [good, fair, fragile, damaged]}}
    loans_out: {about: "Objects lent to other institutions.", columns: "loan_no accession_no borrower country sent_on due_back fee loan_status courier_ref", values: {loan_status: [agreed, on loan, returned]}}
    events: {about: "Public and private events.", columns: "event_id event_name format held_on gallery capacity tickets_sold ticket_price organiser_ref", values: {format: [talk, workshop, late opening, private view, family day]}}
    cafe_menu: {about: "The staff cafe's dishes by day.", columns: "served_on dish course diet price", values: {course: [soup, main, salad, cake], diet: [vegan, vegetarian, meat, fish]}}
  questions:
    - ["what's the pottery insured for in total", "SELECT sum(insured_value) FROM objects WHERE collection = 'ceramics'"]
    - ["how many delicate or broken textiles have we got", "SELECT count(*) FROM objects WHERE collection = 'textiles' AND condition IN ('fragile', 'damaged')", "Report object damage"]
    - ["five newest acquisitions", "SELECT object_name FROM objects ORDER BY acquired DESC LIMIT 5"]
    - ["count of objects in the armour collection", "SELECT count(*) FROM objects WHERE collection = 'armour'"]
    - ["loans still out that should have come back by now", "SELECT * FROM loans_out WHERE loan_status = 'on loan' AND due_back < 'today'", "Extend a loan"]
    - ["which country borrows from us most", "SELECT country, count(*) FROM loans_out GROUP BY country ORDER BY count(*) DESC LIMIT 1"]
    - ["agreed loans with no courier assigned", "SELECT * FROM loans_out WHERE loan_status = 'agreed' AND courier_ref IS NULL", "Assign a courier"]
    - ["ticket takings from lates in October", "SELECT sum(tickets_sold * ticket_price) FROM events WHERE format = 'late opening' AND held_on = 'October'"]
    - ["any upcoming lectures that aren't sold out?", "SELECT event_name FROM events WHERE format = 'talk' AND held_on >= 'today' AND tickets_sold < capacity", "Reserve staff tickets"]
    - ["places left on Dino Sleepover", "SELECT capacity - tickets_sold FROM events WHERE event_name = 'Dino Sleepover'"]
    - ["no. of events each quarter in 2026", "SELECT quarter(held_on), count(*) FROM events WHERE held_on = '2026' GROUP BY quarter(held_on)"]
    - ["soup today?", "SELECT dish FROM cafe_menu WHERE course = 'soup' AND served_on = 'today'", "Order catering"]
    - ["plant based mains under 6 quid this week", "SELECT dish FROM cafe_menu WHERE diet = 'vegan' AND course = 'main' AND price < 6 AND served_on = 'this week'"]
    - ["how much is the dearest cake", "SELECT max(price) FROM cafe_menu WHERE course = 'cake'"]
    - ["which paintings are currently on loan in Japan", "SELECT object_name FROM objects JOIN loans_out WHERE collection = 'paintings' AND loan_status = 'on loan' AND country = 'Japan'"]
    - ["The insurers want the value of everything out on loan, per borrower", "SELECT borrower, sum(insured_value) FROM loans_out JOIN objects WHERE loan_status = 'on loan' GROUP BY borrower", "Request insurance cover"]
    - ["when did i start at the museum", "SELECT started FROM my_employment"]
    - ["Conservation dept budget", "SELECT annual_budget FROM department WHERE dept_name = 'Conservation'"]
    - ["have you a phone number for Imogen Slade", "SELECT tel FROM people WHERE name = 'Imogen Slade'"]
    - ["who's couriering L-0442", "SELECT name FROM people WHERE person_ref = (SELECT courier_ref FROM loans_out WHERE loan_no = 'L-0442')", "Assign a courier"]
    - ["curator of our most valuable piece", "SELECT name FROM people WHERE person_ref = (SELECT curator_ref FROM objects ORDER BY insured_value DESC LIMIT 1)"]
    - ["what events is Felix Amadi putting on next month", "SELECT event_name FROM events WHERE organiser_ref = (SELECT person_ref FROM people WHERE name = 'Felix Amadi') AND held_on = 'next month'"]
    - ["which wing do i go to for Imogen Slade's department", "SELECT wing FROM department WHERE dept_ref = (SELECT dept_ref FROM people WHERE name = 'Imogen Slade')"]
    - ["email address of the keeper of Felix Amadi's department", "SELECT email FROM people WHERE person_ref = (SELECT keeper_ref FROM department WHERE dept_ref = (SELECT dept_ref FROM people WHERE name = 'Felix Amadi'))"]
    - ["my manager's proper job title", "SELECT position FROM people WHERE person_ref = (SELECT mgr_ref FROM my_employment)"]
    - ["best selling event last year // who organised that", "SELECT name FROM people WHERE person_ref = (SELECT organiser_ref FROM events WHERE held_on = 'last year' ORDER BY tickets_sold DESC LIMIT 1)"]
    - ["whats in the cafe on Thursday // anything without meat or fish", "SELECT dish FROM cafe_menu WHERE served_on = 'Thursday' AND diet IN ('vegan', 'vegetarian')", "Order catering"]
    - ["who borrowed L-0390 // when's it due home", "SELECT due_back FROM loans_out WHERE loan_no = 'L-0390'"]
    - ["what humidity does a borrower have to guarantee for textiles", "SEARCH", "Raise a loan request"]
    - ["how many free event tickets are staff entitled to", "SEARCH", "Reserve staff tickets"]
    - ["gift shop sales last weekend", "SEARCH"]
    - ["how do I replace a lost security pass", "SEARCH"]
    - ["push the return on L-0442 back to September", "START", "Extend a loan"]
    - ["can I grab two tickets for friday's late?", "START", "Reserve staff tickets"]
    - ["there's a fresh crack in vase 1962.14, needs reporting", "START", "Report object damage"]
    - ["Could we have sandwiches for 12 sent to the boardroom tomorrow?", "START", "Order catering"]
# A US ocean research institute
- tables:
    my_appointment: {one: true, about: "The user's appointment at the institute.", columns: "name job_class annual_salary appt_start appt_end advisor_uid lab_id"}
    directory: {one: true, about: "A directory listing, by name or uid.", columns: "uid name job_class email cell lab_id advisor_uid"}
    lab: {one: true, about: "A lab, by name or id.", columns: "lab_id lab_name director_uid bldg safety_contact_uid"}
    instruments: {about: "Tagged scientific equipment.", columns: "tag instrument_name kind lab_id purchase_cost purchased calibration_due", values: {kind: [microscope, sonar, drone, centrifuge, sensor]}}
    checkouts: {about: "Who has borrowed which instrument.", columns: "checkout_id tag borrower_uid out_date due_date returned_date"}
    awards: {about: "Sponsored research awards.", columns: "award_no award_title sponsor pi_uid direct_costs indirect_costs expires phase", values: {sponsor: [NSF, NOAA, NASA, Navy], phase: [proposed, funded, declined, closed out]}}
    my_pto: {about: "The user's paid time off.", columns: "request_id pto_type begins num_days status", values: {pto_type: [vacation, sick, personal, shore leave], status: [approved, pending, denied]}}
  questions:
    - ["how many drones do we own", "SELECT count(*) FROM instruments WHERE kind = 'drone'", "Check out equipment"]
    - ["gear that's past due for calibration", "SELECT instrument_name FROM instruments WHERE calibration_due < 'today'", "Schedule a calibration"]
    - ["what did we pay for microscopes bought before 2020, all in", "SELECT sum(purchase_cost) FROM instruments WHERE kind = 'microscope' AND purchased < '2020'"]
    - ["got any spectrometer type instruments?", "SELECT instrument_name FROM instruments WHERE kind = 'spectrometer'"]
    - ["equipment between 10000 and 50000 dollars", "SELECT instrument_name FROM instruments WHERE purchase_cost BETWEEN 10000 AND 50000"]
    - ["how many checkouts haven't been brought back", "SELECT count(*) FROM checkouts WHERE returned_date IS NULL", "Return equipment"]
    - ["on average how many days do folks keep borrowed stuff", "SELECT avg(days(out_date, returned_date)) FROM checkouts"]
    - ["total overhead on funded navy awards", "SELECT sum(indirect_costs) FROM awards WHERE sponsor = 'Navy' AND phase = 'funded'"]
    - ["what pct of our nsf submissions got rejected", "SELECT 100 * count(*) FILTER (WHERE phase = 'declined') / count(*) FROM awards WHERE sponsor = 'NSF'", "Route a proposal"]
    - ["awards with coral in the title", "SELECT award_title FROM awards WHERE award_title LIKE '%coral%'"]
    - ["sponsors with more than 4 funded awards", "SELECT sponsor FROM awards WHERE phase = 'funded' GROUP BY sponsor HAVING count(*) > 4"]
    - ["vacay days i've used this year", "SELECT sum(num_days) FROM my_pto WHERE pto_type = 'vacation' AND status = 'approved' AND begins = 'this year'", "Request PTO"]
    - ["did my last pto request get okayed", "SELECT * FROM my_pto ORDER BY begins DESC LIMIT 1", "Request PTO"]
    - ["times i called out sick in 2025", "SELECT count(*) FROM my_pto WHERE pto_type = 'sick' AND begins = '2025'"]
    - ["which sonar units are checked out right now", "SELECT instrument_name FROM instruments JOIN checkouts WHERE kind = 'sonar' AND returned_date IS NULL", "Check out equipment"]
    - ["name the 3 most borrowed instruments", "SELECT instrument_name, count(*) FROM checkouts JOIN instruments GROUP BY instrument_name ORDER BY count(*) DESC LIMIT 3"]
    - ["when does my appointment run out", "SELECT appt_end FROM my_appointment", "Renew an appointment"]
    - ["Wade Kimura cell", "SELECT cell FROM directory WHERE name = 'Wade Kimura'"]
    - ["where on campus is the Benthic Ecology lab", "SELECT bldg FROM lab WHERE lab_name = 'Benthic Ecology'"]
    - ["who's got OC-1187 at the moment", "SELECT name FROM directory WHERE uid = (SELECT borrower_uid FROM checkouts WHERE tag = 'OC-1187' AND returned_date IS NULL)"]
    - ["Small spill on the bench. What's the cell number of my lab's safety person?", "SELECT cell FROM directory WHERE uid = (SELECT safety_contact_uid FROM lab WHERE lab_id = (SELECT lab_id FROM my_appointment))", "Report a safety incident"]
    - ["what centrifuges does my lab have", "SELECT instrument_name FROM instruments WHERE kind = 'centrifuge' AND lab_id = (SELECT lab_id FROM my_appointment)"]
    - ["when do my advisor's funded awards expire", "SELECT award_title, expires FROM awards WHERE phase = 'funded' AND pi_uid = (SELECT advisor_uid FROM my_appointment)"]
    - ["which lab does tag OC-0450 belong to", "SELECT lab_name FROM lab WHERE lab_id = (SELECT lab_id FROM instruments WHERE tag = 'OC-0450')"]
    - ["how many proposals does Marisol Vega have awaiting a decision", "SELECT count(*) FROM awards WHERE phase = 'proposed' AND pi_uid = (SELECT uid FROM directory WHERE name = 'Marisol Vega')"]
    - ["direct costs on award 2231907 // and with indirects added?", "SELECT direct_costs + indirect_costs FROM awards WHERE award_no = 2231907"]
    - ["who directs the Acoustics lab // email?", "SELECT email FROM directory WHERE uid = (SELECT director_uid FROM lab WHERE lab_name = 'Acoustics')"]
    - ["priciest sensor we have // and the oldest one", "SELECT instrument_name FROM instruments WHERE kind = 'sensor' ORDER BY purchased ASC LIMIT 1"]
    - ["how long am i allowed to keep a drone checked out", "SEARCH", "Check out equipment"]
    - ["what does Wade Kimura earn", "SEARCH"]
    - ["does my job class qualify to be a PI", "SEARCH (SELECT job_class FROM my_appointment)"]
    - ["nsf rules on no-cost extensions", "SEARCH", "Request a no-cost extension"]
    - ["mind if i take the side scan sonar for next week's cruise?", "START", "Check out equipment"]
    - ["put me down for vacation july 3 thru 11", "START", "Request PTO"]
    - ["how much pto do i have banked?", "START", "View PTO balance"]
    - ["get OC-0450 in for recalibration asap", "START", "Schedule a calibration"]
# A secondary school
- tables:
    my_contract: {one: true, about: "A teacher's own contract.", columns: "name subject pay_scale tlr_allowance start_date appraiser_code"}
    staff_member: {one: true, about: "A member of staff, by name or staff code.", columns: "staff_code name subject email classroom appraiser_code"}
    school_trips: {about: "Pupil trips and visits.", columns: "visit_id visit_name year_group trip_date pupils cost_per_pupil transport approval leader_code", values: {transport: [coach, minibus, train, walking], approval: [draft, signed off, refused]}}
    dinner_menu: {about: "What the canteen serves each day.", columns: "menu_date meal counter staff_price kcal gluten_free", values: {counter: [hot, deli, pasta bar, dessert]}}
    term_breaks: {about: "Holidays and non-teaching days.", columns: "break_name break_type first_date last_date", values: {break_type: [half term, end of term, inset, bank holiday]}}
    cpd_courses: {about: "Training courses on offer.", columns: "course_code course_title strand runs_on length_hrs fee trainer_code", values: {strand: [safeguarding, behaviour, SEND, first aid, leadership]}}
    my_cpd: {about: "The user's course sign-ups.", columns: "signup_id course_code signed_up outcome score", values: {outcome: [booked, attended, missed]}}
  questions:
    - ["whats for pudding tomorrow", "SELECT meal FROM dinner_menu WHERE counter = 'dessert' AND menu_date = 'tomorrow'", "Pre-order lunch"]
    - ["im coeliac, what hot food can i eat today", "SELECT meal FROM dinner_menu WHERE gluten_free = true AND counter = 'hot' AND menu_date = 'today'"]
    - ["which day next week is there curry", "SELECT menu_date, meal FROM dinner_menu WHERE meal LIKE '%curry%' AND menu_date = 'next week'"]
    - ["lowest calorie thing on Monday", "SELECT meal, kcal FROM dinner_menu WHERE menu_date = 'Monday' ORDER BY kcal ASC LIMIT 1"]
    - ["please tell me when the next half term starts, im on my knees", "SELECT min(first_date) FROM term_breaks WHERE break_type = 'half term' AND first_date >= 'today'", "Request leave of absence"]
    - ["how many teacher training days in 2027", "SELECT count(*) FROM term_breaks WHERE break_type = 'inset' AND first_date = '2027'"]
    - ["year 9 trips in June", "SELECT visit_name FROM school_trips WHERE year_group = 9 AND trip_date = 'June'", "Propose a school trip"]
    - ["overall cost of the Ypres Battlefields visit", "SELECT pupils * cost_per_pupil FROM school_trips WHERE visit_name = 'Ypres Battlefields'"]
    - ["how many kids are out on trips on Friday", "SELECT sum(pupils) FROM school_trips WHERE trip_date = 'Friday'"]
    - ["trips going by plane", "SELECT visit_name FROM school_trips WHERE transport = 'plane'", "Book the minibus"]
    - ["average price per child for each year group's trips", "SELECT year_group, avg(cost_per_pupil) FROM school_trips GROUP BY year_group"]
    - ["any free special needs courses coming up", "SELECT course_title FROM cpd_courses WHERE strand = 'SEND' AND fee = 0 AND runs_on >= 'today'", "Sign up for CPD"]
    - ["courses of 2 hours or less that arent leadership", "SELECT course_title FROM cpd_courses WHERE length_hrs <= 2 AND strand != 'leadership'"]
    - ["how many cpd sessions was i a no show for", "SELECT count(*) FROM my_cpd WHERE outcome = 'missed'"]
    - ["hours of cpd i actually went to this year", "SELECT sum(length_hrs) FROM my_cpd JOIN cpd_courses WHERE outcome = 'attended' AND runs_on = 'this year'", "Log CPD hours"]
    - ["when did i last do child protection training", "SELECT max(runs_on) FROM my_cpd JOIN cpd_courses WHERE strand = 'safeguarding' AND outcome = 'attended'"]
    - ["how much is my tlr", "SELECT tlr_allowance FROM my_contract"]
    - ["what room does Claire Dunne teach in", "SELECT classroom FROM staff_member WHERE name = 'Claire Dunne'", "Swap a classroom"]
    - ["whose code is JHB", "SELECT name FROM staff_member WHERE staff_code = 'JHB'"]
    - ["who's doing my appraisal", "SELECT name FROM staff_member WHERE staff_code = (SELECT appraiser_code FROM my_contract)", "Schedule an appraisal"]
    - ["a parent is asking about Kew Gardens, email of the teacher in charge?", "SELECT email FROM staff_member WHERE staff_code = (SELECT leader_code FROM school_trips WHERE visit_name = 'Kew Gardens')"]
    - ["courses run by Owen Tranter", "SELECT course_title FROM cpd_courses WHERE trainer_code = (SELECT staff_code FROM staff_member WHERE name = 'Owen Tranter')"]
    - ["who delivers the course i most recently signed up to", "SELECT name FROM staff_member WHERE staff_code = (SELECT trainer_code FROM cpd_courses WHERE course_code = (SELECT course_code FROM my_cpd ORDER BY signed_up DESC LIMIT 1))"]
    - ["has Claire Dunne got any trips still in draft", "SELECT visit_name FROM school_trips WHERE approval = 'draft' AND leader_code = (SELECT staff_code FROM staff_member WHERE name = 'Claire Dunne')"]
    - ["what subject does the leader of visit V88 teach", "SELECT subject FROM staff_member WHERE staff_code = (SELECT leader_code FROM school_trips WHERE visit_id = 'V88')"]
    - ["when does the Easter break begin // and finish?", "SELECT last_date FROM term_breaks WHERE break_name LIKE '%Easter%'"]
    - ["trips using the minibus next month // how many is that", "SELECT count(*) FROM school_trips WHERE transport = 'minibus' AND trip_date = 'next month'", "Book the minibus"]
    - ["show first aid courses // which is cheapest", "SELECT course_title, fee FROM cpd_courses WHERE strand = 'first aid' ORDER BY fee ASC LIMIT 1"]
    - ["adult to pupil ratio needed on a residential trip", "SEARCH", "Propose a school trip"]
    - ["who in my department hasn't done safeguarding yet", "SEARCH"]
    - ["do we get a free dinner if we do lunch duty", "SEARCH", "Pre-order lunch"]
    - ["year 11 attendance this week", "SEARCH"]
    - ["is it ok if i have the minibus wednesday afternoon?", "START", "Book the minibus"]
    - ["stick me on the paediatric first aid course", "START", "Sign up for CPD"]
    - ["can someone cover my period 3 tomorrow? dentist", "START", "Request lesson cover"]
    - ["add 20 pounds to my dinner account", "START", "Top up canteen account"]
# A US community college
- tables:
    my_job: {one: true, about: "The user's position at the college.", columns: "employee_name classification step union_local hired_on supervisor_eid division_cd"}
    employee: {one: true, about: "An employee listing, by name or EID.", columns: "eid employee_name classification work_email work_phone supervisor_eid division_cd"}
    division: {one: true, about: "An academic division, by name or code.", columns: "division_cd division_name chair_eid main_office front_desk_phone"}
    sections: {about: "Course sections on the schedule.", columns: "crn course_name division_cd instructor_eid room_no modality credits enrolled seat_cap first_class", values: {modality: [in person, online, hybrid]}}
    classrooms: {about: "Teaching rooms.", columns: "room_no campus room_type sq_ft workstations renovated_on", values: {campus: [Downtown, Eastside, Lakeview], room_type: [lecture hall, computer lab, wet lab, studio, shop]}}
    my_reimb_requests: {about: "The user's reimbursement requests.", columns: "req_no filed_on expense_class vendor requested_amt paid_amt disposition", values: {expense_class: [tuition, dues, supplies, airfare, meals], disposition: [open, paid, denied]}}
    paid_holidays: {about: "Holidays the college observes.", columns: "holiday observed_on weekday campus_open", values: {weekday: [Monday, Tuesday, Wednesday, Thursday, Friday]}}
  questions:
    - ["sections with fewer than 8 students signed up", "SELECT crn, course_name FROM sections WHERE enrolled < 8", "Cancel a section"]
    - ["open seats in crn 20417", "SELECT seat_cap - enrolled FROM sections WHERE crn = 20417"]
    - ["what share of enrollment is remote", "SELECT 100 * sum(enrolled) FILTER (WHERE modality = 'online') / sum(enrolled) FROM sections"]
    - ["face to face classes starting in August that are full", "SELECT course_name FROM sections WHERE modality = 'in person' AND first_class = 'August' AND enrolled >= seat_cap", "Raise a seat cap"]
    - ["how many sections have no teacher yet", "SELECT count(*) FROM sections WHERE instructor_eid IS NULL"]
    - ["eastside pc labs w/ 25 or more machines", "SELECT room_no FROM classrooms WHERE campus = 'Eastside' AND room_type = 'computer lab' AND workstations >= 25", "Request a classroom"]
    - ["classroom square footage by campus, biggest first", "SELECT campus, sum(sq_ft) FROM classrooms GROUP BY campus ORDER BY sum(sq_ft) DESC"]
    - ["how many rooms do we have on the Northgate campus", "SELECT count(*) FROM classrooms WHERE campus = 'Northgate'"]
    - ["How much has the college paid me back for membership fees this fiscal year?", "SELECT sum(paid_amt) FROM my_reimb_requests WHERE expense_class = 'dues' AND filed_on = 'this fiscal year'", "File a reimbursement"]
    - ["which of my paid requests came back short of what i asked", "SELECT * FROM my_reimb_requests WHERE disposition = 'paid' AND paid_amt < requested_amt"]
    - ["my oldest one thats still open, reimbursement", "SELECT * FROM my_reimb_requests WHERE disposition = 'open' ORDER BY filed_on ASC LIMIT 1"]
    - ["total i've put in for from Staples", "SELECT sum(requested_amt) FROM my_reimb_requests WHERE vendor = 'Staples'"]
    - ["is campus open on Veterans Day", "SELECT campus_open FROM paid_holidays WHERE holiday = 'Veterans Day'", "Submit a leave slip"]
    - ["holidays landing on a monday or friday next year", "SELECT holiday, observed_on FROM paid_holidays WHERE weekday IN ('Monday', 'Friday') AND observed_on = 'next year'"]
    - ["total enrollment in sections held at lakeview", "SELECT sum(enrolled) FROM sections JOIN classrooms WHERE campus = 'Lakeview'"]
    - ["what courses meet in a downtown studio", "SELECT DISTINCT course_name FROM sections JOIN classrooms WHERE campus = 'Downtown' AND room_type = 'studio'", "Request a classroom"]
    - ["which local am i in", "SELECT union_local FROM my_job"]
    - ["front desk number for Allied Health", "SELECT front_desk_phone FROM division WHERE division_name = 'Allied Health'"]
    - ["i need to email Darnell Brooks, what's the address", "SELECT work_email FROM employee WHERE employee_name = 'Darnell Brooks'"]
    - ["who teaches 31055", "SELECT employee_name FROM employee WHERE eid = (SELECT instructor_eid FROM sections WHERE crn = 31055)"]
    - ["how many credits is Yolanda Reyes teaching", "SELECT sum(credits) FROM sections WHERE instructor_eid = (SELECT eid FROM employee WHERE employee_name = 'Yolanda Reyes')", "Request overload pay"]
    - ["hybrid offerings in my division", "SELECT course_name FROM sections WHERE modality = 'hybrid' AND division_cd = (SELECT division_cd FROM my_job)"]
    - ["phone for the Business chair", "SELECT work_phone FROM employee WHERE eid = (SELECT chair_eid FROM division WHERE division_name = 'Business')"]
    - ["main office of the division my supervisor's in", "SELECT main_office FROM division WHERE division_cd = (SELECT division_cd FROM employee WHERE eid = (SELECT supervisor_eid FROM my_job))"]
    - ["what campus is crn 20988 on", "SELECT campus FROM classrooms WHERE room_no = (SELECT room_no FROM sections WHERE crn = 20988)"]
    - ["which section has the most students // what division is that", "SELECT division_name FROM division WHERE division_cd = (SELECT division_cd FROM sections ORDER BY enrolled DESC LIMIT 1)"]
    - ["what did i request for plane tickets in 2026 // how about 2025", "SELECT sum(requested_amt) FROM my_reimb_requests WHERE expense_class = 'airfare' AND filed_on = '2025'", "File a reimbursement"]
    - ["date of Juneteenth holiday this year // what day of the week is that", "SELECT weekday FROM paid_holidays WHERE holiday = 'Juneteenth' AND observed_on = 'this year'"]
    - ["what's the tuition reimbursement cap for my classification", "SEARCH (SELECT classification FROM my_job)", "File a reimbursement"]
    - ["do we get time and a half for working a holiday", "SEARCH"]
    - ["what grades did students get in 31055", "SEARCH", "Submit final grades"]
    - ["where do i park during commencement", "SEARCH"]
    - ["can you bump the cap on 20417 to 32?", "START", "Raise a seat cap"]
    - ["bought $48 of whiteboard markers, need to be paid back", "START", "File a reimbursement"]
    - ["any chance of moving my tuesday class to a computer lab?", "START", "Request a classroom"]
    - ["switch my direct deposit to my credit union", "START", "Update direct deposit"]
# A grant-making foundation
- tables:
    my_record: {one: true, about: "The user's staff record.", columns: "name job level sign_off_limit joined_on manager_key team_key"}
    contact_card: {one: true, about: "A colleague, by name or key.", columns: "staff_key name job email direct_line manager_key team_key"}
    team: {one: true, about: "A team, by name or key.", columns: "team_key team_name lead_key shared_inbox floor"}
    applications: {about: "Funding applications from community groups.", columns: "app_id organisation programme region sum_asked sum_granted submitted decided result assessor_key", values: {programme: [youth, arts, environment, older people, housing], region: [North, Midlands, South, Wales, Scotland], result: [under assessment, successful, unsuccessful, withdrawn]}}
    instalments: {about: "Payments scheduled to grantees.", columns: "instalment_id app_id pay_date gbp payment_state", values: {payment_state: [scheduled, released, on hold]}}
    my_time_away: {about: "The user's leave.", columns: "entry_no leave_kind away_from back_on working_days signed_by", values: {leave_kind: [holiday, illness, volunteering, study, TOIL]}}
    staff_events: {about: "Internal events.", columns: "event_title event_type event_date venue rsvps host_key", values: {event_type: [away day, lunch and learn, social, trustee meeting]}}
  questions:
    - ["what did we award to green projects in scotland", "SELECT sum(sum_granted) FROM applications WHERE programme = 'environment' AND region = 'Scotland'"]
    - ["how many bids are waiting for a decision", "SELECT count(*) FROM applications WHERE result = 'under assessment'", "Record a funding decision"]
    - ["typical turnaround in days from submission to decision, per programme", "SELECT programme, avg(days(submitted, decided)) FROM applications GROUP BY programme"]
    - ["groups that have applied more than 2 times", "SELECT organisation FROM applications GROUP BY organisation HAVING count(*) > 2"]
    - ["how big was the largest ask we said no to", "SELECT max(sum_asked) FROM applications WHERE result = 'unsuccessful'"]
    - ["who applied under the sport programme last year", "SELECT organisation FROM applications WHERE programme = 'sport' AND submitted = 'last year'"]
    - ["Tenby Men's Shed keep ringing. did they get the money or not", "SELECT result FROM applications WHERE organisation = 'Tenby Men''s Shed'", "Release a payment"]
    - ["cash scheduled to go out next month", "SELECT sum(gbp) FROM instalments WHERE payment_state = 'scheduled' AND pay_date = 'next month'", "Release a payment"]
    - ["paused payments of 10000 and up", "SELECT * FROM instalments WHERE payment_state = 'on hold' AND gbp >= 10000"]
    - ["released payments total, year on year", "SELECT year(pay_date), sum(gbp) FROM instalments WHERE payment_state = 'released' GROUP BY year(pay_date)"]
    - ["lieu days taken by me since April", "SELECT sum(working_days) FROM my_time_away WHERE leave_kind = 'TOIL' AND away_from >= 'April'", "Book time away"]
    - ["which month did i take most holiday in 2025", "SELECT month(away_from), sum(working_days) FROM my_time_away WHERE leave_kind = 'holiday' AND away_from = '2025' GROUP BY month(away_from) ORDER BY sum(working_days) DESC LIMIT 1"]
    - ["where's the next offsite being held", "SELECT venue FROM staff_events WHERE event_type = 'away day' AND event_date >= 'today' ORDER BY event_date ASC LIMIT 1", "RSVP to an event"]
    - ["everything on in November apart from the board meetings", "SELECT event_title FROM staff_events WHERE event_date = 'November' AND event_type != 'trustee meeting'"]
    - ["which organisations have a payment on hold", "SELECT DISTINCT organisation FROM applications JOIN instalments WHERE payment_state = 'on hold'", "Hold a payment"]
    - ["paid out to young people's projects in Q1, regional split", "SELECT region, sum(gbp) FROM instalments JOIN applications WHERE payment_state = 'released' AND programme = 'youth' AND pay_date = 'Q1' GROUP BY region"]
    - ["up to what amount can i personally sign off", "SELECT sign_off_limit FROM my_record", "Record a funding decision"]
    - ["shared mailbox for Impact team", "SELECT shared_inbox FROM team WHERE team_name = 'Impact'"]
    - ["details for Bethan Rees pls", "SELECT * FROM contact_card WHERE name = 'Bethan Rees'"]
    - ["whose desk is AP-6120 on", "SELECT name FROM contact_card WHERE staff_key = (SELECT assessor_key FROM applications WHERE app_id = 'AP-6120')", "Reassign an application"]
    - ["how many housing applications went to Kofi Mensah to assess", "SELECT count(*) FROM applications WHERE programme = 'housing' AND assessor_key = (SELECT staff_key FROM contact_card WHERE name = 'Kofi Mensah')"]
    - ["which team is the assessor of AP-5877 in", "SELECT team_name FROM team WHERE team_key = (SELECT team_key FROM contact_card WHERE staff_key = (SELECT assessor_key FROM applications WHERE app_id = 'AP-5877'))"]
    - ["direct line of whoever's hosting the Summer Picnic", "SELECT direct_line FROM contact_card WHERE staff_key = (SELECT host_key FROM staff_events WHERE event_title = 'Summer Picnic')"]
    - ["who okayed my most recent study leave", "SELECT name FROM contact_card WHERE staff_key = (SELECT signed_by FROM my_time_away WHERE leave_kind = 'study' ORDER BY away_from DESC LIMIT 1)"]
    - ["on which floor sits the team of Bethan Rees", "SELECT floor FROM team WHERE team_key = (SELECT team_key FROM contact_card WHERE name = 'Bethan Rees')"]
    - ["count successful arts bids in wales // now the midlands", "SELECT count(*) FROM applications WHERE result = 'successful' AND programme = 'arts' AND region = 'Midlands'"]
    - ["instalments for AP-6004 // how much of that has been released", "SELECT sum(gbp) FROM instalments WHERE app_id = 'AP-6004' AND payment_state = 'released'"]
    - ["what team am i down as // who leads it", "SELECT name FROM contact_card WHERE staff_key = (SELECT lead_key FROM team WHERE team_key = (SELECT team_key FROM my_record))"]
    - ["are CICs eligible for the youth programme", "SEARCH"]
    - ["how many volunteering days do we get a year", "SEARCH", "Book time away"]
    - ["how did the endowment's investments perform last quarter", "SEARCH"]
    - ["what counts as a conflict of interest when assessing", "SEARCH", "Declare an interest"]
    - ["freeze the next instalment on AP-6004 till their report's in", "START", "Hold a payment"]
    - ["Could AP-6120 be handed over to Kofi instead?", "START", "Reassign an application"]
    - ["count me in for the quiz night", "START", "RSVP to an event"]
    - ["may I use a toil day on the 14th?", "START", "Book time away"]
# A European technical university
- tables:
    my_personnel_data: {one: true, about: "The user's personnel data.", columns: "name function salary_group workload_pct contract_until superior_nr institute_nr"}
    person_search: {one: true, about: "One person, by name or personnel number.", columns: "pers_nr name function mail telephone superior_nr institute_nr"}
    institute: {one: true, about: "One institute, by name or number.", columns: "institute_nr institute_name head_nr street secretariat_tel cost_unit"}
    third_party_funds: {about: "Externally financed projects.", columns: "fund_nr acronym source institute_nr responsible_nr approved_eur drawn_eur runs_until", values: {source: [EU, federal, industry, foundation]}}
    my_duty_travel: {about: "The user's business journeys and their settlement.", columns: "travel_nr city outbound inbound means total_eur advance_eur fund_nr settlement", values: {means: [train, plane, rental car, own car], settlement: [not submitted, in checking, settled]}}
    mensa_plan: {about: "Dishes in the campus canteens.", columns: "day canteen dish_name food_line staff_eur student_eur", values: {canteen: [Main Mensa, North Campus, Bistro], food_line: [vegan, vegetarian, pork, poultry, fish]}}
    public_holidays: {about: "Days free of work.", columns: "holiday_name holiday_date scope", values: {scope: [national, regional, bridge day]}}
  questions:
    - ["what gives it today in the bistro to eat", "SELECT dish_name FROM mensa_plan WHERE canteen = 'Bistro' AND day = 'today'", "Load the mensa card"]
    - ["dishes tomorrow without pig meat", "SELECT dish_name FROM mensa_plan WHERE day = 'tomorrow' AND food_line != 'pork'"]
    - ["how much more than students pay we staff in the mean for a dish", "SELECT avg(staff_eur - student_eur) FROM mensa_plan"]
    - ["is there this week something halal", "SELECT dish_name, day FROM mensa_plan WHERE food_line = 'halal' AND day = 'this week'"]
    - ["how many free days has May", "SELECT count(*) FROM public_holidays WHERE holiday_date = 'May'", "Apply for vacation"]
    - ["bridge days 2027 which", "SELECT holiday_name, holiday_date FROM public_holidays WHERE scope = 'bridge day' AND holiday_date = '2027'"]
    - ["for which journeys have I the settlement not yet handed in", "SELECT * FROM my_duty_travel WHERE settlement = 'not submitted'", "Settle travel costs"]
    - ["what stays after the advance for DR-3318", "SELECT total_eur - advance_eur FROM my_duty_travel WHERE travel_nr = 'DR-3318'"]
    - ["how often am I last year flown", "SELECT count(*) FROM my_duty_travel WHERE means = 'plane' AND outbound = 'last year'"]
    - ["my travel costs per means of transport 2026", "SELECT means, sum(total_eur) FROM my_duty_travel WHERE outbound = '2026' GROUP BY means", "Settle travel costs"]
    - ["Dear colleagues, could you kindly tell me in which cities I have been on journeys longer than 5 days?", "SELECT DISTINCT city FROM my_duty_travel WHERE days(outbound, inbound) > 5"]
    - ["how many percent of HYDRA are already used up", "SELECT 100 * drawn_eur / approved_eur FROM third_party_funds WHERE acronym = 'HYDRA'", "Draw down funds"]
    - ["the 4 largest projects paid by companies", "SELECT acronym, approved_eur FROM third_party_funds WHERE source = 'industry' ORDER BY approved_eur DESC LIMIT 4"]
    - ["eu projects which end before 2028", "SELECT acronym FROM third_party_funds WHERE source = 'EU' AND runs_until < '2028'"]
    - ["how much of my travel was booked on federal money", "SELECT sum(total_eur) FROM my_duty_travel JOIN third_party_funds WHERE source = 'federal'"]
    - ["my train journeys on project QUANTIS show", "SELECT * FROM my_duty_travel JOIN third_party_funds WHERE means = 'train' AND acronym = 'QUANTIS'", "Apply for duty travel"]
    - ["until when goes my contract", "SELECT contract_until FROM my_personnel_data", "Extend a contract"]
    - ["postal address institute Fluid Mechanics", "SELECT street FROM institute WHERE institute_name = 'Fluid Mechanics'"]
    - ["under which number reach I Jana Novak", "SELECT telephone FROM person_search WHERE name = 'Jana Novak'"]
    - ["who is for HYDRA responsible", "SELECT name FROM person_search WHERE pers_nr = (SELECT responsible_nr FROM third_party_funds WHERE acronym = 'HYDRA')"]
    - ["telephone of our secretariat", "SELECT secretariat_tel FROM institute WHERE institute_nr = (SELECT institute_nr FROM my_personnel_data)"]
    - ["how much third party money has Robotics got approved in sum", "SELECT sum(approved_eur) FROM third_party_funds WHERE institute_nr = (SELECT institute_nr FROM institute WHERE institute_name = 'Robotics')"]
    - ["mail address from my chief", "SELECT mail FROM person_search WHERE pers_nr = (SELECT superior_nr FROM my_personnel_data)"]
    - ["who heads the institute where QUANTIS runs", "SELECT name FROM person_search WHERE pers_nr = (SELECT head_nr FROM institute WHERE institute_nr = (SELECT institute_nr FROM third_party_funds WHERE acronym = 'QUANTIS'))"]
    - ["from which project was my most expensive journey paid", "SELECT acronym FROM third_party_funds WHERE fund_nr = (SELECT fund_nr FROM my_duty_travel ORDER BY total_eur DESC LIMIT 1)", "Settle travel costs"]
    - ["fish on Friday in the main mensa? // and on north campus", "SELECT dish_name FROM mensa_plan WHERE food_line = 'fish' AND day = 'Friday' AND canteen = 'North Campus'"]
    - ["what cost my journey to Ghent // is it already settled", "SELECT settlement FROM my_duty_travel WHERE city = 'Ghent'"]
    - ["search Matteo Conti // in which institute works he", "SELECT institute_name FROM institute WHERE institute_nr = (SELECT institute_nr FROM person_search WHERE name = 'Matteo Conti')"]
    - ["may one with my salary group first class travel", "SEARCH (SELECT salary_group FROM my_personnel_data)", "Apply for duty travel"]
    - ["within which deadline must travel costs be handed in", "SEARCH", "Settle travel costs"]
    - ["how long has the mensa open", "SEARCH"]
    - ["how many doctorates were completed in 2025", "SEARCH"]
    - ["I must on 3 March to Delft, please make the application", "START", "Apply for duty travel"]
    - ["can you 25 euro on my card load?", "START", "Load the mensa card"]
    - ["goes it that I from 2 to 13 August vacation take?", "START", "Apply for vacation"]
    - ["reduce my workload to 80 percent from October", "START", "Change workload"]
# An Australian shire council
- tables:
    my_position: {one: true, about: "The user's position with the shire.", columns: "name position_title award_level commenced coordinator_no unit_no"}
    worker: {one: true, about: "A shire worker, by name or number.", columns: "worker_no name position_title mobile email coordinator_no unit_no"}
    business_unit: {one: true, about: "A business unit, by name or number.", columns: "unit_no unit_name directorate manager_no depot_address"}
    plant_register: {about: "Vehicles and machines the shire owns.", columns: "plant_no make_model plant_class unit_no bought_for book_value next_service availability", values: {plant_class: [ute, mower, grader, truck, trailer], availability: [available, on hire, in workshop, written off]}}
    plant_hires: {about: "Internal loans of plant to workers.", columns: "hire_no plant_no worker_no taken_on hire_days day_rate"}
    community_grants: {about: "Grants to local clubs and groups.", columns: "grant_no recipient stream ward amt approved_on acquitted officer_no", values: {stream: [sport, heritage, festivals, bushfire recovery], ward: [Coastal, Ranges, Central]}}
    my_leave_history: {about: "The user's leave applications.", columns: "leave_no leave_code date_from date_to hrs outcome", values: {leave_code: [annual, personal, long service, RDO], outcome: [approved, lodged, rejected]}}
  questions:
    - ["any utes free", "SELECT plant_no, make_model FROM plant_register WHERE plant_class = 'ute' AND availability = 'available'", "Book a fleet vehicle"]
    - ["how many machines are in getting fixed", "SELECT count(*) FROM plant_register WHERE availability = 'in workshop'", "Log a plant fault"]
    - ["how much value have the graders lost since we bought em", "SELECT sum(bought_for - book_value) FROM plant_register WHERE plant_class = 'grader'"]
    - ["trucks and trailers due a service this month", "SELECT plant_no, make_model FROM plant_register WHERE plant_class IN ('truck', 'trailer') AND next_service = 'this month'"]
    - ["what are our excavators worth on the books", "SELECT sum(book_value) FROM plant_register WHERE plant_class = 'excavator'"]
    - ["internal hire charges all up for last quarter", "SELECT sum(hire_days * day_rate) FROM plant_hires WHERE taken_on = 'last quarter'"]
    - ["when did P214 last go out", "SELECT max(taken_on) FROM plant_hires WHERE plant_no = 'P214'", "Book a fleet vehicle"]
    - ["which mobs haven't acquitted grants approved before July", "SELECT recipient FROM community_grants WHERE acquitted = false AND approved_on < 'July'", "Send acquittal reminder"]
    - ["Councillor wants to know which ward got the least grant money", "SELECT ward, sum(amt) FROM community_grants GROUP BY ward ORDER BY sum(amt) ASC LIMIT 1"]
    - ["average size of a fire recovery grant in the ranges", "SELECT avg(amt) FROM community_grants WHERE stream = 'bushfire recovery' AND ward = 'Ranges'"]
    - ["grants to anything with Netball in the name", "SELECT * FROM community_grants WHERE recipient LIKE '%Netball%'"]
    - ["whens my next rostered day off", "SELECT min(date_from) FROM my_leave_history WHERE leave_code = 'RDO' AND date_from >= 'today'", "Swap an RDO"]
    - ["how many sickies have i chucked this year", "SELECT count(*) FROM my_leave_history WHERE leave_code = 'personal' AND date_from = 'this year'"]
    - ["approved long service hours, mine, total", "SELECT sum(hrs) FROM my_leave_history WHERE leave_code = 'long service' AND outcome = 'approved'", "Lodge leave"]
    - ["days the mowers were out on hire in January", "SELECT sum(hire_days) FROM plant_hires JOIN plant_register WHERE plant_class = 'mower' AND taken_on = 'January'"]
    - ["make and model of anything hired for over 14 days at a go", "SELECT DISTINCT make_model FROM plant_register JOIN plant_hires WHERE hire_days > 14"]
    - ["what level am i under the award", "SELECT award_level FROM my_position"]
    - ["got a mobile for Shane Petrakis?", "SELECT mobile FROM worker WHERE name = 'Shane Petrakis'"]
    - ["what directorate does Waste Services come under", "SELECT directorate FROM business_unit WHERE unit_name = 'Waste Services'"]
    - ["tank's empty again. who had P108 last", "SELECT name FROM worker WHERE worker_no = (SELECT worker_no FROM plant_hires WHERE plant_no = 'P108' ORDER BY taken_on DESC LIMIT 1)", "Log a plant fault"]
    - ["how many trucks belong to my unit", "SELECT count(*) FROM plant_register WHERE plant_class = 'truck' AND unit_no = (SELECT unit_no FROM my_position)"]
    - ["which depot does Kylie Tran work out of", "SELECT depot_address FROM business_unit WHERE unit_no = (SELECT unit_no FROM worker WHERE name = 'Kylie Tran')"]
    - ["officer handling grant CG-771", "SELECT name FROM worker WHERE worker_no = (SELECT officer_no FROM community_grants WHERE grant_no = 'CG-771')"]
    - ["mobile for the manager of the unit that owns P330", "SELECT mobile FROM worker WHERE worker_no = (SELECT manager_no FROM business_unit WHERE unit_no = (SELECT unit_no FROM plant_register WHERE plant_no = 'P330'))"]
    - ["what's my coordinator taken out on hire this week", "SELECT * FROM plant_hires WHERE worker_no = (SELECT coordinator_no FROM my_position) AND taken_on = 'this week'"]
    - ["sport grants total last financial year // festivals?", "SELECT sum(amt) FROM community_grants WHERE stream = 'festivals' AND approved_on = 'last financial year'"]
    - ["dearest bit of plant we ever bought // whose unit is it with", "SELECT unit_name FROM business_unit WHERE unit_no = (SELECT unit_no FROM plant_register ORDER BY bought_for DESC LIMIT 1)"]
    - ["my leave for December // just the ones still waiting", "SELECT * FROM my_leave_history WHERE date_from = 'December' AND outcome = 'lodged'", "Lodge leave"]
    - ["are you allowed to take a council ute home overnight", "SEARCH", "Book a fleet vehicle"]
    - ["who on my crew has an RDO friday", "SEARCH", "Swap an RDO"]
    - ["max a club can apply for under the heritage stream", "SEARCH"]
    - ["pothole complaints this month", "SEARCH"]
    - ["reckon i could get a trailer for thursday arvo?", "START", "Book a fleet vehicle"]
    - ["brakes are shot on P214, send it to the workshop", "START", "Log a plant fault"]
    - ["can i shift my rdo to monday?", "START", "Swap an RDO"]
    - ["need new steel caps size 10", "START", "Order safety gear"]
# A hospice charity
- tables:
    my_staff_file: {one: true, about: "The user's staff file.", columns: "known_as job_role pay_grade service_start dbs_expiry line_mgr site_code"}
    whos_who: {one: true, about: "One colleague, by name or id.", columns: "emp_id known_as job_role email_addr phone_no line_mgr site_code"}
    site: {one: true, about: "A hospice building or shop, by name or code.", columns: "site_code site_name postcode switchboard site_lead parking_spaces"}
    fundraisers: {about: "Fundraising events.", columns: "fundraiser_id fundraiser activity takes_place target raised running_costs owner_id", values: {activity: [run, gala, bake sale, raffle, trek]}}
    training_sessions: {about: "Scheduled staff training.", columns: "session_id session_name topic session_date site_code spaces_left mandatory tutor_id", values: {topic: [manual handling, infection control, bereavement, fire safety, medicines]}}
    my_training_log: {about: "Training the user has taken.", columns: "log_id session_id mark verdict valid_until", values: {verdict: [passed, failed, incomplete]}}
    my_borrowed_kit: {about: "Equipment lent to the user.", columns: "asset_tag item item_type issued_on return_by replacement_cost issued_by", values: {item_type: [laptop, phone, pager, card reader, keys]}}
  questions:
    - ["what did the galas clear after costs last year", "SELECT sum(raised - running_costs) FROM fundraisers WHERE activity = 'gala' AND takes_place = 'last year'", "Bank event takings"]
    - ["which fundraisers beat their goal", "SELECT fundraiser FROM fundraisers WHERE raised > target"]
    - ["what sort of event brings in most on average", "SELECT activity, avg(raised) FROM fundraisers GROUP BY activity ORDER BY avg(raised) DESC LIMIT 1"]
    - ["money raised from skydive events", "SELECT sum(raised) FROM fundraisers WHERE activity = 'skydive'"]
    - ["how far short is the Moonlight Walk", "SELECT target - raised FROM fundraisers WHERE fundraiser = 'Moonlight Walk'"]
    - ["how many cake sales have we got lined up", "SELECT count(*) FROM fundraisers WHERE activity = 'bake sale' AND takes_place >= 'today'", "Volunteer at an event"]
    - ["next lifting and hoists session that still has room", "SELECT session_name, session_date FROM training_sessions WHERE topic = 'manual handling' AND spaces_left > 0 AND session_date >= 'today' ORDER BY session_date ASC LIMIT 1", "Book a training place"]
    - ["compulsory training in September", "SELECT session_name FROM training_sessions WHERE mandatory = true AND session_date = 'September'"]
    - ["spare places per topic next month", "SELECT topic, sum(spaces_left) FROM training_sessions WHERE session_date = 'next month' GROUP BY topic"]
    - ["has any of my training lapsed", "SELECT * FROM my_training_log WHERE valid_until < 'today'", "Book a training place"]
    - ["best mark ive ever had", "SELECT max(mark) FROM my_training_log"]
    - ["when do i have to hand the bleep back", "SELECT return_by FROM my_borrowed_kit WHERE item_type = 'pager'", "Return borrowed kit"]
    - ["Just sorting my home insurance. What would all my work kit cost to replace, not counting keys?", "SELECT sum(replacement_cost) FROM my_borrowed_kit WHERE item_type != 'keys'"]
    - ["stuff ive been lent in the past 6 weeks", "SELECT item FROM my_borrowed_kit WHERE issued_on = 'the past 6 weeks'"]
    - ["names of the sessions i flunked", "SELECT session_name FROM my_training_log JOIN training_sessions WHERE verdict = 'failed'"]
    - ["how long is my fire training good for", "SELECT max(valid_until) FROM my_training_log JOIN training_sessions WHERE topic = 'fire safety'", "Download a certificate"]
    - ["dbs runs out when", "SELECT dbs_expiry FROM my_staff_file", "Renew a DBS check"]
    - ["postcode for Willow House for the satnav", "SELECT postcode FROM site WHERE site_name = 'Willow House'"]
    - ["sorry, remind me what Maureen Platt's role is", "SELECT job_role FROM whos_who WHERE known_as = 'Maureen Platt'"]
    - ["any training at my site next week", "SELECT session_name FROM training_sessions WHERE site_code = (SELECT site_code FROM my_staff_file) AND session_date = 'next week'", "Book a training place"]
    - ["who gave me the card machine", "SELECT known_as FROM whos_who WHERE emp_id = (SELECT issued_by FROM my_borrowed_kit WHERE item_type = 'card reader')"]
    - ["how many parking spots where session S412 is held", "SELECT parking_spaces FROM site WHERE site_code = (SELECT site_code FROM training_sessions WHERE session_id = 'S412')"]
    - ["how much have Dev Chauhan's events raised", "SELECT sum(raised) FROM fundraisers WHERE owner_id = (SELECT emp_id FROM whos_who WHERE known_as = 'Dev Chauhan')"]
    - ["switchboard at the place the tutor for S390 is based", "SELECT switchboard FROM site WHERE site_code = (SELECT site_code FROM whos_who WHERE emp_id = (SELECT tutor_id FROM training_sessions WHERE session_id = 'S390'))"]
    - ["who's in charge at Harbour Shop", "SELECT known_as FROM whos_who WHERE emp_id = (SELECT site_lead FROM site WHERE site_name = 'Harbour Shop')"]
    - ["when is the Santa Dash // who do i ring about it, number too", "SELECT known_as, phone_no FROM whos_who WHERE emp_id = (SELECT owner_id FROM fundraisers WHERE fundraiser = 'Santa Dash')", "Volunteer at an event"]
    - ["what laptop have i got // its tag?", "SELECT asset_tag FROM my_borrowed_kit WHERE item_type = 'laptop'"]
    - ["how many grief sessions ran in 2026 // same for meds", "SELECT count(*) FROM training_sessions WHERE topic = 'medicines' AND session_date = '2026'"]
    - ["which training is required for someone in my role", "SEARCH (SELECT job_role FROM my_staff_file)"]
    - ["do we need a licence to run a raffle", "SEARCH", "Register a fundraiser"]
    - ["what kit has Maureen Platt got on loan", "SEARCH", "Borrow equipment"]
    - ["how many beds are free on the inpatient unit", "SEARCH"]
    - ["could i borrow a card reader for saturdays fete?", "START", "Borrow equipment"]
    - ["take me off S412, i'm on nights", "START", "Cancel a training place"]
    - ["can you send me my infection control certificate?", "START", "Download a certificate"]
    - ["happy to marshal at the santa dash, add my name", "START", "Volunteer at an event"]
# A national library and archive
- tables:
    my_hr_summary: {one: true, about: "The user's HR summary.", columns: "display_name title_of_post civil_grade entry_date probation_ends reporting_officer section_id"}
    phonebook: {one: true, about: "One phonebook entry, by name or badge.", columns: "badge display_name title_of_post email ext desk reporting_officer section_id"}
    section: {one: true, about: "One section, by name or id.", columns: "section_id section_name chief_badge location staff_count"}
    fellowships: {about: "Funded visiting fellowships.", columns: "fellowship_id fellow scheme home_institution monthly_stipend months arrives sponsor_badge section_id", values: {scheme: [early career, senior, artist in residence, doctoral]}}
    spaces: {about: "Rooms that can be hired for events.", columns: "space_code space_name layout max_people day_hire hearing_loop", values: {layout: [theatre, boardroom, cabaret, standing]}}
    programme: {about: "Events held in the spaces.", columns: "item_no headline genre on_date space_code registered turned_up producer_badge", values: {genre: [reading, exhibition tour, symposium, book launch, schools session]}}
    my_subsistence: {about: "The user's travel and subsistence claims.", columns: "voucher txn_date cost_type place gross receipt_attached standing checker_badge", values: {cost_type: [rail, taxi, overnight, day rate, conference fee], standing: [queried, certified, paid out]}}
  questions:
    - ["which fellows turn up in January", "SELECT fellow FROM fellowships WHERE arrives = 'January'", "Request a visitor pass"]
    - ["full stipend bill for the phd fellowships", "SELECT sum(monthly_stipend * months) FROM fellowships WHERE scheme = 'doctoral'"]
    - ["from how many institutions have we had fellows", "SELECT count(DISTINCT home_institution) FROM fellowships"]
    - ["senior fellows staying longer than 6 months", "SELECT fellow FROM fellowships WHERE scheme = 'senior' AND months > 6", "Extend a fellowship"]
    - ["smallest space that'll still take 60", "SELECT space_name FROM spaces WHERE max_people >= 60 ORDER BY max_people ASC LIMIT 1", "Hire a space"]
    - ["rooms lacking an induction loop", "SELECT space_name FROM spaces WHERE hearing_loop = false"]
    - ["boardroom style spaces and day prices, low to high", "SELECT space_name, day_hire FROM spaces WHERE layout = 'boardroom' ORDER BY day_hire ASC"]
    - ["no-shows across the book launches last month", "SELECT sum(registered - turned_up) FROM programme WHERE genre = 'book launch' AND on_date = 'last month'"]
    - ["turnout as a percent of sign ups for each genre", "SELECT genre, 100 * sum(turned_up) / sum(registered) FROM programme GROUP BY genre"]
    - ["is there a concert on this weekend", "SELECT headline FROM programme WHERE genre = 'concert' AND on_date = 'this weekend'", "Add a programme event"]
    - ["claims where i forgot the receipt", "SELECT * FROM my_subsistence WHERE receipt_attached = false", "Attach a receipt"]
    - ["hotels Galway total mine", "SELECT sum(gross) FROM my_subsistence WHERE cost_type = 'overnight' AND place = 'Galway'"]
    - ["what's the gap between my train and cab claims this year", "SELECT sum(gross) FILTER (WHERE cost_type = 'rail') - sum(gross) FILTER (WHERE cost_type = 'taxi') FROM my_subsistence WHERE txn_date = 'this year'"]
    - ["value of my t&s that hasn't been paid out", "SELECT sum(gross) FROM my_subsistence WHERE standing != 'paid out'", "Submit a T&S claim"]
    - ["upcoming events with more people registered than the room holds", "SELECT headline FROM programme JOIN spaces WHERE registered > max_people AND on_date >= 'today'"]
    - ["how many readings did the Long Gallery host in 2025", "SELECT count(*) FROM programme JOIN spaces WHERE genre = 'reading' AND space_name = 'Long Gallery' AND on_date = '2025'", "Hire a space"]
    - ["when am i out of probation", "SELECT probation_ends FROM my_hr_summary"]
    - ["found badge 7742 on the stairs, who owns it", "SELECT display_name FROM phonebook WHERE badge = 7742", "Report a lost badge"]
    - ["how many people work in Manuscripts", "SELECT staff_count FROM section WHERE section_name = 'Manuscripts'"]
    - ["who on staff is sponsoring the fellow Ingrid Solberg", "SELECT display_name FROM phonebook WHERE badge = (SELECT sponsor_badge FROM fellowships WHERE fellow = 'Ingrid Solberg')"]
    - ["extension of the person checking voucher TS-914", "SELECT ext FROM phonebook WHERE badge = (SELECT checker_badge FROM my_subsistence WHERE voucher = 'TS-914')"]
    - ["fellows coming to my section next year", "SELECT fellow FROM fellowships WHERE section_id = (SELECT section_id FROM my_hr_summary) AND arrives = 'next year'"]
    - ["average crowd at events Cathal Byrne produced", "SELECT avg(turned_up) FROM programme WHERE producer_badge = (SELECT badge FROM phonebook WHERE display_name = 'Cathal Byrne')"]
    - ["who does the chief of Digitisation report to", "SELECT display_name FROM phonebook WHERE badge = (SELECT reporting_officer FROM phonebook WHERE badge = (SELECT chief_badge FROM section WHERE section_name = 'Digitisation'))"]
    - ["which room is Mapping the Coast in", "SELECT space_name FROM spaces WHERE space_code = (SELECT space_code FROM programme WHERE headline = 'Mapping the Coast')"]
    - ["find Orla Keane // where does her boss have a desk", "SELECT desk FROM phonebook WHERE badge = (SELECT reporting_officer FROM phonebook WHERE display_name = 'Orla Keane')"]
    - ["capacity of the Rotunda // what would 3 days there cost", "SELECT 3 * day_hire FROM spaces WHERE space_name = 'Rotunda'", "Hire a space"]
    - ["claims of mine finance have questions about // the biggest of those", "SELECT * FROM my_subsistence WHERE standing = 'queried' ORDER BY gross DESC LIMIT 1"]
    - ["is a fellow's stipend taxable", "SEARCH"]
    - ["how far from base do you have to be to get the day rate", "SEARCH", "Submit a T&S claim"]
    - ["can red wine be served in the Long Gallery", "SEARCH"]
    - ["most requested manuscripts in the reading room", "SEARCH"]
    - ["Would you hold the Rotunda for me on 6 June?", "START", "Hire a space"]
    - ["train to Cork yesterday was 59.20, claim it", "START", "Submit a T&S claim"]
    - ["can Ingrid Solberg be given another two months?", "START", "Extend a fellowship"]
    - ["guest coming at 2, leave a pass at reception for her", "START", "Request a visitor pass"]
