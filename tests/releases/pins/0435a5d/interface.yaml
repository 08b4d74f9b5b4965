# Written by scripts/pin-release from release 0435a5d.
# Edit a line only where the release's result was wrong, and say why in the commit.
commands:
  serve:
    flags: [-h, --port=VALUE, --bridge-port=VALUE, '--virtual[=VALUE]', --approvals=VALUE, --accept, --provider=VALUE, --base-url=VALUE, --api-key=VALUE,
      --model=VALUE, --text-model=VALUE, --vision-model=VALUE, --desktop=VALUE, --help]
    --approvals: [tasks, api, dialog]
    --provider: [anthropic, openai, gemini, kimi, groq, together, deepseek, mistral, xai, alibaba, fireworks, cohere, perplexity, ollama, none]
  start:
    flags: [-h, --port=VALUE, --bridge-port=VALUE, '--virtual[=VALUE]', --approvals=VALUE, --accept, --provider=VALUE, --base-url=VALUE, --api-key=VALUE,
      --model=VALUE, --text-model=VALUE, --vision-model=VALUE, --desktop=VALUE, --help, --debug]
    --approvals: [tasks, api, dialog]
    --provider: [anthropic, openai, gemini, kimi, groq, together, deepseek, mistral, xai, alibaba, fireworks, cohere, perplexity, ollama, none]
  status:
    flags: [-h, --json, --desktop=VALUE, --help]
  task:
    flags: [-h, --port=VALUE, --wait, --partial, --json, --desktop=VALUE, --help]
  mcp:
    flags: [-h, '--virtual[=VALUE]', --groups=VALUE, '--print-config[=VALUE]', --desktop=VALUE, --help]
    --groups: [perception, window, mouse, keyboard, orchestration, clipboard, browser]
    --print-config: [generic, claude-code, claude-desktop, codex, cursor, gemini, opencode, vscode, windsurf, zed]
  tools:
    flags: [-h, --json, --desktop=VALUE, --help]
  call:
    flags: [-h, --json, --picture=VALUE, --desktop=VALUE, --help]
  record:
    flags: [-h, --app=VALUE, --plain, --json, --desktop=VALUE, --help]
  replay:
    flags: [-h, --set=VALUE, --app=VALUE, --from=VALUE, --show, --remember, --accept-repairs, --pictures=VALUE, --json, --desktop=VALUE, --help]
  guides:
    flags: [-h, --json, --desktop=VALUE, --help]
    subcommands: [list, show, install, export, remove]
  doctor:
    flags: [-h, --json, --fix, --no-save, --reset, --provider=VALUE, --base-url=VALUE, --api-key=VALUE, --model=VALUE, --text-model=VALUE, --vision-model=VALUE,
      --desktop=VALUE, --help]
    --provider: [anthropic, openai, gemini, kimi, groq, together, deepseek, mistral, xai, alibaba, fireworks, cohere, perplexity, ollama, none]
  consent:
    flags: [-h, --accept, --revoke, --status, --json, --desktop=VALUE, --help]
  token:
    flags: [-h, --rotate, --desktop=VALUE, --help]
  approve:
    flags: [-h, --desktop=VALUE, --help]
  rules:
    flags: [-h, --json, --desktop=VALUE, --help]
    subcommands: [list, add, remove]
  pause:
    flags: [-h, --desktop=VALUE, --help]
  resume:
    flags: [-h, --desktop=VALUE, --help]
  stop:
    flags: [-h, --port=VALUE, --desktop=VALUE, --help]
error codes: [invalid_argument, not_found, ambiguous, disabled, covered, focus_lost, not_responding, timeout, blocked, denied, busy, stopped, no_consent,
  unsupported]
routes:
  POST /abort: {}
  POST /action:
    action: {enum: [click, double_click, move, scroll, type, key], type: string, required: true}
    button: {enum: [left, right], type: string}
    key: {type: string}
    scrollDelta: {type: number}
    text: {type: string}
    x: {type: number}
    y: {type: number}
  POST /confirm:
    approved: {type: boolean, required: true}
    id: {type: string}
  GET /docs: {}
  GET /health: {}
  POST /learn:
    actions: {type: array, items: object}
    actions.*.action: {type: string}
    actions.*.description: {type: string}
    processName: {type: string, required: true}
    shortcuts:
      additionalProperties: {type: string}
      type: object
    task: {type: string}
    tips: {type: array, items: string}
  GET /logs: {}
  GET /openapi.json: {}
  GET /screenshot: {}
  GET /status: {}
  POST /stop: {}
  POST /task:
    returnPartial: {type: boolean}
    task: {maxLength: 2000, type: string, required: true}
  GET /task-logs: {}
  GET /task-logs/current: {}
  GET /tools: {}
tools:
  read_screen:
    cursor: {type: string}
    processId: {maximum: 2147483647, minimum: 1, type: number}
  smart_read:
    cursor: {type: string}
    processId: {maximum: 2147483647, minimum: 1, type: number}
    scope: {default: window, enum: [focused, window, screen], type: string}
    target: {type: string}
  get_focused_element: {}
  find_element:
    automationId: {type: string}
    controlType: {type: string}
    cursor: {type: string}
    name: {type: string}
    processId: {maximum: 2147483647, minimum: 1, type: number}
  ocr_read_screen:
    cursor: {type: string}
    processId: {maximum: 2147483647, minimum: 1, type: number}
  desktop_screenshot:
    processId: {maximum: 2147483647, minimum: 1, type: number}
    screen: {maximum: 64, minimum: 1, type: number}
  desktop_screenshot_region:
    height: {minimum: 1, type: number, required: true, aliases: [h]}
    width: {minimum: 1, type: number, required: true, aliases: [w]}
    x: {type: number, required: true}
    y: {type: number, required: true}
  get_screen_size: {}
  mouse_click:
    x: {type: number, required: true}
    y: {type: number, required: true}
  mouse_double_click:
    x: {type: number, required: true}
    y: {type: number, required: true}
  mouse_right_click:
    x: {type: number, required: true}
    y: {type: number, required: true}
  mouse_hover:
    x: {type: number, required: true}
    y: {type: number, required: true}
  mouse_scroll:
    amount: {default: 3, maximum: 200, minimum: 1, type: number}
    direction: {enum: [up, down, left, right], type: string, required: true}
    x: {type: number, required: true}
    y: {type: number, required: true}
  mouse_drag:
    endX: {type: number, aliases: [x2], required: true}
    endY: {type: number, aliases: [y2], required: true}
    startX: {type: number, aliases: [x1], required: true}
    startY: {type: number, aliases: [y1], required: true}
    x1: {type: number}
    x2: {type: number}
    y1: {type: number}
    y2: {type: number}
  smart_type:
    automationId: {type: string}
    processId: {maximum: 2147483647, minimum: 1, type: number}
    replace: {type: boolean}
    target: {type: string}
    text: {type: string, required: true}
    timeout: {default: 10000, maximum: 300000, minimum: 0, type: number}
  type_text:
    text: {type: string, required: true}
  key_press:
    key: {type: string, required: true}
  shortcuts_list:
    category: {enum: [navigation, browser, editing, social, window, file, view, quick, app], type: string}
    context: {type: string}
  shortcuts_execute:
    context: {type: string}
    intent: {type: string, required: true}
  get_windows: {}
  get_active_window: {}
  focus_window:
    processId: {maximum: 2147483647, minimum: 1, type: number}
    processName: {type: string}
    title: {type: string}
  minimize_window:
    processId: {maximum: 2147483647, minimum: 1, type: number}
    processName: {type: string}
    title: {type: string}
  open_app:
    args: {maxItems: 100, type: array, items: string}
    name: {type: string, required: true}
  smart_click:
    automationId: {type: string}
    processId: {maximum: 2147483647, minimum: 1, type: number}
    target: {type: string}
    timeout: {default: 10000, maximum: 300000, minimum: 0, type: number}
  invoke_element:
    action: {default: click, enum: [click, set-value, get-value, focus, expand, collapse], type: string}
    automationId: {type: string}
    controlType: {type: string}
    cursor: {type: string}
    name: {type: string}
    processId: {maximum: 2147483647, minimum: 1, type: number}
    timeout: {default: 10000, maximum: 300000, minimum: 0, type: number}
    value: {type: string}
  read_clipboard:
    cursor: {type: string}
  write_clipboard:
    text: {type: string, required: true}
  wait:
    seconds: {maximum: 30, minimum: 0.1, type: number, required: true}
  wait_for:
    processId: {maximum: 2147483647, minimum: 1, type: number}
    state: {default: visible, enum: [visible, gone, enabled], type: string}
    target: {type: string}
    timeout: {default: 10000, maximum: 300000, minimum: 0, type: number}
    window: {type: string}
  batch:
    steps: {maxItems: 100, type: array, required: true, items: object}
    steps.*.args: {type: object}
    steps.*.tool: {type: string, required: true}
  read_guide:
    app: {type: string}
    cursor: {type: string}
  point_at:
    automationId: {type: string}
    caption: {type: string}
    durationMs: {default: 4000, maximum: 60000, minimum: 200, type: number}
    processId: {maximum: 2147483647, minimum: 1, type: number}
    target: {type: string}
    timeout: {default: 10000, maximum: 300000, minimum: 0, type: number}
    x: {type: number}
    y: {type: number}
  start_recording:
    processId: {maximum: 2147483647, minimum: 1, type: number}
  stop_recording:
    app: {type: string}
    name: {type: string, required: true}
  replay:
    app: {type: string}
    from: {default: 1, maximum: 5000, minimum: 1, type: number}
    mode: {default: run, enum: [run, show], type: string}
    name: {type: string, required: true}
    parameters: {type: object}
    pictures: {type: boolean}
    timeout: {default: 10000, maximum: 300000, minimum: 0, type: number}
  navigate_browser:
    url: {type: string, required: true}
  cdp_connect:
    port: {maximum: 65535, minimum: 1, type: number}
  cdp_page_context:
    cursor: {type: string}
  cdp_read_text:
    cursor: {type: string}
    maxLength: {default: 3000, maximum: 1000000, minimum: 1, type: number}
    selector: {default: body, type: string}
  cdp_click:
    selector: {type: string}
    text: {type: string}
  cdp_type:
    label: {type: string}
    selector: {type: string}
    text: {type: string, required: true}
  cdp_select_option:
    selector: {type: string, required: true}
    value: {type: string, required: true}
  cdp_evaluate:
    javascript: {type: string, required: true, aliases: [script]}
  cdp_scroll:
    amount: {default: 500, maximum: 10000000, minimum: 1, type: number, aliases: [px]}
    direction: {enum: [up, down], type: string, required: true}
  cdp_wait_for_selector:
    selector: {type: string, required: true}
    timeout: {default: 10000, maximum: 300000, minimum: 0, type: number}
  cdp_list_tabs: {}
  cdp_switch_tab:
    target: {type: string, required: true}
  delegate_to_agent:
    task: {type: string, required: true}
    timeout: {default: 300, maximum: 3600, minimum: 1, type: number}
tool lists:
  read_screen: {group: perception, destructiveHint: false, readOnlyHint: true, in: [mcp, functions, cli, openapi]}
  smart_read: {group: perception, destructiveHint: false, readOnlyHint: true, in: [mcp, functions, cli, openapi]}
  get_focused_element: {group: window, destructiveHint: false, readOnlyHint: true, in: [mcp, functions, cli, openapi]}
  find_element: {group: window, destructiveHint: false, readOnlyHint: true, in: [mcp, functions, cli, openapi]}
  ocr_read_screen: {group: perception, destructiveHint: false, readOnlyHint: true, in: [mcp, functions, cli, openapi]}
  desktop_screenshot: {group: perception, destructiveHint: false, readOnlyHint: true, in: [mcp, functions, cli, openapi]}
  desktop_screenshot_region: {group: perception, destructiveHint: false, readOnlyHint: true, in: [mcp, functions, cli, openapi]}
  get_screen_size: {group: perception, destructiveHint: false, readOnlyHint: true, in: [mcp, functions, cli, openapi]}
  mouse_click: {group: mouse, destructiveHint: true, readOnlyHint: false, in: [mcp, functions, cli, openapi]}
  mouse_double_click: {group: mouse, destructiveHint: true, readOnlyHint: false, in: [mcp, functions, cli, openapi]}
  mouse_right_click: {group: mouse, destructiveHint: true, readOnlyHint: false, in: [mcp, functions, cli, openapi]}
  mouse_hover: {group: mouse, destructiveHint: false, readOnlyHint: false, in: [mcp, functions, cli, openapi]}
  mouse_scroll: {group: mouse, destructiveHint: false, readOnlyHint: false, in: [mcp, functions, cli, openapi]}
  mouse_drag: {group: mouse, destructiveHint: true, readOnlyHint: false, in: [mcp, functions, cli, openapi]}
  smart_type: {group: keyboard, destructiveHint: true, readOnlyHint: false, in: [mcp, functions, cli, openapi]}
  type_text: {group: keyboard, destructiveHint: true, readOnlyHint: false, in: [mcp, functions, cli, openapi]}
  key_press: {group: keyboard, destructiveHint: true, readOnlyHint: false, in: [mcp, functions, cli, openapi]}
  shortcuts_list: {group: keyboard, destructiveHint: false, readOnlyHint: true, in: [mcp, functions, cli, openapi]}
  shortcuts_execute: {group: keyboard, destructiveHint: true, readOnlyHint: false, in: [mcp, functions, cli, openapi]}
  get_windows: {group: window, destructiveHint: false, readOnlyHint: true, in: [mcp, functions, cli, openapi]}
  get_active_window: {group: window, destructiveHint: false, readOnlyHint: true, in: [mcp, functions, cli, openapi]}
  focus_window: {group: window, destructiveHint: false, readOnlyHint: false, in: [mcp, functions, cli, openapi]}
  minimize_window: {group: window, destructiveHint: false, readOnlyHint: false, in: [mcp, functions, cli, openapi]}
  open_app: {group: orchestration, destructiveHint: true, readOnlyHint: false, in: [mcp, functions, cli, openapi]}
  smart_click: {group: orchestration, destructiveHint: true, readOnlyHint: false, in: [mcp, functions, cli, openapi]}
  invoke_element: {group: window, destructiveHint: true, readOnlyHint: false, in: [mcp, functions, cli, openapi]}
  read_clipboard: {group: clipboard, destructiveHint: false, readOnlyHint: true, in: [mcp, functions, cli, openapi]}
  write_clipboard: {group: clipboard, destructiveHint: true, readOnlyHint: false, in: [mcp, functions, cli, openapi]}
  wait: {group: orchestration, destructiveHint: false, readOnlyHint: true, in: [mcp, functions, cli, openapi]}
  wait_for: {group: orchestration, destructiveHint: false, readOnlyHint: true, in: [mcp, functions, cli, openapi]}
  batch: {group: orchestration, destructiveHint: true, readOnlyHint: false, in: [mcp, functions, cli, openapi]}
  read_guide: {group: orchestration, destructiveHint: false, readOnlyHint: true, in: [mcp, functions, cli, openapi]}
  point_at: {group: mouse, destructiveHint: false, readOnlyHint: true, in: [mcp, functions, cli, openapi]}
  start_recording: {group: orchestration, destructiveHint: true, readOnlyHint: false, in: [mcp, functions, cli, openapi]}
  stop_recording: {group: orchestration, destructiveHint: false, readOnlyHint: false, in: [mcp, functions, cli, openapi]}
  replay: {group: orchestration, destructiveHint: true, readOnlyHint: false, in: [mcp, functions, cli, openapi]}
  navigate_browser: {group: orchestration, destructiveHint: true, readOnlyHint: false, in: [mcp, functions, cli, openapi]}
  cdp_connect: {group: browser, destructiveHint: false, readOnlyHint: true, in: [mcp, functions, cli, openapi]}
  cdp_page_context: {group: browser, destructiveHint: false, readOnlyHint: true, in: [mcp, functions, cli, openapi]}
  cdp_read_text: {group: browser, destructiveHint: false, readOnlyHint: true, in: [mcp, functions, cli, openapi]}
  cdp_click: {group: browser, destructiveHint: true, readOnlyHint: false, in: [mcp, functions, cli, openapi]}
  cdp_type: {group: browser, destructiveHint: true, readOnlyHint: false, in: [mcp, functions, cli, openapi]}
  cdp_select_option: {group: browser, destructiveHint: true, readOnlyHint: false, in: [mcp, functions, cli, openapi]}
  cdp_evaluate: {group: browser, destructiveHint: true, readOnlyHint: false, in: [mcp, functions, cli, openapi]}
  cdp_scroll: {group: browser, destructiveHint: false, readOnlyHint: false, in: [mcp, functions, cli, openapi]}
  cdp_wait_for_selector: {group: browser, destructiveHint: false, readOnlyHint: true, in: [mcp, functions, cli, openapi]}
  cdp_list_tabs: {group: browser, destructiveHint: false, readOnlyHint: true, in: [mcp, functions, cli, openapi]}
  cdp_switch_tab: {group: browser, destructiveHint: false, readOnlyHint: false, in: [mcp, functions, cli, openapi]}
  delegate_to_agent: {group: orchestration, destructiveHint: true, readOnlyHint: false, in: [mcp, functions, cli, openapi]}
bridge tools:
  openclicky_point:
    accentHex: {type: string}
    caption: {type: string}
    durationMs: {type: number}
    mode: {enum: [primary, secondary], type: string}
    origin: {enum: [top-left, bottom-left], type: string}
    travelMs: {type: number}
    x: {type: number, required: true}
    y: {type: number, required: true}
  show_cursor:
    accentHex: {type: string}
    caption: {type: string}
    durationMs: {type: number}
    mode: {enum: [primary, secondary], type: string}
    origin: {enum: [top-left, bottom-left], type: string}
    travelMs: {type: number}
    x: {type: number, required: true}
    y: {type: number, required: true}
  openclicky_point_many:
    cursors: {maxItems: 64, type: array, required: true, items: object}
    cursors.*.accentHex: {type: string}
    cursors.*.caption: {type: string}
    cursors.*.durationMs: {type: number}
    cursors.*.x: {type: number, required: true}
    cursors.*.y: {type: number, required: true}
    durationMs: {type: number}
    origin: {enum: [top-left, bottom-left], type: string}
  show_cursors:
    cursors: {maxItems: 64, type: array, required: true, items: object}
    cursors.*.accentHex: {type: string}
    cursors.*.caption: {type: string}
    cursors.*.durationMs: {type: number}
    cursors.*.x: {type: number, required: true}
    cursors.*.y: {type: number, required: true}
    durationMs: {type: number}
    origin: {enum: [top-left, bottom-left], type: string}
  show_caption:
    accentHex: {type: string}
    durationMs: {type: number}
    origin: {enum: [top-left, bottom-left], type: string}
    text: {type: string, required: true}
    x: {type: number}
    y: {type: number}
  show_scribble:
    accentHex: {type: string}
    caption: {type: string}
    durationMs: {type: number}
    lineWidth: {type: number}
    origin: {enum: [top-left, bottom-left], type: string}
    points: {maxItems: 2000, type: array, required: true, items: object}
    points.*.x: {type: number, required: true}
    points.*.y: {type: number, required: true}
  show_highlight:
    accentHex: {type: string}
    caption: {type: string}
    durationMs: {type: number}
    fillOpacity: {type: number}
    height: {type: number, required: true}
    lineWidth: {type: number}
    origin: {enum: [top-left, bottom-left], type: string}
    width: {type: number, required: true}
    x: {type: number, required: true}
    y: {type: number, required: true}
  show_rectangle:
    accentHex: {type: string}
    caption: {type: string}
    durationMs: {type: number}
    fillOpacity: {type: number}
    height: {type: number, required: true}
    lineWidth: {type: number}
    origin: {enum: [top-left, bottom-left], type: string}
    width: {type: number, required: true}
    x: {type: number, required: true}
    y: {type: number, required: true}
  screenshot:
    focused: {type: boolean}
    origin: {enum: [top-left, bottom-left], type: string}
  openclicky_click:
    caption: {type: string}
    origin: {enum: [top-left, bottom-left], type: string}
    x: {type: number, required: true}
    y: {type: number, required: true}
  click:
    caption: {type: string}
    origin: {enum: [top-left, bottom-left], type: string}
    x: {type: number, required: true}
    y: {type: number, required: true}
  speak:
    interrupt: {type: boolean}
    text: {type: string, required: true}
  notify:
    body: {type: string, required: true}
    sound: {type: boolean}
    title: {type: string}
  clear: {}
bridge tool names: [openclicky_point, show_cursor, point, openclicky_show_cursor, openclicky_point_many, show_cursors, point_many, openclicky_show_cursors,
  show_caption, openclicky_show_caption, show_scribble, scribble, openclicky_show_scribble, show_highlight, show_rectangle, highlight, rectangle, openclicky_show_highlight,
  screenshot, screenshots, capture_screenshot, openclicky_screenshot, openclicky_click, click, left_click, mouse_click, speak, openclicky_speak, notify,
  notification, openclicky_notify, clear, openclicky_clear]
outcome lines: {confirmed: 'outcome: confirmed', unverified: 'outcome: unverified (its effect was not seen; check before repeating it)'}
change lines: ['Edit "_" value: "_"', 'navigated: "_" at ADDRESS', 'window minimized: [python3] "_"', 'window opened: [python3] "_" pid:N']
replies:
  GET /abort:
    status: 405
    string: [error]
    headers: [Allow]
  GET /absent:
    status: 404
    string: [error]
  GET /docs: {status: 200, type: text/markdown}
  GET /health:
    status: 200
    string: [compat, platform, status, version]
    number: [tools]
    values: [compat=0.7.5, status=ok]
  GET /health (foreign origin):
    status: 403
    string: [error]
  GET /logs (a denied call):
    status: 200
    object: ['*', '*.arguments']
    string: ['*.answeredBy', '*.arguments.target', '*.caller', '*.level', '*.message', '*.result', '*.tier', '*.tool']
    number: ['*.arguments.timeout', '*.durationMs', '*.timestamp']
  GET /logs (no token):
    status: 401
    string: [error]
  GET /openapi.json:
    status: 200
    object: [components, info, paths, security.*, servers.*]
    string: [info.description, info.title, info.version, openapi, servers.*.url]
    array: [security, security.*.token, servers]
  GET /screenshot:
    status: 200
    type: image/jpeg
    headers: [X-Scale-Factor, X-Screen-Width, X-Screen-Height]
  GET /status:
    status: 200
    string: [status]
    number: [stepsCompleted, stepsTotal]
    values: [status=idle]
  GET /status (acting):
    status: 200
    string: [currentStep, currentTask, status]
    boolean: [paused]
    number: [stage, stepsCompleted, stepsTotal]
    values: [status=acting]
  GET /status (after a task):
    status: 200
    object: [lastResult, lastResult.steps.*, lastResult.tokens]
    number: [lastResult.modelCalls, lastResult.steps.*.stage, lastResult.tokens.input, lastResult.tokens.output, stepsCompleted, stepsTotal]
    string: [lastResult.savedAs, lastResult.steps.*.description, lastResult.steps.*.result, lastResult.summary, status]
    array: [lastResult.steps]
    boolean: [lastResult.success, lastResult.verified, paused]
    values: [status=idle]
  GET /status (waiting):
    status: 200
    boolean: [paused]
    object: [pending]
    string: [pending.caller, pending.description, pending.id, pending.reason, status]
    number: [stepsCompleted, stepsTotal]
    values: [status=waiting_confirm]
  GET /task-logs (after a task):
    status: 200
    object: ['*', '*.steps.*', '*.tokens']
    string: ['*._type', '*.completedAt', '*.savedAs', '*.startedAt', '*.status', '*.steps.*.description', '*.steps.*.result', '*.summary', '*.task']
    number: ['*.durationMs', '*.layersUsed.*', '*.llmCallCount', '*.modelCalls', '*.steps.*.stage', '*.tokens.input', '*.tokens.output', '*.totalSteps']
    array: ['*.layersUsed', '*.steps']
    boolean: ['*.success', '*.verified']
    values: ['*._type=task_summary']
  GET /task-logs/current (after a task):
    status: 200
    object: ['*', '*.steps.*', '*.tokens', '*.verification']
    string: ['*._type', '*.actionType', '*.completedAt', '*.description', '*.result', '*.savedAs', '*.startedAt', '*.status', '*.steps.*.description', '*.steps.*.result',
      '*.summary', '*.task', '*.timestamp', '*.verification.method']
    optional: ['*._type', '*.actionType', '*.completedAt', '*.description', '*.layer', '*.layersUsed', '*.llmCallCount', '*.modelCalls', '*.result', '*.savedAs',
      '*.startedAt', '*.status', '*.stepIndex', '*.steps', '*.success', '*.summary', '*.task', '*.timestamp', '*.tokens', '*.totalSteps', '*.verification',
      '*.verified']
    number: ['*.durationMs', '*.layer', '*.layersUsed.*', '*.llmCallCount', '*.modelCalls', '*.stepIndex', '*.steps.*.stage', '*.tokens.input', '*.tokens.output',
      '*.totalSteps']
    array: ['*.layersUsed', '*.steps']
    boolean: ['*.success', '*.verification.verified', '*.verified']
    values: ['*._type=task_summary']
  GET /task-logs/current (none yet):
    status: 404
    string: [error]
  GET /tools:
    status: 200
    object: ['*', '*.function', '*.function.parameters', '*.function.parameters.properties']
    string: ['*.function.description', '*.function.name', '*.function.parameters.required.*', '*.function.parameters.type', '*.type']
    array: ['*.function.parameters.required']
    optional: ['*.function.parameters.required']
  GET /tools?format=raw:
    status: 200
    object: ['*', '*.parameters', '*.parameters.properties']
    string: ['*.category', '*.description', '*.name', '*.parameters.required.*', '*.parameters.type']
    array: ['*.parameters.required']
    optional: ['*.parameters.required']
  POST /abort:
    status: 200
    boolean: [aborted]
  POST /action (bad action):
    status: 400
    string: [code, error]
    values: [code=invalid_argument]
  POST /action (click):
    status: 200
    string: [action, outcome]
    array: [changes]
    boolean: [ok]
    number: [realX, realY, x, y]
    values: [ok=true]
  POST /action (key):
    status: 200
    string: [action, key, outcome]
    array: [changes]
    boolean: [ok]
    values: [ok=true]
  POST /action (move):
    status: 200
    string: [action, outcome]
    array: [changes]
    boolean: [ok]
    number: [realX, realY, x, y]
    values: [ok=true]
  POST /action (scroll):
    status: 200
    string: [action, outcome]
    array: [changes]
    boolean: [ok]
    number: [realX, realY, scrollDelta, x, y]
    values: [ok=true]
  POST /action (type):
    status: 200
    string: [action, outcome]
    array: [changes]
    number: [length]
    boolean: [ok]
    values: [ok=true]
  POST /confirm:
    status: 200
    string: [action]
    boolean: [confirmed]
  POST /confirm (deny):
    status: 200
    string: [action]
    boolean: [confirmed]
  POST /confirm (nothing waits):
    status: 404
    string: [error]
  POST /execute/absent:
    status: 404
    array: [available]
    string: [available.*, error]
  POST /learn:
    status: 200
    string: [processName]
    boolean: [saved]
  POST /learn (no process):
    status: 400
    string: [code, error]
    values: [code=invalid_argument]
  POST /stop:
    status: 200
    string: [message]
    boolean: [stopped]
  POST /task:
    status: 200
    boolean: [accepted, returnPartial]
    string: [task]
    values: [accepted=true]
  POST /task (busy):
    status: 409
    string: [code, error, state.currentStep, state.currentTask, state.status]
    object: [state]
    boolean: [state.paused]
    number: [state.stage, state.stepsCompleted, state.stepsTotal]
    values: [code=busy]
  POST /task (no task):
    status: 400
    string: [code, error]
    values: [code=invalid_argument]
  bridge GET /:
    status: 200
    boolean: [bridgeTokenConfigured, bridgeTokenRequired, inferenceProxyEnabled, ok]
    array: [capabilities, capabilities.*.tools, multiToolEndpoints, tools]
    object: [capabilities.*]
    'null': [capabilities.*.featureFlag]
    string: [capabilities.*.id, capabilities.*.policy, capabilities.*.status, capabilities.*.title, capabilities.*.tools.*, multiToolEndpoints.*, name,
      tools.*, transport]
    number: [port]
    values: [ok=true]
  bridge GET /cursor:
    status: 405
    string: [error]
    boolean: [ok]
    values: [ok=false]
  bridge GET /events (after a command):
    status: 200
    event: command
    boolean: [ok]
    string: [path]
    values: [ok=true]
  bridge GET /events (first):
    status: 200
    event: ready
    boolean: [ok]
    number: [port]
    values: [ok=true]
  bridge GET /health:
    status: 200
    boolean: [bridgeTokenConfigured, bridgeTokenRequired, inferenceProxyEnabled, ok]
    array: [capabilities, capabilities.*.tools, multiToolEndpoints, tools]
    object: [capabilities.*]
    'null': [capabilities.*.featureFlag]
    string: [capabilities.*.id, capabilities.*.policy, capabilities.*.status, capabilities.*.title, capabilities.*.tools.*, multiToolEndpoints.*, name,
      tools.*, transport]
    number: [port]
    values: [ok=true]
  bridge GET /mcp/tools:
    status: 200
    boolean: [ok]
    array: [tools, tools.*.inputSchema.required]
    object: [tools.*, tools.*.inputSchema, tools.*.inputSchema.properties]
    string: [tools.*.description, tools.*.inputSchema.required.*, tools.*.inputSchema.type, tools.*.name]
    optional: [tools.*.inputSchema.required]
    values: [ok=true]
  bridge GET /tools:
    status: 200
    boolean: [ok]
    array: [tools, tools.*.inputSchema.required]
    object: [tools.*, tools.*.inputSchema, tools.*.inputSchema.properties]
    string: [tools.*.description, tools.*.inputSchema.required.*, tools.*.inputSchema.type, tools.*.name]
    optional: [tools.*.inputSchema.required]
    values: [ok=true]
  bridge POST /absent:
    status: 404
    string: [error]
    boolean: [ok]
    values: [ok=false]
  bridge POST /caption:
    status: 200
    string: [displayed]
    number: [durationMs]
    boolean: [ok]
    values: [displayed=primary_caption, ok=true]
  bridge POST /clear:
    status: 200
    boolean: [cleared, ok]
    values: [ok=true]
  bridge POST /click:
    status: 200
    string: [caption, outcome]
    array: [changes]
    boolean: [clicked, ok]
    number: [x, y]
    values: [ok=true]
  bridge POST /click (no token):
    status: 401
    string: [error]
    boolean: [ok]
    values: [ok=false]
  bridge POST /click (paused):
    status: 409
    string: [code, error]
    boolean: [ok]
    values: [code=stopped, ok=false]
  bridge POST /cursor:
    status: 200
    string: [displayed]
    number: [durationMs, travelMs]
    boolean: [ok]
    values: [displayed=primary_cursor, ok=true]
  bridge POST /cursor (dot):
    status: 200
    string: [displayed]
    number: [durationMs]
    boolean: [ok]
    values: [displayed=secondary_cursor, ok=true]
  bridge POST /cursor (from the bottom):
    status: 200
    string: [displayed]
    number: [durationMs, travelMs]
    boolean: [ok]
    values: [displayed=primary_cursor, ok=true]
  bridge POST /cursor (no point):
    status: 400
    string: [code, error]
    boolean: [ok]
    values: [code=invalid_argument, ok=false]
  bridge POST /cursors:
    status: 200
    number: [count]
    string: [displayed]
    boolean: [ok]
    values: [displayed=secondary_cursors, ok=true]
  bridge POST /highlight:
    status: 200
    string: [displayed, id]
    number: [durationMs]
    boolean: [ok]
    values: [displayed=rectangle, ok=true]
  bridge POST /highlight (corners):
    status: 200
    string: [displayed, id]
    number: [durationMs]
    boolean: [ok]
    values: [displayed=rectangle, ok=true]
  bridge POST /mcp (absent):
    status: 200
    object: [error]
    number: [error.code, id]
    string: [error.message, jsonrpc]
    values: [error.code=-32601, jsonrpc=2.0]
  bridge POST /mcp (initialize):
    status: 200
    number: [id]
    string: [jsonrpc, result.protocolVersion, result.serverInfo.name, result.serverInfo.version]
    object: [result, result.capabilities, result.capabilities.tools, result.serverInfo]
    boolean: [result.capabilities.tools.listChanged]
    values: [jsonrpc=2.0, result.protocolVersion=2024-11-05]
  bridge POST /mcp (ping):
    status: 200
    number: [id]
    string: [jsonrpc]
    object: [result]
    values: [jsonrpc=2.0]
  bridge POST /mcp (tools/call):
    status: 200
    number: [id]
    string: [jsonrpc, result.content.*.text, result.content.*.type]
    object: [result, result.content.*]
    array: [result.content]
    boolean: [result.isError]
    values: [jsonrpc=2.0, result.content.*.type=text, result.isError=false]
  bridge POST /mcp (tools/list):
    status: 200
    number: [id]
    string: [jsonrpc, result.tools.*.description, result.tools.*.inputSchema.required.*, result.tools.*.inputSchema.type, result.tools.*.name]
    object: [result, result.tools.*, result.tools.*.inputSchema, result.tools.*.inputSchema.properties]
    array: [result.tools, result.tools.*.inputSchema.required]
    optional: [result.tools.*.inputSchema.required]
    values: [jsonrpc=2.0]
  bridge POST /mcp/call:
    status: 200
    boolean: [cleared, ok]
    values: [ok=true]
  bridge POST /mcp/calls:
    status: 200
    boolean: [ok, results.*.body.cleared, results.*.body.ok, results.*.ok]
    array: [results]
    object: [results.*, results.*.body]
    number: [results.*.index, results.*.statusCode]
    string: [results.*.tool]
    values: [ok=true]
  bridge POST /notification:
    status: 202
    boolean: [accepted, notified, ok]
    string: [identifier]
    values: [accepted=true, ok=true]
  bridge POST /notify:
    status: 202
    boolean: [accepted, notified, ok]
    string: [identifier]
    values: [accepted=true, ok=true]
  bridge POST /rectangle:
    status: 200
    string: [displayed, id]
    number: [durationMs]
    boolean: [ok]
    values: [displayed=rectangle, ok=true]
  bridge POST /screenshot:
    status: 200
    number: [count, screens.*.data.origin.x, screens.*.data.origin.y, screens.*.data.scale, screens.*.displayFrame.height, screens.*.displayFrame.width,
      screens.*.displayFrame.x, screens.*.displayFrame.y, screens.*.displayHeightInPoints, screens.*.displayWidthInPoints, screens.*.screenshotHeightInPixels,
      screens.*.screenshotWidthInPixels]
    boolean: [focused, ok, screens.*.isCursorScreen]
    array: [screens]
    object: [screens.*, screens.*.data, screens.*.data.origin, screens.*.displayFrame]
    string: [screens.*.label, screens.*.path]
    values: [ok=true]
  bridge POST /screenshot (focused):
    status: 200
    number: [count, screens.*.data.origin.x, screens.*.data.origin.y, screens.*.data.scale, screens.*.displayFrame.height, screens.*.displayFrame.width,
      screens.*.displayFrame.x, screens.*.displayFrame.y, screens.*.displayHeightInPoints, screens.*.displayWidthInPoints, screens.*.screenshotHeightInPixels,
      screens.*.screenshotWidthInPixels]
    boolean: [focused, ok, screens.*.isCursorScreen]
    array: [screens]
    object: [screens.*, screens.*.data, screens.*.data.origin, screens.*.displayFrame]
    string: [screens.*.label, screens.*.path]
    values: [ok=true]
  bridge POST /screenshots:
    status: 200
    number: [count, screens.*.data.origin.x, screens.*.data.origin.y, screens.*.data.scale, screens.*.displayFrame.height, screens.*.displayFrame.width,
      screens.*.displayFrame.x, screens.*.displayFrame.y, screens.*.displayHeightInPoints, screens.*.displayWidthInPoints, screens.*.screenshotHeightInPixels,
      screens.*.screenshotWidthInPixels]
    boolean: [focused, ok, screens.*.isCursorScreen]
    array: [screens]
    object: [screens.*, screens.*.data, screens.*.data.origin, screens.*.displayFrame]
    string: [screens.*.label, screens.*.path]
    values: [ok=true]
  bridge POST /scribble:
    status: 200
    string: [displayed, id]
    number: [durationMs]
    boolean: [ok]
    values: [displayed=scribble, ok=true]
  bridge POST /speak:
    status: 202
    boolean: [accepted, ok, speaking]
    number: [textLength]
    values: [accepted=true, ok=true]
  bridge POST /tags:
    status: 200
    boolean: [ok]
    object: [tag]
    string: [tag.kind, tag.label, tag.textToType, text]
    number: [tag.x, tag.y]
    values: [ok=true, tag.kind=type]
  bridge POST /tags (partial):
    status: 200
    boolean: [ok]
    'null': [tag]
    string: [text]
    values: [ok=true]
  bridge POST /tools/call:
    status: 200
    boolean: [cleared, ok]
    values: [ok=true]
  bridge POST /tools/calls:
    status: 200
    boolean: [ok, results.*.body.cleared, results.*.body.ok, results.*.ok]
    array: [results]
    object: [results.*, results.*.body]
    number: [results.*.index, results.*.statusCode]
    string: [results.*.tool]
    values: [ok=true]
  command --version: {exit: 0, begins: N}
  command -V: {exit: 0, begins: N}
  command approve: {exit: 1}
  command call desktop_screenshot --picture screen.jpg: {exit: 0, begins: 'Screenshot: NxNpx (real: NxN, scale: Nx).'}
  command call get_screen_size --json:
    exit: 0
    object: [data, data.screens.*]
    number: [data.imageHeight, data.imageWidth, data.mouseScaleFactor, data.physicalHeight, data.physicalWidth, data.screens.*.height, data.screens.*.width,
      data.screens.*.x, data.screens.*.y, data.screenshotScaleFactor]
    array: [data.screens]
    string: [text, tool]
  command call wait 1 --json:
    exit: 1
    string: [code, text]
    boolean: [isError]
    values: [code=invalid_argument, isError=true]
  command call wait seconds=0.1: {exit: 0, begins: Waited Ns}
  command call wait seconds=99: {exit: 1, begins: The argument "_" must be at most N., ends: 'code: invalid_argument'}
  command call wait seconds=99 --json:
    exit: 1
    string: [code, text, tool]
    boolean: [isError]
    values: [code=invalid_argument, isError=true]
  command consent --accept: {exit: 0, begins: 'Consent is given: tools may read and control the desktop.'}
  command consent --accept --json:
    exit: 0
    boolean: [consent]
  command consent --revoke: {exit: 0, begins: 'Consent is not given: tools are refused. `clawdcursor consent --accept` gives it.'}
  command consent --status --json:
    exit: 0
    boolean: [consent]
  command doctor --no-save --json:
    array: [checks]
    object: [checks.*]
    string: [checks.*.detail, checks.*.name]
    boolean: [checks.*.ok, ok]
  command guides export notes notes.json --json:
    exit: 0
    string: [wrote]
  command guides install notes.json --json:
    exit: 0
    string: [app]
    boolean: [builtIn]
    array: [recordings]
  command guides list --json:
    exit: 0
    object: ['*']
    string: ['*.app', '*.recordings.*']
    boolean: ['*.builtIn']
    array: ['*.recordings']
  command guides remove notes --json:
    exit: 0
    string: [removed]
  command guides show notes --json:
    exit: 0
    string: [app, learnedOrder.*, learnedWorkflows.greet, processNames.*, shortcuts.new, tips.*]
    number: [formatVersion]
    array: [learnedOrder, processNames, tips]
    object: [learnedWorkflows, shortcuts]
  command guides show nothing --json:
    exit: 1
    string: [code, text]
    boolean: [isError]
    values: [code=not_found, isError=true]
  command mcp --print-config:
    exit: 0
    object: [mcpServers, mcpServers.clawdcursor, mcpServers.clawdcursor.env]
    array: [mcpServers.clawdcursor.args]
    string: [mcpServers.clawdcursor.args.*, mcpServers.clawdcursor.command]
  command mcp --print-config nothing: {exit: 1}
  command mcp --print-config opencode:
    exit: 0
    object: [mcp, mcp.clawdcursor, mcp.clawdcursor.environment]
    array: [mcp.clawdcursor.command]
    string: [mcp.clawdcursor.command.*, mcp.clawdcursor.type]
  command mcp --print-config vscode:
    exit: 0
    object: [servers, servers.clawdcursor, servers.clawdcursor.env]
    array: [servers.clawdcursor.args]
    string: [servers.clawdcursor.args.*, servers.clawdcursor.command, servers.clawdcursor.type]
  command mcp --print-config zed:
    exit: 0
    object: [context_servers, context_servers.clawdcursor, context_servers.clawdcursor.env]
    array: [context_servers.clawdcursor.args]
    string: [context_servers.clawdcursor.args.*, context_servers.clawdcursor.command]
  command nothing: {exit: 2}
  command pause: {exit: 0, begins: Actions on virtual are paused until `clawdcursor resume`.}
  command pause now: {exit: 2}
  command record rename --app form --json:
    exit: 0
    object: [data, data.parameters.*, data.steps.*]
    string: [data.app, data.name, data.parameters.*.default, data.parameters.*.name, data.steps.*.action, data.steps.*.description, text, tool]
    array: [data.parameters, data.steps]
    number: [data.steps.*.number]
  command replay absent --json:
    exit: 1
    string: [code, text, tool]
    boolean: [isError]
    values: [code=not_found, isError=true]
  command replay fill --app form --set full_name=Tony --from 1 --json:
    exit: 0
    array: [changes, data.steps]
    object: [data, data.steps.*, data.values]
    string: [data.app, data.name, data.steps.*.description, data.steps.*.status, outcome, text, tool]
    number: [data.steps.*.durationMs, data.steps.*.number]
    boolean: [data.steps.*.verified]
    values: [data.steps.*.status=exact]
  command resume: {exit: 0, begins: Actions on virtual are allowed again.}
  command rules --json:
    exit: 0
    object: ['*']
    string: ['*.app', '*.control']
  command rules add notes Send --json:
    exit: 0
    object: ['*']
    string: ['*.app', '*.control']
  command rules list: {exit: 0, begins: '"_" "_"'}
  command rules remove notes Absent --json:
    exit: 1
    string: [code, text]
    boolean: [isError]
    values: [code=not_found, isError=true]
  command rules remove notes Send --json: {exit: 0}
  command serve --desktop virtual --virtual=1280x720: {exit: 0, begins: The host virtual is already running on ADDRESS}
  command start --desktop virtual --virtual=640x480: {exit: 1, begins: The host virtual is already running on ADDRESS}
  command status: {exit: 0, begins: 'virtual: ADDRESS bridge ADDRESS display :N, idle'}
  command status --json:
    exit: 0
    object: ['*', '*.lastResult', '*.lastResult.steps.*', '*.lastResult.tokens']
    string: ['*.address', '*.bridge', '*.display', '*.lastResult.steps.*.description', '*.lastResult.steps.*.result', '*.lastResult.summary', '*.name',
      '*.status']
    number: ['*.lastResult.modelCalls', '*.lastResult.steps.*.stage', '*.lastResult.tokens.input', '*.lastResult.tokens.output', '*.pid', '*.stepsCompleted',
      '*.stepsTotal']
    array: ['*.lastResult.steps']
    boolean: ['*.lastResult.success', '*.lastResult.verified', '*.paused', '*.virtual']
  command status --json (no host):
    exit: 1
    string: [code, text]
    boolean: [isError]
    values: [code=not_found, isError=true]
  command stop (no host): {exit: 1}
  command stop --nothing: {exit: 2}
  command task --wait --json Enter the name "Ada":
    exit: 0
    number: [modelCalls, steps.*.stage, tokens.input, tokens.output]
    string: [savedAs, steps.*.description, steps.*.result, summary]
    array: [steps]
    object: [steps.*, tokens]
    boolean: [success, verified]
    values: [success=true]
  command task --wait --partial --json Sort my photographs:
    exit: 1
    string: [context, summary]
    number: [modelCalls, tokens.input, tokens.output]
    boolean: [partial, success, verified]
    array: [steps, stepsCompleted]
    object: [tokens]
    values: [success=false]
  command token: {exit: 0}
  command token --rotate: {exit: 0}
  command tools --json:
    exit: 0
    object: ['*', '*.parameters', '*.parameters.properties']
    string: ['*.category', '*.description', '*.name', '*.parameters.required.*', '*.parameters.type']
    array: ['*.parameters.required']
    optional: ['*.parameters.required']
  command tools absent --json:
    exit: 1
    string: [code, text]
    boolean: [isError]
    values: [code=not_found, isError=true]
  command tools key_press --json:
    exit: 0
    string: [category, description, name, parameters.required.*, parameters.type]
    object: [parameters, parameters.properties]
    array: [parameters.required]
  mcp absent:
    object: [error]
    number: [error.code, id]
    string: [error.message, jsonrpc]
    values: [error.code=-32601, jsonrpc=2.0]
  mcp initialize (2024-11-05):
    number: [id]
    string: [jsonrpc, result.instructions, result.protocolVersion, result.serverInfo.name, result.serverInfo.version]
    object: [result, result.capabilities, result.capabilities.tools, result.serverInfo]
    values: [jsonrpc=2.0, result.protocolVersion=2024-11-05]
  mcp initialize (2025-03-26):
    number: [id]
    string: [jsonrpc, result.instructions, result.protocolVersion, result.serverInfo.name, result.serverInfo.version]
    object: [result, result.capabilities, result.capabilities.tools, result.serverInfo]
    values: [jsonrpc=2.0, result.protocolVersion=2025-03-26]
  mcp initialize (2025-06-18):
    number: [id]
    string: [jsonrpc, result.instructions, result.protocolVersion, result.serverInfo.name, result.serverInfo.version]
    object: [result, result.capabilities, result.capabilities.tools, result.serverInfo]
    values: [jsonrpc=2.0, result.protocolVersion=2025-06-18]
  mcp initialize (2025-11-25):
    number: [id]
    string: [jsonrpc, result.instructions, result.protocolVersion, result.serverInfo.name, result.serverInfo.version]
    object: [result, result.capabilities, result.capabilities.tools, result.serverInfo]
    values: [jsonrpc=2.0, result.protocolVersion=2025-11-25]
  mcp ping:
    number: [id]
    string: [jsonrpc]
    object: [result]
    values: [jsonrpc=2.0]
  mcp server/discover:
    number: [id, result.ttlMs]
    string: [jsonrpc, result._meta.io.modelcontextprotocol/serverInfo.name, result._meta.io.modelcontextprotocol/serverInfo.version, result.cacheScope,
      result.instructions, result.resultType, result.supportedVersions.*]
    object: [result, result._meta, result._meta.io.modelcontextprotocol/serverInfo, result.capabilities, result.capabilities.tools]
    array: [result.supportedVersions]
    values: [jsonrpc=2.0, result.supportedVersions.*=2024-11-05, result.supportedVersions.*=2025-03-26, result.supportedVersions.*=2025-06-18, result.supportedVersions.*=2025-11-25,
      result.supportedVersions.*=2026-07-28]
  mcp tools/call (absent):
    object: [error]
    number: [error.code, id]
    string: [error.message, jsonrpc]
    values: [error.code=-32602, jsonrpc=2.0]
  mcp tools/call (action):
    number: [id]
    string: [jsonrpc, result.content.*.text, result.content.*.type]
    object: [result, result.content.*]
    array: [result.content]
    values: [jsonrpc=2.0, result.content.*.type=text]
    begins: Clicked "_" via a11y bounds (coordinate fallback at N,N)
    ends: 'outcome: OUTCOME'
  mcp tools/call (error):
    number: [id]
    string: [jsonrpc, result.content.*.text, result.content.*.type]
    object: [result, result.content.*]
    array: [result.content]
    boolean: [result.isError]
    values: [jsonrpc=2.0, result.content.*.type=text, result.isError=true]
    begins: The argument "_" must be at most N.
    ends: 'code: invalid_argument'
  mcp tools/call (picture):
    number: [id]
    string: [jsonrpc, result.content.*.data, result.content.*.mimeType, result.content.*.text, result.content.*.type]
    object: [result, result.content.*]
    array: [result.content]
    optional: [result.content.*.data, result.content.*.mimeType, result.content.*.text]
    values: [jsonrpc=2.0, result.content.*.type=image, result.content.*.type=text]
    begins: 'Screenshot: NxNpx (real: NxN, scale: Nx).'
  mcp tools/list:
    number: [id]
    string: [jsonrpc, result.tools.*.description, result.tools.*.inputSchema.required.*, result.tools.*.inputSchema.type, result.tools.*.name]
    object: [result, result.tools.*, result.tools.*.annotations, result.tools.*.inputSchema, result.tools.*.inputSchema.properties]
    array: [result.tools, result.tools.*.inputSchema.required]
    boolean: [result.tools.*.annotations.destructiveHint, result.tools.*.annotations.readOnlyHint]
    optional: [result.tools.*.inputSchema.required]
    values: [jsonrpc=2.0]
  tool batch:
    status: 200
    array: [changes, data.steps, data.steps.*.changes]
    object: [data, data.steps.*, data.steps.*.data, data.steps.*.data.bounds]
    optional: [data.steps.*.changes, data.steps.*.data, data.steps.*.outcome]
    number: [data.steps.*.data.bounds.height, data.steps.*.data.bounds.width, data.steps.*.data.bounds.x, data.steps.*.data.bounds.y, data.steps.*.data.processId]
    string: [data.steps.*.data.processName, data.steps.*.data.title, data.steps.*.outcome, data.steps.*.text, data.steps.*.tool, outcome, text, tool]
    begins: Ran N steps
  tool batch (failed step):
    status: 400
    string: [code, data.steps.*.code, data.steps.*.text, data.steps.*.tool, text, tool]
    object: [data, data.steps.*]
    array: [data.steps]
    boolean: [data.steps.*.isError, isError]
    values: [code=not_found, isError=true]
    begins: Batch stopped at step N of N
  tool cdp_click:
    status: 200
    array: [changes]
    string: [outcome, text, tool]
    begins: 'Clicked: "_" (method: mouse)'
    ends: 'outcome: OUTCOME'
  tool cdp_click (ambiguous):
    status: 400
    string: [code, text, tool]
    boolean: [isError]
    values: [code=ambiguous, isError=true]
    begins: 'Click failed: N elements match the selector "_".'
  tool cdp_connect:
    status: 200
    string: [text, tool]
    begins: 'Connected to: "_" at ADDRESS'
  tool cdp_evaluate:
    status: 200
    string: [text, tool]
    begins: Sign up
  tool cdp_evaluate (alias):
    status: 200
    string: [text, tool]
    begins: N
  tool cdp_list_tabs:
    status: 200
    object: [data, data.tabs.*]
    array: [data.tabs]
    boolean: [data.tabs.*.current]
    string: [data.tabs.*.title, data.tabs.*.url, text, tool]
    begins: N. "_" — ADDRESS
  tool cdp_page_context:
    status: 200
    object: [data, data.elements.*, data.elements.*.bounds]
    array: [data.elements, data.elements.*.states]
    number: [data.elements.*.bounds.height, data.elements.*.bounds.width, data.elements.*.bounds.x, data.elements.*.bounds.y]
    string: [data.elements.*.id, data.elements.*.name, data.elements.*.role, data.elements.*.states.*, data.elements.*.value, data.title, data.url, text,
      tool]
    optional: [data.elements.*.value]
    begins: 'PAGE: "_" at ADDRESS'
    lines: ['INTERACTIVE ELEMENTS (N):', '[input type="_"] "_" #email @N,N value="_"', '[button] "_" @N,N id:ID DISABLED']
  tool cdp_read_text:
    status: 200
    object: [data]
    string: [data.text, text, tool]
    begins: On tides
  tool cdp_scroll:
    status: 200
    array: [changes]
    string: [outcome, text, tool]
    begins: Scrolled down by N pixels
    ends: 'outcome: OUTCOME'
  tool cdp_scroll (alias):
    status: 200
    array: [changes]
    string: [outcome, text, tool]
    begins: Scrolled up by N pixels
    ends: 'outcome: OUTCOME'
  tool cdp_select_option:
    status: 200
    array: [changes]
    string: [outcome, text, tool]
    begins: 'Selected "_" in #country'
    ends: 'outcome: OUTCOME'
  tool cdp_switch_tab:
    status: 200
    array: [changes]
    string: [outcome, text, tool]
    begins: 'Switched to: "_" at ADDRESS'
    ends: 'outcome: OUTCOME'
  tool cdp_type:
    status: 200
    array: [changes]
    string: [outcome, text, tool]
    begins: Typed "_" into label="_"
    ends: 'outcome: OUTCOME'
  tool cdp_wait_for_selector:
    status: 200
    string: [text, tool]
    begins: Element "_" found
  tool cdp_wait_for_selector (timeout):
    status: 400
    string: [code, text, tool]
    boolean: [isError]
    values: [code=timeout, isError=true]
    begins: 'Wait failed: "_" did not show within N ms.'
  tool delegate_to_agent:
    status: 200
    object: [data, data.steps.*, data.tokens]
    number: [data.modelCalls, data.steps.*.stage, data.tokens.input, data.tokens.output]
    string: [data.savedAs, data.steps.*.description, data.steps.*.result, data.summary, text, tool]
    array: [data.steps]
    boolean: [data.success, data.verified]
    text as JSON:
      string: [duration, lastAction, summary]
      number: [steps]
      boolean: [success, verified]
      values: [success=true]
  tool desktop_screenshot:
    status: 200
    object: [data, data.origin, image]
    number: [data.height, data.origin.x, data.origin.y, data.scale, data.screenshotScaleFactor, data.width]
    string: [image.data, image.mimeType, text, tool]
    values: [image.mimeType=image/jpeg]
    begins: 'Screenshot: NxNpx (real: NxN, scale: Nx).'
  tool desktop_screenshot_region:
    status: 200
    object: [data, data.origin, image]
    number: [data.height, data.origin.x, data.origin.y, data.scale, data.screenshotScaleFactor, data.width]
    string: [image.data, image.mimeType, text, tool]
    values: [image.mimeType=image/jpeg]
    begins: 'Region: (N,N) NxN image-space → zoomed to NxNpx.'
  tool desktop_screenshot_region (aliases):
    status: 200
    object: [data, data.origin, image]
    number: [data.height, data.origin.x, data.origin.y, data.scale, data.screenshotScaleFactor, data.width]
    string: [image.data, image.mimeType, text, tool]
    values: [image.mimeType=image/jpeg]
    begins: 'Region: (N,N) NxN image-space → zoomed to NxNpx.'
  tool find_element:
    status: 200
    object: [data, data.elements.*, data.elements.*.bounds]
    array: [data.elements, data.elements.*.states]
    number: [data.elements.*.bounds.height, data.elements.*.bounds.width, data.elements.*.bounds.x, data.elements.*.bounds.y]
    string: [data.elements.*.id, data.elements.*.name, data.elements.*.role, text, tool]
    begins: '[ControlType.Button] "_" id:ID @N,N NxN'
  tool focus_window:
    status: 200
    array: [changes]
    string: [outcome, text, tool]
    begins: 'Focused: "_" [python3] pid:N'
    ends: 'outcome: OUTCOME'
  tool focus_window (absent):
    status: 400
    string: [code, text, tool]
    boolean: [isError]
    values: [code=not_found, isError=true]
    begins: No window found matching {"_":"_"}.
  tool get_active_window:
    status: 200
    object: [data, data.bounds]
    number: [data.bounds.height, data.bounds.width, data.bounds.x, data.bounds.y, data.processId]
    string: [data.processName, data.title, text, tool]
    text as JSON:
      object: [bounds]
      number: [bounds.height, bounds.width, bounds.x, bounds.y, processId]
      string: [processName, title]
  tool get_focused_element:
    status: 200
    object: [data, data.bounds, data.elements.*, data.elements.*.bounds]
    string: [data.automationId, data.className, data.controlType, data.elements.*.id, data.elements.*.name, data.elements.*.role, data.elements.*.states.*,
      data.elements.*.value, data.name, data.value, text, tool]
    number: [data.bounds.height, data.bounds.width, data.bounds.x, data.bounds.y, data.elements.*.bounds.height, data.elements.*.bounds.width, data.elements.*.bounds.x,
      data.elements.*.bounds.y, data.processId]
    array: [data.elements, data.elements.*.states]
    boolean: [data.isEnabled]
    text as JSON:
      string: [automationId, className, controlType, name, value]
      object: [bounds]
      number: [bounds.height, bounds.width, bounds.x, bounds.y, processId]
      boolean: [isEnabled]
  tool get_screen_size:
    status: 200
    object: [data, data.screens.*]
    number: [data.imageHeight, data.imageWidth, data.mouseScaleFactor, data.physicalHeight, data.physicalWidth, data.screens.*.height, data.screens.*.width,
      data.screens.*.x, data.screens.*.y, data.screenshotScaleFactor]
    array: [data.screens]
    string: [text, tool]
    text as JSON:
      number: [imageHeight, imageWidth, mouseScaleFactor, physicalHeight, physicalWidth, screens.*.height, screens.*.width, screens.*.x, screens.*.y, screenshotScaleFactor]
      array: [screens]
      object: [screens.*]
  tool get_windows:
    status: 200
    object: [data, data.windows.*, data.windows.*.bounds]
    array: [data.windows]
    boolean: [data.windows.*.active, data.windows.*.minimized]
    number: [data.windows.*.bounds.height, data.windows.*.bounds.width, data.windows.*.bounds.x, data.windows.*.bounds.y, data.windows.*.processId]
    string: [data.windows.*.processName, data.windows.*.title, text, tool]
    begins: '[OK] [python3] "_" pid:N at (N,N) NxN'
  tool get_windows (no consent):
    status: 400
    string: [code, text, tool]
    boolean: [isError]
    values: [code=no_consent, isError=true]
    begins: The user has not allowed clawdcursor to see and control the desktop.
  tool invoke_element:
    status: 200
    array: [changes]
    string: [outcome, text, tool]
    begins: Invoked "_" (click)
    ends: 'outcome: OUTCOME'
  tool invoke_element (focus again):
    status: 200
    array: [changes]
    string: [outcome, text, tool]
    begins: Invoked "_" (focus)
    ends: 'outcome: OUTCOME'
  tool invoke_element (focus):
    status: 200
    array: [changes]
    string: [outcome, text, tool]
    begins: Invoked "_" (focus)
    ends: 'outcome: OUTCOME'
  tool invoke_element (get-value):
    status: 200
    object: [data, data.elements.*, data.elements.*.bounds]
    array: [data.elements, data.elements.*.states]
    number: [data.elements.*.bounds.height, data.elements.*.bounds.width, data.elements.*.bounds.x, data.elements.*.bounds.y]
    string: [data.elements.*.id, data.elements.*.name, data.elements.*.role, data.elements.*.states.*, data.elements.*.value, data.value, text, tool]
    begins: 'Invoked "_" (get-value) → value: "_"'
  tool invoke_element (set-value):
    status: 200
    array: [changes]
    string: [outcome, text, tool]
    begins: Invoked "_" (set-value)
    ends: 'outcome: OUTCOME'
  tool key_press:
    status: 200
    array: [changes]
    string: [outcome, text, tool]
    begins: 'Key pressed: Backspace in [python3] "_"'
    ends: 'outcome: OUTCOME'
  tool key_press (blocked):
    status: 400
    string: [code, text, tool]
    boolean: [isError]
    values: [code=blocked, isError=true]
    begins: 'BLOCKED: alt+F4 closes windows, ends the session or is the Stop key.'
  tool key_press (missing argument):
    status: 400
    string: [code, text, tool]
    boolean: [isError]
    values: [code=invalid_argument, isError=true]
    begins: The argument "_" is missing.
  tool key_press (paused):
    status: 400
    string: [code, text, tool]
    boolean: [isError]
    values: [code=stopped, isError=true]
    begins: The user has paused all actions
  tool minimize_window:
    status: 200
    array: [changes]
    string: [outcome, text, tool]
    begins: 'Minimized: "_" [python3] pid:N'
    ends: 'outcome: OUTCOME'
  tool mouse_click:
    status: 200
    array: [changes]
    object: [data]
    number: [data.realX, data.realY]
    string: [outcome, text, tool]
    begins: Clicked at (N, N) → logical (N, N)
    ends: 'outcome: OUTCOME'
  tool mouse_double_click:
    status: 200
    array: [changes]
    object: [data]
    number: [data.realX, data.realY]
    string: [outcome, text, tool]
    begins: Double-clicked at (N, N)
    ends: 'outcome: OUTCOME'
  tool mouse_drag:
    status: 200
    array: [changes]
    object: [data]
    number: [data.realX, data.realY]
    string: [outcome, text, tool]
    begins: Dragged (N,N) → (N,N)
    ends: 'outcome: OUTCOME'
  tool mouse_drag (aliases):
    status: 200
    array: [changes]
    object: [data]
    number: [data.realX, data.realY]
    string: [outcome, text, tool]
    begins: Dragged (N,N) → (N,N)
    ends: 'outcome: OUTCOME'
  tool mouse_hover:
    status: 200
    array: [changes]
    object: [data]
    number: [data.realX, data.realY]
    string: [outcome, text, tool]
    begins: Mouse moved to (N, N)
    ends: 'outcome: OUTCOME'
  tool mouse_right_click:
    status: 200
    array: [changes]
    object: [data]
    number: [data.realX, data.realY]
    string: [outcome, text, tool]
    begins: Right-clicked at (N, N)
    ends: 'outcome: OUTCOME'
  tool mouse_scroll:
    status: 200
    array: [changes]
    object: [data]
    number: [data.realX, data.realY]
    string: [outcome, text, tool]
    begins: Scrolled down N ticks at (N, N)
    ends: 'outcome: OUTCOME'
  tool navigate_browser:
    status: 200
    array: [changes]
    string: [outcome, text, tool]
    begins: 'Opened: ADDRESS (CDP port N enabled)'
    ends: 'outcome: OUTCOME'
  tool ocr_read_screen:
    status: 200
    object: [data, data.elements.*]
    string: [data.coordinateSystem, data.elements.*.text, data.fullText, data.hint, data.toMouseClick, text, tool]
    number: [data.durationMs, data.elementCount, data.elements.*.confidence, data.elements.*.height, data.elements.*.line, data.elements.*.width, data.elements.*.x,
      data.elements.*.y]
    array: [data.elements]
    text as JSON:
      string: [coordinateSystem, elements.*.text, fullText, hint, toMouseClick]
      number: [durationMs, elementCount, elements.*.confidence, elements.*.height, elements.*.line, elements.*.width, elements.*.x, elements.*.y]
      array: [elements]
      object: [elements.*]
  tool open_app:
    status: 200
    array: [changes]
    object: [data, data.bounds]
    number: [data.bounds.height, data.bounds.width, data.bounds.x, data.bounds.y, data.processId]
    string: [data.processName, data.title, outcome, text, tool]
    begins: 'Launched: Form'
    ends: 'outcome: OUTCOME'
  tool point_at:
    status: 200
    object: [data]
    number: [data.x, data.y]
    string: [text, tool]
    begins: Pointing at "_" (N,N)
  tool read_clipboard:
    status: 200
    object: [data]
    string: [data.text, text, tool]
    begins: copied
  tool read_clipboard (cut):
    status: 200
    object: [data]
    string: [data.next, data.text, text, tool]
  tool read_clipboard (the rest):
    status: 200
    object: [data]
    string: [data.text, text, tool]
    begins: x
  tool read_guide:
    status: 200
    object: [data, data.guides.*]
    array: [data.guides, data.guides.*.recordings]
    string: [data.guides.*.app, data.guides.*.name, data.guides.*.recordings.*, text, tool]
    boolean: [data.guides.*.builtIn]
    begins: 'form: "_", N shortcuts, recordings: "_"'
  tool read_guide (one):
    status: 200
    object: [data, data.recordings, data.recordings.fill, data.recordings.fill.parameters.*, data.shortcuts]
    string: [data.app, data.processNames.*, data.recordings.fill.description, data.recordings.fill.parameters.*.default, data.recordings.fill.parameters.*.name,
      data.recordings.fill.steps.*, text, tool]
    number: [data.formatVersion]
    array: [data.processNames, data.recordings.fill.parameters, data.recordings.fill.steps]
    begins: 'Guide: form'
  tool read_screen:
    status: 200
    object: [data, data.elements.*, data.elements.*.bounds, data.windows.*, data.windows.*.bounds]
    array: [data.elements, data.elements.*.states, data.windows]
    number: [data.elements.*.bounds.height, data.elements.*.bounds.width, data.elements.*.bounds.x, data.elements.*.bounds.y, data.windows.*.bounds.height,
      data.windows.*.bounds.width, data.windows.*.bounds.x, data.windows.*.bounds.y, data.windows.*.processId]
    string: [data.elements.*.id, data.elements.*.name, data.elements.*.role, data.elements.*.states.*, data.elements.*.value, data.windows.*.processName,
      data.windows.*.title, text, tool]
    optional: [data.elements.*.value]
    boolean: [data.partial, data.windows.*.active, data.windows.*.minimized]
    begins: 'WINDOWS:'
    lines: ['🟢 [python3] "_" pid:N at (N,N) NxN', '[ControlType.Edit] "_" id:ID @N,N NxN value="_" focused', '[ControlType.Button] "_" id:ID @N,N NxN',
      '[ControlType.Button] "_" id:ID @N,N NxN DISABLED', '[ControlType.CheckBox] "_" id:ID @N,N NxN']
  tool replay:
    status: 200
    array: [changes, data.steps]
    object: [data, data.steps.*, data.values]
    string: [data.app, data.name, data.steps.*.after, data.steps.*.before, data.steps.*.description, data.steps.*.status, outcome, text, tool]
    number: [data.steps.*.durationMs, data.steps.*.number]
    boolean: [data.steps.*.verified]
    values: [data.steps.*.status=exact]
    begins: 'Replayed "_": N steps, N healed'
    ends: 'outcome: OUTCOME'
  tool replay (absent):
    status: 400
    string: [code, text, tool]
    boolean: [isError]
    values: [code=not_found, isError=true]
    begins: There is no recording "_".
  tool replay (failed step):
    status: 400
    string: [code, data.app, data.name, data.steps.*.code, data.steps.*.description, data.steps.*.error, data.steps.*.status, text, tool]
    object: [data, data.steps.*, data.values]
    array: [data.steps]
    number: [data.steps.*.durationMs, data.steps.*.number]
    boolean: [data.steps.*.verified, isError]
    values: [code=not_found, data.steps.*.status=failed, isError=true]
    begins: 'Replay of "_" stopped at step N of N, Click Button "_": Button "_" is not in [python3] "_".'
  tool shortcuts_execute:
    status: 200
    array: [changes, data.changes]
    object: [data]
    string: [data.description, data.executed, data.intent, data.matchType, data.matched, data.outcome, data.window, outcome, text, tool]
    text as JSON:
      array: [changes]
      string: [description, executed, intent, matchType, matched, outcome, window]
  tool shortcuts_list:
    status: 200
    object: [data, data.shortcuts.*]
    number: [data.count]
    string: [data.hint, data.platform, data.shortcuts.*.category, data.shortcuts.*.description, data.shortcuts.*.id, data.shortcuts.*.intent, data.shortcuts.*.key,
      text, tool]
    array: [data.shortcuts]
    text as JSON:
      number: [count]
      string: [hint, platform, shortcuts.*.category, shortcuts.*.description, shortcuts.*.id, shortcuts.*.intent, shortcuts.*.key]
      array: [shortcuts]
      object: [shortcuts.*]
  tool smart_click:
    status: 200
    array: [changes]
    string: [outcome, text, tool]
    begins: Clicked "_" via a11y bounds (coordinate fallback at N,N)
    ends: 'outcome: OUTCOME'
  tool smart_click (absent):
    status: 400
    string: [code, text, tool]
    boolean: [isError]
    values: [code=not_found, isError=true]
    begins: 'smart_click failed: No element called "_" is showing in [python3] "_".'
  tool smart_click (denied):
    status: 400
    string: [code, text, tool]
    boolean: [isError]
    values: [code=denied, isError=true]
    begins: 'smart_click failed: The user denied: Click Button "_" in [python3] "_".'
  tool smart_click (disabled):
    status: 400
    string: [code, text, tool]
    boolean: [isError]
    values: [code=disabled, isError=true]
    begins: 'smart_click failed: Button "_" is disabled.'
  tool smart_read:
    status: 200
    object: [data, data.elements.*, data.elements.*.bounds]
    array: [data.elements, data.elements.*.states]
    number: [data.elements.*.bounds.height, data.elements.*.bounds.width, data.elements.*.bounds.x, data.elements.*.bounds.y]
    string: [data.elements.*.id, data.elements.*.name, data.elements.*.role, text, tool]
    begins: '[via UI Automation search]'
    lines: ['[ControlType.Button] "_" id:ID @N,N NxN']
  tool smart_read (focused):
    status: 200
    object: [data, data.bounds, data.elements.*, data.elements.*.bounds]
    string: [data.automationId, data.className, data.controlType, data.elements.*.id, data.elements.*.name, data.elements.*.role, data.elements.*.states.*,
      data.elements.*.value, data.name, data.value, text, tool]
    number: [data.bounds.height, data.bounds.width, data.bounds.x, data.bounds.y, data.elements.*.bounds.height, data.elements.*.bounds.width, data.elements.*.bounds.x,
      data.elements.*.bounds.y, data.processId]
    array: [data.elements, data.elements.*.states]
    boolean: [data.isEnabled]
    begins: '[via UI Automation focused element]'
  tool smart_type:
    status: 200
    array: [changes]
    string: [outcome, text, tool]
    begins: Typed N chars into "_" in [python3] "_"
    ends: 'outcome: OUTCOME'
  tool start_recording:
    status: 200
    string: [text, tool]
    begins: Recording. What the person does, and each tool call, becomes a step until stop_recording.
  tool stop_recording:
    status: 200
    object: [data, data.parameters.*, data.steps.*]
    string: [data.app, data.name, data.parameters.*.default, data.parameters.*.name, data.steps.*.action, data.steps.*.description, text, tool]
    array: [data.parameters, data.steps]
    number: [data.steps.*.number]
    begins: 'Saved "_" in the guide form: N steps'
    lines: ['N. Fill Edit "_" with "_" {full_name}']
  tool type_text:
    status: 200
    array: [changes]
    string: [outcome, text, tool]
    begins: Typed N chars into [python3] "_"
    ends: 'outcome: OUTCOME'
  tool wait:
    status: 200
    string: [text, tool]
    begins: Waited Ns
  tool wait (out of range):
    status: 400
    string: [code, text, tool]
    boolean: [isError]
    values: [code=invalid_argument, isError=true]
    begins: The argument "_" must be at most N.
  tool wait (unknown argument):
    status: 400
    string: [code, text, tool]
    boolean: [isError]
    values: [code=invalid_argument, isError=true]
    begins: Unknown argument "_".
  tool wait_for:
    status: 200
    object: [data, data.elements.*, data.elements.*.bounds]
    array: [data.elements, data.elements.*.states]
    number: [data.elements.*.bounds.height, data.elements.*.bounds.width, data.elements.*.bounds.x, data.elements.*.bounds.y]
    string: [data.elements.*.id, data.elements.*.name, data.elements.*.role, text, tool]
    begins: '"_" is visible after N ms'
  tool wait_for (timeout):
    status: 400
    string: [code, text, tool]
    boolean: [isError]
    values: [code=timeout, isError=true]
    begins: '"_" was not visible after N ms.'
  tool wait_for (window):
    status: 200
    object: [data, data.bounds]
    number: [data.bounds.height, data.bounds.width, data.bounds.x, data.bounds.y, data.processId]
    string: [data.processName, data.title, text, tool]
    begins: '"_" is visible after N ms'
  tool write_clipboard:
    status: 200
    array: [changes]
    string: [outcome, text, tool]
    begins: Clipboard set (N chars)
    ends: 'outcome: OUTCOME'
  tool write_clipboard (long):
    status: 200
    array: [changes]
    string: [outcome, text, tool]
    begins: Clipboard set (N chars)
    ends: 'outcome: OUTCOME'
