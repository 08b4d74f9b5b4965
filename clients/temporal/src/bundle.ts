// Part of the build, so that a worker need not hold a bundler in its memory.
import { bundleWorkflowCode, DefaultLogger } from "@temporalio/worker";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";

void bundleWorkflowCode({
  workflowsPath: require.resolve("./workflow"),
  logger: new DefaultLogger("ERROR"),
}).then(({ code }) => writeFile(join(__dirname, "workflow.bundle.js"), code));
