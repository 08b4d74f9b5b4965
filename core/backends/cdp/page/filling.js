// Fields and lists. The keys themselves come from the host.

// What these show, and the order of their parts, depends on the locale, so they are set as their pickers set them.
const pickedTypes = ["date", "time", "datetime-local", "month", "week", "color", "range"];

/** @param {Element} element */
function announceChange(element) {
  element.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  element.dispatchEvent(new Event("change", { bubbles: true }));
}

/**
 * @param {string} ref
 * @param {string} text
 */
function beginFilling(ref, text) {
  const field = elementOf(ref);
  lowerGuard();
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
 */
function fieldHolds(ref, text) {
  const field = elementOf(ref);
  const value = contentOf(field) ?? "";
  // An editor has its own ways with paragraphs and spaces.
  const plain = isEditor(field) ? tidy : (/** @type {string} */ raw) => raw.replace(/\r\n?/g, "\n");
  return {
    same: plain(value) === plain(text),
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
 */
function chooseOption(ref, wanted) {
  const select = /** @type {HTMLSelectElement} */ (elementOf(ref));
  const { index } = optionOf(select, wanted);
  select.focus({ preventScroll: true });
  select.selectedIndex = index;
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
