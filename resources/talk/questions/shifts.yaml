# Model-written and model-labelled.
# 1. Hospital
- tables:
    my_staff_record: {one: true, about: "An employee's staff record.", columns: "full_name post band contracted_hours joined_on ward_code line_manager_no"}
    my_shifts: {about: "An employee's rostered shifts, past and future.", columns: "shift_ref shift_date shift_type starts_at hours ward_code in_charge_no", values: {shift_type: [early, late, night, long day]}}
    my_payslips: {about: "An employee's monthly payslips.", columns: "pay_date basic_pay enhancements gross_pay tax pension net_pay"}
    my_training: {about: "An employee's training record with expiry dates.", columns: "course completed_on expires_on delivery trainer_no", values: {delivery: [classroom, e-learning, simulation]}}
    wards: {about: "All wards with beds and vacancies.", columns: "ward_code ward_name specialty beds occupied_beds vacancies matron_no extension", values: {specialty: [cardiology, paediatrics, maternity, oncology, orthopaedics]}}
    staff_member: {one: true, about: "The directory entry for a name or staff number.", columns: "staff_no full_name post bleep email ward_code line_manager_no"}
  questions:
    - ["how many nights did i do last month", "SELECT count(*) FROM my_shifts WHERE shift_type = 'night' AND shift_date = 'last month'", "Swap a shift"]
    - ["what am i down for next week", "SELECT * FROM my_shifts WHERE shift_date = 'next week'"]
    - ["Mortgage broker is asking. What was my average take-home over the last 6 months?", "SELECT avg(net_pay) FROM my_payslips WHERE pay_date = 'the last 6 months'", "Request an employment letter"]
    - ["hours by shift type march", "SELECT shift_type, sum(hours) FROM my_shifts WHERE shift_date = 'March' GROUP BY shift_type"]
    - ["has any of my training lapsed", "SELECT course FROM my_training WHERE expires_on < 'today'", "Book mandatory training"]
    - ["which ward has the most empty beds", "SELECT ward_name FROM wards ORDER BY beds - occupied_beds DESC LIMIT 1"]
    - ["total beds on the childrens wards", "SELECT sum(beds) FROM wards WHERE specialty = 'paediatrics'"]
    - ["how many twilight shifts have i had this year", "SELECT count(*) FROM my_shifts WHERE shift_type = 'twilight' AND shift_date = 'this year'"]
    - ["what percent of my gross went on tax in 2025", "SELECT 100 * sum(tax) / sum(gross_pay) FROM my_payslips WHERE pay_date = '2025'", "View latest payslip"]
    - ["wards with more than 4 unfilled posts", "SELECT ward_name FROM wards WHERE vacancies > 4"]
    - ["courses i did that werent online", "SELECT course FROM my_training WHERE delivery != 'e-learning'"]
    - ["what time do i start tomorrow", "SELECT starts_at FROM my_shifts WHERE shift_date = 'tomorrow'", "Report running late"]
    - ["most i've ever had in enhancements on one slip?", "SELECT max(enhancements) FROM my_payslips"]
    - ["when does my manual handling run out", "SELECT expires_on FROM my_training WHERE course LIKE '%manual handling%'", "Book mandatory training"]
    - ["how many hours have i put in on cancer wards since january", "SELECT sum(hours) FROM my_shifts JOIN wards WHERE specialty = 'oncology' AND shift_date >= 'January'"]
    - ["count of my shifts per ward name pls", "SELECT ward_name, count(*) FROM my_shifts JOIN wards GROUP BY ward_name"]
    - ["bleep for Nkechi Obi", "SELECT bleep FROM staff_member WHERE full_name = 'Nkechi Obi'"]
    - ["what band am i on", "SELECT band FROM my_staff_record", "Apply for rebanding"]
    - ["who is staff number 204417", "SELECT full_name FROM staff_member WHERE staff_no = '204417'"]
    - ["who's in charge on my shift tomorrow", "SELECT full_name FROM staff_member WHERE staff_no = (SELECT in_charge_no FROM my_shifts WHERE shift_date = 'tomorrow')", "Swap a shift"]
    - ["need my line managers email", "SELECT email FROM staff_member WHERE staff_no = (SELECT line_manager_no FROM my_staff_record)"]
    - ["which ward is Tom Hurley based on", "SELECT ward_name FROM wards WHERE ward_code = (SELECT ward_code FROM staff_member WHERE full_name = 'Tom Hurley')"]
    - ["name of the matron for my own ward", "SELECT full_name FROM staff_member WHERE staff_no = (SELECT matron_no FROM wards WHERE ward_code = (SELECT ward_code FROM my_staff_record))"]
    - ["who taught the last course i completed", "SELECT full_name FROM staff_member WHERE staff_no = (SELECT trainer_no FROM my_training ORDER BY completed_on DESC LIMIT 1)"]
    - ["extension of the ward where shift SH8812 is", "SELECT extension FROM wards WHERE ward_code = (SELECT ward_code FROM my_shifts WHERE shift_ref = 'SH8812')"]
    - ["how many earlies have i got in june // and lates?", "SELECT count(*) FROM my_shifts WHERE shift_type = 'late' AND shift_date = 'June'"]
    - ["which ward has most vacancies // who's the matron there", "SELECT full_name FROM staff_member WHERE staff_no = (SELECT matron_no FROM wards ORDER BY vacancies DESC LIMIT 1)"]
    - ["pension paid in this year // what about last year", "SELECT sum(pension) FROM my_payslips WHERE pay_date = 'last year'", "Change pension contributions"]
    - ["how many nights in a row can they roster me for", "SEARCH", "Swap a shift"]
    - ["how many patients were discharged from maternity yesterday", "SEARCH"]
    - ["which of the nurses on my team have expired training", "SEARCH", "Book mandatory training"]
    - ["what's the sunday enhancement rate for my band", "SEARCH (SELECT band FROM my_staff_record)"]
    - ["could i swap saturday's long day with Nkechi?", "START", "Swap a shift"]
    - ["been up all night vomiting, mark me off sick today", "START", "Report sickness"]
    - ["can you get me on the next life support refresher?", "START", "Book mandatory training"]
    - ["show my latest payslip", "START", "View latest payslip"]
# 2. Care homes
- tables:
    my_details: {one: true, about: "A carer's own employment details.", columns: "name role hourly_rate weekly_hours dbs_renewal home_id senior_id"}
    my_absences: {about: "A carer's absences and holiday requests.", columns: "absence_id first_day last_day days reason state signed_off_by", values: {reason: [sickness, holiday, bereavement, dependants, unpaid], state: [approved, awaiting, declined]}}
    my_certificates: {about: "A carer's certificates.", columns: "cert_no title awarded valid_until mark assessor_id"}
    cover_shifts: {about: "Shifts needing cover across the homes.", columns: "cover_id home_id day slot length_hrs rate filled", values: {slot: [morning, afternoon, waking night, sleep-in]}}
    homes: {about: "All care homes in the group.", columns: "home_id home_name town care_type rooms residents phone home_manager_id", values: {care_type: [residential, nursing, dementia, respite]}}
    colleague: {one: true, about: "A colleague's contact card, by name or id.", columns: "colleague_id name role mobile home_id senior_id"}
  questions:
    - ["how many days have i been off poorly this year", "SELECT sum(days) FROM my_absences WHERE reason = 'sickness' AND first_day = 'this year'", "Phone in sick"]
    - ["any sleep ins still going this weekend", "SELECT * FROM cover_shifts WHERE slot = 'sleep-in' AND filled = false AND day = 'this weekend'", "Pick up a cover shift"]
    - ["did my last holiday request get the ok", "SELECT * FROM my_absences WHERE reason = 'holiday' ORDER BY first_day DESC LIMIT 1", "Book holiday"]
    - ["certs of mine that expire before october", "SELECT title FROM my_certificates WHERE valid_until < 'October'"]
    - ["what would cover shift CV310 pay in total", "SELECT length_hrs * rate FROM cover_shifts WHERE cover_id = 'CV310'"]
    - ["our 3 biggest homes by number of residents", "SELECT home_name FROM homes ORDER BY residents DESC LIMIT 3"]
    - ["days off for jury service 2025", "SELECT sum(days) FROM my_absences WHERE reason = 'jury service' AND first_day = '2025'"]
    - ["Could you please break down my approved days away by reason?", "SELECT reason, sum(days) FROM my_absences WHERE state = 'approved' GROUP BY reason"]
    - ["what did i score on the medication one", "SELECT mark FROM my_certificates WHERE title LIKE '%medication%'", "Upload a certificate"]
    - ["homes for dementia how many we have", "SELECT count(*) FROM homes WHERE care_type = 'dementia'"]
    - ["average rate on waking night cover", "SELECT avg(rate) FROM cover_shifts WHERE slot = 'waking night'"]
    - ["longest i've been off ill in one go, in days", "SELECT max(days) FROM my_absences WHERE reason = 'sickness'"]
    - ["spare rooms at each home", "SELECT home_name, rooms - residents FROM homes"]
    - ["list my time off apart from holidays", "SELECT * FROM my_absences WHERE reason != 'holiday'", "Check holiday balance"]
    - ["untaken cover in Harrogate next week", "SELECT * FROM cover_shifts JOIN homes WHERE town = 'Harrogate' AND filled = false AND day = 'next week'", "Pick up a cover shift"]
    - ["which home needed the most cover hours in december", "SELECT home_name FROM cover_shifts JOIN homes WHERE day = 'December' GROUP BY home_name ORDER BY sum(length_hrs) DESC LIMIT 1"]
    - ["whens my dbs due", "SELECT dbs_renewal FROM my_details", "Renew DBS check"]
    - ["have you got a mobile for Marites Cruz", "SELECT mobile FROM colleague WHERE name = 'Marites Cruz'"]
    - ["what does Bev Ashworth do", "SELECT role FROM colleague WHERE name = 'Bev Ashworth'"]
    - ["bus hasnt come and i need to ring my senior, whats the number", "SELECT mobile FROM colleague WHERE colleague_id = (SELECT senior_id FROM my_details)", "Phone in sick"]
    - ["who runs Larch House", "SELECT name FROM colleague WHERE colleague_id = (SELECT home_manager_id FROM homes WHERE home_name = 'Larch House')"]
    - ["who assessed me for first aid", "SELECT name FROM colleague WHERE colleague_id = (SELECT assessor_id FROM my_certificates WHERE title LIKE '%first aid%')"]
    - ["how many residents live at the home i work in", "SELECT residents FROM homes WHERE home_id = (SELECT home_id FROM my_details)"]
    - ["who signed off AB772", "SELECT name FROM colleague WHERE colleague_id = (SELECT signed_off_by FROM my_absences WHERE absence_id = 'AB772')"]
    - ["mobile of the manager at the home that posted CV455", "SELECT mobile FROM colleague WHERE colleague_id = (SELECT home_manager_id FROM homes WHERE home_id = (SELECT home_id FROM cover_shifts WHERE cover_id = 'CV455'))"]
    - ["look up Joy Mensah // which home is she at", "SELECT home_name FROM homes WHERE home_id = (SELECT home_id FROM colleague WHERE name = 'Joy Mensah')"]
    - ["unfilled cover on friday // only ones paying over 14", "SELECT * FROM cover_shifts WHERE filled = false AND day = 'Friday' AND rate > 14"]
    - ["which is my newest certificate // how long's it valid till", "SELECT valid_until FROM my_certificates ORDER BY awarded DESC LIMIT 1"]
    - ["how many days do we get when a grandparent dies", "SEARCH", "Book holiday"]
    - ["how many sick days has Bev Ashworth had", "SEARCH"]
    - ["what are the weekly fees for a room at Larch House", "SEARCH"]
    - ["am i ok to wear gel nails on shift", "SEARCH", "Order a tunic"]
    - ["ill take CV310, put my name down", "START", "Pick up a cover shift"]
    - ["any chance i can have the 12th to the 16th of may off?", "START", "Book holiday"]
    - ["can i get two new tunics in a 14?", "START", "Order a tunic"]
    - ["how much holiday is left for me", "START", "Check holiday balance"]
# 3. Hotels
- tables:
    my_associate_file: {one: true, about: "An associate's personnel file.", columns: "associate_name position dept hire_date base_rate property_code reports_to", values: {dept: [housekeeping, front desk, banquets, kitchen, engineering]}}
    my_timecards: {about: "An associate's daily timecards.", columns: "card_id work_date reg_hrs ot_hrs minutes_late property_code approval approved_by", values: {approval: [approved, open, disputed]}}
    my_tips: {about: "Gratuities paid out to an associate.", columns: "payout_id paid_on source amt", values: {source: [banquet, room service, bar, valet]}}
    my_uniform_orders: {about: "An associate's uniform orders.", columns: "order_no ordered_on garment size qty unit_cost stage", values: {garment: [blazer, shirt, pants, shoes, name badge], stage: [requested, shipped, received, returned]}}
    properties: {about: "All hotels in the chain.", columns: "property_code property_name city tier room_count guest_score gm_id street_address", values: {tier: [luxury, midscale, budget, resort]}}
    associate: {one: true, about: "Directory listing for an associate's name or ID.", columns: "associate_id associate_name position cell work_email property_code reports_to"}
  questions:
    - ["how much OT did i rack up last week", "SELECT sum(ot_hrs) FROM my_timecards WHERE work_date = 'last week'", "Fix a missed punch"]
    - ["tips month by month for 2026", "SELECT month(paid_on), sum(amt) FROM my_tips WHERE paid_on = '2026' GROUP BY month(paid_on)"]
    - ["how many times was i tardy in Q2", "SELECT count(*) FROM my_timecards WHERE minutes_late > 0 AND work_date = 'Q2'"]
    - ["has my jacket shipped yet", "SELECT * FROM my_uniform_orders WHERE garment = 'blazer' ORDER BY ordered_on DESC LIMIT 1", "Order uniform pieces"]
    - ["what'd i make in spa tips", "SELECT sum(amt) FROM my_tips WHERE source = 'spa'", "Declare cash tips"]
    - ["total cost of all the uniform stuff i ordered this year", "SELECT sum(qty * unit_cost) FROM my_uniform_orders WHERE ordered_on = 'this year'"]
    - ["which hotel do guests rate worst", "SELECT property_name FROM properties ORDER BY guest_score ASC LIMIT 1"]
    - ["high end properties with at least 200 rooms", "SELECT property_name FROM properties WHERE tier = 'luxury' AND room_count >= 200"]
    - ["how much more did i get from banquet tips than from the bar", "SELECT sum(amt) FILTER (WHERE source = 'banquet') - sum(amt) FILTER (WHERE source = 'bar') FROM my_tips"]
    - ["timecards not approved yet", "SELECT * FROM my_timecards WHERE approval != 'approved'", "Submit timecard"]
    - ["all my hours for yesterday, regular plus overtime", "SELECT sum(reg_hrs + ot_hrs) FROM my_timecards WHERE work_date = 'yesterday'"]
    - ["what day was my fattest tip payout", "SELECT paid_on FROM my_tips ORDER BY amt DESC LIMIT 1"]
    - ["what size trousers did i get last time", "SELECT size FROM my_uniform_orders WHERE garment = 'pants' ORDER BY ordered_on DESC LIMIT 1", "Order uniform pieces"]
    - ["number of hotels in each city", "SELECT city, count(*) FROM properties GROUP BY city"]
    - ["overtime hours i worked at our resorts", "SELECT sum(ot_hrs) FROM my_timecards JOIN properties WHERE tier = 'resort'"]
    - ["names of the hotels i clocked in at during august", "SELECT DISTINCT property_name FROM my_timecards JOIN properties WHERE work_date = 'August'"]
    - ["when was i hired", "SELECT hire_date FROM my_associate_file"]
    - ["Luis Ferreira cell", "SELECT cell FROM associate WHERE associate_name = 'Luis Ferreira'", "Update my phone number"]
    - ["pull up Dana Whitlock for me", "SELECT * FROM associate WHERE associate_name = 'Dana Whitlock'"]
    - ["A guest wants to write to the GM of the Bayfront Grand. What's the email?", "SELECT work_email FROM associate WHERE associate_id = (SELECT gm_id FROM properties WHERE property_name = 'Bayfront Grand')"]
    - ["who okayed timecard T5520", "SELECT associate_name FROM associate WHERE associate_id = (SELECT approved_by FROM my_timecards WHERE card_id = 'T5520')", "Submit timecard"]
    - ["whats the guest score at my hotel", "SELECT guest_score FROM properties WHERE property_code = (SELECT property_code FROM my_associate_file)"]
    - ["who's my boss's boss", "SELECT associate_name FROM associate WHERE associate_id = (SELECT reports_to FROM associate WHERE associate_id = (SELECT reports_to FROM my_associate_file))"]
    - ["who does Mei Tan answer to", "SELECT associate_name FROM associate WHERE associate_id = (SELECT reports_to FROM associate WHERE associate_name = 'Mei Tan')"]
    - ["street address where Omar Said works", "SELECT street_address FROM properties WHERE property_code = (SELECT property_code FROM associate WHERE associate_name = 'Omar Said')", "Request a transfer"]
    - ["valet tips in july // how about room service", "SELECT sum(amt) FROM my_tips WHERE source = 'room service' AND paid_on = 'July'"]
    - ["our largest hotel by rooms // who's the general manager", "SELECT associate_name FROM associate WHERE associate_id = (SELECT gm_id FROM properties ORDER BY room_count DESC LIMIT 1)"]
    - ["show my disputed timecards // how many overtime hours is that", "SELECT sum(ot_hrs) FROM my_timecards WHERE approval = 'disputed'"]
    - ["how does the banquet tip pool get split", "SEARCH", "Declare cash tips"]
    - ["how many rooms are vacant tonight at the Bayfront Grand", "SEARCH"]
    - ["how many minutes late before it's a write up", "SEARCH", "Fix a missed punch"]
    - ["what's the dress code for my department", "SEARCH (SELECT dept FROM my_associate_file)"]
    - ["forgot to clock out last night, left at 11:15, can you fix it?", "START", "Fix a missed punch"]
    - ["lost my name badge need another", "START", "Order uniform pieces"]
    - ["log $62 cash tips for today", "START", "Declare cash tips"]
    - ["Could I get two nights in Miami at the associate rate, June 3 and 4?", "START", "Book a staff stay"]
# 4. Supermarket
- tables:
    my_contract: {one: true, about: "A colleague's contract.", columns: "name job pay_per_hour core_hours started store_no team_leader"}
    my_rota: {about: "A colleague's scheduled shifts.", columns: "date clock_in clock_out paid_hours section store_no duty_manager", values: {section: [checkouts, bakery, produce, online picking, petrol station]}}
    my_wage_slips: {about: "A colleague's four-weekly wage slips.", columns: "slip_no payday gross overtime_pay paye ni take_home"}
    my_discount_use: {about: "Purchases on a colleague's discount card.", columns: "receipt_no bought_on store_no range_name spend saved", values: {range_name: [groceries, clothing, homeware, electricals]}}
    stores: {about: "All stores.", columns: "store_no store_name format region postcode headcount opened store_manager", values: {format: [superstore, convenience, metro], region: [north, midlands, south, wales, scotland]}}
    people_finder: {one: true, about: "Finds one colleague by name or payroll number.", columns: "payroll_no name job phone store_no team_leader"}
  questions:
    - ["how many hours am i on tills this week", "SELECT sum(paid_hours) FROM my_rota WHERE section = 'checkouts' AND date = 'this week'", "Change my availability"]
    - ["when am i next in", "SELECT * FROM my_rota WHERE date >= 'today' ORDER BY date ASC LIMIT 1"]
    - ["how much has my staff card saved me since april", "SELECT sum(saved) FROM my_discount_use WHERE bought_on >= 'April'", "Replace discount card"]
    - ["tax and national insurance added together last financial year", "SELECT sum(paye + ni) FROM my_wage_slips WHERE payday = 'last financial year'", "Download my P60"]
    - ["wage slips where i cleared under 900", "SELECT * FROM my_wage_slips WHERE take_home < 900"]
    - ["which section do i get put on most often", "SELECT section FROM my_rota GROUP BY section ORDER BY count(*) DESC LIMIT 1"]
    - ["shifts on the deli in feb, how many", "SELECT count(*) FROM my_rota WHERE section = 'deli' AND date = 'feb'"]
    - ["how many scottish superstores are there", "SELECT count(*) FROM stores WHERE region = 'scotland' AND format = 'superstore'"]
    - ["oldest shop we've got", "SELECT store_name FROM stores ORDER BY opened ASC LIMIT 1"]
    - ["what share of my discount card spend is food shopping", "SELECT 100 * sum(spend) FILTER (WHERE range_name = 'groceries') / sum(spend) FROM my_discount_use"]
    - ["overtime money on my most recent slip", "SELECT overtime_pay FROM my_wage_slips ORDER BY payday DESC LIMIT 1", "Query my pay"]
    - ["avg headcount per format", "SELECT format, avg(headcount) FROM stores GROUP BY format"]
    - ["childminder needs to know what time i finish thursday", "SELECT clock_out FROM my_rota WHERE date = 'Thursday'", "Give away a shift"]
    - ["receipts for clothes or electricals over 50 quid", "SELECT * FROM my_discount_use WHERE range_name IN ('clothing', 'electricals') AND spend > 50"]
    - ["what have i spent on my card in convenience stores", "SELECT sum(spend) FROM my_discount_use JOIN stores WHERE format = 'convenience'"]
    - ["dates im rota'd at Kings Heath next month", "SELECT date FROM my_rota JOIN stores WHERE store_name = 'Kings Heath' AND date = 'next month'", "Move to another store"]
    - ["what am i on an hour", "SELECT pay_per_hour FROM my_contract", "Query my pay"]
    - ["number for Callum Reid please", "SELECT phone FROM people_finder WHERE name = 'Callum Reid'"]
    - ["hours in my contract are how many", "SELECT core_hours FROM my_contract"]
    - ["whos duty manager when im in on sunday", "SELECT name FROM people_finder WHERE payroll_no = (SELECT duty_manager FROM my_rota WHERE date = 'Sunday')"]
    - ["postcode of the store i'm working at tomorrow", "SELECT postcode FROM stores WHERE store_no = (SELECT store_no FROM my_rota WHERE date = 'tomorrow')"]
    - ["whats my TL called", "SELECT name FROM people_finder WHERE payroll_no = (SELECT team_leader FROM my_contract)"]
    - ["which branch was receipt R90412 from", "SELECT store_name FROM stores WHERE store_no = (SELECT store_no FROM my_discount_use WHERE receipt_no = 'R90412')", "Replace discount card"]
    - ["who manages the store Aisha Begum works in", "SELECT name FROM people_finder WHERE payroll_no = (SELECT store_manager FROM stores WHERE store_no = (SELECT store_no FROM people_finder WHERE name = 'Aisha Begum'))"]
    - ["phone for the manager of our newest store", "SELECT phone FROM people_finder WHERE payroll_no = (SELECT store_manager FROM stores ORDER BY opened DESC LIMIT 1)"]
    - ["gross pay in 2025 // and after deductions?", "SELECT sum(take_home) FROM my_wage_slips WHERE payday = '2025'"]
    - ["list the stores in wales // which has most staff", "SELECT store_name FROM stores WHERE region = 'wales' ORDER BY headcount DESC LIMIT 1"]
    - ["what job does Gaz Pritchard do // and his team leader's phone", "SELECT phone FROM people_finder WHERE payroll_no = (SELECT team_leader FROM people_finder WHERE name = 'Gaz Pritchard')"]
    - ["is there a yearly cap on the discount card", "SEARCH", "Replace discount card"]
    - ["who else is on bakery saturday", "SEARCH", "Give away a shift"]
    - ["which store took the most money at christmas", "SEARCH"]
    - ["how long a break do you get on a 7 hour shift", "SEARCH"]
    - ["can someone else have my friday shift? put it up for grabs", "START", "Give away a shift"]
    - ["college timetable changed, take me off tuesdays from now on", "START", "Change my availability"]
    - ["my discount card snapped, could you send a new one?", "START", "Replace discount card"]
    - ["im 6 hours short in my wages, raise it with payroll", "START", "Query my pay"]
# 5. Airline
- tables:
    my_crew_profile: {one: true, about: "A crew member's profile.", columns: "crew_name crew_rank fleet seniority_no passport_expiry base_iata crew_mgr_id"}
    my_duties: {about: "A crew member's roster of duties.", columns: "duty_id duty_date activity flight_no report_time duty_hrs block_hrs purser_id", values: {activity: [flying, standby, positioning, ground training]}}
    my_allowances: {about: "Allowances paid to a crew member, by duty.", columns: "line_id duty_id credited kind value", values: {kind: [per diem, sector pay, commission, disruption]}}
    my_qualifications: {about: "A crew member's licences and recurrent checks.", columns: "qual_code qual_name passed_on renewal_due result examiner_id", values: {result: [pass, distinction, resit]}}
    crew_member: {one: true, about: "One crew directory entry, by name or id.", columns: "crew_id crew_name crew_rank languages email mobile base_iata crew_mgr_id"}
    crew_base: {one: true, about: "A crew base, by code or city.", columns: "base_iata city terminal crew_room ops_phone base_chief_id"}
  questions:
    - ["block hours in the last 28 days", "SELECT sum(block_hrs) FROM my_duties WHERE duty_date = 'the last 28 days'", "Report fatigue"]
    - ["which dates am i on call in november", "SELECT duty_date FROM my_duties WHERE activity = 'standby' AND duty_date = 'November'", "Bid for days off"]
    - ["how many times did i deadhead last year", "SELECT count(*) FROM my_duties WHERE activity = 'positioning' AND duty_date = 'last year'"]
    - ["what have i earned from my cut of onboard sales this quarter", "SELECT sum(value) FROM my_allowances WHERE kind = 'commission' AND credited = 'this quarter'"]
    - ["which qual is up for renewal next", "SELECT qual_name FROM my_qualifications WHERE renewal_due >= 'today' ORDER BY renewal_due ASC LIMIT 1", "Book recurrent training"]
    - ["my five longest duties", "SELECT * FROM my_duties ORDER BY duty_hrs DESC LIMIT 5"]
    - ["laundry allowance total 2026", "SELECT sum(value) FROM my_allowances WHERE kind = 'laundry' AND credited = '2026'", "Claim a missing allowance"]
    - ["Would you mind splitting last month's allowances by type for me?", "SELECT kind, sum(value) FROM my_allowances WHERE credited = 'last month' GROUP BY kind"]
    - ["report time monday?", "SELECT report_time FROM my_duties WHERE duty_date = 'Monday'"]
    - ["how many different flight numbers have i had on my roster", "SELECT count(DISTINCT flight_no) FROM my_duties"]
    - ["months in 2025 where i went over 85 block hours", "SELECT month(duty_date) FROM my_duties WHERE duty_date = '2025' GROUP BY month(duty_date) HAVING sum(block_hrs) > 85"]
    - ["any checks i've been told to retake", "SELECT qual_name FROM my_qualifications WHERE result = 'resit'", "Book recurrent training"]
    - ["duty hours minus block hours for september", "SELECT sum(duty_hrs - block_hrs) FROM my_duties WHERE duty_date = 'September'"]
    - ["typical per diem payment i get", "SELECT avg(value) FROM my_allowances WHERE kind = 'per diem'"]
    - ["total allowances i've had for flight ZX214", "SELECT sum(value) FROM my_allowances JOIN my_duties WHERE flight_no = 'ZX214'", "Claim a missing allowance"]
    - ["disruption money on duties longer than 12 hours, how much altogether", "SELECT sum(value) FROM my_allowances JOIN my_duties WHERE kind = 'disruption' AND duty_hrs > 12"]
    - ["what languages does Ines Carvalho speak", "SELECT languages FROM crew_member WHERE crew_name = 'Ines Carvalho'"]
    - ["where's the crew room in Lisbon", "SELECT crew_room FROM crew_base WHERE city = 'Lisbon'"]
    - ["what expiry do you hold for my passport", "SELECT passport_expiry FROM my_crew_profile", "Update passport details"]
    - ["who is purser on my duty D7731", "SELECT crew_name FROM crew_member WHERE crew_id = (SELECT purser_id FROM my_duties WHERE duty_id = 'D7731')", "Trade a trip"]
    - ["stuck on the motorway!! ops number for my base", "SELECT ops_phone FROM crew_base WHERE base_iata = (SELECT base_iata FROM my_crew_profile)"]
    - ["email of the examiner from my dangerous goods check", "SELECT email FROM crew_member WHERE crew_id = (SELECT examiner_id FROM my_qualifications WHERE qual_name LIKE '%dangerous goods%')"]
    - ["what city does Henrik Dahl fly out of", "SELECT city FROM crew_base WHERE base_iata = (SELECT base_iata FROM crew_member WHERE crew_name = 'Henrik Dahl')"]
    - ["chief of the MAN base is who", "SELECT crew_name FROM crew_member WHERE crew_id = (SELECT base_chief_id FROM crew_base WHERE base_iata = 'MAN')"]
    - ["which terminal is my crew manager based at", "SELECT terminal FROM crew_base WHERE base_iata = (SELECT base_iata FROM crew_member WHERE crew_id = (SELECT crew_mgr_id FROM my_crew_profile))"]
    - ["what flight am i on tomorrow // mobile of the purser?", "SELECT mobile FROM crew_member WHERE crew_id = (SELECT purser_id FROM my_duties WHERE duty_date = 'tomorrow')"]
    - ["sector pay for may // april?", "SELECT sum(value) FROM my_allowances WHERE kind = 'sector pay' AND credited = 'April'"]
    - ["ops phone Dublin // same for Geneva", "SELECT ops_phone FROM crew_base WHERE city = 'Geneva'"]
    - ["legal max block hours in 28 days", "SEARCH", "Report fatigue"]
    - ["what's the per diem rate for tokyo", "SEARCH", "Claim a missing allowance"]
    - ["is ZX214 running on time", "SEARCH"]
    - ["which cabin can someone of my rank use on staff travel", "SEARCH (SELECT crew_rank FROM my_crew_profile)", "Book staff travel"]
    - ["slept 2 hrs, not fit to operate, file a fatigue report", "START", "Report fatigue"]
    - ["would it be possible to trade my Lisbon trip for Henrik's?", "START", "Trade a trip"]
    - ["can you list me and my mum on the friday flight to Faro?", "START", "Book staff travel"]
    - ["got a new passport, change the number on file", "START", "Update passport details"]
# 6. Railway
- tables:
    my_employment: {one: true, about: "An employee's employment record.", columns: "emp_name grade annual_salary service_start next_medical depot_ref supervisor_no"}
    my_turns: {about: "An employee's turns of duty.", columns: "turn_no turn_date book_on duration_hrs turn_kind route_code", values: {turn_kind: [booked, spare, rest day working, route learning]}}
    my_kit: {about: "Protective clothing and equipment issued to an employee.", columns: "asset_tag item issued_on replace_by condition issued_by", values: {item: [hi-vis vest, safety boots, hand lamp, radio, carriage key], condition: [good, worn, damaged, lost]}}
    routes: {about: "All routes worked by the company.", columns: "route_code route_name miles stops traction depot_ref", values: {traction: [diesel, electric, bi-mode]}}
    depots: {about: "All depots with staffing figures.", columns: "depot_ref depot_name location establishment in_post control_tel depot_mgr_no"}
    employee: {one: true, about: "An employee's directory record, by name or number.", columns: "emp_no emp_name grade tel email depot_ref supervisor_no"}
  questions:
    - ["how many rest days have i worked since september", "SELECT count(*) FROM my_turns WHERE turn_kind = 'rest day working' AND turn_date >= 'September'", "Volunteer for rest days"]
    - ["when do i book on saturday", "SELECT book_on FROM my_turns WHERE turn_date = 'Saturday'"]
    - ["kit thats overdue for replacing", "SELECT item FROM my_kit WHERE replace_by < 'today'", "Replace PPE"]
    - ["when was i last given a torch", "SELECT max(issued_on) FROM my_kit WHERE item = 'hand lamp'"]
    - ["have i been issued a hard hat", "SELECT * FROM my_kit WHERE item = 'hard hat'", "Replace PPE"]
    - ["which depot is furthest under its establishment", "SELECT depot_name FROM depots ORDER BY establishment - in_post DESC LIMIT 1"]
    - ["routes between 40 and 90 miles", "SELECT route_name FROM routes WHERE miles BETWEEN 40 AND 90"]
    - ["average length of my turns leaving out the spare ones", "SELECT avg(duration_hrs) FROM my_turns WHERE turn_kind != 'spare'"]
    - ["my hours each quarter last year", "SELECT quarter(turn_date), sum(duration_hrs) FROM my_turns WHERE turn_date = 'last year' GROUP BY quarter(turn_date)"]
    - ["what percentage of our route miles are diesel", "SELECT 100 * sum(miles) FILTER (WHERE traction = 'diesel') / sum(miles) FROM routes"]
    - ["how many bits of my gear are down as broken or missing", "SELECT count(*) FROM my_kit WHERE condition IN ('damaged', 'lost')", "Report lost equipment"]
    - ["staff in post across all depots", "SELECT sum(in_post) FROM depots"]
    - ["Union rep asked me to check. Any turns of mine over 10 hours in January?", "SELECT * FROM my_turns WHERE duration_hrs > 10 AND turn_date = 'January'", "Claim overtime"]
    - ["electric route with fewest stops", "SELECT route_name FROM routes WHERE traction = 'electric' ORDER BY stops ASC LIMIT 1"]
    - ["how many turns did i do on the Coast Line this year", "SELECT count(*) FROM my_turns JOIN routes WHERE route_name = 'Coast Line' AND turn_date = 'this year'", "Exchange a turn"]
    - ["route mileage totalled by depot name", "SELECT depot_name, sum(miles) FROM routes JOIN depots GROUP BY depot_name"]
    - ["date of my next medical", "SELECT next_medical FROM my_employment", "Rearrange a medical"]
    - ["what grade's Stuart Kerr", "SELECT grade FROM employee WHERE emp_name = 'Stuart Kerr'"]
    - ["email address belonging to employee E30918", "SELECT email FROM employee WHERE emp_no = 'E30918'"]
    - ["give us the gaffer's number", "SELECT tel FROM employee WHERE emp_no = (SELECT supervisor_no FROM my_employment)"]
    - ["who handed me asset RD2207", "SELECT emp_name FROM employee WHERE emp_no = (SELECT issued_by FROM my_kit WHERE asset_tag = 'RD2207')", "Report lost equipment"]
    - ["which routes run out of my depot", "SELECT route_name FROM routes WHERE depot_ref = (SELECT depot_ref FROM my_employment)"]
    - ["how do i reach the Eastfield depot manager by email", "SELECT email FROM employee WHERE emp_no = (SELECT depot_mgr_no FROM depots WHERE depot_name = 'Eastfield')"]
    - ["control number at Priya Nair's depot", "SELECT control_tel FROM depots WHERE depot_ref = (SELECT depot_ref FROM employee WHERE emp_name = 'Priya Nair')"]
    - ["who's the manager of the depot that has the longest route", "SELECT emp_name FROM employee WHERE emp_no = (SELECT depot_mgr_no FROM depots WHERE depot_ref = (SELECT depot_ref FROM routes ORDER BY miles DESC LIMIT 1))"]
    - ["hours spent route learning in 2025 // and so far this year", "SELECT sum(duration_hrs) FROM my_turns WHERE turn_kind = 'route learning' AND turn_date = 'this year'"]
    - ["when did i get my boots // when are they due a change", "SELECT replace_by FROM my_kit WHERE item = 'safety boots'", "Replace PPE"]
    - ["who supervises Dai Morgan // what grade are they", "SELECT grade FROM employee WHERE emp_no = (SELECT supervisor_no FROM employee WHERE emp_name = 'Dai Morgan')"]
    - ["minimum rest between two turns", "SEARCH", "Exchange a turn"]
    - ["which route had the worst delays last month", "SEARCH"]
    - ["what salary is Stuart Kerr on", "SEARCH"]
    - ["do they dock your pay if you lose a radio", "SEARCH", "Report lost equipment"]
    - ["boots are letting water in, can i have a new pair?", "START", "Replace PPE"]
    - ["stick me down for rest day work on the 9th", "START", "Volunteer for rest days"]
    - ["could my medical be pushed back a week?", "START", "Rearrange a medical"]
    - ["signal failure kept me 90 mins over, claim it", "START", "Claim overtime"]
# 7. Warehouse
- tables:
    my_worker_info: {one: true, about: "A worker's own HR information.", columns: "worker_name title shift_pattern wage locker_no pto_balance site_id lead_badge", values: {shift_pattern: [days, swing, graveyard, weekend]}}
    my_overtime: {about: "A worker's overtime entries.", columns: "entry_id worked_on hrs ot_rate ot_type status authorizer_badge", values: {ot_type: [voluntary, mandatory, holiday], status: [paid, submitted, denied]}}
    my_attendance_points: {about: "Attendance points given to a worker.", columns: "event_id occurred infraction points drops_off excused", values: {infraction: [late arrival, early leave, no call no show, call out]}}
    equipment: {about: "All warehouse equipment.", columns: "unit_id equip_type make run_hours next_service availability site_id assigned_badge", values: {equip_type: [forklift, pallet jack, reach truck, scanner], availability: [in service, in repair, retired]}}
    sites: {about: "All distribution centers.", columns: "site_id site_name state sq_ft dock_doors gate_address safety_officer_badge"}
    worker: {one: true, about: "Badge directory: one worker by name or badge.", columns: "badge worker_name title radio_channel phone site_id lead_badge"}
  questions:
    - ["how many points did i pick up in the past 90 days", "SELECT sum(points) FROM my_attendance_points WHERE occurred = 'the past 90 days'", "Dispute a point"]
    - ["dollar value of my overtime in december", "SELECT sum(hrs * ot_rate) FROM my_overtime WHERE worked_on = 'December'"]
    - ["hours of forced OT this month", "SELECT sum(hrs) FROM my_overtime WHERE ot_type = 'mandatory' AND worked_on = 'this month'", "Sign up for overtime"]
    - ["whens my next point fall off", "SELECT min(drops_off) FROM my_attendance_points WHERE drops_off >= 'today'"]
    - ["how many forklifts are in the shop getting fixed", "SELECT count(*) FROM equipment WHERE equip_type = 'forklift' AND availability = 'in repair'", "Report faulty equipment"]
    - ["did OT4418 get paid", "SELECT status FROM my_overtime WHERE entry_id = 'OT4418'"]
    - ["scanners nobody is assigned to", "SELECT * FROM equipment WHERE equip_type = 'scanner' AND assigned_badge IS NULL", "Check out a scanner"]
    - ["do we have any scissor lift units", "SELECT * FROM equipment WHERE equip_type = 'scissor lift'"]
    - ["unexcused ncns count", "SELECT count(*) FROM my_attendance_points WHERE infraction = 'no call no show' AND excused = false"]
    - ["top 2 buildings by square footage", "SELECT site_name FROM sites ORDER BY sq_ft DESC LIMIT 2"]
    - ["units past their service date, skip the retired ones", "SELECT * FROM equipment WHERE next_service < 'today' AND availability != 'retired'", "Report faulty equipment"]
    - ["what month of 2026 did i pull the most overtime", "SELECT month(worked_on) FROM my_overtime WHERE worked_on = '2026' GROUP BY month(worked_on) ORDER BY sum(hrs) DESC LIMIT 1"]
    - ["my points for each kind of infraction how much is", "SELECT infraction, sum(points) FROM my_attendance_points GROUP BY infraction"]
    - ["avg run hours on Toyota reach trucks", "SELECT avg(run_hours) FROM equipment WHERE make = 'Toyota' AND equip_type = 'reach truck'"]
    - ["how many pallet jacks across our Ohio sites", "SELECT count(*) FROM equipment JOIN sites WHERE equip_type = 'pallet jack' AND state = 'Ohio'"]
    - ["which DC has the most units out for repair", "SELECT site_name FROM equipment JOIN sites WHERE availability = 'in repair' GROUP BY site_name ORDER BY count(*) DESC LIMIT 1"]
    - ["been out a month and forgot which locker is mine", "SELECT locker_no FROM my_worker_info", "Request a locker"]
    - ["what channel is Darnell Hayes on", "SELECT radio_channel FROM worker WHERE worker_name = 'Darnell Hayes'"]
    - ["found badge B7714 in the break room whose is it", "SELECT worker_name FROM worker WHERE badge = 'B7714'", "Replace my badge"]
    - ["who's got unit FL-22", "SELECT worker_name FROM worker WHERE badge = (SELECT assigned_badge FROM equipment WHERE unit_id = 'FL-22')", "Check out a scanner"]
    - ["my lead's radio channel", "SELECT radio_channel FROM worker WHERE badge = (SELECT lead_badge FROM my_worker_info)"]
    - ["who authorized my longest overtime entry", "SELECT worker_name FROM worker WHERE badge = (SELECT authorizer_badge FROM my_overtime ORDER BY hrs DESC LIMIT 1)"]
    - ["phone number of the safety officer at my building", "SELECT phone FROM worker WHERE badge = (SELECT safety_officer_badge FROM sites WHERE site_id = (SELECT site_id FROM my_worker_info))", "Report a near miss"]
    - ["what equipment is signed out to Rosa Ibarra", "SELECT * FROM equipment WHERE assigned_badge = (SELECT badge FROM worker WHERE worker_name = 'Rosa Ibarra')"]
    - ["need the gate address for wherever RT-09 is kept", "SELECT gate_address FROM sites WHERE site_id = (SELECT site_id FROM equipment WHERE unit_id = 'RT-09')"]
    - ["how many times was i late this year // and leaving early", "SELECT count(*) FROM my_attendance_points WHERE infraction = 'early leave' AND occurred = 'this year'"]
    - ["which forklift has the most run hours // whos it assigned to", "SELECT worker_name FROM worker WHERE badge = (SELECT assigned_badge FROM equipment WHERE equip_type = 'forklift' ORDER BY run_hours DESC LIMIT 1)"]
    - ["overtime they shot down // just the holiday ones", "SELECT * FROM my_overtime WHERE status = 'denied' AND ot_type = 'holiday'"]
    - ["how many points till you get fired", "SEARCH", "Dispute a point"]
    - ["what was my pick rate yesterday", "SEARCH"]
    - ["will there be mandatory overtime during peak", "SEARCH", "Sign up for overtime"]
    - ["what differential does my shift pattern qualify for", "SEARCH (SELECT shift_pattern FROM my_worker_info)"]
    - ["horn is dead on FL-22, tag it out", "START", "Report faulty equipment"]
    - ["can i grab 4 extra hours sunday?", "START", "Sign up for overtime"]
    - ["i had a doctors note for the 3rd, can you get that point removed?", "START", "Dispute a point"]
    - ["how much pto do i have", "START", "View PTO balance"]
# 8. Call centre
- tables:
    my_agent_record: {one: true, about: "An agent's HR record.", columns: "display_name level fte probation_ends work_mode team_code coach_ref", values: {work_mode: [home, office, hybrid]}}
    my_schedule: {about: "An agent's shifts with calls taken.", columns: "sched_date login_time logout_time sched_hours queue calls_taken adherence_pct", values: {queue: [billing, tech support, retentions, complaints, sales]}}
    my_time_off: {about: "An agent's time off.", columns: "req_ref requested_on begins finishes hours_off leave_type decision decided_by", values: {leave_type: [annual, sick, lieu, medical appointment, parental], decision: [granted, waitlisted, refused, withdrawn]}}
    my_pay_lines: {about: "The lines of an agent's pay statements.", columns: "period element gross_amt", values: {element: [salary, bonus, evening premium, overtime, back pay]}}
    teams: {about: "All teams on the floor.", columns: "team_code team_name floor_no agents csat absence_rate leader_ref"}
    directory: {one: true, about: "One person's directory entry.", columns: "staff_ref display_name level ext chat_handle team_code coach_ref"}
    team_overtime_slots: {about: "Overtime slots offered to each team.", columns: "slot_ref team_code slot_date slot_hours places places_taken"}
  questions:
    - ["calls i took on the cancellations queue last week, retentions i mean", "SELECT sum(calls_taken) FROM my_schedule WHERE queue = 'retentions' AND sched_date = 'last week'"]
    - ["days my adherence dipped below 90", "SELECT sched_date FROM my_schedule WHERE adherence_pct < 90", "Log a schedule exception"]
    - ["calls per hour for me in october", "SELECT sum(calls_taken) / sum(sched_hours) FROM my_schedule WHERE sched_date = 'October'"]
    - ["how much time have i had off for the doctor and dentist this year", "SELECT sum(hours_off) FROM my_time_off WHERE leave_type = 'medical appointment' AND begins = 'this year'", "Request time off"]
    - ["whats still stuck on the waiting list", "SELECT * FROM my_time_off WHERE decision = 'waitlisted'", "Cancel time off"]
    - ["smallest bonus ive had, how much", "SELECT min(gross_amt) FROM my_pay_lines WHERE element = 'bonus'"]
    - ["broadband allowance paid to me since march", "SELECT sum(gross_amt) FROM my_pay_lines WHERE element = 'broadband allowance' AND period >= 'March'"]
    - ["everything i earned on top of salary in Q4", "SELECT sum(gross_amt) FROM my_pay_lines WHERE element != 'salary' AND period = 'Q4'", "Open my pay statement"]
    - ["team with the happiest customers", "SELECT team_name FROM teams ORDER BY csat DESC LIMIT 1"]
    - ["overtime slots with room left next week", "SELECT * FROM team_overtime_slots WHERE places_taken < places AND slot_date = 'next week'", "Take an overtime slot"]
    - ["how many agents sit on floor 3", "SELECT sum(agents) FROM teams WHERE floor_no = 3"]
    - ["mean adherence queue by queue", "SELECT queue, avg(adherence_pct) FROM my_schedule GROUP BY queue"]
    - ["how many days ahead did i put in request TO881", "SELECT days(requested_on, begins) FROM my_time_off WHERE req_ref = 'TO881'"]
    - ["Hiya, sorry to bother you, which queue am I on this Wednesday?", "SELECT queue FROM my_schedule WHERE sched_date = 'this Wednesday'", "Change my shift"]
    - ["how many overtime slots did team Falcon get in may", "SELECT count(*) FROM team_overtime_slots JOIN teams WHERE team_name = 'Falcon' AND slot_date = 'May'"]
    - ["unclaimed overtime places tomorrow, by team name", "SELECT team_name, sum(places - places_taken) FROM team_overtime_slots JOIN teams WHERE slot_date = 'tomorrow' GROUP BY team_name", "Take an overtime slot"]
    - ["when am i out of probation", "SELECT probation_ends FROM my_agent_record"]
    - ["got a customer holding, ext for Shona Baird quick", "SELECT ext FROM directory WHERE display_name = 'Shona Baird'"]
    - ["whose extension is 4471", "SELECT display_name FROM directory WHERE ext = '4471'"]
    - ["chat handle for my coach", "SELECT chat_handle FROM directory WHERE staff_ref = (SELECT coach_ref FROM my_agent_record)", "Book a coaching session"]
    - ["who said no to my most recently refused request", "SELECT display_name FROM directory WHERE staff_ref = (SELECT decided_by FROM my_time_off WHERE decision = 'refused' ORDER BY requested_on DESC LIMIT 1)", "Request time off"]
    - ["what floor will i find Kofi Adjei on", "SELECT floor_no FROM teams WHERE team_code = (SELECT team_code FROM directory WHERE display_name = 'Kofi Adjei')"]
    - ["whats our teams csat", "SELECT csat FROM teams WHERE team_code = (SELECT team_code FROM my_agent_record)"]
    - ["leader of the team with the highest absence rate", "SELECT display_name FROM directory WHERE staff_ref = (SELECT leader_ref FROM teams ORDER BY absence_rate DESC LIMIT 1)"]
    - ["extension of whoever leads Leah Novak's team", "SELECT ext FROM directory WHERE staff_ref = (SELECT leader_ref FROM teams WHERE team_code = (SELECT team_code FROM directory WHERE display_name = 'Leah Novak'))"]
    - ["evening premium in 2026 // split it by month", "SELECT month(period), sum(gross_amt) FROM my_pay_lines WHERE element = 'evening premium' AND period = '2026' GROUP BY month(period)"]
    - ["when do i log in on friday // and log off?", "SELECT logout_time FROM my_schedule WHERE sched_date = 'Friday'"]
    - ["how big is team Osprey // who heads it", "SELECT display_name FROM directory WHERE staff_ref = (SELECT leader_ref FROM teams WHERE team_name = 'Osprey')"]
    - ["what adherence do you need to hit for the bonus", "SEARCH", "Open my pay statement"]
    - ["how many calls did Kofi Adjei take yesterday", "SEARCH"]
    - ["does lieu time expire", "SEARCH", "Request time off"]
    - ["what do i do when a caller gets abusive", "SEARCH"]
    - ["my headset keeps cutting out can i get it replaced", "START", "Request a headset"]
    - ["scrap TO881 im not going away anymore", "START", "Cancel time off"]
    - ["ok if i start at 10 instead of 8 on monday?", "START", "Change my shift"]
    - ["system was down 9 till 9.40, get that taken off my adherence", "START", "Log a schedule exception"]
# 9. Restaurant chain
- tables:
    my_job: {one: true, about: "A team member's job record.", columns: "name job_role hourly_wage birth_date first_shift_on restaurant_no shift_lead_id"}
    my_paychecks: {about: "A team member's biweekly paychecks.", columns: "check_no check_date hours_paid wages card_tips withheld net_amt"}
    my_swaps: {about: "Shift swaps a team member has asked for.", columns: "swap_id asked_on shift_on daypart partner_id outcome", values: {daypart: [breakfast, lunch, dinner, closing], outcome: [accepted, waiting, turned down, expired]}}
    classes: {about: "Training classes across the chain.", columns: "class_code topic held_on seats enrolled fee restaurant_no instructor_id", values: {topic: [food safety, allergens, alcohol service, knife skills, leadership]}}
    restaurants: {about: "All restaurants in the chain.", columns: "restaurant_no location_name city drive_thru crew_size inspection_score main_line general_mgr_id"}
    team_member: {one: true, about: "One team member's contact details.", columns: "member_id name job_role cell_phone email restaurant_no shift_lead_id"}
  questions:
    - ["how much hit my bank on the last check", "SELECT net_amt FROM my_paychecks ORDER BY check_date DESC LIMIT 1", "Change direct deposit"]
    - ["doing my taxes, need my card tips for 2025", "SELECT sum(card_tips) FROM my_paychecks WHERE check_date = '2025'", "Get my W-2"]
    - ["what do i really make per hour counting wages and tips", "SELECT sum(wages + card_tips) / sum(hours_paid) FROM my_paychecks"]
    - ["checks with 80 hours or more", "SELECT * FROM my_paychecks WHERE hours_paid >= 80"]
    - ["any answer on my newest swap", "SELECT * FROM my_swaps ORDER BY asked_on DESC LIMIT 1", "Ask for a swap"]
    - ["how many brunch shifts have i tried to swap", "SELECT count(*) FROM my_swaps WHERE daypart = 'brunch'"]
    - ["when's the next class on serving booze", "SELECT held_on FROM classes WHERE topic = 'alcohol service' AND held_on >= 'today' ORDER BY held_on ASC LIMIT 1", "Enroll in a class"]
    - ["seats left in CL208", "SELECT seats - enrolled FROM classes WHERE class_code = 'CL208'", "Enroll in a class"]
    - ["free classes next month", "SELECT * FROM classes WHERE fee = 0 AND held_on = 'next month'"]
    - ["Dallas locations without a drive thru", "SELECT location_name FROM restaurants WHERE city = 'Dallas' AND drive_thru = false"]
    - ["bottom 4 restaurants on health inspection", "SELECT location_name FROM restaurants ORDER BY inspection_score ASC LIMIT 4"]
    - ["what percent of my swaps go through", "SELECT 100 * count(*) FILTER (WHERE outcome = 'accepted') / count(*) FROM my_swaps"]
    - ["cities where we have more than 3 restaurants", "SELECT city FROM restaurants GROUP BY city HAVING count(*) > 3"]
    - ["withholding yearly totals", "SELECT year(check_date), sum(withheld) FROM my_paychecks GROUP BY year(check_date)", "Update tax withholding"]
    - ["upcoming food hygiene classes in Austin", "SELECT * FROM classes JOIN restaurants WHERE topic = 'food safety' AND city = 'Austin' AND held_on >= 'today'", "Enroll in a class"]
    - ["how many people enrolled in classes at Riverwalk last quarter", "SELECT sum(enrolled) FROM classes JOIN restaurants WHERE location_name = 'Riverwalk' AND held_on = 'last quarter'"]
    - ["what role am i listed as", "SELECT job_role FROM my_job"]
    - ["wanna text Tasha Greene, whats her cell", "SELECT cell_phone FROM team_member WHERE name = 'Tasha Greene'", "Ask for a swap"]
    - ["of Mateo Rojas the email give me", "SELECT email FROM team_member WHERE name = 'Mateo Rojas'"]
    - ["who was i swapping with on SW64", "SELECT name FROM team_member WHERE member_id = (SELECT partner_id FROM my_swaps WHERE swap_id = 'SW64')"]
    - ["whos teaching CL115", "SELECT name FROM team_member WHERE member_id = (SELECT instructor_id FROM classes WHERE class_code = 'CL115')"]
    - ["main line for my restaurant", "SELECT main_line FROM restaurants WHERE restaurant_no = (SELECT restaurant_no FROM my_job)", "Call out of a shift"]
    - ["GM at the place with the best inspection score?", "SELECT name FROM team_member WHERE member_id = (SELECT general_mgr_id FROM restaurants ORDER BY inspection_score DESC LIMIT 1)"]
    - ["how can i email my shift lead", "SELECT email FROM team_member WHERE member_id = (SELECT shift_lead_id FROM my_job)"]
    - ["which location does my partner for swap SW71 normally work at", "SELECT location_name FROM restaurants WHERE restaurant_no = (SELECT restaurant_no FROM team_member WHERE member_id = (SELECT partner_id FROM my_swaps WHERE swap_id = 'SW71'))"]
    - ["average tips per check this year // whats the highest", "SELECT max(card_tips) FROM my_paychecks WHERE check_date = 'this year'"]
    - ["allergen classes in april // knife ones instead", "SELECT * FROM classes WHERE topic = 'knife skills' AND held_on = 'April'"]
    - ["when is CL330 // where's it being held", "SELECT location_name FROM restaurants WHERE restaurant_no = (SELECT restaurant_no FROM classes WHERE class_code = 'CL330')"]
    - ["how much notice does a swap need", "SEARCH", "Ask for a swap"]
    - ["how big is my next paycheck gonna be", "SEARCH"]
    - ["does the satay bowl have peanuts", "SEARCH"]
    - ["how late can they schedule someone my age on a school night", "SEARCH (SELECT birth_date FROM my_job)", "Ask for a swap"]
    - ["save me a seat in CL208", "START", "Enroll in a class"]
    - ["could my pay go to my new credit union account from now on?", "START", "Change direct deposit"]
    - ["burned my hand on the fryer need to file it", "START", "Report an injury"]
    - ["can Tasha take my close tonight and i do her lunch?", "START", "Ask for a swap"]
# 10. Security guarding
- tables:
    my_officer_file: {one: true, about: "A security officer's own file.", columns: "officer_name licence_no licence_expires pay_rate vetting controller_pin home_post", values: {vetting: [basic, enhanced, government]}}
    my_bookings: {about: "Shifts an officer is booked on.", columns: "booking_no post_id on_date cover hours_worked miles_driven attendance", values: {cover: [day, night, event, mobile patrol], attendance: [worked, scheduled, missed, cancelled]}}
    my_deductions: {about: "Deductions from an officer's pay.", columns: "ded_ref taken_on ded_type total", values: {ded_type: [uniform deposit, licence fee, union dues, advance repayment, pension]}}
    my_issued_items: {about: "Uniform and equipment held by an officer.", columns: "serial description item_class handed_out due_back replacement_value storeman_pin", values: {item_class: [clothing, communications, body armour, camera]}}
    posts: {about: "All guarded client sites.", columns: "post_id post_name sector address risk guards_needed guards_assigned site_supervisor_pin", values: {sector: [retail, construction, corporate, healthcare, port], risk: [low, medium, high]}}
    officer: {one: true, about: "One officer, by name or PIN.", columns: "pin officer_name call_sign mobile_no first_aider controller_pin home_post"}
  questions:
    - ["miles i drove on patrols in june", "SELECT sum(miles_driven) FROM my_bookings WHERE cover = 'mobile patrol' AND on_date = 'June'", "Claim mileage"]
    - ["how many shifts did i not turn up for last year", "SELECT count(*) FROM my_bookings WHERE attendance = 'missed' AND on_date = 'last year'"]
    - ["wages look light. what got taken out this month", "SELECT * FROM my_deductions WHERE taken_on = 'this month'", "Raise a pay dispute"]
    - ["how much of my advance have i paid back so far", "SELECT sum(total) FROM my_deductions WHERE ded_type = 'advance repayment'", "Request a pay advance"]
    - ["total stopped from my pay for parking fines", "SELECT sum(total) FROM my_deductions WHERE ded_type = 'parking fines'"]
    - ["whats all my issued kit worth not counting clothes", "SELECT sum(replacement_value) FROM my_issued_items WHERE item_class != 'clothing'"]
    - ["anything i shouldve handed back by now", "SELECT description FROM my_issued_items WHERE due_back < 'today'", "Return equipment"]
    - ["serial on my bodycam", "SELECT serial FROM my_issued_items WHERE item_class = 'camera'"]
    - ["which posts are short of guards", "SELECT post_name FROM posts WHERE guards_assigned < guards_needed", "Apply for a post"]
    - ["how many building sites do we guard that are high risk", "SELECT count(*) FROM posts WHERE sector = 'construction' AND risk = 'high'"]
    - ["night hours less day hours for me this quarter", "SELECT sum(hours_worked) FILTER (WHERE cover = 'night') - sum(hours_worked) FILTER (WHERE cover = 'day') FROM my_bookings WHERE on_date = 'this quarter'"]
    - ["which type of deduction has cost me most overall", "SELECT ded_type FROM my_deductions GROUP BY ded_type ORDER BY sum(total) DESC LIMIT 1"]
    - ["at how many separate sites was i booked in 2026", "SELECT count(DISTINCT post_id) FROM my_bookings WHERE on_date = '2026'"]
    - ["guards needed per sector", "SELECT sector, sum(guards_needed) FROM posts GROUP BY sector"]
    - ["hours ive done guarding shops", "SELECT sum(hours_worked) FROM my_bookings JOIN posts WHERE sector = 'retail'", "Submit a timesheet"]
    - ["dates and site names for my bookings next week", "SELECT on_date, post_name FROM my_bookings JOIN posts WHERE on_date = 'next week'"]
    - ["my licence good until when", "SELECT licence_expires FROM my_officer_file", "Renew my licence"]
    - ["is Yusuf Demir a first aider", "SELECT first_aider FROM officer WHERE officer_name = 'Yusuf Demir'"]
    - ["who goes by call sign Kilo 7", "SELECT officer_name FROM officer WHERE call_sign = 'Kilo 7'"]
    - ["address for booking BK5091, need it for the satnav", "SELECT address FROM posts WHERE post_id = (SELECT post_id FROM my_bookings WHERE booking_no = 'BK5091')", "Claim mileage"]
    - ["my controllers mobile", "SELECT mobile_no FROM officer WHERE pin = (SELECT controller_pin FROM my_officer_file)"]
    - ["call sign of the supervisor at Quayside Mall", "SELECT call_sign FROM officer WHERE pin = (SELECT site_supervisor_pin FROM posts WHERE post_name = 'Quayside Mall')"]
    - ["who in stores gave me my stab vest", "SELECT officer_name FROM officer WHERE pin = (SELECT storeman_pin FROM my_issued_items WHERE item_class = 'body armour')", "Return equipment"]
    - ["how risky is my home post rated", "SELECT risk FROM posts WHERE post_id = (SELECT home_post FROM my_officer_file)"]
    - ["who supervises the site im at tomorrow", "SELECT officer_name FROM officer WHERE pin = (SELECT site_supervisor_pin FROM posts WHERE post_id = (SELECT post_id FROM my_bookings WHERE on_date = 'tomorrow'))"]
    - ["event bookings in august // how many hours did they come to", "SELECT sum(hours_worked) FROM my_bookings WHERE cover = 'event' AND on_date = 'August'"]
    - ["find Grace Okoro // where's she normally posted", "SELECT post_name FROM posts WHERE post_id = (SELECT home_post FROM officer WHERE officer_name = 'Grace Okoro')"]
    - ["what have i paid in union subs // only since 2025", "SELECT sum(total) FROM my_deductions WHERE ded_type = 'union dues' AND taken_on >= '2025'"]
    - ["do you get the uniform deposit back when you leave", "SEARCH", "Return equipment"]
    - ["how many break-ins at Quayside Mall this year", "SEARCH", "Log an incident"]
    - ["pence per mile for using own car", "SEARCH", "Claim mileage"]
    - ["is Yusuf Demir booked on tonight", "SEARCH"]
    - ["can i get a 200 sub before payday?", "START", "Request a pay advance"]
    - ["put in 46 miles for last nights patrol", "START", "Claim mileage"]
    - ["will you start my licence renewal off for me?", "START", "Renew my licence"]
    - ["I'd like to go for the opening at the container port", "START", "Apply for a post"]
# 11. Ambulance service
- tables:
    my_personnel_file: {one: true, about: "A crew member's personnel file.", columns: "legal_name cert_level pay_step union_local hired station_num partner_num captain_num", values: {cert_level: [EMT, advanced EMT, paramedic]}}
    my_tours: {about: "A crew member's tours (shifts).", columns: "tour_id tour_day tour_hours holdover_hours runs meal_missed station_num"}
    my_ce_credits: {about: "Continuing education a crew member has logged.", columns: "record_id course_title subject taken credits tuition review reviewer_num", values: {subject: [airway, cardiac, trauma, pediatric, operations], review: [verified, under review, rejected]}}
    my_leave_log: {about: "A crew member's leave.", columns: "leave_id out_date back_date tours_missed cause granted_by", values: {cause: [vacation, illness, work injury, military, family]}}
    stations: {about: "All ambulance stations.", columns: "station_num station_name county setting ambulances medics street chief_num", values: {setting: [urban, suburban, rural]}}
    staff_lookup: {one: true, about: "One employee by name or number.", columns: "staff_num legal_name cert_level pager email_addr station_num captain_num"}
  questions:
    - ["how many hours was i held over in the last 2 weeks", "SELECT sum(holdover_hours) FROM my_tours WHERE tour_day = 'the last 2 weeks'", "Submit holdover time"]
    - ["busiest tour i ever had", "SELECT * FROM my_tours ORDER BY runs DESC LIMIT 1"]
    - ["number of tours in july where i never got to eat", "SELECT count(*) FROM my_tours WHERE meal_missed = true AND tour_day = 'July'", "Claim missed meal pay"]
    - ["verified peds credits", "SELECT sum(credits) FROM my_ce_credits WHERE subject = 'pediatric' AND review = 'verified'"]
    - ["Recert is coming up. Give me my credits per subject since 2024.", "SELECT subject, sum(credits) FROM my_ce_credits WHERE taken >= '2024' GROUP BY subject", "Log CE credits"]
    - ["how many credits do i have in the toxicology subject", "SELECT sum(credits) FROM my_ce_credits WHERE subject = 'toxicology'"]
    - ["have they verified CE3092", "SELECT review FROM my_ce_credits WHERE record_id = 'CE3092'", "Log CE credits"]
    - ["priciest course i took", "SELECT course_title FROM my_ce_credits ORDER BY tuition DESC LIMIT 1", "Get tuition reimbursed"]
    - ["tours i lost from getting hurt on the job", "SELECT sum(tours_missed) FROM my_leave_log WHERE cause = 'work injury'"]
    - ["how many days was i gone on leave L417", "SELECT days(out_date, back_date) FROM my_leave_log WHERE leave_id = 'L417'"]
    - ["any vacation coming up for me", "SELECT * FROM my_leave_log WHERE cause = 'vacation' AND out_date >= 'today'", "Put in for vacation"]
    - ["medics per ambulance at every station", "SELECT station_name, medics / ambulances FROM stations"]
    - ["stations out in the countryside with fewer than 3 rigs", "SELECT station_name FROM stations WHERE setting = 'rural' AND ambulances < 3"]
    - ["runs on average per tour mine this year", "SELECT avg(runs) FROM my_tours WHERE tour_day = 'this year'"]
    - ["total runs ive done out of Marion county stations", "SELECT sum(runs) FROM my_tours JOIN stations WHERE county = 'Marion'"]
    - ["at which station do i pile up the most holdover", "SELECT station_name FROM my_tours JOIN stations GROUP BY station_name ORDER BY sum(holdover_hours) DESC LIMIT 1", "Submit holdover time"]
    - ["which pay step and union local am i in", "SELECT pay_step, union_local FROM my_personnel_file"]
    - ["is Cody Brandt a paramedic or an emt", "SELECT cert_level FROM staff_lookup WHERE legal_name = 'Cody Brandt'"]
    - ["pager Alicia Fontaine", "SELECT pager FROM staff_lookup WHERE legal_name = 'Alicia Fontaine'"]
    - ["whats my partners pager", "SELECT pager FROM staff_lookup WHERE staff_num = (SELECT partner_num FROM my_personnel_file)", "Request a new partner"]
    - ["who is CE3110 sitting with", "SELECT legal_name FROM staff_lookup WHERE staff_num = (SELECT reviewer_num FROM my_ce_credits WHERE record_id = 'CE3110')"]
    - ["who granted my latest military leave", "SELECT legal_name FROM staff_lookup WHERE staff_num = (SELECT granted_by FROM my_leave_log WHERE cause = 'military' ORDER BY out_date DESC LIMIT 1)", "Put in for vacation"]
    - ["what street is the station for my saturday tour on", "SELECT street FROM stations WHERE station_num = (SELECT station_num FROM my_tours WHERE tour_day = 'Saturday')"]
    - ["email for Ray Kowalski's captain", "SELECT email_addr FROM staff_lookup WHERE staff_num = (SELECT captain_num FROM staff_lookup WHERE legal_name = 'Ray Kowalski')"]
    - ["what county is my captain's station in", "SELECT county FROM stations WHERE station_num = (SELECT station_num FROM staff_lookup WHERE staff_num = (SELECT captain_num FROM my_personnel_file))"]
    - ["tuition i spent on trauma courses // and on heart stuff", "SELECT sum(tuition) FROM my_ce_credits WHERE subject = 'cardiac'"]
    - ["station with the most medics // page number of its chief", "SELECT pager FROM staff_lookup WHERE staff_num = (SELECT chief_num FROM stations ORDER BY medics DESC LIMIT 1)"]
    - ["how many tours did i work in Q1 // how many were over 12 hours", "SELECT count(*) FROM my_tours WHERE tour_day = 'Q1' AND tour_hours > 12"]
    - ["how many CE credits does my cert level require to renew", "SEARCH (SELECT cert_level FROM my_personnel_file)", "Log CE credits"]
    - ["is holdover paid at time and a half", "SEARCH", "Submit holdover time"]
    - ["average response time by station", "SEARCH"]
    - ["when is my partner on vacation", "SEARCH", "Put in for vacation"]
    - ["add 4 airway credits from yesterdays seminar", "START", "Log CE credits"]
    - ["can i get the $275 back for my ACLS class?", "START", "Get tuition reimbursed"]
    - ["mind putting me out on vacation thanksgiving week?", "START", "Put in for vacation"]
    - ["what certs do i hold right now", "START", "Show my certifications"]
# 12. Food factory
- tables:
    my_hr_card: {one: true, about: "An operative's HR card.", columns: "known_as job_grade crew_colour agency_worker service_date line_code foreman_clock_no", values: {crew_colour: [red, blue, green, amber]}}
    my_clockings: {about: "An operative's clocked shifts.", columns: "clocked_on rotation basic_hours extra_hours break_mins line_code", values: {rotation: [mornings, afternoons, nights, weekends]}}
    my_pay_advices: {about: "An operative's weekly pay advices.", columns: "advice_ref week_ending basic shift_premium overtime_amt stoppages nett"}
    production_lines: {about: "All production lines.", columns: "line_code line_name product hall crew_required line_leader_clock_no", values: {product: [bread, cakes, pies, biscuits, ready meals]}}
    ppe_stock: {about: "Workwear and protective equipment in the stores.", columns: "sku article protects on_hand reorder_level price supplier_code", values: {protects: [hands, ears, eyes, feet, head]}}
    supplier: {one: true, about: "A workwear supplier, by name or code.", columns: "supplier_code supplier_name contact_tel lead_time_days"}
    works_directory: {one: true, about: "One employee, by name or clock number.", columns: "clock_no known_as job_title internal_tel line_code foreman_clock_no"}
  questions:
    - ["i in last month extra hours how many made", "SELECT sum(extra_hours) FROM my_clockings WHERE clocked_on = 'last month'", "Offer to work overtime"]
    - ["last time i was on nights", "SELECT max(clocked_on) FROM my_clockings WHERE rotation = 'nights'", "Change crew"]
    - ["shifts where my break went past 45 minutes", "SELECT * FROM my_clockings WHERE break_mins > 45"]
    - ["how many split shifts did i clock in 2025", "SELECT count(*) FROM my_clockings WHERE rotation = 'split' AND clocked_on = '2025'"]
    - ["my best 3 weeks for money in hand", "SELECT week_ending, nett FROM my_pay_advices ORDER BY nett DESC LIMIT 3"]
    - ["shift allowance received this tax year", "SELECT sum(shift_premium) FROM my_pay_advices WHERE week_ending = 'this tax year'", "Print a pay advice"]
    - ["how many weeks did i get no overtime pay at all", "SELECT count(*) FROM my_pay_advices WHERE overtime_amt = 0"]
    - ["what was deducted on PA2231", "SELECT stoppages FROM my_pay_advices WHERE advice_ref = 'PA2231'", "Report a wage error"]
    - ["what ppe has dropped below reorder level", "SELECT article FROM ppe_stock WHERE on_hand < reorder_level", "Draw PPE from stores"]
    - ["value of the hearing protection we have in stock", "SELECT sum(on_hand * price) FROM ppe_stock WHERE protects = 'ears'"]
    - ["have stores got any wellingtons in, how many", "SELECT sum(on_hand) FROM ppe_stock WHERE article LIKE '%wellingtons%'", "Draw PPE from stores"]
    - ["people needed to crew all the cake and biscuit lines", "SELECT sum(crew_required) FROM production_lines WHERE product IN ('cakes', 'biscuits')"]
    - ["Good morning, kindly tell me the cheapest item for protecting the eyes.", "SELECT article FROM ppe_stock WHERE protects = 'eyes' ORDER BY price ASC LIMIT 1"]
    - ["nett pay november vs october whats the difference", "SELECT sum(nett) FILTER (WHERE week_ending = 'November') - sum(nett) FILTER (WHERE week_ending = 'October') FROM my_pay_advices"]
    - ["how many night shifts have i spent making pies", "SELECT count(*) FROM my_clockings JOIN production_lines WHERE rotation = 'nights' AND product = 'pies'"]
    - ["my extra hours this year for each product", "SELECT product, sum(extra_hours) FROM my_clockings JOIN production_lines WHERE clocked_on = 'this year' GROUP BY product", "Offer to work overtime"]
    - ["what colour crew am i", "SELECT crew_colour FROM my_hr_card", "Change crew"]
    - ["how long do Brammer Workwear take to deliver", "SELECT lead_time_days FROM supplier WHERE supplier_name = 'Brammer Workwear'"]
    - ["Agnieszka Wrobel what is her job", "SELECT job_title FROM works_directory WHERE known_as = 'Agnieszka Wrobel'"]
    - ["foreman of me, which telephone he has", "SELECT internal_tel FROM works_directory WHERE clock_no = (SELECT foreman_clock_no FROM my_hr_card)"]
    - ["who do we buy GL-440 from", "SELECT supplier_name FROM supplier WHERE supplier_code = (SELECT supplier_code FROM ppe_stock WHERE sku = 'GL-440')", "Draw PPE from stores"]
    - ["which hall is Ionut Popa's line in", "SELECT hall FROM production_lines WHERE line_code = (SELECT line_code FROM works_directory WHERE known_as = 'Ionut Popa')"]
    - ["leader on the line that needs the biggest crew", "SELECT known_as FROM works_directory WHERE clock_no = (SELECT line_leader_clock_no FROM production_lines ORDER BY crew_required DESC LIMIT 1)"]
    - ["list everything we stock from SafeHands Ltd", "SELECT article FROM ppe_stock WHERE supplier_code = (SELECT supplier_code FROM supplier WHERE supplier_name = 'SafeHands Ltd')"]
    - ["left my glasses at work. internal number for the leader of the line i was on yesterday?", "SELECT internal_tel FROM works_directory WHERE clock_no = (SELECT line_leader_clock_no FROM production_lines WHERE line_code = (SELECT line_code FROM my_clockings WHERE clocked_on = 'yesterday'))"]
    - ["which article are we lowest on // suppliers phone for that", "SELECT contact_tel FROM supplier WHERE supplier_code = (SELECT supplier_code FROM ppe_stock ORDER BY on_hand ASC LIMIT 1)"]
    - ["basic hours on mornings in march // now afternoons", "SELECT sum(basic_hours) FROM my_clockings WHERE rotation = 'afternoons' AND clocked_on = 'March'"]
    - ["which lines make bread // and which dont", "SELECT line_name FROM production_lines WHERE product != 'bread'"]
    - ["how many pairs of safety shoes are we entitled to a year", "SEARCH", "Draw PPE from stores"]
    - ["how many pies did we turn out last week", "SEARCH"]
    - ["extra hours for everybody on blue crew", "SEARCH", "Offer to work overtime"]
    - ["after a stomach bug how long must i stay away from the factory", "SEARCH", "Notify an absence"]
    - ["is possible i move to green crew from january?", "START", "Change crew"]
    - ["need ear defenders and 2 pair gloves size L", "START", "Draw PPE from stores"]
    - ["son is in hospital i cannot come tonight", "START", "Notify an absence"]
    - ["could you run off a paper copy of PA2231?", "START", "Print a pay advice"]
