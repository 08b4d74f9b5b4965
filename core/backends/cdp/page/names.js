// Roles and names, after ARIA and HTML, with what pages that ignore both leave a person to go by.

/** @type {Record<string, string>} */
const ariaRoles = {
  button: "Button",
  link: "Hyperlink",
  checkbox: "CheckBox",
  switch: "CheckBox",
  radio: "RadioButton",
  menuitem: "MenuItem",
  menuitemcheckbox: "MenuItem",
  menuitemradio: "MenuItem",
  tab: "TabItem",
  option: "ListItem",
  treeitem: "TreeItem",
  textbox: "Edit",
  searchbox: "Edit",
  combobox: "ComboBox",
  slider: "Slider",
  spinbutton: "Spinner",
};

/** @type {Record<string, string>} */
const inputRoles = {
  button: "Button",
  submit: "Button",
  reset: "Button",
  image: "Button",
  file: "Button",
  checkbox: "CheckBox",
  radio: "RadioButton",
  range: "Slider",
  hidden: "Text",
};

/** @type {Record<string, string>} */
const tagRoles = { button: "Button", summary: "Button", select: "ComboBox", textarea: "Edit" };

/** @param {Element} element */
function isEditor(element) {
  if (!(element instanceof HTMLElement) || !element.isContentEditable) return false;
  return element === document.body || !element.parentElement?.isContentEditable;
}

/**
 * As the host spells roles. Whatever is no control is "Text".
 * @param {Element} element
 */
function roleOf(element) {
  const aria = element
    .getAttribute("role")
    ?.split(" ")
    .find((role) => Object.hasOwn(ariaRoles, role));
  if (aria) return ariaRoles[aria];
  if (element instanceof HTMLInputElement) return inputRoles[element.type] ?? "Edit";
  if (element.localName === "a" && element.hasAttribute("href")) return "Hyperlink";
  if (Object.hasOwn(tagRoles, element.localName)) return tagRoles[element.localName];
  return isEditor(element) ? "Edit" : "Text";
}

/** @param {Element} element */
function isControl(element) {
  return roleOf(element) !== "Text";
}

/**
 * Takes text.
 * @param {Element} element
 */
function isField(element) {
  if (element instanceof HTMLInputElement) return !(element.type in inputRoles) || element.type === "range";
  return element instanceof HTMLTextAreaElement || isEditor(element);
}

/**
 * Its content is its value, and no part of any name.
 * @param {Element} element
 */
function holdsValue(element) {
  return isField(element) || element instanceof HTMLSelectElement;
}

/**
 * @param {Element} element
 * @returns {Element[]}
 */
function labelsOf(element) {
  const { labels } = /** @type {HTMLInputElement} */ (element);
  return labels instanceof NodeList ? [...labels] : [];
}

/**
 * The words in an element, with those of its pictures.
 * @param {Element} element
 * @param {boolean} [asDrawn] Leaves out what only a screen reader gets, and takes what it is spared.
 */
function wordsIn(element, asDrawn = false) {
  let words = "";
  /** @param {Node} node */
  const visit = (node) => {
    if (node instanceof Text) words += node.data;
    if (!(node instanceof Element) || words.length > 1000) return;
    if (holdsValue(node) || ["script", "style", "template", "noscript"].includes(node.localName)) return;
    const { display, visibility } = getComputedStyle(node);
    const isHidden = (display === "none" && node.localName !== "title") || visibility === "hidden";
    if ((isHidden && isDrawn(element)) || (!asDrawn && node.getAttribute("aria-hidden") === "true")) return;
    const gap = (display === "inline" || display === "contents") && node.localName !== "br" ? "" : " ";
    const given = asDrawn ? null : (node.getAttribute("aria-label") ?? node.getAttribute("alt"));
    words += given ? ` ${given} ` : gap;
    if (!given) drawnChildren(node).forEach(visit);
    words += gap;
  };
  drawnChildren(element).forEach(visit);
  return tidy(words);
}

/**
 * The text just before a field, or after a box to tick, where nothing ties the two together.
 * @param {Element} element
 */
function nearbyLabel(element) {
  const direction = /^(CheckBox|RadioButton)$/.test(roleOf(element)) ? "nextSibling" : "previousSibling";
  for (const outer of lineOf(element).slice(0, 3)) {
    for (let node = outer[direction]; node; node = node[direction]) {
      if (node instanceof Element && !isDrawn(node)) continue;
      if (node instanceof HTMLLabelElement && node.control) return "";
      if (node instanceof Element && (isControl(node) || elementsIn(node).some(isControl))) return "";
      const words = node instanceof Element ? wordsIn(node) : node instanceof Text ? tidy(node.data) : "";
      if (words) return words.length <= 60 ? words : "";
    }
  }
  return "";
}

/**
 * All that a person might call it, its accessible name first.
 * @param {Element} element
 */
function namesOf(element) {
  const root = /** @type {Document | ShadowRoot} */ (element.getRootNode());
  const labellers = (element.getAttribute("aria-labelledby") ?? "")
    .split(/\s+/)
    .map((id) => root.getElementById(id));
  const names = [
    labellers.map((one) => (one ? (one.getAttribute("aria-label") ?? wordsIn(one)) : "")).join(" "),
    element.getAttribute("aria-label"),
    ...labelsOf(element).map((label) => wordsIn(label)),
    element.getAttribute("alt"),
  ];
  if (element instanceof HTMLInputElement && ["submit", "reset", "button"].includes(element.type)) {
    names.push(element.value || { submit: "Submit", reset: "Reset" }[element.type] || "");
  } else if (!holdsValue(element)) {
    names.push(wordsIn(element), wordsIn(element, true));
  }
  for (const name of ["placeholder", "aria-placeholder", "data-placeholder", "title"])
    names.push(element.getAttribute(name));
  const isLabelled = names.slice(0, -4).some((name) => tidy(name));
  if (!isLabelled && (holdsValue(element) || element instanceof HTMLInputElement))
    names.push(nearbyLabel(element));
  return [...new Set(names.map(tidy).filter(Boolean))];
}

/** @param {Element} element */
function nameOf(element) {
  return (namesOf(element)[0] ?? "").slice(0, 300);
}
