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
        <source>Always for this recording, “%1”, until it is changed</source>
        <translation>对此录制“%1”始终允许，直到它被更改</translation>
    </message>
    <message>
        <source>Applies to:</source>
        <translation>涉及：</translation>
    </message>
    <message>
        <source>Only for this run</source>
        <translation>仅限本次运行</translation>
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
        <source>Sends a picture of every screen.</source>
        <translation>发送每个屏幕的图片。</translation>
    </message>
    <message>
        <source>Sends a picture of the front window.</source>
        <translation>发送最前窗口的图片。</translation>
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
        <source>Replay</source>
        <translation>回放</translation>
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
        <source>Run the recording that is open in Steps</source>
        <translation>回放“步骤”中打开的录制</translation>
    </message>
    <message>
        <source>Be led through the recording that is open in Steps</source>
        <translation>跟随引导完成“步骤”中打开的录制</translation>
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
        <source>the marked place</source>
        <translation>标记的位置</translation>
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
        <source>Read %1</source>
        <translation>读取%1</translation>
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
        <source>For each %1</source>
        <translation>对每个 %1</translation>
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
        <source>Stop: done</source>
        <translation>结束：已完成</translation>
    </message>
    <message>
        <source>Stop: skipped</source>
        <translation>结束：已跳过</translation>
    </message>
    <message>
        <source>Stop: rejected</source>
        <translation>结束：已拒绝</translation>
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
    <name>ParametersDialog</name>
    <message>
        <source>Replay “%1”</source>
        <translation>回放“%1”</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Keep the secrets in the keyring, until the recording is changed</source>
        <translation>将机密保存在密钥环中，直到录制被更改</translation>
    </message>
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
        <source>You have reached the end of the recording.</source>
        <translation>您已完成此录制的所有步骤。</translation>
    </message>
    <message>
        <source>The replay stopped at step %1.</source>
        <translation>回放在第 %1 步停止。</translation>
    </message>
    <message>
        <source>Replayed. Healed steps: %1. A repair is saved only if you accept it.</source>
        <translation>回放完成。已修复的步骤：%1。只有您接受后才会保存修复。</translation>
    </message>
    <message>
        <source>Replayed, with every step as recorded.</source>
        <translation>回放完成，每一步都与录制时一致。</translation>
    </message>
    <message>
        <source>First select the element in the panes above.</source>
        <translation>请先在上方窗格中选择元素。</translation>
    </message>
    <message>
        <source>Replayed, but step %1 was not seen to work. Check the application.</source>
        <translation>已回放，但未看到第 %1 步生效。请检查应用程序。</translation>
    </message>
    <message>
        <source>Steps added: %1.</source>
        <translation>已添加步骤：%1。</translation>
    </message>
    <message>
        <source>The flow rejected it: %1</source>
        <translation>流程已拒绝：%1</translation>
    </message>
    <message>
        <source>The replay stopped at step %1 of “%2”.</source>
        <translation>回放在“%2”的第 %1 步停止。</translation>
    </message>
    <message>
        <source>The flow skipped it: %1</source>
        <translation>流程已跳过：%1</translation>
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
</context>
<context>
    <name>SaveDialog</name>
    <message>
        <source>Save the recording</source>
        <translation>保存录制</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>指南</translation>
    </message>
    <message>
        <source>What it does, such as “save a note”</source>
        <translation>它的用途，例如“保存笔记”</translation>
    </message>
    <message>
        <source>Steps: %1. You can change them afterwards.</source>
        <translation>步骤数：%1。之后仍可更改。</translation>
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
        <source>These texts were typed where a password cannot be told from other text. Those that you do not mark as plain are left out of the guide, and asked for at each replay.</source>
        <translation>这些文本的输入位置无法区分密码与普通文本。未标记为普通文本的内容不会写入指南，每次回放时都会询问。</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>普通文本</translation>
    </message>
    <message>
        <source>Name the application whose guide is to hold it.</source>
        <translation>请指定要保存到哪个应用程序的指南。</translation>
    </message>
    <message>
        <source>There is a recording %1 already. If you save again, it is kept as %2.</source>
        <translation>已有名为 %1 的录制。再次保存后，它将保留为 %2。</translation>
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
        <source>No picture</source>
        <translation>不附带图片</translation>
    </message>
    <message>
        <source>The front window&apos;s name always goes along. Pictures stay in memory.</source>
        <translation>始终附带最前窗口的名称。图片只保留在内存中。</translation>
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
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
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
        <source>It submits</source>
        <translation>此步骤会提交</translation>
    </message>
    <message>
        <source>Skip it if its target is not there</source>
        <translation>目标不存在时跳过</translation>
    </message>
    <message>
        <source>Answer that dialog so from now on?</source>
        <translation>以后都这样回答该对话框吗？</translation>
    </message>
</context>
<context>
    <name>StepModel</name>
    <message>
        <source>Not recorded: %1</source>
        <translation>未录制：%1</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>一致</translation>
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
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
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
        <source>Time</source>
        <translation>用时</translation>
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
        <source>%1 (commit)</source>
        <translation>%1（提交）</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>Look-up: %1</source>
        <translation>查找：%1</translation>
    </message>
</context>
<context>
    <name>StepsPane</name>
    <message>
        <source>Recording</source>
        <translation>录制</translation>
    </message>
    <message>
        <source>Choose a recording</source>
        <translation>选择录制</translation>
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
        <source>Delete the step</source>
        <translation>删除步骤</translation>
    </message>
    <message>
        <source>Click the step&apos;s new target.</source>
        <translation>请单击此步骤的新目标。</translation>
    </message>
    <message>
        <source>Pick target</source>
        <translation>拾取目标</translation>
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
        <source>Run step</source>
        <translation>运行此步</translation>
    </message>
    <message>
        <source>Run from here</source>
        <translation>从此处运行</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Drop my edits</source>
        <translation>放弃我的更改</translation>
    </message>
    <message>
        <source>A new recording has not been saved yet.</source>
        <translation>有一个新录制尚未保存。</translation>
    </message>
    <message>
        <source>Your edits are not saved: %1</source>
        <translation>您的更改未保存：%1</translation>
    </message>
    <message>
        <source>No recording is open</source>
        <translation>未打开任何录制</translation>
    </message>
    <message>
        <source>Press Record and do a job once, or choose a recording above.</source>
        <translation>按“录制”并完成一次操作，或在上方选择一个录制。</translation>
    </message>
    <message>
        <source>This recording has no steps</source>
        <translation>此录制没有步骤</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Record more steps after this one</source>
        <translation>在此步骤之后录制更多步骤</translation>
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
</context>
<context>
    <name>Workspace</name>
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
</TS>
