// The official SDK writes and saves a file in Notepad. Usage: node windows-client.mjs PROGRAM FILE TEXT
import assert from "node:assert/strict";

import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";

const [program, file, text] = process.argv.slice(2);
const client = new Client({ name: "test", version: "1" });
await client.connect(new StdioClientTransport({ command: "wine", args: [program, "mcp"], env: process.env }));

async function call(name, args) {
  const result = await client.callTool({ name, arguments: args });
  assert.ok(!result.isError, `${name}: ${result.content.at(-1).text}`);
  return result.content.at(-1).text;
}

try {
  await call("open_app", { name: "text editor" });
  assert.match(await call("type_text", { text }), /outcome: confirmed/);
  await call("key_press", { key: "ctrl+s" });
  await call("wait_for", { window: "Save As" });
  await call("smart_type", { target: "File name", text: file });
  // It asks about the encoding only after the dialog has closed.
  assert.match(await call("smart_click", { target: "Save" }), /window opened: /);
  await call("smart_click", { target: "Cancel" });
  await call("invoke_element", { name: "Encoding:", action: "set-value", value: "Unicode (UTF-8)" });
  await call("smart_type", { target: "File name", text: file });
  await call("smart_click", { target: "Save" });
} finally {
  await client.close();
}
