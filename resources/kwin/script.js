// Runs inside KWin 5 or 6. A script can only call out, so it keeps asking the host for its next order.

/** @returns {any[]} from the bottom up */
function allWindows() {
  const windows = workspace.windowList ? workspace.windowList() : workspace.clientList();
  return Array.from(windows).sort((a, b) => a.stackingOrder - b.stackingOrder);
}

const activeProperty = workspace.windowList ? "activeWindow" : "activeClient";

/** @param {any} window */
function idOf(window) {
  const digits = window ? String(window.internalId).replace(/[^0-9a-f]/g, "") : "0";
  return parseInt(digits.slice(-12), 16);
}

/** @param {any} rect */
function listOf(rect) {
  return [rect.x, rect.y, rect.width, rect.height];
}

/** @param {any} window */
function kindOf(window) {
  if (window.tooltip || window.notification || window.onScreenDisplay || window.splash) return "notice";
  if (window.dock || window.desktopWindow) return "shell";
  if (window.popupWindow) return "popup";
  return window.dialog || window.transient ? "dialog" : "normal";
}

/** @param {any} window */
function isOnThisDesktop(window) {
  if (window.onAllDesktops || window.popupWindow) return true;
  return workspace.windowList
    ? window.desktops.includes(workspace.currentDesktop)
    : window.desktop === workspace.currentDesktop;
}

/** @param {any} window */
function isInThisActivity(window) {
  const activities = Array.from(window.activities || []);
  return activities.length === 0 || activities.includes(workspace.currentActivity);
}

/** @param {any} window */
function describe(window) {
  const frame = window.frameGeometry;
  const buffer = window.bufferGeometry || frame;
  // KWin 5 has no clientGeometry. A buffer lies inside a frame that KWin draws, and around one that it does not.
  const inner = window.clientGeometry || (buffer.height < frame.height ? buffer : frame);
  return {
    id: idOf(window),
    handle: String(window.internalId),
    owner: idOf(window.transientFor),
    pid: window.pid,
    class: String(window.resourceClass),
    title: window.caption || "",
    kind: kindOf(window),
    bounds: listOf(inner),
    surface: listOf(window.bufferGeometry || inner),
    frame: listOf(window.frameGeometry),
    minimized: window.minimized || window.hidden || !isOnThisDesktop(window) || !isInThisActivity(window),
    modal: window.modal,
  };
}

/** @param {{verb: string, window?: number}} order */
function obey(order) {
  const windows = allWindows().filter((window) => !window.deleted);
  const target = windows.find((window) => idOf(window) === order.window);
  if (target && order.verb === "activate") workspace[activeProperty] = target;
  if (target && order.verb === "minimize") target.minimized = true;
  return {
    windows: windows.map(describe).reverse(),
    listsXPopups: Boolean(workspace.windowList),
    focused: idOf(workspace[activeProperty]),
    pointer: [workspace.cursorPos.x, workspace.cursorPos.y],
  };
}

/** @param {object} answer */
function askForOrder(answer) {
  callDBus(
    given.host,
    "/",
    "org.clawdcursor.Script",
    "Next",
    JSON.stringify(answer),
    (/** @type {string} */ order) => {
      try {
        askForOrder(obey(JSON.parse(order)));
      } catch (error) {
        askForOrder({ error: String(error) });
      }
    },
  );
}

if (given.shortcut) {
  registerShortcut(`clawdcursor ${given.shortcut}`, "clawdcursor", given.shortcut, () =>
    callDBus(given.host, "/", "org.clawdcursor.Script", "Pressed"),
  );
}
askForOrder({});
