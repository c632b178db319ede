# The tools that only read. The rest count as writes.
check_leave: {read_only: true}
check_team_cover: {read_only: true}
count_working_days: {read_only: true}
get_printable_pdf: {read_only: true}
get_leave_balance: {read_only: true}
get_next_public_holiday: {read_only: true}
get_pay_calendar: {read_only: true}
get_payslip: {read_only: true}
get_profile: {read_only: true}
get_team_calendar: {read_only: true}
list_leave_balances: {read_only: true}
list_leave_requests: {read_only: true}
list_pending_leave: {read_only: true}
list_public_holidays: {read_only: true}
demo-fin.list_pending_claims: {read_only: true}
