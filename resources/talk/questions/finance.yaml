# Model-written and model-labelled.
# A pump and valve maker
- tables:
    suppliers: {about: "Approved suppliers and their terms.", columns: "supplier_id supplier_name country supplies terms_days contact_email buyer_id", values: {supplies: [castings, fasteners, electronics, packaging, chemicals]}}
    supplier_invoices: {about: "Invoices received from suppliers.", columns: "invoice_no supplier_id po_no invoice_date due_date net vat status", values: {status: [paid, unpaid, disputed, cancelled]}}
    purchase_orders: {about: "Purchase orders raised by all sites.", columns: "po_no supplier_id item quantity unit_price raised_on raised_by state", values: {state: [draft, sent, received, cancelled]}}
    cost_centres: {about: "Each cost centre's annual budget and spend so far.", columns: "cc_code title holder_id budget spent"}
    person: {one: true, about: "The staff directory entry for a name or number.", columns: "person_id name job_title email extension manager_id cc_code"}
    my_profile: {one: true, about: "An employee's HR record.", columns: "name job_title grade start_date manager_id cc_code"}
  questions:
    - ["how many supplier bills have we still not paid", "SELECT count(*) FROM supplier_invoices WHERE status = 'unpaid'", "Pay a supplier invoice"]
    - ["total vat on invoices dated last quarter", "SELECT sum(vat) FROM supplier_invoices WHERE invoice_date = 'last quarter'"]
    - ["Auditors are in on Monday. Can you list the unpaid invoices that are past their due date?", "SELECT * FROM supplier_invoices WHERE status = 'unpaid' AND due_date < 'today'"]
    - ["whats INV-20418 come to including vat", "SELECT net + vat FROM supplier_invoices WHERE invoice_no = 'INV-20418'", "Submit an invoice"]
    - ["which cost centres have blown their budget", "SELECT title FROM cost_centres WHERE spent > budget", "Request more budget"]
    - ["money left per cost centre", "SELECT title, budget - spent FROM cost_centres"]
    - ["who do we get nuts and bolts from", "SELECT supplier_name FROM suppliers WHERE supplies = 'fasteners'", "Raise a purchase order"]
    - ["any suppliers for timber?", "SELECT supplier_name FROM suppliers WHERE supplies = 'timber'"]
    - ["5 biggest POs by value this year", "SELECT * FROM purchase_orders WHERE raised_on = 'this year' ORDER BY quantity * unit_price DESC LIMIT 5"]
    - ["net invoiced month by month 2026", "SELECT month(invoice_date), sum(net) FROM supplier_invoices WHERE invoice_date = '2026' GROUP BY month(invoice_date)"]
    - ["avg payment terms of our suppliers in Germany", "SELECT avg(terms_days) FROM suppliers WHERE country = 'Germany'"]
    - ["how many POs since March, not counting the cancelled ones", "SELECT count(*) FROM purchase_orders WHERE raised_on >= 'March' AND state != 'cancelled'", "Cancel a purchase order"]
    - ["has PO-7731 turned up yet", "SELECT state FROM purchase_orders WHERE po_no = 'PO-7731'", "Book in a delivery"]
    - ["what percent of invoices are we arguing over", "SELECT 100 * count(*) FILTER (WHERE status = 'disputed') / count(*) FROM supplier_invoices"]
    - ["net billed by Harland Castings last year", "SELECT sum(net) FROM supplier_invoices JOIN suppliers WHERE supplier_name = 'Harland Castings' AND invoice_date = 'last year'"]
    - ["number of purchase orders by supplier country", "SELECT country, count(*) FROM purchase_orders JOIN suppliers GROUP BY country", "Add a new supplier"]
    - ["ext for Dermot Quayle", "SELECT extension FROM person WHERE name = 'Dermot Quayle'"]
    - ["what cost centre code am i under", "SELECT cc_code FROM my_profile", "Change cost centre"]
    - ["what does Shreya Nair do here", "SELECT job_title FROM person WHERE name = 'Shreya Nair'"]
    - ["who raised PO-6602", "SELECT name FROM person WHERE person_id = (SELECT raised_by FROM purchase_orders WHERE po_no = 'PO-6602')", "Raise a purchase order"]
    - ["how much is left in my cost centre's pot", "SELECT budget - spent FROM cost_centres WHERE cc_code = (SELECT cc_code FROM my_profile)"]
    - ["email of the budget holder for Foundry", "SELECT email FROM person WHERE person_id = (SELECT holder_id FROM cost_centres WHERE title = 'Foundry')"]
    - ["which of our buyers looks after the firm that sent invoice INV-19977", "SELECT name FROM person WHERE person_id = (SELECT buyer_id FROM suppliers WHERE supplier_id = (SELECT supplier_id FROM supplier_invoices WHERE invoice_no = 'INV-19977'))"]
    - ["show the orders Colin Marsh raised last month", "SELECT * FROM purchase_orders WHERE raised_by = (SELECT person_id FROM person WHERE name = 'Colin Marsh') AND raised_on = 'last month'"]
    - ["need to ring my gaffer, whats his extension", "SELECT extension FROM person WHERE person_id = (SELECT manager_id FROM my_profile)", "Report an absence"]
    - ["how many invoices were dated June // and July?", "SELECT count(*) FROM supplier_invoices WHERE invoice_date = 'July'"]
    - ["which cost centre has spent the most // who holds it", "SELECT name FROM person WHERE person_id = (SELECT holder_id FROM cost_centres ORDER BY spent DESC LIMIT 1)"]
    - ["list packaging suppliers // only the ones giving us 60 days or more", "SELECT supplier_name FROM suppliers WHERE supplies = 'packaging' AND terms_days >= 60"]
    - ["how many quotes do i need before raising a PO over 10k", "SEARCH", "Raise a purchase order"]
    - ["which customers owe us the most", "SEARCH"]
    - ["what do we do if a supplier invoice has no PO number on it", "SEARCH", "Submit an invoice"]
    - ["what can someone on my grade sign off up to", "SEARCH (SELECT grade FROM my_profile)"]
    - ["raise a PO for 400 M12 bolts from Tamworth Fixings", "START", "Raise a purchase order"]
    - ["could you get INV-20511 into friday's payment run?", "START", "Pay a supplier invoice"]
    - ["can we set up Rheinguss as a supplier?", "START", "Add a new supplier"]
    - ["scrap PO-7810, ordered it twice", "START", "Cancel a purchase order"]
# A US food wholesaler
- tables:
    inventory: {about: "Products held in the warehouses.", columns: "sku product dept on_hand reorder_point unit_cost best_by vendor_no warehouse_code", values: {dept: [produce, dairy, frozen, beverages, dry_goods]}}
    customers: {about: "Trade customer accounts.", columns: "acct_no customer_name segment city credit_limit rep_no", values: {segment: [restaurant, grocery, school, hotel]}}
    receivables: {about: "Invoices billed to customers.", columns: "ar_ref acct_no billed_on due_on amt ar_status", values: {ar_status: [open, collected, written_off]}}
    vendor: {one: true, about: "A vendor's record, by name or number.", columns: "vendor_no vendor_name phone remit_address lead_time_days"}
    warehouse: {one: true, about: "A warehouse's address and supervisor.", columns: "warehouse_code warehouse_name street dock_phone supervisor_no"}
    employee: {one: true, about: "Directory listing for one employee.", columns: "emp_no full_name position cell email warehouse_code"}
    my_card_charges: {about: "An employee's company card charges.", columns: "charge_id txn_date merchant kind amt", values: {kind: [fuel, meals, lodging, supplies]}}
  questions:
    - ["what's running low, like under the reorder point", "SELECT product FROM inventory WHERE on_hand < reorder_point", "Reorder a product"]
    - ["dollar value of all the frozen stock", "SELECT sum(on_hand * unit_cost) FROM inventory WHERE dept = 'frozen'"]
    - ["dairy thats past its best by", "SELECT product FROM inventory WHERE dept = 'dairy' AND best_by < 'today'", "Write off spoiled stock"]
    - ["how many skus in seafood", "SELECT count(*) FROM inventory WHERE dept = 'seafood'"]
    - ["how much do customers owe us right now", "SELECT sum(amt) FROM receivables WHERE ar_status = 'open'", "Record a customer payment"]
    - ["bad debt we gave up on, total for invoices billed in 2025", "SELECT sum(amt) FROM receivables WHERE ar_status = 'written_off' AND billed_on = '2025'"]
    - ["top 3 accounts by credit line", "SELECT customer_name FROM customers ORDER BY credit_limit DESC LIMIT 3", "Raise a credit limit"]
    - ["customer count per segment pls", "SELECT segment, count(*) FROM customers GROUP BY segment"]
    - ["what'd i put on the card for gas last month", "SELECT sum(amt) FROM my_card_charges WHERE kind = 'fuel' AND txn_date = 'last month'", "Upload a receipt"]
    - ["my charges over $150 other than motels", "SELECT * FROM my_card_charges WHERE amt > 150 AND kind != 'lodging'"]
    - ["A chef is on the line asking. how much olive oil do we have", "SELECT product, on_hand FROM inventory WHERE product LIKE '%olive oil%'"]
    - ["billings by quarter this year", "SELECT quarter(billed_on), sum(amt) FROM receivables WHERE billed_on = 'this year' GROUP BY quarter(billed_on)"]
    - ["which schools or hotels do we serve in Toledo", "SELECT customer_name FROM customers WHERE segment IN ('school', 'hotel') AND city = 'Toledo'"]
    - ["cheapest drink we carry by unit cost", "SELECT product FROM inventory WHERE dept = 'beverages' ORDER BY unit_cost ASC LIMIT 1"]
    - ["which customer owes us the most", "SELECT customer_name FROM receivables JOIN customers WHERE ar_status = 'open' GROUP BY customer_name ORDER BY sum(amt) DESC LIMIT 1", "Send a past-due notice"]
    - ["total billed to restaurants in Q2", "SELECT sum(amt) FROM receivables JOIN customers WHERE segment = 'restaurant' AND billed_on = 'Q2'"]
    - ["where do we mail checks for Lakeside Creamery", "SELECT remit_address FROM vendor WHERE vendor_name = 'Lakeside Creamery'", "Pay a vendor"]
    - ["dock number to call at Eastgate", "SELECT dock_phone FROM warehouse WHERE warehouse_name = 'Eastgate'"]
    - ["pull up Tanya Brooks", "SELECT * FROM employee WHERE full_name = 'Tanya Brooks'"]
    - ["who do we buy sku FZ-2210 from", "SELECT vendor_name FROM vendor WHERE vendor_no = (SELECT vendor_no FROM inventory WHERE sku = 'FZ-2210')", "Reorder a product"]
    - ["who's the rep on Mama Rosa Pizzeria", "SELECT full_name FROM employee WHERE emp_no = (SELECT rep_no FROM customers WHERE customer_name = 'Mama Rosa Pizzeria')"]
    - ["cell for whoever supervises the warehouse where DG-118 is kept", "SELECT cell FROM employee WHERE emp_no = (SELECT supervisor_no FROM warehouse WHERE warehouse_code = (SELECT warehouse_code FROM inventory WHERE sku = 'DG-118'))"]
    - ["how many accounts does Luis Ortega handle", "SELECT count(*) FROM customers WHERE rep_no = (SELECT emp_no FROM employee WHERE full_name = 'Luis Ortega')", "Open a customer account"]
    - ["what products come from Sunbelt Growers", "SELECT product FROM inventory WHERE vendor_no = (SELECT vendor_no FROM vendor WHERE vendor_name = 'Sunbelt Growers')"]
    - ["street address of the warehouse Deb Kowalski works at", "SELECT street FROM warehouse WHERE warehouse_code = (SELECT warehouse_code FROM employee WHERE full_name = 'Deb Kowalski')"]
    - ["my card total for meals in April // how about the whole of this year", "SELECT sum(amt) FROM my_card_charges WHERE kind = 'meals' AND txn_date = 'this year'"]
    - ["which product do we have the most units of // how long does its vendor take to deliver", "SELECT lead_time_days FROM vendor WHERE vendor_no = (SELECT vendor_no FROM inventory ORDER BY on_hand DESC LIMIT 1)"]
    - ["show open customer invoices above 2000 // how many is that", "SELECT count(*) FROM receivables WHERE ar_status = 'open' AND amt > 2000"]
    - ["what did Luis Ortega charge to his company card in May", "SEARCH", "Upload a receipt"]
    - ["how late does a customer have to be before we stop shipping", "SEARCH", "Send a past-due notice"]
    - ["what temp should the freezer trucks hold", "SEARCH"]
    - ["are egg prices gonna go up next quarter", "SEARCH"]
    - ["can you bump Harbor Grill's limit to 15000?", "START", "Raise a credit limit"]
    - ["reorder 60 cases of romaine", "START", "Reorder a product"]
    - ["Left my wallet at a truck stop, could you freeze my card?", "START", "Report a lost card"]
    - ["Hillcrest Market paid AR-5520 by check, log it", "START", "Record a customer payment"]
# A building contractor
- tables:
    jobs: {about: "Building projects with contract value and cost so far.", columns: "job_ref job_name client sector stage contract_value cost_to_date handover site_manager_id", values: {sector: [housing, education, healthcare, retail], stage: [tender, on_site, snagging, complete]}}
    subcontractors: {about: "Subcontract firms on the approved list.", columns: "sub_id firm trade day_rate insurance_expiry phone", values: {trade: [electrical, plumbing, roofing, groundworks, joinery]}}
    payment_applications: {about: "Subcontractors' applications for payment.", columns: "app_no job_ref sub_id submitted_on claimed retention outcome assessor_id", values: {outcome: [awaiting, certified, paid, refused]}}
    plant_hire: {about: "Machines hired in for jobs.", columns: "hire_ref job_ref machine on_hire off_hire weekly_rate", values: {machine: [excavator, crane, dumper, generator, telehandler]}}
    colleague: {one: true, about: "A colleague's contact card.", columns: "staff_id name role mobile email reports_to"}
    my_details: {one: true, about: "An employee's own record and current job.", columns: "staff_id role contract_type joined reports_to job_ref", values: {contract_type: [permanent, fixed_term, agency]}}
    my_timesheets: {about: "An employee's hours booked to jobs.", columns: "sheet_no work_date job_ref hours rate_type", values: {rate_type: [basic, overtime, travel]}}
  questions:
    - ["which jobs have cost more than the contract is worth", "SELECT job_name FROM jobs WHERE cost_to_date > contract_value", "Raise a variation"]
    - ["combined contract value of the school jobs", "SELECT sum(contract_value) FROM jobs WHERE sector = 'education'"]
    - ["what are we still bidding for", "SELECT job_name FROM jobs WHERE stage = 'tender'"]
    - ["need a sparky, who's cheapest per day", "SELECT firm FROM subcontractors WHERE trade = 'electrical' ORDER BY day_rate ASC LIMIT 1", "Engage a subcontractor"]
    - ["subbies whose insurance has lapsed", "SELECT firm FROM subcontractors WHERE insurance_expiry < 'today'"]
    - ["how many scaffolding firms on the list", "SELECT count(*) FROM subcontractors WHERE trade = 'scaffolding'", "Engage a subcontractor"]
    - ["total retention on applications put in last financial year", "SELECT sum(retention) FROM payment_applications WHERE submitted_on = 'last financial year'", "Release retention"]
    - ["has application PA-314 been certified", "SELECT outcome FROM payment_applications WHERE app_no = 'PA-314'", "Certify an application"]
    - ["what do we pay a week for a digger on average", "SELECT avg(weekly_rate) FROM plant_hire WHERE machine = 'excavator'", "Hire plant"]
    - ["how many days was hire H-882 out for", "SELECT days(on_hire, off_hire) FROM plant_hire WHERE hire_ref = 'H-882'"]
    - ["OT hours i did last week", "SELECT sum(hours) FROM my_timesheets WHERE rate_type = 'overtime' AND work_date = 'last week'", "Submit a timesheet"]
    - ["next job due to hand over?", "SELECT job_name FROM jobs WHERE handover >= 'today' ORDER BY handover ASC LIMIT 1"]
    - ["applications between 5000 and 20000 that we knocked back", "SELECT * FROM payment_applications WHERE claimed BETWEEN 5000 AND 20000 AND outcome = 'refused'"]
    - ["contract value less cost, split by sector, finished jobs only", "SELECT sector, sum(contract_value - cost_to_date) FROM jobs WHERE stage = 'complete' GROUP BY sector"]
    - ["how much have the roofers applied for this year", "SELECT sum(claimed) FROM payment_applications JOIN subcontractors WHERE trade = 'roofing' AND submitted_on = 'this year'"]
    - ["names of jobs that have had a crane", "SELECT DISTINCT job_name FROM jobs JOIN plant_hire WHERE machine = 'crane'", "Hire plant"]
    - ["got a mobile for Gareth Pugh?", "SELECT mobile FROM colleague WHERE name = 'Gareth Pugh'"]
    - ["when did i join the firm", "SELECT joined FROM my_details"]
    - ["who is staff no S2291", "SELECT name FROM colleague WHERE staff_id = 'S2291'"]
    - ["wagon's stuck at the gate at Mill Lane, need the site manager's mobile", "SELECT mobile FROM colleague WHERE staff_id = (SELECT site_manager_id FROM jobs WHERE job_name = 'Mill Lane')"]
    - ["whos the client on the job im on", "SELECT client FROM jobs WHERE job_ref = (SELECT job_ref FROM my_details)"]
    - ["who is PA-402 sitting with", "SELECT name FROM colleague WHERE staff_id = (SELECT assessor_id FROM payment_applications WHERE app_no = 'PA-402')", "Certify an application"]
    - ["who does the site manager of Quayside Flats answer to", "SELECT name FROM colleague WHERE staff_id = (SELECT reports_to FROM colleague WHERE staff_id = (SELECT site_manager_id FROM jobs WHERE job_name = 'Quayside Flats'))"]
    - ["what jobs has Niamh Doyle got", "SELECT job_name FROM jobs WHERE site_manager_id = (SELECT staff_id FROM colleague WHERE name = 'Niamh Doyle')"]
    - ["which firm put in the largest single application", "SELECT firm FROM subcontractors WHERE sub_id = (SELECT sub_id FROM payment_applications ORDER BY claimed DESC LIMIT 1)"]
    - ["average day rate for plumbers // chippies?", "SELECT avg(day_rate) FROM subcontractors WHERE trade = 'joinery'"]
    - ["whats our biggest job by contract value // when's handover", "SELECT handover FROM jobs ORDER BY contract_value DESC LIMIT 1"]
    - ["hours i booked in October // break that down by rate type", "SELECT rate_type, sum(hours) FROM my_timesheets WHERE work_date = 'October' GROUP BY rate_type"]
    - ["what retention percentage are we supposed to hold on a new subcontract", "SEARCH", "Release retention"]
    - ["how many hours did my gang book last week", "SEARCH", "Submit a timesheet"]
    - ["do i get paid for rained off days on my type of contract", "SEARCH (SELECT contract_type FROM my_details)"]
    - ["how does the CIS reverse charge work", "SEARCH"]
    - ["can i get a dumper to Mill Lane for tuesday?", "START", "Hire plant"]
    - ["off hire the genny, we're on mains now", "START", "Off-hire plant"]
    - ["would you stick 9 hours on J-204 for me for yesterday?", "START", "Submit a timesheet"]
    - ["certify PA-417 at 12,600", "START", "Certify an application"]
# A homeware importer
- tables:
    shipments: {about: "Inbound consignments and their landed costs.", columns: "shipment_ref factory_id mode origin_port departed eta goods_value freight duty progress handler_id", values: {mode: [sea, air, rail, road], progress: [booked, in_transit, at_customs, delivered]}}
    factories: {about: "Overseas factories that we buy from.", columns: "factory_id factory country product_line audit_score min_order agent_id", values: {product_line: [ceramics, textiles, glassware, furniture, lighting]}}
    fx_deals: {about: "Forward currency contracts.", columns: "deal_no currency bank notional rate matures dealt_by", values: {currency: [USD, EUR, CNY, INR]}}
    directory: {one: true, about: "One member of staff, by name or id.", columns: "id name title email direct_line line_manager branch_id"}
    branch: {one: true, about: "An office's address and opening hours.", columns: "branch_id city address opening_hours switchboard"}
    my_expenses: {about: "An employee's expense claims.", columns: "ref spent_on type cost state signed_off_by", values: {type: [flights, hotels, samples, meals], state: [submitted, reimbursed, declined]}}
  questions:
    - ["whats held up in customs", "SELECT * FROM shipments WHERE progress = 'at_customs'", "Book a shipment"]
    - ["what did we spend flying goods in, freight only, departures in 2026", "SELECT sum(freight) FROM shipments WHERE mode = 'air' AND departed = '2026'"]
    - ["landed cost of SH-4471, goods plus freight plus duty", "SELECT goods_value + freight + duty FROM shipments WHERE shipment_ref = 'SH-4471'", "Pay import duty"]
    - ["by boat from Ningbo how many days it takes in average", "SELECT avg(days(departed, eta)) FROM shipments WHERE mode = 'sea' AND origin_port = 'Ningbo'"]
    - ["how many consignments land next week", "SELECT count(*) FROM shipments WHERE eta = 'next week'"]
    - ["duty as a % of goods value overall", "SELECT 100 * sum(duty) / sum(goods_value) FROM shipments"]
    - ["factories that scored below 70 at audit", "SELECT factory FROM factories WHERE audit_score < 70", "Schedule a factory audit"]
    - ["who makes candles for us", "SELECT factory FROM factories WHERE product_line = 'candles'"]
    - ["how many different countries do we source from", "SELECT count(DISTINCT country) FROM factories"]
    - ["dollar forwards maturing in December, total notional", "SELECT sum(notional) FROM fx_deals WHERE currency = 'USD' AND matures = 'December'", "Book a forward"]
    - ["which bank have we done most fx deals with", "SELECT bank FROM fx_deals GROUP BY bank ORDER BY count(*) DESC LIMIT 1"]
    - ["Back from the Canton fair and skint. How much of my expenses is still waiting to be dealt with?", "SELECT sum(cost) FROM my_expenses WHERE state = 'submitted'", "Claim expenses"]
    - ["how much was my priciest plane ticket", "SELECT max(cost) FROM my_expenses WHERE type = 'flights'", "Book travel"]
    - ["pottery suppliers outside China", "SELECT factory FROM factories WHERE product_line = 'ceramics' AND country != 'China'"]
    - ["value of goods on the way from factories in Vietnam", "SELECT sum(goods_value) FROM shipments JOIN factories WHERE country = 'Vietnam' AND progress = 'in_transit'"]
    - ["duty per product line please", "SELECT product_line, sum(duty) FROM shipments JOIN factories GROUP BY product_line", "Pay import duty"]
    - ["when is the Felixstowe office open", "SELECT opening_hours FROM branch WHERE city = 'Felixstowe'"]
    - ["Mei Ling Chow email", "SELECT email FROM directory WHERE name = 'Mei Ling Chow'"]
    - ["Could you give me the direct line of Anders Holm, please?", "SELECT direct_line FROM directory WHERE name = 'Anders Holm'"]
    - ["who's dealing with SH-4502", "SELECT name FROM directory WHERE id = (SELECT handler_id FROM shipments WHERE shipment_ref = 'SH-4502')", "Amend a shipment"]
    - ["what city is our agent for Jaipur Looms based in", "SELECT city FROM branch WHERE branch_id = (SELECT branch_id FROM directory WHERE id = (SELECT agent_id FROM factories WHERE factory = 'Jaipur Looms'))"]
    - ["who booked the largest euro forward", "SELECT name FROM directory WHERE id = (SELECT dealt_by FROM fx_deals WHERE currency = 'EUR' ORDER BY notional DESC LIMIT 1)", "Book a forward"]
    - ["who signed off my claim EX-88", "SELECT name FROM directory WHERE id = (SELECT signed_off_by FROM my_expenses WHERE ref = 'EX-88')"]
    - ["undelivered shipments handled by Farah Idris", "SELECT * FROM shipments WHERE progress != 'delivered' AND handler_id = (SELECT id FROM directory WHERE name = 'Farah Idris')"]
    - ["Tom Beale's line manager is who", "SELECT name FROM directory WHERE id = (SELECT line_manager FROM directory WHERE name = 'Tom Beale')"]
    - ["eta on SH-4390 // which factory is it from", "SELECT factory FROM factories WHERE factory_id = (SELECT factory_id FROM shipments WHERE shipment_ref = 'SH-4390')"]
    - ["average freight on sea shipments // and by train", "SELECT avg(freight) FROM shipments WHERE mode = 'rail'"]
    - ["best audited factory? // and the worst", "SELECT factory FROM factories ORDER BY audit_score ASC LIMIT 1", "Schedule a factory audit"]
    - ["whats the duty rate for importing glass vases", "SEARCH", "Pay import duty"]
    - ["where will the dollar be in six months", "SEARCH", "Book a forward"]
    - ["difference between FOB and CIF", "SEARCH"]
    - ["what audit score does a factory need to stay approved", "SEARCH"]
    - ["book a 40ft out of Chennai for the 14th", "START", "Book a shipment"]
    - ["can i claim back the 85 quid i spent on sample mugs?", "START", "Claim expenses"]
    - ["any chance of switching SH-4510 to air?", "START", "Amend a shipment"]
    - ["hedge 250k USD for March", "START", "Book a forward"]
# A US auto parts manufacturer
- tables:
    ap_bills: {about: "Accounts payable: bills from vendors.", columns: "bill_id vendor_id dept_id received due paid_on gross_amt pay_method", values: {pay_method: [ach, wire, paper_check, card]}}
    vendors: {about: "The vendor master.", columns: "vendor_id legal_name commodity hq_state risk on_time_pct", values: {commodity: [steel, resin, tooling, logistics, utilities], risk: [low, medium, high]}}
    capex_requests: {about: "Requests for capital spending.", columns: "capex_id description dept_id requested_by filed est_cost payback_months decision", values: {decision: [pending, approved, denied, deferred]}}
    department: {one: true, about: "A department's head and budget, by name or id.", columns: "dept_id dept_name head_id annual_budget ytd_actual"}
    associate: {one: true, about: "Directory entry for an associate.", columns: "badge_no name job email desk_phone dept_id"}
    my_record: {one: true, about: "An associate's own HR record.", columns: "badge_no job pay_band hire_date work_state dept_id"}
    my_paychecks: {about: "An associate's pay statements.", columns: "pay_date gross taxes retirement net"}
  questions:
    - ["total of bills with no payment against them yet", "SELECT sum(gross_amt) FROM ap_bills WHERE paid_on IS NULL", "Release a payment"]
    - ["on average how many days from receiving a bill to paying it", "SELECT avg(days(received, paid_on)) FROM ap_bills"]
    - ["how many bills did we pay late", "SELECT count(*) FROM ap_bills WHERE paid_on > due"]
    - ["wires over 50000 paid in January", "SELECT * FROM ap_bills WHERE pay_method = 'wire' AND gross_amt > 50000 AND paid_on = 'January'", "Send a wire"]
    - ["how much have we paid by paypal", "SELECT sum(gross_amt) FROM ap_bills WHERE pay_method = 'paypal'"]
    - ["riskiest vendors, the ones flagged high", "SELECT legal_name FROM vendors WHERE risk = 'high'", "Onboard a vendor"]
    - ["which trucking vendor is most punctual", "SELECT legal_name FROM vendors WHERE commodity = 'logistics' ORDER BY on_time_pct DESC LIMIT 1"]
    - ["commodities where we have fewer than 3 vendors", "SELECT commodity FROM vendors GROUP BY commodity HAVING count(*) < 3"]
    - ["capex $ still waiting on a decision", "SELECT sum(est_cost) FROM capex_requests WHERE decision = 'pending'", "File a capex request"]
    - ["green-lit capex that pays back in under 18 months", "SELECT description FROM capex_requests WHERE decision = 'approved' AND payback_months < 18"]
    - ["did the laser cutter request get approved", "SELECT decision FROM capex_requests WHERE description LIKE '%laser cutter%'", "Approve a capex request"]
    - ["take home on my last check", "SELECT net FROM my_paychecks ORDER BY pay_date DESC LIMIT 1"]
    - ["how much went into my 401k in 2025", "SELECT sum(retirement) FROM my_paychecks WHERE pay_date = '2025'", "Change 401k contribution"]
    - ["how much more were we billed in Q2 than Q1", "SELECT sum(gross_amt) FILTER (WHERE received = 'Q2') - sum(gross_amt) FILTER (WHERE received = 'Q1') FROM ap_bills"]
    - ["top ten vendors by amount billed, with totals", "SELECT legal_name, sum(gross_amt) FROM ap_bills JOIN vendors GROUP BY legal_name ORDER BY sum(gross_amt) DESC LIMIT 10"]
    - ["what have we paid steel vendors since August", "SELECT sum(gross_amt) FROM ap_bills JOIN vendors WHERE commodity = 'steel' AND paid_on >= 'August'", "Release a payment"]
    - ["how much budget does Stamping have remaining", "SELECT annual_budget - ytd_actual FROM department WHERE dept_name = 'Stamping'", "Transfer budget"]
    - ["whats my pay band", "SELECT pay_band FROM my_record"]
    - ["desk phone Curtis Whitfield", "SELECT desk_phone FROM associate WHERE name = 'Curtis Whitfield'"]
    - ["who heads up my department", "SELECT name FROM associate WHERE badge_no = (SELECT head_id FROM department WHERE dept_id = (SELECT dept_id FROM my_record))"]
    - ["which dept got charged for bill B-90312", "SELECT dept_name FROM department WHERE dept_id = (SELECT dept_id FROM ap_bills WHERE bill_id = 'B-90312')", "Recode a bill"]
    - ["who asked for the most expensive capex item", "SELECT name FROM associate WHERE badge_no = (SELECT requested_by FROM capex_requests ORDER BY est_cost DESC LIMIT 1)"]
    - ["total bills for Maintenance received last month", "SELECT sum(gross_amt) FROM ap_bills WHERE dept_id = (SELECT dept_id FROM department WHERE dept_name = 'Maintenance') AND received = 'last month'"]
    - ["how many capex requests have I filed", "SELECT count(*) FROM capex_requests WHERE requested_by = (SELECT badge_no FROM my_record)", "File a capex request"]
    - ["what department is Renee Dubois in", "SELECT dept_name FROM department WHERE dept_id = (SELECT dept_id FROM associate WHERE name = 'Renee Dubois')"]
    - ["annual budget for Paint Shop // who runs it", "SELECT name FROM associate WHERE badge_no = (SELECT head_id FROM department WHERE dept_name = 'Paint Shop')"]
    - ["how many vendors in Ohio // just tooling", "SELECT count(*) FROM vendors WHERE hq_state = 'Ohio' AND commodity = 'tooling'"]
    - ["my gross this year // and taxes withheld", "SELECT sum(taxes) FROM my_paychecks WHERE pay_date = 'this year'"]
    - ["above what dollar amount does a purchase count as capex", "SEARCH", "File a capex request"]
    - ["what does Curtis Whitfield make a year", "SEARCH"]
    - ["what's the overtime law in the state where i work", "SEARCH (SELECT work_state FROM my_record)"]
    - ["how many brake rotors do we have in stock", "SEARCH"]
    - ["I'd like to request 140k for a new welding robot", "START", "File a capex request"]
    - ["can you move bill B-90455 over to Quality?", "START", "Recode a bill"]
    - ["could I up my 401k to 8 percent?", "START", "Change 401k contribution"]
    - ["how much PTO do i have banked", "START", "Check PTO balance"]
# A builders' merchant
- tables:
    stock_lines: {about: "Stock held at each depot.", columns: "item_code item_name family qty buy_price sell_price last_sold depot_no", values: {family: [timber, bricks, cement, insulation, paint, tools]}}
    trade_accounts: {about: "Customers who buy on credit.", columns: "account_no trading_name balance credit_cap standing opened depot_no controller_no", values: {standing: [good, on_stop, legal, closed]}}
    credit_notes: {about: "Credit notes issued to customers.", columns: "note_no account_no issued value reason authorised_by", values: {reason: [damaged, returned, overcharged, short_delivery]}}
    depot: {one: true, about: "A depot, by town or number.", columns: "depot_no town address counter_phone manager_no"}
    staff_member: {one: true, about: "A member of staff's contact details.", columns: "staff_no name post phone email depot_no"}
    my_employment: {one: true, about: "An employee's own terms.", columns: "staff_no post salary weekly_hours depot_no boss_no"}
  questions:
    - ["which line makes us the most per unit, sell minus buy", "SELECT item_name FROM stock_lines ORDER BY sell_price - buy_price DESC LIMIT 1", "Change a price"]
    - ["what are we clean out of", "SELECT item_name FROM stock_lines WHERE qty = 0", "Transfer stock"]
    - ["stock at cost by family", "SELECT family, sum(qty * buy_price) FROM stock_lines GROUP BY family"]
    - ["dead stock - anything last sold before 2025", "SELECT item_name FROM stock_lines WHERE last_sold < '2025'"]
    - ["wood we sell for under 12 quid", "SELECT item_name FROM stock_lines WHERE family = 'timber' AND sell_price < 12"]
    - ["avg selling price across the guttering family", "SELECT avg(sell_price) FROM stock_lines WHERE family = 'guttering'"]
    - ["whos gone over their credit limit", "SELECT trading_name FROM trade_accounts WHERE balance > credit_cap", "Put account on stop"]
    - ["how much debt is with the solicitors", "SELECT sum(balance) FROM trade_accounts WHERE standing = 'legal'"]
    - ["Bloke at the counter from Dawson Roofing, are they on stop?", "SELECT standing FROM trade_accounts WHERE trading_name = 'Dawson Roofing'", "Put account on stop"]
    - ["how much more can Pike Builders spend before hitting their cap", "SELECT credit_cap - balance FROM trade_accounts WHERE trading_name = 'Pike Builders'"]
    - ["new accounts in the last 6 months, how many", "SELECT count(*) FROM trade_accounts WHERE opened = 'the last 6 months'", "Open a trade account"]
    - ["what did we credit for breakages in September", "SELECT sum(value) FROM credit_notes WHERE reason = 'damaged' AND issued = 'September'", "Issue a credit note"]
    - ["commonest reason for a credit note", "SELECT reason FROM credit_notes GROUP BY reason ORDER BY count(*) DESC LIMIT 1"]
    - ["last 4 credit notes", "SELECT * FROM credit_notes ORDER BY issued DESC LIMIT 4"]
    - ["customers who've had more than 5 credit notes", "SELECT trading_name FROM credit_notes JOIN trade_accounts GROUP BY trading_name HAVING count(*) > 5"]
    - ["total credited to Ashby Lofts for stuff they brought back", "SELECT sum(value) FROM credit_notes JOIN trade_accounts WHERE trading_name = 'Ashby Lofts' AND reason = 'returned'", "Issue a credit note"]
    - ["Kettering counter number", "SELECT counter_phone FROM depot WHERE town = 'Kettering'"]
    - ["how many hours a week am i contracted for", "SELECT weekly_hours FROM my_employment", "Change working hours"]
    - ["whats Bev Tranter's job", "SELECT post FROM staff_member WHERE name = 'Bev Tranter'"]
    - ["who ok'd credit note CN-2087", "SELECT name FROM staff_member WHERE staff_no = (SELECT authorised_by FROM credit_notes WHERE note_no = 'CN-2087')"]
    - ["phone for the credit controller on the account with the highest balance", "SELECT phone FROM staff_member WHERE staff_no = (SELECT controller_no FROM trade_accounts ORDER BY balance DESC LIMIT 1)"]
    - ["how many accounts at my depot are stopped", "SELECT count(*) FROM trade_accounts WHERE standing = 'on_stop' AND depot_no = (SELECT depot_no FROM my_employment)"]
    - ["what insulation lines does Corby carry", "SELECT item_name FROM stock_lines WHERE family = 'insulation' AND depot_no = (SELECT depot_no FROM depot WHERE town = 'Corby')", "Transfer stock"]
    - ["which town does my boss work out of", "SELECT town FROM depot WHERE depot_no = (SELECT depot_no FROM staff_member WHERE staff_no = (SELECT boss_no FROM my_employment))"]
    - ["who's in charge at Rugby", "SELECT name FROM staff_member WHERE staff_no = (SELECT manager_no FROM depot WHERE town = 'Rugby')"]
    - ["balance on Okafor Paving // what about Linden Homes", "SELECT balance FROM trade_accounts WHERE trading_name = 'Linden Homes'"]
    - ["biggest credit note this month // which customer was that", "SELECT trading_name FROM trade_accounts WHERE account_no = (SELECT account_no FROM credit_notes WHERE issued = 'this month' ORDER BY value DESC LIMIT 1)"]
    - ["find Sanjay Mistry // address of his depot", "SELECT address FROM depot WHERE depot_no = (SELECT depot_no FROM staff_member WHERE name = 'Sanjay Mistry')"]
    - ["how long has a customer got to bring goods back for credit", "SEARCH", "Issue a credit note"]
    - ["what references does someone need to open a trade account", "SEARCH", "Open a trade account"]
    - ["how much do we owe the brickworks", "SEARCH"]
    - ["do staff get a discount on paint", "SEARCH"]
    - ["stick Dawson Roofing on stop", "START", "Put account on stop"]
    - ["can we send 2 pallets of cement from Corby over to Rugby?", "START", "Transfer stock"]
    - ["could you credit Pike Builders 64.80 for the cracked slabs?", "START", "Issue a credit note"]
    - ["drop the price on TL-330 to 19.99", "START", "Change a price"]
# A packaging manufacturer
- tables:
    agreements: {about: "Contracts with service providers.", columns: "agreement_ref counterparty service annual_fee starts expires auto_renews notice_days owner_ref", values: {service: [cleaning, security, software, energy, haulage, catering]}}
    budget_lines: {about: "Monthly plan and actuals by cost centre and account.", columns: "centre_code period account planned actual", values: {account: [wages, materials, repairs, marketing, training]}}
    centres: {about: "The cost centres.", columns: "centre_code centre_name division controller_ref", values: {division: [corrugated, labels, films, head_office]}}
    my_requisitions: {about: "Purchase requisitions that an employee has raised.", columns: "req_no created goods total stage approver_ref centre_code", values: {stage: [draft, in_approval, ordered, rejected]}}
    coworker: {one: true, about: "A coworker, looked up by name or reference.", columns: "worker_ref name function mail tel superior_ref"}
    my_position: {one: true, about: "An employee's position.", columns: "worker_ref function level centre_code superior_ref"}
  questions:
    - ["contracts running out in the next 90 days", "SELECT * FROM agreements WHERE expires = 'the next 90 days'", "Renew a contract"]
    - ["what costs us the gas and electricity per year", "SELECT sum(annual_fee) FROM agreements WHERE service = 'energy'"]
    - ["which providers' contracts roll over by themselves", "SELECT counterparty FROM agreements WHERE auto_renews = true"]
    - ["how much notice do we have to give Sentinel Guarding", "SELECT notice_days FROM agreements WHERE counterparty = 'Sentinel Guarding'", "Terminate a contract"]
    - ["have we a contract for pest control", "SELECT * FROM agreements WHERE service = 'pest control'"]
    - ["agreements with nobody down as owner", "SELECT * FROM agreements WHERE owner_ref IS NULL", "Reassign a contract"]
    - ["actual minus plan on repairs for Q3", "SELECT sum(actual - planned) FROM budget_lines WHERE account = 'repairs' AND period = 'Q3'"]
    - ["plan vs actual per account last month", "SELECT account, sum(planned), sum(actual) FROM budget_lines WHERE period = 'last month' GROUP BY account", "Submit a reforecast"]
    - ["what share of this year's actual spend is salaries", "SELECT 100 * sum(actual) FILTER (WHERE account = 'wages') / sum(actual) FROM budget_lines WHERE period = 'this year'"]
    - ["in which month of 2025 we spent most on materials", "SELECT month(period) FROM budget_lines WHERE account = 'materials' AND period = '2025' GROUP BY month(period) ORDER BY sum(actual) DESC LIMIT 1"]
    - ["cost centres belonging to HQ", "SELECT centre_name FROM centres WHERE division = 'head_office'"]
    - ["has my latest req gone through yet?", "SELECT * FROM my_requisitions ORDER BY created DESC LIMIT 1", "Create a requisition"]
    - ["how many of my reqs were turned down this year", "SELECT count(*) FROM my_requisitions WHERE stage = 'rejected' AND created = 'this year'"]
    - ["sum of my requisitions, leave out drafts", "SELECT sum(total) FROM my_requisitions WHERE stage != 'draft'", "Create a requisition"]
    - ["actual spend for each division in 2026", "SELECT division, sum(actual) FROM budget_lines JOIN centres WHERE period = '2026' GROUP BY division"]
    - ["how much is planned for courses in Print Hall next year", "SELECT sum(planned) FROM budget_lines JOIN centres WHERE account = 'training' AND centre_name = 'Print Hall' AND period = 'next year'", "Book a course"]
    - ["of Katrin Vogel the telephone", "SELECT tel FROM coworker WHERE name = 'Katrin Vogel'"]
    - ["which level is my position", "SELECT level FROM my_position"]
    - ["details on Joost van Dam", "SELECT * FROM coworker WHERE name = 'Joost van Dam'"]
    - ["who owns the Brightway contract", "SELECT name FROM coworker WHERE worker_ref = (SELECT owner_ref FROM agreements WHERE counterparty = 'Brightway')", "Reassign a contract"]
    - ["RQ-551 has been stuck for a week, what's the approver's mail so I can chase", "SELECT mail FROM coworker WHERE worker_ref = (SELECT approver_ref FROM my_requisitions WHERE req_no = 'RQ-551')"]
    - ["who is the controller for my cost centre", "SELECT name FROM coworker WHERE worker_ref = (SELECT controller_ref FROM centres WHERE centre_code = (SELECT centre_code FROM my_position))"]
    - ["what did my centre actually spend in February", "SELECT sum(actual) FROM budget_lines WHERE centre_code = (SELECT centre_code FROM my_position) AND period = 'February'", "Submit a reforecast"]
    - ["yearly value of all contracts that Piotr Zielinski owns", "SELECT sum(annual_fee) FROM agreements WHERE owner_ref = (SELECT worker_ref FROM coworker WHERE name = 'Piotr Zielinski')"]
    - ["what's my superior's function", "SELECT function FROM coworker WHERE worker_ref = (SELECT superior_ref FROM my_position)"]
    - ["our dearest software contract? // when does it expire", "SELECT expires FROM agreements WHERE service = 'software' ORDER BY annual_fee DESC LIMIT 1"]
    - ["marketing actuals for May // and what was planned", "SELECT sum(planned) FROM budget_lines WHERE account = 'marketing' AND period = 'May'"]
    - ["my reqs still in approval // any above 1000?", "SELECT * FROM my_requisitions WHERE stage = 'in_approval' AND total > 1000"]
    - ["does legal have to review every contract before signing", "SEARCH", "Renew a contract"]
    - ["show me the requisitions Katrin Vogel has open", "SEARCH", "Create a requisition"]
    - ["am I senior enough at my level to sign contracts", "SEARCH (SELECT level FROM my_position)"]
    - ["when must next year's budget be handed in", "SEARCH"]
    - ["give notice to the canteen provider", "START", "Terminate a contract"]
    - ["may I order two new cutting dies, about 900 euro?", "START", "Create a requisition"]
    - ["is it possible you extend AG-73 for one more year?", "START", "Renew a contract"]
    - ["pull back RQ-560 i typed the wrong amount", "START", "Withdraw a requisition"]
# A US homebuilder
- tables:
    lots: {about: "Homes being built, with budget, cost and price.", columns: "lot_no community_id floor_plan phase build_budget cost_so_far sale_price closing_date super_id", values: {phase: [permitting, foundation, framing, finishing, closed]}}
    change_orders: {about: "Changes to a home's scope and their cost.", columns: "co_no lot_no logged scope added_cost cause approval", values: {cause: [buyer_upgrade, design_error, weather, inspection], approval: [requested, signed, void]}}
    pcard_transactions: {about: "All purchasing card transactions.", columns: "txn_id posted holder_id store spend_type charge has_receipt", values: {spend_type: [lumber, hardware, fuel, rentals, food]}}
    community: {one: true, about: "A subdivision, by name or id.", columns: "community_id community_name county sales_office_phone hoa_dues pm_id"}
    teammate: {one: true, about: "A teammate's directory entry.", columns: "user_id name title mobile email supervisor_id"}
    my_pcard: {one: true, about: "An employee's own purchasing card.", columns: "holder_id last_four monthly_limit current_balance expiry"}
  questions:
    - ["how many houses are in framing", "SELECT count(*) FROM lots WHERE phase = 'framing'", "Schedule an inspection"]
    - ["which lot is furthest over budget", "SELECT lot_no FROM lots ORDER BY cost_so_far - build_budget DESC LIMIT 1"]
    - ["avg sale price by floor plan", "SELECT floor_plan, avg(sale_price) FROM lots GROUP BY floor_plan"]
    - ["what did we clear on lot L-42, price less cost", "SELECT sale_price - cost_so_far FROM lots WHERE lot_no = 'L-42'"]
    - ["Lender wants a list. homes closing next month priced at 450000 and up", "SELECT * FROM lots WHERE closing_date = 'next month' AND sale_price >= 450000", "Request a loan draw"]
    - ["how much have rain and storms added in change orders", "SELECT sum(added_cost) FROM change_orders WHERE cause = 'weather'", "Log a change order"]
    - ["oldest CO still waiting for a signature", "SELECT * FROM change_orders WHERE approval = 'requested' ORDER BY logged ASC LIMIT 1", "Sign a change order"]
    - ["count of change orders caused by vandalism", "SELECT count(*) FROM change_orders WHERE cause = 'vandalism'"]
    - ["any COs that mention countertop", "SELECT * FROM change_orders WHERE scope LIKE '%countertop%'"]
    - ["all card swipes missing a receipt from last week", "SELECT * FROM pcard_transactions WHERE has_receipt = false AND posted = 'last week'", "Attach a receipt"]
    - ["company spend at Home Depot this quarter", "SELECT sum(charge) FROM pcard_transactions WHERE store = 'Home Depot' AND posted = 'this quarter'"]
    - ["3 stores that get the most of our pcard money", "SELECT store FROM pcard_transactions GROUP BY store ORDER BY sum(charge) DESC LIMIT 3"]
    - ["everyone's card spend in June excluding gas and food", "SELECT sum(charge) FROM pcard_transactions WHERE posted = 'June' AND spend_type != 'fuel' AND spend_type != 'food'"]
    - ["closings per year", "SELECT year(closing_date), count(*) FROM lots WHERE phase = 'closed' GROUP BY year(closing_date)"]
    - ["which floor plan has had the most design error change orders", "SELECT floor_plan FROM change_orders JOIN lots WHERE cause = 'design_error' GROUP BY floor_plan ORDER BY count(*) DESC LIMIT 1"]
    - ["total of signed COs on homes closing in November", "SELECT sum(added_cost) FROM change_orders JOIN lots WHERE approval = 'signed' AND closing_date = 'November'", "Sign a change order"]
    - ["how much room is left on my pcard", "SELECT monthly_limit - current_balance FROM my_pcard", "Increase card limit"]
    - ["hoa at Cedar Ridge is how much", "SELECT hoa_dues FROM community WHERE community_name = 'Cedar Ridge'"]
    - ["need Wade Hutchins cell", "SELECT mobile FROM teammate WHERE name = 'Wade Hutchins'"]
    - ["who's the super on L-17", "SELECT name FROM teammate WHERE user_id = (SELECT super_id FROM lots WHERE lot_no = 'L-17')"]
    - ["who made the biggest card purchase yesterday", "SELECT name FROM teammate WHERE user_id = (SELECT holder_id FROM pcard_transactions WHERE posted = 'yesterday' ORDER BY charge DESC LIMIT 1)", "Dispute a charge"]
    - ["how much has Marisol Vega put on her card for lumber", "SELECT sum(charge) FROM pcard_transactions WHERE spend_type = 'lumber' AND holder_id = (SELECT user_id FROM teammate WHERE name = 'Marisol Vega')"]
    - ["which of my own charges have no receipt", "SELECT * FROM pcard_transactions WHERE has_receipt = false AND holder_id = (SELECT holder_id FROM my_pcard)", "Attach a receipt"]
    - ["what subdivision is change order CO-913 in", "SELECT community_name FROM community WHERE community_id = (SELECT community_id FROM lots WHERE lot_no = (SELECT lot_no FROM change_orders WHERE co_no = 'CO-913'))"]
    - ["cost so far across all of Willow Bend", "SELECT sum(cost_so_far) FROM lots WHERE community_id = (SELECT community_id FROM community WHERE community_name = 'Willow Bend')"]
    - ["what county is Fox Hollow in // and who's the PM there", "SELECT name FROM teammate WHERE user_id = (SELECT pm_id FROM community WHERE community_name = 'Fox Hollow')"]
    - ["total card spend on rentals in 2026 // by month", "SELECT month(posted), sum(charge) FROM pcard_transactions WHERE spend_type = 'rentals' AND posted = '2026' GROUP BY month(posted)"]
    - ["change orders on L-8 // what do they add up to", "SELECT sum(added_cost) FROM change_orders WHERE lot_no = 'L-8'", "Log a change order"]
    - ["am i allowed to buy the crew lunch on the pcard", "SEARCH", "Attach a receipt"]
    - ["whats our standard markup on buyer upgrades", "SEARCH", "Log a change order"]
    - ["what are mortgage rates doing", "SEARCH"]
    - ["how many warranty claims came in from Cedar Ridge", "SEARCH"]
    - ["can I get my card limit raised to 8000 for this month?", "START", "Increase card limit"]
    - ["buyer on L-23 wants hardwood upstairs, write it up at 6200", "START", "Log a change order"]
    - ["Lowes double billed me, can you dispute it?", "START", "Dispute a charge"]
    - ["get the framing inspector out to L-31 thursday", "START", "Schedule an inspection"]
# A wine and spirits importer
- tables:
    cellar_stock: {about: "Wines and spirits in the warehouse.", columns: "wine_code label style vintage cases case_cost in_bond producer_code", values: {style: [red, white, sparkling, fortified, spirits]}}
    producers: {about: "The estates and distilleries that supply us.", columns: "producer_code estate region nation exclusive buyer_code"}
    sales_ledger: {about: "Sales invoices and what has been received against them.", columns: "doc_no client_code raised payable_by invoiced received position", values: {position: [outstanding, settled, queried]}}
    client: {one: true, about: "A client's account, by name or code.", columns: "client_code client_name delivery_address accounts_email credit_days rep_code"}
    people_finder: {one: true, about: "A staff member, by name or code.", columns: "staff_code name role email mobile"}
    my_commission: {about: "An employee's commission entries.", columns: "entry_no earned_on client_code sales commission payout", values: {payout: [accrued, paid, clawed_back]}}
    my_terms: {one: true, about: "An employee's terms of employment.", columns: "staff_code role territory base_salary service_years manager_code"}
  questions:
    - ["how many cases of fizz are we sitting on", "SELECT sum(cases) FROM cellar_stock WHERE style = 'sparkling'", "Reserve stock"]
    - ["value at cost of everything still under bond", "SELECT sum(cases * case_cost) FROM cellar_stock WHERE in_bond = true", "Release from bond"]
    - ["oldest red we hold", "SELECT label FROM cellar_stock WHERE style = 'red' ORDER BY vintage ASC LIMIT 1"]
    - ["do we stock any cider", "SELECT label FROM cellar_stock WHERE style = 'cider'"]
    - ["whites down to fewer than 10 cases", "SELECT label FROM cellar_stock WHERE style = 'white' AND cases < 10", "Order from a producer"]
    - ["which estates in Portugal are exclusive to us", "SELECT estate FROM producers WHERE nation = 'Portugal' AND exclusive = true"]
    - ["producers per country, most first", "SELECT nation, count(*) FROM producers GROUP BY nation ORDER BY count(*) DESC"]
    - ["what's left to collect on SI-7045", "SELECT invoiced - received FROM sales_ledger WHERE doc_no = 'SI-7045'", "Chase a debtor"]
    - ["number of outstanding sales invoices gone overdue", "SELECT count(*) FROM sales_ledger WHERE position = 'outstanding' AND payable_by < 'today'", "Chase a debtor"]
    - ["typical invoice size in December", "SELECT avg(invoiced) FROM sales_ledger WHERE raised = 'December'"]
    - ["how many separate clients did we invoice last month", "SELECT count(DISTINCT client_code) FROM sales_ledger WHERE raised = 'last month'"]
    - ["commission i've earnt but not had yet", "SELECT sum(commission) FROM my_commission WHERE payout = 'accrued'", "Query my commission"]
    - ["my comm quarter by quarter for 2025", "SELECT quarter(earned_on), sum(commission) FROM my_commission WHERE earned_on = '2025' GROUP BY quarter(earned_on)"]
    - ["Would you kindly show me any invoices that clients have raised a query on, largest first?", "SELECT * FROM sales_ledger WHERE position = 'queried' ORDER BY invoiced DESC"]
    - ["cases held from the Rioja region", "SELECT sum(cases) FROM cellar_stock JOIN producers WHERE region = 'Rioja'"]
    - ["which estates supply our port and sherry", "SELECT DISTINCT estate FROM producers JOIN cellar_stock WHERE style = 'fortified'", "Order from a producer"]
    - ["how many days credit does The Gilded Hare get", "SELECT credit_days FROM client WHERE client_name = 'The Gilded Hare'", "Change credit terms"]
    - ["remind me what my patch is", "SELECT territory FROM my_terms"]
    - ["Hugo Ferrand mob", "SELECT mobile FROM people_finder WHERE name = 'Hugo Ferrand'"]
    - ["where do i email a reminder about SI-6990", "SELECT accounts_email FROM client WHERE client_code = (SELECT client_code FROM sales_ledger WHERE doc_no = 'SI-6990')", "Chase a debtor"]
    - ["what have we invoiced Bistro Margaux since April", "SELECT sum(invoiced) FROM sales_ledger WHERE client_code = (SELECT client_code FROM client WHERE client_name = 'Bistro Margaux') AND raised >= 'April'"]
    - ["which rep looks after the client with the biggest outstanding invoice", "SELECT name FROM people_finder WHERE staff_code = (SELECT rep_code FROM client WHERE client_code = (SELECT client_code FROM sales_ledger WHERE position = 'outstanding' ORDER BY invoiced DESC LIMIT 1))"]
    - ["who is our buyer for Quinta do Vale", "SELECT name FROM people_finder WHERE staff_code = (SELECT buyer_code FROM producers WHERE estate = 'Quinta do Vale')"]
    - ["which client was my most recent clawback on", "SELECT client_name FROM client WHERE client_code = (SELECT client_code FROM my_commission WHERE payout = 'clawed_back' ORDER BY earned_on DESC LIMIT 1)", "Query my commission"]
    - ["producers we've no stock lines from at all", "SELECT estate FROM producers WHERE producer_code NOT IN (SELECT producer_code FROM cellar_stock)"]
    - ["most expensive wine per case // who makes it", "SELECT estate FROM producers WHERE producer_code = (SELECT producer_code FROM cellar_stock ORDER BY case_cost DESC LIMIT 1)"]
    - ["delivery address for Harbour Hotel // and their accounts email", "SELECT accounts_email FROM client WHERE client_name = 'Harbour Hotel'"]
    - ["my sales this month // and last month?", "SELECT sum(sales) FROM my_commission WHERE earned_on = 'last month'"]
    - ["which rep earned the most commission this year", "SEARCH", "Query my commission"]
    - ["what paperwork is needed to take wine out of bond", "SEARCH", "Release from bond"]
    - ["with my length of service do i qualify for a sabbatical", "SEARCH (SELECT service_years FROM my_terms)"]
    - ["what goes well with turbot", "SEARCH"]
    - ["hold 12 cases of the Chablis for Bistro Margaux", "START", "Reserve stock"]
    - ["could you send Harbour Hotel a nudge about their overdue bill?", "START", "Chase a debtor"]
    - ["can we move The Gilded Hare onto 45 days?", "START", "Change credit terms"]
    - ["release W-208 from bond, 30 cases", "START", "Release from bond"]
# An electronics manufacturer
- tables:
    po_lines: {about: "Purchase order lines for components.", columns: "po_id part_no mfr_id ordered promised qty_ordered qty_received price_each purchaser_id"}
    parts: {about: "The component catalog and stock.", columns: "part_no part_desc part_class std_cost bin_qty lifecycle", values: {part_class: [chips, passives, connectors, boards, displays], lifecycle: [active, last_time_buy, obsolete]}}
    rd_programs: {about: "Development programs and their funding.", columns: "prog_id codename gate funding burn launch lead_id", values: {gate: [concept, prototype, pilot, production, killed]}}
    manufacturer: {one: true, about: "A component maker, by name or id.", columns: "mfr_id mfr_name hq_country sales_contact payment_terms quality_rating"}
    worker: {one: true, about: "Directory record for one worker.", columns: "wid display_name job_family work_email slack mgr_wid"}
    my_reimbursements: {about: "An employee's reimbursement requests.", columns: "request_id incurred bucket usd result reviewer_wid", values: {bucket: [airfare, rideshare, lab_supplies, conference, internet], result: [in_review, repaid, denied]}}
  questions:
    - ["po lines past the promise date and still short", "SELECT * FROM po_lines WHERE promised < 'today' AND qty_received < qty_ordered", "Expedite an order"]
    - ["total $ ordered in the last 30 days", "SELECT sum(qty_ordered * price_each) FROM po_lines WHERE ordered = 'the last 30 days'"]
    - ["lowest price we ever paid for part IC-5532", "SELECT min(price_each) FROM po_lines WHERE part_no = 'IC-5532'", "Request a quote"]
    - ["how many units are yet to arrive on P-11872", "SELECT sum(qty_ordered - qty_received) FROM po_lines WHERE po_id = 'P-11872'", "Receive goods"]
    - ["how much money is tied up in discontinued parts", "SELECT sum(bin_qty * std_cost) FROM parts WHERE lifecycle = 'obsolete'", "Scrap inventory"]
    - ["screens with std cost from 20 to 60", "SELECT part_desc FROM parts WHERE part_class = 'displays' AND std_cost BETWEEN 20 AND 60"]
    - ["qty on hand for the batteries class", "SELECT sum(bin_qty) FROM parts WHERE part_class = 'batteries'"]
    - ["part count by lifecycle", "SELECT lifecycle, count(*) FROM parts GROUP BY lifecycle"]
    - ["what % of its funding has Kestrel burned", "SELECT 100 * burn / funding FROM rd_programs WHERE codename = 'Kestrel'", "Request program funding"]
    - ["how much did we sink into programs that got axed", "SELECT sum(burn) FROM rd_programs WHERE gate = 'killed'"]
    - ["programs launching in 2027 with over 500000 funding", "SELECT codename FROM rd_programs WHERE launch = '2027' AND funding > 500000"]
    - ["how many ubers have i expensed since July", "SELECT count(*) FROM my_reimbursements WHERE bucket = 'rideshare' AND incurred >= 'July'", "Request reimbursement"]
    - ["was R-3021 paid back?", "SELECT result FROM my_reimbursements WHERE request_id = 'R-3021'"]
    - ["2 programs with least money remaining", "SELECT codename FROM rd_programs ORDER BY funding - burn ASC LIMIT 2"]
    - ["value of semiconductors ordered in Q4", "SELECT sum(qty_ordered * price_each) FROM po_lines JOIN parts WHERE part_class = 'chips' AND ordered = 'Q4'"]
    - ["which parts have we bought above standard cost", "SELECT DISTINCT part_desc FROM po_lines JOIN parts WHERE price_each > std_cost", "Update standard cost"]
    - ["what terms are we on with Hanwa Micro", "SELECT payment_terms FROM manufacturer WHERE mfr_name = 'Hanwa Micro'"]
    - ["slack handle for Yuki Tanabe?", "SELECT slack FROM worker WHERE display_name = 'Yuki Tanabe'"]
    - ["tell me about manufacturer M-204", "SELECT * FROM manufacturer WHERE mfr_id = 'M-204'", "Qualify a manufacturer"]
    - ["who leads Osprey", "SELECT display_name FROM worker WHERE wid = (SELECT lead_id FROM rd_programs WHERE codename = 'Osprey')"]
    - ["Line 2 is about to stop. sales contact at the maker we last ordered CN-440 from", "SELECT sales_contact FROM manufacturer WHERE mfr_id = (SELECT mfr_id FROM po_lines WHERE part_no = 'CN-440' ORDER BY ordered DESC LIMIT 1)", "Expedite an order"]
    - ["how many POs did we place with Voltek this year", "SELECT count(DISTINCT po_id) FROM po_lines WHERE mfr_id = (SELECT mfr_id FROM manufacturer WHERE mfr_name = 'Voltek') AND ordered = 'this year'"]
    - ["email for the manager of whoever leads the best funded program", "SELECT work_email FROM worker WHERE wid = (SELECT mgr_wid FROM worker WHERE wid = (SELECT lead_id FROM rd_programs ORDER BY funding DESC LIMIT 1))"]
    - ["who's reviewing my newest reimbursement", "SELECT display_name FROM worker WHERE wid = (SELECT reviewer_wid FROM my_reimbursements ORDER BY incurred DESC LIMIT 1)", "Request reimbursement"]
    - ["parts that have never been ordered", "SELECT part_desc FROM parts WHERE part_no NOT IN (SELECT part_no FROM po_lines)"]
    - ["programs in pilot // what's their combined funding", "SELECT sum(funding) FROM rd_programs WHERE gate = 'pilot'"]
    - ["quality rating for Voltek // what did we last order from them", "SELECT * FROM po_lines WHERE mfr_id = (SELECT mfr_id FROM manufacturer WHERE mfr_name = 'Voltek') ORDER BY ordered DESC LIMIT 1"]
    - ["total I expensed for conferences last year // home wifi?", "SELECT sum(usd) FROM my_reimbursements WHERE bucket = 'internet' AND incurred = 'last year'"]
    - ["is it ok to buy chips from a broker", "SEARCH", "Request a quote"]
    - ["monthly cap on internet reimbursement", "SEARCH", "Request reimbursement"]
    - ["what revenue will Kestrel bring in after launch", "SEARCH"]
    - ["how is standard cost calculated", "SEARCH"]
    - ["can you push Hanwa to ship P-11901 sooner?", "START", "Expedite an order"]
    - ["receive 5000 pcs against P-11872", "START", "Receive goods"]
    - ["paid $46 for solder wick out of pocket, can I get that back?", "START", "Request reimbursement"]
    - ["whats waiting for my approval", "START", "Show my approval queue"]
# A civil engineering contractor in Australia
- tables:
    works: {about: "Civil works contracts won by the company.", columns: "works_no works_name principal discipline contract_sum billed_to_date finish_by engineer_no yard_id", values: {discipline: [roads, bridges, drainage, rail]}}
    material_dockets: {about: "Deliveries of materials to works.", columns: "docket_no works_no delivered supplier material tonnes rate_per_tonne matched", values: {material: [asphalt, concrete, gravel, sand, rebar]}}
    bank_guarantees: {about: "Guarantees lodged with principals.", columns: "bg_ref works_no issuer face_value lodged lapses bg_state", values: {bg_state: [live, returned, called]}}
    my_fuel_card: {about: "An employee's fuel card purchases.", columns: "fill_date station product litres dollars", values: {product: [diesel, unleaded, adblue, car_wash]}}
    yard: {one: true, about: "A company yard, by name or id.", columns: "yard_id yard_name street_address gate_phone"}
    contact: {one: true, about: "A staff contact, by name or payroll number.", columns: "payroll_no name position mobile email yard_id"}
    my_file: {one: true, about: "An employee's personnel file.", columns: "payroll_no classification hourly_rate commenced leader_no yard_id"}
  questions:
    - ["how much is left to bill across all the works", "SELECT sum(contract_sum - billed_to_date) FROM works", "Lodge a progress claim"]
    - ["biggest stormwater contract we've got", "SELECT works_name FROM works WHERE discipline = 'drainage' ORDER BY contract_sum DESC LIMIT 1"]
    - ["any tunnels contracts on the books", "SELECT works_name FROM works WHERE discipline = 'tunnels'"]
    - ["principals who've given us at least 3 contracts", "SELECT principal FROM works GROUP BY principal HAVING count(*) >= 3"]
    - ["works we havent billed a cent on", "SELECT works_name FROM works WHERE billed_to_date = 0", "Lodge a progress claim"]
    - ["tonnes of hotmix delivered this week", "SELECT sum(tonnes) FROM material_dockets WHERE material = 'asphalt' AND delivered = 'this week'", "Order materials"]
    - ["what's the reo cost us this financial year", "SELECT sum(tonnes * rate_per_tonne) FROM material_dockets WHERE material = 'rebar' AND delivered = 'this financial year'"]
    - ["month end tomorrow, how many dockets from Coastal Quarries are unmatched", "SELECT count(*) FROM material_dockets WHERE supplier = 'Coastal Quarries' AND matched = false", "Match a docket"]
    - ["compare average gravel rate by supplier", "SELECT supplier, avg(rate_per_tonne) FROM material_dockets WHERE material = 'gravel' GROUP BY supplier"]
    - ["face value of current guarantees with Westpac", "SELECT sum(face_value) FROM bank_guarantees WHERE bg_state = 'live' AND issuer = 'Westpac'", "Request a bank guarantee"]
    - ["guarantees lapsing before October", "SELECT * FROM bank_guarantees WHERE lapses < 'October'"]
    - ["litres of diesel ive put in the ute in August", "SELECT sum(litres) FROM my_fuel_card WHERE product = 'diesel' AND fill_date = 'August'"]
    - ["which servo do i use the most", "SELECT station FROM my_fuel_card GROUP BY station ORDER BY count(*) DESC LIMIT 1", "Replace a fuel card"]
    - ["what have i been paying a litre for petrol overall", "SELECT sum(dollars) / sum(litres) FROM my_fuel_card WHERE product = 'unleaded'"]
    - ["how much concrete has gone to Warrego Overpass", "SELECT sum(tonnes) FROM material_dockets JOIN works WHERE material = 'concrete' AND works_name = 'Warrego Overpass'", "Order materials"]
    - ["live guarantee totals for each principal", "SELECT principal, sum(face_value) FROM bank_guarantees JOIN works WHERE bg_state = 'live' GROUP BY principal"]
    - ["whereabouts is the Yatala yard", "SELECT street_address FROM yard WHERE yard_name = 'Yatala'"]
    - ["what am i on an hour", "SELECT hourly_rate FROM my_file", "Raise a pay query"]
    - ["flick me Bronwyn Teague's email", "SELECT email FROM contact WHERE name = 'Bronwyn Teague'"]
    - ["engineer on Creek Road Culverts, name and mobile", "SELECT name, mobile FROM contact WHERE payroll_no = (SELECT engineer_no FROM works WHERE works_name = 'Creek Road Culverts')"]
    - ["locked out, gate phone for my yard?", "SELECT gate_phone FROM yard WHERE yard_id = (SELECT yard_id FROM my_file)", "Request site access"]
    - ["docket D-55810 looks wrong, who's the engineer for the job it went to", "SELECT name FROM contact WHERE payroll_no = (SELECT engineer_no FROM works WHERE works_no = (SELECT works_no FROM material_dockets WHERE docket_no = 'D-55810'))", "Match a docket"]
    - ["what job is BG-62 for", "SELECT works_name FROM works WHERE works_no = (SELECT works_no FROM bank_guarantees WHERE bg_ref = 'BG-62')"]
    - ["road jobs run out of the Toowoomba yard", "SELECT works_name FROM works WHERE discipline = 'roads' AND yard_id = (SELECT yard_id FROM yard WHERE yard_name = 'Toowoomba')"]
    - ["whos my team leader", "SELECT name FROM contact WHERE payroll_no = (SELECT leader_no FROM my_file)"]
    - ["sand deliveries yesterday // and the ones on Monday", "SELECT * FROM material_dockets WHERE material = 'sand' AND delivered = 'Monday'"]
    - ["when's Logan Rail Spur meant to finish // how much have we billed on it", "SELECT billed_to_date FROM works WHERE works_name = 'Logan Rail Spur'"]
    - ["what's Lachlan Reid's position // which works is he engineer on", "SELECT works_name FROM works WHERE engineer_no = (SELECT payroll_no FROM contact WHERE name = 'Lachlan Reid')"]
    - ["is the fuel card ok to use on weekends for private trips", "SEARCH", "Replace a fuel card"]
    - ["total fuel card spend for the whole crew last month", "SEARCH"]
    - ["what living away allowance applies to my classification", "SEARCH (SELECT classification FROM my_file)"]
    - ["steps for getting a guarantee back after practical completion", "SEARCH", "Request a bank guarantee"]
    - ["need 80 tonne of gravel at Creek Road by 6am", "START", "Order materials"]
    - ["can ya sort me a new fuel card? mine snapped", "START", "Replace a fuel card"]
    - ["could we lodge this month's claim for Warrego Overpass?", "START", "Lodge a progress claim"]
    - ["put me down for an RDO on the 22nd", "START", "Apply for leave"]
# A workwear maker and wholesaler in India
- tables:
    payables: {about: "Bills from mills and other parties.", columns: "voucher_no party_code bill_date pay_by bill_value tds head clearance passed_by", values: {head: [fabric, trims, dyeing, freight, rent], clearance: [pending, cleared, on_hold]}}
    parties: {about: "The supplier master.", columns: "party_code party_name city gstin is_msme advance_paid"}
    dealer_dues: {about: "What each dealer owes.", columns: "dealer_code dealer zone outstanding overdue_days last_receipt officer_code", values: {zone: [north, south, east, west]}}
    fixed_assets: {about: "The fixed asset register.", columns: "asset_tag asset asset_type bought_on original_cost book_value unit_code", values: {asset_type: [machinery, vehicles, computers, furniture]}}
    unit: {one: true, about: "A factory unit, by name or code.", columns: "unit_code unit_name location landline incharge_code"}
    emp_lookup: {one: true, about: "An employee's directory record.", columns: "emp_code emp_name designation mobile_no mail_id reporting_to"}
    my_advances: {about: "Cash advances taken by an employee.", columns: "advance_no taken_on purpose drawn recovered sanctioned_by", values: {purpose: [tour, salary, festival, medical]}}
  questions:
    - ["kindly tell total value of cloth bills pending", "SELECT sum(bill_value) FROM payables WHERE head = 'fabric' AND clearance = 'pending'", "Release vendor payment"]
    - ["tds on March bills how much", "SELECT sum(tds) FROM payables WHERE bill_date = 'March'", "Issue TDS certificate"]
    - ["voucher V-8821 is cleared or not", "SELECT clearance FROM payables WHERE voucher_no = 'V-8821'", "Release vendor payment"]
    - ["headwise bill total for last financial year", "SELECT head, sum(bill_value) FROM payables WHERE bill_date = 'last financial year' GROUP BY head"]
    - ["embroidery bills above 25000", "SELECT * FROM payables WHERE head = 'embroidery' AND bill_value > 25000"]
    - ["parties whose GST number is missing", "SELECT party_name FROM parties WHERE gstin IS NULL", "Update party master"]
    - ["to which supplier in Surat we have given highest advance", "SELECT party_name FROM parties WHERE city = 'Surat' ORDER BY advance_paid DESC LIMIT 1"]
    - ["dealers more than 90 days late with how much they owe", "SELECT dealer, outstanding FROM dealer_dues WHERE overdue_days > 90", "Send dealer statement"]
    - ["southern dealers are what percent of total outstanding", "SELECT 100 * sum(outstanding) FILTER (WHERE zone = 'south') / sum(outstanding) FROM dealer_dues"]
    - ["when did Gupta Uniforms last pay us", "SELECT last_receipt FROM dealer_dues WHERE dealer = 'Gupta Uniforms'"]
    - ["depreciation till date on cars and trucks, cost minus book value", "SELECT sum(original_cost - book_value) FROM fixed_assets WHERE asset_type = 'vehicles'"]
    - ["no. of PCs and laptops purchased before 2022", "SELECT count(*) FROM fixed_assets WHERE asset_type = 'computers' AND bought_on < '2022'", "Dispose of an asset"]
    - ["how much advance I still have to repay", "SELECT sum(drawn - recovered) FROM my_advances", "Apply for an advance"]
    - ["list my advances apart from the travel ones", "SELECT * FROM my_advances WHERE purpose != 'tour'"]
    - ["pending bills of msme parties which have crossed the pay by date", "SELECT * FROM payables JOIN parties WHERE is_msme = true AND clearance = 'pending' AND pay_by < 'today'"]
    - ["names of suppliers having a blocked bill", "SELECT DISTINCT party_name FROM parties JOIN payables WHERE clearance = 'on_hold'", "Hold a bill"]
    - ["pls share mail id of Revathi Iyer", "SELECT mail_id FROM emp_lookup WHERE emp_name = 'Revathi Iyer'"]
    - ["landline Tiruppur Knits unit", "SELECT landline FROM unit WHERE unit_name = 'Tiruppur Knits'"]
    - ["E4417 designation", "SELECT designation FROM emp_lookup WHERE emp_code = 'E4417'"]
    - ["who has passed voucher V-8790", "SELECT emp_name FROM emp_lookup WHERE emp_code = (SELECT passed_by FROM payables WHERE voucher_no = 'V-8790')"]
    - ["mobile of the officer handling our most overdue dealer", "SELECT mobile_no FROM emp_lookup WHERE emp_code = (SELECT officer_code FROM dealer_dues ORDER BY overdue_days DESC LIMIT 1)", "Send dealer statement"]
    - ["For physical verification I need to know who is incharge of the unit where FA-309 is lying", "SELECT emp_name FROM emp_lookup WHERE emp_code = (SELECT incharge_code FROM unit WHERE unit_code = (SELECT unit_code FROM fixed_assets WHERE asset_tag = 'FA-309'))"]
    - ["book value of machines at Hosur Stitching", "SELECT sum(book_value) FROM fixed_assets WHERE asset_type = 'machinery' AND unit_code = (SELECT unit_code FROM unit WHERE unit_name = 'Hosur Stitching')", "Transfer an asset"]
    - ["who sanctioned my last diwali advance", "SELECT emp_name FROM emp_lookup WHERE emp_code = (SELECT sanctioned_by FROM my_advances WHERE purpose = 'festival' ORDER BY taken_on DESC LIMIT 1)"]
    - ["total collection due from dealers under Harpreet Gill", "SELECT sum(outstanding) FROM dealer_dues WHERE officer_code = (SELECT emp_code FROM emp_lookup WHERE emp_name = 'Harpreet Gill')"]
    - ["top 5 dealers by outstanding // same for west only", "SELECT dealer FROM dealer_dues WHERE zone = 'west' ORDER BY outstanding DESC LIMIT 5"]
    - ["which asset did we buy most recently // in which unit is it", "SELECT unit_name FROM unit WHERE unit_code = (SELECT unit_code FROM fixed_assets ORDER BY bought_on DESC LIMIT 1)"]
    - ["show Imran Shaikh details // he reports to whom", "SELECT emp_name FROM emp_lookup WHERE emp_code = (SELECT reporting_to FROM emp_lookup WHERE emp_name = 'Imran Shaikh')"]
    - ["maximum salary advance one can take", "SEARCH", "Apply for an advance"]
    - ["within how many days msme suppliers must be paid as per law", "SEARCH", "Release vendor payment"]
    - ["which depreciation method do we follow for machinery", "SEARCH"]
    - ["how many metres of denim are in the godown", "SEARCH"]
    - ["going to Ludhiana next week, can I get 15000 tour advance?", "START", "Apply for an advance"]
    - ["hold V-8840, fabric shade is not matching", "START", "Hold a bill"]
    - ["will you please mail the ledger statement to Gupta Uniforms?", "START", "Send dealer statement"]
    - ["shift FA-122 to Hosur Stitching in the register", "START", "Transfer an asset"]
