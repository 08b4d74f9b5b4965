// What the program, the workers and the workflow say to each other. None of it holds a secret.

/** What has become of a row, as the program's journal has it. The program reads the other keys. */
export interface Entry {
  id: string;
  status: "pending" | "done" | "skipped" | "rejected" | "failed" | "uncertain";
  message: string;
  steps: { before?: string; after?: string }[];
  earlier: { steps: Entry["steps"] }[];
  source?: string;
}

export interface FlowFacts {
  flow: string;
  digest: string;
  canLookUp: boolean;
}

/** One row to enter. */
export interface Order {
  /** What all rows of the run share. Only the program reads it. */
  run: unknown;
  /** Its values, as an entry that is pending. */
  row: Entry;
  canLookUp: boolean;
  /** Given if the row may have been entered already. */
  entry?: Entry;
}

export interface Activities {
  enter(order: Order, attempt: number): Promise<void>;
}

/** Only a worker that has this very flow takes its rows. */
export function taskQueueOf(facts: FlowFacts): string {
  return `clawdcursor-${facts.digest}`;
}
