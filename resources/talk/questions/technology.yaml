# Model-written and model-labelled.
# Cloud monitoring company
- tables:
    my_oncall_shifts: {about: "Pager shifts that an engineer has covered.", columns: "shift_id shift_date service_id rotation hours pages stipend", values: {rotation: [primary, secondary, holiday]}}
    my_expenses: {about: "An employee's expense claims.", columns: "expense_id spent_on merchant category amount status approver_id", values: {category: [internet, airfare, lodging, meals, books], status: [pending, paid, rejected]}}
    services: {about: "Production services and the teams that own them.", columns: "service_id service_name team_id tier launched_on monthly_budget monthly_cost customer_facing"}
    vendors: {about: "Outside suppliers and their contracts.", columns: "vendor_id vendor_name category annual_fee renews_on seats_bought seats_used owner_id", values: {category: [hosting, security, recruiting, analytics]}}
    my_reports: {about: "The user's direct reports.", columns: "employee_id name level hired_on pto_balance remote"}
    team: {one: true, about: "One engineering team.", columns: "team_id team_name manager_id slack_channel headcount"}
    person: {one: true, about: "One employee's directory entry.", columns: "employee_id name title email phone team_id"}
  questions:
    - ["what did i make for carrying the pager last quarter", "SELECT sum(stipend) FROM my_oncall_shifts WHERE shift_date = 'last quarter'", "Swap an on-call shift"]
    - ["How much home wifi have I put on the company this year?", "SELECT sum(amount) FROM my_expenses WHERE category = 'internet' AND spent_on = 'this year'", "File an expense"]
    - ["feels like I'm always the backup. number of shifts like that since April?", "SELECT count(*) FROM my_oncall_shifts WHERE rotation = 'secondary' AND shift_date >= 'April'"]
    - ["my typical hotel bill", "SELECT avg(amount) FROM my_expenses WHERE category = 'lodging'", "Book travel"]
    - ["who's the old-timer among my directs", "SELECT name FROM my_reports ORDER BY hired_on ASC LIMIT 1"]
    - ["which service burns the most cash each month", "SELECT service_name FROM services ORDER BY monthly_cost DESC LIMIT 1", "File an expense"]
    - ["least pricey infosec supplier we have", "SELECT vendor_name FROM vendors WHERE category = 'security' ORDER BY annual_fee ASC LIMIT 1"]
    - ["Worried about burnout. Which of my wfh folks is sitting on the biggest pile of vacation?", "SELECT name FROM my_reports WHERE remote = true ORDER BY pto_balance DESC LIMIT 1", "Request PTO"]
    - ["tier 1 services that are internal only and run us more than 8000 a month", "SELECT service_name FROM services WHERE tier = 1 AND customer_facing = false AND monthly_cost > 8000"]
    - ["claims of 100 bucks or more still in limbo, leave out food", "SELECT * FROM my_expenses WHERE amount >= 100 AND status = 'pending' AND category != 'meals'", "File an expense"]
    - ["holiday shifts where i got paged at least 5 times", "SELECT * FROM my_oncall_shifts WHERE rotation = 'holiday' AND pages >= 5", "Request PTO"]
    - ["any services blowing past their budget?", "SELECT service_name FROM services WHERE monthly_cost > monthly_budget", "Declare an incident"]
    - ["how many Graphwell seats are just gathering dust", "SELECT seats_bought - seats_used FROM vendors WHERE vendor_name = 'Graphwell'", "Request software"]
    - ["suppliers whose renewal date has already come and gone", "SELECT vendor_name FROM vendors WHERE renews_on < 'today'"]
    - ["pages i took, month by month", "SELECT month(shift_date), sum(pages) FROM my_oncall_shifts GROUP BY month(shift_date)"]
    - ["split what I've been paid back by kind of expense", "SELECT category, sum(amount) FROM my_expenses WHERE status = 'paid' GROUP BY category", "Update direct deposit"]
    - ["Ingestor is throwing 500s, who manages the team that owns it", "SELECT name FROM person WHERE employee_id = (SELECT manager_id FROM team WHERE team_id = (SELECT team_id FROM services WHERE service_name = 'Ingestor'))", "Declare an incident"]
    - ["who's our point person for Lockhaven", "SELECT name FROM person WHERE employee_id = (SELECT owner_id FROM vendors WHERE vendor_name = 'Lockhaven')"]
    - ["slack channel for the team behind our youngest service", "SELECT slack_channel FROM team WHERE team_id = (SELECT team_id FROM services ORDER BY launched_on DESC LIMIT 1)", "Create a Slack channel"]
    - ["E-7712 has been stuck forever, gimme the approver's email", "SELECT email FROM person WHERE employee_id = (SELECT approver_id FROM my_expenses WHERE expense_id = 'E-7712')", "File an expense"]
    - ["what squad does Anika Rao belong to", "SELECT team_name FROM team WHERE team_id = (SELECT team_id FROM person WHERE name = 'Anika Rao')"]
    - ["my noisiest shift ever was for which service", "SELECT service_name FROM services WHERE service_id = (SELECT service_id FROM my_oncall_shifts ORDER BY pages DESC LIMIT 1)", "Swap an on-call shift"]
    - ["phone # of whoever owns the fattest vendor contract", "SELECT phone FROM person WHERE employee_id = (SELECT owner_id FROM vendors ORDER BY annual_fee DESC LIMIT 1)"]
    - ["what does Tobias Wendt do here", "SELECT title FROM person WHERE name = 'Tobias Wendt'", "Refer a candidate"]
    - ["size of the Edge Platform team", "SELECT headcount FROM team WHERE team_name = 'Edge Platform'"]
    - ["hours on call in July // and the month of August", "SELECT sum(hours) FROM my_oncall_shifts WHERE shift_date = 'August'", "Swap an on-call shift"]
    - ["when does Hirelane renew // who looks after it on our side", "SELECT name FROM person WHERE employee_id = (SELECT owner_id FROM vendors WHERE vendor_name = 'Hirelane')"]
    - ["I was up till 4am on a sev1 and I'm supposed to be at standup at 9", "SEARCH", "Swap an on-call shift"]
    - ["is the pager stipend doubled on federal holidays", "SEARCH"]
    - ["Lost the receipt for a client dinner.", "SEARCH", "File an expense"]
    - ["what makes a service count as tier 1", "SEARCH", "Declare an incident"]
    - ["a vendor just sent me courtside tickets", "SEARCH", "Request software"]
    - ["do we get anything toward a gym", "SEARCH"]
    - ["given what we pay Lockhaven a year, does renewing need the CFO's blessing?", "SEARCH (SELECT annual_fee FROM vendors WHERE vendor_name = 'Lockhaven')"]
    - ["trade my Saturday pager shift with Anika's", "START", "Swap an on-call shift"]
    - ["pls put in $79 for my March internet bill", "START", "File an expense"]
# Gene therapy biotech
- tables:
    list_lab_instruments: {about: "Instruments in the research labs.", columns: "instrument_id instrument_name instrument_type laboratory_id custodian_worker_id installed_date calibration_due_date hourly_charge is_shared", values: {instrument_type: [sequencer, flow_cytometer, microscope, centrifuge]}}
    my_instrument_reservations: {about: "Instrument time that the user has reserved.", columns: "reservation_id instrument_id reservation_date reserved_hours reservation_outcome", values: {reservation_outcome: [completed, cancelled, no_show]}}
    my_supply_orders: {about: "Lab supplies that the user has ordered.", columns: "order_number order_date item_description supply_class supplier_id quantity_ordered quantity_received total_price", values: {supply_class: [antibodies, plasticware, culture_media, enzymes, protective_equipment]}}
    list_research_programs: {about: "Drug programs in the pipeline.", columns: "program_code program_name development_stage lead_worker_id approved_budget spend_to_date kickoff_date", values: {development_stage: [discovery, preclinical, clinical, discontinued]}}
    get_supplier: {one: true, about: "One supplier's account details.", columns: "supplier_id supplier_name representative_name support_phone ordering_email lead_time_days"}
    get_laboratory: {one: true, about: "One lab room.", columns: "laboratory_id laboratory_name building_name biosafety_level manager_worker_id"}
    get_worker: {one: true, about: "One person in the staff directory.", columns: "worker_id display_name business_title email_address mobile_number laboratory_id"}
  questions:
    - ["gloves and goggles and such, what have I spent in 2025", "SELECT sum(total_price) FROM my_supply_orders WHERE supply_class = 'protective_equipment' AND order_date = '2025'", "Order lab supplies"]
    - ["how many times did I flake on a booking without showing up this quarter", "SELECT count(*) FROM my_instrument_reservations WHERE reservation_outcome = 'no_show' AND reservation_date = 'this quarter'", "Reserve an instrument"]
    - ["total machine time i booked last month", "SELECT sum(reserved_hours) FROM my_instrument_reservations WHERE reservation_date = 'last month'"]
    - ["What does an antibody order usually set me back?", "SELECT avg(total_price) FROM my_supply_orders WHERE supply_class = 'antibodies'"]
    - ["most ancient scope in the place", "SELECT instrument_name FROM list_lab_instruments WHERE instrument_type = 'microscope' ORDER BY installed_date ASC LIMIT 1", "Report broken equipment"]
    - ["Funds are tight, so which FACS machine is easiest on the wallet per hour", "SELECT instrument_name FROM list_lab_instruments WHERE instrument_type = 'flow_cytometer' ORDER BY hourly_charge ASC LIMIT 1", "Reserve an instrument"]
    - ["the program that got off the ground most recently", "SELECT program_name FROM list_research_programs ORDER BY kickoff_date DESC LIMIT 1"]
    - ["name the biggest ticket item I've ever bought", "SELECT item_description FROM my_supply_orders ORDER BY total_price DESC LIMIT 1", "Order lab supplies"]
    - ["communal sequencers under $90 an hour", "SELECT instrument_name FROM list_lab_instruments WHERE is_shared = true AND instrument_type = 'sequencer' AND hourly_charge < 90", "Reserve an instrument"]
    - ["programs that haven't been killed and have a budget north of 2000000", "SELECT program_name FROM list_research_programs WHERE development_stage != 'discontinued' AND approved_budget > 2000000"]
    - ["show enzyme or media orders from May that came to no more than 300", "SELECT * FROM my_supply_orders WHERE supply_class IN ('enzymes', 'culture_media') AND order_date = 'May' AND total_price <= 300", "Submit a timesheet"]
    - ["what did I get shorted on", "SELECT item_description FROM my_supply_orders WHERE quantity_received < quantity_ordered", "Order lab supplies"]
    - ["how much is left in the kitty for Juniper", "SELECT approved_budget - spend_to_date FROM list_research_programs WHERE program_name = 'Juniper'"]
    - ["QA walkthrough coming. anything out of cal?", "SELECT instrument_name FROM list_lab_instruments WHERE calibration_due_date < 'today'", "Report broken equipment"]
    - ["pipeline count at each stage", "SELECT development_stage, count(*) FROM list_research_programs GROUP BY development_stage"]
    - ["my plastics spend per quarter", "SELECT quarter(order_date), sum(total_price) FROM my_supply_orders WHERE supply_class = 'plasticware' GROUP BY quarter(order_date)", "Request a badge"]
    - ["Big Bertha is making a grinding noise, who takes care of it?", "SELECT display_name FROM get_worker WHERE worker_id = (SELECT custodian_worker_id FROM list_lab_instruments WHERE instrument_name = 'Big Bertha')", "Report broken equipment"]
    - ["number to call to chase order SO-4418", "SELECT support_phone FROM get_supplier WHERE supplier_id = (SELECT supplier_id FROM my_supply_orders WHERE order_number = 'SO-4418')", "Order lab supplies"]
    - ["which building do I trek to for the NovaRead 2", "SELECT building_name FROM get_laboratory WHERE laboratory_id = (SELECT laboratory_id FROM list_lab_instruments WHERE instrument_name = 'NovaRead 2')"]
    - ["who's at the helm of the best funded program", "SELECT display_name FROM get_worker WHERE worker_id = (SELECT lead_worker_id FROM list_research_programs ORDER BY approved_budget DESC LIMIT 1)"]
    - ["cell for the person in charge of Vector Core", "SELECT mobile_number FROM get_worker WHERE worker_id = (SELECT manager_worker_id FROM get_laboratory WHERE laboratory_name = 'Vector Core')", "Request a badge"]
    - ["sales rep at the place I last ordered from", "SELECT representative_name FROM get_supplier WHERE supplier_id = (SELECT supplier_id FROM my_supply_orders ORDER BY order_date DESC LIMIT 1)"]
    - ["Found Mei Tanaka's samples left out. Who manages her lab?", "SELECT display_name FROM get_worker WHERE worker_id = (SELECT manager_worker_id FROM get_laboratory WHERE laboratory_id = (SELECT laboratory_id FROM get_worker WHERE display_name = 'Mei Tanaka'))", "Write a safety report"]
    - ["how long does Corvid Bio take to ship", "SELECT lead_time_days FROM get_supplier WHERE supplier_name = 'Corvid Bio'", "Order lab supplies"]
    - ["BSL of Tissue Culture East?", "SELECT biosafety_level FROM get_laboratory WHERE laboratory_name = 'Tissue Culture East'"]
    - ["list the centrifuges // only ones anybody can use, the shared ones", "SELECT instrument_name FROM list_lab_instruments WHERE instrument_type = 'centrifuge' AND is_shared = true", "Reserve an instrument"]
    - ["what stage is Larkspur at // and how do I email its lead", "SELECT email_address FROM get_worker WHERE worker_id = (SELECT lead_worker_id FROM list_research_programs WHERE program_name = 'Larkspur')"]
    - ["just found out I'm pregnant and I handle viral vectors", "SEARCH", "Write a safety report"]
    - ["is there a penalty for no-showing an instrument reservation", "SEARCH", "Reserve an instrument"]
    - ["A supplier offered me free samples if I mention them in our paper", "SEARCH", "Order lab supplies"]
    - ["where does ethidium bromide waste go", "SEARCH"]
    - ["Do inventors get a payout when a patent is filed?", "SEARCH", "Submit a timesheet"]
    - ["my old PI wants me to present our data at her lab meeting", "SEARCH"]
    - ["at Vector Core's biosafety level am I allowed to work alone at night", "SEARCH (SELECT biosafety_level FROM get_laboratory WHERE laboratory_name = 'Vector Core')", "Request a badge"]
    - ["grab me the confocal tomorrow 2 to 4", "START", "Reserve an instrument"]
    - ["we're out of 200ul tips, get ten more boxes", "START", "Order lab supplies"]
# Console game studio
- tables:
    my_tsheet: {about: "Hours that the user has logged.", columns: "ts_no wk_dt proj_cd task_typ hrs ot_hrs", values: {task_typ: [feature, bugfix, playtest, meeting, certification]}}
    proj_mst: {about: "Games in development or released.", columns: "proj_cd proj_nm phase prod_emp ship_dt bud_amt act_amt", values: {phase: [prototype, production, beta, live, cancelled]}}
    devkit_inv: {about: "Console development kits and who holds them.", columns: "kit_no kit_nm platform hold_emp due_dt cost_amt loaner_flg", values: {platform: [playstation, xbox, switch, vr]}}
    outsrc_po: {about: "Work ordered from outsourcing studios.", columns: "po_no po_desc vend_no proj_cd discipline qty_ord qty_dlv po_amt", values: {discipline: [art, audio, localization, qa, animation]}}
    my_abs: {about: "The user's days away from work.", columns: "abs_no abs_typ beg_dt day_cnt appr_emp", values: {abs_typ: [vacation, sick, comp_time, parental]}}
    vend_mst: {one: true, about: "One outsourcing studio.", columns: "vend_no vend_nm country cont_nm cont_email"}
    emp_mst: {one: true, about: "One member of staff.", columns: "emp_no emp_nm job_ttl email ext supv_emp"}
  questions:
    - ["how much crunch did i pull in October, just the extra hours", "SELECT sum(ot_hrs) FROM my_tsheet WHERE wk_dt = 'October'", "Log hours"]
    - ["time sunk into squashing bugs this month", "SELECT sum(hrs) FROM my_tsheet WHERE task_typ = 'bugfix' AND wk_dt = 'this month'"]
    - ["days in lieu I've taken since June", "SELECT sum(day_cnt) FROM my_abs WHERE abs_typ = 'comp_time' AND beg_dt >= 'June'", "Request time off"]
    - ["On how many separate occasions was I off poorly last year?", "SELECT count(*) FROM my_abs WHERE abs_typ = 'sick' AND beg_dt = 'last year'", "Call in sick"]
    - ["what game is next out the door", "SELECT proj_nm FROM proj_mst WHERE ship_dt >= 'today' ORDER BY ship_dt ASC LIMIT 1"]
    - ["of the titles we canned, which ate the most money", "SELECT proj_nm FROM proj_mst WHERE phase = 'cancelled' ORDER BY act_amt DESC LIMIT 1", "Raise a purchase order"]
    - ["spendiest headset kit", "SELECT kit_nm FROM devkit_inv WHERE platform = 'vr' ORDER BY cost_amt DESC LIMIT 1", "Borrow a devkit"]
    - ["which game was made on the tightest shoestring budget", "SELECT proj_nm FROM proj_mst ORDER BY bud_amt ASC LIMIT 1"]
    - ["nintendo loaners worth less than 1500", "SELECT kit_nm FROM devkit_inv WHERE platform = 'switch' AND loaner_flg = true AND cost_amt < 1500", "Borrow a devkit"]
    - ["translation POs at 20k and up", "SELECT * FROM outsrc_po WHERE discipline = 'localization' AND po_amt >= 20000", "Raise a purchase order"]
    - ["timesheet lines from last week longer than 6 hrs, meetings aside", "SELECT * FROM my_tsheet WHERE wk_dt = 'last week' AND hrs > 6 AND task_typ != 'meeting'"]
    - ["how many assets are we still owed on PO 5521", "SELECT qty_ord - qty_dlv FROM outsrc_po WHERE po_no = 5521", "Raise a purchase order"]
    - ["game that's deepest in the red against its budget", "SELECT proj_nm FROM proj_mst ORDER BY act_amt - bud_amt DESC LIMIT 1"]
    - ["kits that should've been handed back by now", "SELECT kit_nm FROM devkit_inv WHERE due_dt < 'today'", "Borrow a devkit"]
    - ["where did my hours go in Q3, by type of work", "SELECT task_typ, sum(hrs) FROM my_tsheet WHERE wk_dt = 'Q3' GROUP BY task_typ", "Write a self review"]
    - ["outsourcing dollars for each game", "SELECT proj_nm, sum(po_amt) FROM outsrc_po JOIN proj_mst GROUP BY proj_nm"]
    - ["whos hogging Bluefin-3", "SELECT emp_nm FROM emp_mst WHERE emp_no = (SELECT hold_emp FROM devkit_inv WHERE kit_nm = 'Bluefin-3')", "Borrow a devkit"]
    - ["Got a scope question on Ember Tide, need the producer's extension", "SELECT ext FROM emp_mst WHERE emp_no = (SELECT prod_emp FROM proj_mst WHERE proj_nm = 'Ember Tide')"]
    - ["which shop landed our largest sound order", "SELECT vend_nm FROM vend_mst WHERE vend_no = (SELECT vend_no FROM outsrc_po WHERE discipline = 'audio' ORDER BY po_amt DESC LIMIT 1)", "Raise a purchase order"]
    - ["the files on PO 6103 are corrupt. address to write to at the studio?", "SELECT cont_email FROM vend_mst WHERE vend_no = (SELECT vend_no FROM outsrc_po WHERE po_no = 6103)", "Draft an email"]
    - ["who does the producer of Hollow Crown answer to", "SELECT emp_nm FROM emp_mst WHERE emp_no = (SELECT supv_emp FROM emp_mst WHERE emp_no = (SELECT prod_emp FROM proj_mst WHERE proj_nm = 'Hollow Crown'))"]
    - ["who gave the green light for my longest vacation", "SELECT emp_nm FROM emp_mst WHERE emp_no = (SELECT appr_emp FROM my_abs WHERE abs_typ = 'vacation' ORDER BY day_cnt DESC LIMIT 1)", "Request time off"]
    - ["remind me what game I last logged time against", "SELECT proj_nm FROM proj_mst WHERE proj_cd = (SELECT proj_cd FROM my_tsheet ORDER BY wk_dt DESC LIMIT 1)", "Log hours"]
    - ["where in the world is Pixel Forge", "SELECT country FROM vend_mst WHERE vend_nm = 'Pixel Forge'"]
    - ["when does Starwake drop", "SELECT ship_dt FROM proj_mst WHERE proj_nm = 'Starwake'", "Request time off"]
    - ["how many xbox kits do we own // sony ones?", "SELECT count(*) FROM devkit_inv WHERE platform = 'playstation'"]
    - ["games in beta // what have they cost so far, all in", "SELECT sum(act_amt) FROM proj_mst WHERE phase = 'beta'", "Log hours"]
    - ["I've been making a little roguelike on weekends and want to put it on Steam", "SEARCH", "Draft an email"]
    - ["ok to take a devkit home?", "SEARCH", "Borrow a devkit"]
    - ["if I quit before ship do I stay in the credits", "SEARCH"]
    - ["some player is sending me threats on twitter", "SEARCH", "Draft an email"]
    - ["how is comp time earned during crunch", "SEARCH", "Log hours"]
    - ["My cousin keeps begging for a beta key.", "SEARCH"]
    - ["in the phase Ember Tide is in now, can I put it in my portfolio", "SEARCH (SELECT phase FROM proj_mst WHERE proj_nm = 'Ember Tide')", "Write a self review"]
    - ["put down 7 hrs bugfixing on Starwake for today", "START", "Log hours"]
    - ["woke up with a fever, not coming in", "START", "Call in sick"]
# Fintech start-up
- tables:
    me: {one: true, about: "The user's own employment record.", columns: "full_name level start_date salary work_state manager_id"}
    my_grants: {about: "The user's equity grants.", columns: "grant_id grant_type granted_on shares vested_shares strike_price cliff_date", values: {grant_type: [new_hire, refresh, promotion]}}
    my_pay: {about: "The user's paychecks.", columns: "paid_on gross bonus taxes health_premium retirement net"}
    my_card_charges: {about: "Charges on the user's company card.", columns: "charge_id charged_on merchant kind amount has_receipt reviewer_id", values: {kind: [rideshare, meals, saas, coworking, hardware]}}
    openings: {about: "Jobs that the company is hiring for.", columns: "req_id role dept_id recruiter_id posted_on seats filled referral_bonus remote_ok"}
    department: {one: true, about: "One department.", columns: "dept_id dept_name head_id cost_center size"}
    teammate: {one: true, about: "One person in the directory.", columns: "person_id full_name email cell dept_id manager_id"}
  questions:
    - ["how big a bite did uncle sam take out of me last year", "SELECT sum(taxes) FROM my_pay WHERE paid_on = 'last year'", "Update my W-4"]
    - ["what's medical insurance cost me since January", "SELECT sum(health_premium) FROM my_pay WHERE paid_on >= 'January'", "Change benefits"]
    - ["ubers and lyfts on the corp card this month, total", "SELECT sum(amount) FROM my_card_charges WHERE kind = 'rideshare' AND charged_on = 'this month'"]
    - ["all my top-up grants together make how many shares", "SELECT sum(shares) FROM my_grants WHERE grant_type = 'refresh'", "Exercise options"]
    - ["which job has been sitting on the board the longest", "SELECT role FROM openings ORDER BY posted_on ASC LIMIT 1", "Refer a friend"]
    - ["work from anywhere role with the juiciest finder's fee", "SELECT role FROM openings WHERE remote_ok = true ORDER BY referral_bonus DESC LIMIT 1", "Refer a friend"]
    - ["which grant of mine is cheapest per share to exercise", "SELECT grant_id FROM my_grants ORDER BY strike_price ASC LIMIT 1", "Exercise options"]
    - ["where'd I eat last on the company's dime", "SELECT merchant FROM my_card_charges WHERE kind = 'meals' ORDER BY charged_on DESC LIMIT 1"]
    - ["Finance is on my case. Swipes above $75 missing a receipt?", "SELECT * FROM my_card_charges WHERE amount > 75 AND has_receipt = false", "Upload a receipt"]
    - ["in-office roles posted this month paying 3000 or better for a referral", "SELECT role FROM openings WHERE remote_ok = false AND posted_on = 'this month' AND referral_bonus >= 3000"]
    - ["grants other than my sign-on one that are over 2000 shares", "SELECT * FROM my_grants WHERE grant_type != 'new_hire' AND shares > 2000"]
    - ["if I walked out now how many unvested shares would I leave on the table", "SELECT sum(shares - vested_shares) FROM my_grants", "Write a resignation letter"]
    - ["reqs that still have spots to fill", "SELECT role FROM openings WHERE filled < seats", "Open a requisition"]
    - ["any of my grants yet to hit their cliff", "SELECT * FROM my_grants WHERE cliff_date > 'today'"]
    - ["take-home for each year I've been here", "SELECT year(paid_on), sum(net) FROM my_pay GROUP BY year(paid_on)", "Get employment verification"]
    - ["software subscriptions on my card, totalled per merchant", "SELECT merchant, sum(amount) FROM my_card_charges WHERE kind = 'saas' GROUP BY merchant", "Upload a receipt"]
    - ["A buddy's interested in Staff Risk Engineer, who's recruiting for it", "SELECT full_name FROM teammate WHERE person_id = (SELECT recruiter_id FROM openings WHERE role = 'Staff Risk Engineer')", "Refer a friend"]
    - ["running late, need my manager's digits", "SELECT cell FROM teammate WHERE person_id = (SELECT manager_id FROM me)"]
    - ["top dog in Ledger?", "SELECT full_name FROM teammate WHERE person_id = (SELECT head_id FROM department WHERE dept_name = 'Ledger')"]
    - ["which org put up the freshest job ad", "SELECT dept_name FROM department WHERE dept_id = (SELECT dept_id FROM openings ORDER BY posted_on DESC LIMIT 1)", "Open a requisition"]
    - ["who's reviewing my largest card charge", "SELECT full_name FROM teammate WHERE person_id = (SELECT reviewer_id FROM my_card_charges ORDER BY amount DESC LIMIT 1)", "Freeze my card"]
    - ["I bought a monitor for Luis Ortega, what cost center is he under", "SELECT cost_center FROM department WHERE dept_id = (SELECT dept_id FROM teammate WHERE full_name = 'Luis Ortega')", "Upload a receipt"]
    - ["need an email for the head of whichever department REQ-88 is in", "SELECT email FROM teammate WHERE person_id = (SELECT head_id FROM department WHERE dept_id = (SELECT dept_id FROM openings WHERE req_id = 'REQ-88'))"]
    - ["what's my base", "SELECT salary FROM me", "Update my W-4"]
    - ["how many heads in Compliance", "SELECT size FROM department WHERE dept_name = 'Compliance'"]
    - ["what did I sock away for retirement in 2024 // 2025 too please", "SELECT sum(retirement) FROM my_pay WHERE paid_on = '2025'", "Change benefits"]
    - ["show my coworking charges // the ones with no receipt", "SELECT * FROM my_card_charges WHERE kind = 'coworking' AND has_receipt = false"]
    - ["what happens to unvested shares if we get acquired", "SEARCH", "Exercise options"]
    - ["oops, paid for my groceries with the company card", "SEARCH", "Upload a receipt"]
    - ["how long after leaving do people get to exercise", "SEARCH", "Write a resignation letter"]
    - ["The person I referred quit after two months and I never saw the bonus", "SEARCH", "Refer a friend"]
    - ["thinking of spending the summer working from Lisbon", "SEARCH"]
    - ["is there a 401k match", "SEARCH"]
    - ["does the state I work in give me paid family leave", "SEARCH (SELECT work_state FROM me)", "Change benefits"]
    - ["wallet got stolen, lock my card now", "START", "Freeze my card"]
    - ["My landlord needs a letter proving I work here, can you get me one?", "START", "Get employment verification"]
# Video streaming service
- tables:
    training_course_catalog: {about: "Courses that employees can sign up for.", columns: "course_identifier course_title subject_area instructor_identifier room_identifier session_date seat_capacity seats_taken tuition_cost is_virtual", values: {subject_area: [machine_learning, leadership, video_encoding, security, public_speaking]}}
    my_training_history: {about: "Courses that the user has taken.", columns: "course_identifier attended_date credit_hours assessment_score completion_result", values: {completion_result: [passed, failed, withdrawn]}}
    my_business_trips: {about: "The user's work travel.", columns: "trip_identifier destination_city departure_date trip_purpose nights_away estimated_cost actual_cost approver_identifier", values: {trip_purpose: [conference, team_offsite, partner_visit, recruiting]}}
    meeting_room_directory: {about: "Meeting and screening rooms.", columns: "room_identifier room_name campus_identifier maximum_occupancy has_video_conferencing is_screening_room"}
    campus_details: {one: true, about: "One company campus.", columns: "campus_identifier campus_name street_address front_desk_phone facilities_lead_identifier"}
    employee_profile: {one: true, about: "A directory profile.", columns: "employee_identifier preferred_name position_title work_email campus_identifier"}
  questions:
    - ["how many conferences did I get sent to in 2025", "SELECT count(*) FROM my_business_trips WHERE trip_purpose = 'conference' AND departure_date = '2025'", "Plan a trip"]
    - ["My husband says I'm never home. Nights on the road this year?", "SELECT sum(nights_away) FROM my_business_trips WHERE departure_date = 'this year'"]
    - ["learning credits racked up in the last 6 months", "SELECT sum(credit_hours) FROM my_training_history WHERE attended_date = 'the last 6 months'", "Enroll in a course"]
    - ["mean mark on the classes I flunked", "SELECT avg(assessment_score) FROM my_training_history WHERE completion_result = 'failed'"]
    - ["soonest AI class coming up", "SELECT course_title FROM training_course_catalog WHERE subject_area = 'machine_learning' AND session_date >= 'today' ORDER BY session_date ASC LIMIT 1", "Enroll in a course"]
    - ["tiniest room that can do zoom calls", "SELECT room_name FROM meeting_room_directory WHERE has_video_conferencing = true ORDER BY maximum_occupancy ASC LIMIT 1", "Book a room"]
    - ["what city did the most damage on a single trip of mine, actual spend", "SELECT destination_city FROM my_business_trips ORDER BY actual_cost DESC LIMIT 1"]
    - ["which course did I ace the hardest", "SELECT course_title FROM my_training_history JOIN training_course_catalog ORDER BY assessment_score DESC LIMIT 1", "Write a self assessment"]
    - ["online courses for would-be managers below $400", "SELECT course_title FROM training_course_catalog WHERE is_virtual = true AND subject_area = 'leadership' AND tuition_cost < 400", "Enroll in a course"]
    - ["somewhere that fits 15 or more, has VC, and isn't a screening room", "SELECT room_name FROM meeting_room_directory WHERE maximum_occupancy >= 15 AND has_video_conferencing = true AND is_screening_room = false", "Book a room"]
    - ["trips beyond 3 nights, not counting retreats with the team", "SELECT * FROM my_business_trips WHERE nights_away > 3 AND trip_purpose != 'team_offsite'"]
    - ["can I still squeeze into Codec Basics, how many places are going", "SELECT seat_capacity - seats_taken FROM training_course_catalog WHERE course_title = 'Codec Basics'", "Enroll in a course"]
    - ["trips where I came in cheaper than I'd guessed", "SELECT * FROM my_business_trips WHERE actual_cost < estimated_cost", "Claim travel costs"]
    - ["what travel is still ahead of me", "SELECT * FROM my_business_trips WHERE departure_date > 'today'", "Plan a trip"]
    - ["real cost of my travel, sliced by reason for going", "SELECT trip_purpose, sum(actual_cost) FROM my_business_trips GROUP BY trip_purpose"]
    - ["tally the face to face courses under each topic", "SELECT subject_area, count(*) FROM training_course_catalog WHERE is_virtual = false GROUP BY subject_area", "Register a visitor"]
    - ["who's teaching Own the Room", "SELECT preferred_name FROM employee_profile WHERE employee_identifier = (SELECT instructor_identifier FROM training_course_catalog WHERE course_title = 'Own the Room')", "Book a room"]
    - ["left my jacket in Casablanca, whats the number for reception there", "SELECT front_desk_phone FROM campus_details WHERE campus_identifier = (SELECT campus_identifier FROM meeting_room_directory WHERE room_name = 'Casablanca')"]
    - ["street address to give the cab for Threat Modeling 101", "SELECT street_address FROM campus_details WHERE campus_identifier = (SELECT campus_identifier FROM meeting_room_directory WHERE room_identifier = (SELECT room_identifier FROM training_course_catalog WHERE course_title = 'Threat Modeling 101'))", "Plan a trip"]
    - ["AC is dead at Burbank North. email of the facilities person?", "SELECT work_email FROM employee_profile WHERE employee_identifier = (SELECT facilities_lead_identifier FROM campus_details WHERE campus_name = 'Burbank North')", "Report a building problem"]
    - ["Which site does Noor Haidari work out of?", "SELECT campus_name FROM campus_details WHERE campus_identifier = (SELECT campus_identifier FROM employee_profile WHERE preferred_name = 'Noor Haidari')"]
    - ["who blessed my latest Seoul trip", "SELECT preferred_name FROM employee_profile WHERE employee_identifier = (SELECT approver_identifier FROM my_business_trips WHERE destination_city = 'Seoul' ORDER BY departure_date DESC LIMIT 1)", "Claim travel costs"]
    - ["our roomiest screening room is on what campus", "SELECT campus_name FROM campus_details WHERE campus_identifier = (SELECT campus_identifier FROM meeting_room_directory WHERE is_screening_room = true ORDER BY maximum_occupancy DESC LIMIT 1)"]
    - ["how many bodies can Vertigo hold", "SELECT maximum_occupancy FROM meeting_room_directory WHERE room_name = 'Vertigo'", "Book a room"]
    - ["price tag on Deep Ranking Models", "SELECT tuition_cost FROM training_course_catalog WHERE course_title = 'Deep Ranking Models'"]
    - ["most expensive course on offer // taught by?", "SELECT preferred_name FROM employee_profile WHERE employee_identifier = (SELECT instructor_identifier FROM training_course_catalog ORDER BY tuition_cost DESC LIMIT 1)", "Enroll in a course"]
    - ["how many courses have I passed // and bailed on", "SELECT count(*) FROM my_training_history WHERE completion_result = 'withdrawn'"]
    - ["do staff get the subscription free", "SEARCH"]
    - ["I'd love to tack a weekend in Tokyo onto my conference trip", "SEARCH", "Plan a trip"]
    - ["must tuition be paid back after a failed course", "SEARCH", "Enroll in a course"]
    - ["accidentally spoiled an unreleased finale in a group chat", "SEARCH", "Write an apology note"]
    - ["are kids allowed in the screening rooms", "SEARCH", "Register a visitor"]
    - ["Got invited onto a podcast to talk about our recommender.", "SEARCH", "Write a speaker bio"]
    - ["is trip T-2290 enough nights to qualify for laundry expenses", "SEARCH (SELECT nights_away FROM my_business_trips WHERE trip_identifier = 'T-2290')"]
    - ["sign me up for Codec Basics", "START", "Enroll in a course"]
    - ["my mom's coming by for lunch Thursday, put her on the list at the front desk", "START", "Register a visitor"]
# Chip design company
- tables:
    eda_lic: {about: "Design tool licences.", columns: "lic_id tool_nm tool_cls supp_id tok_tot tok_used exp_dt yr_fee admin_id", values: {tool_cls: [simulation, synthesis, layout, timing]}}
    chip_prj: {about: "Chip projects.", columns: "prj_id prj_nm node_nm tapeout_dt lead_id site_id hc_plan hc_act export_ctl"}
    my_pay_ln: {about: "Lines on the user's pay statements.", columns: "ln_no pay_dt earn_cd gross_amt tax_amt", values: {earn_cd: [base, patent_award, spot_bonus, relocation, rsu_vest]}}
    my_farm_job: {about: "The user's compute farm jobs.", columns: "job_id job_nm sub_dt prj_id cpu_hrs mem_gb exit_st", values: {exit_st: [done, crashed, killed, timeout]}}
    supp: {one: true, about: "One supplier.", columns: "supp_id supp_nm acct_mgr_nm hotline supp_email"}
    site: {one: true, about: "One design center.", columns: "site_id city tz addr dir_id"}
    pers: {one: true, about: "One person on staff.", columns: "pers_id pers_nm grade mail tel site_id"}
  questions:
    - ["what have my inventions earned me since 2022", "SELECT sum(gross_amt) FROM my_pay_ln WHERE earn_cd = 'patent_award' AND pay_dt >= '2022'", "File an invention disclosure"]
    - ["how much did the company give me for moving", "SELECT sum(gross_amt) FROM my_pay_ln WHERE earn_cd = 'relocation'"]
    - ["IT says I'm a hog. compute i chewed through last week?", "SELECT sum(cpu_hrs) FROM my_farm_job WHERE sub_dt = 'last week'", "Request more quota"]
    - ["count my runs that ran out of time yesterday", "SELECT count(*) FROM my_farm_job WHERE exit_st = 'timeout' AND sub_dt = 'yesterday'"]
    - ["chip on the most bleeding edge node, smallest nm", "SELECT prj_nm FROM chip_prj ORDER BY node_nm ASC LIMIT 1"]
    - ["what tool lapses next", "SELECT tool_nm FROM eda_lic WHERE exp_dt >= 'today' ORDER BY exp_dt ASC LIMIT 1", "Request a license"]
    - ["hungriest job for RAM out of the ones that blew up", "SELECT job_nm FROM my_farm_job WHERE exit_st = 'crashed' ORDER BY mem_gb DESC LIMIT 1", "Open an IT ticket"]
    - ["the simulator we pay least for", "SELECT tool_nm FROM eda_lic WHERE tool_cls = 'simulation' ORDER BY yr_fee ASC LIMIT 1"]
    - ["projects free of export restrictions at 7nm or below", "SELECT prj_nm FROM chip_prj WHERE export_ctl = false AND node_nm <= 7", "Request project access"]
    - ["jobs this month that didn't finish cleanly and burned upwards of 200 cpu hours", "SELECT job_nm FROM my_farm_job WHERE sub_dt = 'this month' AND exit_st != 'done' AND cpu_hrs > 200"]
    - ["Apart from regular salary, any payments to me over 5000 in 2025?", "SELECT * FROM my_pay_ln WHERE earn_cd != 'base' AND gross_amt > 5000 AND pay_dt = '2025'", "Download W-2"]
    - ["which tools are maxed out on tokens", "SELECT tool_nm FROM eda_lic WHERE tok_used >= tok_tot", "Request a license"]
    - ["most short-handed project versus plan", "SELECT prj_nm FROM chip_prj ORDER BY hc_plan - hc_act DESC LIMIT 1", "Open a headcount request"]
    - ["chips whose tapeout date is behind us", "SELECT prj_nm FROM chip_prj WHERE tapeout_dt < 'today'"]
    - ["yearly license bill for each class of tool", "SELECT tool_cls, sum(yr_fee) FROM eda_lic GROUP BY tool_cls"]
    - ["tax withheld on my stock vests, year on year", "SELECT year(pay_dt), sum(tax_amt) FROM my_pay_ln WHERE earn_cd = 'rsu_vest' GROUP BY year(pay_dt)", "Download W-2"]
    - ["WaveSim keeps segfaulting, does the maker have a support line", "SELECT hotline FROM supp WHERE supp_id = (SELECT supp_id FROM eda_lic WHERE tool_nm = 'WaveSim')", "Open an IT ticket"]
    - ["who's driving Kestrel", "SELECT pers_nm FROM pers WHERE pers_id = (SELECT lead_id FROM chip_prj WHERE prj_nm = 'Kestrel')", "Request project access"]
    - ["don't want to wake anyone - time zone of the Osprey lead?", "SELECT tz FROM site WHERE site_id = (SELECT site_id FROM pers WHERE pers_id = (SELECT lead_id FROM chip_prj WHERE prj_nm = 'Osprey'))", "Schedule a meeting"]
    - ["who sells us our costliest tool", "SELECT supp_nm FROM supp WHERE supp_id = (SELECT supp_id FROM eda_lic ORDER BY yr_fee DESC LIMIT 1)"]
    - ["mail id of the GateCraft admin", "SELECT mail FROM pers WHERE pers_id = (SELECT admin_id FROM eda_lic WHERE tool_nm = 'GateCraft')", "Request a license"]
    - ["Austin's big boss, name and phone", "SELECT pers_nm, tel FROM pers WHERE pers_id = (SELECT dir_id FROM site WHERE city = 'Austin')"]
    - ["what town is the project with the most people actually on it run from", "SELECT city FROM site WHERE site_id = (SELECT site_id FROM chip_prj ORDER BY hc_act DESC LIMIT 1)", "Open a headcount request"]
    - ["where do I ship boards to in Hillsboro", "SELECT addr FROM site WHERE city = 'Hillsboro'", "Create a shipping label"]
    - ["who handles our account at Silvane", "SELECT acct_mgr_nm FROM supp WHERE supp_nm = 'Silvane'"]
    - ["token total for RouteMax // how many of those are free", "SELECT tok_tot - tok_used FROM eda_lic WHERE tool_nm = 'RouteMax'", "Request more quota"]
    - ["Vikram Sethi's grade // which city is he in", "SELECT city FROM site WHERE site_id = (SELECT site_id FROM pers WHERE pers_nm = 'Vikram Sethi')"]
    - ["how's a patent award divided among co-inventors", "SEARCH", "File an invention disclosure"]
    - ["I'm visiting family in Shanghai and was planning to bring my work laptop", "SEARCH", "Open an IT ticket"]
    - ["when's the trading blackout", "SEARCH"]
    - ["a recruiter from a competitor asked what node we're taping out on", "SEARCH", "Draft a reply"]
    - ["etiquette for killing someone else's farm job", "SEARCH", "Request more quota"]
    - ["my H-1B runs out next spring", "SEARCH", "Request a support letter"]
    - ["Going by Kestrel's export status, what clearance would an intern need to join?", "SEARCH (SELECT export_ctl FROM chip_prj WHERE prj_nm = 'Kestrel')"]
    - ["hook me up with a WaveSim seat", "START", "Request a license"]
    - ["I need my disk allowance raised to 2TB", "START", "Request more quota"]
# Digital news and podcast publisher
- tables:
    gear: {about: "Recording equipment that staff can borrow.", columns: "gear_id label gear_type bought_on replacement_value available studio_id", values: {gear_type: [camera, microphone, lighting, recorder, drone]}}
    my_gear_loans: {about: "Equipment that the user has borrowed.", columns: "loan_id gear_id taken_on due_back days_kept late_fee"}
    shows: {about: "Podcasts and video series.", columns: "show_id show_name genre producer_id studio_id premiered episodes_ordered episodes_delivered weekly_listeners", values: {genre: [true_crime, politics, comedy, business, sports]}}
    freelance_invoices: {about: "Bills sent in by freelancers.", columns: "invoice_no freelancer_id show_id service amount received_on paid", values: {service: [editing, fact_checking, music, illustration]}}
    my_shifts: {about: "Newsroom support shifts that the user has worked.", columns: "worked_on shift_type hours premium_pay editor_id", values: {shift_type: [day, overnight, weekend, breaking_news]}}
    contact: {one: true, about: "One staff member or freelancer.", columns: "contact_id name role email phone"}
    studio: {one: true, about: "One recording studio.", columns: "studio_id studio_name address floor engineer_id"}
  questions:
    - ["graveyard shifts I've done since September, how many", "SELECT count(*) FROM my_shifts WHERE shift_type = 'overnight' AND worked_on >= 'September'", "Swap a shift"]
    - ["what extra did I get for working Saturdays and Sundays last month", "SELECT sum(premium_pay) FROM my_shifts WHERE shift_type = 'weekend' AND worked_on = 'last month'", "Claim shift premium"]
    - ["how much have I been dinged for bringing kit back late", "SELECT sum(late_fee) FROM my_gear_loans", "Check out gear"]
    - ["on average how long do i hang on to borrowed stuff", "SELECT avg(days_kept) FROM my_gear_loans"]
    - ["our longest running pod", "SELECT show_name FROM shows ORDER BY premiered ASC LIMIT 1"]
    - ["shiniest, newest mic that's on the shelf right now", "SELECT label FROM gear WHERE gear_type = 'microphone' AND available = true ORDER BY bought_on DESC LIMIT 1", "Check out gear"]
    - ["funny show with the thinnest audience", "SELECT show_name FROM shows WHERE genre = 'comedy' ORDER BY weekly_listeners ASC LIMIT 1", "Write a show pitch"]
    - ["what piece of equipment would hurt most to replace", "SELECT label FROM gear ORDER BY replacement_value DESC LIMIT 1", "Report damaged gear"]
    - ["outstanding bills for artwork exceeding 600", "SELECT * FROM freelance_invoices WHERE paid = false AND service = 'illustration' AND amount > 600", "Approve an invoice"]
    - ["non-political shows pulling a minimum of 50000 listeners", "SELECT show_name FROM shows WHERE genre != 'politics' AND weekly_listeners >= 50000"]
    - ["Shooting at a protest so nothing fancy: free cameras valued at 2000 tops", "SELECT label FROM gear WHERE available = true AND gear_type = 'camera' AND replacement_value <= 2000", "Check out gear"]
    - ["eps left to make on Cold Ground", "SELECT episodes_ordered - episodes_delivered FROM shows WHERE show_name = 'Cold Ground'"]
    - ["which series have turned in everything that was commissioned", "SELECT show_name FROM shows WHERE episodes_delivered >= episodes_ordered", "Book a studio"]
    - ["is any loan of mine due back today", "SELECT * FROM my_gear_loans WHERE due_back = 'today'", "Extend a loan"]
    - ["what we still owe freelancers, per type of work", "SELECT service, sum(amount) FROM freelance_invoices WHERE paid = false GROUP BY service", "Approve an invoice"]
    - ["my hours across the days of the week", "SELECT weekday(worked_on), sum(hours) FROM my_shifts GROUP BY weekday(worked_on)"]
    - ["the RSS feed for Margin Call is broken, who produces it", "SELECT name FROM contact WHERE contact_id = (SELECT producer_id FROM shows WHERE show_name = 'Margin Call')", "Report an outage"]
    - ["who billed us on INV-930", "SELECT name FROM contact WHERE contact_id = (SELECT freelancer_id FROM freelance_invoices WHERE invoice_no = 'INV-930')"]
    - ["locked out of The Attic!! engineer's phone", "SELECT phone FROM contact WHERE contact_id = (SELECT engineer_id FROM studio WHERE studio_name = 'The Attic')", "Book a studio"]
    - ["Where do they tape our biggest hit? Need the address.", "SELECT address FROM studio WHERE studio_id = (SELECT studio_id FROM shows ORDER BY weekly_listeners DESC LIMIT 1)"]
    - ["email for the freelancer who's been waiting longest to be paid", "SELECT email FROM contact WHERE contact_id = (SELECT freelancer_id FROM freelance_invoices WHERE paid = false ORDER BY received_on ASC LIMIT 1)", "Draft a message"]
    - ["which studio does the last thing I borrowed live in", "SELECT studio_name FROM studio WHERE studio_id = (SELECT studio_id FROM gear WHERE gear_id = (SELECT gear_id FROM my_gear_loans ORDER BY taken_on DESC LIMIT 1))", "Extend a loan"]
    - ["editor on duty for my shift last Friday", "SELECT name FROM contact WHERE contact_id = (SELECT editor_id FROM my_shifts WHERE worked_on = 'last Friday')"]
    - ["how many flights up is Booth C, what floor", "SELECT floor FROM studio WHERE studio_name = 'Booth C'", "Book a studio"]
    - ["is the Skyhawk 4 up for grabs", "SELECT available FROM gear WHERE label = 'Skyhawk 4'"]
    - ["total invoiced for music // just what came in during Q2", "SELECT sum(amount) FROM freelance_invoices WHERE service = 'music' AND received_on = 'Q2'"]
    - ["when did Extra Innings debut // what studio do they use", "SELECT studio_name FROM studio WHERE studio_id = (SELECT studio_id FROM shows WHERE show_name = 'Extra Innings')", "Write a show pitch"]
    - ["can engineers here donate to political campaigns", "SEARCH"]
    - ["someone's lawyer emailed demanding we pull an episode", "SEARCH", "Draft a message"]
    - ["what are our standard payment terms for freelancers", "SEARCH", "Approve an invoice"]
    - ["Moderating that footage all week has really got to me.", "SEARCH", "Swap a shift"]
    - ["minimum rest between an overnight and the next shift under the union contract", "SEARCH", "Claim shift premium"]
    - ["my sister would like me to film her wedding with one of our cameras", "SEARCH"]
    - ["is the Skyhawk 4 valuable enough that I need extra insurance to travel with it", "SEARCH (SELECT replacement_value FROM gear WHERE label = 'Skyhawk 4')", "Check out gear"]
    - ["hold Booth C for me Weds at noon", "START", "Book a studio"]
    - ["could I keep the recorder till Monday instead", "START", "Extend a loan"]
# Warehouse robotics start-up
- tables:
    my_site_visits: {about: "The user's trips to customer warehouses.", columns: "visit_id visit_date site_id reason miles hours_on_site per_diem", values: {reason: [install, repair, demo, survey]}}
    customer_sites: {about: "Warehouses where the robots are deployed.", columns: "site_id site_name state go_live robots_contracted robots_running field_lead_id is_pilot"}
    parts: {about: "Components in the stockroom.", columns: "part_no part_name family on_hand reorder_level unit_cost lead_weeks supplier_id", values: {family: [motor, sensor, battery, circuit_board, fastener]}}
    my_certs: {about: "The user's safety certificates.", columns: "cert_id cert_name earned_on expires_on fee trainer_id"}
    my_time_off: {about: "The user's leave.", columns: "leave_id leave_kind from_date num_days decision", values: {leave_kind: [pto, sick, jury_duty, bereavement], decision: [approved, pending, declined]}}
    supplier: {one: true, about: "One parts supplier.", columns: "supplier_id company country sales_email phone buyer_id"}
    coworker: {one: true, about: "One employee.", columns: "badge_id name position mobile email"}
  questions:
    - ["how far did I drive to fix broken bots in Q1", "SELECT sum(miles) FROM my_site_visits WHERE reason = 'repair' AND visit_date = 'Q1'", "Claim mileage"]
    - ["daily allowance money I collected in November", "SELECT sum(per_diem) FROM my_site_visits WHERE visit_date = 'November'", "Claim mileage"]
    - ["how many days did I put in for when I got called to be a juror", "SELECT sum(num_days) FROM my_time_off WHERE leave_kind = 'jury_duty'", "Book time off"]
    - ["a deployment of new robots keeps me on site how long, typically", "SELECT avg(hours_on_site) FROM my_site_visits WHERE reason = 'install'"]
    - ["very first warehouse we ever switched on", "SELECT site_name FROM customer_sites ORDER BY go_live ASC LIMIT 1"]
    - ["which sensor can we get our hands on quickest", "SELECT part_name FROM parts WHERE family = 'sensor' ORDER BY lead_weeks ASC LIMIT 1", "Order a part"]
    - ["PCB we're lowest on", "SELECT part_name FROM parts WHERE family = 'circuit_board' ORDER BY on_hand ASC LIMIT 1"]
    - ["of my certs, which is good for furthest into the future", "SELECT cert_name FROM my_certs ORDER BY expires_on DESC LIMIT 1", "Schedule safety training"]
    - ["Ohio customers past the trial stage with 40+ robots up", "SELECT site_name FROM customer_sites WHERE state = 'Ohio' AND is_pilot = false AND robots_running >= 40"]
    - ["parts cheaper than 20 apiece that take over 6 weeks, skip the nuts and bolts", "SELECT part_name FROM parts WHERE unit_cost < 20 AND lead_weeks > 6 AND family != 'fastener'", "Order a part"]
    - ["vacation asks of five days or longer that got shot down", "SELECT * FROM my_time_off WHERE leave_kind = 'pto' AND num_days >= 5 AND decision = 'declined'", "Book time off"]
    - ["what's dipped under its restock line", "SELECT part_name FROM parts WHERE on_hand < reorder_level", "Order a part"]
    - ["Customer's grumbling at Maple Ridge. How many robots shy of the contract are we?", "SELECT robots_contracted - robots_running FROM customer_sites WHERE site_name = 'Maple Ridge'", "Write a visit report"]
    - ["have I let any of my safety qualifications go stale", "SELECT cert_name FROM my_certs WHERE expires_on < 'today'"]
    - ["live fleet size state by state", "SELECT state, sum(robots_running) FROM customer_sites GROUP BY state"]
    - ["how many demos did I give in each month of 2025", "SELECT month(visit_date), count(*) FROM my_site_visits WHERE reason = 'demo' AND visit_date = '2025' GROUP BY month(visit_date)", "Write a visit report"]
    - ["who makes the Torq 90", "SELECT company FROM supplier WHERE supplier_id = (SELECT supplier_id FROM parts WHERE part_name = 'Torq 90')"]
    - ["at the gate of Delta Crossdock and nobody's here, our field lead's mobile?", "SELECT mobile FROM coworker WHERE badge_id = (SELECT field_lead_id FROM customer_sites WHERE site_name = 'Delta Crossdock')", "Dispatch a technician"]
    - ["who trained me for Lockout Tagout", "SELECT name FROM coworker WHERE badge_id = (SELECT trainer_id FROM my_certs WHERE cert_name = 'Lockout Tagout')", "Schedule safety training"]
    - ["tariff question: the dearest battery comes from what country", "SELECT country FROM supplier WHERE supplier_id = (SELECT supplier_id FROM parts WHERE family = 'battery' ORDER BY unit_cost DESC LIMIT 1)"]
    - ["which of our buyers deals with the supplier of part LX-204", "SELECT name FROM coworker WHERE badge_id = (SELECT buyer_id FROM supplier WHERE supplier_id = (SELECT supplier_id FROM parts WHERE part_no = 'LX-204'))", "Order a part"]
    - ["what warehouse was the longest haul I've driven", "SELECT site_name FROM customer_sites WHERE site_id = (SELECT site_id FROM my_site_visits ORDER BY miles DESC LIMIT 1)", "Claim mileage"]
    - ["Nakano Drives, I want the email of our buyer for them", "SELECT email FROM coworker WHERE badge_id = (SELECT buyer_id FROM supplier WHERE company = 'Nakano Drives')"]
    - ["got any Halo Lidar in the back? how many", "SELECT on_hand FROM parts WHERE part_name = 'Halo Lidar'", "Order a part"]
    - ["Greta Lindqvist is what, job-wise", "SELECT position FROM coworker WHERE name = 'Greta Lindqvist'"]
    - ["which sites are pilots // any in Texas", "SELECT site_name FROM customer_sites WHERE is_pilot = true AND state = 'Texas'"]
    - ["slowest part to arrive // can I have the supplier's phone", "SELECT phone FROM supplier WHERE supplier_id = (SELECT supplier_id FROM parts ORDER BY lead_weeks DESC LIMIT 1)", "Dispatch a technician"]
    - ["one of the batteries on my bench has puffed up", "SEARCH", "Order a part"]
    - ["cents per mile when using your own car?", "SEARCH", "Claim mileage"]
    - ["Customer asked me to bypass the e-stop for a demo", "SEARCH", "Write a visit report"]
    - ["who foots the bill for steel toe boots", "SEARCH"]
    - ["got a speeding ticket in the company van", "SEARCH", "Write an incident summary"]
    - ["does bereavement cover an uncle", "SEARCH", "Book time off"]
    - ["what overtime law applies in the state Maple Ridge is in", "SEARCH (SELECT state FROM customer_sites WHERE site_name = 'Maple Ridge')"]
    - ["reimburse 212 miles to Maple Ridge and back", "START", "Claim mileage"]
    - ["get someone out to Delta Crossdock, three bots are down", "START", "Dispatch a technician"]
# AI research lab
- tables:
    my_employment_summary: {one: true, about: "The user's own HR summary.", columns: "legal_name career_level employment_type original_hire_date mentor_member_id research_group_id"}
    my_training_runs: {about: "Model training jobs that the user has launched.", columns: "run_id run_name launched_at cluster_id gpu_hours_consumed cloud_cost_usd final_state", values: {final_state: [converged, diverged, preempted, aborted]}}
    my_learning_reimbursements: {about: "The user's claims for education and training.", columns: "claim_id purchase_date learning_category claimed_amount_usd reimbursed_amount_usd reviewer_member_id", values: {learning_category: [textbooks, online_course, conference_ticket, language_lessons]}}
    compute_clusters: {about: "GPU clusters.", columns: "cluster_id cluster_name provider_id total_gpu_count allocated_gpu_count price_per_gpu_hour contract_end_date supports_confidential_data"}
    research_groups: {about: "All research groups.", columns: "research_group_id group_name focus_area principal_member_id founded_date member_count published_paper_count", values: {focus_area: [vision, speech, language, robotics]}}
    lookup_provider: {one: true, about: "One cloud provider.", columns: "provider_id provider_name escalation_phone billing_email relationship_owner_member_id"}
    lookup_member: {one: true, about: "One member of staff.", columns: "member_id legal_name contact_email desk_location research_group_id"}
  questions:
    - ["money I torched on runs where the loss blew up, this quarter", "SELECT sum(cloud_cost_usd) FROM my_training_runs WHERE final_state = 'diverged' AND launched_at = 'this quarter'", "Request GPU allocation"]
    - ["how much has the lab paid me back for books this year", "SELECT sum(reimbursed_amount_usd) FROM my_learning_reimbursements WHERE learning_category = 'textbooks' AND purchase_date = 'this year'", "Claim learning budget"]
    - ["how often did the scheduler kick my jobs off in the last 30 days", "SELECT count(*) FROM my_training_runs WHERE final_state = 'preempted' AND launched_at = 'the last 30 days'"]
    - ["Spanish tutoring, what have I asked for in total", "SELECT sum(claimed_amount_usd) FROM my_learning_reimbursements WHERE learning_category = 'language_lessons'"]
    - ["best bargain per hour among clusters ok for sensitive data", "SELECT cluster_name FROM compute_clusters WHERE supports_confidential_data = true ORDER BY price_per_gpu_hour ASC LIMIT 1", "Request GPU allocation"]
    - ["most prolific NLP group", "SELECT group_name FROM research_groups WHERE focus_area = 'language' ORDER BY published_paper_count DESC LIMIT 1", "Draft an abstract"]
    - ["which group's the new kid on the block", "SELECT group_name FROM research_groups ORDER BY founded_date DESC LIMIT 1"]
    - ["my leanest run, gpu-wise, that actually converged", "SELECT run_name FROM my_training_runs WHERE final_state = 'converged' ORDER BY gpu_hours_consumed ASC LIMIT 1"]
    - ["clusters with no fewer than 512 cards at sub $3 an hour", "SELECT cluster_name FROM compute_clusters WHERE total_gpu_count >= 512 AND price_per_gpu_hour < 3", "Request GPU allocation"]
    - ["Thinking of switching. Groups smaller than 8 people, anything but robots, that have published something", "SELECT group_name FROM research_groups WHERE member_count < 8 AND focus_area != 'robotics' AND published_paper_count > 0", "Apply for a transfer"]
    - ["runs I pulled the plug on in June after they'd cost more than 1000", "SELECT run_name FROM my_training_runs WHERE final_state = 'aborted' AND launched_at = 'June' AND cloud_cost_usd > 1000"]
    - ["where's the most spare GPU capacity", "SELECT cluster_name FROM compute_clusters ORDER BY total_gpu_count - allocated_gpu_count DESC LIMIT 1", "Request GPU allocation"]
    - ["how far out of pocket am I across my education claims", "SELECT sum(claimed_amount_usd - reimbursed_amount_usd) FROM my_learning_reimbursements", "Claim learning budget"]
    - ["days until the Tundra contract is up", "SELECT days('today', contract_end_date) FROM compute_clusters WHERE cluster_name = 'Tundra'"]
    - ["my gpu hours on each cluster, with names", "SELECT cluster_name, sum(gpu_hours_consumed) FROM my_training_runs JOIN compute_clusters GROUP BY cluster_name", "Write a weekly update"]
    - ["weekly cloud bill for my runs since May", "SELECT week(launched_at), sum(cloud_cost_usd) FROM my_training_runs WHERE launched_at >= 'May' GROUP BY week(launched_at)"]
    - ["Mistral Peak just went dark, what's the provider's emergency number", "SELECT escalation_phone FROM lookup_provider WHERE provider_id = (SELECT provider_id FROM compute_clusters WHERE cluster_name = 'Mistral Peak')", "Report an outage"]
    - ["where does my mentor sit", "SELECT desk_location FROM lookup_member WHERE member_id = (SELECT mentor_member_id FROM my_employment_summary)"]
    - ["PI of Ines Carvalho's group", "SELECT legal_name FROM lookup_member WHERE member_id = (SELECT principal_member_id FROM research_groups WHERE research_group_id = (SELECT research_group_id FROM lookup_member WHERE legal_name = 'Ines Carvalho'))", "Apply for a transfer"]
    - ["whose cloud did sweep-41 run on", "SELECT provider_name FROM lookup_provider WHERE provider_id = (SELECT provider_id FROM compute_clusters WHERE cluster_id = (SELECT cluster_id FROM my_training_runs WHERE run_name = 'sweep-41'))"]
    - ["who at our end talks to Nimbus Arc", "SELECT legal_name FROM lookup_member WHERE member_id = (SELECT relationship_owner_member_id FROM lookup_provider WHERE provider_name = 'Nimbus Arc')", "Report an outage"]
    - ["I'd like to write to the leader of the largest group, address please", "SELECT contact_email FROM lookup_member WHERE member_id = (SELECT principal_member_id FROM research_groups ORDER BY member_count DESC LIMIT 1)", "Draft an introduction"]
    - ["who looked over my most recent MOOC claim", "SELECT legal_name FROM lookup_member WHERE member_id = (SELECT reviewer_member_id FROM my_learning_reimbursements WHERE learning_category = 'online_course' ORDER BY purchase_date DESC LIMIT 1)", "Claim learning budget"]
    - ["what rung of the ladder am I on", "SELECT career_level FROM my_employment_summary"]
    - ["how did baseline-v7 end up", "SELECT final_state FROM my_training_runs WHERE run_name = 'baseline-v7'", "Write a weekly update"]
    - ["groups working on speech // combined headcount?", "SELECT sum(member_count) FROM research_groups WHERE focus_area = 'speech'"]
    - ["hourly rate on Tundra // same for Basalt", "SELECT price_per_gpu_hour FROM compute_clusters WHERE cluster_name = 'Basalt'", "Request GPU allocation"]
    - ["what reviews does a paper need before it goes on arxiv", "SEARCH", "Draft an abstract"]
    - ["pretty sure there are people's phone numbers in the dataset I'm training on", "SEARCH", "Write a weekly update"]
    - ["does unused learning budget roll into next year", "SEARCH", "Claim learning budget"]
    - ["My university wants me to teach one evening a week.", "SEARCH"]
    - ["are idle GPUs fair game for kaggle", "SEARCH", "Request GPU allocation"]
    - ["not getting along with my mentor at all", "SEARCH", "Draft an introduction"]
    - ["with my type of contract do I get the sabbatical", "SEARCH (SELECT employment_type FROM my_employment_summary)"]
    - ["gimme 64 GPUs on Basalt through Friday", "START", "Request GPU allocation"]
    - ["Bought a $95 stats textbook and want it reimbursed", "START", "Claim learning budget"]
# Cybersecurity vendor with offices in Boston and Belfast
- tables:
    my_staff: {about: "People whom the user manages.", columns: "staff_id known_as discipline joined_on salary band_midpoint leave_allowance leave_taken cleared office_id", values: {discipline: [penetration_testing, threat_research, engineering, support]}}
    laptops: {about: "Company laptops and who has them.", columns: "asset_tag model os issued_on warranty_ends ram_gb encrypted user_id", values: {os: [macos, windows, linux]}}
    engagements: {about: "Security assessments for clients.", columns: "engagement_id codename client starts_on days_sold days_worked fee lead_id"}
    my_claims: {about: "The user's out-of-pocket claims.", columns: "claim_ref claimed_on heading total signed_by", values: {heading: [exam_fees, rail, hotel, entertaining, mobile_phone]}}
    my_leave: {about: "The user's own absences.", columns: "leave_ref sort began working_days cover_id", values: {sort: [annual, sickness, study, volunteering]}}
    office: {one: true, about: "One office.", columns: "office_id town postcode reception_phone manager_id"}
    directory: {one: true, about: "One colleague's contact card.", columns: "staff_id known_as email mobile office_id"}
  questions:
    - ["what has the firm shelled out for my cert exams since 2023", "SELECT sum(total) FROM my_claims WHERE heading = 'exam_fees' AND claimed_on >= '2023'", "Make a claim"]
    - ["days I got off for charity work last year", "SELECT sum(working_days) FROM my_leave WHERE sort = 'volunteering' AND began = 'last year'", "Book holiday"]
    - ["wining and dining in December: how many claims did I put in", "SELECT count(*) FROM my_claims WHERE heading = 'entertaining' AND claimed_on = 'December'"]
    - ["what do my red teamers earn on average", "SELECT avg(salary) FROM my_staff WHERE discipline = 'penetration_testing'", "Propose a pay rise"]
    - ["greenest member of my lot by start date", "SELECT known_as FROM my_staff ORDER BY joined_on DESC LIMIT 1"]
    - ["worst paid of my vetted people", "SELECT known_as FROM my_staff WHERE cleared = true ORDER BY salary ASC LIMIT 1", "Propose a pay rise"]
    - ["beefiest Apple machine for memory, what model", "SELECT model FROM laptops WHERE os = 'macos' ORDER BY ram_gb DESC LIMIT 1", "Replace my laptop"]
    - ["which gig kicks off first from here on", "SELECT codename FROM engagements WHERE starts_on >= 'today' ORDER BY starts_on ASC LIMIT 1"]
    - ["Auditor's asking for windows boxes without disk encryption handed out before 2024", "SELECT * FROM laptops WHERE os = 'windows' AND encrypted = false AND issued_on < '2024'", "Report a lost device"]
    - ["anyone of mine with clearance, outside support, on less than 90000", "SELECT known_as FROM my_staff WHERE cleared = true AND discipline != 'support' AND salary < 90000"]
    - ["jobs for Northbank bringing in 30k at the very least", "SELECT codename FROM engagements WHERE client = 'Northbank' AND fee >= 30000", "Write a client report"]
    - ["who in my team has the most hols still to use", "SELECT known_as FROM my_staff ORDER BY leave_allowance - leave_taken DESC LIMIT 1", "Book holiday"]
    - ["assessments where we've put in more days than the client bought", "SELECT codename FROM engagements WHERE days_worked > days_sold"]
    - ["number of laptops no longer under warranty", "SELECT count(*) FROM laptops WHERE warranty_ends < 'today'", "Replace my laptop"]
    - ["my wage bill for each specialism", "SELECT discipline, sum(salary) FROM my_staff GROUP BY discipline"]
    - ["train fares I've claimed, monthly", "SELECT month(claimed_on), sum(total) FROM my_claims WHERE heading = 'rail' GROUP BY month(claimed_on)", "Make a claim"]
    - ["found LT-0482 in the kitchen, whose is it", "SELECT known_as FROM directory WHERE staff_id = (SELECT user_id FROM laptops WHERE asset_tag = 'LT-0482')", "Report a lost device"]
    - ["need to ring whoever's fronting Nightjar", "SELECT mobile FROM directory WHERE staff_id = (SELECT lead_id FROM engagements WHERE codename = 'Nightjar')"]
    - ["posting a card to Ciara Devlin at work, postcode?", "SELECT postcode FROM office WHERE office_id = (SELECT office_id FROM directory WHERE known_as = 'Ciara Devlin')", "Write a thank-you note"]
    - ["who held the fort the last time I was off ill", "SELECT known_as FROM directory WHERE staff_id = (SELECT cover_id FROM my_leave WHERE sort = 'sickness' ORDER BY began DESC LIMIT 1)", "Report sickness"]
    - ["the lead on our most lucrative engagement is based in which town", "SELECT town FROM office WHERE office_id = (SELECT office_id FROM directory WHERE staff_id = (SELECT lead_id FROM engagements ORDER BY fee DESC LIMIT 1))"]
    - ["Belfast office manager email", "SELECT email FROM directory WHERE staff_id = (SELECT manager_id FROM office WHERE town = 'Belfast')", "Book a desk"]
    - ["what poor soul has had their laptop the longest", "SELECT known_as FROM directory WHERE staff_id = (SELECT user_id FROM laptops ORDER BY issued_on ASC LIMIT 1)", "Replace my laptop"]
    - ["who's Blackthorn for", "SELECT client FROM engagements WHERE codename = 'Blackthorn'"]
    - ["front of house number in Boston", "SELECT reception_phone FROM office WHERE town = 'Boston'", "Book a desk"]
    - ["which of my people are paid below the middle of their band // only the threat researchers", "SELECT known_as FROM my_staff WHERE salary < band_midpoint AND discipline = 'threat_research'", "Propose a pay rise"]
    - ["how much was claim C-311 // signed by whom", "SELECT known_as FROM directory WHERE staff_id = (SELECT signed_by FROM my_claims WHERE claim_ref = 'C-311')"]
    - ["I stumbled into a server that's out of scope on an engagement", "SEARCH", "Write a client report"]
    - ["will they cover a resit if I fail the exam", "SEARCH", "Make a claim"]
    - ["One of my team has an outside offer and wants us to match it", "SEARCH", "Propose a pay rise"]
    - ["how old does a laptop have to be before you can swap it", "SEARCH", "Replace my laptop"]
    - ["can we keep bug bounty money earned in our own time", "SEARCH"]
    - ["came down with flu in the middle of my annual leave last month", "SEARCH", "Write a thank-you note"]
    - ["how much notice would Rory Quinn owe us, given when he joined", "SEARCH (SELECT joined_on FROM my_staff WHERE known_as = 'Rory Quinn')"]
    - ["left my laptop on the train, flag it as missing", "START", "Report a lost device"]
    - ["bag me a hot desk in Belfast for Tuesday", "START", "Book a desk"]
# Medical diagnostics biotech
- tables:
    my_time: {about: "The user's clocked shifts.", columns: "rec_id shft_dt shft_cd reg_hr ot_hr diff_amt", values: {shft_cd: [first, swing, night]}}
    my_sop_trn: {about: "Procedures on which the user must be trained.", columns: "sop_no sop_ttl due_dt trn_min done_flg ownr_id"}
    val_proj: {about: "Validation projects.", columns: "vp_id vp_nm vp_typ strt_dt tests_req tests_pass bdgt engr_id plnt_id", values: {vp_typ: [software, equipment, cleaning, assay]}}
    svc_ctr: {about: "Service contracts with outside firms.", columns: "ctr_no ctr_desc vndr_id svc_typ ann_val end_dt resp_hr auto_rnw", values: {svc_typ: [hvac, calibration, pest_control, waste, janitorial]}}
    vndr: {one: true, about: "One outside firm.", columns: "vndr_id vndr_nm poc_nm poc_ph poc_eml"}
    plnt: {one: true, about: "One manufacturing plant.", columns: "plnt_id plnt_nm city sq_ft qa_head_id"}
    empl: {one: true, about: "One employee.", columns: "empl_id empl_nm eml ph plnt_id mgr_id"}
  questions:
    - ["what bump in pay did I get for nights in February", "SELECT sum(diff_amt) FROM my_time WHERE shft_cd = 'night' AND shft_dt = 'February'", "Correct my timecard"]
    - ["time and a half hours so far this year", "SELECT sum(ot_hr) FROM my_time WHERE shft_dt = 'this year'"]
    - ["If I knock out all my unfinished SOP reading in one go, how many minutes is that?", "SELECT sum(trn_min) FROM my_sop_trn WHERE done_flg = false", "Sign off training"]
    - ["how many second shifts, the afternoon-evening ones, did they give me last quarter", "SELECT count(*) FROM my_time WHERE shft_cd = 'swing' AND shft_dt = 'last quarter'", "Request a shift change"]
    - ["got ten minutes to kill, quickest SOP I haven't done", "SELECT sop_ttl FROM my_sop_trn WHERE done_flg = false ORDER BY trn_min ASC LIMIT 1", "Sign off training"]
    - ["which service agreement has the most sluggish response time", "SELECT ctr_desc FROM svc_ctr ORDER BY resp_hr DESC LIMIT 1"]
    - ["computer system validation with the deepest pockets", "SELECT vp_nm FROM val_proj WHERE vp_typ = 'software' ORDER BY bdgt DESC LIMIT 1", "Raise a change control"]
    - ["earliest validation we ever began", "SELECT vp_nm FROM val_proj ORDER BY strt_dt ASC LIMIT 1"]
    - ["evergreen contracts bigger than 25000 a year other than the cleaners", "SELECT ctr_desc FROM svc_ctr WHERE auto_rnw = true AND ann_val > 25000 AND svc_typ != 'janitorial'", "Renew a contract"]
    - ["nights in March when I stayed at least 2 hours over", "SELECT * FROM my_time WHERE shft_cd = 'night' AND shft_dt = 'March' AND ot_hr >= 2"]
    - ["assay or equipment validations needing fewer than 30 tests", "SELECT vp_nm FROM val_proj WHERE vp_typ IN ('assay', 'equipment') AND tests_req < 30", "Write a deviation report"]
    - ["how many more tests have to pass before Bluebell is home free", "SELECT tests_req - tests_pass FROM val_proj WHERE vp_nm = 'Bluebell'"]
    - ["rank the validations by tests left to pass, nearest the finish line first", "SELECT vp_nm, tests_req - tests_pass FROM val_proj ORDER BY tests_req - tests_pass ASC", "Raise a change control"]
    - ["FDA's here next week. am I delinquent on any training", "SELECT sop_ttl FROM my_sop_trn WHERE done_flg = false AND due_dt < 'today'", "Sign off training"]
    - ["annual outlay on each kind of outside service", "SELECT svc_typ, sum(ann_val) FROM svc_ctr GROUP BY svc_typ"]
    - ["straight time hours shift by shift type for April", "SELECT shft_cd, sum(reg_hr) FROM my_time WHERE shft_dt = 'April' GROUP BY shft_cd", "Correct my timecard"]
    - ["saw a mouse by the dock. phone for our exterminator", "SELECT poc_ph FROM vndr WHERE vndr_id = (SELECT vndr_id FROM svc_ctr WHERE svc_typ = 'pest_control')", "Write a deviation report"]
    - ["step 4 of Gowning Basics makes no sense, who owns that doc", "SELECT empl_nm FROM empl WHERE empl_id = (SELECT ownr_id FROM my_sop_trn WHERE sop_ttl = 'Gowning Basics')", "Raise a change control"]
    - ["who's over quality at the plant doing Foxglove", "SELECT empl_nm FROM empl WHERE empl_id = (SELECT qa_head_id FROM plnt WHERE plnt_id = (SELECT plnt_id FROM val_proj WHERE vp_nm = 'Foxglove'))"]
    - ["what outfit holds our top dollar air conditioning contract", "SELECT vndr_nm FROM vndr WHERE vndr_id = (SELECT vndr_id FROM svc_ctr WHERE svc_typ = 'hvac' ORDER BY ann_val DESC LIMIT 1)", "Renew a contract"]
    - ["Darnell Pope isn't answering, get me his supervisor's line", "SELECT ph FROM empl WHERE empl_id = (SELECT mgr_id FROM empl WHERE empl_nm = 'Darnell Pope')"]
    - ["engineer on the latest validation to start, and their email", "SELECT empl_nm, eml FROM empl WHERE empl_id = (SELECT engr_id FROM val_proj ORDER BY strt_dt DESC LIMIT 1)"]
    - ["what city would I fly to to meet Hana Novak", "SELECT city FROM plnt WHERE plnt_id = (SELECT plnt_id FROM empl WHERE empl_nm = 'Hana Novak')", "Book travel"]
    - ["footprint of Riverside Two", "SELECT sq_ft FROM plnt WHERE plnt_nm = 'Riverside Two'"]
    - ["who do I ask for at TruGauge", "SELECT poc_nm FROM vndr WHERE vndr_nm = 'TruGauge'", "Book travel"]
    - ["when does contract SC-77 run out // which company is that with", "SELECT vndr_nm FROM vndr WHERE vndr_id = (SELECT vndr_id FROM svc_ctr WHERE ctr_no = 'SC-77')", "Renew a contract"]
    - ["list cleaning validations // biggest budget of those", "SELECT vp_nm FROM val_proj WHERE vp_typ = 'cleaning' ORDER BY bdgt DESC LIMIT 1"]
    - ["I wrote the wrong date in a batch record in pen", "SEARCH", "Write a deviation report"]
    - ["is time spent gowning up on the clock", "SEARCH", "Correct my timecard"]
    - ["nail polish in the cleanroom, yes or no", "SEARCH"]
    - ["my lead told me to sign for an SOP I haven't read", "SEARCH", "Sign off training"]
    - ["how many bids are required for a new service contract", "SEARCH", "Renew a contract"]
    - ["There's a blizzard forecast and I'm on nights.", "SEARCH"]
    - ["whose signature does a contract the size of SC-52 take", "SEARCH (SELECT ann_val FROM svc_ctr WHERE ctr_no = 'SC-52')"]
    - ["forgot to punch out last night, set it to 6:30am", "START", "Correct my timecard"]
    - ["move me onto first shift starting in May please", "START", "Request a shift change"]
# Mobile games publisher
- tables:
    my_perk_spending: {about: "What the user has spent from perk allowances.", columns: "transaction_reference transaction_date perk_program store_name amount_spent", values: {perk_program: [game_allowance, wellness, commuter, home_office, childcare]}}
    my_bonus_payouts: {about: "Bonuses paid to the user.", columns: "payout_date bonus_reason target_amount paid_amount nominator_user_id", values: {bonus_reason: [launch, peer_recognition, referral, annual]}}
    test_device_library: {about: "Phones and tablets for testing.", columns: "device_tag device_model operating_system release_year screen_inches is_checked_out borrower_user_id", values: {operating_system: [ios, android]}}
    live_game_titles: {about: "Games that the company operates.", columns: "game_id game_title launch_date daily_active_players monthly_revenue monthly_running_cost studio_id technical_lead_user_id"}
    company_events: {about: "Staff events.", columns: "event_id event_name event_format event_date attendee_limit registered_count organizer_user_id studio_id", values: {event_format: [game_jam, tech_talk, social, workshop]}}
    studio_record: {one: true, about: "One development studio.", columns: "studio_id studio_name located_in main_phone general_manager_user_id"}
    user_record: {one: true, about: "One employee.", columns: "user_id full_name chat_handle email_address studio_id"}
  questions:
    - ["gym and yoga type stuff, how much of the perk have i used this year", "SELECT sum(amount_spent) FROM my_perk_spending WHERE perk_program = 'wellness' AND transaction_date = 'this year'", "Claim a perk"]
    - ["what did getting to work cost on my benefit in September", "SELECT sum(amount_spent) FROM my_perk_spending WHERE perk_program = 'commuter' AND transaction_date = 'September'"]
    - ["cash I've had for bringing friends on board", "SELECT sum(paid_amount) FROM my_bonus_payouts WHERE bonus_reason = 'referral'", "Refer someone"]
    - ["number of kudos bonuses from coworkers in 2025", "SELECT count(*) FROM my_bonus_payouts WHERE bonus_reason = 'peer_recognition' AND payout_date = '2025'", "Nominate a colleague"]
    - ["need a real potato for perf testing, the most outdated android", "SELECT device_model FROM test_device_library WHERE operating_system = 'android' ORDER BY release_year ASC LIMIT 1", "Borrow a test device"]
    - ["which game's our cash cow", "SELECT game_title FROM live_game_titles ORDER BY monthly_revenue DESC LIMIT 1"]
    - ["what's the next party on the calendar", "SELECT event_name FROM company_events WHERE event_format = 'social' AND event_date >= 'today' ORDER BY event_date ASC LIMIT 1", "RSVP to an event"]
    - ["three deadest games by DAU", "SELECT game_title FROM live_game_titles ORDER BY daily_active_players ASC LIMIT 3"]
    - ["apple devices nobody's got out, with a display bigger than 10 inches", "SELECT device_model FROM test_device_library WHERE operating_system = 'ios' AND is_checked_out = false AND screen_inches > 10", "Borrow a test device"]
    - ["titles from before 2020 that still get 100k or more players a day", "SELECT game_title FROM live_game_titles WHERE launch_date < '2020' AND daily_active_players >= 100000"]
    - ["perk purchases last month above fifty dollars, ignoring daycare", "SELECT * FROM my_perk_spending WHERE transaction_date = 'last month' AND amount_spent > 50 AND perk_program != 'childcare'", "Claim a perk"]
    - ["are any games costing more to run than they bring in", "SELECT game_title FROM live_game_titles WHERE monthly_running_cost > monthly_revenue", "Write a postmortem"]
    - ["room for how many more at Shader Night", "SELECT attendee_limit - registered_count FROM company_events WHERE event_name = 'Shader Night'", "RSVP to an event"]
    - ["anything happening for staff today", "SELECT event_name FROM company_events WHERE event_date = 'today'"]
    - ["my bonus money, grouped by what it was for", "SELECT bonus_reason, sum(paid_amount) FROM my_bonus_payouts GROUP BY bonus_reason", "View my payslip"]
    - ["borrowed devices: iOS vs android counts", "SELECT operating_system, count(*) FROM test_device_library WHERE is_checked_out = true GROUP BY operating_system"]
    - ["who do i ping to get TD-118 back, their handle", "SELECT chat_handle FROM user_record WHERE user_id = (SELECT borrower_user_id FROM test_device_library WHERE device_tag = 'TD-118')", "Borrow a test device"]
    - ["Gem Garden comes out of which studio", "SELECT studio_name FROM studio_record WHERE studio_id = (SELECT studio_id FROM live_game_titles WHERE game_title = 'Gem Garden')"]
    - ["I'm vegan and need to tell whoever's putting on Winter Bash. Email?", "SELECT email_address FROM user_record WHERE user_id = (SELECT organizer_user_id FROM company_events WHERE event_name = 'Winter Bash')", "RSVP to an event"]
    - ["who do I have to thank for my latest peer bonus", "SELECT full_name FROM user_record WHERE user_id = (SELECT nominator_user_id FROM my_bonus_payouts WHERE bonus_reason = 'peer_recognition' ORDER BY payout_date DESC LIMIT 1)", "Write a thank-you"]
    - ["GM of the studio behind the most played game", "SELECT full_name FROM user_record WHERE user_id = (SELECT general_manager_user_id FROM studio_record WHERE studio_id = (SELECT studio_id FROM live_game_titles ORDER BY daily_active_players DESC LIMIT 1))"]
    - ["Spring Jam is in what city", "SELECT located_in FROM studio_record WHERE studio_id = (SELECT studio_id FROM company_events WHERE event_name = 'Spring Jam')"]
    - ["who calls the shots on tech for Tiny Raiders", "SELECT full_name FROM user_record WHERE user_id = (SELECT technical_lead_user_id FROM live_game_titles WHERE game_title = 'Tiny Raiders')", "Nominate a colleague"]
    - ["switchboard at Red Otter", "SELECT main_phone FROM studio_record WHERE studio_name = 'Red Otter'"]
    - ["how do I @ Yusuf Demir", "SELECT chat_handle FROM user_record WHERE full_name = 'Yusuf Demir'", "Write a thank-you"]
    - ["show my annual bonuses // which fell short of target", "SELECT * FROM my_bonus_payouts WHERE bonus_reason = 'annual' AND paid_amount < target_amount", "View my payslip"]
    - ["game allowance spent in Q4 // now do desk and chair money", "SELECT sum(amount_spent) FROM my_perk_spending WHERE perk_program = 'home_office' AND transaction_date = 'Q4'"]
    - ["does a Steam Deck count under the game allowance", "SEARCH", "Claim a perk"]
    - ["I gave my own account a bunch of gems in prod and now I'm nervous", "SEARCH", "Write a postmortem"]
    - ["who owns what we build at a game jam", "SEARCH", "RSVP to an event"]
    - ["toddler dropped a test phone in the bath", "SEARCH", "Borrow a test device"]
    - ["how do they work out the launch bonus pool", "SEARCH"]
    - ["We're adopting in the fall.", "SEARCH", "Refer someone"]
    - ["what public holidays apply where Red Otter is located", "SEARCH (SELECT located_in FROM studio_record WHERE studio_name = 'Red Otter')"]
    - ["count me in for Shader Night", "START", "RSVP to an event"]
    - ["Yusuf saved our release, put him up for a peer bonus", "START", "Nominate a colleague"]
# Education software scale-up
- tables:
    contractors: {about: "Contractors working for the company.", columns: "contractor_id contractor_name skill agency_id sponsor_id hourly_rate hours_approved hours_billed ends_on offshore", values: {skill: [frontend, backend, design, data, qa]}}
    offices: {about: "Leased offices.", columns: "office_id office_name opened_on desks assigned_staff monthly_rent dog_friendly has_parking landlord_id host_id"}
    my_desk_bookings: {about: "Days on which the user booked a desk.", columns: "booking_id booked_for office_id parking_fee checked_in"}
    my_interviews: {about: "Job interviews that the user has conducted.", columns: "interview_id held_on candidate round minutes verdict recruiter_id", values: {round: [phone_screen, coding, system_design, behavioral], verdict: [hire, no_hire, undecided]}}
    my_absences: {about: "The user's time away.", columns: "absence_id starts_on reason hours_off paid", values: {reason: [vacation, medical, caregiving, voting, mental_health]}}
    firm: {one: true, about: "One agency or landlord.", columns: "firm_id firm_name rep phone billing_email"}
    staffer: {one: true, about: "One employee.", columns: "staffer_id name job email office_id"}
  questions:
    - ["how many days did I actually show my face at the office in October", "SELECT count(*) FROM my_desk_bookings WHERE checked_in = true AND booked_for = 'October'", "Reserve a desk"]
    - ["hours I took to look after my dad since August", "SELECT sum(hours_off) FROM my_absences WHERE reason = 'caregiving' AND starts_on >= 'August'", "Request leave"]
    - ["Promo packet time. Minutes spent running architecture rounds this year?", "SELECT sum(minutes) FROM my_interviews WHERE round = 'system_design' AND held_on = 'this year'", "Draft a promotion case"]
    - ["what did leaving my car at work add up to last quarter", "SELECT sum(parking_fee) FROM my_desk_bookings WHERE booked_for = 'last quarter'"]
    - ["which contractor rolls off soonest", "SELECT contractor_name FROM contractors WHERE ends_on >= 'today' ORDER BY ends_on ASC LIMIT 1", "Extend a contractor"]
    - ["most affordable tester we've got on contract", "SELECT contractor_name FROM contractors WHERE skill = 'qa' ORDER BY hourly_rate ASC LIMIT 1"]
    - ["our original office, the one from way back", "SELECT office_name FROM offices ORDER BY opened_on ASC LIMIT 1", "Reserve a desk"]
    - ["last candidate I gave a thumbs up", "SELECT candidate FROM my_interviews WHERE verdict = 'hire' ORDER BY held_on DESC LIMIT 1", "Write interview feedback"]
    - ["offices where I can bring the pup and also park", "SELECT office_name FROM offices WHERE dog_friendly = true AND has_parking = true", "Reserve a desk"]
    - ["stateside server-side contractors charging not more than 110", "SELECT contractor_name FROM contractors WHERE offshore = false AND skill = 'backend' AND hourly_rate <= 110"]
    - ["unpaid time away of over 8 hours that wasn't vacation", "SELECT * FROM my_absences WHERE paid = false AND hours_off > 8 AND reason != 'vacation'", "Request leave"]
    - ["where do we have more people than places to sit", "SELECT office_name FROM offices WHERE assigned_staff > desks"]
    - ["how much runway does Pavel Horak have on his hours", "SELECT hours_approved - hours_billed FROM contractors WHERE contractor_name = 'Pavel Horak'", "Extend a contractor"]
    - ["access cleanup: contractors already past their last day", "SELECT contractor_name FROM contractors WHERE ends_on < 'today'", "Offboard a contractor"]
    - ["am I too harsh? my coding rounds counted by outcome", "SELECT verdict, count(*) FROM my_interviews WHERE round = 'coding' GROUP BY verdict", "Write interview feedback"]
    - ["going rate we pay per contractor specialty", "SELECT skill, avg(hourly_rate) FROM contractors GROUP BY skill"]
    - ["Lucia Ferrer comes to us through which body shop", "SELECT firm_name FROM firm WHERE firm_id = (SELECT agency_id FROM contractors WHERE contractor_name = 'Lucia Ferrer')"]
    - ["ceiling's leaking at Union Loft, landlord's number quick", "SELECT phone FROM firm WHERE firm_id = (SELECT landlord_id FROM offices WHERE office_name = 'Union Loft')", "Report a facilities issue"]
    - ["who vouches for the contractor with the steepest rate", "SELECT name FROM staffer WHERE staffer_id = (SELECT sponsor_id FROM contractors ORDER BY hourly_rate DESC LIMIT 1)"]
    - ["I interviewed Jamal Wright and forgot something, what's his recruiter's email", "SELECT email FROM staffer WHERE staffer_id = (SELECT recruiter_id FROM my_interviews WHERE candidate = 'Jamal Wright')", "Write interview feedback"]
    - ["who's the host at the office I'm booked into tomorrow", "SELECT name FROM staffer WHERE staffer_id = (SELECT host_id FROM offices WHERE office_id = (SELECT office_id FROM my_desk_bookings WHERE booked_for = 'tomorrow'))", "Reserve a desk"]
    - ["who gets the biggest rent check for a single office", "SELECT firm_name FROM firm WHERE firm_id = (SELECT landlord_id FROM offices ORDER BY monthly_rent DESC LIMIT 1)"]
    - ["home base of Becca Stein", "SELECT office_name FROM offices WHERE office_id = (SELECT office_id FROM staffer WHERE name = 'Becca Stein')", "Send a gift"]
    - ["invoice queries for Brightbench go to what address", "SELECT billing_email FROM firm WHERE firm_name = 'Brightbench'"]
    - ["what does Canal House run us a month", "SELECT monthly_rent FROM offices WHERE office_name = 'Canal House'", "Report a facilities issue"]
    - ["how many contractors are overseas // of them, designers?", "SELECT count(*) FROM contractors WHERE offshore = true AND skill = 'design'"]
    - ["Pavel Horak's end date // and the rep at his agency", "SELECT rep FROM firm WHERE firm_id = (SELECT agency_id FROM contractors WHERE contractor_name = 'Pavel Horak')", "Extend a contractor"]
    - ["how many days a week are we expected in the office", "SEARCH", "Reserve a desk"]
    - ["turns out tomorrow's candidate is my old roommate", "SEARCH", "Write interview feedback"]
    - ["steps for converting a contractor to full time", "SEARCH", "Extend a contractor"]
    - ["a teacher sent me a spreadsheet full of student names and grades", "SEARCH", "Draft a customer reply"]
    - ["is time off to vote paid", "SEARCH"]
    - ["I'm badly allergic to the dog two desks over", "SEARCH", "Report a facilities issue"]
    - ["Does Lucia Ferrer's rate put her extension over the VP approval threshold?", "SEARCH (SELECT hourly_rate FROM contractors WHERE contractor_name = 'Lucia Ferrer')"]
    - ["keep Pavel on through the end of June", "START", "Extend a contractor"]
    - ["I need Friday as a mental health day", "START", "Request leave"]
# Animation and visual effects house
- tables:
    my_hr: {one: true, about: "The user's personnel file.", columns: "nm job_cls union_loc hire_dt hr_rate rev_id dept_cd"}
    my_wk_pay: {about: "The user's weekly pay.", columns: "wk_end st_pay ot_pay meal_pen dues net_amt"}
    my_tix: {about: "Help desk tickets that the user has raised.", columns: "tix_no opn_dt subj tix_cat wait_hrs stat tech_id", values: {tix_cat: [display, storage, login, tablet, network], stat: [open, resolved, wont_fix]}}
    prodn: {about: "Films, series and adverts in work.", columns: "prod_cd prod_ttl fmt clnt_cd sup_id dlv_dt shots_bid shots_fin bid_amt nda_flg", values: {fmt: [feature, episodic, commercial, game_cinematic]}}
    dept: {about: "All departments.", columns: "dept_cd dept_nm hod_id crew_cnt stor_quota_tb stor_used_tb"}
    clnt: {one: true, about: "One client.", columns: "clnt_cd clnt_nm hq_city exec_nm exec_tel"}
    crew: {one: true, about: "One crew member.", columns: "crew_id nm job_cls extn e_mail dept_cd"}
  questions:
    - ["what did I get for all those missed lunches in July", "SELECT sum(meal_pen) FROM my_wk_pay WHERE wk_end = 'July'", "Submit my timecard"]
    - ["how much did the guild take off me in 2024", "SELECT sum(dues) FROM my_wk_pay WHERE wk_end = '2024'"]
    - ["times I've had to bug IT about my wacom since January", "SELECT count(*) FROM my_tix WHERE tix_cat = 'tablet' AND opn_dt >= 'January'", "Raise a ticket"]
    - ["applying for a lease, what do I pocket in a normal week going by the last 3 months", "SELECT avg(net_amt) FROM my_wk_pay WHERE wk_end = 'the last 3 months'", "Get a pay letter"]
    - ["which movie has the nearest deadline still to come", "SELECT prod_ttl FROM prodn WHERE fmt = 'feature' AND dlv_dt >= 'today' ORDER BY dlv_dt ASC LIMIT 1"]
    - ["department running on the barest skeleton crew", "SELECT dept_nm FROM dept ORDER BY crew_cnt ASC LIMIT 1", "Request a transfer"]
    - ["what's my stalest unresolved, still open ticket about", "SELECT subj FROM my_tix WHERE stat = 'open' ORDER BY opn_dt ASC LIMIT 1", "Raise a ticket"]
    - ["the ad we quoted highest for", "SELECT prod_ttl FROM prodn WHERE fmt = 'commercial' ORDER BY bid_amt DESC LIMIT 1"]
    - ["TV work that isn't hush-hush and was bid at 200 shots plus", "SELECT prod_ttl FROM prodn WHERE fmt = 'episodic' AND nda_flg = false AND shots_bid >= 200", "Request reel footage"]
    - ["monitor or password tickets where I was kept hanging longer than 24 hours", "SELECT * FROM my_tix WHERE tix_cat IN ('display', 'login') AND wait_hrs > 24"]
    - ["weeks this year with zero OT where I still cleared above 1800", "SELECT wk_end FROM my_wk_pay WHERE wk_end = 'this year' AND ot_pay = 0 AND net_amt > 1800", "Submit my timecard"]
    - ["show with the biggest mountain of shots left to final", "SELECT prod_ttl FROM prodn ORDER BY shots_bid - shots_fin DESC LIMIT 1"]
    - ["how much disk headroom has Lighting got", "SELECT stor_quota_tb - stor_used_tb FROM dept WHERE dept_nm = 'Lighting'", "Request more storage"]
    - ["productions past their delivery date with shots unfinished", "SELECT prod_ttl FROM prodn WHERE dlv_dt < 'today' AND shots_fin < shots_bid", "Write a status note"]
    - ["overtime earnings for 2025, a line per quarter", "SELECT quarter(wk_end), sum(ot_pay) FROM my_wk_pay WHERE wk_end = '2025' GROUP BY quarter(wk_end)"]
    - ["usual wait on my tickets depending on the sort of problem", "SELECT tix_cat, avg(wait_hrs) FROM my_tix GROUP BY tix_cat", "Raise a ticket"]
    - ["who's the supe on Iron Orchard", "SELECT nm FROM crew WHERE crew_id = (SELECT sup_id FROM prodn WHERE prod_ttl = 'Iron Orchard')"]
    - ["Upload for Saltwater bounced and I have to phone the client's exec", "SELECT exec_tel FROM clnt WHERE clnt_cd = (SELECT clnt_cd FROM prodn WHERE prod_ttl = 'Saltwater')", "Write a status note"]
    - ["extension of the tech who picked up 88213", "SELECT extn FROM crew WHERE crew_id = (SELECT tech_id FROM my_tix WHERE tix_no = 88213)", "Raise a ticket"]
    - ["my head of department is called what again", "SELECT nm FROM crew WHERE crew_id = (SELECT hod_id FROM dept WHERE dept_cd = (SELECT dept_cd FROM my_hr))"]
    - ["which customer gave us the job with the most shots bid", "SELECT clnt_nm FROM clnt WHERE clnt_cd = (SELECT clnt_cd FROM prodn ORDER BY shots_bid DESC LIMIT 1)"]
    - ["server's full. email for the boss of whichever dept is using the most space", "SELECT e_mail FROM crew WHERE crew_id = (SELECT hod_id FROM dept ORDER BY stor_used_tb DESC LIMIT 1)", "Request more storage"]
    - ["who's doing my appraisal", "SELECT nm FROM crew WHERE crew_id = (SELECT rev_id FROM my_hr)", "Write my self review"]
    - ["what am I on an hour", "SELECT hr_rate FROM my_hr", "Get a pay letter"]
    - ["Lantern Pictures are headquartered where", "SELECT hq_city FROM clnt WHERE clnt_nm = 'Lantern Pictures'"]
    - ["Odile Marchand's extension // what dept's she with", "SELECT dept_nm FROM dept WHERE dept_cd = (SELECT dept_cd FROM crew WHERE nm = 'Odile Marchand')", "Request a transfer"]
    - ["my network tickets // drop the ones that got sorted", "SELECT * FROM my_tix WHERE tix_cat = 'network' AND stat != 'resolved'"]
    - ["after how many hours does a meal penalty kick in", "SEARCH", "Submit my timecard"]
    - ["posted a desk selfie and there's a shot visible on my monitor", "SEARCH", "Write a status note"]
    - ["does health coverage continue between shows", "SEARCH"]
    - ["The coordinator hinted I shouldn't log my Sunday hours", "SEARCH", "Submit my timecard"]
    - ["are we permitted to use AI image tools for concept work", "SEARCH", "Request reel footage"]
    - ["wrist has been aching for weeks from the tablet", "SEARCH", "Write my self review"]
    - ["what turnaround time does my local guarantee between shifts", "SEARCH (SELECT union_loc FROM my_hr)"]
    - ["second screen is flickering, get IT on it", "START", "Raise a ticket"]
    - ["Can you pull my Iron Orchard shots for my demo reel?", "START", "Request reel footage"]
