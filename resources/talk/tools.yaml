# Model-written and model-labelled.
tools:
  - name: hr.leave_balance
    about: Look up how much leave an employee has left.
    takes:
      employee: {type: string, description: Name of the employee.}
      leave_type: {type: string, enum: [annual, sick, parental, unpaid], description: Kind of leave. Default annual.}
      year: {type: integer, description: The leave year.}
    needs: [employee]
    turns:
      - {say: "For 2026, how many sick days did Amara Nwosu have left?", gives: {year: "2026", leave_type: sick, employee: Amara Nwosu}}
      - {say: "its dev from floor 4, can you check the leave balance for tomasz wrona", gives: {employee: tomasz wrona}}
  - name: headcount_report
    about: Count the staff in a department.
    takes:
      department: {type: string, description: The department to count.}
      site: {type: string, description: Office location.}
      include_contractors: {type: boolean, description: Whether contractors are counted. Default false.}
    needs: [department]
    turns:
      - {say: "How many people does our Porto office have in procurement, contractors and all?", gives: {site: Porto, department: procurement, include_contractors: true}}
      - {say: "Headcount for customer support please. I need it for my 3pm with Lena.", gives: {department: customer support}}
  - name: payroll.get_payslip
    about: Fetch one payslip.
    takes:
      staff_no: {type: string, description: Staff number.}
      period: {type: string, description: The pay month.}
      fmt: {type: string, enum: [pdf, csv, html], description: File format. Default pdf.}
    needs: [staff_no, period]
    turns:
      - {say: "Pull the January 2027 payslip for E-40918.", gives: {period: January 2027, staff_no: E-40918}}
      - {say: "need my november payslip as csv, the pdf wont open", gives: {period: november, fmt: csv}}
  - name: fx.convert
    about: Convert an amount between two currencies.
    takes:
      amount: {type: number, description: How much to convert.}
      source: {type: string, description: The currency held.}
      target: {type: string, description: The currency wanted.}
      rate_date: {type: string, description: Day of the exchange rate. Default today.}
    needs: [amount, source, target]
    turns:
      - {say: "How many rand would I get for 750 kroner?", gives: {target: rand, amount: "750", source: kroner}}
      - {say: "Change 12,400 THB into CHF at the rate on 14 February.", gives: {amount: "12,400", source: THB, target: CHF, rate_date: 14 February}}
  - name: overtimePay
    about: Calculate pay for overtime worked.
    takes:
      hourly_rate: {type: number, description: Normal pay per hour.}
      extra_hours: {type: number, description: Overtime hours worked.}
      multiplier: {type: number, description: Overtime factor. Default 1.5.}
    needs: [hourly_rate, extra_hours]
    turns:
      - {say: "I did 11 hours on top of my usual 37, and I'm on £16.20 an hour. What's the overtime worth?", gives: {extra_hours: "11", hourly_rate: "£16.20"}}
      - {say: "overtime at 1.75x for 6.5 hrs, base is 22", gives: {multiplier: "1.75", extra_hours: "6.5", hourly_rate: "22"}}
  - name: ledger.spend_by_category
    about: Total the spending in chosen categories.
    takes:
      categories: {type: array, items: {type: string}, description: Spending categories to total.}
      cost_centre: {type: string, description: Cost centre code.}
      quarter: {type: string, enum: [Q1, Q2, Q3, Q4], description: The quarter.}
    needs: [categories]
    turns:
      - {say: "What did CC-210 spend on postage, software and office furniture in the third quarter?", gives: {cost_centre: CC-210, categories: [postage, software, office furniture], quarter: Q3}}
      - {say: "Total up advertising and printing. Don't bother with travel, I've got that one.", gives: {categories: [advertising, printing]}}
  - name: invoices.search
    about: Find supplier invoices.
    takes:
      supplier: {type: string, description: Who sent the invoice.}
      min_total: {type: number, description: Smallest total to show.}
      max_total: {type: number, description: Largest total to show.}
      status: {type: string, enum: [paid, open, overdue, disputed], description: Payment status.}
    needs: [supplier]
    turns:
      - {say: "Anything under €9,000 but over €2,500 from Brandt Metall that's past its due date?", gives: {max_total: "€9,000", min_total: "€2,500", supplier: Brandt Metall, status: overdue}}
      - {say: "show invoices from quill & co, only the ones priya signed", gives: {supplier: quill & co}, unused: only the ones priya signed}
  - name: salary_band_lookup
    about: Get the pay range for a job.
    takes:
      job_title: {type: string, description: The role.}
      grade: {type: integer, description: Job grade.}
      country: {type: string, description: Country of employment.}
    needs: [job_title, country]
    turns:
      - {say: "In Kenya, what's the band for a grade 6 data analyst?", gives: {country: Kenya, grade: "6", job_title: data analyst}}
      - {say: "We're hiring 2 people. What is the pay range for a forklift driver?", gives: {job_title: forklift driver}}
  - name: asset.depreciation
    about: Work out yearly depreciation of an asset.
    takes:
      cost: {type: number, description: Purchase price.}
      salvage: {type: number, description: Value at the end of its life.}
      life: {type: integer, description: Useful life in years.}
      method: {type: string, enum: [straight_line, declining_balance, sum_of_years], description: Default straight_line.}
    needs: [cost, salvage, life]
    turns:
      - {say: "The lathe should fetch $3,000 after 8 years; we paid $41,000. Depreciation per year?", gives: {salvage: "$3,000", life: "8", cost: "$41,000"}}
      - {say: "Depreciate a 15000 generator down to 1200 over five years on a reducing balance basis", gives: {cost: "15000", salvage: "1200", life: five, method: declining_balance}}
  - name: org.chain_of_command
    about: Show the managers above a person.
    takes:
      person: {type: string, description: Whose managers to show.}
      levels: {type: integer, description: How many levels up. Default 1.}
    needs: [person]
    turns:
      - {say: "Ruth asked me who Kenji Morita reports to.", gives: {person: Kenji Morita}}
      - {say: "go 3 levels up the org chart from fatima el-sayed", gives: {levels: "3", person: fatima el-sayed}}
  - name: pension.project
    about: Project a pension pot at retirement.
    takes:
      age_now: {type: integer, description: Current age.}
      retire_at: {type: integer, description: Age at retirement.}
      pot: {type: number, description: Amount saved so far.}
      monthly: {type: number, description: Monthly contribution.}
      growth_pct: {type: number, description: Yearly growth in percent. Default 4.}
    needs: [age_now, retire_at, monthly]
    turns:
      - {say: "I'd like to stop at 63. I put in £340 a month, have £52,000 already and just turned 41. Where will I end up?", gives: {retire_at: "63", monthly: "£340", pot: "£52,000", age_now: "41"}}
      - {say: "im 29 with 2 kids, retiring at 67, what will my pension be at 5.5 percent growth", gives: {age_now: "29", retire_at: "67", growth_pct: "5.5"}}
  - name: vat_calc
    about: Add or remove value added tax.
    takes:
      price: {type: number, description: The price.}
      rate: {type: number, description: Tax rate in percent.}
      already_included: {type: boolean, description: Whether the price already includes the tax.}
    needs: [price, rate]
    turns:
      - {say: "At 23%, how much VAT is inside a tax-inclusive price of €615?", gives: {rate: "23", already_included: true, price: "€615"}}
      - {say: "Quote 5521 is 880 before tax. Put 20 percent VAT on it.", gives: {price: "880", already_included: false, rate: "20"}}
  - name: reports.attrition
    about: Report staff turnover between two dates.
    takes:
      teams: {type: array, items: {type: string}, description: Teams to include.}
      since: {type: string, description: Start of the period.}
      until: {type: string, description: End of the period.}
      voluntary_only: {type: boolean, description: Count only resignations.}
    needs: [since]
    turns:
      - {say: "Turnover up to December, starting from April, for sales and field service. Resignations only.", gives: {until: December, since: April, teams: [sales, field service], voluntary_only: true}}
      - {say: "The board thinks attrition is 18%. What has it really been since 1 July 2026?", gives: {since: 1 July 2026}}
  - name: budget.variance
    about: Compare actual spending with the budget.
    takes:
      planned: {type: number, description: Budgeted amount.}
      actual: {type: number, description: Amount spent.}
      line_item: {type: string, description: The budget line.}
    needs: [planned, actual]
    turns:
      - {say: "We burned 73,200 on cloud hosting against a plan of 60,000. Variance?", gives: {actual: "73,200", line_item: cloud hosting, planned: "60,000"}}
      - {say: "budgeted 4500 spent 3900, sorry 3980, whats the variance", gives: {planned: "4500", actual: "3980"}}
  - name: cashflow.npv
    about: Net present value of a series of cash flows.
    takes:
      outlay: {type: number, description: Initial investment.}
      flows: {type: array, items: {type: number}, description: Cash received each year.}
      discount: {type: number, description: Discount rate in percent.}
    needs: [flows, discount]
    turns:
      - {say: "Discounting at 7%, what's the NPV of 1200, 1800 and 2600 coming in if it costs 4000 up front?", gives: {discount: "7", flows: ["1200", "1800", "2600"], outlay: "4000"}}
      - {say: "Project 12 returns 500 then 650 then 900. NPV please.", gives: {flows: ["500", "650", "900"]}}
  - name: people.find_by_skill
    about: Find colleagues who have certain skills.
    takes:
      skills: {type: array, items: {type: string}, description: Skills they must have.}
      office: {type: string, description: Where they are based.}
      min_years: {type: integer, description: Least years of experience.}
    needs: [skills]
    turns:
      - {say: "Who in Gdansk knows welding and technical drawing?", gives: {office: Gdansk, skills: [welding, technical drawing]}}
      - {say: "I'm in Dublin but they can be anywhere: somebody with 5+ years of bookkeeping", gives: {min_years: "5", skills: [bookkeeping]}}
  - name: get_per_diem
    about: Look up the daily allowance for a work trip.
    takes:
      destination: {type: string, description: City visited.}
      home_office: {type: string, description: City the traveller is based in.}
      nights: {type: integer, description: Nights away.}
      meals_provided: {type: boolean, description: Whether the host provides meals.}
    needs: [destination]
    turns:
      - {say: "I'm based in Lyon and will be in Osaka for 4 nights, paying for all my own meals. What's the allowance?", gives: {home_office: Lyon, destination: Osaka, nights: "4", meals_provided: false}}
      - {say: "per diem for bogota, not lima, that trip got cancelled", gives: {destination: bogota}}
  - name: timesheets.summary
    about: Sum the hours booked to a project.
    takes:
      project: {type: string, description: Project name.}
      worker: {type: string, description: Whose hours to sum.}
      billable: {type: boolean, description: True for billable hours and false for non-billable.}
      group_by: {type: string, enum: [day, week, month], description: How to group the hours.}
    needs: [project]
    turns:
      - {say: "Week by week, how many billable hours has Ines put on Falcon?", gives: {group_by: week, billable: true, worker: Ines, project: Falcon}}
      - {say: "What a day. Hours on Blue Harbour please, leaving out weekends.", gives: {project: Blue Harbour}, unused: leaving out weekends}
  - name: tax.take_home
    about: Estimate pay after tax.
    takes:
      gross: {type: number, description: Yearly salary before tax.}
      region: {type: string, description: State or province of residence.}
      filing: {type: string, enum: [single, joint, head_of_household], description: Filing status.}
      dependants: {type: integer, description: Number of dependants.}
    needs: [gross, region]
    turns:
      - {say: "My wife and I file together in Oregon, 3 children. What do I keep from $96,500?", gives: {filing: joint, region: Oregon, dependants: "3", gross: "$96,500"}}
      - {say: "take home on 58k?", gives: {gross: 58k}}
  - name: breakEvenUnits
    about: Find how many units must be sold to break even.
    takes:
      fixed_costs: {type: number, description: Total fixed costs.}
      unit_price: {type: number, description: Selling price per unit.}
      unit_cost: {type: number, description: Variable cost per unit.}
    needs: [fixed_costs, unit_price, unit_cost]
    turns:
      - {say: "Each mug takes $3.10 to make and goes for $12. With overheads of $8,900, when do we break even?", gives: {unit_cost: "$3.10", unit_price: "$12", fixed_costs: "$8,900"}}
      - {say: "fixed 22000, we sell at 45, we shifted 300 last year. break even point?", gives: {fixed_costs: "22000", unit_price: "45"}}
  - name: recruiting.open_roles
    about: List open vacancies.
    takes:
      function: {type: string, description: Area of work.}
      city: {type: string, description: Where the job is.}
      contract: {type: string, enum: [permanent, fixed_term, internship], description: Contract type.}
      remote: {type: boolean, description: Only remote jobs.}
    needs: []
    turns:
      - {say: "Any internships going in Accra in marketing?", gives: {contract: internship, city: Accra, function: marketing}}
      - {say: "I've been in finance 9 years and fancy a change. What vacancies are there?", gives: {}}
  - name: benefits.compare_plans
    about: Compare health plans side by side.
    takes:
      plans: {type: array, items: {type: string}, description: Plan names.}
      cover: {type: string, enum: [self, couple, family], description: Who is covered.}
      aspect: {type: string, description: The benefit to compare on.}
    needs: [plans]
    turns:
      - {say: "For physiotherapy, how does Silver Plus stack up against Core? It's just me on the policy.", gives: {aspect: physiotherapy, plans: [Silver Plus, Core], cover: self}}
      - {say: "compare bronze, gold and flex for me, my husband and the kids", gives: {plans: [bronze, gold, flex], cover: family}}
  - name: severance_estimate
    about: Estimate redundancy pay.
    takes:
      service_years: {type: number, description: Years employed.}
      weekly_pay: {type: number, description: Gross weekly pay.}
      age: {type: integer, description: Age of the employee.}
    needs: [service_years, weekly_pay]
    turns:
      - {say: "He's 52, earns £610 a week and has been with us 17 years. What redundancy is he due?", gives: {age: "52", weekly_pay: "£610", service_years: "17"}}
      - {say: "severance for 4.5 years service at 890 weekly", gives: {service_years: "4.5", weekly_pay: "890"}}
  - name: ar.aging_report
    about: List customer debts by how late they are.
    takes:
      customer: {type: string, description: The customer who owes.}
      days_late: {type: integer, description: Least number of days overdue.}
      top: {type: integer, description: How many rows to return.}
    needs: [days_late]
    turns:
      - {say: "Give me the 15 biggest debts that are at least 90 days late.", gives: {top: "15", days_late: "90"}}
      - {say: "What does Okafor Foods owe that's 45 days or more overdue? Convert it all to dollars.", gives: {customer: Okafor Foods, days_late: "45"}, unused: Convert it all to dollars}
  - name: equity.vested_shares
    about: Work out how many granted shares have vested.
    takes:
      granted: {type: integer, description: Shares in the grant.}
      vest_months: {type: integer, description: Length of the whole schedule in months.}
      cliff_months: {type: integer, description: Months before anything vests.}
      elapsed_months: {type: integer, description: Months since the grant.}
    needs: [granted, vest_months, elapsed_months]
    turns:
      - {say: "I'm 19 months into a 48 month schedule with a 12 month cliff. How many of my 6,000 shares are mine?", gives: {elapsed_months: "19", vest_months: "48", cliff_months: "12", granted: "6,000"}}
      - {say: "900 RSUs over 36 months, how many vested so far", gives: {granted: "900", vest_months: "36"}}
  - name: policy.search
    about: Search the staff handbook.
    takes:
      topic: {type: string, description: What the policy is about.}
      country: {type: string, description: Country whose handbook to search.}
      archived: {type: boolean, description: Include old versions.}
    needs: [topic]
    turns:
      - {say: "What does the Brazil handbook say about jury duty?", gives: {country: Brazil, topic: jury duty}}
      - {say: "find the policy on gifts, old versions too, a client gave me a £70 hamper", gives: {topic: gifts, archived: true}}
  - name: calendar.public_holidays
    about: List public holidays for payroll.
    takes:
      countries: {type: array, items: {type: string}, description: Countries to list.}
      yr: {type: integer, description: Calendar year.}
    needs: [countries]
    turns:
      - {say: "2028 public holidays in Vietnam, Poland and New Zealand", gives: {yr: "2028", countries: [Vietnam, Poland, New Zealand]}}
      - {say: "I have 6 reports in Chile. Which days are holidays for them?", gives: {countries: [Chile]}}
  - name: commission.calculate
    about: Calculate sales commission.
    takes:
      sales: {type: number, description: Value sold.}
      quota: {type: number, description: The sales target.}
      pct: {type: number, description: Commission percentage.}
      rep: {type: string, description: The salesperson.}
    needs: [sales, pct]
    turns:
      - {say: "Bilal is on 6%. His target was $200,000 and he closed $245,000. What's he owed?", gives: {rep: Bilal, pct: "6", quota: "$200,000", sales: "$245,000"}}
      - {say: "commission on 18400 at 2.5 pct", gives: {sales: "18400", pct: "2.5"}}
  - name: gl.account_balance
    about: Get the balance of a ledger account.
    takes:
      account: {type: string, description: Account name.}
      entity: {type: string, description: The legal entity.}
      as_of: {type: string, description: Date of the balance.}
    needs: [account]
    turns:
      - {say: "On 31 December, what did Norvik AS have in petty cash?", gives: {as_of: 31 December, entity: Norvik AS, account: petty cash}}
      - {say: "The auditors come on Monday, so what's the balance of accrued liabilities?", gives: {account: accrued liabilities}}
  - name: pay_gap_report
    about: Report the pay gap between groups of staff.
    takes:
      dimension: {type: string, enum: [gender, ethnicity, disability, age], description: What to compare by.}
      division: {type: string, description: Part of the business.}
      measure: {type: string, enum: [mean, median], description: Which average. Default median.}
      with_bonus: {type: boolean, description: Count bonuses as pay.}
    needs: [dimension]
    turns:
      - {say: "Mean pay gap in logistics between men and women, without bonuses.", gives: {measure: mean, division: logistics, dimension: gender, with_bonus: false}}
      - {say: "Run the pay gap for retail, I mean wholesale, by ethnicity", gives: {division: wholesale, dimension: ethnicity}}
  - name: po.status
    about: Check where purchase orders stand.
    takes:
      po_numbers: {type: array, items: {type: string}, description: Purchase order numbers.}
      show_lines: {type: boolean, description: Show each line item.}
    needs: [po_numbers]
    turns:
      - {say: "Been waiting 3 weeks. Where are PO-7731 and PO-7790?", gives: {po_numbers: [PO-7731, PO-7790]}}
      - {say: "line by line status of 45000182 pls", gives: {show_lines: true, po_numbers: ["45000182"]}}
  - name: prorate_salary
    about: Scale a full-time salary to part-time hours.
    takes:
      fte_salary: {type: number, description: Full-time yearly salary.}
      hours: {type: number, description: Weekly hours actually worked.}
      full_hours: {type: number, description: Weekly hours of a full-timer. Default 40.}
    needs: [fte_salary, hours]
    turns:
      - {say: "If I drop from the standard 37.5 hours to 30, what happens to my £44,000?", gives: {full_hours: "37.5", hours: "30", fte_salary: "£44,000"}}
      - {say: "pro rata 51000 for 24 hrs a week over 3 days", gives: {fte_salary: "51000", hours: "24"}}
  - name: cards.transactions
    about: List company card transactions.
    takes:
      holder: {type: string, description: The cardholder.}
      merchant: {type: string, description: Where the card was used.}
      last_days: {type: integer, description: How many days back to look.}
      missing_receipt: {type: boolean, description: Only those with no receipt.}
    needs: [holder]
    turns:
      - {say: "In the past 60 days, what went to Staples on Morgan Reid's card?", gives: {last_days: "60", merchant: Staples, holder: Morgan Reid}}
      - {say: "which of yusuf's card payments have no receipt, skip anything under a tenner", gives: {holder: yusuf, missing_receipt: true}, unused: skip anything under a tenner}
  - name: reviews.fetch
    about: Fetch a performance review.
    takes:
      reviewee: {type: string, description: Who was reviewed.}
      reviewer: {type: string, description: Who wrote it.}
      cycle: {type: string, enum: [probation, mid_year, year_end], description: Review cycle.}
    needs: [reviewee]
    turns:
      - {say: "What did Helga write about Sanjay at the end of his probation?", gives: {reviewer: Helga, reviewee: Sanjay, cycle: probation}}
      - {say: "Open the review Noor Haddad got from Paul Achebe.", gives: {reviewee: Noor Haddad, reviewer: Paul Achebe}}
  - name: ratios.liquidity
    about: Compute a liquidity ratio.
    takes:
      assets: {type: number, description: Current assets.}
      liabilities: {type: number, description: Current liabilities.}
      inventory: {type: number, description: Value of stock held.}
      ratio: {type: string, enum: [current, quick], description: Which ratio.}
    needs: [assets, liabilities]
    turns:
      - {say: "Acid test please: we owe 310,000 short term, stock is 85,000 and current assets come to 540,000.", gives: {ratio: quick, liabilities: "310,000", inventory: "85,000", assets: "540,000"}}
      - {say: "How liquid are we with $92,000 in assets and $61,000 of liabilities?", gives: {assets: "$92,000", liabilities: "$61,000"}}
  - name: absence.bradford_score
    about: Score an absence record.
    takes:
      spells: {type: integer, description: Number of separate absences.}
      total_days: {type: integer, description: Days absent in all.}
    needs: [spells, total_days]
    turns:
      - {say: "She's missed 13 days across 4 absences. Bradford score?", gives: {total_days: "13", spells: "4"}}
      - {say: "off sick six times in 2026, whats my bradford factor", gives: {spells: six}}
  - name: revenue.forecast
    about: Forecast revenue from past monthly figures.
    takes:
      history: {type: array, items: {type: number}, description: Past monthly revenue.}
      horizon: {type: integer, description: Months to forecast.}
      product_line: {type: string, description: What is being sold.}
    needs: [history, horizon]
    turns:
      - {say: "Project garden tools 6 months out from 410, 455, 430, 498.", gives: {product_line: garden tools, horizon: "6", history: ["410", "455", "430", "498"]}}
      - {say: "The last 3 months were 12.1, 13.4 and 15.0. What about the next 2?", gives: {history: ["12.1", "13.4", "15.0"], horizon: "2"}}
  - name: relocation.cost_of_living
    about: Find the equivalent salary in another city.
    takes:
      current_city: {type: string, description: Where the employee lives now.}
      new_city: {type: string, description: Where they would move.}
      salary: {type: number, description: Present salary.}
    needs: [current_city, new_city, salary]
    turns:
      - {say: "What would I need in Zurich to live as I do on €48,000 in Valencia?", gives: {new_city: Zurich, salary: "€48,000", current_city: Valencia}}
      - {say: "leaving tulsa for seattle in 2 months, what should my pay be", gives: {current_city: tulsa, new_city: seattle}}
  - name: bond.yield
    about: Estimate the yield to maturity of a bond.
    takes:
      face: {type: number, description: Face value.}
      price: {type: number, description: Market price.}
      coupon: {type: number, description: Coupon rate in percent.}
      years_left: {type: integer, description: Years to maturity.}
    needs: [face, price, coupon, years_left]
    turns:
      - {say: "A 4.25% bond trades at 962 and repays 1000 in 7 years. Yield?", gives: {coupon: "4.25", price: "962", face: "1000", years_left: "7"}}
      - {say: "ytm: par 100, bought for 103.5, coupon 6", gives: {face: "100", price: "103.5", coupon: "6"}}
  - name: staff.anniversaries
    about: List upcoming work anniversaries.
    takes:
      milestones: {type: array, items: {type: integer}, description: Years of service to look for.}
      month: {type: string, description: Month to look in.}
      manager: {type: string, description: Limit to this manager's team.}
    needs: [month]
    turns:
      - {say: "Who under Giulia Ferri reaches 5, 10 or 25 years in June?", gives: {manager: Giulia Ferri, milestones: ["5", "10", "25"], month: June}}
      - {say: "April here. Any work anniversaries in September?", gives: {month: September}}
  - name: savings.compound
    about: Grow a deposit with compound interest.
    takes:
      deposit: {type: number, description: Starting amount.}
      apr: {type: number, description: Yearly interest in percent.}
      term: {type: integer, description: Years invested.}
      frequency: {type: string, enum: [daily, monthly, quarterly, yearly], description: How often interest is added. Default yearly.}
    needs: [deposit, apr, term]
    turns:
      - {say: "After 12 years at 3.8%, added every three months, what does ₹250,000 become?", gives: {term: "12", apr: "3.8", frequency: quarterly, deposit: "₹250,000"}}
      - {say: "I get paid monthly and have put aside 7000. At 5 percent for 3 years, what's it worth?", gives: {deposit: "7000", apr: "5", term: "3"}}
  - name: expenses.claim_history
    about: List past expense claims.
    takes:
      claimant: {type: string, description: Who made the claims.}
      approver: {type: string, description: Who decided on them.}
      category: {type: string, description: Kind of expense.}
      outcome: {type: string, enum: [approved, rejected, pending], description: The decision.}
    needs: [claimant]
    turns:
      - {say: "Which parking claims did Wei Ling turn down for Oscar?", gives: {category: parking, approver: Wei Ling, outcome: rejected, claimant: Oscar}}
      - {say: "list marta kovac's claims still waiting, oldest first", gives: {claimant: marta kovac, outcome: pending}, unused: oldest first}
  - name: stock.price_history
    about: Get past prices of a listed share.
    takes:
      ticker: {type: string, description: Ticker symbol.}
      days: {type: integer, description: Number of days of history.}
      field: {type: string, enum: [open, close, high, low], description: Which price. Default close.}
      exchange: {type: string, description: The stock exchange.}
    needs: [ticker, days]
    turns:
      - {say: "30 days of opening prices on the LSE for ULVR", gives: {days: "30", field: open, exchange: LSE, ticker: ULVR}}
      - {say: "I hold 250 shares of KO and morale is low. How has it moved over 14 days?", gives: {ticker: KO, days: "14"}}
  - name: algebra.quadratic_roots
    about: Solve a quadratic equation.
    takes:
      a: {type: number, description: Coefficient of x squared.}
      b: {type: number, description: Coefficient of x.}
      c: {type: number, description: Constant term.}
      allow_complex: {type: boolean, description: Return complex roots too.}
    needs: [a, b, c]
    turns:
      - {say: "Solve 3x^2 + 14x + 8 = 0.", gives: {a: "3", b: "14", c: "8"}}
      - {say: "constant is 9, b is -4 and the leading coefficient 5. real roots only", gives: {c: "9", b: "-4", a: "5", allow_complex: false}}
  - name: cone_volume
    about: Volume of a cone.
    takes:
      radius: {type: number, description: Radius of the base.}
      height: {type: number, description: Vertical height.}
      unit: {type: string, description: Unit of length.}
    needs: [radius, height]
    turns:
      - {say: "A heap of sand stands 7 feet tall with a radius of 4.5. What's its volume?", gives: {height: "7", unit: feet, radius: "4.5"}}
      - {say: "question 6 on my puzzle sheet: cone, r=2 h=11", gives: {radius: "2", height: "11"}}
  - name: math.lcm
    about: Least common multiple of whole numbers.
    takes:
      values: {type: array, items: {type: integer}, description: The numbers.}
      show_steps: {type: boolean, description: Show the working.}
    needs: [values]
    turns:
      - {say: "Walk me through finding the LCM of 18, 24 and 40.", gives: {show_steps: true, values: ["18", "24", "40"]}}
      - {say: "lcm of these 2 numbers: 91 and 35", gives: {values: ["91", "35"]}}
  - name: calculus.integrate
    about: Evaluate a definite integral.
    takes:
      expression: {type: string, description: The function to integrate.}
      lower: {type: number, description: Lower limit.}
      upper: {type: number, description: Upper limit.}
      rule: {type: string, enum: [exact, simpson, trapezoid], description: Method. Default exact.}
    needs: [expression, lower, upper]
    turns:
      - {say: "Between -1 and 4, what's the area under x**3 + 2*x?", gives: {lower: "-1", upper: "4", expression: "x**3 + 2*x"}}
      - {say: "Integrate sin(t)/t up to 9, starting at 0.5, with Simpson's rule.", gives: {expression: "sin(t)/t", upper: "9", lower: "0.5", rule: simpson}}
  - name: count_selections
    about: Count the ways to choose items from a set.
    takes:
      n: {type: integer, description: Size of the set.}
      k: {type: integer, description: How many are chosen.}
      ordered: {type: boolean, description: Whether order matters.}
    needs: [n, k]
    turns:
      - {say: "How many ways can I pick 4 paintings out of 17 if the order doesn't matter?", gives: {k: "4", n: "17", ordered: false}}
      - {say: "twelve runners, three places on the podium, order counts. how many outcomes", gives: {n: twelve, k: three, ordered: true}}
  - name: radix.convert
    about: Rewrite a number in another base.
    takes:
      digits: {type: string, description: The number as written.}
      from_base: {type: integer, description: Its present base.}
      to_base: {type: integer, description: The base wanted.}
    needs: [digits, from_base, to_base]
    turns:
      - {say: "In base 7, what is the base 16 number 3FA?", gives: {to_base: "7", from_base: "16", digits: 3FA}}
      - {say: "turn 110101 from base 2 to base 12", gives: {digits: "110101", from_base: "2", to_base: "12"}}
  - name: series.geometric_sum
    about: Sum a geometric series.
    takes:
      first: {type: number, description: First term.}
      ratio: {type: number, description: Common ratio.}
      terms: {type: integer, description: Number of terms.}
    needs: [first, ratio, terms]
    turns:
      - {say: "Add up 15 terms, each 1.2 times the one before, beginning with 40.", gives: {terms: "15", ratio: "1.2", first: "40"}}
      - {say: "Geometric series that starts at 6 with ratio 0.25, what's the sum?", gives: {first: "6", ratio: "0.25"}}
  - name: vector.dot
    about: Dot product of two vectors.
    takes:
      u: {type: array, items: {type: number}, description: The first vector.}
      v: {type: array, items: {type: number}, description: The second vector.}
    needs: [u, v]
    turns:
      - {say: "Dot [2, -5, 7] with [4, 1, 9].", gives: {u: ["2", "-5", "7"], v: ["4", "1", "9"]}}
      - {say: "in 2 dimensions v is (0.5, 8) and u is (3, 6), scalar product?", gives: {v: ["0.5", "8"], u: ["3", "6"]}}
  - name: units.convert
    about: Convert a measurement between units.
    takes:
      value: {type: number, description: The quantity.}
      from_unit: {type: string, description: Unit it is in.}
      to_unit: {type: string, description: Unit wanted.}
      decimals: {type: integer, description: Decimal places in the answer.}
    needs: [value, from_unit, to_unit]
    turns:
      - {say: "How many hectares is 85 acres, to 2 decimal places?", gives: {to_unit: hectares, value: "85", from_unit: acres, decimals: "2"}}
      - {say: "19 nautical miles in furlongs", gives: {value: "19", from_unit: nautical miles, to_unit: furlongs}}
  - name: modPow
    about: Raise a number to a power under a modulus.
    takes:
      base: {type: integer, description: The base.}
      exponent: {type: integer, description: The power.}
      modulus: {type: integer, description: The divisor.}
    needs: [base, exponent, modulus]
    turns:
      - {say: "Working mod 97, raise 5 to the power 123.", gives: {modulus: "97", base: "5", exponent: "123"}}
      - {say: "remainder when 7^64 is divided by 13", gives: {base: "7", exponent: "64", modulus: "13"}}
  - name: mechanics.projectile_range
    about: How far a thrown object travels.
    takes:
      speed: {type: number, description: Launch speed in metres per second.}
      angle: {type: number, description: Launch angle in degrees.}
      start_height: {type: number, description: Launch height in metres. Default 0.}
      gravity: {type: number, description: Default 9.81.}
    needs: [speed, angle]
    turns:
      - {say: "From a 12 m cliff I throw a stone at 35 degrees and 18 m/s. Where does it land?", gives: {start_height: "12", angle: "35", speed: "18"}}
      - {say: "range of a 4 kg shot put at 13 m/s, 41 degrees up", gives: {speed: "13", angle: "41"}}
  - name: heat_needed
    about: Energy needed to warm a material.
    takes:
      material: {type: string, description: What is heated.}
      mass_kg: {type: number, description: Mass in kilograms.}
      t_start: {type: number, description: Starting temperature in Celsius.}
      t_end: {type: number, description: Final temperature in Celsius.}
    needs: [material, mass_kg, t_start, t_end]
    turns:
      - {say: "How much energy gets 2.5 kg of cast iron up to 220 degrees from 19?", gives: {mass_kg: "2.5", material: cast iron, t_end: "220", t_start: "19"}}
      - {say: "heat to take glycerin from 10C to 65C in a steel pan", gives: {material: glycerin, t_start: "10", t_end: "65"}}
  - name: circuit.total_resistance
    about: Combine several resistors.
    takes:
      ohms: {type: array, items: {type: number}, description: Resistances in ohms.}
      wiring: {type: string, enum: [series, parallel], description: How they are connected.}
    needs: [ohms, wiring]
    turns:
      - {say: "In parallel across a 9 volt battery I have 220, 470 and 1000 ohms. Total resistance?", gives: {wiring: parallel, ohms: ["220", "470", "1000"]}}
      - {say: "a 33 and a 6.8 ohm resistor wired one after the other", gives: {ohms: ["33", "6.8"], wiring: series}}
  - name: optics.refraction
    about: Angle of a ray after it crosses into another medium.
    takes:
      from_medium: {type: string, description: Medium the light leaves.}
      into_medium: {type: string, description: Medium the light enters.}
      incidence: {type: number, description: Angle of incidence in degrees.}
      wavelength_nm: {type: number, description: Wavelength in nanometres.}
    needs: [from_medium, into_medium, incidence]
    turns:
      - {say: "A beam enters diamond from water at 28 degrees. How does it bend?", gives: {into_medium: diamond, from_medium: water, incidence: "28"}}
      - {say: "532 nm light passing out of crown glass into air, hitting at 20°", gives: {wavelength_nm: "532", from_medium: crown glass, into_medium: air, incidence: "20"}}
  - name: kinematics.acceleration
    about: Average acceleration from a change in speed.
    takes:
      v0: {type: number, description: Initial speed.}
      v1: {type: number, description: Final speed.}
      seconds: {type: number, description: Time taken.}
    needs: [v0, v1, seconds]
    turns:
      - {say: "In 8 seconds the tram slows to 3 m/s, having been doing 15. Acceleration?", gives: {seconds: "8", v1: "3", v0: "15"}}
      - {say: "a 1400 kg car goes from 5 to 27 m/s in 6.2 s whats the accel", gives: {v0: "5", v1: "27", seconds: "6.2"}}
  - name: sound_speed
    about: Speed of sound in a substance.
    takes:
      medium: {type: string, description: The substance.}
      celsius: {type: number, description: Its temperature. Default 20.}
      out: {type: string, enum: [m/s, km/h, mph], description: Unit of the answer.}
    needs: [medium]
    turns:
      - {say: "In miles per hour, how fast does sound move through seawater at 4 degrees?", gives: {out: mph, medium: seawater, celsius: "4"}}
      - {say: "I know it's about 343 in air, but what is the speed of sound in helium?", gives: {medium: helium}}
  - name: decay.remaining
    about: How much of a radioactive isotope is left.
    takes:
      isotope: {type: string, description: The isotope.}
      grams: {type: number, description: Starting mass.}
      elapsed: {type: number, description: Time passed.}
      time_unit: {type: string, enum: [hours, days, years], description: Unit of the time passed.}
    needs: [isotope, grams, elapsed]
    turns:
      - {say: "After 9000 years, what's left of 60 g of carbon-14?", gives: {elapsed: "9000", time_unit: years, grams: "60", isotope: carbon-14}}
      - {say: "tritium, 0.8 grams to begin with, how much remains", gives: {isotope: tritium, grams: "0.8"}}
  - name: orbit.period
    about: Time for a satellite to circle a body.
    takes:
      body: {type: string, description: The planet or moon orbited.}
      altitude_km: {type: number, description: Height above the surface.}
    needs: [body, altitude_km]
    turns:
      - {say: "A 900 kg probe launched from Earth now sits 380 km above Mars. How long is one orbit?", gives: {altitude_km: "380", body: Mars}}
      - {say: "orbital period round europa at 100km", gives: {body: europa, altitude_km: "100"}}
  - name: wire.voltage_drop
    about: Voltage lost along a cable.
    takes:
      length_m: {type: number, description: Cable length in metres.}
      area_mm2: {type: number, description: Cross-section in square millimetres.}
      amps: {type: number, description: Current carried.}
      metal: {type: string, description: Conductor metal. Default copper.}
    needs: [length_m, area_mm2, amps]
    turns:
      - {say: "Pulling 32 A through aluminium cable, 10 mm2 and 45 metres long, what drop do I get?", gives: {amps: "32", metal: aluminium, area_mm2: "10", length_m: "45"}}
      - {say: "voltage drop 60m run of 2.5 sq mm at 13 amps, allow for it being buried", gives: {length_m: "60", area_mm2: "2.5", amps: "13"}, unused: allow for it being buried}
  - name: stats.spread
    about: Measure the spread of some numbers.
    takes:
      data: {type: array, items: {type: number}, description: The observations.}
      measure: {type: string, enum: [stdev, variance, range, iqr], description: Which measure.}
      is_sample: {type: boolean, description: True for a sample and false for a whole population.}
    needs: [data, measure]
    turns:
      - {say: "Sample standard deviation of 4.2, 5.9, 3.7, 6.1 and 5.0?", gives: {is_sample: true, measure: stdev, data: ["4.2", "5.9", "3.7", "6.1", "5.0"]}}
      - {say: "my 4 commutes took 31 44 28 52 minutes, interquartile range pls", gives: {data: ["31", "44", "28", "52"], measure: iqr}}
  - name: binomial_probability
    about: Chance of a number of successes in repeated trials.
    takes:
      trials: {type: integer, description: Number of attempts.}
      successes: {type: integer, description: Number of successes.}
      p: {type: number, description: Chance of success each time.}
      tail: {type: string, enum: [exactly, at_least, at_most], description: Default exactly.}
    needs: [trials, successes, p]
    turns:
      - {say: "Each seed sprouts with probability 0.7. What's the chance that 16 or more out of 20 do?", gives: {p: "0.7", successes: "16", tail: at_least, trials: "20"}}
      - {say: "50 calls, no more than 3 sales, how likely is that", gives: {trials: "50", tail: at_most, successes: "3"}}
  - name: stats.z_score
    about: Standardise a value.
    takes:
      x: {type: number, description: The observed value.}
      mu: {type: number, description: Population mean.}
      sigma: {type: number, description: Standard deviation.}
    needs: [x, mu, sigma]
    turns:
      - {say: "Heights average 171 give or take an SD of 8. Where does 190 fall?", gives: {mu: "171", sigma: "8", x: "190"}}
      - {say: "z for 62 when the deviation is 4.4 and the mean 55", gives: {x: "62", sigma: "4.4", mu: "55"}}
  - name: survey.sample_size
    about: How many people a survey needs.
    takes:
      population: {type: integer, description: Size of the whole group.}
      confidence: {type: number, description: Confidence level in percent. Default 95.}
      margin: {type: number, description: Margin of error in percent.}
    needs: [margin]
    turns:
      - {say: "I want to be within 3%, with 99% confidence, for a town of 42,000. How many do I ask?", gives: {margin: "3", confidence: "99", population: "42,000"}}
      - {say: "The poll has 10 questions. Sample size for a 4.5 point margin?", gives: {margin: "4.5"}}
  - name: two_sample_t
    about: Test whether two groups have different means.
    takes:
      control: {type: array, items: {type: number}, description: Values for the untreated group.}
      treated: {type: array, items: {type: number}, description: Values for the treated group.}
      alpha: {type: number, description: Significance level. Default 0.05.}
    needs: [control, treated]
    turns:
      - {say: "Fertilised plots gave 14, 17, 16 and the unfertilised ones 11, 12, 10. Significant at 0.01?", gives: {treated: ["14", "17", "16"], control: ["11", "12", "10"], alpha: "0.01"}}
      - {say: "t test, control 7.1 6.8 7.4 vs treatment 7.9 8.3 7.7, one tailed", gives: {control: ["7.1", "6.8", "7.4"], treated: ["7.9", "8.3", "7.7"]}, unused: one tailed}
  - name: regression.fit
    about: Fit a regression on a stored data set.
    takes:
      dataset: {type: string, description: Name of the data set.}
      outcome: {type: string, description: Variable to predict.}
      predictors: {type: array, items: {type: string}, description: Explanatory variables.}
      standardise: {type: boolean, description: Scale the variables first.}
    needs: [outcome, predictors]
    turns:
      - {say: "Use floor area, age and distance to predict rent in flats_2026.", gives: {predictors: [floor area, age, distance], outcome: rent, dataset: flats_2026}}
      - {say: "regress yield on rainfall and sunshine, no scaling", gives: {outcome: yield, predictors: [rainfall, sunshine], standardise: false}}
  - name: ab_test.compare
    about: Compare conversion of two page versions.
    takes:
      views_a: {type: integer, description: Views of version A.}
      sales_a: {type: integer, description: Sales from version A.}
      views_b: {type: integer, description: Views of version B.}
      sales_b: {type: integer, description: Sales from version B.}
    needs: [views_a, sales_a, views_b, sales_b]
    turns:
      - {say: "B got 96 sales from 2100 views, A got 71 from 2050. Is B really better?", gives: {sales_b: "96", views_b: "2100", sales_a: "71", views_a: "2050"}}
      - {say: "after 14 days A has 800 views and 22 orders while B has 760 views and 35 orders", gives: {views_a: "800", sales_a: "22", views_b: "760", sales_b: "35"}}
  - name: random.draw
    about: Draw random numbers from a distribution.
    takes:
      distribution: {type: string, description: Name of the distribution.}
      count: {type: integer, description: How many numbers.}
      seed: {type: integer, description: Random seed.}
    needs: [distribution, count]
    turns:
      - {say: "With seed 77, give me 500 draws from an exponential distribution.", gives: {seed: "77", count: "500", distribution: exponential}}
      - {say: "some lognormal numbers please, not uniform ones", gives: {distribution: lognormal}}
  - name: chart.plot
    about: Plot one variable against another.
    takes:
      x_axis: {type: string, description: Variable along the bottom.}
      y_axis: {type: string, description: Variable up the side.}
      kind: {type: string, enum: [line, bar, scatter], description: Chart type.}
      colour: {type: string, description: Colour of the marks.}
    needs: [x_axis, y_axis]
    turns:
      - {say: "Scatter fuel use against speed, in dark green.", gives: {kind: scatter, y_axis: fuel use, x_axis: speed, colour: dark green}}
      - {say: "For slide 8, put month along the bottom and complaints up the side.", gives: {x_axis: month, y_axis: complaints}}
  - name: wildlife.population
    about: Estimated numbers of a species in an area.
    takes:
      species: {type: string, description: Common name of the animal.}
      area: {type: string, description: Country or region.}
      year: {type: integer, description: Year of the estimate.}
    needs: [species, area]
    turns:
      - {say: "Back in 2015, what was Mongolia's snow leopard population?", gives: {year: "2015", area: Mongolia, species: snow leopard}}
      - {say: "saw 3 of them today! how many puffins are there", gives: {species: puffins}}
  - name: dna.transform
    about: Transform a DNA sequence.
    takes:
      sequence: {type: string, description: The bases.}
      operation: {type: string, enum: [transcribe, translate, reverse_complement], description: What to do.}
      frame: {type: integer, description: Reading frame. Default 1.}
    needs: [sequence, operation]
    turns:
      - {say: "In frame 2, what protein does ATGGCCATTGTAATG code for?", gives: {frame: "2", operation: translate, sequence: ATGGCCATTGTAATG}}
      - {say: "ggatccttaa into rna please", gives: {sequence: ggatccttaa, operation: transcribe}}
  - name: ecology.predator_prey
    about: Simulate a predator and its prey.
    takes:
      predator: {type: string, description: The hunting species.}
      prey: {type: string, description: The hunted species.}
      n_predator: {type: integer, description: Starting number of predators.}
      n_prey: {type: integer, description: Starting number of prey.}
      years: {type: integer, description: Years to simulate.}
    needs: [predator, prey]
    turns:
      - {say: "Put 900 moose on an island with 24 wolves and run it for 40 years.", gives: {n_prey: "900", prey: moose, n_predator: "24", predator: wolves, years: "40"}}
      - {say: "model barn owls feeding on voles, with a drought halfway through", gives: {predator: barn owls, prey: voles}, unused: with a drought halfway through}
  - name: cell.organelle_info
    about: Explain what a part of a cell does.
    takes:
      organelle: {type: string, description: The cell part.}
      cell_type: {type: string, description: Kind of cell.}
      detailed: {type: boolean, description: Give a long answer.}
    needs: [organelle]
    turns:
      - {say: "In a liver cell, what does the smooth endoplasmic reticulum do? Keep it brief.", gives: {cell_type: liver, organelle: smooth endoplasmic reticulum, detailed: false}}
      - {say: "tell me about lysosomes in as much depth as you can", gives: {organelle: lysosomes, detailed: true}}
  - name: genetics.cross
    about: Predict the offspring of two parents.
    takes:
      mother: {type: string, description: Genotype of the mother.}
      father: {type: string, description: Genotype of the father.}
      trait: {type: string, description: The trait studied.}
    needs: [mother, father]
    turns:
      - {say: "For coat colour, the sire is Bb and the dam is bb. What will the 6 pups be?", gives: {trait: coat colour, father: Bb, mother: bb}}
      - {say: "punnett square mum AaRr dad aaRR", gives: {mother: AaRr, father: aaRR}}
  - name: plants.care_guide
    about: How to look after a plant.
    takes:
      plant: {type: string, description: The plant.}
      soil: {type: string, description: Soil type.}
      season: {type: string, enum: [spring, summer, autumn, winter], description: Time of year.}
      indoors: {type: boolean, description: Whether it is kept inside.}
    needs: [plant]
    turns:
      - {say: "My garden is all clay. How do I look after lavender out there in the fall?", gives: {soil: clay, plant: lavender, indoors: false, season: autumn}}
      - {say: "I've killed 2 ferns already, so how do I keep the peace lily in my bedroom alive?", gives: {plant: peace lily, indoors: true}}
  - name: taxonomy.common_ancestor
    about: Find when organisms last shared an ancestor.
    takes:
      organisms: {type: array, items: {type: string}, description: The organisms to compare.}
      draw_tree: {type: boolean, description: Include a tree diagram.}
    needs: [organisms]
    turns:
      - {say: "When did the hippo, the blue whale and the pig split? Draw me the tree.", gives: {organisms: [hippo, blue whale, pig], draw_tree: true}}
      - {say: "my 7 year old asks how closely related crocodiles and chickens are", gives: {organisms: [crocodiles, chickens]}}
  - name: body.energy_needs
    about: Estimate daily calorie needs.
    takes:
      weight: {type: number, description: Weight in kilograms.}
      height: {type: number, description: Height in centimetres.}
      age: {type: integer, description: Age in years.}
      sex: {type: string, enum: [female, male], description: Sex.}
      activity: {type: string, enum: [sedentary, moderate, very_active], description: Activity level.}
    needs: [weight, height, age]
    turns:
      - {say: "I'm a woman of 46, 163 cm and 70 kg, and I sit all day. Calories?", gives: {sex: female, age: "46", height: "163", weight: "70", activity: sedentary}}
      - {say: "i weigh 88 (was 95 last year) and im 181 tall, how much should i eat", gives: {weight: "88", height: "181"}}
  - name: birds.identify
    about: Suggest which bird was seen.
    takes:
      colours: {type: array, items: {type: string}, description: Colours of the plumage.}
      habitat: {type: string, description: Kind of place it was in.}
      length_cm: {type: number, description: Rough length.}
    needs: [colours]
    turns:
      - {say: "Down on the salt marsh at 6 this morning I saw a black and white bird, about 40 cm long.", gives: {habitat: salt marsh, colours: [black, white], length_cm: "40"}}
      - {say: "what bird is yellow and olive, it was sat on my red car", gives: {colours: [yellow, olive]}}
  - name: caselaw.search
    about: Search court decisions.
    takes:
      subject: {type: string, description: The legal issue.}
      court: {type: string, description: The court.}
      from_year: {type: integer, description: Earliest year.}
      to_year: {type: integer, description: Latest year.}
    needs: [subject]
    turns:
      - {say: "Court of Appeal rulings on adverse possession, no later than 2020 and no earlier than 2004.", gives: {court: Court of Appeal, subject: adverse possession, to_year: "2020", from_year: "2004"}}
      - {say: "defamation cases from 2018 on, only where the publisher won", gives: {subject: defamation, from_year: "2018"}, unused: only where the publisher won}
  - name: docket.find
    about: Find a lawsuit by its parties.
    takes:
      plaintiff: {type: string, description: Who sued.}
      defendant: {type: string, description: Who was sued.}
      state: {type: string, description: Where it was filed.}
    needs: [defendant]
    turns:
      - {say: "Harlow Mining was sued by Teresa Quintero in Nevada. Find the case.", gives: {defendant: Harlow Mining, plaintiff: Teresa Quintero, state: Nevada}}
      - {say: "look up abbott v. greenline dairies", gives: {plaintiff: abbott, defendant: greenline dairies}}
  - name: limitation_period
    about: How long there is to bring a claim.
    takes:
      claim: {type: string, description: Type of claim.}
      jurisdiction: {type: string, description: Whose law applies.}
      minor: {type: boolean, description: Whether the claimant was a child.}
    needs: [claim, jurisdiction]
    turns:
      - {say: "In Ontario, how long do I have to sue for medical negligence? I was a child at the time.", gives: {jurisdiction: Ontario, claim: medical negligence, minor: true}}
      - {say: "It's been 4 years. Is it too late for breach of contract?", gives: {claim: breach of contract}}
  - name: law.penalty_lookup
    about: Look up the penalty for an offence.
    takes:
      offence: {type: string, description: The crime.}
      place: {type: string, description: Country or state.}
      priors: {type: integer, description: Number of earlier convictions.}
    needs: [offence, place]
    turns:
      - {say: "With 2 previous convictions, what does a 34 year old face for shoplifting in Queensland?", gives: {priors: "2", offence: shoplifting, place: Queensland}}
      - {say: "penalty for littering in singapore", gives: {offence: littering, place: singapore}}
  - name: contract.draft
    about: Draft a simple tenancy agreement.
    takes:
      landlord: {type: string, description: The owner.}
      tenant: {type: string, description: The renter.}
      rent: {type: number, description: Monthly rent.}
      deposit: {type: number, description: Security deposit.}
      clauses: {type: array, items: {type: string}, description: Extra topics to cover.}
    needs: [landlord, tenant, rent]
    turns:
      - {say: "Ama Boateng is renting from Viktor Lind, £1,400 down and £950 a month. Add clauses on pets and subletting.", gives: {tenant: Ama Boateng, landlord: Viktor Lind, deposit: "£1,400", rent: "£950", clauses: [pets, subletting]}}
      - {say: "draw up a lease, mrs dhillon is letting flat 12 to joe carr", gives: {landlord: mrs dhillon, tenant: joe carr}}
  - name: trademark.check
    about: See whether a mark is registered.
    takes:
      mark: {type: string, description: The brand name.}
      goods: {type: string, description: What it would be used on.}
      registry: {type: string, enum: [US, EU, UK, world], description: Register to search.}
    needs: [mark]
    turns:
      - {say: "I make candles. Has anyone in Britain registered Moth & Ember for them?", gives: {goods: candles, registry: UK, mark: Moth & Ember}}
      - {say: "tell us if zippo grande is taken as a trademark", gives: {mark: zippo grande}}
  - name: statute.get_section
    about: Fetch a section of an act.
    takes:
      act: {type: string, description: Title of the act without its year.}
      year: {type: integer, description: Year it was passed.}
      section: {type: integer, description: Section number.}
      as_amended: {type: boolean, description: True for today's text and false for the original.}
    needs: [act, section]
    turns:
      - {say: "Show section 20 of the Equality Act 2010 as first enacted.", gives: {section: "20", act: Equality Act, year: "2010", as_amended: false}}
      - {say: "Sale of Goods Act s.14, no wait, s.13", gives: {act: Sale of Goods Act, section: "13"}}
  - name: lawyers.find
    about: Find a lawyer nearby.
    takes:
      specialty: {type: string, description: Field of law.}
      town: {type: string, description: Where to look.}
      max_fee: {type: number, description: Highest hourly fee.}
      language: {type: string, description: Language they must speak.}
    needs: [specialty, town]
    turns:
      - {say: "Need someone who speaks Tagalog, up to $250 an hour, in Fresno, for immigration.", gives: {language: Tagalog, max_fee: "$250", town: Fresno, specialty: immigration}}
      - {say: "probate solicitor in exeter who opens saturdays, the estate is about 300k", gives: {specialty: probate, town: exeter}, unused: who opens saturdays}
  - name: patents.search
    about: Search granted patents.
    takes:
      invention: {type: string, description: What the patent covers.}
      inventor: {type: string, description: Who invented it.}
      owner: {type: string, description: Company that holds it.}
      limit: {type: integer, description: Most results to return.}
    needs: [invention]
    turns:
      - {say: "First 5 patents Bosch holds on heat pumps", gives: {limit: "5", owner: Bosch, invention: heat pumps}}
      - {say: "Did Hana Sato ever patent a folding bicycle?", gives: {inventor: Hana Sato, invention: folding bicycle}}
  - name: history.ruler_in_year
    about: Who held an office in a given year.
    takes:
      realm: {type: string, description: The country or empire.}
      year: {type: integer, description: The year.}
      title: {type: string, description: The office held.}
    needs: [realm, year]
    turns:
      - {say: "In 1530, who was sultan of the Ottoman Empire?", gives: {year: "1530", title: sultan, realm: Ottoman Empire}}
      - {say: "chapter 9 is set in portugal in 1755, who was in charge", gives: {realm: portugal, year: "1755"}}
  - name: battle_details
    about: Facts about a battle.
    takes:
      battle: {type: string, description: Name of the battle.}
      facts: {type: array, items: {type: string}, description: Which facts are wanted.}
      with_map: {type: boolean, description: Include a map.}
    needs: [battle]
    turns:
      - {say: "I'd like the commanders, casualties and outcome for Lepanto, plus a map.", gives: {facts: [commanders, casualties, outcome], battle: Lepanto, with_map: true}}
      - {say: "what happened at adwa", gives: {battle: adwa}}
  - name: history.timeline
    about: List events in a place over a span of years.
    takes:
      place: {type: string, description: Country or city.}
      start: {type: integer, description: First year.}
      end: {type: integer, description: Last year.}
      theme: {type: string, description: Kind of events.}
    needs: [place, start, end]
    turns:
      - {say: "Give me a timeline of trade from 1600 to 1750 in Gujarat.", gives: {theme: trade, start: "1600", end: "1750", place: Gujarat}}
      - {say: "Korea up until 1910, going back as far as 1860, keep it to one page", gives: {place: Korea, end: "1910", start: "1860"}, unused: keep it to one page}
  - name: old_money_value
    about: What a historical sum is worth in another year.
    takes:
      sum: {type: number, description: The amount.}
      then: {type: integer, description: Year the sum is from.}
      now: {type: integer, description: Year to express it in. Default this year.}
      currency: {type: string, description: The currency.}
    needs: [sum, then]
    turns:
      - {say: "In 1990 terms, how much was 400 guilders in 1885?", gives: {now: "1990", sum: "400", currency: guilders, then: "1885"}}
      - {say: "Grandad paid 2,300 pounds for number 14 in 1961. What's that worth?", gives: {sum: "2,300", currency: pounds, then: "1961"}}
  - name: museum.find_artifacts
    about: Search museum collections.
    takes:
      object: {type: string, description: Type of object.}
      material: {type: string, description: What it is made of.}
      culture: {type: string, description: The people who made it.}
      on_display: {type: boolean, description: Only things on show.}
    needs: [object]
    turns:
      - {say: "Are there any Olmec jade masks on show right now?", gives: {culture: Olmec, material: jade, object: masks, on_display: true}}
      - {say: "looking for combs carved from antler", gives: {object: combs, material: antler}}
  - name: invention.origin
    about: Who invented something and when.
    takes:
      thing: {type: string, description: The invention.}
      want: {type: string, enum: [person, date, place], description: Which fact to return.}
    needs: [thing]
    turns:
      - {say: "Where was the wheelbarrow invented?", gives: {want: place, thing: wheelbarrow}}
      - {say: "not the telescope, the barometer. who came up with it", gives: {thing: barometer, want: person}}
  - name: treaties.between
    about: Find treaties signed by given states.
    takes:
      parties: {type: array, items: {type: string}, description: The signing states.}
      century: {type: integer, description: The century.}
      about: {type: string, description: Subject of the treaty.}
    needs: [parties]
    turns:
      - {say: "Which 19th century treaties on fishing did France and Spain sign?", gives: {century: "19", about: fishing, parties: [France, Spain]}}
      - {say: "treaties between sweden, denmark and prussia, but not secret ones", gives: {parties: [sweden, denmark, prussia]}, unused: not secret ones}
  - name: census.search_records
    about: Search old census returns.
    takes:
      surname: {type: string, description: Family name.}
      occupation: {type: string, description: Their trade.}
      parish: {type: string, description: Where they lived.}
      census_year: {type: integer, description: Year of the census.}
    needs: [surname, census_year]
    turns:
      - {say: "The 1881 census should have a blacksmith in Ludlow called Baker.", gives: {census_year: "1881", occupation: blacksmith, parish: Ludlow, surname: Baker}}
      - {say: "My ancestor Tregear was born in 1840; look in the 1901 returns.", gives: {surname: Tregear, census_year: "1901"}}
  - name: calendars.convert_date
    about: Convert a date between calendar systems.
    takes:
      date: {type: string, description: The date as written.}
      given_in: {type: string, enum: [gregorian, julian, hijri, hebrew], description: Calendar it is in.}
      wanted_in: {type: string, enum: [gregorian, julian, hijri, hebrew], description: Calendar wanted.}
    needs: [date, wanted_in]
    turns:
      - {say: "What's the Gregorian equivalent of the Julian date 25 October 1917?", gives: {wanted_in: gregorian, given_in: julian, date: 25 October 1917}}
      - {say: "put 29 may 1453 into the islamic calendar", gives: {date: 29 may 1453, wanted_in: hijri}}
  - name: geo.distance
    about: Distance between two places.
    takes:
      origin: {type: string, description: Starting place.}
      destination: {type: string, description: End place.}
      unit: {type: string, enum: [km, miles], description: Default km.}
      by_road: {type: boolean, description: True for road distance and false for a straight line.}
    needs: [origin, destination]
    turns:
      - {say: "How far is it to Samarkand from Tbilisi as the crow flies?", gives: {destination: Samarkand, origin: Tbilisi, by_road: false}}
      - {say: "driving miles, el paso to santa fe", gives: {by_road: true, unit: miles, origin: el paso, destination: santa fe}}
  - name: geo.largest_features
    about: Rank natural features by size.
    takes:
      feature: {type: string, description: Kind of feature.}
      region: {type: string, description: Where to look.}
      n: {type: integer, description: How many to list. Default 10.}
    needs: [feature, region]
    turns:
      - {say: "What are South America's seven biggest lakes?", gives: {region: South America, n: seven, feature: lakes}}
      - {say: "largest glaciers in iceland, im going for 9 days", gives: {feature: glaciers, region: iceland}}
  - name: elevation_at
    about: Height above sea level at a point.
    takes:
      lat: {type: number, description: Latitude.}
      lon: {type: number, description: Longitude.}
      in_feet: {type: boolean, description: Answer in feet.}
    needs: [lat, lon]
    turns:
      - {say: "Elevation at longitude -70.01, latitude -32.65, in feet.", gives: {lon: "-70.01", lat: "-32.65", in_feet: true}}
      - {say: "waypoint 3 is 46.56 N 8.56 E, how high is that", gives: {lat: "46.56", lon: "8.56"}}
  - name: country.profile
    about: Basic facts about a country.
    takes:
      country: {type: string, description: The country.}
      fields: {type: array, items: {type: string}, description: Facts to return.}
    needs: [country]
    turns:
      - {say: "Capital, currency and life expectancy of Suriname?", gives: {fields: [Capital, currency, life expectancy], country: Suriname}}
      - {say: "My neighbour from Ghana keeps talking about Togo. Tell me about it.", gives: {country: Togo}}
  - name: tz.convert
    about: Convert a clock time between cities.
    takes:
      time: {type: string, description: The clock time.}
      known_city: {type: string, description: City where that time applies.}
      other_city: {type: string, description: City whose time is wanted.}
    needs: [time, known_city, other_city]
    turns:
      - {say: "What time is it in Perth when it's 4:30pm in Halifax?", gives: {other_city: Perth, time: "4:30pm", known_city: Halifax}}
      - {say: "45 min call at noon lagos time, whats that for manila", gives: {time: noon, known_city: lagos, other_city: manila}}
  - name: quakes.recent
    about: List recent earthquakes near a place.
    takes:
      near: {type: string, description: Centre of the search.}
      radius_km: {type: number, description: Search radius.}
      min_mag: {type: number, description: Smallest magnitude.}
      days: {type: integer, description: Days to look back.}
    needs: [near]
    turns:
      - {say: "In the last 21 days, any quakes of 4.5 or stronger within 300 km of Izmir?", gives: {days: "21", min_mag: "4.5", radius_km: "300", near: Izmir}}
      - {say: "felt a shake on the 12th floor, any earthquakes round wellington", gives: {near: wellington}}
  - name: trails.search
    about: Find walking trails.
    takes:
      area: {type: string, description: Where to walk.}
      max_km: {type: number, description: Longest distance.}
      max_climb_m: {type: number, description: Most ascent in metres.}
      difficulty: {type: string, enum: [easy, moderate, hard], description: How demanding.}
      dogs: {type: boolean, description: Dogs must be allowed.}
    needs: [area]
    turns:
      - {say: "No more than 400 m of climbing and 14 km, in the Vosges, and I'm bringing my spaniel.", gives: {max_climb_m: "400", max_km: "14", area: Vosges, dogs: true}}
      - {say: "Had a hard week. Gentle walks in Dartmoor that end at a station?", gives: {difficulty: easy, area: Dartmoor}, unused: that end at a station}
  - name: crops.top_producers
    about: Which countries grow the most of a crop.
    takes:
      crop: {type: string, description: The crop.}
      continent: {type: string, description: Limit to a continent.}
      year: {type: integer, description: Harvest year.}
    needs: [crop]
    turns:
      - {say: "In 2022, who in Africa grew the most sweet potato?", gives: {year: "2022", continent: Africa, crop: sweet potato}}
      - {say: "where does most vanilla come from", gives: {crop: vanilla}}
  - name: map.scale_distance
    about: Turn a length on a map into ground distance.
    takes:
      map_cm: {type: number, description: Length measured on the map.}
      scale: {type: integer, description: The scale's denominator.}
    needs: [map_cm, scale]
    turns:
      - {say: "On a 1:25000 sheet the path measures 13.4 cm. How far is that?", gives: {scale: "25000", map_cm: "13.4"}}
      - {say: "its 6 cm on map number 104, whats the real distance", gives: {map_cm: "6"}}
  - name: football.head_to_head
    about: Past results between two clubs.
    takes:
      home: {type: string, description: The home side.}
      away: {type: string, description: The visiting side.}
      last_n: {type: integer, description: Number of matches.}
      competition: {type: string, description: Limit to one competition.}
    needs: [home, away]
    turns:
      - {say: "How have Braga done away at Benfica in their last 8 meetings?", gives: {away: Braga, home: Benfica, last_n: "8"}}
      - {say: "celtic hosting aberdeen, scottish cup results", gives: {home: celtic, away: aberdeen, competition: scottish cup}}
  - name: player.season_stats
    about: A basketball player's numbers for a season.
    takes:
      player: {type: string, description: The player.}
      season: {type: integer, description: Year the season ended.}
      stats: {type: array, items: {type: string}, description: Statistics wanted.}
      playoffs: {type: boolean, description: Playoffs instead of the regular season.}
    needs: [player]
    turns:
      - {say: "Rebounds and assists in the 2023 playoffs for Nikola Jokic", gives: {stats: [Rebounds, assists], season: "2023", playoffs: true, player: Nikola Jokic}}
      - {say: "breanna stewart, number 30, her steals, blocks and free throws, home games only", gives: {player: breanna stewart, stats: [steals, blocks, free throws]}, unused: home games only}
  - name: run.predict_time
    about: Predict a race time from another race.
    takes:
      known_km: {type: number, description: Distance already raced.}
      known_minutes: {type: number, description: Time it took.}
      goal_km: {type: number, description: Distance to predict.}
    needs: [known_km, known_minutes, goal_km]
    turns:
      - {say: "What could I do 21.1 km in, given 52 minutes for 10 km?", gives: {goal_km: "21.1", known_minutes: "52", known_km: "10"}}
      - {say: "im 58 and ran 5 km in 27.5 mins, predict my 15 km", gives: {known_km: "5", known_minutes: "27.5", goal_km: "15"}}
  - name: cricket.required_rate
    about: Run rate needed to win a chase.
    takes:
      target: {type: integer, description: Runs needed in all.}
      scored: {type: integer, description: Runs so far.}
      overs_left: {type: number, description: Overs remaining.}
    needs: [target, scored, overs_left]
    turns:
      - {say: "We're 143 for 4 with 18 overs to go, chasing 276. What rate do we need?", gives: {scored: "143", overs_left: "18", target: "276"}}
      - {say: "target 188, on 97 now, req rate?", gives: {target: "188", scored: "97"}}
  - name: olympics.medals
    about: Count a nation's Olympic medals.
    takes:
      nation: {type: string, description: The country.}
      sport: {type: string, description: The sport.}
      year: {type: integer, description: Year of the games.}
      medal: {type: string, enum: [gold, silver, bronze], description: Limit to one medal.}
    needs: [nation]
    turns:
      - {say: "How many fencing golds did Hungary win in 2016?", gives: {sport: fencing, medal: gold, nation: Hungary, year: "2016"}}
      - {say: "all of fiji's medals in rugby sevens", gives: {nation: fiji, sport: rugby sevens}}
  - name: tennis.win_rate
    about: A tennis player's share of matches won.
    takes:
      player: {type: string, description: Whose record.}
      opponent: {type: string, description: Limit to one opponent.}
      surface: {type: string, description: Court surface.}
    needs: [player]
    turns:
      - {say: "Against Sabalenka on clay, how often does Swiatek win?", gives: {opponent: Sabalenka, surface: clay, player: Swiatek}}
      - {say: "medvedev win rate on grass, I bet my brother 20 quid its bad", gives: {player: medvedev, surface: grass}}
  - name: one_rep_max
    about: Estimate the most a lifter can lift once.
    takes:
      lift: {type: string, description: The exercise.}
      load: {type: number, description: Weight lifted.}
      reps: {type: integer, description: Repetitions done.}
      unit: {type: string, enum: [kg, lb], description: Weight unit.}
    needs: [load, reps]
    turns:
      - {say: "Managed 7 reps with 185 pounds on the front squat. What's my max?", gives: {reps: "7", load: "185", unit: lb, lift: front squat}}
      - {say: "deadlift 140 for 5, i weigh 82", gives: {lift: deadlift, load: "140", reps: "5"}}
  - name: golf.handicap
    about: Estimate a handicap from recent rounds.
    takes:
      scores: {type: array, items: {type: integer}, description: Gross scores.}
      par: {type: integer, description: Par for the round.}
      slope: {type: integer, description: Slope rating. Default 113.}
    needs: [scores, par]
    turns:
      - {say: "Slope 128, par 71, and I shot 89, 94 and 86. Handicap?", gives: {slope: "128", par: "71", scores: ["89", "94", "86"]}}
      - {say: "last four rounds were 102 98 105 99 whats my handicap", gives: {scores: ["102", "98", "105", "99"]}}
  - name: records.world_best
    about: Look up an athletics world record.
    takes:
      event: {type: string, description: The event.}
      category: {type: string, enum: [men, women, mixed], description: Whose record.}
      indoor: {type: boolean, description: Indoor record.}
    needs: [event]
    turns:
      - {say: "What's the women's indoor record in the triple jump?", gives: {category: women, indoor: true, event: triple jump}}
      - {say: "I threw 31 metres once. What's the javelin world record?", gives: {event: javelin}}
  - name: music.transpose
    about: Move chords into another key.
    takes:
      chords: {type: array, items: {type: string}, description: The chords.}
      old_key: {type: string, description: Key they are in.}
      new_key: {type: string, description: Key wanted.}
    needs: [chords, new_key]
    turns:
      - {say: "I need these in B flat, they're in G now: Em, C, D7", gives: {new_key: B flat, old_key: G, chords: [Em, C, D7]}}
      - {say: "move Am F Dm E7 into C minor for verse 2", gives: {chords: [Am, F, Dm, E7], new_key: C minor}}
  - name: playlist.build
    about: Make a playlist.
    takes:
      genre: {type: string, description: Style of music.}
      mood: {type: string, description: The feeling.}
      minutes: {type: integer, description: Total length.}
      explicit_ok: {type: boolean, description: Allow explicit lyrics.}
    needs: [genre]
    turns:
      - {say: "90 minutes of upbeat hip hop with no swearing, there'll be 12 kids there", gives: {minutes: "90", mood: upbeat, genre: hip hop, explicit_ok: false}}
      - {say: "Some bluegrass, please, and make it wistful. Nothing recorded live.", gives: {genre: bluegrass, mood: wistful}, unused: Nothing recorded live}
  - name: songs.find_cover
    about: Find cover versions of a song.
    takes:
      song: {type: string, description: Song title.}
      original_artist: {type: string, description: Who first recorded it.}
      cover_artist: {type: string, description: Who covered it.}
    needs: [song]
    turns:
      - {say: "Did Miley Cyrus ever do Dolly Parton's Jolene?", gives: {cover_artist: Miley Cyrus, original_artist: Dolly Parton, song: Jolene}}
      - {say: "covers of friday im in love", gives: {song: friday im in love}}
  - name: scale_notes
    about: List the notes of a scale.
    takes:
      root: {type: string, description: Starting note.}
      scale: {type: string, description: Type of scale.}
      octaves: {type: integer, description: Octaves to span. Default 1.}
      descending: {type: boolean, description: List from the top down.}
    needs: [root, scale]
    turns:
      - {say: "Two octaves of harmonic minor on F#, coming down.", gives: {octaves: Two, scale: harmonic minor, root: "F#", descending: true}}
      - {say: "notes in D dorian for my 5 string bass", gives: {root: D, scale: dorian}}
  - name: metronome.start
    about: Start a metronome.
    takes:
      bpm: {type: integer, description: Beats per minute.}
      beats_per_bar: {type: integer, description: Beats in a bar.}
      bars: {type: integer, description: Bars to play.}
      sound: {type: string, description: The click sound.}
    needs: [bpm]
    turns:
      - {say: "Count 32 bars with 3 to the bar at 138, on a cowbell.", gives: {bars: "32", beats_per_bar: "3", bpm: "138", sound: cowbell}}
      - {say: "120 was too quick, give me a click at 104", gives: {bpm: "104"}}
  - name: concerts.upcoming
    about: Find concerts.
    takes:
      style: {type: string, description: Genre of music.}
      city: {type: string, description: Where.}
      when: {type: string, description: Day or period.}
      max_price: {type: number, description: Dearest ticket.}
    needs: [city]
    turns:
      - {say: "Next Saturday, under €40, is there any flamenco in Seville?", gives: {when: Next Saturday, max_price: "€40", style: flamenco, city: Seville}}
      - {say: "2 of us want to hear some chamber music, step-free venues only", gives: {style: chamber music}, unused: step-free venues only}
  - name: sheet_music.search
    about: Find sheet music.
    takes:
      composer: {type: string, description: Who wrote it.}
      instruments: {type: array, items: {type: string}, description: Instruments it is scored for.}
      level: {type: string, enum: [beginner, intermediate, advanced], description: Difficulty.}
    needs: [instruments]
    turns:
      - {say: "Anything for oboe, cello and harpsichord by Telemann?", gives: {instruments: [oboe, cello, harpsichord], composer: Telemann}}
      - {say: "gave up piano, just starting out on french horn, find me something to play", gives: {level: beginner, instruments: [french horn]}}
  - name: audio.make_tone
    about: Generate a test tone.
    takes:
      hz: {type: number, description: Frequency.}
      secs: {type: number, description: Length in seconds.}
      wave: {type: string, enum: [sine, square, sawtooth, triangle], description: Waveform. Default sine.}
      sample_rate: {type: integer, description: Samples per second.}
    needs: [hz, secs]
    turns:
      - {say: "Sampled at 48000, make 2.5 seconds of sawtooth at 330.", gives: {sample_rate: "48000", secs: "2.5", wave: sawtooth, hz: "330"}}
      - {say: "Back to square one with this tuning. Play 442 Hz for 10 seconds.", gives: {hz: "442", secs: "10"}}
  - name: charts.top_songs
    about: Best-selling songs of a year.
    takes:
      year: {type: integer, description: Chart year.}
      market: {type: string, description: Country of the chart.}
      size: {type: integer, description: How many songs.}
    needs: [year]
    turns:
      - {say: "Ireland's top 20 for 1994", gives: {market: Ireland, size: "20", year: "1994"}}
      - {say: "Mum turns 60 soon. What were the hits of 1967?", gives: {year: "1967"}}
  - name: dice.roll
    about: Roll dice.
    takes:
      count: {type: integer, description: Number of dice.}
      sides: {type: integer, description: Faces on each die.}
      bonus: {type: integer, description: Added to the total.}
    needs: [count, sides]
    turns:
      - {say: "roll 3d8+5 for my level 9 ranger", gives: {count: "3", sides: "8", bonus: "5"}}
      - {say: "Twelve-sided dice, four of them.", gives: {sides: Twelve, count: four}}
  - name: chess.elo_change
    about: Rating change after a game.
    takes:
      my_rating: {type: integer, description: The player's rating.}
      their_rating: {type: integer, description: The opponent's rating.}
      result: {type: string, enum: [win, draw, loss], description: Result for the player.}
      k: {type: integer, description: K factor. Default 20.}
    needs: [my_rating, their_rating, result]
    turns:
      - {say: "A 1710 beat me in 26 moves. I'm 1585. How many points is that?", gives: {their_rating: "1710", result: loss, my_rating: "1585"}}
      - {say: "im rated 2004 and got stalemate against a 1890, k of 10", gives: {my_rating: "2004", result: draw, their_rating: "1890", k: "10"}}
  - name: boardgames.recommend
    about: Suggest a board game.
    takes:
      players: {type: integer, description: Number of players.}
      max_minutes: {type: integer, description: Longest playing time.}
      youngest: {type: integer, description: Age of the youngest player.}
      mechanic: {type: string, description: Style of play.}
    needs: [players]
    turns:
      - {say: "We've got 45 minutes, the little one is 8, and there are 5 of us. Something with bluffing?", gives: {max_minutes: "45", youngest: "8", players: "5", mechanic: bluffing}}
      - {say: "good worker placement game that fits in a rucksack", gives: {mechanic: worker placement}, unused: that fits in a rucksack}
  - name: crafting.recipe
    about: What it takes to craft an item in a video game.
    takes:
      game: {type: string, description: The game.}
      item: {type: string, description: What to craft.}
      qty: {type: integer, description: How many. Default 1.}
    needs: [game, item]
    turns:
      - {say: "What do I need for 16 powered rails in Minecraft?", gives: {qty: "16", item: powered rails, game: Minecraft}}
      - {say: "stardew valley, got 200 wood, how do i make a keg", gives: {game: stardew valley, item: keg}}
  - name: poker.equity
    about: Chance that a poker hand wins.
    takes:
      hand: {type: array, items: {type: string}, description: The player's own cards.}
      board: {type: array, items: {type: string}, description: The shared cards.}
      opponents: {type: integer, description: Number of opponents.}
    needs: [hand]
    turns:
      - {say: "Flop is 9h Td 2c and I hold Qs Js against 3 others.", gives: {board: [9h, Td, 2c], hand: [Qs, Js], opponents: "3"}}
      - {say: "I have the ace of clubs and the king of hearts, 150 in the pot. My odds?", gives: {hand: [ace of clubs, king of hearts]}}
  - name: wordgame.find_words
    about: Find words that fit a puzzle.
    takes:
      length: {type: integer, description: Letters in the word.}
      starts: {type: string, description: Opening letters.}
      ends: {type: string, description: Closing letters.}
    needs: [length]
    turns:
      - {say: "14 across ends in ght, begins with dr, and has 7 letters.", gives: {ends: ght, starts: dr, length: "7"}}
      - {say: "five letter words starting qu, no plurals", gives: {length: five, starts: qu}, unused: no plurals}
  - name: rpg.new_character
    about: Create a role-playing character.
    takes:
      name: {type: string, description: The character's name.}
      ancestry: {type: string, description: Fantasy race.}
      role: {type: string, description: Character class.}
      level: {type: integer, description: Starting level.}
      weapon: {type: string, description: Main weapon.}
    needs: [ancestry, role]
    turns:
      - {say: "Make a level 4 druid, a gnome with a sling, called Pell Underbough.", gives: {level: "4", role: druid, ancestry: gnome, weapon: sling, name: Pell Underbough}}
      - {say: "my wizard died so now i want a half-orc bard", gives: {ancestry: half-orc, role: bard}}
  - name: game.leaderboard
    about: Show the top players of a game.
    takes:
      title: {type: string, description: The game.}
      platform: {type: string, enum: [pc, playstation, xbox, switch], description: Platform.}
      mode: {type: string, description: Game mode.}
      top: {type: integer, description: How many players.}
    needs: [title]
    turns:
      - {say: "On PS5, who are the best 25 at time trial in Gran Turismo 7?", gives: {platform: playstation, top: "25", mode: time trial, title: Gran Turismo 7}}
      - {say: "switch over to the Tetris 99 leaderboard", gives: {title: Tetris 99}}
  - name: type_matchup
    about: How well one element hits another in a monster game.
    takes:
      attacker: {type: string, description: Element of the attack.}
      defender: {type: string, description: Element of the target.}
      generation: {type: integer, description: Game generation.}
    needs: [attacker, defender]
    turns:
      - {say: "How much does a steel type take from ghost moves in gen 5?", gives: {defender: steel, attacker: ghost, generation: "5"}}
      - {say: "is ice any good against dragon", gives: {attacker: ice, defender: dragon}}
  - name: recipes.search
    about: Find recipes by ingredient.
    takes:
      use: {type: array, items: {type: string}, description: Ingredients to use.}
      avoid: {type: array, items: {type: string}, description: Ingredients to leave out.}
      max_minutes: {type: integer, description: Longest cooking time.}
      diet: {type: string, enum: [vegan, vegetarian, halal, gluten_free], description: Dietary rule.}
    needs: [use]
    turns:
      - {say: "No peanuts or celery. I've got 30 minutes and some leeks, butter beans and feta.", gives: {avoid: [peanuts, celery], max_minutes: "30", use: [leeks, butter beans, feta]}}
      - {say: "something with 2 aubergines and rice for a coeliac, without using the oven", gives: {use: [aubergines, rice], diet: gluten_free}, unused: without using the oven}
  - name: recipe.scale
    about: Resize a recipe.
    takes:
      dish: {type: string, description: The dish.}
      serves_now: {type: integer, description: Servings as written.}
      serves_wanted: {type: integer, description: Servings needed.}
    needs: [serves_now, serves_wanted]
    turns:
      - {say: "I'm feeding 14 but the moussaka recipe is for 6.", gives: {serves_wanted: "14", dish: moussaka, serves_now: "6"}}
      - {say: "cut the one on page 82 from 8 portions to 3", gives: {serves_now: "8", serves_wanted: "3"}}
  - name: ingredient_swap
    about: How to replace one ingredient with another.
    takes:
      missing: {type: string, description: What the recipe calls for.}
      replacement: {type: string, description: What would be used instead.}
      dish: {type: string, description: What is being made.}
    needs: [missing]
    turns:
      - {say: "Can I use yoghurt instead of buttermilk in scones?", gives: {replacement: yoghurt, missing: buttermilk, dish: scones}}
      - {say: "ran out of fish sauce and the shop shuts at 6, what else works", gives: {missing: fish sauce}}
  - name: roast.timing
    about: How long to roast a joint.
    takes:
      meat: {type: string, description: The meat.}
      kg: {type: number, description: Its weight.}
      oven_c: {type: integer, description: Oven temperature.}
      doneness: {type: string, enum: [rare, medium, well_done], description: How cooked.}
      bone_in: {type: boolean, description: Whether it has the bone.}
    needs: [meat, kg]
    turns:
      - {say: "At 190, how long for 1.8 kg of boneless venison, rare?", gives: {oven_c: "190", kg: "1.8", bone_in: false, meat: venison, doneness: rare}}
      - {say: "It's rare that I cook for 9. How long does a 5.2 kilo goose take?", gives: {kg: "5.2", meat: goose}}
  - name: nutrition.lookup
    about: Nutrients in a food.
    takes:
      food: {type: string, description: The food.}
      grams: {type: number, description: Portion weight. Default 100.}
      nutrients: {type: array, items: {type: string}, description: Nutrients to report.}
    needs: [food]
    turns:
      - {say: "How much iron, fibre and vitamin C is in 150 g of kale?", gives: {nutrients: [iron, fibre, vitamin C], grams: "150", food: kale}}
      - {say: "smoked mackerel nutrition, im on 1800 a day", gives: {food: smoked mackerel}}
  - name: bread.hydration
    about: Work out the hydration of a dough.
    takes:
      flour_g: {type: number, description: Grams of flour.}
      water_g: {type: number, description: Grams of water.}
      starter_g: {type: number, description: Grams of starter.}
      grain: {type: string, description: Kind of flour.}
    needs: [flour_g, water_g]
    turns:
      - {say: "I mixed 90 starter and 365 water into 480 of spelt, with 10 salt. Hydration?", gives: {starter_g: "90", water_g: "365", flour_g: "480", grain: spelt}}
      - {say: "1000g flour 720g water how wet is that", gives: {flour_g: "1000", water_g: "720"}}
  - name: wine.pairing
    about: Suggest a wine for a dish.
    takes:
      dish: {type: string, description: The food.}
      colour: {type: string, enum: [red, white, rose, sparkling], description: Kind of wine.}
      budget: {type: number, description: Most to spend per bottle.}
    needs: [dish]
    turns:
      - {say: "Something fizzy for up to $28 to go with crab cakes?", gives: {colour: sparkling, budget: "$28", dish: crab cakes}}
      - {say: "what wine goes with red lentil curry", gives: {dish: red lentil curry}}
  - name: food.shelf_life
    about: How long food keeps.
    takes:
      food: {type: string, description: The food.}
      storage: {type: string, enum: [fridge, freezer, cupboard], description: Where it is kept.}
      opened: {type: boolean, description: Whether the pack is open.}
    needs: [food, storage]
    turns:
      - {say: "Still sealed and in the pantry, how long does coconut milk last?", gives: {opened: false, storage: cupboard, food: coconut milk}}
      - {say: "opened the pesto 5 days ago, how long does it keep", gives: {opened: true, food: pesto}}
  - name: coffee.brew_guide
    about: Dose and timing for a coffee.
    takes:
      method: {type: string, description: Brewing method.}
      cups: {type: integer, description: Cups to make.}
      strength: {type: string, enum: [mild, regular, strong], description: Default regular.}
    needs: [method]
    turns:
      - {say: "Three strong cups in a moka pot, how much coffee?", gives: {cups: Three, strength: strong, method: moka pot}}
      - {say: "my espresso machine broke after 11 years, how do i do pour over", gives: {method: pour over}}
  - name: shop.search
    about: Search a catalogue.
    takes:
      product: {type: string, description: What to buy.}
      material: {type: string, description: What it is made of.}
      colour: {type: string, description: Its colour.}
      min_price: {type: number, description: Lowest price.}
      max_price: {type: number, description: Highest price.}
    needs: [product]
    turns:
      - {say: "Up to £120 but at least £50, a navy linen jacket.", gives: {max_price: "£120", min_price: "£50", colour: navy, material: linen, product: jacket}}
      - {say: "bookcase in oak not pine, has to arrive assembled", gives: {product: bookcase, material: oak}, unused: has to arrive assembled}
  - name: cart.add_items
    about: Add groceries to a basket.
    takes:
      items: {type: array, items: {type: string}, description: What to add.}
      quantities: {type: array, items: {type: integer}, description: How many of each in the same order.}
      store: {type: string, description: The shop.}
    needs: [items]
    turns:
      - {say: "At Aldi add 6 lemons, 2 baguettes and 12 eggs.", gives: {store: Aldi, items: [lemons, baguettes, eggs], quantities: ["6", "2", "12"]}}
      - {say: "we have plenty of milk, just add bin bags and oats", gives: {items: [bin bags, oats]}}
  - name: discount.percent_off
    about: How big a price cut is.
    takes:
      was: {type: number, description: The old price.}
      now: {type: number, description: The sale price.}
    needs: [was, now]
    turns:
      - {say: "These size 9 boots are $84, down from $140. What percent off?", gives: {now: "$84", was: "$140"}}
      - {say: "used to be 59.99 and its 44.50 today, how good is that", gives: {was: "59.99", now: "44.50"}}
  - name: prices.compare
    about: Compare a product's price across shops.
    takes:
      product: {type: string, description: The product.}
      shops: {type: array, items: {type: string}, description: Shops to check.}
      condition: {type: string, enum: [new, used, refurbished], description: Default new.}
    needs: [product]
    turns:
      - {say: "Is Argos, Currys or John Lewis cheapest for an air fryer?", gives: {shops: [Argos, Currys, John Lewis], product: air fryer}}
      - {say: "best price on a second hand Pixel 8", gives: {condition: used, product: Pixel 8}}
  - name: shoe_size.convert
    about: Convert a shoe size.
    takes:
      size: {type: number, description: The known size.}
      from_system: {type: string, enum: [UK, US, EU, JP], description: System it is in.}
      to_system: {type: string, enum: [UK, US, EU, JP], description: System wanted.}
    needs: [size, from_system, to_system]
    turns:
      - {say: "What Japanese size is a European 43?", gives: {to_system: JP, from_system: EU, size: "43"}}
      - {say: "im a uk 6.5 ordering 2 pairs in american sizes", gives: {from_system: UK, size: "6.5", to_system: US}}
  - name: product.reviews
    about: Read reviews of a product.
    takes:
      product: {type: string, description: The product.}
      stars: {type: integer, description: Only this star rating.}
      mentioning: {type: string, description: A topic they must mention.}
      limit: {type: integer, description: How many reviews.}
      verified: {type: boolean, description: Only confirmed buyers.}
    needs: [product]
    turns:
      - {say: "Show ten 2-star reviews about battery life for the Kobo Clara.", gives: {limit: ten, stars: "2", mentioning: battery life, product: Kobo Clara}}
      - {say: "what do confirmed buyers say about the dyson v11", gives: {verified: true, product: dyson v11}}
  - name: gift.ideas
    about: Suggest a present.
    takes:
      recipient: {type: string, description: Their relation to the giver.}
      hobby: {type: string, description: What they enjoy.}
      occasion: {type: string, description: The occasion.}
      age: {type: integer, description: Their age.}
      budget: {type: number, description: Most to spend.}
    needs: [recipient]
    turns:
      - {say: "I've got 75 to spend on a retirement present for my aunt, who's 66 and into beekeeping.", gives: {budget: "75", occasion: retirement, recipient: aunt, age: "66", hobby: beekeeping}}
      - {say: "my sister says get our nephew something for skateboarding, nothing that needs batteries", gives: {recipient: nephew, hobby: skateboarding}, unused: nothing that needs batteries}
  - name: flooring.quote
    about: Price flooring for a room.
    takes:
      length: {type: number, description: Room length in metres.}
      width: {type: number, description: Room width in metres.}
      material: {type: string, description: The flooring.}
      fitted: {type: boolean, description: Include fitting.}
    needs: [length, width, material]
    turns:
      - {say: "How much is cork for a room 3.2 wide and 5.6 long? I'll lay it myself.", gives: {material: cork, width: "3.2", length: "5.6", fitted: false}}
      - {say: "ripping out the carpet, 7 by 4 metres, want bamboo with installation", gives: {length: "7", width: "4", material: bamboo, fitted: true}}
  - name: store.stock_check
    about: See whether a branch has an item.
    takes:
      item: {type: string, description: The item.}
      branch: {type: string, description: The branch.}
      qty: {type: integer, description: How many are needed.}
    needs: [item, branch]
    turns:
      - {say: "Does Croydon have 18 paving slabs in?", gives: {branch: Croydon, qty: "18", item: paving slabs}}
      - {say: "Reading was sold out when I went at 10. Can you check stock somewhere else?", gives: {}}
  - name: weather.forecast
    about: Forecast for a place.
    takes:
      location: {type: string, description: The place.}
      days: {type: integer, description: Days ahead.}
      units: {type: string, enum: [celsius, fahrenheit], description: Default celsius.}
      hourly: {type: boolean, description: Break it down by hour.}
    needs: [location]
    turns:
      - {say: "In Fahrenheit, hour by hour, the next 2 days in Duluth.", gives: {units: fahrenheit, hourly: true, days: "2", location: Duluth}}
      - {say: "its 31 here in cairo, whats the forecast for tromso", gives: {location: tromso}}
  - name: weather.on_date
    about: Recorded weather for a past day.
    takes:
      town: {type: string, description: The place.}
      date: {type: string, description: The day.}
      readings: {type: array, items: {type: string}, description: Measurements wanted.}
    needs: [town, date]
    turns:
      - {say: "What were the rainfall and wind speed on 16 October 1987 in Brighton?", gives: {readings: [rainfall, wind speed], date: 16 October 1987, town: Brighton}}
      - {say: "pune last tuesday, humidity", gives: {town: pune, date: last tuesday, readings: [humidity]}}
  - name: feels_like
    about: Apparent temperature.
    takes:
      temp: {type: number, description: Air temperature.}
      wind: {type: number, description: Wind speed.}
      humidity: {type: number, description: Relative humidity in percent.}
    needs: [temp]
    turns:
      - {say: "It's blowing 35 and the thermometer says -6. What does it feel like?", gives: {wind: "35", temp: "-6"}}
      - {say: "82% humidity and 33 degrees at 11am, real feel?", gives: {humidity: "82", temp: "33"}}
  - name: tides.table
    about: Tide times for a harbour.
    takes:
      harbour: {type: string, description: The harbour.}
      day: {type: string, description: The day. Default today.}
      which: {type: string, enum: [high, low, both], description: Default both.}
    needs: [harbour]
    turns:
      - {say: "When's the tide furthest out tomorrow at Whitby?", gives: {which: low, day: tomorrow, harbour: Whitby}}
      - {say: "st malo tides on friday, sorry saturday, daylight hours only", gives: {harbour: st malo, day: saturday}, unused: daylight hours only}
  - name: pollen.level
    about: Pollen count for a place.
    takes:
      city: {type: string, description: The place.}
      plant: {type: string, description: Source of the pollen.}
    needs: [city]
    turns:
      - {say: "How bad is the ragweed in Budapest?", gives: {plant: ragweed, city: Budapest}}
      - {say: "sneezed 20 times already, is birch pollen up", gives: {plant: birch}}
  - name: alerts.subscribe
    about: Get warned about severe weather.
    takes:
      hazards: {type: array, items: {type: string}, description: Kinds of weather.}
      county: {type: string, description: Area to watch.}
      channel: {type: string, enum: [sms, email, push], description: How to be told.}
      lead_hours: {type: integer, description: Hours of notice.}
    needs: [hazards, county]
    turns:
      - {say: "Text me 12 hours before any frost or hail in Kent.", gives: {channel: sms, lead_hours: "12", hazards: [frost, hail], county: Kent}}
      - {say: "warn me about flooding and high winds for donegal, but never at night", gives: {hazards: [flooding, high winds], county: donegal}, unused: never at night}
  - name: climate.normals
    about: Typical weather for a month.
    takes:
      place: {type: string, description: The place.}
      month: {type: string, description: The month.}
      variable: {type: string, enum: [temperature, rain, sunshine, snow], description: What to report.}
    needs: [place, month]
    turns:
      - {say: "How wet is November, usually, in Zanzibar?", gives: {variable: rain, month: November, place: Zanzibar}}
      - {say: "We may go to Sapporo in February for 10 nights. What's it normally like?", gives: {place: Sapporo, month: February}}
  - name: ski.snow_report
    about: Find ski resorts with enough snow.
    takes:
      range: {type: string, description: Mountain range.}
      min_base_cm: {type: integer, description: Least total depth.}
      min_fresh_cm: {type: integer, description: Least new snow.}
    needs: [range]
    turns:
      - {say: "Where has 20 cm of fresh on a base of 150 or more in the Dolomites?", gives: {min_fresh_cm: "20", min_base_cm: "150", range: Dolomites}}
      - {say: "pyrenees resorts with at least 80cm lying in total", gives: {range: pyrenees, min_base_cm: "80"}}
  - name: solar.daily_yield
    about: Expected output of solar panels in today's weather.
    takes:
      panels: {type: integer, description: Number of panels.}
      watts_each: {type: integer, description: Rating of one panel.}
      tilt: {type: number, description: Roof angle in degrees.}
      location: {type: string, description: Where they are.}
    needs: [panels, watts_each, location]
    turns:
      - {say: "In Adelaide, on a 22 degree roof, what will 410 W panels make today if I have 16?", gives: {location: Adelaide, tilt: "22", watts_each: "410", panels: "16"}}
      - {say: "9 panels of 350w put up in 2019, output today?", gives: {panels: "9", watts_each: "350"}}
  - name: db.select
    about: Read rows from a table.
    takes:
      table: {type: string, description: Table name.}
      columns: {type: array, items: {type: string}, description: Columns to return.}
      order_by: {type: string, description: Column to sort on.}
      limit: {type: integer, description: Most rows.}
    needs: [table]
    turns:
      - {say: "Get 50 rows of email and last_login from members, sorted on created_at.", gives: {limit: "50", columns: [email, last_login], table: members, order_by: created_at}}
      - {say: "for ticket 4410 show me whats in the refunds table", gives: {table: refunds}}
  - name: db.rename_column
    about: Rename a column.
    takes:
      table: {type: string, description: The table.}
      old: {type: string, description: Present name.}
      new: {type: string, description: New name.}
    needs: [table, old, new]
    turns:
      - {say: "It should be called postcode rather than zip in addresses.", gives: {new: postcode, old: zip, table: addresses}}
      - {say: "rename qty to quantity", gives: {old: qty, new: quantity}}
  - name: createIndex
    about: Add an index to a table.
    takes:
      table: {type: string, description: The table.}
      keys: {type: array, items: {type: string}, description: Columns to index.}
      unique: {type: boolean, description: Forbid duplicates.}
      kind: {type: string, enum: [btree, hash, gin], description: Default btree.}
    needs: [table, keys]
    turns:
      - {say: "Index tenant_id and slug on articles, no duplicates allowed.", gives: {keys: [tenant_id, slug], table: articles, unique: true}}
      - {say: "sessions takes 9 seconds to query, put a hash index on token", gives: {table: sessions, kind: hash, keys: [token]}}
  - name: db.copy
    about: Copy a database between environments.
    takes:
      database: {type: string, description: Database name.}
      src: {type: string, description: Environment to copy from.}
      dst: {type: string, description: Environment to copy to.}
      schema_only: {type: boolean, description: Copy the structure without rows.}
    needs: [database, src, dst]
    turns:
      - {say: "Refresh staging from production for the inventory database, data included.", gives: {dst: staging, src: production, database: inventory, schema_only: false}}
      - {say: "copy billing from dev to qa but wait until after midnight", gives: {database: billing, src: dev, dst: qa}, unused: wait until after midnight}
  - name: db.slow_queries
    about: List the slowest queries.
    takes:
      db: {type: string, description: Database name.}
      over_ms: {type: integer, description: Least duration in milliseconds.}
      hours: {type: integer, description: Hours to look back.}
      top: {type: integer, description: How many to list.}
    needs: [db]
    turns:
      - {say: "From the past 6 hours, the 10 worst queries above 800 ms on analytics.", gives: {hours: "6", top: "10", over_ms: "800", db: analytics}}
      - {say: "things have crawled since we moved to version 16, whats slow", gives: {}}
  - name: table.export
    about: Export a table to a file.
    takes:
      table: {type: string, description: The table.}
      format: {type: string, enum: [csv, json, parquet], description: File format.}
      filename: {type: string, description: Name of the file to write.}
      header: {type: boolean, description: Write column names first.}
    needs: [table, format]
    turns:
      - {say: "Into march_dump, comma separated and with no header row, export subscriptions.", gives: {filename: march_dump, format: csv, header: false, table: subscriptions}}
      - {say: "export page_views as parquet, json was 3 gigs last time", gives: {table: page_views, format: parquet}}
  - name: sql.aggregate
    about: Summarise a column by group.
    takes:
      table: {type: string, description: The table.}
      column: {type: string, description: Column to summarise.}
      fn: {type: string, enum: [sum, avg, min, max, count], description: The summary.}
      group_by: {type: string, description: Column to group on.}
    needs: [table, column, fn]
    turns:
      - {say: "For each breed, what's the mean weight in animals?", gives: {group_by: breed, fn: avg, column: weight, table: animals}}
      - {say: "in listings find the highest price", gives: {table: listings, fn: max, column: price}}
  - name: records.archive
    about: Move rows to the archive by id.
    takes:
      collection: {type: string, description: Where the rows are.}
      ids: {type: array, items: {type: integer}, description: Row ids.}
      dry_run: {type: boolean, description: Only show what would happen.}
    needs: [collection, ids]
    turns:
      - {say: "Preview archiving 3081, 3082 and 3107 from comments, don't actually do it.", gives: {dry_run: true, ids: ["3081", "3082", "3107"], collection: comments}}
      - {say: "in drafts archive 57 and 61, keep 58", gives: {collection: drafts, ids: ["57", "61"]}}
  - name: sql.join_tables
    about: Join two tables on a shared column.
    takes:
      left: {type: string, description: The main table.}
      right: {type: string, description: The table joined to it.}
      key: {type: string, description: The shared column.}
      how: {type: string, enum: [inner, left, outer], description: Join type. Default inner.}
    needs: [left, right, key]
    turns:
      - {say: "Using author_id, attach authors onto the main table, books.", gives: {key: author_id, right: authors, left: books}}
      - {say: "full outer join of parts with vendors, I've only 5 minutes left", gives: {how: outer, left: parts, right: vendors}}
