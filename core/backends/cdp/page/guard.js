// The page runs on between the last look and the input. The guard swallows input that would reach anything else.

const guardedEvents = {
  pointer: ["pointerdown", "mousedown", "pointerup", "mouseup", "click"],
  keys: ["keydown", "keypress", "beforeinput"],
};
// Should the host go away, the person must get their page back.
const longestGuard = 10_000;

/** @type {{ending: AbortController, heldBack: boolean, hasBegun: boolean} | null} */
let guard = null;

/** @returns {"" | "all" | "rest"} What was held back. The rest is what came after the press had arrived. */
function lowerGuard() {
  const heldBack = !guard?.heldBack ? "" : guard.hasBegun ? "rest" : "all";
  guard?.ending.abort();
  guard = null;
  return heldBack;
}

/**
 * @param {NonNullable<typeof lastResolved>} resolved
 * @returns {(target: Element) => boolean}
 */
function pointerRule(resolved) {
  const pressed = pressedBy(resolved.hit);
  let isDown = false;
  return (target) => {
    // Pressing may open a menu under the pointer, whose item must not get the release.
    if (isDown)
      return (
        lineOf(target).every((one) => !isControl(one) || pressed.includes(one)) ||
        namesInAll(pressedBy(target)) === resolved.names
      );
    // Events name an element, where the resolved target may have been a slot for its text.
    isDown =
      target === resolved.hit || (isWithin(resolved.hit, target) && resolved.hit instanceof HTMLSlotElement);
    return isDown && namesInAll(pressedBy(resolved.hit)) === resolved.names;
  };
}

/** @param {string} ref */
function raiseGuard(ref) {
  const resolved = lastResolved;
  const element = elementOf(ref);
  const isClick = resolved?.use === "click";
  if (lowerGuard() && !isClick) throw new Refusal("focus_lost", "A key was held back.");
  if (resolved?.element !== element) throw new Refusal("not_found", "The element has left the page.");
  if (!isClick && (focusedElement() !== element || !document.hasFocus())) {
    throw new Refusal("focus_lost", "The focus has left {}.", calledAs(element));
  }
  const allows = isClick ? pointerRule(resolved) : (/** @type {Element} */ target) => isWithin(target, element);
  const own = { ending: new AbortController(), heldBack: false, hasBegun: false };
  const until = performance.now() + longestGuard;
  let isSpent = false;
  /** @param {Event} event */
  const check = (event) => {
    const [target] = event.composedPath();
    if (!event.isTrusted || isSpent || performance.now() > until || !(target instanceof Element)) return;
    own.heldBack ||= !allows(target);
    // What follows is the browser's own doing, such as a label's click on its box.
    isSpent = event.type === "click" || event.type === "beforeinput";
    own.hasBegun ||= !own.heldBack;
    if (!own.heldBack) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  for (const type of isClick ? guardedEvents.pointer : guardedEvents.keys) {
    addEventListener(type, check, { capture: true, signal: own.ending.signal });
  }
  guard = own;
}
