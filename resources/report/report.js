// Shows what cases.js and the files in steps pass to it. Their texts come from sheets and screens, so they are
// only ever set as text.
"use strict";

/**
 * @typedef {{line: number, title: string, status: string, verified: boolean, message: string, durationMs: number}} Case
 * @typedef {{title: string, isOfTests: boolean, casesPerFile: number, time: string, cases: Case[]}} RunReport
 * @typedef {{part: string, status: string, description: string, verified: boolean, durationMs: number, depth?: number,
 *   commit?: boolean, evidence?: string, repair?: string, error?: string, expected?: string, before?: string,
 *   after?: string, mark?: number[]}} Step
 * @typedef {{inputs: object, outputs: object, steps: Step[], earlier: {message: string, steps: Step[]}[]}} Details
 */

const CASES_PER_PAGE = 200;

/** @type {RunReport} */
let report;
/** @type {Map<number, Details>} */
const details = new Map();
/** @type {number[]} */
let matching = [];
let filter = "all";

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/** @param {number} milliseconds */
function duration(milliseconds) {
  if (milliseconds < 1000) return `${milliseconds} ms`;
  return milliseconds < 120_000
    ? `${(milliseconds / 1000).toFixed(1)} s`
    : `${Math.round(milliseconds / 60_000)} min`;
}

/**
 * What was not seen to work is never green.
 * @param {{status: string, verified: boolean}} one
 */
function isUnverified(one) {
  return !one.verified && ["done", "passed", "exact"].includes(one.status);
}

/** @param {{status: string, verified: boolean}} one */
function statusLabel(one) {
  if (!isUnverified(one)) return make("span", `status ${one.status}`, one.status);
  return make("span", "status unverified", one.status === "exact" ? "unverified" : `${one.status}, unverified`);
}

/** @param {[string, unknown][]} pairs */
function facts(pairs) {
  const list = make("dl", "");
  for (const [name, value] of pairs) {
    if (value === undefined) continue;
    list.append(
      make("dt", "", name),
      make("dd", "", typeof value === "string" ? value : JSON.stringify(value)),
    );
  }
  return list;
}

/**
 * @param {string} caption
 * @param {string} file
 * @param {number[]} [mark]
 */
function picture(caption, file, mark) {
  const address = `pictures/${encodeURIComponent(file)}`;
  const image = Object.assign(new Image(), { loading: "lazy", src: address, alt: caption });
  const link = Object.assign(make("a", "", image), { href: address, target: "_blank" });
  if (mark) {
    const [left, top, width, height] = mark.map((part) => `${part * 100}%`);
    Object.assign(link.appendChild(make("span", "mark")).style, { left, top, width, height });
  }
  return make("figure", "", make("figcaption", "", caption), link);
}

/** @param {Step} step */
function stepView(step) {
  const sentence = make("span", "", step.description, step.commit ? make("span", "quiet", " (commit)") : "");
  sentence.style.paddingLeft = `${(step.depth ?? 0) * 18}px`;
  const expected = step.description + (step.expected ? `, and then ${step.expected}` : "");
  const body = make(
    "div",
    "",
    facts([
      ["Expected", step.error && expected],
      ["Found", step.error],
      ["Healed", step.repair],
      ["Evidence", step.evidence],
    ]),
    make(
      "div",
      "pictures",
      step.before ? picture("Before", step.before, step.mark) : "",
      step.after ? picture("After", step.after) : "",
    ),
  );
  if (!body.textContent) body.append(make("span", "quiet", "Nothing more was kept of this step."));
  const view = make(
    "details",
    "step",
    make("summary", "", statusLabel(step), sentence, make("span", "quiet", duration(step.durationMs))),
    body,
  );
  view.toggleAttribute("open", step.status === "failed");
  return view;
}

/** @param {Step[]} steps */
function stepViews(steps) {
  return steps.flatMap((step, index) => {
    const heading =
      step.part === steps[index - 1]?.part
        ? []
        : [make("h3", "", step.part[0].toUpperCase() + step.part.slice(1))];
    return [...heading, stepView(step)];
  });
}

/**
 * @param {string} status
 * @param {string} message
 */
function messageView(status, message) {
  return message ? make("div", `message ${status}`, make("div", "", message)) : "";
}

function selected() {
  const index = Number(location.hash.slice(1)) - 1;
  return index in report.cases ? index : (matching[0] ?? -1);
}

function markSelected() {
  for (const link of byId("cases").children) {
    link.setAttribute("aria-current", String(link.getAttribute("href") === `#${selected() + 1}`));
  }
}

function showSelected() {
  const index = selected();
  const one = report.cases[index];
  markSelected();
  if (!one) {
    byId("detail").replaceChildren(make("p", "quiet", "Nothing matches."));
    return;
  }
  const more = details.get(index);
  if (!more) {
    const src = `steps/${index - (index % report.casesPerFile)}.js`;
    document.body.append(Object.assign(document.createElement("script"), { src }));
  }
  const place = report.isOfTests ? "" : ` · line ${one.line}`;
  byId("detail").replaceChildren(
    make("h2", "", one.title),
    make("div", "quiet", statusLabel(one), place, one.durationMs > 0 ? ` · ${duration(one.durationMs)}` : ""),
    messageView(isUnverified(one) ? "unverified" : one.status, one.message),
    facts([...Object.entries(more?.inputs ?? {}), ...Object.entries(more?.outputs ?? {})]),
    ...stepViews(more?.steps ?? []),
    ...(more?.earlier ?? []).flatMap((attempt, number) => [
      make("h3", "", `Earlier attempt ${number + 1}`),
      messageView("failed", attempt.message),
      ...stepViews(attempt.steps),
    ]),
  );
  byId("detail").scrollTop = 0;
}

function listMore() {
  const list = byId("cases");
  for (const index of matching.slice(list.childElementCount, list.childElementCount + CASES_PER_PAGE)) {
    const one = report.cases[index];
    const link = make(
      "a",
      "case",
      make("span", "", one.title),
      statusLabel(one),
      make("span", "quiet", one.message),
      make("span", "quiet", report.isOfTests ? duration(one.durationMs) : `line ${one.line}`),
    );
    list.append(Object.assign(link, { href: `#${index + 1}` }));
  }
  byId("more").hidden = list.childElementCount === matching.length;
  byId("more").textContent = `Show more of ${matching.length}`;
  markSelected();
}

/**
 * @param {Case} one
 * @param {string} status
 */
function hasStatus(one, status) {
  return status === "all" || one.status === status || (status === "unverified" && isUnverified(one));
}

function listMatching() {
  const words = /** @type {HTMLInputElement} */ (byId("search")).value.trim().toLowerCase();
  matching = [...report.cases.keys()].filter((index) => {
    const one = report.cases[index];
    return (
      hasStatus(one, filter) && `${one.title}\n${one.message}\nline ${one.line}`.toLowerCase().includes(words)
    );
  });
  for (const button of byId("filters").children) {
    button.setAttribute("aria-pressed", String(button.classList.contains(filter)));
  }
  byId("cases").replaceChildren();
  listMore();
  showSelected();
}

function narrowList() {
  history.replaceState(null, "", "#");
  listMatching();
}

/** @param {{first: number, details: Details[]}} part */
function addDetails(part) {
  part.details.forEach((one, offset) => details.set(part.first + offset, one));
  if (details.has(selected())) showSelected();
}

/** @param {RunReport} given */
function showReport(given) {
  report = given;
  document.title = byId("title").textContent = report.title;
  const total = report.cases.reduce((sum, one) => sum + one.durationMs, 0);
  byId("summary").textContent = `${new Date(report.time).toLocaleString()} · ${duration(total)}`;
  for (const status of [
    "all",
    "done",
    "passed",
    "unverified",
    "healed",
    "flaky",
    "skipped",
    "rejected",
    "failed",
    "uncertain",
    "pending",
  ]) {
    const count = report.cases.filter((one) => hasStatus(one, status)).length;
    if (count === 0) continue;
    byId("filters").appendChild(make("button", status, `${status} ${count}`)).onclick = () => {
      filter = status;
      narrowList();
    };
  }
  byId("search").oninput = narrowList;
  byId("more").onclick = listMore;
  addEventListener("hashchange", showSelected);
  listMatching();
}
