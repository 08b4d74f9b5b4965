<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>ActivityModel</name>
    <message>
        <source>Blocked</source>
        <translation>禁止</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>需确认</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>running…</source>
        <translation>运行中…</translation>
    </message>
    <message>
        <source>done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>confirmed</source>
        <translation>已确认</translation>
    </message>
    <message>
        <source>unverified</source>
        <translation>未验证</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Caller</source>
        <translation>调用方</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>级别</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>变化</translation>
    </message>
</context>
<context>
    <name>ActivityPane</name>
    <message>
        <source>No calls yet</source>
        <translation>尚无调用</translation>
    </message>
    <message>
        <source>Calls over REST, MCP, the command line and this window appear here.</source>
        <translation>来自 REST、MCP、命令行和本窗口的调用会显示在这里。</translation>
    </message>
    <message>
        <source>Answered by: %1</source>
        <translation>答复者：%1</translation>
    </message>
    <message>
        <source>The reply is not in memory</source>
        <translation>内存中没有该回复</translation>
    </message>
    <message>
        <source>It came before this window opened, or made room for newer ones.</source>
        <translation>它早于本窗口打开，或已为较新的回复腾出空间。</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>运行中…</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>活动</translation>
    </message>
</context>
<context>
    <name>AgentViewPane</name>
    <message>
        <source>Only this window</source>
        <translation>仅此窗口</translation>
    </message>
    <message>
        <source>Reading tool</source>
        <translation>读取工具</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>重新读取</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Raise it and read</source>
        <translation>置顶并读取</translation>
    </message>
    <message>
        <source>The window is covered. Tools see only what is on top, and this window as grey.</source>
        <translation>该窗口被遮挡。工具只能看到最上层的内容，本窗口则显示为灰色。</translation>
    </message>
</context>
<context>
    <name>ApprovalDialog</name>
    <message>
        <source>Approve this action? - clawdcursor</source>
        <translation>批准此操作？ - clawdcursor</translation>
    </message>
    <message>
        <source>%1 asks for your approval</source>
        <translation>%1 请求您的批准</translation>
    </message>
    <message>
        <source>Picture of the target</source>
        <translation>目标的图片</translation>
    </message>
    <message numerus="yes">
        <source>Action (%n characters):</source>
        <translation>
            <numerusform>操作（%n 个字符）：</numerusform>
        </translation>
    </message>
    <message>
        <source>Action:</source>
        <translation>操作：</translation>
    </message>
    <message>
        <source>Window:</source>
        <translation>窗口：</translation>
    </message>
    <message>
        <source>Why it asks:</source>
        <translation>询问原因：</translation>
    </message>
    <message>
        <source>Only this once</source>
        <translation>仅此一次</translation>
    </message>
    <message>
        <source>Everything in this window for ten minutes</source>
        <translation>十分钟内允许此窗口中的所有操作</translation>
    </message>
    <message>
        <source>Always for this exact command</source>
        <translation>始终允许这条命令</translation>
    </message>
    <message>
        <source>Always for “%1” in this application</source>
        <translation>始终允许此应用中的“%1”</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>批准</translation>
    </message>
    <message>
        <source>Denied in %1 s unless you answer</source>
        <translation>若不答复，将在 %1 秒后拒绝</translation>
    </message>
    <message>
        <source>Applies to:</source>
        <translation>涉及：</translation>
    </message>
    <message>
        <source>Only for this run</source>
        <translation>仅限本次运行</translation>
    </message>
    <message>
        <source>A run needs your approval</source>
        <translation>运行需要您的批准</translation>
    </message>
    <message>
        <source>Always for this job, “%1”, until it is changed</source>
        <translation>对作业“%1”始终允许，直到它被更改</translation>
    </message>
</context>
<context>
    <name>ArgumentForm</name>
    <message>
        <source>JSON, such as %1</source>
        <translation>JSON，例如 %1</translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation>默认：%1</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>未指定</translation>
    </message>
</context>
<context>
    <name>AskWindow</name>
    <message>
        <source>Ask clawdcursor</source>
        <translation>询问 clawdcursor</translation>
    </message>
    <message>
        <source>The assistant&apos;s keys do not work: %1</source>
        <translation>助手快捷键无法使用：%1</translation>
    </message>
</context>
<context>
    <name>AssistantPane</name>
    <message>
        <source>Ask, or give a task…</source>
        <translation>提问或下达任务…</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>Hold to talk</source>
        <translation>按住说话</translation>
    </message>
    <message>
        <source>Forget the conversation</source>
        <translation>清除对话</translation>
    </message>
    <message>
        <source>Loudness</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>Do it</source>
        <translation>执行</translation>
    </message>
    <message>
        <source>Give it to the agent as a task (Ctrl+Enter)</source>
        <translation>作为任务交给智能体（Ctrl+Enter）</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>提问</translation>
    </message>
    <message>
        <source>Ask about what is on the screen (Enter)</source>
        <translation>询问屏幕上的内容（Enter）</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Ask about what is on the screen</source>
        <translation>询问屏幕上的内容</translation>
    </message>
    <message>
        <source>From any application, press %1 to write, or hold %2 to talk.</source>
        <translation>在任意应用中按 %1 输入，或按住 %2 说话。</translation>
    </message>
    <message>
        <source>Opening the microphone…</source>
        <translation>正在打开麦克风…</translation>
    </message>
    <message>
        <source>Listening. Let go to ask.</source>
        <translation>正在聆听，松开即可提问。</translation>
    </message>
    <message>
        <source>Transcribing…</source>
        <translation>正在转写…</translation>
    </message>
    <message>
        <source>Sends the front window&apos;s name, and no picture.</source>
        <translation>发送最前窗口的名称，不发送图片。</translation>
    </message>
    <message>
        <source>Sends a picture of the runtime&apos;s front window.</source>
        <translation>发送运行时最前窗口的图片。</translation>
    </message>
    <message>
        <source>Sends the front window&apos;s text, and no picture.</source>
        <translation>发送最前窗口的文字，不发送图片。</translation>
    </message>
    <message>
        <source>Sends a picture of every screen, and the front window&apos;s text.</source>
        <translation>发送每个屏幕的图片和最前窗口的文字。</translation>
    </message>
    <message>
        <source>Sends a picture of the front window, and its text.</source>
        <translation>发送最前窗口的图片及其文字。</translation>
    </message>
</context>
<context>
    <name>Banners</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Unfreeze</source>
        <translation>解除冻结</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Back to the present</source>
        <translation>返回当前</translation>
    </message>
    <message>
        <source>You have not allowed clawdcursor to see and control this desktop.</source>
        <translation>您尚未允许 clawdcursor 查看和控制此桌面。</translation>
    </message>
    <message>
        <source>All actions are paused. Reading still works.</source>
        <translation>所有操作已暂停。仍可读取。</translation>
    </message>
    <message>
        <source>Point at an element and click to keep it. Esc ends picking.</source>
        <translation>指向一个元素并单击以选定。按 Esc 结束拾取。</translation>
    </message>
    <message>
        <source>Frozen: the panes keep this moment, whatever the application does.</source>
        <translation>已冻结：无论应用如何变化，各面板都保持在这一刻。</translation>
    </message>
    <message>
        <source>A past action: the panes show what it saw and hit in “%1”.</source>
        <translation>过去的操作：各面板显示它在“%1”中看到和命中的内容。</translation>
    </message>
</context>
<context>
    <name>ColumnForm</name>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Where does each of the job&apos;s values come from?</source>
        <translation>作业的每个值从哪里来？</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>更多选项</translation>
    </message>
    <message>
        <source>Column for %1</source>
        <translation>%1 对应的列</translation>
    </message>
    <message>
        <source>The same for each row:</source>
        <translation>每行都相同：</translation>
    </message>
    <message>
        <source>The secret, unless the keyring has it</source>
        <translation>机密（密钥环中已有则不必填写）</translation>
    </message>
    <message>
        <source>Value of %1</source>
        <translation>%1 的值</translation>
    </message>
    <message>
        <source>Work out of sight, on a private desktop</source>
        <translation>在私有桌面上后台运行</translation>
    </message>
    <message>
        <source>Go on if a target has changed a little</source>
        <translation>目标略有变化时继续</translation>
    </message>
    <message>
        <source>All of its cells</source>
        <translation>它的所有单元格</translation>
    </message>
    <message>
        <source>A row is known by</source>
        <translation>识别行的依据</translation>
    </message>
    <message>
        <source>Choose a column with a different value in each row if you may edit rows after they were entered.</source>
        <translation>如果录入后可能修改行，请选择每行的值都不同的列。</translation>
    </message>
    <message>
        <source>In the sheet, 03/04/2027 means</source>
        <translation>表格中的 03/04/2027 表示</translation>
    </message>
    <message>
        <source>What its column suggests</source>
        <translation>根据所在列判断</translation>
    </message>
    <message>
        <source>3 April</source>
        <translation>4 月 3 日</translation>
    </message>
    <message>
        <source>March 4</source>
        <translation>3 月 4 日</translation>
    </message>
    <message>
        <source>The sheet&apos;s decimal mark</source>
        <translation>表格的小数点符号</translation>
    </message>
    <message>
        <source>Enter dates as</source>
        <translation>日期的录入格式</translation>
    </message>
    <message>
        <source>Enter numbers as</source>
        <translation>数字的录入格式</translation>
    </message>
    <message>
        <source>Encoding of a CSV file</source>
        <translation>CSV 文件的编码</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>小数点</translation>
    </message>
    <message>
        <source>Decimal comma</source>
        <translation>逗号</translation>
    </message>
    <message>
        <source>%1 (“%2”, …)</source>
        <translation>%1（“%2”，…）</translation>
    </message>
    <message>
        <source>The application uses your settings and data there. Close it on this desktop first.</source>
        <translation>应用程序在那里使用您的设置和数据。请先在此桌面上关闭它。</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Pick</source>
        <translation>拾取</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>冻结</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>刷新</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Consent and checks…</source>
        <translation>授权与检查…</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>设置…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Select an element by pointing at it on the desktop</source>
        <translation>在桌面上指向元素以选中它</translation>
    </message>
    <message>
        <source>Read the tree again and take a new picture</source>
        <translation>重新读取元素树并重新截图</translation>
    </message>
    <message>
        <source>Stop what runs and pause all actions (%1)</source>
        <translation>停止正在运行的调用并暂停所有操作（%1）</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>录制</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>教我操作</translation>
    </message>
    <message>
        <source>Record what you do with mouse and keyboard</source>
        <translation>录制您的鼠标和键盘操作</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Run over a sheet</source>
        <translation>按表格运行</translation>
    </message>
    <message>
        <source>Ask, or give a task…</source>
        <translation>提问或下达任务…</translation>
    </message>
    <message>
        <source>Getting started</source>
        <translation>入门</translation>
    </message>
    <message>
        <source>Try the sample</source>
        <translation>试用示例</translation>
    </message>
    <message>
        <source>Connect an AI client…</source>
        <translation>连接 AI 客户端…</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Run the open job once</source>
        <translation>将打开的作业运行一次</translation>
    </message>
    <message>
        <source>Run the open job for each row of a sheet</source>
        <translation>对表格的每一行运行打开的作业</translation>
    </message>
    <message>
        <source>Be led through the open job, and do its steps yourself</source>
        <translation>在引导下亲自完成打开的作业</translation>
    </message>
</context>
<context>
    <name>ConditionField</name>
    <message>
        <source>The opposite</source>
        <translation>取反</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Something is visible</source>
        <translation>某内容可见</translation>
    </message>
    <message>
        <source>Something is absent</source>
        <translation>某内容不存在</translation>
    </message>
    <message>
        <source>An element shows a text</source>
        <translation>元素显示某文本</translation>
    </message>
    <message>
        <source>A box is checked</source>
        <translation>复选框已勾选</translation>
    </message>
    <message>
        <source>An element is enabled</source>
        <translation>元素可用</translation>
    </message>
    <message>
        <source>An item is selected</source>
        <translation>某项已选中</translation>
    </message>
    <message>
        <source>An element has the focus</source>
        <translation>元素拥有焦点</translation>
    </message>
    <message>
        <source>A window is open</source>
        <translation>窗口已打开</translation>
    </message>
    <message>
        <source>An application is running</source>
        <translation>应用程序正在运行</translation>
    </message>
    <message>
        <source>A value equals another</source>
        <translation>一个值等于另一个值</translation>
    </message>
    <message>
        <source>A value contains another</source>
        <translation>一个值包含另一个值</translation>
    </message>
    <message>
        <source>A value matches a pattern</source>
        <translation>值与模式匹配</translation>
    </message>
    <message>
        <source>A value is less than another</source>
        <translation>一个值小于另一个值</translation>
    </message>
    <message>
        <source>A value is greater than another</source>
        <translation>一个值大于另一个值</translation>
    </message>
    <message>
        <source>All of several conditions hold</source>
        <translation>多个条件全部成立</translation>
    </message>
    <message>
        <source>One of several conditions holds</source>
        <translation>多个条件之一成立</translation>
    </message>
    <message>
        <source>An element is as in a snapshot</source>
        <translation>元素与快照一致</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>元素</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Other value</source>
        <translation>另一个值</translation>
    </message>
    <message>
        <source>Add a condition</source>
        <translation>添加条件</translation>
    </message>
    <message>
        <source>A part of its title</source>
        <translation>标题的一部分</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>它的名称</translation>
    </message>
    <message>
        <source>Its whole text</source>
        <translation>它的完整文本</translation>
    </message>
    <message>
        <source>A value, such as a {parameter}</source>
        <translation>一个值，例如 {参数}</translation>
    </message>
    <message>
        <source>A regular expression</source>
        <translation>正则表达式</translation>
    </message>
    <message>
        <source>The other value</source>
        <translation>另一个值</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Remove this condition</source>
        <translation>移除此条件</translation>
    </message>
    <message>
        <source>The condition needs an element. Type its name, or pick it.</source>
        <translation>条件需要一个元素。请输入其名称，或拾取它。</translation>
    </message>
    <message>
        <source>The condition is not complete. Fill in its fields.</source>
        <translation>条件不完整。请填写各字段。</translation>
    </message>
</context>
<context>
    <name>ConnectDialog</name>
    <message>
        <source>Connect an AI client</source>
        <translation>连接 AI 客户端</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>客户端</translation>
    </message>
    <message>
        <source>Any client that speaks MCP</source>
        <translation>任何支持 MCP 的客户端</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>1. Choose your client.</source>
        <translation>1. 选择您的客户端。</translation>
    </message>
    <message>
        <source>2. Add this to its MCP settings.</source>
        <translation>2. 将以下内容添加到它的 MCP 设置中。</translation>
    </message>
    <message>
        <source>2. Add this to %1.</source>
        <translation>2. 将以下内容添加到 %1。</translation>
    </message>
    <message>
        <source>A client is connected. Ask it what is on your screen.</source>
        <translation>已有客户端连接。试着问它屏幕上有什么。</translation>
    </message>
    <message>
        <source>3. Start the client anew. No client is connected yet.</source>
        <translation>3. 重新启动客户端。目前还没有客户端连接。</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
</context>
<context>
    <name>ConsolePane</name>
    <message>
        <source>Tool</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Tools work on the active window, and that would be this one.</source>
        <translation>工具作用于活动窗口，否则活动窗口就是本窗口。</translation>
    </message>
    <message>
        <source>Run a tool to see its reply</source>
        <translation>运行工具以查看其回复</translation>
    </message>
    <message>
        <source>It is checked, approved and logged like any other call.</source>
        <translation>它与其他调用一样经过检查、批准并记入日志。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>运行中…</translation>
    </message>
    <message>
        <source>Focus the inspected window first</source>
        <translation>先激活被检查的窗口</translation>
    </message>
</context>
<context>
    <name>Conversation</name>
    <message>
        <source>The private desktop is not running. If it has ended, saving the settings starts it again.</source>
        <translation>私有桌面未在运行。如果它已结束，保存设置即可重新启动。</translation>
    </message>
</context>
<context>
    <name>CopyButton</name>
    <message>
        <source>Copy as</source>
        <translation>复制为</translation>
    </message>
</context>
<context>
    <name>ElementModel</name>
    <message>
        <source>Value or state</source>
        <translation>值或状态</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>元素</translation>
    </message>
</context>
<context>
    <name>ElementsPane</name>
    <message>
        <source>Interactive only</source>
        <translation>仅可交互</translation>
    </message>
    <message>
        <source>The application is not responding. This tree may be out of date.</source>
        <translation>应用没有响应。此元素树可能已过时。</translation>
    </message>
    <message>
        <source>The window has more elements than one read takes.</source>
        <translation>窗口中的元素超出了单次读取的上限。</translation>
    </message>
    <message>
        <source>Elements: %1</source>
        <translation>元素：%1</translation>
    </message>
    <message>
        <source>Elements: %1 of %2</source>
        <translation>元素：%1 / %2</translation>
    </message>
    <message>
        <source>No element matches</source>
        <translation>没有匹配的元素</translation>
    </message>
    <message>
        <source>The filter looks at roles, names, values and ids.</source>
        <translation>筛选会匹配角色、名称、值和 ID。</translation>
    </message>
    <message>
        <source>Filter elements</source>
        <translation>筛选元素</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>元素</translation>
    </message>
</context>
<context>
    <name>EmptyReasons</name>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Nothing is read without your consent</source>
        <translation>未经您的授权不会读取任何内容</translation>
    </message>
    <message>
        <source>Give it under File, Consent and checks.</source>
        <translation>请在“文件”菜单的“授权与检查”中授权。</translation>
    </message>
    <message>
        <source>No window to inspect</source>
        <translation>没有可检查的窗口</translation>
    </message>
    <message>
        <source>Open any other application, and it appears here.</source>
        <translation>打开任意其他应用，它就会显示在这里。</translation>
    </message>
    <message>
        <source>The desktop cannot be read</source>
        <translation>无法读取桌面</translation>
    </message>
    <message>
        <source>The application is not responding</source>
        <translation>应用没有响应</translation>
    </message>
    <message>
        <source>Its elements appear as soon as it answers.</source>
        <translation>应用一旦响应，其元素就会显示。</translation>
    </message>
    <message>
        <source>The tree cannot be read</source>
        <translation>无法读取元素树</translation>
    </message>
    <message>
        <source>This window has no accessibility tree</source>
        <translation>此窗口没有无障碍元素树</translation>
    </message>
    <message>
        <source>The Text tab shows what OCR reads.</source>
        <translation>“文本”标签页显示 OCR 读到的内容。</translation>
    </message>
    <message>
        <source>The window is minimized</source>
        <translation>窗口已最小化</translation>
    </message>
    <message>
        <source>Restore it, then press Refresh.</source>
        <translation>请还原窗口，然后按“刷新”。</translation>
    </message>
    <message>
        <source>No picture was kept of this action</source>
        <translation>未保留此操作的图片</translation>
    </message>
    <message>
        <source>Pictures are kept while this window is open, unless Settings turns them off.</source>
        <translation>本窗口打开期间会保留图片，除非已在设置中关闭。</translation>
    </message>
    <message>
        <source>No picture could be taken</source>
        <translation>无法截图</translation>
    </message>
    <message>
        <source>OCR is not working</source>
        <translation>OCR 无法工作</translation>
    </message>
    <message>
        <source>OCR found no text</source>
        <translation>OCR 未找到文本</translation>
    </message>
    <message>
        <source>Check the OCR languages in Settings, then press Refresh.</source>
        <translation>请在设置中检查 OCR 语言，然后按“刷新”。</translation>
    </message>
</context>
<context>
    <name>FactSheet</name>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>States</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>动作</translation>
    </message>
    <message>
        <source>OCR</source>
        <translation>OCR</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>屏幕</translation>
    </message>
    <message>
        <source>Text that only OCR sees</source>
        <translation>仅 OCR 可见的文本</translation>
    </message>
    <message>
        <source>(no name)</source>
        <translation>（无名称）</translation>
    </message>
    <message>
        <source>(a password is never read)</source>
        <translation>（从不读取密码）</translation>
    </message>
    <message>
        <source>“%1”, %2% sure</source>
        <translation>“%1”，置信度 %2%</translation>
    </message>
</context>
<context>
    <name>GuidePage</name>
    <message>
        <source>The file is left as it is. Mend it in a text editor, or remove it.</source>
        <translation>文件保持原样。请用文本编辑器修正，或将其移除。</translation>
    </message>
    <message>
        <source>Steps: %1</source>
        <translation>步骤数：%1</translation>
    </message>
    <message>
        <source>%1 (needs approval)</source>
        <translation>%1（需要批准）</translation>
    </message>
    <message>
        <source>Built in. Changing it makes a copy of your own.</source>
        <translation>内置指南。更改时会创建您自己的副本。</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>录制</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Workflows</source>
        <translation>工作流程</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>机密</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
</context>
<context>
    <name>GuidesPane</name>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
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
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>指南</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>Edit the guide “%1”</source>
        <translation>编辑指南“%1”</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Shortcuts, workflows and tips, as JSON. Its recordings are kept as they are.</source>
        <translation>快捷键、工作流程和提示，格式为 JSON。其中的录制保持不变。</translation>
    </message>
    <message>
        <source>Rename the recording</source>
        <translation>重命名录制</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Guides (*.json)</source>
        <translation>指南 (*.json)</translation>
    </message>
    <message>
        <source>Import a guide</source>
        <translation>导入指南</translation>
    </message>
    <message>
        <source>Imported %1.</source>
        <translation>已导入 %1。</translation>
    </message>
    <message>
        <source>Export the guide</source>
        <translation>导出指南</translation>
    </message>
    <message>
        <source>Exported to %1, with its pictures.</source>
        <translation>已连同图片导出到 %1。</translation>
    </message>
    <message>
        <source>Remove the guide “%1” with all its recordings? This cannot be undone.</source>
        <translation>要移除指南“%1”及其所有录制吗？此操作无法撤销。</translation>
    </message>
    <message>
        <source>Remove the recording “%1”? This cannot be undone.</source>
        <translation>要移除录制“%1”吗？此操作无法撤销。</translation>
    </message>
    <message>
        <source>Guides</source>
        <translation>指南</translation>
    </message>
    <message>
        <source>Guides and flows (*.json *.yaml *.yml)</source>
        <translation>指南和流程 (*.json *.yaml *.yml)</translation>
    </message>
</context>
<context>
    <name>HandlerDialog</name>
    <message>
        <source>When a message or a dialog comes</source>
        <translation>出现消息或对话框时</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Whenever</source>
        <translation>每当</translation>
    </message>
    <message>
        <source>Record how I close it, and get back to where the job can go on</source>
        <translation>录制我如何关闭它并回到作业可以继续的位置</translation>
    </message>
    <message>
        <source>The application has refused the row. End the job, and go on with the next row</source>
        <translation>应用程序拒绝了此行。结束作业并继续下一行</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Have the message on the screen now. Press Pick and click its text, and leave only the words that it has each time.</source>
        <translation>请让消息现在显示在屏幕上。按“拾取”并点击其文本，只保留每次都会出现的词。</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>随后</translation>
    </message>
    <message>
        <source>It does no harm. Go on with the job</source>
        <translation>它无关紧要。继续作业</translation>
    </message>
    <message>
        <source>It means</source>
        <translation>它表示</translation>
    </message>
    <message>
        <source>For the results, such as: it exists already</source>
        <translation>写入结果，例如：已存在</translation>
    </message>
    <message>
        <source>The job can go on only once it knows how to close it. Let that be recorded.</source>
        <translation>作业必须知道如何关闭它才能继续。请录制这一操作。</translation>
    </message>
    <message>
        <source>Nothing can be recorded while a job is running, or without your consent.</source>
        <translation>作业运行期间或未经您同意时无法录制。</translation>
    </message>
</context>
<context>
    <name>InspectBar</name>
    <message>
        <source>Window to inspect</source>
        <translation>要检查的窗口</translation>
    </message>
    <message>
        <source>Frontmost window</source>
        <translation>最前面的窗口</translation>
    </message>
    <message>
        <source>Frontmost: %1</source>
        <translation>最前面：%1</translation>
    </message>
</context>
<context>
    <name>InspectView</name>
    <message>
        <source>Elements</source>
        <translation>元素</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>屏幕</translation>
    </message>
    <message>
        <source>What the agent sees</source>
        <translation>智能体所见</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>所选内容</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>活动</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>控制台</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Guides</source>
        <translation>指南</translation>
    </message>
    <message>
        <source>Assistant</source>
        <translation>助手</translation>
    </message>
</context>
<context>
    <name>Instructions</name>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>Right-click %1</source>
        <translation>右键单击%1</translation>
    </message>
    <message>
        <source>Click %1</source>
        <translation>单击%1</translation>
    </message>
    <message>
        <source>Double-click %1</source>
        <translation>双击%1</translation>
    </message>
    <message>
        <source>Triple-click %1</source>
        <translation>三击%1</translation>
    </message>
    <message>
        <source>%1 while holding %2</source>
        <translation>按住 %2 并%1</translation>
    </message>
    <message>
        <source>the text field</source>
        <translation>文本框</translation>
    </message>
    <message>
        <source>the text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>the button</source>
        <translation>按钮</translation>
    </message>
    <message>
        <source>your %1</source>
        <translation>您的%1</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>打开%1</translation>
    </message>
    <message>
        <source>Switch to %1</source>
        <translation>切换到%1</translation>
    </message>
    <message>
        <source>Minimize %1</source>
        <translation>最小化%1</translation>
    </message>
    <message>
        <source>Fill %1 with %2</source>
        <translation>在%1中填入%2</translation>
    </message>
    <message>
        <source>Type %1</source>
        <translation>输入%1</translation>
    </message>
    <message>
        <source>Press %1</source>
        <translation>按 %1</translation>
    </message>
    <message>
        <source>Press %1, %2 times</source>
        <translation>按 %1 键 %2 次</translation>
    </message>
    <message>
        <source>Set %1 to %2</source>
        <translation>将%1设为%2</translation>
    </message>
    <message>
        <source>Check %1</source>
        <translation>勾选%1</translation>
    </message>
    <message>
        <source>Uncheck %1</source>
        <translation>取消勾选%1</translation>
    </message>
    <message>
        <source>Scroll up</source>
        <translation>向上滚动</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translation>向下滚动</translation>
    </message>
    <message>
        <source>Scroll left</source>
        <translation>向左滚动</translation>
    </message>
    <message>
        <source>Scroll right</source>
        <translation>向右滚动</translation>
    </message>
    <message>
        <source>Drag %1 to %2</source>
        <translation>将%1拖到%2</translation>
    </message>
    <message>
        <source>Drag along the line</source>
        <translation>沿线拖动</translation>
    </message>
    <message>
        <source>Wait until %1 is visible</source>
        <translation>等待%1出现</translation>
    </message>
    <message>
        <source>Copy %1 to the clipboard</source>
        <translation>将%1复制到剪贴板</translation>
    </message>
    <message>
        <source>This step was not recorded. Do it yourself, then skip it.</source>
        <translation>此步骤未被录制。请自行完成，然后跳过。</translation>
    </message>
    <message>
        <source>%1 (step %2 of %3)</source>
        <translation>%1（第 %2 步，共 %3 步）</translation>
    </message>
    <message>
        <source>First open %1, or bring it to the front.</source>
        <translation>请先打开%1，或将其置于最前。</translation>
    </message>
    <message>
        <source>First bring %1 to the front.</source>
        <translation>请先将%1置于最前。</translation>
    </message>
    <message>
        <source>First close the dialog %1.</source>
        <translation>请先关闭对话框%1。</translation>
    </message>
    <message>
        <source>It is out of view. Scroll to it first.</source>
        <translation>目标不在可见范围内。请先滚动到该处。</translation>
    </message>
    <message>
        <source>It cannot be found in the window now.</source>
        <translation>目前在窗口中找不到目标。</translation>
    </message>
    <message>
        <source>It is disabled now.</source>
        <translation>目标目前不可用。</translation>
    </message>
    <message>
        <source>That did not have the effect that was recorded. Try again, or skip the step.</source>
        <translation>该操作没有产生录制时的效果。请重试或跳过此步骤。</translation>
    </message>
    <message>
        <source>This secret is not in the keyring, so only you can type it.</source>
        <translation>密钥环中没有此机密，只能由您输入。</translation>
    </message>
    <message>
        <source>Run the script %1</source>
        <translation>运行脚本%1</translation>
    </message>
    <message>
        <source>%1 in the row %2</source>
        <translation>%2 行中的 %1</translation>
    </message>
    <message>
        <source>what matches %1</source>
        <translation>与 %1 匹配的内容</translation>
    </message>
    <message>
        <source>the list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>If %1</source>
        <translation>如果 %1</translation>
    </message>
    <message>
        <source>Repeat %1 times</source>
        <translation>重复 %1 次</translation>
    </message>
    <message>
        <source>Repeat until %1</source>
        <translation>重复直到 %1</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>运行 %1</translation>
    </message>
    <message>
        <source>Ask %1</source>
        <translation>询问 %1</translation>
    </message>
    <message>
        <source>the window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>Rest the pointer on %1</source>
        <translation>将指针停在 %1 上</translation>
    </message>
    <message>
        <source>Wait until %1</source>
        <translation>等待直到 %1</translation>
    </message>
    <message>
        <source>the clipboard</source>
        <translation>剪贴板</translation>
    </message>
    <message>
        <source>This step of a page cannot be pointed at. Do it and skip it, or have it done for you.</source>
        <translation>无法指出网页中的这一步。请自行完成后跳过，或让程序代劳。</translation>
    </message>
    <message>
        <source>the pictured place</source>
        <translation>图中的位置</translation>
    </message>
    <message>
        <source>a place without a name</source>
        <translation>一个没有名称的位置</translation>
    </message>
    <message>
        <source>For each %1 of %2</source>
        <translation>对 %2 中的每个 %1</translation>
    </message>
    <message>
        <source>Read %1 into %2</source>
        <translation>将%1读入 %2</translation>
    </message>
    <message>
        <source>the cell %1 of %2</source>
        <translation>%2的%1单元格</translation>
    </message>
    <message>
        <source>Press and hold %1</source>
        <translation>按住%1</translation>
    </message>
    <message>
        <source>End the job as done</source>
        <translation>结束作业：已完成</translation>
    </message>
    <message>
        <source>End the job as skipped</source>
        <translation>结束作业：已跳过</translation>
    </message>
    <message>
        <source>End the job as rejected</source>
        <translation>结束作业：已拒绝</translation>
    </message>
</context>
<context>
    <name>JobDialog</name>
    <message>
        <source>Settings of “%1”</source>
        <translation>“%1”的设置</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>应用程序</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>The values that can differ each time. To add one, write its {name} in a step.</source>
        <translation>每次可以不同的值。要添加参数，请在步骤中写入它的 {名称}。</translation>
    </message>
    <message>
        <source>Handlers</source>
        <translation>处理程序</translation>
    </message>
    <message>
        <source>Their steps run whenever their condition holds.</source>
        <translation>每当条件成立时就运行其步骤。</translation>
    </message>
    <message>
        <source>Uncertain rows</source>
        <translation>不确定的行</translation>
    </message>
    <message>
        <source>If a run cannot tell whether a row was entered, it does the job&apos;s look-up steps and goes by this condition.</source>
        <translation>如果运行无法判断某行是否已录入，它会执行作业的查找步骤，并以此条件为准。</translation>
    </message>
    <message>
        <source>It was entered if</source>
        <translation>已录入的条件</translation>
    </message>
    <message>
        <source>The job has changed meanwhile. Cancel, and open its settings again.</source>
        <translation>作业在此期间已被更改。请取消，然后重新打开其设置。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Type of %1</source>
        <translation>%1 的类型</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>是或否</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>机密</translation>
    </message>
    <message>
        <source>Usual value</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>Usual value of %1</source>
        <translation>%1 的默认值</translation>
    </message>
    <message>
        <source>Choices, with ; between</source>
        <translation>选项，用 ; 分隔</translation>
    </message>
    <message>
        <source>Must be given</source>
        <translation>必填</translation>
    </message>
    <message>
        <source>Give the choices of “%1”.</source>
        <translation>请给出“%1”的选项。</translation>
    </message>
    <message>
        <source>The usual value of “%1” does not fit its type.</source>
        <translation>“%1”的默认值与其类型不符。</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>The variables that the job gives back, and that a run adds to its results.</source>
        <translation>作业返回的变量，运行会把它们写入结果。</translation>
    </message>
    <message>
        <source>Whenever</source>
        <translation>每当</translation>
    </message>
    <message>
        <source>Any number of times</source>
        <translation>不限次数</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>最多</translation>
    </message>
</context>
<context>
    <name>JobList</name>
    <message>
        <source>New empty job…</source>
        <translation>新建空作业…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Export as a flow file…</source>
        <translation>导出为流程文件…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>New, import, rename, export or delete</source>
        <translation>新建、导入、重命名、导出或删除</translation>
    </message>
    <message>
        <source>worked</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>needs a look</source>
        <translation>需要查看</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>未运行</translation>
    </message>
    <message>
        <source>Last run: %1</source>
        <translation>上次运行：%1</translation>
    </message>
    <message>
        <source>No job has these words.</source>
        <translation>没有作业包含这些词。</translation>
    </message>
    <message>
        <source>Your jobs will be listed here.</source>
        <translation>您的作业将列在这里。</translation>
    </message>
    <message>
        <source>A new job</source>
        <translation>新作业</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>应用程序</translation>
    </message>
    <message>
        <source>Its name in the menu, or its command</source>
        <translation>它在菜单中的名称或命令</translation>
    </message>
    <message>
        <source>Give the job a name and an application.</source>
        <translation>请为作业指定名称和应用程序。</translation>
    </message>
    <message>
        <source>Rename the job</source>
        <translation>重命名作业</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>删除“%1”？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>This cannot be undone. Its past runs are kept.</source>
        <translation>此操作无法撤销。它以往的运行会保留。</translation>
    </message>
    <message>
        <source>Import a job</source>
        <translation>导入作业</translation>
    </message>
    <message>
        <source>Flows and guides (*.yaml *.yml *.json)</source>
        <translation>流程和指南 (*.yaml *.yml *.json)</translation>
    </message>
    <message>
        <source>Imported %1.</source>
        <translation>已导入 %1。</translation>
    </message>
    <message>
        <source>Export the job</source>
        <translation>导出作业</translation>
    </message>
    <message>
        <source>Flows (*.yaml)</source>
        <translation>流程 (*.yaml)</translation>
    </message>
    <message>
        <source>Exported to %1. It holds small pictures of your screen.</source>
        <translation>已导出到 %1。其中含有您屏幕的小图片。</translation>
    </message>
    <message>
        <source>Search jobs</source>
        <translation>搜索作业</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Offer to AI clients as a tool</source>
        <translation>作为工具提供给 AI 客户端</translation>
    </message>
    <message>
        <source>This job is no longer offered as a tool.</source>
        <translation>此作业不再作为工具提供。</translation>
    </message>
    <message>
        <source>AI clients can now do this job with the tool %1.</source>
        <translation>AI 客户端现在可以用工具 %1 执行此作业。</translation>
    </message>
</context>
<context>
    <name>JobsView</name>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>A new recording has not been saved yet.</source>
        <translation>有一个新录制尚未保存。</translation>
    </message>
    <message>
        <source>This job adds a contact to the sample address book. Press Run to watch it once, and then Run over a sheet.</source>
        <translation>此作业向示例通讯录添加一个联系人。先按“运行”看一遍，再按“按表格运行”。</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Desktop</source>
        <translation>桌面(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Keep this moment. From anywhere, even in an open menu: %1</source>
        <translation>保持这一刻。在任何位置（包括打开的菜单中）可按：%1</translation>
    </message>
    <message>
        <source>The Freeze key does not work: %1</source>
        <translation>冻结键不可用：%1</translation>
    </message>
    <message>
        <source>&amp;Close window</source>
        <translation>关闭窗口(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Job</source>
        <translation>作业(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Clear activity</source>
        <translation>清空活动</translation>
    </message>
    <message>
        <source>Reset layout</source>
        <translation>重置布局</translation>
    </message>
    <message>
        <source>A run is under way. Stop it under Runs before you close the window.</source>
        <translation>有运行正在进行。请先在“运行”中停止它，再关闭窗口。</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>ModelPage</name>
    <message>
        <source>The provider&apos;s own</source>
        <translation>提供商的默认地址</translation>
    </message>
    <message>
        <source>Goes to the keyring. Leave empty to keep it.</source>
        <translation>保存到密钥环。留空则保持不变。</translation>
    </message>
    <message>
        <source>The first that has a key, else Ollama</source>
        <translation>第一个有密钥的提供商，否则用 Ollama</translation>
    </message>
    <message>
        <source>Another server with OpenAI&apos;s API</source>
        <translation>其他兼容 OpenAI API 的服务器</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>The newest that fits</source>
        <translation>最新的适用模型</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Provider:</source>
        <translation>提供商：</translation>
    </message>
    <message>
        <source>Address:</source>
        <translation>地址：</translation>
    </message>
    <message>
        <source>Key:</source>
        <translation>密钥：</translation>
    </message>
    <message>
        <source>For text:</source>
        <translation>文本模型：</translation>
    </message>
    <message>
        <source>For pictures:</source>
        <translation>图片模型：</translation>
    </message>
    <message>
        <source>clawdcursor was started with options that choose the model. They win over this page.</source>
        <translation>clawdcursor 启动时已用选项指定模型，这些选项优先于本页设置。</translation>
    </message>
    <message>
        <source>The provider gets your questions and tasks, with what is on the screen.</source>
        <translation>提供商会收到你的问题、任务以及屏幕内容。</translation>
    </message>
    <message>
        <source>Asking for its models…</source>
        <translation>正在获取模型列表…</translation>
    </message>
    <message>
        <source>It answers. Models in the lists above: %1</source>
        <translation>连接成功。上方列表中的模型数：%1</translation>
    </message>
</context>
<context>
    <name>OpenRun</name>
    <message>
        <source>The row will be entered when you run the rest.</source>
        <translation>运行其余行时将录入此行。</translation>
    </message>
    <message>
        <source>That is the sheet itself, which is never changed. Choose another name.</source>
        <translation>这是表格本身，它不会被更改。请选择其他名称。</translation>
    </message>
    <message>
        <source>The results are saved in %1.</source>
        <translation>结果已保存到 %1。</translation>
    </message>
</context>
<context>
    <name>ParametersDialog</name>
    <message>
        <source>Secret</source>
        <translation>机密</translation>
    </message>
    <message>
        <source>Kept in the keyring</source>
        <translation>已保存在密钥环中</translation>
    </message>
    <message>
        <source>The secret “%1” is needed.</source>
        <translation>需要机密“%1”。</translation>
    </message>
    <message>
        <source>Run “%1”</source>
        <translation>运行“%1”</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Keep the secrets in the keyring, until the job is changed</source>
        <translation>将机密保存在密钥环中，直到作业被更改</translation>
    </message>
</context>
<context>
    <name>PickedElement</name>
    <message>
        <source>Point at something inside the window.</source>
        <translation>请指向窗口内的内容。</translation>
    </message>
    <message>
        <source>%1 takes no text.</source>
        <translation>%1 不接受文本。</translation>
    </message>
    <message>
        <source>%1 cannot be checked.</source>
        <translation>%1 无法勾选。</translation>
    </message>
    <message>
        <source>That may hold a secret, which a guide must not keep.</source>
        <translation>那里可能含有机密，指南不得保存机密。</translation>
    </message>
    <message>
        <source>There is no text where you pointed.</source>
        <translation>您指向的位置没有文本。</translation>
    </message>
    <message>
        <source>Without an accessibility tree, only a labelled field can be read.</source>
        <translation>没有无障碍树时，只能读取带标签的字段。</translation>
    </message>
</context>
<context>
    <name>PushToTalk</name>
    <message>
        <source>To talk, enter a transcription server under Settings &gt; Assistant.</source>
        <translation>要使用语音，请在“设置 &gt; 助手”中填写转写服务器。</translation>
    </message>
    <message>
        <source>No words were heard.</source>
        <translation>未识别到任何语音。</translation>
    </message>
</context>
<context>
    <name>RecordingButtons</name>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Undo the last step</source>
        <translation>撤销上一步</translation>
    </message>
    <message>
        <source>Add check</source>
        <translation>添加检查</translation>
    </message>
    <message>
        <source>Click the text that must be visible.</source>
        <translation>请单击必须可见的文本。</translation>
    </message>
    <message>
        <source>Add reading</source>
        <translation>添加读取</translation>
    </message>
    <message>
        <source>Click the value to read.</source>
        <translation>请单击要读取的值。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>恢复</translation>
    </message>
</context>
<context>
    <name>RecordingController</name>
    <message>
        <source>Nothing was done while recording, so there is nothing to save.</source>
        <translation>录制期间没有任何操作，因此没有可保存的内容。</translation>
    </message>
    <message>
        <source>Steps added: %1.</source>
        <translation>已添加步骤：%1。</translation>
    </message>
    <message>
        <source>You have reached the end of the job.</source>
        <translation>您已完成整个作业。</translation>
    </message>
    <message>
        <source>The job rejected these values: %1</source>
        <translation>作业拒绝了这些值：%1</translation>
    </message>
    <message>
        <source>The job stopped at step %1 of “%2”, which it calls.</source>
        <translation>作业在它调用的“%2”的第 %1 步停止。</translation>
    </message>
    <message>
        <source>The job stopped at step %1. The reason is beside the step.</source>
        <translation>作业在第 %1 步停止。原因显示在步骤旁边。</translation>
    </message>
    <message>
        <source>The job ran, but step %1 was not seen to work. Check the application.</source>
        <translation>作业已运行，但未看到第 %1 步生效。请检查应用程序。</translation>
    </message>
    <message>
        <source>The job ran, but had to find a changed target for %1 of its steps. Select a healed step to accept its repair.</source>
        <translation>作业已运行，但有 %1 个步骤的目标发生了变化。请选择已修复的步骤以接受修复。</translation>
    </message>
    <message>
        <source>The job skipped these values: %1</source>
        <translation>作业跳过了这些值：%1</translation>
    </message>
    <message>
        <source>The step worked.</source>
        <translation>此步骤成功。</translation>
    </message>
    <message>
        <source>The job ran up to the selected step. Run step goes on from there.</source>
        <translation>作业已运行到所选步骤。可从这里单步运行。</translation>
    </message>
    <message>
        <source>The job worked: each step was seen to have its effect.</source>
        <translation>作业成功：每一步的效果都已看到。</translation>
    </message>
    <message>
        <source>Nothing can be picked while a job is running, or without your consent.</source>
        <translation>作业运行期间或未经您同意时无法拾取。</translation>
    </message>
    <message>
        <source>Click the element.</source>
        <translation>请点击该元素。</translation>
    </message>
    <message>
        <source>First select the element under Inspect.</source>
        <translation>请先在“检查”中选择该元素。</translation>
    </message>
    <message>
        <source>The job stopped at the selected step. The reason is beside it.</source>
        <translation>作业在所选步骤停止。原因显示在旁边。</translation>
    </message>
    <message>
        <source>Step %1 was done, but not seen to work. Check the application.</source>
        <translation>步骤 %1 已执行，但未看到其效果。请检查应用程序。</translation>
    </message>
</context>
<context>
    <name>ReplyView</name>
    <message>
        <source>Text of the reply</source>
        <translation>回复的文本</translation>
    </message>
    <message>
        <source>Image of the reply</source>
        <translation>回复的图像</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>Characters: %1</source>
        <translation>字符数：%1</translation>
    </message>
    <message>
        <source>JPEG: %1 × %2, %3</source>
        <translation>JPEG：%1 × %2，%3</translation>
    </message>
</context>
<context>
    <name>RowDetails</name>
    <message>
        <source>It is there</source>
        <translation>已经录入</translation>
    </message>
    <message>
        <source>Enter it again</source>
        <translation>重新录入</translation>
    </message>
    <message>
        <source>No row is selected</source>
        <translation>未选择行</translation>
    </message>
    <message>
        <source>Select one to see its steps and pictures.</source>
        <translation>选择一行以查看其步骤和图片。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>It may or may not have been entered. Look for it in the application, and then say which.</source>
        <translation>它可能已录入，也可能没有。请在应用程序中查找，然后告知结果。</translation>
    </message>
    <message>
        <source>Correct the row in the sheet and save that. It is then waiting again.</source>
        <translation>请在表格中更正此行并保存。之后它会重新等待录入。</translation>
    </message>
    <message>
        <source>Seen: %1.</source>
        <translation>已看到：%1。</translation>
    </message>
    <message>
        <source>Done, but not verified: %1.</source>
        <translation>已完成，但未验证：%1。</translation>
    </message>
    <message>
        <source>The row&apos;s steps</source>
        <translation>此行的步骤</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>不录入</translation>
    </message>
    <message>
        <source>Teach the job what to do about this…</source>
        <translation>教作业如何处理这种情况…</translation>
    </message>
    <message>
        <source>All its steps were done, but one was not seen to work. Look for the row in the application. A check after that step would spare you this.</source>
        <translation>所有步骤都已执行，但有一步未看到生效。请在应用程序中查找此行。在该步骤后添加检查即可免去此事。</translation>
    </message>
    <message>
        <source>It stopped before the step that submits, also when it was tried again. Undo what its first steps have left in the application. The next run tries it again.</source>
        <translation>它在提交步骤之前停止，重试后也是如此。请撤销前几步在应用程序中留下的内容。下次运行会再次尝试。</translation>
    </message>
    <message>
        <source>Again: %1</source>
        <translation>重试：%1</translation>
    </message>
</context>
<context>
    <name>RowModel</name>
    <message>
        <source>Line</source>
        <translation>行号</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>uncertain</source>
        <translation>不确定</translation>
    </message>
    <message>
        <source>submitting</source>
        <translation>正在提交</translation>
    </message>
    <message>
        <source>The row has changed since, and the change was not entered.</source>
        <translation>此行之后被修改过，修改未录入。</translation>
    </message>
    <message>
        <source>(secret)</source>
        <translation>（机密）</translation>
    </message>
    <message>
        <source>unverified</source>
        <translation>未验证</translation>
    </message>
</context>
<context>
    <name>RunBar</name>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Do it for me</source>
        <translation>替我完成</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>录制</translation>
    </message>
    <message>
        <source>Replaying %1 of %2</source>
        <translation>正在回放第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Esc cancels.</source>
        <translation>按 Esc 取消。</translation>
    </message>
    <message>
        <source>Finishing…</source>
        <translation>正在完成…</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>由 %1 发起</translation>
    </message>
    <message>
        <source>No</source>
        <translation>不用</translation>
    </message>
    <message>
        <source>The dialog “%1” is new. Will you answer it, so that the flow can learn how?</source>
        <translation>对话框“%1”是新出现的。您愿意回答它，让流程学会如何处理吗？</translation>
    </message>
    <message>
        <source>Answer the dialog “%1” now. That is being recorded.</source>
        <translation>请现在回答对话框“%1”。此操作正在录制。</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>轮到您了</translation>
    </message>
    <message>
        <source>I will</source>
        <translation>我来回答</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>A click here cancels.</source>
        <translation>点击此处可取消。</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Do the job once, then press Stop.</source>
        <translation>把作业做一遍，然后按“停止”。</translation>
    </message>
    <message>
        <source>Replaying</source>
        <translation>正在回放</translation>
    </message>
</context>
<context>
    <name>RunControls</name>
    <message>
        <source>Try one row</source>
        <translation>试录一行</translation>
    </message>
    <message>
        <source>Really enter the next row, and then stop</source>
        <translation>真正录入下一行，然后停止</translation>
    </message>
    <message>
        <source>Stop after this row</source>
        <translation>此行之后停止</translation>
    </message>
    <message>
        <source>Save results…</source>
        <translation>保存结果…</translation>
    </message>
    <message>
        <source>Save the results</source>
        <translation>保存结果</translation>
    </message>
    <message>
        <source>Sheets (*.csv *.xlsx)</source>
        <translation>表格 (*.csv *.xlsx)</translation>
    </message>
    <message>
        <source>Open report</source>
        <translation>打开报告</translation>
    </message>
    <message>
        <source>No browser could be started. Open %1 in one.</source>
        <translation>无法启动浏览器。请在浏览器中打开 %1。</translation>
    </message>
    <message>
        <source>Delete run…</source>
        <translation>删除运行…</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Run all rows</source>
        <translation>运行所有行</translation>
    </message>
    <message>
        <source>Run all rows (%L1)</source>
        <translation>运行所有行（%L1）</translation>
    </message>
    <message>
        <source>Run the other rows (%L1)</source>
        <translation>运行其余行（%L1）</translation>
    </message>
    <message>
        <source>%1; about %2 s left</source>
        <translation>%1；约剩 %2 秒</translation>
    </message>
    <message>
        <source>%1; about %2 min left</source>
        <translation>%1；约剩 %2 分钟</translation>
    </message>
    <message>
        <source>Reading the sheet…</source>
        <translation>正在读取表格…</translation>
    </message>
    <message>
        <source>Delete this run?</source>
        <translation>删除此运行？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Its results and pictures are deleted, but not the sheet. clawdcursor then no longer knows which rows were entered, so running the sheet again enters them all.</source>
        <translation>其结果和图片将被删除，表格不受影响。clawdcursor 将不再知道哪些行已录入，因此再次运行该表格会录入所有行。</translation>
    </message>
</context>
<context>
    <name>RunHistory</name>
    <message>
        <source>Another run is under way. Wait for it, or stop it.</source>
        <translation>另一个运行正在进行。请等待或停止它。</translation>
    </message>
    <message>
        <source>The run has ended unexpectedly. Run it again to go on where it stopped.</source>
        <translation>运行意外结束。再次运行可从中断处继续。</translation>
    </message>
    <message>
        <source>Not all of %1 could be deleted.</source>
        <translation>未能完全删除 %1。</translation>
    </message>
</context>
<context>
    <name>RunList</name>
    <message>
        <source>New run</source>
        <translation>新建运行</translation>
    </message>
    <message>
        <source>The last %1 runs are kept, and any that has an uncertain row.</source>
        <translation>保留最近 %1 次运行，以及所有含不确定行的运行。</translation>
    </message>
    <message>
        <source>Past runs</source>
        <translation>以往的运行</translation>
    </message>
</context>
<context>
    <name>RunsView</name>
    <message>
        <source>Job</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Choose a job</source>
        <translation>选择作业</translation>
    </message>
    <message>
        <source>Run the job</source>
        <translation>运行作业</translation>
    </message>
    <message>
        <source>for each row of</source>
        <translation>，逐行处理</translation>
    </message>
    <message>
        <source>Drop a sheet here</source>
        <translation>将表格拖放到这里</translation>
    </message>
    <message>
        <source>Choose a sheet…</source>
        <translation>选择表格…</translation>
    </message>
    <message>
        <source>Make an empty one for this job…</source>
        <translation>为此作业新建空表格…</translation>
    </message>
    <message>
        <source>A CSV, XLSX or ODS file with a header, and a row for each time that the job is to run.</source>
        <translation>带表头的 CSV、XLSX 或 ODS 文件，每行对应作业的一次运行。</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Show only the rows that need a look</source>
        <translation>只显示需要查看的行</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Selected row</source>
        <translation>所选行</translation>
    </message>
    <message>
        <source>There is no job to run yet</source>
        <translation>还没有可运行的作业</translation>
    </message>
    <message>
        <source>Record one, or try the sample, under Jobs. Here you can then run it for each row of a sheet.</source>
        <translation>请在“作业”中录制一个或试用示例。然后可在这里对表格的每一行运行它。</translation>
    </message>
    <message>
        <source>Choose a sheet</source>
        <translation>选择表格</translation>
    </message>
    <message>
        <source>Sheets (*.csv *.tsv *.txt *.xlsx *.xlsm *.ods)</source>
        <translation>表格 (*.csv *.tsv *.txt *.xlsx *.xlsm *.ods)</translation>
    </message>
    <message>
        <source>Make a sheet</source>
        <translation>新建表格</translation>
    </message>
    <message>
        <source>Sheets (*.csv *.xlsx)</source>
        <translation>表格 (*.csv *.xlsx)</translation>
    </message>
    <message>
        <source>Open %1 in a spreadsheet and add your rows. They show here once you save it.</source>
        <translation>请用电子表格程序打开 %1 并添加行。保存后它们会显示在这里。</translation>
    </message>
    <message>
        <source>This job has been run over this sheet before. Rows that were entered then are not entered again.</source>
        <translation>此作业以前运行过该表格。当时已录入的行不会再次录入。</translation>
    </message>
    <message>
        <source>%1. Click to choose another.</source>
        <translation>%1。点击可选择其他表格。</translation>
    </message>
    <message>
        <source>Say how to read it under More options.</source>
        <translation>请在“更多选项”中指定读取方式。</translation>
    </message>
    <message>
        <source>This job has no parameter that a column could fill. Under Jobs, edit a step and write a {name} in place of a value.</source>
        <translation>此作业没有可由列填充的参数。请在“作业”中编辑步骤，用 {名称} 代替具体的值。</translation>
    </message>
    <message>
        <source>No column has the name of one of the job&apos;s values. Under Columns, choose the column for each.</source>
        <translation>没有列与作业的值同名。请在“列”中为每个值选择列。</translation>
    </message>
    <message>
        <source>The sheet has a header, but no rows yet.</source>
        <translation>表格有表头，但还没有行。</translation>
    </message>
    <message>
        <source>The run has stopped: %1. %2</source>
        <translation>运行已停止：%1。%2</translation>
    </message>
    <message>
        <source>The run has ended: %1. Select a red or orange row to see what to do.</source>
        <translation>运行已结束：%1。选择红色或橙色的行以了解如何处理。</translation>
    </message>
    <message>
        <source>That row worked. Look at it in the application, and then run the other rows.</source>
        <translation>此行成功。请在应用程序中查看，然后运行其余行。</translation>
    </message>
    <message>
        <source>The run is finished: %1.</source>
        <translation>运行已完成：%1。</translation>
    </message>
    <message>
        <source>Each row would get the same %1. If a column has that value, choose it under Columns.</source>
        <translation>每一行都会使用相同的 %1。如果某一列含有该值，请在“列”中选择它。</translation>
    </message>
    <message>
        <source>%1 (“%2”)</source>
        <translation>%1（“%2”）</translation>
    </message>
</context>
<context>
    <name>SaveDialog</name>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>What it does, such as “save a note”</source>
        <translation>它的用途，例如“保存笔记”</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>稍后</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>普通文本</translation>
    </message>
    <message>
        <source>This recording had not been saved when clawdcursor last ended.</source>
        <translation>clawdcursor 上次退出时，此录制尚未保存。</translation>
    </message>
    <message>
        <source>The dialog “%1” came by itself.</source>
        <translation>对话框“%1”是自行弹出的。</translation>
    </message>
    <message>
        <source>Answer it whenever it shows, and go on if it does not</source>
        <translation>每次出现时都这样回答，未出现则继续</translation>
    </message>
    <message>
        <source>Save the job</source>
        <translation>保存作业</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>应用程序</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>More weak steps: %1. The editor marks them all.</source>
        <translation>另有 %1 个不可靠的步骤。编辑器会全部标出。</translation>
    </message>
    <message>
        <source>These values can differ each time, and can come from the columns of a sheet. Give each a name that you will know.</source>
        <translation>这些值每次可以不同，也可以来自表格的列。请为每个值取一个便于识别的名称。</translation>
    </message>
    <message>
        <source>Some texts were typed where a password cannot be told from other text. Those that you do not mark as plain are not stored, and are asked for each time.</source>
        <translation>有些文本输入在无法区分密码与普通文本的位置。未标记为普通文本的不会保存，每次都会询问。</translation>
    </message>
    <message>
        <source>Name of the parameter %1</source>
        <translation>参数 %1 的名称</translation>
    </message>
    <message>
        <source>A secret, which is not stored</source>
        <translation>机密，不会保存</translation>
    </message>
    <message>
        <source>was “%1”</source>
        <translation>原为“%1”</translation>
    </message>
    <message>
        <source>Give the job a name.</source>
        <translation>请为作业命名。</translation>
    </message>
    <message>
        <source>Two parameters have the same name. Change one.</source>
        <translation>两个参数同名。请更改其中一个。</translation>
    </message>
    <message>
        <source>Name the application that the job is listed under.</source>
        <translation>请指定此作业所属的应用程序。</translation>
    </message>
    <message>
        <source>There is a job %1 already. If you save again, it is kept as %2.</source>
        <translation>已存在作业 %1。如果再次保存，它将保留为 %2。</translation>
    </message>
</context>
<context>
    <name>ScreenPane</name>
    <message>
        <source>Elements</source>
        <translation>元素</translation>
    </message>
    <message>
        <source>Outline the tree&apos;s elements in blue</source>
        <translation>用蓝色框出元素树中的元素</translation>
    </message>
    <message>
        <source>OCR</source>
        <translation>OCR</translation>
    </message>
    <message>
        <source>Mark text in green, and in orange if the tree lacks it</source>
        <translation>用绿色标出文本；元素树中缺少的用橙色标出</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>点击</translation>
    </message>
    <message>
        <source>Show the latest clicks that tools made</source>
        <translation>显示工具最近的点击</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>Keep taking pictures while this pane is visible</source>
        <translation>此面板可见时持续截图</translation>
    </message>
    <message>
        <source>Picture of the window</source>
        <translation>窗口的图片</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应窗口</translation>
    </message>
    <message>
        <source>image %1, %2 = screen %3, %4</source>
        <translation>图像 %1, %2 = 屏幕 %3, %4</translation>
    </message>
    <message>
        <source>%1, live</source>
        <translation>%1，实时</translation>
    </message>
    <message>
        <source>%1, taken at %2</source>
        <translation>%1，截取于 %2</translation>
    </message>
    <message>
        <source>The window has changed. F5 takes a new picture.</source>
        <translation>窗口已变化。按 F5 重新截图。</translation>
    </message>
</context>
<context>
    <name>SelectionPane</name>
    <message>
        <source>Find by</source>
        <translation>查找方式</translation>
    </message>
    <message>
        <source>Locator</source>
        <translation>定位器</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>匹配数</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>点击</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Text to type</source>
        <translation>要输入的文本</translation>
    </message>
    <message>
        <source>Click, with %1</source>
        <translation>点击（%1）</translation>
    </message>
    <message>
        <source>Type, with %1</source>
        <translation>输入（%1）</translation>
    </message>
    <message>
        <source>Nothing is selected</source>
        <translation>未选择任何内容</translation>
    </message>
    <message>
        <source>Choose an element, a line of text or a place in the picture.</source>
        <translation>请选择一个元素、一行文本或图片中的一个位置。</translation>
    </message>
    <message>
        <source>Own id</source>
        <translation>自带 ID</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Role, name</source>
        <translation>角色和名称</translation>
    </message>
    <message>
        <source>Session id</source>
        <translation>会话 ID</translation>
    </message>
    <message>
        <source>OCR text</source>
        <translation>OCR 文本</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>This may lead to another element, or to none.</source>
        <translation>它可能指向其他元素，或找不到元素。</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>运行中…</translation>
    </message>
    <message>
        <source>Done, and its effect was seen.</source>
        <translation>已完成，并已观察到效果。</translation>
    </message>
    <message>
        <source>Sent, but no effect was seen.</source>
        <translation>已发送，但未观察到效果。</translation>
    </message>
    <message>
        <source>Locators</source>
        <translation>定位器</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>指向</translation>
    </message>
    <message>
        <source>Fly the blue cursor to it on the desktop</source>
        <translation>让蓝色光标在桌面上飞向它</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>General</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>Theme:</source>
        <translation>主题：</translation>
    </message>
    <message>
        <source>As the system</source>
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
        <source>Language:</source>
        <translation>语言：</translation>
    </message>
    <message>
        <source>Takes effect when clawdcursor restarts.</source>
        <translation>重启 clawdcursor 后生效。</translation>
    </message>
    <message>
        <source>OCR languages:</source>
        <translation>OCR 语言：</translation>
    </message>
    <message>
        <source>More come as packages, such as tesseract-ocr-deu.</source>
        <translation>更多语言以软件包形式提供，例如 tesseract-ocr-chi-sim。</translation>
    </message>
    <message>
        <source>Keep pictures of actions, in memory only</source>
        <translation>保留操作的图片（仅在内存中）</translation>
    </message>
    <message>
        <source>Activity:</source>
        <translation>活动：</translation>
    </message>
    <message>
        <source>API</source>
        <translation>API</translation>
    </message>
    <message>
        <source>REST port:</source>
        <translation>REST 端口：</translation>
    </message>
    <message>
        <source>Takes effect when clawdcursor restarts. 0 takes a free port; now it is %1.</source>
        <translation>重启 clawdcursor 后生效。0 表示使用空闲端口；当前为 %1。</translation>
    </message>
    <message>
        <source>Copy token</source>
        <translation>复制令牌</translation>
    </message>
    <message>
        <source>Replace token</source>
        <translation>更换令牌</translation>
    </message>
    <message>
        <source>Token:</source>
        <translation>令牌：</translation>
    </message>
    <message>
        <source>Whoever has the token can control this desktop. Replacing it locks out the old one at once.</source>
        <translation>持有令牌者即可控制此桌面。更换后旧令牌立即失效。</translation>
    </message>
    <message>
        <source>The token was replaced.</source>
        <translation>令牌已更换。</translation>
    </message>
    <message>
        <source>The token is on the clipboard.</source>
        <translation>令牌已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Approvals</source>
        <translation>批准</translation>
    </message>
    <message>
        <source>Who may approve:</source>
        <translation>谁可以批准：</translation>
    </message>
    <message>
        <source>A person, or any REST client with the token</source>
        <translation>由人或任何持有令牌的 REST 客户端批准</translation>
    </message>
    <message>
        <source>Seconds to answer:</source>
        <translation>答复时限（秒）：</translation>
    </message>
    <message>
        <source>“%1” in %2</source>
        <translation>%2 中的“%1”</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Always allowed:</source>
        <translation>始终允许：</translation>
    </message>
    <message>
        <source>Choose “Always” in an approval to add a rule.</source>
        <translation>在批准时选择“始终允许”即可添加规则。</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Stop key:</source>
        <translation>停止键：</translation>
    </message>
    <message>
        <source>Stops what runs and pauses all actions. Takes effect when clawdcursor restarts.</source>
        <translation>停止正在运行的调用并暂停所有操作。重启 clawdcursor 后生效。</translation>
    </message>
    <message>
        <source>Freeze key:</source>
        <translation>冻结键：</translation>
    </message>
    <message>
        <source>Freezes the view on what is under the pointer, open menus included.</source>
        <translation>将视图冻结在指针下的内容上，包括打开的菜单。</translation>
    </message>
    <message>
        <source>Choose at least one OCR language.</source>
        <translation>请至少选择一种 OCR 语言。</translation>
    </message>
    <message>
        <source>Only a person</source>
        <translation>只能由人批准</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Assistant</source>
        <translation>助手</translation>
    </message>
    <message>
        <source>With a question:</source>
        <translation>提问时附带：</translation>
    </message>
    <message>
        <source>A picture of the front window</source>
        <translation>最前窗口的图片</translation>
    </message>
    <message>
        <source>A picture of every screen</source>
        <translation>每个屏幕的图片</translation>
    </message>
    <message>
        <source>Read replies aloud</source>
        <translation>朗读回复</translation>
    </message>
    <message>
        <source>Speech:</source>
        <translation>语音：</translation>
    </message>
    <message>
        <source>Transcription server:</source>
        <translation>转写服务器：</translation>
    </message>
    <message>
        <source>For talking: any server with OpenAI&apos;s API, on this computer or hosted.</source>
        <translation>用于语音输入：任何兼容 OpenAI API 的本地或托管服务器。</translation>
    </message>
    <message>
        <source>Its model:</source>
        <translation>转写模型：</translation>
    </message>
    <message>
        <source>Goes to the keyring. Leave empty to keep it.</source>
        <translation>保存到密钥环。留空则保持不变。</translation>
    </message>
    <message>
        <source>Its key:</source>
        <translation>转写密钥：</translation>
    </message>
    <message>
        <source>Computer Use</source>
        <translation>电脑操作</translation>
    </message>
    <message>
        <source>The assistant works on:</source>
        <translation>助手工作位置：</translation>
    </message>
    <message>
        <source>This desktop</source>
        <translation>本桌面</translation>
    </message>
    <message>
        <source>Tasks use your pointer and keyboard.</source>
        <translation>任务会使用你的指针和键盘。</translation>
    </message>
    <message>
        <source>A private desktop</source>
        <translation>私有桌面</translation>
    </message>
    <message>
        <source>The window shows it live while you go on working. Its applications close when you choose another place or quit.</source>
        <translation>窗口会实时显示该桌面，你可以继续工作。选择其他位置或退出时，其中的应用会关闭。</translation>
    </message>
    <message>
        <source>A Background Computer Use runtime</source>
        <translation>Background Computer Use 运行时</translation>
    </message>
    <message>
        <source>One is ready at %1.</source>
        <translation>运行时已在 %1 就绪。</translation>
    </message>
    <message>
        <source>A key needs the address of its server.</source>
        <translation>密钥需要对应的服务器地址。</translation>
    </message>
    <message>
        <source>Ask key:</source>
        <translation>提问键：</translation>
    </message>
    <message>
        <source>Opens the assistant in a small window.</source>
        <translation>在小窗口中打开助手。</translation>
    </message>
    <message>
        <source>Talk key:</source>
        <translation>说话键：</translation>
    </message>
    <message>
        <source>Records a question while you hold it.</source>
        <translation>按住时录制问题。</translation>
    </message>
    <message>
        <source>The keys must be different chords, such as ctrl+shift+F9.</source>
        <translation>各快捷键必须是不同的组合键，例如 ctrl+shift+F9。</translation>
    </message>
    <message>
        <source>Such as %1</source>
        <translation>例如 %1</translation>
    </message>
    <message>
        <source>Every action there waits for your approval.</source>
        <translation>其中的每个操作都需要你批准。</translation>
    </message>
    <message>
        <source>The front window&apos;s text, and no picture</source>
        <translation>最前窗口的文字，不含图片</translation>
    </message>
    <message>
        <source>Only the front window&apos;s name</source>
        <translation>仅最前窗口的名称</translation>
    </message>
    <message>
        <source>With a picture go the front window&apos;s text and its guide. Pictures stay in memory.</source>
        <translation>最前窗口的文字及其指南随图片一起发送。图片只保存在内存中。</translation>
    </message>
</context>
<context>
    <name>SetupDialog</name>
    <message>
        <source>Consent and checks</source>
        <translation>授权与检查</translation>
    </message>
    <message>
        <source>Eyes and hands on this desktop</source>
        <translation>此桌面上的眼和手</translation>
    </message>
    <message>
        <source>With your consent, programs and AI agents that run as you can read your screen and use your mouse, keyboard and clipboard through clawdcursor. Sending, deleting, paying and running commands wait for your approval, and %1 stops everything.</source>
        <translation>经您授权后，以您的身份运行的程序和 AI 智能体可以通过 clawdcursor 读取屏幕，并使用鼠标、键盘和剪贴板。发送、删除、付款和运行命令都需等待您的批准，按 %1 可停止一切。</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>重新检查</translation>
    </message>
    <message>
        <source>You have given your consent.</source>
        <translation>您已授权。</translation>
    </message>
    <message>
        <source>Until you allow it, nothing is read or done.</source>
        <translation>在您允许之前，不会读取或执行任何内容。</translation>
    </message>
    <message>
        <source>Withdraw consent</source>
        <translation>撤销授权</translation>
    </message>
    <message>
        <source>Allow desktop control</source>
        <translation>允许控制桌面</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Screenshots</source>
        <translation>屏幕截图</translation>
    </message>
    <message>
        <source>Compositor</source>
        <translation>合成器</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>限制</translation>
    </message>
    <message>
        <source>It is installed. Start clawdcursor anew; on GNOME, log out and in first.</source>
        <translation>已安装。请重新启动 clawdcursor；在 GNOME 上须先注销并重新登录。</translation>
    </message>
    <message>
        <source>Install what it needs</source>
        <translation>安装所需组件</translation>
    </message>
    <message>
        <source>Window manager</source>
        <translation>窗口管理器</translation>
    </message>
    <message>
        <source>Accessibility</source>
        <translation>无障碍</translation>
    </message>
    <message>
        <source>Stop key</source>
        <translation>停止键</translation>
    </message>
    <message>
        <source>OCR</source>
        <translation>OCR</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>API</source>
        <translation>API</translation>
    </message>
    <message>
        <source>Private desktop</source>
        <translation>私有桌面</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>暂不</translation>
    </message>
</context>
<context>
    <name>StatusLine</name>
    <message>
        <source>%1, private desktop “%2”</source>
        <translation>%1，私有桌面“%2”</translation>
    </message>
    <message>
        <source>MCP and command-line clients: %1</source>
        <translation>MCP 和命令行客户端：%1</translation>
    </message>
    <message>
        <source>No consent</source>
        <translation>未授权</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>An approval is waiting</source>
        <translation>有待批准的请求</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>Tree: unavailable</source>
        <translation>元素树：不可用</translation>
    </message>
    <message>
        <source>Tree: not responding</source>
        <translation>元素树：无响应</translation>
    </message>
    <message>
        <source>Tree: none</source>
        <translation>元素树：无</translation>
    </message>
    <message>
        <source>Tree: OK</source>
        <translation>元素树：正常</translation>
    </message>
    <message>
        <source>OCR: unavailable</source>
        <translation>OCR：不可用</translation>
    </message>
    <message>
        <source>OCR: OK</source>
        <translation>OCR：正常</translation>
    </message>
</context>
<context>
    <name>StepCommands</name>
    <message>
        <source>Add step</source>
        <translation>添加步骤</translation>
    </message>
    <message>
        <source>Edit step…</source>
        <translation>编辑步骤…</translation>
    </message>
    <message>
        <source>Edit the step</source>
        <translation>编辑步骤</translation>
    </message>
    <message>
        <source>Pick target</source>
        <translation>拾取目标</translation>
    </message>
    <message>
        <source>Click the step&apos;s new target.</source>
        <translation>请单击此步骤的新目标。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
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
        <source>Move out of its branch or loop</source>
        <translation>移出所在的分支或循环</translation>
    </message>
    <message>
        <source>Move into the branch or loop above</source>
        <translation>移入上方的分支或循环</translation>
    </message>
    <message>
        <source>Delete the step</source>
        <translation>删除步骤</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>移至</translation>
    </message>
    <message>
        <source>Add a check by pointing</source>
        <translation>通过指点添加检查</translation>
    </message>
    <message>
        <source>Click the text that must be visible.</source>
        <translation>请单击必须可见的文本。</translation>
    </message>
    <message>
        <source>Record more steps</source>
        <translation>录制更多步骤</translation>
    </message>
    <message>
        <source>Read a value by pointing</source>
        <translation>通过指点读取值</translation>
    </message>
    <message>
        <source>Click the value to read.</source>
        <translation>请单击要读取的值。</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>点击</translation>
    </message>
    <message>
        <source>Fill a field</source>
        <translation>填写字段</translation>
    </message>
    <message>
        <source>Choose from a list</source>
        <translation>从列表中选择</translation>
    </message>
    <message>
        <source>Check a box</source>
        <translation>勾选复选框</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Wait until</source>
        <translation>等待直到</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>Set a variable</source>
        <translation>设置变量</translation>
    </message>
    <message>
        <source>If</source>
        <translation>如果</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>For each</source>
        <translation>遍历</translation>
    </message>
    <message>
        <source>Run another job</source>
        <translation>运行另一个作业</translation>
    </message>
    <message>
        <source>Ask the person</source>
        <translation>询问用户</translation>
    </message>
    <message>
        <source>End the job</source>
        <translation>结束作业</translation>
    </message>
    <message>
        <source>Windows and pointer</source>
        <translation>窗口和指针</translation>
    </message>
    <message>
        <source>Open an application</source>
        <translation>打开应用程序</translation>
    </message>
    <message>
        <source>Switch to a window</source>
        <translation>切换到窗口</translation>
    </message>
    <message>
        <source>Minimize the window</source>
        <translation>最小化窗口</translation>
    </message>
    <message>
        <source>Rest the pointer</source>
        <translation>悬停指针</translation>
    </message>
    <message>
        <source>Scroll</source>
        <translation>滚动</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>拖动</translation>
    </message>
    <message>
        <source>Copy to the clipboard</source>
        <translation>复制到剪贴板</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>网页</translation>
    </message>
    <message>
        <source>Open an address</source>
        <translation>打开地址</translation>
    </message>
    <message>
        <source>Switch to a tab</source>
        <translation>切换到标签页</translation>
    </message>
    <message>
        <source>Run a script</source>
        <translation>运行脚本</translation>
    </message>
    <message>
        <source>The other branch of its If</source>
        <translation>所在“如果”的另一个分支</translation>
    </message>
    <message>
        <source>The setup, which runs first</source>
        <translation>最先运行的准备部分</translation>
    </message>
    <message>
        <source>The end of the job&apos;s steps</source>
        <translation>作业步骤的末尾</translation>
    </message>
    <message>
        <source>The cleanup, which runs last</source>
        <translation>最后运行的清理部分</translation>
    </message>
    <message>
        <source>The look-up, which searches for an uncertain row</source>
        <translation>用于搜索不确定行的查找部分</translation>
    </message>
    <message>
        <source>A new handler, which runs whenever…</source>
        <translation>新的处理程序，每当…时运行</translation>
    </message>
    <message>
        <source>Run to here</source>
        <translation>运行到此处</translation>
    </message>
    <message>
        <source>Run step</source>
        <translation>运行此步</translation>
    </message>
    <message>
        <source>Run from here</source>
        <translation>从此处运行</translation>
    </message>
    <message>
        <source>A new handler</source>
        <translation>新的处理程序</translation>
    </message>
    <message>
        <source>Move the step there</source>
        <translation>将步骤移到那里</translation>
    </message>
    <message>
        <source>A handler&apos;s steps run whenever its condition holds, such as to close a dialog that may come at any time.</source>
        <translation>每当条件成立时就运行处理程序的步骤，例如关闭随时可能出现的对话框。</translation>
    </message>
    <message>
        <source>Whenever</source>
        <translation>每当</translation>
    </message>
    <message>
        <source>When a message or a dialog comes…</source>
        <translation>出现消息或对话框时…</translation>
    </message>
</context>
<context>
    <name>StepDetails</name>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Do not wait for this</source>
        <translation>不等待此结果</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>随后</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2 中的 %1</translation>
    </message>
    <message>
        <source>Healed: %1.</source>
        <translation>已修复：%1。</translation>
    </message>
    <message>
        <source>It read %1.</source>
        <translation>读取到 %1。</translation>
    </message>
    <message>
        <source>Done, and its effect was seen.</source>
        <translation>已完成，并已看到效果。</translation>
    </message>
    <message>
        <source>Use %1 from now on?</source>
        <translation>今后使用 %1 吗？</translation>
    </message>
    <message>
        <source>The place may look different</source>
        <translation>该位置可以看起来不同</translation>
    </message>
    <message>
        <source>The application may change the value</source>
        <translation>应用程序可以更改该值</translation>
    </message>
    <message>
        <source>The same text as before will do</source>
        <translation>可以与之前的文本相同</translation>
    </message>
    <message>
        <source>Only in a window with the recorded title</source>
        <translation>仅限标题与录制时相同的窗口</translation>
    </message>
    <message>
        <source>Done, but not verified: %1.</source>
        <translation>已完成，但未验证：%1。</translation>
    </message>
    <message>
        <source>Seen: %1.</source>
        <translation>已看到：%1。</translation>
    </message>
    <message>
        <source>Skip it if its target is not there</source>
        <translation>目标不存在时跳过</translation>
    </message>
    <message>
        <source>Answer that dialog so from now on?</source>
        <translation>以后都这样回答该对话框吗？</translation>
    </message>
    <message>
        <source>It submits, so a run does it only once for a row</source>
        <translation>此步骤会提交，因此每行只执行一次</translation>
    </message>
    <message>
        <source>Add check</source>
        <translation>添加检查</translation>
    </message>
    <message>
        <source>This step is weak: %1.</source>
        <translation>此步骤不可靠：%1。</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Usual value</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>Teach the job what to do about this…</source>
        <translation>教作业如何处理这种情况…</translation>
    </message>
    <message>
        <source>It took %1 ms.</source>
        <translation>用时 %1 毫秒。</translation>
    </message>
</context>
<context>
    <name>StepDialog</name>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>The step has been deleted meanwhile.</source>
        <translation>该步骤在此期间已被删除。</translation>
    </message>
    <message>
        <source>New parameter: %1. You are asked for its value when the job runs.</source>
        <translation>新参数：%1。运行作业时会询问它的值。</translation>
    </message>
</context>
<context>
    <name>StepForm</name>
    <message>
        <source>Application</source>
        <translation>应用程序</translation>
    </message>
    <message>
        <source>Its name in the menu, or its command</source>
        <translation>它在菜单中的名称或命令</translation>
    </message>
    <message>
        <source>Files or arguments</source>
        <translation>文件或参数</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>An application, or a part of a title</source>
        <translation>应用程序或标题的一部分</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>鼠标键</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>点击</translation>
    </message>
    <message>
        <source>While holding</source>
        <translation>同时按住</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Notches</source>
        <translation>格数</translation>
    </message>
    <message>
        <source>Drop it on</source>
        <translation>拖放到</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> 毫秒</translation>
    </message>
    <message>
        <source>Pause after each key</source>
        <translation>每次按键后暂停</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>勾选</translation>
    </message>
    <message>
        <source>true, false, or a value that is one of them</source>
        <translation>true、false，或取其中之一的值</translation>
    </message>
    <message>
        <source>Wait until</source>
        <translation>等待直到</translation>
    </message>
    <message>
        <source>Keep it as</source>
        <translation>保存为</translation>
    </message>
    <message>
        <source>What to read</source>
        <translation>读取内容</translation>
    </message>
    <message>
        <source>Its text</source>
        <translation>它的文本</translation>
    </message>
    <message>
        <source>Its value</source>
        <translation>它的值</translation>
    </message>
    <message>
        <source>Its state</source>
        <translation>它的状态</translation>
    </message>
    <message>
        <source>A whole list</source>
        <translation>整个列表</translation>
    </message>
    <message>
        <source>A whole table</source>
        <translation>整个表格</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>剪贴板</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>标签页</translation>
    </message>
    <message>
        <source>A part of its title or address</source>
        <translation>标题或地址的一部分</translation>
    </message>
    <message>
        <source>JavaScript</source>
        <translation>JavaScript</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Keep only what matches</source>
        <translation>只保留匹配的部分</translation>
    </message>
    <message>
        <source>A regular expression, such as Order (\d+)</source>
        <translation>正则表达式，例如 订单 (\d+)</translation>
    </message>
    <message>
        <source>If</source>
        <translation>如果</translation>
    </message>
    <message>
        <source>So many times</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Or until</source>
        <translation>或直到</translation>
    </message>
    <message>
        <source>But at most</source>
        <translation>但最多</translation>
    </message>
    <message>
        <source>Count the rounds as</source>
        <translation>轮次计数保存为</translation>
    </message>
    <message>
        <source>Give either a number of times or a condition.</source>
        <translation>请给出次数或条件，二者选一。</translation>
    </message>
    <message>
        <source>Go through the list</source>
        <translation>遍历列表</translation>
    </message>
    <message>
        <source>A list or a table that was read</source>
        <translation>已读取的列表或表格</translation>
    </message>
    <message>
        <source>Or through these</source>
        <translation>或遍历这些项</translation>
    </message>
    <message>
        <source>Call each item</source>
        <translation>每项的名称</translation>
    </message>
    <message>
        <source>Give either a list or the items.</source>
        <translation>请给出列表或各项，二者选一。</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Keep the answer as</source>
        <translation>回答保存为</translation>
    </message>
    <message>
        <source>The answer is a secret</source>
        <translation>回答是机密</translation>
    </message>
    <message>
        <source>Or wait until</source>
        <translation>或等待直到</translation>
    </message>
    <message>
        <source>End the job as</source>
        <translation>作业的结束状态</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>更多选项</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>The usual time</source>
        <translation>默认时间</translation>
    </message>
    <message>
        <source>Wait up to</source>
        <translation>最多等待</translation>
    </message>
    <message>
        <source>That of the step before</source>
        <translation>与上一步相同</translation>
    </message>
    <message>
        <source>In the application</source>
        <translation>所在应用程序</translation>
    </message>
    <message>
        <source>What must follow</source>
        <translation>必须出现的结果</translation>
    </message>
    <message>
        <source>It is risky, so the approval of a run lists it</source>
        <translation>此步骤有风险，批准运行时会列出它</translation>
    </message>
    <message>
        <source>Fill in “%1”.</source>
        <translation>请填写“%1”。</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Target, if any</source>
        <translation>目标（可选）</translation>
    </message>
    <message>
        <source>The step needs a target. Type its name, or pick it.</source>
        <translation>此步骤需要目标。请输入其名称，或拾取它。</translation>
    </message>
    <message>
        <source>One on each line</source>
        <translation>每行一个</translation>
    </message>
    <message>
        <source>A name, such as order_number</source>
        <translation>名称，例如 order_number</translation>
    </message>
    <message>
        <source>Such as Enter, Tab or ctrl+s</source>
        <translation>例如 Enter、Tab 或 ctrl+s</translation>
    </message>
    <message>
        <source>Such as ctrl or shift</source>
        <translation>例如 ctrl 或 shift</translation>
    </message>
    <message>
        <source>Keep the button down for</source>
        <translation>按住时长</translation>
    </message>
    <message>
        <source>What else must follow</source>
        <translation>还必须出现的结果</translation>
    </message>
</context>
<context>
    <name>StepModel</name>
    <message>
        <source>Not recorded: %1</source>
        <translation>未录制：%1</translation>
    </message>
    <message>
        <source>healed</source>
        <translation>已修复</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>unverified</source>
        <translation>未验证</translation>
    </message>
    <message>
        <source>Whenever %1: %2</source>
        <translation>每当 %1：%2</translation>
    </message>
    <message>
        <source>Setup: %1</source>
        <translation>准备：%1</translation>
    </message>
    <message>
        <source>Cleanup: %1</source>
        <translation>清理：%1</translation>
    </message>
    <message>
        <source>Otherwise: %1</source>
        <translation>否则：%1</translation>
    </message>
    <message>
        <source>%1 (optional)</source>
        <translation>%1（可选）</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>Look-up: %1</source>
        <translation>查找：%1</translation>
    </message>
    <message>
        <source>%1 (submits)</source>
        <translation>%1（提交）</translation>
    </message>
    <message>
        <source>worked</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>This step is weak: %1.</source>
        <translation>此步骤不可靠：%1。</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>参数</translation>
    </message>
</context>
<context>
    <name>StepMoves</name>
    <message>
        <source>A step cannot be put inside itself.</source>
        <translation>步骤不能放入它自身。</translation>
    </message>
    <message>
        <source>A job can have %1 steps. Move some into another job, and run that from this one.</source>
        <translation>一个作业最多有 %1 个步骤。请把一部分移到另一个作业，再从此作业运行它。</translation>
    </message>
    <message>
        <source>Steps can be nested only %1 levels deep.</source>
        <translation>步骤最多只能嵌套 %1 层。</translation>
    </message>
</context>
<context>
    <name>StepPictures</name>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
</context>
<context>
    <name>StepsPane</name>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Drop my edits</source>
        <translation>放弃我的更改</translation>
    </message>
    <message>
        <source>Your edits are not saved: %1</source>
        <translation>您的更改未保存：%1</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Parameters…</source>
        <translation>参数…</translation>
    </message>
    <message>
        <source>The job&apos;s parameters, outputs and other settings</source>
        <translation>作业的参数、输出和其他设置</translation>
    </message>
    <message>
        <source>It cannot run yet. %1</source>
        <translation>它还不能运行。%1</translation>
    </message>
    <message>
        <source>This job has no steps</source>
        <translation>此作业没有步骤</translation>
    </message>
    <message>
        <source>Press Add step to record or write some.</source>
        <translation>按“添加步骤”来录制或编写。</translation>
    </message>
</context>
<context>
    <name>TargetField</name>
    <message>
        <source>Its label or text</source>
        <translation>它的标签或文本</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>拾取</translation>
    </message>
    <message>
        <source>Point at it on the desktop</source>
        <translation>在桌面上指向它</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Tell it from others by its role, row or column</source>
        <translation>通过角色、行或列与其他元素区分</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>In the row with</source>
        <translation>所在行含有</translation>
    </message>
    <message>
        <source>In the column</source>
        <translation>所在列</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>位于</translation>
    </message>
    <message>
        <source>Matches the pattern</source>
        <translation>匹配模式</translation>
    </message>
    <message>
        <source>A regular expression, such as Order (\d+)</source>
        <translation>正则表达式，例如 订单 (\d+)</translation>
    </message>
    <message>
        <source>CSS selector</source>
        <translation>CSS 选择器</translation>
    </message>
</context>
<context>
    <name>TemplateField</name>
    <message>
        <source>Put in a parameter or a variable</source>
        <translation>插入参数或变量</translation>
    </message>
    <message>
        <source>A new parameter</source>
        <translation>新参数</translation>
    </message>
</context>
<context>
    <name>TextModel</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>缺少</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>有</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>In tree</source>
        <translation>在树中</translation>
    </message>
</context>
<context>
    <name>TextPane</name>
    <message>
        <source>Not in tree</source>
        <translation>不在树中</translation>
    </message>
    <message>
        <source>Lines: %1. Not in the tree: %2.</source>
        <translation>行数：%1。不在树中：%2。</translation>
    </message>
    <message>
        <source>No line matches</source>
        <translation>没有匹配的行</translation>
    </message>
    <message>
        <source>Change the search, or show all lines.</source>
        <translation>请更改搜索内容，或显示所有行。</translation>
    </message>
    <message>
        <source>Search text</source>
        <translation>搜索文本</translation>
    </message>
    <message>
        <source>Text read by OCR</source>
        <translation>OCR 读到的文本</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
</context>
<context>
    <name>Tray</name>
    <message>
        <source>Show window</source>
        <translation>显示窗口</translation>
    </message>
    <message>
        <source>clawdcursor: actions are paused</source>
        <translation>clawdcursor：操作已暂停</translation>
    </message>
</context>
<context>
    <name>TurnView</name>
    <message>
        <source>Type it</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>No</source>
        <translation>不用</translation>
    </message>
    <message>
        <source>Choose a model…</source>
        <translation>选择模型…</translation>
    </message>
    <message>
        <source>Text to type</source>
        <translation>要输入的文本</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>In “%1”</source>
        <translation>在“%1”中</translation>
    </message>
    <message>
        <source>%1 in “%2”</source>
        <translation>“%2”中的 %1</translation>
    </message>
    <message>
        <source>Another window covers it.</source>
        <translation>该位置被其他窗口遮挡。</translation>
    </message>
    <message>
        <source>Click there</source>
        <translation>点击该处</translation>
    </message>
    <message>
        <source>Asking the model…</source>
        <translation>正在询问模型…</translation>
    </message>
    <message>
        <source>The reply was cut off</source>
        <translation>回复被截断</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Declined</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>Tokens: %L1</source>
        <translation>词元：%L1</translation>
    </message>
    <message>
        <source>Stage 1: no model</source>
        <translation>阶段 1：无模型</translation>
    </message>
    <message>
        <source>Stage 2: text</source>
        <translation>阶段 2：文本</translation>
    </message>
    <message>
        <source>Stage 3: pictures</source>
        <translation>阶段 3：图片</translation>
    </message>
    <message>
        <source>Done, and seen to have worked</source>
        <translation>已完成，并已观察到效果</translation>
    </message>
    <message>
        <source>Done, but not verified</source>
        <translation>已完成，但未经验证</translation>
    </message>
    <message>
        <source>Not done</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Model calls: %1</source>
        <translation>模型调用：%1</translation>
    </message>
    <message>
        <source>Saved as the recording “%1”</source>
        <translation>已保存为录制“%1”</translation>
    </message>
    <message>
        <source>Point at it</source>
        <translation>指给我看</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>教我操作</translation>
    </message>
    <message>
        <source>The job “%1”</source>
        <translation>作业“%1”</translation>
    </message>
</context>
<context>
    <name>VariableList</name>
    <message>
        <source>Parameter or variable</source>
        <translation>参数或变量</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Parameters and variables</source>
        <translation>参数和变量</translation>
    </message>
    <message>
        <source>(secret)</source>
        <translation>（机密）</translation>
    </message>
    <message>
        <source>(no value yet)</source>
        <translation>（尚无值）</translation>
    </message>
</context>
<context>
    <name>WelcomePage</name>
    <message>
        <source>Do a job once. clawdcursor does it from then on.</source>
        <translation>作业只需做一次，以后交给 clawdcursor。</translation>
    </message>
    <message>
        <source>It repeats your clicks and keys in any application, once or for each row of a sheet, and checks that they worked.</source>
        <translation>它在任何应用程序中重复您的点击和按键，可运行一次或按表格逐行运行，并检查是否生效。</translation>
    </message>
    <message>
        <source>Record a job</source>
        <translation>录制作业</translation>
    </message>
    <message>
        <source>Open your application first. This window then steps aside while you do the job, until you press Stop.</source>
        <translation>请先打开您的应用程序。在您操作期间此窗口会让开，直到您按“停止”。</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>试用示例</translation>
    </message>
    <message>
        <source>A small address book, a job that fills it in, and a sheet of five rows. It touches nothing of yours.</source>
        <translation>一个小通讯录、一个填写它的作业，以及一张五行的表格。不会改动您的任何内容。</translation>
    </message>
    <message>
        <source>Connect an AI client</source>
        <translation>连接 AI 客户端</translation>
    </message>
    <message>
        <source>Let an AI client see this desktop and run your jobs. Risky actions wait for you.</source>
        <translation>让 AI 客户端查看此桌面并运行您的作业。有风险的操作会等待您批准。</translation>
    </message>
</context>
</TS>
