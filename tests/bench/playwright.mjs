// Playwright's side of the benchmark: median milliseconds for each action, as JSON.
import assert from "node:assert";
import { chromium } from "playwright-core";

const browser = await chromium.connectOverCDP(`http://127.0.0.1:${process.argv[2]}`);
const [page] = browser.contexts()[0].pages();

async function median(work, check) {
  const times = [];
  for (let round = 0; round < 9; round++) {
    const began = performance.now();
    const result = await work(round);
    times.push(performance.now() - began);
    assert(await check(result, round));
  }
  return times.sort((a, b) => a - b)[4];
}

const presses = await page.evaluate("presses");
const field = page.getByLabel("Count 3", { exact: true });
console.log(
  JSON.stringify({
    cdp_click: await median(
      () => page.getByRole("button", { name: "Add 3", exact: true }).click(),
      async (_, round) => (await page.title()) === `Shop ${presses + round + 1}`,
    ),
    cdp_type: await median(
      (round) => field.fill(`Total ${round}`),
      async (_, round) => (await field.inputValue()) === `Total ${round}`,
    ),
    keys: await median(
      (round) => field.selectText().then(() => field.pressSequentially(`Score ${round}`)),
      async (_, round) => (await field.inputValue()) === `Score ${round}`,
    ),
    cdp_page_context: await median(
      () => page.locator("body").ariaSnapshot(),
      (text) => text.includes("Add 3"),
    ),
  }),
);
await browser.close();
