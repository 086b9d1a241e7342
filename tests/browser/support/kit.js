// The helpers that a test gets inside the page.
import * as painters from "./painters.js";

const errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));

/** Wraps a method: `replacement` gets the original, bound, and then the arguments. */
function patch(owner, name, replacement) {
  const original = owner[name];
  owner[name] = function (...args) {
    return replacement.call(this, original.bind(this), ...args);
  };
}

/** Counts the calls of a method in `.calls`. */
function spy(owner, name) {
  const counter = { calls: 0 };
  patch(owner, name, (original, ...args) => (counter.calls++, original(...args)));
  return counter;
}

const pageContexts = [];
const draws = new Map();
patch(HTMLCanvasElement.prototype, "getContext", (original, type, options) => {
  const context = original(type, options);
  if (type.startsWith("webgl") && context) pageContexts.push(context);
  return context;
});
patch(CanvasRenderingContext2D.prototype, "drawImage", function (original, ...args) {
  draws.set(this.canvas, (draws.get(this.canvas) ?? 0) + 1);
  return original(...args);
});

const warnings = [];
console.warn = (message) => warnings.push(message);

const wait = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

async function until(condition) {
  for (const start = performance.now(); !condition(); await wait(10)) {
    if (performance.now() - start > 15_000) throw new Error(`never came true: ${condition}`);
  }
}

const kit = {
  ...painters,
  patch,
  spy,
  wait,
  until,
  warnings,
  frames: spy(window, "requestAnimationFrame"),
  draws: (canvas) => draws.get(canvas) ?? 0,
  chip(width = 48, height = 28) {
    const canvas = document.body.appendChild(document.createElement("canvas"));
    canvas.style.cssText = `width:${width}px;height:${height}px;margin:2px`;
    return canvas;
  },
  /** Waits until each canvas has been drawn again. */
  async drawn(...canvases) {
    const before = canvases.map(kit.draws);
    await until(() => canvases.every((canvas, index) => kit.draws(canvas) > before[index]));
  },
  /** For a chip in motion, since a picture that was under way may come first. */
  async redrawn(...canvases) {
    await kit.drawn(...canvases);
    await kit.drawn(...canvases);
  },
  /** A chip with its first picture, and its handle. */
  async mount(preset, options, ...size) {
    const canvas = kit.chip(...size);
    const handle = kit.registerBadge(canvas, preset, options);
    await kit.drawn(canvas);
    return [canvas, handle];
  },
  /** RGBA, read through a copy so that the chip's own context is left alone. */
  pixels(canvas, [x, y, width, height] = [0, 0, canvas.width, canvas.height]) {
    const context = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
    context.drawImage(canvas, -x, -y);
    return [...context.getImageData(0, 0, width, height).data];
  },
  /** The colour at shares of the width and height, from the top left. */
  colorAt: (canvas, x = 0.5, y = 0.5) =>
    kit.pixels(canvas, [Math.floor(x * canvas.width), Math.floor(y * canvas.height), 1, 1]).slice(0, 3),
  /** Moves a pointer over `target`, to shares of a canvas from its bottom left. */
  point(target, canvas, x, y) {
    const { left, bottom, width, height } = canvas.getBoundingClientRect();
    target.dispatchEvent(new PointerEvent("pointermove", { clientX: left + x * width, clientY: bottom - y * height }));
  },
  /** One exact picture. */
  async still(preset, options, ...size) {
    const [canvas, remove] = await kit.mount(preset, { paused: true, ...options }, ...size);
    const pixels = kit.pixels(canvas);
    remove();
    canvas.remove();
    return pixels;
  },
  /** The mean difference of the colour channels, in 0..255. */
  difference: (a, b) => a.reduce((sum, value, index) => sum + Math.abs(value - b[index]), 0) / (a.length * 0.75),
  /** Frames requested while `milliseconds` pass, once things have settled. */
  async framesDuring(milliseconds) {
    await wait(200);
    const before = kit.frames.calls;
    await wait(milliseconds);
    return kit.frames.calls - before;
  },
  async image(src) {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    return image;
  },
  /** Stands in for a media query, since only Chromium can emulate one. */
  fakeMedia(word) {
    const list = Object.assign(new EventTarget(), { matches: false });
    patch(window, "matchMedia", (original, query) => (query.includes(word) ? list : original(query)));
    return (matches) => Object.assign(list, { matches }).dispatchEvent(new Event("change"));
  },
  /** A program from a fragment shader, or the compiler's complaint as a string. */
  link(gl, fragment) {
    const vertex = `${/^#version 300/m.test(fragment) ? "#version 300 es\nin" : "attribute"} vec4 p;void main(){gl_Position=p;}`;
    const program = gl.createProgram();
    for (const [type, source] of [
      [gl.VERTEX_SHADER, vertex],
      [gl.FRAGMENT_SHADER, fragment],
    ]) {
      const shader = gl.createShader(type);
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) return gl.getShaderInfoLog(shader);
      gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    return gl.getProgramParameter(program, gl.LINK_STATUS) ? program : gl.getProgramInfoLog(program);
  },
  /** Fills the context's canvas with a program, and gives the pixels. */
  drawWith(gl, program, uniforms, area) {
    if (typeof program === "string") throw new Error(program);
    gl.useProgram(program);
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([-1, -1, 3, -1, -1, 3]), gl.STATIC_DRAW);
    gl.enableVertexAttribArray(0);
    gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
    const length = gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS);
    const active = Array.from({ length }, (_, index) => gl.getActiveUniform(program, index));
    for (const [name, value] of Object.entries(uniforms)) {
      // Over four numbers are the colours of a palette, which may have alphas.
      const { type } = active.find((uniform) => uniform.name === `${name}[0]`) ?? {};
      const width = value.length <= 4 ? value.length : type === gl.FLOAT_VEC4 ? 4 : 3;
      gl[`uniform${width}fv`](gl.getUniformLocation(program, name), value);
    }
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    return kit.pixels(gl.canvas, area);
  },
  /** A transparent texture on unit 0, and /front.png on unit 1. */
  async bindPictures(gl) {
    for (const [unit, source] of [new ImageData(1, 1), await kit.image("/front.png")].entries()) {
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, source);
      gl.generateMipmap(gl.TEXTURE_2D);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR);
      for (const wrap of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T])
        gl.texParameteri(gl.TEXTURE_2D, wrap, gl.CLAMP_TO_EDGE);
    }
  },
  async load(module) {
    const exports = await import(module);
    await exports.ready;
    return exports;
  },
};

window.runJob = async ({ module, source, argument }) => {
  try {
    Object.assign(kit, { module }, module && (await kit.load(module)));
    const value = await (0, eval)(`(${source})`)(kit, argument);
    return errors.length ? { error: `uncaught: ${errors.join("; ")}` } : { value };
  } catch (error) {
    return { error: `${error}\n${error.stack}` };
  } finally {
    // A removed frame would hold its contexts until they are collected.
    for (const gl of pageContexts) gl.getExtension("WEBGL_lose_context")?.loseContext();
  }
};
