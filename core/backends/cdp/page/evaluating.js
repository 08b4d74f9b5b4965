// For callers' scripts. Unlike the other files, this runs in the page's own world.

/** @param {unknown} value */
function present(value) {
  /** @type {(key: string, inner: unknown) => unknown} */
  const spelled = (_key, inner) => {
    if (typeof inner === "bigint") return String(inner);
    if (inner instanceof Element) return `<${inner.localName}>`;
    const isList =
      inner instanceof NodeList ||
      inner instanceof HTMLCollection ||
      inner instanceof Set ||
      inner instanceof Map;
    return isList ? Array.from(/** @type {Iterable<unknown>} */ (inner)) : inner;
  };
  if (value === undefined) return "(undefined)";
  const text = typeof value === "string" ? value : (JSON.stringify(value, spelled, 2) ?? String(value));
  // More than the host shows, so that it can tell that there was more.
  return text.slice(0, 200_000);
}
