// Stands for the shell's own panel, overview and dialogs.
const shellId = 1;

/** @param {any} rect */
function listOf(rect) {
  return [rect.x, rect.y, rect.width, rect.height];
}

/** @param {any} window */
function kindOf(window) {
  const type = Meta.WindowType;
  const is = (/** @type {number[]} */ ...types) => types.includes(window.get_window_type());
  if (is(type.TOOLTIP, type.NOTIFICATION, type.SPLASHSCREEN, type.DND)) return "notice";
  if (is(type.DOCK, type.DESKTOP)) return "shell";
  if (is(type.DROPDOWN_MENU, type.POPUP_MENU, type.COMBO, type.OVERRIDE_OTHER)) return "popup";
  return is(type.DIALOG, type.MODAL_DIALOG) || window.get_transient_for() ? "dialog" : "normal";
}

/** @param {any} window */
function describe(window) {
  const frame = window.get_frame_rect();
  const x11 = window.get_client_type() === Meta.WindowClientType.X11;
  const isFramed = x11 && window.decorated;
  const bounds = isFramed ? window.frame_rect_to_client_rect(frame) : frame;
  return {
    id: window.get_id(),
    owner: window.get_transient_for()?.get_id() ?? 0,
    pid: window.get_pid(),
    class: window.get_wm_class() ?? "",
    title: window.get_title() ?? "",
    kind: kindOf(window),
    bounds: listOf(bounds),
    surface: listOf(isFramed ? bounds : window.get_buffer_rect()),
    frame: listOf(frame),
    minimized:
      window.minimized || !window.located_on_workspace(global.workspace_manager.get_active_workspace()),
    modal: window.get_window_type() === Meta.WindowType.MODAL_DIALOG,
    x11,
  };
}

/** @returns {any[]} topmost first */
function allWindows() {
  const actors = global.get_window_actors().filter((/** @type {any} */ actor) => !actor.is_destroyed());
  return actors.map((/** @type {any} */ actor) => actor.meta_window).reverse();
}

/** @param {number} id */
function windowWithId(id) {
  const found = allWindows().find((window) => window.get_id() === id);
  if (!found) throw new Error("The window has closed.");
  return found;
}

function shellHasInput() {
  return Main.modalCount > 0 || Main.overview.visible;
}

function shellWindow() {
  const panel = Main.layoutManager.panelBox;
  const area = listOf(shellHasInput() ? global.stage : panel);
  const pid = new Gio.Credentials().get_unix_pid();
  const minimized = !shellHasInput() && !panel.visible;
  const places = { bounds: area, surface: area, frame: area };
  return { id: shellId, pid, class: "gnome-shell", title: "GNOME Shell", kind: "shell", minimized, ...places };
}

function monitors() {
  // With fractional scaling the stage counts in logical pixels, and without it in real ones.
  const density = Math.max(
    1,
    ...global.stage.peek_stage_views().map((/** @type {any} */ view) => view.get_scale()),
  );
  const primary = Main.layoutManager.primaryIndex;
  /** @type {any[]} */
  const all = [...Main.layoutManager.monitors];
  return all
    .sort((a, b) => Number(b.index === primary) - Number(a.index === primary))
    .map((monitor) => ({ area: listOf(monitor), density, zoom: density > 1 ? 1 : monitor.geometry_scale }));
}

function scene() {
  let focus = global.display.focus_window;
  // A menu that holds the keyboard has the focus, where we give that to its window.
  const isMenu = (/** @type {any} */ window) =>
    window && kindOf(window) === "popup" && window.get_transient_for();
  const grabbed = Boolean(isMenu(focus));
  while (isMenu(focus)) focus = focus.get_transient_for();
  // Toolkits, and the shell itself, keep specks of windows for their own use.
  const windows = allWindows()
    .map(describe)
    .filter((window) => window.kind !== "popup" || window.bounds[2] > 10);
  const popups = shellHasInput() ? [] : windows.filter((window) => window.kind === "popup");
  return {
    monitors: monitors(),
    windows: [...popups, shellWindow(), ...windows.filter((window) => !popups.includes(window))],
    focused: shellHasInput() ? shellId : (focus?.get_id() ?? 0),
    grabbed,
    pointer: global.get_pointer().slice(0, 2),
  };
}

/**
 * @param {number} x
 * @param {number} y
 */
function windowIdAt(x, y) {
  if (shellHasInput()) return shellId;
  // A pick would find only the shield.
  const holdsPoint = (
    /** @type {{minimized: boolean, frame: number[]}} */ { minimized, frame: [left, top, width, height] },
  ) => !minimized && x >= left && y >= top && x < left + width && y < top + height;
  if (shields.size > 0) return scene().windows.find(holdsPoint)?.id ?? 0;
  let actor = global.stage.get_actor_at_pos(Clutter.PickMode.REACTIVE, x, y);
  for (; actor; actor = actor.get_parent()) {
    if (actor instanceof Meta.WindowActor) return actor.meta_window.get_id();
    if (actor === global.window_group) return 0;
    if (actor === Main.uiGroup) return shellId;
  }
  return 0;
}

/** @param {number} id */
function activate(id) {
  if (id !== shellId) Main.activateWindow(windowWithId(id));
}
