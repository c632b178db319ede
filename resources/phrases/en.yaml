# What the assistant says in its own voice. Every language's file has the same keys.
"yes": "Yes"
"no": "No"
separator: ", "
labelled: "{label}: {value}"
greeting: Hello. Tell me what you need, or ask what I can do.
thanks: You're welcome.
capabilities: "I can help with these:\n{routines}"
no_routines: "No routines are installed. Ask your admin for your company's pack."
declined_request: "I can't help with that: “{quote}”."
doubted_request: "I may not be able to do this: “{quote}”. The nearest thing I can do is: {name}. Is that what you want?"
verbatim: "{reply}"
unreadable_day: I can't work out which day “{quote}” is.
not_offered: “{routine}” can't do “{quote}”, as far as I can tell. It has only these choices.
only_these: These are all that this routine has. Say “cancel” if none of them fits.
unused: "Not applied: {quotes}"
changed: "Changed: {labels}"
status_earlier: "Earlier: {reply}"
status_latest: "The latest errand stored nothing: {reply}"
status_this_open: The errand in progress is still waiting for you.
needs_more: "{label}: {actual}, needs more than {expected}"
needs_least: "{label}: {actual}, needs at least {expected}"
needs_less: "{label}: {actual}, needs less than {expected}"
needs_most: "{label}: {actual}, needs at most {expected}"
needs_equal: "{label}: {actual}, needs {expected}"
needs_other: "{label}: {actual}, needs anything but {expected}"
nearest_routines: "The nearest things I can do are: {routines}."
no_answer: I don't know. The documents and systems that I can read don't say.
no_permitted_answer: The sources that I may use for this don't say.
sources_offline: "I couldn't reach: {names}."
closest_sections: "I'm not sure that the documents answer this. These sections come closest:"
not_in_documents: The documents don't say.
action_barred: That source was left out. Ask a person if you need it.
stuck: "I looked in: {way}. I can't work out an answer from there."
stuck_on: "I looked in: {way}. I found nothing there about “{words}”, so I can't answer."
found_by: "From: {way}."
left_out: I couldn't match “{words}” to the data, so what follows takes no account of it.
question_dropped: I have left the earlier question.
no_rows: Nothing matches.
handover: I can't reach anyone from here. Please contact your manager or your HR team directly.
nothing_open: Nothing is in progress, and nothing was changed. Tell me what you need.
too_long: That message has {length} characters, and I can read {limit}. Nothing was done. Please shorten it.
which_routine: Which of these do you mean?
or_which_routine: Or do you mean one of these?
is_this_it: "Do you mean this: {name}?"
none_of_these: None of these
start_offer: Shall I start it now?
how_to: "{name}: {description}"
how_to_needs: "I'll need to know: {inputs}."
how_to_steps: "The steps are: {steps}."
how_to_promise: Nothing is changed until you confirm it.
only_own: I can do this only for you, and show only your own records, not anyone else's.
back_to: "Back to: {name}."
next_errand: "Next: {name}."
dropped_errands: "I have not started: {names}. Ask again if you still want it."
ask: What is the {label}?
ask_boolean: "{label}: yes or no?"
ask_in_record: "For item {number} ({known}): {question}"
ask_condition: "I can't tell which way to go. Does this apply: “{condition}”?"
ask_condition_facts: "What I have:\n{facts}"
tool_asks: "{tool} asks: {message}"
invalid: That {label} is not valid.
refused_value: "That {label} can't be used: {cause}."
no_such_day: There is no such day as “{quote}”.
currency: “{quote}” is not in {currency}, and I can't convert it. Please give the amount in {currency}.
not_whole: “{quote}” is not a whole number.
unclear: I'm not sure which value you meant.
noted: "Noted. {values}."
assumed: I read “{quote}” as {value}.
not_understood: I didn't understand that. You can answer, change something, or say “cancel”.
not_understood_confirmation: Nothing has been sent. Say “yes” to go ahead, “no” to stop, or tell me what to change.
unsure: That's fine. I can't go on without it, so tell me when you know, or say “cancel”.
why: "I need it for the step “{step}” of “{routine}”."
why_confirm: Nothing is changed without your approval, so please check these values.
frozen: "That can't be changed here any more, because it has been sent. What was stored:\n{changes}"
confirm: "Please confirm: {title}\n{values}\nShall I go ahead? Answer yes or no, or tell me what to change."
part: This is change {0} of {1}. Nothing is sent until you have approved each.
ahead_idle: "As things stand, “{step}” would change nothing after this. Approve only if you want this change by itself."
ahead_fails: "As things stand, “{step}” would fail after this. Approve only if you want this change by itself."
failed_given: "“{step}” can't use a value that it was given: {detail}"
earlier_unknown: "Earlier, this same change was sent and no answer came back to say whether it was stored. Check that before you approve it again."
earlier_stored: "This same change was already sent and stored on {day}. Approve it only if you want it again."
action_warn: You can still go ahead, or change the values.
action_confirm: Approve it to go on, or change the values.
action_block: This was not sent. Start again with other values, or ask a person for help.
rule_fault: The rule “{rule}” could not be checked, so the call is blocked ({fault}). Please tell your admin.
blocked: "“{step}” is blocked by the rule “{rule}”, and was not sent."
gate_fault: “{step}” was not sent, because it could not be checked ({cause}). Please tell your admin.
bad_arguments: "“{step}” was not sent, because {tool} doesn't accept its values: {cause}. Please tell your admin."
no_user: "“{step}” needs your user id, and none is set. Enter it in Settings, or ask your admin."
withdrawn: This routine has been withdrawn, so “{step}” was not sent.
no_tool: No connection of this pack offers the tool `{tool}`. {hint}
two_tools: More than one connection offers `{tool}`. The routine must name one, as in `{example}`.
failed_tool: "“{step}” failed: {detail}"
failed_expression: "The routine failed at step {id}, “{step}”: {detail}. Please tell your admin."
failed_no_options: There is nothing to choose from for “{detail}”, so I can't go on.
failed_partial: "I can't give a total, a count or a ranking, because I could not read the whole list."
partial: "“{step}” gave only part of a longer list: the first {rows}. The rest is not included."
cancelled: Cancelled.
stopped: Stopped.
nothing_changed: Nothing was changed.
changes_made: "These changes were already made:\n{changes}"
unknown: >-
  I sent “{step}” to {connection} and no answer came back to say whether it was stored, so I don't know.
  Please check there for: {values}.
  Then say “send again” if it is not there, or “leave it” to send nothing more.
unknown_choose: A yes or no could mean either, so nothing was sent.
unknown_left: I sent nothing more. “{step}” may or may not have been stored.
unknown_earlier: No answer came when “{step}” was first sent, so it may have been stored all the same.
ask_retry: “{step}” is waiting, because its server can't be reached. Shall I try again? Say no to cancel.
deleted: This conversation has been deleted, so nothing more is done in it. Start a new one (`/new` in the terminal).
send_again: Send again
leave_it: Leave it
status_done: "Yes. {reply}"
status_not_done: "No. {reply}"
status_unknown: "I don't know. {reply}"
status_open: No, not yet. It is still waiting for you.
done: Done.
empty_result: There is nothing to show.
more_rows: "… and {count} more ({total} in all)."
otherwise: No other condition holds
test_held: "{test}"
test_failed: "Not so: {test}"
step_call: Call {tool}
step_routine: Follow {tool}
step_fork: Choose a branch
step_compute: Work out {names}
step_say: Tell you
step_finish: Reply
branch: Branch {number}
indexing: Indexing routines
loading_model: Loading {model}
internal_error: "Something went wrong inside Handrail ({cause}). What was saved is safe. Please tell your admin."
or_pass: Say “no” to leave it unset.
left_unset: "Left unset: {label}."
unsure_reading: "I'm not sure that I read this rightly. The last line says what I worked out."
query_rows: "all rows"
query_different: "different {0}"
query_where: "{0}, where {1}"
query_group: "{0}, for each {1}"
query_having: "{0}, keeping those where {1}"
query_join: "{0} matched with {1} by {2}"
query_of: "{0} in {1}"
query_highest: "{0}, highest {1} first"
query_lowest: "{0}, lowest {1} first"
query_limit: "{0}, the first {1}"
query_count_rows: "number of rows"
query_count: "number of {0}"
query_sum: "total {0}"
query_avg: "average {0}"
query_median: "median {0}"
query_min: "lowest {0}"
query_max: "highest {0}"
query_filter: "{0} ({1})"
query_eq: "{0} is {1}"
query_neq: "{0} is not {1}"
query_gt: "{0} is over {1}"
query_gte: "{0} is at least {1}"
query_lt: "{0} is under {1}"
query_lte: "{0} is at most {1}"
query_time_gt: "{0} is after {1}"
query_time_gte: "{0} is {1} or later"
query_time_lt: "{0} is before {1}"
query_time_lte: "{0} is {1} or earlier"
query_between: "{0} is from {1} to {2}"
query_not_between: "{0} is not from {1} to {2}"
query_like: "{0} has “{1}”"
query_not_like: "{0} doesn't have “{1}”"
query_is: "{0} is empty"
query_not_is: "{0} is filled in"
query_not: "not ({0})"
query_and: "{0} and {1}"
query_or: "{0} or {1}"
query_union: "{0}; and also {1}"
query_intersect: "{0}; if also among {1}"
query_except: "{0}; except {1}"
query_year: "year of {0}"
query_quarter: "quarter of {0}"
query_month: "month of {0}"
query_week: "week of {0}"
query_weekday: "weekday of {0}"
query_days: "days from {0} to {1}"
handover_title: "Send this to a person"
handover_someone: "An employee"
handover_subject: "{who} asks for help"
handover_asks: "{who} would like to talk to a person."
handover_about: "They were in the middle of: {errand}."
handover_wrote: "They wrote: {quotes}"
handover_subject_label: "Subject"
handover_message_label: "Message"
handover_sent: "Sent to {address}."
attached: "Attached: {names}. Tell me what it is for."
attached_for_later: "This errand takes no file, so I will keep {names} for the next one."
attach_what: "Give the file's path after /attach."
no_such_file: "There is no file {path}. Check its name and folder."
unreadable_file: "{path} can't be opened. Check that you may read it, and that no other program holds it."
not_a_file: "{name} is empty, or is not a file. Nothing was attached."
file_too_large: "{name} has {size} MB, and the limit is {limit} MB. Nothing was attached."
too_many_files: "At most {limit} files can be attached at a time. Nothing was attached."
file_not_taken: "{name} was left out, since “{routine}” takes no further file."
file_of_another_kind: "{name} was left out, since “{routine}” takes only these kinds of file: {kinds}."
file_again: "{name} is attached already."
ask_file: "Please attach the {label}."
how_to_attach: "(/attach and its path)"
reading_file: "Reading {name}"
illegible: "I can't read anything on {name}. It is attached all the same."
not_printed: "I couldn't make this out on the receipt."
receipt_in_another_currency: "{name} shows {quote}, which is in another currency. I can't convert it, so I have not taken that amount."
receipt_differs: "{name} shows {printed}. I have kept what you said: {kept}."
from_file: "{value} (from {name})"
# For a tool's argument that no input labels.
label_employee_id: Employee id
label_start: Start
label_end: End
label_date: Date
label_amount: Amount
label_currency: Currency
label_reason: Reason
path_none: otherwise
path_failure: it fails
