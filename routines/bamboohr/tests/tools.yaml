# The tools that only read. The rest count as writes.
get-time-off-balance: {read_only: true}
list-time-off-requests: {read_only: true}
list-time-off-types: {read_only: true}
list-whos-out: {read_only: true}
