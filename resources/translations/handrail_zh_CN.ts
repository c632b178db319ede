<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>AboutDialog</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>How employees ask for it</source>
        <translation>员工会怎么说</translation>
    </message>
    <message>
        <source>One to a line, in their own words. About ten different ones work best.</source>
        <translation>每行一条，用员工自己的说法。十条左右、各不相同，效果最好。</translation>
    </message>
    <message>
        <source>About the routine</source>
        <translation>关于此流程</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>New routine</source>
        <translation>新流程</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
</context>
<context>
    <name>AdminWindow</name>
    <message>
        <source>Handrail Admin</source>
        <translation>Handrail 管理</translation>
    </message>
    <message>
        <source>Admin pages</source>
        <translation>管理页面</translation>
    </message>
    <message>
        <source>Admin</source>
        <translation>管理</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>流程包</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>编辑器</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>使用情况</translation>
    </message>
</context>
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
        <source>Choose a file…</source>
        <translation>选择文件…</translation>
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
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Such as 14:30</source>
        <translation>例如 14:30</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>确定</translation>
    </message>
</context>
<context>
    <name>ApiPart</name>
    <message>
        <source>OpenAPI description: a file or an address</source>
        <translation>OpenAPI 描述：文件或网址</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Further headers, one a line</source>
        <translation>其他请求头（每行一个）</translation>
    </message>
    <message>
        <source>Filter the operations</source>
        <translation>筛选操作</translation>
    </message>
    <message>
        <source>Operations to use</source>
        <translation>要使用的操作</translation>
    </message>
    <message>
        <source>Add or mend one…</source>
        <translation>添加或修正…</translation>
    </message>
    <message>
        <source>Tick the operations that routines may use.</source>
        <translation>请勾选流程可以使用的操作。</translation>
    </message>
    <message>
        <source>Only the headers below</source>
        <translation>仅用下方的请求头</translation>
    </message>
    <message>
        <source>A key or a token</source>
        <translation>密钥或令牌</translation>
    </message>
    <message>
        <source>A user name and a password</source>
        <translation>用户名和密码</translation>
    </message>
    <message>
        <source>Each employee&apos;s own sign-in (OAuth)</source>
        <translation>每位员工自行登录（OAuth）</translation>
    </message>
    <message>
        <source>Signs in with</source>
        <translation>登录方式</translation>
    </message>
    <message>
        <source>Key or token</source>
        <translation>密钥或令牌</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>用户名</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>Client ID</source>
        <translation>客户端 ID</translation>
    </message>
    <message>
        <source>Client secret</source>
        <translation>客户端密钥</translation>
    </message>
    <message>
        <source>Scopes</source>
        <translation>权限范围</translation>
    </message>
    <message>
        <source>Redirect address</source>
        <translation>回调地址</translation>
    </message>
    <message>
        <source>Reading the description…</source>
        <translation>正在读取描述…</translation>
    </message>
    <message>
        <source>{0} of {1} ticked. GET reads; the others write, and ask for approval.</source>
        <translation>已勾选 {0} 个，共 {1} 个。GET 只读取；其他操作会写入，并需要批准。</translation>
    </message>
</context>
<context>
    <name>ArgumentRow</name>
    <message>
        <source>Text for {0}</source>
        <translation>{0}的文字</translation>
    </message>
    <message>
        <source>As written: {0}</source>
        <translation>按原文：{0}</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>That routine asks for it</source>
        <translation>由该流程询问</translation>
    </message>
    <message>
        <source>The pack fills it in</source>
        <translation>由流程包填写</translation>
    </message>
    <message>
        <source>Found or asked for as it runs</source>
        <translation>运行时查找或询问</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>不填</translation>
    </message>
    <message>
        <source>Ask the employee</source>
        <translation>询问员工</translation>
    </message>
    <message>
        <source>This text…</source>
        <translation>这段文字…</translation>
    </message>
    <message>
        <source>Let them pick from {0}, and take its {1}</source>
        <translation>让员工从{0}中选择，取其{1}</translation>
    </message>
</context>
<context>
    <name>BranchDialog</name>
    <message>
        <source>When this holds</source>
        <translation>满足以下条件时</translation>
    </message>
    <message>
        <source>When Handrail judges that…</source>
        <translation>由 Handrail 判断…</translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation>否则</translation>
    </message>
    <message>
        <source>The branch is taken</source>
        <translation>何时进入此分支</translation>
    </message>
    <message>
        <source>In words</source>
        <translation>用文字描述</translation>
    </message>
    <message>
        <source>When it is unsure, the employee is asked. So don&apos;t use this for a rule.</source>
        <translation>拿不准时会询问员工，所以不要用于硬性规定。</translation>
    </message>
    <message>
        <source>Such as “Too few days”.</source>
        <translation>例如“天数不够”。</translation>
    </message>
    <message>
        <source>A decision</source>
        <translation>判断</translation>
    </message>
    <message>
        <source>A branch</source>
        <translation>分支</translation>
    </message>
</context>
<context>
    <name>BuildDialog</name>
    <message>
        <source>The pack&apos;s folder</source>
        <translation>流程包文件夹</translation>
    </message>
    <message>
        <source>Private key</source>
        <translation>私钥</translation>
    </message>
    <message>
        <source>Put the zip in</source>
        <translation>压缩包保存到</translation>
    </message>
    <message>
        <source>Make one under Packs, Keys. Leave this empty for an unsigned zip.</source>
        <translation>可在“流程包”的“密钥”中生成。留空则不签名。</translation>
    </message>
    <message>
        <source>Build it with questions still open</source>
        <translation>仍有问题未确认，也要打包</translation>
    </message>
    <message>
        <source>Sign and build</source>
        <translation>签名并打包</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>打包</translation>
    </message>
    <message>
        <source>A draft&apos;s questions are still open: {0}</source>
        <translation>草稿还有未确认的问题：{0}</translation>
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
    <name>CallDialog</name>
    <message>
        <source>Tool</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Choose a tool…</source>
        <translation>选择工具…</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>一次</translation>
    </message>
    <message>
        <source>As written: {0}</source>
        <translation>按原文：{0}</translation>
    </message>
    <message>
        <source>Once, or for each of</source>
        <translation>执行一次，或逐项执行</translation>
    </message>
    <message>
        <source>Use a tool</source>
        <translation>使用工具</translation>
    </message>
    <message>
        <source>Choose a tool.</source>
        <translation>请选择工具。</translation>
    </message>
    <message>
        <source>It only reads.</source>
        <translation>它只读取数据。</translation>
    </message>
    <message>
        <source>It makes a change, once approved.</source>
        <translation>它会在批准后更改数据。</translation>
    </message>
    <message>
        <source>Its connection doesn&apos;t offer it now.</source>
        <translation>其连接目前不提供此工具。</translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message>
        <source>Bar chart: {0}</source>
        <translation>柱状图：{0}</translation>
    </message>
    <message>
        <source>Line chart: {0}</source>
        <translation>折线图：{0}</translation>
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
        <source>Thank you. Your feedback is on its way.</source>
        <translation>谢谢，你的反馈正在发送。</translation>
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
        <source>Show the improvised steps</source>
        <translation>查看临时规划的步骤</translation>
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
        <source>Ask HR to add this</source>
        <translation>请人事部添加</translation>
    </message>
    <message>
        <source>Send feedback</source>
        <translation>发送反馈</translation>
    </message>
    <message>
        <source>This was wrong</source>
        <translation>这不对</translation>
    </message>
</context>
<context>
    <name>Citations</name>
    <message>
        <source>Source: {0}</source>
        <translation>来源：{0}</translation>
    </message>
</context>
<context>
    <name>CodeEditor</name>
    <message>
        <source>Text of the file</source>
        <translation>文件内容</translation>
    </message>
    <message>
        <source>Tab indents. Esc, then Tab, moves on.</source>
        <translation>Tab 用于缩进；先按 Esc 再按 Tab 可离开。</translation>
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
        <source>Attach a file</source>
        <translation>附上文件</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
</context>
<context>
    <name>Condition</name>
    <message>
        <source>is after</source>
        <translation>晚于</translation>
    </message>
    <message>
        <source>is on or after</source>
        <translation>不早于</translation>
    </message>
    <message>
        <source>is before</source>
        <translation>早于</translation>
    </message>
    <message>
        <source>is on or before</source>
        <translation>不晚于</translation>
    </message>
    <message>
        <source>is</source>
        <translation>是</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>不是</translation>
    </message>
    <message>
        <source>is more than</source>
        <translation>大于</translation>
    </message>
    <message>
        <source>is at least</source>
        <translation>不小于</translation>
    </message>
    <message>
        <source>is less than</source>
        <translation>小于</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>不大于</translation>
    </message>
    <message>
        <source>contains</source>
        <translation>含有</translation>
    </message>
    <message>
        <source>include</source>
        <translation>包括</translation>
    </message>
    <message>
        <source>don&apos;t include</source>
        <translation>不包括</translation>
    </message>
    <message>
        <source>is given</source>
        <translation>已提供</translation>
    </message>
    <message>
        <source>is not given</source>
        <translation>未提供</translation>
    </message>
    <message>
        <source>, or </source>
        <translation>，或</translation>
    </message>
    <message>
        <source>, and </source>
        <translation>，且</translation>
    </message>
</context>
<context>
    <name>ConditionBox</name>
    <message>
        <source>Lines that must hold</source>
        <translation>须满足的条件</translation>
    </message>
    <message>
        <source>All of these</source>
        <translation>全部满足</translation>
    </message>
    <message>
        <source>Any of these</source>
        <translation>满足任意一条</translation>
    </message>
    <message>
        <source>Add a line</source>
        <translation>添加一行</translation>
    </message>
    <message>
        <source>Written by hand</source>
        <translation>手写的条件</translation>
    </message>
    <message>
        <source>Build it from lines instead</source>
        <translation>改用条件行重建</translation>
    </message>
    <message>
        <source>The condition has no line. Add one.</source>
        <translation>还没有条件行，请添加一行。</translation>
    </message>
    <message>
        <source>Remove this line</source>
        <translation>删除此行</translation>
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
        <source>Change {0} of {1}. Nothing is sent until you approve each</source>
        <translation>第{0}项更改，共{1}项。全部批准后才会发送</translation>
    </message>
    <message>
        <source>Add a line</source>
        <translation>添加一行</translation>
    </message>
    <message>
        <source>You said (the marked words were used)</source>
        <translation>你的原话（标出的内容已采用）</translation>
    </message>
    <message>
        <source>You said: {0}</source>
        <translation>你的原话：{0}</translation>
    </message>
    <message>
        <source>Words used: {0}</source>
        <translation>已采用：{0}</translation>
    </message>
    <message>
        <source>If this matters, say what to change before you approve.</source>
        <translation>如果这些内容很重要，请在确认前告诉我要改什么。</translation>
    </message>
    <message>
        <source>Not applied</source>
        <translation>未采用</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>Changed: {0}</source>
        <translation>已更改：{0}</translation>
    </message>
    <message>
        <source>Edit {0}</source>
        <translation>修改{0}</translation>
    </message>
</context>
<context>
    <name>ConnectionDialog</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Move passwords and tokens to the system keyring</source>
        <translation>将密码和令牌移入系统密钥环</translation>
    </message>
    <message>
        <source>Use this connection</source>
        <translation>启用此连接</translation>
    </message>
    <message>
        <source>Edit the connection</source>
        <translation>编辑连接</translation>
    </message>
    <message>
        <source>Add a connection</source>
        <translation>添加连接</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>An MCP server at a web address</source>
        <translation>有网址的 MCP 服务器</translation>
    </message>
    <message>
        <source>An MCP program on this computer</source>
        <translation>本机上的 MCP 程序</translation>
    </message>
    <message>
        <source>An API with an OpenAPI description</source>
        <translation>有 OpenAPI 描述的 API</translation>
    </message>
    <message>
        <source>Spreadsheets</source>
        <translation>电子表格</translation>
    </message>
    <message>
        <source>Mail</source>
        <translation>邮件</translation>
    </message>
    <message>
        <source>Tools that only read</source>
        <translation>只读工具</translation>
    </message>
    <message>
        <source>No tools</source>
        <translation>不开放</translation>
    </message>
    <message>
        <source>All tools that only read</source>
        <translation>所有只读工具</translation>
    </message>
    <message>
        <source>Only these:</source>
        <translation>仅限以下工具：</translation>
    </message>
    <message>
        <source>Open to questions that no routine covers</source>
        <translation>向流程之外的提问开放</translation>
    </message>
    <message>
        <source>Tools open to exploring</source>
        <translation>开放探索的工具</translation>
    </message>
    <message>
        <source>Besides those that the server marks. They run without asking for approval.</source>
        <translation>服务器已标为只读的无需填写。这些工具运行前不会请求确认。</translation>
    </message>
</context>
<context>
    <name>ConnectionWork</name>
    <message>
        <source>Approve the sign-in in your browser.</source>
        <translation>请在浏览器中确认登录。</translation>
    </message>
    <message>
        <source>You are signed out.</source>
        <translation>已退出登录。</translation>
    </message>
</context>
<context>
    <name>ConnectionsPage</name>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Paste…</source>
        <translation>粘贴…</translation>
    </message>
    <message>
        <source>Your organisation allows only its own connections.</source>
        <translation>你的组织只允许使用其统一配置的连接。</translation>
    </message>
    <message>
        <source>Read it again</source>
        <translation>重新读取</translation>
    </message>
    <message>
        <source>The connections can&apos;t be read</source>
        <translation>无法读取连接</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>No connections yet</source>
        <translation>还没有连接</translation>
    </message>
    <message>
        <source>A connection gives routines the tools of your HR or finance system.</source>
        <translation>添加连接后，流程就能使用人事或财务系统的工具。</translation>
    </message>
    <message>
        <source>Set by your organisation</source>
        <translation>由你的组织设定</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>移除…</translation>
    </message>
    <message>
        <source>Draft a routine…</source>
        <translation>起草流程…</translation>
    </message>
    <message>
        <source>Set a secret…</source>
        <translation>设置密钥…</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>退出登录</translation>
    </message>
    <message>
        <source>It can&apos;t be used now</source>
        <translation>暂时无法使用</translation>
    </message>
    <message>
        <source>{0} · locked</source>
        <translation>{0} · 已锁定</translation>
    </message>
    <message>
        <source>Not tested</source>
        <translation>未测试</translation>
    </message>
    <message>
        <source>Routines that use its tools will stop working. Its secrets stay in the keyring.</source>
        <translation>用到其工具的流程将无法运行。它的密钥仍保留在密钥环中。</translation>
    </message>
    <message>
        <source>Remove {0}?</source>
        <translation>移除 {0}？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>Device</name>
    <message>
        <source>{0}, {1} of {2} layers on {3}</source>
        <translation>{0}，{1}/{2} 层在 {3} 上运行</translation>
    </message>
    <message>
        <source>on {0}: your words leave this computer</source>
        <translation>在 {0} 上运行：你输入的内容会离开这台电脑</translation>
    </message>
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
    <message>
        <source>Nothing was changed</source>
        <translation>未作任何更改</translation>
    </message>
    <message>
        <source>Fill in “{0}”.</source>
        <translation>请填写“{0}”。</translation>
    </message>
    <message>
        <source>{0}: line {1} needs a name, then “{2}”, then the value.</source>
        <translation>{0}：第 {1} 行应依次为名称、“{2}”和值。</translation>
    </message>
</context>
<context>
    <name>DraftDialog</name>
    <message>
        <source>Request leave: check the balance. If there is enough, submit the request. Otherwise tell them.</source>
        <translation>请假：查询假期余额。如果足够，就提交申请；否则告知员工。</translation>
    </message>
    <message>
        <source>What should happen?</source>
        <translation>应该怎样办理？</translation>
    </message>
    <message>
        <source>Write the steps in order, in English or Chinese. What is in doubt is marked for you.</source>
        <translation>用中文或英文按顺序写下步骤。不确定之处会为你标出。</translation>
    </message>
    <message>
        <source>Choose a procedure</source>
        <translation>选择流程说明</translation>
    </message>
    <message>
        <source>From a Word or text file…</source>
        <translation>从 Word 或文本文件导入…</translation>
    </message>
    <message>
        <source>Draft from a description</source>
        <translation>根据描述起草</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>起草</translation>
    </message>
    <message>
        <source>Drafting…</source>
        <translation>正在起草…</translation>
    </message>
    <message>
        <source>No tools were found. Check `connections` in pack.yaml.</source>
        <translation>未找到任何工具。请检查 pack.yaml 中的 `connections`。</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
</context>
<context>
    <name>Driver</name>
    <message>
        <source>Something unexpected went wrong ({0}). Try again, and tell IT if it repeats.</source>
        <translation>出现意外错误（{0}）。请重试；如果反复出现，请联系 IT。</translation>
    </message>
    <message>
        <source>Handrail is still starting. Try again in a moment.</source>
        <translation>Handrail 仍在启动，请稍后再试。</translation>
    </message>
    <message>
        <source>This needs the model. Set it up in the main window first.</source>
        <translation>此功能需要模型。请先在主窗口中安装。</translation>
    </message>
</context>
<context>
    <name>DryRun</name>
    <message>
        <source>The pack has errors. Correct them under Text first.</source>
        <translation>流程包有错误。请先在“文本”中改正。</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>No made-up values were found that lead there. Ask for it yourself, and change the results.</source>
        <translation>没有找到能走到那里的虚构数据。请自己发起请求，再更改结果。</translation>
    </message>
    <message>
        <source>The assistant was restarted. Choose Start again.</source>
        <translation>助手已重启。请选择“重新开始”。</translation>
    </message>
</context>
<context>
    <name>DryRunTab</name>
    <message>
        <source>Nothing is sent to a real system. The tools&apos; results are made up.</source>
        <translation>不会向真实系统提交任何内容，工具的结果均为模拟。</translation>
    </message>
    <message>
        <source>Take a path</source>
        <translation>选择路径</translation>
    </message>
    <message>
        <source>Change results…</source>
        <translation>更改结果…</translation>
    </message>
    <message>
        <source>Save as test</source>
        <translation>保存为测试</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>No routine has a branch</source>
        <translation>没有带分支的流程</translation>
    </message>
    <message>
        <source>Added the test “{0}”.</source>
        <translation>已添加测试“{0}”。</translation>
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
    <name>EditorPage</name>
    <message>
        <source>Draft from a description…</source>
        <translation>根据描述起草…</translation>
    </message>
    <message>
        <source>Editor views</source>
        <translation>编辑器视图</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Dry run</source>
        <translation>试运行</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Make or open a pack, and your draft routine will be put in it.</source>
        <translation>新建或打开一个流程包，流程草稿会放入其中。</translation>
    </message>
    <message>
        <source>Draft…</source>
        <translation>起草…</translation>
    </message>
    <message>
        <source>A pack is a folder of routines, policies and tests. Start one, or open one to change it.</source>
        <translation>流程包是存放流程、制度和测试的文件夹。可以新建一个，或打开现有的进行修改。</translation>
    </message>
    <message>
        <source>New pack…</source>
        <translation>新建流程包…</translation>
    </message>
    <message>
        <source>Open a pack…</source>
        <translation>打开流程包…</translation>
    </message>
    <message>
        <source>No pack is open</source>
        <translation>未打开流程包</translation>
    </message>
    <message>
        <source>Another pack</source>
        <translation>其他流程包</translation>
    </message>
    <message>
        <source>Sign and build…</source>
        <translation>签名并打包…</translation>
    </message>
    <message>
        <source>Install…</source>
        <translation>安装…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Keep my version</source>
        <translation>保留我的版本</translation>
    </message>
    <message>
        <source>Use the one on disk</source>
        <translation>使用磁盘上的版本</translation>
    </message>
    <message>
        <source>Changed on disk while you were editing. Choose a version before you save.</source>
        <translation>编辑期间，磁盘上的文件已被修改。保存前请选择一个版本。</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>编辑器</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已保存</translation>
    </message>
    <message>
        <source>Your unsaved changes were kept.</source>
        <translation>未保存的修改已为你保留。</translation>
    </message>
    <message>
        <source>Choose a pack</source>
        <translation>选择流程包</translation>
    </message>
    <message>
        <source>Saved in {0}.</source>
        <translation>已保存到 {0}。</translation>
    </message>
    <message>
        <source>Installed. You can use it in the main window.</source>
        <translation>已安装，现在可以在主窗口中使用。</translation>
    </message>
    <message>
        <source>Built {0}.</source>
        <translation>已生成 {0}。</translation>
    </message>
</context>
<context>
    <name>EditorWork</name>
    <message>
        <source>{0} is not a pack&apos;s folder. Choose the folder that holds pack.yaml.</source>
        <translation>{0} 不是流程包文件夹。请选择包含 pack.yaml 的文件夹。</translation>
    </message>
    <message>
        <source>Asking the connections for their tools…</source>
        <translation>正在向各连接获取工具…</translation>
    </message>
</context>
<context>
    <name>EntryDialog</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Source: {0}: “{1}”</source>
        <translation>来源：{0}：“{1}”</translation>
    </message>
    <message>
        <source>{0} can&apos;t be saved ({1}). Choose another folder.</source>
        <translation>无法保存 {0}（{1}）。请选择其他文件夹。</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>No program here opens {0}. Save it instead.</source>
        <translation>这台电脑上没有能打开{0}的程序。请改为保存。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Attach a file</source>
        <translation>附上文件</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Show {0} on {1}</source>
        <translation>在{1}上查看{0}</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>Finding</name>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>To confirm</source>
        <translation>待确认</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>{0} in {1}, line {2}: {3}</source>
        <translation>{0}，{1} 第 {2} 行：{3}</translation>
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
        <source>Switched off</source>
        <translation>已停用</translation>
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
    <name>ImportDialog</name>
    <message>
        <source>Reading the pack, and asking its connections for their tools…</source>
        <translation>正在读取流程包，并向其连接获取工具…</translation>
    </message>
    <message>
        <source>Import {0}</source>
        <translation>导入 {0}</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>This pack can&apos;t be imported</source>
        <translation>无法导入此流程包</translation>
    </message>
    <message>
        <source>{0}, line {1}: {2}</source>
        <translation>{0} 第 {1} 行：{2}</translation>
    </message>
    <message>
        <source>It uses the employee&apos;s ID, and none is set here. Put `id` under [user] in {0}, then restart Handrail.</source>
        <translation>它需要员工编号，但本机尚未设置。请在 {0} 的 [user] 下填写 `id`，然后重启 Handrail。</translation>
    </message>
    <message>
        <source>Install it with questions still open: {0}</source>
        <translation>仍有{0}个问题未确认，也要安装</translation>
    </message>
    <message>
        <source>The preview is ready.</source>
        <translation>预览已就绪。</translation>
    </message>
</context>
<context>
    <name>InputDialog</name>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>A whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>An amount of money</source>
        <translation>金额</translation>
    </message>
    <message>
        <source>A date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>A month</source>
        <translation>月份</translation>
    </message>
    <message>
        <source>A time of day</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>是或否</translation>
    </message>
    <message>
        <source>One of some choices</source>
        <translation>从选项中选一个</translation>
    </message>
    <message>
        <source>A file</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Several values</source>
        <translation>多个值</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>The answer is</source>
        <translation>回答的类型</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>One to a line. Other words for it follow a colon.</source>
        <translation>每行一个。其他说法写在冒号后面。</translation>
    </message>
    <message>
        <source>The nearest</source>
        <translation>最近的</translation>
    </message>
    <message>
        <source>The next one</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>The last one</source>
        <translation>上一个</translation>
    </message>
    <message>
        <source>“Friday” or “March” means</source>
        <translation>“周五”或“三月”指</translation>
    </message>
    <message>
        <source>It may be left out, and is never asked for</source>
        <translation>可以不填，也不会询问</translation>
    </message>
    <message>
        <source>It is private: mask it in logs and exports</source>
        <translation>属于隐私：在日志和导出中遮盖</translation>
    </message>
    <message>
        <source>Remove this question</source>
        <translation>删除此问题</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>A question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>A step uses this answer. Change that step first.</source>
        <translation>有步骤用到这个回答，请先更改该步骤。</translation>
    </message>
</context>
<context>
    <name>InsightsPage</name>
    <message>
        <source>Month</source>
        <translation>月份</translation>
    </message>
    <message>
        <source>All months</source>
        <translation>所有月份</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>The reports</source>
        <translation>反馈报告</translation>
    </message>
    <message>
        <source>Insights views</source>
        <translation>使用情况视图</translation>
    </message>
    <message>
        <source>Routines</source>
        <translation>流程</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Set reports_folder on the desks to a shared folder, and choose that folder here.</source>
        <translation>请把各台电脑的 reports_folder 设为一个共享文件夹，再在这里选择它。</translation>
    </message>
    <message>
        <source>No reports yet</source>
        <translation>还没有报告</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>使用情况</translation>
    </message>
    <message>
        <source>Requests ({0})</source>
        <translation>请求（{0}）</translation>
    </message>
    <message>
        <source>Failed writes</source>
        <translation>失败的更改</translation>
    </message>
    <message>
        <source>Most often asked again</source>
        <translation>最常被重复询问</translation>
    </message>
    <message>
        <source>Versions on desks</source>
        <translation>各电脑上的版本</translation>
    </message>
    <message>
        <source>These files were skipped</source>
        <translation>已跳过这些文件</translation>
    </message>
    <message>
        <source>Desks that reported: {0}</source>
        <translation>已上报的电脑：{0}</translation>
    </message>
    <message>
        <source>Routine</source>
        <translation>流程</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>发起</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>有更正</translation>
    </message>
    <message>
        <source>Declined</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>已阻止</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>How each routine fared</source>
        <translation>各流程的情况</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>Grouping the requests by meaning…</source>
        <translation>正在按含义归类请求…</translation>
    </message>
    <message>
        <source>Open your pack in the Editor, and a change to it is proposed for each group.</source>
        <translation>在编辑器中打开流程包后，每一组都会有修改建议。</translation>
    </message>
    <message>
        <source>Proposals are for {0}. No desk changes until you publish it.</source>
        <translation>建议针对{0}。发布之前，各台电脑不会有任何变化。</translation>
    </message>
    <message>
        <source>{0} more reports are not grouped. Choose one month.</source>
        <translation>另有{0}份报告未归类。请选择一个月份。</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>显示更多</translation>
    </message>
    <message>
        <source>Accepted. Review it in the Editor.</source>
        <translation>已采纳，请在编辑器中查看。</translation>
    </message>
    <message>
        <source>Handrail said: {0}</source>
        <translation>Handrail 的回答：{0}</translation>
    </message>
    <message>
        <source>Asked for: {0}</source>
        <translation>希望添加：{0}</translation>
    </message>
    <message>
        <source>Was wrong: {0}</source>
        <translation>反映有误：{0}</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>查看…</translation>
    </message>
</context>
<context>
    <name>KeyDialog</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>In the folder</source>
        <translation>所在文件夹</translation>
    </message>
    <message>
        <source>Trust it on this computer</source>
        <translation>在本机信任此密钥</translation>
    </message>
    <message>
        <source>People see it as the signer, such as people-team.</source>
        <translation>它会显示为签名者，例如 people-team。</translation>
    </message>
    <message>
        <source>Whoever has the .key file can sign as you, so keep it private.</source>
        <translation>持有 .key 文件的人都能以你的名义签名，请妥善保管。</translation>
    </message>
    <message>
        <source>Make a key</source>
        <translation>生成密钥</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
</context>
<context>
    <name>KeysTab</name>
    <message>
        <source>Trusted keys</source>
        <translation>受信任的密钥</translation>
    </message>
    <message>
        <source>Trust a key…</source>
        <translation>信任密钥…</translation>
    </message>
    <message>
        <source>Stop trusting…</source>
        <translation>取消信任…</translation>
    </message>
    <message>
        <source>Only your organisation&apos;s keys count on this computer.</source>
        <translation>本机只认可你的组织提供的密钥。</translation>
    </message>
    <message>
        <source>A signature shows who made a pack, and that nobody has changed it since.</source>
        <translation>签名可以证明流程包由谁制作，且之后未被改动。</translation>
    </message>
    <message>
        <source>No key is trusted yet</source>
        <translation>还没有受信任的密钥</translation>
    </message>
    <message>
        <source>Make a key…</source>
        <translation>生成密钥…</translation>
    </message>
    <message>
        <source>Sign and build…</source>
        <translation>签名并打包…</translation>
    </message>
    <message>
        <source>{0} · locked</source>
        <translation>{0} · 已锁定</translation>
    </message>
    <message>
        <source>{0} is now trusted.</source>
        <translation>已信任 {0}。</translation>
    </message>
    <message>
        <source>Choose a public key</source>
        <translation>选择公钥</translation>
    </message>
    <message>
        <source>{0} is no longer trusted.</source>
        <translation>已取消信任 {0}。</translation>
    </message>
    <message>
        <source>Stop trusting {0}?</source>
        <translation>取消信任 {0}？</translation>
    </message>
    <message>
        <source>Where signing is required, the packs that it signed stop working.</source>
        <translation>如果本机要求签名，由它签名的流程包将无法使用。</translation>
    </message>
    <message>
        <source>Stop trusting</source>
        <translation>取消信任</translation>
    </message>
    <message>
        <source>Keep {0} private, and give {1} to IT.</source>
        <translation>请妥善保管 {0}，并将 {1} 交给 IT。</translation>
    </message>
    <message>
        <source>Built {0}.</source>
        <translation>已生成 {0}。</translation>
    </message>
</context>
<context>
    <name>LineTable</name>
    <message>
        <source>{0}, line {1}</source>
        <translation>{0}，第 {1} 行</translation>
    </message>
    <message>
        <source>Edit line {0}</source>
        <translation>编辑第 {0} 行</translation>
    </message>
</context>
<context>
    <name>MailPart</name>
    <message>
        <source>Mail server</source>
        <translation>邮件服务器</translation>
    </message>
    <message>
        <source>From</source>
        <translation>发件人</translation>
    </message>
    <message>
        <source>May write to</source>
        <translation>允许的收件人</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>用户名</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>Mail to anyone else is not sent.</source>
        <translation>发给其他人的邮件不会发出。</translation>
    </message>
</context>
<context>
    <name>MessageDialog</name>
    <message>
        <source>What to say</source>
        <translation>要说的话</translation>
    </message>
    <message>
        <source>The routine ends here</source>
        <translation>流程到此结束</translation>
    </message>
    <message>
        <source>As the steps beside the chat show it. It may stay empty.</source>
        <translation>显示在对话旁的步骤中，可以留空。</translation>
    </message>
    <message>
        <source>Tell the employee</source>
        <translation>告知员工</translation>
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
    <name>NameDialog</name>
    <message>
        <source>Select a branch to change when it is taken.</source>
        <translation>要更改进入条件，请选择一个分支。</translation>
    </message>
    <message>
        <source>The rest of this step is changed under Text.</source>
        <translation>此步骤的其余内容请在“文本”中更改。</translation>
    </message>
    <message>
        <source>Rename the step</source>
        <translation>重命名步骤</translation>
    </message>
</context>
<context>
    <name>NewPackDialog</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>In the folder</source>
        <translation>所在文件夹</translation>
    </message>
    <message>
        <source>It starts with an example routine, a policy and tests, for you to change.</source>
        <translation>其中带有示例流程、制度和测试，供你修改。</translation>
    </message>
    <message>
        <source>It will hold your routines for {0}.</source>
        <translation>它将存放你为 {0} 编写的流程。</translation>
    </message>
    <message>
        <source>New pack</source>
        <translation>新建流程包</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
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
    <name>OperationDialog</name>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Query parameters</source>
        <translation>查询参数</translation>
    </message>
    <message>
        <source>An example of its body, in JSON</source>
        <translation>请求体示例（JSON）</translation>
    </message>
    <message>
        <source>What you leave empty stays as the description has it.</source>
        <translation>留空的项保持描述中的原样。</translation>
    </message>
    <message>
        <source>Add or mend an operation</source>
        <translation>添加或修正操作</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
</context>
<context>
    <name>Pack</name>
    <message>
        <source>and {0} more</source>
        <translation>另有 {0} 项</translation>
    </message>
    <message>
        <source>{0}: warns</source>
        <translation>{0}：提醒</translation>
    </message>
    <message>
        <source>{0}: asks first</source>
        <translation>{0}：先确认</translation>
    </message>
    <message>
        <source>{0}: blocks</source>
        <translation>{0}：阻止</translation>
    </message>
    <message>
        <source>Not signed</source>
        <translation>未签名</translation>
    </message>
    <message>
        <source>Signed by a key that is not trusted here ({0})</source>
        <translation>签名所用的密钥在本机不受信任（{0}）</translation>
    </message>
    <message>
        <source>Signed by {0} ({1})</source>
        <translation>由 {0} 签名（{1}）</translation>
    </message>
    <message>
        <source>Routines</source>
        <translation>流程</translation>
    </message>
    <message>
        <source>Policies</source>
        <translation>制度</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>文档</translation>
    </message>
    <message>
        <source>Look at these first</source>
        <translation>请先留意以下几点</translation>
    </message>
    <message>
        <source>The demo&apos;s routines switch off when you import a pack.</source>
        <translation>导入流程包后，演示流程将关闭。</translation>
    </message>
    <message>
        <source>None in what it does</source>
        <translation>功能没有变化</translation>
    </message>
    <message>
        <source>Changes since {0}</source>
        <translation>相对 {0} 的变化</translation>
    </message>
    <message>
        <source>Reads with</source>
        <translation>用于读取的工具</translation>
    </message>
    <message>
        <source>Makes changes with</source>
        <translation>用于变更的工具</translation>
    </message>
    <message>
        <source>Not reached, so these count as making changes</source>
        <translation>未能连接，以下工具均视为会产生变更</translation>
    </message>
    <message>
        <source>Not offered by their connections</source>
        <translation>连接未提供的工具</translation>
    </message>
    <message>
        <source>Routine {0}</source>
        <translation>流程 {0}</translation>
    </message>
    <message>
        <source>Policy {0}</source>
        <translation>制度 {0}</translation>
    </message>
    <message>
        <source>Document {0}</source>
        <translation>文档 {0}</translation>
    </message>
    <message>
        <source>{0}: added</source>
        <translation>{0}：新增</translation>
    </message>
    <message>
        <source>{0}: changed</source>
        <translation>{0}：已修改</translation>
    </message>
    <message>
        <source>{0}: removed</source>
        <translation>{0}：已移除</translation>
    </message>
    <message>
        <source>Now also makes changes with {0}</source>
        <translation>新增用于变更的工具 {0}</translation>
    </message>
</context>
<context>
    <name>PacksPage</name>
    <message>
        <source>Import a folder…</source>
        <translation>导入文件夹…</translation>
    </message>
    <message>
        <source>Import a zip…</source>
        <translation>导入压缩包…</translation>
    </message>
    <message>
        <source>Your organisation allows only its own packs.</source>
        <translation>你的组织只允许使用其提供的流程包。</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>流程包</translation>
    </message>
    <message>
        <source>Drop a pack&apos;s zip or folder on this window, or write one in the Editor.</source>
        <translation>将流程包的压缩包或文件夹拖到此窗口，或在编辑器中编写一个。</translation>
    </message>
    <message>
        <source>No packs yet</source>
        <translation>还没有流程包</translation>
    </message>
    <message>
        <source>Packs and keys</source>
        <translation>流程包和密钥</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>已安装</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>密钥</translation>
    </message>
    <message>
        <source>{0} {1} is now in use.</source>
        <translation>{0} {1} 已启用。</translation>
    </message>
    <message>
        <source>Disable</source>
        <translation>停用</translation>
    </message>
    <message>
        <source>Roll back…</source>
        <translation>回退…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>移除…</translation>
    </message>
    <message>
        <source>About this pack</source>
        <translation>关于此流程包</translation>
    </message>
    <message>
        <source>Choose a pack</source>
        <translation>选择流程包</translation>
    </message>
    <message>
        <source>{0} · locked</source>
        <translation>{0} · 已锁定</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>已停用</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>已拒用</translation>
    </message>
    <message>
        <source>Replaced</source>
        <translation>已被取代</translation>
    </message>
    <message>
        <source>Not allowed</source>
        <translation>不允许使用</translation>
    </message>
    <message>
        <source>Set by your organisation</source>
        <translation>由你的组织设定</translation>
    </message>
    <message>
        <source>Delivered by your organisation</source>
        <translation>由你的组织分发</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>已导入</translation>
    </message>
    <message>
        <source>Part of the demo, until you import a pack</source>
        <translation>演示内容，导入流程包后即关闭</translation>
    </message>
    <message>
        <source>Enable</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>Only IT can change it, in {0}</source>
        <translation>只有 IT 可以修改，位置：{0}</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>当前版本</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>已保留</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>已撤回</translation>
    </message>
    <message>
        <source>{0} is in use again.</source>
        <translation>{0} 已重新启用。</translation>
    </message>
    <message>
        <source>The routines and policies of {0} are off.</source>
        <translation>{0} 的流程和制度已停用。</translation>
    </message>
    <message>
        <source>Rolled back to {0}.</source>
        <translation>已回退到 {0}。</translation>
    </message>
    <message>
        <source>Roll {0} back to {1}?</source>
        <translation>将 {0} 回退到 {1}？</translation>
    </message>
    <message>
        <source>Unfinished errands on the current version will send nothing more.</source>
        <translation>当前版本上未办完的事务不会再提交任何内容。</translation>
    </message>
    <message>
        <source>Roll back</source>
        <translation>回退</translation>
    </message>
    <message>
        <source>{0} was removed.</source>
        <translation>已移除 {0}。</translation>
    </message>
    <message>
        <source>Remove {0}?</source>
        <translation>移除 {0}？</translation>
    </message>
    <message>
        <source>Its routines and policies go, and its unfinished errands send nothing more.</source>
        <translation>其流程和制度将被移除，未办完的事务不会再提交任何内容。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>PasteDialog</name>
    <message>
        <source>The mcpServers block</source>
        <translation>mcpServers 配置</translation>
    </message>
    <message>
        <source>Move passwords and tokens to the system keyring</source>
        <translation>将密码和令牌移入系统密钥环</translation>
    </message>
    <message>
        <source>Replace the connections of the same name</source>
        <translation>替换同名连接</translation>
    </message>
    <message>
        <source>Paste the block from another app&apos;s settings or a server&apos;s instructions.</source>
        <translation>请粘贴其他应用的设置或服务器说明中的配置。</translation>
    </message>
    <message>
        <source>Paste connections</source>
        <translation>粘贴连接</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>The pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>Connections: {0}</source>
        <translation>连接：{0}</translation>
    </message>
    <message>
        <source>Programs that will run on this computer: {0}</source>
        <translation>将在本机运行的程序：{0}</translation>
    </message>
    <message>
        <source>Secrets written out: {0}</source>
        <translation>明文密钥：{0}</translation>
    </message>
</context>
<context>
    <name>PathField</name>
    <message>
        <source>Browse: {0}</source>
        <translation>浏览：{0}</translation>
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
    <name>PolicyDialog</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>It guards the tool</source>
        <translation>约束的工具</translation>
    </message>
    <message>
        <source>It applies to every use of the tool</source>
        <translation>每次使用该工具都适用</translation>
    </message>
    <message>
        <source>Warn, and go on</source>
        <translation>提醒后继续</translation>
    </message>
    <message>
        <source>Ask first</source>
        <translation>先询问</translation>
    </message>
    <message>
        <source>Block it</source>
        <translation>阻止</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>则</translation>
    </message>
    <message>
        <source>Remove this policy</source>
        <translation>删除此制度</translation>
    </message>
    <message>
        <source>A policy holds for every routine that uses the tool.</source>
        <translation>制度对所有使用该工具的流程都有效。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>A policy</source>
        <translation>制度</translation>
    </message>
    <message>
        <source>What the employee is told</source>
        <translation>告知员工的话</translation>
    </message>
    <message>
        <source>No tools were found. Check the pack&apos;s connections.</source>
        <translation>没有找到工具，请检查流程包的连接。</translation>
    </message>
    <message>
        <source>Another policy has this name, or it has no letters. Choose another.</source>
        <translation>已有同名制度，或名称中没有文字。请换一个。</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>Something went wrong</source>
        <translation>出了问题</translation>
    </message>
    <message>
        <source>Show IT the cause below.</source>
        <translation>请把下面的原因告知 IT。</translation>
    </message>
    <message>
        <source>The pack&apos;s signature is not accepted</source>
        <translation>流程包的签名未被接受</translation>
    </message>
    <message>
        <source>Get a fresh copy, or have it signed with a trusted key.</source>
        <translation>请重新获取，或使用受信任的密钥签名。</translation>
    </message>
    <message>
        <source>That is not the right kind of key</source>
        <translation>密钥类型不正确</translation>
    </message>
    <message>
        <source>Sign with the .key file, and trust the .pub file.</source>
        <translation>签名请用 .key 文件，信任请用 .pub 文件。</translation>
    </message>
    <message>
        <source>That is not a pack</source>
        <translation>这不是流程包</translation>
    </message>
    <message>
        <source>Choose the folder that holds pack.yaml, or a zip of it.</source>
        <translation>请选择包含 pack.yaml 的文件夹或其压缩包。</translation>
    </message>
    <message>
        <source>Another pack has a routine with that id</source>
        <translation>另一个流程包已有同名流程</translation>
    </message>
    <message>
        <source>Rename the routine, or remove the other pack.</source>
        <translation>请重命名该流程，或移除另一个流程包。</translation>
    </message>
    <message>
        <source>Check it under Admin, Connections.</source>
        <translation>请在“管理”的“连接”页中检查。</translation>
    </message>
    <message>
        <source>Check the network or VPN.</source>
        <translation>请检查网络或 VPN。</translation>
    </message>
    <message>
        <source>The system keyring can&apos;t be used</source>
        <translation>系统密钥环不可用</translation>
    </message>
    <message>
        <source>Unlock it, or ask IT to set it up.</source>
        <translation>请将其解锁，或请 IT 配置。</translation>
    </message>
    <message>
        <source>A secret is missing</source>
        <translation>缺少密钥</translation>
    </message>
    <message>
        <source>Set it under Admin, Connections.</source>
        <translation>请在“管理”的“连接”页中设置。</translation>
    </message>
    <message>
        <source>The connection needs you to sign in</source>
        <translation>此连接需要登录</translation>
    </message>
    <message>
        <source>Sign in or set its secret under Admin, Connections.</source>
        <translation>请在“管理”的“连接”页中登录或设置密钥。</translation>
    </message>
    <message>
        <source>The server&apos;s certificate is not trusted</source>
        <translation>服务器的证书不受信任</translation>
    </message>
    <message>
        <source>The download was interrupted</source>
        <translation>下载已中断</translation>
    </message>
    <message>
        <source>Check the network, then download again. Nothing is lost.</source>
        <translation>请检查网络后再次下载，已下载的部分会保留。</translation>
    </message>
    <message>
        <source>The server can&apos;t be reached</source>
        <translation>无法连接到服务器</translation>
    </message>
    <message>
        <source>The server did not answer in time</source>
        <translation>服务器未及时响应</translation>
    </message>
    <message>
        <source>The server refused the request</source>
        <translation>服务器拒绝了请求</translation>
    </message>
    <message>
        <source>The connection&apos;s program can&apos;t be started</source>
        <translation>无法启动连接的程序</translation>
    </message>
    <message>
        <source>The server has stopped</source>
        <translation>服务器已停止</translation>
    </message>
    <message>
        <source>The connection is not set up</source>
        <translation>尚未设置此连接</translation>
    </message>
    <message>
        <source>That name is taken</source>
        <translation>该名称已被占用</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>请换一个名称。</translation>
    </message>
    <message>
        <source>Your organisation manages this</source>
        <translation>此项由你的组织管理</translation>
    </message>
    <message>
        <source>Ask IT to make the change.</source>
        <translation>如需更改，请联系 IT。</translation>
    </message>
    <message>
        <source>There is a mistake in the connections</source>
        <translation>连接配置有误</translation>
    </message>
    <message>
        <source>Correct the place that is named below.</source>
        <translation>请更正下面指出的位置。</translation>
    </message>
    <message>
        <source>Choose a model in the settings, or install it again.</source>
        <translation>请在设置中选择模型，或重新安装。</translation>
    </message>
    <message>
        <source>The model stopped, perhaps for lack of memory</source>
        <translation>模型已停止，可能是内存不足</translation>
    </message>
    <message>
        <source>Close other programs, or choose a smaller model in the settings.</source>
        <translation>请关闭其他程序，或在设置中选择较小的模型。</translation>
    </message>
    <message>
        <source>The model was not found</source>
        <translation>找不到模型</translation>
    </message>
    <message>
        <source>The model&apos;s file can&apos;t be used</source>
        <translation>模型文件无法使用</translation>
    </message>
    <message>
        <source>Handrail is already running</source>
        <translation>Handrail 已在运行</translation>
    </message>
    <message>
        <source>Close the other window or terminal chat, then try again.</source>
        <translation>请关闭另一个窗口或终端对话，然后重试。</translation>
    </message>
    <message>
        <source>The data is from a newer Handrail</source>
        <translation>数据来自更新版本的 Handrail</translation>
    </message>
    <message>
        <source>Upgrade Handrail. The data is untouched.</source>
        <translation>请升级 Handrail。数据未被改动。</translation>
    </message>
    <message>
        <source>The database is damaged</source>
        <translation>数据库已损坏</translation>
    </message>
    <message>
        <source>Ask IT to restore it from a backup. The file is untouched.</source>
        <translation>请联系 IT 从备份恢复。文件未被改动。</translation>
    </message>
    <message>
        <source>There is a mistake in a settings or pack file</source>
        <translation>设置文件或流程包文件有误</translation>
    </message>
    <message>
        <source>A file can&apos;t be written</source>
        <translation>无法写入文件</translation>
    </message>
    <message>
        <source>Check the free disk space and the folder&apos;s rights.</source>
        <translation>请检查磁盘剩余空间和文件夹权限。</translation>
    </message>
    <message>
        <source>A file can&apos;t be read</source>
        <translation>无法读取文件</translation>
    </message>
    <message>
        <source>Check that it is there and that you may open it.</source>
        <translation>请确认文件存在，且你有权打开。</translation>
    </message>
    <message>
        <source>The cause, for IT</source>
        <translation>原因（供 IT 查看）</translation>
    </message>
    <message>
        <source>{0}. {1}</source>
        <translation>{0}。{1}</translation>
    </message>
</context>
<context>
    <name>ProgramPart</name>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Arguments, one a line</source>
        <translation>参数（每行一个）</translation>
    </message>
    <message>
        <source>Variables, one a line</source>
        <translation>环境变量（每行一个）</translation>
    </message>
</context>
<context>
    <name>Proposal</name>
    <message>
        <source>Say which routine they mean: {0}</source>
        <translation>请指明他们要的是哪个流程：{0}</translation>
    </message>
    <message>
        <source>Add them as ways to ask for “{0}”</source>
        <translation>添加为“{0}”的示例说法</translation>
    </message>
    <message>
        <source>In “{0}”, take “{1}” to mean “{2}”</source>
        <translation>在“{0}”中，把“{1}”理解为“{2}”</translation>
    </message>
    <message>
        <source>A gap in the handbook: write the answer</source>
        <translation>员工手册中缺少此内容：写下答案</translation>
    </message>
    <message>
        <source>Start a new routine</source>
        <translation>新建流程</translation>
    </message>
</context>
<context>
    <name>ProposalDialog</name>
    <message>
        <source>The change</source>
        <translation>要做的更改</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>The routine&apos;s name</source>
        <translation>流程名称</translation>
    </message>
    <message>
        <source>The first becomes a test. They go to every desk, so take out anything personal.</source>
        <translation>第一条会成为测试。这些内容会发到每台电脑，请删去个人信息。</translation>
    </message>
    <message>
        <source>Accept a proposal</source>
        <translation>采纳建议</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>采纳</translation>
    </message>
    <message>
        <source>More than one routine fits. Choose one under “The change”.</source>
        <translation>不止一个流程符合。请在“要做的更改”中选择一个。</translation>
    </message>
    <message>
        <source>Write the answer.</source>
        <translation>请写下答案。</translation>
    </message>
    <message>
        <source>The pack has changed meanwhile. Accept it again.</source>
        <translation>流程包在此期间有变动，请重新采纳。</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>Running the pack&apos;s tests, without the change and with it…</source>
        <translation>正在运行更改前后的测试…</translation>
    </message>
    <message>
        <source>Before: {0} of {1} tests passed. After: {2} of {3}. The change is in the Editor, not saved.</source>
        <translation>更改前：{1}个测试通过{0}个。更改后：{3}个通过{2}个。更改已在编辑器中，尚未保存。</translation>
    </message>
    <message>
        <source>Now failing</source>
        <translation>变为失败</translation>
    </message>
    <message>
        <source>Now passing</source>
        <translation>变为通过</translation>
    </message>
    <message>
        <source>Still failing</source>
        <translation>仍然失败</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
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
        <source>Not applied: {0}</source>
        <translation>未采用：{0}</translation>
    </message>
    <message>
        <source>Not sent yet</source>
        <translation>尚未提交</translation>
    </message>
    <message>
        <source>Sending</source>
        <translation>正在发送</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>已发送</translation>
    </message>
    <message>
        <source>Not stored</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>Sent, outcome unknown</source>
        <translation>已发送，结果未知</translation>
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
    <name>ReportDialog</name>
    <message>
        <source>Something else, or I&apos;m not sure</source>
        <translation>其他，或不确定</translation>
    </message>
    <message>
        <source>What you wanted</source>
        <translation>你想办的事</translation>
    </message>
    <message>
        <source>What you asked</source>
        <translation>你的请求</translation>
    </message>
    <message>
        <source>What Handrail said</source>
        <translation>Handrail 的回答</translation>
    </message>
    <message>
        <source>Anything to add</source>
        <translation>补充说明</translation>
    </message>
    <message>
        <source>This goes to the people who look after Handrail. Change or delete whatever you like.</source>
        <translation>这会发给负责 Handrail 的同事。内容可以随意修改或删除。</translation>
    </message>
    <message>
        <source>This errand holds private values, so nothing is filled in.</source>
        <translation>这件事涉及隐私内容，所以没有预先填写。</translation>
    </message>
    <message>
        <source>Also sent: {0}. Your name is not, though IT can see who saved a file.</source>
        <translation>同时发送：{0}。不会发送你的姓名，但 IT 能看到文件是谁保存的。</translation>
    </message>
    <message>
        <source>This was wrong</source>
        <translation>这不对</translation>
    </message>
    <message>
        <source>Ask HR to add this</source>
        <translation>请人事部添加</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>There is nothing to send. Write a few words.</source>
        <translation>没有可发送的内容，请写几句话。</translation>
    </message>
    <message>
        <source>Keep each box to {0} characters.</source>
        <translation>每栏请不要超过{0}个字符。</translation>
    </message>
</context>
<context>
    <name>ResultsDialog</name>
    <message>
        <source>The errand is played again with the same words, and these results.</source>
        <translation>将用同样的话和这些结果重新运行。</translation>
    </message>
    <message>
        <source>Change the results</source>
        <translation>更改结果</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>重新运行</translation>
    </message>
</context>
<context>
    <name>RoutineCallDialog</name>
    <message>
        <source>Routine</source>
        <translation>流程</translation>
    </message>
    <message>
        <source>Run another routine</source>
        <translation>运行另一个流程</translation>
    </message>
    <message>
        <source>The pack has no other routine.</source>
        <translation>流程包中没有其他流程。</translation>
    </message>
</context>
<context>
    <name>SecretDialog</name>
    <message>
        <source>Secret</source>
        <translation>密钥</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>It is kept in the system keyring, never in a file.</source>
        <translation>密钥只保存在系统密钥环中，不会写入文件。</translation>
    </message>
    <message>
        <source>Set a secret</source>
        <translation>设置密钥</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>The secret is empty. Type or paste it.</source>
        <translation>密钥为空。请输入或粘贴。</translation>
    </message>
</context>
<context>
    <name>SentenceBox</name>
    <message>
        <source>Insert a value</source>
        <translation>插入值</translation>
    </message>
    <message>
        <source>For a field that isn&apos;t listed, add its name, as in «Balance: days».</source>
        <translation>列表中没有的字段，请加上它的名称，例如 «Balance: days»。</translation>
    </message>
    <message>
        <source>Fill in “{0}”.</source>
        <translation>请填写“{0}”。</translation>
    </message>
</context>
<context>
    <name>ServerPart</name>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Headers, one a line</source>
        <translation>请求头（每行一个）</translation>
    </message>
    <message>
        <source>Sign in with the browser (OAuth)</source>
        <translation>通过浏览器登录（OAuth）</translation>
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
        <source>For employees</source>
        <translation>员工视图</translation>
    </message>
    <message>
        <source>For admins: tools, values and timings</source>
        <translation>管理员视图：工具、数值和耗时</translation>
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
        <source>Details</source>
        <translation>详细程度</translation>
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
        <source>Employee ID</source>
        <translation>员工编号</translation>
    </message>
    <message>
        <source>The model server decides this</source>
        <translation>由模型服务器决定</translation>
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
        <source>{0}, {1}: {2} of {3} hard turns right, {4} s a turn</source>
        <translation>{0}，{1}：{3} 个难题中答对 {2} 个，每轮 {4} 秒</translation>
    </message>
    <message>
        <source>{0}: measured once it is in use</source>
        <translation>{0}：使用后才会测量</translation>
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
    <name>SheetsPart</name>
    <message>
        <source>File or folder</source>
        <translation>文件或文件夹</translation>
    </message>
    <message>
        <source>As the file shows</source>
        <translation>按文件内容判断</translation>
    </message>
    <message>
        <source>Decimals</source>
        <translation>小数</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Each sheet becomes a tool that only reads. It is read again when the file changes.</source>
        <translation>每个工作表成为一个只读工具。文件变动后会重新读取。</translation>
    </message>
</context>
<context>
    <name>Side</name>
    <message>
        <source>Ways to ask for it: {0}</source>
        <translation>示例说法：{0}条</translation>
    </message>
    <message>
        <source>Add a question…</source>
        <translation>添加问题…</translation>
    </message>
    <message>
        <source>It asks for</source>
        <translation>会询问</translation>
    </message>
    <message>
        <source>Add a policy…</source>
        <translation>添加制度…</translation>
    </message>
    <message>
        <source>The pack&apos;s policies</source>
        <translation>流程包的制度</translation>
    </message>
    <message>
        <source>Keep it as it is</source>
        <translation>保持不变</translation>
    </message>
    <message>
        <source>Remove the step</source>
        <translation>删除此步骤</translation>
    </message>
    <message>
        <source>Go on after it</source>
        <translation>之后继续</translation>
    </message>
    <message>
        <source>Ask the employee</source>
        <translation>询问员工</translation>
    </message>
    <message>
        <source>Use {0}…</source>
        <translation>使用{0}…</translation>
    </message>
    <message>
        <source>Change it…</source>
        <translation>更改…</translation>
    </message>
    <message>
        <source>To confirm</source>
        <translation>待确认</translation>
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
        <source>Ended early</source>
        <translation>提前结束</translation>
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
    <message>
        <source>Improvised · read-only</source>
        <translation>临时规划 · 只读</translation>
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
        <source>Chosen by Handrail</source>
        <translation>由 Handrail 选定</translation>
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
    <name>StepsTab</name>
    <message>
        <source>Routine</source>
        <translation>流程</translation>
    </message>
    <message>
        <source>New routine…</source>
        <translation>新流程…</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>添加步骤</translation>
    </message>
    <message>
        <source>Use a tool…</source>
        <translation>使用工具…</translation>
    </message>
    <message>
        <source>A decision…</source>
        <translation>判断…</translation>
    </message>
    <message>
        <source>Tell the employee…</source>
        <translation>告知员工…</translation>
    </message>
    <message>
        <source>Run another routine…</source>
        <translation>运行另一个流程…</translation>
    </message>
    <message>
        <source>Another branch of this decision…</source>
        <translation>此判断的另一个分支…</translation>
    </message>
    <message>
        <source>What to say if this tool fails…</source>
        <translation>此工具失败时要说的话…</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>更改…</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Move into or out of a branch</source>
        <translation>移入或移出分支</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>The pack has no routine yet. Make one, or have one drafted.</source>
        <translation>流程包中还没有流程。请新建或起草一个。</translation>
    </message>
    <message>
        <source>This routine has a mistake. Correct it under Text: {0}</source>
        <translation>此流程有错误，请在“文本”中更正：{0}</translation>
    </message>
    <message>
        <source>Out of this branch</source>
        <translation>移出此分支</translation>
    </message>
    <message>
        <source>Into “{0}”</source>
        <translation>移入“{0}”</translation>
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
    <name>TestingTab</name>
    <message>
        <source>Run the tests</source>
        <translation>运行测试</translation>
    </message>
    <message>
        <source>The pack has changed since these results.</source>
        <translation>得出这些结果之后，流程包已被修改。</translation>
    </message>
    <message>
        <source>Test results</source>
        <translation>测试结果</translation>
    </message>
    <message>
        <source>Each test plays a dialogue from the tests folder. No real system is touched.</source>
        <translation>每项测试会演练 tests 文件夹中的一段对话，不会连接真实系统。</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>正在测试…</translation>
    </message>
    <message>
        <source>The pack has no tests. Make a dry run, and choose Save as test.</source>
        <translation>流程包没有测试。请先试运行，再选择“保存为测试”。</translation>
    </message>
    <message>
        <source>Passed: {0}</source>
        <translation>通过：{0}</translation>
    </message>
    <message>
        <source>Go to {0}, line {1}</source>
        <translation>转到 {0} 第 {1} 行</translation>
    </message>
    <message>
        <source>The dialogue</source>
        <translation>对话过程</translation>
    </message>
    <message>
        <source>Failed: {0}</source>
        <translation>未通过：{0}</translation>
    </message>
    <message>
        <source>Passing tests reach {0} of {1} steps and {2} of {3} branches.</source>
        <translation>通过的测试覆盖了 {0}/{1} 个步骤和 {2}/{3} 个分支。</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖情况</translation>
    </message>
    <message>
        <source>Steps not reached</source>
        <translation>未覆盖的步骤</translation>
    </message>
    <message>
        <source>Branches not reached</source>
        <translation>未覆盖的分支</translation>
    </message>
    <message>
        <source>{0} passed, {1} failed</source>
        <translation>{0} 项通过，{1} 项未通过</translation>
    </message>
    <message>
        <source>Not tested at all: {0}</source>
        <translation>完全没有测试：{0}</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>The pack has errors. Correct them under Text first.</source>
        <translation>流程包有错误。请先在“文本”中改正。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
</context>
<context>
    <name>TextTab</name>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>As it was before the mistake in the text.</source>
        <translation>这是文本出错之前的步骤。</translation>
    </message>
    <message>
        <source>A routine&apos;s steps appear here as you type.</source>
        <translation>输入时，流程的步骤会显示在这里。</translation>
    </message>
    <message>
        <source>No steps to show</source>
        <translation>没有可显示的步骤</translation>
    </message>
    <message>
        <source>New test</source>
        <translation>新建测试</translation>
    </message>
    <message>
        <source>Policies</source>
        <translation>制度</translation>
    </message>
    <message>
        <source>Add a document…</source>
        <translation>添加文档…</translation>
    </message>
    <message>
        <source>Undo unsaved changes to the pack…</source>
        <translation>撤销流程包中未保存的修改…</translation>
    </message>
    <message>
        <source>Delete this file…</source>
        <translation>删除此文件…</translation>
    </message>
    <message>
        <source>Add or delete files</source>
        <translation>添加或删除文件</translation>
    </message>
    <message>
        <source>The pack already has a document named {0}. Delete that one and save first.</source>
        <translation>流程包中已有名为 {0} 的文档。请先删除它并保存。</translation>
    </message>
    <message>
        <source>Choose a document</source>
        <translation>选择文档</translation>
    </message>
    <message>
        <source>It leaves the folder when you save.</source>
        <translation>保存时，它会从文件夹中删除。</translation>
    </message>
    <message>
        <source>Delete {0}?</source>
        <translation>删除 {0}？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Every file goes back to how it was last saved.</source>
        <translation>所有文件都将恢复到上次保存时的内容。</translation>
    </message>
    <message>
        <source>Undo the unsaved changes?</source>
        <translation>撤销未保存的修改？</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>{0} (unsaved)</source>
        <translation>{0}（未保存）</translation>
    </message>
    <message>
        <source>This file can&apos;t be edited here.</source>
        <translation>此文件无法在这里编辑。</translation>
    </message>
    <message>
        <source>Errors: {0}</source>
        <translation>错误：{0}</translation>
    </message>
    <message>
        <source>Warnings: {0}</source>
        <translation>警告：{0}</translation>
    </message>
    <message>
        <source>To confirm: {0}</source>
        <translation>待确认：{0}</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>没有问题</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
</context>
<context>
    <name>ToolBrowser</name>
    <message>
        <source>Filter the tools</source>
        <translation>筛选工具</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Details of the selected tool</source>
        <translation>所选工具的详情</translation>
    </message>
    <message>
        <source>Tools: {0} of {1}</source>
        <translation>工具：{0} / {1}</translation>
    </message>
    <message>
        <source>Tools: {0}</source>
        <translation>工具：{0}</translation>
    </message>
    <message>
        <source>Writes</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>Reads · open to exploring</source>
        <translation>只读 · 开放探索</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>只读</translation>
    </message>
    <message>
        <source>No tool matches.</source>
        <translation>没有匹配的工具。</translation>
    </message>
    <message>
        <source>The server gives no description.</source>
        <translation>服务器未提供说明。</translation>
    </message>
    <message>
        <source>Try it…</source>
        <translation>试一试…</translation>
    </message>
    <message>
        <source>required</source>
        <translation>必填</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>可选</translation>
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
        <source>No routine covers this, so Handrail chose the steps itself. They change nothing.</source>
        <translation>没有适用的流程，这些步骤由 Handrail 自行选择，不会更改任何数据。</translation>
    </message>
    <message>
        <source>Save as draft routine</source>
        <translation>另存为流程草稿</translation>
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
    <name>TryDialog</name>
    <message>
        <source>required</source>
        <translation>必填</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>Its answer</source>
        <translation>返回结果</translation>
    </message>
    <message>
        <source>Try {0}</source>
        <translation>试用 {0}</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>ValuePicker</name>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>This value…</source>
        <translation>这个值…</translation>
    </message>
    <message>
        <source>A field of {0}…</source>
        <translation>{0}的某个字段…</translation>
    </message>
    <message>
        <source>{0}: value or field</source>
        <translation>{0}：值或字段</translation>
    </message>
    <message>
        <source>“{0}” doesn&apos;t fit. Write a number as 1250.5, and a date as 2027-03-15.</source>
        <translation>“{0}”不合适。数字请写成 1250.5，日期请写成 2027-03-15。</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>字段名称</translation>
    </message>
</context>
<context>
    <name>Values</name>
    <message>
        <source>Answer: {0}</source>
        <translation>回答：{0}</translation>
    </message>
    <message>
        <source>Sent: {0}</source>
        <translation>发送：{0}</translation>
    </message>
    <message>
        <source>How many in {0}</source>
        <translation>{0}的数量</translation>
    </message>
    <message>
        <source>Days from today to {0}</source>
        <translation>今天到{0}的天数</translation>
    </message>
    <message>
        <source>Calendar days from {0} to {1}</source>
        <translation>{0}到{1}的日历天数</translation>
    </message>
    <message>
        <source>The employee&apos;s ID</source>
        <translation>员工的工号</translation>
    </message>
    <message>
        <source>The employee&apos;s name</source>
        <translation>员工的姓名</translation>
    </message>
    <message>
        <source>The employee&apos;s roles</source>
        <translation>员工的角色</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Why it failed</source>
        <translation>失败原因</translation>
    </message>
    <message>
        <source>Each one</source>
        <translation>每一项</translation>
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
    <message>
        <source>Not available just now.</source>
        <translation>暂时无法获取。</translation>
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
        <source>Admin</source>
        <translation>管理</translation>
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
<context>
    <name>_CallForm</name>
    <message>
        <source>{0} fails</source>
        <translation>{0}失败</translation>
    </message>
    <message>
        <source>Why it fails</source>
        <translation>失败原因</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>{0}: how many</source>
        <translation>{0}：数量</translation>
    </message>
    <message>
        <source>“{0}” takes a number, such as 12.5.</source>
        <translation>“{0}”需要数字，例如 12.5。</translation>
    </message>
</context>
<context>
    <name>_Line</name>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比较方式</translation>
    </message>
    <message>
        <source>Compared with</source>
        <translation>比较对象</translation>
    </message>
</context>
<context>
    <name>_Maker</name>
    <message>
        <source>Use letters, digits, spaces and hyphens in the name.</source>
        <translation>名称请使用文字、数字、空格和连字符。</translation>
    </message>
</context>
</TS>
