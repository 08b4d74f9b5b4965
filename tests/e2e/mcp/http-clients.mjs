// Two generations of the official SDK over Streamable HTTP. Usage: node http-clients.mjs PROGRAM PORT
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";

import { Client as StatelessClient, StreamableHTTPClientTransport as StatelessTransport } from "@modelcontextprotocol/client";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { ToolListChangedNotificationSchema } from "@modelcontextprotocol/sdk/types.js";

const [program, port] = process.argv.slice(2);
const url = new URL(`http://127.0.0.1:${port}/mcp`);
const token = execFileSync(program, ["token"], { encoding: "utf8" }).trim();
const options = { requestInit: { headers: { Authorization: `Bearer ${token}` } } };
const older = new Client({ name: "older", version: "1" });
const newer = new StatelessClient({ name: "newer", version: "1" }, { versionNegotiation: { mode: "auto" } });
const piped = new Client({ name: "piped", version: "1" });
await older.connect(new StreamableHTTPClientTransport(url, options));
await newer.connect(new StatelessTransport(url, options));
await piped.connect(new StdioClientTransport({ command: program, args: ["mcp", "--compact"] }));
after(() => Promise.all([older.close(), newer.close(), piped.close()]));

const flowOf = async (client) => (await client.listTools()).tools.find((tool) => tool.name === "flow_rename_it");

test("without the token nothing is served", async () => {
  await assert.rejects(new Client({ name: "stranger", version: "1" }).connect(new StreamableHTTPClientTransport(url)), { code: 401 });
});

test("results are structured, or compact on request", async () => {
  assert.equal(newer.getNegotiatedProtocolVersion(), "2026-07-28");
  for (const client of [older, newer]) {
    const { structuredContent } = await client.callTool({ name: "find_element", arguments: { name: "Apply" } });
    assert.equal(structuredContent.data.elements[0].name, "Apply");
  }
  const compact = new Client({ name: "compact", version: "1" });
  await compact.connect(new StreamableHTTPClientTransport(new URL("?format=compact", url), options));
  assert.match((await compact.callTool({ name: "read_screen" })).content[0].text, /Edit "Full name" e\d+/);
  await compact.close();
});

test("a flow is a tool once the user offers it", async () => {
  assert.equal(await flowOf(piped), undefined);
  const announced = new Promise((resolve) => piped.setNotificationHandler(ToolListChangedNotificationSchema, resolve));
  execFileSync(program, ["offer", "Rename it"]);
  await announced;
  for (const client of [piped, older, newer]) {
    const { inputSchema, outputSchema } = await flowOf(client);
    assert.deepEqual(inputSchema.required, ["who"]);
    assert.ok("shown" in outputSchema.properties.data.properties.values.properties);
  }
});

test("it is done in one call, and gives its outputs", async () => {
  for (const [who, client] of Object.entries({ piped, older, newer })) {
    const result = await client.callTool({ name: "flow_rename_it", arguments: { who, seats: 3 } });
    assert.equal(result.structuredContent?.data.values.shown, `${who} 3`, result.content[0].text);
  }
});

test("waiting for approval reports progress, and cancelling withdraws it", async () => {
  const cancel = new AbortController();
  const onprogress = ({ message }) => cancel.abort(message);
  await assert.rejects(older.callTool({ name: "open_app", arguments: { name: "true" } }, undefined, { signal: cancel.signal, onprogress }));
  assert.match(cancel.signal.reason, /approve: Run .*true/);
  assert.ok(!(await newer.callTool({ name: "focus_window", arguments: { title: "Form" } })).isError);
});
