/**
 * @param {any} event
 * @returns {object | null} null for one that a recording does not need
 */
function describeEvent(event) {
  const type = Clutter.EventType;
  const [x, y] = event.type() === type.KEY_PRESS ? global.get_pointer() : event.get_coords();
  // An event's own time is in milliseconds of the same clock, cut to 32 bits.
  const now = GLib.get_monotonic_time();
  const age = (Math.floor(now / 1000) - event.get_time()) | 0;
  const common = { x, y, state: event.get_state(), time: now - 1000 * Math.max(age, 0) };
  switch (event.type()) {
    case type.MOTION:
      return common;
    case type.BUTTON_PRESS:
    case type.BUTTON_RELEASE:
      return { ...common, button: event.get_button(), down: event.type() === type.BUTTON_PRESS };
    case type.SCROLL: {
      // Up, down, left and right. Smooth scrolling is also reported as these notches.
      const wheel = [
        [0, -1],
        [0, 1],
        [-1, 0],
        [1, 0],
      ][event.get_scroll_direction()];
      return wheel ? { ...common, wheel } : null;
    }
    case type.KEY_PRESS:
      // The shell's own dialogs ask for passwords.
      return shellHasInput() ? null : { ...common, symbol: event.get_key_symbol() };
    default:
      return null;
  }
}

/** @type {Set<(event: any) => void>} */
const inputMethodListeners = new Set();

/**
 * Hears each key that has been offered to IBus, as are all while a text field has the focus.
 * @param {(event: any) => void} hear
 * @returns {() => void} ends the watch
 */
function watchInputMethod(hear) {
  const method = Main.inputMethod;
  method.notify_key_event = (/** @type {any} */ event, /** @type {boolean} */ isConsumed) => {
    inputMethodListeners.forEach((listener) => listener(event));
    Clutter.InputMethod.prototype.notify_key_event.call(method, event, isConsumed);
  };
  inputMethodListeners.add(hear);
  return () => {
    inputMethodListeners.delete(hear);
    if (inputMethodListeners.size === 0) delete method.notify_key_event;
  };
}

/**
 * Events on their way to an application pass no extension. But the idle monitor hears of each while it is
 * still the current event. Only in older shells does that include the keys that go to IBus.
 * @param {(event: object) => void} tell
 * @returns {() => void} ends the watch
 */
function watchInput(tell) {
  const monitor = global.backend.get_core_idle_monitor();
  const mostKeysAtIBus = 64;
  /** @type {string[]} */
  let heardKeys = [];
  const keyOf = (/** @type {any} */ event) => `${event.get_time()} ${event.get_key_code()}`;
  const report = (/** @type {any} */ event) => {
    const facts = describeEvent(event);
    if (facts) tell(facts);
  };
  let watch = 0;
  const onActivity = () => {
    watch = monitor.add_user_active_watch(onActivity);
    const event = Clutter.get_current_event();
    // IBus sends a key a second time if it has no use for it.
    if (!event || event.get_flags() & Clutter.EventFlags.FLAG_INPUT_METHOD) return;
    if (event.type() === Clutter.EventType.KEY_PRESS)
      heardKeys = [...heardKeys.slice(-mostKeysAtIBus), keyOf(event)];
    report(event);
  };
  watch = monitor.add_user_active_watch(onActivity);
  const endInputMethodWatch = watchInputMethod((event) => {
    if (event.type() !== Clutter.EventType.KEY_PRESS) return;
    const index = heardKeys.indexOf(keyOf(event));
    if (index >= 0) heardKeys.splice(index, 1);
    else report(event);
  });
  return () => {
    monitor.remove_watch(watch);
    endInputMethodWatch();
  };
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
