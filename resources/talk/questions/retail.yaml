# Model-written and model-labelled.
# Supermarket chain
- tables:
    my_shifts: {about: "Shifts that a colleague has worked.", columns: "shift_id shift_date section hours premium_pay store_id", values: {section: [checkouts, bakery, replenishment, home_delivery, petrol_station]}}
    my_absences: {about: "A colleague's time away from work.", columns: "absence_id reason first_day last_day days approved_by", values: {reason: [holiday, sickness, bereavement, dependant_care]}}
    my_team: {about: "Colleagues who report to the user.", columns: "colleague_id name contract weekly_hours hourly_rate start_date first_aider holiday_allowance holiday_taken", values: {contract: [permanent, seasonal, student]}}
    deliveries: {about: "Goods deliveries to stores.", columns: "delivery_id supplier_id store_id due_date cases_ordered cases_received goods_type status", values: {goods_type: [chilled, frozen, ambient, produce], status: [expected, received, refused]}}
    supplier: {one: true, about: "One supplier, by name or number.", columns: "supplier_id supplier_name phone email buyer_id"}
    stores: {about: "All stores.", columns: "store_id store_name format opened_on floor_area manager_id phone", values: {format: [convenience, supermarket, superstore]}}
    colleague: {one: true, about: "One colleague's directory entry.", columns: "colleague_id name job_title email mobile store_id manager_id"}
  questions:
    - ["feels like i lived on the tills last month, how many hours was it really", "SELECT sum(hours) FROM my_shifts WHERE section = 'checkouts' AND shift_date = 'last month'", "Swap a shift"]
    - ["How many days do I have down as poorly this year?", "SELECT sum(days) FROM my_absences WHERE reason = 'sickness' AND first_day = 'this year'", "Report sickness"]
    - ["what did the unsocial hours top up come to for me in December", "SELECT sum(premium_pay) FROM my_shifts WHERE shift_date = 'December'"]
    - ["no. of times ive been put on shelf stacking since Easter", "SELECT count(*) FROM my_shifts WHERE section = 'replenishment' AND shift_date >= 'Easter'", "Change my availability"]
    - ["who's the old hand on my team, been here since before any of the others", "SELECT name FROM my_team ORDER BY start_date ASC LIMIT 1"]
    - ["our pokiest convenience shop", "SELECT store_name FROM stores WHERE format = 'convenience' ORDER BY floor_area ASC LIMIT 1", "Request a store transfer"]
    - ["Wage budget is tight. Which of my students costs least an hour?", "SELECT name FROM my_team WHERE contract = 'student' ORDER BY hourly_rate ASC LIMIT 1", "Offer extra hours"]
    - ["which of my lot is sitting on the most unused holiday", "SELECT name FROM my_team ORDER BY holiday_allowance - holiday_taken DESC LIMIT 1", "Book holiday"]
    - ["need one of my first aiders who does 30 hrs or more, not a seasonal", "SELECT name FROM my_team WHERE first_aider = true AND weekly_hours >= 30 AND contract != 'seasonal'"]
    - ["fruit and veg loads we turned away where the order was over 40 cases", "SELECT * FROM deliveries WHERE goods_type = 'produce' AND status = 'refused' AND cases_ordered > 40", "Log a delivery problem"]
    - ["superstores that opened their doors before 2010", "SELECT store_name FROM stores WHERE format = 'superstore' AND opened_on < '2010'"]
    - ["how many cases light was DL-4471", "SELECT cases_ordered - cases_received FROM deliveries WHERE delivery_id = 'DL-4471'", "Log a delivery problem"]
    - ["any drops where they sent more than we asked for", "SELECT * FROM deliveries WHERE cases_received > cases_ordered"]
    - ["deliveries still expected that should have been here by now", "SELECT * FROM deliveries WHERE status = 'expected' AND due_date < 'today'", "Order uniform"]
    - ["where does my time go, section by section", "SELECT section, sum(hours) FROM my_shifts GROUP BY section"]
    - ["freezer cases that came in, a figure for each month", "SELECT month(due_date), sum(cases_received) FROM deliveries WHERE goods_type = 'frozen' GROUP BY month(due_date)", "Record waste"]
    - ["DL-5102 turned up crushed. number for the firm that sent it?", "SELECT phone FROM supplier WHERE supplier_id = (SELECT supplier_id FROM deliveries WHERE delivery_id = 'DL-5102')", "Log a delivery problem"]
    - ["who's the gaffer at Kirkstall Road", "SELECT name FROM colleague WHERE colleague_id = (SELECT manager_id FROM stores WHERE store_name = 'Kirkstall Road')"]
    - ["who at our end deals with Dales Creamery", "SELECT name FROM colleague WHERE colleague_id = (SELECT buyer_id FROM supplier WHERE supplier_name = 'Dales Creamery')", "Set up a supplier"]
    - ["want to congratulate whoever got the newest store, whats their email", "SELECT email FROM colleague WHERE colleague_id = (SELECT manager_id FROM stores ORDER BY opened_on DESC LIMIT 1)", "Send a thank-you card"]
    - ["left my coat where I did my last shift, give us the shop's phone", "SELECT phone FROM stores WHERE store_id = (SELECT store_id FROM my_shifts ORDER BY shift_date DESC LIMIT 1)"]
    - ["AB-208 was waved through by who", "SELECT name FROM colleague WHERE colleague_id = (SELECT approved_by FROM my_absences WHERE absence_id = 'AB-208')", "Book holiday"]
    - ["Nasreen Akhtar works out of which branch?", "SELECT store_name FROM stores WHERE store_id = (SELECT store_id FROM colleague WHERE name = 'Nasreen Akhtar')"]
    - ["what does Colin Birtles actually do", "SELECT job_title FROM colleague WHERE name = 'Colin Birtles'", "Raise a grievance"]
    - ["Fenland Growers email addy", "SELECT email FROM supplier WHERE supplier_name = 'Fenland Growers'"]
    - ["my bakery hours in May // same for the forecourt", "SELECT sum(hours) FROM my_shifts WHERE section = 'petrol_station' AND shift_date = 'May'", "Swap a shift"]
    - ["which store has the most floor space // and it's run by?", "SELECT name FROM colleague WHERE colleague_id = (SELECT manager_id FROM stores ORDER BY floor_area DESC LIMIT 1)"]
    - ["I came down with flu halfway through my week in Tenerife and it seems unfair to lose the holiday", "SEARCH", "Report sickness"]
    - ["do sunday shifts attract premium pay", "SEARCH", "Swap a shift"]
    - ["chilled delivery is reading 9 degrees and the driver says it's fine", "SEARCH", "Log a delivery problem"]
    - ["can my partner have a discount card too", "SEARCH"]
    - ["A lad with no ID got shirty when I wouldn't sell him a vape.", "SEARCH"]
    - ["whats the longest shift a 17 year old is allowed to do", "SEARCH", "Offer extra hours"]
    - ["on the contract Jade Pollard has, is she in line for the Christmas bonus?", "SEARCH (SELECT contract FROM my_team WHERE name = 'Jade Pollard')"]
    - ["been up all night vomiting, mark me off sick today", "START", "Report sickness"]
    - ["two new fleeces in a large please", "START", "Order uniform"]
# Coffee shop chain
- tables:
    list_cafe_locations: {about: "Every cafe in the chain.", columns: "locationId locationName hasDriveThru seatCount monthlyRent leaseEndDate generalManagerId laborBudgetAmount laborSpentAmount"}
    get_worker_profile: {one: true, about: "Look up one worker.", columns: "workerId displayName emailAddress cellPhoneNumber homeLocationId supervisorWorkerId"}
    my_earnings_statements: {about: "The signed-in worker's pay statements.", columns: "paymentDate regularWages overtimeWages gratuityAmount taxesWithheld netDepositAmount"}
    my_timecard_entries: {about: "The signed-in worker's clocked time.", columns: "timecardId businessDate daypartType paidHours wasTardy locationId", values: {daypartType: [OPENING, MIDDAY, CLOSING]}}
    list_vendor_invoices: {about: "Invoices received from vendors.", columns: "invoiceNumber vendorId locationId spendCategory invoiceTotal amountPaid paymentDueDate invoiceStatus", values: {spendCategory: [COFFEE, DAIRY, BAKED_GOODS, PACKAGING, EQUIPMENT_REPAIR], invoiceStatus: [OPEN, PAID, DISPUTED]}}
    get_vendor_details: {one: true, about: "Look up one vendor.", columns: "vendorId vendorName contactName supportPhoneNumber billingEmailAddress"}
    list_training_classes: {about: "Upcoming barista classes.", columns: "classId classTitle classDate skillLevel seatLimit enrolledCount instructorWorkerId locationId", values: {skillLevel: [BEGINNER, INTERMEDIATE, ADVANCED]}}
  questions:
    - ["what'd I pull in tips over the last 3 months", "SELECT sum(gratuityAmount) FROM my_earnings_statements WHERE paymentDate = 'the last 3 months'", "Declare cash tips"]
    - ["My lead says I'm always late. How many times was I, this quarter?", "SELECT count(*) FROM my_timecard_entries WHERE wasTardy = true AND businessDate = 'this quarter'", "Fix a missed punch"]
    - ["how long do my closes run on average", "SELECT avg(paidHours) FROM my_timecard_entries WHERE daypartType = 'CLOSING'"]
    - ["uncle sam's total cut of my checks in 2025", "SELECT sum(taxesWithheld) FROM my_earnings_statements WHERE paymentDate = '2025'", "Update my W-4"]
    - ["which cafe's landlord charges us the most", "SELECT locationName FROM list_cafe_locations ORDER BY monthlyRent DESC LIMIT 1"]
    - ["earliest newbie class I could get to", "SELECT classTitle FROM list_training_classes WHERE skillLevel = 'BEGINNER' ORDER BY classDate ASC LIMIT 1", "Enroll in a class"]
    - ["of the drive-thrus, which one's lease has the longest to run", "SELECT locationName FROM list_cafe_locations WHERE hasDriveThru = true ORDER BY leaseEndDate DESC LIMIT 1"]
    - ["what class has the fewest takers", "SELECT classTitle FROM list_training_classes ORDER BY enrolledCount ASC LIMIT 1", "Drop a shift"]
    - ["milk bills north of $800 that we're contesting", "SELECT * FROM list_vendor_invoices WHERE spendCategory = 'DAIRY' AND invoiceTotal > 800 AND invoiceStatus = 'DISPUTED'", "Dispute an invoice"]
    - ["Scouting for a meetup: cafes with no drive thru that seat 45 minimum", "SELECT locationName FROM list_cafe_locations WHERE hasDriveThru = false AND seatCount >= 45"]
    - ["classes next month with a spot still open, skip the advanced stuff", "SELECT classTitle FROM list_training_classes WHERE classDate = 'next month' AND enrolledCount < seatLimit AND skillLevel != 'ADVANCED'", "Enroll in a class"]
    - ["which stores have blown past their labor number", "SELECT locationName FROM list_cafe_locations WHERE laborSpentAmount > laborBudgetAmount", "Approve timecards"]
    - ["what are we still on the hook for on INV-90233", "SELECT invoiceTotal - amountPaid FROM list_vendor_invoices WHERE invoiceNumber = 'INV-90233'"]
    - ["has the lease already lapsed anywhere", "SELECT locationName FROM list_cafe_locations WHERE leaseEndDate < 'today'", "Report broken equipment"]
    - ["gimme my OT dollars per month for this year", "SELECT month(paymentDate), sum(overtimeWages) FROM my_earnings_statements WHERE paymentDate = 'this year' GROUP BY month(paymentDate)"]
    - ["invoice totals bucketed by what they were for", "SELECT spendCategory, sum(invoiceTotal) FROM list_vendor_invoices GROUP BY spendCategory", "Dispute an invoice"]
    - ["who teaches Pour Like a Pro", "SELECT displayName FROM get_worker_profile WHERE workerId = (SELECT instructorWorkerId FROM list_training_classes WHERE classTitle = 'Pour Like a Pro')", "Enroll in a class"]
    - ["we're out of lids and I wanna borrow some, cell for the GM at Pearl District?", "SELECT cellPhoneNumber FROM get_worker_profile WHERE workerId = (SELECT generalManagerId FROM list_cafe_locations WHERE locationName = 'Pearl District')", "Order supplies"]
    - ["what outfit hit us with the steepest repair bill", "SELECT vendorName FROM get_vendor_details WHERE vendorId = (SELECT vendorId FROM list_vendor_invoices WHERE spendCategory = 'EQUIPMENT_REPAIR' ORDER BY invoiceTotal DESC LIMIT 1)", "Report broken equipment"]
    - ["INV-77120 has a typo on it, where do I email the vendor", "SELECT billingEmailAddress FROM get_vendor_details WHERE vendorId = (SELECT vendorId FROM list_vendor_invoices WHERE invoiceNumber = 'INV-77120')"]
    - ["Dialing In is being held at which cafe", "SELECT locationName FROM list_cafe_locations WHERE locationId = (SELECT locationId FROM list_training_classes WHERE classTitle = 'Dialing In')"]
    - ["who does Marisol Vega answer to", "SELECT displayName FROM get_worker_profile WHERE workerId = (SELECT supervisorWorkerId FROM get_worker_profile WHERE displayName = 'Marisol Vega')", "Give a shout-out"]
    - ["name of the GM at the place I last clocked in", "SELECT displayName FROM get_worker_profile WHERE workerId = (SELECT generalManagerId FROM list_cafe_locations WHERE locationId = (SELECT locationId FROM my_timecard_entries ORDER BY businessDate DESC LIMIT 1))", "Fix a missed punch"]
    - ["who's our guy at Cascade Paper", "SELECT contactName FROM get_vendor_details WHERE vendorName = 'Cascade Paper'"]
    - ["how many people can sit down in Alberta Street", "SELECT seatCount FROM list_cafe_locations WHERE locationName = 'Alberta Street'", "Order supplies"]
    - ["show the disputed invoices // only cups and lids and that kind of thing", "SELECT * FROM list_vendor_invoices WHERE invoiceStatus = 'DISPUTED' AND spendCategory = 'PACKAGING'"]
    - ["when is Cupping 101 // how many spots are left", "SELECT seatLimit - enrolledCount FROM list_training_classes WHERE classTitle = 'Cupping 101'", "Enroll in a class"]
    - ["are shift leads supposed to get a share of the tip jar", "SEARCH", "Declare cash tips"]
    - ["They have me closing at 11 and opening at 5 the next morning. That can't be right.", "SEARCH", "Drop a shift"]
    - ["how many tardies before you get written up", "SEARCH", "Fix a missed punch"]
    - ["a customer keeps bringing in her emotional support ferret", "SEARCH"]
    - ["free drinks on days off, is that a thing?", "SEARCH"]
    - ["vendor called saying they changed banks and want the invoice paid somewhere new", "SEARCH", "Dispute an invoice"]
    - ["given its size, whose signature does INV-61004 need?", "SEARCH (SELECT invoiceTotal FROM list_vendor_invoices WHERE invoiceNumber = 'INV-61004')", "Approve timecards"]
    - ["forgot to clock out last night, put 9:40pm", "START", "Fix a missed punch"]
    - ["grinder 2 is smoking, can you get a tech sent out", "START", "Report broken equipment"]
# Hotel group
- tables:
    my_emp: {one: true, about: "The user's personnel master record.", columns: "pernr ename grade doj mgr_pernr prop_cd"}
    my_claims: {about: "The user's expense claims.", columns: "clm_no clm_dt exp_typ amt stat apprv_pernr", values: {exp_typ: [TAXI, MEAL, LAUNDRY, MILEAGE, FOOTWEAR], stat: [PEND, PAID, REJ]}}
    my_lv: {about: "The user's leave postings.", columns: "lv_no lv_typ beg_dt end_dt n_days", values: {lv_typ: [ANNUAL, SICK, TOIL, UNPAID]}}
    prop_mst: {about: "Hotel properties.", columns: "prop_cd prop_nm stars rms_tot rms_occ spa_flg refurb_dt gm_pernr tel"}
    po_hdr: {about: "Purchase orders.", columns: "po_no vend_no prop_cd mat_grp net_val qty_ord qty_rcv deliv_dt buyer_pernr", values: {mat_grp: [LINEN, TOILETRIES, FOOD, BEVERAGE, FURNITURE]}}
    vend_mst: {one: true, about: "Vendor master record.", columns: "vend_no vend_nm tel email pay_terms"}
    emp_dir: {one: true, about: "Staff directory record.", columns: "pernr ename posn email mob prop_cd"}
  questions:
    - ["cabs home after lates - what have I claimed this year all in", "SELECT sum(amt) FROM my_claims WHERE exp_typ = 'TAXI' AND clm_dt = 'this year'", "Make a claim"]
    - ["lieu days i used in Q3", "SELECT sum(n_days) FROM my_lv WHERE lv_typ = 'TOIL' AND beg_dt = 'Q3'"]
    - ["How often did finance bounce a claim of mine last year?", "SELECT count(*) FROM my_claims WHERE stat = 'REJ' AND clm_dt = 'last year'", "Make a claim"]
    - ["what do I typically get back for work shoes, going by my paid claims", "SELECT avg(amt) FROM my_claims WHERE exp_typ = 'FOOTWEAR' AND stat = 'PAID'", "Order uniform"]
    - ["which hotel has gone longest without being done up", "SELECT prop_nm FROM prop_mst ORDER BY refurb_dt ASC LIMIT 1", "Raise a maintenance job"]
    - ["poshest property that has a spa", "SELECT prop_nm FROM prop_mst WHERE spa_flg = true ORDER BY stars DESC LIMIT 1"]
    - ["Got a coach party to rehouse. Where has the most empty rooms?", "SELECT prop_nm FROM prop_mst ORDER BY rms_tot - rms_occ DESC LIMIT 1", "Book a staff stay"]
    - ["our smallest five star", "SELECT prop_nm FROM prop_mst WHERE stars = 5 ORDER BY rms_tot ASC LIMIT 1"]
    - ["4 star and up, under 100 keys, with spa", "SELECT prop_nm FROM prop_mst WHERE stars >= 4 AND rms_tot < 100 AND spa_flg = true", "Book a staff stay"]
    - ["POs worth more than 5k, leaving out food and drink", "SELECT * FROM po_hdr WHERE net_val > 5000 AND mat_grp NOT IN ('FOOD', 'BEVERAGE')", "Raise a purchase order"]
    - ["have i any dry cleaning claims of £20 or over still in the queue", "SELECT * FROM my_claims WHERE exp_typ = 'LAUNDRY' AND amt >= 20 AND stat = 'PEND'"]
    - ["sheets and towels orders that haven't come in full", "SELECT * FROM po_hdr WHERE mat_grp = 'LINEN' AND qty_rcv < qty_ord", "Book in goods"]
    - ["how full is The Marlowe as a percentage", "SELECT 100 * rms_occ / rms_tot FROM prop_mst WHERE prop_nm = 'The Marlowe'"]
    - ["leave of mine that's yet to begin", "SELECT * FROM my_lv WHERE beg_dt > 'today'", "Request leave"]
    - ["value of shampoo and soap orders, hotel by hotel", "SELECT prop_nm, sum(net_val) FROM po_hdr JOIN prop_mst WHERE mat_grp = 'TOILETRIES' GROUP BY prop_nm"]
    - ["tot up my days away under each heading", "SELECT lv_typ, sum(n_days) FROM my_lv GROUP BY lv_typ", "Request leave"]
    - ["who's top dog at my hotel", "SELECT ename FROM emp_dir WHERE pernr = (SELECT gm_pernr FROM prop_mst WHERE prop_cd = (SELECT prop_cd FROM my_emp))"]
    - ["I need to chase 4500812. Who am I ordering from and what's their number?", "SELECT vend_nm, tel FROM vend_mst WHERE vend_no = (SELECT vend_no FROM po_hdr WHERE po_no = 4500812)", "Raise a purchase order"]
    - ["who placed the priciest furniture order", "SELECT ename FROM emp_dir WHERE pernr = (SELECT buyer_pernr FROM po_hdr WHERE mat_grp = 'FURNITURE' ORDER BY net_val DESC LIMIT 1)"]
    - ["whose desk is claim C-1187 sat on", "SELECT ename FROM emp_dir WHERE pernr = (SELECT apprv_pernr FROM my_claims WHERE clm_no = 'C-1187')", "Make a claim"]
    - ["front desk number for wherever Agnieszka Wrona is based", "SELECT tel FROM prop_mst WHERE prop_cd = (SELECT prop_cd FROM emp_dir WHERE ename = 'Agnieszka Wrona')"]
    - ["bus has broken down, need my manager's mobile quick", "SELECT mob FROM emp_dir WHERE pernr = (SELECT mgr_pernr FROM my_emp)", "Report an absence"]
    - ["email of the person running Ashdown Court", "SELECT email FROM emp_dir WHERE pernr = (SELECT gm_pernr FROM prop_mst WHERE prop_nm = 'Ashdown Court')", "Request a transfer"]
    - ["how long do Whitecliff Textiles give us to pay", "SELECT pay_terms FROM vend_mst WHERE vend_nm = 'Whitecliff Textiles'", "Raise a purchase order"]
    - ["remind me what date I came on board", "SELECT doj FROM my_emp"]
    - ["who supplies PO 4500377 // which hotel is it going to", "SELECT prop_nm FROM prop_mst WHERE prop_cd = (SELECT prop_cd FROM po_hdr WHERE po_no = 4500377)", "Book in goods"]
    - ["total mileage claims in June // now July", "SELECT sum(amt) FROM my_claims WHERE exp_typ = 'MILEAGE' AND clm_dt = 'July'"]
    - ["Found a Rolex under the bed in 214 and the guest has checked out.", "SEARCH", "Raise a maintenance job"]
    - ["how late must I finish for a taxi to be claimable", "SEARCH", "Make a claim"]
    - ["my parents fancy a weekend at one of our spa hotels on my staff rate, without me there", "SEARCH", "Book a staff stay"]
    - ["does TOIL expire", "SEARCH", "Request leave"]
    - ["wine vendor has sent me a case of champagne as a thank you", "SEARCH"]
    - ["how is the service charge divvied up", "SEARCH"]
    - ["what notice would I have to give on my grade", "SEARCH (SELECT grade FROM my_emp)", "Request a transfer"]
    - ["order 200 bath sheets from Whitecliff Textiles for us", "START", "Raise a purchase order"]
    - ["Could you get me two nights at The Marlowe on staff rate from 9 May?", "START", "Book a staff stay"]
# Pub company
- tables:
    pubs: {about: "The pubs in the estate.", columns: "pub_id pub_name town landlord_id area_manager_id serves_food beer_garden sales_target sales_actual hygiene_rating"}
    my_staff: {about: "The staff whom the user manages.", columns: "person_id full_name job born joined hourly_pay personal_licence right_to_work_expiry", values: {job: [bartender, chef, kitchen_porter, door_supervisor, cleaner]}}
    my_sessions: {about: "Sessions that the user has worked.", columns: "worked_on session_type rostered_hours actual_hours tronc pub_id", values: {session_type: [lunch, evening, private_function, bank_holiday]}}
    beers: {about: "Draught lines that pubs can order.", columns: "beer_name style abv keg_price brewery_id", values: {style: [lager, bitter, stout, ipa, cider]}}
    brewery: {one: true, about: "A brewery's account details.", columns: "brewery_id brewery_name rep_name order_line delivery_day"}
    my_wastage: {about: "Drink that the user has written off.", columns: "logged_on cause pints cost pub_id", values: {cause: [spillage, line_cleaning, out_of_date, customer_return]}}
    person: {one: true, about: "Contact details for one employee.", columns: "person_id full_name mobile email pub_id"}
  questions:
    - ["my share of the tips pot from weddings and private dos this year", "SELECT sum(tronc) FROM my_sessions WHERE session_type = 'private_function' AND worked_on = 'this year'", "Query my pay"]
    - ["how many pints went down the drain when I flushed the pipes last month", "SELECT sum(pints) FROM my_wastage WHERE cause = 'line_cleaning' AND logged_on = 'last month'", "Log wastage"]
    - ["Everyone's meant to do their share of bank hols. How many did I do in 2025?", "SELECT count(*) FROM my_sessions WHERE session_type = 'bank_holiday' AND worked_on = '2025'"]
    - ["what's the beer that punters sent back to me cost since January", "SELECT sum(cost) FROM my_wastage WHERE cause = 'customer_return' AND logged_on >= 'January'", "Log wastage"]
    - ["who's the baby of my team", "SELECT full_name FROM my_staff ORDER BY born DESC LIMIT 1"]
    - ["weakest cider we can get in", "SELECT beer_name FROM beers WHERE style = 'cider' ORDER BY abv ASC LIMIT 1", "Order kegs"]
    - ["last pot washer I took on was who", "SELECT full_name FROM my_staff WHERE job = 'kitchen_porter' ORDER BY joined DESC LIMIT 1", "Add a new starter"]
    - ["food pub with the worst scores on the doors", "SELECT pub_name FROM pubs WHERE serves_food = true ORDER BY hygiene_rating ASC LIMIT 1"]
    - ["anything below 4.5% and no dearer than £110 a keg that isn't lager", "SELECT beer_name FROM beers WHERE abv < 4.5 AND keg_price <= 110 AND style != 'lager'", "Order kegs"]
    - ["wet-only boozers in Stockport with somewhere to sit outside", "SELECT pub_name FROM pubs WHERE serves_food = false AND town = 'Stockport' AND beer_garden = true"]
    - ["my bar staff holding a personal licence who are on less than 13 quid", "SELECT full_name FROM my_staff WHERE job = 'bartender' AND personal_licence = true AND hourly_pay < 13", "Propose a pay rise"]
    - ["dates i got kept on longer than the rota said", "SELECT worked_on FROM my_sessions WHERE actual_hours > rostered_hours", "Query my pay"]
    - ["which pub is smashing its target by the widest margin", "SELECT pub_name FROM pubs ORDER BY sales_actual - sales_target DESC LIMIT 1"]
    - ["Audit on Friday. Anyone of mine whose visa has run out?", "SELECT full_name FROM my_staff WHERE right_to_work_expiry < 'today'", "Add a new starter"]
    - ["headcount of my crew per job", "SELECT job, count(*) FROM my_staff GROUP BY job"]
    - ["pints I wrote off in August, split by why", "SELECT cause, sum(pints) FROM my_wastage WHERE logged_on = 'August' GROUP BY cause", "Submit a stocktake"]
    - ["who makes Old Peeler", "SELECT brewery_name FROM brewery WHERE brewery_id = (SELECT brewery_id FROM beers WHERE beer_name = 'Old Peeler')"]
    - ["who's the guvnor of the Drovers Arms", "SELECT full_name FROM person WHERE person_id = (SELECT landlord_id FROM pubs WHERE pub_name = 'Drovers Arms')", "Book an engineer"]
    - ["nearly out of Black Ram, what number do i ring for more", "SELECT order_line FROM brewery WHERE brewery_id = (SELECT brewery_id FROM beers WHERE beer_name = 'Black Ram')", "Order kegs"]
    - ["area manager's email for the pub taking the least money", "SELECT email FROM person WHERE person_id = (SELECT area_manager_id FROM pubs ORDER BY sales_actual ASC LIMIT 1)"]
    - ["the rep for our cheapest stout is called what", "SELECT rep_name FROM brewery WHERE brewery_id = (SELECT brewery_id FROM beers WHERE style = 'stout' ORDER BY keg_price ASC LIMIT 1)", "Order kegs"]
    - ["mobile for the landlord at Siobhan Keane's pub", "SELECT mobile FROM person WHERE person_id = (SELECT landlord_id FROM pubs WHERE pub_id = (SELECT pub_id FROM person WHERE full_name = 'Siobhan Keane'))"]
    - ["my longest serving bouncer hasn't shown, got a number for him?", "SELECT mobile FROM person WHERE person_id = (SELECT person_id FROM my_staff WHERE job = 'door_supervisor' ORDER BY joined ASC LIMIT 1)", "Record a no-show"]
    - ["what day does the dray come from Holt Valley", "SELECT delivery_day FROM brewery WHERE brewery_name = 'Holt Valley'"]
    - ["how strong is Hop Thief", "SELECT abv FROM beers WHERE beer_name = 'Hop Thief'", "Submit a stocktake"]
    - ["list the IPAs // dearest of those?", "SELECT beer_name FROM beers WHERE style = 'ipa' ORDER BY keg_price DESC LIMIT 1", "Order kegs"]
    - ["takings at the Red Lion // how far short of target is that", "SELECT sales_target - sales_actual FROM pubs WHERE pub_name = 'Red Lion'"]
    - ["table of six legged it without paying and the landlord wants it out of my wages", "SEARCH", "Query my pay"]
    - ["how often are the lines meant to be cleaned", "SEARCH", "Log wastage"]
    - ["a regular wants to buy me a pint while I'm on", "SEARCH"]
    - ["will the company stump up for my personal licence", "SEARCH", "Book a course"]
    - ["Neighbours are moaning about noise from the beer garden again.", "SEARCH", "Book an engineer"]
    - ["what are the steps for barring someone", "SEARCH"]
    - ["at his age is Alfie Dunn allowed to work past midnight", "SEARCH (SELECT born FROM my_staff WHERE full_name = 'Alfie Dunn')"]
    - ["dropped a tray, write off 6 pints of bitter", "START", "Log wastage"]
    - ["cellar cooler's packed in, we need someone out today", "START", "Book an engineer"]
# Gym chain
- tables:
    my_classes_taught: {about: "Group classes that the instructor has led.", columns: "taught_on discipline attendees fee was_cover studio_id", values: {discipline: [indoor_cycling, yoga, strength, aqua, dance]}}
    my_training_sessions: {about: "One-to-one sessions that the trainer has sold.", columns: "session_date client_name minutes commission outcome", values: {outcome: [completed, no_show, late_cancel]}}
    my_certifications: {about: "The user's professional certificates.", columns: "certificate issuer earned_on expires_on credits_required credits_earned"}
    workshops: {about: "Upcoming staff development workshops.", columns: "workshop_id title starts_on price credits online places booked presenter_id"}
    studios: {about: "Exercise rooms in the clubs.", columns: "studio_id studio_name club_id capacity heated"}
    club: {one: true, about: "One club, by name or id.", columns: "club_id club_name street_address front_desk_phone director_id"}
    coworker: {one: true, about: "One employee's contact card.", columns: "coworker_id name role email cell club_id"}
  questions:
    - ["what did spin earn me in February", "SELECT sum(fee) FROM my_classes_taught WHERE discipline = 'indoor_cycling' AND taught_on = 'February'", "Submit class pay"]
    - ["how many times did a PT client ghost me last month", "SELECT count(*) FROM my_training_sessions WHERE outcome = 'no_show' AND session_date = 'last month'"]
    - ["usual turnout for my pool classes", "SELECT avg(attendees) FROM my_classes_taught WHERE discipline = 'aqua'", "Find a sub"]
    - ["I keep bailing people out. Count the classes I subbed this year", "SELECT count(*) FROM my_classes_taught WHERE was_cover = true AND taught_on = 'this year'", "Find a sub"]
    - ["which cert have i held the longest", "SELECT certificate FROM my_certifications ORDER BY earned_on ASC LIMIT 1", "Upload a certificate"]
    - ["I'm broke, what virtual workshop is easiest on the wallet", "SELECT title FROM workshops WHERE online = true ORDER BY price ASC LIMIT 1"]
    - ["hot room that fits the most mats", "SELECT studio_name FROM studios WHERE heated = true ORDER BY capacity DESC LIMIT 1", "Reserve a studio"]
    - ["workshop closest to selling out?", "SELECT title FROM workshops ORDER BY places - booked ASC LIMIT 1", "Register for a workshop"]
    - ["in-person workshops, 150 bucks tops, worth at least 4 CEUs", "SELECT title FROM workshops WHERE online = false AND price <= 150 AND credits >= 4"]
    - ["my non-yoga classes where fewer than 5 showed up", "SELECT * FROM my_classes_taught WHERE discipline != 'yoga' AND attendees < 5", "Cancel a class"]
    - ["looking for an unheated space for 25+", "SELECT studio_name FROM studios WHERE heated = false AND capacity >= 25", "Reserve a studio"]
    - ["how many CEUs am i shy on Group Fitness Instructor", "SELECT credits_required - credits_earned FROM my_certifications WHERE certificate = 'Group Fitness Instructor'"]
    - ["did any workshops get oversubscribed", "SELECT title FROM workshops WHERE booked > places", "Register for a workshop"]
    - ["which of my certs are still good", "SELECT certificate FROM my_certifications WHERE expires_on >= 'today'", "Upload a certificate"]
    - ["my cut from one-on-ones, client by client", "SELECT client_name, sum(commission) FROM my_training_sessions GROUP BY client_name"]
    - ["which days of the week do my lifting classes draw what, on average", "SELECT weekday(taught_on), avg(attendees) FROM my_classes_taught WHERE discipline = 'strength' GROUP BY weekday(taught_on)", "Submit class pay"]
    - ["Kettlebell Foundations - who's up front for that", "SELECT name FROM coworker WHERE coworker_id = (SELECT presenter_id FROM workshops WHERE title = 'Kettlebell Foundations')"]
    - ["need to put The Forge in my GPS", "SELECT street_address FROM club WHERE club_id = (SELECT club_id FROM studios WHERE studio_name = 'The Forge')", "Reserve a studio"]
    - ["think my mic is still where I last taught. desk number there?", "SELECT front_desk_phone FROM club WHERE club_id = (SELECT club_id FROM studios WHERE studio_id = (SELECT studio_id FROM my_classes_taught ORDER BY taught_on DESC LIMIT 1))", "Report lost property"]
    - ["how do I email the presenter of the very next workshop", "SELECT email FROM coworker WHERE coworker_id = (SELECT presenter_id FROM workshops ORDER BY starts_on ASC LIMIT 1)"]
    - ["who calls the shots at the Buckhead club", "SELECT name FROM coworker WHERE coworker_id = (SELECT director_id FROM club WHERE club_name = 'Buckhead')", "Find a sub"]
    - ["Tyrell Banks home gym", "SELECT club_name FROM club WHERE club_id = (SELECT club_id FROM coworker WHERE name = 'Tyrell Banks')"]
    - ["what room was I in when I got my biggest crowd ever", "SELECT studio_name FROM studios WHERE studio_id = (SELECT studio_id FROM my_classes_taught ORDER BY attendees DESC LIMIT 1)", "Reserve a studio"]
    - ["what would Prenatal Basics set me back", "SELECT price FROM workshops WHERE title = 'Prenatal Basics'", "Register for a workshop"]
    - ["wanna text Kayla Brandt", "SELECT cell FROM coworker WHERE name = 'Kayla Brandt'"]
    - ["how many dance classes did I teach in Q1 // and what did those pay", "SELECT sum(fee) FROM my_classes_taught WHERE discipline = 'dance' AND taught_on = 'Q1'", "Submit class pay"]
    - ["capacity of Lotus Loft // what club's that in", "SELECT club_name FROM club WHERE club_id = (SELECT club_id FROM studios WHERE studio_name = 'Lotus Loft')"]
    - ["do trainers still get commission on a no show", "SEARCH", "Submit class pay"]
    - ["One of my clients asked me to train her at home for cash.", "SEARCH"]
    - ["ok to use my own spotify in class?", "SEARCH", "Reserve a studio"]
    - ["only one person turned up and I'm not sure I have to run it", "SEARCH", "Cancel a class"]
    - ["is there a grace period after a certification expires", "SEARCH", "Upload a certificate"]
    - ["guy is filming other members on the weight floor", "SEARCH"]
    - ["is Mobility Lab cheap enough to fall under the education stipend", "SEARCH (SELECT price FROM workshops WHERE title = 'Mobility Lab')", "Register for a workshop"]
    - ["get somebody to take my 6am ride Thursday", "START", "Find a sub"]
    - ["count me in for Mobility Lab", "START", "Register for a workshop"]
# Travel agency
- tables:
    my_consultant_record: {one: true, about: "The consultant's own employment record.", columns: "consultant_name service_years contracted_hours branch_code team_leader_ref"}
    my_customer_bookings: {about: "Holidays that the consultant has sold.", columns: "booking_ref customer sold_on departs_on product passengers total_price paid_so_far commission insured operator_code", values: {product: [package, cruise, ski, city_break, flight_only]}}
    my_holiday_bookings: {about: "The consultant's own leave from work.", columns: "leave_ref from_date to_date days leave_kind", values: {leave_kind: [annual, sick, educational_trip, unpaid]}}
    familiarisation_trips: {about: "Upcoming trips for staff to see resorts.", columns: "trip_name country leaves_on nights staff_contribution seats seats_taken operator_code escort_ref"}
    tour_operator: {one: true, about: "Trade details for one tour operator.", columns: "operator_code operator_name trade_line trade_email atol_number commission_rate"}
    branches: {about: "High street branches.", columns: "branch_code branch_name manager_ref has_bureau consultants phone"}
    staff_contact: {one: true, about: "One member of staff.", columns: "staff_ref staff_name email direct_dial branch_code"}
  questions:
    - ["what comm do I get from the cruises I flogged in January", "SELECT sum(commission) FROM my_customer_bookings WHERE product = 'cruise' AND sold_on = 'January'", "Query commission"]
    - ["days of my own hols I took last year", "SELECT sum(days) FROM my_holiday_bookings WHERE leave_kind = 'annual' AND from_date = 'last year'", "Request annual leave"]
    - ["how many bodies have I got going to the slopes next month", "SELECT sum(passengers) FROM my_customer_bookings WHERE product = 'ski' AND departs_on = 'next month'"]
    - ["One-to-one later: average ticket size of what I sold this quarter", "SELECT avg(total_price) FROM my_customer_bookings WHERE sold_on = 'this quarter'"]
    - ["which of my customers jets off next", "SELECT customer FROM my_customer_bookings WHERE departs_on >= 'today' ORDER BY departs_on ASC LIMIT 1", "Amend a booking"]
    - ["fam that keeps me away from home the least", "SELECT trip_name FROM familiarisation_trips ORDER BY nights ASC LIMIT 1", "Apply for a fam trip"]
    - ["most thinly staffed shop with a currency desk", "SELECT branch_name FROM branches WHERE has_bureau = true ORDER BY consultants ASC LIMIT 1"]
    - ["whos splashed out the most on a package with me", "SELECT customer FROM my_customer_bookings WHERE product = 'package' ORDER BY total_price DESC LIMIT 1", "Query commission"]
    - ["parties of six or more I've booked who have no cover", "SELECT * FROM my_customer_bookings WHERE passengers >= 6 AND insured = false"]
    - ["Done Spain to death. Fams anywhere else, 5 nights plus, where I chip in under £200", "SELECT trip_name FROM familiarisation_trips WHERE country != 'Spain' AND nights >= 5 AND staff_contribution < 200", "Apply for a fam trip"]
    - ["seat-only sales that made me less than a tenner", "SELECT * FROM my_customer_bookings WHERE product = 'flight_only' AND commission < 10", "Query commission"]
    - ["customers of mine with a balance left to clear", "SELECT customer FROM my_customer_bookings WHERE paid_so_far < total_price", "Send a payment reminder"]
    - ["room for how many more on Cretan Coast", "SELECT seats - seats_taken FROM familiarisation_trips WHERE trip_name = 'Cretan Coast'"]
    - ["how many of my bookings have already flown", "SELECT count(*) FROM my_customer_bookings WHERE departs_on < 'today'", "Amend a booking"]
    - ["what sort of holidays do I sell, with a tally of each", "SELECT product, count(*) FROM my_customer_bookings GROUP BY product"]
    - ["monthly value of my city break sales", "SELECT month(sold_on), sum(total_price) FROM my_customer_bookings WHERE product = 'city_break' GROUP BY month(sold_on)", "Order brochures"]
    - ["Mrs Oduya is stuck at the airport!! agent line for whoever she's travelling with", "SELECT trade_line FROM tour_operator WHERE operator_code = (SELECT operator_code FROM my_customer_bookings WHERE customer = 'Mrs Oduya')", "Amend a booking"]
    - ["who from our side is chaperoning Jewels of Jordan", "SELECT staff_name FROM staff_contact WHERE staff_ref = (SELECT escort_ref FROM familiarisation_trips WHERE trip_name = 'Jewels of Jordan')"]
    - ["need the ATOL number that covers BK-30918", "SELECT atol_number FROM tour_operator WHERE operator_code = (SELECT operator_code FROM my_customer_bookings WHERE booking_ref = 'BK-30918')"]
    - ["my best ever earner was through which operator", "SELECT operator_name FROM tour_operator WHERE operator_code = (SELECT operator_code FROM my_customer_bookings ORDER BY commission DESC LIMIT 1)", "Query commission"]
    - ["straight through number for the Ilkley manager", "SELECT direct_dial FROM staff_contact WHERE staff_ref = (SELECT manager_ref FROM branches WHERE branch_name = 'Ilkley')"]
    - ["what's my TL's email again", "SELECT email FROM staff_contact WHERE staff_ref = (SELECT team_leader_ref FROM my_consultant_record)", "Request annual leave"]
    - ["which company is laying on the longest fam", "SELECT operator_name FROM tour_operator WHERE operator_code = (SELECT operator_code FROM familiarisation_trips ORDER BY nights DESC LIMIT 1)", "Apply for a fam trip"]
    - ["what percent do Sunward pay us", "SELECT commission_rate FROM tour_operator WHERE operator_name = 'Sunward'"]
    - ["can you change money at Harrogate", "SELECT has_bureau FROM branches WHERE branch_name = 'Harrogate'", "Order currency"]
    - ["fam trips to Mexico // when do they set off", "SELECT trip_name, leaves_on FROM familiarisation_trips WHERE country = 'Mexico'"]
    - ["email for Bethan Rees // which shop is she at", "SELECT branch_name FROM branches WHERE branch_code = (SELECT branch_code FROM staff_contact WHERE staff_name = 'Bethan Rees')", "Order brochures"]
    - ["is commission clawed back when someone cancels", "SEARCH", "Query commission"]
    - ["I've spelt a passenger's surname wrong and I'm scared the fee lands on me", "SEARCH", "Amend a booking"]
    - ["do fam trips come out of annual leave", "SEARCH", "Apply for a fam trip"]
    - ["Just seen on the news that one of our tour operators has gone bust", "SEARCH"]
    - ["how far can I go to price match an online quote", "SEARCH"]
    - ["customer wants to pay nine grand in notes", "SEARCH", "Order currency"]
    - ["with my length of service what travel concession am I due", "SEARCH (SELECT service_years FROM my_consultant_record)"]
    - ["throw my hat in the ring for Cretan Coast", "START", "Apply for a fam trip"]
    - ["we're down to the last few ski brochures, get another box sent", "START", "Order brochures"]
# Theme park
- tables:
    my_scheduled_work_assignments: {about: "The employee's shifts, past and planned.", columns: "assignment_date assignment_category duration_in_hours attraction_identifier is_holiday_rate", values: {assignment_category: [ride_operation, parking, character_performance, food_service, custodial]}}
    my_attendance_occurrences: {about: "Attendance points given to the employee.", columns: "occurrence_identifier occurrence_date occurrence_reason points_assessed recorded_by_identifier", values: {occurrence_reason: [late_arrival, early_departure, call_out, no_call_no_show]}}
    my_supervised_employees: {about: "Employees whom the user supervises.", columns: "employee_identifier preferred_name original_hire_date employment_classification is_minor training_hours_required training_hours_completed", values: {employment_classification: [full_time, part_time, seasonal, intern]}}
    park_attractions: {about: "Rides and shows in the park.", columns: "attraction_identifier attraction_name attraction_category minimum_height_inches riders_per_hour first_opened_date next_inspection_date zone_identifier manufacturer_identifier", values: {attraction_category: [roller_coaster, water_ride, dark_ride, live_show]}}
    park_zone_lookup: {one: true, about: "One themed area of the park.", columns: "zone_identifier zone_name zone_manager_identifier radio_channel break_room_location"}
    manufacturer_lookup: {one: true, about: "One ride manufacturer.", columns: "manufacturer_identifier manufacturer_name service_hotline_number parts_email_address headquarters_country"}
    employee_directory_lookup: {one: true, about: "One employee in the directory.", columns: "employee_identifier preferred_name position_title work_email_address work_phone_number zone_identifier"}
  questions:
    - ["hours I sweated in the mascot suit in July", "SELECT sum(duration_in_hours) FROM my_scheduled_work_assignments WHERE assignment_category = 'character_performance' AND assignment_date = 'July'"]
    - ["how many points have I been dinged in the last 90 days", "SELECT sum(points_assessed) FROM my_attendance_occurrences WHERE occurrence_date = 'the last 90 days'", "Appeal attendance points"]
    - ["times i ducked out before end of shift this year", "SELECT count(*) FROM my_attendance_occurrences WHERE occurrence_reason = 'early_departure' AND occurrence_date = 'this year'", "Call out of a shift"]
    - ["Holiday pay applies to how many of my hours from November?", "SELECT sum(duration_in_hours) FROM my_scheduled_work_assignments WHERE is_holiday_rate = true AND assignment_date = 'November'"]
    - ["a guest asked which coaster is the granddaddy of them all, age-wise", "SELECT attraction_name FROM park_attractions WHERE attraction_category = 'roller_coaster' ORDER BY first_opened_date ASC LIMIT 1"]
    - ["greenest part-timer I supervise", "SELECT preferred_name FROM my_supervised_employees WHERE employment_classification = 'part_time' ORDER BY original_hire_date DESC LIMIT 1", "Assign training"]
    - ["what attraction chews through a line the fastest", "SELECT attraction_name FROM park_attractions ORDER BY riders_per_hour DESC LIMIT 1", "Report a ride fault"]
    - ["who on my crew has the most training still to get through", "SELECT preferred_name FROM my_supervised_employees ORDER BY training_hours_required - training_hours_completed DESC LIMIT 1", "Assign training"]
    - ["kid is 42 inches. what is she tall enough for, nothing that gets you wet", "SELECT attraction_name FROM park_attractions WHERE minimum_height_inches <= 42 AND attraction_category != 'water_ride'"]
    - ["my seasonals who are adults and have logged over 20 training hours", "SELECT preferred_name FROM my_supervised_employees WHERE employment_classification = 'seasonal' AND is_minor = false AND training_hours_completed > 20", "Rehire a seasonal"]
    - ["do I have janitor duty for longer than 6 hrs any day next week", "SELECT * FROM my_scheduled_work_assignments WHERE assignment_category = 'custodial' AND duration_in_hours > 6 AND assignment_date = 'next week'", "Trade a shift"]
    - ["which of my people are all caught up on their training hours", "SELECT preferred_name FROM my_supervised_employees WHERE training_hours_completed >= training_hours_required"]
    - ["what percent of the way through training is Deshawn Cole", "SELECT 100 * training_hours_completed / training_hours_required FROM my_supervised_employees WHERE preferred_name = 'Deshawn Cole'", "Assign training"]
    - ["attractions that missed their inspection date", "SELECT attraction_name FROM park_attractions WHERE next_inspection_date < 'today'", "Report a ride fault"]
    - ["where did my points come from? totals per reason", "SELECT occurrence_reason, sum(points_assessed) FROM my_attendance_occurrences GROUP BY occurrence_reason", "Appeal attendance points"]
    - ["under-18s I supervise, counted by classification", "SELECT employment_classification, count(*) FROM my_supervised_employees WHERE is_minor = true GROUP BY employment_classification"]
    - ["who built Iron Viper", "SELECT manufacturer_name FROM manufacturer_lookup WHERE manufacturer_identifier = (SELECT manufacturer_identifier FROM park_attractions WHERE attraction_name = 'Iron Viper')"]
    - ["covering Splash Canyon today, what do I set my walkie to", "SELECT radio_channel FROM park_zone_lookup WHERE zone_identifier = (SELECT zone_identifier FROM park_attractions WHERE attraction_name = 'Splash Canyon')", "Trade a shift"]
    - ["who wrote me up most recently", "SELECT preferred_name FROM employee_directory_lookup WHERE employee_identifier = (SELECT recorded_by_identifier FROM my_attendance_occurrences ORDER BY occurrence_date DESC LIMIT 1)", "Appeal attendance points"]
    - ["phone for the head honcho of Frontier Land", "SELECT work_phone_number FROM employee_directory_lookup WHERE employee_identifier = (SELECT zone_manager_identifier FROM park_zone_lookup WHERE zone_name = 'Frontier Land')"]
    - ["Our newest attraction needs spares already. Where do I write to the maker?", "SELECT parts_email_address FROM manufacturer_lookup WHERE manufacturer_identifier = (SELECT manufacturer_identifier FROM park_attractions ORDER BY first_opened_date DESC LIMIT 1)", "Report a ride fault"]
    - ["Haunted Mill falls under which area manager", "SELECT preferred_name FROM employee_directory_lookup WHERE employee_identifier = (SELECT zone_manager_identifier FROM park_zone_lookup WHERE zone_identifier = (SELECT zone_identifier FROM park_attractions WHERE attraction_name = 'Haunted Mill'))"]
    - ["what ride did they stick me on tomorrow", "SELECT attraction_name FROM park_attractions WHERE attraction_identifier = (SELECT attraction_identifier FROM my_scheduled_work_assignments WHERE assignment_date = 'tomorrow')", "Call out of a shift"]
    - ["where do staff go eat lunch in Pirate Cove", "SELECT break_room_location FROM park_zone_lookup WHERE zone_name = 'Pirate Cove'"]
    - ["Vogel Rides are out of where", "SELECT headquarters_country FROM manufacturer_lookup WHERE manufacturer_name = 'Vogel Rides'", "Request guest tickets"]
    - ["how many shifts do I have in the parking lot this month // in hours?", "SELECT sum(duration_in_hours) FROM my_scheduled_work_assignments WHERE assignment_category = 'parking' AND assignment_date = 'this month'", "Trade a shift"]
    - ["who are my interns // email for the one who started first", "SELECT work_email_address FROM employee_directory_lookup WHERE employee_identifier = (SELECT employee_identifier FROM my_supervised_employees WHERE employment_classification = 'intern' ORDER BY original_hire_date ASC LIMIT 1)"]
    - ["when do attendance points fall off", "SEARCH", "Appeal attendance points"]
    - ["I can see lightning from the top of the lift hill", "SEARCH", "Report a ride fault"]
    - ["Dad is insisting his son rides even though he's half an inch under the minimum height.", "SEARCH"]
    - ["are there blackout dates on employee comp tickets", "SEARCH", "Request guest tickets"]
    - ["got sent home after an hour because of rain and don't know if I get paid", "SEARCH", "Call out of a shift"]
    - ["visible tattoos, yay or nay", "SEARCH"]
    - ["does Lily Tran's classification qualify her for tuition help", "SEARCH (SELECT employment_classification FROM my_supervised_employees WHERE preferred_name = 'Lily Tran')", "Assign training"]
    - ["hook me up with 4 passes for my cousins on Saturday", "START", "Request guest tickets"]
    - ["I want to fight the point from June 3, the shuttle never came", "START", "Appeal attendance points"]
# Garden centres
- tables:
    AP_INV: {about: "Supplier invoices payable.", columns: "INV_NO SUPP_CD SITE_CD INV_DT DUE_DT GROSS PAID_FLG AUTH_BY"}
    STK_ITEM: {about: "Stock lines and their levels.", columns: "SKU DESCR PROD_GRP QOH MIN_QTY COST_PR SELL_PR PEAT_FLG SUPP_CD", values: {PROD_GRP: [BEDDING, SHRUBS, COMPOST, TOOLS, FURNITURE]}}
    SUPP: {one: true, about: "One supplier account.", columns: "SUPP_CD SUPP_NM CONTACT TEL EMAIL LEAD_DAYS"}
    SITE: {one: true, about: "One garden centre.", columns: "SITE_CD SITE_NM PCODE TEL MGR_NO"}
    EMP: {one: true, about: "One employee.", columns: "EMP_NO EMP_NM JOB EMAIL EXT SITE_CD"}
    my_tsheet: {about: "The user's timesheet lines.", columns: "WK_DT DEPT STD_HRS OT_HRS SITE_CD", values: {DEPT: [PLANTS, CAFE, TILLS, WAREHOUSE, GROTTO]}}
    my_staff_purch: {about: "The user's own discounted purchases.", columns: "RCPT_NO PUR_DT SKU PAID_AMT DISC_AMT"}
  questions:
    - ["how much has staff discount saved me this year", "SELECT sum(DISC_AMT) FROM my_staff_purch WHERE PUR_DT = 'this year'", "Replace discount card"]
    - ["extra hours I put in helping Santa last December", "SELECT sum(OT_HRS) FROM my_tsheet WHERE DEPT = 'GROTTO' AND WK_DT = 'last December'", "Claim overtime"]
    - ["Husband reckons my wages go straight back in the till. What have I spent here since April?", "SELECT sum(PAID_AMT) FROM my_staff_purch WHERE PUR_DT >= 'April'"]
    - ["basic plus overtime, all my tea room hours last week", "SELECT sum(STD_HRS + OT_HRS) FROM my_tsheet WHERE DEPT = 'CAFE' AND WK_DT = 'last week'", "Submit timesheet"]
    - ["what are we most drowning in, stock wise", "SELECT DESCR FROM STK_ITEM ORDER BY QOH DESC LIMIT 1"]
    - ["customer wants the least expensive peat free compost", "SELECT DESCR FROM STK_ITEM WHERE PROD_GRP = 'COMPOST' AND PEAT_FLG = false ORDER BY SELL_PR ASC LIMIT 1", "Print shelf labels"]
    - ["which unpaid bill has been hanging around since longest ago", "SELECT INV_NO FROM AP_INV WHERE PAID_FLG = false ORDER BY INV_DT ASC LIMIT 1", "Authorise an invoice"]
    - ["the tool we make the fattest profit on", "SELECT DESCR FROM STK_ITEM WHERE PROD_GRP = 'TOOLS' ORDER BY SELL_PR - COST_PR DESC LIMIT 1"]
    - ["patio sets and benches etc retailing above £500 with no more than 2 left", "SELECT DESCR FROM STK_ITEM WHERE PROD_GRP = 'FURNITURE' AND SELL_PR > 500 AND QOH <= 2", "Reorder stock"]
    - ["outstanding invoices of a grand or more falling due next week", "SELECT * FROM AP_INV WHERE PAID_FLG = false AND GROSS >= 1000 AND DUE_DT = 'next week'"]
    - ["apart from compost what have we got in stock that contains peat", "SELECT DESCR FROM STK_ITEM WHERE PROD_GRP != 'COMPOST' AND QOH > 0 AND PEAT_FLG = true", "Write off stock"]
    - ["lines that have dipped under their minimum", "SELECT DESCR FROM STK_ITEM WHERE QOH < MIN_QTY", "Reorder stock"]
    - ["are we selling anything at a loss", "SELECT DESCR FROM STK_ITEM WHERE SELL_PR < COST_PR"]
    - ["total we're in arrears to suppliers, unpaid and past the date", "SELECT sum(GROSS) FROM AP_INV WHERE PAID_FLG = false AND DUE_DT < 'today'", "Authorise an invoice"]
    - ["stock on hand valued at cost for each range", "SELECT PROD_GRP, sum(QOH * COST_PR) FROM STK_ITEM GROUP BY PROD_GRP"]
    - ["which depts did my overtime go to in May and how much apiece", "SELECT DEPT, sum(OT_HRS) FROM my_tsheet WHERE WK_DT = 'May' GROUP BY DEPT", "Claim overtime"]
    - ["who do we get Lavender Hidcote off", "SELECT SUPP_NM FROM SUPP WHERE SUPP_CD = (SELECT SUPP_CD FROM STK_ITEM WHERE DESCR = 'Lavender Hidcote')", "Reorder stock"]
    - ["who put their name to PI-6624", "SELECT EMP_NM FROM EMP WHERE EMP_NO = (SELECT AUTH_BY FROM AP_INV WHERE INV_NO = 'PI-6624')", "Authorise an invoice"]
    - ["if I ordered more Bypass Secateurs how long would they take to come", "SELECT LEAD_DAYS FROM SUPP WHERE SUPP_CD = (SELECT SUPP_CD FROM STK_ITEM WHERE DESCR = 'Bypass Secateurs')", "Reorder stock"]
    - ["which centre ran up the heftiest single invoice", "SELECT SITE_NM FROM SITE WHERE SITE_CD = (SELECT SITE_CD FROM AP_INV ORDER BY GROSS DESC LIMIT 1)"]
    - ["extension for whoever looks after Willowbrook", "SELECT EXT FROM EMP WHERE EMP_NO = (SELECT MGR_NO FROM SITE WHERE SITE_NM = 'Willowbrook')"]
    - ["The last thing I bought myself has snapped. Phone for its supplier?", "SELECT TEL FROM SUPP WHERE SUPP_CD = (SELECT SUPP_CD FROM STK_ITEM WHERE SKU = (SELECT SKU FROM my_staff_purch ORDER BY PUR_DT DESC LIMIT 1))", "Write off stock"]
    - ["driving over to see Maureen Platt at work, postcode?", "SELECT PCODE FROM SITE WHERE SITE_CD = (SELECT SITE_CD FROM EMP WHERE EMP_NM = 'Maureen Platt')"]
    - ["who should I ask for at Van Dijk Bulbs", "SELECT CONTACT FROM SUPP WHERE SUPP_NM = 'Van Dijk Bulbs'"]
    - ["ticket's fallen off the Teak Bench, what's it go for", "SELECT SELL_PR FROM STK_ITEM WHERE DESCR = 'Teak Bench'", "Print shelf labels"]
    - ["when is PI-7010 due // and who's it from", "SELECT SUPP_NM FROM SUPP WHERE SUPP_CD = (SELECT SUPP_CD FROM AP_INV WHERE INV_NO = 'PI-7010')", "Authorise an invoice"]
    - ["which shrubs have sold out // try bedding instead", "SELECT DESCR FROM STK_ITEM WHERE PROD_GRP = 'BEDDING' AND QOH = 0"]
    - ["does staff discount work on things already reduced", "SEARCH", "Replace discount card"]
    - ["there's half dead plants going in the skip and I'd happily give them a home", "SEARCH", "Write off stock"]
    - ["Lady has brought back a shrub she bought three years ago, no receipt.", "SEARCH"]
    - ["what rate is overtime on Easter Monday", "SEARCH", "Claim overtime"]
    - ["split a drum of weedkiller in the warehouse", "SEARCH", "Reorder stock"]
    - ["how heavy a bag of compost can one person lift", "SEARCH"]
    - ["Is someone in Gareth Owen's job permitted to drive the forklift?", "SEARCH (SELECT JOB FROM EMP WHERE EMP_NM = 'Gareth Owen')"]
    - ["frost got 30 trays of petunias, take them off the books", "START", "Write off stock"]
    - ["happy with PI-6702, pass it for payment", "START", "Authorise an invoice"]
# Football club's stadium
- tables:
    events: {about: "Matches and other events at the stadium.", columns: "event_id event_name event_date event_type stewards_needed stewards_confirmed televised safety_officer_id", values: {event_type: [league, cup, friendly, concert]}}
    my_matchday_duties: {about: "Duties that the user has worked.", columns: "duty_date event_id post hours pay stand_id", values: {post: [turnstiles, pitchside, car_park, hospitality, away_section]}}
    my_travel_claims: {about: "The user's claims for away trips.", columns: "claim_ref travelled_on mode miles amount settled", values: {mode: [own_car, train, coach]}}
    stands: {about: "The stands of the ground.", columns: "stand_id stand_name seats wheelchair_bays built supervisor_id"}
    suites: {about: "Hospitality boxes and lounges.", columns: "suite_name stand_id covers hire_price pitch_view host_id caterer_id"}
    caterer: {one: true, about: "One catering contractor.", columns: "caterer_id company head_chef phone email"}
    staff_card: {one: true, about: "One member of club staff.", columns: "staff_id name role mobile email call_sign"}
  questions:
    - ["what have I made scanning tickets on the gates since August", "SELECT sum(pay) FROM my_matchday_duties WHERE post = 'turnstiles' AND duty_date >= 'August'", "Query my pay"]
    - ["miles I put on my own motor for the club in 2025", "SELECT sum(miles) FROM my_travel_claims WHERE mode = 'own_car' AND travelled_on = '2025'", "Claim travel"]
    - ["Why is it always me with the visiting fans? how many times this year", "SELECT count(*) FROM my_matchday_duties WHERE post = 'away_section' AND duty_date = 'this year'"]
    - ["how much rail fare does the club owe me", "SELECT sum(amount) FROM my_travel_claims WHERE mode = 'train' AND settled = false", "Claim travel"]
    - ["most modern stand in the ground", "SELECT stand_name FROM stands ORDER BY built DESC LIMIT 1"]
    - ["whats the next gig we're hosting", "SELECT event_name FROM events WHERE event_type = 'concert' AND event_date >= 'today' ORDER BY event_date ASC LIMIT 1", "Offer availability"]
    - ["bargain basement box that still looks onto the grass", "SELECT suite_name FROM suites WHERE pitch_view = true ORDER BY hire_price ASC LIMIT 1"]
    - ["which event are we most short-handed for", "SELECT event_name FROM events ORDER BY stewards_needed - stewards_confirmed DESC LIMIT 1", "Request agency stewards"]
    - ["cup ties on the telly that call for 200 stewards or more", "SELECT event_name FROM events WHERE event_type = 'cup' AND televised = true AND stewards_needed >= 200"]
    - ["Sponsor wants to feed at least 30 for less than £2,000. Which lounges?", "SELECT suite_name FROM suites WHERE covers >= 30 AND hire_price < 2000", "Reserve a suite"]
    - ["stints of mine that went beyond 7 hours, car park aside", "SELECT * FROM my_matchday_duties WHERE hours > 7 AND post != 'car_park'", "Query my pay"]
    - ["how many more hi-vis do we have to find for Summer Sounds", "SELECT stewards_needed - stewards_confirmed FROM events WHERE event_name = 'Summer Sounds'", "Request agency stewards"]
    - ["league games where we've got stewards to spare", "SELECT event_name FROM events WHERE event_type = 'league' AND stewards_confirmed > stewards_needed"]
    - ["any friendlies still to be played", "SELECT event_name FROM events WHERE event_type = 'friendly' AND event_date >= 'today'", "Offer availability"]
    - ["my earnings laid out by the month", "SELECT month(duty_date), sum(pay) FROM my_matchday_duties GROUP BY month(duty_date)"]
    - ["for each stand, the number of boxes with a view of the pitch", "SELECT stand_name, count(*) FROM suites JOIN stands WHERE pitch_view = true GROUP BY stand_name", "Reserve a suite"]
    - ["who does the grub in the Legends Lounge", "SELECT company FROM caterer WHERE caterer_id = (SELECT caterer_id FROM suites WHERE suite_name = 'Legends Lounge')"]
    - ["been moved to the Railway End, who do i report to there", "SELECT name FROM staff_card WHERE staff_id = (SELECT supervisor_id FROM stands WHERE stand_name = 'Railway End')", "Withdraw from a fixture"]
    - ["how do I raise the safety officer for Rovers v City on the radio, what's the call sign", "SELECT call_sign FROM staff_card WHERE staff_id = (SELECT safety_officer_id FROM events WHERE event_name = 'Rovers v City')", "Report an incident"]
    - ["who meets and greets in our dearest suite", "SELECT name FROM staff_card WHERE staff_id = (SELECT host_id FROM suites ORDER BY hire_price DESC LIMIT 1)"]
    - ["mobile of the supervisor for the stand I was in last time out", "SELECT mobile FROM staff_card WHERE staff_id = (SELECT supervisor_id FROM stands WHERE stand_id = (SELECT stand_id FROM my_matchday_duties ORDER BY duty_date DESC LIMIT 1))", "Report an incident"]
    - ["which side of the ground is the 1923 Club", "SELECT stand_name FROM stands WHERE stand_id = (SELECT stand_id FROM suites WHERE suite_name = '1923 Club')"]
    - ["my best paid day, what was the event", "SELECT event_name FROM events WHERE event_id = (SELECT event_id FROM my_matchday_duties ORDER BY pay DESC LIMIT 1)", "Query my pay"]
    - ["who's in charge of the cooking at Platter & Co", "SELECT head_chef FROM caterer WHERE company = 'Platter & Co'"]
    - ["have they coughed up for TC-419", "SELECT settled FROM my_travel_claims WHERE claim_ref = 'TC-419'", "Claim travel"]
    - ["how many does the North Bank hold // and disabled spaces", "SELECT wheelchair_bays FROM stands WHERE stand_name = 'North Bank'"]
    - ["events in March // drop the ones being broadcast", "SELECT event_name FROM events WHERE event_date = 'March' AND televised = false", "Offer availability"]
    - ["match got called off for a frozen pitch after I'd already driven in", "SEARCH", "Claim travel"]
    - ["are stewards allowed to lay hands on a pitch invader", "SEARCH", "Report an incident"]
    - ["I had a fiver on us to go down before I started working here", "SEARCH"]
    - ["pence per mile for away trips?", "SEARCH", "Claim travel"]
    - ["My nephew would love a signed shirt and I pass the players in the tunnel.", "SEARCH"]
    - ["minimum number of games a season to stay on the books", "SEARCH", "Withdraw from a fixture"]
    - ["for the kind of event Boxing Day Derby is, can fans drink in their seats", "SEARCH (SELECT event_type FROM events WHERE event_name = 'Boxing Day Derby')"]
    - ["can't do Tuesday night after all, take me off it", "START", "Withdraw from a fixture"]
    - ["we need 25 more bodies from the agency for Saturday, sort it please", "START", "Request agency stewards"]
# Movie theater chain
- tables:
    myPunches: {about: "The crew member's worked shifts.", columns: "workDate station hoursWorked missedBreak theaterId", values: {station: [box_office, concessions, usher, projection, bar]}}
    myCompTickets: {about: "Free tickets that the crew member has redeemed.", columns: "redeemedOn filmTitle ticketCount faceValue screenFormat", values: {screenFormat: [standard, imax, three_d]}}
    myCrew: {about: "The manager's direct reports.", columns: "associateId fullName hiredOn wage canServeAlcohol ptoAccrued ptoUsed foodCardExpires"}
    serviceTickets: {about: "Repair jobs at the theaters.", columns: "ticketId theaterId assetType priority openedOn isResolved quotedCost finalCost contractorId reportedById", values: {assetType: [projector, hvac, seating, popper, plumbing], priority: [low, normal, urgent]}}
    theaters: {about: "All theaters in the circuit.", columns: "theaterId theaterName state screenCount hasRecliners managerId"}
    getContractor: {one: true, about: "One repair contractor.", columns: "contractorId businessName dispatchPhone email hourlyRate"}
    getAssociate: {one: true, about: "One associate's directory entry.", columns: "associateId fullName title phone email theaterId"}
  questions:
    - ["how many freebies have I burned through this month", "SELECT sum(ticketCount) FROM myCompTickets WHERE redeemedOn = 'this month'", "Request comp tickets"]
    - ["time spent slinging popcorn and soda in the last 2 weeks", "SELECT sum(hoursWorked) FROM myPunches WHERE station = 'concessions' AND workDate = 'the last 2 weeks'"]
    - ["we're owed extra when we work thru lunch. how many shifts did that happen to me in June", "SELECT count(*) FROM myPunches WHERE missedBreak = true AND workDate = 'June'", "Correct a punch"]
    - ["what would my free IMAX trips have cost a regular person last year", "SELECT sum(faceValue) FROM myCompTickets WHERE screenFormat = 'imax' AND redeemedOn = 'last year'"]
    - ["Seniority picks first for Thanksgiving. Who's that on my crew?", "SELECT fullName FROM myCrew ORDER BY hiredOn ASC LIMIT 1", "Publish the schedule"]
    - ["biggest multiplex we've got in Ohio", "SELECT theaterName FROM theaters WHERE state = 'Ohio' ORDER BY screenCount DESC LIMIT 1"]
    - ["which of my folks is closest to running out of PTO", "SELECT fullName FROM myCrew ORDER BY ptoAccrued - ptoUsed ASC LIMIT 1", "Approve time off"]
    - ["last movie i saw on the house", "SELECT filmTitle FROM myCompTickets ORDER BY redeemedOn DESC LIMIT 1", "Request comp tickets"]
    - ["A/C jobs marked urgent that nobody's fixed", "SELECT * FROM serviceTickets WHERE assetType = 'hvac' AND priority = 'urgent' AND isResolved = false", "Open a service ticket"]
    - ["houses outside Texas with 10+ screens and still the old upright chairs", "SELECT theaterName FROM theaters WHERE state != 'Texas' AND screenCount >= 10 AND hasRecliners = false"]
    - ["who've I got that can pour beer and makes $17 or less", "SELECT fullName FROM myCrew WHERE canServeAlcohol = true AND wage <= 17", "Publish the schedule"]
    - ["repairs that came in higher than the estimate", "SELECT * FROM serviceTickets WHERE finalCost > quotedCost"]
    - ["Brianna Holt wants a week in Cancun, what's left in her bank", "SELECT ptoAccrued - ptoUsed FROM myCrew WHERE fullName = 'Brianna Holt'", "Approve time off"]
    - ["health dept is here!! whose food handler card is no good anymore", "SELECT fullName FROM myCrew WHERE foodCardExpires < 'today'"]
    - ["what breaks? ticket counts for every type of equipment", "SELECT assetType, count(*) FROM serviceTickets GROUP BY assetType", "Open a service ticket"]
    - ["week over week, my hours up in the booth running film", "SELECT week(workDate), sum(hoursWorked) FROM myPunches WHERE station = 'projection' GROUP BY week(workDate)"]
    - ["no one's shown for ST-8841, get me their dispatch", "SELECT dispatchPhone FROM getContractor WHERE contractorId = (SELECT contractorId FROM serviceTickets WHERE ticketId = 'ST-8841')", "Open a service ticket"]
    - ["who called in ST-7302", "SELECT fullName FROM getAssociate WHERE associateId = (SELECT reportedById FROM serviceTickets WHERE ticketId = 'ST-7302')"]
    - ["the stalest open ticket is at what location", "SELECT theaterName FROM theaters WHERE theaterId = (SELECT theaterId FROM serviceTickets WHERE isResolved = false ORDER BY openedOn ASC LIMIT 1)", "Close a service ticket"]
    - ["Starlite 12 is whose building", "SELECT fullName FROM getAssociate WHERE associateId = (SELECT managerId FROM theaters WHERE theaterName = 'Starlite 12')"]
    - ["which company did we use for the most recent toilet or pipe problem", "SELECT businessName FROM getContractor WHERE contractorId = (SELECT contractorId FROM serviceTickets WHERE assetType = 'plumbing' ORDER BY openedOn DESC LIMIT 1)", "Open a service ticket"]
    - ["I'd like to borrow Andre Sims for a weekend; email of his theater's manager?", "SELECT email FROM getAssociate WHERE associateId = (SELECT managerId FROM theaters WHERE theaterId = (SELECT theaterId FROM getAssociate WHERE fullName = 'Andre Sims'))", "Publish the schedule"]
    - ["digits for my top paid crew member", "SELECT phone FROM getAssociate WHERE associateId = (SELECT associateId FROM myCrew ORDER BY wage DESC LIMIT 1)"]
    - ["what's an hour of Lumen Tech's time run us", "SELECT hourlyRate FROM getContractor WHERE businessName = 'Lumen Tech'", "Close a service ticket"]
    - ["did ST-9015 ever get taken care of", "SELECT isResolved FROM serviceTickets WHERE ticketId = 'ST-9015'", "Close a service ticket"]
    - ["final cost of all projector repairs // vs the popcorn machines?", "SELECT sum(finalCost) FROM serviceTickets WHERE assetType = 'popper'"]
    - ["theater with the fewest screens // manager's phone", "SELECT phone FROM getAssociate WHERE associateId = (SELECT managerId FROM theaters ORDER BY screenCount ASC LIMIT 1)", "Correct a punch"]
    - ["can comps be used opening weekend", "SEARCH", "Request comp tickets"]
    - ["there's a dude in row F recording the whole movie", "SEARCH", "Open a service ticket"]
    - ["my drawer came up $22 short tonight", "SEARCH", "Correct a punch"]
    - ["How old do you have to be to serve alcohol at our bars?", "SEARCH"]
    - ["A mom bought R-rated tickets for her 14 year olds and left.", "SEARCH"]
    - ["does unused PTO get cashed out when you quit", "SEARCH", "Approve time off"]
    - ["what response time does ST-8120's priority entitle us to", "SEARCH (SELECT priority FROM serviceTickets WHERE ticketId = 'ST-8120')", "Open a service ticket"]
    - ["recliner D7 in auditorium 3 is stuck, write it up", "START", "Open a service ticket"]
    - ["next week's schedule looks good, push it out to everyone", "START", "Publish the schedule"]
# Ski resort
- tables:
    my_contract: {one: true, about: "The worker's seasonal contract.", columns: "position seasons_worked base_rate last_day boss_no lodge_no"}
    my_lessons: {about: "Lessons that the instructor has given.", columns: "given_on sport lesson_kind students hours tips requested_by_name", values: {sport: [alpine, snowboard, nordic], lesson_kind: [private, adult_group, kids_camp]}}
    my_deductions: {about: "Amounts taken from the worker's pay.", columns: "taken_on item amount pay_run refundable", values: {item: [housing, meal_plan, uniform_deposit, shuttle]}}
    staff_lodges: {about: "Employee housing.", columns: "lodge_no lodge_name weekly_rent beds beds_filled minutes_to_base pets_allowed warden_no"}
    clinics: {about: "Instructor training clinics.", columns: "clinic_name sport level fee held_on signup_deadline trainer_no lift_no", values: {sport: [alpine, snowboard, nordic]}}
    lift: {one: true, about: "One lift on the mountain.", columns: "lift_no lift_name first_chair last_chair hut_phone foreman_no"}
    worker: {one: true, about: "One resort worker.", columns: "worker_no name department cell email lodge_no"}
  questions:
    - ["how much do they dock me for my bed, all told since November", "SELECT sum(amount) FROM my_deductions WHERE item = 'housing' AND taken_on >= 'November'", "Apply for housing"]
    - ["hours wrangling groms at camp last week", "SELECT sum(hours) FROM my_lessons WHERE lesson_kind = 'kids_camp' AND given_on = 'last week'", "Log a lesson"]
    - ["what does a one-on-one usually tip me", "SELECT avg(tips) FROM my_lessons WHERE lesson_kind = 'private'"]
    - ["Of everything that's come out of my checks, how much do I get back?", "SELECT sum(amount) FROM my_deductions WHERE refundable = true", "Return uniform"]
    - ["i hate commuting. staff digs nearest the hill", "SELECT lodge_name FROM staff_lodges ORDER BY minutes_to_base ASC LIMIT 1"]
    - ["lowest rent where my dog can come", "SELECT lodge_name FROM staff_lodges WHERE pets_allowed = true ORDER BY weekly_rent ASC LIMIT 1", "Apply for housing"]
    - ["gnarliest, top level boarding clinic on offer", "SELECT clinic_name FROM clinics WHERE sport = 'snowboard' ORDER BY level DESC LIMIT 1", "Join a clinic"]
    - ["which lodge is the emptiest in terms of spare bunks", "SELECT lodge_name FROM staff_lodges ORDER BY beds - beds_filled DESC LIMIT 1"]
    - ["allergic to cats so: no-pet housing, within 15 min, below 180 a week", "SELECT lodge_name FROM staff_lodges WHERE pets_allowed = false AND minutes_to_base <= 15 AND weekly_rent < 180", "Apply for housing"]
    - ["free clinics at level 2 or above that aren't cross country", "SELECT clinic_name FROM clinics WHERE fee = 0 AND level >= 2 AND sport != 'nordic'"]
    - ["lessons where they asked for me personally and then stiffed me on the tip", "SELECT * FROM my_lessons WHERE requested_by_name = true AND tips = 0", "Log a lesson"]
    - ["lodges that are packed to the rafters", "SELECT lodge_name FROM staff_lodges WHERE beds_filled >= beds"]
    - ["how many days between sign-ups closing and Bumps and Trees actually running", "SELECT days(signup_deadline, held_on) FROM clinics WHERE clinic_name = 'Bumps and Trees'", "Join a clinic"]
    - ["what clinics haven't I missed the cutoff for", "SELECT clinic_name FROM clinics WHERE signup_deadline >= 'today'", "Join a clinic"]
    - ["itemize January's deductions, one total per thing", "SELECT item, sum(amount) FROM my_deductions WHERE taken_on = 'January' GROUP BY item"]
    - ["students i've taught in each discipline", "SELECT sport, sum(students) FROM my_lessons GROUP BY sport", "Log a lesson"]
    - ["locked out of my room at 1am, cell for the RA of my building", "SELECT cell FROM worker WHERE worker_no = (SELECT warden_no FROM staff_lodges WHERE lodge_no = (SELECT lodge_no FROM my_contract))", "Report a housing fault"]
    - ["which chair do we meet at for Carving Tune-Up", "SELECT lift_name FROM lift WHERE lift_no = (SELECT lift_no FROM clinics WHERE clinic_name = 'Carving Tune-Up')"]
    - ["head liftie on Eagle Express", "SELECT name FROM worker WHERE worker_no = (SELECT foreman_no FROM lift WHERE lift_name = 'Eagle Express')", "Replace my pass"]
    - ["where's Mateo Ruiz bunking", "SELECT lodge_name FROM staff_lodges WHERE lodge_no = (SELECT lodge_no FROM worker WHERE name = 'Mateo Ruiz')"]
    - ["who's coaching the spendiest clinic", "SELECT name FROM worker WHERE worker_no = (SELECT trainer_no FROM clinics ORDER BY fee DESC LIMIT 1)", "Join a clinic"]
    - ["someone to email about Marmot House, like whoever's in charge", "SELECT email FROM worker WHERE worker_no = (SELECT warden_no FROM staff_lodges WHERE lodge_name = 'Marmot House')", "Report a housing fault"]
    - ["first day and no clue who I'm working for, name?", "SELECT name FROM worker WHERE worker_no = (SELECT boss_no FROM my_contract)"]
    - ["when does Sunrise Quad stop spinning", "SELECT last_chair FROM lift WHERE lift_name = 'Sunrise Quad'"]
    - ["booking my flight home, when am I done here", "SELECT last_day FROM my_contract", "Extend my season"]
    - ["what is the rent at Aspen Bunkhouse // any vacancies, how many", "SELECT beds - beds_filled FROM staff_lodges WHERE lodge_name = 'Aspen Bunkhouse'", "Apply for housing"]
    - ["my tips in February // from the boarders only", "SELECT sum(tips) FROM my_lessons WHERE given_on = 'February' AND sport = 'snowboard'"]
    - ["Tweaked my knee free skiing in uniform between lessons.", "SEARCH", "Log a lesson"]
    - ["how many nights can a friend crash in staff housing", "SEARCH", "Apply for housing"]
    - ["does our pass get us anything at other mountains", "SEARCH", "Replace my pass"]
    - ["it's 4:30 and nobody has come to collect one of my camp kids", "SEARCH"]
    - ["what happens to the uniform deposit if you bail early", "SEARCH", "Return uniform"]
    - ["no snow, lifts shut all week, and rent is still due", "SEARCH"]
    - ["have I done enough winters for the returner bonus", "SEARCH (SELECT seasons_worked FROM my_contract)", "Extend my season"]
    - ["dropped my pass off the chair, need a new one made", "START", "Replace my pass"]
    - ["I'd love to stay on through April 20, can you set that up?", "START", "Extend my season"]
# Fashion retailer
- tables:
    my_comm: {about: "The user's sales and commission lines.", columns: "txn_dt prod_cat units sale_val comm_amt rtn_ind", values: {prod_cat: [FOOTWEAR, DENIM, OUTERWEAR, ACCESSORIES, TAILORING]}}
    my_allow: {about: "The user's clothing allowance spending.", columns: "use_dt prod_cat item_desc rrp amt_used", values: {prod_cat: [FOOTWEAR, DENIM, OUTERWEAR, ACCESSORIES, TAILORING]}}
    my_reports: {about: "The user's store team.", columns: "emp_id emp_nm ctr_hrs svc_dt keyhldr_ind prob_end_dt sls_tgt sls_act"}
    str_list: {about: "All stores.", columns: "str_no str_nm str_typ sqft shrink_pct footfall mgr_id rgn_cd", values: {str_typ: [FLAGSHIP, MALL, OUTLET, CONCESSION]}}
    xfer: {about: "Stock transfers sent to stores.", columns: "xfer_no str_no ship_dt qty_sent qty_rcvd carr_cd"}
    carrier: {one: true, about: "One delivery firm.", columns: "carr_cd carr_nm tel claims_email cutoff_tm"}
    emp_mst: {one: true, about: "One employee.", columns: "emp_id emp_nm job_ttl email mob str_no"}
  questions:
    - ["pairs of jeans i shifted on Saturday", "SELECT sum(units) FROM my_comm WHERE prod_cat = 'DENIM' AND txn_dt = 'Saturday'"]
    - ["how much uniform money have I got through on shoes this year", "SELECT sum(amt_used) FROM my_allow WHERE prod_cat = 'FOOTWEAR' AND use_dt = 'this year'", "Order from allowance"]
    - ["commission tied up in stuff people brought back in January", "SELECT sum(comm_amt) FROM my_comm WHERE rtn_ind = true AND txn_dt = 'January'", "Query commission"]
    - ["when I sell a suit whats the sale worth on average", "SELECT avg(sale_val) FROM my_comm WHERE prod_cat = 'TAILORING'"]
    - ["which outlet loses most to shoplifters and the like", "SELECT str_nm FROM str_list WHERE str_typ = 'OUTLET' ORDER BY shrink_pct DESC LIMIT 1", "Report a theft"]
    - ["deadest shop for people through the door", "SELECT str_nm FROM str_list ORDER BY footfall ASC LIMIT 1"]
    - ["Of mine who can lock up, who has the least time served?", "SELECT emp_nm FROM my_reports WHERE keyhldr_ind = true ORDER BY svc_dt DESC LIMIT 1", "Add a keyholder"]
    - ["fanciest thing I've had on my allowance by ticket price", "SELECT item_desc FROM my_allow ORDER BY rrp DESC LIMIT 1", "Order from allowance"]
    - ["my non keyholders contracted for more than 24", "SELECT emp_nm FROM my_reports WHERE keyhldr_ind = false AND ctr_hrs > 24", "Add a keyholder"]
    - ["shopping centre branches smaller than 3000 sq ft with stock loss at 2% or worse", "SELECT str_nm FROM str_list WHERE str_typ = 'MALL' AND sqft < 3000 AND shrink_pct >= 2"]
    - ["coats I sold for upwards of 300 that stayed sold", "SELECT * FROM my_comm WHERE prod_cat = 'OUTERWEAR' AND sale_val > 300 AND rtn_ind = false", "Query commission"]
    - ["who in my team isn't hitting their number", "SELECT emp_nm FROM my_reports WHERE sls_act < sls_tgt", "Start a performance plan"]
    - ["pieces gone walkabout across last month's transfers", "SELECT sum(qty_sent - qty_rcvd) FROM xfer WHERE ship_dt = 'last month'"]
    - ["which of my team are still in their trial period", "SELECT emp_nm FROM my_reports WHERE prob_end_dt >= 'today'", "Confirm probation"]
    - ["average shrink, one line per kind of store", "SELECT str_typ, avg(shrink_pct) FROM str_list GROUP BY str_typ"]
    - ["quarterly view of my commission on bags, belts n bits", "SELECT quarter(txn_dt), sum(comm_amt) FROM my_comm WHERE prod_cat = 'ACCESSORIES' GROUP BY quarter(txn_dt)", "Query commission"]
    - ["boxes on T-5590 were soaked, where do I send the courier a claim", "SELECT claims_email FROM carrier WHERE carr_cd = (SELECT carr_cd FROM xfer WHERE xfer_no = 'T-5590')", "Request a stock transfer"]
    - ["Bluewater has a new manager apparently, who is it", "SELECT emp_nm FROM emp_mst WHERE emp_id = (SELECT mgr_id FROM str_list WHERE str_nm = 'Bluewater')", "Add a keyholder"]
    - ["T-6021 is headed where", "SELECT str_nm FROM str_list WHERE str_no = (SELECT str_no FROM xfer WHERE xfer_no = 'T-6021')"]
    - ["want to drop my star seller a note, email pls", "SELECT email FROM emp_mst WHERE emp_id = (SELECT emp_id FROM my_reports ORDER BY sls_act DESC LIMIT 1)", "Nominate for an award"]
    - ["whose vans took the latest transfer", "SELECT carr_nm FROM carrier WHERE carr_cd = (SELECT carr_cd FROM xfer ORDER BY ship_dt DESC LIMIT 1)"]
    - ["I must warn the manager receiving T-4418. Mobile?", "SELECT mob FROM emp_mst WHERE emp_id = (SELECT mgr_id FROM str_list WHERE str_no = (SELECT str_no FROM xfer WHERE xfer_no = 'T-4418'))", "Request a stock transfer"]
    - ["where did Priya Nandra end up, which store", "SELECT str_nm FROM str_list WHERE str_no = (SELECT str_no FROM emp_mst WHERE emp_nm = 'Priya Nandra')"]
    - ["latest we can hand parcels to SwiftLink", "SELECT cutoff_tm FROM carrier WHERE carr_nm = 'SwiftLink'", "Request a stock transfer"]
    - ["how many hrs a week am I obliged to give Chloe Marsden per her contract", "SELECT ctr_hrs FROM my_reports WHERE emp_nm = 'Chloe Marsden'"]
    - ["what's Owen Tait sold // how's that against his target, in percent", "SELECT 100 * sls_act / sls_tgt FROM my_reports WHERE emp_nm = 'Owen Tait'", "Start a performance plan"]
    - ["name the flagships // busiest one", "SELECT str_nm FROM str_list WHERE str_typ = 'FLAGSHIP' ORDER BY footfall DESC LIMIT 1"]
    - ["I did all the fitting room work and a colleague rang it through as hers", "SEARCH", "Query commission"]
    - ["am I ok to put old allowance pieces on Vinted", "SEARCH", "Order from allowance"]
    - ["should we ever follow a shoplifter out of the store", "SEARCH", "Report a theft"]
    - ["Bag checks keep us ten minutes after we've clocked off.", "SEARCH"]
    - ["can a keyholder open up alone", "SEARCH", "Add a keyholder"]
    - ["one of my girls has just told me she's expecting", "SEARCH"]
    - ["what returns window applies in a store of Bicester's type", "SEARCH (SELECT str_typ FROM str_list WHERE str_nm = 'Bicester')"]
    - ["Owen's passed his three months, make it official", "START", "Confirm probation"]
    - ["get 6 of the camel trench sent over from Bluewater", "START", "Request a stock transfer"]
# Cruise line
- tables:
    get_crew_member: {one: true, about: "Returns one crew member.", columns: "crew_number full_name rank_title cabin_number deck_phone email_address vessel_code"}
    list_fleet_vessels: {about: "Ships in the fleet.", columns: "vessel_code vessel_name year_launched crew_berths crew_on_board cruising_region has_crew_gym master_crew_number home_port_code", values: {cruising_region: [caribbean, mediterranean, alaska, northern_europe]}}
    get_port_agent: {one: true, about: "Returns the agent for one port.", columns: "port_code port_name agency_name emergency_phone agency_email"}
    my_sea_service_periods: {about: "The user's contracts on board.", columns: "contract_reference vessel_code sign_on_date sign_off_date days_at_sea appraisal_score appraiser_crew_number"}
    my_onboard_account_charges: {about: "What the user has bought on board.", columns: "charge_date charge_category charge_amount vessel_code is_settled", values: {charge_category: [internet, crew_bar, laundry, shop, shore_excursion]}}
    my_wage_allotments: {about: "Wages that the user has sent ashore.", columns: "transfer_date beneficiary_name amount_sent transfer_fee transfer_status", values: {transfer_status: [processing, delivered, failed]}}
    list_safety_courses: {about: "Upcoming safety courses ashore.", columns: "course_title start_date length_in_days is_mandatory maximum_participants registered_participants port_code instructor_crew_number"}
  questions:
    - ["wifi is eating my salary, what was the damage last month", "SELECT sum(charge_amount) FROM my_onboard_account_charges WHERE charge_category = 'internet' AND charge_date = 'last month'", "Buy an internet package"]
    - ["money I wired home in 2025 that actually arrived", "SELECT sum(amount_sent) FROM my_wage_allotments WHERE transfer_date = '2025' AND transfer_status = 'delivered'", "Send money home"]
    - ["For my licence upgrade: sea time from contracts I joined since 2022", "SELECT sum(days_at_sea) FROM my_sea_service_periods WHERE sign_on_date >= '2022'"]
    - ["what am i charged to send money, going on my average this year", "SELECT avg(transfer_fee) FROM my_wage_allotments WHERE transfer_date = 'this year'", "Send money home"]
    - ["which is the old lady of the fleet", "SELECT vessel_name FROM list_fleet_vessels ORDER BY year_launched ASC LIMIT 1"]
    - ["compulsory course thats over quickest", "SELECT course_title FROM list_safety_courses WHERE is_mandatory = true ORDER BY length_in_days ASC LIMIT 1", "Book a safety course"]
    - ["shiniest, newest ship doing the Med", "SELECT vessel_name FROM list_fleet_vessels WHERE cruising_region = 'mediterranean' ORDER BY year_launched DESC LIMIT 1", "Request a ship change"]
    - ["to whom did my single largest remittance go", "SELECT beneficiary_name FROM my_wage_allotments ORDER BY amount_sent DESC LIMIT 1"]
    - ["I can't stand cold. Ships from 2018 or later with somewhere for crew to work out, not Alaska", "SELECT vessel_name FROM list_fleet_vessels WHERE year_launched >= 2018 AND has_crew_gym = true AND cruising_region != 'alaska'", "Request a ship change"]
    - ["drinks tabs above $40 i have not cleared", "SELECT * FROM my_onboard_account_charges WHERE charge_category = 'crew_bar' AND charge_amount > 40 AND is_settled = false", "Settle my account"]
    - ["optional courses in October lasting 3 days at most", "SELECT course_title FROM list_safety_courses WHERE is_mandatory = false AND start_date = 'October' AND length_in_days <= 3"]
    - ["could Ocean Aria sleep more crew, and how many", "SELECT crew_berths - crew_on_board FROM list_fleet_vessels WHERE vessel_name = 'Ocean Aria'"]
    - ["order the courses by free places, most first", "SELECT course_title, maximum_participants - registered_participants FROM list_safety_courses ORDER BY maximum_participants - registered_participants DESC", "Book a safety course"]
    - ["how many contracts have I got behind me, finished ones", "SELECT count(*) FROM my_sea_service_periods WHERE sign_off_date < 'today'", "Request a sea service letter"]
    - ["how much has each relative been sent by me", "SELECT beneficiary_name, sum(amount_sent) FROM my_wage_allotments GROUP BY beneficiary_name"]
    - ["what I still owe on board, sorted into categories", "SELECT charge_category, sum(charge_amount) FROM my_onboard_account_charges WHERE is_settled = false GROUP BY charge_category", "Settle my account"]
    - ["who's the skipper of Coral Empress", "SELECT full_name FROM get_crew_member WHERE crew_number = (SELECT master_crew_number FROM list_fleet_vessels WHERE vessel_name = 'Coral Empress')"]
    - ["flight delayed, joining Northern Star at her home port. agent's 24h number please", "SELECT emergency_phone FROM get_port_agent WHERE port_code = (SELECT home_port_code FROM list_fleet_vessels WHERE vessel_name = 'Northern Star')", "Change my flight"]
    - ["who gave me my worst ever evaluation", "SELECT full_name FROM get_crew_member WHERE crew_number = (SELECT appraiser_crew_number FROM my_sea_service_periods ORDER BY appraisal_score ASC LIMIT 1)", "Request a sea service letter"]
    - ["what city would I fly to for Crowd Management", "SELECT port_name FROM get_port_agent WHERE port_code = (SELECT port_code FROM list_safety_courses WHERE course_title = 'Crowd Management')", "Change my flight"]
    - ["lost touch with Rodel Manalo, what is he sailing on now", "SELECT vessel_name FROM list_fleet_vessels WHERE vessel_code = (SELECT vessel_code FROM get_crew_member WHERE full_name = 'Rodel Manalo')"]
    - ["email of the present captain of my very first ship", "SELECT email_address FROM get_crew_member WHERE crew_number = (SELECT master_crew_number FROM list_fleet_vessels WHERE vessel_code = (SELECT vessel_code FROM my_sea_service_periods ORDER BY sign_on_date ASC LIMIT 1))"]
    - ["Advanced Firefighting is taken by which instructor", "SELECT full_name FROM get_crew_member WHERE crew_number = (SELECT instructor_crew_number FROM list_safety_courses WHERE course_title = 'Advanced Firefighting')", "Book a safety course"]
    - ["which door do I knock on for Ioana Petrescu", "SELECT cabin_number FROM get_crew_member WHERE full_name = 'Ioana Petrescu'", "Request a cabin move"]
    - ["what firm handles us in Cozumel", "SELECT agency_name FROM get_port_agent WHERE port_name = 'Cozumel'"]
    - ["my laundry charges this month // and tours ashore", "SELECT sum(charge_amount) FROM my_onboard_account_charges WHERE charge_category = 'shore_excursion' AND charge_date = 'this month'", "Settle my account"]
    - ["which course starts first // email whoever teaches it, what's the address", "SELECT email_address FROM get_crew_member WHERE crew_number = (SELECT instructor_crew_number FROM list_safety_courses ORDER BY start_date ASC LIMIT 1)"]
    - ["My father is in hospital and I have four months of contract left.", "SEARCH", "Change my flight"]
    - ["how much may you drink in the crew bar when off duty", "SEARCH", "Settle my account"]
    - ["cabin mate snores so bad i get 3 hours a night, dont know my options", "SEARCH", "Request a cabin move"]
    - ["are we on wages during safety courses", "SEARCH", "Book a safety course"]
    - ["a passenger has invited me to dinner in port", "SEARCH"]
    - ["who pays for the seafarer medical", "SEARCH"]
    - ["does Anton Kovac's rank let him bring his wife aboard", "SEARCH (SELECT rank_title FROM get_crew_member WHERE full_name = 'Anton Kovac')"]
    - ["pls transfer 600 dollars to my mother", "START", "Send money home"]
    - ["top me up with 5GB", "START", "Buy an internet package"]
# Restaurant group
- tables:
    my_job: {one: true, about: "The employee's own job record.", columns: "title average_weekly_hours hired restaurant_no reports_to"}
    my_checkouts: {about: "The server's end-of-shift reports.", columns: "service_date meal_period guests net_sales card_tips cash_tips tip_out", values: {meal_period: [brunch, lunch, happy_hour, dinner]}}
    my_time_away: {about: "The employee's leave requests.", columns: "request_no begins hours type decision decided_by", values: {type: [vacation, sick, parental, jury], decision: [waiting, approved, denied]}}
    restaurants: {about: "The group's restaurants.", columns: "restaurant_no restaurant_name city seats patio opened food_budget food_spend chef_no"}
    purveyor_bills: {about: "Bills from food and drink purveyors.", columns: "bill_no purveyor_no restaurant_no goods billed_on pay_by amount paid signed_for_by", values: {goods: [seafood, meat, produce, liquor, linens]}}
    purveyors: {about: "Approved purveyors.", columns: "purveyor_no purveyor_name minimum_order miles_away organic delivers_weekends phone account_owner_no"}
    team_member: {one: true, about: "One person who works for the group.", columns: "member_no name title cell email restaurant_no"}
  questions:
    - ["what did I kick back to the bussers and bar in March", "SELECT sum(tip_out) FROM my_checkouts WHERE service_date = 'March'", "Report tips"]
    - ["Apartment application wants proof. Plastic and cash tips together, last year", "SELECT sum(card_tips + cash_tips) FROM my_checkouts WHERE service_date = 'last year'", "Request income verification"]
    - ["covers I average on a supper shift", "SELECT avg(guests) FROM my_checkouts WHERE meal_period = 'dinner'"]
    - ["how many hours was I granted for the new baby", "SELECT sum(hours) FROM my_time_away WHERE type = 'parental' AND decision = 'approved'", "Ask for time off"]
    - ["which spot was the original", "SELECT restaurant_name FROM restaurants ORDER BY opened ASC LIMIT 1"]
    - ["most local organic purveyor, it's for the menu blurb", "SELECT purveyor_name FROM purveyors WHERE organic = true ORDER BY miles_away ASC LIMIT 1", "Add a purveyor"]
    - ["just need a tiny drop on Sunday, which weekend deliverer lets me order the least", "SELECT purveyor_name FROM purveyors WHERE delivers_weekends = true ORDER BY minimum_order ASC LIMIT 1", "Place an order"]
    - ["kitchen that's deepest in the red on its food budget", "SELECT restaurant_name FROM restaurants ORDER BY food_spend - food_budget DESC LIMIT 1"]
    - ["rehearsal dinner for 90, al fresco a must, Chicago only: which of ours work", "SELECT restaurant_name FROM restaurants WHERE seats >= 90 AND patio = true AND city = 'Chicago'"]
    - ["unsettled bills under $300 for anything but booze", "SELECT * FROM purveyor_bills WHERE paid = false AND amount < 300 AND goods != 'liquor'", "Approve a bill"]
    - ["brunches where I rang more than 1500", "SELECT * FROM my_checkouts WHERE meal_period = 'brunch' AND net_sales > 1500", "Report tips"]
    - ["days when cash beat cards for my tips", "SELECT service_date FROM my_checkouts WHERE cash_tips > card_tips"]
    - ["how much does Juniper have left to play with for food", "SELECT food_budget - food_spend FROM restaurants WHERE restaurant_name = 'Juniper'", "Place an order"]
    - ["fishmonger's threatening to cut us off. which seafood bills are late and unpaid", "SELECT * FROM purveyor_bills WHERE goods = 'seafood' AND pay_by < 'today' AND paid = false", "Approve a bill"]
    - ["compare my average sales across the meal periods", "SELECT meal_period, avg(net_sales) FROM my_checkouts GROUP BY meal_period"]
    - ["butcher bills added up under each purveyor's name", "SELECT purveyor_name, sum(amount) FROM purveyor_bills JOIN purveyors WHERE goods = 'meat' GROUP BY purveyor_name", "Add a purveyor"]
    - ["whose kitchen is Salt & Ember", "SELECT name FROM team_member WHERE member_no = (SELECT chef_no FROM restaurants WHERE restaurant_name = 'Salt & Ember')"]
    - ["half of B-2207 was rotten. who took it in at the back door", "SELECT name FROM team_member WHERE member_no = (SELECT signed_for_by FROM purveyor_bills WHERE bill_no = 'B-2207')", "Request a credit"]
    - ["who shot down my latest denied request", "SELECT name FROM team_member WHERE member_no = (SELECT decided_by FROM my_time_away WHERE decision = 'denied' ORDER BY begins DESC LIMIT 1)", "Ask for time off"]
    - ["Blue Heron Farms is somebody's account here, what's that person's email", "SELECT email FROM team_member WHERE member_no = (SELECT account_owner_no FROM purveyors WHERE purveyor_name = 'Blue Heron Farms')"]
    - ["number to call about the largest bill we haven't paid", "SELECT phone FROM purveyors WHERE purveyor_no = (SELECT purveyor_no FROM purveyor_bills WHERE paid = false ORDER BY amount DESC LIMIT 1)", "Approve a bill"]
    - ["walk-in door was left open, I need our chef's cell", "SELECT cell FROM team_member WHERE member_no = (SELECT chef_no FROM restaurants WHERE restaurant_no = (SELECT restaurant_no FROM my_job))"]
    - ["B-3140 belongs to which of our places", "SELECT restaurant_name FROM restaurants WHERE restaurant_no = (SELECT restaurant_no FROM purveyor_bills WHERE bill_no = 'B-3140')", "Request a credit"]
    - ["will Lakeside Fish come out on a saturday", "SELECT delivers_weekends FROM purveyors WHERE purveyor_name = 'Lakeside Fish'", "Place an order"]
    - ["any word on TA-655", "SELECT decision FROM my_time_away WHERE request_no = 'TA-655'", "Ask for time off"]
    - ["who do I report to // and where do they work", "SELECT restaurant_name FROM restaurants WHERE restaurant_no = (SELECT restaurant_no FROM team_member WHERE member_no = (SELECT reports_to FROM my_job))"]
    - ["what were we billed for veggies in Q2 // napkins and tablecloths?", "SELECT sum(amount) FROM purveyor_bills WHERE goods = 'linens' AND billed_on = 'Q2'"]
    - ["what percent are servers expected to tip out", "SEARCH", "Report tips"]
    - ["I spent three hours rolling silverware at the tipped wage", "SEARCH", "Report tips"]
    - ["guest at 12 says her throat feels tight after the pesto", "SEARCH"]
    - ["how long after a stomach bug until I'm cleared to come back", "SEARCH", "Ask for time off"]
    - ["My cousin grows mushrooms and would like to become a purveyor; not sure if that's a conflict.", "SEARCH", "Add a purveyor"]
    - ["whats the deal with eating at our sister restaurants", "SEARCH"]
    - ["do I work enough hours to get on the health plan", "SEARCH (SELECT average_weekly_hours FROM my_job)", "Enroll in benefits"]
    - ["walked with $86 cash tonight, declare it for me", "START", "Report tips"]
    - ["ask Lakeside Fish to refund the two cases of dead mussels", "START", "Request a credit"]
