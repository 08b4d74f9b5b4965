/**
 * @param {any} texture
 * @param {number[]} area in the texture's pixels
 * @returns {Promise<any>} a PNG, which is the only form in which the shell hands out pixels
 */
function encode(texture, area) {
  const stream = Gio.MemoryOutputStream.new_resizable();
  return new Promise((resolve, reject) => {
    const done = (/** @type {any} */ _, /** @type {any} */ result) => {
      try {
        Shell.Screenshot.composite_to_stream_finish(result);
        stream.close(null);
        resolve(stream.steal_as_bytes());
      } catch (error) {
        reject(error);
      }
    };
    Shell.Screenshot.composite_to_stream(texture, ...area, 1, null, 0, 0, 1, stream, done);
  });
}

/**
 * @param {number[]} area
 * @param {Sprites[]} hidden
 */
async function captureArea(area, hidden) {
  // The stage is painted aside before the call returns, so the screen never shows the sprites gone.
  for (const sprites of hidden) sprites.layer.hide();
  const painted = new Shell.Screenshot().screenshot_stage_to_content();
  for (const sprites of hidden) sprites.layer.show();
  const [content, scale] = await painted;
  const pixels = area.map((number) => Math.floor(number * scale));
  return { area, bytes: await encode(content.get_texture(), pixels) };
}

/** @param {number} id */
async function captureWindow(id) {
  const window = windowWithId(id);
  const texture = window.get_compositor_private().paint_to_content(null).get_texture();
  return { area: listOf(window.get_buffer_rect()), bytes: await encode(texture, [0, 0, -1, -1]) };
}

// One host's overlay.
class Sprites {
  constructor() {
    this.layer = new Clutter.Actor({ reactive: false });
    /** @type {Map<string, any>} */
    this.actors = new Map();
    global.stage.add_child(this.layer);
  }

  /**
   * @param {{key: string, area: number[], pixels?: number[]}[]} sprites
   * @param {Uint8Array} bytes
   */
  show(sprites, bytes) {
    const old = this.actors;
    this.actors = new Map();
    for (const { key, area, pixels } of sprites) {
      const actor = pixels ? this.makeActor(pixels, bytes) : old.get(key);
      if (!pixels) old.delete(key);
      actor.set_position(area[0], area[1]);
      actor.set_size(area[2], area[3]);
      this.layer.set_child_above_sibling(actor, null);
      this.actors.set(key, actor);
    }
    for (const actor of old.values()) actor.destroy();
  }

  /**
   * @param {number[]} pixels where they begin, and their width and height
   * @param {Uint8Array} bytes
   */
  makeActor([offset, width, height], bytes) {
    const content = St.ImageContent.new_with_preferred_size(width, height);
    const part = new GLib.Bytes(bytes.subarray(offset, offset + width * height * 4));
    const image = [part, Cogl.PixelFormat.RGBA_8888_PRE, width, height, width * 4];
    // From GNOME 48 on, it also takes a context.
    if (content.set_bytes.length > image.length)
      image.unshift(global.stage.context.get_backend().get_cogl_context());
    content.set_bytes(...image);
    const actor = new Clutter.Actor({ content, reactive: false });
    this.layer.add_child(actor);
    return actor;
  }

  destroy() {
    this.layer.destroy();
  }
}
