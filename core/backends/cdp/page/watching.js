// What an action changed in this document. A ripple, a focus ring and a clock are no proof of anything.

/** @typedef {{what: string, name?: string, text?: string, state?: string}} Change */

const longestWatch = 15_000;
const mostChanges = 4;

/**
 * @type {{lines: string[], title: string, controls: Map<Element, string>, focus: Element | null,
 *   reacted: boolean, ending: AbortController} | null}
 */
let watch = null;

function drawnLines(onlyOpaque = false) {
  return drawnText(document.body ?? document.documentElement, onlyOpaque)
    .split("\n")
    .map(tidy)
    .filter(Boolean);
}

function controlStates() {
  const controls = elementsIn(document).filter(
    (one) => holdsValue(one) || one.matches("input, summary, [role], button"),
  );
  return new Map(
    controls.map((one) => [one, JSON.stringify([choiceStatesOf(one), contentOf(one), one.ariaValueNow])]),
  );
}

function startWatching() {
  watch?.ending.abort();
  const ending = new AbortController();
  const own = {
    lines: drawnLines(),
    title: document.title,
    controls: controlStates(),
    focus: focusedElement(),
    reacted: false,
    ending,
  };
  watch = own;

  // What changes while the click is being handled is the click's doing.
  /** @type {Element | null} */
  let handling = null;
  const observer = new MutationObserver((records) => {
    const pressed = handling && (lineOf(handling).find(isControl) ?? handling);
    own.reacted ||= records.some(({ type, target }) => {
      const isOnItself = pressed && target instanceof Element && isWithin(target, pressed);
      return pressed && (!isOnItself || (type === "childList" && tidy(target.textContent) !== wordsBefore));
    });
  });
  let wordsBefore = "";
  /** @param {Event} event */
  const begin = (event) => {
    const [target] = event.composedPath();
    if (!(target instanceof Element) || handling) return;
    handling = target;
    wordsBefore = tidy(target.textContent);
    const roots = [document, ...elementsIn(document).flatMap((one) => one.shadowRoot ?? [])];
    for (const root of roots)
      observer.observe(root, {
        subtree: true,
        childList: true,
        attributes: true,
        characterData: true,
      });
    // @ts-expect-error Chromium has it, and TypeScript's DOM does not. A timer would let a clock in first.
    scheduler.postTask(() => observer.disconnect(), {
      priority: "user-blocking",
    });
  };
  addEventListener("click", begin, {
    capture: true,
    signal: AbortSignal.any([ending.signal, AbortSignal.timeout(longestWatch)]),
  });
}

/**
 * The lines of one list that the other lacks, counting repeats.
 * @param {string[]} lines
 * @param {string[]} others
 */
function linesNotIn(lines, others) {
  /** @type {Map<string, number>} */
  const left = new Map();
  /** @param {string} line */
  const keyOf = (line) => line.replace(/\d{1,2}:\d\d(:\d\d([.,]\d+)?)?/g, "0:00");
  for (const line of others) left.set(keyOf(line), (left.get(keyOf(line)) ?? 0) + 1);
  return lines.filter((line) => {
    const count = left.get(keyOf(line)) ?? 0;
    left.set(keyOf(line), count - 1);
    return count <= 0;
  });
}

/**
 * @param {Map<Element, string>} before
 * @returns {Change[]}
 */
function controlChanges(before) {
  const changed = [...controlStates()].filter(([one, state]) => before.has(one) && before.get(one) !== state);
  return changed.slice(0, mostChanges).map(([one]) => {
    const subject = { what: roleOf(one), name: nameOf(one) };
    if (holdsValue(one))
      return isSecret(one)
        ? { ...subject, state: "changed" }
        : { ...subject, text: contentOf(one)?.slice(0, 200) };
    if (one.ariaValueNow) return { ...subject, text: one.ariaValueText ?? one.ariaValueNow };
    return { ...subject, state: choiceStatesOf(one).join(" ") || "off" };
  });
}

/**
 * Doubtful are lines in which only digits or dots changed.
 * @returns {{sure: Change[], isVague?: boolean, doubtful: Change[], newTexts: string[]}}
 */
function changesSoFar() {
  if (!watch) return { sure: [], doubtful: [], newTexts: [] };
  const lines = drawnLines();
  const [added, removed] = [linesNotIn(lines, watch.lines), linesNotIn(watch.lines, lines)];
  /** @param {string} line */
  const shapeOf = (line) => line.replace(/[\d.…·\s\u2800-\u28ff]+/g, "");
  const [addedShapes, removedShapes] = [new Set(added.map(shapeOf)), new Set(removed.map(shapeOf))];
  const { reacted } = watch;
  /**
   * @param {string} what
   * @param {string[]} some
   */
  const changes = (what, some) =>
    some.slice(0, mostChanges).map((line) => ({ what, text: line.slice(0, 200) }));
  /** @param {string} line */
  const isCounted = (line) => !reacted && removedShapes.has(shapeOf(line));

  /** @type {Change[]} */
  const sure = [
    ...controlChanges(watch.controls),
    ...changes(
      "text shown",
      added.filter((line) => !isCounted(line)),
    ),
  ];
  if (added.length === 0 || sure.length === 0)
    sure.push(
      ...changes(
        "text gone",
        removed.filter((line) => !addedShapes.has(shapeOf(line))),
      ),
    );
  if (added.length + removed.length === 0) {
    const before = watch.lines;
    sure.push(
      ...changes(
        "text moved",
        lines.filter((line, index) => shapeOf(line) !== shapeOf(before[index])),
      ),
    );
  }
  const hasNewTitle = reacted
    ? document.title !== watch.title
    : shapeOf(document.title) !== shapeOf(watch.title);
  if (hasNewTitle) sure.push({ what: "title", text: document.title });
  const focus = focusedElement();
  if (focus && focus !== watch.focus && holdsValue(focus))
    sure.push({ what: `focus: ${roleOf(focus)}`, name: nameOf(focus) });
  const isVague = sure.length === 0 && reacted;
  if (isVague) sure.push({ what: "the page changed, but not its text" });
  const newTexts = [
    ...(added.length > 0 ? linesNotIn(added, linesIn(controlSelector)) : []),
    ...validationMessages(),
  ];
  return {
    sure,
    isVague,
    doubtful: changes("text shown", added.filter(isCounted)),
    newTexts: newTexts.slice(0, 20),
  };
}

const controlSelector = 'a, button, label, select, textarea, [contenteditable], [role="button"], [role="tab"]';
const listedSelector = 'li, tr, [role="row"], [role="listitem"], [role="option"], [role="menuitem"]';

/**
 * The lines of text in the elements that match.
 * @param {string} selector
 */
function linesIn(selector) {
  return selectAll(selector)
    .filter((one) => one instanceof HTMLElement && one.checkVisibility())
    .flatMap((one) => /** @type {HTMLElement} */ (one).innerText.split("\n").map(tidy));
}

// The browser draws its own outside the document, when it refuses to submit a form, and a page may show only a
// red frame. A form that has emptied itself may call its empty fields invalid.
function validationMessages() {
  const field = focusedElement();
  const marked = selectAll('[aria-invalid="true"]').filter(
    (one) => holdsValue(one) && isDrawn(one) && wholeTextOf(one),
  );
  const own =
    field instanceof HTMLInputElement && field.matches(":user-invalid") ? [field.validationMessage] : [];
  return [...own, ...marked.map(nameOf)].map((text) => `Invalid field: ${text}`);
}

// A log or a read-only field may report an error.
function readOnlyLines() {
  return selectAll("input[readonly], textarea[readonly]")
    .filter(isDrawn)
    .flatMap((one) => wholeTextOf(one).split("\n").map(tidy))
    .filter(Boolean);
}

// As `ShownContent` in the host.
function shownContent() {
  const lines = drawnLines(true);
  const texts = [...linesNotIn(lines, linesIn(controlSelector)), ...validationMessages(), ...readOnlyLines()];
  const listed = linesIn(listedSelector);
  return {
    title: document.title,
    texts,
    messages: linesNotIn(texts, listed),
    items: listed.filter(Boolean),
    labels: linesIn('a, button, label, [role="button"], [role="link"]').filter(Boolean),
    values: elementsIn(document).filter(holdsValue).map(wholeTextOf),
  };
}
