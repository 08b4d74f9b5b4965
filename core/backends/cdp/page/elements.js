// What the host is told of an element, and how it names one again.

// No ref of one document is ever that of another.
const documentMark = crypto.getRandomValues(new Uint32Array(2)).join("-");
/** @type {WeakMap<Element, string>} */
const refs = new WeakMap();
/** @type {Map<string, WeakRef<Element>>} */
const referred = new Map();
/** @type {WeakSet<Element>} */
const onceSecret = new WeakSet();

const dialogSelector = 'dialog[open], [role="dialog"], [role="alertdialog"], [aria-modal="true"]';
const mostElements = 5000;

/** @param {Element} element */
function refOf(element) {
  const ref = refs.get(element) ?? `${documentMark}-${referred.size}`;
  refs.set(element, ref);
  referred.set(ref, new WeakRef(element));
  return ref;
}

/** @param {string} ref */
function elementOf(ref) {
  const element = referred.get(ref)?.deref();
  if (!element?.isConnected) throw new Refusal("not_found", "The element has left the page.");
  return element;
}

/**
 * A password field, also while "show password" makes it a plain one.
 * @param {Element} element
 */
function isSecret(element) {
  if (!isField(element)) return false;
  const isMasked = getComputedStyle(element)
    .getPropertyValue("-webkit-text-security")
    .match(/disc|circle|square/);
  if (isMasked || element.matches('[type="password" i], [autocomplete$="-password" i], [name="password" i]')) {
    onceSecret.add(element);
  }
  return onceSecret.has(element);
}

/**
 * Passwords too, so it must not leave the page unchecked.
 * @param {Element} element
 */
function contentOf(element) {
  if (element instanceof HTMLSelectElement)
    return [...element.selectedOptions].map((one) => tidy(one.label)).join(", ");
  if (!isField(element)) return null;
  if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) return element.value;
  return /** @type {HTMLElement} */ (element).innerText.trim();
}

function holdsPassword() {
  return elementsIn(document).filter(isSecret).some(contentOf);
}

/** @param {Element} element */
function isDisabled(element) {
  return lineOf(element).some(
    (one) =>
      one.getAttribute("aria-disabled") === "true" ||
      (one.localName !== "fieldset" && one.matches(":disabled")) ||
      (one instanceof HTMLLabelElement && one === element && one.control?.matches(":disabled")),
  );
}

/**
 * Where it can be clicked. A styled box to tick is often hidden, and its label stands in.
 * @param {Element} element
 */
function surfacesOf(element) {
  return [
    element,
    ...(element.matches("input[type=checkbox], input[type=radio], input[type=file]") ? labelsOf(element) : []),
  ].filter(isDrawn);
}

/**
 * Those that a click can change.
 * @param {Element} element
 */
function choiceStatesOf(element) {
  /** @type {Record<string, string>} */
  const selectors = {
    checked: 'input:checked, [aria-checked="true"], [aria-pressed="true"]',
    mixed: 'input[type=checkbox]:indeterminate, [aria-checked="mixed"]',
    selected: '[aria-selected="true"]',
    expanded: '[aria-expanded="true"], details[open] > summary',
    collapsed: '[aria-expanded="false"], details:not([open]) > summary',
  };
  return Object.keys(selectors).filter((state) => element.matches(selectors[state]));
}

/** @param {Element} element */
function statesOf(element) {
  const { top, left, bottom, right } = (surfacesOf(element)[0] ?? element).getBoundingClientRect();
  const holding = {
    disabled: isDisabled(element),
    focused: element === focusedElement(),
    editable: isField(element) && !element.hasAttribute("readonly"),
    multiline:
      element.matches("select[multiple]") || (isField(element) && !(element instanceof HTMLInputElement)),
    password: isSecret(element),
    toggles: element.matches("[aria-pressed], [role=menuitemcheckbox]"),
    modal: closestOf(element, 'dialog:modal, [aria-modal="true"]') !== null,
    offscreen: bottom <= 0 || right <= 0 || top >= innerHeight || left >= innerWidth,
  };
  return [
    ...choiceStatesOf(element),
    ...Object.entries(holding).flatMap(([state, holds]) => (holds ? [state] : [])),
  ];
}

/** @param {Element} element */
function rowOf(element) {
  return closestOf(parentOf(element) ?? element, 'tr, li, article, [role="row"], [role="listitem"]');
}

/**
 * The first text of its row that is not its own.
 * @param {Element} element
 */
function rowTitleOf(element) {
  const row = rowOf(element);
  const texts = row && document.createTreeWalker(row, NodeFilter.SHOW_TEXT);
  while (texts?.nextNode()) {
    const text = tidy(texts.currentNode.textContent ?? "");
    const isContent = texts.currentNode.parentElement?.closest("textarea, [contenteditable]");
    if (text && !isContent && !element.contains(texts.currentNode)) return text.slice(0, 200);
  }
  return "";
}

/**
 * The words of its row or card, without its own.
 * @param {Element} element
 */
function wordsAround(element) {
  const own = wordsIn(element);
  const row = rowOf(element);
  for (const outer of row ? [row] : lineOf(element).slice(1, 4)) {
    const words = outer === document.body || outer === document.documentElement ? "" : wordsIn(outer);
    if (words !== own && (row || words.length <= 200)) return tidy(words.replace(own, "")).slice(0, 300);
  }
  return "";
}

/** @param {Element} element */
function describe(element) {
  const surface = surfacesOf(element)[0];
  const { x, y, width, height } = (surface && boxesOf(surface)[0]) ?? new DOMRect();
  return {
    ref: refOf(element),
    tag: element.localName,
    type: element instanceof HTMLInputElement ? element.type : "",
    ariaRole: element.getAttribute("role") ?? "",
    role: roleOf(element),
    name: nameOf(element),
    rowTitle: rowTitleOf(element),
    value: isSecret(element) ? null : contentOf(element)?.slice(0, 500),
    options:
      element instanceof HTMLSelectElement
        ? [...element.options].slice(0, 20).map((one) => tidy(one.label))
        : [],
    states: statesOf(element),
    box: [x, y, width, height],
    hidden: !surface,
    // A page draws its own box or drop-down under a transparent one.
    transparent: !element.matches("input, select") && lineOf(element).some(isTransparent),
  };
}

/**
 * A plain element that a script has made into a button, as far as that shows.
 * @param {Element} element
 */
function looksPressable(element) {
  const parent = parentOf(element);
  if (!parent || element instanceof HTMLLabelElement || element === document.body) return false;
  /** @param {Element} one */
  const hasHand = (one) => getComputedStyle(one).cursor === "pointer";
  return element.hasAttribute("onclick") || (hasHand(element) && !hasHand(parent));
}

function listControls() {
  const all = elementsIn(document);
  /** @type {Map<string | null, number>} */
  const uses = new Map();
  for (const element of all)
    uses.set(element.getAttribute("id"), (uses.get(element.getAttribute("id")) ?? 0) + 1);
  /** @param {Element} one */
  const isHomeMade = (one) =>
    looksPressable(one) && !lineOf(one).some(isControl) && !elementsIn(one).some(isControl);
  return all
    .filter((element) => (isControl(element) || isHomeMade(element)) && surfacesOf(element).length > 0)
    .slice(0, mostElements)
    .map((element) => {
      const id = element.getAttribute("id") ?? "";
      return {
        ...describe(element),
        id: uses.get(id) === 1 && /^[A-Za-z_][\w-]{0,60}$/.test(id) ? id : "",
      };
    });
}
