// Finds every match and ranks it. The host chooses among those of all frames.

/** @typedef {"click" | "fill" | "choose" | "enter" | "press"} Use */

// From `guess` on, the host first gives the page time to show something better.
const ranks = { exact: 0, loose: 1, indirect: 2, guess: 3, part: 4 };
const mostMatches = 200;

/** @param {string} text */
function spoken(text) {
  const plain = tidy(text.normalize("NFKC")).toLowerCase().replace(/[‘’]/g, "'");
  return plain.replace(/[.: ]+$/, "") || plain;
}

/**
 * Without a remark in brackets, and without the stars, arrows and icons at either end.
 * @param {string} text
 */
function bare(text) {
  const plain = spoken(text).replace(/ \([^()]*\)$/, "");
  return plain.replace(/^[^\p{L}\p{N}+#$€£-]+|[^\p{L}\p{N}\p{M}+#%-]+$/gu, "") || plain;
}

/**
 * @param {string[]} names
 * @param {string} wanted In its spoken form.
 */
function rankOfNames(names, wanted) {
  if (names.some((name) => spoken(name) === wanted)) return ranks.exact;
  return names.some((name) => bare(name) === wanted) ? ranks.loose : null;
}

/**
 * @param {Element} field
 * @param {string} wanted
 */
function rankOfField(field, wanted) {
  const names = namesOf(field);
  /** @param {string} text */
  const padded = (text) =>
    ` ${spoken(text)
      .split(/[^\p{L}\p{N}\p{M}]+/u)
      .filter(Boolean)
      .join(" ")} `;
  const direct = rankOfNames(names, wanted);
  if (direct !== null) return direct;
  if (["name", "id"].some((key) => spoken(field.getAttribute(key) ?? "") === wanted)) return ranks.indirect;
  if (names.some((name) => padded(name).startsWith(padded(wanted)))) return ranks.guess;
  return names.some((name) => padded(name).includes(padded(wanted))) ? ranks.part : null;
}

/**
 * @param {Element} element
 * @param {string} wanted
 */
function rankForClick(element, wanted) {
  if (isControl(element)) {
    const rank = rankOfNames(namesOf(element), wanted);
    // "Search" is the button, rather than the field beside it.
    return rank !== null && holdsValue(element) ? ranks.indirect : rank;
  }
  if (element.matches("head *, script, style, option, html, body")) return null;
  // Working out names is slow, so first the raw text must be likely.
  const raw = element.shadowRoot?.textContent + (element.textContent ?? "");
  const isLikely =
    raw.length < wanted.length + 2000 && spoken(raw).replaceAll(" ", "").includes(wanted.replaceAll(" ", ""));
  if (!isLikely && !element.matches("[aria-label], [title], [alt]")) return null;
  if (rankOfNames(namesOf(element), wanted) === null) return null;
  if (element instanceof HTMLLabelElement && element.control) return null;
  return lineOf(element).some((one) => isControl(one) || looksPressable(one)) ? ranks.indirect : ranks.guess;
}

/**
 * With what tells it from elements like it.
 * @param {Element} element
 */
function describeInContext(element) {
  return { ...describe(element), around: wordsAround(element), selector: selectorOf(element) };
}

/** @param {{element: Element, rank: number}[]} matches */
function describeMatches(matches) {
  const shownFirst = matches.map((match) => ({
    ...match,
    order: surfacesOf(match.element).length > 0 ? match.rank : 100,
  }));
  return shownFirst
    .sort((a, b) => a.order - b.order)
    .slice(0, mostMatches)
    .map(({ element, rank }) => ({ ...describeInContext(element), rank }));
}

/**
 * @param {string} name
 * @param {Use} use
 * @param {Scope} scope
 */
function findByName(name, use, scope) {
  const wanted = spoken(name);
  /** @type {Map<Element, number>} */
  const found = new Map();
  for (const element of elementsIn(document)) {
    const isCandidate = use === "fill" ? isField(element) : element instanceof HTMLSelectElement;
    const rank =
      use === "click" || use === "press"
        ? rankForClick(element, wanted)
        : isCandidate
          ? rankOfField(element, wanted)
          : null;
    if (rank !== null && isInScope(element, scope)) found.set(element, rank);
  }
  // A wrapper has the words of what it holds, and the two are one match.
  for (const [element, rank] of [...found]) {
    if (surfacesOf(element).length === 0) continue;
    for (const outer of lineOf(element).slice(1)) if ((found.get(outer) ?? -1) >= rank) found.delete(outer);
  }
  return describeMatches([...found].map(([element, rank]) => ({ element, rank })));
}

/**
 * A label, or the box that an editor was built in, stands for its field.
 * @param {Element} element
 * @param {Use} use
 */
function retarget(element, use) {
  if (use === "click" || use === "press" || holdsValue(element)) return element;
  if (element instanceof HTMLLabelElement && element.control) return element.control;
  const inner = elementsIn(element).filter((one) => holdsValue(one) && isDrawn(one));
  return inner.length === 1 ? inner[0] : (lineOf(element).find(isEditor) ?? element);
}

/**
 * @param {string} selector
 * @param {Use} use
 * @param {Scope} scope
 */
function findBySelector(selector, use, scope) {
  if (use === "press" && selector === ":focus") {
    // Keys go to the page itself if nothing in it, or in its frames, has the focus.
    const focused = focusedElement();
    const isElsewhere =
      !focused ||
      focused.matches("iframe, frame") ||
      (focused === document.body && window !== top && !isEditor(focused));
    return isElsewhere ? [] : [{ ...describe(focused), hidden: false }];
  }
  const found = selector || !scope.column ? selectAll(selector) : selectAll(cellSelector).map(controlInCell);
  const elements = new Set(
    found.filter((one) => isInScope(one, scope)).map((element) => retarget(element, use)),
  );
  return describeMatches([...elements].map((element) => ({ element, rank: ranks.exact })));
}

/**
 * Never by position, which would lead to another row once a list has changed.
 * @param {Element} element
 */
function selectorOf(element) {
  // Ids and classes with digits or signs in them are mostly made up anew for each load or release.
  /** @param {string | null} word */
  const isLasting = (word) => /^[A-Za-z][A-Za-z_-]{0,60}\d?$/.test(word ?? "");
  const tag = CSS.escape(element.localName);
  if (isLasting(element.getAttribute("id"))) return `#${element.getAttribute("id")}`;
  const key = ["data-testid", "name"].find((one) => isLasting(element.getAttribute(one)));
  if (key) return `${tag}[${key}="${element.getAttribute(key)}"]`;
  const className = [...element.classList].find(isLasting);
  return className ? `${tag}.${className}` : tag;
}

/** @param {string} ref */
function findByRef(ref) {
  const element = referred.get(ref)?.deref();
  return element?.isConnected ? [describe(element)] : [];
}
