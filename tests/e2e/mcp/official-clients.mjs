// Two generations of the official SDK on one host. Usage: node official-clients.mjs PROGRAM
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { Client as StatelessClient } from "@modelcontextprotocol/client";
import { StdioClientTransport as StatelessTransport } from "@modelcontextprotocol/client/stdio";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";

const server = { command: process.argv[2], args: ["mcp"] };
const older = new Client({ name: "older", version: "1" });
const newer = new StatelessClient({ name: "newer", version: "1" }, { versionNegotiation: { mode: "auto" } });
await older.connect(new StdioClientTransport(server));
await newer.connect(new StatelessTransport(server));
after(() => Promise.all([older.close(), newer.close()]));

async function call(client, name, args = {}) {
  const result = await client.callTool({ name, arguments: args });
  const text = result.content.at(-1).text;
  assert.ok(!result.isError, `${name}: ${text}`);
  return text;
}

test("both list the same tools, with hints and plain schemas", async () => {
  assert.equal(newer.getNegotiatedProtocolVersion(), "2026-07-28");
  const { tools } = await older.listTools();
  assert.deepEqual((await newer.listTools()).tools, tools);
  for (const client of [older, newer]) assert.match(client.getInstructions(), /Never approve your own action/);
  for (const { name, inputSchema, annotations } of tools) {
    assert.doesNotMatch(JSON.stringify(inputSchema), /"(oneOf|anyOf|allOf)"/, name);
    for (const property of Object.values(inputSchema.properties)) assert.equal(property.type === "array", "items" in property);
    assert.ok(!(annotations.readOnlyHint && annotations.destructiveHint), name);
  }
  const hints = Object.fromEntries(tools.map((tool) => [tool.name, tool.annotations]));
  assert.ok(hints.read_screen.readOnlyHint && hints.smart_click.destructiveHint);
});

const browserSamples = {
  navigate_browser: { url: "data:text/html,<title>Sample</title><input aria-label=Name><select><option>A<option>B</select><button>Go</button>" },
  cdp_connect: {},
  cdp_page_context: {},
  cdp_read_text: {},
  cdp_wait_for_selector: { selector: "input" },
  cdp_type: { label: "Name", text: "Ada" },
  cdp_select_option: { selector: "select", value: "B" },
  cdp_click: { text: "Go" },
  cdp_snapshot: {},
  cdp_screenshot: {},
  cdp_press_key: { key: "End", selector: "input" },
  cdp_drag: { text: "Go", dx: 40 },
  select_text: { target: "Name", text: "da" },
  cdp_scroll: { direction: "down" },
  cdp_list_tabs: {},
  cdp_switch_tab: { target: "Sample" },
  cdp_evaluate: { javascript: "document.querySelector('input').value + document.querySelector('select').value" },
};

test("every browser tool can be called", async () => {
  let last;
  for (const [name, args] of Object.entries(browserSamples)) last = await call(older, name, args);
  assert.equal(last, "AdaB");
  await call(older, "minimize_window", { processName: "chrome" });
});

test("every other tool can be called", async () => {
  await call(older, "open_app", { name: "galculator" });
  const corner = { x: 1270, y: 710 };
  const samples = {
    desktop_screenshot_region: { x: 0, y: 0, width: 100, height: 100 },
    mouse_click: corner,
    mouse_double_click: corner,
    mouse_hover: corner,
    point_at: { ...corner, caption: "Here" },
    mouse_drag: { x1: 1270, y1: 710, x2: 1260, y2: 700 },
    smart_click: { target: "AC", processId: JSON.parse(await call(older, "get_active_window")).processId },
    smart_type: { text: "1" },
    type_text: { text: "2" },
    shortcuts_execute: { intent: "copy" },
    invoke_element: { name: "AC" },
    write_clipboard: { text: "x" },
    wait: { seconds: 0.1 },
    delegate_to_agent: { task: "Click AC" },
    wait_for: { window: "galculator" },
    batch: { steps: [{ tool: "get_windows" }] },
    mouse_scroll: { ...corner, direction: "left" },
    mouse_right_click: corner,
    key_press: { key: "Escape" },
    minimize_window: { processName: "calc" },
    focus_window: { processName: "calc" },
  };
  // Recording needs an approval, so these are refused, each for its own reason.
  const refusals = { stop_recording: /Nothing is being recorded/, replay: /no recording "x"/, start_recording: /No window belongs/ };
  for (const [name, reason] of Object.entries(refusals)) {
    const args = name === "start_recording" ? { processId: 1 } : { name: "x" };
    assert.match((await newer.callTool({ name, arguments: args })).content[0].text, reason);
  }
  const names = (await older.listTools()).tools.map((tool) => tool.name).filter((name) => !(name in refusals || name in browserSamples));
  for (const name of names.filter((one) => !(one in samples) && one !== "open_app")) await call(newer, name);
  for (const [name, args] of Object.entries(samples)) await call(older, name, args);
  const { content } = await newer.callTool({ name: "desktop_screenshot" });
  assert.deepEqual([content[0].type, content[0].mimeType], ["image", "image/jpeg"]);
});

test("waiting for approval reports progress, and cancelling withdraws it", async () => {
  const cancel = new AbortController();
  const request = { name: "open_app", arguments: { name: "true" } };
  const onprogress = ({ message }) => cancel.abort(message);
  await assert.rejects(older.callTool(request, undefined, { signal: cancel.signal, onprogress }));
  assert.match(cancel.signal.reason, /approve: Run .*true/);
  await call(newer, "focus_window", { processName: "calc" });
});

test("one multiplies and the other sees it", async () => {
  for (const [actor, reader] of [[older, newer], [newer, older]]) {
    await call(actor, "smart_click", { target: "AC" });
    for (const target of "12*34=") await call(actor, "smart_click", { target });
    assert.match(await call(reader, "read_screen"), /value="408"/);
    await call(actor, "smart_click", { target: "AC" });
    for (const key of "12*34=") await call(actor, "key_press", { key });
    assert.match(await call(reader, "read_screen"), /value="408"/);
  }
});
