<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>core</name>
    <message>
        <source>%1 %2 is tested</source>
        <translation>%1 %2 已经过测试</translation>
    </message>
    <message>
        <source>%1 %2 is untested. We have tested %3.</source>
        <translation>%1 %2 未经测试。我们测试过 %3。</translation>
    </message>
    <message>
        <source>%1 %2 times</source>
        <translation>%1（%2 次）</translation>
    </message>
    <message>
        <source>%1 %2 value: %3</source>
        <comment>quoted %2, quoted %3</comment>
        <translation>%1 %2 的值：%3</translation>
    </message>
    <message>
        <source>%1 (installed: %2)</source>
        <translation>%1（已安装：%2）</translation>
    </message>
    <message>
        <source>%1 already had the focus</source>
        <translation>%1 已有焦点</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 且 %2</translation>
    </message>
    <message>
        <source>%1 and %2 are not two numbers or two dates, so neither is less.</source>
        <comment>quoted %1, quoted %2</comment>
        <translation>%1 和 %2 不是两个数字或两个日期，无法比较大小。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>%1 appeared</source>
        <comment>quoted %1</comment>
        <translation>%1 已出现</translation>
    </message>
    <message>
        <source>%1 appeared in a list</source>
        <comment>quoted %1</comment>
        <translation>%1 已出现在列表中</translation>
    </message>
    <message>
        <source>%1 appeared in a list, and went away again</source>
        <comment>quoted %1</comment>
        <translation>%1 出现在列表中，随后又消失了</translation>
    </message>
    <message>
        <source>%1 appeared, without %2</source>
        <comment>quoted %1, quoted %2</comment>
        <translation>出现了 %1，但没有 %2</translation>
    </message>
    <message>
        <source>%1 appears</source>
        <translation>%1 出现</translation>
    </message>
    <message>
        <source>%1 appears in a list</source>
        <translation>%1 出现在列表中</translation>
    </message>
    <message>
        <source>%1 became disabled</source>
        <translation>%1 已被禁用</translation>
    </message>
    <message>
        <source>%1 becomes disabled</source>
        <comment>verbatim %1</comment>
        <translation>%1 被禁用</translation>
    </message>
    <message>
        <source>%1 by %2 pixels</source>
        <translation>%1（%2 像素）</translation>
    </message>
    <message>
        <source>%1 cannot be marked plain: it is not one of the texts that may be passwords.</source>
        <comment>quoted %1</comment>
        <translation>无法将 %1 标记为明文：它不属于可能是密码的文本。</translation>
    </message>
    <message>
        <source>%1 cannot be put in: %2.</source>
        <comment>verbatim %1</comment>
        <translation>无法代入 %1：%2。</translation>
    </message>
    <message>
        <source>%1 cannot name a guide.</source>
        <comment>quoted %1</comment>
        <translation>%1 不能用作指南名称。</translation>
    </message>
    <message>
        <source>%1 cannot name a snapshot.</source>
        <comment>quoted %1</comment>
        <translation>%1 不能用作快照名称。</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>%1 已变化</translation>
    </message>
    <message>
        <source>%1 changes</source>
        <translation>%1 发生变化</translation>
    </message>
    <message>
        <source>%1 closes windows or ends the session.</source>
        <translation>%1 会关闭窗口或结束会话。</translation>
    </message>
    <message>
        <source>%1 closes windows, ends the session or is the Stop key.</source>
        <translation>%1 会关闭窗口、结束会话，或者是停止键。</translation>
    </message>
    <message>
        <source>%1 contains %2</source>
        <translation>%1 包含 %2</translation>
    </message>
    <message>
        <source>%1 could not be reached with the keyboard.</source>
        <translation>无法用键盘到达 %1。</translation>
    </message>
    <message>
        <source>%1 did not appear</source>
        <comment>quoted %1</comment>
        <translation>%1 未出现</translation>
    </message>
    <message>
        <source>%1 did not appear in a list</source>
        <comment>quoted %1</comment>
        <translation>%1 未出现在列表中</translation>
    </message>
    <message>
        <source>%1 did not become disabled</source>
        <translation>%1 未被禁用</translation>
    </message>
    <message>
        <source>%1 did not go away</source>
        <comment>quoted %1</comment>
        <translation>%1 未消失</translation>
    </message>
    <message>
        <source>%1 did not stay %2</source>
        <comment>quoted %2</comment>
        <translation>%1 未保持为 %2</translation>
    </message>
    <message>
        <source>%1 did not take the focus.</source>
        <translation>%1 未获得焦点。</translation>
    </message>
    <message>
        <source>%1 does not fit the parts of %2.</source>
        <comment>quoted %1</comment>
        <translation>%1 与 %2 的各部分不符。</translation>
    </message>
    <message>
        <source>%1 does not hold all that was pasted, so nothing was submitted.</source>
        <translation>%1 未包含粘贴的全部内容，因此未提交任何内容。</translation>
    </message>
    <message>
        <source>%1 does not hold what was typed</source>
        <translation>%1 的内容与输入的不符</translation>
    </message>
    <message>
        <source>%1 does not match %2.</source>
        <comment>quoted %1, quoted %2</comment>
        <translation>%1 与 %2 不匹配。</translation>
    </message>
    <message>
        <source>%1 does not show %2.</source>
        <comment>quoted %2</comment>
        <translation>%1 没有显示 %2。</translation>
    </message>
    <message>
        <source>%1 elements could be %2.</source>
        <translation>有 %1 个元素可能是 %2。</translation>
    </message>
    <message>
        <source>%1 elements match %2.</source>
        <translation>有 %1 个元素匹配%2。</translation>
    </message>
    <message>
        <source>%1 elements match the selector %2.</source>
        <comment>quoted %2</comment>
        <translation>有 %1 个元素匹配选择器 %2。</translation>
    </message>
    <message>
        <source>%1 equals %2</source>
        <translation>%1 等于 %2</translation>
    </message>
    <message>
        <source>%1 goes away</source>
        <comment>quoted %1</comment>
        <translation>%1 消失</translation>
    </message>
    <message>
        <source>%1 had that value already</source>
        <translation>%1 原本就是该值</translation>
    </message>
    <message>
        <source>%1 has %2 characters selected</source>
        <translation>%1 中选中了 %2 个字符</translation>
    </message>
    <message>
        <source>%1 has %2 steps, and so no step %3.</source>
        <comment>quoted %1</comment>
        <translation>%1 共有 %2 步，没有第 %3 步。</translation>
    </message>
    <message>
        <source>%1 has %2 steps, so it cannot run from step %3.</source>
        <comment>quoted %1</comment>
        <translation>%1 共有 %2 步，无法从第 %3 步开始运行。</translation>
    </message>
    <message>
        <source>%1 has changed since it was replayed, so the repairs were not saved.</source>
        <comment>quoted %1</comment>
        <translation>%1 在回放后已被更改，因此未保存修复。</translation>
    </message>
    <message>
        <source>%1 has changed since the run began.</source>
        <comment>quoted %1</comment>
        <translation>%1 在运行开始后已被更改。</translation>
    </message>
    <message>
        <source>%1 has gone or changed, so nothing was done.</source>
        <comment>quoted %1</comment>
        <translation>%1 已消失或已变化，因此未执行任何操作。</translation>
    </message>
    <message>
        <source>%1 has gone or changed.</source>
        <translation>%1 已消失或已变化。</translation>
    </message>
    <message>
        <source>%1 has its caret at %2</source>
        <translation>%1 的光标位于 %2</translation>
    </message>
    <message>
        <source>%1 has its year in another place than %2.</source>
        <comment>quoted %2</comment>
        <translation>%1 中年份的位置与 %2 不同。</translation>
    </message>
    <message>
        <source>%1 has moved to that place, and may have got the click.</source>
        <translation>%1 已移到该位置，可能收到了这次单击。</translation>
    </message>
    <message>
        <source>%1 has no "app" or "site", so it belongs in no guide.</source>
        <comment>verbatim %1</comment>
        <translation>%1 没有 "app" 或 "site"，因此不属于任何指南。</translation>
    </message>
    <message>
        <source>%1 has no choice %2.</source>
        <comment>quoted %2</comment>
        <translation>%1 中没有选项 %2。</translation>
    </message>
    <message>
        <source>%1 has no parameter %2.</source>
        <comment>quoted %1, quoted %2</comment>
        <translation>%1 没有参数 %2。</translation>
    </message>
    <message>
        <source>%1 has no parameter left for a row to fill.</source>
        <comment>quoted %1</comment>
        <translation>%1 已没有可由行填充的参数。</translation>
    </message>
    <message>
        <source>%1 has no value, since the step that gives it one has not run.</source>
        <comment>verbatim %1</comment>
        <translation>%1 没有值，因为为它赋值的步骤尚未运行。</translation>
    </message>
    <message>
        <source>%1 has the focus</source>
        <translation>%1 有焦点</translation>
    </message>
    <message>
        <source>%1 holds %2, not %3</source>
        <comment>quoted %2, quoted %3</comment>
        <translation>%1 的内容是 %2，而不是 %3</translation>
    </message>
    <message>
        <source>%1 holds %2, not %3.</source>
        <comment>quoted %2, quoted %3</comment>
        <translation>%1 的内容是 %2，而不是 %3。</translation>
    </message>
    <message>
        <source>%1 holds a secret, which is never read.</source>
        <translation>%1 含有机密，绝不会被读取。</translation>
    </message>
    <message>
        <source>%1 holds one line, and the text has several.</source>
        <translation>%1 只能容纳一行，而文本有多行。</translation>
    </message>
    <message>
        <source>%1 holds the text</source>
        <translation>%1 中已有该文本</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1（位于 %2）</translation>
    </message>
    <message>
        <source>%1 in the row %2</source>
        <translation>%1（位于 %2 行）</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 为 %2</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 为 %2。</translation>
    </message>
    <message>
        <source>%1 is a password field, which is never read.</source>
        <translation>%1 是密码字段，绝不会被读取。</translation>
    </message>
    <message>
        <source>%1 is absent</source>
        <translation>%1 不存在</translation>
    </message>
    <message>
        <source>%1 is as in the snapshot %2</source>
        <translation>%1 与快照 %2 一致</translation>
    </message>
    <message>
        <source>%1 is behind the dialog %2.</source>
        <translation>%1 被对话框 %2 挡住。</translation>
    </message>
    <message>
        <source>%1 is checked</source>
        <translation>%1 已勾选</translation>
    </message>
    <message>
        <source>%1 is covered or out of view.</source>
        <translation>%1 被遮挡或不在可见范围内。</translation>
    </message>
    <message>
        <source>%1 is disabled.</source>
        <translation>%1 已禁用。</translation>
    </message>
    <message>
        <source>%1 is empty, so it names no element.</source>
        <comment>verbatim %1</comment>
        <translation>%1 为空，未指定任何元素。</translation>
    </message>
    <message>
        <source>%1 is empty, so it names no window.</source>
        <comment>verbatim %1</comment>
        <translation>%1 为空，未指定任何窗口。</translation>
    </message>
    <message>
        <source>%1 is enabled</source>
        <translation>%1 已启用</translation>
    </message>
    <message>
        <source>%1 is greater than %2</source>
        <translation>%1 大于 %2</translation>
    </message>
    <message>
        <source>%1 is in the page, but hidden.</source>
        <translation>%1 在页面中，但被隐藏。</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MiB.</source>
        <comment>verbatim %1</comment>
        <translation>%1 超过 %2 MiB。</translation>
    </message>
    <message>
        <source>%1 is left over from earlier.</source>
        <comment>quoted %1</comment>
        <translation>%1 是之前留下的。</translation>
    </message>
    <message>
        <source>%1 is less than %2</source>
        <translation>%1 小于 %2</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <comment>quoted %1</comment>
        <translation>%1 不是%2</translation>
    </message>
    <message>
        <source>%1 is not %2.</source>
        <translation>%1 并非%2。</translation>
    </message>
    <message>
        <source>%1 is not a check box.</source>
        <translation>%1 不是复选框。</translation>
    </message>
    <message>
        <source>%1 is not a drop-down, slider or spin box.</source>
        <translation>%1 不是下拉框、滑块或数字框。</translation>
    </message>
    <message>
        <source>%1 is not a list or a table.</source>
        <translation>%1 不是列表或表格。</translation>
    </message>
    <message>
        <source>%1 is not a regular expression: %2.</source>
        <comment>quoted %1</comment>
        <translation>%1 不是正则表达式：%2。</translation>
    </message>
    <message>
        <source>%1 is not in %2.</source>
        <translation>%1 不在 %2 中。</translation>
    </message>
    <message>
        <source>%1 is not in the page.</source>
        <translation>%1 不在页面中。</translation>
    </message>
    <message>
        <source>%1 is not responding.</source>
        <translation>%1 没有响应。</translation>
    </message>
    <message>
        <source>%1 is not running</source>
        <comment>quoted %1</comment>
        <translation>%1 未在运行</translation>
    </message>
    <message>
        <source>%1 is not seen to hold %2.</source>
        <comment>quoted %2</comment>
        <translation>未看到 %1 的值为 %2。</translation>
    </message>
    <message>
        <source>%1 is not valid UTF-8 JSON: %2 on line %3.</source>
        <translation>%1 不是有效的 UTF-8 JSON：%2，位于第 %3 行。</translation>
    </message>
    <message>
        <source>%1 is now %2</source>
        <translation>%1 现在为 %2</translation>
    </message>
    <message>
        <source>%1 is now at the recorded place.</source>
        <translation>录制的位置上现在是 %1。</translation>
    </message>
    <message>
        <source>%1 is off the screen.</source>
        <translation>%1 在屏幕之外。</translation>
    </message>
    <message>
        <source>%1 is one line, so its text cannot hold a newline.</source>
        <translation>%1 只有一行，文本不能包含换行符。</translation>
    </message>
    <message>
        <source>%1 is open</source>
        <translation>%1 处于打开状态</translation>
    </message>
    <message>
        <source>%1 is open now</source>
        <translation>%1 现已打开</translation>
    </message>
    <message>
        <source>%1 is open.</source>
        <translation>%1 处于打开状态。</translation>
    </message>
    <message>
        <source>%1 is out of view, and scrolling did not reach it.</source>
        <translation>%1 不在可见范围内，滚动也未能到达。</translation>
    </message>
    <message>
        <source>%1 is read-only.</source>
        <translation>%1 是只读的。</translation>
    </message>
    <message>
        <source>%1 is recording already.</source>
        <comment>verbatim %1</comment>
        <translation>%1 已在录制。</translation>
    </message>
    <message>
        <source>%1 is running</source>
        <translation>%1 正在运行</translation>
    </message>
    <message>
        <source>%1 is running on %2</source>
        <translation>%1 正在 %2 上运行</translation>
    </message>
    <message>
        <source>%1 is selected</source>
        <translation>%1 已选中</translation>
    </message>
    <message>
        <source>%1 is the key for %2.</source>
        <comment>quoted %2</comment>
        <translation>%1 是 %2 的快捷键。</translation>
    </message>
    <message>
        <source>%1 is there %2 times: %3.</source>
        <translation>%1 出现了 %2 次：%3。</translation>
    </message>
    <message>
        <source>%1 is there, but %2</source>
        <translation>%1 存在，但%2</translation>
    </message>
    <message>
        <source>%1 is there, but its row is %2, not %3.</source>
        <comment>quoted %2, quoted %3</comment>
        <translation>%1 存在，但所在行是 %2，而不是 %3。</translation>
    </message>
    <message>
        <source>%1 is there.</source>
        <translation>%1 存在。</translation>
    </message>
    <message>
        <source>%1 is visible</source>
        <translation>%1 可见</translation>
    </message>
    <message>
        <source>%1 items</source>
        <translation>%1 项</translation>
    </message>
    <message>
        <source>%1 keeps moving.</source>
        <translation>%1 一直在移动。</translation>
    </message>
    <message>
        <source>%1 lies over %2, so nothing was clicked.</source>
        <translation>%1 遮住了 %2，因此未单击。</translation>
    </message>
    <message>
        <source>%1 lies over the target.</source>
        <translation>%1 遮住了目标。</translation>
    </message>
    <message>
        <source>%1 looks like a control that will delete.</source>
        <translation>%1 看起来是用于删除的控件。</translation>
    </message>
    <message>
        <source>%1 looks like a control that will end a program or the session.</source>
        <translation>%1 看起来是用于结束程序或会话的控件。</translation>
    </message>
    <message>
        <source>%1 looks like a control that will pay.</source>
        <translation>%1 看起来是用于付款的控件。</translation>
    </message>
    <message>
        <source>%1 looks like a control that will send.</source>
        <translation>%1 看起来是用于发送的控件。</translation>
    </message>
    <message>
        <source>%1 matches %2</source>
        <translation>%1 匹配 %2</translation>
    </message>
    <message>
        <source>%1 matches %2 places: %3.</source>
        <translation>%1 匹配 %2 处：%3。</translation>
    </message>
    <message>
        <source>%1 matching %2</source>
        <translation>%1（匹配 %2）</translation>
    </message>
    <message>
        <source>%1 may be left over from earlier: %2.</source>
        <comment>quoted %1</comment>
        <translation>%1 可能是之前遗留的：%2。</translation>
    </message>
    <message>
        <source>%1 may be left over from earlier: it was there before step %2.</source>
        <comment>quoted %1</comment>
        <translation>%1 可能是之前遗留的：它在第 %2 步之前就已存在。</translation>
    </message>
    <message>
        <source>%1 must be %2.</source>
        <comment>quoted %1</comment>
        <translation>%1 必须是%2。</translation>
    </message>
    <message>
        <source>%1 must be a JSON object.</source>
        <translation>%1 必须是 JSON 对象。</translation>
    </message>
    <message>
        <source>%1 needs a value for each secret: %2.</source>
        <comment>quoted %1, verbatim %2</comment>
        <translation>%1 的每个机密都需要值：%2。</translation>
    </message>
    <message>
        <source>%1 needs a value for: %2.</source>
        <comment>quoted %1, verbatim %2</comment>
        <translation>%1 需要以下参数的值：%2。</translation>
    </message>
    <message>
        <source>%1 needs the secret %2.</source>
        <comment>quoted %1, quoted %2</comment>
        <translation>%1 需要机密 %2。</translation>
    </message>
    <message>
        <source>%1 no longer holds %2</source>
        <comment>quoted %2</comment>
        <translation>%1 的内容已不是 %2</translation>
    </message>
    <message>
        <source>%1 no longer reaches the recorded place.</source>
        <translation>%1 已不再覆盖录制的位置。</translation>
    </message>
    <message>
        <source>%1 now reads %2</source>
        <comment>quoted %2</comment>
        <translation>%1 现在显示 %2</translation>
    </message>
    <message>
        <source>%1 on %2, %3</source>
        <comment>verbatim %2</comment>
        <translation>%1，位于 %2，%3</translation>
    </message>
    <message>
        <source>%1 opened</source>
        <translation>%1 已打开</translation>
    </message>
    <message>
        <source>%1 opened no editor at a click or at F2, so nothing was typed.</source>
        <translation>单击或按 F2 后 %1 都未打开编辑器，因此未输入任何内容。</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>%1 rounds</source>
        <translation>%1 轮</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 行</translation>
    </message>
    <message>
        <source>%1 rows in sequence failed or are uncertain, so the run has halted.</source>
        <translation>连续 %1 行失败或结果不确定，运行已中止。</translation>
    </message>
    <message>
        <source>%1 runs as administrator, so Windows lets clawdcursor neither read nor operate it.</source>
        <translation>%1 以管理员身份运行，因此 Windows 不允许 clawdcursor 读取或操作它。</translation>
    </message>
    <message>
        <source>%1 says yes to %2.</source>
        <comment>quoted %2</comment>
        <translation>%1 表示同意 %2。</translation>
    </message>
    <message>
        <source>%1 should be %2, but %3.</source>
        <translation>%1 应为 %2，但%3。</translation>
    </message>
    <message>
        <source>%1 shows %2</source>
        <translation>%1 显示 %2</translation>
    </message>
    <message>
        <source>%1 shows %2.</source>
        <comment>quoted %2</comment>
        <translation>%1 显示 %2。</translation>
    </message>
    <message>
        <source>%1 stands in its place</source>
        <translation>%1 取代了它的位置</translation>
    </message>
    <message>
        <source>%1 takes a number, not %2.</source>
        <comment>quoted %2</comment>
        <translation>%1 需要数字，而不是 %2。</translation>
    </message>
    <message>
        <source>%1 takes no input while its dialog %2 is open.</source>
        <translation>%1 在对话框 %2 打开期间不接受输入。</translation>
    </message>
    <message>
        <source>%1 under %2</source>
        <translation>%1（位于 %2 列）</translation>
    </message>
    <message>
        <source>%1 was already %2</source>
        <translation>%1 原本就是%2</translation>
    </message>
    <message>
        <source>%1 was clicked, and did not become %2.</source>
        <translation>已单击 %1，但它未变为%2。</translation>
    </message>
    <message>
        <source>%1 was clicked, and did not change.</source>
        <translation>已单击 %1，但它没有变化。</translation>
    </message>
    <message>
        <source>%1 was clicked, but %2 is selected now.</source>
        <comment>quoted %1, quoted %2</comment>
        <translation>已单击 %1，但现在选中的是 %2。</translation>
    </message>
    <message>
        <source>%1 was empty already</source>
        <translation>%1 本来就是空的</translation>
    </message>
    <message>
        <source>%1 was not found for certain: %2.</source>
        <translation>无法确定已找到 %1：%2。</translation>
    </message>
    <message>
        <source>%1 was not scrolled, since the wheel would change a value there.</source>
        <translation>未滚动 %1，因为滚轮会改变那里的值。</translation>
    </message>
    <message>
        <source>%1 was on %2, and this one is on %3.</source>
        <comment>verbatim %2, verbatim %3</comment>
        <translation>%1 原先在 %2 上，而这个在 %3 上。</translation>
    </message>
    <message>
        <source>%1 was one of %2 alike, and there are %3 now.</source>
        <translation>%1 原是 %2 个相同元素之一，现在有 %3 个。</translation>
    </message>
    <message>
        <source>%1 was one of %2 that nothing told apart, and now there are %3.</source>
        <translation>%1 原是 %2 个无法区分的元素之一，现在有 %3 个。</translation>
    </message>
    <message>
        <source>%1 was there before the step</source>
        <comment>quoted %1</comment>
        <translation>%1 在此步骤之前就已存在</translation>
    </message>
    <message>
        <source>%1 was written by a newer clawdcursor.</source>
        <comment>verbatim %1</comment>
        <translation>%1 由较新版本的 clawdcursor 写入。</translation>
    </message>
    <message>
        <source>%1 went away</source>
        <comment>quoted %1</comment>
        <translation>%1 已消失</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1（按住 %2）</translation>
    </message>
    <message>
        <source>%1 within %2</source>
        <comment>quoted %2</comment>
        <translation>%1（在 %2 内）</translation>
    </message>
    <message>
        <source>%1 would call itself, which a flow may not.</source>
        <comment>quoted %1</comment>
        <translation>%1 会调用自身，流程不允许这样做。</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1, at that point, is disabled.</source>
        <translation>该位置的 %1 已禁用。</translation>
    </message>
    <message>
        <source>%1, but %2</source>
        <translation>%1，但 %2</translation>
    </message>
    <message>
        <source>%1, but that was so before the step</source>
        <translation>%1，但在此步骤之前就是如此</translation>
    </message>
    <message>
        <source>%1, saying %2</source>
        <comment>quoted %2</comment>
        <translation>%1，内容为 %2</translation>
    </message>
    <message>
        <source>%1, so nothing was submitted.</source>
        <translation>%1，因此未提交任何内容。</translation>
    </message>
    <message>
        <source>%1, which no step expects</source>
        <translation>%1，没有步骤预期这种情况</translation>
    </message>
    <message>
        <source>%1, which no step or handler expects</source>
        <translation>%1，没有步骤或处理程序预期这种情况</translation>
    </message>
    <message>
        <source>%1, which the flow had read, went away</source>
        <comment>quoted %1</comment>
        <translation>流程读取过的 %1 已消失</translation>
    </message>
    <message>
        <source>%1, which the recording did not see</source>
        <translation>%1，录制时没有这种情况</translation>
    </message>
    <message>
        <source>%1, which was not so before</source>
        <translation>%1，此前并非如此</translation>
    </message>
    <message>
        <source>%1: checked</source>
        <comment>verbatim %1</comment>
        <translation>%1：已勾选</translation>
    </message>
    <message>
        <source>%1: no</source>
        <translation>%1：否</translation>
    </message>
    <message>
        <source>%1: yes</source>
        <translation>%1：是</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>(%1)</translation>
    </message>
    <message>
        <source>--%1 takes %2.</source>
        <translation>--%1 接受 %2。</translation>
    </message>
    <message>
        <source>--enter-dates takes a format such as dd.mm.yyyy or m/d/yy.</source>
        <translation>--enter-dates 接受 dd.mm.yyyy 或 m/d/yy 这样的格式。</translation>
    </message>
    <message>
        <source>--virtual has what it needs</source>
        <translation>--virtual 所需的条件已具备</translation>
    </message>
    <message>
        <source>A box is set by true or false, not by %1.</source>
        <comment>quoted %1</comment>
        <translation>复选框只能用 true 或 false 设置，不能用 %1。</translation>
    </message>
    <message>
        <source>A cell holds one line, without a tab.</source>
        <translation>单元格只能容纳一行，且不能含制表符。</translation>
    </message>
    <message>
        <source>A click came too quickly for its target to be seen.</source>
        <translation>单击太快，未能看到其目标。</translation>
    </message>
    <message>
        <source>A date.</source>
        <translation>一个日期。</translation>
    </message>
    <message>
        <source>A drag in a page cannot be replayed.</source>
        <translation>网页中的拖动无法回放。</translation>
    </message>
    <message>
        <source>A drag through a menu chooses whichever item it ends on.</source>
        <translation>在菜单中拖动会选中终点处的菜单项。</translation>
    </message>
    <message>
        <source>A file's path.</source>
        <translation>文件的路径。</translation>
    </message>
    <message>
        <source>A flow may call up to %1 others, %2 levels deep.</source>
        <translation>一个流程最多可调用 %1 个其他流程，深度最多 %2 层。</translation>
    </message>
    <message>
        <source>A handler has just run.</source>
        <translation>刚刚运行了一个处理程序。</translation>
    </message>
    <message>
        <source>A handler has run %1 times, and its condition still holds: %2.</source>
        <translation>处理程序已运行 %1 次，其条件仍然成立：%2。</translation>
    </message>
    <message>
        <source>A list of suggestions</source>
        <translation>建议列表</translation>
    </message>
    <message>
        <source>A loop cannot run %1 times.</source>
        <comment>quoted %1</comment>
        <translation>循环无法运行 %1 次。</translation>
    </message>
    <message>
        <source>A menu closed too quickly for the chosen item to be read.</source>
        <translation>菜单关闭太快，未能读取所选菜单项。</translation>
    </message>
    <message>
        <source>A menu is open over %1.</source>
        <translation>%1 上方有打开的菜单。</translation>
    </message>
    <message>
        <source>A menu of %1 holds the keyboard.</source>
        <translation>%1 的菜单占用了键盘。</translation>
    </message>
    <message>
        <source>A message that may be about the row before has interrupted this one: %1</source>
        <translation>一条可能与上一行有关的消息中断了这一行：%1</translation>
    </message>
    <message>
        <source>A middle click cannot be replayed.</source>
        <translation>中键点击无法回放。</translation>
    </message>
    <message>
        <source>A number was set in a control that could not be read.</source>
        <translation>在无法读取的控件中设置了数字。</translation>
    </message>
    <message>
        <source>A parameter's name is up to 40 small letters, digits and underscores.</source>
        <translation>参数名最多由 40 个小写字母、数字和下划线组成。</translation>
    </message>
    <message>
        <source>A person must answer it.</source>
        <translation>必须由人来响应。</translation>
    </message>
    <message>
        <source>A quote inside a quoted cell is written twice.</source>
        <translation>带引号的单元格中的引号需写两次。</translation>
    </message>
    <message>
        <source>A quote that begins in the row at line %1 never ends.</source>
        <translation>从第 %1 行开始的引号没有闭合。</translation>
    </message>
    <message>
        <source>A recording gets keys only from applications with an accessibility tree, and from GTK 4 only text.</source>
        <translation>录制只能从有无障碍元素树的应用程序获取按键，从 GTK 4 只能获取文本。</translation>
    </message>
    <message>
        <source>A recording sees every key and click until it is stopped.</source>
        <translation>录制在停止之前会看到每次按键和单击。</translation>
    </message>
    <message>
        <source>A recording that was not saved cannot be recovered.</source>
        <translation>无法恢复一个未保存的录制。</translation>
    </message>
    <message>
        <source>A recording with secrets cannot be replayed while another is being made.</source>
        <translation>正在录制时，无法回放含有机密的录制。</translation>
    </message>
    <message>
        <source>A recording's name is one line of up to 100 characters, without slashes.</source>
        <translation>录制名称为一行，最多 100 个字符，不能含斜杠。</translation>
    </message>
    <message>
        <source>A regular expression has at most %1 characters.</source>
        <translation>正则表达式最多 %1 个字符。</translation>
    </message>
    <message>
        <source>A row with the same values was entered earlier, and this may be that row with another cell changed.</source>
        <translation>之前已录入值相同的一行，此行可能就是改动了其他单元格的那一行。</translation>
    </message>
    <message>
        <source>A script ran beside a password field and may hold the password, so it was not kept.</source>
        <translation>脚本在密码字段旁运行，可能含有密码，因此未保留。</translation>
    </message>
    <message>
        <source>A secret cannot be the key, since the results name each key.</source>
        <translation>机密不能用作键，因为结果中会列出每个键。</translation>
    </message>
    <message>
        <source>A selector finds elements only in a page.</source>
        <translation>选择器只能在网页中查找元素。</translation>
    </message>
    <message>
        <source>A snapshot can be checked only by an assert or an expect, in a flow's file.</source>
        <translation>快照只能在流程文件中通过 assert 或 expect 检查。</translation>
    </message>
    <message>
        <source>A snapshot has up to %1 lines.</source>
        <translation>快照最多 %1 行。</translation>
    </message>
    <message>
        <source>A target had changed, and its step was healed.</source>
        <translation>有目标发生了变化，其步骤已修复。</translation>
    </message>
    <message>
        <source>A window is in the way of the next rows too.</source>
        <translation>有一个窗口也挡住了后面的行。</translation>
    </message>
    <message>
        <source>Activate %1</source>
        <translation>激活 %1</translation>
    </message>
    <message>
        <source>Add one of them to the file.</source>
        <translation>请在文件中添加其中之一。</translation>
    </message>
    <message>
        <source>After step %1, %2.</source>
        <translation>第 %1 步之后，%2。</translation>
    </message>
    <message>
        <source>An earlier recording had not been saved, and is now %1 in the guide %2.</source>
        <comment>quoted %1, verbatim %2</comment>
        <translation>之前有一个未保存的录制，现已作为 %1 存入指南 %2。</translation>
    </message>
    <message>
        <source>An earlier recording has not been saved, and saving it failed: %1</source>
        <translation>之前有一个录制尚未保存，且保存失败：%1</translation>
    </message>
    <message>
        <source>An element matching %1</source>
        <comment>quoted %1</comment>
        <translation>匹配 %1 的元素</translation>
    </message>
    <message>
        <source>Another flow is waiting for the person.</source>
        <translation>另一个流程正在等待回答。</translation>
    </message>
    <message>
        <source>Another program holds %1.</source>
        <comment>verbatim %1</comment>
        <translation>另一个程序占用了 %1。</translation>
    </message>
    <message>
        <source>Another program holds port %1.</source>
        <translation>另一个程序占用了端口 %1。</translation>
    </message>
    <message>
        <source>Another recording is being shown.</source>
        <translation>正在演示另一个录制。</translation>
    </message>
    <message>
        <source>Another replay has run since, so the repairs were not saved.</source>
        <translation>此后又进行了其他回放，因此未保存修复。</translation>
    </message>
    <message>
        <source>Another run is using %1.</source>
        <comment>verbatim %1</comment>
        <translation>另一次运行正在使用 %1。</translation>
    </message>
    <message>
        <source>Another window</source>
        <translation>另一个窗口</translation>
    </message>
    <message>
        <source>Answer %1 to the %2</source>
        <comment>verbatim %1</comment>
        <translation>用 %1 回答%2</translation>
    </message>
    <message>
        <source>Answer it yourself. If the new question is right, record the step again.</source>
        <translation>请自行回答。如果新问题是正确的，请重新录制此步骤。</translation>
    </message>
    <message>
        <source>Answer that one first.</source>
        <translation>请先回答那个问题。</translation>
    </message>
    <message>
        <source>Answer the dialog first.</source>
        <translation>请先回答对话框。</translation>
    </message>
    <message>
        <source>Answer the dialog. If it will come again, give the flow a handler for it.</source>
        <translation>请回答对话框。如果它还会出现，请为流程添加相应的处理程序。</translation>
    </message>
    <message>
        <source>Answering %2 with %1 loses work.</source>
        <comment>quoted %2</comment>
        <translation>用 %1 回答 %2 会丢失工作内容。</translation>
    </message>
    <message>
        <source>Ask %1</source>
        <translation>询问 %1</translation>
    </message>
    <message>
        <source>Ask %1 for {%2}</source>
        <comment>verbatim %2</comment>
        <translation>询问 %1，存入 {%2}</translation>
    </message>
    <message>
        <source>Begin at step %1.</source>
        <translation>请从第 %1 步开始。</translation>
    </message>
    <message>
        <source>Begin with start_recording.</source>
        <translation>请用 start_recording 开始。</translation>
    </message>
    <message>
        <source>Bring the one you mean to the front.</source>
        <translation>请将您要的那个置于最前。</translation>
    </message>
    <message>
        <source>Cannot create the folder %1.</source>
        <comment>verbatim %1</comment>
        <translation>无法创建文件夹 %1。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <comment>verbatim %1</comment>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot remove %1: %2.</source>
        <comment>verbatim %1</comment>
        <translation>无法移除 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot use %1: %2</source>
        <comment>verbatim %1</comment>
        <translation>无法使用 %1：%2</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <comment>verbatim %1</comment>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <comment>verbatim %1</comment>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>Check %1</source>
        <translation>勾选 %1</translation>
    </message>
    <message>
        <source>Check that its steps remove what sets it off.</source>
        <translation>请检查它的步骤是否消除了触发条件。</translation>
    </message>
    <message>
        <source>Check that the disk has room, and run the same command again.</source>
        <translation>请检查磁盘是否有空间，然后再次运行同一命令。</translation>
    </message>
    <message>
        <source>Check that the step before the copy selects something.</source>
        <translation>请检查复制之前的步骤是否选中了内容。</translation>
    </message>
    <message>
        <source>Check the application, and delete that line.</source>
        <translation>请检查应用程序，然后删除该行。</translation>
    </message>
    <message>
        <source>Check the condition, or raise the loop's "max".</source>
        <translation>请检查条件，或调高循环的 "max"。</translation>
    </message>
    <message>
        <source>Check the copied text, or let the step accept a changed value, with "mayDiffer".</source>
        <translation>请检查复制的文本，或用 "mayDiffer" 允许该步骤接受更改后的值。</translation>
    </message>
    <message>
        <source>Check the step before it, which may have found nothing.</source>
        <translation>请检查前一个步骤，它可能没有找到任何内容。</translation>
    </message>
    <message>
        <source>Check the step that should have opened it.</source>
        <translation>请检查本应打开它的步骤。</translation>
    </message>
    <message>
        <source>Check the step's "matching".</source>
        <translation>请检查此步骤的 "matching"。</translation>
    </message>
    <message>
        <source>Check whether the application needs something else first.</source>
        <translation>请检查应用程序是否需要先完成其他操作。</translation>
    </message>
    <message>
        <source>Check whether the list or its order has changed.</source>
        <translation>请检查列表或其顺序是否已变化。</translation>
    </message>
    <message>
        <source>Check whether the site wants you to log in.</source>
        <translation>请检查网站是否要求登录。</translation>
    </message>
    <message>
        <source>Choose %1 in %2</source>
        <translation>在 %2 中选择 %1</translation>
    </message>
    <message>
        <source>Choose another column with --key.</source>
        <translation>请用 --key 选择其他列。</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>请选择其他名称。</translation>
    </message>
    <message>
        <source>Choose one with --sheet.</source>
        <translation>请用 --sheet 选择一个。</translation>
    </message>
    <message>
        <source>Cleanup</source>
        <translation>清理</translation>
    </message>
    <message>
        <source>Clear it. To have that done each time, make the step a fill, or give the flow a cleanup.</source>
        <translation>请清空它。若要每次自动清空，请将此步骤改为 fill，或为流程添加 cleanup。</translation>
    </message>
    <message>
        <source>Click %1</source>
        <translation>单击 %1</translation>
    </message>
    <message>
        <source>Click %1 beside %2</source>
        <comment>quoted %2</comment>
        <translation>单击 %2 旁的 %1</translation>
    </message>
    <message>
        <source>Click an item, or fill a field.</source>
        <translation>请单击某一项，或填写字段。</translation>
    </message>
    <message>
        <source>Click into the field, then use type_text.</source>
        <translation>请先单击字段，再使用 type_text。</translation>
    </message>
    <message>
        <source>Click the marked place</source>
        <translation>单击标记的位置</translation>
    </message>
    <message>
        <source>Close it, and go on with the run.</source>
        <translation>请关闭它，然后继续运行。</translation>
    </message>
    <message>
        <source>Close the menu with Escape.</source>
        <translation>请按 Escape 关闭菜单。</translation>
    </message>
    <message>
        <source>Closing %1 by the window manager was left out.</source>
        <translation>通过窗口管理器关闭 %1 的操作已略去。</translation>
    </message>
    <message>
        <source>Correct or remove the file.</source>
        <translation>请更正或移除该文件。</translation>
    </message>
    <message>
        <source>Correct what the application objects to, and check what it has stored.</source>
        <translation>请更正应用程序指出的问题，并检查它已保存的内容。</translation>
    </message>
    <message>
        <source>Ctrl+Enter sends in many applications.</source>
        <translation>在许多应用程序中，Ctrl+Enter 会发送内容。</translation>
    </message>
    <message>
        <source>Default: %1.</source>
        <comment>quoted %1</comment>
        <translation>默认值：%1。</translation>
    </message>
    <message>
        <source>Discarded the unsaved recording.</source>
        <translation>已丢弃未保存的录制。</translation>
    </message>
    <message>
        <source>Does the user's job %1 in %2.</source>
        <comment>quoted %1, quoted %2</comment>
        <translation>在 %2 中执行用户的作业 %1。</translation>
    </message>
    <message>
        <source>Double-click %1</source>
        <translation>双击 %1</translation>
    </message>
    <message>
        <source>Drag %1 to %2</source>
        <translation>将 %1 拖到 %2</translation>
    </message>
    <message>
        <source>Drag from %1</source>
        <translation>从 %1 拖动</translation>
    </message>
    <message>
        <source>Drag in %1</source>
        <translation>在 %1 中拖动</translation>
    </message>
    <message>
        <source>Dropping on %1 deletes.</source>
        <comment>quoted %1</comment>
        <translation>放到 %1 上会删除。</translation>
    </message>
    <message>
        <source>Each row needs a key of its own.</source>
        <translation>每行都需要唯一的键。</translation>
    </message>
    <message>
        <source>Edit value: %1</source>
        <comment>quoted %1</comment>
        <translation>Edit 的值：%1</translation>
    </message>
    <message>
        <source>Elements with that name: %1. None is the recorded one: for the first, %2.</source>
        <translation>同名元素有 %1 个，但都不是录制的那个。就第一个而言，%2。</translation>
    </message>
    <message>
        <source>End that with stop_recording first.</source>
        <translation>请先用 stop_recording 结束它。</translation>
    </message>
    <message>
        <source>Enter beside %1 may send.</source>
        <translation>在 %1 旁按 Enter 可能会发送。</translation>
    </message>
    <message>
        <source>Fill %1 with %2</source>
        <translation>在 %1 中填写 %2</translation>
    </message>
    <message>
        <source>For a test, add --approve-risky. For a run, mark the step with "risky: true", so that the run's approval covers it.</source>
        <translation>测试时请加上 --approve-risky。运行时请用 "risky: true" 标记此步骤，使本次运行的批准涵盖它。</translation>
    </message>
    <message>
        <source>For each {%1} of %2</source>
        <comment>verbatim %1</comment>
        <translation>对 %2 中的每个 {%1}</translation>
    </message>
    <message>
        <source>For the parameter %1 of %2, %3.</source>
        <comment>quoted %1, quoted %2</comment>
        <translation>对于 %2 的参数 %1，%3。</translation>
    </message>
    <message>
        <source>Give each as a parameter, such as with --set name=value.</source>
        <translation>请逐个作为参数提供，例如用 --set name=value。</translation>
    </message>
    <message>
        <source>Give it a smaller target.</source>
        <translation>请为它指定更小的目标。</translation>
    </message>
    <message>
        <source>Give it a whole number of rounds, up to %1.</source>
        <translation>请指定整数轮数，最多 %1。</translation>
    </message>
    <message>
        <source>Give it as the field shows it: %1.</source>
        <comment>quoted %1</comment>
        <translation>请按字段显示的格式提供：%1。</translation>
    </message>
    <message>
        <source>Give it such a header, or use --map PARAMETER=COLUMN.</source>
        <translation>请添加这样的表头，或使用 --map PARAMETER=COLUMN。</translation>
    </message>
    <message>
        <source>Give it that size again, or pick a target that has a name.</source>
        <translation>请恢复该大小，或选取有名称的目标。</translation>
    </message>
    <message>
        <source>Give the flow a parameter, or leave out a --set.</source>
        <translation>请为流程添加参数，或去掉一个 --set。</translation>
    </message>
    <message>
        <source>Give the step a "site", or name its target.</source>
        <translation>请为此步骤指定 "site"，或用名称指定目标。</translation>
    </message>
    <message>
        <source>Give the step a "site".</source>
        <translation>请为此步骤指定 "site"。</translation>
    </message>
    <message>
        <source>Give the target a role, a row, a column or "in".</source>
        <translation>请为目标指定角色、行、列或 "in"。</translation>
    </message>
    <message>
        <source>Give the text in a form that the field keeps, or let the step accept a changed value, with "mayDiffer".</source>
        <translation>请以该字段能保留的形式给出文字，或用 "mayDiffer" 让此步骤接受被更改的值。</translation>
    </message>
    <message>
        <source>Give them as parameters, or have the user keep them with `clawdcursor replay --remember`.</source>
        <translation>请将它们作为参数提供，或用 `clawdcursor replay --remember` 保存。</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <comment>verbatim %1</comment>
        <translation>前往 %1</translation>
    </message>
    <message>
        <source>Healing is off. If that is the right one, pick it as the step's target, or allow healing.</source>
        <translation>修复已关闭。如果它是正确的目标，请将其拾取为步骤的目标，或允许修复。</translation>
    </message>
    <message>
        <source>If %1</source>
        <translation>如果 %1</translation>
    </message>
    <message>
        <source>If it is still starting, read again. smart_read, smart_click and smart_type fall back to OCR.</source>
        <translation>如果它仍在启动，请重新读取。smart_read、smart_click 和 smart_type 会改用 OCR。</translation>
    </message>
    <message>
        <source>If it is the right window, record the step again.</source>
        <translation>如果窗口正确，请重新录制此步骤。</translation>
    </message>
    <message>
        <source>If that does not matter, say so in the step.</source>
        <translation>如果这无关紧要，请在步骤中注明。</translation>
    </message>
    <message>
        <source>If that is right, give the step that "site".</source>
        <translation>如果无误，请为此步骤指定该 "site"。</translation>
    </message>
    <message>
        <source>If that is the right one, pick it as the step's target.</source>
        <translation>如果它是正确的，请将它选为此步骤的目标。</translation>
    </message>
    <message>
        <source>If the application has changed, pick the step's target again.</source>
        <translation>如果应用程序已变化，请重新选取此步骤的目标。</translation>
    </message>
    <message>
        <source>In a terminal or run dialog this may run a command.</source>
        <translation>在终端或运行对话框中，这可能会运行命令。</translation>
    </message>
    <message>
        <source>In its place is %1.</source>
        <translation>它的位置上现在是 %1。</translation>
    </message>
    <message>
        <source>In the recording the page asked %1, but now it shows the %2.</source>
        <comment>quoted %1</comment>
        <translation>录制时页面询问的是 %1，现在显示的是%2。</translation>
    </message>
    <message>
        <source>In the recording this text replaced a selection, but nothing is selected.</source>
        <translation>录制时这段文字替换了选中的内容，但现在没有选中任何内容。</translation>
    </message>
    <message>
        <source>Install that flow too, and call it by its name.</source>
        <translation>请同时安装那个流程，并按名称调用。</translation>
    </message>
    <message>
        <source>Install the flow, or give the secret through the environment or --secret-file.</source>
        <translation>请安装流程，或通过环境变量或 --secret-file 提供机密。</translation>
    </message>
    <message>
        <source>Install the flow, replay it by its name, and export it again.</source>
        <translation>请安装流程，按名称回放，然后重新导出。</translation>
    </message>
    <message>
        <source>Invalid field: %1</source>
        <comment>verbatim %1</comment>
        <translation>无效字段：%1</translation>
    </message>
    <message>
        <source>It ended with exit code %1 before showing a window.</source>
        <translation>它在显示窗口之前就以退出码 %1 结束。</translation>
    </message>
    <message>
        <source>It ended with exit code 0 and showed no window.</source>
        <translation>它以退出码 0 结束，未显示窗口。</translation>
    </message>
    <message>
        <source>It has %1 cells, and the header has %2. Put a text that holds the separator in double quotes.</source>
        <translation>该行有 %1 个单元格，而表头有 %2 个。请将含分隔符的文本放在双引号中。</translation>
    </message>
    <message>
        <source>It has more than %1 MiB when unpacked.</source>
        <translation>文件解压后超过 %1 MiB。</translation>
    </message>
    <message>
        <source>It has more than %1 cells.</source>
        <translation>文件超过 %1 个单元格。</translation>
    </message>
    <message>
        <source>It has more than %1 columns.</source>
        <translation>文件超过 %1 列。</translation>
    </message>
    <message>
        <source>It has more than %1 rows.</source>
        <translation>文件超过 %1 行。</translation>
    </message>
    <message>
        <source>It has no sheet %1, only %2.</source>
        <comment>quoted %1</comment>
        <translation>文件中没有工作表 %1，只有 %2。</translation>
    </message>
    <message>
        <source>It is a command, not an application from the desktop's menu.</source>
        <translation>这是一条命令，而不是桌面菜单中的应用程序。</translation>
    </message>
    <message>
        <source>It is a program, or one of clawdcursor's own files.</source>
        <translation>这是一个程序，或是 clawdcursor 自己的文件。</translation>
    </message>
    <message>
        <source>It is damaged, has a password, or is not of the kind that its name says.</source>
        <translation>文件已损坏、设有密码，或类型与文件名不符。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>It is larger than %1 MiB.</source>
        <translation>文件超过 %1 MiB。</translation>
    </message>
    <message>
        <source>It is not text in %1.</source>
        <translation>文件不是 %1 编码的文本。</translation>
    </message>
    <message>
        <source>It is running as pid:%1 but has shown no window.</source>
        <translation>它正以 pid:%1 运行，但未显示窗口。</translation>
    </message>
    <message>
        <source>It is there, but not in the column %1.</source>
        <comment>quoted %1</comment>
        <translation>它存在，但不在 %1 列中。</translation>
    </message>
    <message>
        <source>It may be in a closed menu, or in a part that is not open yet.</source>
        <translation>它可能在已关闭的菜单中，或在尚未展开的部分中。</translation>
    </message>
    <message>
        <source>It may be read-only.</source>
        <translation>它可能是只读的。</translation>
    </message>
    <message>
        <source>It needs approval, and nobody is asked.</source>
        <translation>此操作需要批准，但不会询问任何人。</translation>
    </message>
    <message>
        <source>It said: %1</source>
        <comment>quoted %1</comment>
        <translation>它的输出：%1</translation>
    </message>
    <message>
        <source>It says %1.</source>
        <comment>quoted %1</comment>
        <translation>它显示 %1。</translation>
    </message>
    <message>
        <source>It seemed done, but a later message may be about it: %1</source>
        <translation>它看似已完成，但之后的一条消息可能与它有关：%1</translation>
    </message>
    <message>
        <source>It takes none.</source>
        <translation>它不接受参数。</translation>
    </message>
    <message>
        <source>It takes: %1.</source>
        <comment>verbatim %1</comment>
        <translation>它接受：%1。</translation>
    </message>
    <message>
        <source>It was written by a newer clawdcursor.</source>
        <translation>文件由较新版本的 clawdcursor 写入。</translation>
    </message>
    <message>
        <source>Its arguments are not just documents or web addresses.</source>
        <translation>其参数不只是文档或网址。</translation>
    </message>
    <message>
        <source>Its buttons: %1.</source>
        <translation>它的按钮：%1。</translation>
    </message>
    <message>
        <source>Its columns are: %1.</source>
        <comment>verbatim %1</comment>
        <translation>它的列有：%1。</translation>
    </message>
    <message>
        <source>Its files are in %1: delete them, or mend draft.json and give it to `clawdcursor guides install`.</source>
        <translation>其文件位于 %1：请删除它们，或修复 draft.json 后交给 `clawdcursor guides install`。</translation>
    </message>
    <message>
        <source>Its key, %1, is empty.</source>
        <comment>quoted %1</comment>
        <translation>它的键 %1 为空。</translation>
    </message>
    <message>
        <source>Its name does not end in .csv, .tsv, .xlsx or .ods.</source>
        <translation>文件名不以 .csv、.tsv、.xlsx 或 .ods 结尾。</translation>
    </message>
    <message>
        <source>Its parts are numbered, and it has %1.</source>
        <translation>它的各部分按编号排列，共 %1 个。</translation>
    </message>
    <message>
        <source>Its window closed as soon as it had opened.</source>
        <translation>它的窗口刚打开就关闭了。</translation>
    </message>
    <message>
        <source>Its window is empty.</source>
        <translation>它的窗口是空的。</translation>
    </message>
    <message>
        <source>Line %1 is not in the application yet. Looking again in %2 s.</source>
        <translation>第 %1 行尚未出现在应用程序中。%2 秒后再次查找。</translation>
    </message>
    <message>
        <source>Line %1 stays uncertain.</source>
        <translation>第 %1 行仍不确定。</translation>
    </message>
    <message>
        <source>Line %1: %2 under %3 can mean %4 or %5.</source>
        <comment>quoted %2, quoted %3</comment>
        <translation>第 %1 行：%3 列的 %2 可能表示 %4 或 %5。</translation>
    </message>
    <message>
        <source>Line %1: done.</source>
        <translation>第 %1 行：已完成。</translation>
    </message>
    <message>
        <source>Line %1: failed.</source>
        <translation>第 %1 行：失败。</translation>
    </message>
    <message>
        <source>Line %1: rejected.</source>
        <translation>第 %1 行：已拒绝。</translation>
    </message>
    <message>
        <source>Line %1: skipped.</source>
        <translation>第 %1 行：已跳过。</translation>
    </message>
    <message>
        <source>Line %1: uncertain.</source>
        <translation>第 %1 行：不确定。</translation>
    </message>
    <message>
        <source>Line %2 of %1 is damaged, so a row may have been entered that it no longer names.</source>
        <comment>verbatim %1</comment>
        <translation>%1 的第 %2 行已损坏，可能有已录入的行不再记录在其中。</translation>
    </message>
    <message>
        <source>Lines %1 and %2 have the same key, %3.</source>
        <comment>quoted %3</comment>
        <translation>第 %1 行和第 %2 行的键相同，都是 %3。</translation>
    </message>
    <message>
        <source>Log in to one of those or to X11, or add --virtual for a private desktop.</source>
        <translation>请登录其中之一或 X11，或加上 --virtual 使用私有桌面。</translation>
    </message>
    <message>
        <source>Look at the application before you repeat the step.</source>
        <translation>重复此步骤前，请先查看应用程序。</translation>
    </message>
    <message>
        <source>Look at the application before you repeat the step. If the new result is right, record the step again.</source>
        <translation>重复此步骤前，请先查看应用程序。如果新结果是正确的，请重新录制此步骤。</translation>
    </message>
    <message>
        <source>Look for a loop that does not end, or split the work.</source>
        <translation>请查找不会结束的循环，或拆分工作。</translation>
    </message>
    <message>
        <source>Look-up</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Make it simpler: a repeat inside a repeat, such as (a+)+, is the usual cause.</source>
        <translation>请简化它：常见原因是嵌套的重复，例如 (a+)+。</translation>
    </message>
    <message>
        <source>Make the step's target more specific.</source>
        <translation>请更具体地指定此步骤的目标。</translation>
    </message>
    <message>
        <source>Make the window larger, or scroll before this step.</source>
        <translation>请放大窗口，或在此步骤之前滚动。</translation>
    </message>
    <message>
        <source>Meanwhile %1.</source>
        <translation>与此同时，%1。</translation>
    </message>
    <message>
        <source>Mend that, or drop it with `clawdcursor record --discard-draft`.</source>
        <translation>请解决该问题，或用 `clawdcursor record --discard-draft` 丢弃它。</translation>
    </message>
    <message>
        <source>Mend the cause, and run the same command again.</source>
        <translation>请排除原因，然后再次运行同一命令。</translation>
    </message>
    <message>
        <source>Minimize %1</source>
        <translation>最小化 %1</translation>
    </message>
    <message>
        <source>More than one thing in %1 looks like the recorded picture.</source>
        <translation>%1 中有多处与录制的图片相似。</translation>
    </message>
    <message>
        <source>Move it into the flow's steps.</source>
        <translation>请将它移到流程的步骤中。</translation>
    </message>
    <message>
        <source>Move or close what covers it.</source>
        <translation>请移开或关闭遮挡它的内容。</translation>
    </message>
    <message>
        <source>Move or maximize its window.</source>
        <translation>请移动或最大化它的窗口。</translation>
    </message>
    <message>
        <source>Name its encoding, as in --encoding windows-1252, or save it as UTF-8.</source>
        <translation>请指定编码，例如 --encoding windows-1252，或另存为 UTF-8。</translation>
    </message>
    <message>
        <source>Name the app.</source>
        <translation>请指定应用程序。</translation>
    </message>
    <message>
        <source>Narrow it with the application's own search or filter.</source>
        <translation>请用应用程序自带的搜索或筛选缩小范围。</translation>
    </message>
    <message>
        <source>Nearest: %1.</source>
        <comment>verbatim %1</comment>
        <translation>最接近的：%1。</translation>
    </message>
    <message>
        <source>No application's window larger than 100x80 is on the screen.</source>
        <translation>屏幕上没有大于 100x80 的应用程序窗口。</translation>
    </message>
    <message>
        <source>No approval can allow it.</source>
        <translation>任何批准都无法允许此操作。</translation>
    </message>
    <message>
        <source>No column is called %1, but one is called %2.</source>
        <comment>quoted %1, quoted %2</comment>
        <translation>没有名为 %1 的列，但有一列名为 %2。</translation>
    </message>
    <message>
        <source>No column is called %1, so each row gets %2.</source>
        <comment>quoted %1, quoted %2</comment>
        <translation>没有名为 %1 的列，因此每行都使用 %2。</translation>
    </message>
    <message>
        <source>No element called %1 is showing in %2.</source>
        <translation>%2 中未显示名为 %1 的元素。</translation>
    </message>
    <message>
        <source>No element matches %1.</source>
        <translation>没有元素匹配%1。</translation>
    </message>
    <message>
        <source>No element that is %1 is showing in %2.</source>
        <translation>%2 中未显示这样的元素：%1。</translation>
    </message>
    <message>
        <source>No field called %1 is showing in %2.</source>
        <translation>%2 中未显示名为 %1 的字段。</translation>
    </message>
    <message>
        <source>No field matches %1.</source>
        <translation>没有字段匹配%1。</translation>
    </message>
    <message>
        <source>No field that is %1 is showing in %2.</source>
        <translation>%2 中未显示这样的字段：%1。</translation>
    </message>
    <message>
        <source>No flow is waiting for an answer.</source>
        <translation>没有流程在等待回答。</translation>
    </message>
    <message>
        <source>No menu is open in %1.</source>
        <translation>%1 中没有打开的菜单。</translation>
    </message>
    <message>
        <source>No open menu has such an item.</source>
        <translation>打开的菜单中都没有这样的项。</translation>
    </message>
    <message>
        <source>No other is open either.</source>
        <translation>也没有其他打开的窗口。</translation>
    </message>
    <message>
        <source>No row near its top names any of: %1. Its first row is %2.</source>
        <comment>verbatim %1, quoted %2</comment>
        <translation>顶部各行都不含以下任何名称：%1。第一行是 %2。</translation>
    </message>
    <message>
        <source>No step is marked as a commit, so a row that stops after any button or shortcut is uncertain.</source>
        <translation>没有步骤被标记为提交，因此在任何按钮或快捷键之后停止的行都是不确定的。</translation>
    </message>
    <message>
        <source>No tab has %1 in its title or its address.</source>
        <comment>quoted %1</comment>
        <translation>没有标签页的标题或地址包含 %1。</translation>
    </message>
    <message>
        <source>No tab shows %1.</source>
        <translation>没有标签页显示 %1。</translation>
    </message>
    <message>
        <source>No window belongs to process %1.</source>
        <translation>没有窗口属于进程 %1。</translation>
    </message>
    <message>
        <source>No window has the focus, so nothing was typed.</source>
        <translation>没有窗口拥有焦点，因此未输入任何内容。</translation>
    </message>
    <message>
        <source>No window is active.</source>
        <translation>没有活动窗口。</translation>
    </message>
    <message>
        <source>No window is open.</source>
        <translation>没有打开的窗口。</translation>
    </message>
    <message>
        <source>No window of %1 is open.</source>
        <translation>%1 没有打开的窗口。</translation>
    </message>
    <message>
        <source>No window of the runtime has been seen.</source>
        <translation>尚未看到运行时的任何窗口。</translation>
    </message>
    <message>
        <source>Nobody answered in time: %1.</source>
        <comment>quoted %1</comment>
        <translation>无人及时回答：%1。</translation>
    </message>
    <message>
        <source>Nobody approved in time: %1.</source>
        <translation>无人及时批准：%1。</translation>
    </message>
    <message>
        <source>None is running, so new windows get no focus.</source>
        <translation>未在运行，因此新窗口无法获得焦点。</translation>
    </message>
    <message>
        <source>Not given.</source>
        <translation>未授权。</translation>
    </message>
    <message>
        <source>Nothing in %1 looks like the recorded picture.</source>
        <translation>%1 中没有与录制的图片相似的内容。</translation>
    </message>
    <message>
        <source>Nothing is being recorded.</source>
        <translation>当前没有在录制。</translation>
    </message>
    <message>
        <source>Nothing tells this element of the page from others like it.</source>
        <translation>无法将页面中的此元素与同类元素区分开。</translation>
    </message>
    <message>
        <source>Nothing there looks like it.</source>
        <translation>那里没有与它相似的内容。</translation>
    </message>
    <message>
        <source>Nothing was copied, so the clipboard holds what it did before.</source>
        <translation>未复制任何内容，剪贴板保持原样。</translation>
    </message>
    <message>
        <source>Nothing was done while recording, so nothing was saved.</source>
        <translation>录制期间没有任何操作，因此未保存。</translation>
    </message>
    <message>
        <source>Nothing was done. Do not look for another way; ask the user.</source>
        <translation>未执行任何操作。请勿另寻他法，应询问用户。</translation>
    </message>
    <message>
        <source>OCR could not read the text back</source>
        <translation>OCR 未能回读文本</translation>
    </message>
    <message>
        <source>OCR read %1, but no field lies beside or under it.</source>
        <comment>quoted %1</comment>
        <translation>OCR 读到了 %1，但其旁边或下方没有字段。</translation>
    </message>
    <message>
        <source>OCR reads %1.</source>
        <comment>quoted %1</comment>
        <translation>OCR 读到 %1。</translation>
    </message>
    <message>
        <source>OCR reads the label, but %1 was not found.</source>
        <translation>OCR 读到了标签，但未找到 %1。</translation>
    </message>
    <message>
        <source>OCR reads the text in the field</source>
        <translation>OCR 在字段中读到了该文本</translation>
    </message>
    <message>
        <source>Only %1 is there.</source>
        <comment>quoted %1</comment>
        <translation>只有 %1。</translation>
    </message>
    <message>
        <source>Only a dialog with a window of its own can be recorded.</source>
        <translation>只能录制有独立窗口的对话框。</translation>
    </message>
    <message>
        <source>Only they can end the pause, with `clawdcursor resume`.</source>
        <translation>只有用户能用 `clawdcursor resume` 结束暂停。</translation>
    </message>
    <message>
        <source>Open %1</source>
        <comment>verbatim %1</comment>
        <translation>打开 %1</translation>
    </message>
    <message>
        <source>Open it, and replay again.</source>
        <translation>请打开它，然后重新回放。</translation>
    </message>
    <message>
        <source>Open it, or correct the flow's "app".</source>
        <translation>请打开它，或更正流程的 "app"。</translation>
    </message>
    <message>
        <source>Open the menu, and try again.</source>
        <translation>请打开菜单后重试。</translation>
    </message>
    <message>
        <source>Open the page first.</source>
        <translation>请先打开该页面。</translation>
    </message>
    <message>
        <source>Open the window with the recorded title, or let the step take any title.</source>
        <translation>请打开标题与录制时相同的窗口，或允许此步骤接受任何标题。</translation>
    </message>
    <message>
        <source>Open windows: %1.</source>
        <translation>打开的窗口：%1。</translation>
    </message>
    <message>
        <source>Or bind a key to `clawdcursor pause` in the desktop's settings.</source>
        <translation>或在桌面设置中为 `clawdcursor pause` 绑定按键。</translation>
    </message>
    <message>
        <source>Other mouse buttons, and drags or scrolls with a key held, cannot be replayed.</source>
        <translation>其他鼠标按键，以及按住按键时的拖动或滚动，无法回放。</translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation>否则</translation>
    </message>
    <message>
        <source>Outside text, the Delete key deletes whatever is selected.</source>
        <translation>在文本之外，Delete 键会删除所选内容。</translation>
    </message>
    <message>
        <source>Part of it may have been done, so look before you repeat it.</source>
        <translation>可能已完成一部分，重复之前请先查看。</translation>
    </message>
    <message>
        <source>Pass it a secret parameter under "with", or keep it with `clawdcursor replay --remember`.</source>
        <translation>请在 "with" 下传入机密参数，或用 `clawdcursor replay --remember` 保存。</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>已暂停。</translation>
    </message>
    <message>
        <source>Pick its target or delete the step, in the window's editor.</source>
        <translation>请在窗口的编辑器中拾取其目标，或删除该步骤。</translation>
    </message>
    <message>
        <source>Pick the step's target again, or remove the extra ones.</source>
        <translation>请重新选取此步骤的目标，或移除多余的元素。</translation>
    </message>
    <message>
        <source>Press %1</source>
        <translation>按 %1</translation>
    </message>
    <message>
        <source>Press %1 in %2</source>
        <translation>在 %2 中按 %1</translation>
    </message>
    <message>
        <source>Press Enter in %1</source>
        <translation>在 %1 中按 Enter</translation>
    </message>
    <message>
        <source>Press and hold %1</source>
        <translation>按住%1</translation>
    </message>
    <message>
        <source>Put %1 on the clipboard</source>
        <translation>将 %1 放入剪贴板</translation>
    </message>
    <message>
        <source>Put the caret where the text belongs, and replay again.</source>
        <translation>请将光标放到文本应在的位置，然后重新回放。</translation>
    </message>
    <message>
        <source>Question: %1</source>
        <comment>quoted %1</comment>
        <translation>问题：%1</translation>
    </message>
    <message>
        <source>Read %1 as {%2}</source>
        <comment>verbatim %2</comment>
        <translation>将 %1 读取为 {%2}</translation>
    </message>
    <message>
        <source>Record the mouse and keyboard</source>
        <translation>录制鼠标和键盘</translation>
    </message>
    <message>
        <source>Recording. Press the Stop key, or Ctrl+C here, to end it.</source>
        <translation>正在录制。按停止键或在此按 Ctrl+C 结束。</translation>
    </message>
    <message>
        <source>Remove them from its value.</source>
        <translation>请从其值中去掉它们。</translation>
    </message>
    <message>
        <source>Rename one.</source>
        <translation>请重命名其中一列。</translation>
    </message>
    <message>
        <source>Repairs are saved only in a guide, so the flow's file is as it was.</source>
        <translation>修复只保存在指南中，因此流程文件保持原样。</translation>
    </message>
    <message>
        <source>Repairs saved: %1.</source>
        <translation>已保存的修复：%1。</translation>
    </message>
    <message>
        <source>Repeat %1 times</source>
        <comment>verbatim %1</comment>
        <translation>重复 %1 次</translation>
    </message>
    <message>
        <source>Repeat until %1, at most %2 times</source>
        <translation>重复直到 %1，最多 %2 次</translation>
    </message>
    <message>
        <source>Replacing several choices cannot be replayed.</source>
        <translation>替换多个选项的操作无法回放。</translation>
    </message>
    <message>
        <source>Replay it again, and save them then.</source>
        <translation>请重新回放，然后再保存。</translation>
    </message>
    <message>
        <source>Replay of %1 ended as rejected: %2</source>
        <translation>%1 的回放以拒绝结束：%2</translation>
    </message>
    <message>
        <source>Replay of %1 stopped at step %2 of %3, %4: %5</source>
        <translation>%1 的回放在第 %2 步停止（共 %3 步），%4：%5</translation>
    </message>
    <message>
        <source>Replayed %1: %2 steps, %3 healed</source>
        <comment>quoted %1</comment>
        <translation>已回放 %1：%2 步，修复 %3 步</translation>
    </message>
    <message>
        <source>Rest the pointer on %1</source>
        <translation>将指针停在 %1 上</translation>
    </message>
    <message>
        <source>Right-click %1</source>
        <translation>右键单击 %1</translation>
    </message>
    <message>
        <source>Row: %1</source>
        <comment>quoted %1</comment>
        <translation>行：%1</translation>
    </message>
    <message>
        <source>Rows that were entered earlier, and are no longer in the sheet as they were: %1. Without --key, a row whose values were edited is a new row.</source>
        <translation>之前已录入但已不再原样存在于表格中的行：%1。不使用 --key 时，值被修改的行会视为新行。</translation>
    </message>
    <message>
        <source>Run %1</source>
        <comment>verbatim %1</comment>
        <translation>运行 %1</translation>
    </message>
    <message>
        <source>Run %1 for %2 rows</source>
        <comment>quoted %1</comment>
        <translation>对 %2 行运行 %1</translation>
    </message>
    <message>
        <source>Run %1 for one row</source>
        <comment>quoted %1</comment>
        <translation>对一行运行 %1</translation>
    </message>
    <message>
        <source>Run clawdcursor as a user who is signed in, not as a service.</source>
        <translation>请以已登录用户的身份运行 clawdcursor，不要作为服务运行。</translation>
    </message>
    <message>
        <source>Run it in a terminal to see why.</source>
        <translation>请在终端中运行它以查看原因。</translation>
    </message>
    <message>
        <source>Run the command there.</source>
        <translation>请在那里运行该命令。</translation>
    </message>
    <message>
        <source>Run the same command again to go on with the changed flow.</source>
        <translation>再次运行同一命令，即可用更改后的流程继续。</translation>
    </message>
    <message>
        <source>Run the script %1</source>
        <comment>quoted %1</comment>
        <translation>运行脚本 %1</translation>
    </message>
    <message>
        <source>Run the script %1 in %2</source>
        <comment>quoted %1</comment>
        <translation>在 %2 中运行脚本 %1</translation>
    </message>
    <message>
        <source>Run: clawdcursor consent --accept</source>
        <translation>请运行：clawdcursor consent --accept</translation>
    </message>
    <message>
        <source>Run: clawdcursor resume</source>
        <translation>请运行：clawdcursor resume</translation>
    </message>
    <message>
        <source>Save it again as XLSX, ODS or CSV.</source>
        <translation>请重新保存为 XLSX、ODS 或 CSV。</translation>
    </message>
    <message>
        <source>Save it as one of those.</source>
        <translation>请保存为其中一种格式。</translation>
    </message>
    <message>
        <source>Saved %1 in the guide %2: %3 steps</source>
        <comment>quoted %1, verbatim %2</comment>
        <translation>已将 %1 保存到指南 %2：%3 步</translation>
    </message>
    <message>
        <source>Say its role, its row or what it is in.</source>
        <translation>请指明它的角色、所在行或所在容器。</translation>
    </message>
    <message>
        <source>Say which with --dates dmy or --dates mdy.</source>
        <translation>请用 --dates dmy 或 --dates mdy 指明。</translation>
    </message>
    <message>
        <source>Say which with --decimal point or --decimal comma.</source>
        <translation>请用 --decimal point 或 --decimal comma 指明。</translation>
    </message>
    <message>
        <source>Scroll %1 down</source>
        <translation>向下滚动 %1</translation>
    </message>
    <message>
        <source>Scroll %1 left</source>
        <translation>向左滚动 %1</translation>
    </message>
    <message>
        <source>Scroll %1 right</source>
        <translation>向右滚动 %1</translation>
    </message>
    <message>
        <source>Scroll %1 up</source>
        <translation>向上滚动 %1</translation>
    </message>
    <message>
        <source>Scroll with keys instead.</source>
        <translation>请改用按键滚动。</translation>
    </message>
    <message>
        <source>Scrolling one part of a page cannot be replayed.</source>
        <translation>滚动网页某一部分的操作无法回放。</translation>
    </message>
    <message>
        <source>Secrets are kept only for a recording in a guide.</source>
        <translation>只能为指南中的录制保存机密。</translation>
    </message>
    <message>
        <source>Secrets kept in the keyring: %1.</source>
        <translation>已存入密钥环的机密：%1。</translation>
    </message>
    <message>
        <source>See that %1</source>
        <translation>确认 %1</translation>
    </message>
    <message>
        <source>Selected out of view (%1): %2</source>
        <comment>quoted %2</comment>
        <translation>已选中但不可见（%1）：%2</translation>
    </message>
    <message>
        <source>Selected: %1</source>
        <comment>quoted %1</comment>
        <translation>已选中：%1</translation>
    </message>
    <message>
        <source>Selecting text by its words cannot be replayed.</source>
        <translation>按词语选择文字的操作无法回放。</translation>
    </message>
    <message>
        <source>Set %1 to %2</source>
        <translation>将 %1 设为 %2</translation>
    </message>
    <message>
        <source>Set it after the step that changes it.</source>
        <translation>请在更改它的步骤之后再设置。</translation>
    </message>
    <message>
        <source>Set {%1} to %2</source>
        <comment>verbatim %1</comment>
        <translation>将 {%1} 设为 %2</translation>
    </message>
    <message>
        <source>Set {%1} to what matches %2 in %3</source>
        <comment>verbatim %1, quoted %2</comment>
        <translation>将 {%1} 设为 %3 中匹配 %2 的内容</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>准备</translation>
    </message>
    <message>
        <source>Setup: %1</source>
        <translation>准备：%1</translation>
    </message>
    <message>
        <source>Several guides have a recording %1: %2.</source>
        <comment>quoted %1</comment>
        <translation>多个指南都有录制 %1：%2。</translation>
    </message>
    <message>
        <source>Several sheets have the columns: %1.</source>
        <translation>多个工作表都有这些列：%1。</translation>
    </message>
    <message>
        <source>Several windows could be %1: %2.</source>
        <translation>多个窗口都可能是 %1：%2。</translation>
    </message>
    <message>
        <source>Showed %1: %2 steps done by the person, %3 done for them, %4 skipped</source>
        <translation>已演示 %1：用户完成 %2 步，代为完成 %3 步，跳过 %4 步</translation>
    </message>
    <message>
        <source>Showing %1 ended at step %2 of %3: %4</source>
        <translation>%1 的演示在第 %2 步结束（共 %3 步）：%4</translation>
    </message>
    <message>
        <source>Some text is selected, which this step would replace. In the recording nothing was.</source>
        <translation>有文本被选中，此步骤会将其替换。录制时没有选中任何内容。</translation>
    </message>
    <message>
        <source>Something that cannot be read holds the keyboard; it may run what is typed.</source>
        <translation>有无法读取的对象占用了键盘，它可能会运行输入的内容。</translation>
    </message>
    <message>
        <source>Split it.</source>
        <translation>请拆分它。</translation>
    </message>
    <message>
        <source>Start Show me again when you are ready.</source>
        <translation>准备好后请重新开始“教我操作”。</translation>
    </message>
    <message>
        <source>Start one, such as openbox.</source>
        <translation>请启动一个，例如 openbox。</translation>
    </message>
    <message>
        <source>Start that application without administrator rights.</source>
        <translation>请在不使用管理员权限的情况下启动该应用程序。</translation>
    </message>
    <message>
        <source>Start the host without DISPLAY to have them on the private desktop.</source>
        <translation>请在不设置 DISPLAY 的情况下启动主机，使它们显示在私有桌面上。</translation>
    </message>
    <message>
        <source>Status bar: %1</source>
        <comment>quoted %1</comment>
        <translation>状态栏：%1</translation>
    </message>
    <message>
        <source>Step %1 is a commit in the setup or the cleanup, where a run cannot keep it to once for each row.</source>
        <translation>第 %1 步是准备或清理中的提交，运行无法保证它每行只执行一次。</translation>
    </message>
    <message>
        <source>Step %1 is inside a loop, so a replay cannot begin there.</source>
        <translation>第 %1 步在循环内，回放无法从那里开始。</translation>
    </message>
    <message>
        <source>Step %1 is marked as a commit: it submits.</source>
        <translation>第 %1 步被标记为提交：它会提交内容。</translation>
    </message>
    <message>
        <source>Step %1 is weak: %2.</source>
        <translation>第 %1 步不可靠：%2。</translation>
    </message>
    <message>
        <source>Step %1 of %2, %3: %4</source>
        <comment>quoted %2</comment>
        <translation>%2 的第 %1 步，%3：%4</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <comment>quoted %2</comment>
        <translation>%2 的第 %1 步：%3</translation>
    </message>
    <message>
        <source>Step %1, %2, is unverified: %3.</source>
        <translation>第 %1 步（%2）未经验证：%3。</translation>
    </message>
    <message>
        <source>Step %1, %2: %3</source>
        <translation>第 %1 步，%2：%3</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>第 %1 步：%2</translation>
    </message>
    <message>
        <source>Steps %1 are marked as commits: they submit.</source>
        <translation>第 %1 步被标记为提交：它们会提交内容。</translation>
    </message>
    <message>
        <source>Stop as done</source>
        <translation>结束：已完成</translation>
    </message>
    <message>
        <source>Stop as done: %1</source>
        <translation>结束：已完成，%1</translation>
    </message>
    <message>
        <source>Stop as rejected</source>
        <translation>结束：已拒绝</translation>
    </message>
    <message>
        <source>Stop as rejected: %1</source>
        <translation>结束：已拒绝，%1</translation>
    </message>
    <message>
        <source>Stop as skipped</source>
        <translation>结束：已跳过</translation>
    </message>
    <message>
        <source>Stop as skipped: %1</source>
        <translation>结束：已跳过，%1</translation>
    </message>
    <message>
        <source>Stop recording first.</source>
        <translation>请先停止录制。</translation>
    </message>
    <message>
        <source>Stop that one first.</source>
        <translation>请先停止那一个。</translation>
    </message>
    <message>
        <source>Stop: %1</source>
        <translation>停止：%1</translation>
    </message>
    <message>
        <source>Such as %1.</source>
        <comment>quoted %1</comment>
        <translation>例如 %1。</translation>
    </message>
    <message>
        <source>Switch to %1</source>
        <translation>切换到 %1</translation>
    </message>
    <message>
        <source>Switch to the tab %1</source>
        <translation>切换到标签页 %1</translation>
    </message>
    <message>
        <source>Text that may have been a password was not kept when the host ended, so it is a secret parameter.</source>
        <translation>可能是密码的文本在主机结束时未被保留，因此成为机密参数。</translation>
    </message>
    <message>
        <source>Text: %1</source>
        <comment>quoted %1</comment>
        <translation>文本：%1</translation>
    </message>
    <message>
        <source>That commit is no longer waiting.</source>
        <translation>该提交已不再等待。</translation>
    </message>
    <message>
        <source>That desktop belongs to another sign-in session.</source>
        <translation>该桌面属于另一个登录会话。</translation>
    </message>
    <message>
        <source>That dialog has closed meanwhile, so nothing was done.</source>
        <translation>该对话框已在此期间关闭，因此未执行任何操作。</translation>
    </message>
    <message>
        <source>That is one of clawdcursor's own windows, which no tool may operate.</source>
        <translation>这是 clawdcursor 自己的窗口，任何工具都不得操作。</translation>
    </message>
    <message>
        <source>That question is no longer waiting.</source>
        <translation>该问题已不再等待回答。</translation>
    </message>
    <message>
        <source>That was after the text's first %1 characters.</source>
        <translation>这发生在文本的前 %1 个字符之后。</translation>
    </message>
    <message>
        <source>The Windows version is a preview. It has been tested only under Wine.</source>
        <translation>Windows 版本为预览版，仅在 Wine 下测试过。</translation>
    </message>
    <message>
        <source>The accessibility tree of %1 is empty.</source>
        <translation>%1 的无障碍元素树为空。</translation>
    </message>
    <message>
        <source>The address holds a password, so it was not kept.</source>
        <translation>地址中含有密码，因此未保留。</translation>
    </message>
    <message>
        <source>The application has closed, so its elements cannot be checked.</source>
        <translation>应用程序已关闭，因此无法检查其元素。</translation>
    </message>
    <message>
        <source>The application has no window.</source>
        <translation>应用程序没有窗口。</translation>
    </message>
    <message>
        <source>The application may have refused or undone it. Look at the application before you repeat the step.</source>
        <translation>应用程序可能拒绝或撤销了该操作。重复此步骤前，请先查看应用程序。</translation>
    </message>
    <message>
        <source>The application may have refused the step, or need a longer timeout.</source>
        <translation>应用程序可能拒绝了该步骤，或需要更长的超时时间。</translation>
    </message>
    <message>
        <source>The application may have refused the step, or need a longer timeout. If the same text will do, say so in the step.</source>
        <translation>应用程序可能拒绝了该步骤，或需要更长的等待时间。如果相同的文本也可以，请在步骤中注明。</translation>
    </message>
    <message>
        <source>The application's guide calls %1 (%2) consequential.</source>
        <comment>quoted %1</comment>
        <translation>应用程序的指南将 %1（%2）标为有重大后果。</translation>
    </message>
    <message>
        <source>The call did not finish within its limit of %1 seconds.</source>
        <translation>调用未在 %1 秒的时限内完成。</translation>
    </message>
    <message>
        <source>The call was stopped after its input had been sent.</source>
        <translation>调用在发送输入之后被停止。</translation>
    </message>
    <message>
        <source>The call was stopped.</source>
        <translation>调用已停止。</translation>
    </message>
    <message>
        <source>The cell does not show %1.</source>
        <comment>quoted %1</comment>
        <translation>单元格未显示 %1。</translation>
    </message>
    <message>
        <source>The check failed.</source>
        <translation>检查未通过。</translation>
    </message>
    <message>
        <source>The cleanup failed.</source>
        <translation>清理失败。</translation>
    </message>
    <message>
        <source>The desktop is in use by %1.</source>
        <comment>verbatim %1</comment>
        <translation>桌面正被 %1 使用。</translation>
    </message>
    <message>
        <source>The dialog %1 is in front of %2.</source>
        <translation>对话框 %1 挡在 %2 前面。</translation>
    </message>
    <message>
        <source>The dialog %1 opened.</source>
        <translation>对话框 %1 已打开。</translation>
    </message>
    <message>
        <source>The disk is full</source>
        <translation>磁盘已满</translation>
    </message>
    <message>
        <source>The editor of %1 did not keep %2, so the cell was left as it was.</source>
        <comment>quoted %2</comment>
        <translation>%1 的编辑器未保留 %2，因此单元格保持原样。</translation>
    </message>
    <message>
        <source>The field</source>
        <translation>该字段</translation>
    </message>
    <message>
        <source>The field does not hold exactly what was typed.</source>
        <translation>字段内容与输入的不完全一致。</translation>
    </message>
    <message>
        <source>The field holds one line, so its text cannot have a newline or a tab.</source>
        <translation>该字段只有一行，文本不能含换行符或制表符。</translation>
    </message>
    <message>
        <source>The field still holds %1, from a row that was not stored.</source>
        <comment>quoted %1</comment>
        <translation>字段中仍有 %1，来自未保存的一行。</translation>
    </message>
    <message>
        <source>The first %1 characters had been typed.</source>
        <translation>已输入前 %1 个字符。</translation>
    </message>
    <message>
        <source>The flow does not know the dialog %1. Waiting for the person, who can show how it is answered.</source>
        <comment>quoted %1</comment>
        <translation>流程不认识对话框 %1。正在等待用户演示如何回答。</translation>
    </message>
    <message>
        <source>The flow has ended.</source>
        <translation>流程已结束。</translation>
    </message>
    <message>
        <source>The flow has run %1 steps, which is the limit.</source>
        <translation>流程已运行 %1 步，达到上限。</translation>
    </message>
    <message>
        <source>The flow is on %1, but the page is on %2.</source>
        <comment>verbatim %1, verbatim %2</comment>
        <translation>流程针对 %1，但页面位于 %2。</translation>
    </message>
    <message>
        <source>The flow must have one step, and no setup, cleanup, call or ask.</source>
        <translation>流程必须只有一个步骤，且不能包含 setup、cleanup、call 或 ask。</translation>
    </message>
    <message>
        <source>The flow rejected it.</source>
        <translation>流程已拒绝。</translation>
    </message>
    <message>
        <source>The focus has moved from %1 to %2, so nothing was sent.</source>
        <translation>焦点已转移（之前：%1，现在：%2），因此未发送任何内容。</translation>
    </message>
    <message>
        <source>The focus is not in %1, so nothing was typed.</source>
        <comment>quoted %1</comment>
        <translation>焦点不在 %1 中，因此未输入任何内容。</translation>
    </message>
    <message>
        <source>The focus left %1.</source>
        <translation>焦点离开了 %1。</translation>
    </message>
    <message>
        <source>The focus moved from %1 to %2 during the typing, so part of the text may be there.</source>
        <translation>输入期间焦点从 %1 移到了 %2，部分文本可能在那里。</translation>
    </message>
    <message>
        <source>The focus moved from %1 to %2.</source>
        <translation>焦点从 %1 移到了 %2。</translation>
    </message>
    <message>
        <source>The guide %1 is built in.</source>
        <comment>verbatim %1</comment>
        <translation>指南 %1 是内置的。</translation>
    </message>
    <message>
        <source>The guide would be larger than %1 MiB.</source>
        <translation>指南将超过 %1 MiB。</translation>
    </message>
    <message>
        <source>The input was sent, but its result cannot be seen: %1</source>
        <translation>输入已发送，但看不到其结果：%1</translation>
    </message>
    <message>
        <source>The journal was not written, so the step was not done.</source>
        <translation>未能写入运行日志，因此未执行此步骤。</translation>
    </message>
    <message>
        <source>The loop's condition is still not met after %1 rounds.</source>
        <translation>%1 轮之后循环条件仍未满足。</translation>
    </message>
    <message>
        <source>The menu could not be opened again on the same target, so nothing was done.</source>
        <translation>无法在同一目标上重新打开菜单，因此未执行任何操作。</translation>
    </message>
    <message>
        <source>The page does not ask %1.</source>
        <comment>quoted %1</comment>
        <translation>页面没有询问 %1。</translation>
    </message>
    <message>
        <source>The page does not show %1.</source>
        <translation>页面未显示 %1。</translation>
    </message>
    <message>
        <source>The page holds a password, which a script can read.</source>
        <translation>页面含有密码，脚本可以读取它。</translation>
    </message>
    <message>
        <source>The page is %1.</source>
        <comment>quoted %1</comment>
        <translation>页面是 %1。</translation>
    </message>
    <message>
        <source>The page shows the %1.</source>
        <translation>页面显示%1。</translation>
    </message>
    <message>
        <source>The page waits for an answer to its %1.</source>
        <translation>页面正在等待对%1 的回答。</translation>
    </message>
    <message>
        <source>The parameter %1 fills one line, so it cannot hold a newline or a tab.</source>
        <comment>quoted %1</comment>
        <translation>参数 %1 只填写一行，不能含换行符或制表符。</translation>
    </message>
    <message>
        <source>The password in an address was left out.</source>
        <translation>地址中的密码已略去。</translation>
    </message>
    <message>
        <source>The place to drop it is out of view.</source>
        <translation>放置位置不在可见范围内。</translation>
    </message>
    <message>
        <source>The place where something was dropped could not be seen.</source>
        <translation>未能看到放置的位置。</translation>
    </message>
    <message>
        <source>The recording ended at its limit of %1 steps, and what was done after that was left out. Record the rest under another name.</source>
        <translation>录制达到 %1 步的上限而结束，之后的操作已略去。请用另一个名称录制其余部分。</translation>
    </message>
    <message>
        <source>The recording has ended and is kept; save it again.</source>
        <translation>录制已结束并已保留，请重新保存。</translation>
    </message>
    <message>
        <source>The recording has ended.</source>
        <translation>录制已结束。</translation>
    </message>
    <message>
        <source>The recording is pinned to its title, but %1.</source>
        <translation>录制限定了标题，但%1。</translation>
    </message>
    <message>
        <source>The recording needs another window %1 besides the one that it has used.</source>
        <translation>除已使用的窗口外，录制还需要另一个窗口 %1。</translation>
    </message>
    <message>
        <source>The recording that had this name is kept as %1.</source>
        <comment>quoted %1</comment>
        <translation>原先使用此名称的录制已保留为 %1。</translation>
    </message>
    <message>
        <source>The results are CSV or XLSX, so %1 must end in .csv or .xlsx.</source>
        <comment>verbatim %1</comment>
        <translation>结果为 CSV 或 XLSX，因此 %1 必须以 .csv 或 .xlsx 结尾。</translation>
    </message>
    <message>
        <source>The row has changed since, and the change was not entered.</source>
        <translation>该行此后已更改，更改内容未录入。</translation>
    </message>
    <message>
        <source>The row of %1 has changed.</source>
        <translation>%1 所在的行已变化。</translation>
    </message>
    <message>
        <source>The row was uncertain, and already_done did not find it in the application.</source>
        <translation>该行原本不确定，already_done 未在应用程序中找到它。</translation>
    </message>
    <message>
        <source>The row was uncertain, and already_done found it in the application.</source>
        <translation>该行原本不确定，already_done 已在应用程序中找到它。</translation>
    </message>
    <message>
        <source>The run ended while this row was being submitted.</source>
        <translation>提交此行时运行结束了。</translation>
    </message>
    <message>
        <source>The script may change something, and can do whatever you can on this site.</source>
        <translation>脚本可能会更改内容，并能在此网站上做您能做的任何事。</translation>
    </message>
    <message>
        <source>The search for %1 was given up, since it took too long.</source>
        <comment>quoted %1</comment>
        <translation>搜索 %1 耗时过长，已放弃。</translation>
    </message>
    <message>
        <source>The sheet has %1 columns %2.</source>
        <comment>quoted %2</comment>
        <translation>表格中有 %1 列都名为 %2。</translation>
    </message>
    <message>
        <source>The sheet has no column %1, only: %2.</source>
        <comment>quoted %1, verbatim %2</comment>
        <translation>表格中没有列 %1，只有：%2。</translation>
    </message>
    <message>
        <source>The step has only a place to go by, and %1 is no longer %2 by %3 pixels.</source>
        <translation>此步骤只能依据位置，而 %1 已不再是 %2×%3 像素。</translation>
    </message>
    <message>
        <source>The step has only a place to go by, and something else is drawn there than when it was recorded.</source>
        <translation>此步骤只能依据位置，而那里显示的内容与录制时不同。</translation>
    </message>
    <message>
        <source>The step selected %1, but in the recording it selected %2.</source>
        <comment>quoted %1, quoted %2</comment>
        <translation>此步骤选中了 %1，而录制时选中的是 %2。</translation>
    </message>
    <message>
        <source>The step was done, but its check failed. Expected: %1.</source>
        <translation>步骤已执行，但检查未通过。预期：%1。</translation>
    </message>
    <message>
        <source>The step was done, but not with the recorded result. Expected: %1. Seen: %2.</source>
        <translation>步骤已执行，但结果与录制时不同。预期：%1。实际：%2。</translation>
    </message>
    <message>
        <source>The step was not done within half an hour.</source>
        <translation>此步骤未在半小时内完成。</translation>
    </message>
    <message>
        <source>The step was recorded on %1, but the page is on %2.</source>
        <comment>verbatim %1, verbatim %2</comment>
        <translation>此步骤录制于 %1，但页面位于 %2。</translation>
    </message>
    <message>
        <source>The step's field is missing: the only one like it is the one that the step before filled.</source>
        <translation>找不到此步骤的字段：唯一相似的字段已由上一步填写。</translation>
    </message>
    <message>
        <source>The text could not be read back from the field.</source>
        <translation>无法从该字段读回文本。</translation>
    </message>
    <message>
        <source>The text holds the control character %1.</source>
        <comment>verbatim %1</comment>
        <translation>文本含有控制字符 %1。</translation>
    </message>
    <message>
        <source>The text was typed. Then, at Enter: %1</source>
        <translation>文本已输入。随后按 Enter 时：%1</translation>
    </message>
    <message>
        <source>The text would have more than %1 characters.</source>
        <translation>文本将超过 %1 个字符。</translation>
    </message>
    <message>
        <source>The texts are %1 and %2.</source>
        <comment>quoted %1, quoted %2</comment>
        <translation>两段文本是 %1 和 %2。</translation>
    </message>
    <message>
        <source>The user asked for it to be entered again.</source>
        <translation>用户要求重新录入。</translation>
    </message>
    <message>
        <source>The user declined to answer: %1.</source>
        <comment>quoted %1</comment>
        <translation>用户拒绝回答：%1。</translation>
    </message>
    <message>
        <source>The user denied: %1.</source>
        <translation>用户已拒绝：%1。</translation>
    </message>
    <message>
        <source>The user has not allowed clawdcursor to see and control the desktop.</source>
        <translation>用户尚未允许 clawdcursor 查看和控制桌面。</translation>
    </message>
    <message>
        <source>The user has paused all actions; reading still works.</source>
        <translation>用户已暂停所有操作，仍可读取。</translation>
    </message>
    <message>
        <source>The user left it out.</source>
        <translation>用户选择不录入此行。</translation>
    </message>
    <message>
        <source>The user settled it as done.</source>
        <translation>用户已将其确定为已完成。</translation>
    </message>
    <message>
        <source>The window %1 has closed.</source>
        <translation>窗口 %1 已关闭。</translation>
    </message>
    <message>
        <source>The window %1 is not open, nor is any other.</source>
        <translation>窗口 %1 未打开，也没有其他打开的窗口。</translation>
    </message>
    <message>
        <source>The window %1 is not open. Open windows: %2.</source>
        <translation>窗口 %1 未打开。打开的窗口：%2。</translation>
    </message>
    <message>
        <source>The window %1 is open, but it is a dialog now and was not one in the recording.</source>
        <translation>窗口 %1 已打开，但它现在是对话框，录制时不是。</translation>
    </message>
    <message>
        <source>The window %1 is open, but it was a dialog in the recording and is not one now.</source>
        <translation>窗口 %1 已打开，但它在录制时是对话框，现在不是。</translation>
    </message>
    <message>
        <source>The window %1 is open, but its class is %2, and was %3 in the recording.</source>
        <comment>quoted %2, quoted %3</comment>
        <translation>窗口 %1 已打开，但它的类是 %2，录制时是 %3。</translation>
    </message>
    <message>
        <source>The window has closed.</source>
        <translation>窗口已关闭。</translation>
    </message>
    <message>
        <source>The window has more cells than are read at once, so %1 cannot be read whole.</source>
        <translation>窗口中的单元格超过一次可读取的数量，无法完整读取 %1。</translation>
    </message>
    <message>
        <source>The window manager did not minimize %1.</source>
        <translation>窗口管理器未最小化 %1。</translation>
    </message>
    <message>
        <source>There are no private desktops on Windows, which sends input only to the desktop that is on the screen.</source>
        <translation>Windows 上没有私有桌面，因为 Windows 只向屏幕上显示的桌面发送输入。</translation>
    </message>
    <message>
        <source>There are now %1 of %2, and nothing tells which was meant.</source>
        <translation>现在有 %1 个 %2，无法判断指的是哪一个。</translation>
    </message>
    <message>
        <source>There are: %1.</source>
        <translation>现有：%1。</translation>
    </message>
    <message>
        <source>There is a parameter %1 already.</source>
        <comment>verbatim %1</comment>
        <translation>已存在参数 %1。</translation>
    </message>
    <message>
        <source>There is an unsaved recording.</source>
        <translation>有一个未保存的录制。</translation>
    </message>
    <message>
        <source>There is no %1 beside %2.</source>
        <comment>quoted %2</comment>
        <translation>%2 旁没有 %1。</translation>
    </message>
    <message>
        <source>There is no encoding %1.</source>
        <comment>quoted %1</comment>
        <translation>没有编码 %1。</translation>
    </message>
    <message>
        <source>There is no guide for %1.</source>
        <comment>quoted %1</comment>
        <translation>没有 %1 的指南。</translation>
    </message>
    <message>
        <source>There is no recording %1.</source>
        <comment>quoted %1</comment>
        <translation>没有录制 %1。</translation>
    </message>
    <message>
        <source>There is no rule for %1 in %2.</source>
        <comment>quoted %1, quoted %2</comment>
        <translation>%2 中没有针对 %1 的规则。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>没有该文件。</translation>
    </message>
    <message>
        <source>There is no unsaved recording.</source>
        <translation>没有未保存的录制。</translation>
    </message>
    <message>
        <source>There is nothing of its kind.</source>
        <translation>没有同类元素。</translation>
    </message>
    <message>
        <source>These steps may be hard to undo. If you approve, the run does them without asking again.</source>
        <translation>这些步骤可能难以撤销。如果您批准，运行时将直接执行，不再询问。</translation>
    </message>
    <message>
        <source>They can do so with `clawdcursor consent --accept`.</source>
        <translation>可用 `clawdcursor consent --accept` 授权。</translation>
    </message>
    <message>
        <source>This %1 step can be done only in a page.</source>
        <translation>此 %1 步骤只能在网页中执行。</translation>
    </message>
    <message>
        <source>This %1 step cannot be done in a page.</source>
        <translation>此 %1 步骤无法在网页中执行。</translation>
    </message>
    <message>
        <source>This Wayland session (XDG_CURRENT_DESKTOP=%1) is none of GNOME, KDE and sway, and no common protocol says where windows are.</source>
        <translation>此 Wayland 会话（XDG_CURRENT_DESKTOP=%1）不是 GNOME、KDE 或 sway，且没有通用协议能给出窗口位置。</translation>
    </message>
    <message>
        <source>This chord locks the screen.</source>
        <translation>此组合键会锁定屏幕。</translation>
    </message>
    <message>
        <source>This private desktop has no overlay, because the host's windows are on the user's display.</source>
        <translation>此私有桌面没有叠加层，因为主机的窗口位于用户的显示器上。</translation>
    </message>
    <message>
        <source>This session has no screen.</source>
        <translation>此会话没有屏幕。</translation>
    </message>
    <message>
        <source>This step's target showed a secret, so it was not kept.</source>
        <translation>此步骤的目标显示了机密，因此未保留。</translation>
    </message>
    <message>
        <source>To do it in the browser's window, give the step the browser as its "app".</source>
        <translation>若要在浏览器窗口中执行，请将此步骤的 "app" 设为该浏览器。</translation>
    </message>
    <message>
        <source>Triple-click %1</source>
        <translation>三击 %1</translation>
    </message>
    <message>
        <source>Try %1.</source>
        <translation>请尝试 %1。</translation>
    </message>
    <message>
        <source>Try again shortly.</source>
        <translation>请稍后重试。</translation>
    </message>
    <message>
        <source>Try again when it has come to rest.</source>
        <translation>请等它静止后重试。</translation>
    </message>
    <message>
        <source>Try it with: clawdcursor doctor --self-test</source>
        <translation>请用以下命令试一试：clawdcursor doctor --self-test</translation>
    </message>
    <message>
        <source>Type %1</source>
        <translation>输入 %1</translation>
    </message>
    <message>
        <source>Type %1 into %2</source>
        <translation>在 %2 中输入 %1</translation>
    </message>
    <message>
        <source>UI Automation answers</source>
        <translation>UI Automation 有响应</translation>
    </message>
    <message>
        <source>Uncheck %1</source>
        <translation>取消勾选 %1</translation>
    </message>
    <message>
        <source>Under %1, %2.</source>
        <comment>quoted %1</comment>
        <translation>在 %1 列，%2。</translation>
    </message>
    <message>
        <source>Update clawdcursor to go on with this run.</source>
        <translation>请更新 clawdcursor 以继续此次运行。</translation>
    </message>
    <message>
        <source>Use --map %1=COLUMN, or --set %1=VALUE.</source>
        <comment>verbatim %1</comment>
        <translation>请使用 --map %1=COLUMN 或 --set %1=VALUE。</translation>
    </message>
    <message>
        <source>Use `serve --port` with another.</source>
        <translation>请用 `serve --port` 指定其他端口。</translation>
    </message>
    <message>
        <source>Use a click step.</source>
        <translation>请使用单击步骤。</translation>
    </message>
    <message>
        <source>Use a name such as utf-8 or windows-1252.</source>
        <translation>请使用 utf-8 或 windows-1252 之类的名称。</translation>
    </message>
    <message>
        <source>Use focus_window first.</source>
        <translation>请先使用 focus_window。</translation>
    </message>
    <message>
        <source>Use focus_window on the one you mean.</source>
        <translation>请对您要的窗口使用 focus_window。</translation>
    </message>
    <message>
        <source>Use focus_window or open_app, or pass processId.</source>
        <translation>请使用 focus_window 或 open_app，或传入 processId。</translation>
    </message>
    <message>
        <source>Use key_press for keys.</source>
        <translation>按键请使用 key_press。</translation>
    </message>
    <message>
        <source>Use letters, digits, spaces and hyphens.</source>
        <translation>请使用字母、数字、空格和连字符。</translation>
    </message>
    <message>
        <source>Use replay for a whole flow.</source>
        <translation>完整的流程请使用 replay。</translation>
    </message>
    <message>
        <source>Use up to 60 letters, digits, spaces, dots and hyphens, with no folder.</source>
        <translation>请使用最多 60 个字母、数字、空格、点和连字符，不要包含文件夹。</translation>
    </message>
    <message>
        <source>Use your own desktop, or a virtual machine.</source>
        <translation>请使用您自己的桌面，或使用虚拟机。</translation>
    </message>
    <message>
        <source>Wait for it first, with an assert that it is enabled.</source>
        <translation>请先用 assert 等待它变为启用状态。</translation>
    </message>
    <message>
        <source>Wait for it, or stop it.</source>
        <translation>请等待它结束，或停止它。</translation>
    </message>
    <message>
        <source>Waiting for the person: %1. They answer on the screen, or with `clawdcursor answer`.</source>
        <comment>quoted %1</comment>
        <translation>正在等待回答：%1。可在屏幕上回答，或使用 `clawdcursor answer`。</translation>
    </message>
    <message>
        <source>Waiting for the user to approve: %1</source>
        <translation>正在等待用户批准：%1</translation>
    </message>
    <message>
        <source>Warning: %1 has no accessibility tree, so its steps go by OCR and by place, and replay less surely.</source>
        <comment>quoted %1</comment>
        <translation>警告：%1 没有无障碍元素树，其步骤只能依据 OCR 和位置，回放可靠性较低。</translation>
    </message>
    <message>
        <source>Warning: a text from an input method may lack its last syllable, which its field never showed.</source>
        <translation>警告：通过输入法输入的文本可能缺少最后一个音节，字段从未显示过它。</translation>
    </message>
    <message>
        <source>What a tool did in %1 was left out: a replay works only in application windows.</source>
        <comment>quoted %1</comment>
        <translation>工具在 %1 中的操作已略去：回放只能在应用程序窗口中进行。</translation>
    </message>
    <message>
        <source>What is out of view is too much to search; scroll, or use the application's own search.</source>
        <translation>可见范围外的内容太多，无法搜索；请滚动，或使用应用程序自带的搜索。</translation>
    </message>
    <message>
        <source>What is typed into a terminal or run dialog gets run.</source>
        <translation>在终端或运行对话框中输入的内容会被运行。</translation>
    </message>
    <message>
        <source>What this does on a runtime's desktop cannot be judged from here.</source>
        <translation>无法在此判断它在运行时桌面上的效果。</translation>
    </message>
    <message>
        <source>What was done here could not be stored.</source>
        <translation>无法保存此处的操作。</translation>
    </message>
    <message>
        <source>Whenever %1</source>
        <translation>每当 %1</translation>
    </message>
    <message>
        <source>Whether %1 is less than %2 depends on how their separators are read.</source>
        <comment>quoted %1, quoted %2</comment>
        <translation>%1 是否小于 %2，取决于如何解读其分隔符。</translation>
    </message>
    <message>
        <source>While the step waited for its disabled target, %1.</source>
        <translation>在此步骤等待其被禁用的目标期间，%1。</translation>
    </message>
    <message>
        <source>Windows is showing a secure desktop, such as the lock screen or a User Account Control prompt, which no program can read or operate.</source>
        <translation>Windows 正在显示安全桌面（例如锁屏界面或用户帐户控制提示），任何程序都无法读取或操作它。</translation>
    </message>
    <message>
        <source>Without an accessibility tree, %1 cannot be set.</source>
        <translation>没有无障碍元素树，无法设置 %1。</translation>
    </message>
    <message>
        <source>Without an accessibility tree, only a text can be read.</source>
        <translation>没有无障碍元素树，只能读取文本。</translation>
    </message>
    <message>
        <source>Without an accessibility tree, the state of %1 cannot be read.</source>
        <translation>没有无障碍元素树，无法读取 %1 的状态。</translation>
    </message>
    <message>
        <source>Without an accessibility tree, there is no snapshot.</source>
        <translation>没有无障碍元素树，就没有快照。</translation>
    </message>
    <message>
        <source>Write a handler for this one in the flow's file.</source>
        <translation>请在流程文件中为它编写处理程序。</translation>
    </message>
    <message>
        <source>Write a number as 1234.5, and a date as 2027-03-04.</source>
        <translation>数字请写成 1234.5，日期请写成 2027-03-04。</translation>
    </message>
    <message>
        <source>`clawdcursor doctor` checks whether accessibility is on.</source>
        <translation>`clawdcursor doctor` 可检查无障碍功能是否开启。</translation>
    </message>
    <message>
        <source>`clawdcursor test --update` writes it.</source>
        <translation>`clawdcursor test --update` 会写入它。</translation>
    </message>
    <message>
        <source>a blank place</source>
        <translation>空白处</translation>
    </message>
    <message>
        <source>a date, such as 2027-03-04</source>
        <translation>日期（如 2027-03-04）</translation>
    </message>
    <message>
        <source>a dialog opened</source>
        <translation>打开了一个对话框</translation>
    </message>
    <message>
        <source>a field changed</source>
        <translation>某个字段已变化</translation>
    </message>
    <message>
        <source>a field changes</source>
        <translation>某个字段发生变化</translation>
    </message>
    <message>
        <source>a formula without its result</source>
        <translation>没有结果的公式</translation>
    </message>
    <message>
        <source>a handler answered what followed it, and no check says what must come of it</source>
        <translation>处理程序回答了随后出现的内容，但没有检查说明应有的结果</translation>
    </message>
    <message>
        <source>a handler ended the flow</source>
        <translation>处理程序结束了流程</translation>
    </message>
    <message>
        <source>a key chord such as ctrl+alt+shift+s</source>
        <translation>组合键（如 ctrl+alt+shift+s）</translation>
    </message>
    <message>
        <source>a list changed</source>
        <translation>某个列表已变化</translation>
    </message>
    <message>
        <source>a list changes</source>
        <translation>某个列表发生变化</translation>
    </message>
    <message>
        <source>a list of objects with an app and a control</source>
        <translation>含 app 和 control 的对象列表</translation>
    </message>
    <message>
        <source>a list of objects with an app, a recording and a tool such as flow_add_order</source>
        <translation>对象列表，每个对象含 app、recording 和 tool（如 flow_add_order）</translation>
    </message>
    <message>
        <source>a list of words</source>
        <translation>词语列表</translation>
    </message>
    <message>
        <source>a list with at least one language</source>
        <translation>至少含一种语言的列表</translation>
    </message>
    <message>
        <source>a menu opened</source>
        <translation>打开了一个菜单</translation>
    </message>
    <message>
        <source>a menu opens</source>
        <translation>菜单打开</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>a number from 1 to 3600</source>
        <translation>1 到 3600 之间的数字</translation>
    </message>
    <message>
        <source>a password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>a picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>a point with no name</source>
        <translation>没有名称的位置</translation>
    </message>
    <message>
        <source>a request of the page has had no answer</source>
        <translation>网页的一个请求没有得到响应</translation>
    </message>
    <message>
        <source>a rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>a ten-minute approval</source>
        <translation>十分钟内有效的批准</translation>
    </message>
    <message>
        <source>a text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>a text matching %1</source>
        <comment>quoted %1</comment>
        <translation>匹配 %1 的文本</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>a window %1 is open</source>
        <translation>窗口 %1 处于打开状态</translation>
    </message>
    <message>
        <source>a window %1 opens</source>
        <translation>窗口 %1 打开</translation>
    </message>
    <message>
        <source>active window: %1</source>
        <translation>活动窗口：%1</translation>
    </message>
    <message>
        <source>alert %1</source>
        <comment>quoted %1</comment>
        <translation>提示 %1</translation>
    </message>
    <message>
        <source>an object with steps up to 1000, seconds up to 3600 and tokens, each above 0</source>
        <translation>一个对象，其 steps 不超过 1000，seconds 不超过 3600，并含 tokens，且均大于 0</translation>
    </message>
    <message>
        <source>an object with the lists send, delete and pay</source>
        <translation>含 send、delete 和 pay 列表的对象</translation>
    </message>
    <message>
        <source>and %1 more changes</source>
        <translation>及另外 %1 处变化</translation>
    </message>
    <message>
        <source>appeared: %1</source>
        <translation>已出现：%1</translation>
    </message>
    <message>
        <source>cdp_snapshot gives the present ones.</source>
        <translation>cdp_snapshot 会给出当前的 id。</translation>
    </message>
    <message>
        <source>checked</source>
        <translation>已勾选</translation>
    </message>
    <message>
        <source>clawdcursor cannot be made to start itself.</source>
        <translation>不能让 clawdcursor 启动自身。</translation>
    </message>
    <message>
        <source>clipboard changed</source>
        <translation>剪贴板已变化</translation>
    </message>
    <message>
        <source>collapsed</source>
        <translation>已折叠</translation>
    </message>
    <message>
        <source>confirm %1</source>
        <comment>quoted %1</comment>
        <translation>确认框 %1</translation>
    </message>
    <message>
        <source>content moved</source>
        <translation>内容已移动</translation>
    </message>
    <message>
        <source>disabled</source>
        <translation>已禁用</translation>
    </message>
    <message>
        <source>enabled</source>
        <translation>已启用</translation>
    </message>
    <message>
        <source>error shown: %1</source>
        <comment>quoted %1</comment>
        <translation>显示错误：%1</translation>
    </message>
    <message>
        <source>everything around it has changed</source>
        <translation>它周围的内容都已变化</translation>
    </message>
    <message>
        <source>expanded</source>
        <translation>已展开</translation>
    </message>
    <message>
        <source>focus: %1</source>
        <translation>焦点：%1</translation>
    </message>
    <message>
        <source>focused</source>
        <translation>有焦点</translation>
    </message>
    <message>
        <source>get_windows lists the processes.</source>
        <translation>get_windows 可列出进程。</translation>
    </message>
    <message>
        <source>given</source>
        <translation>已授权</translation>
    </message>
    <message>
        <source>gone: %1</source>
        <translation>已消失：%1</translation>
    </message>
    <message>
        <source>holding the text</source>
        <translation>已填入文本</translation>
    </message>
    <message>
        <source>it changed the field that held %1</source>
        <comment>quoted %1</comment>
        <translation>它更改了原内容为 %1 的字段</translation>
    </message>
    <message>
        <source>it chooses by position. Record it again, and click the choice</source>
        <translation>它按位置选择。请重新录制，并单击所需选项</translation>
    </message>
    <message>
        <source>it goes by a place alone. Pick a target that has a name, or use keys</source>
        <translation>它只依据位置。请选取有名称的目标，或使用按键</translation>
    </message>
    <message>
        <source>it has no part %1</source>
        <comment>quoted %1</comment>
        <translation>它没有 %1 部分</translation>
    </message>
    <message>
        <source>it has twins now, and the one beside the same words was used</source>
        <translation>现在有多个相同元素，已使用旁边文字相同的那个</translation>
    </message>
    <message>
        <source>it is %1</source>
        <comment>quoted %1</comment>
        <translation>它是 %1</translation>
    </message>
    <message>
        <source>it is called %1 now</source>
        <comment>quoted %1</comment>
        <translation>它现在名为 %1</translation>
    </message>
    <message>
        <source>it is gone</source>
        <translation>它已消失</translation>
    </message>
    <message>
        <source>it is in %1, not in %2</source>
        <translation>它位于 %1，而不是 %2</translation>
    </message>
    <message>
        <source>it is not</source>
        <translation>实际并非如此</translation>
    </message>
    <message>
        <source>it is not so that %1</source>
        <translation>并非 %1</translation>
    </message>
    <message>
        <source>it is not under %1</source>
        <comment>quoted %1</comment>
        <translation>它不在 %1 之下</translation>
    </message>
    <message>
        <source>it is optional, and its target is not there</source>
        <translation>此步骤可选，且其目标不存在</translation>
    </message>
    <message>
        <source>it read the same before step %1</source>
        <translation>它在第 %1 步之前就是这样</translation>
    </message>
    <message>
        <source>it stayed as it was</source>
        <translation>它保持原样</translation>
    </message>
    <message>
        <source>its id is not %1</source>
        <comment>quoted %1</comment>
        <translation>它的 ID 不是 %1</translation>
    </message>
    <message>
        <source>its row is %1, not %2</source>
        <comment>quoted %1, quoted %2</comment>
        <translation>它所在的行是 %1，而不是 %2</translation>
    </message>
    <message>
        <source>its target has another name, which may mean something else</source>
        <translation>其目标的名称已改变，含义可能不同</translation>
    </message>
    <message>
        <source>its window cannot be compared with before</source>
        <translation>无法将其窗口与之前比较</translation>
    </message>
    <message>
        <source>its window does not answer</source>
        <translation>它的窗口没有响应</translation>
    </message>
    <message>
        <source>lets clawdcursor in</source>
        <translation>允许 clawdcursor 接入</translation>
    </message>
    <message>
        <source>menu closed</source>
        <translation>菜单已关闭</translation>
    </message>
    <message>
        <source>menu opened</source>
        <translation>菜单已打开</translation>
    </message>
    <message>
        <source>no effect was seen</source>
        <translation>未看到任何效果</translation>
    </message>
    <message>
        <source>no field changed</source>
        <translation>没有字段变化</translation>
    </message>
    <message>
        <source>no list changed</source>
        <translation>没有列表变化</translation>
    </message>
    <message>
        <source>no menu opened</source>
        <translation>没有菜单打开</translation>
    </message>
    <message>
        <source>no window</source>
        <translation>无窗口</translation>
    </message>
    <message>
        <source>no window opened</source>
        <translation>没有窗口打开</translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>未勾选</translation>
    </message>
    <message>
        <source>not collapsed</source>
        <translation>未折叠</translation>
    </message>
    <message>
        <source>not expanded</source>
        <translation>未展开</translation>
    </message>
    <message>
        <source>not focused</source>
        <translation>无焦点</translation>
    </message>
    <message>
        <source>not paused</source>
        <translation>未暂停</translation>
    </message>
    <message>
        <source>not running; serve, mcp and call start one</source>
        <translation>未运行；serve、mcp 和 call 会启动一个</translation>
    </message>
    <message>
        <source>not selected</source>
        <translation>未选中</translation>
    </message>
    <message>
        <source>nothing appeared</source>
        <translation>没有内容出现</translation>
    </message>
    <message>
        <source>nothing was copied</source>
        <translation>未复制任何内容</translation>
    </message>
    <message>
        <source>nothing was seen to follow it, so a replay cannot confirm it. Add a check after it</source>
        <translation>未看到任何后续变化，回放无法确认它。请在其后添加检查</translation>
    </message>
    <message>
        <source>one of %1</source>
        <comment>verbatim %1</comment>
        <translation>以下之一：%1</translation>
    </message>
    <message>
        <source>only its position tells its target from others like it. Pick one that has a name of its own</source>
        <translation>只能靠位置将其目标与同类区分。请选取有独立名称的目标</translation>
    </message>
    <message>
        <source>prompt %1</source>
        <comment>quoted %1</comment>
        <translation>输入框 %1</translation>
    </message>
    <message>
        <source>read_screen shows what is there.</source>
        <translation>read_screen 可显示现有内容。</translation>
    </message>
    <message>
        <source>readable</source>
        <translation>可读取</translation>
    </message>
    <message>
        <source>running</source>
        <translation>正在运行</translation>
    </message>
    <message>
        <source>selected</source>
        <translation>已选中</translation>
    </message>
    <message>
        <source>something changed, but no check after this commit says what must</source>
        <translation>有内容变化，但此次提交之后没有检查说明应有的变化</translation>
    </message>
    <message>
        <source>something changed, but the step does not say what must. Add a check after it</source>
        <translation>有内容发生了变化，但步骤没有说明应有的变化。请在其后添加检查</translation>
    </message>
    <message>
        <source>something changed, but the window has no tree to tell what</source>
        <translation>有内容变化，但窗口没有元素树，无法判断是什么</translation>
    </message>
    <message>
        <source>spelt %1</source>
        <comment>quoted %1</comment>
        <translation>拼写为 %1</translation>
    </message>
    <message>
        <source>text (OCR): %1</source>
        <translation>文本（OCR）：%1</translation>
    </message>
    <message>
        <source>text gone (OCR): %1</source>
        <translation>文本已消失（OCR）：%1</translation>
    </message>
    <message>
        <source>the %1 that holds %2</source>
        <translation>%1（内容为 %2）</translation>
    </message>
    <message>
        <source>the AT-SPI bus answers</source>
        <translation>AT-SPI 总线有响应</translation>
    </message>
    <message>
        <source>the answer to an earlier condition changed: %1</source>
        <translation>先前某个条件的结果已变化：%1</translation>
    </message>
    <message>
        <source>the application</source>
        <translation>应用程序</translation>
    </message>
    <message>
        <source>the application closed</source>
        <translation>应用程序已关闭</translation>
    </message>
    <message>
        <source>the application has stopped responding</source>
        <translation>应用程序已停止响应</translation>
    </message>
    <message>
        <source>the approval just before</source>
        <translation>刚才的批准</translation>
    </message>
    <message>
        <source>the approval of the run</source>
        <translation>本次运行的批准</translation>
    </message>
    <message>
        <source>the cell</source>
        <translation>单元格</translation>
    </message>
    <message>
        <source>the cell %1 of %2</source>
        <comment>quoted %1, quoted %2</comment>
        <translation>%2 的单元格 %1</translation>
    </message>
    <message>
        <source>the cell holds %1</source>
        <translation>单元格内容为 %1</translation>
    </message>
    <message>
        <source>the cell is empty</source>
        <translation>单元格为空</translation>
    </message>
    <message>
        <source>the clipboard</source>
        <translation>剪贴板</translation>
    </message>
    <message>
        <source>the clipboard changed</source>
        <translation>剪贴板已变化</translation>
    </message>
    <message>
        <source>the clipboard changes</source>
        <translation>剪贴板发生变化</translation>
    </message>
    <message>
        <source>the dialog %1 opened</source>
        <comment>quoted %1</comment>
        <translation>对话框 %1 已打开</translation>
    </message>
    <message>
        <source>the field by %1</source>
        <comment>quoted %1</comment>
        <translation>%1 旁的字段</translation>
    </message>
    <message>
        <source>the field does not hold exactly what was typed</source>
        <translation>字段内容与输入的不完全一致</translation>
    </message>
    <message>
        <source>the field holds as many characters as were typed</source>
        <translation>字段中的字符数与输入的相同</translation>
    </message>
    <message>
        <source>the field there took the text</source>
        <translation>那里的字段已接受文本</translation>
    </message>
    <message>
        <source>the field took the text</source>
        <translation>字段已接受文本</translation>
    </message>
    <message>
        <source>the kept secret %1</source>
        <comment>quoted %1</comment>
        <translation>已保存的机密 %1</translation>
    </message>
    <message>
        <source>the list %1</source>
        <translation>列表 %1</translation>
    </message>
    <message>
        <source>the name %1</source>
        <comment>quoted %1</comment>
        <translation>名称 %1</translation>
    </message>
    <message>
        <source>the page cannot be read</source>
        <translation>无法读取页面</translation>
    </message>
    <message>
        <source>the page is %1</source>
        <comment>quoted %1</comment>
        <translation>页面是 %1</translation>
    </message>
    <message>
        <source>the page is on %1, not on %2</source>
        <comment>quoted %1, quoted %2</comment>
        <translation>页面位于 %1，而不是 %2</translation>
    </message>
    <message>
        <source>the page shows the %1</source>
        <translation>页面显示%1</translation>
    </message>
    <message>
        <source>the person answered the dialog %1, which can be kept as a handler</source>
        <comment>quoted %1</comment>
        <translation>用户回答了对话框 %1，可将其保留为处理程序</translation>
    </message>
    <message>
        <source>the pointer is on it</source>
        <translation>指针位于其上</translation>
    </message>
    <message>
        <source>the prompt gets the text when OK is clicked</source>
        <translation>单击 OK 时输入框会收到文本</translation>
    </message>
    <message>
        <source>the secret {%1}</source>
        <comment>verbatim %1</comment>
        <translation>机密 {%1}</translation>
    </message>
    <message>
        <source>the selector %1</source>
        <comment>quoted %1</comment>
        <translation>选择器 %1</translation>
    </message>
    <message>
        <source>the site's only other tab, %1, was used</source>
        <comment>quoted %1</comment>
        <translation>已使用该网站仅有的另一个标签页 %1</translation>
    </message>
    <message>
        <source>the state of %1</source>
        <translation>%1 的状态</translation>
    </message>
    <message>
        <source>the table %1</source>
        <translation>表格 %1</translation>
    </message>
    <message>
        <source>the text box</source>
        <translation>文本框</translation>
    </message>
    <message>
        <source>the text cannot be read back</source>
        <translation>无法回读文本</translation>
    </message>
    <message>
        <source>the text cannot be read back; %1</source>
        <translation>无法回读文本；%1</translation>
    </message>
    <message>
        <source>the text changes</source>
        <translation>文本发生变化</translation>
    </message>
    <message>
        <source>the text that holds %1</source>
        <translation>内容为 %1 的文本</translation>
    </message>
    <message>
        <source>the text was not seen as it was typed</source>
        <translation>未看到与所输入内容一致的文本</translation>
    </message>
    <message>
        <source>the title became %1</source>
        <comment>quoted %1</comment>
        <translation>标题变为 %1</translation>
    </message>
    <message>
        <source>the title became %1, not %2</source>
        <comment>quoted %1, quoted %2</comment>
        <translation>标题变为 %1，而不是 %2</translation>
    </message>
    <message>
        <source>the title changes</source>
        <translation>标题发生变化</translation>
    </message>
    <message>
        <source>the title stayed %1</source>
        <comment>quoted %1</comment>
        <translation>标题仍为 %1</translation>
    </message>
    <message>
        <source>the whole path of a file</source>
        <translation>文件的完整路径</translation>
    </message>
    <message>
        <source>the window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>the window closed</source>
        <translation>窗口已关闭</translation>
    </message>
    <message>
        <source>the window closes</source>
        <translation>窗口关闭</translation>
    </message>
    <message>
        <source>the window does not answer</source>
        <translation>窗口没有响应</translation>
    </message>
    <message>
        <source>the window is %1, and was %2</source>
        <comment>quoted %1, quoted %2</comment>
        <translation>窗口是 %1，原先是 %2</translation>
    </message>
    <message>
        <source>there are now %1 of %2; its ancestors told which</source>
        <translation>现在有 %1 个 %2，已按上级元素确定</translation>
    </message>
    <message>
        <source>there are now %1 of %2; its heading told which</source>
        <translation>现在有 %1 个 %2，已按标题确定</translation>
    </message>
    <message>
        <source>there are now %1 of %2; its row told which</source>
        <translation>现在有 %1 个 %2，已按所在行确定</translation>
    </message>
    <message>
        <source>there is no tree now, so OCR found it</source>
        <translation>现在没有元素树，因此通过 OCR 找到</translation>
    </message>
    <message>
        <source>title: %1</source>
        <comment>quoted %1</comment>
        <translation>标题：%1</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>unchecked</source>
        <translation>未勾选</translation>
    </message>
    <message>
        <source>where it was meant to be</source>
        <translation>预期位置</translation>
    </message>
    <message>
        <source>window closed: %1</source>
        <translation>窗口已关闭：%1</translation>
    </message>
    <message>
        <source>window minimized: %1</source>
        <translation>窗口已最小化：%1</translation>
    </message>
    <message>
        <source>window moved or resized: %1</source>
        <translation>窗口已移动或调整大小：%1</translation>
    </message>
    <message>
        <source>window opened</source>
        <translation>窗口已打开</translation>
    </message>
    <message>
        <source>window opened: %1</source>
        <translation>窗口已打开：%1</translation>
    </message>
    <message>
        <source>window restored: %1</source>
        <translation>窗口已还原：%1</translation>
    </message>
</context>
</TS>
