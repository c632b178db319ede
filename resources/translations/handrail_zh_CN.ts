<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Answer</name>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>金额</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>确定</translation>
    </message>
</context>
<context>
    <name>Calendar</name>
    <message>
        <source>Previous month</source>
        <translation>上个月</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>下个月</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>日历</translation>
    </message>
</context>
<context>
    <name>Chat</name>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message>
        <source>Your message will be sent once the model has loaded…</source>
        <translation>模型加载完成后会自动发送你的消息…</translation>
    </message>
    <message>
        <source>Loading the model…</source>
        <translation>正在加载模型…</translation>
    </message>
    <message>
        <source>Working: {0}</source>
        <translation>正在处理：{0}</translation>
    </message>
    <message>
        <source>Why no answer came</source>
        <translation>没有收到答复的原因</translation>
    </message>
    <message>
        <source>Show the steps of {0}</source>
        <translation>查看“{0}”的步骤</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Rule {0}</source>
        <translation>规则 {0}</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>出处</translation>
    </message>
</context>
<context>
    <name>Composer</name>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Ask for something, or type / to see the routines</source>
        <translation>说说要办什么，或输入 / 查看流程</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Routines</source>
        <translation>流程</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
</context>
<context>
    <name>ConfirmationCard</name>
    <message>
        <source>Approve</source>
        <translation>确认提交</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>Apply changes</source>
        <translation>应用修改</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>不提交</translation>
    </message>
    <message>
        <source>no</source>
        <translation>不</translation>
    </message>
    <message>
        <source>Nothing is sent until you approve</source>
        <translation>你确认之前不会提交任何内容</translation>
    </message>
    <message>
        <source>{0} of {1}</source>
        <translation>第 {0} 项，共 {1} 项</translation>
    </message>
    <message>
        <source>Edit {0}</source>
        <translation>修改{0}</translation>
    </message>
</context>
<context>
    <name>Device</name>
    <message>
        <source>CPU, 1 core</source>
        <translation>CPU，1 核</translation>
    </message>
    <message>
        <source>CPU, {0} cores</source>
        <translation>CPU，{0} 核</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>Driver</name>
    <message>
        <source>Something unexpected went wrong ({0}). Try again, and tell IT if it repeats.</source>
        <translation>出现意外错误（{0}）。请重试；如果反复出现，请联系 IT。</translation>
    </message>
</context>
<context>
    <name>Duration</name>
    <message>
        <source>{0} ms</source>
        <translation>{0} 毫秒</translation>
    </message>
    <message>
        <source>{0} s</source>
        <translation>{0} 秒</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>{0} can&apos;t be saved ({1}). Choose another folder.</source>
        <translation>无法保存 {0}（{1}）。请选择其他文件夹。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
</context>
<context>
    <name>Health</name>
    <message>
        <source>Connects when needed</source>
        <translation>需要时连接</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>正在连接</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>已连接</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>离线</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Search chats</source>
        <translation>搜索对话</translation>
    </message>
    <message>
        <source>Actions for this chat</source>
        <translation>此对话的操作</translation>
    </message>
    <message>
        <source>Chats</source>
        <translation>对话列表</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Unfinished · {0}</source>
        <translation>未办完 · {0}</translation>
    </message>
    <message>
        <source>No chat matches.</source>
        <translation>没有匹配的对话。</translation>
    </message>
    <message>
        <source>Your chats will be kept here.</source>
        <translation>你的对话会保存在这里。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Rename this chat</source>
        <translation>重命名此对话</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>“{0}” will be removed for good. Requests that were already sent stay as they are.</source>
        <translation>“{0}”将被永久删除。已经提交的申请不受影响。</translation>
    </message>
    <message>
        <source>Delete this chat?</source>
        <translation>删除此对话？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>ModelSetup</name>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>The model was not installed</source>
        <translation>模型未能安装</translation>
    </message>
    <message>
        <source>Handrail reads your requests with a model that runs on this computer. You download it once.</source>
        <translation>Handrail 使用在本机运行的模型理解你的请求。模型只需下载一次。</translation>
    </message>
    <message>
        <source>No internet here? Use a folder that holds the model and the embedder.</source>
        <translation>无法联网？可以选择存有语言模型和嵌入模型的文件夹。</translation>
    </message>
    <message>
        <source>Set up a model</source>
        <translation>安装模型</translation>
    </message>
    <message>
        <source>{0} download</source>
        <translation>需下载 {0}</translation>
    </message>
    <message>
        <source>Recommended · {0} download</source>
        <translation>推荐 · 需下载 {0}</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>Choose the folder with the models</source>
        <translation>选择存有模型的文件夹</translation>
    </message>
</context>
<context>
    <name>OfflineNotice</name>
    <message>
        <source>Offline: {0}. Other errands still work.</source>
        <translation>{0} 已离线，其他事务不受影响。</translation>
    </message>
    <message>
        <source>Handrail tries again when an errand needs it.</source>
        <translation>需要用到时 Handrail 会重新连接。</translation>
    </message>
</context>
<context>
    <name>Policy</name>
    <message>
        <source>Policy warning</source>
        <translation>制度提醒</translation>
    </message>
    <message>
        <source>Flagged by policy</source>
        <translation>制度要求确认</translation>
    </message>
    <message>
        <source>Blocked by policy</source>
        <translation>制度不允许</translation>
    </message>
</context>
<context>
    <name>Rail</name>
    <message>
        <source>Steps of the routine</source>
        <translation>流程的步骤</translation>
    </message>
    <message>
        <source>If it fails</source>
        <translation>失败时</translation>
    </message>
</context>
<context>
    <name>Receipt</name>
    <message>
        <source>Not sent yet</source>
        <translation>尚未提交</translation>
    </message>
    <message>
        <source>Approved, sending</source>
        <translation>已确认，正在提交</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>已确认</translation>
    </message>
    <message>
        <source>Approved, but it failed</source>
        <translation>已确认，但提交失败</translation>
    </message>
    <message>
        <source>Approved, outcome unknown</source>
        <translation>已确认，结果未知</translation>
    </message>
    <message>
        <source>Declined, nothing sent</source>
        <translation>已拒绝，未提交</translation>
    </message>
    <message>
        <source>Not sent</source>
        <translation>未提交</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>The settings were not saved</source>
        <translation>设置未能保存</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>GPU, if there is one</source>
        <translation>GPU（如果可用）</translation>
    </message>
    <message>
        <source>CPU only</source>
        <translation>仅 CPU</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Runs on</source>
        <translation>运行于</translation>
    </message>
    <message>
        <source>Set by your organisation</source>
        <translation>由你的组织设定</translation>
    </message>
    <message>
        <source>The best one installed</source>
        <translation>已安装的最佳模型</translation>
    </message>
    <message>
        <source>{0} ({1} download)</source>
        <translation>{0}（需下载 {1}）</translation>
    </message>
    <message>
        <source>In use now: {0}</source>
        <translation>当前使用：{0}</translation>
    </message>
    <message>
        <source>No model is loaded</source>
        <translation>未加载模型</translation>
    </message>
    <message>
        <source>No connections are set up.</source>
        <translation>尚未配置连接。</translation>
    </message>
</context>
<context>
    <name>Setup</name>
    <message>
        <source>{0} holds no model. Choose a folder with .gguf files or safetensors folders in it.</source>
        <translation>{0} 中没有模型。请选择包含 .gguf 文件或 safetensors 文件夹的目录。</translation>
    </message>
</context>
<context>
    <name>StartFailure</name>
    <message>
        <source>Handrail couldn&apos;t start</source>
        <translation>Handrail 无法启动</translation>
    </message>
    <message>
        <source>What went wrong</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>To come</source>
        <translation>待执行</translation>
    </message>
    <message>
        <source>Not reached</source>
        <translation>未执行</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>Waiting for your answer</source>
        <translation>等待你的回答</translation>
    </message>
    <message>
        <source>Waiting for your approval</source>
        <translation>等待你的确认</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>已阻止</translation>
    </message>
    <message>
        <source>Declined</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Not taken</source>
        <translation>未选择</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>已选择</translation>
    </message>
    <message>
        <source>Outcome unknown</source>
        <translation>结果未知</translation>
    </message>
</context>
<context>
    <name>StepDetails</name>
    <message>
        <source>No branch applies</source>
        <translation>没有适用的分支</translation>
    </message>
    <message>
        <source>Branch taken</source>
        <translation>所选分支</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>The chat lists all {0} calls.</source>
        <translation>全部 {0} 次调用请见对话。</translation>
    </message>
    <message>
        <source>Set by the routine</source>
        <translation>由流程设定</translation>
    </message>
    <message>
        <source>From what you wrote</source>
        <translation>来自你的消息</translation>
    </message>
    <message>
        <source>From your profile</source>
        <translation>来自你的个人资料</translation>
    </message>
    <message>
        <source>From today&apos;s date</source>
        <translation>来自今天的日期</translation>
    </message>
    <message>
        <source>From an earlier step: {0}</source>
        <translation>来自之前的步骤：{0}</translation>
    </message>
</context>
<context>
    <name>TableCard</name>
    <message>
        <source>Rows: {0}</source>
        <translation>共 {0} 行</translation>
    </message>
    <message>
        <source>The first {0} of {1} rows</source>
        <translation>前 {0} 行，共 {1} 行</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation>导出 CSV</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Space sorts by the current column.</source>
        <translation>按空格键可按当前列排序。</translation>
    </message>
</context>
<context>
    <name>Task</name>
    <message>
        <source>Downloading {0}</source>
        <translation>正在下载 {0}</translation>
    </message>
    <message>
        <source>Checking {0}</source>
        <translation>正在校验 {0}</translation>
    </message>
    <message>
        <source>Copying {0}</source>
        <translation>正在复制 {0}</translation>
    </message>
    <message>
        <source>Converting {0}</source>
        <translation>正在转换 {0}</translation>
    </message>
    <message>
        <source>Quantizing {0}</source>
        <translation>正在量化 {0}</translation>
    </message>
</context>
<context>
    <name>Tracker</name>
    <message>
        <source>Step tracker</source>
        <translation>步骤跟踪</translation>
    </message>
    <message>
        <source>Details of the selected step</source>
        <translation>所选步骤的详情</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>No errand yet</source>
        <translation>还没有事务</translation>
    </message>
    <message>
        <source>When you ask for something, its steps and decisions appear here.</source>
        <translation>步骤和分支会显示在这里。</translation>
    </message>
    <message>
        <source>Earlier errand</source>
        <translation>上一项事务</translation>
    </message>
    <message>
        <source>Later errand</source>
        <translation>下一项事务</translation>
    </message>
    <message>
        <source>Hide the details</source>
        <translation>收起详情</translation>
    </message>
    <message>
        <source>Tracker views</source>
        <translation>跟踪视图</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Replay position</source>
        <translation>回放进度</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
</context>
<context>
    <name>Transcript</name>
    <message>
        <source>Show earlier messages</source>
        <translation>显示更早的消息</translation>
    </message>
    <message>
        <source>Show later messages</source>
        <translation>显示之后的消息</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>对话</translation>
    </message>
</context>
<context>
    <name>VariablesView</name>
    <message>
        <source>Results appear here by name as the steps save them.</source>
        <translation>各步骤保存的结果会按名称显示在这里。</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Hello, {0}</source>
        <translation>你好，{0}</translation>
    </message>
    <message>
        <source>Hello</source>
        <translation>你好</translation>
    </message>
    <message>
        <source>Ask in your own words, or pick an errand. You approve each change before it is made.</source>
        <translation>用自己的话提出请求，或选择一项事务。每项变更都会先请你确认。</translation>
    </message>
    <message>
        <source>No routines are installed yet. Ask your admin for your company&apos;s pack.</source>
        <translation>尚未安装流程。请向管理员索取公司的流程包。</translation>
    </message>
    <message>
        <source>Handrail is getting ready. You can type your request now.</source>
        <translation>Handrail 正在准备。你可以先输入请求。</translation>
    </message>
</context>
<context>
    <name>Workspace</name>
    <message>
        <source>Demo company</source>
        <translation>演示公司</translation>
    </message>
    <message>
        <source>Made-up people and data. Nothing here reaches a real HR or finance system.</source>
        <translation>人员和数据均为虚构，不会连接真实的人事或财务系统。</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>New chat</source>
        <translation>新对话</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>No model is loaded</source>
        <translation>未加载模型</translation>
    </message>
</context>
</TS>
