// Standard clients on the bridge. Usage: node bridge-clients.mjs PORT TOKEN
import assert from "node:assert/strict";
import { on } from "node:events";
import { existsSync } from "node:fs";
import { test } from "node:test";

import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { EventSource } from "eventsource";

const [port, token] = process.argv.slice(2);
const address = `http://127.0.0.1:${port}`;
const post = (path, body) => fetch(address + path, { method: "POST", body: JSON.stringify(body) });

test("an EventSource hears of what was carried out, and of nothing that was refused", async (t) => {
  const source = new EventSource(`${address}/events`);
  t.after(() => source.close());
  const [greetings, commands] = [on(source, "ready"), on(source, "command")];
  const next = async (events) => JSON.parse((await events.next()).value[0].data);
  assert.deepEqual(await next(greetings), { ok: true, port: Number(port) });
  await post("/cursor", {});
  await post("/cursor", { x: 1, y: 1 });
  assert.deepEqual(await next(commands), { ok: true, path: "/cursor" });
  await post("/mcp/calls", { calls: [{ tool: "clear" }, { tool: "clear", delayMs: 10 }] });
  assert.deepEqual(await next(commands), { ok: true, path: "/mcp/calls", count: 2 });
});

test("the official MCP client lists and calls its tools", async (t) => {
  const client = new Client({ name: "test", version: "1" });
  const requestInit = { headers: { Authorization: `Bearer ${token}` } };
  await client.connect(new StreamableHTTPClientTransport(new URL(`${address}/mcp`), { requestInit }));
  t.after(() => client.close());
  assert.equal((await client.listTools()).tools.length, 14);
  const { content } = await client.callTool({ name: "screenshot" });
  assert.ok(existsSync(JSON.parse(content[0].text).screens[0].path));
  await assert.rejects(client.callTool({ name: "dance" }), /no tool "dance"/);
  await client.callTool({ name: "openclicky_point", arguments: { x: 200, y: 300, durationMs: 60000 } });
});
