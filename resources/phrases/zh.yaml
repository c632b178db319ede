"yes": 是
"no": 否
separator: "、"
labelled: "{label}：{value}"
greeting: 你好。请告诉我你要办什么，也可以问我能做什么。
thanks: 不客气。
capabilities: "我可以帮你办这些事：\n{routines}"
no_routines: "还没有安装任何流程。请向管理员索取公司的流程包。"
declined_request: 这件事我办不了：“{quote}”。
doubted_request: 这件事我可能办不了：“{quote}”。我能办的最接近的是：{name}。你要办的是这个吗？
verbatim: "{reply}"
unreadable_day: 我算不出“{quote}”是哪一天。
not_offered: 据我所知，“{routine}”办不了“{quote}”，只有下面这些选项。
only_these: 这项事务只有这些选项。如果都不合适，请说“取消”。
unused: 未采用：{quotes}
changed: 已更改：{labels}
status_earlier: 此前：{reply}
status_latest: 最近一件事没有保存任何内容：{reply}
status_this_open: 正在办的这件事还在等你回复。
needs_more: "{label}：{actual}，需大于{expected}"
needs_least: "{label}：{actual}，需不少于{expected}"
needs_less: "{label}：{actual}，需小于{expected}"
needs_most: "{label}：{actual}，需不超过{expected}"
needs_equal: "{label}：{actual}，需为{expected}"
needs_other: "{label}：{actual}，需不是{expected}"
nearest_routines: 我能办的事里最接近的是：{routines}。
no_answer: 我不知道。我能查阅的文档和系统里都没有相关内容。
no_permitted_answer: 这个问题允许使用的来源里没有相关内容。
sources_offline: 无法连接：{names}。
closest_sections: 我不确定文档是否回答了这个问题。以下是最接近的内容：
not_in_documents: 文档里没有相关内容。
action_barred: 已排除该来源。如有需要，请咨询相关同事。
stuck: 我查了：{way}，但无法据此得出答案。
stuck_on: 我查了：{way}，其中没有关于“{words}”的内容，所以无法回答。
found_by: 来源：{way}。
left_out: 数据中没有与“{words}”对应的内容，以下结果未考虑这一点。
question_dropped: 之前的问题先不查了。
no_rows: 没有符合条件的记录。
handover: 我无法从这里联系到人工。请直接联系你的经理或人事部门。
nothing_open: 目前没有正在办理的事，也没有做任何更改。请告诉我你要办什么。
too_long: 这条消息有 {length} 个字符，我最多能读 {limit} 个。没有执行任何操作，请缩短后再发。
which_routine: 你要办的是哪一项？
or_which_routine: 或者，你是想办下面哪一件事？
is_this_it: 你要办的是“{name}”吗？
none_of_these: 都不是
start_offer: 现在开始办理吗？
how_to: "{name}：{description}"
how_to_needs: 需要你提供：{inputs}。
how_to_steps: 步骤是：{steps}。
how_to_promise: 在你确认之前不会做任何更改。
only_own: 我只能为你本人办理，也只能显示你自己的记录，不能查看他人的。
back_to: 继续办理：{name}。
next_errand: 接下来：{name}。
dropped_errands: 尚未开始：{names}。如果仍要办理，请再说一次。
ask: 请问{label}是什么？
ask_boolean: "{label}：是还是否？"
ask_in_record: 第 {number} 项（{known}）：{question}
ask_condition: 我无法确定该怎么继续。是否属于这种情况：“{condition}”？
ask_condition_facts: "已有的信息：\n{facts}"
tool_asks: "{tool} 询问：{message}"
invalid: "{label}无效。"
refused_value: "{label}无法使用：{cause}。"
no_such_day: 没有“{quote}”这一天。
currency: “{quote}”不是 {currency}，我无法换算。请提供以 {currency} 计的金额。
not_whole: “{quote}”不是整数。
unclear: 我不确定你指的是哪一项。
noted: 已记下。{values}。
assumed: 我把“{quote}”理解为{value}。
not_understood: 我没有听懂。你可以回答问题、修改内容，或者说“取消”。
not_understood_confirmation: 还没有提交。说“是”继续，说“不”停止，或者告诉我要改什么。
unsure: 没关系。缺少这项信息我无法继续，确定后请告诉我，或者说“取消”。
why: “{routine}”的“{step}”这一步需要这项信息。
why_confirm: 未经你同意不会做任何更改，所以请核对这些内容。
frozen: "这项内容已经提交，无法在这里修改。已保存的是：\n{changes}"
confirm: "请确认：{title}\n{values}\n要继续吗？请回答“是”或“不”，或者告诉我要改什么。"
part: 这是第 {0} 项更改，共 {1} 项。全部批准之前不会发送任何内容。
ahead_idle: 按目前的情况，之后的“{step}”不会做任何更改。只有单独做这项更改也可以时才批准。
ahead_fails: 按目前的情况，之后的“{step}”会失败。只有单独做这项更改也可以时才批准。
failed_given: “{step}”无法使用传给它的值：{detail}
earlier_unknown: "之前发送过同样的更改，但没有收到明确的答复。再次批准前，请先确认它没有被保存。"
earlier_stored: "同样的更改已于{day}发送并保存。只有确实需要再来一次时才批准。"
action_warn: 你仍可以继续，也可以修改内容。
action_confirm: 批准后继续，或者修改内容。
action_block: 没有发送。请换用其他内容重新办理，或者寻求人工帮助。
rule_fault: 无法检查规则“{rule}”，因此已拦截这次调用（{fault}）。请告知管理员。
blocked: “{step}”被规则“{rule}”拦截，没有发送。
gate_fault: 无法检查“{step}”（{cause}），因此没有发送。请告知管理员。
bad_arguments: “{step}”没有发送，因为 {tool} 不接受这些值：{cause}。请告知管理员。
no_user: "“{step}”需要你的员工编号，但还没有设置。请在“设置”中填写，或联系管理员。"
withdrawn: 这个流程已被撤回，因此“{step}”没有发送。
no_tool: 这个流程包的连接中没有工具 `{tool}`。{hint}
two_tools: 有多个连接提供 `{tool}`。流程必须指明其中一个，例如 `{example}`。
failed_tool: “{step}”失败：{detail}
failed_expression: 流程在第 {id} 步“{step}”失败：{detail}。请告知管理员。
failed_no_options: “{detail}”没有可选的项目，无法继续。
failed_partial: "我没能读到完整的列表，所以无法给出合计、数量或排名。"
partial: "“{step}”只返回了一个较长列表的一部分：前 {rows} 条。其余的不包括在内。"
cancelled: 已取消。
stopped: 已停止。
nothing_changed: 没有做任何更改。
changes_made: "以下更改已经生效：\n{changes}"
unknown: 我已把“{step}”发送给 {connection}，但没有收到明确的答复，因此不知道是否已保存。请到该系统核对：{values}。如果没有，请说“重新发送”；如果不再发送，请说“不要重新发送”。
unknown_choose: 只回答“是”或“否”含义不明确，因此没有发送。
unknown_left: 没有再发送。“{step}”可能已保存，也可能没有。
unknown_earlier: “{step}”第一次发送时没有收到答复，因此仍可能已保存。
ask_retry: 连接不上服务器，“{step}”正在等待。要再试一次吗？回答“否”即取消。
deleted: 这段对话已被删除，不会再执行任何操作。请开始新的对话（在终端中输入 `/new`）。
send_again: 重新发送
leave_it: 不要重新发送
status_done: 是的。{reply}
status_not_done: 没有。{reply}
status_unknown: 不确定。{reply}
status_open: 还没有，正在等你回复。
done: 已完成。
empty_result: 没有可显示的内容。
more_rows: ……另有 {count} 条（共 {total} 条）。
otherwise: 其他条件都不成立
test_held: "{test}"
test_failed: 不成立：{test}
step_call: 调用 {tool}
step_routine: 执行 {tool}
step_fork: 选择分支
step_compute: 计算 {names}
step_say: 告知
step_finish: 答复
branch: 分支 {number}
indexing: 正在为流程建立索引
loading_model: 正在加载 {model}
internal_error: Handrail 内部出错（{cause}）。已保存的内容不受影响。请告知管理员。
or_pass: 不需要的话请说“不用”。
left_unset: 未填写：{label}。
unsure_reading: "我不确定是否理解对了。最后一行说明了我是怎么算的。"
query_rows: "所有记录"
query_different: "不重复的{0}"
query_where: "{0}，条件是{1}"
query_group: "按{1}统计{0}"
query_having: "{0}，只保留{1}的"
query_join: "按{2}关联{0}和{1}"
query_of: "{1}中的{0}"
query_highest: "{0}，按{1}从高到低"
query_lowest: "{0}，按{1}从低到高"
query_limit: "{0}，取前{1}项"
query_count_rows: "行数"
query_count: "{0}的个数"
query_sum: "{0}合计"
query_avg: "{0}的平均值"
query_median: "{0}的中位数"
query_min: "{0}的最小值"
query_max: "{0}的最大值"
query_filter: "{0}（{1}）"
query_eq: "{0}为{1}"
query_neq: "{0}不是{1}"
query_gt: "{0}大于{1}"
query_gte: "{0}不小于{1}"
query_lt: "{0}小于{1}"
query_lte: "{0}不大于{1}"
query_time_gt: "{0}晚于{1}"
query_time_gte: "{0}不早于{1}"
query_time_lt: "{0}早于{1}"
query_time_lte: "{0}不晚于{1}"
query_between: "{0}在{1}至{2}之间"
query_not_between: "{0}不在{1}至{2}之间"
query_like: "{0}包含“{1}”"
query_not_like: "{0}不包含“{1}”"
query_is: "{0}为空"
query_not_is: "{0}不为空"
query_not: "不满足（{0}）"
query_and: "{0}且{1}"
query_or: "{0}或{1}"
query_union: "{0}；再加上{1}"
query_intersect: "{0}；且同时属于{1}"
query_except: "{0}；但不含{1}"
query_year: "{0}的年份"
query_quarter: "{0}的季度"
query_month: "{0}的月份"
query_week: "{0}的周"
query_weekday: "{0}的星期"
query_days: "{0}到{1}的天数"
handover_title: "把这封邮件发给同事"
handover_someone: "一位员工"
handover_subject: "{who}需要帮助"
handover_asks: "{who}希望联系人工。"
handover_about: "当时正在办理：{errand}。"
handover_wrote: "原话：{quotes}"
handover_subject_label: "主题"
handover_message_label: "正文"
handover_sent: "已发送至 {address}。"
attached: "已附上：{names}。请告诉我用来办什么。"
attached_for_later: "这件事不需要文件，{names}会留给下一件事。"
attach_what: "请在 /attach 后面写上文件的路径。"
no_such_file: "找不到文件 {path}。请检查文件名和文件夹。"
unreadable_file: "无法打开 {path}。请确认你有读取权限，且没有被其他程序占用。"
not_a_file: "{name}是空的，或者不是文件。没有附上任何内容。"
file_too_large: "{name}有 {size} MB，超过了 {limit} MB 的上限。没有附上任何内容。"
too_many_files: "一次最多附上 {limit} 个文件。没有附上任何内容。"
file_not_taken: "“{routine}”不再需要文件，{name}没有使用。"
file_of_another_kind: "“{routine}”只接受这些类型的文件：{kinds}。{name}没有使用。"
file_again: "{name}已经附上了。"
ask_file: "请附上{label}。"
how_to_attach: "（输入 /attach 和文件路径）"
reading_file: "正在读取{name}"
illegible: "我读不出{name}上的内容，但文件已经附上。"
not_printed: "票据上的这一项看不清。"
receipt_in_another_currency: "{name}上的金额是 {quote}，币种不同，我无法换算，所以没有采用。"
receipt_differs: "{name}上写的是{printed}。我保留了你说的：{kept}。"
from_file: "{value}（来自{name}）"
label_employee_id: 员工编号
label_start: 开始日期
label_end: 结束日期
label_date: 日期
label_amount: 金额
label_currency: 币种
label_reason: 原因
path_none: 否则
path_failure: 失败时
