# Model-written and model-labelled.
# Water utility
- tables:
    my_emp_mst: {one: true, about: "An employee's master record.", columns: "emp_nm job_ttl pay_band hire_dt supv_no depot_cd veh_reg"}
    my_wo: {about: "Work orders assigned to an employee.", columns: "wo_no wo_dt wo_typ prio lab_hrs matl_cost wo_stat asset_no raised_by", values: {wo_typ: [leak, meter, blockage, inspection], prio: [emergency, high, routine], wo_stat: [open, closed, cancelled]}}
    my_pay_hist: {about: "An employee's payslips.", columns: "pay_dt grs_amt net_amt tax_amt pens_amt stby_amt"}
    asset_reg: {about: "The register of network assets.", columns: "asset_no asset_nm asset_cls inst_dt repl_val depot_cd", values: {asset_cls: [pump, reservoir, main, valve]}}
    emp_dir: {one: true, about: "The directory entry for a name or staff number.", columns: "emp_no emp_nm job_ttl mob_no email supv_no depot_cd"}
    depot: {one: true, about: "A depot by name or code.", columns: "depot_cd depot_nm addr tel_no mgr_no"}
    veh_mst: {one: true, about: "A fleet vehicle by registration.", columns: "veh_reg make_mdl odo mot_dt svc_due_dt depot_cd"}
  questions:
    - ["how many leak jobs did i get last month", "SELECT count(*) FROM my_wo WHERE wo_typ = 'leak' AND wo_dt = 'last month'"]
    - ["anything urgent still outstanding on my list? emergencies only", "SELECT * FROM my_wo WHERE prio = 'emergency' AND wo_stat = 'open'", "Raise a work order"]
    - ["standby money total this tax year", "SELECT sum(stby_amt) FROM my_pay_hist WHERE pay_dt = 'this tax year'", "Swap a standby shift"]
    - ["what landed in my bank last payday", "SELECT net_amt FROM my_pay_hist ORDER BY pay_dt DESC LIMIT 1"]
    - ["how long does a blocked drain take me on average", "SELECT avg(lab_hrs) FROM my_wo WHERE wo_typ = 'blockage'"]
    - ["split my hours by type of job for Q2", "SELECT wo_typ, sum(lab_hrs) FROM my_wo WHERE wo_dt = 'Q2' GROUP BY wo_typ"]
    - ["5 dearest assets to replace", "SELECT asset_nm, repl_val FROM asset_reg ORDER BY repl_val DESC LIMIT 5"]
    - ["which pumps went in before 1995", "SELECT asset_nm FROM asset_reg WHERE asset_cls = 'pump' AND inst_dt < '1995'", "Report a faulty asset"]
    - ["how many hydrant jobs have i had", "SELECT count(*) FROM my_wo WHERE wo_typ = 'hydrant'"]
    - ["jobs where i used over 400 quid of parts", "SELECT * FROM my_wo WHERE matl_cost > 400", "Order parts from stores"]
    - ["what percent of my gross went on tax in 2025", "SELECT 100 * sum(tax_amt) / sum(grs_amt) FROM my_pay_hist WHERE pay_dt = '2025'"]
    - ["hours on everything bar inspections since March", "SELECT sum(lab_hrs) FROM my_wo WHERE wo_typ != 'inspection' AND wo_dt >= 'March'"]
    - ["month with most work orders mine which is", "SELECT month(wo_dt), count(*) FROM my_wo GROUP BY month(wo_dt) ORDER BY count(*) DESC LIMIT 1"]
    - ["has WO88213 been closed off yet", "SELECT wo_stat FROM my_wo WHERE wo_no = 'WO88213'", "Close a work order"]
    - ["how many hours have i put in on reservoirs", "SELECT sum(lab_hrs) FROM my_wo JOIN asset_reg WHERE asset_cls = 'reservoir'"]
    - ["materials cost on my jobs per class of asset", "SELECT asset_cls, sum(matl_cost) FROM my_wo JOIN asset_reg GROUP BY asset_cls"]
    - ["mobile for Gareth Pugh", "SELECT mob_no FROM emp_dir WHERE emp_nm = 'Gareth Pugh'"]
    - ["what band am i on", "SELECT pay_band FROM my_emp_mst", "View payslip"]
    - ["whats on the clock of WR21KLM", "SELECT odo FROM veh_mst WHERE veh_reg = 'WR21KLM'"]
    - ["when's my van's MOT", "SELECT mot_dt FROM veh_mst WHERE veh_reg = (SELECT veh_reg FROM my_emp_mst)", "Book a van service"]
    - ["stuck on site and need to ring the gaffer, number?", "SELECT mob_no FROM emp_dir WHERE emp_no = (SELECT supv_no FROM my_emp_mst)"]
    - ["who raised WO77120", "SELECT emp_nm FROM emp_dir WHERE emp_no = (SELECT raised_by FROM my_wo WHERE wo_no = 'WO77120')", "Raise a work order"]
    - ["which depot looks after our oldest asset", "SELECT depot_nm FROM depot WHERE depot_cd = (SELECT depot_cd FROM asset_reg ORDER BY inst_dt ASC LIMIT 1)"]
    - ["how many valves come under my depot", "SELECT count(*) FROM asset_reg WHERE asset_cls = 'valve' AND depot_cd = (SELECT depot_cd FROM my_emp_mst)"]
    - ["email of whoever runs my depot", "SELECT email FROM emp_dir WHERE emp_no = (SELECT mgr_no FROM depot WHERE depot_cd = (SELECT depot_cd FROM my_emp_mst))"]
    - ["how much went into my pension in 2024 // and 2025?", "SELECT sum(pens_amt) FROM my_pay_hist WHERE pay_dt = '2025'", "Change pension contribution"]
    - ["which job took me longest // what asset was that on", "SELECT asset_nm FROM asset_reg WHERE asset_no = (SELECT asset_no FROM my_wo ORDER BY lab_hrs DESC LIMIT 1)"]
    - ["address of Millbrook depot // phone too", "SELECT tel_no FROM depot WHERE depot_nm = 'Millbrook'"]
    - ["how fast are we meant to attend an emergency leak", "SEARCH", "Raise a work order"]
    - ["how much standby did Gareth Pugh get paid", "SEARCH"]
    - ["can family ride in a works van", "SEARCH"]
    - ["what call out rate is my band entitled to", "SEARCH (SELECT pay_band FROM my_emp_mst)", "View payslip"]
    - ["close WO88213, 3 hours on it", "START", "Close a work order"]
    - ["any chance of getting the van serviced tuesday?", "START", "Book a van service"]
    - ["could someone take my standby this weekend?", "START", "Swap a standby shift"]
    - ["need 20 stop taps from stores", "START", "Order parts from stores"]
# Haulage
- tables:
    my_driver_file: {one: true, about: "A driver's own personnel file.", columns: "full_name licence_class cpc_expiry joined_on planner_ref yard_ref"}
    my_runs: {about: "A driver's delivery runs.", columns: "run_ref run_date customer_ref destination loaded_miles empty_miles pallets nights_out fleet_no outcome", values: {outcome: [delivered, late, refused, damaged]}}
    my_fuel_card: {about: "Purchases on a driver's fuel card.", columns: "txn_ref bought_on station product litres price_per_litre", values: {product: [diesel, adblue, oil, screenwash]}}
    trucks: {about: "All lorries in the fleet.", columns: "fleet_no make body mpg odometer next_inspection yard_ref", values: {make: [scania, volvo, daf, man], body: [curtainsider, reefer, flatbed, tanker]}}
    customers: {about: "Customers the firm hauls for.", columns: "customer_ref customer_name town goods_in_phone account_owner_ref"}
    colleague: {one: true, about: "A colleague by name or reference.", columns: "staff_ref full_name role phone email yard_ref"}
    yard: {one: true, about: "A yard's address and opening hours.", columns: "yard_ref yard_name postcode gatehouse_phone opening_hours"}
  questions:
    - ["nights out in october, how many", "SELECT sum(nights_out) FROM my_runs WHERE run_date = 'october'", "Claim night out allowance"]
    - ["total miles last week loaded plus empty", "SELECT sum(loaded_miles + empty_miles) FROM my_runs WHERE run_date = 'last week'"]
    - ["what have i spent on derv this month", "SELECT sum(litres * price_per_litre) FROM my_fuel_card WHERE product = 'diesel' AND bought_on = 'this month'", "Replace a fuel card"]
    - ["where did i get my cheapest diesel per litre", "SELECT station FROM my_fuel_card WHERE product = 'diesel' ORDER BY price_per_litre ASC LIMIT 1"]
    - ["loads of mine that got turned away or smashed up", "SELECT * FROM my_runs WHERE outcome IN ('refused', 'damaged')", "Report load damage"]
    - ["how many fridge wagons we got", "SELECT count(*) FROM trucks WHERE body = 'reefer'"]
    - ["avg mpg each make", "SELECT make, avg(mpg) FROM trucks GROUP BY make"]
    - ["any lorries overdue their inspection", "SELECT * FROM trucks WHERE next_inspection < 'today'", "Report a vehicle defect"]
    - ["how many litres of antifreeze went on my card", "SELECT sum(litres) FROM my_fuel_card WHERE product = 'antifreeze'"]
    - ["Planner reckons I'm always behind. What share of my runs were actually late?", "SELECT 100 * count(*) FILTER (WHERE outcome = 'late') / count(*) FROM my_runs"]
    - ["when was i last up in Aberdeen", "SELECT max(run_date) FROM my_runs WHERE destination = 'Aberdeen'"]
    - ["garages ive filled up at more than 10 times", "SELECT station FROM my_fuel_card GROUP BY station HAVING count(*) > 10"]
    - ["volvos with under 200000 on the clock", "SELECT * FROM trucks WHERE make = 'volvo' AND odometer < 200000"]
    - ["most pallets ive ever carried in one go", "SELECT max(pallets) FROM my_runs"]
    - ["pallets i hauled for Brennan Foods in 2026", "SELECT sum(pallets) FROM my_runs JOIN customers WHERE customer_name = 'Brennan Foods' AND run_date = '2026'"]
    - ["how many runs have i done in a scania", "SELECT count(*) FROM my_runs JOIN trucks WHERE make = 'scania'"]
    - ["when does my cpc run out", "SELECT cpc_expiry FROM my_driver_file", "Book CPC training"]
    - ["what time does Immingham yard shut", "SELECT opening_hours FROM yard WHERE yard_name = 'Immingham'"]
    - ["who's Marek Sobol", "SELECT * FROM colleague WHERE full_name = 'Marek Sobol'"]
    - ["my planners phone", "SELECT phone FROM colleague WHERE staff_ref = (SELECT planner_ref FROM my_driver_file)"]
    - ["goods in number for the customer on run R5520", "SELECT goods_in_phone FROM customers WHERE customer_ref = (SELECT customer_ref FROM my_runs WHERE run_ref = 'R5520')", "Report a delay"]
    - ["where is truck T114 based", "SELECT yard_name FROM yard WHERE yard_ref = (SELECT yard_ref FROM trucks WHERE fleet_no = 'T114')"]
    - ["who looks after the Kemp Timber account", "SELECT full_name FROM colleague WHERE staff_ref = (SELECT account_owner_ref FROM customers WHERE customer_name = 'Kemp Timber')"]
    - ["customers ive never done a run for", "SELECT customer_name FROM customers WHERE customer_ref NOT IN (SELECT customer_ref FROM my_runs)"]
    - ["left my glasses in the lorry from my last run, whats the gatehouse number at its yard", "SELECT gatehouse_phone FROM yard WHERE yard_ref = (SELECT yard_ref FROM trucks WHERE fleet_no = (SELECT fleet_no FROM my_runs ORDER BY run_date DESC LIMIT 1))", "Report lost property"]
    - ["litres of diesel in June // adblue?", "SELECT sum(litres) FROM my_fuel_card WHERE product = 'adblue' AND bought_on = 'June'"]
    - ["thirstiest truck in the fleet // which yard has it", "SELECT yard_name FROM yard WHERE yard_ref = (SELECT yard_ref FROM trucks ORDER BY mpg ASC LIMIT 1)"]
    - ["my empty miles this year // month by month", "SELECT month(run_date), sum(empty_miles) FROM my_runs WHERE run_date = 'this year' GROUP BY month(run_date)"]
    - ["what do we get paid per night out", "SEARCH", "Claim night out allowance"]
    - ["am i allowed to buy food on the fuel card", "SEARCH", "Replace a fuel card"]
    - ["how long can i drive before a 45 min break", "SEARCH"]
    - ["how many points have i got on my licence", "SEARCH", "Book CPC training"]
    - ["nearside mirror cracked on T114, log it", "START", "Report a vehicle defect"]
    - ["card got chewed by the pump, can you send another?", "START", "Replace a fuel card"]
    - ["can i put in for 2 nights out from this week?", "START", "Claim night out allowance"]
    - ["tell the office im running 90 mins behind", "START", "Report a delay"]
# Pharma sales
- tables:
    my_rep_record: {one: true, about: "A sales rep's own record.", columns: "name title level annual_quota base_salary reports_to territory_code"}
    my_calls: {about: "A rep's visits to healthcare accounts.", columns: "call_id call_date account_id brand channel minutes samples_left", values: {brand: [cardivex, pulmora, glucent], channel: [in_person, video, phone]}}
    my_commissions: {about: "A rep's commission lines.", columns: "line_id earned_on brand sales_value payout stage approver_id", values: {brand: [cardivex, pulmora, glucent], stage: [accrued, paid, held, clawed_back]}}
    my_mileage: {about: "A rep's mileage log.", columns: "trip_id trip_date origin destination miles rate purpose", values: {purpose: [customer_visit, conference, training, personal]}}
    accounts: {about: "All healthcare accounts with this year's sales.", columns: "account_id account_name kind city ytd_sales sales_target territory_code", values: {kind: [hospital, clinic, pharmacy, wholesaler]}}
    employee: {one: true, about: "Directory card for an employee name or id.", columns: "employee_id name title cell email reports_to territory_code"}
    territory: {one: true, about: "A sales territory by name or code.", columns: "territory_code territory_name region district_manager_id"}
  questions:
    - ["How much commission have I actually been paid this year?", "SELECT sum(payout) FROM my_commissions WHERE stage = 'paid' AND earned_on = 'this year'", "Dispute a commission"]
    - ["show the commissions they took back off me", "SELECT * FROM my_commissions WHERE stage = 'clawed_back'", "Dispute a commission"]
    - ["face to face calls last week count", "SELECT count(*) FROM my_calls WHERE channel = 'in_person' AND call_date = 'last week'"]
    - ["which brand makes me the most commission", "SELECT brand FROM my_commissions GROUP BY brand ORDER BY sum(payout) DESC LIMIT 1"]
    - ["dollar value of my August mileage, leave out personal trips", "SELECT sum(miles * rate) FROM my_mileage WHERE trip_date = 'August' AND purpose != 'personal'", "Log mileage"]
    - ["hospitals tracking below target", "SELECT account_name FROM accounts WHERE kind = 'hospital' AND ytd_sales < sales_target"]
    - ["top 10 drugstores by sales", "SELECT account_name, ytd_sales FROM accounts WHERE kind = 'pharmacy' ORDER BY ytd_sales DESC LIMIT 10"]
    - ["how many different accounts did i call on in Q1", "SELECT count(DISTINCT account_id) FROM my_calls WHERE call_date = 'Q1'"]
    - ["how many nexalin samples have I dropped", "SELECT sum(samples_left) FROM my_calls WHERE brand = 'nexalin'", "Order drug samples"]
    - ["my sales by quarter 2025", "SELECT quarter(earned_on), sum(sales_value) FROM my_commissions WHERE earned_on = '2025' GROUP BY quarter(earned_on)"]
    - ["typical length of my zoom calls", "SELECT avg(minutes) FROM my_calls WHERE channel = 'video'"]
    - ["trips between 50 and 120 miles", "SELECT * FROM my_mileage WHERE miles BETWEEN 50 AND 120"]
    - ["how much more commission did i earn on cardivex than pulmora", "SELECT sum(payout) FILTER (WHERE brand = 'cardivex') - sum(payout) FILTER (WHERE brand = 'pulmora') FROM my_commissions"]
    - ["how far off target is Mercy General", "SELECT sales_target - ytd_sales FROM accounts WHERE account_name = 'Mercy General'"]
    - ["samples I left at clinics since July", "SELECT sum(samples_left) FROM my_calls JOIN accounts WHERE kind = 'clinic' AND call_date >= 'July'", "Order drug samples"]
    - ["number of calls i made per city", "SELECT city, count(*) FROM my_calls JOIN accounts GROUP BY city"]
    - ["remind me what my quota is", "SELECT annual_quota FROM my_rep_record"]
    - ["Could you please give me Dana Whitlock's job title?", "SELECT title FROM employee WHERE name = 'Dana Whitlock'"]
    - ["what region is territory TX07 in", "SELECT region FROM territory WHERE territory_code = 'TX07'"]
    - ["whats my patch called", "SELECT territory_name FROM territory WHERE territory_code = (SELECT territory_code FROM my_rep_record)", "Request territory change"]
    - ["who's the approver on my largest held commission", "SELECT name FROM employee WHERE employee_id = (SELECT approver_id FROM my_commissions WHERE stage = 'held' ORDER BY payout DESC LIMIT 1)"]
    - ["total ytd sales for the accounts in my territory", "SELECT sum(ytd_sales) FROM accounts WHERE territory_code = (SELECT territory_code FROM my_rep_record)"]
    - ["who does Luis Ortega report to", "SELECT name FROM employee WHERE employee_id = (SELECT reports_to FROM employee WHERE name = 'Luis Ortega')"]
    - ["accounts I called on yesterday, names pls", "SELECT account_name FROM accounts WHERE account_id IN (SELECT account_id FROM my_calls WHERE call_date = 'yesterday')", "Log a sales call"]
    - ["cell for the district manager covering Lakeside Cardiology", "SELECT cell FROM employee WHERE employee_id = (SELECT district_manager_id FROM territory WHERE territory_code = (SELECT territory_code FROM accounts WHERE account_name = 'Lakeside Cardiology'))"]
    - ["glucent commission Q3 // what about Q4", "SELECT sum(payout) FROM my_commissions WHERE brand = 'glucent' AND earned_on = 'Q4'"]
    - ["which account sells the most // whose territory is that, the district manager i mean", "SELECT name FROM employee WHERE employee_id = (SELECT district_manager_id FROM territory WHERE territory_code = (SELECT territory_code FROM accounts ORDER BY ytd_sales DESC LIMIT 1))"]
    - ["miles driven in May // only to conferences", "SELECT sum(miles) FROM my_mileage WHERE trip_date = 'May' AND purpose = 'conference'", "Log mileage"]
    - ["max i can spend on lunch for a doctor", "SEARCH", "Submit a meal receipt"]
    - ["what will my commission be next quarter", "SEARCH"]
    - ["which rep on my team made the most calls", "SEARCH", "Log a sales call"]
    - ["what company car can someone at my level pick", "SEARCH (SELECT level FROM my_rep_record)"]
    - ["add 64 miles, home to Mercy General today", "START", "Log mileage"]
    - ["can I get 30 more pulmora samples shipped?", "START", "Order drug samples"]
    - ["line CM409 is short, I want to contest it", "START", "Dispute a commission"]
    - ["how am i doing against quota?", "START", "Check quota attainment"]
# Shipping line
- tables:
    my_crew_rec: {one: true, about: "A seafarer's own crew record.", columns: "crew_nm rank_cd nat contr_end_dt med_exp_dt vsl_cd crewing_off_id"}
    my_sea_svc: {about: "A seafarer's tours of duty.", columns: "tour_no vsl_cd sign_on_dt sign_off_dt join_port sea_days"}
    my_wage_acct: {about: "A seafarer's monthly wage account.", columns: "per_dt basic_amt ot_amt lv_pay allot_amt net_amt"}
    my_cash_adv: {about: "Cash advances drawn by a seafarer.", columns: "adv_no adv_dt port_nm ccy usd_amt adv_sts auth_id", values: {ccy: [usd, eur, sgd, php], adv_sts: [requested, issued, recovered, declined]}}
    vsl_mst: {about: "All vessels in the fleet.", columns: "vsl_cd vsl_nm vsl_typ flag dwt crew_cnt drydock_dt master_id supt_id", values: {vsl_typ: [tanker, bulker, container, roro], flag: [panama, liberia, malta, singapore]}}
    pers_dir: {one: true, about: "Ship or shore staff by name or id.", columns: "pers_id pers_nm posn eml tel ofc_cd"}
    ofc_mst: {one: true, about: "A shore office by city or code.", columns: "ofc_cd city addr duty_tel"}
  questions:
    - ["total sea time i have, need it for my licence", "SELECT sum(sea_days) FROM my_sea_svc", "Request sea service letter"]
    - ["how much money I did send to family by allotment last year", "SELECT sum(allot_amt) FROM my_wage_acct WHERE per_dt = 'last year'", "Change home allotment"]
    - ["basic plus overtime for January", "SELECT sum(basic_amt + ot_amt) FROM my_wage_acct WHERE per_dt = 'January'"]
    - ["my cash advances in Rotterdam altogether", "SELECT sum(usd_amt) FROM my_cash_adv WHERE port_nm = 'Rotterdam'", "Request cash advance"]
    - ["advances that were refused to me", "SELECT * FROM my_cash_adv WHERE adv_sts = 'declined'"]
    - ["box ships under maltese flag", "SELECT vsl_nm FROM vsl_mst WHERE vsl_typ = 'container' AND flag = 'malta'"]
    - ["next ship to go into drydock", "SELECT vsl_nm FROM vsl_mst WHERE drydock_dt >= 'today' ORDER BY drydock_dt ASC LIMIT 1"]
    - ["fleet tonnage by ship type", "SELECT vsl_typ, sum(dwt) FROM vsl_mst GROUP BY vsl_typ"]
    - ["how many vessels fly the cyprus flag", "SELECT count(*) FROM vsl_mst WHERE flag = 'cyprus'"]
    - ["my 3 best months for OT", "SELECT per_dt, ot_amt FROM my_wage_acct ORDER BY ot_amt DESC LIMIT 3"]
    - ["tours longer than 180 days how many i made", "SELECT count(*) FROM my_sea_svc WHERE sea_days > 180"]
    - ["average in hand pay over the last 6 months", "SELECT avg(net_amt) FROM my_wage_acct WHERE per_dt = 'the last 6 months'", "Download wage slip"]
    - ["is my latest advance ok'd already", "SELECT * FROM my_cash_adv ORDER BY adv_dt DESC LIMIT 1", "Request cash advance"]
    - ["list the ports i've joined at, no repeats", "SELECT DISTINCT join_port FROM my_sea_svc"]
    - ["days at sea on tankers only", "SELECT sum(sea_days) FROM my_sea_svc JOIN vsl_mst WHERE vsl_typ = 'tanker'", "Request sea service letter"]
    - ["each ship name with the date i signed on", "SELECT vsl_nm, sign_on_dt FROM my_sea_svc JOIN vsl_mst"]
    - ["my contract finishes when", "SELECT contr_end_dt FROM my_crew_rec", "Request early sign-off"]
    - ["duty phone Manila office", "SELECT duty_tel FROM ofc_mst WHERE city = 'Manila'"]
    - ["e-mail of Oleksiy Bondar please sir", "SELECT eml FROM pers_dir WHERE pers_nm = 'Oleksiy Bondar'"]
    - ["who is captain of Nordic Tern", "SELECT pers_nm FROM pers_dir WHERE pers_id = (SELECT master_id FROM vsl_mst WHERE vsl_nm = 'Nordic Tern')"]
    - ["when is my ship due in dock", "SELECT drydock_dt FROM vsl_mst WHERE vsl_cd = (SELECT vsl_cd FROM my_crew_rec)"]
    - ["flight cancelled, i must call my crewing officer. what number", "SELECT tel FROM pers_dir WHERE pers_id = (SELECT crewing_off_id FROM my_crew_rec)", "Book crew travel"]
    - ["who authorised advance AD3307", "SELECT pers_nm FROM pers_dir WHERE pers_id = (SELECT auth_id FROM my_cash_adv WHERE adv_no = 'AD3307')"]
    - ["in which city sits Ingrid Moe", "SELECT city FROM ofc_mst WHERE ofc_cd = (SELECT ofc_cd FROM pers_dir WHERE pers_nm = 'Ingrid Moe')"]
    - ["email for the superintendent of the vessel im on", "SELECT eml FROM pers_dir WHERE pers_id = (SELECT supt_id FROM vsl_mst WHERE vsl_cd = (SELECT vsl_cd FROM my_crew_rec))"]
    - ["biggest ship we have by deadweight // how many crew on her", "SELECT crew_cnt FROM vsl_mst ORDER BY dwt DESC LIMIT 1"]
    - ["leave pay total 2025 // same for overtime", "SELECT sum(ot_amt) FROM my_wage_acct WHERE per_dt = '2025'"]
    - ["show my very first tour // name of the ship?", "SELECT vsl_nm FROM vsl_mst WHERE vsl_cd = (SELECT vsl_cd FROM my_sea_svc ORDER BY sign_on_dt ASC LIMIT 1)"]
    - ["what is the limit for cash advance per port", "SEARCH", "Request cash advance"]
    - ["where is Nordic Tern right now", "SEARCH"]
    - ["how much sea time is required for chief mate ticket", "SEARCH", "Request sea service letter"]
    - ["does the company pay for my wife's visa", "SEARCH"]
    - ["may i draw 300 dollars in Singapore?", "START", "Request cash advance"]
    - ["raise my allotment to 1500 from next month", "START", "Change home allotment"]
    - ["my father is sick, is it possible I sign off at next port?", "START", "Request early sign-off"]
    - ["send me a testimonial of my sea time", "START", "Request sea service letter"]
# Fruit and vegetable grower
- tables:
    my_details: {one: true, about: "A farm worker's own details.", columns: "name contract_type hourly_rate started caravan_no foreman_id farm_id", values: {contract_type: [seasonal, permanent, casual]}}
    my_picking: {about: "A worker's daily piecework tallies.", columns: "worked_on field_id crop trays piece_rate hours rejected_trays checker_id", values: {crop: [strawberries, raspberries, apples, asparagus]}}
    my_deductions: {about: "Amounts taken from a worker's wages.", columns: "taken_on reason value", values: {reason: [accommodation, transport, advance_repayment, pension, laundry]}}
    my_time_off: {about: "A worker's holidays and absences.", columns: "request_no first_day last_day days kind state", values: {kind: [holiday, sick, unpaid, bereavement], state: [approved, waiting, refused]}}
    fields: {about: "All fields and their yields.", columns: "field_id field_name hectares tonnes_harvested cover farm_id", values: {cover: [polytunnel, glasshouse, open_air]}}
    worker: {one: true, about: "A worker by name or number.", columns: "worker_id name job mobile language foreman_id farm_id"}
    farm: {one: true, about: "A farm by name or id.", columns: "farm_id farm_name address office_phone manager_id"}
  questions:
    - ["how much i earned from picking yesterday", "SELECT sum(trays * piece_rate) FROM my_picking WHERE worked_on = 'yesterday'", "Query my wages"]
    - ["trays strawbs this week", "SELECT sum(trays) FROM my_picking WHERE crop = 'strawberries' AND worked_on = 'this week'"]
    - ["on what day i picked the most trays", "SELECT worked_on FROM my_picking ORDER BY trays DESC LIMIT 1"]
    - ["my trays per hour for each crop", "SELECT crop, sum(trays) / sum(hours) FROM my_picking GROUP BY crop"]
    - ["for rent how much they took from me in July", "SELECT sum(value) FROM my_deductions WHERE reason = 'accommodation' AND taken_on = 'July'", "Report a caravan problem"]
    - ["what was i docked for electricity", "SELECT sum(value) FROM my_deductions WHERE reason = 'electricity'"]
    - ["all my stoppages except pension, added up", "SELECT sum(value) FROM my_deductions WHERE reason != 'pension'"]
    - ["days i was poorly in 2026", "SELECT sum(days) FROM my_time_off WHERE kind = 'sick' AND first_day = '2026'", "Report sickness"]
    - ["holidays i have coming up", "SELECT * FROM my_time_off WHERE kind = 'holiday' AND first_day >= 'today'", "Book holiday"]
    - ["best field for tonnes per hectare", "SELECT field_name FROM fields ORDER BY tonnes_harvested / hectares DESC LIMIT 1"]
    - ["how many hectares are under plastic tunnels", "SELECT sum(hectares) FROM fields WHERE cover = 'polytunnel'"]
    - ["days with more than 5 bad trays since June", "SELECT worked_on FROM my_picking WHERE rejected_trays > 5 AND worked_on >= 'June'", "Correct my tally"]
    - ["how many of my requests nobody answered yet", "SELECT count(*) FROM my_time_off WHERE state = 'waiting'"]
    - ["last time they took money for the bus, when", "SELECT max(taken_on) FROM my_deductions WHERE reason = 'transport'"]
    - ["hours i worked in Long Meadow", "SELECT sum(hours) FROM my_picking JOIN fields WHERE field_name = 'Long Meadow'"]
    - ["do i pick more trays on average in glasshouse, tunnel or outside? show each", "SELECT cover, avg(trays) FROM my_picking JOIN fields GROUP BY cover"]
    - ["what i get for one hour", "SELECT hourly_rate FROM my_details", "Query my wages"]
    - ["what language speaks Stoyan Iliev", "SELECT language FROM worker WHERE name = 'Stoyan Iliev'"]
    - ["taxi needs the address of Highfold Farm", "SELECT address FROM farm WHERE farm_name = 'Highfold Farm'", "Book minibus seat"]
    - ["name of my foreman", "SELECT name FROM worker WHERE worker_id = (SELECT foreman_id FROM my_details)"]
    - ["office telephone of the farm where i work", "SELECT office_phone FROM farm WHERE farm_id = (SELECT farm_id FROM my_details)"]
    - ["who was checking on the day i had most rejects", "SELECT name FROM worker WHERE worker_id = (SELECT checker_id FROM my_picking ORDER BY rejected_trays DESC LIMIT 1)", "Correct my tally"]
    - ["Pond Piece is on which farm", "SELECT farm_name FROM farm WHERE farm_id = (SELECT farm_id FROM fields WHERE field_name = 'Pond Piece')"]
    - ["list the fields at Oakley Farm", "SELECT field_name FROM fields WHERE farm_id = (SELECT farm_id FROM farm WHERE farm_name = 'Oakley Farm')"]
    - ["who manages the farm Daniela Rusu is at", "SELECT name FROM worker WHERE worker_id = (SELECT manager_id FROM farm WHERE farm_id = (SELECT farm_id FROM worker WHERE name = 'Daniela Rusu'))"]
    - ["how many trays of apples in September // and how many were rejected", "SELECT sum(rejected_trays) FROM my_picking WHERE crop = 'apples' AND worked_on = 'September'"]
    - ["find Aibek Usenov // his foreman's mobile", "SELECT mobile FROM worker WHERE worker_id = (SELECT foreman_id FROM worker WHERE name = 'Aibek Usenov')"]
    - ["total deductions last month // what for? split it", "SELECT reason, sum(value) FROM my_deductions WHERE taken_on = 'last month' GROUP BY reason", "Query my wages"]
    - ["how much is legal to deduct for a caravan", "SEARCH"]
    - ["who is fastest picker in my gang", "SEARCH"]
    - ["do we get paid when rain stops work", "SEARCH", "Query my wages"]
    - ["with my kind of contract do i have right to sick pay", "SEARCH (SELECT contract_type FROM my_details)", "Report sickness"]
    - ["can i have 100 pounds before payday?", "START", "Request wage advance"]
    - ["heater in caravan not working send somebody", "START", "Report a caravan problem"]
    - ["is ok if i take free 12 to 19 August?", "START", "Book holiday"]
    - ["monday shows 31 trays but was 38, fix please", "START", "Correct my tally"]
# Telecoms field force
- tables:
    my_tech: {one: true, about: "A technician's own HR record.", columns: "tech_nm skill_lvl hr_rt pto_bal svc_dt mgr_id gar_id"}
    my_tkt: {about: "Tickets dispatched to a technician.", columns: "tkt_id opn_dt cls_dt tkt_cat dur_min rpt_flg csat co_id dsp_id", values: {tkt_cat: [install, repair, upgrade, disconnect]}}
    my_tm_ent: {about: "A technician's time entries.", columns: "wrk_dt earn_cd hrs pay_amt appr_st", values: {earn_cd: [regular, overtime, on_call, vacation, training], appr_st: [submitted, approved, returned]}}
    my_trk_stk: {about: "Parts held on a technician's truck.", columns: "part_no part_dsc qty_oh min_qty unit_cst"}
    cent_ofc: {about: "Central offices (telephone exchanges).", columns: "co_id co_nm cnty ln_cnt tech_typ gar_id", values: {tech_typ: [fiber, copper, hybrid]}}
    emp_lkp: {one: true, about: "Employee lookup by name or id.", columns: "emp_id emp_nm ttl ph_no email_adr mgr_id gar_id"}
    garage: {one: true, about: "A field garage by name or id.", columns: "gar_id gar_nm st_adr zip ph_no"}
  questions:
    - ["installs i closed out this week", "SELECT * FROM my_tkt WHERE tkt_cat = 'install' AND cls_dt = 'this week'", "Close a ticket"]
    - ["got any tickets with no close date?", "SELECT * FROM my_tkt WHERE cls_dt IS NULL"]
    - ["how many repeats did i get dinged for, tickets closed in April", "SELECT count(*) FROM my_tkt WHERE rpt_flg = true AND cls_dt = 'April'"]
    - ["avg customer rating on my repairs", "SELECT avg(csat) FROM my_tkt WHERE tkt_cat = 'repair'"]
    - ["avg days from open to close by ticket type", "SELECT tkt_cat, avg(days(opn_dt, cls_dt)) FROM my_tkt GROUP BY tkt_cat"]
    - ["OT hours last month", "SELECT sum(hrs) FROM my_tm_ent WHERE earn_cd = 'overtime' AND wrk_dt = 'last month'", "Enter overtime"]
    - ["which time entries got kicked back", "SELECT * FROM my_tm_ent WHERE appr_st = 'returned'", "Fix a timecard"]
    - ["hours i coded to jury duty", "SELECT sum(hrs) FROM my_tm_ent WHERE earn_cd = 'jury duty'"]
    - ["what parts am i running low on", "SELECT part_dsc FROM my_trk_stk WHERE qty_oh < min_qty", "Restock my truck"]
    - ["whats all the stuff on my truck worth", "SELECT sum(qty_oh * unit_cst) FROM my_trk_stk"]
    - ["how many of anything with splitter in the name am i carrying", "SELECT sum(qty_oh) FROM my_trk_stk WHERE part_dsc LIKE '%splitter%'"]
    - ["copper COs with more than 8000 lines", "SELECT co_nm FROM cent_ofc WHERE tech_typ = 'copper' AND ln_cnt > 8000"]
    - ["what % of my 2026 pay came from being on call", "SELECT 100 * sum(pay_amt) FILTER (WHERE earn_cd = 'on_call') / sum(pay_amt) FROM my_tm_ent WHERE wrk_dt = '2026'"]
    - ["my 4 quickest upgrades", "SELECT * FROM my_tkt WHERE tkt_cat = 'upgrade' ORDER BY dur_min ASC LIMIT 4"]
    - ["how many of my tickets were in Fulton county", "SELECT count(*) FROM my_tkt JOIN cent_ofc WHERE cnty = 'Fulton'"]
    - ["which exchange do i get sent to most", "SELECT co_nm FROM my_tkt JOIN cent_ofc GROUP BY co_nm ORDER BY count(*) DESC LIMIT 1"]
    - ["pto balance", "SELECT pto_bal FROM my_tech", "Request time off"]
    - ["who is employee E20931", "SELECT emp_nm FROM emp_lkp WHERE emp_id = 'E20931'"]
    - ["zip for the Decatur garage", "SELECT zip FROM garage WHERE gar_nm = 'Decatur'"]
    - ["who dispatched TK60418 to me", "SELECT emp_nm FROM emp_lkp WHERE emp_id = (SELECT dsp_id FROM my_tkt WHERE tkt_id = 'TK60418')", "Reassign a ticket"]
    - ["having a part shipped, need the street address of my garage", "SELECT st_adr FROM garage WHERE gar_id = (SELECT gar_id FROM my_tech)", "Restock my truck"]
    - ["what garage does Terrell Boyd work out of", "SELECT gar_nm FROM garage WHERE gar_id = (SELECT gar_id FROM emp_lkp WHERE emp_nm = 'Terrell Boyd')"]
    - ["supervisor email", "SELECT email_adr FROM emp_lkp WHERE emp_id = (SELECT mgr_id FROM my_tech)"]
    - ["is the CO on ticket TK59002 fiber or copper", "SELECT tech_typ FROM cent_ofc WHERE co_id = (SELECT co_id FROM my_tkt WHERE tkt_id = 'TK59002')"]
    - ["who's my boss's boss", "SELECT emp_nm FROM emp_lkp WHERE emp_id = (SELECT mgr_id FROM emp_lkp WHERE emp_id = (SELECT mgr_id FROM my_tech))"]
    - ["training hours this year // what did that pay", "SELECT sum(pay_amt) FROM my_tm_ent WHERE earn_cd = 'training' AND wrk_dt = 'this year'"]
    - ["CO with the most lines // phone for the garage that covers it", "SELECT ph_no FROM garage WHERE gar_id = (SELECT gar_id FROM cent_ofc ORDER BY ln_cnt DESC LIMIT 1)"]
    - ["tickets where i scored under 3 // just the installs", "SELECT * FROM my_tkt WHERE csat < 3 AND tkt_cat = 'install'"]
    - ["when does overtime turn into double time", "SEARCH", "Enter overtime"]
    - ["does Terrell have any spare routers on his truck", "SEARCH", "Restock my truck"]
    - ["what counts as a repeat ticket", "SEARCH"]
    - ["max wind speed for climbing poles", "SEARCH"]
    - ["can you hand TK60418 to somebody else? no ladder", "START", "Reassign a ticket"]
    - ["put me down for 2.5 hrs OT last night", "START", "Enter overtime"]
    - ["mind ordering me a dozen ONTs?", "START", "Restock my truck"]
    - ["how much pto do i have banked", "START", "Check PTO balance"]
# Film production
- tables:
    my_deal_memo: {one: true, about: "A crew member's current deal terms.", columns: "name credit guild day_rate kit_fee wrap_date hod_id production_code"}
    my_per_diems: {about: "Per diems due or paid to a crew member.", columns: "week_ending production_code city days daily_amount state", values: {state: [paid, owed, withheld]}}
    my_petty_cash: {about: "Receipts a crew member put against their float.", columns: "receipt_no spent_on vendor heading gross production_code signed_off_by", values: {heading: [props, wardrobe, catering, fuel, consumables]}}
    productions: {about: "All productions with budget and cost to date.", columns: "production_code title format phase budget cost_to_date shoot_start shoot_end producer_id accountant_id", values: {format: [feature, series, commercial, documentary], phase: [prep, shooting, post, delivered]}}
    location_hires: {about: "Locations hired for filming.", columns: "hire_no location_name production_code hired_on hire_days day_fee permit scout_id", values: {permit: [granted, applied, denied]}}
    crew_member: {one: true, about: "The crew list entry for a name or id.", columns: "crew_id name credit department mobile email hod_id"}
  questions:
    - ["how much per diem am i still waiting on", "SELECT sum(days * daily_amount) FROM my_per_diems WHERE state = 'owed'", "Claim per diems"]
    - ["days of PDs i had in Budapest", "SELECT sum(days) FROM my_per_diems WHERE city = 'Budapest'"]
    - ["costume spend out of my float last week", "SELECT sum(gross) FROM my_petty_cash WHERE heading = 'wardrobe' AND spent_on = 'last week'", "Top up my float"]
    - ["receipts nobody has signed off", "SELECT * FROM my_petty_cash WHERE signed_off_by IS NULL", "Submit a receipt"]
    - ["petty cash on makeup, total", "SELECT sum(gross) FROM my_petty_cash WHERE heading = 'makeup'"]
    - ["three shops i've spent most at", "SELECT vendor, sum(gross) FROM my_petty_cash GROUP BY vendor ORDER BY sum(gross) DESC LIMIT 3"]
    - ["which shows have blown their budget", "SELECT title FROM productions WHERE cost_to_date > budget"]
    - ["what's left in the pot on Salt Road", "SELECT budget - cost_to_date FROM productions WHERE title = 'Salt Road'", "Raise a purchase order"]
    - ["how many ads are in the edit", "SELECT count(*) FROM productions WHERE format = 'commercial' AND phase = 'post'"]
    - ["looking for my next gig. anything start shooting next month?", "SELECT title FROM productions WHERE shoot_start = 'next month'"]
    - ["how many days from first day of shoot to last on Winter Kings", "SELECT days(shoot_start, shoot_end) FROM productions WHERE title = 'Winter Kings'"]
    - ["locations where the permit isn't granted", "SELECT location_name FROM location_hires WHERE permit != 'granted'", "Apply for filming permit"]
    - ["highest day fee we paid for a location in 2025", "SELECT max(day_fee) FROM location_hires WHERE hired_on = '2025'"]
    - ["mean budget of our docs", "SELECT avg(budget) FROM productions WHERE format = 'documentary'"]
    - ["total location cost per production title", "SELECT title, sum(hire_days * day_fee) FROM location_hires JOIN productions GROUP BY title"]
    - ["what did i spend on food and drink for Salt Road", "SELECT sum(gross) FROM my_petty_cash JOIN productions WHERE heading = 'catering' AND title = 'Salt Road'", "Submit a receipt"]
    - ["what's my box rental and daily", "SELECT kit_fee, day_rate FROM my_deal_memo"]
    - ["which dept is Imogen Farr in", "SELECT department FROM crew_member WHERE name = 'Imogen Farr'"]
    - ["when do i wrap", "SELECT wrap_date FROM my_deal_memo", "Extend my contract"]
    - ["who's producing Winter Kings", "SELECT name FROM crew_member WHERE crew_id = (SELECT producer_id FROM productions WHERE title = 'Winter Kings')"]
    - ["head of department's mobile, mine", "SELECT mobile FROM crew_member WHERE crew_id = (SELECT hod_id FROM my_deal_memo)"]
    - ["who scouted Thornby Hall", "SELECT name FROM crew_member WHERE crew_id = (SELECT scout_id FROM location_hires WHERE location_name = 'Thornby Hall')"]
    - ["what locations are hired for the show i'm on", "SELECT location_name FROM location_hires WHERE production_code = (SELECT production_code FROM my_deal_memo)", "Get the call sheet"]
    - ["who signed my most expensive props receipt", "SELECT name FROM crew_member WHERE crew_id = (SELECT signed_off_by FROM my_petty_cash WHERE heading = 'props' ORDER BY gross DESC LIMIT 1)"]
    - ["Sorry to bother you, my pay looks off. What's the email for the accountant on my production?", "SELECT email FROM crew_member WHERE crew_id = (SELECT accountant_id FROM productions WHERE production_code = (SELECT production_code FROM my_deal_memo))", "Submit a timecard"]
    - ["biggest budget feature // who's the accountant", "SELECT name FROM crew_member WHERE crew_id = (SELECT accountant_id FROM productions WHERE format = 'feature' ORDER BY budget DESC LIMIT 1)"]
    - ["what's in prep // and currently filming?", "SELECT title FROM productions WHERE phase = 'shooting'"]
    - ["my petrol receipts // how many are over 60", "SELECT count(*) FROM my_petty_cash WHERE heading = 'fuel' AND gross > 60"]
    - ["do you get per diems on rest days", "SEARCH", "Claim per diems"]
    - ["what did Salt Road take at the box office", "SEARCH"]
    - ["what day rate is Imogen Farr on", "SEARCH"]
    - ["minimum turnaround under my union's agreement", "SEARCH (SELECT guild FROM my_deal_memo)", "Submit a timecard"]
    - ["float's nearly gone, could i get another 500?", "START", "Top up my float"]
    - ["put in 23.80 gaffer tape from Screwfix", "START", "Submit a receipt"]
    - ["can you send tomorrow's call sheet?", "START", "Get the call sheet"]
    - ["PO for two days of crane hire please", "START", "Raise a purchase order"]
# Lift engineering services
- tables:
    my_pers: {one: true, about: "An engineer's personnel record.", columns: "nm grd strt_dte hol_ent pens_pct ln_mgr brn_no"}
    my_jobsht: {about: "An engineer's job sheets.", columns: "job_no job_dte cntr_no vis_typ site_hrs trav_hrs chg_val", values: {vis_typ: [service, breakdown, entrapment, modernisation]}}
    my_mlg_clm: {about: "An engineer's mileage claims.", columns: "clm_no clm_dte bus_mls clm_val clm_sts auth_by", values: {clm_sts: [awaiting, passed, paid, queried]}}
    svc_cntr: {about: "Customer maintenance contracts.", columns: "cntr_no cust_nm cvr_lvl no_units ann_val rnwl_dte acct_mgr brn_no", values: {cvr_lvl: [basic, standard, comprehensive]}}
    sls_ldgr: {about: "Invoices raised to customers.", columns: "inv_no cntr_no inv_dte due_dte inv_val pd_val inv_sts", values: {inv_sts: [unpaid, settled, disputed, written_off]}}
    stf: {one: true, about: "A member of staff by name or number.", columns: "stf_no nm pstn extn mob ln_mgr brn_no"}
    brn: {one: true, about: "A branch by name or number.", columns: "brn_no brn_nm addr rgn brn_mgr"}
  questions:
    - ["how many people-stuck-in-lift calls did i attend in December", "SELECT count(*) FROM my_jobsht WHERE vis_typ = 'entrapment' AND job_dte = 'December'"]
    - ["jobs where i spent longer driving than on site", "SELECT * FROM my_jobsht WHERE trav_hrs > site_hrs", "Submit a job sheet"]
    - ["chargeable value of my work each month this year", "SELECT month(job_dte), sum(chg_val) FROM my_jobsht WHERE job_dte = 'this year' GROUP BY month(job_dte)"]
    - ["time on site doing survey visits", "SELECT sum(site_hrs) FROM my_jobsht WHERE vis_typ = 'survey'"]
    - ["business miles last financial year", "SELECT sum(bus_mls) FROM my_mlg_clm WHERE clm_dte = 'last financial year'", "Claim mileage"]
    - ["value of my mileage thats not been paid", "SELECT sum(clm_val) FROM my_mlg_clm WHERE clm_sts != 'paid'", "Claim mileage"]
    - ["did MC2291 go through", "SELECT clm_sts FROM my_mlg_clm WHERE clm_no = 'MC2291'"]
    - ["whose contracts come up for renewal next quarter", "SELECT cust_nm FROM svc_cntr WHERE rnwl_dte = 'next quarter'", "Renew a contract"]
    - ["how many lifts have we got on fully comp", "SELECT sum(no_units) FROM svc_cntr WHERE cvr_lvl = 'comprehensive'"]
    - ["customer paying the least per unit", "SELECT cust_nm FROM svc_cntr ORDER BY ann_val / no_units ASC LIMIT 1"]
    - ["unpaid invoices past due over 2500", "SELECT * FROM sls_ldgr WHERE inv_sts = 'unpaid' AND due_dte < 'today' AND inv_val > 2500", "Chase a payment"]
    - ["balance left on SI40077", "SELECT inv_val - pd_val FROM sls_ldgr WHERE inv_no = 'SI40077'"]
    - ["count and value of invoices by status", "SELECT inv_sts, count(*), sum(inv_val) FROM sls_ldgr GROUP BY inv_sts"]
    - ["oldest invoice a customer is arguing about", "SELECT * FROM sls_ldgr WHERE inv_sts = 'disputed' ORDER BY inv_dte ASC LIMIT 1"]
    - ["how much did we bill Crown Estates in 2025", "SELECT sum(inv_val) FROM sls_ldgr JOIN svc_cntr WHERE cust_nm = 'Crown Estates' AND inv_dte = '2025'", "Raise an invoice"]
    - ["breakdowns ive been to, count per customer", "SELECT cust_nm, count(*) FROM my_jobsht JOIN svc_cntr WHERE vis_typ = 'breakdown' GROUP BY cust_nm"]
    - ["what percentage do i pay into the pension", "SELECT pens_pct FROM my_pers", "Change pension rate"]
    - ["Moira Keane extension", "SELECT extn FROM stf WHERE nm = 'Moira Keane'"]
    - ["whereabouts is the Leeds branch", "SELECT addr FROM brn WHERE brn_nm = 'Leeds'"]
    - ["who's claim MC2310 sat with", "SELECT nm FROM stf WHERE stf_no = (SELECT auth_by FROM my_mlg_clm WHERE clm_no = 'MC2310')", "Claim mileage"]
    - ["what cover has the customer on job J71455 got", "SELECT cvr_lvl FROM svc_cntr WHERE cntr_no = (SELECT cntr_no FROM my_jobsht WHERE job_no = 'J71455')"]
    - ["who's in charge at Bristol branch", "SELECT nm FROM stf WHERE stf_no = (SELECT brn_mgr FROM brn WHERE brn_nm = 'Bristol')"]
    - ["annual value of contracts Moira Keane manages", "SELECT sum(ann_val) FROM svc_cntr WHERE acct_mgr = (SELECT stf_no FROM stf WHERE nm = 'Moira Keane')"]
    - ["what region do i fall under", "SELECT rgn FROM brn WHERE brn_no = (SELECT brn_no FROM my_pers)"]
    - ["mobile of the account manager behind invoice SI39812", "SELECT mob FROM stf WHERE stf_no = (SELECT acct_mgr FROM svc_cntr WHERE cntr_no = (SELECT cntr_no FROM sls_ldgr WHERE inv_no = 'SI39812'))", "Chase a payment"]
    - ["largest invoice we wrote off // which customer", "SELECT cust_nm FROM svc_cntr WHERE cntr_no = (SELECT cntr_no FROM sls_ldgr WHERE inv_sts = 'written_off' ORDER BY inv_val DESC LIMIT 1)"]
    - ["my travel hours last week // and on site", "SELECT sum(site_hrs) FROM my_jobsht WHERE job_dte = 'last week'"]
    - ["who's my line manager // what branch is he at", "SELECT brn_nm FROM brn WHERE brn_no = (SELECT brn_no FROM stf WHERE stf_no = (SELECT ln_mgr FROM my_pers))"]
    - ["can home to first job count as business miles", "SEARCH", "Claim mileage"]
    - ["does standard cover include ropes", "SEARCH", "Renew a contract"]
    - ["what do we owe our parts suppliers", "SEARCH"]
    - ["how do i reset an overspeed governor", "SEARCH"]
    - ["claim 212 miles for this week", "START", "Claim mileage"]
    - ["could you bump my pension up to 7%?", "START", "Change pension rate"]
    - ["would you send Crown Estates a reminder about SI40077?", "START", "Chase a payment"]
    - ["i want the week of the 14th off", "START", "Book annual leave"]
# Farm machinery dealer
- tables:
    my_slsmn: {one: true, about: "A salesperson's own record.", columns: "slsm_nam comm_plan mth_draw yr_tgt hire_dat boss_nbr stor_nbr", values: {comm_plan: [straight, draw, salaried]}}
    my_ord_hdr: {about: "Machine sales written by a salesperson.", columns: "ord_nbr ord_dat cust_nbr eqp_cls cond sell_prc cost_amt trade_amt comm_amt ord_st", values: {eqp_cls: [tractor, combine, baler, sprayer, planter], cond: [new, used, demo], ord_st: [quoted, signed, delivered, lost]}}
    my_gas_crd: {about: "A salesperson's fuel card charges.", columns: "trn_dat merch gals trn_amt trn_cd", values: {trn_cd: [gasoline, diesel, car_wash, tolls]}}
    cust_mstr: {about: "All customer accounts.", columns: "cust_nbr cust_nam oper_typ acres cr_lim ar_bal stor_nbr", values: {oper_typ: [row_crop, dairy, ranch, orchard]}}
    inv_unit: {about: "Machines in stock on the lots.", columns: "stk_nbr mdl eqp_cls eng_hrs list_prc rcv_dat stor_nbr", values: {eqp_cls: [tractor, combine, baler, sprayer, planter]}}
    empl: {one: true, about: "An employee by name or number.", columns: "empl_nbr empl_nam job_dsc cell_ph e_mail stor_nbr"}
    stor: {one: true, about: "A dealership store by town or number.", columns: "stor_nbr town street main_ph gm_nbr"}
  questions:
    - ["whats my cut on delivered deals this quarter", "SELECT sum(comm_amt) FROM my_ord_hdr WHERE ord_st = 'delivered' AND ord_dat = 'this quarter'", "Request a commission draw"]
    - ["deal with the fattest margin", "SELECT * FROM my_ord_hdr ORDER BY sell_prc - cost_amt DESC LIMIT 1"]
    - ["how many second hand tractor orders did i write in 2025", "SELECT count(*) FROM my_ord_hdr WHERE cond = 'used' AND eqp_cls = 'tractor' AND ord_dat = '2025'"]
    - ["deals that fell thru since January", "SELECT * FROM my_ord_hdr WHERE ord_st = 'lost' AND ord_dat >= 'January'", "Write a quote"]
    - ["avg trade in i gave on combines", "SELECT avg(trade_amt) FROM my_ord_hdr WHERE eqp_cls = 'combine'", "Request trade appraisal"]
    - ["any skid steer in stock", "SELECT * FROM inv_unit WHERE eqp_cls = 'skid steer'"]
    - ["6 units that been sitting on the lot longest", "SELECT * FROM inv_unit ORDER BY rcv_dat ASC LIMIT 6"]
    - ["Got a guy at the counter wanting a tractor under 90000 with 1500 hours or less, what do we have", "SELECT * FROM inv_unit WHERE eqp_cls = 'tractor' AND list_prc < 90000 AND eng_hrs <= 1500", "Reserve a machine"]
    - ["who's over their credit limit", "SELECT cust_nam FROM cust_mstr WHERE ar_bal > cr_lim", "Raise a credit limit"]
    - ["how much do the milk producers owe us all told", "SELECT sum(ar_bal) FROM cust_mstr WHERE oper_typ = 'dairy'"]
    - ["what have i been paying a gallon for unleaded this year", "SELECT sum(trn_amt) / sum(gals) FROM my_gas_crd WHERE trn_cd = 'gasoline' AND trn_dat = 'this year'"]
    - ["card charges other than gas and diesel", "SELECT * FROM my_gas_crd WHERE trn_cd != 'gasoline' AND trn_cd != 'diesel'"]
    - ["commission year by year", "SELECT year(ord_dat), sum(comm_amt) FROM my_ord_hdr GROUP BY year(ord_dat)"]
    - ["cheapest baler price", "SELECT min(list_prc) FROM inv_unit WHERE eqp_cls = 'baler'"]
    - ["customers over 3000 acres that i've got an open quote with", "SELECT DISTINCT cust_nam FROM my_ord_hdr JOIN cust_mstr WHERE acres > 3000 AND ord_st = 'quoted'", "Write a quote"]
    - ["commission i made off ranchers", "SELECT sum(comm_amt) FROM my_ord_hdr JOIN cust_mstr WHERE oper_typ = 'ranch'"]
    - ["how big is my monthly draw", "SELECT mth_draw FROM my_slsmn", "Request a commission draw"]
    - ["number for the Kearney store", "SELECT main_ph FROM stor WHERE town = 'Kearney'"]
    - ["pull up Wade Jorgensen", "SELECT * FROM empl WHERE empl_nam = 'Wade Jorgensen'"]
    - ["what town is stock number U8841 in", "SELECT town FROM stor WHERE stor_nbr = (SELECT stor_nbr FROM inv_unit WHERE stk_nbr = 'U8841')", "Transfer a unit"]
    - ["how many planters at my store", "SELECT count(*) FROM inv_unit WHERE eqp_cls = 'planter' AND stor_nbr = (SELECT stor_nbr FROM my_slsmn)"]
    - ["who was the buyer on my priciest delivered order", "SELECT cust_nam FROM cust_mstr WHERE cust_nbr = (SELECT cust_nbr FROM my_ord_hdr WHERE ord_st = 'delivered' ORDER BY sell_prc DESC LIMIT 1)"]
    - ["my manager's name and cell", "SELECT empl_nam, cell_ph FROM empl WHERE empl_nbr = (SELECT boss_nbr FROM my_slsmn)"]
    - ["sticker value of everything on the Hastings lot", "SELECT sum(list_prc) FROM inv_unit WHERE stor_nbr = (SELECT stor_nbr FROM stor WHERE town = 'Hastings')"]
    - ["GM of the store that handles Dvorak Farms", "SELECT empl_nam FROM empl WHERE empl_nbr = (SELECT gm_nbr FROM stor WHERE stor_nbr = (SELECT stor_nbr FROM cust_mstr WHERE cust_nam = 'Dvorak Farms'))"]
    - ["lowest hour combine we have // whats the phone at that store", "SELECT main_ph FROM stor WHERE stor_nbr = (SELECT stor_nbr FROM inv_unit WHERE eqp_cls = 'combine' ORDER BY eng_hrs ASC LIMIT 1)"]
    - ["what does Dvorak Farms owe // how bout Triple K Cattle", "SELECT ar_bal FROM cust_mstr WHERE cust_nam = 'Triple K Cattle'"]
    - ["fuel card total for March // biggest single charge?", "SELECT max(trn_amt) FROM my_gas_crd WHERE trn_dat = 'March'"]
    - ["how deep can i discount a new sprayer without approval", "SEARCH", "Write a quote"]
    - ["how many tractors has Wade Jorgensen sold", "SEARCH"]
    - ["whats corn going for", "SEARCH"]
    - ["on my comp plan do i have to pay anything back if i quit", "SEARCH (SELECT comm_plan FROM my_slsmn)", "Request a commission draw"]
    - ["hold U8841 for Dvorak till friday", "START", "Reserve a machine"]
    - ["can we get that baler hauled over from Kearney?", "START", "Transfer a unit"]
    - ["any way i can pull 2000 against next month's commission?", "START", "Request a commission draw"]
    - ["work up a quote on a new planter for Triple K", "START", "Write a quote"]
# Wind farm operator
- tables:
    my_employment: {one: true, about: "A technician's employment record.", columns: "display_name position rota_pattern salary holiday_remaining team_lead base_site"}
    my_allowances: {about: "Field allowances earned by a technician.", columns: "entry_ref earned_date allowance units unit_rate pay_run_ref", values: {allowance: [offshore, overnight, height, meal, travel_day]}}
    my_tickets: {about: "A technician's safety certificates.", columns: "course provider passed_on expires_on fee", values: {course: [sea_survival, first_aid, working_at_height, high_voltage, fire_awareness]}}
    pay_runs: {about: "The company's payroll calendar.", columns: "pay_run_ref run_type cutoff pay_day progress processed_by", values: {run_type: [monthly, bonus, correction], progress: [scheduled, locked, completed]}}
    outages: {about: "Turbine stoppages at all wind farms.", columns: "outage_ref site_code turbine began cause downtime_hours repair_cost lead_tech", values: {cause: [gearbox, blade, lightning, grid, planned]}}
    wind_farms: {about: "All wind farms.", columns: "site_code site_name setting country turbines capacity_mw site_manager", values: {setting: [onshore, offshore, floating], country: [scotland, england, wales, ireland]}}
    directory: {one: true, about: "A colleague by name or badge number.", columns: "badge display_name position phone email team_lead base_site"}
  questions:
    - ["offshore allowance in pounds for February", "SELECT sum(units * unit_rate) FROM my_allowances WHERE allowance = 'offshore' AND earned_date = 'February'", "Claim an allowance"]
    - ["how many nights away have i racked up this year", "SELECT sum(units) FROM my_allowances WHERE allowance = 'overnight' AND earned_date = 'this year'"]
    - ["show my diving allowance entries", "SELECT * FROM my_allowances WHERE allowance = 'diving'"]
    - ["have any of my certs lapsed", "SELECT course FROM my_tickets WHERE expires_on < 'today'", "Book a refresher course"]
    - ["who did i do my HV course with", "SELECT provider FROM my_tickets WHERE course = 'high_voltage'"]
    - ["when are we next paid", "SELECT min(pay_day) FROM pay_runs WHERE pay_day >= 'today'", "Get my payslip"]
    - ["how many correction runs got paid in 2025", "SELECT count(*) FROM pay_runs WHERE run_type = 'correction' AND pay_day = '2025'"]
    - ["downtime by cause, worst first", "SELECT cause, sum(downtime_hours) FROM outages GROUP BY cause ORDER BY sum(downtime_hours) DESC"]
    - ["unplanned stoppages of 48 hours or more", "SELECT * FROM outages WHERE cause != 'planned' AND downtime_hours >= 48", "Log a turbine fault"]
    - ["what proportion of repair spend is gearboxes", "SELECT 100 * sum(repair_cost) FILTER (WHERE cause = 'gearbox') / sum(repair_cost) FROM outages"]
    - ["megawatts we have on land in scotland", "SELECT sum(capacity_mw) FROM wind_farms WHERE setting = 'onshore' AND country = 'scotland'"]
    - ["welsh or irish sites", "SELECT site_name FROM wind_farms WHERE country IN ('wales', 'ireland')"]
    - ["turbines that went down more than 3 times last year", "SELECT turbine FROM outages WHERE began = 'last year' GROUP BY turbine HAVING count(*) > 3"]
    - ["what have my courses cost the firm since 2023", "SELECT sum(fee) FROM my_tickets WHERE passed_on >= '2023'"]
    - ["what day does allowance AL7714 get paid", "SELECT pay_day FROM my_allowances JOIN pay_runs WHERE entry_ref = 'AL7714'", "Claim an allowance"]
    - ["lightning outages per country", "SELECT country, count(*) FROM outages JOIN wind_farms WHERE cause = 'lightning' GROUP BY country"]
    - ["hols left?", "SELECT holiday_remaining FROM my_employment", "Request holiday"]
    - ["what does Eilidh Munro do", "SELECT position FROM directory WHERE display_name = 'Eilidh Munro'"]
    - ["found a harness tagged with badge B4471, whose is it", "SELECT display_name FROM directory WHERE badge = 'B4471'", "Order new PPE"]
    - ["how many turbines at my base", "SELECT turbines FROM wind_farms WHERE site_code = (SELECT base_site FROM my_employment)"]
    - ["who led on the costliest blade repair", "SELECT display_name FROM directory WHERE badge = (SELECT lead_tech FROM outages WHERE cause = 'blade' ORDER BY repair_cost DESC LIMIT 1)"]
    - ["phone for Carn Mor site manager", "SELECT phone FROM directory WHERE badge = (SELECT site_manager FROM wind_farms WHERE site_name = 'Carn Mor')"]
    - ["who in payroll did the last completed run", "SELECT display_name FROM directory WHERE badge = (SELECT processed_by FROM pay_runs WHERE progress = 'completed' ORDER BY pay_day DESC LIMIT 1)", "Get my payslip"]
    - ["sites with no outages at all in Q3", "SELECT site_name FROM wind_farms WHERE site_code NOT IN (SELECT site_code FROM outages WHERE began = 'Q3')"]
    - ["which wind farm is my team leader based at", "SELECT site_name FROM wind_farms WHERE site_code = (SELECT base_site FROM directory WHERE badge = (SELECT team_lead FROM my_employment))"]
    - ["when's my first aid up // sea survival?", "SELECT expires_on FROM my_tickets WHERE course = 'sea_survival'", "Book a refresher course"]
    - ["most recent outage // where was that", "SELECT site_name FROM wind_farms WHERE site_code = (SELECT site_code FROM outages ORDER BY began DESC LIMIT 1)"]
    - ["when's the bonus run paid in 2026 // and the cutoff for it", "SELECT cutoff FROM pay_runs WHERE run_type = 'bonus' AND pay_day = '2026'"]
    - ["is the offshore allowance taxable", "SEARCH", "Claim an allowance"]
    - ["has everyone on my team got a valid first aid cert", "SEARCH", "Book a refresher course"]
    - ["how much power did Carn Mor generate yesterday", "SEARCH"]
    - ["wave height limit for boat transfers", "SEARCH"]
    - ["get me on the next working at height refresher", "START", "Book a refresher course"]
    - ["can i add 4 offshore days for last week?", "START", "Claim an allowance"]
    - ["could i swap my november rotation with Eilidh?", "START", "Swap a rotation"]
    - ["boots are done in, order size 10s", "START", "Order new PPE"]
# Oilfield services
- tables:
    my_hr_hdr: {one: true, about: "A field hand's HR header record.", columns: "ee_name job_cd wrk_state day_rt k401_pct doh supv_id yd_id"}
    my_fld_tkt: {about: "Field tickets a hand worked.", columns: "ft_num ft_date oper_id well_nm svc_ln hrs_loc tkt_amt job_bns eng_id", values: {svc_ln: [wireline, cementing, frac, coil_tubing]}}
    my_chk_dtl: {about: "Lines on a hand's paychecks.", columns: "chk_num chk_date ln_cd ln_amt", values: {ln_cd: [wages, per_diem, bonus, federal_tax, retirement, medical]}}
    my_trv_adv: {about: "A hand's travel advances.", columns: "adv_id iss_date purp adv_amt rpd_amt apv_id", values: {purp: [lodging, airfare, meals, relocation]}}
    oper_mst: {about: "Operators (client oil companies).", columns: "oper_id oper_nm basin rig_ct pmt_days msa_exp rep_id", values: {basin: [permian, bakken, eagle_ford, marcellus]}}
    ee_dir: {one: true, about: "A directory entry by name or id.", columns: "ee_id ee_name job_cd cell_no eml_id supv_id yd_id"}
    yd_mst: {one: true, about: "A yard by name or id.", columns: "yd_id yd_nm phys_addr disp_ph yd_mgr_id"}
  questions:
    - ["job bonus total last month off my tickets", "SELECT sum(job_bns) FROM my_fld_tkt WHERE ft_date = 'last month'", "Report missing pay"]
    - ["how many different wells i been on", "SELECT count(DISTINCT well_nm) FROM my_fld_tkt"]
    - ["what well kept me on location the longest", "SELECT well_nm FROM my_fld_tkt ORDER BY hrs_loc DESC LIMIT 1"]
    - ["cement jobs that ticketed above 45000", "SELECT * FROM my_fld_tkt WHERE svc_ln = 'cementing' AND tkt_amt > 45000", "Submit a field ticket"]
    - ["hours on snubbing jobs", "SELECT sum(hrs_loc) FROM my_fld_tkt WHERE svc_ln = 'snubbing'"]
    - ["how much has uncle sam took out this year", "SELECT sum(ln_amt) FROM my_chk_dtl WHERE ln_cd = 'federal_tax' AND chk_date = 'this year'", "Update my W-4"]
    - ["per diem by month 2026", "SELECT month(chk_date), sum(ln_amt) FROM my_chk_dtl WHERE ln_cd = 'per_diem' AND chk_date = '2026' GROUP BY month(chk_date)"]
    - ["break out check CK90315 for me", "SELECT * FROM my_chk_dtl WHERE chk_num = 'CK90315'"]
    - ["wages in 2025 minus wages in 2024", "SELECT sum(ln_amt) FILTER (WHERE chk_date = '2025') - sum(ln_amt) FILTER (WHERE chk_date = '2024') FROM my_chk_dtl WHERE ln_cd = 'wages'"]
    - ["what do i still owe on advances", "SELECT sum(adv_amt - rpd_amt) FROM my_trv_adv", "Repay an advance"]
    - ["how many times did i get fronted money for a motel", "SELECT count(*) FROM my_trv_adv WHERE purp = 'lodging'", "Get a travel advance"]
    - ["clients outside the permian running at least 4 rigs", "SELECT oper_nm FROM oper_mst WHERE basin != 'permian' AND rig_ct >= 4"]
    - ["whose MSA expires before June", "SELECT oper_nm FROM oper_mst WHERE msa_exp < 'June'"]
    - ["avg bonus per job for each service line", "SELECT svc_ln, avg(job_bns) FROM my_fld_tkt GROUP BY svc_ln"]
    - ["my hours in the bakken last year", "SELECT sum(hrs_loc) FROM my_fld_tkt JOIN oper_mst WHERE basin = 'bakken' AND ft_date = 'last year'"]
    - ["top 2 operators by what my tickets billed", "SELECT oper_nm, sum(tkt_amt) FROM my_fld_tkt JOIN oper_mst GROUP BY oper_nm ORDER BY sum(tkt_amt) DESC LIMIT 2"]
    - ["when did i hire on", "SELECT doh FROM my_hr_hdr", "Get employment letter"]
    - ["Odessa yard dispatch", "SELECT disp_ph FROM yd_mst WHERE yd_nm = 'Odessa'"]
    - ["need a cell and email for Cody Landry", "SELECT cell_no, eml_id FROM ee_dir WHERE ee_name = 'Cody Landry'"]
    - ["who was the engineer on my last frac job", "SELECT ee_name FROM ee_dir WHERE ee_id = (SELECT eng_id FROM my_fld_tkt WHERE svc_ln = 'frac' ORDER BY ft_date DESC LIMIT 1)"]
    - ["our sales rep for Caprock Energy", "SELECT ee_name FROM ee_dir WHERE ee_id = (SELECT rep_id FROM oper_mst WHERE oper_nm = 'Caprock Energy')"]
    - ["who okayed my newest advance", "SELECT ee_name FROM ee_dir WHERE ee_id = (SELECT apv_id FROM my_trv_adv ORDER BY iss_date DESC LIMIT 1)", "Get a travel advance"]
    - ["truck died on the lease road, whats dispatch at my home yard", "SELECT disp_ph FROM yd_mst WHERE yd_id = (SELECT yd_id FROM my_hr_hdr)", "Report a breakdown"]
    - ["how many jobs have i run with Priya Nair as engineer", "SELECT count(*) FROM my_fld_tkt WHERE eng_id = (SELECT ee_id FROM ee_dir WHERE ee_name = 'Priya Nair')"]
    - ["address of the yard Cody Landry's supervisor works at", "SELECT phys_addr FROM yd_mst WHERE yd_id = (SELECT yd_id FROM ee_dir WHERE ee_id = (SELECT supv_id FROM ee_dir WHERE ee_name = 'Cody Landry'))"]
    - ["health insurance taken out in Q2 // and 401k", "SELECT sum(ln_amt) FROM my_chk_dtl WHERE ln_cd = 'retirement' AND chk_date = 'Q2'", "Change 401k election"]
    - ["show ticket FT22086 // who was the operator", "SELECT oper_nm FROM oper_mst WHERE oper_id = (SELECT oper_id FROM my_fld_tkt WHERE ft_num = 'FT22086')"]
    - ["who manages the Williston yard // his cell?", "SELECT cell_no FROM ee_dir WHERE ee_id = (SELECT yd_mgr_id FROM yd_mst WHERE yd_nm = 'Williston')"]
    - ["how long do i get to pay back an advance", "SEARCH", "Repay an advance"]
    - ["how much does the company match on 401k", "SEARCH", "Change 401k election"]
    - ["whats my 401k worth today", "SEARCH"]
    - ["what are the daily overtime laws in the state i work in", "SEARCH (SELECT wrk_state FROM my_hr_hdr)"]
    - ["headed to Williston monday, can yall front me 600 for a room?", "START", "Get a travel advance"]
    - ["drop my 401k to 4 percent", "START", "Change 401k election"]
    - ["could you write a letter for my lender saying i work here?", "START", "Get employment letter"]
    - ["3 days per diem missing off my check, get it fixed", "START", "Report missing pay"]
# Pest control, Australia
- tables:
    my_staff_card: {one: true, about: "A technician's own staff record.", columns: "preferred_name classification licence_no licence_expiry super_fund supervisor_code region_code"}
    my_visits: {about: "Client visits made by a technician.", columns: "visit_no visited client_code pest km fee upsell_commission callback", values: {pest: [termites, rodents, cockroaches, spiders, birds]}}
    my_pays: {about: "A technician's fortnightly pays.", columns: "paid_date gross_pay tax_withheld superannuation take_home"}
    my_leave: {about: "A technician's leave applications.", columns: "application_no starts finishes working_days leave_type decision decided_by", values: {leave_type: [annual, personal, long_service, rostered_day_off], decision: [approved, pending, declined]}}
    clients: {about: "All clients on the books.", columns: "client_code trading_name sector suburb yearly_value owing region_code", values: {sector: [residential, hospitality, warehouse, school, aged_care]}}
    teammate: {one: true, about: "A teammate by name or code.", columns: "staff_code preferred_name role mobile work_email region_code"}
    region: {one: true, about: "A service region by name or code.", columns: "region_code region_name depot_address after_hours_phone coordinator_code"}
  questions:
    - ["how many k's did i do last week", "SELECT sum(km) FROM my_visits WHERE visited = 'last week'", "Submit vehicle logbook"]
    - ["rat and mouse jobs since August, how many", "SELECT count(*) FROM my_visits WHERE pest = 'rodents' AND visited >= 'August'"]
    - ["what do i charge on average for white ants", "SELECT avg(fee) FROM my_visits WHERE pest = 'termites'", "Quote a treatment"]
    - ["any possum jobs of mine in 2026?", "SELECT * FROM my_visits WHERE pest = 'possum' AND visited = '2026'"]
    - ["which pest gives me the most callbacks", "SELECT pest FROM my_visits WHERE callback = true GROUP BY pest ORDER BY count(*) DESC LIMIT 1"]
    - ["visits this month where i made no commission", "SELECT * FROM my_visits WHERE upsell_commission = 0 AND visited = 'this month'"]
    - ["super paid for me this financial year", "SELECT sum(superannuation) FROM my_pays WHERE paid_date = 'this financial year'", "Change super fund"]
    - ["Real estate wants proof of income. Can I see my last 4 pays?", "SELECT * FROM my_pays ORDER BY paid_date DESC LIMIT 4", "Update bank details"]
    - ["smallest amount ive ever cleared in a fortnight", "SELECT min(take_home) FROM my_pays"]
    - ["approved RDOs still to come", "SELECT * FROM my_leave WHERE leave_type = 'rostered_day_off' AND decision = 'approved' AND starts >= 'today'", "Apply for leave"]
    - ["did they say yes to my annual leave in December", "SELECT decision FROM my_leave WHERE leave_type = 'annual' AND starts = 'December'", "Apply for leave"]
    - ["pubs and restaurants owing more than 750", "SELECT trading_name FROM clients WHERE sector = 'hospitality' AND owing > 750"]
    - ["yearly revenue per sector, not counting houses", "SELECT sector, sum(yearly_value) FROM clients WHERE sector != 'residential' GROUP BY sector"]
    - ["nursing homes in Toowong", "SELECT trading_name FROM clients WHERE sector = 'aged_care' AND suburb = 'Toowong'"]
    - ["upsell commission ive had from warehouses", "SELECT sum(upsell_commission) FROM my_visits JOIN clients WHERE sector = 'warehouse'"]
    - ["which suburbs was i in yesterday", "SELECT DISTINCT suburb FROM my_visits JOIN clients WHERE visited = 'yesterday'", "Submit vehicle logbook"]
    - ["client's asking for my licence number", "SELECT licence_no FROM my_staff_card", "Renew pest licence"]
    - ["after hours line for Gold Coast", "SELECT after_hours_phone FROM region WHERE region_name = 'Gold Coast'"]
    - ["got an email addy for Bree Nguyen?", "SELECT work_email FROM teammate WHERE preferred_name = 'Bree Nguyen'"]
    - ["who knocked back my most recent declined leave", "SELECT preferred_name FROM teammate WHERE staff_code = (SELECT decided_by FROM my_leave WHERE decision = 'declined' ORDER BY starts DESC LIMIT 1)"]
    - ["how many schools do we service in my region", "SELECT count(*) FROM clients WHERE sector = 'school' AND region_code = (SELECT region_code FROM my_staff_card)"]
    - ["which client was my longest drive", "SELECT trading_name FROM clients WHERE client_code = (SELECT client_code FROM my_visits ORDER BY km DESC LIMIT 1)"]
    - ["dropping gear to Lachie Burns, where's his depot", "SELECT depot_address FROM region WHERE region_code = (SELECT region_code FROM teammate WHERE preferred_name = 'Lachie Burns')", "Order chemicals"]
    - ["whats my supervisor's actual role", "SELECT role FROM teammate WHERE staff_code = (SELECT supervisor_code FROM my_staff_card)"]
    - ["mobile for the coordinator of the region Harbour Tavern is in", "SELECT mobile FROM teammate WHERE staff_code = (SELECT coordinator_code FROM region WHERE region_code = (SELECT region_code FROM clients WHERE trading_name = 'Harbour Tavern'))"]
    - ["gross for last financial year // how much tax came out", "SELECT sum(tax_withheld) FROM my_pays WHERE paid_date = 'last financial year'"]
    - ["who owes us the most // when was i last there", "SELECT max(visited) FROM my_visits WHERE client_code = (SELECT client_code FROM clients ORDER BY owing DESC LIMIT 1)"]
    - ["days of annual leave in 2025 // what about sickies", "SELECT sum(working_days) FROM my_leave WHERE leave_type = 'personal' AND starts = '2025'"]
    - ["how many years till you qualify for long service leave", "SEARCH", "Apply for leave"]
    - ["do i lose my commission if there's a callback", "SEARCH"]
    - ["how much bait is left at the depot", "SEARCH", "Order chemicals"]
    - ["is fipronil safe round dogs", "SEARCH"]
    - ["alright if i take the monday after easter?", "START", "Apply for leave"]
    - ["move my super to Hostplus", "START", "Change super fund"]
    - ["can ya push Harbour Tavern to thursday arvo?", "START", "Reschedule a visit"]
    - ["whats on my run today", "START", "Show today's schedule"]
