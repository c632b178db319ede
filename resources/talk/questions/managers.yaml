# Model-written and model-labelled.
# Furniture maker; a production manager.
- tables:
    my_profile: {one: true, about: "An employee's HR record.", columns: "name job_title grade start_date manager_id dept_id"}
    my_team: {about: "A manager's direct reports.", columns: "staff_id name job_title hire_date leave_left weekly_hours on_probation shift", values: {shift: [early, late, night]}}
    team_absences: {about: "Time off taken or booked by a manager's reports.", columns: "absence_id staff_id kind start_date end_date days", values: {kind: [holiday, sick, parental, compassionate, unpaid]}}
    pending_approvals: {about: "Requests waiting for the manager's decision.", columns: "request_id staff_id type submitted_on amount", values: {type: [leave, expense, overtime, purchase]}}
    person: {one: true, about: "The staff directory entry for a name or number.", columns: "staff_id name job_title email phone manager_id dept_id"}
    departments: {about: "Departments with their heads and budgets.", columns: "dept_id name head_id headcount allocated used"}
  questions:
    - ["how many people report to me", "SELECT count(*) FROM my_team"]
    - ["who's still got more than 10 days holiday to use up", "SELECT name FROM my_team WHERE leave_left > 10", "Check leave balance"]
    - ["anyone on my team still on probation?", "SELECT name FROM my_team WHERE on_probation = true"]
    - ["which of my lot has been here longest", "SELECT name FROM my_team ORDER BY hire_date ASC LIMIT 1"]
    - ["total weekly hours per shift", "SELECT shift, sum(weekly_hours) FROM my_team GROUP BY shift", "Submit a timesheet"]
    - ["how many days did the team lose to illness last year", "SELECT sum(days) FROM team_absences WHERE kind = 'sick' AND start_date = 'last year'", "Report sickness"]
    - ["team days off for jury service", "SELECT sum(days) FROM team_absences WHERE kind = 'jury service'"]
    - ["whats waiting for my sign off", "SELECT * FROM pending_approvals", "Approve a request"]
    - ["what do the expenses in my queue add up to", "SELECT sum(amount) FROM pending_approvals WHERE type = 'expense'"]
    - ["approvals waiting, everything except leave", "SELECT * FROM pending_approvals WHERE type != 'leave'"]
    - ["which departments have blown their budget", "SELECT name FROM departments WHERE used > allocated"]
    - ["how much has Upholstery got left to spend", "SELECT allocated - used FROM departments WHERE name = 'Upholstery'", "Raise a purchase order"]
    - ["my night people who do under 30 hours", "SELECT name FROM my_team WHERE shift = 'night' AND weekly_hours < 30"]
    - ["team sick days month by month 2026", "SELECT month(start_date), sum(days) FROM team_absences WHERE kind = 'sick' AND start_date = '2026' GROUP BY month(start_date)"]
    - ["names of who goes on holiday next week", "SELECT name FROM my_team JOIN team_absences WHERE kind = 'holiday' AND start_date = 'next week'", "Book time off"]
    - ["how many overtime requests are waiting from the late shift", "SELECT count(*) FROM pending_approvals JOIN my_team WHERE type = 'overtime' AND shift = 'late'"]
    - ["got a number for Gareth Pugh?", "SELECT phone FROM person WHERE name = 'Gareth Pugh'"]
    - ["what grade am i on", "SELECT grade FROM my_profile"]
    - ["look up Ines Carvalho", "SELECT * FROM person WHERE name = 'Ines Carvalho'", "Update contact details"]
    - ["who put in request R2291", "SELECT name FROM person WHERE staff_id = (SELECT staff_id FROM pending_approvals WHERE request_id = 'R2291')", "Approve a request"]
    - ["who runs Finishing", "SELECT name FROM person WHERE staff_id = (SELECT head_id FROM departments WHERE name = 'Finishing')"]
    - ["how much of my department's budget is spent", "SELECT used FROM departments WHERE dept_id = (SELECT dept_id FROM my_profile)"]
    - ["email of my boss's boss", "SELECT email FROM person WHERE staff_id = (SELECT manager_id FROM person WHERE staff_id = (SELECT manager_id FROM my_profile))"]
    - ["who in the team has had no time off at all this year", "SELECT name FROM my_team WHERE staff_id NOT IN (SELECT staff_id FROM team_absences WHERE start_date = 'this year')"]
    - ["how many days has Owen Tate been off poorly", "SELECT sum(days) FROM team_absences WHERE kind = 'sick' AND staff_id = (SELECT staff_id FROM person WHERE name = 'Owen Tate')", "Report sickness"]
    - ["how many have i got on earlies // and nights?", "SELECT count(*) FROM my_team WHERE shift = 'night'"]
    - ["which department has the most staff // who heads it", "SELECT name FROM person WHERE staff_id = (SELECT head_id FROM departments ORDER BY headcount DESC LIMIT 1)"]
    - ["when did Mia Roth join my team // how much leave has she got", "SELECT leave_left FROM my_team WHERE name = 'Mia Roth'"]
    - ["how many days can my team carry over to next year", "SEARCH", "Check leave balance"]
    - ["after how many absences do i have to hold a formal meeting", "SEARCH"]
    - ["what does Owen Tate get paid", "SEARCH"]
    - ["what's my sign-off limit at my grade", "SEARCH (SELECT grade FROM my_profile)"]
    - ["approve R2291", "START", "Approve a request"]
    - ["Owen rang in sick, can you log it for today?", "START", "Report sickness"]
    - ["could we move Mia onto lates from monday?", "START", "Change a shift"]
    - ["extend Callum's probation by a month", "START", "Extend probation"]
# Software house; a recruiter in HR.
- tables:
    vacancies: {about: "Job openings across the company.", columns: "vacancy_ref title dept_code hiring_manager_no opened_on closes_on salary_max state remote", values: {state: [open, on_hold, filled, cancelled]}}
    candidates: {about: "Applicants and how far they have got.", columns: "candidate_ref full_name vacancy_ref applied_on stage source score referrer_no", values: {stage: [applied, screening, interview, offer, hired, rejected], source: [referral, linkedin, agency, careers_site]}}
    interviews: {about: "Interviews held or scheduled.", columns: "interview_ref candidate_ref interviewer_no held_on minutes medium", values: {medium: [phone, video, onsite]}}
    colleague: {one: true, about: "A colleague's directory card, by name or number.", columns: "emp_no full_name role work_email mobile reports_to dept_code"}
    department: {one: true, about: "One department, by name or code.", columns: "dept_code dept_name director_no floor cost_centre"}
    my_record: {one: true, about: "The user's own employment record.", columns: "emp_no full_name role joined_on reports_to dept_code"}
  questions:
    - ["number of live roles right now", "SELECT count(*) FROM vacancies WHERE state = 'open'", "Open a vacancy"]
    - ["which reqs are frozen", "SELECT title FROM vacancies WHERE state = 'on_hold'"]
    - ["open remote jobs paying above 90000", "SELECT title FROM vacancies WHERE state = 'open' AND remote = true AND salary_max > 90000"]
    - ["give me the candidate funnel, count at each step", "SELECT stage, count(*) FROM candidates GROUP BY stage"]
    - ["top 5 applicants by score", "SELECT full_name FROM candidates ORDER BY score DESC LIMIT 5", "Shortlist a candidate"]
    - ["how many applicants came via indeed", "SELECT count(*) FROM candidates WHERE source = 'indeed'"]
    - ["what percent of candidates come through headhunters", "SELECT 100 * count(*) FILTER (WHERE source = 'agency') / count(*) FROM candidates"]
    - ["which channel got us the most hires", "SELECT source FROM candidates WHERE stage = 'hired' GROUP BY source ORDER BY count(*) DESC LIMIT 1"]
    - ["interviews tomorrow", "SELECT * FROM interviews WHERE held_on = 'tomorrow'", "Schedule an interview"]
    - ["avg length of a face to face interview", "SELECT avg(minutes) FROM interviews WHERE medium = 'onsite'"]
    - ["any postings still open past their closing date?", "SELECT title FROM vacancies WHERE state = 'open' AND closes_on < 'today'", "Close a vacancy"]
    - ["applications since March how many", "SELECT count(*) FROM candidates WHERE applied_on >= 'March'"]
    - ["where are we with Tariq Noor's application", "SELECT stage FROM candidates WHERE full_name = 'Tariq Noor'", "Send an offer"]
    - ["how many days do our ads run from opening to close, on average", "SELECT avg(days(opened_on, closes_on)) FROM vacancies"]
    - ["applicant count for each job title", "SELECT title, count(*) FROM candidates JOIN vacancies GROUP BY title"]
    - ["which candidates have a video call this week", "SELECT full_name FROM candidates JOIN interviews WHERE medium = 'video' AND held_on = 'this week'", "Schedule an interview"]
    - ["Hana Kobayashi cell", "SELECT mobile FROM colleague WHERE full_name = 'Hana Kobayashi'"]
    - ["what floor is Platform on", "SELECT floor FROM department WHERE dept_name = 'Platform'"]
    - ["remind me when i joined", "SELECT joined_on FROM my_record"]
    - ["who's the hiring manager on V-310", "SELECT full_name FROM colleague WHERE emp_no = (SELECT hiring_manager_no FROM vacancies WHERE vacancy_ref = 'V-310')"]
    - ["who referred Lucy Abara", "SELECT full_name FROM colleague WHERE emp_no = (SELECT referrer_no FROM candidates WHERE full_name = 'Lucy Abara')", "Refer a friend"]
    - ["how many open positions does Security have", "SELECT count(*) FROM vacancies WHERE state = 'open' AND dept_code = (SELECT dept_code FROM department WHERE dept_name = 'Security')"]
    - ["I need to chase feedback on Tariq Noor. what's the email of the hiring manager for the job he applied to", "SELECT work_email FROM colleague WHERE emp_no = (SELECT hiring_manager_no FROM vacancies WHERE vacancy_ref = (SELECT vacancy_ref FROM candidates WHERE full_name = 'Tariq Noor'))", "Submit interview feedback"]
    - ["open roles nobody has applied for", "SELECT title FROM vacancies WHERE state = 'open' AND vacancy_ref NOT IN (SELECT vacancy_ref FROM candidates)"]
    - ["how many interviews have i got coming up where im the interviewer", "SELECT count(*) FROM interviews WHERE held_on >= 'today' AND interviewer_no = (SELECT emp_no FROM my_record)"]
    - ["who's at offer stage // only the linkedin ones", "SELECT full_name FROM candidates WHERE stage = 'offer' AND source = 'linkedin'"]
    - ["what's our best paid vacancy // which department is that in", "SELECT dept_name FROM department WHERE dept_code = (SELECT dept_code FROM vacancies ORDER BY salary_max DESC LIMIT 1)"]
    - ["interviews held in Q1, how many // Q2?", "SELECT count(*) FROM interviews WHERE held_on = 'Q2'"]
    - ["how long can we keep rejected candidates' CVs", "SEARCH", "Reject a candidate"]
    - ["what am i not allowed to ask in an interview", "SEARCH"]
    - ["how much did we pay in agency fees this year", "SEARCH"]
    - ["market rate for a staff engineer in berlin", "SEARCH", "Open a vacancy"]
    - ["can you set up a video interview with Lucy Abara thursday at 2?", "START", "Schedule an interview"]
    - ["send Tariq the offer at 82k", "START", "Send an offer"]
    - ["could you take V-310 down, we've filled it", "START", "Close a vacancy"]
    - ["new req for a QA lead pls", "START", "Open a vacancy"]
# Hospital trust; a ward manager.
- tables:
    my_details: {one: true, about: "The user's staff record.", columns: "name post band supervisor_no ward_code"}
    direct_reports: {about: "Staff whom the user line-manages.", columns: "payroll_no name post band started contracted_hrs al_days_remaining is_part_time dbs_cleared", values: {post: [nurse, healthcare_assistant, midwife, ward_clerk]}}
    team_leave: {about: "Leave requests of the user's staff.", columns: "ref payroll_no reason first_day last_day duration_days decision", values: {reason: [annual, sickness, study, maternity, carers], decision: [approved, awaiting, declined]}}
    appraisals: {about: "Appraisals of the user's staff, rated 1 to 5.", columns: "appraisal_no payroll_no due_date rating completed appraiser_no"}
    staff_member: {one: true, about: "Directory entry for one member of staff.", columns: "payroll_no name post email bleep supervisor_no ward_code"}
    ward: {one: true, about: "A ward's location and matron.", columns: "ward_code ward_name building extension matron_no beds"}
    ward_budget: {about: "The user's ward budget by line and month.", columns: "line period allocated_amt used_amt", values: {line: [pay, agency, drugs, consumables, training]}}
  questions:
    - ["who hasnt got their dbs through yet", "SELECT name FROM direct_reports WHERE dbs_cleared = false", "Request a DBS check"]
    - ["how many HCAs do i have", "SELECT count(*) FROM direct_reports WHERE post = 'healthcare_assistant'"]
    - ["list my part time nurses", "SELECT name FROM direct_reports WHERE is_part_time = true AND post = 'nurse'"]
    - ["how many physios under me", "SELECT count(*) FROM direct_reports WHERE post = 'physios'"]
    - ["Year end is coming and I'm worried about the rota. How much annual leave do my staff have left between them?", "SELECT sum(al_days_remaining) FROM direct_reports", "Check leave balance"]
    - ["my staff on band 6 or above", "SELECT name FROM direct_reports WHERE band >= 6"]
    - ["leave requests i havent decided on", "SELECT * FROM team_leave WHERE decision = 'awaiting'", "Approve leave"]
    - ["how long was the longest sickness spell in the team", "SELECT max(duration_days) FROM team_leave WHERE reason = 'sickness'"]
    - ["approved days off by reason this financial year", "SELECT reason, sum(duration_days) FROM team_leave WHERE decision = 'approved' AND first_day = 'this financial year' GROUP BY reason"]
    - ["how many appraisals are overdue", "SELECT count(*) FROM appraisals WHERE completed = false AND due_date < 'today'", "Book an appraisal"]
    - ["mean appraisal score", "SELECT avg(rating) FROM appraisals"]
    - ["what did we spend on temps in January", "SELECT sum(used_amt) FROM ward_budget WHERE line = 'agency' AND period = 'January'", "Request agency cover"]
    - ["money remaining on each budget line this year", "SELECT line, sum(allocated_amt - used_amt) FROM ward_budget WHERE period = 'this year' GROUP BY line"]
    - ["ward spend last quarter not counting wages", "SELECT sum(used_amt) FROM ward_budget WHERE line != 'pay' AND period = 'last quarter'"]
    - ["which of my staff has had most days off sick", "SELECT name FROM direct_reports JOIN team_leave WHERE reason = 'sickness' GROUP BY name ORDER BY sum(duration_days) DESC LIMIT 1", "Record sickness"]
    - ["midwives with an appraisal due next month", "SELECT name FROM direct_reports JOIN appraisals WHERE post = 'midwife' AND due_date = 'next month'"]
    - ["bleep for Adaeze Obi", "SELECT bleep FROM staff_member WHERE name = 'Adaeze Obi'"]
    - ["which building is Rowan ward in", "SELECT building FROM ward WHERE ward_name = 'Rowan'"]
    - ["whose payroll number is 440918", "SELECT name FROM staff_member WHERE payroll_no = '440918'", "View payslip"]
    - ["how many beds on my ward", "SELECT beds FROM ward WHERE ward_code = (SELECT ward_code FROM my_details)"]
    - ["our matron's email please", "SELECT email FROM staff_member WHERE payroll_no = (SELECT matron_no FROM ward WHERE ward_code = (SELECT ward_code FROM my_details))"]
    - ["who is doing appraisal AP77", "SELECT name FROM staff_member WHERE payroll_no = (SELECT appraiser_no FROM appraisals WHERE appraisal_no = 'AP77')"]
    - ["did Joel Mathew's latest leave get approved", "SELECT * FROM team_leave WHERE payroll_no = (SELECT payroll_no FROM staff_member WHERE name = 'Joel Mathew') ORDER BY first_day DESC LIMIT 1", "Approve leave"]
    - ["what ward does Siobhan Kerr work on", "SELECT ward_name FROM ward WHERE ward_code = (SELECT ward_code FROM staff_member WHERE name = 'Siobhan Kerr')"]
    - ["bleep number of my newest starter", "SELECT bleep FROM staff_member WHERE payroll_no = (SELECT payroll_no FROM direct_reports ORDER BY started DESC LIMIT 1)"]
    - ["medicines spend in May // what was allocated for it", "SELECT sum(allocated_amt) FROM ward_budget WHERE line = 'drugs' AND period = 'May'"]
    - ["who in my team has under 5 days AL left // how many is that", "SELECT count(*) FROM direct_reports WHERE al_days_remaining < 5"]
    - ["find Adaeze Obi // who does she answer to", "SELECT name FROM staff_member WHERE payroll_no = (SELECT supervisor_no FROM staff_member WHERE name = 'Adaeze Obi')"]
    - ["how many nurses am i allowed to have on leave at once", "SEARCH", "Approve leave"]
    - ["will we overspend on agency by march", "SEARCH"]
    - ["how many patients did we discharge yesterday", "SEARCH"]
    - ["how much study leave does someone on my band get", "SEARCH (SELECT band FROM my_details)", "Book study leave"]
    - ["can i get an agency nurse for tonight?", "START", "Request agency cover"]
    - ["decline Joel's christmas week", "START", "Decline leave"]
    - ["would you put Siobhan's appraisal in for the 14th?", "START", "Book an appraisal"]
    - ["how much AL have i got left myself", "START", "Check leave balance"]
# Freight carrier; a finance officer.
- tables:
    dept_budgets: {about: "Budget lines by department, cost type and period.", columns: "line_id dept_no cost_type period allocated used", values: {cost_type: [payroll, fuel, maintenance, travel, software]}}
    depts: {about: "All departments.", columns: "dept_no dept_name region controller_id headcount", values: {region: [northeast, south, midwest, west]}}
    my_approval_queue: {about: "Spend requests routed to the user.", columns: "req_no requester_id dept_no description value received urgent status", values: {status: [pending, approved, denied]}}
    payroll_runs: {about: "Company payroll totals for each pay date.", columns: "run_id pay_date gross_amt tax_amt net_amt overtime_amt employees_paid"}
    employee: {one: true, about: "One employee's directory listing.", columns: "employee_id name title email ext supervisor_id dept_no"}
    my_job: {one: true, about: "The user's position.", columns: "title level hire_date supervisor_id dept_no"}
  questions:
    - ["total diesel spend 2026 all depts", "SELECT sum(used) FROM dept_budgets WHERE cost_type = 'fuel' AND period = '2026'"]
    - ["what % of this year's budget have we burned", "SELECT 100 * sum(used) / sum(allocated) FROM dept_budgets WHERE period = 'this year'", "Move budget"]
    - ["how much is budgeted for tolls", "SELECT sum(allocated) FROM dept_budgets WHERE cost_type = 'tolls'"]
    - ["budget lines over by more than 5000", "SELECT * FROM dept_budgets WHERE used - allocated > 5000"]
    - ["how much more went on fuel than repairs last year", "SELECT sum(used) FILTER (WHERE cost_type = 'fuel') - sum(used) FILTER (WHERE cost_type = 'maintenance') FROM dept_budgets WHERE period = 'last year'"]
    - ["heads per region", "SELECT region, sum(headcount) FROM depts GROUP BY region", "Request headcount"]
    - ["3 smallest departments by staff", "SELECT dept_name FROM depts ORDER BY headcount ASC LIMIT 3"]
    - ["anything urgent still sitting with me?", "SELECT * FROM my_approval_queue WHERE urgent = true AND status = 'pending'", "Approve spend"]
    - ["dollar total of the requests i turned down", "SELECT sum(value) FROM my_approval_queue WHERE status = 'denied'", "Deny a request"]
    - ["requests that mention forklift", "SELECT * FROM my_approval_queue WHERE description LIKE '%forklift%'"]
    - ["how many folks got paid in the latest run", "SELECT employees_paid FROM payroll_runs ORDER BY pay_date DESC LIMIT 1", "Run payroll"]
    - ["OT cost by quarter for 2025", "SELECT quarter(pay_date), sum(overtime_amt) FROM payroll_runs WHERE pay_date = '2025' GROUP BY quarter(pay_date)"]
    - ["Could you please tell me how much tax we withheld company-wide in June?", "SELECT sum(tax_amt) FROM payroll_runs WHERE pay_date = 'June'", "Download tax form"]
    - ["pending requests between 1000 and 2500, count", "SELECT count(*) FROM my_approval_queue WHERE status = 'pending' AND value BETWEEN 1000 AND 2500"]
    - ["which department spends most on travel", "SELECT dept_name FROM depts JOIN dept_budgets WHERE cost_type = 'travel' GROUP BY dept_name ORDER BY sum(used) DESC LIMIT 1", "Book travel"]
    - ["value of pending requests from midwest departments", "SELECT sum(value) FROM my_approval_queue JOIN depts WHERE status = 'pending' AND region = 'midwest'"]
    - ["extension for Dwight Kowalski", "SELECT ext FROM employee WHERE name = 'Dwight Kowalski'"]
    - ["what does Renee Tibbs do here", "SELECT title FROM employee WHERE name = 'Renee Tibbs'"]
    - ["my official job title", "SELECT title FROM my_job", "Get employment letter"]
    - ["who's asking for the priciest thing still pending", "SELECT name FROM employee WHERE employee_id = (SELECT requester_id FROM my_approval_queue WHERE status = 'pending' ORDER BY value DESC LIMIT 1)"]
    - ["email for the Dispatch controller", "SELECT email FROM employee WHERE employee_id = (SELECT controller_id FROM depts WHERE dept_name = 'Dispatch')"]
    - ["who supervises the person that sent SR-8812", "SELECT name FROM employee WHERE employee_id = (SELECT supervisor_id FROM employee WHERE employee_id = (SELECT requester_id FROM my_approval_queue WHERE req_no = 'SR-8812'))"]
    - ["unspent software money in my own dept this year", "SELECT sum(allocated - used) FROM dept_budgets WHERE cost_type = 'software' AND period = 'this year' AND dept_no = (SELECT dept_no FROM my_job)", "Request software"]
    - ["how big is the department Renee Tibbs is in", "SELECT headcount FROM depts WHERE dept_no = (SELECT dept_no FROM employee WHERE name = 'Renee Tibbs')"]
    - ["everything Dwight Kowalski has sent me to approve", "SELECT * FROM my_approval_queue WHERE requester_id = (SELECT employee_id FROM employee WHERE name = 'Dwight Kowalski')"]
    - ["gross payroll last month // and take-home?", "SELECT sum(net_amt) FROM payroll_runs WHERE pay_date = 'last month'"]
    - ["what was spent in Q3 // split it by type of cost", "SELECT cost_type, sum(used) FROM dept_budgets WHERE period = 'Q3' GROUP BY cost_type"]
    - ["how much is SR-9020 for // who sent it", "SELECT name FROM employee WHERE employee_id = (SELECT requester_id FROM my_approval_queue WHERE req_no = 'SR-9020')"]
    - ["above what amount does a request need the CFO too", "SEARCH", "Approve spend"]
    - ["what's waiting in Renee's approval queue", "SEARCH"]
    - ["does unused budget roll over", "SEARCH", "Move budget"]
    - ["revenue per truck last month", "SEARCH"]
    - ["shift 12000 from travel to maintenance for Fleet", "START", "Move budget"]
    - ["can you ok SR-9020 for me?", "START", "Approve spend"]
    - ["im out next week, could Renee cover my approvals?", "START", "Delegate approvals"]
    - ["kick off friday's payroll", "START", "Run payroll"]
# Advertising agency; a team lead.
- tables:
    my_reports: {about: "The people the user manages.", columns: "person_ref name discipline joined salary pto_balance works_remotely mentor_ref", values: {discipline: [design, copy, strategy, accounts]}}
    team_goals: {about: "Objectives set for the user's reports.", columns: "goal_ref person_ref title target_date progress_pct health", values: {health: [on_track, at_risk, behind, achieved]}}
    team_reviews: {about: "Performance reviews of the user's reports.", columns: "review_ref person_ref review_date outcome score bonus reviewer_ref", values: {outcome: [outstanding, exceeds, meets, below]}}
    directory: {one: true, about: "A colleague's contact card.", columns: "person_ref name role slack email line_manager studio_ref"}
    studio: {one: true, about: "One of the agency's studios.", columns: "studio_ref city street front_desk_phone"}
    my_hr_file: {one: true, about: "The user's own HR file.", columns: "name role career_level country line_manager studio_ref"}
  questions:
    - ["what's my team's total wage bill", "SELECT sum(salary) FROM my_reports", "View payslip"]
    - ["lowest paid designer i have", "SELECT name FROM my_reports WHERE discipline = 'design' ORDER BY salary ASC LIMIT 1", "Propose a pay rise"]
    - ["which of my people wfh", "SELECT name FROM my_reports WHERE works_remotely = true", "Request remote working"]
    - ["reports of mine who joined before 2022", "SELECT name FROM my_reports WHERE joined < '2022'"]
    - ["average pay by discipline", "SELECT discipline, avg(salary) FROM my_reports GROUP BY discipline"]
    - ["who do i have in animation", "SELECT name FROM my_reports WHERE discipline = 'animation'"]
    - ["has anyone run out of vacation days", "SELECT name FROM my_reports WHERE pto_balance <= 0"]
    - ["which goals are at risk or behind", "SELECT title FROM team_goals WHERE health IN ('at_risk', 'behind')", "Update a goal"]
    - ["how many objectives have we nailed", "SELECT count(*) FROM team_goals WHERE health = 'achieved'"]
    - ["okrs due this quarter under 50% done", "SELECT title FROM team_goals WHERE target_date = 'this quarter' AND progress_pct < 50"]
    - ["how far along is the rebrand goal", "SELECT progress_pct FROM team_goals WHERE title LIKE '%rebrand%'", "Update a goal"]
    - ["how much was the fattest bonus in the team last year", "SELECT max(bonus) FROM team_reviews WHERE review_date = 'last year'"]
    - ["spread of review outcomes 2026", "SELECT outcome, count(*) FROM team_reviews WHERE review_date = '2026' GROUP BY outcome", "Start a review"]
    - ["how many different people have been reviewed since September", "SELECT count(DISTINCT person_ref) FROM team_reviews WHERE review_date >= 'September'"]
    - ["avg review score of the writers", "SELECT avg(score) FROM team_reviews JOIN my_reports WHERE discipline = 'copy'"]
    - ["show each person's name with their average goal progress", "SELECT name, avg(progress_pct) FROM my_reports JOIN team_goals GROUP BY name"]
    - ["slack handle Noor Haddad", "SELECT slack FROM directory WHERE name = 'Noor Haddad'"]
    - ["what street is the Lisbon studio on", "SELECT street FROM studio WHERE city = 'Lisbon'", "Book a desk"]
    - ["which career level do you have me down as", "SELECT career_level FROM my_hr_file"]
    - ["who mentors Felix Brandt", "SELECT name FROM directory WHERE person_ref = (SELECT mentor_ref FROM my_reports WHERE name = 'Felix Brandt')", "Assign a mentor"]
    - ["got a 1:1 with Zoe Lam in ten mins, what are her goals", "SELECT title FROM team_goals WHERE person_ref = (SELECT person_ref FROM directory WHERE name = 'Zoe Lam')", "Schedule a one-to-one"]
    - ["anyone on the team with no goals set", "SELECT name FROM my_reports WHERE person_ref NOT IN (SELECT person_ref FROM team_goals)"]
    - ["which city is my top earner based in", "SELECT city FROM studio WHERE studio_ref = (SELECT studio_ref FROM directory WHERE person_ref = (SELECT person_ref FROM my_reports ORDER BY salary DESC LIMIT 1))"]
    - ["who wrote review RV-58", "SELECT name FROM directory WHERE person_ref = (SELECT reviewer_ref FROM team_reviews WHERE review_ref = 'RV-58')"]
    - ["what did Felix Brandt score in his last review", "SELECT score FROM team_reviews WHERE person_ref = (SELECT person_ref FROM directory WHERE name = 'Felix Brandt') ORDER BY review_date DESC LIMIT 1"]
    - ["which goal has made the least progress // whose is it", "SELECT name FROM directory WHERE person_ref = (SELECT person_ref FROM team_goals ORDER BY progress_pct ASC LIMIT 1)"]
    - ["what's Zoe Lam on salary wise // and Idris Cole", "SELECT salary FROM my_reports WHERE name = 'Idris Cole'"]
    - ["team bonuses total 2025 // just for the outstanding reviews", "SELECT sum(bonus) FROM team_reviews WHERE review_date = '2025' AND outcome = 'outstanding'"]
    - ["whats the difference between meets and exceeds", "SEARCH", "Start a review"]
    - ["biggest raise i can give without going to HR", "SEARCH"]
    - ["how many billable hours did my team log in april", "SEARCH"]
    - ["what public holidays do we get in my country", "SEARCH (SELECT country FROM my_hr_file)"]
    - ["add a goal for Idris: win two pitches by december", "START", "Set a goal"]
    - ["can we bump Zoe up to 58k?", "START", "Propose a pay rise"]
    - ["could you open Felix's mid-year review for me to fill in", "START", "Start a review"]
    - ["mark the rebrand goal as done", "START", "Update a goal"]
# Supermarket chain; a benefits officer.
- tables:
    benefit_plans: {about: "Benefit plans the company offers, with monthly costs per member.", columns: "plan_code plan_name kind provider employer_cost employee_cost renews_on taxable admin_id", values: {kind: [medical, dental, vision, retirement, life]}}
    enrollments: {about: "Who is signed up to which plan.", columns: "enrollment_id associate_id plan_code effective tier dependents standing", values: {tier: [single, couple, family], standing: [active, pending, waived, terminated]}}
    headcount: {about: "Current staffing of each store.", columns: "store_no store_name full_timers part_timers target_staff store_manager_id"}
    associate: {one: true, about: "One associate's directory record.", columns: "associate_id name position email cell hired boss_id store_no"}
    my_it_tickets: {about: "Help desk tickets the user raised.", columns: "ticket_no subject opened priority state technician_id", values: {priority: [low, normal, high], state: [new, in_progress, resolved]}}
    my_info: {one: true, about: "The user's own associate record.", columns: "associate_id name position hired boss_id"}
  questions:
    - ["cheapest health plan for the employee", "SELECT plan_name FROM benefit_plans WHERE kind = 'medical' ORDER BY employee_cost ASC LIMIT 1", "Enroll in a benefit"]
    - ["which carrier do we use for eye care", "SELECT provider FROM benefit_plans WHERE kind = 'vision'"]
    - ["plans up for renewal in the next 3 months", "SELECT plan_name FROM benefit_plans WHERE renews_on = 'the next 3 months'", "Renew a plan"]
    - ["list the tax free benefits", "SELECT plan_name FROM benefit_plans WHERE taxable = false"]
    - ["list our pet insurance plans", "SELECT plan_name FROM benefit_plans WHERE kind = 'pet insurance'"]
    - ["full monthly premium of Gold PPO, our part plus theirs", "SELECT employer_cost + employee_cost FROM benefit_plans WHERE plan_name = 'Gold PPO'"]
    - ["how many opt-outs are there", "SELECT count(*) FROM enrollments WHERE standing = 'waived'", "Waive coverage"]
    - ["active enrollments by coverage level", "SELECT tier, count(*) FROM enrollments WHERE standing = 'active' GROUP BY tier"]
    - ["family signups with 4 or more dependents", "SELECT * FROM enrollments WHERE tier = 'family' AND dependents >= 4", "Add a dependent"]
    - ["how many people work in our stores altogether", "SELECT sum(full_timers + part_timers) FROM headcount"]
    - ["which stores are short staffed against target", "SELECT store_name FROM headcount WHERE full_timers + part_timers < target_staff", "Post a job"]
    - ["store with most part timers", "SELECT store_name FROM headcount ORDER BY part_timers DESC LIMIT 1"]
    - ["my helpdesk tickets that arent fixed", "SELECT * FROM my_it_tickets WHERE state != 'resolved'", "Report an IT problem"]
    - ["did IT sort out my last ticket yet", "SELECT * FROM my_it_tickets ORDER BY opened DESC LIMIT 1"]
    - ["what do active dental enrollments cost the company a month", "SELECT sum(employer_cost) FROM enrollments JOIN benefit_plans WHERE kind = 'dental' AND standing = 'active'"]
    - ["plans with fewer than 20 active members", "SELECT plan_name FROM benefit_plans JOIN enrollments WHERE standing = 'active' GROUP BY plan_name HAVING count(*) < 20"]
    - ["when was Marcus Bell hired", "SELECT hired FROM associate WHERE name = 'Marcus Bell'"]
    - ["pull up associate A70215", "SELECT * FROM associate WHERE associate_id = 'A70215'"]
    - ["whats my associate id", "SELECT associate_id FROM my_info", "Replace a badge"]
    - ["Yesenia Cruz called about her coverage, show me her enrollments", "SELECT * FROM enrollments WHERE associate_id = (SELECT associate_id FROM associate WHERE name = 'Yesenia Cruz')", "Enroll in a benefit"]
    - ["who looks after the Silver HMO plan", "SELECT name FROM associate WHERE associate_id = (SELECT admin_id FROM benefit_plans WHERE plan_name = 'Silver HMO')"]
    - ["cell for the manager of the store where Marcus Bell works", "SELECT cell FROM associate WHERE associate_id = (SELECT store_manager_id FROM headcount WHERE store_no = (SELECT store_no FROM associate WHERE name = 'Marcus Bell'))"]
    - ["which tech has INC4471", "SELECT name FROM associate WHERE associate_id = (SELECT technician_id FROM my_it_tickets WHERE ticket_no = 'INC4471')"]
    - ["who does enrollment E-3306 belong to", "SELECT name FROM associate WHERE associate_id = (SELECT associate_id FROM enrollments WHERE enrollment_id = 'E-3306')"]
    - ["how do i reach my boss by phone", "SELECT cell FROM associate WHERE associate_id = (SELECT boss_id FROM my_info)"]
    - ["full timers at Oakdale // what about Pine Ridge", "SELECT full_timers FROM headcount WHERE store_name = 'Pine Ridge'"]
    - ["which plan costs us the most per member // when does it renew", "SELECT renews_on FROM benefit_plans ORDER BY employer_cost DESC LIMIT 1"]
    - ["how many enrollments take effect next month // how many of those are pending", "SELECT count(*) FROM enrollments WHERE effective = 'next month' AND standing = 'pending'"]
    - ["does the dental plan cover braces", "SEARCH", "Enroll in a benefit"]
    - ["how many hours must a part timer work to qualify for medical", "SEARCH"]
    - ["show the IT tickets Marcus Bell has open", "SEARCH", "Report an IT problem"]
    - ["explain COBRA", "SEARCH"]
    - ["can you add Yesenia's newborn to her plan?", "START", "Add a dependent"]
    - ["the benefits portal keeps crashing, get IT on it", "START", "Report an IT problem"]
    - ["could I switch Marcus over to Gold PPO from the 1st?", "START", "Change benefit plan"]
    - ["end coverage for A70215", "START", "Terminate coverage"]
# Insurer; the service desk manager.
- tables:
    team_members: {about: "Analysts who report to the user.", columns: "analyst_id name tier date_hired hours_per_week holiday_remaining on_call is_contractor", values: {tier: [first_line, second_line, infrastructure]}}
    it_tickets: {about: "Tickets handled by the user's team.", columns: "ticket_id summary area severity stage logged_on closed_on analyst_id caller_id sla_breached hours_spent", values: {area: [hardware, software, network, access, email], severity: [low, medium, high, critical], stage: [open, waiting, closed]}}
    team_overtime: {about: "Overtime claimed by the user's team.", columns: "ot_id analyst_id worked_on hours rate signed_off"}
    staff: {one: true, about: "One person in the company directory.", columns: "staff_id name job mail tel reports_to unit_id"}
    business_unit: {one: true, about: "A business unit, by name or id.", columns: "unit_id unit_name head_id location budget_allocated budget_used"}
    my_employment: {one: true, about: "The user's employment terms.", columns: "job pay_band service_start reports_to unit_id"}
  questions:
    - ["whos on call", "SELECT name FROM team_members WHERE on_call = true", "Change on-call rota"]
    - ["how many of my analysts are permanent rather than contractors", "SELECT count(*) FROM team_members WHERE is_contractor = false"]
    - ["rank my guys by holiday left, most first", "SELECT name, holiday_remaining FROM team_members ORDER BY holiday_remaining DESC", "Book holiday"]
    - ["weekly hours capacity on 1st line", "SELECT sum(hours_per_week) FROM team_members WHERE tier = 'first_line'"]
    - ["any critical tickets not closed", "SELECT * FROM it_tickets WHERE severity = 'critical' AND stage != 'closed'", "Escalate a ticket"]
    - ["how many of last week's tickets missed sla", "SELECT count(*) FROM it_tickets WHERE sla_breached = true AND logged_on = 'last week'"]
    - ["average days to close a network ticket", "SELECT avg(days(logged_on, closed_on)) FROM it_tickets WHERE area = 'network'"]
    - ["ticket volume each month this year", "SELECT month(logged_on), count(*) FROM it_tickets WHERE logged_on = 'this year' GROUP BY month(logged_on)"]
    - ["tickets nobody's been assigned", "SELECT * FROM it_tickets WHERE analyst_id IS NULL", "Reassign a ticket"]
    - ["count of tickets in the telephony area", "SELECT count(*) FROM it_tickets WHERE area = 'telephony'"]
    - ["what kind of issue eats up most of our hours", "SELECT area FROM it_tickets GROUP BY area ORDER BY sum(hours_spent) DESC LIMIT 1"]
    - ["what did overtime cost me in October", "SELECT sum(hours * rate) FROM team_overtime WHERE worked_on = 'October'", "Claim overtime"]
    - ["overtime i still need to sign", "SELECT * FROM team_overtime WHERE signed_off = false", "Approve overtime"]
    - ["oldest ticket thats still open", "SELECT * FROM it_tickets WHERE stage = 'open' ORDER BY logged_on ASC LIMIT 1"]
    - ["open tickets per analyst with names", "SELECT name, count(*) FROM it_tickets JOIN team_members WHERE stage = 'open' GROUP BY name"]
    - ["who did more than 20 hours overtime in total last month", "SELECT name FROM team_members JOIN team_overtime WHERE worked_on = 'last month' GROUP BY name HAVING sum(hours) > 20"]
    - ["of Piotr Zielinski the mail address what is", "SELECT mail FROM staff WHERE name = 'Piotr Zielinski'"]
    - ["budget remaining for Underwriting", "SELECT budget_allocated - budget_used FROM business_unit WHERE unit_name = 'Underwriting'"]
    - ["date my continuous service counts from", "SELECT service_start FROM my_employment"]
    - ["need to ring whoever raised T-90431, number?", "SELECT tel FROM staff WHERE staff_id = (SELECT caller_id FROM it_tickets WHERE ticket_id = 'T-90431')", "Log a ticket"]
    - ["which unit is the caller on T-88002 from", "SELECT unit_name FROM business_unit WHERE unit_id = (SELECT unit_id FROM staff WHERE staff_id = (SELECT caller_id FROM it_tickets WHERE ticket_id = 'T-88002'))"]
    - ["what budget was my unit given", "SELECT budget_allocated FROM business_unit WHERE unit_id = (SELECT unit_id FROM my_employment)"]
    - ["how many tickets did Asha Rao close yesterday", "SELECT count(*) FROM it_tickets WHERE closed_on = 'yesterday' AND analyst_id = (SELECT analyst_id FROM team_members WHERE name = 'Asha Rao')", "Close a ticket"]
    - ["who's in charge of Actuarial", "SELECT name FROM staff WHERE staff_id = (SELECT head_id FROM business_unit WHERE unit_name = 'Actuarial')"]
    - ["which analysts have never claimed overtime", "SELECT name FROM team_members WHERE analyst_id NOT IN (SELECT analyst_id FROM team_overtime)"]
    - ["how many hardware tickets are open // and software", "SELECT count(*) FROM it_tickets WHERE area = 'software' AND stage = 'open'"]
    - ["which ticket took the most hours // who worked it", "SELECT name FROM team_members WHERE analyst_id = (SELECT analyst_id FROM it_tickets ORDER BY hours_spent DESC LIMIT 1)"]
    - ["who did i hire in 2025 // any of them contractors?", "SELECT name FROM team_members WHERE date_hired = '2025' AND is_contractor = true"]
    - ["what's the sla for a high severity ticket", "SEARCH", "Escalate a ticket"]
    - ["are contractors entitled to on call allowance", "SEARCH"]
    - ["how many spare laptops in stock", "SEARCH", "Order equipment"]
    - ["do i qualify for a car allowance on my pay band", "SEARCH (SELECT pay_band FROM my_employment)"]
    - ["give T-90431 to Asha", "START", "Reassign a ticket"]
    - ["can you swap Piotr onto call this weekend?", "START", "Change on-call rota"]
    - ["sign off all of last week's overtime", "START", "Approve overtime"]
    - ["any chance of a second monitor for my new starter?", "START", "Order equipment"]
# Hotel group; an HR officer.
- tables:
    workforce: {about: "Everyone currently employed, for HR.", columns: "emp_code emp_name section contract hire_dt hourly_rate std_hours visa_expiry first_aider hotel_code", values: {section: [housekeeping, kitchen, front_desk, restaurant, spa], contract: [permanent, seasonal, casual, apprentice]}}
    leavers: {about: "People who have left.", columns: "leaver_code leaver_name left_on cause final_pay rehire_ok hotel_code", values: {cause: [resigned, dismissed, retired, redundancy, contract_ended]}}
    absence_log: {about: "Recorded absences of all staff.", columns: "log_no emp_code absence_type began days_lost certified", values: {absence_type: [illness, injury, no_show, bereavement]}}
    hotels: {about: "The group's hotels.", columns: "hotel_code hotel_name town gm_code approved_headcount actual_headcount"}
    contact: {one: true, about: "One employee's contact details.", columns: "emp_code emp_name email mobile_no supervisor_code"}
    my_post: {one: true, about: "The user's own post.", columns: "emp_name post_title supervisor_code hotel_code"}
  questions:
    - ["how many summer temps are on the books", "SELECT count(*) FROM workforce WHERE contract = 'seasonal'"]
    - ["whose visa runs out in the next 60 days", "SELECT emp_name FROM workforce WHERE visa_expiry = 'the next 60 days'", "Run right-to-work check"]
    - ["first aiders on reception", "SELECT emp_name FROM workforce WHERE first_aider = true AND section = 'front_desk'", "Book first aid course"]
    - ["is anybody on less than 12.21 an hour apart from apprentices", "SELECT emp_name FROM workforce WHERE hourly_rate < 12.21 AND contract != 'apprentice'", "Change pay rate"]
    - ["weekly wage cost of the cleaners", "SELECT sum(hourly_rate * std_hours) FROM workforce WHERE section = 'housekeeping'"]
    - ["headcount in valet parking", "SELECT count(*) FROM workforce WHERE section = 'valet parking'"]
    - ["what share of staff are casuals", "SELECT 100 * count(*) FILTER (WHERE contract = 'casual') / count(*) FROM workforce"]
    - ["how many quit last year", "SELECT count(*) FROM leavers WHERE cause = 'resigned' AND left_on = 'last year'", "Process a leaver"]
    - ["ex staff we wouldnt take back", "SELECT leaver_name FROM leavers WHERE rehire_ok = false"]
    - ["leavers per year", "SELECT year(left_on), count(*) FROM leavers GROUP BY year(left_on)"]
    - ["illness absences over 7 days with no doctors note", "SELECT * FROM absence_log WHERE absence_type = 'illness' AND days_lost > 7 AND certified = false", "Upload a fit note"]
    - ["days lost from people getting hurt since April", "SELECT sum(days_lost) FROM absence_log WHERE absence_type = 'injury' AND began >= 'April'"]
    - ["which hotel is furthest below its approved headcount", "SELECT hotel_name FROM hotels ORDER BY approved_headcount - actual_headcount DESC LIMIT 1"]
    - ["our last 4 hires", "SELECT emp_name FROM workforce ORDER BY hire_dt DESC LIMIT 4", "Onboard a starter"]
    - ["no shows by section", "SELECT section, count(*) FROM absence_log JOIN workforce WHERE absence_type = 'no_show' GROUP BY section"]
    - ["who got sacked from our hotels in Torquay", "SELECT leaver_name FROM leavers JOIN hotels WHERE cause = 'dismissed' AND town = 'Torquay'"]
    - ["Ioana Popescu hasnt turned up, whats her mobile", "SELECT mobile_no FROM contact WHERE emp_name = 'Ioana Popescu'", "Record an absence"]
    - ["email on file for H2046", "SELECT email FROM contact WHERE emp_code = 'H2046'"]
    - ["what's my post called in the system", "SELECT post_title FROM my_post"]
    - ["who is GM at Cliff House", "SELECT emp_name FROM contact WHERE emp_code = (SELECT gm_code FROM hotels WHERE hotel_name = 'Cliff House')"]
    - ["which hotel does Kofi Mensah work at", "SELECT hotel_name FROM hotels WHERE hotel_code = (SELECT hotel_code FROM workforce WHERE emp_name = 'Kofi Mensah')"]
    - ["how many apprentices at my hotel", "SELECT count(*) FROM workforce WHERE contract = 'apprentice' AND hotel_code = (SELECT hotel_code FROM my_post)"]
    - ["who supervises the person with the longest single absence", "SELECT emp_name FROM contact WHERE emp_code = (SELECT supervisor_code FROM contact WHERE emp_code = (SELECT emp_code FROM absence_log ORDER BY days_lost DESC LIMIT 1))"]
    - ["absence history Kofi Mensah", "SELECT * FROM absence_log WHERE emp_code = (SELECT emp_code FROM contact WHERE emp_name = 'Kofi Mensah')", "Record an absence"]
    - ["hotels without a single first aider", "SELECT hotel_name FROM hotels WHERE hotel_code NOT IN (SELECT hotel_code FROM workforce WHERE first_aider = true)"]
    - ["average hourly rate in the kitchen // and in the spa?", "SELECT avg(hourly_rate) FROM workforce WHERE section = 'spa'"]
    - ["who left most recently // why", "SELECT cause FROM leavers ORDER BY left_on DESC LIMIT 1"]
    - ["contact details for Ioana Popescu // and her supervisor's mobile", "SELECT mobile_no FROM contact WHERE emp_code = (SELECT supervisor_code FROM contact WHERE emp_name = 'Ioana Popescu')"]
    - ["how is redundancy pay worked out", "SEARCH", "Process a leaver"]
    - ["max hours someone on a student visa can do", "SEARCH"]
    - ["how many grievances are open", "SEARCH", "Raise a grievance"]
    - ["room occupancy at Cliff House last weekend", "SEARCH"]
    - ["Kofi's handed in his notice, last day the 30th, process it", "START", "Process a leaver"]
    - ["can you set up a new commis chef starting monday?", "START", "Onboard a starter"]
    - ["would it be possible to make Ioana permanent?", "START", "Change a contract"]
    - ["put H2046 down as a no show today", "START", "Record an absence"]
# Civil engineering firm; a project manager with a crew.
- tables:
    my_crew: {about: "Workers who report to the user.", columns: "badge_no name trade start_dt vacation_hrs_left pay_rate union_member site_id", values: {trade: [electrician, carpenter, welder, operator, laborer]}}
    crew_timesheets: {about: "Weekly timesheets of the user's crew.", columns: "sheet_no badge_no week_ending regular_hrs ot_hrs approval", values: {approval: [submitted, approved, returned]}}
    crew_certs: {about: "Safety certificates held by the crew.", columns: "cert_no badge_no cert_type expires fee", values: {cert_type: [first_aid, crane, scaffolding, confined_space, forklift]}}
    worker: {one: true, about: "Directory listing of one employee.", columns: "badge_no name job_title phone email foreman_badge"}
    jobsite: {one: true, about: "A job site, by name or id.", columns: "site_id site_name address safety_officer_badge labor_budget labor_spent"}
    my_personnel_file: {one: true, about: "The user's personnel record.", columns: "name job_title work_state start_dt foreman_badge site_id"}
  questions:
    - ["how many sparkies on my crew", "SELECT count(*) FROM my_crew WHERE trade = 'electrician'"]
    - ["who on the crew isnt union", "SELECT name FROM my_crew WHERE union_member = false"]
    - ["names of my plumbers", "SELECT name FROM my_crew WHERE trade = 'plumbers'"]
    - ["what would it cost to pay out all the crew's unused vacation", "SELECT sum(vacation_hrs_left * pay_rate) FROM my_crew", "Cash out vacation"]
    - ["welders or carpenters making over 40", "SELECT name FROM my_crew WHERE trade IN ('welder', 'carpenter') AND pay_rate > 40"]
    - ["what trades do i have", "SELECT DISTINCT trade FROM my_crew"]
    - ["how many timecards are waiting on me", "SELECT count(*) FROM crew_timesheets WHERE approval = 'submitted'", "Approve timesheets"]
    - ["all hours crew worked last month including OT", "SELECT sum(regular_hrs + ot_hrs) FROM crew_timesheets WHERE week_ending = 'last month'"]
    - ["sheets i kicked back in August", "SELECT * FROM crew_timesheets WHERE approval = 'returned' AND week_ending = 'August'", "Return a timesheet"]
    - ["which week had the most overtime overall", "SELECT week_ending FROM crew_timesheets GROUP BY week_ending ORDER BY sum(ot_hrs) DESC LIMIT 1"]
    - ["inspector's coming friday. any lapsed certs?", "SELECT * FROM crew_certs WHERE expires < 'today'", "Book safety training"]
    - ["cert fees totalled by type", "SELECT cert_type, sum(fee) FROM crew_certs GROUP BY cert_type"]
    - ["when does the next crane cert run out", "SELECT min(expires) FROM crew_certs WHERE cert_type = 'crane' AND expires >= 'today'"]
    - ["vacation hours Hector Ruiz has banked", "SELECT vacation_hrs_left FROM my_crew WHERE name = 'Hector Ruiz'", "Check vacation balance"]
    - ["who has a still valid forklift cert", "SELECT name FROM my_crew JOIN crew_certs WHERE cert_type = 'forklift' AND expires >= 'today'"]
    - ["OT hours by trade this quarter", "SELECT trade, sum(ot_hrs) FROM crew_timesheets JOIN my_crew WHERE week_ending = 'this quarter' GROUP BY trade", "Authorize overtime"]
    - ["whos badge B5512", "SELECT name FROM worker WHERE badge_no = 'B5512'", "Replace a badge"]
    - ["address for Mill Creek", "SELECT address FROM jobsite WHERE site_name = 'Mill Creek'"]
    - ["how much labor budget is left on Harbor Bridge", "SELECT labor_budget - labor_spent FROM jobsite WHERE site_name = 'Harbor Bridge'"]
    - ["which site is Dale Whitaker on", "SELECT site_name FROM jobsite WHERE site_id = (SELECT site_id FROM my_crew WHERE name = 'Dale Whitaker')"]
    - ["phone of the safety guy at my site", "SELECT phone FROM worker WHERE badge_no = (SELECT safety_officer_badge FROM jobsite WHERE site_id = (SELECT site_id FROM my_personnel_file))", "Report an incident"]
    - ["who hasnt turned in a timesheet for last week", "SELECT name FROM my_crew WHERE badge_no NOT IN (SELECT badge_no FROM crew_timesheets WHERE week_ending = 'last week')"]
    - ["whose is sheet TS-7714", "SELECT name FROM worker WHERE badge_no = (SELECT badge_no FROM crew_timesheets WHERE sheet_no = 'TS-7714')"]
    - ["how many of my guys are at Mill Creek", "SELECT count(*) FROM my_crew WHERE site_id = (SELECT site_id FROM jobsite WHERE site_name = 'Mill Creek')"]
    - ["what certs does Hector Ruiz hold", "SELECT cert_type FROM crew_certs WHERE badge_no = (SELECT badge_no FROM worker WHERE name = 'Hector Ruiz')"]
    - ["crew overtime hours in July // and regular", "SELECT sum(regular_hrs) FROM crew_timesheets WHERE week_ending = 'July'"]
    - ["who's my highest paid operator // gimme his number", "SELECT phone FROM worker WHERE badge_no = (SELECT badge_no FROM my_crew WHERE trade = 'operator' ORDER BY pay_rate DESC LIMIT 1)"]
    - ["certs expiring this year // scaffold ones only", "SELECT * FROM crew_certs WHERE expires = 'this year' AND cert_type = 'scaffolding'"]
    - ["how often does a confined space cert have to be redone", "SEARCH", "Book safety training"]
    - ["what does the union contract say about sunday hours", "SEARCH"]
    - ["how many accidents did my crew have this year", "SEARCH"]
    - ["what are the meal break rules in the state i work in", "SEARCH (SELECT work_state FROM my_personnel_file)"]
    - ["send TS-7714 back, tuesday's wrong", "START", "Return a timesheet"]
    - ["can i get Dale into the next scaffold class?", "START", "Book safety training"]
    - ["could you transfer Hector to Harbor Bridge next week", "START", "Transfer a worker"]
    - ["whats my own vacation balance", "START", "Check vacation balance"]
# University; a head of school.
- tables:
    my_staff: {about: "Staff managed by the user.", columns: "staff_ref full_name role appointed fte teaching_hours leave_balance fixed_term contract_ends", values: {role: [professor, lecturer, researcher, technician, administrator]}}
    awaiting_signoff: {about: "Items waiting for the user's approval.", columns: "item_ref staff_ref item_type details cost raised_on", values: {item_type: [conference, equipment, annual_leave, sabbatical, expenses]}}
    posts_advertised: {about: "The school's vacancies.", columns: "post_ref post_title closing_date applicants shortlisted panel_chair_ref funding", values: {funding: [core, grant, industry]}}
    school_funds: {about: "The school's budget pots for the current year.", columns: "fund_code fund_name allocation committed spent holder_ref"}
    people_finder: {one: true, about: "One person in the university directory.", columns: "staff_ref full_name email room phone manager_ref school_ref"}
    school: {one: true, about: "One academic school.", columns: "school_ref school_name building head_ref general_email"}
    my_appointment: {one: true, about: "The user's own appointment.", columns: "staff_ref full_name spine_point appointed manager_ref school_ref"}
  questions:
    - ["What is the total FTE of my staff?", "SELECT sum(fte) FROM my_staff"]
    - ["fixed term people whose contracts finish before September", "SELECT full_name FROM my_staff WHERE fixed_term = true AND contract_ends < 'September'", "Extend a contract"]
    - ["which lecturer has the heaviest teaching load", "SELECT full_name FROM my_staff WHERE role = 'lecturer' ORDER BY teaching_hours DESC LIMIT 1"]
    - ["average untaken leave, leaving out the profs", "SELECT avg(leave_balance) FROM my_staff WHERE role != 'professor'", "Request annual leave"]
    - ["who of mine does no teaching at all", "SELECT full_name FROM my_staff WHERE teaching_hours = 0"]
    - ["staff numbers by role pls", "SELECT role, count(*) FROM my_staff GROUP BY role"]
    - ["what's been waiting on my signature the longest", "SELECT * FROM awaiting_signoff ORDER BY raised_on ASC LIMIT 1", "Sign off an item"]
    - ["If I said yes to every conference request, what would it come to?", "SELECT sum(cost) FROM awaiting_signoff WHERE item_type = 'conference'", "Sign off an item"]
    - ["any secondment requests for me to look at", "SELECT * FROM awaiting_signoff WHERE item_type = 'secondment'"]
    - ["adverts closing this month with fewer than 6 applicants", "SELECT post_title FROM posts_advertised WHERE closing_date = 'this month' AND applicants < 6", "Advertise a post"]
    - ["how many applied for the grant funded posts in all", "SELECT sum(applicants) FROM posts_advertised WHERE funding = 'grant'"]
    - ["what's really free in each pot after spend and commitments", "SELECT fund_name, allocation - spent - committed FROM school_funds"]
    - ["funds that are more than 80 percent spent", "SELECT fund_name FROM school_funds WHERE 100 * spent / allocation > 80", "Request a virement"]
    - ["allocation for Outreach", "SELECT allocation FROM school_funds WHERE fund_name = 'Outreach'"]
    - ["who is asking for a sabbatical", "SELECT full_name FROM my_staff JOIN awaiting_signoff WHERE item_type = 'sabbatical'", "Apply for sabbatical"]
    - ["cost of the kit my technicians want approved", "SELECT sum(cost) FROM awaiting_signoff JOIN my_staff WHERE item_type = 'equipment' AND role = 'technician'"]
    - ["where is Miriam Adler's office", "SELECT room FROM people_finder WHERE full_name = 'Miriam Adler'", "Book a room"]
    - ["general inbox for Chemistry", "SELECT general_email FROM school WHERE school_name = 'Chemistry'"]
    - ["my spine point?", "SELECT spine_point FROM my_appointment"]
    - ["who's chairing the panel for P-2207", "SELECT full_name FROM people_finder WHERE staff_ref = (SELECT panel_chair_ref FROM posts_advertised WHERE post_ref = 'P-2207')"]
    - ["which funds am i the holder of", "SELECT fund_name FROM school_funds WHERE holder_ref = (SELECT staff_ref FROM my_appointment)"]
    - ["who is head of the school Wen Jiang belongs to", "SELECT full_name FROM people_finder WHERE staff_ref = (SELECT head_ref FROM school WHERE school_ref = (SELECT school_ref FROM people_finder WHERE full_name = 'Wen Jiang'))"]
    - ["Miriam Adler says she's waiting on me, for what?", "SELECT * FROM awaiting_signoff WHERE staff_ref = (SELECT staff_ref FROM people_finder WHERE full_name = 'Miriam Adler')"]
    - ["email of whoever holds the biggest fund", "SELECT email FROM people_finder WHERE staff_ref = (SELECT holder_ref FROM school_funds ORDER BY allocation DESC LIMIT 1)"]
    - ["what room does my line manager sit in", "SELECT room FROM people_finder WHERE staff_ref = (SELECT manager_ref FROM my_appointment)"]
    - ["which vacancy drew the most applicants // how many made the shortlist", "SELECT shortlisted FROM posts_advertised ORDER BY applicants DESC LIMIT 1"]
    - ["how many postdocs do i manage // how many are fixed term", "SELECT count(*) FROM my_staff WHERE role = 'researcher' AND fixed_term = true"]
    - ["how much has Fieldwork spent // who holds that fund", "SELECT full_name FROM people_finder WHERE staff_ref = (SELECT holder_ref FROM school_funds WHERE fund_name = 'Fieldwork')"]
    - ["years of service needed before a lecturer can take a sabbatical", "SEARCH", "Apply for sabbatical"]
    - ["minimum time a post must be advertised for", "SEARCH"]
    - ["who in the Chemistry school has leave left over", "SEARCH", "Request annual leave"]
    - ["how many undergrads enrolled this autumn", "SEARCH"]
    - ["Please approve Miriam's conference trip.", "START", "Sign off an item"]
    - ["may I extend Wen Jiang's contract to next June?", "START", "Extend a contract"]
    - ["can we readvertise P-2207 for another fortnight?", "START", "Advertise a post"]
    - ["vire 3000 from Outreach into Fieldwork", "START", "Request a virement"]
# Telecoms call centre; a team leader.
- tables:
    my_agents: {about: "Call centre agents in the user's team.", columns: "agent_no agent_name queue hired_on rostered_hrs annual_leave_bal lieu_hrs passed_probation bilingual", values: {queue: [billing, sales, tech_support, retention]}}
    agent_time_off: {about: "Absences of the user's agents.", columns: "entry_no agent_no category off_date hrs rtw_done", values: {category: [annual, sick, carers, lateness, lieu]}}
    quality_reviews: {about: "Scored call reviews of the user's agents.", columns: "qa_no agent_no assessed_on mark result assessor_no", values: {result: [pass, fail, coaching_needed]}}
    my_perks: {about: "The user's own benefits.", columns: "perk_name supplier monthly_deduction since"}
    coworker: {one: true, about: "Directory card for a coworker.", columns: "emp_no emp_name position email desk_phone leader_no division_no"}
    division: {one: true, about: "A division of the company.", columns: "division_no division_name hr_partner_no city staff_count"}
    my_contract: {one: true, about: "The user's contract.", columns: "position classification commenced leader_no division_no"}
  questions:
    - ["which of my agents speak two languages", "SELECT agent_name FROM my_agents WHERE bilingual = true"]
    - ["sales agents yet to pass probation", "SELECT agent_name FROM my_agents WHERE queue = 'sales' AND passed_probation = false", "Confirm probation"]
    - ["who's owed the most time in lieu", "SELECT agent_name FROM my_agents ORDER BY lieu_hrs DESC LIMIT 1", "Take time in lieu"]
    - ["how many of mine are on the complaints queue", "SELECT count(*) FROM my_agents WHERE queue = 'complaints'"]
    - ["agents rostered between 20 and 32 hrs", "SELECT agent_name FROM my_agents WHERE rostered_hrs BETWEEN 20 AND 32", "Change the roster"]
    - ["newbies from the last 6 months", "SELECT agent_name FROM my_agents WHERE hired_on = 'the last 6 months'"]
    - ["how many sickies were chucked in December", "SELECT count(*) FROM agent_time_off WHERE category = 'sick' AND off_date = 'December'"]
    - ["sick absences where i havent done the return to work chat", "SELECT * FROM agent_time_off WHERE category = 'sick' AND rtw_done = false", "Hold return-to-work meeting"]
    - ["hours lost to ppl turning up late this week", "SELECT sum(hrs) FROM agent_time_off WHERE category = 'lateness' AND off_date = 'this week'"]
    - ["team qa pass rate last month", "SELECT 100 * count(*) FILTER (WHERE result = 'pass') / count(*) FROM quality_reviews WHERE assessed_on = 'last month'"]
    - ["worst 3 call reviews", "SELECT * FROM quality_reviews ORDER BY mark ASC LIMIT 3", "Book a coaching session"]
    - ["average mark monthly for 2026", "SELECT month(assessed_on), avg(mark) FROM quality_reviews WHERE assessed_on = '2026' GROUP BY month(assessed_on)"]
    - ["how much comes out of my pay each month for benefits", "SELECT sum(monthly_deduction) FROM my_perks", "View payslip"]
    - ["who supplies my gym perk", "SELECT supplier FROM my_perks WHERE perk_name LIKE '%gym%'"]
    - ["whos away today and why", "SELECT agent_name, category FROM my_agents JOIN agent_time_off WHERE off_date = 'today'", "Log an absence"]
    - ["which queue fails the most call reviews", "SELECT queue FROM my_agents JOIN quality_reviews WHERE result = 'fail' GROUP BY queue ORDER BY count(*) DESC LIMIT 1"]
    - ["desk phone Bronwyn Teo", "SELECT desk_phone FROM coworker WHERE emp_name = 'Bronwyn Teo'"]
    - ["how many staff has Wholesale got", "SELECT staff_count FROM division WHERE division_name = 'Wholesale'"]
    - ["when did my contract kick off", "SELECT commenced FROM my_contract"]
    - ["got a tricky one with an agent, who's the HR partner for my division", "SELECT emp_name FROM coworker WHERE emp_no = (SELECT hr_partner_no FROM division WHERE division_no = (SELECT division_no FROM my_contract))", "Open an HR case"]
    - ["who marked QA-1180", "SELECT emp_name FROM coworker WHERE emp_no = (SELECT assessor_no FROM quality_reviews WHERE qa_no = 'QA-1180')"]
    - ["how many times has Jai Singh been late this year", "SELECT count(*) FROM agent_time_off WHERE category = 'lateness' AND off_date = 'this year' AND agent_no = (SELECT agent_no FROM my_agents WHERE agent_name = 'Jai Singh')", "Issue a warning"]
    - ["agents with no call review this month", "SELECT agent_name FROM my_agents WHERE agent_no NOT IN (SELECT agent_no FROM quality_reviews WHERE assessed_on = 'this month')"]
    - ["Bronwyn Teo, in which city is her division", "SELECT city FROM division WHERE division_no = (SELECT division_no FROM coworker WHERE emp_name = 'Bronwyn Teo')"]
    - ["who got the top mark yesterday", "SELECT agent_name FROM my_agents WHERE agent_no = (SELECT agent_no FROM quality_reviews WHERE assessed_on = 'yesterday' ORDER BY mark DESC LIMIT 1)"]
    - ["Jai Singh annual leave balance // lieu?", "SELECT lieu_hrs FROM my_agents WHERE agent_name = 'Jai Singh'"]
    - ["team hours of carers leave in Q1 // same for Q4", "SELECT sum(hrs) FROM agent_time_off WHERE category = 'carers' AND off_date = 'Q4'"]
    - ["who do i report to // whats their email", "SELECT email FROM coworker WHERE emp_no = (SELECT leader_no FROM my_contract)"]
    - ["what perks are my agents signed up for", "SEARCH", "Join a perk"]
    - ["what mark counts as a pass on a call review", "SEARCH"]
    - ["my team's average handle time", "SEARCH"]
    - ["does my classification get weekend penalty rates", "SEARCH (SELECT classification FROM my_contract)"]
    - ["Jai's passed probation, make it official", "START", "Confirm probation"]
    - ["can u book Keira a coaching session tomorrow arvo?", "START", "Book a coaching session"]
    - ["could i drop the gym membership?", "START", "Cancel a perk"]
    - ["show me next week's roster", "START", "View the roster"]
# Charity; the people and finance officer.
- tables:
    teams: {about: "Every team with its staffing and yearly budget.", columns: "team_id team_name directorate lead_no staff_total volunteers budget spend_to_date", values: {directorate: [fundraising, services, campaigns, operations]}}
    roles_open: {about: "Roles being recruited.", columns: "role_id role_title team_id basis annual_pay posted deadline recruiter_no", values: {basis: [full_time, part_time, internship, volunteer]}}
    applicants: {about: "People who applied for the roles.", columns: "applicant_id applicant_name role_id received progress years_experience is_internal references_in", values: {progress: [new, shortlisted, interviewed, offered, withdrawn, unsuccessful]}}
    claims_to_check: {about: "Staff expense claims waiting for the user's check.", columns: "claim_ref claimant_no team_id expense_type total claimed_on has_receipt", values: {expense_type: [mileage, rail, subsistence, accommodation, postage]}}
    whos_who: {one: true, about: "A member of staff, by name or number.", columns: "staff_no name job_role email telephone managed_by team_id"}
    my_terms: {one: true, about: "The user's terms of employment.", columns: "staff_no job_role weekly_hours notice_weeks managed_by team_id"}
  questions:
    - ["teams with more volunteers than paid staff", "SELECT team_name FROM teams WHERE volunteers > staff_total"]
    - ["trustees want the underspend for each directorate", "SELECT directorate, sum(budget - spend_to_date) FROM teams GROUP BY directorate", "Submit a budget"]
    - ["which team spends most per head of staff", "SELECT team_name FROM teams ORDER BY spend_to_date / staff_total DESC LIMIT 1"]
    - ["paid headcount outside fundraising", "SELECT sum(staff_total) FROM teams WHERE directorate != 'fundraising'"]
    - ["are we recruiting any interns", "SELECT role_title FROM roles_open WHERE basis = 'internship'", "Post a role"]
    - ["salary cost if we fill all the full time vacancies", "SELECT sum(annual_pay) FROM roles_open WHERE basis = 'full_time'"]
    - ["roles with no deadline set", "SELECT role_title FROM roles_open WHERE deadline IS NULL"]
    - ["who've we offered to where the refs havent come back", "SELECT applicant_name FROM applicants WHERE progress = 'offered' AND references_in = false", "Request references"]
    - ["how many applicants pulled out", "SELECT count(*) FROM applicants WHERE progress = 'withdrawn'"]
    - ["external candidates with at least 8 yrs experiance", "SELECT applicant_name FROM applicants WHERE is_internal = false AND years_experience >= 8", "Shortlist an applicant"]
    - ["claims over 25 quid missing a receipt", "SELECT * FROM claims_to_check WHERE total > 25 AND has_receipt = false", "Query a claim"]
    - ["how much in train fares is waiting to be checked", "SELECT sum(total) FROM claims_to_check WHERE expense_type = 'rail'"]
    - ["total of childcare claims in my pile", "SELECT sum(total) FROM claims_to_check WHERE expense_type = 'childcare'", "Claim expenses"]
    - ["how many unchecked claims date from before February", "SELECT count(*) FROM claims_to_check WHERE claimed_on < 'February'"]
    - ["who's on the shortlist for Grants Officer", "SELECT applicant_name FROM applicants JOIN roles_open WHERE progress = 'shortlisted' AND role_title = 'Grants Officer'", "Shortlist an applicant"]
    - ["value of claims to check, by directorate", "SELECT directorate, sum(total) FROM claims_to_check JOIN teams GROUP BY directorate"]
    - ["Would you have an email address and telephone number for Edith Okonkwo?", "SELECT email, telephone FROM whos_who WHERE name = 'Edith Okonkwo'"]
    - ["how many weeks notice is on my own contract", "SELECT notice_weeks FROM my_terms", "Hand in notice"]
    - ["job of staff no S381", "SELECT job_role FROM whos_who WHERE staff_no = 'S381'"]
    - ["who sent in the dearest hotel claim", "SELECT name FROM whos_who WHERE staff_no = (SELECT claimant_no FROM claims_to_check WHERE expense_type = 'accommodation' ORDER BY total DESC LIMIT 1)"]
    - ["phone number of the Helpline lead", "SELECT telephone FROM whos_who WHERE staff_no = (SELECT lead_no FROM teams WHERE team_name = 'Helpline')"]
    - ["which team would Samir Khoury be joining if he gets the job", "SELECT team_name FROM teams WHERE team_id = (SELECT team_id FROM roles_open WHERE role_id = (SELECT role_id FROM applicants WHERE applicant_name = 'Samir Khoury'))"]
    - ["roles where im the recruiter", "SELECT role_title FROM roles_open WHERE recruiter_no = (SELECT staff_no FROM my_terms)", "Post a role"]
    - ["how much is Edith Okonkwo waiting to get back in expenses", "SELECT sum(total) FROM claims_to_check WHERE claimant_no = (SELECT staff_no FROM whos_who WHERE name = 'Edith Okonkwo')", "Pay a claim"]
    - ["teams that arent hiring anyone", "SELECT team_name FROM teams WHERE team_id NOT IN (SELECT team_id FROM roles_open)"]
    - ["budget for Legacies // and how much have they got through", "SELECT spend_to_date FROM teams WHERE team_name = 'Legacies'"]
    - ["applications received last week // internal ones?", "SELECT * FROM applicants WHERE received = 'last week' AND is_internal = true"]
    - ["which role was posted most recently // who's recruiting for it", "SELECT name FROM whos_who WHERE staff_no = (SELECT recruiter_no FROM roles_open ORDER BY posted DESC LIMIT 1)"]
    - ["what's the pence per mile for volunteers", "SEARCH", "Claim expenses"]
    - ["do internal applicants need references too", "SEARCH"]
    - ["how much did the christmas appeal raise", "SEARCH"]
    - ["what's next year's pay award likely to be", "SEARCH"]
    - ["can you chase up Samir Khoury's referees?", "START", "Request references"]
    - ["pass EX-604 for payment", "START", "Pay a claim"]
    - ["could we let the unsuccessful Grants Officer applicants know?", "START", "Send rejection letters"]
    - ["advertise a part time helpline adviser, 24000 pro rata", "START", "Post a role"]
