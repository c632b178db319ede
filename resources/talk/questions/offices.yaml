# Model-written and model-labelled.
# Software house
- tables:
    my_profile: {one: true, about: "An employee's HR record.", columns: "name job_title level hire_date manager_id team_id office_id"}
    my_expenses: {about: "An employee's expense reports.", columns: "expense_id spent_on category vendor amount status approver_id", values: {category: [airfare, lodging, meals, software, ground_transport], status: [submitted, approved, reimbursed, denied]}}
    my_pto: {about: "An employee's time-off requests.", columns: "request_id kind start_date end_date days status", values: {kind: [vacation, sick, bereavement, jury_duty], status: [pending, approved, denied]}}
    my_paychecks: {about: "An employee's pay stubs.", columns: "pay_date gross federal_tax state_tax retirement net"}
    employee: {one: true, about: "The directory entry for a name or number.", columns: "employee_id name job_title email slack_handle manager_id team_id office_id"}
    teams: {about: "All teams and their leads.", columns: "team_id team_name lead_id headcount open_roles office_id"}
    offices: {about: "Company offices.", columns: "office_id city address timezone desks"}
  questions:
    - ["how much did i blow on flights last year", "SELECT sum(amount) FROM my_expenses WHERE category = 'airfare' AND spent_on = 'last year'", "Submit an expense"]
    - ["expenses over 250 that got turned down", "SELECT * FROM my_expenses WHERE amount > 250 AND status = 'denied'"]
    - ["what hit my bank account last payday", "SELECT net FROM my_paychecks ORDER BY pay_date DESC LIMIT 1"]
    - ["Doing my return this weekend. What did I pay in federal plus state tax in 2025?", "SELECT sum(federal_tax + state_tax) FROM my_paychecks WHERE pay_date = '2025'", "Download tax form"]
    - ["401k contributions this year total", "SELECT sum(retirement) FROM my_paychecks WHERE pay_date = 'this year'", "Change retirement contribution"]
    - ["how many approved days was i out with illness since March", "SELECT sum(days) FROM my_pto WHERE kind = 'sick' AND start_date >= 'March' AND status = 'approved'", "Report a sick day"]
    - ["break my spend down by type", "SELECT category, sum(amount) FROM my_expenses GROUP BY category"]
    - ["top 3 vendors i've spent most with", "SELECT vendor, sum(amount) FROM my_expenses GROUP BY vendor ORDER BY sum(amount) DESC LIMIT 3"]
    - ["what have I expensed for coworking", "SELECT * FROM my_expenses WHERE category = 'coworking'", "Submit an expense"]
    - ["did my latest pto request go thru", "SELECT * FROM my_pto ORDER BY start_date DESC LIMIT 1", "Request time off"]
    - ["which teams are hiring", "SELECT team_name FROM teams WHERE open_roles > 0"]
    - ["avg cost of my food expenses", "SELECT avg(amount) FROM my_expenses WHERE category = 'meals'"]
    - ["time off requests other than vacation", "SELECT * FROM my_pto WHERE kind != 'vacation'"]
    - ["what percent of my gross goes to federal tax", "SELECT 100 * sum(federal_tax) / sum(gross) FROM my_paychecks"]
    - ["which teams sit in Denver", "SELECT team_name FROM teams JOIN offices WHERE city = 'Denver'"]
    - ["open roles per city", "SELECT city, sum(open_roles) FROM teams JOIN offices GROUP BY city", "Refer a candidate"]
    - ["slack for Devon Marsh", "SELECT slack_handle FROM employee WHERE name = 'Devon Marsh'"]
    - ["when was i hired", "SELECT hire_date FROM my_profile"]
    - ["who is employee 20417", "SELECT name FROM employee WHERE employee_id = 20417"]
    - ["whos my boss", "SELECT name FROM employee WHERE employee_id = (SELECT manager_id FROM my_profile)", "Change my manager"]
    - ["who's my skip level", "SELECT name FROM employee WHERE employee_id = (SELECT manager_id FROM employee WHERE employee_id = (SELECT manager_id FROM my_profile))"]
    - ["what timezone is Keiko Arai in", "SELECT timezone FROM offices WHERE office_id = (SELECT office_id FROM employee WHERE name = 'Keiko Arai')"]
    - ["who has to sign off on EX-3318", "SELECT name FROM employee WHERE employee_id = (SELECT approver_id FROM my_expenses WHERE expense_id = 'EX-3318')", "Approve an expense"]
    - ["how big is my team", "SELECT headcount FROM teams WHERE team_id = (SELECT team_id FROM my_profile)"]
    - ["email of whoever leads Payments", "SELECT email FROM employee WHERE employee_id = (SELECT lead_id FROM teams WHERE team_name = 'Payments')"]
    - ["hotel spend in Q2 // and Q3?", "SELECT sum(amount) FROM my_expenses WHERE category = 'lodging' AND spent_on = 'Q3'"]
    - ["pull up Omar Haddad // what team is he on", "SELECT team_name FROM teams WHERE team_id = (SELECT team_id FROM employee WHERE name = 'Omar Haddad')"]
    - ["list my denied expenses // how much is that altogether", "SELECT sum(amount) FROM my_expenses WHERE status = 'denied'"]
    - ["whats the cap on meals per day when traveling", "SEARCH", "Submit an expense"]
    - ["how much does Devon Marsh get paid", "SEARCH"]
    - ["when do my stock options vest", "SEARCH"]
    - ["can someone at my level fly business class?", "SEARCH (SELECT level FROM my_profile)", "Book a flight"]
    - ["expense $32 uber from the airport", "START", "Submit an expense"]
    - ["any chance I could have next Monday off?", "START", "Request time off"]
    - ["can you bump my 401k to 8%?", "START", "Change retirement contribution"]
    - ["how much pto do i have left", "START", "Check PTO balance"]
# Law firm
- tables:
    my_record: {one: true, about: "A fee earner's personnel record.", columns: "full_name position pqe_years charge_rate joined supervisor_no group_code"}
    my_time_entries: {about: "Time that a fee earner has recorded.", columns: "entry_no work_date matter_ref activity hours rate billable", values: {activity: [drafting, research, court, client_meeting, admin]}}
    my_disbursements: {about: "Costs that a fee earner has paid and claimed back.", columns: "disb_ref incurred_on matter_ref nature value state", values: {nature: [court_fees, rail, taxi, courier, subsistence], state: [awaiting_signoff, repaid, refused]}}
    my_absences: {about: "A fee earner's leave.", columns: "absence_no reason first_day last_day working_days signed_off_by", values: {reason: [annual, sickness, study, compassionate]}}
    matters: {about: "The firm's matters.", columns: "matter_ref title client partner_no opened stage", values: {stage: [open, stayed, closed]}}
    colleague: {one: true, about: "One person in the firm's directory.", columns: "staff_no full_name position extension email secretary_no supervisor_no group_code"}
    practice_group: {one: true, about: "A practice group, by name or code.", columns: "group_code group_name head_no floor"}
  questions:
    - ["chargeable hours last month", "SELECT sum(hours) FROM my_time_entries WHERE billable = true AND work_date = 'last month'", "Record time"]
    - ["what's my billable time worth in Q1", "SELECT sum(hours * rate) FROM my_time_entries WHERE billable = true AND work_date = 'Q1'"]
    - ["Appraisal tomorrow and I need figures. Could you give me my hours month by month for 2026?", "SELECT month(work_date), sum(hours) FROM my_time_entries WHERE work_date = '2026' GROUP BY month(work_date)", "Start my appraisal"]
    - ["how many entries did i post yesterday", "SELECT count(*) FROM my_time_entries WHERE work_date = 'yesterday'"]
    - ["on which dates did I record over 10 hours", "SELECT work_date, sum(hours) FROM my_time_entries GROUP BY work_date HAVING sum(hours) > 10"]
    - ["hrs on mediation this year", "SELECT sum(hours) FROM my_time_entries WHERE activity = 'mediation' AND work_date = 'this year'", "Record time"]
    - ["what share of my time is admin", "SELECT 100 * sum(hours) FILTER (WHERE activity = 'admin') / sum(hours) FROM my_time_entries"]
    - ["trains and cabs, how much have I put through", "SELECT sum(value) FROM my_disbursements WHERE nature IN ('rail', 'taxi')", "Claim a disbursement"]
    - ["dearest disb i ever claimed", "SELECT * FROM my_disbursements ORDER BY value DESC LIMIT 1"]
    - ["has D2291 been repaid yet", "SELECT state FROM my_disbursements WHERE disb_ref = 'D2291'", "Claim a disbursement"]
    - ["when's my next holiday", "SELECT * FROM my_absences WHERE reason = 'annual' AND first_day >= 'today' ORDER BY first_day ASC LIMIT 1", "Book annual leave"]
    - ["days off for exam revision 2025", "SELECT sum(working_days) FROM my_absences WHERE reason = 'study' AND first_day = '2025'"]
    - ["live matters for Harcourt Mills", "SELECT title FROM matters WHERE stage = 'open' AND client = 'Harcourt Mills'", "Open a new matter"]
    - ["how many different files have I worked on this week", "SELECT count(DISTINCT matter_ref) FROM my_time_entries WHERE work_date = 'this week'"]
    - ["which client has had most of my time", "SELECT client, sum(hours) FROM my_time_entries JOIN matters GROUP BY client ORDER BY sum(hours) DESC LIMIT 1"]
    - ["total of my disbursements on closed matters", "SELECT sum(value) FROM my_disbursements JOIN matters WHERE stage = 'closed'"]
    - ["what am i charged out at", "SELECT charge_rate FROM my_record"]
    - ["Imogen Thackeray ext", "SELECT extension FROM colleague WHERE full_name = 'Imogen Thackeray'"]
    - ["which floor are Real Estate on", "SELECT floor FROM practice_group WHERE group_name = 'Real Estate'", "Book a meeting room"]
    - ["who is PA to Giles Renwick", "SELECT full_name FROM colleague WHERE staff_no = (SELECT secretary_no FROM colleague WHERE full_name = 'Giles Renwick')"]
    - ["I need the extension for my supervisor's secretary please", "SELECT extension FROM colleague WHERE staff_no = (SELECT secretary_no FROM colleague WHERE staff_no = (SELECT supervisor_no FROM my_record))"]
    - ["partner on M-7740?", "SELECT full_name FROM colleague WHERE staff_no = (SELECT partner_no FROM matters WHERE matter_ref = 'M-7740')"]
    - ["who heads up Employment", "SELECT full_name FROM colleague WHERE staff_no = (SELECT head_no FROM practice_group WHERE group_name = 'Employment')"]
    - ["who okayed my most recent compassionate leave", "SELECT full_name FROM colleague WHERE staff_no = (SELECT signed_off_by FROM my_absences WHERE reason = 'compassionate' ORDER BY first_day DESC LIMIT 1)", "Book annual leave"]
    - ["which client was my last time entry for", "SELECT client FROM matters WHERE matter_ref = (SELECT matter_ref FROM my_time_entries ORDER BY work_date DESC LIMIT 1)"]
    - ["hours drafting in June // what about in court", "SELECT sum(hours) FROM my_time_entries WHERE activity = 'court' AND work_date = 'June'"]
    - ["newest matter in the firm // who's the partner", "SELECT full_name FROM colleague WHERE staff_no = (SELECT partner_no FROM matters ORDER BY opened DESC LIMIT 1)"]
    - ["show my disbursements awaiting sign off // just those above 75", "SELECT * FROM my_disbursements WHERE state = 'awaiting_signoff' AND value > 75"]
    - ["how many chargeable hours do you need to qualify for a bonus", "SEARCH", "Record time"]
    - ["how many hours did my trainee bill last week", "SEARCH"]
    - ["does the firm pay for taxis home after 9pm", "SEARCH", "Claim a disbursement"]
    - ["limitation period for breach of contract", "SEARCH"]
    - ["stick 1.5 hrs research on M-7740", "START", "Record time"]
    - ["I paid a £275 court fee on my own card, may I have it back?", "START", "Claim a disbursement"]
    - ["would it be possible to take 14 to 18 July as holiday?", "START", "Book annual leave"]
    - ["run conflicts on Bellweather Ltd", "START", "Request conflict check"]
# Insurer
- tables:
    my_details: {one: true, about: "The user's own staff details.", columns: "emp_name role band annual_salary probation_end line_manager dept_no"}
    my_payslips: {about: "The user's monthly payslips.", columns: "period basic overtime bonus paye ni pension net_pay"}
    my_holiday_requests: {about: "The user's leave bookings.", columns: "ref leave_type starts ends duration_days outcome decided_by", values: {leave_type: [holiday, flexi, unpaid, dependants, volunteering], outcome: [waiting, granted, declined, withdrawn]}}
    my_direct_reports: {about: "People who report to the user.", columns: "emp_no emp_name role contract fte started dept_no", values: {contract: [permanent, fixed_term, agency, apprentice]}}
    staff_member: {one: true, about: "Directory card for one member of staff.", columns: "emp_no emp_name role work_email mobile line_manager dept_no"}
    departments: {about: "All departments.", columns: "dept_no dept_name head_emp_no cost_centre staff_count site_code"}
    site: {one: true, about: "One of the company's buildings.", columns: "site_code town postcode switchboard parking_spaces"}
  questions:
    - ["take home in October", "SELECT net_pay FROM my_payslips WHERE period = 'October'", "Download a payslip"]
    - ["which months did I get a bonus", "SELECT period FROM my_payslips WHERE bonus > 0"]
    - ["national insurance paid last tax year", "SELECT sum(ni) FROM my_payslips WHERE period = 'last tax year'"]
    - ["mortgage broker wants my average overtime over the last 6 months", "SELECT avg(overtime) FROM my_payslips WHERE period = 'the last 6 months'", "Claim overtime"]
    - ["most tax ive ever paid on one payslip", "SELECT max(paye) FROM my_payslips"]
    - ["how much more did I clear in May than April", "SELECT sum(net_pay) FILTER (WHERE period = 'May') - sum(net_pay) FILTER (WHERE period = 'April') FROM my_payslips"]
    - ["any of my leave still not decided", "SELECT * FROM my_holiday_requests WHERE outcome = 'waiting'", "Book leave"]
    - ["how many times have i had a holiday refused", "SELECT count(*) FROM my_holiday_requests WHERE leave_type = 'holiday' AND outcome = 'declined'"]
    - ["granted days by leave type this year", "SELECT leave_type, sum(duration_days) FROM my_holiday_requests WHERE outcome = 'granted' AND starts = 'this year' GROUP BY leave_type"]
    - ["show my paternity bookings", "SELECT * FROM my_holiday_requests WHERE leave_type = 'paternity'", "Book leave"]
    - ["who of mine is part time", "SELECT emp_name FROM my_direct_reports WHERE fte < 1"]
    - ["longest serving person under me", "SELECT emp_name FROM my_direct_reports ORDER BY started ASC LIMIT 1"]
    - ["how many of my lot aren't perm", "SELECT count(*) FROM my_direct_reports WHERE contract != 'permanent'", "Extend a contract"]
    - ["departments with between 20 and 50 staff", "SELECT dept_name FROM departments WHERE staff_count BETWEEN 20 AND 50"]
    - ["which of my reports are in Motor Claims", "SELECT emp_name FROM my_direct_reports JOIN departments WHERE dept_name = 'Motor Claims'"]
    - ["my team's fte split by cost centre", "SELECT cost_centre, sum(fte) FROM my_direct_reports JOIN departments GROUP BY cost_centre"]
    - ["when does my probation finish", "SELECT probation_end FROM my_details", "Complete probation review"]
    - ["got a mobile for Shona McBride?", "SELECT mobile FROM staff_member WHERE emp_name = 'Shona McBride'"]
    - ["Norwich switchboard number", "SELECT switchboard FROM site WHERE town = 'Norwich'"]
    - ["form is asking for my cost centre", "SELECT cost_centre FROM departments WHERE dept_no = (SELECT dept_no FROM my_details)"]
    - ["postcode of the building where Tariq Mahmood works", "SELECT postcode FROM site WHERE site_code = (SELECT site_code FROM departments WHERE dept_no = (SELECT dept_no FROM staff_member WHERE emp_name = 'Tariq Mahmood'))"]
    - ["who declined HR-5520", "SELECT emp_name FROM staff_member WHERE emp_no = (SELECT decided_by FROM my_holiday_requests WHERE ref = 'HR-5520')", "Approve team leave"]
    - ["my gaffers mobile", "SELECT mobile FROM staff_member WHERE emp_no = (SELECT line_manager FROM my_details)"]
    - ["what town is Actuarial based in", "SELECT town FROM site WHERE site_code = (SELECT site_code FROM departments WHERE dept_name = 'Actuarial')"]
    - ["email address for my newest starter", "SELECT work_email FROM staff_member WHERE emp_no = (SELECT emp_no FROM my_direct_reports ORDER BY started DESC LIMIT 1)", "Onboard a new starter"]
    - ["what went into my pension in 2025 // and the tax?", "SELECT sum(paye) FROM my_payslips WHERE period = '2025'"]
    - ["biggest department // who runs it", "SELECT emp_name FROM staff_member WHERE emp_no = (SELECT head_emp_no FROM departments ORDER BY staff_count DESC LIMIT 1)"]
    - ["how many apprentices do I manage // names?", "SELECT emp_name FROM my_direct_reports WHERE contract = 'apprentice'"]
    - ["who in my team is on holiday next week", "SEARCH", "Book leave"]
    - ["how many unused days can be carried over", "SEARCH"]
    - ["how many flood claims did we settle in January", "SEARCH"]
    - ["does my band come with private medical", "SEARCH (SELECT band FROM my_details)"]
    - ["flexi day this friday pls", "START", "Book leave"]
    - ["I've switched banks, can my wages go to the new account?", "START", "Update bank details"]
    - ["could you withdraw my August holiday?", "START", "Cancel leave"]
    - ["log 4 hours overtime for saturday", "START", "Claim overtime"]
# Publisher
- tables:
    my_hr_file: {one: true, about: "The signed-in person's HR file.", columns: "display_name post weekly_hours home_address emergency_contact reports_to imprint_id"}
    my_claims: {about: "Out-of-pocket costs claimed by the signed-in person.", columns: "claim_code submitted_on paid_on purpose description cost stage title_id", values: {purpose: [author_entertaining, book_fair, travel, postage, books], stage: [draft, with_manager, paid, returned]}}
    my_leave: {about: "The signed-in person's leave.", columns: "leave_id type date_from date_to no_of_days cover_id", values: {type: [annual, sick, lieu, parental]}}
    my_training: {about: "Courses that the signed-in person is enrolled on.", columns: "course provider due_by fee score progress", values: {progress: [not_started, underway, completed]}}
    directory: {one: true, about: "Looks up one colleague.", columns: "id display_name post email desk_phone reports_to imprint_id"}
    imprint: {one: true, about: "Looks up one imprint.", columns: "imprint_id imprint_name publisher_id shared_inbox budget_code"}
    titles: {about: "Books on the list.", columns: "title_id book_title author pub_date format editor_id imprint_id", values: {format: [hardback, paperback, ebook, audio]}}
  questions:
    - ["wining and dining authors, what's it cost me this year", "SELECT sum(cost) FROM my_claims WHERE purpose = 'author_entertaining' AND submitted_on = 'this year'"]
    - ["claims that mention Frankfurt", "SELECT * FROM my_claims WHERE description LIKE '%Frankfurt%'", "Make a claim"]
    - ["how long on average do my claims take to get paid", "SELECT avg(days(submitted_on, paid_on)) FROM my_claims"]
    - ["have I got any claims I started but never sent", "SELECT * FROM my_claims WHERE stage = 'draft'", "Make a claim"]
    - ["stationery total my claims", "SELECT sum(cost) FROM my_claims WHERE purpose = 'stationery'", "Order stationery"]
    - ["my five smallest claims", "SELECT * FROM my_claims ORDER BY cost ASC LIMIT 5"]
    - ["claimed per quarter in 2025 leaving out book fairs", "SELECT quarter(submitted_on), sum(cost) FROM my_claims WHERE submitted_on = '2025' AND purpose != 'book_fair' GROUP BY quarter(submitted_on)"]
    - ["TOIL days used since September", "SELECT sum(no_of_days) FROM my_leave WHERE type = 'lieu' AND date_from >= 'September'", "Check leave balance"]
    - ["when was I last off poorly", "SELECT * FROM my_leave WHERE type = 'sick' ORDER BY date_from DESC LIMIT 1"]
    - ["upcoming leave where nobody is covering me", "SELECT * FROM my_leave WHERE date_from >= 'today' AND cover_id IS NULL"]
    - ["which courses am i overdue on", "SELECT course FROM my_training WHERE due_by < 'today' AND progress != 'completed'", "Enrol on a course"]
    - ["what did I get on the libel course", "SELECT score FROM my_training WHERE course LIKE '%libel%'"]
    - ["fees of my trainings all together how much is", "SELECT sum(fee) FROM my_training"]
    - ["how many hardcovers are out next month", "SELECT count(*) FROM titles WHERE format = 'hardback' AND pub_date = 'next month'"]
    - ["what have I claimed in total against The Salt Orchard", "SELECT sum(cost) FROM my_claims JOIN titles WHERE book_title = 'The Salt Orchard'"]
    - ["my travel spend author by author", "SELECT author, sum(cost) FROM my_claims JOIN titles WHERE purpose = 'travel' GROUP BY author", "Book train tickets"]
    - ["who've I got down as next of kin", "SELECT emergency_contact FROM my_hr_file", "Update emergency contact"]
    - ["what does Beatrix Lowe do here", "SELECT post FROM directory WHERE display_name = 'Beatrix Lowe'"]
    - ["general inbox for Kestrel", "SELECT shared_inbox FROM imprint WHERE imprint_name = 'Kestrel'"]
    - ["who's covering for me on my next leave", "SELECT display_name FROM directory WHERE id = (SELECT cover_id FROM my_leave WHERE date_from >= 'today' ORDER BY date_from ASC LIMIT 1)"]
    - ["who is the publisher of my imprint", "SELECT display_name FROM directory WHERE id = (SELECT publisher_id FROM imprint WHERE imprint_id = (SELECT imprint_id FROM my_hr_file))"]
    - ["An agent is on the line about Winter Tides, what's the editor's phone?", "SELECT desk_phone FROM directory WHERE id = (SELECT editor_id FROM titles WHERE book_title = 'Winter Tides')"]
    - ["my imprint's budget code", "SELECT budget_code FROM imprint WHERE imprint_id = (SELECT imprint_id FROM my_hr_file)", "Raise a purchase order"]
    - ["books edited by Femi Adeyemi", "SELECT book_title FROM titles WHERE editor_id = (SELECT id FROM directory WHERE display_name = 'Femi Adeyemi')"]
    - ["who does Clara Voss answer to", "SELECT display_name FROM directory WHERE id = (SELECT reports_to FROM directory WHERE display_name = 'Clara Voss')"]
    - ["annual leave days taken in 2026 // same for 2024", "SELECT sum(no_of_days) FROM my_leave WHERE type = 'annual' AND date_from = '2024'"]
    - ["what's my priciest claim // which book was that for", "SELECT book_title FROM titles WHERE title_id = (SELECT title_id FROM my_claims ORDER BY cost DESC LIMIT 1)"]
    - ["email for Hugh Pemberton // and Nell Okafor", "SELECT email FROM directory WHERE display_name = 'Nell Okafor'"]
    - ["is wine claimable at an author lunch", "SEARCH", "Make a claim"]
    - ["how many copies has Winter Tides sold", "SEARCH"]
    - ["which courses has my assistant finished", "SEARCH", "Enrol on a course"]
    - ["how do summer hours work", "SEARCH"]
    - ["can you sign me up for the proofreading course?", "START", "Enrol on a course"]
    - ["moved flat, new address is 9 Alma Road", "START", "Change home address"]
    - ["could I get reimbursed 12.60 for posting proofs today?", "START", "Make a claim"]
    - ["migraine, not coming in", "START", "Report sickness"]
# Management consultancy
- tables:
    my_consultant_profile: {one: true, about: "A consultant's own profile.", columns: "consultant_name career_level target_utilization last_promoted coach_id home_office_cd"}
    my_timesheet: {about: "A consultant's weekly time lines.", columns: "week_ending eng_code time_type hrs sheet_status", values: {time_type: [client, proposal, training, bench, internal], sheet_status: [unsubmitted, submitted, locked]}}
    my_card_txns: {about: "Charges on a consultant's corporate card.", columns: "txn_id txn_date merchant spend_type gross_amt has_receipt eng_code", values: {spend_type: [air, hotel, dining, car_rental, telecom]}}
    my_reviews: {about: "Performance reviews that a consultant has received.", columns: "review_id review_date reviewer_id rating comments"}
    engagements: {about: "Client engagements.", columns: "eng_code eng_name client_name sector partner_id fee_budget fees_billed", values: {sector: [healthcare, energy, retail, government, banking]}}
    people_finder: {one: true, about: "One colleague by name or id.", columns: "pers_id consultant_name career_level email cell coach_id home_office_cd"}
    office_info: {one: true, about: "One office by city or code.", columns: "office_cd city street_address front_desk managing_partner_id"}
  questions:
    - ["hours on the beach this quarter", "SELECT sum(hrs) FROM my_timesheet WHERE time_type = 'bench' AND week_ending = 'this quarter'"]
    - ["which weeks haven't I turned in", "SELECT DISTINCT week_ending FROM my_timesheet WHERE sheet_status = 'unsubmitted'", "Submit timesheet"]
    - ["client hours as a % of all my hours, last fiscal year", "SELECT 100 * sum(hrs) FILTER (WHERE time_type = 'client') / sum(hrs) FROM my_timesheet WHERE week_ending = 'last fiscal year'"]
    - ["my heaviest week ever", "SELECT week_ending, sum(hrs) FROM my_timesheet GROUP BY week_ending ORDER BY sum(hrs) DESC LIMIT 1"]
    - ["Finance is chasing me. Which charges over $25 have no receipt?", "SELECT * FROM my_card_txns WHERE gross_amt > 25 AND has_receipt = false", "Upload a receipt"]
    - ["marriott total 2026", "SELECT sum(gross_amt) FROM my_card_txns WHERE merchant = 'marriott' AND txn_date = '2026'"]
    - ["how many restaurant charges last week", "SELECT count(*) FROM my_card_txns WHERE spend_type = 'dining' AND txn_date = 'last week'"]
    - ["what did laundry come to on my card", "SELECT sum(gross_amt) FROM my_card_txns WHERE spend_type = 'laundry'", "Dispute a card charge"]
    - ["monthly plane ticket spend", "SELECT month(txn_date), sum(gross_amt) FROM my_card_txns WHERE spend_type = 'air' GROUP BY month(txn_date)", "Book travel"]
    - ["what did they write in my most recent eval", "SELECT comments FROM my_reviews ORDER BY review_date DESC LIMIT 1", "Request feedback"]
    - ["mean rating i got before 2025", "SELECT avg(rating) FROM my_reviews WHERE review_date < '2025'"]
    - ["engagements that have billed past their budget", "SELECT eng_name FROM engagements WHERE fees_billed > fee_budget"]
    - ["budget remaining on Project Falcon", "SELECT fee_budget - fees_billed FROM engagements WHERE eng_name = 'Project Falcon'"]
    - ["card charges not tagged to any engagement", "SELECT * FROM my_card_txns WHERE eng_code IS NULL"]
    - ["how many hours have I done for public sector clients", "SELECT sum(hrs) FROM my_timesheet JOIN engagements WHERE sector = 'government'"]
    - ["my hotel costs per client", "SELECT client_name, sum(gross_amt) FROM my_card_txns JOIN engagements WHERE spend_type = 'hotel' GROUP BY client_name"]
    - ["whats my util target", "SELECT target_utilization FROM my_consultant_profile", "Submit timesheet"]
    - ["how senior is Anika Rao", "SELECT career_level FROM people_finder WHERE consultant_name = 'Anika Rao'"]
    - ["where exactly is the Chicago office", "SELECT street_address FROM office_info WHERE city = 'Chicago'", "Reserve a desk"]
    - ["cell # for my coach", "SELECT cell FROM people_finder WHERE pers_id = (SELECT coach_id FROM my_consultant_profile)"]
    - ["which city is the partner on Project Juniper based in", "SELECT city FROM office_info WHERE office_cd = (SELECT home_office_cd FROM people_finder WHERE pers_id = (SELECT partner_id FROM engagements WHERE eng_name = 'Project Juniper'))"]
    - ["who gave me my worst rating", "SELECT consultant_name FROM people_finder WHERE pers_id = (SELECT reviewer_id FROM my_reviews ORDER BY rating ASC LIMIT 1)", "Request feedback"]
    - ["who's in charge of the Toronto office", "SELECT consultant_name FROM people_finder WHERE pers_id = (SELECT managing_partner_id FROM office_info WHERE city = 'Toronto')"]
    - ["reviews I've had from Lars Ekholm", "SELECT * FROM my_reviews WHERE reviewer_id = (SELECT pers_id FROM people_finder WHERE consultant_name = 'Lars Ekholm')"]
    - ["what engagement did T88120 get charged to", "SELECT eng_name FROM engagements WHERE eng_code = (SELECT eng_code FROM my_card_txns WHERE txn_id = 'T88120')"]
    - ["total card spend in July // split by type", "SELECT spend_type, sum(gross_amt) FROM my_card_txns WHERE txn_date = 'July' GROUP BY spend_type"]
    - ["who coaches me // what's their email", "SELECT email FROM people_finder WHERE pers_id = (SELECT coach_id FROM my_consultant_profile)"]
    - ["list the energy engagements // which has the largest budget", "SELECT eng_name FROM engagements WHERE sector = 'energy' ORDER BY fee_budget DESC LIMIT 1"]
    - ["does time on a plane count as client hours", "SEARCH", "Submit timesheet"]
    - ["what rating did Anika Rao get", "SEARCH"]
    - ["do I get to keep my airline miles", "SEARCH"]
    - ["what's the nightly hotel allowance for my career level", "SEARCH (SELECT career_level FROM my_consultant_profile)", "Book travel"]
    - ["get me on a flight to Dallas monday morning", "START", "Book travel"]
    - ["left my amex in a cab, can you freeze it?", "START", "Report lost card"]
    - ["can we ask Lars for feedback on my Falcon work?", "START", "Request feedback"]
    - ["send in this week's time, 45 hrs client", "START", "Submit timesheet"]
# Advertising agency
- tables:
    me: {one: true, about: "Your own people record.", columns: "known_as job seniority work_pattern joined_on boss_ref studio_ref"}
    my_hours: {about: "Hours you have logged on jobs.", columns: "logged_on job_no task time_spent out_of_hours", values: {task: [concepting, design, copywriting, meetings, amends]}}
    my_time_off: {about: "Your time off.", columns: "booking_ref category begins back_on length_days approval approver_ref", values: {category: [holiday, sick, duvet_day, birthday, unpaid], approval: [requested, confirmed, rejected, cancelled]}}
    my_mileage: {about: "Your car journeys claimed for work.", columns: "trip_ref trip_date destination miles rate_per_mile payment job_no", values: {payment: [owed, settled, queried]}}
    jobs: {about: "The agency's jobs.", columns: "job_no job_name brand producer_ref quoted_hours used_hours delivery_date"}
    teammate: {one: true, about: "Someone at the agency.", columns: "ref known_as job pronouns email mobile boss_ref studio_ref"}
    studio: {one: true, about: "One of the agency's studios.", columns: "studio_ref studio_name address opening_hours studio_manager_ref"}
  questions:
    - ["how much of my life went on amends last month", "SELECT sum(time_spent) FROM my_hours WHERE task = 'amends' AND logged_on = 'last month'"]
    - ["out of hours time ive logged since January", "SELECT sum(time_spent) FROM my_hours WHERE out_of_hours = true AND logged_on >= 'January'", "Log hours"]
    - ["my hours this week by task", "SELECT task, sum(time_spent) FROM my_hours WHERE logged_on = 'this week' GROUP BY task"]
    - ["retouching hours of mine on J4471", "SELECT sum(time_spent) FROM my_hours WHERE task = 'retouching' AND job_no = 'J4471'", "Log hours"]
    - ["how many more hours have i spent in meetings than on design", "SELECT sum(time_spent) FILTER (WHERE task = 'meetings') - sum(time_spent) FILTER (WHERE task = 'design') FROM my_hours"]
    - ["number of confirmed duvet days i've had this year", "SELECT sum(length_days) FROM my_time_off WHERE category = 'duvet_day' AND approval = 'confirmed' AND begins = 'this year'", "Show holiday allowance"]
    - ["is my December holiday signed off or not", "SELECT * FROM my_time_off WHERE category = 'holiday' AND begins = 'December'", "Book time off"]
    - ["my breaks of 5 days or more", "SELECT * FROM my_time_off WHERE length_days >= 5"]
    - ["how much petrol money am I still owed", "SELECT sum(miles * rate_per_mile) FROM my_mileage WHERE payment = 'owed'", "Claim mileage"]
    - ["where was my longest drive to", "SELECT destination FROM my_mileage ORDER BY miles DESC LIMIT 1"]
    - ["times i drove to Pinewood", "SELECT count(*) FROM my_mileage WHERE destination = 'Pinewood'"]
    - ["journeys either queried or over 200 miles", "SELECT * FROM my_mileage WHERE payment = 'queried' OR miles > 200"]
    - ["3 jobs furthest over their quoted hours", "SELECT job_name, used_hours - quoted_hours FROM jobs ORDER BY used_hours - quoted_hours DESC LIMIT 3"]
    - ["what jobs deliver next week", "SELECT job_name FROM jobs WHERE delivery_date = 'next week'", "Open a job"]
    - ["which brands have I done copy for", "SELECT DISTINCT brand FROM my_hours JOIN jobs WHERE task = 'copywriting'"]
    - ["miles driven for Fizzpop in 2026", "SELECT sum(miles) FROM my_mileage JOIN jobs WHERE brand = 'Fizzpop' AND trip_date = '2026'", "Claim mileage"]
    - ["Remy Clarke pronouns", "SELECT pronouns FROM teammate WHERE known_as = 'Remy Clarke'"]
    - ["what working pattern am I down for", "SELECT work_pattern FROM me", "Request flexible working"]
    - ["how late is Shoreditch open", "SELECT opening_hours FROM studio WHERE studio_name = 'Shoreditch'"]
    - ["who's producing J5102", "SELECT known_as FROM teammate WHERE ref = (SELECT producer_ref FROM jobs WHERE job_no = 'J5102')"]
    - ["locked out!! mobile for the manager of my studio", "SELECT mobile FROM teammate WHERE ref = (SELECT studio_manager_ref FROM studio WHERE studio_ref = (SELECT studio_ref FROM me))", "Replace door pass"]
    - ["who is my booking TO-318 sitting with", "SELECT known_as FROM teammate WHERE ref = (SELECT approver_ref FROM my_time_off WHERE booking_ref = 'TO-318')"]
    - ["Need to bike some proofs to Jas Dhillon, what's the address of her studio", "SELECT address FROM studio WHERE studio_ref = (SELECT studio_ref FROM teammate WHERE known_as = 'Jas Dhillon')", "Book a courier"]
    - ["whats my line manager's actual job title", "SELECT job FROM teammate WHERE ref = (SELECT boss_ref FROM me)"]
    - ["how many jobs is Milo Grant producing", "SELECT count(*) FROM jobs WHERE producer_ref = (SELECT ref FROM teammate WHERE known_as = 'Milo Grant')"]
    - ["hours i logged today // yesterday?", "SELECT sum(time_spent) FROM my_hours WHERE logged_on = 'yesterday'"]
    - ["my last rejected time off // who said no", "SELECT known_as FROM teammate WHERE ref = (SELECT approver_ref FROM my_time_off WHERE approval = 'rejected' ORDER BY begins DESC LIMIT 1)"]
    - ["my car trips in March // how many miles is that", "SELECT sum(miles) FROM my_mileage WHERE trip_date = 'March'"]
    - ["how many duvet days is everyone allowed", "SEARCH", "Book time off"]
    - ["does driving from home to the studio count as mileage", "SEARCH"]
    - ["what was on my last payslip", "SEARCH"]
    - ["can dogs come to the office", "SEARCH"]
    - ["can you pop 3h design on J4471 for me?", "START", "Log hours"]
    - ["drove 86 miles to the shoot, claim it", "START", "Claim mileage"]
    - ["ok if i take my birthday off on the 9th?", "START", "Book time off"]
    - ["holiday days remaining", "START", "Show holiday allowance"]
# Bank
- tables:
    my_employment: {one: true, about: "The associate's employment record.", columns: "legal_name corp_title pay_grade base_salary service_date work_state mgr_eid loc_id"}
    my_pay_statements: {about: "The associate's pay statements.", columns: "stmt_no check_date run_type gross_pay taxes benefit_deductions net_amt", values: {run_type: [regular, bonus, off_cycle, retro]}}
    my_reimbursements: {about: "The associate's reimbursement requests.", columns: "req_no filed_dt exp_class payee total req_state reviewer_eid", values: {exp_class: [client_entertainment, travel, tuition, licensing, wellness], req_state: [in_review, paid, declined, audit_hold]}}
    my_staff: {about: "The associate's direct reports.", columns: "eid legal_name corp_title base_salary last_rating service_date loc_id", values: {last_rating: [exceeds, meets, below, unrated]}}
    my_staff_leave: {about: "Leave requests of the associate's direct reports.", columns: "leave_no eid leave_cd begin_dt return_dt day_count decision", values: {leave_cd: [vacation, medical, block_leave, family], decision: [open, approved, denied]}}
    associate: {one: true, about: "One associate in the global directory.", columns: "eid legal_name corp_title work_phone email mgr_eid loc_id"}
    locations: {about: "Bank premises.", columns: "loc_id loc_name city street loc_type seats", values: {loc_type: [headquarters, branch, call_center, operations]}}
  questions:
    - ["what was my last bonus before tax", "SELECT gross_pay FROM my_pay_statements WHERE run_type = 'bonus' ORDER BY check_date DESC LIMIT 1"]
    - ["gross earnings year by year", "SELECT year(check_date), sum(gross_pay) FROM my_pay_statements GROUP BY year(check_date)", "Get employment verification"]
    - ["everything withheld from my checks in Q4, taxes and benefits combined", "SELECT sum(taxes + benefit_deductions) FROM my_pay_statements WHERE check_date = 'Q4'", "Change tax withholding"]
    - ["have I ever received back pay", "SELECT * FROM my_pay_statements WHERE run_type = 'retro'"]
    - ["regular checks where I netted under 2800", "SELECT * FROM my_pay_statements WHERE run_type = 'regular' AND net_amt < 2800"]
    - ["How much has the bank actually paid me back for my college classes?", "SELECT sum(total) FROM my_reimbursements WHERE exp_class = 'tuition' AND req_state = 'paid'", "Request reimbursement"]
    - ["count of my reimbursements in each status", "SELECT req_state, count(*) FROM my_reimbursements GROUP BY req_state"]
    - ["relocation reimbursements i filed in 2024", "SELECT * FROM my_reimbursements WHERE exp_class = 'relocation' AND filed_dt = '2024'"]
    - ["oldest request of mine stuck in audit", "SELECT * FROM my_reimbursements WHERE req_state = 'audit_hold' ORDER BY filed_dt ASC LIMIT 1", "Request reimbursement"]
    - ["what do my directs cost in base pay", "SELECT sum(base_salary) FROM my_staff"]
    - ["top rated directs making less than 90000", "SELECT legal_name FROM my_staff WHERE last_rating = 'exceeds' AND base_salary < 90000", "Propose a raise"]
    - ["who joined my staff after 2023", "SELECT legal_name FROM my_staff WHERE service_date > '2023'"]
    - ["how many leave requests are waiting on me", "SELECT count(*) FROM my_staff_leave WHERE decision = 'open'", "Approve staff leave"]
    - ["how many branches do we have in Charlotte", "SELECT count(*) FROM locations WHERE loc_type = 'branch' AND city = 'Charlotte'"]
    - ["which of my people have approved vacation starting next month", "SELECT DISTINCT legal_name FROM my_staff JOIN my_staff_leave WHERE leave_cd = 'vacation' AND decision = 'approved' AND begin_dt = 'next month'", "Approve staff leave"]
    - ["my headcount by city", "SELECT city, count(*) FROM my_staff JOIN locations GROUP BY city"]
    - ["what's my base", "SELECT base_salary FROM my_employment"]
    - ["find Yolanda Pruitt", "SELECT * FROM associate WHERE legal_name = 'Yolanda Pruitt'"]
    - ["phone for E774120", "SELECT work_phone FROM associate WHERE eid = 'E774120'"]
    - ["which of my directs have never put in for block leave", "SELECT legal_name FROM my_staff WHERE eid NOT IN (SELECT eid FROM my_staff_leave WHERE leave_cd = 'block_leave')"]
    - ["what building does my manager work out of", "SELECT loc_name FROM locations WHERE loc_id = (SELECT loc_id FROM associate WHERE eid = (SELECT mgr_eid FROM my_employment))"]
    - ["I want to call the reviewer on R-60915, number?", "SELECT work_phone FROM associate WHERE eid = (SELECT reviewer_eid FROM my_reimbursements WHERE req_no = 'R-60915')"]
    - ["street address of my work location", "SELECT street FROM locations WHERE loc_id = (SELECT loc_id FROM my_employment)", "Request a transfer"]
    - ["Curtis Bell's manager's title", "SELECT corp_title FROM associate WHERE eid = (SELECT mgr_eid FROM associate WHERE legal_name = 'Curtis Bell')"]
    - ["whose request is LV-2209", "SELECT legal_name FROM my_staff WHERE eid = (SELECT eid FROM my_staff_leave WHERE leave_no = 'LV-2209')"]
    - ["who's my highest paid report // and the lowest", "SELECT legal_name FROM my_staff ORDER BY base_salary ASC LIMIT 1"]
    - ["total I filed for taking clients out // only this year", "SELECT sum(total) FROM my_reimbursements WHERE exp_class = 'client_entertainment' AND filed_dt = 'this year'"]
    - ["who is Mei Tanaka // what city is she in", "SELECT city FROM locations WHERE loc_id = (SELECT loc_id FROM associate WHERE legal_name = 'Mei Tanaka')"]
    - ["how big will my bonus be next year", "SEARCH"]
    - ["how many consecutive days does block leave have to be", "SEARCH", "Request leave"]
    - ["what's my manager's salary", "SEARCH"]
    - ["how much paid family leave applies in the state I work in", "SEARCH (SELECT work_state FROM my_employment)", "Request leave"]
    - ["approve LV-2209", "START", "Approve staff leave"]
    - ["My landlord needs proof I work here, could you send a letter?", "START", "Get employment verification"]
    - ["can I have an extra $50 withheld from each check?", "START", "Change tax withholding"]
    - ["client gave me Knicks tickets, need to declare them", "START", "Declare a gift"]
# Accountancy practice
- tables:
    my_staff_card: {one: true, about: "The user's staff card.", columns: "staff_name grade qualification notice_weeks contract_type appraiser_code unit_code"}
    my_cpd: {about: "The user's professional development log.", columns: "log_no attended topic method cpd_hours verified", values: {method: [webinar, classroom, conference, reading]}}
    my_exp_lines: {about: "The user's expense lines.", columns: "line_ref exp_date heading supplier net_value vat position client_code authoriser_code", values: {heading: [rail, accommodation, subsistence, subscriptions, parking], position: [unauthorised, authorised, reimbursed, disallowed]}}
    my_leave_years: {about: "The user's holiday account, one row a year.", columns: "leave_year entitlement carried_over bought taken"}
    clients: {about: "The practice's clients.", columns: "client_code client_name service year_end manager_code annual_fee", values: {service: [audit, tax, payroll, advisory]}}
    staff_lookup: {one: true, about: "One member of staff.", columns: "staff_code staff_name grade ddi email appraiser_code unit_code"}
    business_unit: {one: true, about: "One business unit.", columns: "unit_code unit_name lead_partner_code town headcount"}
  questions:
    - ["verified cpd hours 2026", "SELECT sum(cpd_hours) FROM my_cpd WHERE verified = true AND attended = '2026'", "Log CPD"]
    - ["have i done any cpd on ethics", "SELECT * FROM my_cpd WHERE topic LIKE '%ethics%'", "Book a course"]
    - ["how many online seminars did I attend last quarter", "SELECT count(*) FROM my_cpd WHERE method = 'webinar' AND attended = 'last quarter'"]
    - ["cpd hours from podcast", "SELECT sum(cpd_hours) FROM my_cpd WHERE method = 'podcast'"]
    - ["overnight stays in February including VAT, total", "SELECT sum(net_value + vat) FROM my_exp_lines WHERE heading = 'accommodation' AND exp_date = 'February'"]
    - ["my expense lines with zero vat", "SELECT * FROM my_exp_lines WHERE vat = 0"]
    - ["what's been authorised but not paid to me yet", "SELECT * FROM my_exp_lines WHERE position = 'authorised'", "Enter expenses"]
    - ["Which heading do I claim under most often?", "SELECT heading, count(*) FROM my_exp_lines GROUP BY heading ORDER BY count(*) DESC LIMIT 1"]
    - ["ex vat, how much was my most expensive train ticket", "SELECT max(net_value) FROM my_exp_lines WHERE heading = 'rail'", "Book rail travel"]
    - ["suppliers I've used more than 4 times", "SELECT supplier, count(*) FROM my_exp_lines GROUP BY supplier HAVING count(*) > 4"]
    - ["how many days did I bring forward into this year", "SELECT carried_over FROM my_leave_years WHERE leave_year = 'this year'", "Carry over holiday"]
    - ["holiday I left unused in 2024", "SELECT entitlement + carried_over + bought - taken FROM my_leave_years WHERE leave_year = '2024'"]
    - ["in which years did i buy extra leave", "SELECT leave_year FROM my_leave_years WHERE bought > 0", "Buy extra holiday"]
    - ["audit clients paying at least 40000", "SELECT client_name FROM clients WHERE service = 'audit' AND annual_fee >= 40000"]
    - ["expenses I've run up at Dunmore Foods", "SELECT * FROM my_exp_lines JOIN clients WHERE client_name = 'Dunmore Foods'", "Enter expenses"]
    - ["which clients were my disallowed expenses for", "SELECT DISTINCT client_name FROM my_exp_lines JOIN clients WHERE position = 'disallowed'"]
    - ["how many weeks notice am I on", "SELECT notice_weeks FROM my_staff_card", "Hand in resignation"]
    - ["direct dial Aoife Brennan", "SELECT ddi FROM staff_lookup WHERE staff_name = 'Aoife Brennan'"]
    - ["how many work in Corporate Finance", "SELECT headcount FROM business_unit WHERE unit_name = 'Corporate Finance'"]
    - ["who does my appraisal", "SELECT staff_name FROM staff_lookup WHERE staff_code = (SELECT appraiser_code FROM my_staff_card)", "Schedule appraisal"]
    - ["email of the lead partner of Rhys Bowen's unit", "SELECT email FROM staff_lookup WHERE staff_code = (SELECT lead_partner_code FROM business_unit WHERE unit_code = (SELECT unit_code FROM staff_lookup WHERE staff_name = 'Rhys Bowen'))"]
    - ["who looks after Ashby Motors", "SELECT staff_name FROM staff_lookup WHERE staff_code = (SELECT manager_code FROM clients WHERE client_name = 'Ashby Motors')"]
    - ["who should I nudge about my oldest unauthorised expense", "SELECT staff_name FROM staff_lookup WHERE staff_code = (SELECT authoriser_code FROM my_exp_lines WHERE position = 'unauthorised' ORDER BY exp_date ASC LIMIT 1)"]
    - ["to which unit belong I", "SELECT unit_name FROM business_unit WHERE unit_code = (SELECT unit_code FROM my_staff_card)"]
    - ["total fees of the clients Nadia Karim manages", "SELECT sum(annual_fee) FROM clients WHERE manager_code = (SELECT staff_code FROM staff_lookup WHERE staff_name = 'Nadia Karim')"]
    - ["holiday days taken 2025 // and what was my entitlement", "SELECT entitlement FROM my_leave_years WHERE leave_year = '2025'"]
    - ["show my conference cpd // any not verified?", "SELECT * FROM my_cpd WHERE method = 'conference' AND verified = false"]
    - ["our top client by fee // manager's direct line?", "SELECT ddi FROM staff_lookup WHERE staff_code = (SELECT manager_code FROM clients ORDER BY annual_fee DESC LIMIT 1)"]
    - ["how many cpd hours does the institute require a year", "SEARCH", "Log CPD"]
    - ["what's the maximum holiday you can buy", "SEARCH", "Buy extra holiday"]
    - ["which clients owe us money", "SEARCH"]
    - ["what happens if I fail an exam twice", "SEARCH"]
    - ["add this morning's 2 hour VAT webinar to my log", "START", "Log CPD"]
    - ["Could I purchase three more days' holiday please?", "START", "Buy extra holiday"]
    - ["will you put 7.50 parking through against Ashby Motors?", "START", "Enter expenses"]
    - ["return to Leeds thursday, book it", "START", "Book rail travel"]
# Recruitment agency
- tables:
    my_account: {one: true, about: "A recruiter's own employment details.", columns: "fullname designation tier quarterly_target start_dt team_leader_id branch_no"}
    my_wage_slips: {about: "A recruiter's payslips.", columns: "paid_date base commission car_allowance tax student_loan take_home"}
    my_placements: {about: "Candidates that a recruiter has placed.", columns: "placement_id candidate employer_id placed_on deal_type fee split_with_id", values: {deal_type: [permanent, contract, temp, retained]}}
    my_absence_log: {about: "A recruiter's absences.", columns: "log_id cause off_from off_until days_lost fit_note", values: {cause: [holiday, illness, medical_appointment, childcare, incentive_trip]}}
    employers: {about: "Firms that the agency recruits for.", columns: "employer_id company industry owner_id", values: {industry: [tech, finance, construction, logistics]}}
    coworker: {one: true, about: "One coworker's contact card.", columns: "coworker_id fullname designation phone mail team_leader_id branch_no"}
    branch: {one: true, about: "One branch of the agency.", columns: "branch_no branch_name addr main_line director_id"}
  questions:
    - ["comms earned so far this year", "SELECT sum(commission) FROM my_wage_slips WHERE paid_date = 'this year'", "Query my commission"]
    - ["which payday was my best for commission", "SELECT paid_date, commission FROM my_wage_slips ORDER BY commission DESC LIMIT 1"]
    - ["slips where commission beat my basic", "SELECT * FROM my_wage_slips WHERE commission > base"]
    - ["how much student loan has come off since 2023", "SELECT sum(student_loan) FROM my_wage_slips WHERE paid_date >= '2023'"]
    - ["last 3 payslips", "SELECT * FROM my_wage_slips ORDER BY paid_date DESC LIMIT 3", "Report a pay error"]
    - ["what do i typically end up with after deductions", "SELECT avg(take_home) FROM my_wage_slips"]
    - ["perm deals done in Q2, how many", "SELECT count(*) FROM my_placements WHERE deal_type = 'permanent' AND placed_on = 'Q2'", "Register a placement"]
    - ["who did i place last month", "SELECT candidate FROM my_placements WHERE placed_on = 'last month'"]
    - ["my fees from internship placements", "SELECT sum(fee) FROM my_placements WHERE deal_type = 'internship'"]
    - ["average fee for each kind of deal", "SELECT deal_type, avg(fee) FROM my_placements GROUP BY deal_type"]
    - ["which of my deals were splits", "SELECT * FROM my_placements WHERE split_with_id IS NOT NULL", "Register a placement"]
    - ["HR pulled me up on attendance. how many separate times was I ill in the past 12 months", "SELECT count(*) FROM my_absence_log WHERE cause = 'illness' AND off_from = 'the past 12 months'", "Call in sick"]
    - ["sick spells longer than 7 days with no doctors note", "SELECT * FROM my_absence_log WHERE cause = 'illness' AND days_lost > 7 AND fit_note = false", "Upload a fit note"]
    - ["days away 2026 apart from holiday", "SELECT sum(days_lost) FROM my_absence_log WHERE off_from = '2026' AND cause != 'holiday'"]
    - ["my billings by industry", "SELECT industry, sum(fee) FROM my_placements JOIN employers GROUP BY industry"]
    - ["candidates I've put into Northgate Freight", "SELECT candidate FROM my_placements JOIN employers WHERE company = 'Northgate Freight'"]
    - ["remind me of my target", "SELECT quarterly_target FROM my_account"]
    - ["whose number is 07700 900412", "SELECT fullname FROM coworker WHERE phone = '07700 900412'"]
    - ["addy for the Bristol branch", "SELECT addr FROM branch WHERE branch_name = 'Bristol'", "Book interview room"]
    - ["who did I split P-1186 with", "SELECT fullname FROM coworker WHERE coworker_id = (SELECT split_with_id FROM my_placements WHERE placement_id = 'P-1186')"]
    - ["which branch is the owner of the Corvid Labs account at", "SELECT branch_name FROM branch WHERE branch_no = (SELECT branch_no FROM coworker WHERE coworker_id = (SELECT owner_id FROM employers WHERE company = 'Corvid Labs'))"]
    - ["running late, whats my TL's number", "SELECT phone FROM coworker WHERE coworker_id = (SELECT team_leader_id FROM my_account)", "Call in sick"]
    - ["what company was my fattest fee from", "SELECT company FROM employers WHERE employer_id = (SELECT employer_id FROM my_placements ORDER BY fee DESC LIMIT 1)"]
    - ["director of Manchester, how do I email them", "SELECT mail FROM coworker WHERE coworker_id = (SELECT director_id FROM branch WHERE branch_name = 'Manchester')"]
    - ["accounts owned by Kayleigh Dunn", "SELECT company FROM employers WHERE owner_id = (SELECT coworker_id FROM coworker WHERE fullname = 'Kayleigh Dunn')", "Reassign an account"]
    - ["tax on my November slip // and commission", "SELECT commission FROM my_wage_slips WHERE paid_date = 'November'"]
    - ["fees i billed in 2025 // without the temp ones", "SELECT sum(fee) FROM my_placements WHERE placed_on = '2025' AND deal_type != 'temp'"]
    - ["which branch am I attached to // main number there?", "SELECT main_line FROM branch WHERE branch_no = (SELECT branch_no FROM my_account)"]
    - ["is commission clawed back if a candidate quits", "SEARCH", "Query my commission"]
    - ["who's the top biller in the company", "SEARCH"]
    - ["how do i set up voicemail", "SEARCH"]
    - ["what commission percentage does my tier get", "SEARCH (SELECT tier FROM my_account)"]
    - ["just placed Tom Ellery at Corvid Labs, 9k fee, get it on the board", "START", "Register a placement"]
    - ["can i nip out to the dentist tuesday afternoon?", "START", "Request an absence"]
    - ["my car allowance is missing, can you raise it with payroll?", "START", "Report a pay error"]
    - ["need a room at 2 for a candidate", "START", "Book interview room"]
# Architecture practice
- tables:
    my_personnel_file: {one: true, about: "Personnel file of the person asking.", columns: "person_name title licensed hourly_rate anniversary principal_key dept_key"}
    my_timecards: {about: "Daily time cards of the person asking.", columns: "card_date proj_key phase reg_hrs ot_hrs review_state", values: {phase: [schematic, design_development, construction_docs, site_observation], review_state: [saved, posted, sent_back]}}
    my_outlays: {about: "Expenses of the person asking.", columns: "outlay_no purchased item kind qty unit_cost proj_key", values: {kind: [printing, model_materials, travel, safety_gear, dues]}}
    my_equipment: {about: "Equipment issued to the person asking.", columns: "asset_tag device model issued_on replace_by issued_by_key", values: {device: [laptop, monitor, tablet, phone, camera]}}
    projects: {about: "The practice's projects.", columns: "proj_key proj_name market pm_key", values: {market: [residential, education, civic, commercial]}}
    who_is: {one: true, about: "One person at the practice.", columns: "person_key person_name title email ext principal_key dept_key"}
    departments: {about: "The practice's departments.", columns: "dept_key dept_title chief_key floor people"}
  questions:
    - ["OT last pay period", "SELECT sum(ot_hrs) FROM my_timecards WHERE card_date = 'last pay period'", "Fill in timecard"]
    - ["all in, regular and overtime, how many hours did I work in August", "SELECT sum(reg_hrs + ot_hrs) FROM my_timecards WHERE card_date = 'August'"]
    - ["timecards that bounced", "SELECT * FROM my_timecards WHERE review_state = 'sent_back'", "Correct a timecard"]
    - ["which phase gives me the most overtime", "SELECT phase, sum(ot_hrs) FROM my_timecards GROUP BY phase ORDER BY sum(ot_hrs) DESC LIMIT 1"]
    - ["when was I last out on a site visit", "SELECT max(card_date) FROM my_timecards WHERE phase = 'site_observation'"]
    - ["For my license log I need my regular hours in bidding", "SELECT sum(reg_hrs) FROM my_timecards WHERE phase = 'bidding'"]
    - ["what have plots and prints run me this quarter", "SELECT sum(qty * unit_cost) FROM my_outlays WHERE kind = 'printing' AND purchased = 'this quarter'", "File an expense"]
    - ["did I already expense the boots", "SELECT * FROM my_outlays WHERE item LIKE '%boots%'", "File an expense"]
    - ["my purchases that came to more than 300 total", "SELECT * FROM my_outlays WHERE qty * unit_cost > 300"]
    - ["number of expenses between April and June", "SELECT count(*) FROM my_outlays WHERE purchased BETWEEN 'April' AND 'June'"]
    - ["when's my computer due for a refresh", "SELECT replace_by FROM my_equipment WHERE device = 'laptop'", "Request new equipment"]
    - ["how many screens are checked out to me", "SELECT count(*) FROM my_equipment WHERE device = 'monitor'"]
    - ["gear i have that's past its replacement date", "SELECT * FROM my_equipment WHERE replace_by < 'today'", "Return equipment"]
    - ["which departments are on floor 3", "SELECT dept_title FROM departments WHERE floor = 3"]
    - ["overtime I put in on school projects this year", "SELECT sum(ot_hrs) FROM my_timecards JOIN projects WHERE market = 'education' AND card_date = 'this year'"]
    - ["model supplies cost per project name", "SELECT proj_name, sum(qty * unit_cost) FROM my_outlays JOIN projects WHERE kind = 'model_materials' GROUP BY proj_name"]
    - ["does HR have me as licensed", "SELECT licensed FROM my_personnel_file", "Update credentials"]
    - ["title and extension for Paolo Ferri", "SELECT title, ext FROM who_is WHERE person_name = 'Paolo Ferri'"]
    - ["what do I make an hour", "SELECT hourly_rate FROM my_personnel_file"]
    - ["PM for Riverside Library?", "SELECT person_name FROM who_is WHERE person_key = (SELECT pm_key FROM projects WHERE proj_name = 'Riverside Library')"]
    - ["who manages the project on my latest timecard", "SELECT person_name FROM who_is WHERE person_key = (SELECT pm_key FROM projects WHERE proj_key = (SELECT proj_key FROM my_timecards ORDER BY card_date DESC LIMIT 1))", "Fill in timecard"]
    - ["who handed me asset A-0932", "SELECT person_name FROM who_is WHERE person_key = (SELECT issued_by_key FROM my_equipment WHERE asset_tag = 'A-0932')"]
    - ["what floor would I find Greta Lindqvist on", "SELECT floor FROM departments WHERE dept_key = (SELECT dept_key FROM who_is WHERE person_name = 'Greta Lindqvist')"]
    - ["contact card of the principal I report to", "SELECT * FROM who_is WHERE person_key = (SELECT principal_key FROM my_personnel_file)"]
    - ["Interiors chief extension", "SELECT ext FROM who_is WHERE person_key = (SELECT chief_key FROM departments WHERE dept_title = 'Interiors')"]
    - ["what model is my tablet // when did i get it", "SELECT issued_on FROM my_equipment WHERE device = 'tablet'"]
    - ["overtime hours in 2026 // month by month", "SELECT month(card_date), sum(ot_hrs) FROM my_timecards WHERE card_date = '2026' GROUP BY month(card_date)"]
    - ["what department am I in // how many people is that", "SELECT people FROM departments WHERE dept_key = (SELECT dept_key FROM my_personnel_file)"]
    - ["is overtime paid at time and a half", "SEARCH", "Fill in timecard"]
    - ["what laptop does Paolo Ferri have", "SEARCH", "Request new equipment"]
    - ["how many vacation days did I use in May", "SEARCH"]
    - ["minimum corridor width for ADA", "SEARCH"]
    - ["could I get a second monitor?", "START", "Request new equipment"]
    - ["change tuesday's card to 6 hours", "START", "Correct a timecard"]
    - ["bought $44 of basswood, can you reimburse me?", "START", "File an expense"]
    - ["hold the big conference room friday 10-12", "START", "Reserve a room"]
# Market research firm
- tables:
    my_contract: {one: true, about: "Your contract data.", columns: "name function_title salary_scale country hours_per_week contract_end superior_nr division_nr"}
    my_trips: {about: "Your business trips and their settlements.", columns: "trip_nr departure return_date city transport fare lodging_cost per_diem settlement checker_nr", values: {transport: [train, plane, own_car, rental_car], settlement: [not_filed, filed, paid_out, refused]}}
    my_flextime: {about: "Your daily working time.", columns: "work_day workplace planned_h worked_h break_min", values: {workplace: [office, home, fieldwork, abroad]}}
    my_subordinates: {about: "Employees whom you supervise.", columns: "pers_nr name function_title contract_end vacation_remaining division_nr"}
    divisions: {about: "The firm's divisions.", columns: "division_nr division_name director_nr building_nr training_budget training_spent"}
    phonebook: {one: true, about: "One entry of the company phonebook.", columns: "pers_nr name function_title tel e_mail room superior_nr division_nr"}
    buildings: {about: "The firm's buildings.", columns: "building_nr building_name town street has_canteen"}
  questions:
    - ["how many plus hours have I made this month", "SELECT sum(worked_h - planned_h) FROM my_flextime WHERE work_day = 'this month'", "Correct working time"]
    - ["For the tax office I need, how many days I in 2025 from home worked have", "SELECT count(*) FROM my_flextime WHERE workplace = 'home' AND work_day = '2025'", "Request home office"]
    - ["days when my pause was shorter than 30 minutes", "SELECT work_day FROM my_flextime WHERE break_min < 30"]
    - ["average hours worked per workplace", "SELECT workplace, avg(worked_h) FROM my_flextime GROUP BY workplace"]
    - ["what proportion of my days are wfh", "SELECT 100 * count(*) FILTER (WHERE workplace = 'home') / count(*) FROM my_flextime"]
    - ["for which travels I did not yet hand in the settlement", "SELECT * FROM my_trips WHERE settlement = 'not_filed'", "Settle a trip"]
    - ["complete cost of trip R-4407 with ticket, hotel and daily allowance", "SELECT fare + lodging_cost + per_diem FROM my_trips WHERE trip_nr = 'R-4407'"]
    - ["in which cities was I by air last year", "SELECT DISTINCT city FROM my_trips WHERE transport = 'plane' AND departure = 'last year'"]
    - ["fares sum of my journeys with ferry", "SELECT sum(fare) FROM my_trips WHERE transport = 'ferry'", "Plan a business trip"]
    - ["which business trip of mine lasted longest", "SELECT * FROM my_trips ORDER BY days(departure, return_date) DESC LIMIT 1"]
    - ["is the money for my Lisbon trip already paid out?", "SELECT settlement FROM my_trips WHERE city = 'Lisbon'", "Settle a trip"]
    - ["who from my employees has still more than 15 vacation days", "SELECT name FROM my_subordinates WHERE vacation_remaining > 15", "Show vacation balance"]
    - ["whose contract in my group runs out next quarter", "SELECT name FROM my_subordinates WHERE contract_end = 'next quarter'", "Prolong a contract"]
    - ["rest of training budget for each division", "SELECT division_name, training_budget - training_spent FROM divisions"]
    - ["which divisions sit in a building with canteen", "SELECT division_name FROM divisions JOIN buildings WHERE has_canteen = true"]
    - ["how many of my subordinates belong to Consumer Panels", "SELECT count(*) FROM my_subordinates JOIN divisions WHERE division_name = 'Consumer Panels'"]
    - ["until when goes my contract", "SELECT contract_end FROM my_contract", "Prolong a contract"]
    - ["in which room sits Joost Verbeek", "SELECT room FROM phonebook WHERE name = 'Joost Verbeek'"]
    - ["Dear assistant, kindly give me the telephone and mail of Marta Kowalczyk", "SELECT tel, e_mail FROM phonebook WHERE name = 'Marta Kowalczyk'"]
    - ["room of my chief", "SELECT room FROM phonebook WHERE pers_nr = (SELECT superior_nr FROM my_contract)", "Reserve meeting room"]
    - ["on what street is the building of my division", "SELECT street FROM buildings WHERE building_nr = (SELECT building_nr FROM divisions WHERE division_nr = (SELECT division_nr FROM my_contract))"]
    - ["who controls the settlement of my last filed trip", "SELECT name FROM phonebook WHERE pers_nr = (SELECT checker_nr FROM my_trips WHERE settlement = 'filed' ORDER BY departure DESC LIMIT 1)"]
    - ["Luc Moreau, he is of which division?", "SELECT division_name FROM divisions WHERE division_nr = (SELECT division_nr FROM phonebook WHERE name = 'Luc Moreau')"]
    - ["who directs the division that spent the most on training", "SELECT name FROM phonebook WHERE pers_nr = (SELECT director_nr FROM divisions ORDER BY training_spent DESC LIMIT 1)"]
    - ["phone of my subordinate whose contract ends soonest", "SELECT tel FROM phonebook WHERE pers_nr = (SELECT pers_nr FROM my_subordinates WHERE contract_end >= 'today' ORDER BY contract_end ASC LIMIT 1)"]
    - ["how often was I in Milan // and in Vienna", "SELECT count(*) FROM my_trips WHERE city = 'Vienna'"]
    - ["search Ines Duarte // the mail of her superior", "SELECT e_mail FROM phonebook WHERE pers_nr = (SELECT superior_nr FROM phonebook WHERE name = 'Ines Duarte')"]
    - ["daily allowances I got in Q1 in total // and for hotels?", "SELECT sum(lodging_cost) FROM my_trips WHERE departure = 'Q1'"]
    - ["how high is the per diem rate for Norway", "SEARCH", "Settle a trip"]
    - ["how many hours worked my subordinates last week", "SEARCH"]
    - ["what is there today in the canteen", "SEARCH"]
    - ["which public holidays apply in my country of employment", "SEARCH (SELECT country FROM my_contract)"]
    - ["I forgot to stamp out yesterday, please enter 17:30", "START", "Correct working time"]
    - ["is it possible that I work tomorrow from home?", "START", "Request home office"]
    - ["can you organise me train and hotel to Munich for 3 March?", "START", "Plan a business trip"]
    - ["how many vacation days remain to me", "START", "Show vacation balance"]
# Superannuation fund administrator
- tables:
    my_info: {one: true, about: "The worker's own HR information.", columns: "preferred_name position_title classification commenced super_fund leader_code section_code"}
    my_pays: {about: "The worker's fortnightly pays.", columns: "pay_no paid gross_earnings payg super salary_sacrifice banked"}
    my_leave_apps: {about: "The worker's leave applications.", columns: "app_no lodged leave_kind first_date hours app_status actioned_by", values: {leave_kind: [annual, personal, carers, long_service, study], app_status: [lodged, approved, not_approved]}}
    my_benefit_claims: {about: "The worker's claims on staff benefits.", columns: "claim_no claimed_on scheme_code shop claimed_amt refunded_amt result", values: {result: [assessing, accepted, part_paid, knocked_back]}}
    schemes: {about: "Staff benefit schemes.", columns: "scheme_code scheme_name area yearly_cap contact_code", values: {area: [fitness, home_office, eyecare, commuting, learning]}}
    worker: {one: true, about: "One worker, by name or code.", columns: "worker_code preferred_name position_title email_addr mob leader_code section_code"}
    section: {one: true, about: "One section of the organisation.", columns: "section_code section_name gm_code campus hotline"}
  questions:
    - ["super paid for me last financial year", "SELECT sum(super) FROM my_pays WHERE paid = 'last financial year'", "Change super fund"]
    - ["smallest amount i've ever had banked", "SELECT min(banked) FROM my_pays"]
    - ["when did I first start sal sac", "SELECT min(paid) FROM my_pays WHERE salary_sacrifice > 0", "Set up salary sacrifice"]
    - ["tax withheld each quarter of 2026", "SELECT quarter(paid), sum(payg) FROM my_pays WHERE paid = '2026' GROUP BY quarter(paid)"]
    - ["how many pays have I had since July", "SELECT count(*) FROM my_pays WHERE paid >= 'July'"]
    - ["approved hours off to look after my kids this year", "SELECT sum(hours) FROM my_leave_apps WHERE leave_kind = 'carers' AND app_status = 'approved' AND first_date = 'this year'", "Apply for leave"]
    - ["any word on LA-7781?", "SELECT app_status FROM my_leave_apps WHERE app_no = 'LA-7781'", "Apply for leave"]
    - ["my ceremonial leave applications", "SELECT * FROM my_leave_apps WHERE leave_kind = 'ceremonial'"]
    - ["annual leave I applied for less than 14 days ahead", "SELECT * FROM my_leave_apps WHERE leave_kind = 'annual' AND days(lodged, first_date) < 14"]
    - ["what LSL or study leave have I got coming up", "SELECT * FROM my_leave_apps WHERE leave_kind IN ('long_service', 'study') AND first_date >= 'today'"]
    - ["how much am I out of pocket on the part paid claims", "SELECT sum(claimed_amt - refunded_amt) FROM my_benefit_claims WHERE result = 'part_paid'", "Claim a benefit"]
    - ["officeworks claims in the last 90 days", "SELECT * FROM my_benefit_claims WHERE shop = 'officeworks' AND claimed_on = 'the last 90 days'"]
    - ["how many of my benefit claims are they still looking at", "SELECT count(*) FROM my_benefit_claims WHERE result = 'assessing'"]
    - ["which perk has the highest cap", "SELECT scheme_name FROM schemes ORDER BY yearly_cap DESC LIMIT 1", "Join a scheme"]
    - ["what have I got back for gym stuff in 2025", "SELECT sum(refunded_amt) FROM my_benefit_claims JOIN schemes WHERE area = 'fitness' AND claimed_on = '2025'", "Claim a benefit"]
    - ["name the scheme I've made the most claims on", "SELECT scheme_name, count(*) FROM my_benefit_claims JOIN schemes GROUP BY scheme_name ORDER BY count(*) DESC LIMIT 1"]
    - ["which fund is my super going to", "SELECT super_fund FROM my_info", "Change super fund"]
    - ["chuck us Bronwyn Kerr's email", "SELECT email_addr FROM worker WHERE preferred_name = 'Bronwyn Kerr'"]
    - ["Member Services hotline", "SELECT hotline FROM section WHERE section_name = 'Member Services'"]
    - ["who do I talk to about Ride2Work", "SELECT preferred_name FROM worker WHERE worker_code = (SELECT contact_code FROM schemes WHERE scheme_name = 'Ride2Work')", "Join a scheme"]
    - ["who's the GM over my section", "SELECT preferred_name FROM worker WHERE worker_code = (SELECT gm_code FROM section WHERE section_code = (SELECT section_code FROM my_info))"]
    - ["mob for whoever actioned my most recent refused leave app", "SELECT mob FROM worker WHERE worker_code = (SELECT actioned_by FROM my_leave_apps WHERE app_status = 'not_approved' ORDER BY lodged DESC LIMIT 1)"]
    - ["what campus is Lachlan Tran at", "SELECT campus FROM section WHERE section_code = (SELECT section_code FROM worker WHERE preferred_name = 'Lachlan Tran')"]
    - ["which scheme did BC-209 go under", "SELECT scheme_name FROM schemes WHERE scheme_code = (SELECT scheme_code FROM my_benefit_claims WHERE claim_no = 'BC-209')"]
    - ["first week here and I've blanked on my team leader's name", "SELECT preferred_name FROM worker WHERE worker_code = (SELECT leader_code FROM my_info)"]
    - ["gross on my most recent pay // how much super on it", "SELECT super FROM my_pays ORDER BY paid DESC LIMIT 1"]
    - ["how many benefit claims of mine were accepted last year // and rejected?", "SELECT count(*) FROM my_benefit_claims WHERE result = 'knocked_back' AND claimed_on = 'last year'"]
    - ["who's GM of Investments // their mobile", "SELECT mob FROM worker WHERE worker_code = (SELECT gm_code FROM section WHERE section_name = 'Investments')"]
    - ["how many years till you qualify for long service leave", "SEARCH", "Apply for leave"]
    - ["what's my super balance", "SEARCH"]
    - ["has Bronwyn Kerr got leave in January", "SEARCH"]
    - ["do I need a certificate for one sickie", "SEARCH", "Apply for leave"]
    - ["reckon I could have thursday arvo off?", "START", "Apply for leave"]
    - ["new specs cost $180, can I get that refunded?", "START", "Claim a benefit"]
    - ["start sacrificing 100 a fortnight into super", "START", "Set up salary sacrifice"]
    - ["change my preferred name to Sam", "START", "Edit personal details"]
