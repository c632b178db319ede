# Model-written and model-labelled.
# Container shipping group
- tables:
    my_profile: {one: true, about: "The employee's HR master record.", columns: "full_name grade contract_country joined_on manager_id cost_centre_id office_id"}
    my_claims: {about: "Expense claims that the employee has filed.", columns: "claim_id spent_on category amount status approver_id", values: {category: [airfare, hotel, meals, taxi, visa_fees], status: [submitted, paid, rejected]}}
    purchase_orders: {about: "Purchase orders across the group.", columns: "po_number description vendor_id buyer_id cost_centre_id order_value qty_ordered qty_received due_date status", values: {status: [open, closed, cancelled]}}
    cost_centres: {about: "Cost centres with this year's figures.", columns: "cost_centre_id cost_centre_name owner_id budget spent"}
    vendor: {one: true, about: "A supplier, by name or number.", columns: "vendor_id vendor_name country phone email payment_days"}
    person: {one: true, about: "One entry in the group directory.", columns: "person_id full_name job_title email mobile manager_id office_id"}
    offices: {about: "The group's offices.", columns: "office_id city address desks desks_taken opened_on head_id"}
  questions:
    - ["how much money i claim for sleeping in trips last year", "SELECT sum(amount) FROM my_claims WHERE category = 'hotel' AND spent_on = 'last year'", "File an expense claim"]
    - ["plane ticket me 2025 total", "SELECT sum(amount) FROM my_claims WHERE category = 'airfare' AND spent_on = '2025'"]
    - ["Finance keeps sending things back. How many of my claims got bounced since April?", "SELECT count(*) FROM my_claims WHERE status = 'rejected' AND spent_on >= 'April'", "Appeal a rejected claim"]
    - ["what do I normally put in for a cab ride, on average", "SELECT avg(amount) FROM my_claims WHERE category = 'taxi'", "Book a taxi"]
    - ["which is the most old office of company", "SELECT city FROM offices ORDER BY opened_on ASC LIMIT 1"]
    - ["cost centre with the deepest pockets, budget wise", "SELECT cost_centre_name FROM cost_centres ORDER BY budget DESC LIMIT 1", "Request a budget transfer"]
    - ["open order most cheap, what is it for", "SELECT description FROM purchase_orders WHERE status = 'open' ORDER BY order_value ASC LIMIT 1", "Raise a purchase order"]
    - ["where have we got the fewest seats going spare", "SELECT city FROM offices ORDER BY desks - desks_taken ASC LIMIT 1", "Book a desk"]
    - ["POs of 20000 and up, leave out the cancelled", "SELECT * FROM purchase_orders WHERE order_value >= 20000 AND status != 'cancelled'"]
    - ["my food claims below 40 which already are reimbursed", "SELECT * FROM my_claims WHERE category = 'meals' AND amount < 40 AND status = 'paid'", "File an expense claim"]
    - ["offices opened after 2018 having more than 100 workplaces", "SELECT city FROM offices WHERE opened_on > '2018' AND desks > 100"]
    - ["which cost centres have gone into the red", "SELECT cost_centre_name FROM cost_centres WHERE spent > budget", "Request a budget transfer"]
    - ["PO-77120 how many piece still not come", "SELECT qty_ordered - qty_received FROM purchase_orders WHERE po_number = 'PO-77120'", "Confirm goods receipt"]
    - ["open orders where the date is already passed", "SELECT * FROM purchase_orders WHERE status = 'open' AND due_date < 'today'"]
    - ["give me my claimed money for each month of this year", "SELECT month(spent_on), sum(amount) FROM my_claims WHERE spent_on = 'this year' GROUP BY month(spent_on)", "Download a payslip"]
    - ["order value split per cost centre name", "SELECT cost_centre_name, sum(order_value) FROM purchase_orders JOIN cost_centres GROUP BY cost_centre_name"]
    - ["who is responsible of Reefer Operations", "SELECT full_name FROM person WHERE person_id = (SELECT owner_id FROM cost_centres WHERE cost_centre_name = 'Reefer Operations')", "Change cost centre owner"]
    - ["The pallets came broken. Telephone of the firm that sold us PO-76004?", "SELECT phone FROM vendor WHERE vendor_id = (SELECT vendor_id FROM purchase_orders WHERE po_number = 'PO-76004')", "Report damaged goods"]
    - ["biggest order ever, who placed it", "SELECT full_name FROM person WHERE person_id = (SELECT buyer_id FROM purchase_orders ORDER BY order_value DESC LIMIT 1)"]
    - ["mail boss Rotterdam", "SELECT email FROM person WHERE person_id = (SELECT head_id FROM offices WHERE city = 'Rotterdam')", "Write an email"]
    - ["in what city is sitting Nguyen Thi Lan", "SELECT city FROM offices WHERE office_id = (SELECT office_id FROM person WHERE full_name = 'Nguyen Thi Lan')"]
    - ["whose desk is CL-4418 stuck on", "SELECT full_name FROM person WHERE person_id = (SELECT approver_id FROM my_claims WHERE claim_id = 'CL-4418')", "Approve a claim"]
    - ["handphone number of the one who holds my cost centre", "SELECT mobile FROM person WHERE person_id = (SELECT owner_id FROM cost_centres WHERE cost_centre_id = (SELECT cost_centre_id FROM my_profile))"]
    - ["after how many days we pay Nordlash Marine", "SELECT payment_days FROM vendor WHERE vendor_name = 'Nordlash Marine'", "Add a vendor"]
    - ["since when i am in the company", "SELECT joined_on FROM my_profile"]
    - ["how much has Crewing used up // and what remains for them", "SELECT budget - spent FROM cost_centres WHERE cost_centre_name = 'Crewing'", "Request a budget transfer"]
    - ["show PO-78311 // seller name?", "SELECT vendor_name FROM vendor WHERE vendor_id = (SELECT vendor_id FROM purchase_orders WHERE po_number = 'PO-78311')"]
    - ["hotel one night maximum how much allowed", "SEARCH", "File an expense claim"]
    - ["A vendor sent a box of wine to my house and I feel not comfortable.", "SEARCH", "Write an email"]
    - ["from which amount a purchase order needs three quotations", "SEARCH", "Raise a purchase order"]
    - ["i lose the taxi receipt in Manila", "SEARCH", "Draft a note to my manager"]
    - ["My wife got a job in Hamburg, we are thinking about life near that office.", "SEARCH", "Write a cover letter"]
    - ["do staff get a discount for shipping personal furniture", "SEARCH"]
    - ["how long is maternity leave in the country of my contract", "SEARCH (SELECT contract_country FROM my_profile)", "Request leave"]
    - ["please claim 85 euro visa fee, i pay yesterday", "START", "File an expense claim"]
    - ["need order 200 twistlocks from Nordlash Marine", "START", "Raise a purchase order"]
# Offshore wind operator
- tables:
    wind_farm_sites: {about: "Wind farms that the group operates.", columns: "site_identifier site_display_name country_name installed_megawatts turbine_count turbines_online commissioning_date site_manager_worker_id"}
    my_timesheet_lines: {about: "Hours that the worker has reported.", columns: "line_identifier work_date time_type reported_hours site_identifier is_approved", values: {time_type: [regular, overtime, standby, travel, weather_delay]}}
    my_direct_reports: {about: "Workers whom the user manages.", columns: "worker_id legal_name position_title original_hire_date employment_type is_offshore_certified medical_expiry_date", values: {employment_type: [permanent, contractor, trainee]}}
    get_worker: {one: true, about: "A worker's contact card.", columns: "worker_id legal_name position_title primary_work_email primary_work_phone manager_worker_id"}
    training_course_offerings: {about: "Scheduled courses.", columns: "offering_identifier course_title session_start_date seat_capacity seats_booked price_per_seat supplier_identifier instructor_worker_id"}
    get_supplier: {one: true, about: "A supplier's master data.", columns: "supplier_identifier supplier_legal_name contact_email contact_phone registered_city"}
    my_employment_record: {one: true, about: "The user's employment terms.", columns: "legal_name employing_entity compensation_grade notice_period_weeks manager_worker_id site_identifier"}
  questions:
    - ["How many hours was I on call in February?", "SELECT sum(reported_hours) FROM my_timesheet_lines WHERE time_type = 'standby' AND work_date = 'February'", "Enter time"]
    - ["extra hours i make last quarter all together", "SELECT sum(reported_hours) FROM my_timesheet_lines WHERE time_type = 'overtime' AND work_date = 'last quarter'", "Request overtime payout"]
    - ["We sat in port for ages because of storms. What did that add up to on my sheet this year?", "SELECT sum(reported_hours) FROM my_timesheet_lines WHERE time_type = 'weather_delay' AND work_date = 'this year'"]
    - ["number of freelancers under me", "SELECT count(*) FROM my_direct_reports WHERE employment_type = 'contractor'", "Extend a contractor"]
    - ["who's the old hand in my crew", "SELECT legal_name FROM my_direct_reports ORDER BY original_hire_date ASC LIMIT 1"]
    - ["most powerful park in Denmark", "SELECT site_display_name FROM wind_farm_sites WHERE country_name = 'Denmark' ORDER BY installed_megawatts DESC LIMIT 1", "Request site access"]
    - ["which course is easiest on the wallet", "SELECT course_title FROM training_course_offerings ORDER BY price_per_seat ASC LIMIT 1", "Enrol in a course"]
    - ["youngest wind farm we have is which", "SELECT site_display_name FROM wind_farm_sites ORDER BY commissioning_date DESC LIMIT 1"]
    - ["my people cleared for going to sea, no trainees", "SELECT legal_name FROM my_direct_reports WHERE is_offshore_certified = true AND employment_type != 'trainee'", "Book a crew transfer"]
    - ["days with a travel line longer than 5 h that nobody signed off yet", "SELECT work_date FROM my_timesheet_lines WHERE time_type = 'travel' AND reported_hours > 5 AND is_approved = false", "Approve timesheets"]
    - ["farms outside Germany with minimum 60 machines", "SELECT site_display_name FROM wind_farm_sites WHERE country_name != 'Germany' AND turbine_count >= 60"]
    - ["Skarv Bank how many turbine is stopped", "SELECT turbine_count - turbines_online FROM wind_farm_sites WHERE site_display_name = 'Skarv Bank'", "Report a fault"]
    - ["courses I could still squeeze into", "SELECT course_title FROM training_course_offerings WHERE seats_booked < seat_capacity", "Enrol in a course"]
    - ["rank the sites by turbines down, worst first", "SELECT site_display_name, turbine_count - turbines_online FROM wind_farm_sites ORDER BY turbine_count - turbines_online DESC"]
    - ["anyone of mine whose doctor certificate has run out", "SELECT legal_name FROM my_direct_reports WHERE medical_expiry_date < 'today'", "Book a medical"]
    - ["megawatt each country", "SELECT country_name, sum(installed_megawatts) FROM wind_farm_sites GROUP BY country_name"]
    - ["what kinds of hours did my June go on, with totals", "SELECT time_type, sum(reported_hours) FROM my_timesheet_lines WHERE work_date = 'June' GROUP BY time_type", "Enter time"]
    - ["who is teacher for Sea Survival", "SELECT legal_name FROM get_worker WHERE worker_id = (SELECT instructor_worker_id FROM training_course_offerings WHERE course_title = 'Sea Survival')", "Enrol in a course"]
    - ["I must call the chief of Grey Shoal, number please", "SELECT primary_work_phone FROM get_worker WHERE worker_id = (SELECT site_manager_worker_id FROM wind_farm_sites WHERE site_display_name = 'Grey Shoal')"]
    - ["which outfit provides Blade Repair Basics", "SELECT supplier_legal_name FROM get_supplier WHERE supplier_identifier = (SELECT supplier_identifier FROM training_course_offerings WHERE course_title = 'Blade Repair Basics')", "Create a supplier"]
    - ["e-mail of the company behind the priciest training", "SELECT contact_email FROM get_supplier WHERE supplier_identifier = (SELECT supplier_identifier FROM training_course_offerings ORDER BY price_per_seat DESC LIMIT 1)"]
    - ["last person joined my team, his phone", "SELECT primary_work_phone FROM get_worker WHERE worker_id = (SELECT worker_id FROM my_direct_reports ORDER BY original_hire_date DESC LIMIT 1)", "Onboard a worker"]
    - ["who runs the farm I'm assigned to", "SELECT legal_name FROM get_worker WHERE worker_id = (SELECT site_manager_worker_id FROM wind_farm_sites WHERE site_identifier = (SELECT site_identifier FROM my_employment_record))"]
    - ["Mette Skovgaard answers to whom?", "SELECT legal_name FROM get_worker WHERE worker_id = (SELECT manager_worker_id FROM get_worker WHERE legal_name = 'Mette Skovgaard')", "Give feedback"]
    - ["if i quit, how many weeks stand in my record", "SELECT notice_period_weeks FROM my_employment_record", "Write a resignation letter"]
    - ["when does Working at Height kick off // any room left on it?", "SELECT seat_capacity - seats_booked FROM training_course_offerings WHERE course_title = 'Working at Height'"]
    - ["list my contractors // only who has offshore ticket", "SELECT legal_name FROM my_direct_reports WHERE employment_type = 'contractor' AND is_offshore_certified = true", "Extend a contractor"]
    - ["standby on sunday is paid double or no", "SEARCH", "Enter time"]
    - ["I got very seasick on the transfer boat and could not climb.", "SEARCH", "Write a handover note"]
    - ["must I pay back a course if I leave within a year", "SEARCH", "Enrol in a course"]
    - ["one of my technicians refuses to wear his harness", "SEARCH", "Write a performance review"]
    - ["how works the bike leasing", "SEARCH"]
    - ["A journalist came up to me at the harbour asking about dead birds near the turbines.", "SEARCH", "Draft an announcement"]
    - ["is a company car included on my grade", "SEARCH (SELECT compensation_grade FROM my_employment_record)"]
    - ["put me in Sea Survival next month", "START", "Enrol in a course"]
    - ["yesterday 3 hour overtime Skarv Bank, write it please", "START", "Enter time"]
# Industrial engineering group on an ERP
- tables:
    po_hdr: {about: "Purchase order headers.", columns: "po_no short_txt vend_no cctr req_by net_val inv_val deliv_dt rel_stat", values: {rel_stat: [released, blocked, in_approval]}}
    vend_mstr: {about: "Vendor master list.", columns: "vend_no vend_nm ctry tel smtp rating pref_flg"}
    cctr_mstr: {about: "Cost centres, plan and actual.", columns: "cctr cctr_txt resp_pernr plan_amt act_amt"}
    fa_reg: {about: "Fixed asset register.", columns: "asset_no asset_txt asset_cls acq_dt acq_val book_val cctr vend_no", values: {asset_cls: [machinery, vehicle, it_hardware, furniture]}}
    emp: {one: true, about: "One employee by name or personnel number.", columns: "pernr ename pos_txt smtp tel mgr_pernr cctr"}
    my_abs: {about: "The user's absences.", columns: "abs_no abs_typ beg_dt end_dt abs_days appr_pernr", values: {abs_typ: [vacation, illness, child_care, training, unpaid]}}
    my_pa: {one: true, about: "The user's personnel data.", columns: "pernr ename pay_grp wkly_hrs entry_dt mgr_pernr cctr"}
  questions:
    - ["how many days I could stay home with my kids in 2025, I mean what I really took", "SELECT sum(abs_days) FROM my_abs WHERE abs_typ = 'child_care' AND beg_dt = '2025'", "Request absence"]
    - ["me sick how many times this year", "SELECT count(*) FROM my_abs WHERE abs_typ = 'illness' AND beg_dt = 'this year'", "Report illness"]
    - ["typical length of my holidays, the mean", "SELECT avg(abs_days) FROM my_abs WHERE abs_typ = 'vacation'"]
    - ["days without salary I have taken since January", "SELECT sum(abs_days) FROM my_abs WHERE abs_typ = 'unpaid' AND beg_dt >= 'January'", "Request absence"]
    - ["which machine have we had the longest", "SELECT asset_txt FROM fa_reg WHERE asset_cls = 'machinery' ORDER BY acq_dt ASC LIMIT 1", "Retire an asset"]
    - ["supplier Italy best score", "SELECT vend_nm FROM vend_mstr WHERE ctry = 'Italy' ORDER BY rating DESC LIMIT 1"]
    - ["Controlling is hunting for spare cash. Which cost center has most left over?", "SELECT cctr_txt FROM cctr_mstr ORDER BY plan_amt - act_amt DESC LIMIT 1", "Move budget"]
    - ["the car or van that is worth least on the books now", "SELECT asset_txt FROM fa_reg WHERE asset_cls = 'vehicle' ORDER BY book_val ASC LIMIT 1"]
    - ["preferred suppliers scoring 4 or better, not from China", "SELECT vend_nm FROM vend_mstr WHERE pref_flg = true AND rating >= 4 AND ctry != 'China'", "Create vendor"]
    - ["frozen orders worth above 50000", "SELECT * FROM po_hdr WHERE rel_stat = 'blocked' AND net_val > 50000", "Release a purchase order"]
    - ["computer things bought before 2021 that costed under 900", "SELECT asset_txt FROM fa_reg WHERE asset_cls = 'it_hardware' AND acq_dt < '2021' AND acq_val < 900"]
    - ["on which orders did they bill us more than the order is worth", "SELECT * FROM po_hdr WHERE inv_val > net_val", "Post an invoice"]
    - ["how much value has the Laser Cutter L3 lost since we bought it", "SELECT acq_val - book_val FROM fa_reg WHERE asset_txt = 'Laser Cutter L3'"]
    - ["what is scheduled to arrive today", "SELECT * FROM po_hdr WHERE deliv_dt = 'today'", "Post goods receipt"]
    - ["book value according to sort of asset", "SELECT asset_cls, sum(book_val) FROM fa_reg GROUP BY asset_cls"]
    - ["released orders, total amount for every vendor country", "SELECT ctry, sum(net_val) FROM po_hdr JOIN vend_mstr WHERE rel_stat = 'released' GROUP BY ctry", "Create purchase requisition"]
    - ["4500018832 who wanted this", "SELECT ename FROM emp WHERE pernr = (SELECT req_by FROM po_hdr WHERE po_no = 4500018832)", "Release a purchase order"]
    - ["Hydraulic Press P8 is leaking again, how can I ring the people we bought it from", "SELECT tel FROM vend_mstr WHERE vend_no = (SELECT vend_no FROM fa_reg WHERE asset_txt = 'Hydraulic Press P8')", "Report a breakdown"]
    - ["Toolmaking responsible mail address", "SELECT smtp FROM emp WHERE pernr = (SELECT resp_pernr FROM cctr_mstr WHERE cctr_txt = 'Toolmaking')"]
    - ["who is in charge of the cost centre that overshot plan by the most", "SELECT ename FROM emp WHERE pernr = (SELECT resp_pernr FROM cctr_mstr ORDER BY act_amt - plan_amt DESC LIMIT 1)", "Move budget"]
    - ["what's the name of the cost centre Piotr Zielinski is booked on", "SELECT cctr_txt FROM cctr_mstr WHERE cctr = (SELECT cctr FROM emp WHERE ename = 'Piotr Zielinski')"]
    - ["which person answers for the cost centre carrying Forklift 12", "SELECT ename FROM emp WHERE pernr = (SELECT resp_pernr FROM cctr_mstr WHERE cctr = (SELECT cctr FROM fa_reg WHERE asset_txt = 'Forklift 12'))", "Transfer an asset"]
    - ["who gave ok for my latest vacation", "SELECT ename FROM emp WHERE pernr = (SELECT appr_pernr FROM my_abs WHERE abs_typ = 'vacation' ORDER BY beg_dt DESC LIMIT 1)", "Request absence"]
    - ["my contract hour one week", "SELECT wkly_hrs FROM my_pa"]
    - ["Brandt Antriebe comes from which land", "SELECT ctry FROM vend_mstr WHERE vend_nm = 'Brandt Antriebe'", "Create vendor"]
    - ["how many vehicles do we own // and desks, chairs and so on?", "SELECT count(*) FROM fa_reg WHERE asset_cls = 'furniture'"]
    - ["most expensive blocked order // from which supplier", "SELECT vend_nm FROM vend_mstr WHERE vend_no = (SELECT vend_no FROM po_hdr WHERE rel_stat = 'blocked' ORDER BY net_val DESC LIMIT 1)", "Release a purchase order"]
    - ["over how many years should machinery be written off", "SEARCH", "Retire an asset"]
    - ["I became ill in the middle of my vacation in Spain", "SEARCH", "Write an out-of-office"]
    - ["old laptop employee can buy?", "SEARCH"]
    - ["My brother-in-law owns one of the vendors bidding on my project.", "SEARCH", "Draft a supplier letter"]
    - ["who is permitted to release orders when the boss is away", "SEARCH", "Release a purchase order"]
    - ["next spring it will be 25 years that I work here, colleagues say there is some present", "SEARCH", "Write a thank-you note"]
    - ["does my pay group get the Christmas money", "SEARCH (SELECT pay_grp FROM my_pa)"]
    - ["today fever, cannot come", "START", "Report illness"]
    - ["Kindly shift Forklift 12 over to Toolmaking.", "START", "Transfer an asset"]
# Commercial property group
- tables:
    buildings: {about: "Buildings that the group owns.", columns: "building_id building_name city use_class total_sqm let_sqm valuation acquired manager_no cleaner_id", values: {use_class: [office, retail, warehouse, residential]}}
    leases: {about: "Tenants' leases.", columns: "lease_ref tenant building_id annual_rent lease_end has_break_option agent_no"}
    my_mileage: {about: "Car journeys that the user has claimed.", columns: "trip_date purpose km refund building_id", values: {purpose: [viewing, inspection, tenant_meeting, training]}}
    my_commissions: {about: "Commission that the user has earned.", columns: "earned_on lease_ref deal_type commission paid_out", values: {deal_type: [new_letting, renewal, sale]}}
    colleague: {one: true, about: "A colleague's directory card.", columns: "staff_no name role email direct_line boss_no"}
    contractor: {one: true, about: "A service firm, by name or id.", columns: "contractor_id firm trade helpdesk_phone email insured_until"}
  questions:
    - ["what do I get back for driving to show people round, total for last month", "SELECT sum(refund) FROM my_mileage WHERE purpose = 'viewing' AND trip_date = 'last month'", "Claim mileage"]
    - ["my cut from lease extensions in 2025", "SELECT sum(commission) FROM my_commissions WHERE deal_type = 'renewal' AND earned_on = '2025'"]
    - ["how far i drived since September", "SELECT sum(km) FROM my_mileage WHERE trip_date >= 'September'", "Book a pool car"]
    - ["Rent's due and I'm skint. How much commission am I still owed?", "SELECT sum(commission) FROM my_commissions WHERE paid_out = false", "Request a salary advance"]
    - ["our latest buy in Warsaw", "SELECT building_name FROM buildings WHERE city = 'Warsaw' ORDER BY acquired DESC LIMIT 1"]
    - ["which tenant is next to come up for expiry", "SELECT tenant FROM leases WHERE lease_end >= 'today' ORDER BY lease_end ASC LIMIT 1", "Start a renewal"]
    - ["tiniest shed in the portfolio", "SELECT building_name FROM buildings WHERE use_class = 'warehouse' ORDER BY total_sqm ASC LIMIT 1"]
    - ["three renters with the fattest leases per year", "SELECT tenant FROM leases ORDER BY annual_rent DESC LIMIT 3", "Write a tenant letter"]
    - ["tenants who can walk away early and pay more than 300000", "SELECT tenant FROM leases WHERE has_break_option = true AND annual_rent > 300000"]
    - ["shops building Madrid less 8000 m2", "SELECT building_name FROM buildings WHERE use_class = 'retail' AND city = 'Madrid' AND total_sqm < 8000", "Schedule a viewing"]
    - ["my journeys of at least 150 km apart from training ones", "SELECT * FROM my_mileage WHERE km >= 150 AND purpose != 'training'", "Claim mileage"]
    - ["how much is standing empty at Meridian Quay", "SELECT total_sqm - let_sqm FROM buildings WHERE building_name = 'Meridian Quay'"]
    - ["which properties are full to the brim", "SELECT building_name FROM buildings WHERE let_sqm >= total_sqm", "Schedule a viewing"]
    - ["building with the most vacant space pls", "SELECT building_name FROM buildings ORDER BY total_sqm - let_sqm DESC LIMIT 1"]
    - ["how many leases have lapsed already", "SELECT count(*) FROM leases WHERE lease_end < 'today'", "Start a renewal"]
    - ["rent roll town by town", "SELECT city, sum(annual_rent) FROM leases JOIN buildings GROUP BY city"]
    - ["quarterly view of the commission I earned last year", "SELECT quarter(earned_on), sum(commission) FROM my_commissions WHERE earned_on = 'last year' GROUP BY quarter(earned_on)", "Query my pay"]
    - ["who looks after Linden Court", "SELECT name FROM colleague WHERE staff_no = (SELECT manager_no FROM buildings WHERE building_name = 'Linden Court')", "Log a repair"]
    - ["which of our agents has Okapi Fashion", "SELECT name FROM colleague WHERE staff_no = (SELECT agent_no FROM leases WHERE tenant = 'Okapi Fashion')"]
    - ["Lobby at Torre Alba is filthy. Number for the cleaners there?", "SELECT helpdesk_phone FROM contractor WHERE contractor_id = (SELECT cleaner_id FROM buildings WHERE building_name = 'Torre Alba')", "Log a repair"]
    - ["Vistula Dental is in which building", "SELECT building_name FROM buildings WHERE building_id = (SELECT building_id FROM leases WHERE tenant = 'Vistula Dental')"]
    - ["email for the manager of our most valuable property", "SELECT email FROM colleague WHERE staff_no = (SELECT manager_no FROM buildings ORDER BY valuation DESC LIMIT 1)", "Write a tenant letter"]
    - ["my best ever commission was from which tenant", "SELECT tenant FROM leases WHERE lease_ref = (SELECT lease_ref FROM my_commissions ORDER BY commission DESC LIMIT 1)"]
    - ["lease L-2290, building manager telephone", "SELECT direct_line FROM colleague WHERE staff_no = (SELECT manager_no FROM buildings WHERE building_id = (SELECT building_id FROM leases WHERE lease_ref = 'L-2290'))", "Start a renewal"]
    - ["till when is Brightwell Services covered", "SELECT insured_until FROM contractor WHERE firm = 'Brightwell Services'", "Approve a contractor"]
    - ["what is Harbour Point worth // who cleans it", "SELECT firm FROM contractor WHERE contractor_id = (SELECT cleaner_id FROM buildings WHERE building_name = 'Harbour Point')"]
    - ["km for inspections in May // july?", "SELECT sum(km) FROM my_mileage WHERE purpose = 'inspection' AND trip_date = 'july'", "Claim mileage"]
    - ["what's the rate per km for an electric car", "SEARCH", "Claim mileage"]
    - ["A tenant tried to hand me the deposit in cash.", "SEARCH", "Write a tenant letter"]
    - ["two agent close same deal, commission how to divide", "SEARCH"]
    - ["got a parking ticket while on an inspection", "SEARCH", "Draft a complaint reply"]
    - ["can employees rent our flats more cheap", "SEARCH", "Schedule a viewing"]
    - ["I don't feel safe doing evening viewings on my own", "SEARCH", "Write to my manager"]
    - ["how often must a building of Linden Court's type have a fire drill", "SEARCH (SELECT use_class FROM buildings WHERE building_name = 'Linden Court')"]
    - ["42 km to Torre Alba and back this morning, add it", "START", "Claim mileage"]
    - ["lift broken Harbour Point send somebody", "START", "Log a repair"]
# Agricultural commodity trading house
- tables:
    my_payroll: {about: "The user's pay results.", columns: "pay_dt base_amt bonus_amt housing_amt tax_amt soc_sec net_amt"}
    my_trips: {about: "The user's business trips.", columns: "trip_no dest_city dep_dt nights reason est_cost act_cost appr_id", values: {reason: [client_visit, conference, crop_tour, internal]}}
    my_hr: {one: true, about: "The user's HR data.", columns: "emp_nm job_lvl assign_typ visa_exp mgr_id desk_cd"}
    ap_inv: {about: "Supplier invoices.", columns: "inv_no supp_id desk_cd svc gross_amt paid_amt due_dt disputed", values: {svc: [freight, storage, inspection, brokerage, legal]}}
    desks: {about: "Trading desks.", columns: "desk_cd desk_nm hub head_id hc_plan hc_act"}
    supp: {one: true, about: "One supplier.", columns: "supp_id supp_nm ctry contact_nm mail tel"}
    staff: {one: true, about: "One member of staff.", columns: "emp_id emp_nm title mail tel desk_cd mgr_id"}
  questions:
    - ["how much the company gives me for apartment, sum of last year", "SELECT sum(housing_amt) FROM my_payroll WHERE pay_dt = 'last year'", "Request a salary certificate"]
    - ["what has the taxman had off me since July", "SELECT sum(tax_amt) FROM my_payroll WHERE pay_dt >= 'July'"]
    - ["nights away seeing customers in Q3", "SELECT sum(nights) FROM my_trips WHERE reason = 'client_visit' AND dep_dt = 'Q3'", "Request a trip"]
    - ["bank ask my average salary in hand last 12 months", "SELECT avg(net_amt) FROM my_payroll WHERE pay_dt = 'last 12 months'", "Request a salary certificate"]
    - ["where am I off to next", "SELECT dest_city FROM my_trips WHERE dep_dt >= 'today' ORDER BY dep_dt ASC LIMIT 1", "Request a trip"]
    - ["leanest desk in Geneva by people actually there", "SELECT desk_nm FROM desks WHERE hub = 'Geneva' ORDER BY hc_act ASC LIMIT 1"]
    - ["which city was my longest stay", "SELECT dest_city FROM my_trips ORDER BY nights DESC LIMIT 1"]
    - ["number of the steepest lawyer bill", "SELECT inv_no FROM ap_inv WHERE svc = 'legal' ORDER BY gross_amt DESC LIMIT 1", "Approve an invoice"]
    - ["shipping bills over 100000 that we're contesting", "SELECT * FROM ap_inv WHERE svc = 'freight' AND gross_amt > 100000 AND disputed = true", "Dispute an invoice"]
    - ["trips 2025 not internal, 4 night or more", "SELECT * FROM my_trips WHERE dep_dt = '2025' AND reason != 'internal' AND nights >= 4"]
    - ["Which Singapore desks have fewer than ten on board?", "SELECT desk_nm FROM desks WHERE hub = 'Singapore' AND hc_act < 10", "Open a vacancy"]
    - ["which of my travels ended up dearer than I quoted", "SELECT * FROM my_trips WHERE act_cost > est_cost", "Settle a trip"]
    - ["how many heads is Oilseeds short of plan", "SELECT hc_plan - hc_act FROM desks WHERE desk_nm = 'Oilseeds'", "Open a vacancy"]
    - ["invoices past their date and still not fully settled", "SELECT * FROM ap_inv WHERE due_dt < 'today' AND paid_amt < gross_amt"]
    - ["what did my trips really cost, reason by reason", "SELECT reason, sum(act_cost) FROM my_trips GROUP BY reason"]
    - ["how many contested bills for each kind of service", "SELECT svc, count(*) FROM ap_inv WHERE disputed = true GROUP BY svc", "Dispute an invoice"]
    - ["Sugar top person who", "SELECT emp_nm FROM staff WHERE emp_id = (SELECT head_id FROM desks WHERE desk_nm = 'Sugar')"]
    - ["INV-90412 has the wrong vessel on it, to what address do I write at their side", "SELECT mail FROM supp WHERE supp_id = (SELECT supp_id FROM ap_inv WHERE inv_no = 'INV-90412')", "Draft an email"]
    - ["to which firm belongs the invoice with the most left to pay", "SELECT supp_nm FROM supp WHERE supp_id = (SELECT supp_id FROM ap_inv ORDER BY gross_amt - paid_amt DESC LIMIT 1)", "Approve an invoice"]
    - ["what does Aigerim Sadykova trade, which desk", "SELECT desk_nm FROM desks WHERE desk_cd = (SELECT desk_cd FROM staff WHERE emp_nm = 'Aigerim Sadykova')"]
    - ["who green-lit TR-608", "SELECT emp_nm FROM staff WHERE emp_id = (SELECT appr_id FROM my_trips WHERE trip_no = 'TR-608')", "Request a trip"]
    - ["phone of the head of the desk that INV-88750 is charged to", "SELECT tel FROM staff WHERE emp_id = (SELECT head_id FROM desks WHERE desk_cd = (SELECT desk_cd FROM ap_inv WHERE inv_no = 'INV-88750'))"]
    - ["chief of my chief, name", "SELECT emp_nm FROM staff WHERE emp_id = (SELECT mgr_id FROM staff WHERE emp_id = (SELECT mgr_id FROM my_hr))", "Give feedback"]
    - ["my permit finish when", "SELECT visa_exp FROM my_hr", "Renew a work permit"]
    - ["who do we talk to at Danube Silos", "SELECT contact_nm FROM supp WHERE supp_nm = 'Danube Silos'"]
    - ["total billed for warehousing // without the disputed ones", "SELECT sum(gross_amt) FROM ap_inv WHERE svc = 'storage' AND disputed = false", "Approve an invoice"]
    - ["where is Cocoa based // and the boss's email", "SELECT mail FROM staff WHERE emp_id = (SELECT head_id FROM desks WHERE desk_nm = 'Cocoa')"]
    - ["am I allowed to trade wheat futures with my own savings", "SEARCH"]
    - ["Supplier wrote that their bank account is changed and wants the invoice paid urgent.", "SEARCH", "Draft an email"]
    - ["bonus if resign before march, lose or keep", "SEARCH", "Write a resignation letter"]
    - ["a broker invited me to the Formula 1", "SEARCH", "Write a thank-you note"]
    - ["how is the housing allowance calculated", "SEARCH", "Request a salary certificate"]
    - ["I'd love my husband to tag along on the Santos trip.", "SEARCH", "Request a trip"]
    - ["with my type of assignment does company pay children school", "SEARCH (SELECT assign_typ FROM my_hr)"]
    - ["need paper with my salary for embassy", "START", "Request a salary certificate"]
    - ["Can you set me up for Nairobi, 3 to 7 November, crop tour?", "START", "Request a trip"]
# Air freight forwarder
- tables:
    my_leave_requests: {about: "Leave that the employee has asked for.", columns: "leave_request_number leave_category first_day_of_leave number_of_days approval_state deciding_employee_number", values: {leave_category: [annual, medical, marriage, pilgrimage, bereavement], approval_state: [pending, approved, declined]}}
    my_assigned_equipment: {about: "Company equipment issued to the employee.", columns: "asset_tag model_name equipment_type issued_date warranty_end_date purchase_price supplier_number", values: {equipment_type: [laptop, mobile_phone, scanner, monitor]}}
    branch_office_list: {about: "Branches around the world.", columns: "branch_code branch_name world_region street_address approved_headcount current_headcount monthly_rent is_open_24_hours branch_manager_number landlord_supplier_number", values: {world_region: [emea, apac, americas]}}
    open_job_requisitions: {about: "Vacancies.", columns: "requisition_number job_title branch_code posted_date closing_date applicant_count allows_remote_work recruiter_number"}
    lookup_employee: {one: true, about: "Find one employee.", columns: "employee_number display_name job_title email_address telephone_number branch_code"}
    lookup_supplier: {one: true, about: "Find one supplier.", columns: "supplier_number supplier_name support_telephone support_email account_owner_number"}
    my_worker_summary: {one: true, about: "The employee's own summary.", columns: "display_name service_years work_country shift_pattern supervisor_number branch_code"}
  questions:
    - ["how many days did they grant me for my wedding", "SELECT sum(number_of_days) FROM my_leave_requests WHERE leave_category = 'marriage' AND approval_state = 'approved'", "Apply for leave"]
    - ["doctor leave days 2024 mine", "SELECT sum(number_of_days) FROM my_leave_requests WHERE leave_category = 'medical' AND first_day_of_leave = '2024'"]
    - ["all the kit I'm holding, what did it set the firm back", "SELECT sum(purchase_price) FROM my_assigned_equipment", "Return equipment"]
    - ["how often was I told no for time off last year", "SELECT count(*) FROM my_leave_requests WHERE approval_state = 'declined' AND first_day_of_leave = 'last year'", "Apply for leave"]
    - ["most ancient gadget on my name", "SELECT model_name FROM my_assigned_equipment ORDER BY issued_date ASC LIMIT 1", "Order new equipment"]
    - ["in Asia Pacific which branch pays less rent than all others", "SELECT branch_name FROM branch_office_list WHERE world_region = 'apac' ORDER BY monthly_rent ASC LIMIT 1"]
    - ["which vacancy is everybody going for", "SELECT job_title FROM open_job_requisitions ORDER BY applicant_count DESC LIMIT 1", "Apply for an internal job"]
    - ["freshest work-from-home opening", "SELECT job_title FROM open_job_requisitions WHERE allows_remote_work = true ORDER BY posted_date DESC LIMIT 1"]
    - ["branches that never close and have 50+ staff", "SELECT branch_name FROM branch_office_list WHERE is_open_24_hours = true AND current_headcount >= 50", "Swap a shift"]
    - ["job posted this month, under 5 candidate, remote possible", "SELECT job_title FROM open_job_requisitions WHERE posted_date = 'this month' AND applicant_count < 5 AND allows_remote_work = true", "Refer a friend"]
    - ["besides screens, what have I got that cost more than 500", "SELECT model_name FROM my_assigned_equipment WHERE equipment_type != 'monitor' AND purchase_price > 500"]
    - ["where are we overstaffed", "SELECT branch_name FROM branch_office_list WHERE current_headcount > approved_headcount", "Create a requisition"]
    - ["Dubai Cargo Village still can hire how many", "SELECT approved_headcount - current_headcount FROM branch_office_list WHERE branch_name = 'Dubai Cargo Village'", "Create a requisition"]
    - ["is any of my stuff out of guarantee", "SELECT model_name FROM my_assigned_equipment WHERE warranty_end_date < 'today'"]
    - ["count the vacancies for each part of the world", "SELECT world_region, count(*) FROM open_job_requisitions JOIN branch_office_list GROUP BY world_region"]
    - ["my okayed holiday days, year by year", "SELECT year(first_day_of_leave), sum(number_of_days) FROM my_leave_requests WHERE leave_category = 'annual' AND approval_state = 'approved' GROUP BY year(first_day_of_leave)", "Check leave balance"]
    - ["my scanner is dead, hotline of its seller?", "SELECT support_telephone FROM lookup_supplier WHERE supplier_number = (SELECT supplier_number FROM my_assigned_equipment WHERE equipment_type = 'scanner')", "Open an IT ticket"]
    - ["who's doing the hiring for Customs Analyst", "SELECT display_name FROM lookup_employee WHERE employee_number = (SELECT recruiter_number FROM open_job_requisitions WHERE job_title = 'Customs Analyst')", "Apply for an internal job"]
    - ["from whom we rent Changi Hub", "SELECT supplier_name FROM lookup_supplier WHERE supplier_number = (SELECT landlord_supplier_number FROM branch_office_list WHERE branch_name = 'Changi Hub')"]
    - ["I want to post a parcel to Farid Rahimi at work, which street", "SELECT street_address FROM branch_office_list WHERE branch_code = (SELECT branch_code FROM lookup_employee WHERE display_name = 'Farid Rahimi')", "Book a courier"]
    - ["branch with most people, manager email", "SELECT email_address FROM lookup_employee WHERE employee_number = (SELECT branch_manager_number FROM branch_office_list ORDER BY current_headcount DESC LIMIT 1)"]
    - ["who on our side handles Polar Trucking", "SELECT display_name FROM lookup_employee WHERE employee_number = (SELECT account_owner_number FROM lookup_supplier WHERE supplier_name = 'Polar Trucking')", "Register a supplier"]
    - ["REQ-3107: I'd like to phone whoever runs that branch", "SELECT telephone_number FROM lookup_employee WHERE employee_number = (SELECT branch_manager_number FROM branch_office_list WHERE branch_code = (SELECT branch_code FROM open_job_requisitions WHERE requisition_number = 'REQ-3107'))"]
    - ["what work does Joy Villanueva", "SELECT job_title FROM lookup_employee WHERE display_name = 'Joy Villanueva'"]
    - ["LV-5521 yes or no already?", "SELECT approval_state FROM my_leave_requests WHERE leave_request_number = 'LV-5521'", "Apply for leave"]
    - ["how many went for Ramp Supervisor // what's the deadline", "SELECT closing_date FROM open_job_requisitions WHERE job_title = 'Ramp Supervisor'", "Apply for an internal job"]
    - ["open LV-4980 // who decide it", "SELECT display_name FROM lookup_employee WHERE employee_number = (SELECT deciding_employee_number FROM my_leave_requests WHERE leave_request_number = 'LV-4980')"]
    - ["for hajj how many days company give", "SEARCH", "Apply for leave"]
    - ["Somebody stole my laptop bag on the metro.", "SEARCH", "Write an email to my supervisor"]
    - ["do I have to tell my supervisor before applying to another branch", "SEARCH", "Write a cover letter"]
    - ["customer ask me to write lower value on the airway bill", "SEARCH", "Draft a customer reply"]
    - ["is there a reward when a friend I recommend gets the job", "SEARCH", "Refer a friend"]
    - ["I am pregnant and they put me on nights", "SEARCH"]
    - ["with the years I have served, what end-of-service money is due to me", "SEARCH (SELECT service_years FROM my_worker_summary)", "Check leave balance"]
    - ["grandfather die, i need 3 day from tomorrow", "START", "Apply for leave"]
    - ["get me a second monitor would you", "START", "Order new equipment"]
# Oilfield services group
- tables:
    my_rota: {about: "The user's field rotations.", columns: "rot_id base_cd out_dt back_dt days_on loc_typ field_bonus", values: {loc_typ: [offshore, desert, arctic, workshop]}}
    my_crew: {about: "People reporting to the user.", columns: "badge nm trade svc_dt day_rate expat lv_ent lv_used", values: {trade: [driller, welder, mechanic, electrician, medic]}}
    eqp: {about: "Field equipment.", columns: "tag descr base_cd oem_id custodian run_hrs svc_limit_hrs insp_due stat", values: {stat: [in_use, idle, under_repair, scrapped]}}
    bases: {about: "Operating bases.", columns: "base_cd base_nm ctry mgr_badge beds"}
    afe: {about: "Approved spending projects.", columns: "afe_no proj_nm base_cd pm_badge auth_amt cost_td start_dt"}
    oem: {one: true, about: "An equipment maker or vendor.", columns: "oem_id oem_nm hq_city hotline email"}
    pers: {one: true, about: "One person by name or badge.", columns: "badge nm posn email sat_phone supv_badge base_cd"}
  questions:
    - ["for my tax man: days I was at sea in 2025", "SELECT sum(days_on) FROM my_rota WHERE loc_typ = 'offshore' AND out_dt = '2025'", "Request a tax letter"]
    - ["what extra did I get for working in the sand last year", "SELECT sum(field_bonus) FROM my_rota WHERE loc_typ = 'desert' AND out_dt = 'last year'", "Query my pay"]
    - ["how many hitches have I done since February", "SELECT count(*) FROM my_rota WHERE out_dt >= 'February'"]
    - ["my sparkies cost what a day on average", "SELECT avg(day_rate) FROM my_crew WHERE trade = 'electrician'", "Propose a pay rise"]
    - ["greenest welder I have", "SELECT nm FROM my_crew WHERE trade = 'welder' ORDER BY svc_dt DESC LIMIT 1"]
    - ["who in my gang has the most vacation saved up", "SELECT nm FROM my_crew ORDER BY lv_ent - lv_used DESC LIMIT 1", "Approve crew leave"]
    - ["which camp sleeps most", "SELECT base_nm FROM bases ORDER BY beds DESC LIMIT 1", "Book camp accommodation"]
    - ["least worn equipment sitting unused, by hours", "SELECT descr FROM eqp WHERE stat = 'idle' ORDER BY run_hrs ASC LIMIT 1"]
    - ["my local hires on 400 a day or more", "SELECT nm FROM my_crew WHERE expat = false AND day_rate >= 400", "Propose a pay rise"]
    - ["machine run more 9000 hour, not junked", "SELECT descr FROM eqp WHERE run_hrs > 9000 AND stat != 'scrapped'", "Raise a work order"]
    - ["projects that began this year with less than 250000 authorized", "SELECT proj_nm FROM afe WHERE start_dt = 'this year' AND auth_amt < 250000"]
    - ["what gear has run beyond its service hours", "SELECT descr FROM eqp WHERE run_hrs > svc_limit_hrs", "Raise a work order"]
    - ["what's left in the kitty for Falcon Workover", "SELECT auth_amt - cost_td FROM afe WHERE proj_nm = 'Falcon Workover'"]
    - ["worst cost blowout, which project", "SELECT proj_nm FROM afe ORDER BY cost_td - auth_amt DESC LIMIT 1", "Request a supplement"]
    - ["Auditor lands tomorrow. Tags of everything late for its check?", "SELECT tag FROM eqp WHERE insp_due < 'today'", "Schedule an inspection"]
    - ["my men, how many of each profession", "SELECT trade, count(*) FROM my_crew GROUP BY trade"]
    - ["tally of kit being fixed, base by base with names", "SELECT base_nm, count(*) FROM eqp JOIN bases WHERE stat = 'under_repair' GROUP BY base_nm", "Transfer equipment"]
    - ["who made Mud Pump 4", "SELECT oem_nm FROM oem WHERE oem_id = (SELECT oem_id FROM eqp WHERE descr = 'Mud Pump 4')"]
    - ["EQ-7741 is signed out to who", "SELECT nm FROM pers WHERE badge = (SELECT custodian FROM eqp WHERE tag = 'EQ-7741')", "Transfer equipment"]
    - ["satellite number for the boss at Hassi North", "SELECT sat_phone FROM pers WHERE badge = (SELECT mgr_badge FROM bases WHERE base_nm = 'Hassi North')"]
    - ["Caspian Tieback leader email give me", "SELECT email FROM pers WHERE badge = (SELECT pm_badge FROM afe WHERE proj_nm = 'Caspian Tieback')", "Write a daily report"]
    - ["at which base is my coming rotation", "SELECT base_nm FROM bases WHERE base_cd = (SELECT base_cd FROM my_rota WHERE out_dt >= 'today' ORDER BY out_dt ASC LIMIT 1)", "Change my rotation"]
    - ["what country is Yerlan Abenov stationed in", "SELECT ctry FROM bases WHERE base_cd = (SELECT base_cd FROM pers WHERE nm = 'Yerlan Abenov')"]
    - ["who manages the base that hosts the project we've spent most on", "SELECT nm FROM pers WHERE badge = (SELECT mgr_badge FROM bases WHERE base_cd = (SELECT base_cd FROM afe ORDER BY cost_td DESC LIMIT 1))"]
    - ["Torvik Pumps emergency line", "SELECT hotline FROM oem WHERE oem_nm = 'Torvik Pumps'", "Raise a work order"]
    - ["my highest paid driller // how do I mail him", "SELECT email FROM pers WHERE badge = (SELECT badge FROM my_crew WHERE trade = 'driller' ORDER BY day_rate DESC LIMIT 1)"]
    - ["arctic days this year // the bonus for those?", "SELECT sum(field_bonus) FROM my_rota WHERE loc_typ = 'arctic' AND out_dt = 'this year'", "Query my pay"]
    - ["longest we are allowed to stay offshore in one go", "SEARCH", "Change my rotation"]
    - ["My relief never showed and I'm on day 30.", "SEARCH", "Write a daily report"]
    - ["travel day count like work day?", "SEARCH"]
    - ["border officer wants small money to let the equipment pass", "SEARCH", "Draft a letter"]
    - ["what is the procedure to scrap a radioactive tool", "SEARCH", "Transfer equipment"]
    - ["I smelled alcohol on one of my mechanics this morning.", "SEARCH", "Write crew feedback"]
    - ["which jabs are required for the country where Delta Camp is", "SEARCH (SELECT ctry FROM bases WHERE base_nm = 'Delta Camp')", "Book camp accommodation"]
    - ["bed for me Hassi North 12 to 20 May", "START", "Book camp accommodation"]
    - ["Mud Pump 4 seal has gone, get a job raised on it", "START", "Raise a work order"]
# Civil engineering consultancy
- tables:
    projects: {about: "Client projects.", columns: "project_code project_name sector director_id unit_id fee billed deadline is_joint_venture", values: {sector: [rail, highways, water, aviation, buildings]}}
    my_bookings: {about: "Hours that the user has booked to projects.", columns: "booked_on project_code task hours chargeable", values: {task: [design, site_visit, checking, bidding, travel]}}
    my_learning: {about: "Courses that the user has completed.", columns: "course completed_on format cpd_hours score tutor_id", values: {format: [classroom, online, conference]}}
    business_units: {about: "The group's business units.", columns: "unit_id unit_name country lead_id engineers"}
    subconsultant_orders: {about: "Orders placed with outside firms.", columns: "order_no project_code firm_id scope agreed_sum placed_on"}
    firm: {one: true, about: "An outside firm.", columns: "firm_id firm_name speciality email phone"}
    employee: {one: true, about: "One employee's directory entry.", columns: "employee_id name discipline email phone unit_id mentor_id"}
  questions:
    - ["time I sank into tenders last quarter", "SELECT sum(hours) FROM my_bookings WHERE task = 'bidding' AND booked_on = 'last quarter'", "Fill in timesheet"]
    - ["Institution wants my development hours for 2025. What do I have?", "SELECT sum(cpd_hours) FROM my_learning WHERE completed_on = '2025'", "Claim membership fees"]
    - ["my mark in internet courses, average", "SELECT avg(score) FROM my_learning WHERE format = 'online'"]
    - ["hours of mine this week which client will not pay", "SELECT sum(hours) FROM my_bookings WHERE chargeable = false AND booked_on = 'this week'", "Fill in timesheet"]
    - ["most lucrative airport job", "SELECT project_name FROM projects WHERE sector = 'aviation' ORDER BY fee DESC LIMIT 1"]
    - ["which course did i flunk hardest", "SELECT course FROM my_learning ORDER BY score ASC LIMIT 1", "Book a course"]
    - ["road project that must finish first from now", "SELECT project_name FROM projects WHERE sector = 'highways' AND deadline >= 'today' ORDER BY deadline ASC LIMIT 1", "Open a project"]
    - ["unit thinnest on engineers", "SELECT unit_name FROM business_units ORDER BY engineers ASC LIMIT 1"]
    - ["train schemes we share with a partner, fee north of 2000000", "SELECT project_name FROM projects WHERE sector = 'rail' AND is_joint_venture = true AND fee > 2000000"]
    - ["face to face trainings where I got 80 at least", "SELECT course FROM my_learning WHERE format = 'classroom' AND score >= 80", "Update my CV"]
    - ["sub orders from March smaller than 15000", "SELECT * FROM subconsultant_orders WHERE placed_on = 'March' AND agreed_sum < 15000", "Appoint a subconsultant"]
    - ["Tagus Crossing remaining to invoice", "SELECT fee - billed FROM projects WHERE project_name = 'Tagus Crossing'", "Raise a client invoice"]
    - ["where have we charged the client beyond the fee", "SELECT project_name FROM projects WHERE billed > fee"]
    - ["water jobs that blew their end date", "SELECT project_name FROM projects WHERE sector = 'water' AND deadline < 'today'", "Write a progress report"]
    - ["how were my October hours spread over the projects, by name", "SELECT project_name, sum(hours) FROM my_bookings JOIN projects WHERE booked_on = 'October' GROUP BY project_name", "Fill in timesheet"]
    - ["engineer number country wise", "SELECT country, sum(engineers) FROM business_units GROUP BY country"]
    - ["who's at the helm of Northern Bypass", "SELECT name FROM employee WHERE employee_id = (SELECT director_id FROM projects WHERE project_name = 'Northern Bypass')"]
    - ["Geotechnics Asia, I need write to its head", "SELECT email FROM employee WHERE employee_id = (SELECT lead_id FROM business_units WHERE unit_name = 'Geotechnics Asia')", "Draft an email"]
    - ["who taught me Eurocode 7", "SELECT name FROM employee WHERE employee_id = (SELECT tutor_id FROM my_learning WHERE course = 'Eurocode 7')", "Book a course"]
    - ["which firm landed our most recent order", "SELECT firm_name FROM firm WHERE firm_id = (SELECT firm_id FROM subconsultant_orders ORDER BY placed_on DESC LIMIT 1)", "Appoint a subconsultant"]
    - ["Metro Line 6 belong which unit", "SELECT unit_name FROM business_units WHERE unit_id = (SELECT unit_id FROM projects WHERE project_name = 'Metro Line 6')"]
    - ["got a query on SC-1184 and want to ring the director of that project", "SELECT phone FROM employee WHERE employee_id = (SELECT director_id FROM projects WHERE project_code = (SELECT project_code FROM subconsultant_orders WHERE order_no = 'SC-1184'))", "Write a progress report"]
    - ["who has taken Ines Carvalho under their wing", "SELECT name FROM employee WHERE employee_id = (SELECT mentor_id FROM employee WHERE name = 'Ines Carvalho')", "Request a mentor"]
    - ["what is Terrasond good at", "SELECT speciality FROM firm WHERE firm_name = 'Terrasond'"]
    - ["job number for Lakeside Treatment Works", "SELECT project_code FROM projects WHERE project_name = 'Lakeside Treatment Works'", "Fill in timesheet"]
    - ["what's SC-1290 for // their phone no", "SELECT phone FROM firm WHERE firm_id = (SELECT firm_id FROM subconsultant_orders WHERE order_no = 'SC-1290')"]
    - ["design hours in August // now same for being out on site", "SELECT sum(hours) FROM my_bookings WHERE task = 'site_visit' AND booked_on = 'August'", "Request PPE"]
    - ["how many cpd hours are we expected to do", "SEARCH", "Book a course"]
    - ["I found a mistake in calculations that we already sent to the client.", "SEARCH", "Draft an email"]
    - ["pass chartership exam, salary go up?", "SEARCH", "Claim membership fees"]
    - ["The subconsultant started drilling before any order was signed", "SEARCH", "Write a progress report"]
    - ["may the designer do the checking on his own drawing", "SEARCH"]
    - ["neighbour offers to pay me for designing his garage at weekends", "SEARCH", "Write a fee proposal"]
    - ["what level of sign-off does a fee the size of Metro Line 6's require", "SEARCH (SELECT fee FROM projects WHERE project_name = 'Metro Line 6')"]
    - ["7.5 hours checking, Tagus Crossing, monday, pls enter", "START", "Fill in timesheet"]
    - ["I want new safety boots size 43", "START", "Request PPE"]
# Port terminal operator
- tables:
    my_assignment: {one: true, about: "The user's current assignment.", columns: "person_name job_name grade_code union_name supervisor_id terminal_id"}
    my_shift_history: {about: "Shifts that the user has worked.", columns: "shift_date shift_code hours_worked premium_amount late_flag foreman_id", values: {shift_code: [day, evening, night, public_holiday]}}
    req_lines_all: {about: "Purchase requisition lines.", columns: "req_num item_description item_category unit_price quantity quantity_delivered need_by_date urgent_flag preparer_id supplier_id terminal_id", values: {item_category: [spares, fuel, workwear, stationery]}}
    fa_assets_v: {about: "Cargo handling assets.", columns: "asset_number asset_name asset_type in_service_date original_cost lift_tonnes terminal_id supplier_id", values: {asset_type: [quay_crane, reach_stacker, tractor, tug]}}
    terminals_v: {about: "The group's terminals.", columns: "terminal_id terminal_name territory director_id slots_total slots_used gate_phone"}
    supplier_v: {one: true, about: "One supplier's details.", columns: "supplier_id supplier_name tax_number phone_number email_address"}
    person_v: {one: true, about: "One person's details.", columns: "person_id person_name job_name email_address work_phone terminal_id"}
  questions:
    - ["graveyard shifts I pulled in December, how many", "SELECT count(*) FROM my_shift_history WHERE shift_code = 'night' AND shift_date = 'December'", "Swap a shift"]
    - ["extra money for work on red days this year i got how much", "SELECT sum(premium_amount) FROM my_shift_history WHERE shift_code = 'public_holiday' AND shift_date = 'this year'", "Raise a pay query"]
    - ["Foreman says I'm never on time. How many times was I actually tardy last month?", "SELECT count(*) FROM my_shift_history WHERE late_flag = true AND shift_date = 'last month'"]
    - ["last week hour total me", "SELECT sum(hours_worked) FROM my_shift_history WHERE shift_date = 'last week'", "Correct a clocking"]
    - ["strongest crane on the quays", "SELECT asset_name FROM fa_assets_v WHERE asset_type = 'quay_crane' ORDER BY lift_tonnes DESC LIMIT 1"]
    - ["which tugboat is the veteran of the fleet", "SELECT asset_name FROM fa_assets_v WHERE asset_type = 'tug' ORDER BY in_service_date ASC LIMIT 1", "Report a defect"]
    - ["terminal with most room for more boxes", "SELECT terminal_name FROM terminals_v ORDER BY slots_total - slots_used DESC LIMIT 1"]
    - ["clothes item lowest price each", "SELECT item_description FROM req_lines_all WHERE item_category = 'workwear' ORDER BY unit_price ASC LIMIT 1", "Create a requisition"]
    - ["rush requests for parts at more than 1000 apiece", "SELECT * FROM req_lines_all WHERE urgent_flag = true AND item_category = 'spares' AND unit_price > 1000", "Approve a requisition"]
    - ["anything but cranes that can hoist 40 t or above", "SELECT asset_name FROM fa_assets_v WHERE asset_type != 'quay_crane' AND lift_tonnes >= 40"]
    - ["my evenings in May shorter than 6 hours", "SELECT * FROM my_shift_history WHERE shift_code = 'evening' AND shift_date = 'May' AND hours_worked < 6", "Correct a clocking"]
    - ["which diesel requests came short", "SELECT * FROM req_lines_all WHERE item_category = 'fuel' AND quantity_delivered < quantity", "Receive goods"]
    - ["how full is Pier Azul in percent", "SELECT 100 * slots_used / slots_total FROM terminals_v WHERE terminal_name = 'Pier Azul'"]
    - ["RQ-20871, what's the balance of units to come", "SELECT quantity - quantity_delivered FROM req_lines_all WHERE req_num = 'RQ-20871'", "Receive goods"]
    - ["items wanted for today", "SELECT item_description FROM req_lines_all WHERE need_by_date = 'today'"]
    - ["night premium of 2025 month after month", "SELECT month(shift_date), sum(premium_amount) FROM my_shift_history WHERE shift_code = 'night' AND shift_date = '2025' GROUP BY month(shift_date)", "Raise a pay query"]
    - ["what we paid for each class of machine", "SELECT asset_type, sum(original_cost) FROM fa_assets_v GROUP BY asset_type"]
    - ["who was my gang boss yesterday", "SELECT person_name FROM person_v WHERE person_id = (SELECT foreman_id FROM my_shift_history WHERE shift_date = 'yesterday')", "Swap a shift"]
    - ["Big Bertha stands at which terminal", "SELECT terminal_name FROM terminals_v WHERE terminal_id = (SELECT terminal_id FROM fa_assets_v WHERE asset_name = 'Big Bertha')"]
    - ["person who typed RQ-19944, his mail", "SELECT email_address FROM person_v WHERE person_id = (SELECT preparer_id FROM req_lines_all WHERE req_num = 'RQ-19944')", "Approve a requisition"]
    - ["who sold us the costliest asset", "SELECT supplier_name FROM supplier_v WHERE supplier_id = (SELECT supplier_id FROM fa_assets_v ORDER BY original_cost DESC LIMIT 1)"]
    - ["Forgot my pass, stuck outside. Gate number at my terminal?", "SELECT gate_phone FROM terminals_v WHERE terminal_id = (SELECT terminal_id FROM my_assignment)", "Replace a port pass"]
    - ["big boss Mombasa South name", "SELECT person_name FROM person_v WHERE person_id = (SELECT director_id FROM terminals_v WHERE terminal_name = 'Mombasa South')"]
    - ["I need to ring the director of wherever Sea Otter is kept", "SELECT work_phone FROM person_v WHERE person_id = (SELECT director_id FROM terminals_v WHERE terminal_id = (SELECT terminal_id FROM fa_assets_v WHERE asset_name = 'Sea Otter'))", "Report a defect"]
    - ["VAT id of Kestrel Ropes", "SELECT tax_number FROM supplier_v WHERE supplier_name = 'Kestrel Ropes'", "Add a supplier"]
    - ["newest reach stacker // what did it cost", "SELECT original_cost FROM fa_assets_v WHERE asset_type = 'reach_stacker' ORDER BY in_service_date DESC LIMIT 1"]
    - ["find Budi Santoso // he work in what country", "SELECT territory FROM terminals_v WHERE terminal_id = (SELECT terminal_id FROM person_v WHERE person_name = 'Budi Santoso')"]
    - ["at what wind speed must the cranes stop", "SEARCH", "Report a defect"]
    - ["three time late what happen", "SEARCH", "Correct a clocking"]
    - ["I heard knocking from inside a sealed container.", "SEARCH", "Write a shift handover"]
    - ["minimum rest between a night and a day shift", "SEARCH", "Swap a shift"]
    - ["my son starts university, somebody said the port helps with fees", "SEARCH", "Write a reference"]
    - ["They told me to split a requisition in two so it stays under the limit.", "SEARCH", "Draft a message"]
    - ["what overtime rate did my union agree", "SEARCH (SELECT union_name FROM my_assignment)", "Raise a pay query"]
    - ["change my saturday with Budi Santoso his sunday", "START", "Swap a shift"]
    - ["could we get 30 pairs of gloves ordered for Pier Azul", "START", "Create a requisition"]
# Residential developer and facilities group
- tables:
    meeting_room_directory: {about: "Meeting rooms in the group's offices.", columns: "room_name office_location_id seating_capacity has_video_equipment floor_number host_person_id"}
    office_locations: {about: "The group's own offices.", columns: "office_location_id office_city postal_address reception_phone facilities_lead_person_id"}
    development_schemes: {about: "Housing schemes being built.", columns: "scheme_name construction_stage homes_planned homes_sold approved_budget cost_to_date handover_date main_contractor_vendor_id scheme_lead_person_id", values: {construction_stage: [planning, groundworks, structure, fit_out, complete]}}
    my_card_transactions: {about: "Spending on the user's corporate card.", columns: "transaction_date merchant_name spend_category billed_amount receipt_attached", values: {spend_category: [fuel, parking, client_entertainment, office_supplies, accommodation]}}
    my_team_members: {about: "The user's direct reports.", columns: "person_id preferred_name continuous_service_date annual_base_salary latest_review_rating is_part_time office_location_id"}
    get_person_details: {one: true, about: "Contact details of one person.", columns: "person_id preferred_name business_title work_email work_mobile office_location_id"}
    get_vendor_details: {one: true, about: "Details of one vendor.", columns: "vendor_id trading_name accounts_email main_phone credit_rating"}
  questions:
    - ["wining and dining on my card in Q4, grand total", "SELECT sum(billed_amount) FROM my_card_transactions WHERE spend_category = 'client_entertainment' AND transaction_date = 'Q4'", "Reconcile my card"]
    - ["does the company card show much gas for me last month? the sum", "SELECT sum(billed_amount) FROM my_card_transactions WHERE spend_category = 'fuel' AND transaction_date = 'last month'"]
    - ["how many payment without slip i have since June", "SELECT count(*) FROM my_card_transactions WHERE receipt_attached = false AND transaction_date >= 'June'", "Upload a receipt"]
    - ["yearly wage bill for my full-timers", "SELECT sum(annual_base_salary) FROM my_team_members WHERE is_part_time = false", "Propose a salary change"]
    - ["star performer among my folks", "SELECT preferred_name FROM my_team_members ORDER BY latest_review_rating DESC LIMIT 1", "Write a review"]
    - ["cosiest room that still does video calls", "SELECT room_name FROM meeting_room_directory WHERE has_video_equipment = true ORDER BY seating_capacity ASC LIMIT 1", "Reserve a room"]
    - ["which development gives keys soonest", "SELECT scheme_name FROM development_schemes WHERE handover_date >= 'today' ORDER BY handover_date ASC LIMIT 1"]
    - ["in my team who has more seniority than everybody", "SELECT preferred_name FROM my_team_members ORDER BY continuous_service_date ASC LIMIT 1"]
    - ["room Lisbon 12 person minimum with camera", "SELECT room_name FROM meeting_room_directory JOIN office_locations WHERE office_city = 'Lisbon' AND seating_capacity >= 12 AND has_video_equipment = true", "Reserve a room"]
    - ["reports of mine rated above 3 yet earning under 45000", "SELECT preferred_name FROM my_team_members WHERE latest_review_rating > 3 AND annual_base_salary < 45000", "Propose a salary change"]
    - ["unfinished schemes of over 200 dwellings", "SELECT scheme_name FROM development_schemes WHERE construction_stage != 'complete' AND homes_planned > 200"]
    - ["flats still up for grabs at Olive Gardens", "SELECT homes_planned - homes_sold FROM development_schemes WHERE scheme_name = 'Olive Gardens'", "Reserve a plot"]
    - ["which schemes have eaten more money than was signed off", "SELECT scheme_name FROM development_schemes WHERE cost_to_date > approved_budget"]
    - ["should have been handed over by now but isn't complete - which ones", "SELECT scheme_name FROM development_schemes WHERE handover_date < 'today' AND construction_stage != 'complete'", "Write a board update"]
    - ["my staff are how many in each city", "SELECT office_city, count(*) FROM my_team_members JOIN office_locations GROUP BY office_city"]
    - ["where did my card money go this year, type by type", "SELECT spend_category, sum(billed_amount) FROM my_card_transactions WHERE transaction_date = 'this year' GROUP BY spend_category", "Reconcile my card"]
    - ["who's building Canal Wharf for us", "SELECT trading_name FROM get_vendor_details WHERE vendor_id = (SELECT main_contractor_vendor_id FROM development_schemes WHERE scheme_name = 'Canal Wharf')"]
    - ["Magnolia is locked, who is the host", "SELECT preferred_name FROM get_person_details WHERE person_id = (SELECT host_person_id FROM meeting_room_directory WHERE room_name = 'Magnolia')", "Reserve a room"]
    - ["my guest has a meeting in Atlas, what address do I give her", "SELECT postal_address FROM office_locations WHERE office_location_id = (SELECT office_location_id FROM meeting_room_directory WHERE room_name = 'Atlas')", "Register a visitor"]
    - ["cell of the lead on the scheme with the most sales", "SELECT work_mobile FROM get_person_details WHERE person_id = (SELECT scheme_lead_person_id FROM development_schemes ORDER BY homes_sold DESC LIMIT 1)"]
    - ["Bucharest building caretaker, facilities guy, email", "SELECT work_email FROM get_person_details WHERE person_id = (SELECT facilities_lead_person_id FROM office_locations WHERE office_city = 'Bucharest')", "Report an office problem"]
    - ["Elif Demir isn't picking up, front desk number where she works?", "SELECT reception_phone FROM office_locations WHERE office_location_id = (SELECT office_location_id FROM get_person_details WHERE preferred_name = 'Elif Demir')"]
    - ["job title of my worst paid person", "SELECT business_title FROM get_person_details WHERE person_id = (SELECT person_id FROM my_team_members ORDER BY annual_base_salary ASC LIMIT 1)", "Write a review"]
    - ["how far along is Cedar Heights", "SELECT construction_stage FROM development_schemes WHERE scheme_name = 'Cedar Heights'"]
    - ["Is Moravia Build financially sound? What's their score?", "SELECT credit_rating FROM get_vendor_details WHERE trading_name = 'Moravia Build'", "Onboard a vendor"]
    - ["budget for Station Yards // who is leading", "SELECT preferred_name FROM get_person_details WHERE person_id = (SELECT scheme_lead_person_id FROM development_schemes WHERE scheme_name = 'Station Yards')"]
    - ["my parking charges // which of them top 25", "SELECT * FROM my_card_transactions WHERE spend_category = 'parking' AND billed_amount > 25", "Upload a receipt"]
    - ["I paid my groceries with the corporate card by accident", "SEARCH", "Write an apology"]
    - ["staff buy home in our scheme, any special price", "SEARCH", "Reserve a plot"]
    - ["What does a review rating of 2 mean for someone's raise?", "SEARCH", "Write a review"]
    - ["A team member confided that she is burning out.", "SEARCH", "Draft a one-to-one agenda"]
    - ["dog in office ok?", "SEARCH", "Register a visitor"]
    - ["the main contractor has offered to redo my kitchen for free", "SEARCH"]
    - ["are we permitted to pay upfront to a vendor rated like Moravia Build", "SEARCH (SELECT credit_rating FROM get_vendor_details WHERE trading_name = 'Moravia Build')", "Onboard a vendor"]
    - ["grab Atlas for me thursday 2 till 3", "START", "Reserve a room"]
    - ["Mr Ionescu from the bank comes tomorrow at 10, please inform reception", "START", "Register a visitor"]
# Electricity and gas network group
- tables:
    staff_card: {one: true, about: "A staff member, by name or number.", columns: "staff_id name post email phone depot_id"}
    my_terms: {one: true, about: "The user's terms of employment.", columns: "name pay_band pension_plan start_date manager_id depot_id"}
    my_callouts: {about: "Emergency call-outs that the user attended.", columns: "callout_id called_on cause hours payment dispatcher_id", values: {cause: [storm, cable_strike, vandalism, equipment_failure]}}
    my_share_purchases: {about: "The user's purchases in the employee share plan.", columns: "bought_on shares price own_contribution company_match"}
    fleet: {about: "Company vehicles.", columns: "plate model power odometer contract_km lease_ends monthly_cost driver_id depot_id lessor_id", values: {power: [diesel, petrol, electric, hybrid]}}
    depots: {about: "Operating depots.", columns: "depot_id depot_name country chief_id chargers budget spend"}
    supplier: {one: true, about: "A supplier or leasing firm.", columns: "supplier_id supplier_name phone email contract_ends"}
  questions:
    - ["what do bad-weather call-outs come to in pay for me since October", "SELECT sum(payment) FROM my_callouts WHERE cause = 'storm' AND called_on >= 'October'", "Claim a call-out"]
    - ["how much did the firm chip in on my stock last year", "SELECT sum(company_match) FROM my_share_purchases WHERE bought_on = 'last year'", "Change share plan contribution"]
    - ["digger hit the line, how many such i attend 2025", "SELECT count(*) FROM my_callouts WHERE cause = 'cable_strike' AND called_on = '2025'"]
    - ["from my own pocket to share plan this year", "SELECT sum(own_contribution) FROM my_share_purchases WHERE bought_on = 'this year'"]
    - ["which vehicle has the most on the clock, reg please", "SELECT plate FROM fleet ORDER BY odometer DESC LIMIT 1", "Book a service"]
    - ["battery car that costs us least, what model", "SELECT model FROM fleet WHERE power = 'electric' ORDER BY monthly_cost ASC LIMIT 1", "Order a company car"]
    - ["Czechia depot best equipped with plugs", "SELECT depot_name FROM depots WHERE country = 'Czechia' ORDER BY chargers DESC LIMIT 1"]
    - ["on what day did I get my shares at the best bargain", "SELECT bought_on FROM my_share_purchases ORDER BY price ASC LIMIT 1", "Sell shares"]
    - ["vehicles not running on diesel, below 30000 km and max 600 a month", "SELECT * FROM fleet WHERE power != 'diesel' AND odometer < 30000 AND monthly_cost <= 600"]
    - ["January emergencies which kept me out upwards of 4 hours", "SELECT * FROM my_callouts WHERE called_on = 'January' AND hours > 4", "Claim a call-out"]
    - ["depot Hungary with zero charging point", "SELECT depot_name FROM depots WHERE country = 'Hungary' AND chargers = 0"]
    - ["plates that drove more than the lease lets them", "SELECT plate FROM fleet WHERE odometer > contract_km", "Report mileage"]
    - ["Riverside, money not yet used", "SELECT budget - spend FROM depots WHERE depot_name = 'Riverside'"]
    - ["list the depots from least to most budget remaining", "SELECT depot_name, budget - spend FROM depots ORDER BY budget - spend ASC", "Submit a forecast"]
    - ["any cars we should already have given back", "SELECT * FROM fleet WHERE lease_ends < 'today'", "Return a vehicle"]
    - ["monthly fleet bill for every sort of engine", "SELECT power, sum(monthly_cost) FROM fleet GROUP BY power"]
    - ["why was I dragged out last year? count per reason", "SELECT cause, count(*) FROM my_callouts WHERE called_on = 'last year' GROUP BY cause", "Write an outage report"]
    - ["KR 4471 is blocking the gate, driver's number quick", "SELECT phone FROM staff_card WHERE staff_id = (SELECT driver_id FROM fleet WHERE plate = 'KR 4471')"]
    - ["who sent me on my last emergency", "SELECT name FROM staff_card WHERE staff_id = (SELECT dispatcher_id FROM my_callouts ORDER BY called_on DESC LIMIT 1)", "Claim a call-out"]
    - ["leasing company of BA 902 is who", "SELECT supplier_name FROM supplier WHERE supplier_id = (SELECT lessor_id FROM fleet WHERE plate = 'BA 902')", "Return a vehicle"]
    - ["who calls the shots at Ostrava East", "SELECT name FROM staff_card WHERE staff_id = (SELECT chief_id FROM depots WHERE depot_name = 'Ostrava East')"]
    - ["who gets to drive the dearest hybrid", "SELECT name FROM staff_card WHERE staff_id = (SELECT driver_id FROM fleet WHERE power = 'hybrid' ORDER BY monthly_cost DESC LIMIT 1)", "Order a company car"]
    - ["what does Zsofia Nagy drive", "SELECT model FROM fleet WHERE driver_id = (SELECT staff_id FROM staff_card WHERE name = 'Zsofia Nagy')"]
    - ["my yard's chief, electronic mail", "SELECT email FROM staff_card WHERE staff_id = (SELECT chief_id FROM depots WHERE depot_id = (SELECT depot_id FROM my_terms))", "Draft an email"]
    - ["when is our deal with Voltlease up", "SELECT contract_ends FROM supplier WHERE supplier_name = 'Voltlease'"]
    - ["mileage on WX 3308 // which depot has it", "SELECT depot_name FROM depots WHERE depot_id = (SELECT depot_id FROM fleet WHERE plate = 'WX 3308')", "Book a service"]
    - ["how many shares did I pick up in 2024 // and 2025", "SELECT sum(shares) FROM my_share_purchases WHERE bought_on = '2025'"]
    - ["how long must I sit on the shares before selling", "SEARCH", "Sell shares"]
    - ["Speed camera flashed me on the way to a call-out.", "SEARCH", "Write an outage report"]
    - ["charge company car in my house, who pay electricity", "SEARCH", "Order a company car"]
    - ["a farmer won't let us on his land to reach the pylon", "SEARCH", "Draft a customer letter"]
    - ["Do we get anything off our own energy bill?", "SEARCH"]
    - ["was up until 4 with the storm and I'm rostered at 7", "SEARCH", "Draft an email"]
    - ["under the pension plan I'm in, how early can one retire", "SEARCH (SELECT pension_plan FROM my_terms)"]
    - ["make my share saving 150 per month", "START", "Change share plan contribution"]
    - ["KR 4471 needs to go in for an oil change, sort it please", "START", "Book a service"]
# Steel and metals trading group
- tables:
    purch_ln: {about: "Purchase order lines.", columns: "doc_no item_desc metal vend_cd purchaser_cd loc_cd qty_t rcvd_t line_amt exp_rcpt_dt", values: {metal: [steel, aluminium, copper, zinc]}}
    vend: {about: "Vendors and mills.", columns: "vend_cd vend_name ctry e_mail phone_no cr_limit bal_due blocked lead_days"}
    whse: {about: "Warehouses.", columns: "loc_cd loc_name town cap_t stock_t bonded keeper_cd"}
    my_exp_ln: {about: "The user's expense lines.", columns: "post_dt exp_type payee amt reimb", values: {exp_type: [rail, air, phone, gifts, per_diem]}}
    my_ot: {about: "The user's overtime entries.", columns: "ot_dt ot_hrs comp_mode auth_cd doc_ref", values: {comp_mode: [cash, time_off]}}
    empl: {one: true, about: "One employee.", columns: "empl_cd full_nm job e_mail ext mgr_cd"}
    my_empl: {one: true, about: "The user's employee card.", columns: "full_nm job legal_ent prob_end_dt iban mgr_cd"}
  questions:
    - ["what daily allowance did I draw in total for March", "SELECT sum(amt) FROM my_exp_ln WHERE exp_type = 'per_diem' AND post_dt = 'March'", "Enter expenses"]
    - ["presents, how much i spended this year", "SELECT sum(amt) FROM my_exp_ln WHERE exp_type = 'gifts' AND post_dt = 'this year'", "Declare a gift"]
    - ["hours I stayed late and took as lieu since August", "SELECT sum(ot_hrs) FROM my_ot WHERE comp_mode = 'time_off' AND ot_dt >= 'August'"]
    - ["How much am I out of pocket right now, stuff not yet refunded?", "SELECT sum(amt) FROM my_exp_ln WHERE reimb = false", "Enter expenses"]
    - ["quickest mill in Turkey", "SELECT vend_name FROM vend WHERE ctry = 'Turkey' ORDER BY lead_days ASC LIMIT 1", "Request a quote"]
    - ["to whom we owe most", "SELECT vend_name FROM vend ORDER BY bal_due DESC LIMIT 1"]
    - ["customs warehouse holding the least metal", "SELECT loc_name FROM whse WHERE bonded = true ORDER BY stock_t ASC LIMIT 1", "Transfer stock"]
    - ["heaviest copper line, item name", "SELECT item_desc FROM purch_ln WHERE metal = 'copper' ORDER BY qty_t DESC LIMIT 1"]
    - ["sellers India not on stop, deliver inside 30 days or less", "SELECT vend_name FROM vend WHERE ctry = 'India' AND blocked = false AND lead_days <= 30", "Create purchase order"]
    - ["alu lines landing next week worth 80000 plus", "SELECT * FROM purch_ln WHERE metal = 'aluminium' AND exp_rcpt_dt = 'next week' AND line_amt >= 80000"]
    - ["my costs bigger than 200, skip flights", "SELECT * FROM my_exp_ln WHERE amt > 200 AND exp_type != 'air'", "Enter expenses"]
    - ["can Dock Shed 2 take more? free tonnes", "SELECT cap_t - stock_t FROM whse WHERE loc_name = 'Dock Shed 2'", "Transfer stock"]
    - ["with which vendors have we burst the credit line", "SELECT vend_name FROM vend WHERE bal_due > cr_limit"]
    - ["should be here before today but zero ton received", "SELECT * FROM purch_ln WHERE exp_rcpt_dt < 'today' AND rcvd_t = 0", "Post a receipt"]
    - ["tonnage ordered metal by metal", "SELECT metal, sum(qty_t) FROM purch_ln GROUP BY metal"]
    - ["steel buying in money, grouped on vendor name", "SELECT vend_name, sum(line_amt) FROM purch_ln JOIN vend WHERE metal = 'steel' GROUP BY vend_name", "Request a quote"]
    - ["who did the deal on P-55102", "SELECT full_nm FROM empl WHERE empl_cd = (SELECT purchaser_cd FROM purch_ln WHERE doc_no = 'P-55102')"]
    - ["Truck driver is asking what town P-55230 goes to", "SELECT town FROM whse WHERE loc_cd = (SELECT loc_cd FROM purch_ln WHERE doc_no = 'P-55230')", "Book transport"]
    - ["Galvanised Coil Z275 is rusty. mail of supplier", "SELECT e_mail FROM vend WHERE vend_cd = (SELECT vend_cd FROM purch_ln WHERE item_desc = 'Galvanised Coil Z275')", "Write a quality complaint"]
    - ["storeman Baltic Yard internal number", "SELECT ext FROM empl WHERE empl_cd = (SELECT keeper_cd FROM whse WHERE loc_name = 'Baltic Yard')"]
    - ["who keeps the warehouse with the largest capacity", "SELECT full_nm FROM empl WHERE empl_cd = (SELECT keeper_cd FROM whse ORDER BY cap_t DESC LIMIT 1)", "Start a stock count"]
    - ["who authorised my longest stretch of overtime", "SELECT full_nm FROM empl WHERE empl_cd = (SELECT auth_cd FROM my_ot ORDER BY ot_hrs DESC LIMIT 1)", "Register overtime"]
    - ["I have to escalate P-54877: email of the buyer's superior", "SELECT e_mail FROM empl WHERE empl_cd = (SELECT mgr_cd FROM empl WHERE empl_cd = (SELECT purchaser_cd FROM purch_ln WHERE doc_no = 'P-54877'))"]
    - ["salary go to which account", "SELECT iban FROM my_empl", "Change bank account"]
    - ["are we barred from ordering at Ural Alloys, is the flag set", "SELECT blocked FROM vend WHERE vend_name = 'Ural Alloys'"]
    - ["slowest vendor // give their telephone", "SELECT phone_no FROM vend ORDER BY lead_days DESC LIMIT 1", "Request a quote"]
    - ["train spend last year // how many tickets was that", "SELECT count(*) FROM my_exp_ln WHERE exp_type = 'rail' AND post_dt = 'last year'"]
    - ["how does one get a vendor unblocked", "SEARCH", "Create purchase order"]
    - ["The mill certificate looks photoshopped to me.", "SEARCH", "Write a quality complaint"]
    - ["overtime, i can choose money or free day?", "SEARCH", "Register overtime"]
    - ["at the trade fair a competitor began talking about next quarter's copper prices", "SEARCH", "Write a visit report"]
    - ["what weight difference is tolerated on receipt", "SEARCH", "Post a receipt"]
    - ["my english not good, want to study, maybe company help", "SEARCH", "Translate a text"]
    - ["which public holidays apply at the entity that employs me", "SEARCH (SELECT legal_ent FROM my_empl)"]
    - ["24 tonnes arrived on P-55102, book them in", "START", "Post a receipt"]
    - ["I have new IBAN, please use from next salary", "START", "Change bank account"]
# Cold-chain warehousing and haulage group
- tables:
    my_reports: {about: "People whom the user manages.", columns: "worker_no worker_name job hired hourly_pay agency_worker licence_expires target_picks actual_picks", values: {job: [picker, forklift_driver, lorry_driver, clerk]}}
    my_time_off: {about: "The user's own time off.", columns: "from_date to_date days why granted_by", values: {why: [holiday, sickness, parental, moving_house]}}
    my_orders: {about: "Purchase orders that the user has raised.", columns: "order_ref raised_on goods total supplier_no site_no signer_no state", values: {goods: [packaging, pallets, refrigerant, tyres, cleaning], state: [draft, awaiting_approval, sent, delivered]}}
    cold_stores: {about: "The group's cold stores.", columns: "site_no site_name country pallet_spaces pallets_held temperature built manager_no maintainer_no"}
    supplier: {one: true, about: "One supplier.", columns: "supplier_no supplier_name rep_name phone email"}
    worker: {one: true, about: "One worker in the directory.", columns: "worker_no worker_name phone email language site_no"}
  questions:
    - ["how long was I off with the baby in 2024, in days", "SELECT sum(days) FROM my_time_off WHERE why = 'parental' AND from_date = '2024'", "Ask for time off"]
    - ["boxes and wrap, value i ordered last quarter", "SELECT sum(total) FROM my_orders WHERE goods = 'packaging' AND raised_on = 'last quarter'", "Order supplies"]
    - ["what do my truckers make an hour, on the average", "SELECT avg(hourly_pay) FROM my_reports WHERE job = 'lorry_driver'"]
    - ["HR wants a chat about me being poorly. How many spells have I had since May?", "SELECT count(*) FROM my_time_off WHERE why = 'sickness' AND from_date >= 'May'", "Call in sick"]
    - ["chilliest site we run", "SELECT site_name FROM cold_stores ORDER BY temperature ASC LIMIT 1"]
    - ["which temp came to me most recently", "SELECT worker_name FROM my_reports WHERE agency_worker = true ORDER BY hired DESC LIMIT 1", "Request agency staff"]
    - ["most modern store Poland", "SELECT site_name FROM cold_stores WHERE country = 'Poland' ORDER BY built DESC LIMIT 1"]
    - ["which order of mine has been waiting for a signature the longest", "SELECT order_ref FROM my_orders WHERE state = 'awaiting_approval' ORDER BY raised_on ASC LIMIT 1", "Chase an approval"]
    - ["pickers on our own payroll getting less than 14", "SELECT worker_name FROM my_reports WHERE job = 'picker' AND agency_worker = false AND hourly_pay < 14", "Change pay rate"]
    - ["tire orders over 3000 that are anything but delivered", "SELECT * FROM my_orders WHERE goods = 'tyres' AND total > 3000 AND state != 'delivered'"]
    - ["Spain warehouse, 10000 place minimum", "SELECT site_name FROM cold_stores WHERE country = 'Spain' AND pallet_spaces >= 10000", "Arrange a site visit"]
    - ["who of my lads isn't hitting their numbers", "SELECT worker_name FROM my_reports WHERE actual_picks < target_picks", "Write a warning"]
    - ["empty pallet places in all of France together", "SELECT sum(pallet_spaces - pallets_held) FROM cold_stores WHERE country = 'France'"]
    - ["I've a voucher to give away. Who beat target by the widest margin?", "SELECT worker_name FROM my_reports ORDER BY actual_picks - target_picks DESC LIMIT 1", "Nominate for an award"]
    - ["my forklift guys with ticket no more valid", "SELECT worker_name FROM my_reports WHERE job = 'forklift_driver' AND licence_expires < 'today'", "Book licence training"]
    - ["where do my orders stand, a count for each stage", "SELECT state, count(*) FROM my_orders GROUP BY state"]
    - ["2025 absence days separate by reason", "SELECT why, sum(days) FROM my_time_off WHERE from_date = '2025' GROUP BY why", "Ask for time off"]
    - ["Compressor alarm at Polaris One!! phone of the firm that services it", "SELECT phone FROM supplier WHERE supplier_no = (SELECT maintainer_no FROM cold_stores WHERE site_name = 'Polaris One')", "Report a breakdown"]
    - ["OR-6612 who must sign", "SELECT worker_name FROM worker WHERE worker_no = (SELECT signer_no FROM my_orders WHERE order_ref = 'OR-6612')", "Chase an approval"]
    - ["name of the salesman at the place I last bought pallets", "SELECT rep_name FROM supplier WHERE supplier_no = (SELECT supplier_no FROM my_orders WHERE goods = 'pallets' ORDER BY raised_on DESC LIMIT 1)"]
    - ["what tongue does the manager of Vigo Frio speak", "SELECT language FROM worker WHERE worker_no = (SELECT manager_no FROM cold_stores WHERE site_name = 'Vigo Frio')", "Translate a message"]
    - ["Oksana Melnyk workplace name", "SELECT site_name FROM cold_stores WHERE site_no = (SELECT site_no FROM worker WHERE worker_name = 'Oksana Melnyk')"]
    - ["how to reach by phone my longest-standing clerk", "SELECT phone FROM worker WHERE worker_no = (SELECT worker_no FROM my_reports WHERE job = 'clerk' ORDER BY hired ASC LIMIT 1)"]
    - ["want to warn the manager at the site receiving OR-6700, what's their email", "SELECT email FROM worker WHERE worker_no = (SELECT manager_no FROM cold_stores WHERE site_no = (SELECT site_no FROM my_orders WHERE order_ref = 'OR-6700'))", "Draft a message"]
    - ["Marius Popa one hour how much money", "SELECT hourly_pay FROM my_reports WHERE worker_name = 'Marius Popa'", "Change pay rate"]
    - ["how many temps have I got // drivers of lorries only", "SELECT count(*) FROM my_reports WHERE agency_worker = true AND job = 'lorry_driver'"]
    - ["which site holds the most pallets // who does its maintenance", "SELECT supplier_name FROM supplier WHERE supplier_no = (SELECT maintainer_no FROM cold_stores ORDER BY pallets_held DESC LIMIT 1)"]
    - ["freezer work how many minute then warm break", "SEARCH"]
    - ["One of my drivers had his licence taken by police at the weekend.", "SEARCH", "Write a warning"]
    - ["is there a free day for moving house", "SEARCH", "Ask for time off"]
    - ["load came in at minus 9 instead of minus 18", "SEARCH", "Draft a message"]
    - ["after how many weeks does an agency worker get the same pay as ours", "SEARCH", "Request agency staff"]
    - ["people are taking damaged ice cream home, not sure that's ok", "SEARCH", "Write a team notice"]
    - ["what protective clothing is compulsory at the temperature of Polaris One", "SEARCH (SELECT temperature FROM cold_stores WHERE site_name = 'Polaris One')", "Order supplies"]
    - ["4 more picker for friday night please arrange", "START", "Request agency staff"]
    - ["give whoever's sitting on OR-6612 a nudge", "START", "Chase an approval"]
# Solar and battery engineering group
- tables:
    list_cost_center_budgets: {about: "Cost centers with budget figures.", columns: "cost_center_code cost_center_title annual_budget_amount actual_spend_amount budget_holder_user_id legal_entity_code"}
    list_legal_entities: {about: "The group's subsidiaries.", columns: "legal_entity_code legal_entity_name country_of_registration incorporation_date employee_total finance_director_user_id"}
    list_vendor_contracts: {about: "Framework contracts with vendors.", columns: "contract_title vendor_account_id supply_category total_contract_value expiration_date renews_automatically contract_owner_user_id cost_center_code", values: {supply_category: [solar_modules, inverters, batteries, software, security_services]}}
    my_compensation_payments: {about: "Payments made to the user.", columns: "payment_date payment_component gross_amount withheld_amount currency_code", values: {payment_component: [base_salary, annual_bonus, relocation_support, hardship_allowance, referral_award]}}
    my_job_information: {one: true, about: "The user's job information.", columns: "user_full_name career_level home_country line_manager_user_id hr_partner_user_id cost_center_code"}
    find_user: {one: true, about: "Look up one user.", columns: "user_id user_full_name position_name email_address phone_number legal_entity_code"}
    find_vendor_account: {one: true, about: "Look up one vendor.", columns: "vendor_account_id vendor_name headquarters_country sales_email sales_phone"}
  questions:
    - ["what did the company put toward my move in 2024, before tax", "SELECT sum(gross_amount) FROM my_compensation_payments WHERE payment_component = 'relocation_support' AND payment_date = '2024'", "Request relocation"]
    - ["how many times i was rewarded for bring a friend", "SELECT count(*) FROM my_compensation_payments WHERE payment_component = 'referral_award'", "Refer a candidate"]
    - ["cut from my bonus last year how much", "SELECT sum(withheld_amount) FROM my_compensation_payments WHERE payment_component = 'annual_bonus' AND payment_date = 'last year'"]
    - ["Been out in the Atacama for months. Gross tough-posting money I've had since April?", "SELECT sum(gross_amount) FROM my_compensation_payments WHERE payment_component = 'hardship_allowance' AND payment_date >= 'April'", "Download a pay statement"]
    - ["which daughter company was founded first", "SELECT legal_entity_name FROM list_legal_entities ORDER BY incorporation_date ASC LIMIT 1"]
    - ["panel agreement that locks us in furthest into the future", "SELECT contract_title FROM list_vendor_contracts WHERE supply_category = 'solar_modules' ORDER BY expiration_date DESC LIMIT 1", "Renew a contract"]
    - ["thriftiest cost center so far", "SELECT cost_center_title FROM list_cost_center_budgets ORDER BY actual_spend_amount ASC LIMIT 1"]
    - ["Brazil entity most workers", "SELECT legal_entity_name FROM list_legal_entities WHERE country_of_registration = 'Brazil' ORDER BY employee_total DESC LIMIT 1", "Request a transfer"]
    - ["IT subscriptions that roll over by themselves and cost above 25000", "SELECT contract_title FROM list_vendor_contracts WHERE supply_category = 'software' AND renews_automatically = true AND total_contract_value > 25000", "Terminate a contract"]
    - ["subsidiaries set up since 2020 with no more than 15 people", "SELECT legal_entity_name FROM list_legal_entities WHERE incorporation_date >= '2020' AND employee_total <= 15"]
    - ["deals ending next year, guards excluded", "SELECT contract_title FROM list_vendor_contracts WHERE expiration_date = 'next year' AND supply_category != 'security_services'", "Renew a contract"]
    - ["how much headroom has Grid Studies got", "SELECT annual_budget_amount - actual_spend_amount FROM list_cost_center_budgets WHERE cost_center_title = 'Grid Studies'", "Request extra budget"]
    - ["how many cost center spend more than they have", "SELECT count(*) FROM list_cost_center_budgets WHERE actual_spend_amount > annual_budget_amount"]
    - ["storage cell contracts which are not expired yet", "SELECT contract_title FROM list_vendor_contracts WHERE supply_category = 'batteries' AND expiration_date >= 'today'"]
    - ["my 2025 gross, sliced by what it was for", "SELECT payment_component, sum(gross_amount) FROM my_compensation_payments WHERE payment_date = '2025' GROUP BY payment_component", "Download a pay statement"]
    - ["add up the budgets under each subsidiary's name", "SELECT legal_entity_name, sum(annual_budget_amount) FROM list_cost_center_budgets JOIN list_legal_entities GROUP BY legal_entity_name"]
    - ["who holds the purse strings for Commissioning", "SELECT user_full_name FROM find_user WHERE user_id = (SELECT budget_holder_user_id FROM list_cost_center_budgets WHERE cost_center_title = 'Commissioning')", "Request extra budget"]
    - ["Helios Iberia CFO phone", "SELECT phone_number FROM find_user WHERE user_id = (SELECT finance_director_user_id FROM list_legal_entities WHERE legal_entity_name = 'Helios Iberia')"]
    - ["which company is the other party in Sunrise Framework", "SELECT vendor_name FROM find_vendor_account WHERE vendor_account_id = (SELECT vendor_account_id FROM list_vendor_contracts WHERE contract_title = 'Sunrise Framework')", "Renew a contract"]
    - ["our fattest inverter deal, whose baby is it internally", "SELECT user_full_name FROM find_user WHERE user_id = (SELECT contract_owner_user_id FROM list_vendor_contracts WHERE supply_category = 'inverters' ORDER BY total_contract_value DESC LIMIT 1)"]
    - ["my personnel lady email", "SELECT email_address FROM find_user WHERE user_id = (SELECT hr_partner_user_id FROM my_job_information)", "Open an HR case"]
    - ["on paper, which of our companies employs Ravi Subramanian", "SELECT legal_entity_name FROM list_legal_entities WHERE legal_entity_code = (SELECT legal_entity_code FROM find_user WHERE user_full_name = 'Ravi Subramanian')"]
    - ["finance director over the entity that Field Testing sits in, who", "SELECT user_full_name FROM find_user WHERE user_id = (SELECT finance_director_user_id FROM list_legal_entities WHERE legal_entity_code = (SELECT legal_entity_code FROM list_cost_center_budgets WHERE cost_center_title = 'Field Testing'))", "Submit a forecast"]
    - ["what code do I charge my things to", "SELECT cost_center_code FROM my_job_information", "Change my cost center"]
    - ["Jinhai Power they are from where", "SELECT headquarters_country FROM find_vendor_account WHERE vendor_name = 'Jinhai Power'"]
    - ["when does Nightwatch Agreement run out // vendor's mail please", "SELECT sales_email FROM find_vendor_account WHERE vendor_account_id = (SELECT vendor_account_id FROM list_vendor_contracts WHERE contract_title = 'Nightwatch Agreement')", "Terminate a contract"]
    - ["what are the battery contracts worth together // for panels?", "SELECT sum(total_contract_value) FROM list_vendor_contracts WHERE supply_category = 'solar_modules'"]
    - ["which countries qualify for hardship allowance", "SEARCH", "Request relocation"]
    - ["I read that one of our module vendors may be using forced labour.", "SEARCH", "Draft a vendor letter"]
    - ["budget not used in december, go to next year or lost", "SEARCH", "Request extra budget"]
    - ["I came up with a new tracker bracket and think it could be patented", "SEARCH", "Write a project summary"]
    - ["can i work one month from my parents house in Vietnam", "SEARCH", "Request a transfer"]
    - ["The currency here dropped 30% and my salary doesn't cover the rent any more.", "SEARCH", "Write to my manager"]
    - ["up to what amount may a person of my level sign contracts", "SEARCH (SELECT career_level FROM my_job_information)"]
    - ["september payslip pdf send", "START", "Download a pay statement"]
    - ["I'd like to put my old colleague Ana Ruiz forward for the site engineer role", "START", "Refer a candidate"]
