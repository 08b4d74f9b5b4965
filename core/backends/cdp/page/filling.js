// Fields and lists. The keys themselves come from the host.

// What these show, and the order of their parts, depends on the locale, so they are set as their pickers set them.
const pickedTypes = ["date", "time", "datetime-local", "month", "week", "color", "range"];

/** @param {Element} element */
function announceChange(element) {
  element.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  element.dispatchEvent(new Event("change", { bubbles: true }));
}

/** @type {Element | null} The field that we gave the focus to, until text goes into it. */
let newlyFocused = null;
// The field's content before the text went in, and whether some of it was selected.
let beforeFilling = { value: "", hadSelection: false };

/** @param {Element} field */
function focusField(field) {
  if (focusedElement() !== field) newlyFocused = field;
  /** @type {HTMLElement} */ (field).focus({ preventScroll: true });
}

/**
 * @param {string} ref
 * @param {string} text
 * @param {boolean} replace
 */
function beginFilling(ref, text, replace) {
  const field = elementOf(ref);
  lowerGuard();
  // A field that has just got the focus has its caret at the start.
  if (!replace && newlyFocused === field) getSelection()?.modify("move", "forward", "documentboundary");
  newlyFocused = null;
  beforeFilling = {
    value: contentOf(field) ?? "",
    hadSelection: !replace && Boolean(getSelection()?.toString()),
  };
  if (!(field instanceof HTMLInputElement && pickedTypes.includes(field.type))) {
    const isRich = isEditor(field);
    return {
      takesKeys: true,
      isRich,
      isEmpty: !contentOf(field) && !(isRich && field.querySelector("img, hr, table")),
    };
  }
  const trial = /** @type {HTMLInputElement} */ (field.cloneNode());
  trial.value = text;
  if (trial.value.toLowerCase() !== text.toLowerCase()) {
    throw new Refusal(
      "invalid_argument",
      "A field of type {} does not take {}. Write it as 2030-12-31, 23:59, #00ff00 or a number in range.",
      field.type,
      text,
    );
  }
  field.value = text;
  announceChange(field);
  return { takesKeys: false };
}

/**
 * @param {string} ref
 * @param {string} text
 * @param {boolean} replace
 */
function fieldHolds(ref, text, replace) {
  const field = elementOf(ref);
  const value = contentOf(field) ?? "";
  // An editor has its own ways with paragraphs and spaces.
  const plain = isEditor(field) ? tidy : (/** @type {string} */ raw) => raw.replace(/\r\n?/g, "\n");
  /** @param {string} whole */
  const countIn = (whole) => plain(whole).split(plain(text)).length - 1;
  const countBefore = beforeFilling.hadSelection ? 0 : countIn(beforeFilling.value);
  return {
    same: replace ? plain(value) === plain(text) : !plain(text) || countIn(value) > countBefore,
    length: value.length,
    value: isSecret(field) ? null : value.slice(0, 500),
  };
}

/**
 * @param {Element} select
 * @param {string} wanted Its value or its text.
 */
function optionOf(select, wanted) {
  const options = [.../** @type {HTMLSelectElement} */ (select).options];
  const found = [
    options.filter((option) => option.value === wanted),
    options.filter((option) => tidy(option.label) === tidy(wanted)),
    options.filter((option) => spoken(option.label) === spoken(wanted)),
  ].find((matches) => matches.length > 0);
  if (!found) {
    const labels = options.slice(0, 20).map((option) => tidy(option.label));
    throw new Refusal(
      "not_found",
      `There is no option {}. There are: ${labels.map(() => "{}").join(", ")}.`,
      wanted,
      ...labels,
    );
  }
  if (found.some((option) => option.value !== found[0].value)) {
    const values = found.slice(0, 20).map((option) => option.value);
    throw new Refusal(
      "ambiguous",
      `Several options read {}. Pass a value: ${values.map(() => "{}").join(", ")}.`,
      wanted,
      ...values,
    );
  }
  if (found[0].matches(":disabled")) throw new Refusal("disabled", "The option {} is disabled.", wanted);
  return found[0];
}

/**
 * The open list is the browser's own window, which takes no input from us.
 * @param {string} ref
 * @param {string} wanted
 * @param {boolean} dropsOthers
 */
function chooseOption(ref, wanted, dropsOthers) {
  const select = /** @type {HTMLSelectElement} */ (elementOf(ref));
  const { index } = optionOf(select, wanted);
  select.focus({ preventScroll: true });
  if (select.multiple && !dropsOthers) select.options[index].selected = true;
  else select.selectedIndex = index;
  announceChange(select);
}

/**
 * @param {string} ref
 * @param {string} wanted
 */
function selectHolds(ref, wanted) {
  const select = elementOf(ref);
  return { same: optionOf(select, wanted).selected, value: contentOf(select) };
}

/**
 * @param {string} ref
 * @param {string} words
 * @param {number} occurrence From 1. With 0, the words must occur once.
 */
function selectWords(ref, words, occurrence) {
  const field = elementOf(ref);
  if (isSecret(field))
    throw new Refusal("invalid_argument", "{} holds a secret, which is never read.", calledAs(field));
  const isPlain = field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement;
  /** @type {Text[]} */
  const nodes = [];
  for (const walker = document.createTreeWalker(field, NodeFilter.SHOW_TEXT); walker.nextNode();)
    nodes.push(/** @type {Text} */ (walker.currentNode));
  const text = isPlain ? field.value : nodes.map((node) => node.data.replaceAll("\u00a0", " ")).join("");
  const starts = [];
  for (let at = text.indexOf(words); at >= 0; at = text.indexOf(words, at + words.length)) starts.push(at);
  if (starts.length < Math.max(occurrence, 1) || (occurrence === 0 && starts.length > 1)) {
    throw new Refusal(
      starts.length > 1 && occurrence === 0 ? "ambiguous" : "not_found",
      `{} holds that text ${starts.length} times.`,
      calledAs(field),
    );
  }
  const start = starts[Math.max(occurrence - 1, 0)];
  newlyFocused = null;
  if (isPlain) {
    field.setSelectionRange(start, start + words.length);
    return field.selectionStart === start;
  }
  /**
   * @param {number} offset Of a character.
   * @returns {[Text, number]}
   */
  const placeOf = (offset) => {
    let index = 0;
    while (offset >= nodes[index].length) offset -= nodes[index++].length;
    return [nodes[index], offset];
  };
  const [last, inLast] = placeOf(start + words.length - 1);
  getSelection()?.setBaseAndExtent(...placeOf(start), last, inLast + 1);
  return tidy(getSelection()?.toString()) === tidy(words);
}

/**
 * A field may reformat its text on losing the focus, and a click on a button would submit that at once.
 * @param {string} ref The button.
 */
function leaveFieldFor(ref) {
  const field = focusedElement();
  if (!(field instanceof HTMLInputElement)) return false;
  // A floating list of suggestions would close.
  const floats = lineOf(elementOf(ref)).some(
    (outer) => getComputedStyle(outer).position === "absolute" && !isWithin(field, outer),
  );
  if (!floats) field.blur();
  return !floats;
}

/**
 * The fields of the element's form or dialog that hold something, or else those of the page.
 * @param {Element} element
 */
function filledFieldsAround(element) {
  const mostFields = 50;
  return elementsIn(closestOf(element, `form, ${dialogSelector}`) ?? document)
    .filter((one) => holdsValue(one) && !isSecret(one) && contentOf(one) && isDrawn(one))
    .slice(0, mostFields)
    .map(describe);
}
