// Keeps a run's journal and Temporal in step: it hands rows over, and fetches what became of them.
import { type Client, WorkflowExecutionAlreadyStartedError, WorkflowNotFoundError } from "@temporalio/client";
import { type Entry, type FlowFacts, type Order, taskQueueOf } from "./messages";
import { Program } from "./program";
import { row as rowWorkflow } from "./workflow";

const rowsAtOnce = 32;

interface RunFacts extends FlowFacts {
  total: number;
  run: unknown;
}

/** A row of the sheet, with the journal's entry. It is open if a run would enter it or look it up. */
interface Row {
  index: number;
  row: Entry;
  entry: Entry;
  isOpen: boolean;
  isAtWork?: boolean;
}

/** What an entry's `source` says. */
interface Source {
  workflowId: string;
  runId: string;
  isCollected: boolean;
}

export class Coordinator {
  private constructor(
    private readonly client: Client,
    private readonly name: string,
    private readonly program: Program,
    private readonly facts: RunFacts,
  ) {}

  static async open(client: Client, name: string, words: string[]): Promise<Coordinator> {
    const program = new Program(["--coordinate", ...words]);
    return new Coordinator(client, name, program, await program.receive<RunFacts>());
  }

  /** Gives the number of rows that it has handed over. */
  async submit(): Promise<number> {
    let count = 0;
    await this.forEachRow(async (given) => {
      const row = await this.refresh(await this.withdrawIfOutdated(given));
      if (row.isOpen && !row.isAtWork && (await this.start(row))) count++;
    });
    return count;
  }

  async awaitRows(): Promise<void> {
    await this.forEachRow(async (row) => {
      while ((await this.refresh(row)).isAtWork) await this.awaitEnd(row);
    });
  }

  async collect(): Promise<void> {
    await this.forEachRow((row) => this.refresh(row));
  }

  /** The program then writes the results and the report. */
  end(): ReturnType<Program["end"]> {
    return this.program.end();
  }

  private async forEachRow(visit: (row: Row) => Promise<unknown>): Promise<void> {
    let next = 0;
    const takeRows = async () => {
      while (next < this.facts.total) await visit(await this.exchange(next++));
    };
    await Promise.all(Array.from({ length: rowsAtOnce }, takeRows));
  }

  private async exchange(index: number, entry?: Entry, source?: Source): Promise<Row> {
    this.program.send({ row: index, entry: entry && { ...entry, source: JSON.stringify(source) } });
    return { ...(await this.program.receive<Row>()), index };
  }

  private sourceOf({ entry }: Row): Source {
    const first = { workflowId: `${this.name}/${entry.id}`, runId: "", isCollected: true };
    return entry.source ? (JSON.parse(entry.source) as Source) : first;
  }

  private async describe(row: Row) {
    try {
      return await this.client.workflow.getHandle(this.sourceOf(row).workflowId).describe();
    } catch (error) {
      if (error instanceof WorkflowNotFoundError) return undefined;
      throw error;
    }
  }

  // Any failure shows again when the row is refreshed.
  private async awaitEnd(row: Row): Promise<void> {
    await this.client.workflow
      .getHandle(this.sourceOf(row).workflowId)
      .result()
      .catch(() => {});
  }

  // No worker will take a row that waits for an earlier version of the flow.
  private async withdrawIfOutdated(row: Row): Promise<Row> {
    const found = this.sourceOf(row).isCollected ? undefined : await this.describe(row);
    if (found?.status.name === "RUNNING" && found.taskQueue !== taskQueueOf(this.facts))
      await this.client.workflow.getHandle(found.workflowId, found.runId).terminate("The flow has changed.");
    return row;
  }

  /** Brings the journal up to date with Temporal. */
  private async refresh(row: Row): Promise<Row> {
    const known = this.sourceOf(row);
    const found = await this.describe(row);
    const source = { workflowId: known.workflowId, runId: found?.runId ?? known.runId, isCollected: true };
    const withStatus = (status: Entry["status"], message: string) =>
      this.exchange(row.index, { ...(row.entry.source ? row.entry : row.row), status, message }, source);
    if (known.isCollected && source.runId === known.runId) return row;
    if (!found) return withStatus("uncertain", "The row was submitted, and Temporal no longer has its result.");
    if (found.status.name === "RUNNING") {
      const noted = source.runId === known.runId ? row : await this.noteStart(row, found.runId);
      return { ...noted, isAtWork: true };
    }
    if (found.status.name === "COMPLETED") {
      const handle = this.client.workflow.getHandle<typeof rowWorkflow>(found.workflowId, found.runId);
      return this.exchange(row.index, await handle.result(), source);
    }
    return found.memo?.mayBeEntered
      ? withStatus("uncertain", "Its workflow was ended after the row may have been submitted.")
      : withStatus("pending", "Its workflow was ended before the row was submitted.");
  }

  private noteStart(row: Row, runId: string): Promise<Row> {
    const isInDoubt = row.entry.status === "uncertain" || row.entry.status === "done";
    const entry: Entry = isInDoubt
      ? { ...row.entry, status: "uncertain" }
      : { ...row.row, message: "It waits for a worker, or is being entered." };
    return this.exchange(row.index, entry, { ...this.sourceOf(row), runId, isCollected: false });
  }

  private async start(row: Row): Promise<boolean> {
    const { run, canLookUp } = this.facts;
    const order: Order = { run, canLookUp, row: row.row };
    if (row.entry.status === "uncertain") order.entry = row.entry;
    const { workflowId, runId } = this.sourceOf(row);
    try {
      const handle = await this.client.workflow.start(rowWorkflow, {
        workflowId,
        taskQueue: taskQueueOf(this.facts),
        args: [order],
        memo: { mayBeEntered: Boolean(order.entry) },
        // Only a row whose last result is in the journal may run again.
        workflowIdReusePolicy: runId ? "ALLOW_DUPLICATE" : "REJECT_DUPLICATE",
      });
      await this.noteStart(row, handle.firstExecutionRunId);
      return true;
    } catch (error) {
      if (!(error instanceof WorkflowExecutionAlreadyStartedError)) throw error;
      await this.refresh(row);
      return false;
    }
  }
}
