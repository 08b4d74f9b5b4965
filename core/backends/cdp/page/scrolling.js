// Many applications keep the document still, and scroll a part of it.

/** @param {Element} element */
function shownArea(element) {
  if (element === document.scrollingElement) return innerWidth * innerHeight;
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return (
    Math.max(Math.min(right, innerWidth) - Math.max(left, 0), 0) *
    Math.max(Math.min(bottom, innerHeight) - Math.max(top, 0), 0)
  );
}

/** @param {Element} element */
function scrolls(element) {
  if (element.scrollHeight <= element.clientHeight + 1) return false;
  const { overflowY } = getComputedStyle(element);
  if (element === document.scrollingElement) return overflowY !== "hidden";
  // The body's overflow is the viewport's, unless the root has its own.
  const isViewports =
    element === document.body && getComputedStyle(document.documentElement).overflowY === "visible";
  return /auto|scroll/.test(overflowY) && isDrawn(element) && !isViewports;
}

// The largest, but what a modal dialog holds comes before the page behind it.
function mainScroller() {
  const all = elementsIn(document).filter(scrolls);
  const inDialog = all.filter((one) => closestOf(one, 'dialog:modal, [aria-modal="true"]'));
  return (inDialog.length > 0 ? inDialog : all).sort((a, b) => shownArea(b) - shownArea(a)).at(0);
}

/** @param {string} ref If it is given, the largest in that element, else the nearest around it. */
function scrollerFor(ref) {
  if (!ref) return mainScroller();
  const element = referred.get(ref)?.deref();
  if (!element) return undefined;
  const inner = [element, ...elementsIn(element)].filter(scrolls).sort((a, b) => shownArea(b) - shownArea(a));
  return inner.at(0) ?? lineOf(element).find(scrolls);
}

/** @param {string} ref */
function scrollableArea(ref) {
  const scroller = scrollerFor(ref);
  return scroller ? Math.max(shownArea(scroller), ref ? 1 : 0) : 0;
}

/**
 * @param {number} pixels
 * @param {string} ref
 */
function scrollPage(pixels, ref) {
  const scroller = scrollerFor(ref) ?? document.documentElement;
  const before = scroller.scrollTop;
  scroller.scrollBy({ top: pixels, behavior: "instant" });
  const at = scroller.scrollTop;
  return {
    by: Math.round(at - before),
    at: Math.round(at),
    end: scroller.scrollHeight - scroller.clientHeight,
  };
}
