// Sent with every call. The other files are sent once for each document, and api.js leaves its way in behind.

/**
 * @param {unknown[]} call A function's name, then its arguments.
 * @returns {object | null} Null if this document has not been sent the rest yet.
 */
function enter(call) {
  const installed = Reflect.get(globalThis, Symbol.for("clawdcursor"));
  return installed ? installed(call) : null;
}
