// Takes rows from Temporal, and has the program enter them on its private desktops.
import { Context } from "@temporalio/activity";
import { type Client, WorkflowNotFoundError, WorkflowUpdateFailedError } from "@temporalio/client";
import {
  DefaultLogger,
  NativeConnection,
  type NativeConnectionOptions,
  Runtime,
  Worker,
} from "@temporalio/worker";
import { randomUUID } from "node:crypto";
import { setTimeout as pause } from "node:timers/promises";
import { type Activities, type Entry, type FlowFacts, type Order, taskQueueOf } from "./messages";
import { Program, ProgramEnded } from "./program";
import { doubt, record, row } from "./workflow";

const heartbeatMs = 2_000;
const longestOutageMs = 300_000;
/** Half of what Temporal takes in one message. */
const largestEntry = 1_000_000;

function fitting(entry: Entry): Entry {
  if (JSON.stringify(entry).length <= largestEntry) return entry;
  const mostSteps = 500;
  const steps = entry.steps.slice(-mostSteps).map((step) => ({ ...step, before: undefined, after: undefined }));
  return { ...entry, steps, earlier: [] };
}

/** Repeats a request while the server cannot be reached. False if it was refused, or never got there. */
async function delivers(client: Client, request: () => Promise<unknown>): Promise<boolean> {
  const attemptMs = 15_000;
  for (const deadline = Date.now() + longestOutageMs; Date.now() < deadline; await pause(500)) {
    try {
      await client.withDeadline(Date.now() + attemptMs, request);
      return true;
    } catch (error) {
      if (error instanceof WorkflowUpdateFailedError || error instanceof WorkflowNotFoundError) break;
    }
  }
  return false;
}

class Desktop {
  private program?: Program;
  /** A late error may yet be about this row. */
  private lastDone?: { workflowId: string; order: Order };

  constructor(
    private readonly words: string[],
    private readonly client: Client,
    private readonly halt: () => void,
  ) {}

  start(): Promise<FlowFacts> {
    this.program = new Program(this.words);
    return this.program.receive();
  }

  async stop(): Promise<void> {
    const program = this.program;
    this.program = undefined;
    await program?.end();
  }

  async enter(order: Order, attempt: number): Promise<void> {
    let hasLostTouch = false;
    try {
      const { taskQueue } = Context.current().info;
      if (!this.program && taskQueueOf(await this.start()) !== taskQueue) {
        console.error("The flow has changed. Start this worker again.");
        throw new ProgramEnded(1);
      }
      const program = this.program as Program;
      program.send(order);
      for (;;) {
        const { entry, halts } = await program.receive<{ entry?: Entry; halts?: boolean }>();
        if (halts) throw new ProgramEnded(1);
        if (!entry) return;
        const began = Date.now();
        const kept = await this.keep(fitting(entry), order, attempt);
        hasLostTouch ||= !kept || Date.now() - began > 25_000;
        program.send({ kept });
      }
    } catch (error) {
      await this.stop();
      // It has stopped for a cause that the next row would meet too. One that was killed is only started again.
      if (error instanceof ProgramEnded && error.exitCode !== null && !hasLostTouch) this.halt();
      throw error;
    }
  }

  private keep(entry: Entry, order: Order, attempt: number): Promise<boolean> {
    const { workflowExecution, taskQueue } = Context.current().info;
    const workflows = this.client.workflow;
    if (entry.id !== order.row.id && this.lastDone) {
      const { workflowId, order: earlier } = this.lastDone;
      const args: [Order] = [{ ...earlier, entry }];
      return delivers(this.client, () =>
        workflows.signalWithStart(row, {
          workflowId,
          taskQueue,
          args,
          memo: { mayBeEntered: true },
          signal: doubt,
          signalArgs: [entry],
        }),
      );
    }
    const { workflowId, runId } = workflowExecution as { workflowId: string; runId: string };
    if (entry.status === "done") this.lastDone = { workflowId, order };
    // With one id, a request that is repeated counts once.
    const updateId = randomUUID();
    return delivers(this.client, () =>
      workflows.getHandle(workflowId, runId).executeUpdate(record, { args: [attempt, entry], updateId }),
    );
  }
}

export async function work(client: Client, server: NativeConnectionOptions, jobs: number, words: string[]) {
  Runtime.install({
    logger: new DefaultLogger("ERROR"),
    telemetryOptions: { logging: { filter: { core: "ERROR", other: "ERROR" } } },
  });
  let worker: Worker | undefined = undefined;
  let exitCode = 0;
  const halt = () => {
    exitCode = 1;
    if (worker?.getState() === "RUNNING") worker.shutdown();
  };
  const all = Array.from({ length: jobs }, () => new Desktop(["--work", ...words], client, halt));
  const idle = [...all];
  const activities: Activities = {
    async enter(order, attempt) {
      const context = Context.current();
      const desktop = idle.shift() as Desktop;
      const heartbeats = setInterval(() => context.heartbeat(), heartbeatMs);
      try {
        await desktop.enter(order, attempt);
      } finally {
        clearInterval(heartbeats);
        idle.push(desktop);
      }
    },
  };
  try {
    const facts = await all[0].start();
    worker = await Worker.create({
      connection: await NativeConnection.connect(server),
      namespace: client.options.namespace,
      taskQueue: taskQueueOf(facts),
      workflowBundle: { codePath: require.resolve("./workflow.bundle.js") },
      activities,
      maxConcurrentActivityTaskExecutions: jobs,
      maxCachedWorkflows: 100,
      maxHeartbeatThrottleInterval: heartbeatMs,
    });
    console.log(`Entering rows of ${JSON.stringify(facts.flow)}, ${jobs} at a time. Ctrl+C ends that.`);
    await worker.run();
  } finally {
    await Promise.all(all.map((desktop) => desktop.stop()));
  }
  return exitCode;
}
