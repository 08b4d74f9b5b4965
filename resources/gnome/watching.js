/**
 * Events on their way to an application pass no extension, so the pointer is polled.
 * @param {(event: object) => void} tell
 * @returns {() => void} ends the watch
 */
function watchPointer(tell) {
  let [lastX, lastY, lastState] = global.get_pointer();
  const timer = GLib.timeout_add(GLib.PRIORITY_HIGH, 4, () => {
    const [x, y, state] = global.get_pointer();
    // It happened some time since the last look.
    const place = { x, y, state, time: GLib.get_monotonic_time() - 4000 };
    if (x !== lastX || y !== lastY) tell(place);
    buttonMasks.forEach((mask, index) => {
      if ((state ^ lastState) & mask) tell({ ...place, button: index + 1, down: Boolean(state & mask) });
    });
    [lastX, lastY, lastState] = [x, y, state];
    return GLib.SOURCE_CONTINUE;
  });
  return () => GLib.source_remove(timer);
}

/** @type {Set<any>} */
const shields = new Set();

/**
 * Takes the clicks from every application.
 * @param {(event: object) => void} tell
 * @returns {() => void} ends that
 */
function swallowPointer(tell) {
  const shield = new Clutter.Actor({ reactive: true, width: global.stage.width, height: global.stage.height });
  shield.connect("button-release-event", (/** @type {any} */ _, /** @type {any} */ event) => {
    const [x, y] = event.get_coords();
    tell({ x, y, button: event.get_button(), down: false, time: GLib.get_monotonic_time() });
    return Clutter.EVENT_STOP;
  });
  global.stage.add_child(shield);
  shields.add(shield);
  return () => {
    shields.delete(shield);
    shield.destroy();
  };
}

/**
 * Each key is grabbed once, however many hosts want it.
 * @type {Map<string, {listeners: Set<(event: object) => void>, release: () => void}>}
 */
const grabs = new Map();

/** @param {string} accelerator */
function grabKey(accelerator) {
  const action = global.display.grab_accelerator(accelerator, Meta.KeyBindingFlags.IGNORE_AUTOREPEAT);
  if (action === Meta.KeyBindingAction.NONE) throw new Error("GNOME already uses that key.");
  const name = Meta.external_binding_name_for_action(action);
  Main.wm.allowKeybinding(name, Shell.ActionMode.ALL);
  /** @type {Set<(event: object) => void>} */
  const listeners = new Set();
  const handler = global.display.connect("accelerator-activated", async (/** @type {any[]} */ ...signal) => {
    if (signal[1] !== action) return;
    listeners.forEach((tell) => tell({ down: true }));
    // Of a key's release, the shell shows only that of its modifiers.
    while (listeners.size > 0 && global.get_pointer()[2] & heldModifiers) await pause(20);
    listeners.forEach((tell) => tell({ down: false }));
  });
  const release = () => {
    global.display.disconnect(handler);
    global.display.ungrab_accelerator(action);
    Main.wm.allowKeybinding(name, Shell.ActionMode.NONE);
  };
  return { listeners, release };
}

/**
 * @param {string} accelerator
 * @param {(event: object) => void} tell
 * @returns {() => void} ends the watch
 */
function watchKey(accelerator, tell) {
  const grab = grabs.get(accelerator) ?? grabKey(accelerator);
  grabs.set(accelerator, grab);
  grab.listeners.add(tell);
  return () => {
    grab.listeners.delete(tell);
    if (grab.listeners.size > 0) return;
    grab.release();
    grabs.delete(accelerator);
  };
}
