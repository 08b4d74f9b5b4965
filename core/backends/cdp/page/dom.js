// The document as it is drawn: through open shadow roots and slots.

class Refusal {
  /**
   * @param {"invalid_argument" | "not_found" | "ambiguous" | "disabled" | "covered" | "focus_lost"} code
   * @param {string} message Each `{}` stands for one of the texts, which the host quotes.
   * @param {string[]} texts
   */
  constructor(code, message, ...texts) {
    this.code = code;
    this.message = message;
    this.texts = texts;
  }
}

/** @param {string | null | undefined} text */
function tidy(text) {
  if (!text) return "";
  return text
    .replace(/[\u200b\ufeff\u00ad]/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

/** @param {Element} element */
function parentOf(element) {
  const parent = element.assignedSlot ?? element.parentNode;
  return parent instanceof ShadowRoot ? parent.host : parent instanceof Element ? parent : null;
}

/**
 * The element, then its ancestors.
 * @param {Element} element
 */
function lineOf(element) {
  const line = [];
  for (let /** @type {Element | null} */ one = element; one; one = parentOf(one)) line.push(one);
  return line;
}

/**
 * @param {Element} inner
 * @param {Element} outer
 */
function isWithin(inner, outer) {
  return lineOf(inner).includes(outer);
}

/**
 * @param {Element} element
 * @param {string} selector
 */
function closestOf(element, selector) {
  return lineOf(element).find((one) => one.matches(selector)) ?? null;
}

/**
 * @param {Element} element
 * @returns {Node[]}
 */
function drawnChildren(element) {
  const slotted = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
  return slotted.length > 0 ? slotted : [...(element.shadowRoot ?? element).childNodes];
}

/**
 * Every element below the root, in the order of the document.
 * @param {Document | Element} root
 */
function elementsIn(root) {
  /** @type {Element[]} */
  const found = [];
  /** @param {ParentNode} scope */
  const visit = (scope) => {
    if (scope instanceof Element && scope.shadowRoot) visit(scope.shadowRoot);
    for (const element of scope.querySelectorAll("*")) {
      found.push(element);
      if (element.shadowRoot) visit(element.shadowRoot);
    }
  };
  visit(root);
  return found;
}

/**
 * As querySelectorAll. If nothing matches, a space in the selector may also lead into a shadow root.
 * @param {string} selector
 */
function selectAll(selector) {
  try {
    document.createDocumentFragment().querySelector(selector);
  } catch {
    throw new Refusal("invalid_argument", "{} is not a CSS selector.", selector);
  }
  const all = elementsIn(document);
  const found = all.filter((element) => element.matches(selector));
  // Quotes, brackets and combinators hold their spaces together.
  const steps = selector.match(/(?:\\.|"[^"]*"|'[^']*'|\[[^\]]*\]|\([^)]*\)|\s*[>+~,]\s*|\S)+/g) ?? [];
  if (found.length > 0 || steps.length < 2 || selector.includes(",")) return found;
  try {
    return steps.slice(1).reduce(
      (outers, step) => {
        const allowed = new Set(outers);
        return all.filter(
          (one) =>
            one.matches(step) &&
            lineOf(one)
              .slice(1)
              .some((outer) => allowed.has(outer)),
        );
      },
      all.filter((element) => element.matches(steps[0] ?? selector)),
    );
  } catch {
    // Nested brackets were split in the wrong place.
    return [];
  }
}

/**
 * Has a box and is not hidden by style. It may be transparent, covered or scrolled away.
 * @param {Element} element
 * @returns {boolean}
 */
function isDrawn(element) {
  if (!element.checkVisibility({ checkVisibilityCSS: true })) {
    return getComputedStyle(element).display === "contents" && drawnChildren(element).some(isDrawnNode);
  }
  const { width, height } = element.getBoundingClientRect();
  return (width > 0 && height > 0) || (element.localName === "a" && [...element.children].some(isDrawn));
}

/** @param {Node} node */
function isDrawnNode(node) {
  return node instanceof Element ? isDrawn(node) : boxesOf(node).length > 0;
}

/**
 * One for each line. A node with no box of its own has those of its content.
 * @param {Node} node
 */
function boxesOf(node) {
  /** @param {DOMRectList} list */
  const filled = (list) => [...list].filter((box) => box.width > 0 && box.height > 0);
  const own = node instanceof Element ? filled(node.getClientRects()) : [];
  if (own.length > 0) return own;
  const range = new Range();
  range.selectNodeContents(node);
  return filled(range.getClientRects());
}

/**
 * The innermost element that the pointer would hit.
 * @param {number} x
 * @param {number} y
 */
function elementAt(x, y) {
  let hit = document.elementFromPoint(x, y);
  while (hit?.shadowRoot) {
    const inner = hit.shadowRoot.elementFromPoint(x, y);
    if (!inner || inner === hit) break;
    hit = inner;
  }
  // Text that a component shows in its slot is reported as the component.
  const slotted = [...(hit?.shadowRoot ? hit.childNodes : [])].find(
    (node) =>
      node instanceof Text &&
      boxesOf(node).some((b) => x >= b.left && x < b.right && y >= b.top && y < b.bottom),
  );
  return (slotted instanceof Text && slotted.assignedSlot) || hit;
}

function focusedElement() {
  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  return focused;
}
