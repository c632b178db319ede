# Model-written and model-labelled.
# Community health clinics
- tables:
    my_absence: {about: "Time that a staff member has had off.", columns: "absence_ref reason from_date to_date days_lost authorised_by", values: {reason: [annual_leave, sickness, carers, study, bereavement]}}
    clinics: {about: "The trust's clinic buildings.", columns: "clinic_code clinic_name town opened rooms rooms_in_use step_free manager_no reception_phone"}
    my_claims: {about: "Expenses that a staff member has claimed.", columns: "claim_ref claim_date claim_type claimed paid status checked_by", values: {claim_type: [mileage, parking, subsistence, registration_fee, uniform], status: [pending, settled, rejected]}}
    services: {about: "Clinical services and their budgets.", columns: "service_code service_name lead_no clinic_code budget spent vacancies"}
    staff_card: {one: true, about: "One person in the staff directory.", columns: "staff_no full_name post email bleep reports_to service_code"}
    courses: {about: "Training sessions open for booking.", columns: "course_code course_title runs_on places booked mandatory trainer_no clinic_code"}
    my_post: {one: true, about: "The user's employment record.", columns: "full_name post pay_band weekly_hours continuous_service_date reports_to service_code"}
  questions:
    - ["how many days have I been off poorly this year", "SELECT sum(days_lost) FROM my_absence WHERE reason = 'sickness' AND from_date = 'this year'", "Report sickness"]
    - ["Home visits are wrecking my car. What have I put in for driving since April?", "SELECT sum(claimed) FROM my_claims WHERE claim_type = 'mileage' AND claim_date >= 'April'", "Claim mileage"]
    - ["what did the trust actually pay me towards scrubs and tunics in 2025", "SELECT sum(paid) FROM my_claims WHERE claim_type = 'uniform' AND claim_date = '2025'"]
    - ["number of my claims knocked back last quarter", "SELECT count(*) FROM my_claims WHERE status = 'rejected' AND claim_date = 'last quarter'", "Order uniform"]
    - ["which of our buildings has been going longest", "SELECT clinic_name FROM clinics ORDER BY opened ASC LIMIT 1"]
    - ["next compulsory session coming up?", "SELECT course_title FROM courses WHERE mandatory = true AND runs_on >= 'today' ORDER BY runs_on ASC LIMIT 1", "Book a course"]
    - ["service with the most unfilled posts", "SELECT service_name FROM services ORDER BY vacancies DESC LIMIT 1", "Advertise a vacancy"]
    - ["pokiest clinic in Kendal, room wise", "SELECT clinic_name FROM clinics WHERE town = 'Kendal' ORDER BY rooms ASC LIMIT 1"]
    - ["wheelchair friendly sites with at least 8 rooms, not Penrith", "SELECT clinic_name FROM clinics WHERE step_free = true AND rooms >= 8 AND town != 'Penrith'", "Book a room"]
    - ["car park claims above £15 that I'm still waiting on", "SELECT * FROM my_claims WHERE claim_type = 'parking' AND claimed > 15 AND status = 'pending'", "Claim mileage"]
    - ["optional courses next month for under 12 people", "SELECT course_title FROM courses WHERE mandatory = false AND runs_on = 'next month' AND places < 12"]
    - ["which services are in the red", "SELECT service_name FROM services WHERE spent > budget", "Raise a requisition"]
    - ["how many could still squeeze onto Basic Life Support", "SELECT places - booked FROM courses WHERE course_title = 'Basic Life Support'", "Book a course"]
    - ["where have we got the most rooms standing idle", "SELECT clinic_name FROM clinics ORDER BY rooms - rooms_in_use DESC LIMIT 1"]
    - ["my days away in 2025, split by why", "SELECT reason, sum(days_lost) FROM my_absence WHERE from_date = '2025' GROUP BY reason", "Book annual leave"]
    - ["vacancies town by town", "SELECT town, sum(vacancies) FROM services JOIN clinics GROUP BY town"]
    - ["who's in charge of Podiatry", "SELECT full_name FROM staff_card WHERE staff_no = (SELECT lead_no FROM services WHERE service_name = 'Podiatry')"]
    - ["The boiler's clanking at Fellside House and I want to email whoever runs the place. Address?", "SELECT email FROM staff_card WHERE staff_no = (SELECT manager_no FROM clinics WHERE clinic_name = 'Fellside House')", "Report a building fault"]
    - ["who's teaching Safeguarding Level 3", "SELECT full_name FROM staff_card WHERE staff_no = (SELECT trainer_no FROM courses WHERE course_title = 'Safeguarding Level 3')", "Raise a safeguarding concern"]
    - ["front desk number where Nasreen Akhtar works", "SELECT reception_phone FROM clinics WHERE clinic_code = (SELECT clinic_code FROM services WHERE service_code = (SELECT service_code FROM staff_card WHERE full_name = 'Nasreen Akhtar'))"]
    - ["bleep for the lead of the service with the biggest pot of money", "SELECT bleep FROM staff_card WHERE staff_no = (SELECT lead_no FROM services ORDER BY budget DESC LIMIT 1)"]
    - ["CL-2084 came back short, who looked at it", "SELECT full_name FROM staff_card WHERE staff_no = (SELECT checked_by FROM my_claims WHERE claim_ref = 'CL-2084')", "Query my pay"]
    - ["which building do i go to for Wound Care Update", "SELECT clinic_name FROM clinics WHERE clinic_code = (SELECT clinic_code FROM courses WHERE course_title = 'Wound Care Update')"]
    - ["what am i contracted to do a week", "SELECT weekly_hours FROM my_post", "Request flexible working"]
    - ["what does Colm Devaney do here", "SELECT post FROM staff_card WHERE full_name = 'Colm Devaney'"]
    - ["what's Dietetics got through so far // and what were they given?", "SELECT budget FROM services WHERE service_name = 'Dietetics'"]
    - ["our newest clinic // who manages that one", "SELECT full_name FROM staff_card WHERE staff_no = (SELECT manager_no FROM clinics ORDER BY opened DESC LIMIT 1)", "Book a room"]
    - ["I came down with flu halfway through my annual leave", "SEARCH", "Book annual leave"]
    - ["pence per mile for a hybrid?", "SEARCH", "Claim mileage"]
    - ["A patient's daughter has left me a £50 voucher as a thank you.", "SEARCH"]
    - ["what happens if you miss a mandatory course", "SEARCH", "Book a course"]
    - ["my registration lapsed last week and I've only just noticed", "SEARCH"]
    - ["do staff get the flu jab free", "SEARCH", "Report sickness"]
    - ["is someone on my band eligible for overtime", "SEARCH (SELECT pay_band FROM my_post)"]
    - ["put through 38 miles for today's visits", "START", "Claim mileage"]
    - ["been up all night vomiting, mark me off sick today", "START", "Report sickness"]
# Medical testing laboratory
- tables:
    list_laboratory_sections: {about: "Sections of the laboratory.", columns: "section_identifier section_display_name supervisor_worker_identifier authorized_position_count filled_position_count operates_overnight"}
    list_service_agreements: {about: "Maintenance contracts on instruments.", columns: "agreement_identifier covered_instrument_name vendor_identifier section_identifier annual_fee_amount expiration_date renews_automatically coverage_level", values: {coverage_level: [full_service, parts_only, preventive, calibration]}}
    list_supply_orders: {about: "Orders for reagents and consumables.", columns: "order_identifier item_description vendor_identifier order_placed_date quantity_ordered quantity_received order_total_amount requester_worker_identifier"}
    my_earnings_lines: {about: "Lines on the worker's pay statements.", columns: "payment_date earning_type hours_paid earning_amount pay_group_code", values: {earning_type: [regular, overtime, night_differential, on_call, holiday_premium]}}
    my_worker_profile: {one: true, about: "The signed-in worker.", columns: "legal_name position_title employment_classification original_hire_date section_identifier manager_worker_identifier"}
    get_worker: {one: true, about: "A worker's contact card.", columns: "worker_identifier legal_name position_title work_email_address desk_phone_number section_identifier manager_worker_identifier"}
    get_vendor: {one: true, about: "One vendor's details.", columns: "vendor_identifier vendor_legal_name support_phone_number support_email_address payment_terms_days"}
  questions:
    - ["what extra did i make for working graveyard last month", "SELECT sum(earning_amount) FROM my_earnings_lines WHERE earning_type = 'night_differential' AND payment_date = 'last month'", "Swap a shift"]
    - ["OT hours paid out to me in Q3", "SELECT sum(hours_paid) FROM my_earnings_lines WHERE earning_type = 'overtime' AND payment_date = 'Q3'", "Correct a timecard"]
    - ["On average, what has carrying the pager paid me each time?", "SELECT avg(earning_amount) FROM my_earnings_lines WHERE earning_type = 'on_call'"]
    - ["Applying for an apartment and they want everything I earned in 2025", "SELECT sum(earning_amount) FROM my_earnings_lines WHERE payment_date = '2025'", "Request employment verification"]
    - ["which instrument costs us the least to keep under contract", "SELECT covered_instrument_name FROM list_service_agreements ORDER BY annual_fee_amount ASC LIMIT 1"]
    - ["what machine's coverage runs out next", "SELECT covered_instrument_name FROM list_service_agreements WHERE expiration_date >= 'today' ORDER BY expiration_date ASC LIMIT 1", "Renew an agreement"]
    - ["biggest ticket item we ordered in May", "SELECT item_description FROM list_supply_orders WHERE order_placed_date = 'May' ORDER BY order_total_amount DESC LIMIT 1", "Order supplies"]
    - ["of the sections that run all night, which has the fewest bodies", "SELECT section_display_name FROM list_laboratory_sections WHERE operates_overnight = true ORDER BY filled_position_count ASC LIMIT 1"]
    - ["evergreen contracts north of 20k a year", "SELECT * FROM list_service_agreements WHERE renews_automatically = true AND annual_fee_amount > 20000", "Renew an agreement"]
    - ["orders since June for 100 units or more that cost under $500", "SELECT * FROM list_supply_orders WHERE order_placed_date >= 'June' AND quantity_ordered >= 100 AND order_total_amount < 500"]
    - ["instruments whose contract has already lapsed, leave out the calibration ones", "SELECT covered_instrument_name FROM list_service_agreements WHERE expiration_date < 'today' AND coverage_level != 'calibration'", "Report an instrument fault"]
    - ["what supplies haven't fully shown up", "SELECT item_description FROM list_supply_orders WHERE quantity_received < quantity_ordered", "Order supplies"]
    - ["how many people short is Hematology", "SELECT authorized_position_count - filled_position_count FROM list_laboratory_sections WHERE section_display_name = 'Hematology'"]
    - ["rank sections by empty slots, worst first", "SELECT section_display_name, authorized_position_count - filled_position_count FROM list_laboratory_sections ORDER BY authorized_position_count - filled_position_count DESC", "Open a requisition"]
    - ["monthly supply spend for this year", "SELECT month(order_placed_date), sum(order_total_amount) FROM list_supply_orders WHERE order_placed_date = 'this year' GROUP BY month(order_placed_date)"]
    - ["how do our maintenance fees divide up across the kinds of coverage", "SELECT coverage_level, sum(annual_fee_amount) FROM list_service_agreements GROUP BY coverage_level"]
    - ["The Hemalyte 900 is throwing errors again. What number do I call for service?", "SELECT support_phone_number FROM get_vendor WHERE vendor_identifier = (SELECT vendor_identifier FROM list_service_agreements WHERE covered_instrument_name = 'Hemalyte 900')", "Report an instrument fault"]
    - ["who wanted PO-66120", "SELECT legal_name FROM get_worker WHERE worker_identifier = (SELECT requester_worker_identifier FROM list_supply_orders WHERE order_identifier = 'PO-66120')", "Order supplies"]
    - ["what company has our priciest service contract", "SELECT vendor_legal_name FROM get_vendor WHERE vendor_identifier = (SELECT vendor_identifier FROM list_service_agreements ORDER BY annual_fee_amount DESC LIMIT 1)"]
    - ["Cytology boss email", "SELECT work_email_address FROM get_worker WHERE worker_identifier = (SELECT supervisor_worker_identifier FROM list_laboratory_sections WHERE section_display_name = 'Cytology')"]
    - ["who supervises the section that has the Spinmax 40", "SELECT legal_name FROM get_worker WHERE worker_identifier = (SELECT supervisor_worker_identifier FROM list_laboratory_sections WHERE section_identifier = (SELECT section_identifier FROM list_service_agreements WHERE covered_instrument_name = 'Spinmax 40'))", "Swap a shift"]
    - ["who'd we buy pipette tips from last time", "SELECT vendor_legal_name FROM get_vendor WHERE vendor_identifier = (SELECT vendor_identifier FROM list_supply_orders WHERE item_description = 'pipette tips' ORDER BY order_placed_date DESC LIMIT 1)", "Add a vendor"]
    - ["what part of the lab is Yolanda Briggs in", "SELECT section_display_name FROM list_laboratory_sections WHERE section_identifier = (SELECT section_identifier FROM get_worker WHERE legal_name = 'Yolanda Briggs')"]
    - ["how long does Corvane Scientific give us to pay", "SELECT payment_terms_days FROM get_vendor WHERE vendor_legal_name = 'Corvane Scientific'", "Add a vendor"]
    - ["my first day here was when", "SELECT original_hire_date FROM my_worker_profile"]
    - ["my overtime dollars in January // february?", "SELECT sum(earning_amount) FROM my_earnings_lines WHERE earning_type = 'overtime' AND payment_date = 'february'", "Correct a timecard"]
    - ["show order PO-70215 // i need the seller's email", "SELECT support_email_address FROM get_vendor WHERE vendor_identifier = (SELECT vendor_identifier FROM list_supply_orders WHERE order_identifier = 'PO-70215')"]
    - ["what hours count toward night differential", "SEARCH", "Correct a timecard"]
    - ["A vendor rep offered to take our whole section to a ball game", "SEARCH", "Add a vendor"]
    - ["reagent order arrived warm and the ice packs were melted", "SEARCH", "Order supplies"]
    - ["will the lab cover my certification exam fee", "SEARCH"]
    - ["I just found out I'm pregnant and I work with xylene.", "SEARCH", "Request leave"]
    - ["how many quotes are needed before signing a service agreement", "SEARCH"]
    - ["does my classification qualify for the health plan", "SEARCH (SELECT employment_classification FROM my_worker_profile)"]
    - ["we need 20 more boxes of nitrile gloves, please get them ordered", "START", "Order supplies"]
    - ["trade my saturday for Luis's sunday", "START", "Swap a shift"]
# Housing association
- tables:
    est_mst: {about: "Housing estates and blocks.", columns: "est_cd est_nm built_yr units units_let has_lift ho_id ctr_id"}
    wrk_prog: {about: "Planned works projects.", columns: "prj_no prj_nm est_cd ctr_id wrk_typ bud_amt act_amt due_dt done_flg pm_id", values: {wrk_typ: [roofing, heating, fire_safety, kitchens, damp]}}
    ctr_mst: {one: true, about: "A contractor.", columns: "ctr_id ctr_nm tel ooh_tel eml ins_exp_dt"}
    emp_mst: {one: true, about: "An employee.", columns: "emp_id emp_nm job_ttl mob eml mgr_id"}
    my_team: {about: "The user's direct reports.", columns: "emp_id emp_nm job_ttl start_dt hrs_wk lv_ent lv_tkn dbs_flg"}
    my_exp: {about: "The user's expense claims.", columns: "exp_no exp_dt exp_cat amt stat appr_id", values: {exp_cat: [mileage, rail, meals, phone, eye_test], stat: [open, paid, refused]}}
    my_emp: {one: true, about: "The user's own HR record.", columns: "emp_nm job_ttl grd sal car_user_typ mgr_id"}
  questions:
    - ["train fares ive claimed over the last 3 months, total", "SELECT sum(amt) FROM my_exp WHERE exp_cat = 'rail' AND exp_dt = 'the last 3 months'", "Submit expenses"]
    - ["How many times have I claimed for the optician?", "SELECT count(*) FROM my_exp WHERE exp_cat = 'eye_test'", "Request eye test voucher"]
    - ["typical size of my lunch claims last year", "SELECT avg(amt) FROM my_exp WHERE exp_cat = 'meals' AND exp_dt = 'last year'"]
    - ["how much have i been reimbursed for my mobile this year", "SELECT sum(amt) FROM my_exp WHERE exp_cat = 'phone' AND stat = 'paid' AND exp_dt = 'this year'", "Submit expenses"]
    - ["who's the old hand in my team", "SELECT emp_nm FROM my_team ORDER BY start_dt ASC LIMIT 1"]
    - ["most modern block with a lift", "SELECT est_nm FROM est_mst WHERE has_lift = true ORDER BY built_yr DESC LIMIT 1", "Raise a repair"]
    - ["Board papers are due. Which mould job has cost us most?", "SELECT prj_nm FROM wrk_prog WHERE wrk_typ = 'damp' ORDER BY act_amt DESC LIMIT 1"]
    - ["which of my people has the most holiday still to use", "SELECT emp_nm FROM my_team ORDER BY lv_ent - lv_tkn DESC LIMIT 1", "Approve leave"]
    - ["stairs only blocks from before 1970 with more than 30 flats", "SELECT est_nm FROM est_mst WHERE has_lift = false AND built_yr < 1970 AND units > 30"]
    - ["anyone of mine on 30+ hours without a criminal record check", "SELECT emp_nm FROM my_team WHERE hrs_wk >= 30 AND dbs_flg = false", "Request a DBS check"]
    - ["unfinished projects that have blown their deadline", "SELECT prj_nm FROM wrk_prog WHERE done_flg = false AND due_dt < 'today'", "Extend a project"]
    - ["voids at Tanner's Wharf?", "SELECT units - units_let FROM est_mst WHERE est_nm = 'Tanner''s Wharf'", "Advertise a home"]
    - ["boiler schemes that went over what we allowed", "SELECT prj_nm FROM wrk_prog WHERE wrk_typ = 'heating' AND act_amt > bud_amt"]
    - ["estates where every home is taken", "SELECT est_nm FROM est_mst WHERE units_let = units"]
    - ["works spend per estate, roofs only", "SELECT est_nm, sum(act_amt) FROM wrk_prog JOIN est_mst WHERE wrk_typ = 'roofing' GROUP BY est_nm", "Raise a purchase order"]
    - ["give me a count of projects for each sort of work", "SELECT wrk_typ, count(*) FROM wrk_prog GROUP BY wrk_typ"]
    - ["whose patch is Larkhill Court", "SELECT emp_nm FROM emp_mst WHERE emp_id = (SELECT ho_id FROM est_mst WHERE est_nm = 'Larkhill Court')"]
    - ["It's gone 7pm and there's a burst pipe at Maple Rise. Emergency number for their contractor?", "SELECT ooh_tel FROM ctr_mst WHERE ctr_id = (SELECT ctr_id FROM est_mst WHERE est_nm = 'Maple Rise')", "Raise a repair"]
    - ["which firm's doing Warm Homes Phase 2", "SELECT ctr_nm FROM ctr_mst WHERE ctr_id = (SELECT ctr_id FROM wrk_prog WHERE prj_nm = 'Warm Homes Phase 2')", "Raise a purchase order"]
    - ["who is project managing our worst overspend", "SELECT emp_nm FROM emp_mst WHERE emp_id = (SELECT pm_id FROM wrk_prog ORDER BY act_amt - bud_amt DESC LIMIT 1)"]
    - ["mobile for the housing officer where Door Renewal 26 is happening", "SELECT mob FROM emp_mst WHERE emp_id = (SELECT ho_id FROM est_mst WHERE est_cd = (SELECT est_cd FROM wrk_prog WHERE prj_nm = 'Door Renewal 26'))"]
    - ["who bounced my last refused claim", "SELECT emp_nm FROM emp_mst WHERE emp_id = (SELECT appr_id FROM my_exp WHERE stat = 'refused' ORDER BY exp_dt DESC LIMIT 1)", "Submit expenses"]
    - ["want to go over Dean Whitlock's head, whats his managers email", "SELECT eml FROM emp_mst WHERE emp_id = (SELECT mgr_id FROM emp_mst WHERE emp_nm = 'Dean Whitlock')", "Raise a grievance"]
    - ["when does Brayford & Sons' cover run out", "SELECT ins_exp_dt FROM ctr_mst WHERE ctr_nm = 'Brayford & Sons'"]
    - ["remind me what I'm on a year", "SELECT sal FROM my_emp", "Download a payslip"]
    - ["list the fire safety projects // only the wrapped up ones", "SELECT prj_nm FROM wrk_prog WHERE wrk_typ = 'fire_safety' AND done_flg = true"]
    - ["who joined my team last // how do I ring her", "SELECT mob FROM emp_mst WHERE emp_id = (SELECT emp_id FROM my_team ORDER BY start_dt DESC LIMIT 1)", "Approve leave"]
    - ["My sister has applied for one of our flats.", "SEARCH", "Advertise a home"]
    - ["can i use one of our contractors for my own kitchen", "SEARCH", "Raise a repair"]
    - ["a tenant got aggressive on an estate visit and I don't want to go back alone", "SEARCH"]
    - ["how late can an expense claim go in", "SEARCH", "Submit expenses"]
    - ["one of my team keeps ringing in sick on mondays", "SEARCH", "Approve leave"]
    - ["who is allowed to sign off going over a project budget", "SEARCH"]
    - ["what lump sum goes with my type of car user", "SEARCH (SELECT car_user_typ FROM my_emp)", "Submit expenses"]
    - ["log a broken entry buzzer at Larkhill Court", "START", "Raise a repair"]
    - ["Could you kick off a DBS for my new starter Aisha?", "START", "Request a DBS check"]
# City transit authority
- tables:
    my_timesheets: {about: "Hours the employee has worked.", columns: "work_date duty_type scheduled_hours actual_hours garage_id approved_by", values: {duty_type: [regular_run, split_shift, standby, special_event, classroom]}}
    my_leave: {about: "The employee's time away from work.", columns: "leave_id leave_kind begins ends hours_charged", values: {leave_kind: [vacation, sick, military, jury, union_business]}}
    my_file: {one: true, about: "The employee's personnel file.", columns: "name title bargaining_unit hourly_rate seniority_date garage_id supervisor_badge"}
    garages: {about: "Bus garages.", columns: "garage_id garage_name street_address bays buses_assigned has_chargers superintendent_badge dispatch_phone year_built"}
    contracts: {about: "The authority's contracts with outside firms.", columns: "contract_no contract_title firm_id trade ceiling invoiced ends_on federally_funded administrator_badge", values: {trade: [janitorial, fuel, security, tires, consulting]}}
    firm: {one: true, about: "One outside firm.", columns: "firm_id firm_name contact_name phone email city"}
    badge_holder: {one: true, about: "One employee, by badge or name.", columns: "badge name title cell email garage_id supervisor_badge"}
  questions:
    - ["how long did i actually spend sitting on call in October", "SELECT sum(actual_hours) FROM my_timesheets WHERE duty_type = 'standby' AND work_date = 'October'", "Fix a missed punch"]
    - ["Guard drills keep eating my weekends. How many hours have I been charged for that this year?", "SELECT sum(hours_charged) FROM my_leave WHERE leave_kind = 'military' AND begins = 'this year'", "Request leave"]
    - ["count the splits I pulled last month", "SELECT count(*) FROM my_timesheets WHERE duty_type = 'split_shift' AND work_date = 'last month'"]
    - ["times i called out ill since January", "SELECT count(*) FROM my_leave WHERE leave_kind = 'sick' AND begins >= 'January'", "Call out sick"]
    - ["oldest barn we've got", "SELECT garage_name FROM garages ORDER BY year_built ASC LIMIT 1"]
    - ["Which cleaning deal is up soonest?", "SELECT contract_title FROM contracts WHERE trade = 'janitorial' AND ends_on >= 'today' ORDER BY ends_on ASC LIMIT 1", "Amend a contract"]
    - ["contract that's closest to tapped out, in dollars", "SELECT contract_title FROM contracts ORDER BY ceiling - invoiced ASC LIMIT 1"]
    - ["largest fleet among the garages that can plug in electrics - which is it", "SELECT garage_name FROM garages WHERE has_chargers = true ORDER BY buses_assigned DESC LIMIT 1", "Bid for a run"]
    - ["contracts on federal money capped at 250000 or higher, other than diesel", "SELECT contract_title FROM contracts WHERE federally_funded = true AND ceiling >= 250000 AND trade != 'fuel'"]
    - ["any garages built after 1995 that still can't charge buses?", "SELECT garage_name FROM garages WHERE year_built > 1995 AND has_chargers = false", "Report a facility problem"]
    - ["dates in July I put in more than 10 hours on a normal run", "SELECT work_date FROM my_timesheets WHERE work_date = 'July' AND actual_hours > 10 AND duty_type = 'regular_run'", "Fix a missed punch"]
    - ["which days did I get held past my schedule", "SELECT work_date FROM my_timesheets WHERE actual_hours > scheduled_hours", "Claim overtime"]
    - ["garages with more buses than places to put them", "SELECT garage_name FROM garages WHERE buses_assigned > bays"]
    - ["total headroom on contracts that haven't ended yet", "SELECT sum(ceiling - invoiced) FROM contracts WHERE ends_on >= 'today'"]
    - ["week by week, hours I really worked in August", "SELECT week(work_date), sum(actual_hours) FROM my_timesheets WHERE work_date = 'August' GROUP BY week(work_date)", "Claim overtime"]
    - ["what've we been billed in each line of work", "SELECT trade, sum(invoiced) FROM contracts GROUP BY trade"]
    - ["who's the super over at Kessler Avenue", "SELECT name FROM badge_holder WHERE badge = (SELECT superintendent_badge FROM garages WHERE garage_name = 'Kessler Avenue')"]
    - ["stuck in traffic, gimme the number for my dispatch", "SELECT dispatch_phone FROM garages WHERE garage_id = (SELECT garage_id FROM my_file)", "Call out sick"]
    - ["Who do we talk to on the vendor side for Shelter Washing?", "SELECT contact_name FROM firm WHERE firm_id = (SELECT firm_id FROM contracts WHERE contract_title = 'Shelter Washing')", "Amend a contract"]
    - ["which of our staff looks after our deal with Ironline Patrol", "SELECT name FROM badge_holder WHERE badge = (SELECT administrator_badge FROM contracts WHERE firm_id = (SELECT firm_id FROM firm WHERE firm_name = 'Ironline Patrol'))"]
    - ["name the consultants who've billed the most on one contract", "SELECT firm_name FROM firm WHERE firm_id = (SELECT firm_id FROM contracts WHERE trade = 'consulting' ORDER BY invoiced DESC LIMIT 1)"]
    - ["who ok'd my hours for yesterday", "SELECT name FROM badge_holder WHERE badge = (SELECT approved_by FROM my_timesheets WHERE work_date = 'yesterday')", "Fix a missed punch"]
    - ["cell for the superintendent at Terrence Boyd's garage", "SELECT cell FROM badge_holder WHERE badge = (SELECT superintendent_badge FROM garages WHERE garage_id = (SELECT garage_id FROM badge_holder WHERE name = 'Terrence Boyd'))"]
    - ["found badge 7731 on a seat, whose is it", "SELECT name FROM badge_holder WHERE badge = 7731", "Replace my badge"]
    - ["where exactly is Northgate", "SELECT street_address FROM garages WHERE garage_name = 'Northgate'"]
    - ["vacation hours I used in 2025 // same thing for jury duty", "SELECT sum(hours_charged) FROM my_leave WHERE leave_kind = 'jury' AND begins = '2025'", "Request leave"]
    - ["when does contract C-4410 end // where's that outfit based", "SELECT city FROM firm WHERE firm_id = (SELECT firm_id FROM contracts WHERE contract_no = 'C-4410')"]
    - ["do my kids ride free", "SEARCH"]
    - ["I got a speeding ticket in my own car over the weekend", "SEARCH", "Report an accident"]
    - ["minimum rest between two shifts", "SEARCH", "Bid for a run"]
    - ["Doctor put me on pills that make me drowsy and I drive tomorrow.", "SEARCH", "Call out sick"]
    - ["thinking about moving garages but worried I'd lose my seniority", "SEARCH", "Request a transfer"]
    - ["when does a contract have to go out for sealed bids", "SEARCH", "Amend a contract"]
    - ["what boot allowance does my bargaining unit get", "SEARCH (SELECT bargaining_unit FROM my_file)"]
    - ["forgot to clock out tuesday, set it to 6:15pm", "START", "Fix a missed punch"]
    - ["My badge snapped in half. Send me a new one?", "START", "Replace my badge"]
# Repertory theatre
- tables:
    productions: {about: "Shows and their budgets.", columns: "production_id title opens closes budget committed touring stage_manager_id space_id"}
    spaces: {about: "Stages, studios and workshops.", columns: "space_id space_name seats day_rate hearing_loop keyholder_id"}
    hires: {about: "Equipment hired in for shows.", columns: "hire_no item kit_type supplier_id production_id weekly_charge due_back returned", values: {kit_type: [lighting, sound, costume, rigging, furniture]}}
    supplier: {one: true, about: "One hire company.", columns: "supplier_id supplier_name telephone email town"}
    person: {one: true, about: "A member of the company.", columns: "person_id name role mobile email head_id"}
    my_extra_payments: {about: "Allowances paid on top of the user's wage.", columns: "paid_on payment_kind production_id amount taxable", values: {payment_kind: [get_out, missed_break, sunday_working, touring_allowance, late_transport]}}
    my_contract: {one: true, about: "The user's terms of engagement.", columns: "name role engagement_type weekly_wage notice_weeks contract_ends head_id"}
  questions:
    - ["what have I had for cabs home since September", "SELECT sum(amount) FROM my_extra_payments WHERE payment_kind = 'late_transport' AND paid_on >= 'September'", "Book a late taxi"]
    - ["how often was I paid for working through dinner in December", "SELECT count(*) FROM my_extra_payments WHERE payment_kind = 'missed_break' AND paid_on = 'December'"]
    - ["on-the-road money I got last year, all in", "SELECT sum(amount) FROM my_extra_payments WHERE payment_kind = 'touring_allowance' AND paid_on = 'last year'", "Claim an allowance"]
    - ["what does a load out usually earn me, going by my past ones", "SELECT avg(amount) FROM my_extra_payments WHERE payment_kind = 'get_out'", "Claim an allowance"]
    - ["which show has its first night next", "SELECT title FROM productions WHERE opens >= 'today' ORDER BY opens ASC LIMIT 1", "Request comp tickets"]
    - ["A youth group has no money. Cheapest room that holds at least 40?", "SELECT space_name FROM spaces WHERE seats >= 40 ORDER BY day_rate ASC LIMIT 1", "Book a space"]
    - ["longest run of any show", "SELECT title FROM productions ORDER BY days(opens, closes) DESC LIMIT 1"]
    - ["dearest bit of LX we've still got out on hire", "SELECT item FROM hires WHERE kit_type = 'lighting' AND returned = false ORDER BY weekly_charge DESC LIMIT 1"]
    - ["somewhere that works for hearing aid users and is under £300 a day", "SELECT space_name FROM spaces WHERE hearing_loop = true AND day_rate < 300", "Book a space"]
    - ["shows going on the road that open in 2026 with over 80k to play with", "SELECT title FROM productions WHERE touring = true AND opens = '2026' AND budget > 80000"]
    - ["hired kit we're late sending back, never mind the frocks", "SELECT item FROM hires WHERE due_back < 'today' AND returned = false AND kit_type != 'costume'", "Extend a hire"]
    - ["whats left in the kitty for The Salt Road", "SELECT budget - committed FROM productions WHERE title = 'The Salt Road'", "Raise an order"]
    - ["has any show promised more than it has", "SELECT title FROM productions WHERE committed > budget"]
    - ["three productions with the most slack in the budget", "SELECT title FROM productions ORDER BY budget - committed DESC LIMIT 3"]
    - ["my extras totted up show by show", "SELECT title, sum(amount) FROM my_extra_payments JOIN productions GROUP BY title", "Download a payslip"]
    - ["weekly bill for each type of gear we haven't returned", "SELECT kit_type, sum(weekly_charge) FROM hires WHERE returned = false GROUP BY kit_type"]
    - ["who's SM on Winter Orchard", "SELECT name FROM person WHERE person_id = (SELECT stage_manager_id FROM productions WHERE title = 'Winter Orchard')"]
    - ["locked out of the Paint Frame!! mobile for whoever can let me in", "SELECT mobile FROM person WHERE person_id = (SELECT keyholder_id FROM spaces WHERE space_name = 'Paint Frame')", "Book a space"]
    - ["The haze machine has died. Phone number of the people we got it from?", "SELECT telephone FROM supplier WHERE supplier_id = (SELECT supplier_id FROM hires WHERE item = 'haze machine')", "Report a fault"]
    - ["which stage is Blue Remembered Summer playing on", "SELECT space_name FROM spaces WHERE space_id = (SELECT space_id FROM productions WHERE title = 'Blue Remembered Summer')", "Request comp tickets"]
    - ["stage manager's email for the show that H-312 was hired for", "SELECT email FROM person WHERE person_id = (SELECT stage_manager_id FROM productions WHERE production_id = (SELECT production_id FROM hires WHERE hire_no = 'H-312'))"]
    - ["who has the keys to our biggest house", "SELECT name FROM person WHERE person_id = (SELECT keyholder_id FROM spaces ORDER BY seats DESC LIMIT 1)"]
    - ["our costliest audio hire is from who", "SELECT supplier_name FROM supplier WHERE supplier_id = (SELECT supplier_id FROM hires WHERE kit_type = 'sound' ORDER BY weekly_charge DESC LIMIT 1)", "Extend a hire"]
    - ["when am I out of a job", "SELECT contract_ends FROM my_contract", "Hand in notice"]
    - ["how many bums can we get in the Loft", "SELECT seats FROM spaces WHERE space_name = 'Loft'"]
    - ["when does Paper Lanterns open // and last night?", "SELECT closes FROM productions WHERE title = 'Paper Lanterns'", "Request comp tickets"]
    - ["what's Fenella Royce's role // who does she answer to", "SELECT name FROM person WHERE person_id = (SELECT head_id FROM person WHERE name = 'Fenella Royce')"]
    - ["how many comps are we allowed per production", "SEARCH", "Request comp tickets"]
    - ["Tech ran past midnight and I'm called again at nine.", "SEARCH", "Claim an allowance"]
    - ["we've got a ten year old in the cast and her chaperone hasnt turned up", "SEARCH"]
    - ["is a naked flame ever ok in the studio spaces", "SEARCH", "Book a space"]
    - ["been offered a fortnight freelancing at another theatre while we're dark", "SEARCH", "Book holiday"]
    - ["who pays when hired costumes get damaged", "SEARCH", "Extend a hire"]
    - ["would I get sick pay on the sort of engagement I have?", "SEARCH (SELECT engagement_type FROM my_contract)"]
    - ["two comps for my mum on Thursday night please", "START", "Request comp tickets"]
    - ["grab the Loft for a read-through tomorrow 2 till 5", "START", "Book a space"]
# Environmental protection agency
- tables:
    get_staff_directory_entry: {one: true, about: "One officer's directory entry.", columns: "personnel_number display_name role_description email_address mobile_telephone line_manager_personnel_number directorate_reference"}
    my_learning_history: {about: "Training that the user has completed.", columns: "learning_title subject_area completion_date duration_hours cost_to_agency certificate_expiry_date", values: {subject_area: [water_safety, enforcement_law, off_road_driving, first_aid, leadership]}}
    search_learning_catalogue: {about: "Training events that can be booked.", columns: "event_reference learning_title event_start_date maximum_delegates confirmed_delegates price_per_delegate is_residential tutor_personnel_number premises_reference"}
    list_directorates: {about: "Directorates and their funding.", columns: "directorate_reference directorate_name director_personnel_number allocated_funding expenditure_to_date staff_in_post premises_reference"}
    list_premises: {about: "Offices, depots and laboratories.", columns: "premises_reference premises_name premises_use postal_code tenure_type floor_area_square_metres annual_running_cost facilities_contact_personnel_number", values: {premises_use: [office, depot, laboratory], tenure_type: [freehold, leasehold]}}
    my_travel_claims: {about: "The user's travel and subsistence claims.", columns: "claim_reference journey_date expense_classification amount_claimed processing_status", values: {expense_classification: [overnight_accommodation, public_transport, private_vehicle, meals, tolls], processing_status: [awaiting_review, reimbursed, declined]}}
    my_employment_summary: {one: true, about: "The user's appointment.", columns: "display_name civil_service_grade appointment_date flexitime_balance_hours directorate_reference line_manager_personnel_number"}
  questions:
    - ["B&Bs and hotels during the floods in February, what did my claims come to", "SELECT sum(amount_claimed) FROM my_travel_claims WHERE expense_classification = 'overnight_accommodation' AND journey_date = 'February'", "Book accommodation"]
    - ["how much has the agency forked out on training me since 2023", "SELECT sum(cost_to_agency) FROM my_learning_history WHERE completion_date >= '2023'", "Enrol on a course"]
    - ["hours of 4x4 training under my belt", "SELECT sum(duration_hours) FROM my_learning_history WHERE subject_area = 'off_road_driving'"]
    - ["how many bus and train claims did I make last financial year", "SELECT count(*) FROM my_travel_claims WHERE expense_classification = 'public_transport' AND journey_date = 'last financial year'", "Claim travel costs"]
    - ["which of my tickets needs renewing next", "SELECT learning_title FROM my_learning_history WHERE certificate_expiry_date >= 'today' ORDER BY certificate_expiry_date ASC LIMIT 1", "Enrol on a course"]
    - ["leanest directorate by headcount", "SELECT directorate_name FROM list_directorates ORDER BY staff_in_post ASC LIMIT 1"]
    - ["of the places we rent, which is the worst money pit", "SELECT premises_name FROM list_premises WHERE tenure_type = 'leasehold' ORDER BY annual_running_cost DESC LIMIT 1", "Report a premises issue"]
    - ["least expensive stay-away course on offer", "SELECT learning_title FROM search_learning_catalogue WHERE is_residential = true ORDER BY price_per_delegate ASC LIMIT 1"]
    - ["depots we own outright bigger than 900 sq m", "SELECT premises_name FROM list_premises WHERE premises_use = 'depot' AND tenure_type = 'freehold' AND floor_area_square_metres > 900"]
    - ["I can't do nights away. What's on in November for £200 or less?", "SELECT learning_title FROM search_learning_catalogue WHERE is_residential = false AND event_start_date = 'November' AND price_per_delegate <= 200", "Enrol on a course"]
    - ["my repaid claims of fifty quid and up, except food", "SELECT * FROM my_travel_claims WHERE processing_status = 'reimbursed' AND amount_claimed >= 50 AND expense_classification != 'meals'", "Claim travel costs"]
    - ["future courses that aren't full yet", "SELECT learning_title FROM search_learning_catalogue WHERE event_start_date > 'today' AND confirmed_delegates < maximum_delegates"]
    - ["what has Flood Risk got to last the rest of the year", "SELECT allocated_funding - expenditure_to_date FROM list_directorates WHERE directorate_name = 'Flood Risk'", "Move budget"]
    - ["which directorate has burned through the biggest share of its money", "SELECT directorate_name FROM list_directorates ORDER BY expenditure_to_date / allocated_funding DESC LIMIT 1"]
    - ["upkeep bill by kind of building", "SELECT premises_use, sum(annual_running_cost) FROM list_premises GROUP BY premises_use"]
    - ["quarterly totals of what I claimed for using my own car", "SELECT quarter(journey_date), sum(amount_claimed) FROM my_travel_claims WHERE expense_classification = 'private_vehicle' GROUP BY quarter(journey_date)", "Book a pool car"]
    - ["who's at the very top of my directorate", "SELECT display_name FROM get_staff_directory_entry WHERE personnel_number = (SELECT director_personnel_number FROM list_directorates WHERE directorate_reference = (SELECT directorate_reference FROM my_employment_summary))"]
    - ["satnav postcode for Swift Water Awareness", "SELECT postal_code FROM list_premises WHERE premises_reference = (SELECT premises_reference FROM search_learning_catalogue WHERE learning_title = 'Swift Water Awareness')", "Book a pool car"]
    - ["gate's jammed at Otter Bank, got a mobile for the facilities person?", "SELECT mobile_telephone FROM get_staff_directory_entry WHERE personnel_number = (SELECT facilities_contact_personnel_number FROM list_premises WHERE premises_name = 'Otter Bank')", "Report a premises issue"]
    - ["who delivers the course with the most sign-ups", "SELECT display_name FROM get_staff_directory_entry WHERE personnel_number = (SELECT tutor_personnel_number FROM search_learning_catalogue ORDER BY confirmed_delegates DESC LIMIT 1)"]
    - ["Waste Crime work out of which building", "SELECT premises_name FROM list_premises WHERE premises_reference = (SELECT premises_reference FROM list_directorates WHERE directorate_name = 'Waste Crime')", "Book a desk"]
    - ["Rhodri Bevan belongs to which bit of the agency", "SELECT directorate_name FROM list_directorates WHERE directorate_reference = (SELECT directorate_reference FROM get_staff_directory_entry WHERE display_name = 'Rhodri Bevan')"]
    - ["I've a pre-reading question on Interviewing Under Caution, where do I email the tutor", "SELECT email_address FROM get_staff_directory_entry WHERE personnel_number = (SELECT tutor_personnel_number FROM search_learning_catalogue WHERE learning_title = 'Interviewing Under Caution')", "Enrol on a course"]
    - ["how much flexi have i banked", "SELECT flexitime_balance_hours FROM my_employment_summary", "Take a flexi day"]
    - ["when did I do Confined Spaces", "SELECT completion_date FROM my_learning_history WHERE learning_title = 'Confined Spaces'"]
    - ["how many labs do we have // what do they cost to run between them", "SELECT sum(annual_running_cost) FROM list_premises WHERE premises_use = 'laboratory'"]
    - ["best funded directorate // director's email?", "SELECT email_address FROM get_staff_directory_entry WHERE personnel_number = (SELECT director_personnel_number FROM list_directorates ORDER BY allocated_funding DESC LIMIT 1)", "Move budget"]
    - ["nightly hotel limit in London", "SEARCH", "Book accommodation"]
    - ["A journalist has messaged me about the river spill.", "SEARCH"]
    - ["if I resign do I have to pay back training costs", "SEARCH", "Enrol on a course"]
    - ["lost the receipt for a toll bridge", "SEARCH", "Claim travel costs"]
    - ["I'd like to stand for the parish council, not sure where that leaves me", "SEARCH"]
    - ["are dogs allowed on our premises", "SEARCH", "Book a desk"]
    - ["first class rail - allowed at my grade?", "SEARCH (SELECT civil_service_grade FROM my_employment_summary)", "Claim travel costs"]
    - ["sign me up to the next Swift Water Awareness", "START", "Enrol on a course"]
    - ["need a pool car wednesday for a site visit", "START", "Book a pool car"]
# County government
- tables:
    dept: {about: "County departments.", columns: "dept_cd dept_desc dir_pernr approp_amt expend_amt fte_auth fte_act bldg_cd"}
    my_paystub: {about: "The user's paychecks.", columns: "chk_dt gross_amt ot_amt fed_wh med_ded pens_ded dues_ded net_amt"}
    my_abs: {about: "The user's absences.", columns: "abs_dt abs_typ hrs paid_ind aprv_pernr", values: {abs_typ: [vacation, sick, comp_time, family, bereavement]}}
    my_pa: {one: true, about: "The user's personnel assignment.", columns: "ename class_ttl step svc_yrs dept_cd supv_pernr"}
    pers: {one: true, about: "One county employee.", columns: "pernr ename class_ttl ph_ext email dept_cd supv_pernr"}
    bldg: {about: "County buildings.", columns: "bldg_cd bldg_desc addr sqft yr_blt ada_ind cust_pernr"}
    liab_clm: {about: "Liability claims made against the county.", columns: "clm_no clmt_nm filed_dt cause rsv_amt pd_amt open_ind hear_dt dept_cd adj_pernr", values: {cause: [pothole, slip_fall, vehicle_collision, sewer_backup, tree_damage]}}
  questions:
    - ["what's the union taken out of my checks this year", "SELECT sum(dues_ded) FROM my_paystub WHERE chk_dt = 'this year'", "Change deductions"]
    - ["how much did health insurance cost me in 2025", "SELECT sum(med_ded) FROM my_paystub WHERE chk_dt = '2025'", "Enroll in benefits"]
    - ["hours I was given off for funerals last year", "SELECT sum(hrs) FROM my_abs WHERE abs_typ = 'bereavement' AND abs_dt = 'last year'", "Request time off"]
    - ["Making a household budget. Ballpark average take-home per check since July?", "SELECT avg(net_amt) FROM my_paystub WHERE chk_dt >= 'July'"]
    - ["which department gets the skimpiest budget", "SELECT dept_desc FROM dept ORDER BY approp_amt ASC LIMIT 1"]
    - ["who's been waiting longest on an unresolved claim against us", "SELECT clmt_nm FROM liab_clm WHERE open_ind = true ORDER BY filed_dt ASC LIMIT 1", "Log a liability claim"]
    - ["roomiest handicap accessible building", "SELECT bldg_desc FROM bldg WHERE ada_ind = true ORDER BY sqft DESC LIMIT 1", "Reserve a room"]
    - ["who got our biggest payout for a fender bender", "SELECT clmt_nm FROM liab_clm WHERE cause = 'vehicle_collision' ORDER BY pd_amt DESC LIMIT 1"]
    - ["live claims with more than $10,000 set aside that aren't potholes", "SELECT * FROM liab_clm WHERE open_ind = true AND rsv_amt > 10000 AND cause != 'pothole'", "Log a liability claim"]
    - ["pre-1960 buildings that don't meet ADA", "SELECT bldg_desc FROM bldg WHERE yr_blt < 1960 AND ada_ind = false", "Submit a work order"]
    - ["claims for falls with a hearing still ahead", "SELECT * FROM liab_clm WHERE cause = 'slip_fall' AND hear_dt >= 'today'"]
    - ["departments carrying more people than they're approved for", "SELECT dept_desc FROM dept WHERE fte_act > fte_auth", "Post a job"]
    - ["how much vanished between gross and net on my latest check", "SELECT gross_amt - net_amt FROM my_paystub ORDER BY chk_dt DESC LIMIT 1"]
    - ["On how many claims did we shell out beyond the reserve?", "SELECT count(*) FROM liab_clm WHERE pd_amt > rsv_amt"]
    - ["payouts by department on claims filed in 2025", "SELECT dept_desc, sum(pd_amt) FROM liab_clm JOIN dept WHERE filed_dt = '2025' GROUP BY dept_desc"]
    - ["my time and a half pay, year over year", "SELECT year(chk_dt), sum(ot_amt) FROM my_paystub GROUP BY year(chk_dt)", "Submit overtime"]
    - ["Marlene Kowalczyk is on the line about her claim, who's handling it", "SELECT ename FROM pers WHERE pernr = (SELECT adj_pernr FROM liab_clm WHERE clmt_nm = 'Marlene Kowalczyk')", "Log a liability claim"]
    - ["street address for Weights and Measures", "SELECT addr FROM bldg WHERE bldg_cd = (SELECT bldg_cd FROM dept WHERE dept_desc = 'Weights and Measures')"]
    - ["Old Courthouse janitor's extension", "SELECT ph_ext FROM pers WHERE pernr = (SELECT cust_pernr FROM bldg WHERE bldg_desc = 'Old Courthouse')", "Submit a work order"]
    - ["who directs the department on the hook for LC-9052", "SELECT ename FROM pers WHERE pernr = (SELECT dir_pernr FROM dept WHERE dept_cd = (SELECT dept_cd FROM liab_clm WHERE clm_no = 'LC-9052'))"]
    - ["get me an email for the head of whichever department has spent most", "SELECT email FROM pers WHERE pernr = (SELECT dir_pernr FROM dept ORDER BY expend_amt DESC LIMIT 1)", "Transfer funds"]
    - ["I have papers to walk over to Curtis Yamada. What building?", "SELECT bldg_desc FROM bldg WHERE bldg_cd = (SELECT bldg_cd FROM dept WHERE dept_cd = (SELECT dept_cd FROM pers WHERE ename = 'Curtis Yamada'))"]
    - ["who green-lit my day off on March 14", "SELECT ename FROM pers WHERE pernr = (SELECT aprv_pernr FROM my_abs WHERE abs_dt = 'March 14')", "Request time off"]
    - ["what rung of the pay scale am i on", "SELECT step FROM my_pa"]
    - ["what year did the Juvenile Annex go up", "SELECT yr_blt FROM bldg WHERE bldg_desc = 'Juvenile Annex'", "Reserve a room"]
    - ["how many sewer claims came in this year // and for falling limbs", "SELECT count(*) FROM liab_clm WHERE cause = 'tree_damage' AND filed_dt = 'this year'"]
    - ["list my family leave // just the days I wasn't paid for", "SELECT * FROM my_abs WHERE abs_typ = 'family' AND paid_ind = false", "Request time off"]
    - ["does comp time expire", "SEARCH", "Request time off"]
    - ["County offices closed for snow but I was already on vacation.", "SEARCH"]
    - ["my check was way too big this time and I don't want trouble", "SEARCH", "Change deductions"]
    - ["how long does a resident have to file a pothole claim", "SEARCH", "Log a liability claim"]
    - ["coworker ran out of sick hours, wondering about giving her some of mine", "SEARCH", "Request time off"]
    - ["can I wear a campaign button in a county building", "SEARCH"]
    - ["With the years I've put in, how fast should vacation be accruing?", "SEARCH (SELECT svc_yrs FROM my_pa)"]
    - ["get maintenance out to the leaking toilet on 2nd floor of the annex", "START", "Submit a work order"]
    - ["withhold an extra $40 federal from now on", "START", "Change deductions"]
# Public library service
- tables:
    branches: {about: "Library branches.", columns: "branch_no branch_name phone weekly_open_hours volunteer_run stock_budget stock_spend last_refurbished librarian_id"}
    my_staff: {about: "People the user manages.", columns: "payroll_id name date_joined terms contracted_hours first_aider review_due branch_no", values: {terms: [permanent, temporary, casual, apprentice]}}
    subscriptions: {about: "Contracts for online resources.", columns: "sub_id resource publisher_id yearly_cost licences licences_used renewal_date owner_id"}
    publisher: {one: true, about: "A supplier of resources.", columns: "publisher_id company rep_name rep_email helpline"}
    directory: {one: true, about: "One member of library staff.", columns: "payroll_id name job email direct_line branch_no"}
    my_extra_shifts: {about: "Shifts the user has worked beyond contract.", columns: "shift_date branch_no cover_reason hours pay", values: {cover_reason: [sickness, holiday, vacancy, event, stocktake]}}
    my_terms: {one: true, about: "The user's job details.", columns: "name job scale_point contracted_hours pension_scheme branch_no"}
  questions:
    - ["hours I've done filling in for ill colleagues since Easter", "SELECT sum(hours) FROM my_extra_shifts WHERE cover_reason = 'sickness' AND shift_date >= 'Easter'", "Report my absence"]
    - ["what did author evenings and the like earn me in October", "SELECT sum(pay) FROM my_extra_shifts WHERE cover_reason = 'event' AND shift_date = 'October'", "Claim extra hours"]
    - ["Feels like I'm always in. How many additional shifts did I pick up last month?", "SELECT count(*) FROM my_extra_shifts WHERE shift_date = 'last month'"]
    - ["mean length of my inventory shifts", "SELECT avg(hours) FROM my_extra_shifts WHERE cover_reason = 'stocktake'"]
    - ["which branch has gone longest without a lick of paint", "SELECT branch_name FROM branches ORDER BY last_refurbished ASC LIMIT 1", "Report a repair"]
    - ["greenest of my permanent people", "SELECT name FROM my_staff WHERE terms = 'permanent' ORDER BY date_joined DESC LIMIT 1"]
    - ["the e-resource that sets us back the most", "SELECT resource FROM subscriptions ORDER BY yearly_cost DESC LIMIT 1", "Cancel a subscription"]
    - ["which volunteer library has its doors open least", "SELECT branch_name FROM branches WHERE volunteer_run = true ORDER BY weekly_open_hours ASC LIMIT 1"]
    - ["need a first aider from my staff, at least 20 hours, no casuals", "SELECT name FROM my_staff WHERE first_aider = true AND contracted_hours >= 20 AND terms != 'casual'", "Publish the rota"]
    - ["subs renewing next quarter that cost over 5 grand", "SELECT resource FROM subscriptions WHERE renewal_date = 'next quarter' AND yearly_cost > 5000"]
    - ["which of my temps am I late appraising", "SELECT name FROM my_staff WHERE terms = 'temporary' AND review_due < 'today'", "Schedule a review"]
    - ["can Hollin Park still afford any books, how much", "SELECT stock_budget - stock_spend FROM branches WHERE branch_name = 'Hollin Park'", "Order stock"]
    - ["where are we wasting the most logins", "SELECT resource FROM subscriptions ORDER BY licences - licences_used DESC LIMIT 1"]
    - ["branches that have got through less than half their book fund", "SELECT branch_name FROM branches WHERE stock_spend < stock_budget / 2", "Order stock"]
    - ["how are my people spread over the branches", "SELECT branch_name, count(*) FROM my_staff JOIN branches GROUP BY branch_name"]
    - ["my extra hours this year by day of the week", "SELECT weekday(shift_date), sum(hours) FROM my_extra_shifts WHERE shift_date = 'this year' GROUP BY weekday(shift_date)", "Claim extra hours"]
    - ["FamilyTrace is down and there's a queue. Helpline?", "SELECT helpline FROM publisher WHERE publisher_id = (SELECT publisher_id FROM subscriptions WHERE resource = 'FamilyTrace')", "Log an IT fault"]
    - ["who looks after Cropper Street these days", "SELECT name FROM directory WHERE payroll_id = (SELECT librarian_id FROM branches WHERE branch_name = 'Cropper Street')"]
    - ["who on our side owns NewsVault", "SELECT name FROM directory WHERE payroll_id = (SELECT owner_id FROM subscriptions WHERE resource = 'NewsVault')", "Cancel a subscription"]
    - ["rep's email for whatever renews next", "SELECT rep_email FROM publisher WHERE publisher_id = (SELECT publisher_id FROM subscriptions WHERE renewal_date >= 'today' ORDER BY renewal_date ASC LIMIT 1)"]
    - ["left my coat at the branch where I did my last extra shift, whats their number", "SELECT phone FROM branches WHERE branch_no = (SELECT branch_no FROM my_extra_shifts ORDER BY shift_date DESC LIMIT 1)", "Claim extra hours"]
    - ["the librarian at Oonagh Pryce's branch is who", "SELECT name FROM directory WHERE payroll_id = (SELECT librarian_id FROM branches WHERE branch_no = (SELECT branch_no FROM directory WHERE name = 'Oonagh Pryce'))"]
    - ["direct line of the person heading the most recently done-up library", "SELECT direct_line FROM directory WHERE payroll_id = (SELECT librarian_id FROM branches ORDER BY last_refurbished DESC LIMIT 1)"]
    - ["who's our account manager at Quillon Digital", "SELECT rep_name FROM publisher WHERE company = 'Quillon Digital'", "Order stock"]
    - ["which retirement plan did I end up in", "SELECT pension_scheme FROM my_terms", "Opt out of pension"]
    - ["who are my apprentices // how many hours is that between them", "SELECT sum(contracted_hours) FROM my_staff WHERE terms = 'apprentice'"]
    - ["what do we pay for TuneStream // who sells it", "SELECT company FROM publisher WHERE publisher_id = (SELECT publisher_id FROM subscriptions WHERE resource = 'TuneStream')", "Cancel a subscription"]
    - ["do staff pay overdue fines", "SEARCH"]
    - ["A police officer is at the desk asking what a reader has borrowed.", "SEARCH", "Report an incident"]
    - ["are sunday shifts paid at a higher rate", "SEARCH", "Claim extra hours"]
    - ["the other person went home so it's only me in the branch", "SEARCH", "Publish the rota"]
    - ["somebody has dumped six boxes of donated books on us", "SEARCH", "Order stock"]
    - ["after how long does a temporary member of staff become permanent", "SEARCH"]
    - ["given my weekly hours what holiday am I entitled to", "SEARCH (SELECT contracted_hours FROM my_terms)", "Book holiday"]
    - ["Did 3 hrs over at Hollin Park yesterday, can you put that in", "START", "Claim extra hours"]
    - ["set up Marcus's appraisal for the 12th", "START", "Schedule a review"]
# Fire and rescue service
- tables:
    my_svc_rec: {one: true, about: "The user's service record.", columns: "nm rank duty_sys attest_dt stn_id oic_no"}
    my_turnouts: {about: "Call-outs the user was paid for.", columns: "inc_no inc_dt inc_typ mins fee cmdr_no", values: {inc_typ: [dwelling_fire, road_collision, false_alarm, flooding, animal_rescue]}}
    my_quals: {about: "Qualifications the user holds.", columns: "qual_nm pass_dt exp_dt score assr_no"}
    stn: {about: "Fire stations.", columns: "stn_id stn_nm crewing estab strength pumps gym_yn stn_tel cmdr_no", values: {crewing: [wholetime, on_call, day_crewed]}}
    trg_crs: {about: "Courses scheduled at the training school.", columns: "crs_id crs_nm st_dt len_days cap enrolled instr_no stn_id"}
    cap_wks: {about: "Building works at stations.", columns: "job_id job_desc stn_id bldr_nm quote_amt final_amt compl_dt surv_no"}
    member: {one: true, about: "One member of the service.", columns: "svc_no nm rank mob_no e_addr stn_id oic_no"}
  questions:
    - ["how many shouts did I go on in November that turned out to be nothing", "SELECT count(*) FROM my_turnouts WHERE inc_typ = 'false_alarm' AND inc_dt = 'November'", "Claim a turnout"]
    - ["money from RTCs this tax year", "SELECT sum(fee) FROM my_turnouts WHERE inc_typ = 'road_collision' AND inc_dt = 'this tax year'"]
    - ["how long am I normally out for at a house fire", "SELECT avg(mins) FROM my_turnouts WHERE inc_typ = 'dwelling_fire'", "Book off the run"]
    - ["My daughter wants to know how many cats, cows etc I've been called to since 2022", "SELECT count(*) FROM my_turnouts WHERE inc_typ = 'animal_rescue' AND inc_dt >= '2022'"]
    - ["which qual did i only scrape through, lowest mark", "SELECT qual_nm FROM my_quals ORDER BY score ASC LIMIT 1", "Apply for a course"]
    - ["quickest course to get done that starts in March", "SELECT crs_nm FROM trg_crs WHERE st_dt = 'March' ORDER BY len_days ASC LIMIT 1", "Apply for a course"]
    - ["retained station with the most engines", "SELECT stn_nm FROM stn WHERE crewing = 'on_call' ORDER BY pumps DESC LIMIT 1"]
    - ["What was the last building job to be finished?", "SELECT job_desc FROM cap_wks WHERE compl_dt <= 'today' ORDER BY compl_dt DESC LIMIT 1", "Report a station defect"]
    - ["full time stations with 2 or more appliances and nowhere to work out", "SELECT stn_nm FROM stn WHERE crewing = 'wholetime' AND pumps >= 2 AND gym_yn = false"]
    - ["flood jobs last winter that kept me out over 180 minutes", "SELECT * FROM my_turnouts WHERE inc_typ = 'flooding' AND inc_dt = 'last winter' AND mins > 180", "Claim a turnout"]
    - ["am i out of ticket on anything", "SELECT qual_nm FROM my_quals WHERE exp_dt < 'today'", "Apply for a course"]
    - ["which stations are under their proper numbers", "SELECT stn_nm FROM stn WHERE strength < estab", "Request a posting"]
    - ["by how much did the Drill Tower Rebuild overshoot the estimate", "SELECT final_amt - quote_amt FROM cap_wks WHERE job_desc = 'Drill Tower Rebuild'"]
    - ["oversubscribed courses starting next month", "SELECT crs_nm FROM trg_crs WHERE enrolled > cap AND st_dt = 'next month'"]
    - ["tally my 2025 call outs under each type", "SELECT inc_typ, count(*) FROM my_turnouts WHERE inc_dt = '2025' GROUP BY inc_typ", "Claim a turnout"]
    - ["what each builder has ended up costing us", "SELECT bldr_nm, sum(final_amt) FROM cap_wks GROUP BY bldr_nm"]
    - ["who was in charge at incident 48812", "SELECT nm FROM member WHERE svc_no = (SELECT cmdr_no FROM my_turnouts WHERE inc_no = 48812)", "Submit a debrief"]
    - ["who's the guvnor at Ashby Moor", "SELECT nm FROM member WHERE svc_no = (SELECT cmdr_no FROM stn WHERE stn_nm = 'Ashby Moor')"]
    - ["Need a copy of my Breathing Apparatus paperwork. Email for the person who passed me?", "SELECT e_addr FROM member WHERE svc_no = (SELECT assr_no FROM my_quals WHERE qual_nm = 'Breathing Apparatus')"]
    - ["running late for Rope Rescue 2, landline of the station hosting it", "SELECT stn_tel FROM stn WHERE stn_id = (SELECT stn_id FROM trg_crs WHERE crs_nm = 'Rope Rescue 2')", "Apply for a course"]
    - ["which station had the most expensive works in the end", "SELECT stn_nm FROM stn WHERE stn_id = (SELECT stn_id FROM cap_wks ORDER BY final_amt DESC LIMIT 1)"]
    - ["my station commanders mobile", "SELECT mob_no FROM member WHERE svc_no = (SELECT cmdr_no FROM stn WHERE stn_id = (SELECT stn_id FROM my_svc_rec))", "Book off the run"]
    - ["surveyor for Bay Door Replacement?", "SELECT nm FROM member WHERE svc_no = (SELECT surv_no FROM cap_wks WHERE job_desc = 'Bay Door Replacement')", "Report a station defect"]
    - ["date I was sworn in", "SELECT attest_dt FROM my_svc_rec"]
    - ["how senior is Gwen Tolhurst, what rank", "SELECT rank FROM member WHERE nm = 'Gwen Tolhurst'", "Apply for promotion"]
    - ["when does Hazmat Foundation begin // who's taking it", "SELECT nm FROM member WHERE svc_no = (SELECT instr_no FROM trg_crs WHERE crs_nm = 'Hazmat Foundation')"]
    - ["my turnout fees for June // how many calls was that", "SELECT count(*) FROM my_turnouts WHERE inc_dt = 'June'", "Claim a turnout"]
    - ["can I grow a beard", "SEARCH"]
    - ["I failed the bleep test this morning.", "SEARCH", "Book a fitness test"]
    - ["is there still a fee if I reach the station and the pump's gone", "SEARCH", "Claim a turnout"]
    - ["haven't been sleeping since that fatal on the bypass", "SEARCH", "Submit a debrief"]
    - ["we're moving house and it's eight minutes from the station", "SEARCH", "Change my address"]
    - ["how often must the driving qualification be refreshed", "SEARCH", "Apply for a course"]
    - ["What's the retirement age for my rank?", "SEARCH (SELECT rank FROM my_svc_rec)"]
    - ["show me as unavailable from 6 tonight til sunday", "START", "Book off the run"]
    - ["showers at Ashby Moor are stone cold, report it pls", "START", "Report a station defect"]
# Community dental and family health centers
- tables:
    my_continuing_education_records: {about: "Continuing education that the user has earned.", columns: "activity_name attended_date delivery_format credits_earned tuition_paid_amount tuition_reimbursed_amount", values: {delivery_format: [webinar, conference, hands_on_workshop, self_study]}}
    my_time_off_transactions: {about: "Time off that the user has taken.", columns: "transaction_number absence_date time_off_plan hours_deducted approving_associate_number", values: {time_off_plan: [vacation, illness, parental, floating_holiday, education]}}
    my_supervised_associates: {about: "Associates whom the user supervises.", columns: "associate_number preferred_full_name clinical_role employment_start_date hourly_pay_rate speaks_spanish license_expiration_date health_center_number", values: {clinical_role: [hygienist, dental_assistant, nurse, receptionist, dentist]}}
    my_associate_record: {one: true, about: "The user's HR record.", columns: "preferred_full_name business_title full_time_equivalent health_center_number supervisor_associate_number"}
    query_health_centers: {about: "Clinic locations.", columns: "health_center_number health_center_name main_phone_number treatment_chair_count staffed_chair_count monthly_rent_amount open_on_saturdays practice_manager_associate_number"}
    query_grant_awards: {about: "Grants that fund programs.", columns: "award_number program_name funding_organization_name awarded_amount drawn_down_amount period_end_date program_lead_associate_number health_center_number"}
    lookup_associate: {one: true, about: "Contact details for one associate.", columns: "associate_number preferred_full_name business_title company_email mobile_phone_number health_center_number supervisor_associate_number"}
  questions:
    - ["how many CEs have I racked up from online talks this year", "SELECT sum(credits_earned) FROM my_continuing_education_records WHERE delivery_format = 'webinar' AND attended_date = 'this year'", "Log a CE activity"]
    - ["How much time did I get off for the baby in 2024?", "SELECT sum(hours_deducted) FROM my_time_off_transactions WHERE time_off_plan = 'parental' AND absence_date = '2024'", "Apply for parental leave"]
    - ["what did work pay me back for conventions last year", "SELECT sum(tuition_reimbursed_amount) FROM my_continuing_education_records WHERE delivery_format = 'conference' AND attended_date = 'last year'", "Request tuition reimbursement"]
    - ["# of dates i was home under the weather in Q1", "SELECT count(*) FROM my_time_off_transactions WHERE time_off_plan = 'illness' AND absence_date = 'Q1'"]
    - ["which of my front desk folks makes the least", "SELECT preferred_full_name FROM my_supervised_associates WHERE clinical_role = 'receptionist' ORDER BY hourly_pay_rate ASC LIMIT 1", "Propose a raise"]
    - ["my most tenured RN", "SELECT preferred_full_name FROM my_supervised_associates WHERE clinical_role = 'nurse' ORDER BY employment_start_date ASC LIMIT 1"]
    - ["what program's funding dries up first from here on", "SELECT program_name FROM query_grant_awards WHERE period_end_date >= 'today' ORDER BY period_end_date ASC LIMIT 1", "Request a drawdown"]
    - ["location with the steepest lease", "SELECT health_center_name FROM query_health_centers ORDER BY monthly_rent_amount DESC LIMIT 1"]
    - ["Family from Guatemala coming in. Do I have a Spanish-speaking hygienist?", "SELECT preferred_full_name FROM my_supervised_associates WHERE speaks_spanish = true AND clinical_role = 'hygienist'", "Book an interpreter"]
    - ["saturday clinics with no fewer than 6 chairs and rent below 9000", "SELECT health_center_name FROM query_health_centers WHERE open_on_saturdays = true AND treatment_chair_count >= 6 AND monthly_rent_amount < 9000"]
    - ["dentists aside, is anybody under me working on a dead license", "SELECT preferred_full_name FROM my_supervised_associates WHERE clinical_role != 'dentist' AND license_expiration_date < 'today'", "Upload a license"]
    - ["how much am I out of pocket on classes overall", "SELECT sum(tuition_paid_amount - tuition_reimbursed_amount) FROM my_continuing_education_records", "Request tuition reimbursement"]
    - ["grant with the most money left on the table", "SELECT program_name FROM query_grant_awards ORDER BY awarded_amount - drawn_down_amount DESC LIMIT 1"]
    - ["sites that have chairs with nobody to work them", "SELECT health_center_name FROM query_health_centers WHERE staffed_chair_count < treatment_chair_count", "Open a position"]
    - ["avg wage for each job on my team", "SELECT clinical_role, avg(hourly_pay_rate) FROM my_supervised_associates GROUP BY clinical_role"]
    - ["show the vacation hours I burned each month of 2025", "SELECT month(absence_date), sum(hours_deducted) FROM my_time_off_transactions WHERE time_off_plan = 'vacation' AND absence_date = '2025' GROUP BY month(absence_date)", "Request PTO"]
    - ["who's the point person for Healthy Smiles", "SELECT preferred_full_name FROM lookup_associate WHERE associate_number = (SELECT program_lead_associate_number FROM query_grant_awards WHERE program_name = 'Healthy Smiles')"]
    - ["alarm is going off at Eastlake, I need the office manager's cell", "SELECT mobile_phone_number FROM lookup_associate WHERE associate_number = (SELECT practice_manager_associate_number FROM query_health_centers WHERE health_center_name = 'Eastlake')", "Report a facility issue"]
    - ["Moms First is run out of where", "SELECT health_center_name FROM query_health_centers WHERE health_center_number = (SELECT health_center_number FROM query_grant_awards WHERE program_name = 'Moms First')"]
    - ["main line at the clinic Dmitri Salazar works in", "SELECT main_phone_number FROM query_health_centers WHERE health_center_number = (SELECT health_center_number FROM lookup_associate WHERE preferred_full_name = 'Dmitri Salazar')", "Book an interpreter"]
    - ["who manages the center that landed our largest award", "SELECT preferred_full_name FROM lookup_associate WHERE associate_number = (SELECT practice_manager_associate_number FROM query_health_centers WHERE health_center_number = (SELECT health_center_number FROM query_grant_awards ORDER BY awarded_amount DESC LIMIT 1))"]
    - ["want to send a welcome note to my latest hire, what's the email", "SELECT company_email FROM lookup_associate WHERE associate_number = (SELECT associate_number FROM my_supervised_associates ORDER BY employment_start_date DESC LIMIT 1)", "Open a position"]
    - ["TO-5518 was approved by whom", "SELECT preferred_full_name FROM lookup_associate WHERE associate_number = (SELECT approving_associate_number FROM my_time_off_transactions WHERE transaction_number = 'TO-5518')", "Request PTO"]
    - ["who bankrolls Sealants in Schools", "SELECT funding_organization_name FROM query_grant_awards WHERE program_name = 'Sealants in Schools'", "Request a drawdown"]
    - ["what does HR have me down as, title wise", "SELECT business_title FROM my_associate_record"]
    - ["how many chairs at Riverbend // they open saturdays?", "SELECT open_on_saturdays FROM query_health_centers WHERE health_center_name = 'Riverbend'"]
    - ["my dental assistants // which came on board after 2023", "SELECT preferred_full_name FROM my_supervised_associates WHERE clinical_role = 'dental_assistant' AND employment_start_date > '2023'", "Propose a raise"]
    - ["how many credits does a hygienist need to renew", "SEARCH", "Log a CE activity"]
    - ["I accidentally opened my neighbor's chart.", "SEARCH"]
    - ["is there a discount on braces for employees' kids", "SEARCH"]
    - ["my assistant says her license renewal is stuck with the state board", "SEARCH", "Upload a license"]
    - ["ok to buy pizza for an outreach day with grant money?", "SEARCH", "Request a drawdown"]
    - ["we're adopting in the spring and I have no idea what I get", "SEARCH", "Apply for parental leave"]
    - ["what's the yearly tuition cap at my FTE", "SEARCH (SELECT full_time_equivalent FROM my_associate_record)", "Request tuition reimbursement"]
    - ["add 2 credits for last night's infection control webinar", "START", "Log a CE activity"]
    - ["Could we get an ASL interpreter at Eastlake Monday at 10?", "START", "Book an interpreter"]
# National museum
- tables:
    galleries: {about: "Rooms open to the public.", columns: "gallery_ref gallery_name wing area_sqm climate_controlled attendants_needed attendants_rostered supervisor_ref"}
    exhibitions: {about: "Temporary exhibitions.", columns: "exhibition_ref exhibition_name first_day last_day ticketed estimate outturn curator_ref gallery_ref contractor_ref"}
    contractor: {one: true, about: "One outside contractor.", columns: "contractor_ref trading_name speciality office_phone enquiries_email"}
    departments: {about: "The museum's departments.", columns: "department_ref department_name keeper_ref headcount sick_days_ytd training_budget"}
    colleague: {one: true, about: "One person on the staff list.", columns: "colleague_ref known_as job_title extension email department_ref"}
    my_card_spend: {about: "Purchases on the user's procurement card.", columns: "purchased_on merchant spend_type total receipt_attached exhibition_ref", values: {spend_type: [hospitality, books, packing_materials, travel, postage]}}
    my_appointment: {one: true, about: "The user's own post.", columns: "known_as job_title grade card_limit started_on department_ref"}
  questions:
    - ["wining and dining on my card last quarter came to what", "SELECT sum(total) FROM my_card_spend WHERE spend_type = 'hospitality' AND purchased_on = 'last quarter'", "Declare hospitality"]
    - ["how much have I been spending on bubble wrap and crates this year", "SELECT sum(total) FROM my_card_spend WHERE spend_type = 'packing_materials' AND purchased_on = 'this year'"]
    - ["Finance are chasing me. How many of my August purchases have no proof with them?", "SELECT count(*) FROM my_card_spend WHERE purchased_on = 'August' AND receipt_attached = false", "Upload a receipt"]
    - ["average I pay when i send something by mail", "SELECT avg(total) FROM my_card_spend WHERE spend_type = 'postage'"]
    - ["which exhibition comes down next", "SELECT exhibition_name FROM exhibitions WHERE last_day >= 'today' ORDER BY last_day ASC LIMIT 1", "Request guest tickets"]
    - ["department that's lost the fewest days to illness", "SELECT department_name FROM departments ORDER BY sick_days_ytd ASC LIMIT 1", "Report sickness"]
    - ["tiniest air conditioned room", "SELECT gallery_name FROM galleries WHERE climate_controlled = true ORDER BY area_sqm ASC LIMIT 1"]
    - ["of the free shows, which ended up costing most", "SELECT exhibition_name FROM exhibitions WHERE ticketed = false ORDER BY outturn DESC LIMIT 1"]
    - ["Got a textile loan to place. Humidity-controlled galleries over 150 square metres outside the East wing?", "SELECT gallery_name FROM galleries WHERE climate_controlled = true AND area_sqm > 150 AND wing != 'East'", "Request an object move"]
    - ["departments of 15 plus people with under £4000 for courses", "SELECT department_name FROM departments WHERE headcount >= 15 AND training_budget < 4000", "Request training"]
    - ["paid-entry shows that are on right now", "SELECT exhibition_name FROM exhibitions WHERE ticketed = true AND first_day <= 'today' AND last_day >= 'today'", "Request guest tickets"]
    - ["any rooms short of warders", "SELECT gallery_name FROM galleries WHERE attendants_rostered < attendants_needed"]
    - ["shows that came in cheaper than we'd reckoned", "SELECT exhibition_name FROM exhibitions WHERE outturn < estimate", "Raise a purchase order"]
    - ["training money per head in Conservation", "SELECT training_budget / headcount FROM departments WHERE department_name = 'Conservation'", "Request training"]
    - ["floor space in each wing", "SELECT wing, sum(area_sqm) FROM galleries GROUP BY wing"]
    - ["carve up my trip costs according to exhibition", "SELECT exhibition_name, sum(total) FROM my_card_spend JOIN exhibitions WHERE spend_type = 'travel' GROUP BY exhibition_name", "Book travel"]
    - ["who put together Silk and Silver", "SELECT known_as FROM colleague WHERE colleague_ref = (SELECT curator_ref FROM exhibitions WHERE exhibition_name = 'Silk and Silver')"]
    - ["a plinth is wobbling in Frozen Worlds, phone for the firm that built the show", "SELECT office_phone FROM contractor WHERE contractor_ref = (SELECT contractor_ref FROM exhibitions WHERE exhibition_name = 'Frozen Worlds')", "Report damage"]
    - ["who oversees the Long Room", "SELECT known_as FROM colleague WHERE colleague_ref = (SELECT supervisor_ref FROM galleries WHERE gallery_name = 'Long Room')"]
    - ["ext for the floor supervisor wherever Maps of Empire is hung", "SELECT extension FROM colleague WHERE colleague_ref = (SELECT supervisor_ref FROM galleries WHERE gallery_ref = (SELECT gallery_ref FROM exhibitions WHERE exhibition_name = 'Maps of Empire'))", "Request an object move"]
    - ["how do I reach the head of Numismatics by email", "SELECT email FROM colleague WHERE colleague_ref = (SELECT keeper_ref FROM departments WHERE department_name = 'Numismatics')"]
    - ["which contractor did the exhibition that overran its estimate furthest", "SELECT trading_name FROM contractor WHERE contractor_ref = (SELECT contractor_ref FROM exhibitions ORDER BY outturn - estimate DESC LIMIT 1)", "Raise a purchase order"]
    - ["Who is Anselm Okoro's keeper?", "SELECT known_as FROM colleague WHERE colleague_ref = (SELECT keeper_ref FROM departments WHERE department_ref = (SELECT department_ref FROM colleague WHERE known_as = 'Anselm Okoro'))"]
    - ["what does my card max out at", "SELECT card_limit FROM my_appointment", "Raise my card limit"]
    - ["what line of work are Harbin Joyce Ltd in", "SELECT speciality FROM contractor WHERE trading_name = 'Harbin Joyce Ltd'"]
    - ["when does Clay Armies start // in which room", "SELECT gallery_name FROM galleries WHERE gallery_ref = (SELECT gallery_ref FROM exhibitions WHERE exhibition_name = 'Clay Armies')", "Request guest tickets"]
    - ["books I bought in 2025 // what was the dearest", "SELECT * FROM my_card_spend WHERE spend_type = 'books' AND purchased_on = '2025' ORDER BY total DESC LIMIT 1"]
    - ["Used the procurement card at the supermarket by mistake.", "SEARCH", "Upload a receipt"]
    - ["does my pass get me into other museums' exhibitions", "SEARCH", "Request guest tickets"]
    - ["a visitor wants me to value her grandad's medals", "SEARCH"]
    - ["how hot must a gallery get before attendants are stood down", "SEARCH", "Report damage"]
    - ["I collect coins myself and there's an auction the museum might bid in", "SEARCH", "Declare hospitality"]
    - ["how do sabbaticals work for curators", "SEARCH"]
    - ["up to what value can somebody on my grade approve an order", "SEARCH (SELECT grade FROM my_appointment)", "Raise a purchase order"]
    - ["have the bronze horse taken from the store to the Long Room on Friday", "START", "Request an object move"]
    - ["get me a return to Edinburgh on the 9th", "START", "Book travel"]
# Government research laboratory
- tables:
    proj: {about: "Funded research projects.", columns: "wbs proj_nm pi_id div_cd spons fund_amt cost_amt pop_end clsfd"}
    my_lbr: {about: "Hours the user has charged.", columns: "chg_dt wbs pay_cd hrs apv_id", values: {pay_cd: [regular, telework, field_work, sick, vacation]}}
    org_div: {about: "Research divisions.", columns: "div_cd div_nm chief_id admin_id hc"}
    lab_rm: {about: "Laboratory rooms.", columns: "rm_id rm_nm bldg haz_cls max_occ cur_occ insp_due div_cd poc_id", values: {haz_cls: [laser, radiological, chemical, biological, none]}}
    my_trv: {about: "The user's travel vouchers.", columns: "vch_no dep_dt dest purp adv_amt exp_amt intl wbs", values: {purp: [conference, sponsor_review, experiment, recruiting]}}
    who_is: {one: true, about: "One staff member.", columns: "emp_id full_nm ttl ph mail div_cd"}
    my_hr: {one: true, about: "The user's HR data.", columns: "full_nm ttl appt_typ clr_lvl base_sal div_cd"}
  questions:
    - ["how much wfh did i log in September", "SELECT sum(hrs) FROM my_lbr WHERE pay_cd = 'telework' AND chg_dt = 'September'", "Request a telework agreement"]
    - ["How many trips abroad did I get to take last year?", "SELECT count(*) FROM my_trv WHERE intl = true AND dep_dt = 'last year'", "Request travel"]
    - ["what does a symposium trip run me on average", "SELECT avg(exp_amt) FROM my_trv WHERE purp = 'conference'"]
    - ["cash I was fronted for travel since October", "SELECT sum(adv_amt) FROM my_trv WHERE dep_dt >= 'October'", "File a voucher"]
    - ["Looking for something to charge to. Which unclassified project has the most runway in dollars?", "SELECT proj_nm FROM proj WHERE clsfd = false ORDER BY fund_amt - cost_amt DESC LIMIT 1", "Submit my timecard"]
    - ["which rad lab gets inspected next", "SELECT rm_nm FROM lab_rm WHERE haz_cls = 'radiological' AND insp_due >= 'today' ORDER BY insp_due ASC LIMIT 1"]
    - ["where'd I go on my most frugal trip", "SELECT dest FROM my_trv ORDER BY exp_amt ASC LIMIT 1", "Request travel"]
    - ["most populous division", "SELECT div_nm FROM org_div ORDER BY hc DESC LIMIT 1"]
    - ["secret projects worth 2 million or more not paid for by the Navy", "SELECT proj_nm FROM proj WHERE clsfd = true AND fund_amt >= 2000000 AND spons != 'Navy'"]
    - ["stateside hiring trips of mine that topped $1200", "SELECT * FROM my_trv WHERE intl = false AND purp = 'recruiting' AND exp_amt > 1200", "File a voucher"]
    - ["chem rooms that missed their inspection date", "SELECT rm_nm FROM lab_rm WHERE haz_cls = 'chemical' AND insp_due < 'today'", "Schedule an inspection"]
    - ["trips where the advance was more than I ended up needing", "SELECT * FROM my_trv WHERE adv_amt > exp_amt", "File a voucher"]
    - ["how many more people fit in the Cryo Suite", "SELECT max_occ - cur_occ FROM lab_rm WHERE rm_nm = 'Cryo Suite'", "Request room access"]
    - ["projects underwater by over 50k", "SELECT proj_nm FROM proj WHERE cost_amt - fund_amt > 50000"]
    - ["where did my hours go last month, per project", "SELECT proj_nm, sum(hrs) FROM my_lbr JOIN proj WHERE chg_dt = 'last month' GROUP BY proj_nm", "Submit my timecard"]
    - ["funding totals for each customer agency", "SELECT spons, sum(fund_amt) FROM proj GROUP BY spons"]
    - ["whose baby is Nightjar", "SELECT full_nm FROM who_is WHERE emp_id = (SELECT pi_id FROM proj WHERE proj_nm = 'Nightjar')"]
    - ["Something's beeping inside Optics Bay 3. Phone for its contact?", "SELECT ph FROM who_is WHERE emp_id = (SELECT poc_id FROM lab_rm WHERE rm_nm = 'Optics Bay 3')", "Report a hazard"]
    - ["secretary for Applied Materials, name", "SELECT full_nm FROM who_is WHERE emp_id = (SELECT admin_id FROM org_div WHERE div_nm = 'Applied Materials')"]
    - ["email of the PI whose project paid for voucher TV-3097", "SELECT mail FROM who_is WHERE emp_id = (SELECT pi_id FROM proj WHERE wbs = (SELECT wbs FROM my_trv WHERE vch_no = 'TV-3097'))", "File a voucher"]
    - ["who's chief of the division with the richest project", "SELECT full_nm FROM who_is WHERE emp_id = (SELECT chief_id FROM org_div WHERE div_cd = (SELECT div_cd FROM proj ORDER BY fund_amt DESC LIMIT 1))"]
    - ["the High Bay is whose turf, which division", "SELECT div_nm FROM org_div WHERE div_cd = (SELECT div_cd FROM lab_rm WHERE rm_nm = 'High Bay')", "Request room access"]
    - ["who signed for my latest day out in the field", "SELECT full_nm FROM who_is WHERE emp_id = (SELECT apv_id FROM my_lbr WHERE pay_cd = 'field_work' ORDER BY chg_dt DESC LIMIT 1)"]
    - ["what am I cleared to", "SELECT clr_lvl FROM my_hr", "Request room access"]
    - ["charge code for Tidewater", "SELECT wbs FROM proj WHERE proj_nm = 'Tidewater'", "Submit my timecard"]
    - ["who sponsors Kestrel II // when does it wrap", "SELECT pop_end FROM proj WHERE proj_nm = 'Kestrel II'"]
    - ["laser rooms // the ones at capacity", "SELECT rm_nm FROM lab_rm WHERE haz_cls = 'laser' AND cur_occ >= max_occ"]
    - ["I think I've invented something patentable.", "SEARCH"]
    - ["can I tack vacation days onto a conference trip", "SEARCH", "Request travel"]
    - ["a professor from overseas emailed asking for our project data", "SEARCH", "Register a visitor"]
    - ["what do we charge hours to during a government shutdown", "SEARCH", "Submit my timecard"]
    - ["my dosimeter went through the wash", "SEARCH", "Report a hazard"]
    - ["minimum age for an intern to enter a laser room", "SEARCH", "Request room access"]
    - ["is my kind of appointment eligible for relocation money", "SEARCH (SELECT appt_typ FROM my_hr)"]
    - ["add the Cryo Suite to my badge", "START", "Request room access"]
    - ["Dr. Elin Vasko is coming Thursday at 9, put her on the gate list", "START", "Register a visitor"]
# Harbour and ferry authority
- tables:
    my_wage_slips: {about: "The user's weekly wages.", columns: "week_ending basic_pay sea_allowance callout_pay tax pension take_home"}
    my_days_off: {about: "The user's periods away from work.", columns: "booking_no why_off off_from off_until shifts_missed agreed_by", values: {why_off: [holiday, illness, work_injury, lifeboat_duty, lieu]}}
    my_crew: {about: "Crew who report to the user.", columns: "works_no crew_name rating signed_on seasonal medical_expires hours_rostered hours_worked terminal_id", values: {rating: [deckhand, engineer, mate, steward]}}
    terminals: {about: "Ferry terminals and piers.", columns: "terminal_id terminal_name island waiting_room car_spaces upkeep_budget upkeep_spent piermaster_no office_number"}
    agreements: {about: "Contracts that the authority has let.", columns: "agreement_no description work_kind company_no terminal_id value signed finishes officer_no", values: {work_kind: [dredging, catering, cleaning, diving, electrical]}}
    company: {one: true, about: "A business that the authority buys from.", columns: "company_no company_name telephone email_address home_port"}
    worker: {one: true, about: "One employee of the authority.", columns: "works_no worker_name position mobile email_address terminal_id"}
  questions:
    - ["what's the taxman had off me since April", "SELECT sum(tax) FROM my_wage_slips WHERE week_ending >= 'April'", "Get my P60"]
    - ["shifts I lost last year from getting hurt on the job", "SELECT sum(shifts_missed) FROM my_days_off WHERE why_off = 'work_injury' AND off_from = 'last year'", "Report an injury"]
    - ["How many times have I been released for the RNLI this year?", "SELECT count(*) FROM my_days_off WHERE why_off = 'lifeboat_duty' AND off_from = 'this year'", "Ask for time off"]
    - ["being dragged out of bed in January paid me how much in total", "SELECT sum(callout_pay) FROM my_wage_slips WHERE week_ending = 'January'"]
    - ["which of my deckies has been with us the shortest while", "SELECT crew_name FROM my_crew WHERE rating = 'deckhand' ORDER BY signed_on DESC LIMIT 1"]
    - ["best pier for parking", "SELECT terminal_name FROM terminals ORDER BY car_spaces DESC LIMIT 1", "Apply for a parking permit"]
    - ["freshest contract we've put pen to", "SELECT description FROM agreements ORDER BY signed DESC LIMIT 1"]
    - ["whos up next for a medical out of my year-round crew", "SELECT crew_name FROM my_crew WHERE seasonal = false AND medical_expires >= 'today' ORDER BY medical_expires ASC LIMIT 1", "Book a medical"]
    - ["summer-only hands of mine who've done more than 400 hours, stewards excluded", "SELECT crew_name FROM my_crew WHERE seasonal = true AND hours_worked > 400 AND rating != 'steward'"]
    - ["terminals with no shelter indoors and fewer than 20 spaces", "SELECT terminal_name FROM terminals WHERE waiting_room = false AND car_spaces < 20", "Report pier damage"]
    - ["food contracts still running worth at least £30,000", "SELECT description FROM agreements WHERE work_kind = 'catering' AND finishes >= 'today' AND value >= 30000"]
    - ["I owe somebody a rest. Who in my crew is furthest over their roster?", "SELECT crew_name FROM my_crew ORDER BY hours_worked - hours_rostered DESC LIMIT 1", "Change the roster"]
    - ["repairs money remaining across all the piers", "SELECT sum(upkeep_budget - upkeep_spent) FROM terminals", "Report pier damage"]
    - ["weeks when my call-outs beat my basic", "SELECT week_ending FROM my_wage_slips WHERE callout_pay > basic_pay"]
    - ["what landed in my pocket each month in 2025", "SELECT month(week_ending), sum(take_home) FROM my_wage_slips WHERE week_ending = '2025' GROUP BY month(week_ending)", "Get my P60"]
    - ["contract value island by island", "SELECT island, sum(value) FROM agreements JOIN terminals GROUP BY island"]
    - ["Ramp's stuck at Port Ellary, give me the piermaster's mobile quick", "SELECT mobile FROM worker WHERE works_no = (SELECT piermaster_no FROM terminals WHERE terminal_name = 'Port Ellary')", "Report pier damage"]
    - ["who won Channel Deepening", "SELECT company_name FROM company WHERE company_no = (SELECT company_no FROM agreements WHERE description = 'Channel Deepening')"]
    - ["which of our officers is responsible for the fattest contract for divers", "SELECT worker_name FROM worker WHERE works_no = (SELECT officer_no FROM agreements WHERE work_kind = 'diving' ORDER BY value DESC LIMIT 1)", "Approve an invoice"]
    - ["lights are out at Skerry Slip, number for the sparkies contracted there", "SELECT telephone FROM company WHERE company_no = (SELECT company_no FROM agreements WHERE work_kind = 'electrical' AND terminal_id = (SELECT terminal_id FROM terminals WHERE terminal_name = 'Skerry Slip'))"]
    - ["Morag Sinclair sails from where", "SELECT terminal_name FROM terminals WHERE terminal_id = (SELECT terminal_id FROM worker WHERE worker_name = 'Morag Sinclair')", "Change the roster"]
    - ["who said yes to my next holiday", "SELECT worker_name FROM worker WHERE works_no = (SELECT agreed_by FROM my_days_off WHERE why_off = 'holiday' AND off_from >= 'today' ORDER BY off_from ASC LIMIT 1)", "Ask for time off"]
    - ["need to write to the company behind AG-118, their email?", "SELECT email_address FROM company WHERE company_no = (SELECT company_no FROM agreements WHERE agreement_no = 'AG-118')"]
    - ["where do Norvik Marine hail from", "SELECT home_port FROM company WHERE company_name = 'Norvik Marine'"]
    - ["Calum Reid's fit to sail until when", "SELECT medical_expires FROM my_crew WHERE crew_name = 'Calum Reid'", "Book a medical"]
    - ["which terminal has spent most on upkeep // ring them on what", "SELECT office_number FROM terminals ORDER BY upkeep_spent DESC LIMIT 1"]
    - ["my sea allowance for last month // pension too", "SELECT sum(pension) FROM my_wage_slips WHERE week_ending = 'last month'", "Query my wages"]
    - ["Last boat's cancelled and I'm stranded on the island overnight.", "SEARCH", "Claim expenses"]
    - ["how long before a shift do I have to stop drinking", "SEARCH"]
    - ["one of my crew has failed his medical on eyesight", "SEARCH", "Book a medical"]
    - ["is sea allowance pensionable", "SEARCH", "Query my wages"]
    - ["the dredging firm sent a case of whisky to the office", "SEARCH", "Approve an invoice"]
    - ["do seasonal staff keep their travel pass over winter", "SEARCH", "Ask for time off"]
    - ["what certificates must a person in Morag Sinclair's position hold", "SEARCH (SELECT position FROM worker WHERE worker_name = 'Morag Sinclair')"]
    - ["I'll take Monday as a lieu day if you can book it", "START", "Ask for time off"]
    - ["arrange a medical for Calum sometime next week", "START", "Book a medical"]
# Employment and benefits agency
- tables:
    my_position_details: {one: true, about: "The caller's position.", columns: "employee_full_name position_name pay_grade_code probation_completion_date organisation_unit_id reporting_manager_id"}
    retrieve_employee: {one: true, about: "One employee's contact details.", columns: "employee_id employee_full_name position_name office_email office_telephone organisation_unit_id reporting_manager_id"}
    all_organisation_units: {about: "The agency's units.", columns: "organisation_unit_id unit_name unit_head_id payroll_budget_total payroll_forecast_total absence_rate_percent is_public_facing office_location_id"}
    all_office_locations: {about: "The agency's offices.", columns: "office_location_id location_name street_address workstation_capacity workstations_allocated lease_end_date has_bicycle_storage building_manager_id"}
    all_provider_contracts: {about: "Contracts with providers of courses for jobseekers.", columns: "contract_id programme_title provider_name programme_category places_purchased places_filled contract_value contract_end_date contract_manager_id organisation_unit_id", values: {programme_category: [digital_skills, literacy, construction, self_employment, care_work]}}
    my_reimbursement_requests: {about: "Money that the caller has asked to have repaid.", columns: "request_id submitted_date reimbursement_category requested_value decision decided_by_id", values: {reimbursement_category: [home_office_equipment, professional_membership, childcare, taxi, spectacles], decision: [undecided, accepted, refused]}}
    my_absence_periods: {about: "The caller's absences.", columns: "absence_start_date absence_end_date absence_category working_days_absent medical_certificate_supplied", values: {absence_category: [annual_leave, sickness, industrial_action, volunteering, caring]}}
  questions:
    - ["days I was out on strike in 2024", "SELECT sum(working_days_absent) FROM my_absence_periods WHERE absence_category = 'industrial_action' AND absence_start_date = '2024'", "Record an absence"]
    - ["how much help with nursery fees have I had approved this year", "SELECT sum(requested_value) FROM my_reimbursement_requests WHERE reimbursement_category = 'childcare' AND decision = 'accepted' AND submitted_date = 'this year'", "Request reimbursement"]
    - ["Mum's been unwell on and off. How much time have I taken to look after her since May?", "SELECT sum(working_days_absent) FROM my_absence_periods WHERE absence_category = 'caring' AND absence_start_date >= 'May'", "Apply for carer's leave"]
    - ["when I'm ill how long am i off as a rule, from my record", "SELECT avg(working_days_absent) FROM my_absence_periods WHERE absence_category = 'sickness'"]
    - ["customer facing unit with the best attendance", "SELECT unit_name FROM all_organisation_units WHERE is_public_facing = true ORDER BY absence_rate_percent ASC LIMIT 1"]
    - ["which office are we tied into for longest", "SELECT location_name FROM all_office_locations ORDER BY lease_end_date DESC LIMIT 1", "Book a workstation"]
    - ["lowest value computer course we commission", "SELECT programme_title FROM all_provider_contracts WHERE programme_category = 'digital_skills' ORDER BY contract_value ASC LIMIT 1", "Refer a jobseeker"]
    - ["what programme is hardest to fill, by empty places", "SELECT programme_title FROM all_provider_contracts ORDER BY places_purchased - places_filled DESC LIMIT 1"]
    - ["my sick spells longer than 5 days where I never handed in a doctors note", "SELECT * FROM my_absence_periods WHERE absence_category = 'sickness' AND working_days_absent > 5 AND medical_certificate_supplied = false", "Upload a fit note"]
    - ["back office units with absence of 4% or worse", "SELECT unit_name FROM all_organisation_units WHERE is_public_facing = false AND absence_rate_percent >= 4"]
    - ["reading and writing programmes that have now ended and were under 100k", "SELECT programme_title FROM all_provider_contracts WHERE programme_category = 'literacy' AND contract_end_date < 'today' AND contract_value < 100000", "Vary a contract"]
    - ["units heading for a bigger wage bill than they can afford", "SELECT unit_name FROM all_organisation_units WHERE payroll_forecast_total > payroll_budget_total", "Request a new post"]
    - ["I cycle in. Offices with a bike shed and a desk going spare?", "SELECT location_name FROM all_office_locations WHERE has_bicycle_storage = true AND workstations_allocated < workstation_capacity", "Book a workstation"]
    - ["take-up of Build Your Future as a percentage", "SELECT 100 * places_filled / places_purchased FROM all_provider_contracts WHERE programme_title = 'Build Your Future'"]
    - ["how many contracts does each provider hold", "SELECT provider_name, count(*) FROM all_provider_contracts GROUP BY provider_name", "Vary a contract"]
    - ["sum up what I've been turned down for, category by category", "SELECT reimbursement_category, sum(requested_value) FROM my_reimbursement_requests WHERE decision = 'refused' GROUP BY reimbursement_category"]
    - ["Clients keep moaning about Fresh Start Online. Who here manages it?", "SELECT employee_full_name FROM retrieve_employee WHERE employee_id = (SELECT contract_manager_id FROM all_provider_contracts WHERE programme_title = 'Fresh Start Online')", "Log a complaint"]
    - ["where do I post something to Debt Recovery", "SELECT street_address FROM all_office_locations WHERE office_location_id = (SELECT office_location_id FROM all_organisation_units WHERE unit_name = 'Debt Recovery')"]
    - ["Crown Buildings - telephone for the person who looks after it", "SELECT office_telephone FROM retrieve_employee WHERE employee_id = (SELECT building_manager_id FROM all_office_locations WHERE location_name = 'Crown Buildings')", "Report an office fault"]
    - ["who leads the unit where people are off the most", "SELECT employee_full_name FROM retrieve_employee WHERE employee_id = (SELECT unit_head_id FROM all_organisation_units ORDER BY absence_rate_percent DESC LIMIT 1)", "Record an absence"]
    - ["who ruled on my latest claim for glasses", "SELECT employee_full_name FROM retrieve_employee WHERE employee_id = (SELECT decided_by_id FROM my_reimbursement_requests WHERE reimbursement_category = 'spectacles' ORDER BY submitted_date DESC LIMIT 1)", "Request reimbursement"]
    - ["when's the lease up on the place my unit sits in", "SELECT lease_end_date FROM all_office_locations WHERE office_location_id = (SELECT office_location_id FROM all_organisation_units WHERE organisation_unit_id = (SELECT organisation_unit_id FROM my_position_details))"]
    - ["email for the head of the unit that commissioned Be Your Own Boss", "SELECT office_email FROM retrieve_employee WHERE employee_id = (SELECT unit_head_id FROM all_organisation_units WHERE organisation_unit_id = (SELECT organisation_unit_id FROM all_provider_contracts WHERE programme_title = 'Be Your Own Boss'))"]
    - ["when do I stop being on trial", "SELECT probation_completion_date FROM my_position_details"]
    - ["any verdict on RR-7406", "SELECT decision FROM my_reimbursement_requests WHERE request_id = 'RR-7406'", "Request reimbursement"]
    - ["who leads Appeals // and Fraud Investigation?", "SELECT employee_full_name FROM retrieve_employee WHERE employee_id = (SELECT unit_head_id FROM all_organisation_units WHERE unit_name = 'Fraud Investigation')"]
    - ["how many desks has Albion House got // how many of those are unclaimed", "SELECT workstation_capacity - workstations_allocated FROM all_office_locations WHERE location_name = 'Albion House'", "Book a workstation"]
    - ["My brother-in-law's benefit claim has just landed in my queue.", "SEARCH", "Refer a jobseeker"]
    - ["how many absences before you get a warning", "SEARCH", "Record an absence"]
    - ["my back is killing me on the kitchen chair on home days", "SEARCH", "Request reimbursement"]
    - ["does striking affect my pension", "SEARCH"]
    - ["a provider has sounded me out about a job with them", "SEARCH", "Vary a contract"]
    - ["steps for appealing a refused reimbursement", "SEARCH"]
    - ["how much notice does my pay grade have to give", "SEARCH (SELECT pay_grade_code FROM my_position_details)", "Resign"]
    - ["claim back my £140 institute subs", "START", "Request reimbursement"]
    - ["save me a desk at Albion House for Tuesday, would you", "START", "Book a workstation"]
