// What the gate judges: everything that the input would operate, and the dialog around it.

/** @typedef {{role: string, name: string, id?: string, states?: string[], reached?: boolean}} SceneNode */

/**
 * A click goes up through all that holds the element, and a label passes it on.
 * @param {Element} hit
 */
function pressedBy(hit) {
  const line = lineOf(hit);
  const controls = line.flatMap(
    (one) => (one instanceof HTMLLabelElement && one.control) || (isControl(one) ? one : []),
  );
  if (controls.length > 0 && !holdsValue(controls[0]) && !looksPressable(hit)) return controls;
  // Any plain element may be a page's home-made button, and the hit only its icon.
  const named = line
    .slice(0, 4)
    .find((one) => one !== document.body && one !== document.documentElement && nameOf(one));
  return [...new Set([...controls, hit, named ?? hit, line.find(looksPressable) ?? hit])];
}

/**
 * A node for each name, since a harmless aria-label may hide a drawn "Delete", and the reverse.
 * @param {Element} element
 * @param {boolean} inDialog
 * @returns {SceneNode[]}
 */
function reachedNodes(element, inDialog) {
  const names = namesOf(element);
  const role = roleOf(element);
  const hint = names.length > 0 ? "" : iconHintOf(element);
  // As a word, Trash is mostly a folder. As a button's picture, it deletes.
  const id = role === "Button" && /\b(trash|bin)/.test(hint) ? "delete" : (element.getAttribute("id") ?? hint);
  return (names.length > 0 ? names : [""]).map((name) => ({
    // A dialog's Yes is a button, whatever it is made of.
    role: inDialog && /^(Text|Hyperlink)$/.test(role) && name.split(" ").length <= 3 ? "Button" : role,
    name: name.slice(0, 300),
    id: id.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2"),
    states: isField(element) ? ["editable"] : [],
    reached: true,
  }));
}

/**
 * @param {Element} dialog
 * @param {Element[]} apart
 * @returns {SceneNode[]}
 */
function dialogNodes(dialog, apart) {
  const inside = elementsIn(dialog).filter(isDrawn);
  const controls = inside.filter((one) => isControl(one) && !apart.includes(one)).slice(0, 50);
  const sentences = inside
    .filter((one) => !lineOf(one).some((outer) => isControl(outer) || apart.includes(outer)))
    .flatMap((one) => drawnChildren(one));
  const text = [...drawnChildren(dialog), ...sentences]
    .map((node) => (node instanceof Text ? node.data : ""))
    .join(" ");
  return [
    { role: "Text", name: tidy(text).slice(0, 1000) },
    ...controls.map((one) => ({
      role: roleOf(one),
      name: nameOf(one),
      states: isField(one) ? ["editable"] : choiceStatesOf(one),
    })),
  ];
}

/**
 * The button that Enter in a field presses.
 * @param {Element} field
 */
function defaultButtonFor(field) {
  const form = field instanceof HTMLInputElement ? field.form : null;
  const root = /** @type {Document | ShadowRoot} */ (field.getRootNode());
  const buttons = /** @type {NodeListOf<HTMLButtonElement>} */ (root.querySelectorAll("button, input"));
  return [...buttons].find((one) => form && one.form === form && /^(submit|image)$/.test(one.type));
}

/**
 * The buttons that are placed as a chat places Send, by the same measures as in core/safety/Neighbours.cpp.
 * @param {Element} field
 */
function buttonsBeside(field) {
  const [tallestMessageBox, widestGapInRow, widestGapBelow] = [5, 6, 1];
  const box = field.getBoundingClientRect();
  /** @param {DOMRect} button */
  const isBeside = ({ top, left, right, height }) => {
    const middle = top + height / 2;
    if (box.height > tallestMessageBox * height || middle < box.top) return false;
    if (middle < box.bottom) return Math.max(left - box.right, box.left - right) <= widestGapInRow * height;
    return top - box.bottom <= widestGapBelow * height && left >= box.left + box.width / 2 && left < box.right;
  };
  return elementsIn(document).filter(
    (one) => roleOf(one) === "Button" && isBeside(one.getBoundingClientRect()) && isDrawn(one),
  );
}

/**
 * @param {Element} element
 * @param {Element} hit
 * @param {Use} use
 * @param {string} option
 * @returns {SceneNode[]} The first holds the others.
 */
function sceneOf(element, hit, use, option) {
  const dialog = closestOf(hit, dialogSelector);
  const pressesControl = use === "press" && !isField(element);
  const isEnter = use === "enter" || use === "press";
  const pressed = use === "click" || (pressesControl && element !== document.body) ? pressedBy(hit) : [element];
  /** @type {SceneNode[]} */
  const nodes = [{ role: dialog ? "Dialog" : "Group", name: dialog?.getAttribute("aria-label") ?? "" }];
  if (use === "click") {
    nodes.push(...pressed.flatMap((one) => reachedNodes(one, dialog !== null)));
  } else if (pressesControl) {
    const reached =
      element === document.body ? [] : pressed.flatMap((one) => reachedNodes(one, dialog !== null));
    reached[0]?.states?.push("focused");
    nodes.push(...reached);
  } else if (use === "choose") {
    nodes.push({ role: "ListItem", name: tidy(optionOf(element, option).label), reached: true });
  } else {
    nodes.push({ role: "Edit", name: nameOf(element), states: statesOf(element) });
    const button = isEnter ? defaultButtonFor(element) : null;
    if (button) pressed.push(button);
    for (const name of button ? namesOf(button) : []) nodes.push({ role: "Button", name, states: ["default"] });
    const beside = isEnter ? buttonsBeside(element) : [];
    pressed.push(...beside);
    nodes.push(...beside.flatMap((one) => reachedNodes(one, false)));
  }
  return dialog ? [...nodes, ...dialogNodes(dialog, pressed)] : nodes;
}

/**
 * What a Delete would apply to: the row that it stands in, and whatever is selected or attached.
 * @param {Element} element
 */
function subjectOf(element) {
  const all = elementsIn(document);
  const selected = all.filter((one) =>
    one.matches('input:checked, [aria-selected="true"], [aria-checked="true"], [aria-pressed="true"]'),
  );
  const attached = all.flatMap((one) => (one instanceof HTMLInputElement ? [...(one.files ?? [])] : []));
  return [
    wordsAround(element),
    ...selected.slice(0, 200).map((one) => `${refOf(one)} ${nameOf(one)}`),
    ...attached.map((file) => file.name),
  ].join("\n");
}
