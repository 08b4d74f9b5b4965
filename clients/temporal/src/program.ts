import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

/** The program has ended, and has said why on standard error. */
export class ProgramEnded extends Error {
  constructor(readonly exitCode: number | null) {
    super("clawdcursor has ended.");
  }
}

/** `clawdcursor run`, in a conversation of JSON lines. It ends once our end is closed. */
export class Program {
  private readonly child;
  private readonly lines: AsyncIterator<string, undefined>;
  private readonly exit: Promise<number | null>;

  constructor(words: string[], environment = process.env) {
    // Apart from our process group, so that Ctrl+C lets it finish its row.
    this.child = spawn(process.env.CLAWD_PROGRAM ?? "clawdcursor", ["run", ...words], {
      stdio: ["pipe", "pipe", "inherit"],
      env: environment,
      detached: true,
    });
    this.lines = createInterface({ input: this.child.stdout })[Symbol.asyncIterator]();
    this.exit = new Promise((resolve) => this.child.on("close", resolve));
    this.child.on("error", () =>
      console.error("clawdcursor was not found. Put it on the PATH, or in CLAWD_PROGRAM."),
    );
    // `receive` reports its end.
    this.child.stdin.on("error", () => {});
  }

  send(message: object): void {
    this.child.stdin.write(JSON.stringify(message) + "\n");
  }

  /** Several may wait at once. They get the lines in their order. */
  async receive<Message>(): Promise<Message> {
    const { value } = await this.lines.next();
    if (value === undefined) throw new ProgramEnded(await this.exit);
    const message = JSON.parse(value) as { isError?: boolean; text?: string };
    if (message.isError) throw new Error(message.text);
    return message as Message;
  }

  /** Gives what it still printed, and its exit code. */
  async end(): Promise<{ printed: string[]; exitCode: number }> {
    this.child.stdin.end();
    const printed = [];
    for (let line; (line = (await this.lines.next()).value) !== undefined;) printed.push(line);
    return { printed, exitCode: (await this.exit) ?? 1 };
  }
}
