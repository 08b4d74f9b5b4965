const objectPath = "/org/clawdcursor/Shell";
const interfaceName = "org.clawdcursor.Shell1";
const interfaceXml = `<node><interface name="${interfaceName}"><method name="Call">
  <arg type="s" direction="in"/><arg type="s" direction="in"/><arg type="ay" direction="in"/>
  <arg type="s" direction="out"/><arg type="ay" direction="out"/>
</method></interface></node>`;

/**
 * @param {string} sender
 * @returns {number} its process, if that runs a program which `clawdcursor doctor --fix` has named, else 0
 */
function pidOfHost(sender) {
  try {
    const bus = ["org.freedesktop.DBus", "/", "org.freedesktop.DBus"];
    const question = new GLib.Variant("(s)", [sender]);
    const reply = Gio.DBus.session.call_sync(
      ...bus,
      "GetConnectionUnixProcessID",
      question,
      null,
      0,
      2000,
      null,
    );
    const [pid] = reply.deepUnpack();
    // A host goes on running while its file is replaced by an upgrade.
    const program = GLib.file_read_link(`/proc/${pid}/exe`).replace(/ \(deleted\)$/, "");
    const [, list] = GLib.file_get_contents(`${Main.extensionManager.lookup(uuid).path}/hosts.json`);
    return JSON.parse(new TextDecoder().decode(list)).programs.includes(program) ? pid : 0;
  } catch {
    return 0;
  }
}

// One connection of a host, and all that must end with it.
class Client {
  /**
   * @param {string} sender
   * @param {number} pid
   * @param {() => void} vanished
   */
  constructor(sender, pid, vanished) {
    this.pid = pid;
    const watch = Gio.bus_watch_name_on_connection(Gio.DBus.session, sender, 0, null, vanished);
    /** @type {(() => void)[]} */
    this.endings = [() => Gio.bus_unwatch_name(watch)];
    /** @type {Devices | null} */
    this.ownDevices = null;
    /** @type {Sprites | null} */
    this.sprites = null;
    this.tell = (/** @type {object} */ event) => {
      const text = new GLib.Variant("(s)", [JSON.stringify(event)]);
      Gio.DBus.session.emit_signal(sender, objectPath, interfaceName, "Event", text);
    };
  }

  get devices() {
    return (this.ownDevices ??= new Devices());
  }

  destroy() {
    this.endings.forEach((end) => end());
    this.ownDevices?.destroy();
    this.sprites?.destroy();
  }
}

class Service {
  constructor() {
    /** @type {Map<string, Client>} */
    this.clients = new Map();
    this.copies = 0;
  }

  enable() {
    this.indicator = new PanelMenu.Button(0.5, "clawdcursor is connected to this desktop", true);
    this.indicator.add_child(
      new St.Icon({ icon_name: "input-mouse-symbolic", style_class: "system-status-icon" }),
    );
    this.indicator.style = "color: #3380ff";
    Main.panel.addToStatusArea(uuid, this.indicator);
    this.indicator.hide();
    this.copyHandler = global.display
      .get_selection()
      .connect("owner-changed", (/** @type {any[]} */ ...signal) => {
        if (signal[1] === Meta.SelectionType.SELECTION_CLIPBOARD && signal[2]) this.copies++;
      });
    this.exported = Gio.DBusExportedObject.wrapJSObject(interfaceXml, this);
    this.exported.export(Gio.DBus.session, objectPath);
    Gio.DBus.session.emit_signal(null, objectPath, interfaceName, "Started", null);
  }

  disable() {
    this.exported.unexport();
    global.display.get_selection().disconnect(this.copyHandler);
    [...this.clients.keys()].forEach((sender) => this.drop(sender));
    this.indicator.destroy();
  }

  /** @param {string} sender */
  drop(sender) {
    this.clients.get(sender)?.destroy();
    this.clients.delete(sender);
    this.indicator.visible = this.clients.size > 0;
  }

  /** @param {string} sender */
  admit(sender) {
    const pid = this.clients.has(sender) ? 0 : pidOfHost(sender);
    if (pid !== 0) this.clients.set(sender, new Client(sender, pid, () => this.drop(sender)));
    this.indicator.visible = this.clients.size > 0;
    return this.clients.get(sender);
  }

  /**
   * @param {Client} client
   * @param {any} facts
   * @param {Uint8Array} bytes
   * @returns {Record<string, () => any>}
   */
  verbs(client, facts, bytes) {
    const clipboard = St.Clipboard.get_default();
    return {
      hello: () => ({ copies: client.devices && this.copies, version: Config.PACKAGE_VERSION }),
      scene,
      hit: () => ({ window: windowIdAt(facts.x, facts.y) }),
      activate: () => activate(facts.window),
      minimize: () => windowWithId(facts.window).minimize(),
      capture: () => {
        const own = [...this.clients.values()].filter((other) => other.pid === client.pid);
        return captureArea(
          facts.area,
          own.flatMap((other) => other.sprites ?? []),
        );
      },
      captureWindow: () => captureWindow(facts.window),
      show: () => (client.sprites ??= new Sprites()).show(facts.sprites, bytes),
      keyboard: keyboardState,
      move: () => client.devices.move(facts),
      nudge: () => client.devices.nudge(),
      buttons: () => client.devices.buttons(facts),
      wheel: () => client.devices.wheel(facts),
      keys: () => client.devices.keys(facts),
      lend: () => client.devices.lend(facts.symbols),
      readClipboard: () =>
        new Promise((resolve) =>
          clipboard.get_text(St.ClipboardType.CLIPBOARD, (/** @type {any[]} */ ...got) =>
            resolve({ text: got[1] }),
          ),
        ),
      writeClipboard: () => clipboard.set_text(St.ClipboardType.CLIPBOARD, facts.text),
      watchInput: () => void client.endings.push((facts.swallows ? swallowPointer : watchInput)(client.tell)),
      watchKey: () => void client.endings.push(watchKey(facts.accelerator, client.tell)),
    };
  }

  /**
   * @param {[string, string, Uint8Array]} parameters
   * @param {any} invocation
   */
  async CallAsync([verb, json, given], invocation) {
    const client = this.admit(invocation.get_sender());
    if (!client)
      return invocation.return_dbus_error("org.clawdcursor.Stranger", "Only clawdcursor may call this.");
    try {
      const act = this.verbs(client, JSON.parse(json), given)[verb];
      if (!act) return invocation.return_dbus_error("org.clawdcursor.Outdated", verb);
      const { bytes, ...facts } = (await act()) ?? {};
      const payload = GLib.Variant.new_from_bytes(
        new GLib.VariantType("ay"),
        bytes ?? new GLib.Bytes(null),
        true,
      );
      invocation.return_value(
        GLib.Variant.new_tuple([GLib.Variant.new_string(JSON.stringify(facts)), payload]),
      );
    } catch (error) {
      invocation.return_dbus_error(
        "org.clawdcursor.Failed",
        error instanceof Error ? error.message : String(error),
      );
    }
  }
}
