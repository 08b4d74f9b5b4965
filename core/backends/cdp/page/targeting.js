// Whether an element can take input now, and where.

/** @type {{element: Element, hit: Element, use: Use, names: string} | null} */
let lastResolved = null;
let revealCount = 0;

/** @param {Element[]} pressed */
function namesInAll(pressed) {
  return pressed.flatMap(namesOf).join("\n");
}

/** @param {Element} element */
function calledAs(element) {
  return nameOf(element) || `<${element.localName}>`;
}

/**
 * The middle of each line that shows, then points nearer its edges.
 * @param {Element} surface
 * @returns {[number, number][]}
 */
function pointsOn(surface) {
  const shares = [
    [0.5, 0.5],
    [0.15, 0.5],
    [0.85, 0.5],
    [0.5, 0.15],
    [0.5, 0.85],
  ];
  return boxesOf(surface)
    .slice(0, 4)
    .flatMap((box) => {
      const [left, top] = [Math.max(box.left, 0), Math.max(box.top, 0)];
      const [width, height] = [Math.min(box.right, innerWidth) - left, Math.min(box.bottom, innerHeight) - top];
      if (width <= 0 || height <= 0) return [];
      return shares.map(([x, y]) => /** @type {[number, number]} */ ([left + width * x, top + height * y]));
    });
}

/**
 * A floating label or a drawn placeholder lies on its field, and keys need not get past it.
 * @param {Element} cover
 * @param {Element} field
 */
function isPartOfField(cover, field) {
  const wrapper = parentOf(field);
  if (closestOf(cover, dialogSelector) !== closestOf(field, dialogSelector)) return false;
  const isSmall =
    cover.getBoundingClientRect().height <= Math.max(field.getBoundingClientRect().height * 2, 64);
  return (
    labelsOf(field).some((label) => isWithin(cover, label)) ||
    (isSmall && wrapper !== null && wrapper !== document.body && isWithin(cover, wrapper))
  );
}

/**
 * @param {Element} element
 * @param {Use} use
 */
function pointFor(element, use) {
  const surfaces = surfacesOf(element);
  if (surfaces.length === 0)
    throw new Refusal("not_found", "{} is in the page, but hidden.", calledAs(element));
  const tries = surfaces.flatMap(pointsOn).flatMap((point) => {
    const hit = elementAt(...point);
    return hit ? [{ point, hit }] : [];
  });
  const onIt = tries.filter(
    ({ hit }) =>
      surfaces.some((surface) => isWithin(hit, surface)) ||
      // Words may leave the pointer to the box around them.
      (isWithin(element, hit) && nameOf(hit) !== "" && nameOf(hit) === nameOf(element)) ||
      (use !== "click" && isPartOfField(hit, element)),
  );
  if (tries.length === 0) throw new Refusal("covered", "{} cannot be scrolled into view.", calledAs(element));
  const dialog =
    onIt.length === 0 && selectAll(dialogSelector).findLast((one) => isDrawn(one) && !isWithin(element, one));
  if (dialog)
    throw new Refusal("covered", "{} is covered by the dialog {}.", calledAs(element), tidy(drawnText(dialog)));
  if (onIt.length === 0)
    throw new Refusal("covered", "{} is covered by {}.", calledAs(element), calledAs(tries[0].hit));
  // A row is clicked beside its buttons, and a label beside its links.
  const isOwn = onIt.find(({ hit }) => lineOf(hit).every((one) => !isControl(one) || isWithin(element, one)));
  return isOwn ?? onIt[0];
}

/**
 * @param {Element} element
 * @param {Use} use
 */
function checkKind(element, use) {
  if (use === "choose" && !(element instanceof HTMLSelectElement)) {
    throw new Refusal(
      "invalid_argument",
      "{} is not a <select>. Click it, then click the option.",
      calledAs(element),
    );
  }
  if (use === "fill" && !isField(element))
    throw new Refusal("invalid_argument", "{} takes no text.", calledAs(element));
  if (isDisabled(element)) throw new Refusal("disabled", "{} is disabled.", calledAs(element));
}

/**
 * Two frames show whether it moves. Keys go by the focus and not by place, so a field waits for those only
 * while it is being animated, and for one if the page has yet to react to its getting the focus.
 * @param {Element} element
 * @param {Use} use
 */
function framesBefore(element, use) {
  /** @param {Element} one */
  const isAnimated = (one) => one.getAnimations().some(({ playState }) => playState === "running");
  if (use === "press") return 0;
  if (use !== "fill" || lineOf(element).some(isAnimated)) return 2;
  return focusedElement() === element ? 0 : 1;
}

/**
 * The host looks twice. Between the two, the pointer or the focus goes to the element.
 * @param {string} ref
 * @param {Use} use
 * @param {string} option
 * @param {boolean} isSecondLook
 */
function resolveTarget(ref, use, option, isSecondLook) {
  const element = elementOf(ref);
  checkKind(element, use);
  // Keys go by the focus, which may be in a field that cannot be seen.
  const { point, hit } = use === "press" ? { point: [0, 0], hit: element } : pointFor(element, use);
  if (use === "click" && hit.matches("iframe, frame, object, embed")) {
    throw new Refusal("invalid_argument", "{} is a frame. Name what is in it.", calledAs(element));
  }
  if (use === "click" && isDisabled(hit)) throw new Refusal("disabled", "{} is disabled.", calledAs(element));
  if (use === "choose") optionOf(element, option);
  const framesToWait = isSecondLook ? 0 : framesBefore(element, use);
  if ((use === "fill" || (use === "press" && focusedElement() !== element)) && !isSecondLook)
    focusField(element);
  const [url] = location.href.split("#");
  const resolved = { point, url, origin, element: describeInContext(element) };
  if (!isSecondLook) return { ...resolved, framesToWait };

  // The browser routes input by its last picture of the page, which may lag behind a scroll.
  // In a page without a doctype, a bare `:hover` matches links only.
  if (use === "click" && !hit.matches(":scope:hover"))
    throw new Refusal("covered", "The pointer does not reach {}.", calledAs(element));
  if (use === "fill" && element.hasAttribute("readonly"))
    throw new Refusal("disabled", "{} is read-only.", calledAs(element));
  if (use !== "click" && use !== "choose" && focusedElement() !== element) {
    throw new Refusal("covered", "{} does not keep the focus.", calledAs(element));
  }
  lastResolved = { element, hit, use, names: use === "click" ? namesInAll(pressedBy(hit)) : "" };
  revealCount = 0;
  return {
    ...resolved,
    scene: sceneOf(element, use === "click" ? hit : element, use, option),
    subject: subjectOf(element),
    fields: filledFieldsAround(element),
  };
}

/**
 * Each try puts it somewhere else, since a sticky bar may cover any one place.
 * @param {string} ref
 */
function reveal(ref) {
  const element = elementOf(ref);
  /** @type {ScrollLogicalPosition[]} */
  const places = ["center", "center", "center", "end", "end", "start", "start"];
  const block = places[revealCount++ % places.length];
  (surfacesOf(element).at(-1) ?? element).scrollIntoView({ block, inline: "nearest", behavior: "instant" });
}

/** @param {string} ref */
function middleInView(ref) {
  const element = elementOf(ref);
  element.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
  const [middle] = surfacesOf(element).flatMap(pointsOn);
  if (!middle) throw new Refusal("covered", "{} cannot be scrolled into view.", calledAs(element));
  return middle;
}

/**
 * Where a frame's viewport lies in this one.
 * @param {[number, number] | null} point In the frame; if given, the pointer must reach it.
 * @param {HTMLElement} owner
 */
function placeFrame(point, owner) {
  const box = owner.getBoundingClientRect();
  const style = getComputedStyle(owner);
  const [scaleX, scaleY] = [box.width / owner.offsetWidth || 1, box.height / owner.offsetHeight || 1];
  const x = box.left + (owner.clientLeft + parseFloat(style.paddingLeft)) * scaleX;
  const y = box.top + (owner.clientTop + parseFloat(style.paddingTop)) * scaleY;
  const hit = point ? elementAt(x + point[0] * scaleX, y + point[1] * scaleY) : owner;
  if (!hit) throw new Refusal("covered", "The element's frame cannot be scrolled into view.");
  if (hit !== owner) throw new Refusal("covered", "The element's frame is covered by {}.", calledAs(hit));
  return { x, y, scaleX, scaleY, shown: isDrawn(owner), focused: focusedElement() === owner };
}
