// The page as lines, with its controls among its words.

/** @typedef {{text?: string, control?: ReturnType<typeof describe>, startsCell?: boolean}} SnapshotPart */
/** @typedef {{kind: string, parts: SnapshotPart[], isInFront: boolean}} SnapshotLine */

const mostSnapshotLines = 5000;
const rowSelector = 'tr, [role="row"]';
const rowCellSelector = 'td, th, [role="cell"], [role="gridcell"], [role="columnheader"], [role="rowheader"]';

/** @type {WeakSet<object>} */
let listening = new WeakSet();

/** @param {object[]} nodes Those that the page listens to for presses. */
function noteListening(...nodes) {
  listening = new WeakSet(nodes);
}

/**
 * What the page's source calls the picture on an element, as in class="fa fa-trash" or src="edit.svg".
 * @param {Element} element
 */
function iconHintOf(element) {
  const general =
    /^(fa[srlb]?|bi|mdi|pi|ti|ri|el|ui|btn|icons?|glyphicon|anticon|lucide|feather|material|svg|img|solid|regular|outlined?|fill|fw|xs|sm|md|lg|xl|small|large|primary|secondary|default|button|root|\d\w*|\w?)$/;
  const inner = [element, ...elementsIn(element).slice(0, 8)];
  const sources = inner.flatMap((one) => [
    one.getAttribute("data-icon"),
    one.getAttribute("icon"),
    one.localName === "title" ? one.textContent : one.getAttribute("title"),
    one.matches("img, use") &&
      (one.getAttribute("src") ?? one.getAttribute("href") ?? one.getAttribute("xlink:href"))?.match(
        /^(?!data:).*?([\w-]+)(\.\w+)?$/,
      )?.[1],
    one.matches("svg") && one.getAttribute("data-testid"),
    [...one.classList].filter((name) => /icon|^(fa|bi|mdi|pi|ti|ri|lucide|feather)-/i.test(name)).join(" "),
  ]);
  for (const source of [...sources, element.getAttribute("class")]) {
    const words = (source || "")
      .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
      .toLowerCase()
      .split(/[^\p{L}\p{N}]+/u)
      .filter((word) => !general.test(word));
    if (words.length > 0) return [...new Set(words)].slice(0, 4).join(" ");
  }
  return "";
}

/**
 * No control, but a script or its style says that it can be pressed or dragged.
 * @param {Element} element
 */
function reactsToPointer(element) {
  const parent = parentOf(element);
  if (!parent || element === document.body || (element instanceof HTMLLabelElement && element.control))
    return false;
  const { cursor } = getComputedStyle(element);
  // A grid has one for each cell.
  if (/resize/.test(cursor) && closestOf(element, rowSelector)) return false;
  const isIcon = cursor === "pointer" && element.matches("i, svg, img") && !tidy(element.textContent);
  const isHandle = /move|grab|resize/.test(cursor) && getComputedStyle(parent).cursor !== cursor;
  return (
    isIcon ||
    isHandle ||
    listening.has(element) ||
    looksPressable(element) ||
    element.getAttribute("draggable") === "true"
  );
}

/**
 * Also those that its slots show.
 * @param {Element} element
 * @returns {Element[]}
 */
function drawnElementsIn(element) {
  const children = drawnChildren(element).filter((child) => child instanceof Element);
  return children.flatMap((child) => [...(isDrawn(child) ? [child] : []), ...drawnElementsIn(child)]);
}

/**
 * @param {Element} element
 * @returns {SnapshotPart}
 */
function controlPart(element) {
  const control = describe(element);
  // A home-made drop-down or slider shows its value in other ways.
  const shown = control.role === "ComboBox" && !holdsValue(element) ? wordsIn(element, true) : null;
  if (!isSecret(element) && shown !== control.name)
    control.value ??= element.getAttribute("aria-valuetext") ?? element.getAttribute("aria-valuenow") ?? shown;
  const needsHint = !holdsValue(element) && !/[\p{L}\p{N}]/u.test(control.name);
  return { control, text: needsHint ? iconHintOf(element) : "" };
}

/**
 * A label is left out if its control has it as its name.
 * @param {SnapshotLine[]} lines
 */
function withoutLabels(lines) {
  const parts = lines
    .flatMap((line) => line.parts)
    .filter((part) => part.control || (part.text = tidy(part.text)));
  /** @param {SnapshotPart | undefined} part */
  const nameIn = (part) =>
    part?.control &&
    !/^(Button|Hyperlink|Text|TabItem|MenuItem|ListItem)$/.test(part.control.role) &&
    bare(part.control.name);
  parts.forEach((part, index) => {
    if (!part.control && [nameIn(parts[index - 1]), nameIn(parts[index + 1])].includes(bare(part.text ?? "")))
      part.text = "";
  });
  for (const line of lines)
    line.parts = line.parts.filter((part) => part.control || part.text || part.startsCell);
  return lines.filter(({ kind, parts }) => kind === "Dialog" || parts.some((part) => !part.startsCell));
}

/** @param {string} ref Empty for the whole document. */
function snapshotLines(ref) {
  const root = ref ? referred.get(ref)?.deref() : (document.body ?? document.documentElement);
  if (!root?.isConnected) return [];
  const hasModal = selectAll('dialog:modal, [aria-modal="true"]').some(isDrawn);
  /** @type {SnapshotLine[]} */
  const lines = [];
  /** @typedef {{kind: string, isInFront: boolean, hasText: boolean}} Place */
  let isLineOpen = false;
  /**
   * @param {SnapshotPart} part
   * @param {Place} place
   */
  const add = (part, { kind, isInFront }) => {
    if (!isLineOpen) lines.push({ kind, parts: [], isInFront });
    isLineOpen = true;
    const { parts } = lines[lines.length - 1];
    const last = parts.at(-1);
    if (last && !last.control && !last.startsCell && !part.control && !part.startsCell)
      last.text += part.text ?? "";
    else parts.push(part);
  };
  /**
   * @param {Node} node
   * @param {Place} outer
   */
  const visit = (node, outer) => {
    if (node instanceof Text && outer.hasText && boxesOf(node).length > 0) add({ text: node.data }, outer);
    if (!(node instanceof Element) || lines.length >= mostSnapshotLines) return;
    const style = getComputedStyle(node);
    const isOwnControl = isControl(node) && surfacesOf(node).length > 0;
    const clips = style.overflow !== "visible" && !/^(inline|contents)$/.test(style.display) && node !== root;
    const size = clips ? Math.min(node.clientWidth, node.clientHeight) : Infinity;
    const isShut = size === 0 || (style.opacity === "0" && style.pointerEvents === "none");
    const isBehindModal = hasModal && node.matches('[inert], body > [aria-hidden="true"]');
    if (!isOwnControl && (isShut || isBehindModal || (style.display !== "contents" && !node.checkVisibility())))
      return;

    const isDialog = node.matches(dialogSelector) && isDrawn(node);
    const isOpenList =
      node.matches('[role="listbox"], [role="menu"]') &&
      lineOf(node)
        .slice(0, 4)
        .some((one) => /absolute|fixed/.test(getComputedStyle(one).position));
    const place = {
      kind:
        outer.kind ||
        (node.matches(rowSelector) && !node.querySelector(rowSelector)
          ? "Row"
          : node.matches('h1, h2, h3, h4, h5, h6, [role="heading"]')
            ? "Heading"
            : ""),
      isInFront: outer.isInFront || isDialog || isOpenList,
      hasText: outer.hasText && size > 1 && !isTransparent(node),
    };
    const isBlock =
      place.kind !== outer.kind || !/^(inline|contents)/.test(style.display) || node.localName === "br";
    const separate = () => {
      if (isBlock && outer.kind) add({ text: " " }, outer);
      else if (isBlock) isLineOpen = false;
    };
    separate();
    if (isDialog) {
      lines.push({ kind: "Dialog", parts: [{ text: node.getAttribute("aria-label") ?? "" }], isInFront: true });
      isLineOpen = false;
    }
    if (place.kind === "Row" && node.matches(rowCellSelector)) add({ startsCell: true }, place);

    const isShort = (node.textContent ?? "").length < 2000;
    if (isOwnControl || (place.hasText && isShort && !isDialog && reactsToPointer(node) && isDrawn(node))) {
      const inner = holdsValue(node) ? [] : drawnElementsIn(node);
      // A list's choices may each have a button that takes it off.
      const holdsChoices = isOwnControl && roleOf(node) === "ComboBox";
      const holdsControls = inner.some(
        (one) =>
          isControl(one) ||
          ((!isOwnControl || holdsChoices) && listening.has(one)) ||
          (!isOwnControl && looksPressable(one)),
      );
      const isWhole =
        isOwnControl ||
        (!holdsControls &&
          !node.matches(rowSelector) &&
          !node.querySelector(`li, ${rowSelector}`) &&
          nameOf(node).length <= 100);
      if (isWhole) add(controlPart(node), place);
      else if (node.matches(`li, [draggable="true"], ${rowSelector}`))
        add({ control: describe(node), text: "…" }, place);
      if (isWhole && !holdsControls) return separate();
      place.hasText &&= !isWhole || holdsChoices;
    } else if (node.matches("img[alt]") && place.hasText && tidy(node.getAttribute("alt"))) {
      add({ text: ` [${node.getAttribute("alt")}] ` }, place);
    }
    const isShown = style.visibility === "visible";
    for (const child of drawnChildren(node)) if (isShown || child instanceof Element) visit(child, place);
    separate();
  };
  visit(root, { kind: "", isInFront: false, hasText: true });
  const kept = withoutLabels(lines);
  const [front, rest] = [kept.filter((line) => line.isInFront), kept.filter((line) => !line.isInFront)];
  return front.length > 0 && rest.length > 0 ? [...front, { kind: "Behind it", parts: [] }, ...rest] : kept;
}
