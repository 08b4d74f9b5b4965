#!/usr/bin/env node
import { Client, Connection } from "@temporalio/client";
import { loadClientConnectConfig } from "@temporalio/envconfig";
import { parseArgs } from "node:util";
import { Coordinator } from "./coordinator";
import { ProgramEnded } from "./program";

const usage = `Usage:
  clawdcursor-temporal worker  FLOW [--jobs N] [options of run]
  clawdcursor-temporal submit  FLOW --name RUN --rows FILE --out FILE [options of run]
  clawdcursor-temporal collect FLOW --name RUN --rows FILE --out FILE [--wait] [options of run]

--address HOST:PORT names the server. So does TEMPORAL_ADDRESS, like Temporal's other settings.
\`clawdcursor run --help\` lists the options of run.`;

const mostJobs = 64;

class UsageError extends Error {}

/** Takes our own options, and leaves the others to the program. */
function parse(words: string[]) {
  const options = {
    address: { type: "string" },
    name: { type: "string" },
    jobs: { type: "string" },
    wait: { type: "boolean" },
    help: { type: "boolean", short: "h" },
  } as const;
  const { tokens } = parseArgs({ args: words, options, strict: false, allowPositionals: true, tokens: true });
  const ours = new Set<number>();
  for (const token of tokens)
    if (token.kind === "option" && token.name in options)
      ours.add(token.index).add(token.inlineValue === false ? token.index + 1 : token.index);
  const { values } = parseArgs({ args: words.filter((_, index) => ours.has(index)), options });
  return { values, rest: words.filter((_, index) => !ours.has(index)) };
}

function has(words: string[], flag: string): boolean {
  return words.some((word) => word === flag || word.startsWith(flag + "="));
}

async function coordinate(client: Client, command: string, name: string, waits: boolean, words: string[]) {
  const run = await Coordinator.open(client, name, words);
  try {
    if (command === "submit") console.error(`Rows handed to Temporal: ${await run.submit()}.`);
    if (waits) await run.awaitRows();
    // After the wait too, since a late error may have put an earlier row in doubt.
    if (waits || command === "collect") await run.collect();
  } catch (error) {
    await run.end();
    throw error;
  }
  const { printed, exitCode } = await run.end();
  console.log(printed.join("\n"));
  return command === "submit" && !waits && printed.length > 0 ? 0 : exitCode;
}

async function main([command = "", ...words]: string[]): Promise<number> {
  const { values, rest } = parse(words);
  if (values.help || ["--help", "-h", "help"].includes(command)) {
    console.log(usage);
    return 0;
  }
  const isWorker = command === "worker";
  const jobs = Number(values.jobs ?? 1);
  if (!["worker", "submit", "collect"].includes(command) || rest.length === 0) throw new UsageError(usage);
  if (!isWorker && !/^[\w.-]{1,100}$/.test(values.name ?? ""))
    throw new UsageError(
      "Give the run a --name of letters, digits, dots and dashes. Another name is another run.",
    );
  if (!Number.isInteger(jobs) || jobs < 1 || jobs > mostJobs)
    throw new UsageError(`--jobs takes a number from 1 to ${mostJobs}.`);
  for (const flag of ["--dry-run", "--limit", "--keep-approval", ...(isWorker ? ["--rows", "--json"] : [])])
    if (has(rest, flag)) throw new UsageError(`${command} does not take ${flag}.`);

  const { connectionOptions, namespace } = loadClientConnectConfig();
  const server = {
    ...connectionOptions,
    address: values.address ?? connectionOptions.address ?? "127.0.0.1:7233",
  };
  const connection = await Connection.connect(server).catch((cause: Error) => {
    throw new Error(
      `Temporal does not answer at ${server.address}: ${cause.message}. Start it, or give --address.`,
    );
  });
  const client = new Client({ connection, namespace });
  if (!isWorker) return coordinate(client, command, values.name ?? "", Boolean(values.wait), rest);
  if (jobs > 1 && !has(rest, "--profile")) rest.push("--profile=separate");
  if (jobs > 1 && /--profile[= ]own\b/i.test(rest.join(" ")))
    throw new UsageError("Several desktops would overwrite each other's data in one profile. Give --jobs 1.");
  const { work } = await import("./worker.js");
  return work(client, server, jobs, rest);
}

main(process.argv.slice(2)).then(
  (exitCode) => process.exit(exitCode),
  (error: Error) => {
    if (!(error instanceof ProgramEnded))
      console.error([error.message, error.cause instanceof Error ? error.cause.message : ""].join(" ").trim());
    process.exit(error instanceof UsageError ? 2 : 1);
  },
);
