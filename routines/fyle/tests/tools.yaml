# The tools that only read. The rest count as writes.
categories_list: {read_only: true}
reports_list: {read_only: true}
