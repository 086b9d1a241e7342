const VERTEX = "attribute vec4 p;void main(){gl_Position=p;}";
const SHEET_WIDTH = 1024;
const MAX_RETRIES = 6;

const badges = new Map();
const visible = new Set();
const programs = new Map();
const settings = {};

// A badge that mounts takes over from one that has just gone, so that a remount keeps its picture.
const justRemoved = [];
const freeSlots = [];
let slotCount = 0;

let sheet;
/** Firefox reads the whole sheet back for each copy, so there the chips copy from one 2D copy of it. */
let relay;
let gl;
let compilesInBackground;
let maxSize = 4096;
let connectedAt;
let retries = 0;

let supported;
let sizes;
let sight;
let reducedMotion;
let firstPixelRatio;

let moving = [];
let runQueued;
let looping;
let timer;
let poll;
let frame = 0;
let lastFrame;
let nextFrame;
let workPerFrame = 0;

// WebGL's constants stand as numbers, which are the same everywhere and make the bundle smaller.
function connect() {
  sheet = document.createElement("canvas");
  if (/Gecko\//.test(navigator.userAgent)) relay = document.createElement("canvas");
  const context = (gl = sheet.getContext("webgl", { alpha: false, antialias: false, depth: false }));
  connectedAt = performance.now();
  if (!context) return false;
  sheet.addEventListener("webglcontextlost", () => gl === context && reconnect());
  compilesInBackground = context.getExtension("KHR_parallel_shader_compile");
  context.bindBuffer(0x8892 /* ARRAY_BUFFER */, context.createBuffer());
  context.bufferData(0x8892 /* ARRAY_BUFFER */, new Float32Array([-1, -1, 3, -1, -1, 3]), 0x88e4 /* STATIC_DRAW */);
  context.enableVertexAttribArray(0);
  context.vertexAttribPointer(0, 2, 0x1406 /* FLOAT */, false, 0, 0);
  return true;
}

/** Asks for a new context, since a browser may never give an evicted one back. Chips keep their last frame. */
function reconnect() {
  gl = null;
  programs.clear();
  if (performance.now() - connectedAt > 10_000) retries = 0;
  if (retries < MAX_RETRIES) setTimeout(() => (connect() ? refresh() : reconnect()), 250 << retries++);
  queueRun();
}

function start() {
  try {
    sizes = new ResizeObserver((entries) => {
      for (const { target, contentRect } of entries) {
        const badge = badges.get(target);
        if (!badge) continue;
        // Intersections are reported after the first paint, which would show the fallback for a frame.
        const { top, bottom, left, right } = target.getBoundingClientRect();
        if (!badge.box && bottom > 0 && right > 0 && top < innerHeight && left < innerWidth) visible.add(badge);
        badge.box = contentRect;
        badge.stale = true;
      }
      queueRun();
    });
    sight = new IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries) {
        const badge = badges.get(target);
        if (badge) visible[isIntersecting ? "add" : "delete"](badge);
      }
      queueRun();
    });
    reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
    reducedMotion.addEventListener("change", queueRun);
    document.addEventListener("visibilitychange", queueRun);
    firstPixelRatio = devicePixelRatio;
    watchPixelRatio();
    return connect();
  } catch {
    return false;
  }
}

/** Zooming, or moving to another screen, resizes nothing in CSS pixels. */
function watchPixelRatio() {
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchPixelRatio, { once: true });
  refresh();
}

function refresh() {
  for (const badge of badges.values()) badge.stale = true;
  queueRun();
}

function queueRun() {
  if (!runQueued) queueMicrotask(run);
  runQueued = true;
}

/** Draws what is out of date, and is the one place that starts and stops the loop. */
function run() {
  runQueued = false;
  for (const badge of justRemoved.splice(0).reverse()) freeSlots.push(badge.slot);
  // Tall chips first, so that the sheet's rows waste little.
  const shown = [...visible].filter(({ box }) => box?.width && box.height).sort((a, b) => b.box.height - a.box.height);
  draw(shown.filter((badge) => badge.stale));

  const still = !gl || settings.paused || document.hidden || reducedMotion.matches;
  moving = shown.filter(
    ({ options, shader }) => !still && !options.paused && options.speed !== 0 && programs.get(shader)?.linked !== false,
  );
  if (!moving.length) {
    clearTimeout(timer);
    cancelAnimationFrame(frame);
  } else if (!looping) {
    lastFrame = nextFrame = performance.now();
    frame = requestAnimationFrame(tick);
  }
  looping = moving.length > 0;
}

function tick(now) {
  const begun = performance.now();
  // At least half of each frame is left to the page.
  const interval = Math.max(1000 / (settings.fps > 0 ? settings.fps : 30), 2 * workPerFrame);
  // A stall must not jump the picture, and a low frame rate must not slow it.
  const seconds = Math.max(0, Math.min(now - lastFrame, 2 * interval + 100)) / 1000;
  lastFrame = now;
  for (const badge of moving) badge.clock += seconds * (badge.options.speed ?? 1) || 0;
  draw(moving, true);

  const ended = performance.now();
  workPerFrame += (Math.min(ended - begun, 2 * interval) - workPerFrame) / 4;
  // A timer sleeps through the refreshes between frames, where an empty callback would wake the whole pipeline.
  nextFrame = Math.max(nextFrame, begun - interval / 2) + interval;
  timer = setTimeout(() => (frame = requestAnimationFrame(tick)), nextFrame - ended);
}

/** Compiles on first use. Gives nothing while the driver is busy, or if the shader is broken. */
function programFor(context, shader) {
  let program = programs.get(shader);
  if (!program) {
    const handle = context.createProgram();
    for (const [type, source] of [
      [0x8b31 /* VERTEX_SHADER */, VERTEX],
      [0x8b30 /* FRAGMENT_SHADER */, shader],
    ]) {
      const part = context.createShader(type);
      if (!part) return;
      context.shaderSource(part, source);
      context.compileShader(part);
      context.attachShader(handle, part);
    }
    context.bindAttribLocation(handle, 0, "p");
    context.linkProgram(handle);
    const locations = {};
    const uniform = (name) => (locations[name] ??= [context.getUniformLocation(handle, name)])[0];
    programs.set(shader, (program = { handle, uniform }));
  }
  if (program.linked === undefined) {
    if (compilesInBackground && !context.getProgramParameter(program.handle, 0x91b1 /* COMPLETION_STATUS_KHR */)) {
      clearTimeout(poll);
      poll = setTimeout(queueRun, 8);
      return;
    }
    program.linked = !!context.getProgramParameter(program.handle, 0x8b82 /* LINK_STATUS */);
    if (!program.linked) queueRun();
  }
  return program.linked ? program : undefined;
}

/** Lays the badges out in rows, and paints as many sheets as they need. */
function draw(list, mayShrink) {
  // Denser than 2x costs much and shows little, unless someone has zoomed in to look.
  const ratio = devicePixelRatio > firstPixelRatio ? devicePixelRatio : Math.min(devicePixelRatio, 2);
  let cells = [];
  let x = 0,
    y = 0,
    right = 0,
    top = 0;
  for (const badge of list) {
    const program = gl && programFor(gl, badge.shader);
    if (!program) continue;
    const box = badge.box;
    const scale = Math.min(ratio, maxSize / box.width, maxSize / box.height);
    const width = Math.round(box.width * scale) || 1;
    const height = Math.round(box.height * scale) || 1;
    const time = badge.clock % LAP;
    const isFading = time !== badge.clock && Math.abs(time) < FADE;
    for (const moment of isFading ? [time, time + Math.sign(badge.clock) * LAP] : [time]) {
      if (x + width > Math.min(Math.max(SHEET_WIDTH, right), maxSize)) [x, y] = [0, top];
      if (y + height > maxSize) {
        paint(cells, right, top);
        cells = [];
        x = y = right = top = 0;
        mayShrink = false;
      }
      cells.push([badge, program, x, y, width, height, moment]);
      x += width;
      right = Math.max(right, x);
      top = Math.max(top, y + height);
    }
  }
  if (cells.length) paint(cells, right, top, mayShrink);
}

/** All the draws, then all the copies: each switch between the two makes the browser wait for the GPU. */
function paint(cells, right, top, mayShrink) {
  if (!gl) return;
  // A copy costs by the size of the whole sheet.
  const shrink = mayShrink && sheet.width * sheet.height > 1.5 * right * top;
  if (shrink || sheet.width < right) sheet.width = right;
  if (shrink || sheet.height < top) sheet.height = top;

  for (const [badge, { handle, uniform }, x, y, width, height, time] of cells) {
    gl.useProgram(handle);
    gl.viewport(x, y, width, height);
    gl.uniform2f(uniform("{{ uniforms.origin }}"), x, y);
    gl.uniform2f(uniform("{{ uniforms.resolution }}"), width, height);
    gl.uniform1f(uniform("{{ uniforms.seed }}"), badge.options.seed ?? (badge.slot * SEED_STEP) % 1);
    gl.uniform1f(uniform("{{ uniforms.time }}"), time);
    badge.inputs?.bind(gl, uniform);
    gl.drawArrays(4 /* TRIANGLES */, 0, 3);
  }

  if (gl.isContextLost()) return reconnect();
  if (gl.drawingBufferWidth < sheet.width || gl.drawingBufferHeight < sheet.height) {
    // The GPU's limit is lower than ours.
    sheet.width = sheet.height = 1;
    maxSize /= 2;
    return maxSize < 64 ? reconnect() : refresh();
  }
  if (relay) {
    relay.width = sheet.width;
    relay.height = sheet.height;
    relay.getContext("2d")?.drawImage(sheet, 0, 0);
  }
  for (const [badge, , x, y, width, height, time] of cells) {
    const { canvas } = badge;
    // Resizing clears a canvas, so it waits until there is a picture to put there.
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    const context = canvas.getContext("2d");
    if (!context) continue;
    // The lap that has ended fades out over the new one.
    context.globalAlpha = Math.min(1 - (Math.abs(time) - LAP) / FADE, 1);
    context.drawImage(relay ?? sheet, x, sheet.height - y - height, width, height, 0, 0, width, height);
    if (badge.stale) canvas.toggleAttribute("data-live", true);
    badge.stale = false;
  }
}

function add(canvas, shader, options, inputs) {
  if (!(supported ??= start())) return null;
  const earlier = badges.get(canvas);
  if (earlier) remove(earlier);
  const heir = justRemoved.shift();
  const slot = heir?.slot ?? freeSlots.pop() ?? slotCount++;
  const clock = heir && heir.options.time === undefined ? heir.clock : 0;
  const badge = { canvas, shader, inputs, options: {}, slot, clock };
  const update = (changes) => {
    if (badges.get(canvas) !== badge) return;
    Object.assign(badge.options, changes);
    if (Number.isFinite(changes.time)) badge.clock = changes.time;
    inputs?.update(changes);
    badge.stale = true;
    queueRun();
  };
  badges.set(canvas, badge);
  sizes.observe(canvas);
  sight.observe(canvas);
  update(options);
  return Object.assign(() => remove(badge), { update });
}

function remove(badge) {
  if (badges.get(badge.canvas) !== badge) return;
  badges.delete(badge.canvas);
  visible.delete(badge);
  sizes.unobserve(badge.canvas);
  sight.unobserve(badge.canvas);
  badge.inputs?.release();
  justRemoved.push(badge);
  queueRun();
}

function configure(changes) {
  Object.assign(settings, changes);
  if (supported) queueRun();
}

// The first copy of this module on a page serves the rest, so hot reloads and second bundles share its context.
const own = { add, configure };
const shared = () => (globalThis[Symbol.for("badgekit.1")] ??= own);

/** Draws a preset on a canvas that CSS gives a size. Without WebGL, or for an unknown preset, it gives `null`. */
export function registerBadge(canvas, preset, options = {}) {
  const shader = FRAGMENT[preset];
  if (!canvas || typeof shader !== "string") return null;
  //% if inputs
  if (Object.hasOwn(INPUTS, preset)) {
    const inputs = inputsFor(canvas, INPUTS[preset], () => handle?.update({}));
    const handle = shared().add(canvas, shader, options, inputs);
    return handle;
  }
  //% endif
  return shared().add(canvas, shader, options);
}

/** Sets the frame rate or the pause for every badge on the page. */
export function configureBadges(changes) {
  shared().configure(changes);
}
//% if inputs

const MAX_TEXTURE_SIZE = 2048;

const pictures = new Map();
let swatch;

/** Under a transition or an animation of the page's, the canvas would still report the colour that it had before. */
function computedColor(color, canvas) {
  const { style } = canvas;
  const own = style.cssText;
  const readWith = (value) => {
    style.cssText = own;
    style.setProperty("transition", "none", "important");
    if (value) style.setProperty("color", value, "important");
    return getComputedStyle(canvas).color;
  };
  const computed = readWith(color);
  // Or the way back would start a transition.
  readWith("");
  style.cssText = own;
  return computed;
}

/** Any CSS colour, `var()` included, as the badge's own canvas would see it. */
function channelsOf(color, canvas) {
  swatch ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!swatch || !CSS.supports("color", color)) return [];
  swatch.fillStyle = computedColor(color, canvas);
  swatch.clearRect(0, 0, 1, 1);
  swatch.fillRect(0, 0, 1, 1);
  return [...swatch.getImageData(0, 0, 1, 1).data.slice(0, 3)].map((channel) => channel / 255);
}

function copyOf(source) {
  const copy = document.createElement("canvas");
  const sized = source ?? {};
  const fit = (size = 1) => Math.min(2 ** Math.ceil(Math.log2(size || 1)), MAX_TEXTURE_SIZE);
  copy.width = fit(sized.naturalWidth || sized.width);
  copy.height = fit(sized.naturalHeight || sized.height);
  const context = copy.getContext("2d");
  context.imageSmoothingQuality = "high";
  if (source) context.drawImage(source, 0, 0, copy.width, copy.height);
  return copy;
}

function bindPicture(context, source) {
  const picture = pictures.get(source);
  const isCurrent = picture.owner === context && picture.copy;
  if (picture.owner !== context) Object.assign(picture, { owner: context, texture: context.createTexture() });
  const { TEXTURE_2D, RGBA, UNSIGNED_BYTE } = context;
  context.bindTexture(TEXTURE_2D, picture.texture);
  if (isCurrent) return;
  context.pixelStorei(context.UNPACK_FLIP_Y_WEBGL, true);
  try {
    context.texImage2D(TEXTURE_2D, 0, RGBA, RGBA, UNSIGNED_BYTE, (picture.copy ??= copyOf(source)));
  } catch {
    // Cross-origin, broken or empty: the slot stays transparent.
    context.texImage2D(TEXTURE_2D, 0, RGBA, RGBA, UNSIGNED_BYTE, (picture.copy = copyOf(undefined)));
  }
  context.generateMipmap(TEXTURE_2D);
  context.texParameteri(TEXTURE_2D, context.TEXTURE_MIN_FILTER, context.LINEAR_MIPMAP_LINEAR);
  context.texParameteri(TEXTURE_2D, context.TEXTURE_WRAP_S, context.CLAMP_TO_EDGE);
  context.texParameteri(TEXTURE_2D, context.TEXTURE_WRAP_T, context.CLAMP_TO_EDGE);
}

/** Counts a badge in or out of a picture's users, and frees the picture with its last one. */
function countUser(source, change) {
  const picture = pictures.get(source) ?? { users: 0 };
  pictures.set(source, picture);
  if ((picture.users += change)) return;
  picture.owner?.deleteTexture(picture.texture);
  pictures.delete(source);
}

function inputsFor(canvas, declared, redraw) {
  const given = new Map();
  const values = new Map();
  const sources = new Map();

  const reload = (source) => {
    const picture = source && pictures.get(source);
    if (picture) picture.copy = undefined;
  };
  const onLoad = (event) => {
    reload(event.target);
    redraw();
  };
  const empty = (name) => {
    const source = sources.get(name);
    if (sources.delete(name)) countUser(source, -1);
    if (source instanceof Image && ![...sources.values()].includes(source)) source.removeEventListener("load", onLoad);
  };
  /** A value of the wrong shape leaves the default in place. */
  const valueOf = (name, defaults) => {
    const parts = [given.get(name)].flat(2);
    const numbers = parts.flatMap((part) => (typeof part === "string" ? channelsOf(part, canvas) : part));
    return numbers.length === defaults.length && numbers.every(Number.isFinite) ? numbers : defaults;
  };
  /** Whether `changes` names `name`, or clears the whole group. */
  const names = (changes, group, name) => group in changes && (!changes[group] || Object.hasOwn(changes[group], name));

  return {
    update(changes) {
      for (const [name] of declared.params) {
        if (!names(changes, "params", name)) continue;
        given.set(name, changes.params?.[name]);
        values.delete(name);
      }
      for (const name of declared.textures) {
        const named = names(changes, "textures", name);
        if (!named && sources.has(name)) continue;
        const source = (named && changes.textures?.[name]) || undefined;
        countUser(source, 1);
        empty(name);
        sources.set(name, source);
        reload(source);
        if (source instanceof Image) source.addEventListener("load", onLoad);
      }
    },
    bind(context, uniform) {
      for (const [name, width, defaults] of declared.params) {
        // Colours are resolved here, when the canvas is sure to be in the document.
        if (!values.has(name)) values.set(name, valueOf(name, defaults));
        context[`uniform${width}fv`](uniform(`{{ prefix }}${name}`), values.get(name));
      }
      declared.textures.forEach((name, unit) => {
        context.activeTexture(context.TEXTURE0 + unit);
        bindPicture(context, sources.get(name));
        context.uniform1i(uniform(`{{ prefix }}${name}`), unit);
      });
    },
    release: () => declared.textures.forEach(empty),
  };
}
//% endif
