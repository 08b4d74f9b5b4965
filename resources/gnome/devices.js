/** @param {number} milliseconds */
function pause(milliseconds) {
  return new Promise((resolve) =>
    GLib.timeout_add(GLib.PRIORITY_DEFAULT_IDLE, milliseconds, () => resolve(null)),
  );
}

// Shift, Ctrl, Alt, Super and AltGr.
const heldModifiers = 1 | 4 | 8 | 64 | 128;
const heldButtons = 256 | 512 | 1024;

function keyboardState() {
  const current = KeyboardManager.getKeyboardManager()._current;
  const options = new Gio.Settings({ schema_id: "org.gnome.desktop.input-sources" }).get_strv("xkb-options");
  const state = global.get_pointer()[2];
  return {
    layout: current?.layout ?? "us",
    variant: current?.variant ?? "",
    options: options.join(","),
    capsLock: Boolean(state & Clutter.ModifierType.LOCK_MASK),
    numLock: Boolean(state & Clutter.ModifierType.MOD2_MASK),
    inUse: Boolean(state & (heldModifiers | heldButtons)),
  };
}

/** @param {string} name */
async function useLayout(name) {
  const backend = global.backend;
  // GNOME 50 takes a description, 49 takes names, and earlier ones do not wait. 46 added the model.
  if (Meta.KeymapDescription) {
    const description = Meta.KeymapDescription.new_from_rules("pc105", name, "", "", [name], [name]);
    await backend.set_keymap_async(description, 0, null);
  } else if (backend.set_keymap_async) {
    await backend.set_keymap_async(name, "", "", "pc105", null);
  } else {
    backend.set_keymap(...[name, "", "", ""].slice(0, backend.set_keymap.length));
  }
}

/** @returns {() => Promise<void>} puts the layout that is now in use back */
function rememberLayout() {
  const manager = KeyboardManager.getKeyboardManager();
  // In GNOME 50.0 and 50.1, `reapply` does nothing.
  if (Meta.KeymapDescription) {
    const description = global.backend.get_keymap_description();
    const group = manager._current?.groupIndex ?? 0;
    return () => global.backend.set_keymap_async(description, group, null);
  }
  return async () => {
    manager._currentKeymap = null;
    await (manager._doApply && manager._current ? manager._doApply(manager._current) : manager.reapply());
  };
}

let inputMethodTimer = 0;

// The shell sends keys on a round trip through IBus, but modifiers straight to the application, so that Shift
// is up again before a quick letter arrives. It leaves that out while it knows of no input source.
function bypassInputMethod() {
  const method = Main.inputMethod;
  method._currentSource = null;
  if (inputMethodTimer) GLib.source_remove(inputMethodTimer);
  // At this priority, the keys that wait for the shell come first.
  inputMethodTimer = GLib.timeout_add(GLib.PRIORITY_LOW, 100, () => {
    inputMethodTimer = 0;
    method._onSourceChanged();
    return GLib.SOURCE_REMOVE;
  });
}

// One host's pointer and keyboard. Their events take a turn through the shell's input thread.
class Devices {
  constructor() {
    const backend = global.stage.context?.get_backend() ?? Clutter.get_default_backend();
    const seat = backend.get_default_seat();
    this.pointer = seat.create_virtual_device(Clutter.InputDeviceType.POINTER_DEVICE);
    this.keyboard = seat.create_virtual_device(Clutter.InputDeviceType.KEYBOARD_DEVICE);
    /** @type {{file: any, restore: () => Promise<void>} | null} */
    this.lent = null;
  }

  /** @param {{x: number, y: number}} point */
  async move({ x, y }) {
    const isThere = () => Math.hypot(global.get_pointer()[0] - x, global.get_pointer()[1] - y) < 1.5;
    this.leaveEdge();
    this.pointer.notify_absolute_motion(GLib.get_monotonic_time(), x, y);
    for (let turn = 0; turn < 500 && !isThere(); turn++) await pause(1);
    if (!isThere()) throw new Error("The pointer did not get there: a person or an application holds it.");
    await pause(2);
  }

  // A diagonal jump from a hot corner's barrier counts as a push against it, and opens the overview.
  leaveEdge() {
    const [x, y] = global.get_pointer();
    const area = global.display.get_monitor_geometry(global.display.get_current_monitor());
    const innerX = Math.min(Math.max(x, area.x + 2), area.x + area.width - 3);
    if (innerX !== x) this.pointer.notify_absolute_motion(GLib.get_monotonic_time(), innerX, y);
    if (y < area.y + 2) this.pointer.notify_absolute_motion(GLib.get_monotonic_time(), innerX, area.y + 2);
  }

  async nudge() {
    for (const step of [0.01, -0.01]) this.pointer.notify_relative_motion(GLib.get_monotonic_time(), step, 0);
    await pause(2);
  }

  /** @param {{button: number, downs: boolean[]}} run */
  async buttons({ button, downs }) {
    for (const down of downs) this.pointer.notify_button(GLib.get_monotonic_time(), button, Number(down));
    await pause(2);
  }

  /** @param {{direction: number, notches: number}} turn */
  async wheel({ direction, notches }) {
    for (let notch = 0; notch < notches; notch++) {
      this.pointer.notify_discrete_scroll(GLib.get_monotonic_time(), direction, Clutter.ScrollSource.WHEEL);
      await pause(1);
    }
  }

  /** @param {{keys: [number, boolean][]}} run */
  async keys({ keys }) {
    bypassInputMethod();
    for (const [code, down] of keys) this.keyboard.notify_key(GLib.get_monotonic_time(), code, Number(down));
    await pause(5);
  }

  /**
   * The shell takes a layout only by name, so it is a file for as long as it takes to read.
   * @param {string} [symbols] none for the person's own layout
   */
  async lend(symbols) {
    if (symbols) {
      const folder = GLib.build_filenamev([GLib.get_user_config_dir(), "xkb", "symbols"]);
      const file = Gio.File.new_for_path(`${folder}/clawdcursor`);
      GLib.mkdir_with_parents(folder, 0o700);
      file.replace_contents(symbols, null, false, Gio.FileCreateFlags.PRIVATE, null);
      this.lent ??= { file, restore: rememberLayout() };
      await useLayout("clawdcursor");
    } else if (this.lent) {
      const { file, restore } = this.lent;
      this.lent = null;
      file.delete(null);
      await restore();
    }
  }

  // The shell lets go of what a device still holds when it goes.
  destroy() {
    this.lend();
    this.pointer.run_dispose();
    this.keyboard.run_dispose();
  }
}
