// One row. It holds the row's state, so that no worker submits the row unless that is on record.
import {
  defineSignal,
  defineUpdate,
  proxyActivities,
  setHandler,
  sleep,
  upsertMemo,
} from "@temporalio/workflow";
import type { Activities, Entry, Order } from "./messages";

/** From the worker that has the row. It goes on, and may commit, only once this has succeeded. */
export const record = defineUpdate<void, [attempt: number, entry: Entry]>("record");
/** From a worker that has met a late error about a row that it had finished. */
export const doubt = defineSignal<[Entry]>("doubt");

const mostLosses = 5;
/** The program gives up on a commit if its permission takes longer than this. */
const permissionLifetime = "30s";

// Whether to try again depends on the row's state, so the loop below decides it.
const { enter } = proxyActivities<Activities>({
  startToCloseTimeout: "7 days",
  heartbeatTimeout: "20s",
  retry: { maximumAttempts: 1 },
});

export async function row(order: Order): Promise<Entry> {
  let entry = order.entry ?? order.row;
  let attempt = 0;
  const keep = (next: Entry) => {
    entry = next;
    // All that can be learned of a workflow that someone has terminated.
    upsertMemo({ mayBeEntered: next.status === "uncertain" || next.status === "done" });
  };
  setHandler(doubt, keep);
  setHandler<void, [number, Entry], typeof record>(record, (_, next) => keep(next), {
    validator: (sender) => {
      if (sender !== attempt) throw new Error("The row has been taken from this worker.");
    },
  });

  let losses = 0;
  let mayLookUp = order.canLookUp;
  const isOpen = () => entry.status === "pending" || (entry.status === "uncertain" && mayLookUp);
  while (isOpen() && losses < mostLosses) {
    const looksUp = entry.status === "uncertain";
    const isLost = await enter({ ...order, entry: { ...entry, steps: [], earlier: [] } }, attempt).then(
      () => entry.status === "pending",
      () => true,
    );
    attempt++;
    if (isLost) losses++;
    else if (looksUp) mayLookUp = false;
    // A worker that only seems lost may yet use its permission.
    if (isLost && entry.status === "uncertain" && mayLookUp) await sleep(permissionLifetime);
  }
  if (entry.status !== "pending") return entry;
  return {
    ...entry,
    status: "failed",
    message: `${mostLosses} workers were lost before they could submit it.`,
  };
}
