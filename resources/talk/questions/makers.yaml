# Model-written and model-labelled.
# Bicycle maker
- tables:
    parts: {about: "Components held in the stores.", columns: "part_no part_name family on_hand reorder_level unit_cost supplier_id safety_critical", values: {family: [drivetrain, brakes, wheels, tubing, saddles]}}
    my_purchase_orders: {about: "Orders that the buyer has placed.", columns: "po_no supplier_id raised_on due_on qty_ordered qty_received total freight status", values: {freight: [air, sea, road], status: [open, complete, cancelled]}}
    bike_models: {about: "The range of finished bicycles.", columns: "model_name style weight_kg retail_price build_cost launched designer_id", values: {style: [road, mountain, folding, electric, junior]}}
    supplier: {one: true, about: "One supplier's account.", columns: "supplier_id supplier_name country phone email lead_days buyer_id"}
    my_team: {about: "People who report to the user.", columns: "staff_id name trade start_date holiday_left first_aider", values: {trade: [welder, painter, wheel_builder, assembler]}}
    person: {one: true, about: "One entry in the staff directory.", columns: "staff_id name job_title mobile email manager_id"}
    my_profile: {one: true, about: "The user's own HR record.", columns: "name job_title grade start_date manager_id"}
  questions:
    - ["Finance are moaning about planes again. What's the value of the orders I raised last quarter to be flown in?", "SELECT sum(total) FROM my_purchase_orders WHERE freight = 'air' AND raised_on = 'last quarter'", "Book a courier"]
    - ["how many POs have i ended up calling off", "SELECT count(*) FROM my_purchase_orders WHERE status = 'cancelled'", "Cancel a purchase order"]
    - ["typical value of an order of mine that goes by boat", "SELECT avg(total) FROM my_purchase_orders WHERE freight = 'sea'"]
    - ["how much company money have I committed since April", "SELECT sum(total) FROM my_purchase_orders WHERE raised_on >= 'April'", "Request a higher spend limit"]
    - ["lightest e-bike we do", "SELECT model_name FROM bike_models WHERE style = 'electric' ORDER BY weight_kg ASC LIMIT 1"]
    - ["which of my sprayers has been here since the dawn of time, i.e. the longest", "SELECT name FROM my_team WHERE trade = 'painter' ORDER BY start_date ASC LIMIT 1", "Nominate for a service award"]
    - ["what component are we shortest of on the shelf", "SELECT part_name FROM parts ORDER BY on_hand ASC LIMIT 1", "Raise a purchase order"]
    - ["latest addition to the kids range?", "SELECT model_name FROM bike_models WHERE style = 'junior' ORDER BY launched DESC LIMIT 1"]
    - ["MTBs under 13 kilos that sell for no more than 1500", "SELECT model_name FROM bike_models WHERE style = 'mountain' AND weight_kg < 13 AND retail_price <= 1500", "Order a staff bike"]
    - ["safety critical bits we've got fewer than 40 of, leave out brakes", "SELECT part_name FROM parts WHERE safety_critical = true AND on_hand < 40 AND family != 'brakes'"]
    - ["any of my welders trained in first aid with 10+ days still to take", "SELECT name FROM my_team WHERE trade = 'welder' AND first_aider = true AND holiday_left >= 10", "Book a training course"]
    - ["what's dipped below the point where we buy more", "SELECT part_name FROM parts WHERE on_hand < reorder_level", "Raise a purchase order"]
    - ["how many are still to come on PO-4471", "SELECT qty_ordered - qty_received FROM my_purchase_orders WHERE po_no = 'PO-4471'", "Book in a delivery"]
    - ["which bike leaves us the most cash per sale once it's built", "SELECT model_name FROM bike_models ORDER BY retail_price - build_cost DESC LIMIT 1"]
    - ["my open orders that should've turned up by now", "SELECT * FROM my_purchase_orders WHERE status = 'open' AND due_on < 'today'", "Chase a supplier"]
    - ["my 2025 buying, a money figure for each month", "SELECT month(raised_on), sum(total) FROM my_purchase_orders WHERE raised_on = '2025' GROUP BY month(raised_on)"]
    - ["heads per trade in my section", "SELECT trade, count(*) FROM my_team GROUP BY trade", "Request a temp"]
    - ["who do we get the Tapered Head Tube from", "SELECT supplier_name FROM supplier WHERE supplier_id = (SELECT supplier_id FROM parts WHERE part_name = 'Tapered Head Tube')"]
    - ["PO-4502 arrived squashed, need a number to ring them on", "SELECT phone FROM supplier WHERE supplier_id = (SELECT supplier_id FROM my_purchase_orders WHERE po_no = 'PO-4502')", "Return faulty goods"]
    - ["whose brainchild was the Fellrunner", "SELECT name FROM person WHERE staff_id = (SELECT designer_id FROM bike_models WHERE model_name = 'Fellrunner')"]
    - ["who at our end looks after Taichung Alloy", "SELECT name FROM person WHERE staff_id = (SELECT buyer_id FROM supplier WHERE supplier_name = 'Taichung Alloy')", "Add a supplier"]
    - ["email for the firm behind our dearest saddle", "SELECT email FROM supplier WHERE supplier_id = (SELECT supplier_id FROM parts WHERE family = 'saddles' ORDER BY unit_cost DESC LIMIT 1)"]
    - ["Locked out of the stores and need the guvnor I report to. Mobile?", "SELECT mobile FROM person WHERE staff_id = (SELECT manager_id FROM my_profile)", "Replace my door fob"]
    - ["who does the designer of our heaviest bike answer to", "SELECT name FROM person WHERE staff_id = (SELECT manager_id FROM person WHERE staff_id = (SELECT designer_id FROM bike_models ORDER BY weight_kg DESC LIMIT 1))"]
    - ["how long do Brenner Spokes take to deliver", "SELECT lead_days FROM supplier WHERE supplier_name = 'Brenner Spokes'", "Chase a supplier"]
    - ["list the folders we make // cheapest one to buy?", "SELECT model_name FROM bike_models WHERE style = 'folding' ORDER BY retail_price ASC LIMIT 1"]
    - ["who supplies the Sealed Hub 32h // and where in the world are they", "SELECT country FROM supplier WHERE supplier_id = (SELECT supplier_id FROM parts WHERE part_name = 'Sealed Hub 32h')", "Book a courier"]
    - ["A supplier has sent me a hamper and I'm not sure I should keep it", "SEARCH", "Add a supplier"]
    - ["do staff get money off the bikes", "SEARCH", "Order a staff bike"]
    - ["how many quotes are needed before a purchase order goes out", "SEARCH", "Raise a purchase order"]
    - ["one of my welders says the fume extraction is giving him headaches", "SEARCH"]
    - ["what happens to holiday left over at year end", "SEARCH", "Book holiday"]
    - ["Came off a test bike in the yard, not hurt, no idea if that counts as anything.", "SEARCH"]
    - ["how big an order can my grade sign for", "SEARCH (SELECT grade FROM my_profile)", "Approve a purchase order"]
    - ["get 500 more chainrings on order from Taichung Alloy", "START", "Raise a purchase order"]
    - ["could you give Brenner a nudge about PO-4471?", "START", "Chase a supplier"]
# Craft brewery
- tables:
    list_fermentation_vessels: {about: "Tanks in the cellar.", columns: "vessel_name capacity_barrels filled_barrels next_cleaning_date is_jacketed facility_identifier"}
    get_employee_details: {one: true, about: "One employee's directory card.", columns: "employee_identifier display_name email_address phone_number supervisor_identifier facility_identifier"}
    list_beer_recipes: {about: "Beers that the brewery makes.", columns: "beer_name beer_style alcohol_by_volume bitterness_units keg_price first_brewed_date is_seasonal head_brewer_identifier", values: {beer_style: [india_pale_ale, lager, stout, sour, wheat]}}
    my_reimbursement_claims: {about: "The user's expense claims.", columns: "claim_identifier transaction_date expense_category claimed_amount reviewer_identifier", values: {expense_category: [mileage, lodging, customer_entertainment, festival_fees, protective_footwear]}}
    list_ingredient_contracts: {about: "Forward contracts for raw materials.", columns: "contract_number ingredient_name ingredient_type contracted_pounds delivered_pounds price_per_pound expiration_date is_organic vendor_identifier", values: {ingredient_type: [hops, malt, yeast, fruit]}}
    get_vendor_details: {one: true, about: "One vendor, by name or identifier.", columns: "vendor_identifier vendor_name contact_email contact_phone payment_terms_days state"}
    get_facility_details: {one: true, about: "One brewhouse or warehouse.", columns: "facility_identifier facility_name street_address dock_phone plant_manager_identifier"}
  questions:
    - ["what have i gotten back for steel toes this year", "SELECT sum(claimed_amount) FROM my_reimbursement_claims WHERE expense_category = 'protective_footwear' AND transaction_date = 'this year'", "File a reimbursement"]
    - ["wining and dining accounts, my total for Q3", "SELECT sum(claimed_amount) FROM my_reimbursement_claims WHERE expense_category = 'customer_entertainment' AND transaction_date = 'Q3'"]
    - ["what do I usually put in for on a motel stay", "SELECT avg(claimed_amount) FROM my_reimbursement_claims WHERE expense_category = 'lodging'", "Book a hotel"]
    - ["number of times I claimed for driving my own truck last month", "SELECT count(*) FROM my_reimbursement_claims WHERE expense_category = 'mileage' AND transaction_date = 'last month'", "Log mileage"]
    - ["booziest IPA in the lineup", "SELECT beer_name FROM list_beer_recipes WHERE beer_style = 'india_pale_ale' ORDER BY alcohol_by_volume DESC LIMIT 1"]
    - ["A reporter wants to know which beer we've been making the longest", "SELECT beer_name FROM list_beer_recipes ORDER BY first_brewed_date ASC LIMIT 1", "Log a press inquiry"]
    - ["which tank is first in line for a scrub", "SELECT vessel_name FROM list_fermentation_vessels ORDER BY next_cleaning_date ASC LIMIT 1", "Schedule a tank cleaning"]
    - ["what hop do we pay the least for", "SELECT ingredient_name FROM list_ingredient_contracts WHERE ingredient_type = 'hops' ORDER BY price_per_pound ASC LIMIT 1"]
    - ["year round beers below 5% with at most 25 IBU", "SELECT beer_name FROM list_beer_recipes WHERE is_seasonal = false AND alcohol_by_volume < 5 AND bitterness_units <= 25", "Request sample cans"]
    - ["organic stuff over 3 bucks a pound, not counting fruit", "SELECT ingredient_name FROM list_ingredient_contracts WHERE is_organic = true AND price_per_pound > 3 AND ingredient_type != 'fruit'"]
    - ["need a jacketed fermenter that holds 60 bbl or better", "SELECT vessel_name FROM list_fermentation_vessels WHERE is_jacketed = true AND capacity_barrels >= 60", "Reserve a tank"]
    - ["tanks that are maxed out", "SELECT vessel_name FROM list_fermentation_vessels WHERE filled_barrels >= capacity_barrels"]
    - ["how much Citra can we still draw down", "SELECT contracted_pounds - delivered_pounds FROM list_ingredient_contracts WHERE ingredient_name = 'Citra'", "Call off an ingredient delivery"]
    - ["wheres the most headroom in the cellar, which vessel", "SELECT vessel_name FROM list_fermentation_vessels ORDER BY capacity_barrels - filled_barrels DESC LIMIT 1", "Reserve a tank"]
    - ["have any malt deals already lapsed", "SELECT * FROM list_ingredient_contracts WHERE ingredient_type = 'malt' AND expiration_date < 'today'", "Renew a contract"]
    - ["style by style, what does a keg go for on average", "SELECT beer_style, avg(keg_price) FROM list_beer_recipes GROUP BY beer_style"]
    - ["where did my expense dollars go last year, by bucket", "SELECT expense_category, sum(claimed_amount) FROM my_reimbursement_claims WHERE transaction_date = 'last year' GROUP BY expense_category", "File a reimbursement"]
    - ["who's the brains behind Porch Light", "SELECT display_name FROM get_employee_details WHERE employee_identifier = (SELECT head_brewer_identifier FROM list_beer_recipes WHERE beer_name = 'Porch Light')"]
    - ["The Maris Otter came in damp. Where do I write to complain?", "SELECT contact_email FROM get_vendor_details WHERE vendor_identifier = (SELECT vendor_identifier FROM list_ingredient_contracts WHERE ingredient_name = 'Maris Otter')", "Report a quality problem"]
    - ["who's in charge at Canal Street", "SELECT display_name FROM get_employee_details WHERE employee_identifier = (SELECT plant_manager_identifier FROM get_facility_details WHERE facility_name = 'Canal Street')"]
    - ["what building is our biggest tank in", "SELECT facility_name FROM get_facility_details WHERE facility_identifier = (SELECT facility_identifier FROM list_fermentation_vessels ORDER BY capacity_barrels DESC LIMIT 1)", "Schedule a tank cleaning"]
    - ["whose desk is RC-902 sitting on", "SELECT display_name FROM get_employee_details WHERE employee_identifier = (SELECT reviewer_identifier FROM my_reimbursement_claims WHERE claim_identifier = 'RC-902')", "Withdraw a claim"]
    - ["cell for the manager of the plant that has tank Big Bertha", "SELECT phone_number FROM get_employee_details WHERE employee_identifier = (SELECT plant_manager_identifier FROM get_facility_details WHERE facility_identifier = (SELECT facility_identifier FROM list_fermentation_vessels WHERE vessel_name = 'Big Bertha'))"]
    - ["how long does Cascade Valley Farms give us to pay", "SELECT payment_terms_days FROM get_vendor_details WHERE vendor_name = 'Cascade Valley Farms'", "Pay an invoice"]
    - ["how strong is Night Freight", "SELECT alcohol_by_volume FROM list_beer_recipes WHERE beer_name = 'Night Freight'"]
    - ["our most bitter beer // shoot me its brewer's email", "SELECT email_address FROM get_employee_details WHERE employee_identifier = (SELECT head_brewer_identifier FROM list_beer_recipes ORDER BY bitterness_units DESC LIMIT 1)"]
    - ["how many stouts do we make // pilsners and other lagers?", "SELECT count(*) FROM list_beer_recipes WHERE beer_style = 'lager'", "Request sample cans"]
    - ["how much will the company chip in for work boots", "SEARCH", "File a reimbursement"]
    - ["I had three pours at the tasting panel and now I'm supposed to drive the forklift", "SEARCH"]
    - ["what has to happen before somebody climbs inside a vessel", "SEARCH", "Schedule a tank cleaning"]
    - ["My cousin owns a hop farm and wants to sell to us.", "SEARCH", "Set up a vendor"]
    - ["do we get free beer to take home", "SEARCH"]
    - ["lost the reciept for my festival booth fee", "SEARCH", "File a reimbursement"]
    - ["what does the label have to warn about at Night Freight's strength", "SEARCH (SELECT alcohol_by_volume FROM list_beer_recipes WHERE beer_name = 'Night Freight')"]
    - ["hold FV-7 for me starting the 12th", "START", "Reserve a tank"]
    - ["drove 84 miles to the distributor today, put that in", "START", "Log mileage"]
# Woollen mill
- tables:
    my_ot: {about: "The user's overtime bookings.", columns: "ot_no wk_dt ot_typ hrs pay_amt auth_by", values: {ot_typ: [weekday, weekend, bank_holiday, callout]}}
    yarn_stk: {about: "Yarn in the warehouse.", columns: "yarn_cd descr fibre qty_kg alloc_kg cost_kg dyed vend_no", values: {fibre: [wool, cotton, linen, silk, polyester]}}
    loom_mst: {about: "Weaving machines.", columns: "loom_no loom_nm loom_typ width_cm picks_min inst_dt svc_due tuner_no", values: {loom_typ: [rapier, airjet, jacquard, dobby]}}
    wk_ord: {about: "Works orders for cloth.", columns: "wo_no cloth_nm cust_nm ord_m woven_m due_dt stat loom_no export_flg", values: {stat: [queued, weaving, finishing, despatched]}}
    vend: {one: true, about: "Vendor master record.", columns: "vend_no vend_nm tel eml ctry"}
    emp: {one: true, about: "Employee master record.", columns: "emp_no emp_nm job ext eml supv_no"}
    my_emp: {one: true, about: "The user's own employee record.", columns: "emp_nm job shift_cd hire_dt hrly_rt supv_no"}
  questions:
    - ["what did i make off saturdays and sundays in May", "SELECT sum(pay_amt) FROM my_ot WHERE ot_typ = 'weekend' AND wk_dt = 'May'", "Book overtime"]
    - ["Wife reckons I live here. Extra hours I've put in over the last 3 months?", "SELECT sum(hrs) FROM my_ot WHERE wk_dt = 'the last 3 months'"]
    - ["how often was I dragged in from home on a call out in 2025", "SELECT count(*) FROM my_ot WHERE ot_typ = 'callout' AND wk_dt = '2025'", "Join the on-call rota"]
    - ["what's a bank hol shift paid me on average", "SELECT avg(pay_amt) FROM my_ot WHERE ot_typ = 'bank_holiday'", "Query my pay"]
    - ["most ancient machine in the shed", "SELECT loom_nm FROM loom_mst ORDER BY inst_dt ASC LIMIT 1"]
    - ["quickest of the rapiers", "SELECT loom_nm FROM loom_mst WHERE loom_typ = 'rapier' ORDER BY picks_min DESC LIMIT 1", "Report a breakdown"]
    - ["of the cloths not started yet, which is wanted first", "SELECT cloth_nm FROM wk_ord WHERE stat = 'queued' ORDER BY due_dt ASC LIMIT 1"]
    - ["which silk costs us an arm and a leg, the top one", "SELECT descr FROM yarn_stk WHERE fibre = 'silk' ORDER BY cost_kg DESC LIMIT 1", "Requisition yarn"]
    - ["undyed wool where we hold 200 kilos minimum", "SELECT descr FROM yarn_stk WHERE dyed = false AND fibre = 'wool' AND qty_kg >= 200", "Book the dyehouse"]
    - ["overseas jobs longer than 1000 metres that haven't gone out the door", "SELECT * FROM wk_ord WHERE export_flg = true AND ord_m > 1000 AND stat != 'despatched'", "Arrange a shipment"]
    - ["looms wider than 180, anything bar jacquards", "SELECT loom_nm FROM loom_mst WHERE width_cm > 180 AND loom_typ != 'jacquard'"]
    - ["have we promised more of any yarn than we actually have", "SELECT descr FROM yarn_stk WHERE alloc_kg > qty_kg", "Requisition yarn"]
    - ["metres left to do on W8812", "SELECT ord_m - woven_m FROM wk_ord WHERE wo_no = 'W8812'"]
    - ["which machines have missed their service", "SELECT loom_nm FROM loom_mst WHERE svc_due < 'today'", "Book a loom service"]
    - ["weight in the warehouse for each material", "SELECT fibre, sum(qty_kg) FROM yarn_stk GROUP BY fibre"]
    - ["tot up metres ordered per client, home market only", "SELECT cust_nm, sum(ord_m) FROM wk_ord WHERE export_flg = false GROUP BY cust_nm", "Raise a works order"]
    - ["Old Faithful is knocking again, who tunes it", "SELECT emp_nm FROM emp WHERE emp_no = (SELECT tuner_no FROM loom_mst WHERE loom_nm = 'Old Faithful')", "Report a breakdown"]
    - ["which spinner sells us Shetland Moss", "SELECT vend_nm FROM vend WHERE vend_no = (SELECT vend_no FROM yarn_stk WHERE descr = 'Shetland Moss')"]
    - ["extension of the tuner on whatever loom W8790 is on", "SELECT ext FROM emp WHERE emp_no = (SELECT tuner_no FROM loom_mst WHERE loom_no = (SELECT loom_no FROM wk_ord WHERE wo_no = 'W8790'))"]
    - ["who gave the nod to my last lot of overtime", "SELECT emp_nm FROM emp WHERE emp_no = (SELECT auth_by FROM my_ot ORDER BY wk_dt DESC LIMIT 1)", "Book overtime"]
    - ["I'd like to phone whoever sells us the cheapest linen", "SELECT tel FROM vend WHERE vend_no = (SELECT vend_no FROM yarn_stk WHERE fibre = 'linen' ORDER BY cost_kg ASC LIMIT 1)", "Request a quote"]
    - ["name of the machine Glen Check 44 is running on", "SELECT loom_nm FROM loom_mst WHERE loom_no = (SELECT loom_no FROM wk_ord WHERE cloth_nm = 'Glen Check 44')"]
    - ["Nasreen Akhtar's off, what's the email of the person above her", "SELECT eml FROM emp WHERE emp_no = (SELECT supv_no FROM emp WHERE emp_nm = 'Nasreen Akhtar')", "Report an absence"]
    - ["what am I on an hour", "SELECT hrly_rt FROM my_emp", "Query my pay"]
    - ["what does Alan Sugden do here", "SELECT job FROM emp WHERE emp_nm = 'Alan Sugden'"]
    - ["works orders for Savile & Dunn // only ones in finishing", "SELECT * FROM wk_ord WHERE cust_nm = 'Savile & Dunn' AND stat = 'finishing'", "Raise a works order"]
    - ["which yarn have we most of // what country's it bought from", "SELECT ctry FROM vend WHERE vend_no = (SELECT vend_no FROM yarn_stk ORDER BY qty_kg DESC LIMIT 1)"]
    - ["is sunday working double time", "SEARCH", "Book overtime"]
    - ["my ears are ringing after a week in the weaving shed", "SEARCH"]
    - ["Found moth in a bale of wool this morning.", "SEARCH", "Write off stock"]
    - ["can we take end of roll cloth home", "SEARCH"]
    - ["how do you go about becoming a loom tuner", "SEARCH", "Book a loom service"]
    - ["customer says the shade doesn't match the swatch and is refusing the lot", "SEARCH", "Raise a credit note"]
    - ["does the shift I'm on attract an unsocial hours allowance", "SEARCH (SELECT shift_cd FROM my_emp)"]
    - ["loom 14 has packed up, get someone out", "START", "Report a breakdown"]
    - ["stayed on 3 hrs last night, bang it on the system", "START", "Book overtime"]
# Toy company
- tables:
    toys: {about: "The product catalog.", columns: "sku toy_name line min_age wholesale_price release_date needs_batteries factory_id owner_id", values: {line: [plush, puzzles, vehicles, dolls, construction]}}
    safety_tests: {about: "Lab tests run on products.", columns: "test_id sku test_type tested_on result cert_expires tester_id", values: {test_type: [small_parts, flammability, lead_content, drop], result: [passed, failed, pending]}}
    factories: {about: "Plants that make the toys.", columns: "factory_id factory_name country monthly_capacity units_booked audit_score contact_email liaison_id"}
    launch_projects: {about: "Projects to bring new ranges to market.", columns: "project_name budget spent ship_date licensed lead_id"}
    my_store_purchases: {about: "What the user bought in the staff store.", columns: "receipt_no bought_on sku quantity paid saved paid_by", values: {paid_by: [payroll_deduction, card, cash]}}
    coworker: {one: true, about: "A directory entry.", columns: "employee_id name title email desk_phone manager_id"}
    my_job: {one: true, about: "The user's employment details.", columns: "name title employment_type hired_on manager_id"}
  questions:
    - ["how much has the employee discount been worth to me this year", "SELECT sum(saved) FROM my_store_purchases WHERE bought_on = 'this year'", "Order from the staff store"]
    - ["store spending that got docked from my paycheck in December", "SELECT sum(paid) FROM my_store_purchases WHERE paid_by = 'payroll_deduction' AND bought_on = 'December'", "View pay stub"]
    - ["My kids are spoiled. How many items have I hauled home from the shop since June?", "SELECT sum(quantity) FROM my_store_purchases WHERE bought_on >= 'June'"]
    - ["freshest stuffed animal in the catalog", "SELECT toy_name FROM toys WHERE line = 'plush' ORDER BY release_date DESC LIMIT 1", "Request a product sample"]
    - ["which plant did worst when inspected", "SELECT factory_name FROM factories ORDER BY audit_score ASC LIMIT 1", "Schedule a factory audit"]
    - ["what upcoming launch goes out first", "SELECT project_name FROM launch_projects WHERE ship_date >= 'today' ORDER BY ship_date ASC LIMIT 1"]
    - ["3 jigsaws that cost retailers the least", "SELECT toy_name FROM toys WHERE line = 'puzzles' ORDER BY wholesale_price ASC LIMIT 3"]
    - ["A buyer wants cars and trucks, nothing battery powered, below $8 trade. What fits?", "SELECT toy_name FROM toys WHERE line = 'vehicles' AND needs_batteries = false AND wholesale_price < 8", "Send a price list"]
    - ["plants outside China that scored 85 and up", "SELECT factory_name FROM factories WHERE country != 'China' AND audit_score >= 85"]
    - ["choking hazard checks that flunked last quarter", "SELECT * FROM safety_tests WHERE test_type = 'small_parts' AND result = 'failed' AND tested_on = 'last quarter'", "Book a lab test"]
    - ["which launches are in the red", "SELECT project_name FROM launch_projects WHERE spent > budget", "Request more budget"]
    - ["how many more units could Haiphong Two squeeze in", "SELECT monthly_capacity - units_booked FROM factories WHERE factory_name = 'Haiphong Two'"]
    - ["licensed project with the fattest pot still unspent", "SELECT project_name FROM launch_projects WHERE licensed = true ORDER BY budget - spent DESC LIMIT 1", "Move budget"]
    - ["count of certs that are no longer in date", "SELECT count(*) FROM safety_tests WHERE cert_expires < 'today'", "Book a lab test"]
    - ["tally the burn tests by outcome", "SELECT result, count(*) FROM safety_tests WHERE test_type = 'flammability' GROUP BY result"]
    - ["how many toys come out of each country", "SELECT country, count(*) FROM toys JOIN factories GROUP BY country", "Send a price list"]
    - ["who's quarterbacking Moonbase", "SELECT name FROM coworker WHERE employee_id = (SELECT lead_id FROM launch_projects WHERE project_name = 'Moonbase')"]
    - ["where does Captain Waddles get made", "SELECT factory_name FROM factories WHERE factory_id = (SELECT factory_id FROM toys WHERE toy_name = 'Captain Waddles')", "Request a product sample"]
    - ["our point person for the plant that builds Brick Harbor", "SELECT name FROM coworker WHERE employee_id = (SELECT liaison_id FROM factories WHERE factory_id = (SELECT factory_id FROM toys WHERE toy_name = 'Brick Harbor'))"]
    - ["Legal's asking who ran the most recent failed test", "SELECT name FROM coworker WHERE employee_id = (SELECT tester_id FROM safety_tests WHERE result = 'failed' ORDER BY tested_on DESC LIMIT 1)", "Open a recall case"]
    - ["T-6120 was on what toy", "SELECT toy_name FROM toys WHERE sku = (SELECT sku FROM safety_tests WHERE test_id = 'T-6120')"]
    - ["desk line for the lead on the launch that's burned the most cash", "SELECT desk_phone FROM coworker WHERE employee_id = (SELECT lead_id FROM launch_projects ORDER BY spent DESC LIMIT 1)", "Request more budget"]
    - ["spotted a typo on the Tiny Chef box, need its owner's email", "SELECT email FROM coworker WHERE employee_id = (SELECT owner_id FROM toys WHERE toy_name = 'Tiny Chef')", "Request an artwork change"]
    - ["how old does a kid have to be for Marble Mountain", "SELECT min_age FROM toys WHERE toy_name = 'Marble Mountain'"]
    - ["my work anniversary, when did I come aboard", "SELECT hired_on FROM my_job", "Get an employment letter"]
    - ["when does Dino Dig ship // how much money did it get", "SELECT budget FROM launch_projects WHERE project_name = 'Dino Dig'"]
    - ["factories in Mexico // which can churn out the most", "SELECT factory_name FROM factories WHERE country = 'Mexico' ORDER BY monthly_capacity DESC LIMIT 1", "Schedule a factory audit"]
    - ["is there a ceiling on what I can buy at the staff store", "SEARCH", "Order from the staff store"]
    - ["I posted a desk selfie and an unreleased doll was in the background", "SEARCH"]
    - ["A parent just called to say a wheel came off and her toddler put it in his mouth.", "SEARCH", "Book a lab test"]
    - ["what audit score gets a factory dropped", "SEARCH", "Schedule a factory audit"]
    - ["can my own children join a play test", "SEARCH"]
    - ["dreamed up a board game on my own time and want to sell it", "SEARCH", "Create a launch project"]
    - ["with my kind of contract am I in line for the holiday bonus", "SEARCH (SELECT employment_type FROM my_job)", "View pay stub"]
    - ["line up a drop test for Marble Mountain", "START", "Book a lab test"]
    - ["mind sending two Captain Waddles to the Chicago showroom?", "START", "Request a product sample"]
# Glassworks
- tables:
    my_breakage_reports: {about: "Breakages that the user has logged.", columns: "report_no logged_on cause pieces loss_value reviewed_by", values: {cause: [thermal_shock, handling, transit, inclusion]}}
    furnaces: {about: "Melting furnaces.", columns: "furnace_id furnace_name fuel rated_tonnes daily_pull last_rebuild next_inspection works_id", values: {fuel: [gas, electric, hybrid]}}
    containers: {about: "Bottles and jars in the range.", columns: "item_code design_name colour volume_ml weight_g price_per_thousand returnable furnace_id", values: {colour: [flint, amber, green, cobalt]}}
    moulds: {about: "Mould sets used to form containers.", columns: "mould_no item_code rated_cycles cycles_run bought_on maker_id"}
    works: {one: true, about: "One of the company's sites.", columns: "works_id works_name postcode gatehouse_phone manager_no"}
    toolmaker: {one: true, about: "An outside firm that makes moulds.", columns: "maker_id firm_name town sales_email telephone"}
    colleague: {one: true, about: "One member of staff.", columns: "clock_no full_name role email mobile works_id"}
  questions:
    - ["cost of everything i logged as smashed on the lorry last year", "SELECT sum(loss_value) FROM my_breakage_reports WHERE cause = 'transit' AND logged_on = 'last year'", "Log a breakage"]
    - ["how many bottles have I written up as dropped or knocked over this month", "SELECT sum(pieces) FROM my_breakage_reports WHERE cause = 'handling' AND logged_on = 'this month'"]
    - ["did I file many breakage forms in Q2? give me the number", "SELECT count(*) FROM my_breakage_reports WHERE logged_on = 'Q2'", "Log a breakage"]
    - ["when I report ware cracked by a sudden temperature change, what's the mean loss", "SELECT avg(loss_value) FROM my_breakage_reports WHERE cause = 'thermal_shock'"]
    - ["which melter has gone longest without being rebuilt", "SELECT furnace_name FROM furnaces ORDER BY last_rebuild ASC LIMIT 1", "Request capital spend"]
    - ["dinkiest brown bottle by what it holds", "SELECT design_name FROM containers WHERE colour = 'amber' ORDER BY volume_ml ASC LIMIT 1"]
    - ["Gin client on a shoestring. Our least expensive design in clear?", "SELECT design_name FROM containers WHERE colour = 'flint' ORDER BY price_per_thousand ASC LIMIT 1", "Prepare a quotation"]
    - ["the gas furnace that turns out most in a day", "SELECT furnace_name FROM furnaces WHERE fuel = 'gas' ORDER BY daily_pull DESC LIMIT 1"]
    - ["refillables of 500ml upwards weighing less than 400 grams", "SELECT design_name FROM containers WHERE returnable = true AND volume_ml >= 500 AND weight_g < 400", "Send samples"]
    - ["pull my reports above £300 apart from the transit ones", "SELECT * FROM my_breakage_reports WHERE loss_value > 300 AND cause != 'transit'"]
    - ["moulds we've had since before 2020 with more than 900000 cycles on the clock", "SELECT mould_no FROM moulds WHERE bought_on < '2020' AND cycles_run > 900000", "Scrap a mould"]
    - ["are we flogging any furnace past what it's built for", "SELECT furnace_name FROM furnaces WHERE daily_pull > rated_tonnes"]
    - ["life left in MD-208", "SELECT rated_cycles - cycles_run FROM moulds WHERE mould_no = 'MD-208'", "Order a mould set"]
    - ["five mould sets nearest to worn out", "SELECT mould_no FROM moulds ORDER BY rated_cycles - cycles_run ASC LIMIT 5"]
    - ["inspector's at the gate, which furnace is he down for today", "SELECT furnace_name FROM furnaces WHERE next_inspection = 'today'", "Sign in a visitor"]
    - ["my losses in pounds against each reason", "SELECT cause, sum(loss_value) FROM my_breakage_reports GROUP BY cause", "Make an insurance claim"]
    - ["for one-trip bottles, number of designs in every shade", "SELECT colour, count(*) FROM containers WHERE returnable = false GROUP BY colour"]
    - ["MD-315 has a cracked neck ring, who made it", "SELECT firm_name FROM toolmaker WHERE maker_id = (SELECT maker_id FROM moulds WHERE mould_no = 'MD-315')", "Order a mould set"]
    - ["satnav postcode for the site that blows the Highland Flask", "SELECT postcode FROM works WHERE works_id = (SELECT works_id FROM furnaces WHERE furnace_id = (SELECT furnace_id FROM containers WHERE design_name = 'Highland Flask'))"]
    - ["top dog at Knottingley is who", "SELECT full_name FROM colleague WHERE clock_no = (SELECT manager_no FROM works WHERE works_name = 'Knottingley')"]
    - ["who looked over my costliest breakage", "SELECT full_name FROM colleague WHERE clock_no = (SELECT reviewed_by FROM my_breakage_reports ORDER BY loss_value DESC LIMIT 1)", "Make an insurance claim"]
    - ["sales address of the people we bought our latest mould off", "SELECT sales_email FROM toolmaker WHERE maker_id = (SELECT maker_id FROM moulds ORDER BY bought_on DESC LIMIT 1)"]
    - ["Dropping a parcel off for Moira Keane, what's the gatehouse number at her place", "SELECT gatehouse_phone FROM works WHERE works_id = (SELECT works_id FROM colleague WHERE full_name = 'Moira Keane')", "Sign in a visitor"]
    - ["which site's got Vulcan", "SELECT works_name FROM works WHERE works_id = (SELECT works_id FROM furnaces WHERE furnace_name = 'Vulcan')"]
    - ["whereabouts are Hartley Castings based", "SELECT town FROM toolmaker WHERE firm_name = 'Hartley Castings'", "Add a supplier"]
    - ["what does the Apothecary Round hold // and on the scales?", "SELECT weight_g FROM containers WHERE design_name = 'Apothecary Round'"]
    - ["green designs over 700ml // same in blue", "SELECT design_name FROM containers WHERE colour = 'cobalt' AND volume_ml > 700", "Send samples"]
    - ["how long can someone work by the furnace before a cool-down break", "SEARCH"]
    - ["I knocked a pallet over and I'm worried it'll come out of my wages", "SEARCH", "Log a breakage"]
    - ["who owns a mould when the customer paid for it", "SEARCH", "Order a mould set"]
    - ["I wear specs and the goggles won't go over them", "SEARCH", "Order PPE"]
    - ["are under 16s allowed on a works tour", "SEARCH", "Sign in a visitor"]
    - ["A toolmaker's invited me to the rugby.", "SEARCH"]
    - ["is the loss on BR-771 big enough that it must go to the insurers", "SEARCH (SELECT loss_value FROM my_breakage_reports WHERE report_no = 'BR-771')", "Make an insurance claim"]
    - ["240 jars gone in bay 3, forklift clipped them, record it please", "START", "Log a breakage"]
    - ["I need new heat gauntlets, size large", "START", "Order PPE"]
# Commercial printer
- tables:
    printJobs: {about: "Jobs in the shop.", columns: "jobNumber jobTitle productType runLength quotedPrice actualCost promisedDate isRush jobStatus pressId clientId", values: {productType: [brochure, catalog, poster, business_card, direct_mail], jobStatus: [prepress, on_press, bindery, shipped]}}
    my_estimates: {about: "Quotes that the user has written.", columns: "estimateNumber sentDate clientId estimateValue outcome", values: {outcome: [won, lost, awaiting_reply]}}
    presses: {about: "Printing presses.", columns: "pressId pressName process sheetsPerHour hoursAvailable hoursScheduled operatorId", values: {process: [offset, digital, wide_format]}}
    paperStocks: {about: "Paper on the floor.", columns: "stockName finish basisWeight sheetsOnHand costPerThousand isRecycled merchantName", values: {finish: [gloss, matte, uncoated]}}
    clientAccount: {one: true, about: "One customer's account.", columns: "clientId clientName billingEmail mainPhone creditLimit salesRepId"}
    staffMember: {one: true, about: "One employee.", columns: "staffId fullName position workEmail cellPhone"}
    my_employment: {one: true, about: "The user's HR record.", columns: "fullName position commissionPlan startDate supervisorId"}
  questions:
    - ["dollar value of the bids I landed from last quarter", "SELECT sum(estimateValue) FROM my_estimates WHERE outcome = 'won' AND sentDate = 'last quarter'", "Create an estimate"]
    - ["how many of my quotes are still crickets, no answer", "SELECT count(*) FROM my_estimates WHERE outcome = 'awaiting_reply'", "Send a reminder"]
    - ["avg size of the ones that got away from me in 2025", "SELECT avg(estimateValue) FROM my_estimates WHERE outcome = 'lost' AND sentDate = '2025'"]
    - ["Boss says I'm slacking. How many estimates did I crank out this week?", "SELECT count(*) FROM my_estimates WHERE sentDate = 'this week'"]
    - ["our pokiest litho press", "SELECT pressName FROM presses WHERE process = 'offset' ORDER BY sheetsPerHour ASC LIMIT 1", "Schedule press time"]
    - ["beefiest shiny paper we carry", "SELECT stockName FROM paperStocks WHERE finish = 'gloss' ORDER BY basisWeight DESC LIMIT 1"]
    - ["in bindery, what's got the tightest deadline", "SELECT jobTitle FROM printJobs WHERE jobStatus = 'bindery' ORDER BY promisedDate ASC LIMIT 1", "Book a delivery"]
    - ["hot jobs of 10000 copies or more that aren't mailers", "SELECT jobTitle FROM printJobs WHERE isRush = true AND runLength >= 10000 AND productType != 'direct_mail'"]
    - ["Client wants to look green. Recycled matte for less than $90 per M?", "SELECT stockName FROM paperStocks WHERE isRecycled = true AND finish = 'matte' AND costPerThousand < 90", "Order paper"]
    - ["digital machines doing north of 3000 an hour", "SELECT pressName FROM presses WHERE process = 'digital' AND sheetsPerHour > 3000"]
    - ["catalogs we took a bath on", "SELECT jobTitle FROM printJobs WHERE productType = 'catalog' AND actualCost > quotedPrice", "Issue a credit"]
    - ["what did we clear on job 55190", "SELECT quotedPrice - actualCost FROM printJobs WHERE jobNumber = 55190"]
    - ["press with the most slack in its schedule", "SELECT pressName FROM presses ORDER BY hoursAvailable - hoursScheduled DESC LIMIT 1", "Schedule press time"]
    - ["what's blown its date and still hasn't shipped", "SELECT jobTitle FROM printJobs WHERE promisedDate < 'today' AND jobStatus != 'shipped'", "Book a delivery"]
    - ["monthly count of my wins", "SELECT month(sentDate), count(*) FROM my_estimates WHERE outcome = 'won' GROUP BY month(sentDate)"]
    - ["how many jobs are at each step right now", "SELECT jobStatus, count(*) FROM printJobs GROUP BY jobStatus", "Open a job ticket"]
    - ["who's Spring Gala Program for", "SELECT clientName FROM clientAccount WHERE clientId = (SELECT clientId FROM printJobs WHERE jobTitle = 'Spring Gala Program')"]
    - ["Color's drifting on 55204. Cell of the guy running its press?", "SELECT cellPhone FROM staffMember WHERE staffId = (SELECT operatorId FROM presses WHERE pressId = (SELECT pressId FROM printJobs WHERE jobNumber = 55204))", "Request a reprint"]
    - ["Lakeview Dental belongs to which salesperson", "SELECT fullName FROM staffMember WHERE staffId = (SELECT salesRepId FROM clientAccount WHERE clientName = 'Lakeview Dental')", "Reassign an account"]
    - ["gimme the phone for the customer on my biggest unanswered quote", "SELECT mainPhone FROM clientAccount WHERE clientId = (SELECT clientId FROM my_estimates WHERE outcome = 'awaiting_reply' ORDER BY estimateValue DESC LIMIT 1)", "Send a reminder"]
    - ["who mans Big Blue", "SELECT fullName FROM staffMember WHERE staffId = (SELECT operatorId FROM presses WHERE pressName = 'Big Blue')"]
    - ["which rep brought in the job with the longest run", "SELECT fullName FROM staffMember WHERE staffId = (SELECT salesRepId FROM clientAccount WHERE clientId = (SELECT clientId FROM printJobs ORDER BY runLength DESC LIMIT 1))"]
    - ["where do we email the invoice for Voter Guide 2026", "SELECT billingEmail FROM clientAccount WHERE clientId = (SELECT clientId FROM printJobs WHERE jobTitle = 'Voter Guide 2026')", "Send an invoice"]
    - ["how big a tab can Orchard Realty run", "SELECT creditLimit FROM clientAccount WHERE clientName = 'Orchard Realty'", "Raise a credit limit"]
    - ["Cougar Natural, how much is on the floor", "SELECT sheetsOnHand FROM paperStocks WHERE stockName = 'Cougar Natural'"]
    - ["show poster jobs // what do they add up to at the price we gave", "SELECT sum(quotedPrice) FROM printJobs WHERE productType = 'poster'"]
    - ["who's my supervisor // got an email for her", "SELECT workEmail FROM staffMember WHERE staffId = (SELECT supervisorId FROM my_employment)", "Request time off"]
    - ["customer signed the proof and now there's a typo on 20,000 brochures", "SEARCH", "Request a reprint"]
    - ["how long is an estimate good for", "SEARCH", "Create an estimate"]
    - ["I'm getting married and would love to run the invitations here", "SEARCH", "Open a job ticket"]
    - ["what's the markup supposed to be for rush work", "SEARCH"]
    - ["the artwork a client sent has Disney characters all over it", "SEARCH"]
    - ["right way to get rid of solvent rags", "SEARCH", "Order paper"]
    - ["on my comp plan, do reorders earn me anything", "SEARCH (SELECT commissionPlan FROM my_employment)"]
    - ["work up a price on 5000 trifolds for Orchard Realty", "START", "Create an estimate"]
    - ["can we get ten more cartons of Cougar Natural in by Thursday", "START", "Order paper"]
# Speciality chemicals
- tables:
    mat_mstr: {about: "Raw materials.", columns: "matnr mat_desc haz_cls stk_kg max_kg prc_kg sds_rev_dt imported lifnr", values: {haz_cls: [flammable, corrosive, toxic, oxidiser, non_hazardous]}}
    vnd_mstr: {one: true, about: "One vendor.", columns: "lifnr vnd_name emerg_tel ord_email land iso_cert"}
    batch_hdr: {about: "Production batches.", columns: "batch_no prod_name mfg_dt exp_dt plan_kg yield_kg qc_stat unit_id chemist_id", values: {qc_stat: [released, quarantined, rejected]}}
    plant_unit: {one: true, about: "One reactor or blending unit.", columns: "unit_id unit_name bldg ctrl_rm_ext resp_eng_id"}
    pers: {one: true, about: "Personnel directory entry.", columns: "pers_id pers_name posn tel email mgr_id"}
    my_trng: {about: "Training that the user has completed.", columns: "crs_name topic compl_dt dur_hrs score valid_to trainer_id", values: {topic: [fire_safety, first_aid, spill_response, dangerous_goods, confined_space]}}
    my_reqs: {about: "The user's purchase requisitions.", columns: "req_no req_dt cat net_val appr_stat appr_id", values: {cat: [lab_consumables, ppe, spares, contractors], appr_stat: [pending, approved, refused]}}
  questions:
    - ["hours of hazmat shipping training I've sat through since 2024", "SELECT sum(dur_hrs) FROM my_trng WHERE topic = 'dangerous_goods' AND compl_dt >= '2024'", "Enrol on a course"]
    - ["gloves, goggles and the like: what have I asked for in money this year", "SELECT sum(net_val) FROM my_reqs WHERE cat = 'ppe' AND req_dt = 'this year'", "Create a requisition"]
    - ["how many of my reqs got knocked back in March", "SELECT count(*) FROM my_reqs WHERE appr_stat = 'refused' AND req_dt = 'March'"]
    - ["what mark do i tend to get on the fire courses", "SELECT avg(score) FROM my_trng WHERE topic = 'fire_safety'", "Enrol on a course"]
    - ["Audit next week. Which material has the stalest safety data sheet?", "SELECT mat_desc FROM mat_mstr ORDER BY sds_rev_dt ASC LIMIT 1", "Request a data sheet"]
    - ["product in the released batch that goes off first", "SELECT prod_name FROM batch_hdr WHERE qc_stat = 'released' ORDER BY exp_dt ASC LIMIT 1"]
    - ["the poisonous thing we're sitting on most of", "SELECT mat_desc FROM mat_mstr WHERE haz_cls = 'toxic' ORDER BY stk_kg DESC LIMIT 1", "Book a waste collection"]
    - ["which course did I bomb hardest", "SELECT crs_name FROM my_trng ORDER BY score ASC LIMIT 1"]
    - ["corrosives bought from abroad costing upwards of 12 a kilo", "SELECT mat_desc FROM mat_mstr WHERE haz_cls = 'corrosive' AND imported = true AND prc_kg > 12"]
    - ["anything of mine awaiting sign off for 2000 or more, contractors aside", "SELECT * FROM my_reqs WHERE appr_stat = 'pending' AND net_val >= 2000 AND cat != 'contractors'", "Approve a requisition"]
    - ["batches made last week that are on QC hold", "SELECT batch_no FROM batch_hdr WHERE mfg_dt = 'last week' AND qc_stat = 'quarantined'", "Release a batch"]
    - ["flammables where we're holding more than we're permitted", "SELECT mat_desc FROM mat_mstr WHERE haz_cls = 'flammable' AND stk_kg > max_kg", "Report a near miss"]
    - ["by how much did B24-118 come up short", "SELECT plan_kg - yield_kg FROM batch_hdr WHERE batch_no = 'B24-118'"]
    - ["which of my tickets have run out", "SELECT crs_name FROM my_trng WHERE valid_to < 'today'", "Enrol on a course"]
    - ["kilos failed by QC, product by product", "SELECT prod_name, sum(yield_kg) FROM batch_hdr WHERE qc_stat = 'rejected' GROUP BY prod_name"]
    - ["quarterly picture of what I've requisitioned, by value", "SELECT quarter(req_dt), sum(net_val) FROM my_reqs GROUP BY quarter(req_dt)", "Create a requisition"]
    - ["need the supplier's out of hours line for Acetic Anhydride", "SELECT emerg_tel FROM vnd_mstr WHERE lifnr = (SELECT lifnr FROM mat_mstr WHERE mat_desc = 'Acetic Anhydride')", "Report a spill"]
    - ["who cooked up B24-131", "SELECT pers_name FROM pers WHERE pers_id = (SELECT chemist_id FROM batch_hdr WHERE batch_no = 'B24-131')"]
    - ["engineer for the unit our latest rejected batch came off", "SELECT pers_name FROM pers WHERE pers_id = (SELECT resp_eng_id FROM plant_unit WHERE unit_id = (SELECT unit_id FROM batch_hdr WHERE qc_stat = 'rejected' ORDER BY mfg_dt DESC LIMIT 1))", "Raise a deviation"]
    - ["want to thank whoever taught Safe Entry, email?", "SELECT email FROM pers WHERE pers_id = (SELECT trainer_id FROM my_trng WHERE crs_name = 'Safe Entry')"]
    - ["Kestrel is whose baby", "SELECT pers_name FROM pers WHERE pers_id = (SELECT resp_eng_id FROM plant_unit WHERE unit_name = 'Kestrel')", "Request a work permit"]
    - ["The approver on RQ-6604 has gone quiet. Who's their boss?", "SELECT pers_name FROM pers WHERE pers_id = (SELECT mgr_id FROM pers WHERE pers_id = (SELECT appr_id FROM my_reqs WHERE req_no = 'RQ-6604'))", "Approve a requisition"]
    - ["priciest raw material per kilo comes from which company", "SELECT vnd_name FROM vnd_mstr WHERE lifnr = (SELECT lifnr FROM mat_mstr ORDER BY prc_kg DESC LIMIT 1)"]
    - ["do Rhein Solvents have their ISO", "SELECT iso_cert FROM vnd_mstr WHERE vnd_name = 'Rhein Solvents'", "Onboard a vendor"]
    - ["what do I dial for the Osprey control room", "SELECT ctrl_rm_ext FROM plant_unit WHERE unit_name = 'Osprey'"]
    - ["when was B24-140 made // in which building", "SELECT bldg FROM plant_unit WHERE unit_id = (SELECT unit_id FROM batch_hdr WHERE batch_no = 'B24-140')"]
    - ["value of my spares reqs last year // now outside labour", "SELECT sum(net_val) FROM my_reqs WHERE cat = 'contractors' AND req_dt = 'last year'", "Onboard a vendor"]
    - ["can oxidisers be kept next to flammables", "SEARCH"]
    - ["I've just found out I'm pregnant and I work with solvents", "SEARCH", "Request a data sheet"]
    - ["how often must first aid training be redone", "SEARCH", "Enrol on a course"]
    - ["A new customer wants to pay cash for a drum and won't say what it's for.", "SEARCH", "Create a sales order"]
    - ["is splitting a requisition in two to stay under the limit ok", "SEARCH", "Create a requisition"]
    - ["grew a beard and my mask doesnt seal now", "SEARCH"]
    - ["what protection do I have to wear for Toluene's hazard class", "SEARCH (SELECT haz_cls FROM mat_mstr WHERE mat_desc = 'Toluene')"]
    - ["get me a seat on the next spill response refresher", "START", "Enrol on a course"]
    - ["six drums of spent solvent need taking away from building 4", "START", "Book a waste collection"]
# Boatyard
- tables:
    builds: {about: "Boats being built or refitted.", columns: "hull_no boat_name boat_type length_ft hours_quoted hours_worked launch_date foreman_id owner_ref shed_id", values: {boat_type: [sailing_yacht, motor_cruiser, rigid_inflatable, narrowboat, dinghy]}}
    sheds: {about: "Covered building space.", columns: "shed_id shed_name bays bays_taken door_height_m heated keyholder_id"}
    boat_owner: {one: true, about: "One customer.", columns: "owner_ref owner_name phone email home_port"}
    my_timesheet: {about: "Hours that the user has booked.", columns: "worked_on hull_no task hours is_overtime", values: {task: [laminating, joinery, rigging, painting, sea_trial]}}
    my_crew: {about: "The user's direct reports.", columns: "worker_id name craft joined day_rate crane_licence", values: {craft: [shipwright, electrician, laminator, apprentice]}}
    worker: {one: true, about: "Anyone in the yard's directory.", columns: "worker_id name role mobile email"}
    hire_boats: {about: "The yard's own boats for day hire.", columns: "name seats daily_charge year_built insured_until"}
  questions:
    - ["time I spent on woodwork in February", "SELECT sum(hours) FROM my_timesheet WHERE task = 'joinery' AND worked_on = 'February'", "Fill in my timesheet"]
    - ["how much OT did I rack up last month", "SELECT sum(hours) FROM my_timesheet WHERE is_overtime = true AND worked_on = 'last month'", "Claim overtime"]
    - ["how many times have I been out testing on the water this year", "SELECT count(*) FROM my_timesheet WHERE task = 'sea_trial' AND worked_on = 'this year'"]
    - ["a fibreglassing stint of mine lasts how long on average", "SELECT avg(hours) FROM my_timesheet WHERE task = 'laminating'"]
    - ["greenest of my sparkies, as in last through the door", "SELECT name FROM my_crew WHERE craft = 'electrician' ORDER BY joined DESC LIMIT 1", "Book an induction"]
    - ["what's next to hit the water", "SELECT boat_name FROM builds WHERE launch_date >= 'today' ORDER BY launch_date ASC LIMIT 1", "Book the crane"]
    - ["Family's down at the weekend, which rental is easiest on the wallet", "SELECT name FROM hire_boats ORDER BY daily_charge ASC LIMIT 1", "Reserve a hire boat"]
    - ["longest canal boat in build", "SELECT boat_name FROM builds WHERE boat_type = 'narrowboat' ORDER BY length_ft DESC LIMIT 1"]
    - ["somewhere warm with at least 6 metres of door", "SELECT shed_name FROM sheds WHERE heated = true AND door_height_m >= 6", "Reserve a bay"]
    - ["which of my lads can drive the crane and cost below 220 a day, no apprentices", "SELECT name FROM my_crew WHERE crane_licence = true AND day_rate < 220 AND craft != 'apprentice'", "Book the crane"]
    - ["RIBs over 25 foot going in next month", "SELECT boat_name FROM builds WHERE boat_type = 'rigid_inflatable' AND length_ft > 25 AND launch_date = 'next month'"]
    - ["boats that have eaten more labour than we priced for", "SELECT boat_name FROM builds WHERE hours_worked > hours_quoted", "Raise a variation"]
    - ["room for another hull in any of the sheds?", "SELECT shed_name FROM sheds WHERE bays_taken < bays", "Reserve a bay"]
    - ["hours in hand on Morwenna before we hit the quote", "SELECT hours_quoted - hours_worked FROM builds WHERE boat_name = 'Morwenna'"]
    - ["any day boats whose cover has expired", "SELECT name FROM hire_boats WHERE insured_until < 'today'"]
    - ["carve up my last week by kind of work", "SELECT task, sum(hours) FROM my_timesheet WHERE worked_on = 'last week' GROUP BY task", "Fill in my timesheet"]
    - ["what does each craft in my gang cost a day in total", "SELECT craft, sum(day_rate) FROM my_crew GROUP BY craft"]
    - ["whose is Sea Thrift", "SELECT owner_name FROM boat_owner WHERE owner_ref = (SELECT owner_ref FROM builds WHERE boat_name = 'Sea Thrift')"]
    - ["Left my coat by Halcyon and it's all locked up. Mobile for whoever has keys to her shed", "SELECT mobile FROM worker WHERE worker_id = (SELECT keyholder_id FROM sheds WHERE shed_id = (SELECT shed_id FROM builds WHERE boat_name = 'Halcyon'))", "Request a key"]
    - ["who's running the job on our biggest sailboat", "SELECT name FROM worker WHERE worker_id = (SELECT foreman_id FROM builds WHERE boat_type = 'sailing_yacht' ORDER BY length_ft DESC LIMIT 1)"]
    - ["who can let me into Old Ropewalk", "SELECT name FROM worker WHERE worker_id = (SELECT keyholder_id FROM sheds WHERE shed_name = 'Old Ropewalk')", "Request a key"]
    - ["email of the customer whose boat I last booked time to", "SELECT email FROM boat_owner WHERE owner_ref = (SELECT owner_ref FROM builds WHERE hull_no = (SELECT hull_no FROM my_timesheet ORDER BY worked_on DESC LIMIT 1))"]
    - ["Dr Penhale's in reception wanting to see his boat, which shed", "SELECT shed_name FROM sheds WHERE shed_id = (SELECT shed_id FROM builds WHERE owner_ref = (SELECT owner_ref FROM boat_owner WHERE owner_name = 'Dr Penhale'))", "Sign in a visitor"]
    - ["where does Fiona Trelawny normally moor", "SELECT home_port FROM boat_owner WHERE owner_name = 'Fiona Trelawny'"]
    - ["how many can you fit aboard Puffin for a day out", "SELECT seats FROM hire_boats WHERE name = 'Puffin'", "Reserve a hire boat"]
    - ["when does Grey Seal launch // better ring the owner, number?", "SELECT phone FROM boat_owner WHERE owner_ref = (SELECT owner_ref FROM builds WHERE boat_name = 'Grey Seal')", "Book the crane"]
    - ["my shipwrights // who's the old hand among them", "SELECT name FROM my_crew WHERE craft = 'shipwright' ORDER BY joined ASC LIMIT 1"]
    - ["do sea trials count as overtime", "SEARCH", "Claim overtime"]
    - ["Owner's asked me to do a bit of varnishing for him on the side, cash.", "SEARCH", "Raise a variation"]
    - ["at what wind speed do we stop lifting", "SEARCH", "Book the crane"]
    - ["my own chisels got nicked from the shed", "SEARCH"]
    - ["may employees lay up their own boats here over winter", "SEARCH", "Reserve a bay"]
    - ["resin's brought my apprentice out in a rash", "SEARCH"]
    - ["does a boat Morwenna's length need an escort on the road", "SEARCH (SELECT length_ft FROM builds WHERE boat_name = 'Morwenna')", "Arrange haulage"]
    - ["we want Grey Seal lifted in Tuesday at high water, sort it", "START", "Book the crane"]
    - ["put me down for 7 hours rigging on Halcyon yesterday", "START", "Fill in my timesheet"]
# Furniture factory
- tables:
    my_corporate_card_transactions: {about: "Charges on the user's company card.", columns: "transaction_id posted_date merchant_name spend_category charge_amount has_receipt", values: {spend_category: [fuel, tooling, meals, trade_shows, shipping]}}
    search_lumber_inventory: {about: "Lots of lumber in the yard.", columns: "lot_number wood_species board_feet_on_hand board_feet_reserved cost_per_board_foot is_kiln_dried received_date sawmill_id", values: {wood_species: [oak, walnut, maple, cherry, pine]}}
    search_product_catalog: {about: "Furniture that the company sells.", columns: "product_name furniture_type list_price lead_time_weeks ships_assembled work_cell_id", values: {furniture_type: [seating, table, bed, storage, desk]}}
    search_work_cells: {about: "Production cells on the shop floor.", columns: "work_cell_id work_cell_name weekly_target_units weekly_actual_units last_injury_date cell_leader_id"}
    search_warranty_claims: {about: "Customers' claims for faulty furniture.", columns: "claim_number product_name defect_type opened_date respond_by_date repair_cost is_resolved handler_id", values: {defect_type: [warping, finish, loose_joint, missing_hardware]}}
    lookup_sawmill: {one: true, about: "One lumber supplier.", columns: "sawmill_id sawmill_name office_phone order_email county"}
    lookup_associate: {one: true, about: "One employee.", columns: "associate_id associate_name job_title email_address radio_channel reports_to_id"}
  questions:
    - ["how much gas went on my card in August", "SELECT sum(charge_amount) FROM my_corporate_card_transactions WHERE spend_category = 'fuel' AND posted_date = 'August'", "Reconcile my card"]
    - ["Accounting's on my case. How many swipes of mine have no paperwork?", "SELECT count(*) FROM my_corporate_card_transactions WHERE has_receipt = false", "Upload a receipt"]
    - ["what do lunches and dinners run me, on average", "SELECT avg(charge_amount) FROM my_corporate_card_transactions WHERE spend_category = 'meals'"]
    - ["saw blades, router bits and such that I charged since January, all in", "SELECT sum(charge_amount) FROM my_corporate_card_transactions WHERE spend_category = 'tooling' AND posted_date >= 'January'", "Raise my card limit"]
    - ["which bed could a customer get fastest", "SELECT product_name FROM search_product_catalog WHERE furniture_type = 'bed' ORDER BY lead_time_weeks ASC LIMIT 1"]
    - ["cell with the longest streak of nobody getting hurt", "SELECT work_cell_name FROM search_work_cells ORDER BY last_injury_date ASC LIMIT 1", "Report an injury"]
    - ["what cherry lot has been gathering dust the longest", "SELECT lot_number FROM search_lumber_inventory WHERE wood_species = 'cherry' ORDER BY received_date ASC LIMIT 1"]
    - ["top of the line chair, pricewise", "SELECT product_name FROM search_product_catalog WHERE furniture_type = 'seating' ORDER BY list_price DESC LIMIT 1", "Place an employee order"]
    - ["flat pack desks for 600 tops", "SELECT product_name FROM search_product_catalog WHERE ships_assembled = false AND furniture_type = 'desk' AND list_price <= 600"]
    - ["KD lots, no pine, with more than 1500 bf sitting there", "SELECT lot_number FROM search_lumber_inventory WHERE is_kiln_dried = true AND wood_species != 'pine' AND board_feet_on_hand > 1500", "Reserve lumber"]
    - ["wobbly-joint complaints still hanging that cost over $150 to fix", "SELECT * FROM search_warranty_claims WHERE defect_type = 'loose_joint' AND is_resolved = false AND repair_cost > 150", "Close a warranty claim"]
    - ["which cells are beating their number", "SELECT work_cell_name FROM search_work_cells WHERE weekly_actual_units > weekly_target_units"]
    - ["total walnut that isn't spoken for", "SELECT sum(board_feet_on_hand - board_feet_reserved) FROM search_lumber_inventory WHERE wood_species = 'walnut'", "Reserve lumber"]
    - ["the cell furthest behind goal", "SELECT work_cell_name FROM search_work_cells ORDER BY weekly_target_units - weekly_actual_units DESC LIMIT 1", "Approve overtime"]
    - ["open claims where we're late getting back to folks", "SELECT * FROM search_warranty_claims WHERE is_resolved = false AND respond_by_date < 'today'"]
    - ["what each kind of flaw cost us in fixes, for claims opened this year", "SELECT defect_type, sum(repair_cost) FROM search_warranty_claims WHERE opened_date = 'this year' GROUP BY defect_type", "Open a warranty claim"]
    - ["my card total store by store", "SELECT merchant_name, sum(charge_amount) FROM my_corporate_card_transactions GROUP BY merchant_name"]
    - ["LT-330 is full of checks, who'd we buy it from", "SELECT sawmill_name FROM lookup_sawmill WHERE sawmill_id = (SELECT sawmill_id FROM search_lumber_inventory WHERE lot_number = 'LT-330')", "Return lumber"]
    - ["who bosses the crew that builds the Shaker Tallboy", "SELECT associate_name FROM lookup_associate WHERE associate_id = (SELECT cell_leader_id FROM search_work_cells WHERE work_cell_id = (SELECT work_cell_id FROM search_product_catalog WHERE product_name = 'Shaker Tallboy'))"]
    - ["what channel do I raise the Bentwood lead on", "SELECT radio_channel FROM lookup_associate WHERE associate_id = (SELECT cell_leader_id FROM search_work_cells WHERE work_cell_name = 'Bentwood')"]
    - ["who's stuck with the oldest unresolved claim", "SELECT associate_name FROM lookup_associate WHERE associate_id = (SELECT handler_id FROM search_warranty_claims WHERE is_resolved = false ORDER BY opened_date ASC LIMIT 1)", "Close a warranty claim"]
    - ["where do i send an order to the mill that gave us the best price on oak", "SELECT order_email FROM lookup_sawmill WHERE sawmill_id = (SELECT sawmill_id FROM search_lumber_inventory WHERE wood_species = 'oak' ORDER BY cost_per_board_foot ASC LIMIT 1)", "Order lumber"]
    - ["Customer on WC-812 wants to go over the handler's head. Name?", "SELECT associate_name FROM lookup_associate WHERE associate_id = (SELECT reports_to_id FROM lookup_associate WHERE associate_id = (SELECT handler_id FROM search_warranty_claims WHERE claim_number = 'WC-812'))"]
    - ["Prairie Rocker comes out of what part of the floor", "SELECT work_cell_name FROM search_work_cells WHERE work_cell_id = (SELECT work_cell_id FROM search_product_catalog WHERE product_name = 'Prairie Rocker')"]
    - ["digits for Yoder Hardwoods", "SELECT office_phone FROM lookup_sawmill WHERE sawmill_name = 'Yoder Hardwoods'", "Order lumber"]
    - ["sticker price on the Harvest Trestle // what's the wait", "SELECT lead_time_weeks FROM search_product_catalog WHERE product_name = 'Harvest Trestle'", "Place an employee order"]
    - ["how many claims came in last month // just the bowed or cupped ones", "SELECT count(*) FROM search_warranty_claims WHERE opened_date = 'last month' AND defect_type = 'warping'"]
    - ["oops, paid for my groceries with the company card", "SEARCH", "Reconcile my card"]
    - ["is sun fading covered by the warranty", "SEARCH", "Open a warranty claim"]
    - ["ok to use the shop on Saturday for a personal project?", "SEARCH"]
    - ["One of my guys keeps pulling the guard off the table saw.", "SEARCH", "Report an injury"]
    - ["what does a sawmill need to show before we'll buy from them", "SEARCH", "Order lumber"]
    - ["we hit target four weeks straight and the team's asking about a bonus", "SEARCH"]
    - ["does a repair as expensive as WC-790's need a manager's ok", "SEARCH (SELECT repair_cost FROM search_warranty_claims WHERE claim_number = 'WC-790')"]
    - ["set aside 400 feet from LT-342 for the hotel job", "START", "Reserve lumber"]
    - ["High Point's next week, I need my card taken up to 8k", "START", "Raise my card limit"]
# Pottery and tableware
- tables:
    kilns: {about: "The pottery's kilns.", columns: "kiln_id kiln_name max_temp shelves shelves_loaded commissioned technician_id"}
    glazes: {about: "Glazes in use.", columns: "glaze_id glaze_name surface litres_left cost_per_litre food_safe supplier_code", values: {surface: [gloss, matt, crackle, lustre]}}
    patterns: {about: "Tableware ranges.", columns: "pattern_name body introduced set_price dishwasher_proof glaze_id artist_id", values: {body: [bone_china, stoneware, earthenware, porcelain]}}
    workshops: {about: "Classes that staff can attend.", columns: "title held_on places booked fee tutor_id"}
    my_leave: {about: "The user's time off.", columns: "leave_id reason from_date to_date days approver_id", values: {reason: [holiday, sickness, bereavement, childcare, unpaid]}}
    supplier: {one: true, about: "A materials supplier.", columns: "supplier_code company rep_name phone email minimum_order"}
    staff: {one: true, about: "One person who works here.", columns: "staff_id name department extension email"}
  questions:
    - ["how long was I off poorly last year all told", "SELECT sum(days) FROM my_leave WHERE reason = 'sickness' AND from_date = 'last year'", "Report sickness"]
    - ["days I've had for looking after the little ones since September", "SELECT sum(days) FROM my_leave WHERE reason = 'childcare' AND from_date >= 'September'", "Request leave"]
    - ["on how many occasions have I gone without wages to get time off", "SELECT count(*) FROM my_leave WHERE reason = 'unpaid'"]
    - ["usual length of my hols", "SELECT avg(days) FROM my_leave WHERE reason = 'holiday'", "Request leave"]
    - ["which oven gets hottest", "SELECT kiln_name FROM kilns ORDER BY max_temp DESC LIMIT 1", "Book a firing"]
    - ["Museum's been on. What's the granddaddy of our bone china ranges?", "SELECT pattern_name FROM patterns WHERE body = 'bone_china' ORDER BY introduced ASC LIMIT 1"]
    - ["matt glaze we're closest to scraping the bucket on", "SELECT glaze_name FROM glazes WHERE surface = 'matt' ORDER BY litres_left ASC LIMIT 1", "Reorder materials"]
    - ["soonest class coming up that costs nowt", "SELECT title FROM workshops WHERE fee = 0 AND held_on >= 'today' ORDER BY held_on ASC LIMIT 1"]
    - ["hotel wants something that survives the dishwasher, under £120 a set, and not earthenware", "SELECT pattern_name FROM patterns WHERE dishwasher_proof = true AND set_price < 120 AND body != 'earthenware'", "Send a trade catalogue"]
    - ["shiny glazes you can eat off, 30 litres or more in", "SELECT glaze_name FROM glazes WHERE surface = 'gloss' AND food_safe = true AND litres_left >= 30"]
    - ["kilns that reach 1280 and have above 20 shelves", "SELECT kiln_name FROM kilns WHERE max_temp >= 1280 AND shelves > 20"]
    - ["classes that aren't sold out", "SELECT title FROM workshops WHERE booked < places", "Join a workshop"]
    - ["empty shelves in Gladys?", "SELECT shelves - shelves_loaded FROM kilns WHERE kiln_name = 'Gladys'", "Book a firing"]
    - ["which workshop is struggling most to fill its spaces, by number unsold", "SELECT title FROM workshops ORDER BY places - booked DESC LIMIT 1"]
    - ["what time off have I got that's yet to start", "SELECT * FROM my_leave WHERE from_date > 'today'", "Cancel leave"]
    - ["year on year, my days off ill", "SELECT year(from_date), sum(days) FROM my_leave WHERE reason = 'sickness' GROUP BY year(from_date)"]
    - ["average set price for each type of clay", "SELECT body, avg(set_price) FROM patterns GROUP BY body", "Send a trade catalogue"]
    - ["who drew Hedgerow", "SELECT name FROM staff WHERE staff_id = (SELECT artist_id FROM patterns WHERE pattern_name = 'Hedgerow')"]
    - ["which firm makes the glaze that goes on Harbour Stripe", "SELECT company FROM supplier WHERE supplier_code = (SELECT supplier_code FROM glazes WHERE glaze_id = (SELECT glaze_id FROM patterns WHERE pattern_name = 'Harbour Stripe'))", "Reorder materials"]
    - ["Josiah won't come up to heat, what extension's its technician on", "SELECT extension FROM staff WHERE staff_id = (SELECT technician_id FROM kilns WHERE kiln_name = 'Josiah')", "Report a fault"]
    - ["who's taking Gilding for Beginners", "SELECT name FROM staff WHERE staff_id = (SELECT tutor_id FROM workshops WHERE title = 'Gilding for Beginners')", "Join a workshop"]
    - ["rep to haggle with over our most expensive lustre", "SELECT rep_name FROM supplier WHERE supplier_code = (SELECT supplier_code FROM glazes WHERE surface = 'lustre' ORDER BY cost_per_litre DESC LIMIT 1)"]
    - ["how do I email the artist behind the range we brought out last", "SELECT email FROM staff WHERE staff_id = (SELECT artist_id FROM patterns ORDER BY introduced DESC LIMIT 1)"]
    - ["LV-219 was waved through by whom", "SELECT name FROM staff WHERE staff_id = (SELECT approver_id FROM my_leave WHERE leave_id = 'LV-219')", "Approve leave"]
    - ["smallest order Burslem Colours will accept", "SELECT minimum_order FROM supplier WHERE company = 'Burslem Colours'", "Reorder materials"]
    - ["is Tenmoku alright on a dinner plate", "SELECT food_safe FROM glazes WHERE glaze_name = 'Tenmoku'"]
    - ["our newest kiln // and who maintains that", "SELECT name FROM staff WHERE staff_id = (SELECT technician_id FROM kilns ORDER BY commissioned DESC LIMIT 1)"]
    - ["workshops in October // any for less than a tenner", "SELECT title FROM workshops WHERE held_on = 'October' AND fee < 10", "Join a workshop"]
    - ["My nan died on Sunday and I don't know what I'm entitled to", "SEARCH", "Request leave"]
    - ["after how many days off do you need a doctor's note", "SEARCH", "Report sickness"]
    - ["what becomes of the seconds, can we have them", "SEARCH"]
    - ["someone's been dry sweeping the clay dust again", "SEARCH"]
    - ["can a kiln be left firing overnight with nobody in", "SEARCH", "Book a firing"]
    - ["I've seen Hedgerow knock-offs on a market stall.", "SEARCH"]
    - ["sign me up for Slip Trailing", "START", "Join a workshop"]
    - ["woke up with a rotten cold, won't be in, let them know", "START", "Report sickness"]
# Iron foundry
- tables:
    PO_LINE: {about: "All purchase order lines.", columns: "po_id item_txt commodity ord_tons rcv_tons usd_ton eta sup_id byr_id", values: {commodity: [scrap_steel, pig_iron, sand, coke, alloy]}}
    SUP: {one: true, about: "One supplier.", columns: "sup_id sup_nm ph email city terms"}
    CAST_PART: {about: "Castings that the foundry makes.", columns: "part_id part_nm metal wt_lb scrap_pct machined cust_nm cc_id", values: {metal: [gray_iron, ductile_iron, steel, bronze]}}
    COST_CTR: {about: "Departments and their budgets.", columns: "cc_id cc_nm bud_amt act_amt hdcnt mgr_id"}
    EMP: {one: true, about: "One employee.", columns: "emp_id emp_nm title ph email cc_id"}
    my_clock: {about: "The user's clocked shifts.", columns: "shift_dt shift_typ reg_hrs ot_hrs late_flg", values: {shift_typ: [day, evening, night]}}
    my_hr: {one: true, about: "The user's HR master record.", columns: "emp_nm title union_local sen_dt cc_id"}
  questions:
    - ["how many graveyards did I pull in July", "SELECT count(*) FROM my_clock WHERE shift_typ = 'night' AND shift_dt = 'July'", "Swap a shift"]
    - ["times I've been tardy this quarter", "SELECT count(*) FROM my_clock WHERE late_flg = true AND shift_dt = 'this quarter'", "Correct a punch"]
    - ["Check looks light. Straight time plus overtime, what did I work last week?", "SELECT sum(reg_hrs + ot_hrs) FROM my_clock WHERE shift_dt = 'last week'", "Dispute my pay"]
    - ["how much extra do I normally stay over on swing shift", "SELECT avg(ot_hrs) FROM my_clock WHERE shift_typ = 'evening'"]
    - ["the ductile casting we junk at the highest rate", "SELECT part_nm FROM CAST_PART WHERE metal = 'ductile_iron' ORDER BY scrap_pct DESC LIMIT 1", "Write up a nonconformance"]
    - ["leanest department by bodies", "SELECT cc_nm FROM COST_CTR ORDER BY hdcnt ASC LIMIT 1"]
    - ["which sand item was the best bargain per ton", "SELECT item_txt FROM PO_LINE WHERE commodity = 'sand' ORDER BY usd_ton ASC LIMIT 1", "Cut a PO"]
    - ["heftiest thing we pour for Midland Pump", "SELECT part_nm FROM CAST_PART WHERE cust_nm = 'Midland Pump' ORDER BY wt_lb DESC LIMIT 1"]
    - ["as-cast parts, no machining, past 200 pounds, skip the bronze", "SELECT part_nm FROM CAST_PART WHERE machined = false AND wt_lb > 200 AND metal != 'bronze'"]
    - ["pig buys of 50 tons minimum that came in under $520 a ton", "SELECT * FROM PO_LINE WHERE commodity = 'pig_iron' AND ord_tons >= 50 AND usd_ton < 520", "Request bids"]
    - ["depts having 15 or fewer people yet a budget above 400000", "SELECT cc_nm FROM COST_CTR WHERE hdcnt <= 15 AND bud_amt > 400000"]
    - ["lines where they dumped more on us than we asked for", "SELECT * FROM PO_LINE WHERE rcv_tons > ord_tons", "Receive a load"]
    - ["what's Melt Shop got left to play with", "SELECT bud_amt - act_amt FROM COST_CTR WHERE cc_nm = 'Melt Shop'", "Transfer budget"]
    - ["rank the departments by overspend, worst first", "SELECT cc_nm, act_amt - bud_amt FROM COST_CTR ORDER BY act_amt - bud_amt DESC"]
    - ["any coke rolling in today", "SELECT * FROM PO_LINE WHERE commodity = 'coke' AND eta = 'today'", "Receive a load"]
    - ["tonnage on order for each material, arriving next month", "SELECT commodity, sum(ord_tons) FROM PO_LINE WHERE eta = 'next month' GROUP BY commodity"]
    - ["my OT laid out by day of the week", "SELECT weekday(shift_dt), sum(ot_hrs) FROM my_clock GROUP BY weekday(shift_dt)", "Volunteer for overtime"]
    - ["who cut PO 77315", "SELECT emp_nm FROM EMP WHERE emp_id = (SELECT byr_id FROM PO_LINE WHERE po_id = 77315)", "Cut a PO"]
    - ["Truck's a no-show with the Ferrosilicon 75. Vendor's phone", "SELECT ph FROM SUP WHERE sup_id = (SELECT sup_id FROM PO_LINE WHERE item_txt = 'Ferrosilicon 75')"]
    - ["who holds the purse strings for my department", "SELECT emp_nm FROM EMP WHERE emp_id = (SELECT mgr_id FROM COST_CTR WHERE cc_id = (SELECT cc_id FROM my_hr))", "Transfer budget"]
    - ["email the head of the dept making Hydrant Bonnet would be at?", "SELECT email FROM EMP WHERE emp_id = (SELECT mgr_id FROM COST_CTR WHERE cc_id = (SELECT cc_id FROM CAST_PART WHERE part_nm = 'Hydrant Bonnet'))"]
    - ["what outfit soaked us the most per ton for scrap", "SELECT sup_nm FROM SUP WHERE sup_id = (SELECT sup_id FROM PO_LINE WHERE commodity = 'scrap_steel' ORDER BY usd_ton DESC LIMIT 1)", "Request bids"]
    - ["Darnell Pruitt works in what area", "SELECT cc_nm FROM COST_CTR WHERE cc_id = (SELECT cc_id FROM EMP WHERE emp_nm = 'Darnell Pruitt')"]
    - ["how do I get whoever's over Core Room on the horn", "SELECT ph FROM EMP WHERE emp_id = (SELECT mgr_id FROM COST_CTR WHERE cc_nm = 'Core Room')", "Request a transfer"]
    - ["Tri-State Metals, are they net 30 or what", "SELECT terms FROM SUP WHERE sup_nm = 'Tri-State Metals'"]
    - ["who buys the Brake Drum 16 // what's it poured in", "SELECT metal FROM CAST_PART WHERE part_nm = 'Brake Drum 16'"]
    - ["show PO 77402 // what town is that shipping from", "SELECT city FROM SUP WHERE sup_id = (SELECT sup_id FROM PO_LINE WHERE po_id = 77402)", "Receive a load"]
    - ["how many lates before you get written up", "SEARCH", "Correct a punch"]
    - ["a load of scrap just set off the radiation gate", "SEARCH", "Receive a load"]
    - ["what's the differential for nights", "SEARCH", "Swap a shift"]
    - ["They gave the overtime to a guy with less seniority than me.", "SEARCH", "Volunteer for overtime"]
    - ["does unspent budget roll into next year", "SEARCH"]
    - ["got a jury summons in the mail", "SEARCH"]
    - ["how many weeks vacation does my seniority get me", "SEARCH (SELECT sen_dt FROM my_hr)", "Request vacation"]
    - ["forgot to badge out Monday, make it 3:30pm", "START", "Correct a punch"]
    - ["trade my Friday night for Darnell's day shift", "START", "Swap a shift"]
# Chocolate maker
- tables:
    my_trips: {about: "The user's business travel.", columns: "trip_ref destination purpose departed nights cost booked_by", values: {purpose: [farm_visit, trade_fair, customer_meeting, training]}}
    cocoa_lots: {about: "Cocoa beans bought.", columns: "lot_ref origin bags_bought bags_used price_per_tonne fairtrade landed_on coop_id", values: {origin: [Ghana, Ecuador, Madagascar, Peru]}}
    cooperative: {one: true, about: "One growers' cooperative.", columns: "coop_id coop_name chair_name email member_farms agent_id"}
    confections: {about: "Finished products.", columns: "product chocolate_type cocoa_percent shelf_life_days trade_price contains_nuts vegan line_id developer_id", values: {chocolate_type: [dark, milk, white]}}
    production_lines: {about: "Lines in the factory.", columns: "line_id line_name crew_needed crew_rostered kg_per_hour deep_clean_due supervisor_id"}
    people: {one: true, about: "One employee's contact card.", columns: "person_id full_name post phone email"}
  questions:
    - ["nights I spent away seeing growers in 2025", "SELECT sum(nights) FROM my_trips WHERE purpose = 'farm_visit' AND departed = '2025'", "Book travel"]
    - ["what does it cost to send me to an expo, going by my past ones", "SELECT avg(cost) FROM my_trips WHERE purpose = 'trade_fair'", "Register for an event"]
    - ["the bill for all my gallivanting since May", "SELECT sum(cost) FROM my_trips WHERE departed >= 'May'"]
    - ["how many times did I go out to see clients last quarter", "SELECT count(*) FROM my_trips WHERE purpose = 'customer_meeting' AND departed = 'last quarter'"]
    - ["Posting a gift to Australia by sea. Which milk one keeps best?", "SELECT product FROM confections WHERE chocolate_type = 'milk' ORDER BY shelf_life_days DESC LIMIT 1", "Send a gift box"]
    - ["the slowcoach of the production lines", "SELECT line_name FROM production_lines ORDER BY kg_per_hour ASC LIMIT 1"]
    - ["mildest plain choc we make, cocoa-wise", "SELECT product FROM confections WHERE chocolate_type = 'dark' ORDER BY cocoa_percent ASC LIMIT 1"]
    - ["where did I stay away longest", "SELECT destination FROM my_trips ORDER BY nights DESC LIMIT 1", "Book travel"]
    - ["plant based, nut free and 70 percent at the least", "SELECT product FROM confections WHERE vegan = true AND contains_nuts = false AND cocoa_percent >= 70", "Request an allergen sheet"]
    - ["fairtrade beans from anywhere but Ghana below 6000 a tonne", "SELECT lot_ref FROM cocoa_lots WHERE fairtrade = true AND origin != 'Ghana' AND price_per_tonne < 6000", "Place a bean order"]
    - ["trips of mine that topped £900 despite being under 3 nights", "SELECT * FROM my_trips WHERE cost > 900 AND nights < 3"]
    - ["where are we short-handed", "SELECT line_name FROM production_lines WHERE crew_rostered < crew_needed", "Request agency staff"]
    - ["sacks of Peruvian we've yet to get through", "SELECT sum(bags_bought - bags_used) FROM cocoa_lots WHERE origin = 'Peru'", "Place a bean order"]
    - ["is any line behind on its big wash-down", "SELECT line_name FROM production_lines WHERE deep_clean_due < 'today'", "Schedule a deep clean"]
    - ["bags bought per country for lots that docked this year", "SELECT origin, sum(bags_bought) FROM cocoa_lots WHERE landed_on = 'this year' GROUP BY origin"]
    - ["why do I travel? trip count for each reason", "SELECT purpose, count(*) FROM my_trips GROUP BY purpose"]
    - ["who grew CL-508", "SELECT coop_name FROM cooperative WHERE coop_id = (SELECT coop_id FROM cocoa_lots WHERE lot_ref = 'CL-508')", "Trace a batch"]
    - ["Salted Ember is gorgeous, who came up with it", "SELECT full_name FROM people WHERE person_id = (SELECT developer_id FROM confections WHERE product = 'Salted Ember')"]
    - ["wrappers are skew on Praline Pebbles - phone for that line's supervisor", "SELECT phone FROM people WHERE person_id = (SELECT supervisor_id FROM production_lines WHERE line_id = (SELECT line_id FROM confections WHERE product = 'Praline Pebbles'))", "Put stock on hold"]
    - ["which of our people deals with the co-op that sent the most recent lot", "SELECT full_name FROM people WHERE person_id = (SELECT agent_id FROM cooperative WHERE coop_id = (SELECT coop_id FROM cocoa_lots ORDER BY landed_on DESC LIMIT 1))"]
    - ["who arranged my Cologne trip", "SELECT full_name FROM people WHERE person_id = (SELECT booked_by FROM my_trips WHERE destination = 'Cologne')", "Change a booking"]
    - ["contact email of the growers with the dearest Ecuador beans", "SELECT email FROM cooperative WHERE coop_id = (SELECT coop_id FROM cocoa_lots WHERE origin = 'Ecuador' ORDER BY price_per_tonne DESC LIMIT 1)"]
    - ["who keeps Enrober Two in order", "SELECT full_name FROM people WHERE person_id = (SELECT supervisor_id FROM production_lines WHERE line_name = 'Enrober Two')", "Schedule a deep clean"]
    - ["how many smallholders belong to Asunafo Union", "SELECT member_farms FROM cooperative WHERE coop_name = 'Asunafo Union'"]
    - ["what do shops pay us for Midnight Thins", "SELECT trade_price FROM confections WHERE product = 'Midnight Thins'", "Update a price"]
    - ["white chocolate products // drop the nutty ones", "SELECT product FROM confections WHERE chocolate_type = 'white' AND contains_nuts = false", "Request an allergen sheet"]
    - ["which line is fastest // how many hands does it take", "SELECT crew_needed FROM production_lines ORDER BY kg_per_hour DESC LIMIT 1"]
    - ["does work pay for jabs before a farm visit", "SEARCH", "Book travel"]
    - ["I brought a peanut butter sandwich in without thinking", "SEARCH", "Put stock on hold"]
    - ["wedding rings on the production line, yes or no", "SEARCH"]
    - ["At one cooperative I saw children who looked far too young to be working.", "SEARCH", "Place a bean order"]
    - ["can I tack a few nights' holiday onto a trip", "SEARCH", "Change a booking"]
    - ["had a tummy bug yesterday but feel fine now", "SEARCH", "Report an absence"]
    - ["has Midnight Thins got enough cocoa in to be labelled extra dark under our rules", "SEARCH (SELECT cocoa_percent FROM confections WHERE product = 'Midnight Thins')"]
    - ["we need four temps on packing for the Easter rush", "START", "Request agency staff"]
    - ["would you get me to Accra on the 9th, back the 16th", "START", "Book travel"]
# Guitar workshop
- tables:
    custom_orders: {about: "Instruments commissioned by players.", columns: "order_no nickname instrument price deposit_paid promised_for left_handed stage luthier_id dealer_id", values: {instrument: [acoustic, electric, bass, mandolin], stage: [waiting_list, in_build, lacquer, delivered]}}
    repair_tickets: {about: "Instruments sent in for repair.", columns: "ticket_no customer problem checked_in estimate final_bill under_warranty luthier_id", values: {problem: [refret, crack, electronics, setup]}}
    dealers: {about: "Shops that sell the guitars.", columns: "dealer_id shop_name state dealer_since annual_quota units_sold phone rep_id"}
    my_tool_loans: {about: "Tools the user has borrowed from the crib.", columns: "loan_no tool_name tool_kind taken_out due_back returned late_fee", values: {tool_kind: [hand_tool, power_tool, measuring, jig]}}
    my_bonuses: {about: "Extra payments made to the user.", columns: "paid_on bonus_type amount granted_by note", values: {bonus_type: [referral, profit_share, spot_award, attendance]}}
    teammate: {one: true, about: "One employee.", columns: "employee_id name bench_no email cell mentor_id"}
    my_file: {one: true, about: "The user's personnel file.", columns: "name role hired weekly_hours mentor_id"}
  questions:
    - ["what have I pocketed for bringing friends on board", "SELECT sum(amount) FROM my_bonuses WHERE bonus_type = 'referral'", "Refer a friend"]
    - ["my cut of the profits last year", "SELECT sum(amount) FROM my_bonuses WHERE bonus_type = 'profit_share' AND paid_on = 'last year'"]
    - ["how much has the crib dinged me for stuff I took out in 2025", "SELECT sum(late_fee) FROM my_tool_loans WHERE taken_out = '2025'", "Borrow a tool"]
    - ["how many times did i sign out something with a motor since April", "SELECT count(*) FROM my_tool_loans WHERE tool_kind = 'power_tool' AND taken_out >= 'April'"]
    - ["Planning a loyalty plaque. Which Texas store goes back furthest with us?", "SELECT shop_name FROM dealers WHERE state = 'Texas' ORDER BY dealer_since ASC LIMIT 1", "Add a dealer"]
    - ["biggest ticket southpaw commission", "SELECT nickname FROM custom_orders WHERE left_handed = true ORDER BY price DESC LIMIT 1"]
    - ["of the tools I still have, which goes back first", "SELECT tool_name FROM my_tool_loans WHERE returned = false ORDER BY due_back ASC LIMIT 1", "Extend a tool loan"]
    - ["the shop that moves the fewest guitars", "SELECT shop_name FROM dealers ORDER BY units_sold ASC LIMIT 1"]
    - ["basses above 5 grand that the player doesn't have yet", "SELECT nickname FROM custom_orders WHERE instrument = 'bass' AND price > 5000 AND stage != 'delivered'", "Take a custom order"]
    - ["wiring and pickup repairs outside warranty quoted at 200 or less", "SELECT * FROM repair_tickets WHERE problem = 'electronics' AND under_warranty = false AND estimate <= 200", "Open a repair ticket"]
    - ["repairs that wound up costing the customer more than we told them", "SELECT * FROM repair_tickets WHERE final_bill > estimate"]
    - ["what's still owing on Blackbird", "SELECT price - deposit_paid FROM custom_orders WHERE nickname = 'Blackbird'", "Take a payment"]
    - ["which dealer has crushed its quota by the widest margin", "SELECT shop_name FROM dealers ORDER BY units_sold - annual_quota DESC LIMIT 1"]
    - ["am I hanging on to anything past its return date", "SELECT tool_name FROM my_tool_loans WHERE returned = false AND due_back < 'today'", "Extend a tool loan"]
    - ["what's the queue look like per instrument, waitlisted orders only", "SELECT instrument, count(*) FROM custom_orders WHERE stage = 'waiting_list' GROUP BY instrument", "Take a custom order"]
    - ["repair intake numbers across the months", "SELECT month(checked_in), count(*) FROM repair_tickets GROUP BY month(checked_in)"]
    - ["who has Honeybee on their bench", "SELECT name FROM teammate WHERE employee_id = (SELECT luthier_id FROM custom_orders WHERE nickname = 'Honeybee')"]
    - ["Marcy Odell called about her repair. Cell for the tech doing it?", "SELECT cell FROM teammate WHERE employee_id = (SELECT luthier_id FROM repair_tickets WHERE customer = 'Marcy Odell')", "Open a repair ticket"]
    - ["who calls on Fret House for us", "SELECT name FROM teammate WHERE employee_id = (SELECT rep_id FROM dealers WHERE shop_name = 'Fret House')", "Add a dealer"]
    - ["which store sold the priciest mando", "SELECT shop_name FROM dealers WHERE dealer_id = (SELECT dealer_id FROM custom_orders WHERE instrument = 'mandolin' ORDER BY price DESC LIMIT 1)"]
    - ["who do I thank for my latest spot award", "SELECT name FROM teammate WHERE employee_id = (SELECT granted_by FROM my_bonuses WHERE bonus_type = 'spot_award' ORDER BY paid_on DESC LIMIT 1)", "Nominate a coworker"]
    - ["who taught the ropes to the builder of CO-144", "SELECT name FROM teammate WHERE employee_id = (SELECT mentor_id FROM teammate WHERE employee_id = (SELECT luthier_id FROM custom_orders WHERE order_no = 'CO-144'))"]
    - ["Dust Bowl's going to slip, so I need the email of the rep for the shop that ordered it", "SELECT email FROM teammate WHERE employee_id = (SELECT rep_id FROM dealers WHERE dealer_id = (SELECT dealer_id FROM custom_orders WHERE nickname = 'Dust Bowl'))", "Change a delivery date"]
    - ["where does Eli Navarro sit", "SELECT bench_no FROM teammate WHERE name = 'Eli Navarro'"]
    - ["how far along is Red Dirt", "SELECT stage FROM custom_orders WHERE nickname = 'Red Dirt'", "Change a delivery date"]
    - ["average bill for new frets // and for fixing a split top", "SELECT avg(final_bill) FROM repair_tickets WHERE problem = 'crack'"]
    - ["who's my mentor // which bench", "SELECT bench_no FROM teammate WHERE employee_id = (SELECT mentor_id FROM my_file)", "Request a mentor"]
    - ["what does a referral pay these days", "SEARCH", "Refer a friend"]
    - ["I put a ding in a customer's vintage guitar", "SEARCH", "Open a repair ticket"]
    - ["paperwork needed to ship rosewood overseas", "SEARCH", "Create a shipping label"]
    - ["Buyer got cold feet halfway through the build and wants his deposit back.", "SEARCH", "Take a payment"]
    - ["can borrowed tools leave the building", "SEARCH", "Borrow a tool"]
    - ["my band got offered a six week tour", "SEARCH"]
    - ["do I work enough hours a week to get the health plan", "SEARCH (SELECT weekly_hours FROM my_file)"]
    - ["lemme keep the fret press till Friday", "START", "Extend a tool loan"]
    - ["check in a cracked dreadnought for Tom Reyes", "START", "Open a repair ticket"]
# Shoe factory
- tables:
    hide_inv: {about: "Leather in the store.", columns: "hide_cd hide_nm leather sqft_avail gbp_sqft veg_tan tannery_cd", values: {leather: [calf, suede, cordovan, nubuck]}}
    tannery: {one: true, about: "One leather supplier.", columns: "tannery_cd tannery_nm cntry tel_no e_mail"}
    style_mst: {about: "Footwear styles.", columns: "style_nm shape rrp mfg_cost intro_dt welted hide_cd room_cd", values: {shape: [oxford, brogue, loafer, boot, trainer]}}
    room_mst: {about: "The factory's rooms.", columns: "room_cd room_nm flr pairs_plan pairs_done chargehand_no"}
    my_ops: {about: "Operatives who report to the user.", columns: "pay_no op_nm skill svc_start hol_ent hol_tkn review_dt piecework", values: {skill: [clicker, closer, laster, finisher]}}
    my_claims: {about: "The user's expense claims.", columns: "clm_no clm_dt clm_typ amt clm_sts auth_no", values: {clm_typ: [rail, parking, subsistence, samples, eye_test], clm_sts: [submitted, paid, rejected]}}
    empl: {one: true, about: "One employee.", columns: "pay_no empl_nm job_ttl int_ext e_mail room_cd"}
  questions:
    - ["Up and down to London all the time. What've train tickets come to for me this year?", "SELECT sum(amt) FROM my_claims WHERE clm_typ = 'rail' AND clm_dt = 'this year'", "Book a train"]
    - ["have I put the optician through since 2024, and how many times", "SELECT count(*) FROM my_claims WHERE clm_typ = 'eye_test' AND clm_dt >= '2024'", "Make a claim"]
    - ["sum I'm still waiting on accounts to look at", "SELECT sum(amt) FROM my_claims WHERE clm_sts = 'submitted'"]
    - ["grub on the road, my average claim in Q4", "SELECT avg(amt) FROM my_claims WHERE clm_typ = 'subsistence' AND clm_dt = 'Q4'", "Make a claim"]
    - ["among my clickers, who has the most years under their belt", "SELECT op_nm FROM my_ops WHERE skill = 'clicker' ORDER BY svc_start ASC LIMIT 1"]
    - ["entry level slip-on, the one with the lowest shop price", "SELECT style_nm FROM style_mst WHERE shape = 'loafer' ORDER BY rrp ASC LIMIT 1", "Order staff shoes"]
    - ["suede we've got coming out of our ears, the most I mean", "SELECT hide_nm FROM hide_inv WHERE leather = 'suede' ORDER BY sqft_avail DESC LIMIT 1"]
    - ["sneaker that's only just come out", "SELECT style_nm FROM style_mst WHERE shape = 'trainer' ORDER BY intro_dt DESC LIMIT 1"]
    - ["bark tanned calf at 9 quid a foot max", "SELECT hide_nm FROM hide_inv WHERE veg_tan = true AND leather = 'calf' AND gbp_sqft <= 9", "Order leather"]
    - ["excluding boots, goodyear welt styles retailing beyond 400", "SELECT style_nm FROM style_mst WHERE shape != 'boot' AND welted = true AND rrp > 400"]
    - ["my paid-by-the-pair people who've had fewer than 5 days off", "SELECT op_nm FROM my_ops WHERE piecework = true AND hol_tkn < 5", "Approve holiday"]
    - ["who on my team has the most holiday still in the bank", "SELECT op_nm FROM my_ops ORDER BY hol_ent - hol_tkn DESC LIMIT 1", "Approve holiday"]
    - ["rooms that fell shy of plan", "SELECT room_nm FROM room_mst WHERE pairs_done < pairs_plan"]
    - ["gap between what the Burghley sells for and what it takes to make", "SELECT rrp - mfg_cost FROM style_mst WHERE style_nm = 'Burghley'", "Change a price"]
    - ["whose appraisal have I let slide past the date", "SELECT op_nm FROM my_ops WHERE review_dt < 'today'", "Schedule a review"]
    - ["claims they bounced, totalled under each heading", "SELECT clm_typ, sum(amt) FROM my_claims WHERE clm_sts = 'rejected' GROUP BY clm_typ"]
    - ["output storey by storey", "SELECT flr, sum(pairs_done) FROM room_mst GROUP BY flr"]
    - ["who tans the leather for the Althorp", "SELECT tannery_nm FROM tannery WHERE tannery_cd = (SELECT tannery_cd FROM hide_inv WHERE hide_cd = (SELECT hide_cd FROM style_mst WHERE style_nm = 'Althorp'))", "Order leather"]
    - ["Chestnut Museum is covered in scars this time, get me their tel", "SELECT tel_no FROM tannery WHERE tannery_cd = (SELECT tannery_cd FROM hide_inv WHERE hide_nm = 'Chestnut Museum')", "Reject a delivery"]
    - ["who rules the roost in Hand Sewing", "SELECT empl_nm FROM empl WHERE pay_no = (SELECT chargehand_no FROM room_mst WHERE room_nm = 'Hand Sewing')"]
    - ["internal number for the chargehand of the room that's made the fewest pairs", "SELECT int_ext FROM empl WHERE pay_no = (SELECT chargehand_no FROM room_mst ORDER BY pairs_done ASC LIMIT 1)"]
    - ["I want a word with the person who threw out C-3071. Who was it?", "SELECT empl_nm FROM empl WHERE pay_no = (SELECT auth_no FROM my_claims WHERE clm_no = 'C-3071')", "Make a claim"]
    - ["how many flights up will I find Brenda Tebbutt", "SELECT flr FROM room_mst WHERE room_cd = (SELECT room_cd FROM empl WHERE empl_nm = 'Brenda Tebbutt')"]
    - ["Conceria Valdarno's e-mail pls", "SELECT e_mail FROM tannery WHERE tannery_nm = 'Conceria Valdarno'", "Request swatches"]
    - ["how long's the Naseby been around, since when", "SELECT intro_dt FROM style_mst WHERE style_nm = 'Naseby'"]
    - ["dearest brogue to buy // what's it cut from", "SELECT hide_nm FROM hide_inv WHERE hide_cd = (SELECT hide_cd FROM style_mst WHERE shape = 'brogue' ORDER BY rrp DESC LIMIT 1)", "Request swatches"]
    - ["how many closers have I got // and of those, on piece rates?", "SELECT count(*) FROM my_ops WHERE skill = 'closer' AND piecework = true"]
    - ["how is holiday pay worked out for pieceworkers", "SEARCH", "Approve holiday"]
    - ["picked up a parking fine while delivering samples", "SEARCH", "Make a claim"]
    - ["how many pairs a year are we allowed at cost", "SEARCH", "Order staff shoes"]
    - ["One of my lasters wants to wind down to three days before he retires.", "SEARCH", "Schedule a review"]
    - ["what's our stance on exotic skins", "SEARCH"]
    - ["the glue smell in the closing room is making people dizzy", "SEARCH"]
    - ["is there import duty to allow for given where Conceria Valdarno are", "SEARCH (SELECT cntry FROM tannery WHERE tannery_nm = 'Conceria Valdarno')", "Order leather"]
    - ["£14.50 for the multi-storey on Tuesday, I'd like that back", "START", "Make a claim"]
    - ["pencil in Kev's appraisal for the 20th at ten", "START", "Schedule a review"]
