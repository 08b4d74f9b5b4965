// Text as it is drawn.

const longestText = 4_000_000;

/**
 * By its own style. Text that is filled with a picture or a gradient has a transparent colour too.
 * @param {Element} element
 */
function isTransparent(element) {
  const { opacity, color, backgroundClip } = getComputedStyle(element);
  return (
    opacity === "0" ||
    (/^rgba\(.*, 0\)$/.test(color) && backgroundClip !== "text" && !element.firstElementChild)
  );
}

/**
 * As innerText, which stops at shadow roots.
 * @param {Element} element
 * @param {boolean} onlyOpaque A page may keep a message ready, and only fade it in.
 */
function drawnText(element, onlyOpaque = false) {
  /** @type {Set<Element>} */
  const composed = new Set();
  /** @type {Set<Element>} */
  const left = new Set();
  for (const one of [element, ...elementsIn(element)]) {
    if (onlyOpaque && isTransparent(one)) left.add(one);
    if (one.shadowRoot || one instanceof HTMLSlotElement || left.has(one))
      lineOf(one).forEach((outer) => composed.add(outer));
  }
  /**
   * @param {Node} node
   * @returns {string}
   */
  const textOf = (node) => {
    if (node instanceof Text) return boxesOf(node).length > 0 ? node.data.replace(/\s+/g, " ") : "";
    if (!(node instanceof Element) || left.has(node)) return "";
    const { display } = getComputedStyle(node);
    if (display !== "contents" && !node.checkVisibility()) return "";
    if (node.localName === "br") return "\n";
    const isPlain = node instanceof HTMLElement && !composed.has(node) && display !== "contents";
    const inner = isPlain ? node.innerText : drawnChildren(node).map(textOf).join("");
    // One break between two blocks, however many end and begin there.
    return /^(inline|contents)/.test(display)
      ? inner
      : display === "table-cell"
        ? `${inner}\t`
        : `\0${inner}\0`;
  };
  return textOf(element)
    .replace(/[ \0]*\0[ \0]*/g, "\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}

/** @param {Element} element */
function wholeTextOf(element) {
  return isSecret(element) ? "" : (contentOf(element) ?? drawnText(element)).slice(0, longestText);
}

/** @param {string} ref */
function readElement(ref) {
  return wholeTextOf(elementOf(ref));
}

/** @param {string} selector */
function readText(selector) {
  if (!selector) return drawnText(document.body ?? document.documentElement, true).slice(0, longestText);
  const found = selectAll(selector);
  const element = found.find(isDrawn) ?? found[0];
  return element ? wholeTextOf(element) : null;
}
