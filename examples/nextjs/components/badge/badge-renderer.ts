// Generated: edit the presets and run `badgekit gen`. badgekit checksum 8fc55b368e363172 shape 5d824f6d6100f749 from ../../presets.toml
import { INPUTS, WORD_SHADOW, type DeclaredInputs, type DeclaredParam } from "./badge-shaders";
import { HOVER_SECONDS, MOTION, type DeclaredLead, type DeclaredMotion } from "./badge-shaders";
import { COARSE, FADE, FRAGMENT, FRAMED, LAP, SEED_STEP, SURFACE_UNIT } from "./badge-shaders";
import type { BadgeParams, BadgePreset, BadgeTextures, CoarsePasses } from "./badge-shaders";

// One WebGL context draws every badge on the page onto a sheet, and each chip copies its part to its own 2D canvas.
// A context a badge would not do: browsers allow about sixteen, and then blank the oldest.
//
// There are three jobs, kept apart: watching the page, keeping time, and painting. The painter touches no DOM, so it
// runs in a worker where there is one to be had, and in the page where there is not.

export interface BadgeOptions<P extends BadgePreset = BadgePreset> {
  /** Where in the field the badge lies, 0..1. Each badge gets its own unless given. */
  seed?: number | undefined;
  /** Multiplies the clock. */
  speed?: number | undefined;
  /** Sets the badge's clock, in seconds. With `seed` and `paused`, it fixes one exact picture. */
  time?: number | undefined;
  paused?: boolean | undefined;
  params?: BadgeParams<P> | undefined;
  textures?: BadgeTextures<P> | undefined;
}

/** Call it to stop drawing the badge. */
export interface BadgeHandle<P extends BadgePreset = BadgePreset> {
  (): void;
  /** Changes the options that it names. `undefined` puts one back to its default. */
  update(options: BadgeOptions<P>): void;
  /** The options with which a later registration goes on from this picture. */
  moment(): { seed: number; time: number };
}

export interface BadgeSettings {
  /** Holds every badge on the page still. */
  paused?: boolean | undefined;
  /** Frames a second. */
  fps?: number | undefined;
  /** `false` paints in the page, for a site whose CSP reports every blocked worker. */
  worker?: boolean | undefined;
}

export type PresentBadgeSettings = { readonly [Name in keyof BadgeSettings]-?: NonNullable<BadgeSettings[Name]> };

export const DEFAULT_BADGE_SETTINGS: PresentBadgeSettings = { paused: false, fps: 30, worker: true };

const complaints = new Set<string>();

/** Says so once for each name, however many badges or frames have the fault. */
function complain(name: string, value: unknown, wanted: string): void {
  if (!complaints.has(name)) console.warn(`badgekit ignores ${name} = ${String(value)}. Give ${wanted}.`);
  complaints.add(name);
}

// Watching the page

interface Watched {
  canvas: HTMLCanvasElement;
  /** In CSS pixels, and as the browser snaps that to the screen's own. */
  box?: { css: Size; snapped: Size };
  /** Its canvas does not show its present state. */
  isStale: boolean;
}

interface Watcher<Badge> {
  all: Map<EventTarget, Badge>;
  visible: Set<Badge>;
  watch(badge: Badge): void;
  unwatch(badge: Badge): void;
  /** Makes every badge stale. */
  refresh(): void;
  wantsStillness(): boolean;
  /** The pixels to draw for a badge that has a box. */
  sizeOf(badge: Badge): Size;
}

/** A box at a fractional place covers a device pixel more or less than its size says. */
function snappedSize({ contentRect, devicePixelContentBoxSize }: ResizeObserverEntry, place: DOMRect): Size {
  const { width, height } = contentRect;
  const reported = devicePixelContentBoxSize?.[0];
  const isAt = (density: number): boolean | undefined =>
    reported &&
    Math.abs(reported.inlineSize - width * density) <= 1 &&
    Math.abs(reported.blockSize - height * density) <= 1;
  // An emulated screen snaps to CSS pixels. Safari reports nothing.
  const density = [devicePixelRatio, 1].find(isAt);
  if (density) return { width: reported!.inlineSize / density, height: reported!.blockSize / density };
  const snap = (edge: number): number => Math.round(edge * devicePixelRatio) / devicePixelRatio;
  return { width: snap(place.x + width) - snap(place.x), height: snap(place.y + height) - snap(place.y) };
}

function createWatcher<Badge extends Watched>(onChange: () => void): Watcher<Badge> {
  const all = new Map<EventTarget, Badge>();
  const visible = new Set<Badge>();
  const firstRatio = devicePixelRatio;

  const sizes = new ResizeObserver((entries) => {
    for (const entry of entries) {
      const badge = all.get(entry.target);
      if (!badge) continue;
      const place = badge.canvas.getBoundingClientRect();
      // Intersections are reported only after the first paint.
      const isInView = place.bottom > 0 && place.right > 0 && place.top < innerHeight && place.left < innerWidth;
      if (!badge.box && isInView) visible.add(badge);
      badge.box = { css: entry.contentRect, snapped: snappedSize(entry, place) };
      badge.isStale = true;
    }
    onChange();
  });
  const box = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype ? "device-pixel-content-box" : "content-box";

  const sight = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      const badge = all.get(target);
      if (badge) visible[isIntersecting ? "add" : "delete"](badge);
    }
    onChange();
  });

  const refresh = (): void => {
    for (const badge of all.values()) badge.isStale = true;
    onChange();
  };

  /** A reset of the GPU wipes 2D canvases too. Until the next picture, the fallback shows. */
  const onWiped = ({ target }: Event): void => {
    const badge = all.get(target!)!;
    badge.canvas.removeAttribute("data-live");
    badge.isStale = true;
    onChange();
  };

  /** Zooming, or moving to another screen, resizes nothing in CSS pixels. */
  const watchRatio = (): void => {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchRatio, { once: true });
    refresh();
  };
  watchRatio();

  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  reducedMotion.addEventListener("change", onChange);
  document.addEventListener("visibilitychange", onChange);

  return {
    all,
    visible,
    refresh,
    watch(badge) {
      all.set(badge.canvas, badge);
      sizes.observe(badge.canvas, { box });
      sight.observe(badge.canvas);
      badge.canvas.addEventListener("contextrestored", onWiped);
    },
    unwatch(badge) {
      all.delete(badge.canvas);
      visible.delete(badge);
      sizes.unobserve(badge.canvas);
      sight.unobserve(badge.canvas);
      badge.canvas.removeEventListener("contextrestored", onWiped);
    },
    wantsStillness: () => document.hidden || reducedMotion.matches,
    sizeOf({ box }) {
      // Denser than 2x costs much and shows little, unless someone has zoomed in to look.
      const ratio = devicePixelRatio > firstRatio ? devicePixelRatio : Math.min(devicePixelRatio, 2);
      const { width, height } = box!.snapped;
      return { width: Math.round(width * ratio) || 1, height: Math.round(height * ratio) || 1 };
    },
  };
}

// Keeping time

/** Milliseconds between frames that still look smooth. */
const SMOOTH = 1000 / 30;
/** A frame aims to be ready this long before its refresh. */
const MARGIN = 8;
const LEAST_DETAIL = 0.25;

/** A badge's clock as its shader's time. */
function momentOf(clock: number): Pick<Chip, "time" | "fading"> {
  const time = clock % LAP;
  const share = 1 - Math.abs(time) / FADE;
  return { time, fading: time !== clock && share > 0 ? { time: time + Math.sign(clock) * LAP, share } : undefined };
}

interface Pace {
  /** The share of its width and height at which a large surface is drawn while it moves. */
  detail: number;
  restart(): void;
  /** Gives the seconds by which the clocks advance. */
  beginFrame(fps: number, hasLargeSurface: boolean): number;
  /** Takes the refresh that shows the frame and what it cost, and gives the milliseconds until the next must begin. */
  endFrame(fps: number, shownAt: number, cost: number): number;
}

function createPace(): Pace {
  let interval = SMOOTH;
  let lastFrame = 0;
  let nextFrame = 0;
  let work = 0;
  let lateFrames = 0;
  let detailChangedAt = 0;
  // It doubles with each retreat, so that the detail does not keep going up and down.
  let patience = 1000;

  const scaleDetail = (factor: number): void => {
    const detail = Math.min(Math.max(pace.detail * factor, LEAST_DETAIL), 1);
    work *= (detail / pace.detail) ** 2;
    pace.detail = detail;
    detailChangedAt = lastFrame;
    lateFrames = 0;
  };

  const adjustDetail = (gap: number, allowed: number): void => {
    lateFrames = gap > 1.4 * allowed ? lateFrames + 1 : 0;
    if (lateFrames > 2) {
      scaleDetail(Math.max(Math.sqrt(allowed / gap), 0.5));
      patience = Math.min(2 * patience, 30_000);
    } else if (5 * work < allowed && lastFrame - detailChangedAt > patience) {
      scaleDetail(Math.SQRT2);
    }
  };

  const pace: Pace = {
    detail: 1,
    restart() {
      lastFrame = performance.now();
      nextFrame = 0;
    },
    beginFrame(fps, hasLargeSurface) {
      const now = performance.now();
      const gap = now - lastFrame;
      lastFrame = now;
      if (hasLargeSurface) adjustDetail(gap, Math.max(1000 / fps, SMOOTH));
      // A stall must not jump the picture, and a low frame rate must not slow it.
      return Math.min(gap, 2 * interval + 100) / 1000;
    },
    endFrame(fps, shownAt, cost) {
      work += (Math.min(cost, 2 * interval) - work) / 4;
      // At least half of the time is left to the page.
      interval = Math.max(1000 / fps, 2 * work);
      // It keeps in step with the screen where it can, and makes up for a frame that is a little late.
      const isInStep = !nextFrame || Math.abs(shownAt - nextFrame) < 4;
      nextFrame = (isInStep ? shownAt : Math.max(nextFrame, shownAt - interval / 2)) + interval;
      return nextFrame - work - MARGIN - performance.now();
    },
  };
  return pace;
}

// Painting

interface Material {
  shader: string;
  coarse: CoarsePasses | undefined;
}

interface Size {
  width: number;
  height: number;
}

/** In device pixels, from the bottom left of the sheet. */
interface Place extends Size {
  x: number;
  y: number;
}

interface Uniform {
  name: string;
  width: 1 | 2 | 3 | 4;
  values: number[];
}

/** One picture of one badge. `Shader` and `Picture` are numbers once the painter has been sent them. */
interface Chip<Shader = number, Picture = number> extends Size {
  material: Shader;
  seed: number;
  time: number;
  /** The lap that has ended, while it fades out over the new one. */
  fading?: { time: number; share: number; params?: Uniform[] } | undefined;
  /** Its height, in the heights that the shader is told of. */
  zoom?: number;
  params?: Uniform[] | undefined;
  textures?: { name: string; picture: Picture | undefined; wrap: number | undefined }[] | undefined;
}

/** What the painter has not seen yet, and the pictures that nothing shows any more. */
interface Supplies {
  materials: Map<number, Material>;
  pictures: Map<number, ImageBitmap | undefined>;
}

type Readiness = "ready" | "compiling" | "broken";

interface Program {
  handle: WebGLProgram;
  readiness: Readiness;
  locations: Map<string, WebGLUniformLocation | null>;
}

interface Brush {
  stock(supplies: Supplies): void;
  /** Compiles on first use. */
  prepare(chip: Chip, waits: boolean): Readiness;
  draw(chip: Chip, place: Place): void;
  /** Frees what only drawing needs. */
  rest(): void;
}

/** Draws single chips. A worker gets it as text, so it uses nothing from outside itself. */
function createBrush(gl: WebGLRenderingContext): Brush {
  const { TEXTURE_2D, RGBA, UNSIGNED_BYTE } = gl;
  const background = gl.getExtension("KHR_parallel_shader_compile");
  const materials = new Map<number, Material>();
  const programs = new Map<string, Program>();
  const textures = new Map<number | undefined, WebGLTexture>();
  const coarse = { texture: newTexture(gl.LINEAR), buffer: gl.createFramebuffer(), width: 0, height: 0 };
  let program: Program;

  textures.set(undefined, newTexture(gl.LINEAR));
  allocate(1, 1);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([-1, -1, 3, -1, -1, 3]), gl.STATIC_DRAW);
  gl.enableVertexAttribArray(0);
  gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
  gl.blendFunc(gl.CONSTANT_ALPHA, gl.ONE_MINUS_CONSTANT_ALPHA);
  // Or the colour of what is transparent would seep into its neighbours. The shaders divide it out again.
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);

  function bind(texture: WebGLTexture, wrap: number = gl.CLAMP_TO_EDGE): void {
    gl.bindTexture(TEXTURE_2D, texture);
    gl.texParameteri(TEXTURE_2D, gl.TEXTURE_WRAP_S, wrap);
    gl.texParameteri(TEXTURE_2D, gl.TEXTURE_WRAP_T, wrap);
  }

  function newTexture(filter: number): WebGLTexture {
    const texture = gl.createTexture();
    bind(texture);
    gl.texParameteri(TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter);
    return texture;
  }

  function allocate(width: number, height: number): void {
    gl.texImage2D(TEXTURE_2D, 0, RGBA, width, height, 0, RGBA, UNSIGNED_BYTE, null);
  }

  function resizeCoarse(width: number, height: number): void {
    bind(coarse.texture);
    if (width !== coarse.width || height !== coarse.height) allocate((coarse.width = width), (coarse.height = height));
  }

  function compile(fragment: string): Program {
    const handle = gl.createProgram();
    const attach = (type: number, source: string): void => {
      const shader = gl.createShader(type);
      if (!shader) return;
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(handle, shader);
    };
    // The two must be of one version. WebGL1 refuses 3.00, and the fallback stays.
    const start = fragment.startsWith("#version") ? "#version 300 es\nin" : "attribute";
    attach(gl.VERTEX_SHADER, `${start} vec4 p;void main(){gl_Position=p;}`);
    attach(gl.FRAGMENT_SHADER, fragment);
    gl.bindAttribLocation(handle, 0, "p");
    gl.linkProgram(handle);
    return { handle, readiness: "compiling", locations: new Map() };
  }

  function readinessOf(shader: string, waits: boolean): Readiness {
    if (!programs.has(shader)) programs.set(shader, compile(shader));
    const own = programs.get(shader)!;
    const holds = (status: number): unknown => gl.getProgramParameter(own.handle, status);
    if (own.readiness === "compiling" && (waits || !background || holds(background.COMPLETION_STATUS_KHR))) {
      own.readiness = holds(gl.LINK_STATUS) ? "ready" : "broken";
    }
    return own.readiness;
  }

  function locate(name: string): WebGLUniformLocation | null {
    if (!program.locations.has(name)) program.locations.set(name, gl.getUniformLocation(program.handle, name));
    return program.locations.get(name)!;
  }

  /** The side, in device pixels, of a pixel of the coarse pass. Under 2, one pass is quicker. */
  function coarseStep(passes: CoarsePasses | undefined, { height, zoom = 1 }: Chip): number {
    return passes ? Math.floor(height / zoom / passes.rows) : 0;
  }

  function choose(shader: string, chip: Chip, place: Place): void {
    const { zoom = 1 } = chip;
    program = programs.get(shader)!;
    // React Refresh would take `gl.useProgram` for a hook, and add a helper that the worker lacks.
    gl["useProgram"](program.handle);
    gl.uniform2f(locate("uOrigin"), place.x, place.y);
    gl.uniform2f(locate("uResolution"), place.width, place.height / zoom);
    gl.uniform1f(locate("uOverflow"), zoom - 1);
    gl.uniform1f(locate("uSeed"), chip.seed);
    gl.uniform1f(locate("uTime"), chip.time);
    chip.params?.forEach((param) => gl[`uniform${param.width}fv`](locate(param.name), param.values));
    chip.textures?.forEach((texture, unit) => {
      gl.activeTexture(gl.TEXTURE0 + unit);
      bind(textures.get(texture.picture)!, texture.wrap);
      gl.uniform1i(locate(texture.name), unit);
    });
    gl.activeTexture(gl.TEXTURE0);
  }

  function fill(x: number, y: number, width: number, height: number): void {
    gl.viewport(x, y, width, height);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  }

  /** Draws the smooth parts small, with a margin of one pixel, and readies the shader that finishes them. */
  function chooseCoarse(passes: CoarsePasses, step: number, chip: Chip, place: Place): void {
    const small = { x: 1, y: 1, width: place.width / step, height: place.height / step };
    const width = Math.ceil(small.width) + 2;
    const height = Math.ceil(small.height) + 2;
    resizeCoarse(Math.max(coarse.width, width), Math.max(coarse.height, height));
    gl.bindFramebuffer(gl.FRAMEBUFFER, coarse.buffer);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, TEXTURE_2D, coarse.texture, 0);
    choose(passes.first, chip, small);
    fill(0, 0, width, height);
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    choose(passes.second, chip, place);
    const across = 1 / coarse.width;
    const up = 1 / coarse.height;
    gl.uniform4f(locate("uCoarseMap"), across / step, up / step, across, up);
  }

  function drawMoment(chip: Chip, place: Place, share: number): void {
    const material = materials.get(chip.material)!;
    const step = coarseStep(material.coarse, chip);
    if (step > 1) chooseCoarse(material.coarse!, step, chip, place);
    else choose(material.shader, chip, place);
    if (share < 1) {
      gl.enable(gl.BLEND);
      gl.blendColor(0, 0, 0, share);
    }
    fill(place.x, place.y, place.width, place.height);
    gl.disable(gl.BLEND);
  }

  return {
    stock(supplies) {
      supplies.materials.forEach((material, id) => materials.set(id, material));
      supplies.pictures.forEach((picture, id) => {
        if (picture) {
          textures.set(id, newTexture(gl.LINEAR_MIPMAP_LINEAR));
          gl.texImage2D(TEXTURE_2D, 0, RGBA, RGBA, UNSIGNED_BYTE, picture);
          gl.generateMipmap(TEXTURE_2D);
        } else {
          gl.deleteTexture(textures.get(id)!);
          textures.delete(id);
        }
      });
    },
    prepare(chip, waits) {
      const { shader, coarse: passes } = materials.get(chip.material)!;
      const shaders = coarseStep(passes, chip) > 1 ? [passes!.first, passes!.second] : [shader];
      return shaders.map((each) => readinessOf(each, waits)).find((each) => each !== "ready") ?? "ready";
    },
    draw(chip, place) {
      drawMoment(chip, place, 1);
      if (chip.fading) drawMoment({ ...chip, ...chip.fading }, place, chip.fading.share);
    },
    rest: () => resizeCoarse(1, 1),
  };
}

type Sheet = HTMLCanvasElement | OffscreenCanvas;

interface Job extends Supplies {
  /** With none, the painter gives its memory back. */
  chips: Chip[];
  /** For a shader to compile, where it would leave its chips for a later job. */
  waits: boolean;
}

/** The place of the job's chip of this index. */
interface Cell extends Place {
  index: number;
}

/** Gives how ready each chip was, or nothing if the context is lost. A sheet lasts only while `deliver` runs. */
type Paint = (job: Job, deliver: (cells: Cell[]) => void) => Readiness[] | undefined;

interface Painter {
  paint: Paint;
  close(): void;
}

/** Lays chips out on a sheet, in rows. A worker gets it as text, so it uses nothing from outside itself. */
function createPainter(sheet: Sheet, newBrush: typeof createBrush, onLost: () => void): Painter | undefined {
  const ROW_WIDTH = 1024;
  const attributes = { antialias: false, depth: false };
  const context = sheet.getContext("webgl2", attributes) ?? sheet.getContext("webgl", attributes);
  if (!context) return;
  const gl = context as WebGLRenderingContext;
  const brush = newBrush(gl);
  let maxSide = 4096;
  sheet.addEventListener("webglcontextlost", onLost);

  /** Whether the GPU gives a sheet of this size. A copy costs by the whole sheet, so a loose one shrinks. */
  function fit(width: number, height: number): boolean {
    const isLoose = sheet.width * sheet.height > 1.5 * width * height;
    if (isLoose || sheet.width < width) sheet.width = width;
    if (isLoose || sheet.height < height) sheet.height = height;
    return gl.drawingBufferWidth >= sheet.width && gl.drawingBufferHeight >= sheet.height;
  }

  /** Takes from `waiting` as many as one sheet holds. */
  function layOut(waiting: number[], chips: Chip[]): { cells: Cell[]; width: number; height: number } {
    const cells: Cell[] = [];
    let x = 0;
    let y = 0;
    let right = 0;
    let top = 0;
    waiting.every((index) => {
      const chip = chips[index]!;
      const scale = Math.min(1, maxSide / chip.width, maxSide / chip.height);
      const width = Math.round(chip.width * scale) || 1;
      const height = Math.round(chip.height * scale) || 1;
      if (x + width > Math.min(Math.max(ROW_WIDTH, right), maxSide)) {
        x = 0;
        y = top;
      }
      if (y + height > maxSide) return false;
      cells.push({ index, x, y, width, height });
      // Derivatives are taken over blocks of 2 x 2 pixels, so each chip starts on one.
      x += width + (width % 2);
      right = Math.max(right, x);
      top = Math.max(top, y + height + (height % 2));
      return true;
    });
    return { cells, width: right, height: top };
  }

  const paint: Paint = (job, deliver) => {
    const { chips } = job;
    brush.stock(job);
    const readiness = chips.map((chip) => brush.prepare(chip, job.waits));
    // Tall chips first, so that rows waste little. Then by material, to switch programs less.
    const waiting = readiness
      .flatMap((each, index) => (each === "ready" ? index : []))
      .sort((a, b) => chips[b]!.height - chips[a]!.height || chips[a]!.material - chips[b]!.material);
    while (waiting.length && maxSide >= 64 && !gl.isContextLost()) {
      const { cells, width, height } = layOut(waiting, chips);
      if (fit(width, height)) {
        // All the draws, then all the copies: each switch between the two makes the browser wait for the GPU.
        cells.forEach((cell) => brush.draw(chips[cell.index]!, cell));
        if (!gl.isContextLost()) deliver(cells);
        waiting.splice(0, cells.length);
      } else {
        fit(1, 1);
        maxSide /= 2;
      }
    }
    if (!chips.length) {
      fit(1, 1);
      brush.rest();
    }
    return waiting.length || gl.isContextLost() ? undefined : readiness;
  };

  return {
    paint,
    close() {
      sheet.removeEventListener("webglcontextlost", onLost);
      if (!gl.isContextLost()) gl.getExtension("WEBGL_lose_context")?.loseContext();
    },
  };
}

// Where the painter runs

type Sketch = Chip<Material, ImageBitmap>;

interface Painted {
  readiness: Readiness[];
  milliseconds: number;
}

type Reply = (Painted & { sheets: { bitmap: ImageBitmap; cells: Cell[] }[] }) | "lost" | "denied";

interface StudioEvents {
  /** The sheet lasts only until this returns. */
  onSheet(sheet: HTMLCanvasElement | ImageBitmap, cells: Cell[]): void;
  onPainted(painted: Painted): void;
  onLost(): void;
}

/** A painter and its place. It takes one job at a time. */
interface Studio {
  /** In the page, it has finished when this returns. */
  paint(sketches: Sketch[], waits?: boolean): void;
  close(): void;
}

/** Gives a function that makes jobs in which each material and picture is sent only once. */
function createCourier(): (sketches: Sketch[], waits?: boolean) => Job {
  const materialIds = new Map<Material, number>();
  const pictureIds = new Map<ImageBitmap, number>();
  let lastId = 0;
  const idOf = <Supply>(supply: Supply, ids: Map<Supply, number>, news: Map<number, Supply | undefined>): number => {
    if (!ids.has(supply)) {
      ids.set(supply, ++lastId);
      news.set(lastId, supply);
    }
    return ids.get(supply)!;
  };
  return (sketches, waits = false) => {
    const job: Job = { chips: [], materials: new Map(), pictures: new Map(), waits };
    for (const [picture, id] of pictureIds) {
      const isClosed = !picture.width;
      if (isClosed && pictureIds.delete(picture)) job.pictures.set(id, undefined);
    }
    job.chips = sketches.map((sketch) => ({
      ...sketch,
      material: idOf(sketch.material, materialIds, job.materials),
      textures: sketch.textures?.map((texture) => ({
        ...texture,
        picture: texture.picture && idOf(texture.picture, pictureIds, job.pictures),
      })),
    }));
    return job;
  };
}

function studioInPage({ onSheet, onPainted, onLost }: StudioEvents): Studio | undefined {
  const sheet = document.createElement("canvas");
  const painter = createPainter(sheet, createBrush, onLost);
  const jobFor = createCourier();
  // Firefox reads the whole sheet back for each copy, so there the chips copy from one 2D copy of it.
  const relay = /Gecko\//.test(navigator.userAgent) && document.createElement("canvas");
  const relayed = (): HTMLCanvasElement => {
    if (!relay) return sheet;
    relay.width = sheet.width;
    relay.height = sheet.height;
    relay.getContext("2d")?.drawImage(sheet, 0, 0);
    return relay;
  };
  return (
    painter && {
      paint(sketches, waits) {
        const begun = performance.now();
        const readiness = painter.paint(jobFor(sketches, waits), (cells) => onSheet(relayed(), cells));
        if (relay && !sketches.length) relay.width = 0;
        if (readiness) onPainted({ readiness, milliseconds: performance.now() - begun });
        else onLost();
      },
      close: painter.close,
    }
  );
}

/** The whole of the worker. */
function serve(newPainter: typeof createPainter, newBrush: typeof createBrush): void {
  const sheet = new OffscreenCanvas(1, 1);
  const painter = newPainter(sheet, newBrush, () => postMessage("lost"));
  if (!painter) return postMessage("denied");
  onmessage = ({ data: job }: MessageEvent<Job>) => {
    const begun = performance.now();
    const sheets: Exclude<Reply, string>["sheets"] = [];
    const readiness = painter.paint(job, (cells) => sheets.push({ bitmap: sheet.transferToImageBitmap(), cells }));
    job.pictures.forEach((picture) => picture?.close());
    const reply: Reply = readiness ? { readiness, milliseconds: performance.now() - begun, sheets } : "lost";
    postMessage(reply, { transfer: sheets.map((each) => each.bitmap) });
  };
}

/** A CSP, Trusted Types, an old browser, or a bundler's helpers in the text may deny it. Some of those throw. */
function studioInWorker({ onSheet, onPainted, onLost }: StudioEvents, onDenied: () => void): Studio {
  const source = `try{(${serve})(${createPainter},${createBrush})}catch{postMessage("denied")}`;
  const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = new window.Worker(address);
  const jobFor = createCourier();
  worker.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
    if (reply === "lost") return onLost();
    if (reply === "denied") return onDenied();
    for (const { bitmap, cells } of reply.sheets) {
      onSheet(bitmap, cells);
      bitmap.close();
    }
    onPainted(reply);
  };
  worker.onerror = worker.onmessageerror = (event: Event): void => {
    event.preventDefault();
    if (worker.onmessage) onDenied();
  };
  return {
    paint: (sketches) => worker.postMessage(jobFor(sketches)),
    close() {
      worker.onmessage = null;
      worker.terminate();
      URL.revokeObjectURL(address);
    },
  };
}

const MAX_RETRIES = 6;
/** A context that lasts this many milliseconds earns a fresh set of retries. */
const HEALTHY = 10_000;

interface Connection {
  /** There is none between a lost context and the next. */
  studio: Studio | undefined;
  open(prefersWorker: boolean): void;
}

/** Keeps a studio open, in a worker if it can. After `onChange`, a job that was under way gets no answer. */
function createConnection(answers: Omit<StudioEvents, "onLost">, onChange: () => void): Connection {
  let isWorkerDenied = false;
  let retries = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const replace = (studio?: Studio): void => {
    clearTimeout(timer);
    connection.studio?.close();
    connection.studio = studio;
    onChange();
  };

  const open = (prefersWorker: boolean): void => {
    const openedAt = performance.now();
    // It asks for a new context, since a browser may never give an evicted one back.
    const onLost = (): void => {
      replace();
      if (performance.now() - openedAt > HEALTHY) retries = 0;
      if (retries < MAX_RETRIES) timer = setTimeout(() => open(prefersWorker), 250 << retries++);
    };
    const onDenied = (): void => {
      isWorkerDenied = true;
      open(false);
    };
    const events = { ...answers, onLost };
    if (prefersWorker && !isWorkerDenied) {
      try {
        replace(studioInWorker(events, onDenied));
      } catch {
        onDenied();
      }
    } else {
      replace(studioInPage(events));
      if (!connection.studio) onLost();
    }
  };

  const connection: Connection = { studio: undefined, open };
  return connection;
}

// One badge

/** What only some badges have, such as params or textures. */
interface Inputs {
  update?(changes: BadgeOptions): void;
  /** Before each frame in which the badge moves. */
  advance?(seconds: number): void;
  addTo(sketch: Sketch): void;
  release?(): void;
}

interface Badge extends Watched {
  material: Material;
  inputs: Inputs[];
  options: BadgeOptions;
  /** Gives the default seed. */
  slot: number;
  clock: number;
  context?: CanvasRenderingContext2D | null;
  /** Its picture has less than full detail. */
  isRough?: boolean;
}

function applyOptions(badge: Badge, changes: BadgeOptions): void {
  const { options } = badge;
  Object.assign(options, changes);
  for (const name of ["seed", "speed", "time"] as const) {
    if (Number.isFinite(options[name] ?? 0)) continue;
    complain(name, options[name], "a finite number");
    options[name] = undefined;
  }
  if ("time" in changes) badge.clock = options.time ?? badge.clock;
  for (const inputs of badge.inputs) inputs.update?.(changes);
  badge.isStale = true;
}

function seedOf({ options, slot }: Badge): number {
  return options.seed ?? (slot * SEED_STEP) % 1;
}

function sketchOf(badge: Badge, size: Size): Sketch {
  const sketch = { material: badge.material, seed: seedOf(badge), ...size, ...momentOf(badge.clock) };
  for (const inputs of badge.inputs) inputs.addTo(sketch);
  return sketch;
}

function show(badge: Badge, sheet: HTMLCanvasElement | ImageBitmap, cell: Cell): void {
  const { x, y, width, height } = cell;
  const { canvas, box } = badge;
  const context = (badge.context ??= canvas.getContext("2d"));
  if (!context) return;
  // Resizing clears a canvas, so it waits until there is a picture to put there.
  if (canvas.width !== width || canvas.height !== height) {
    // With no size from CSS, its box would follow its pixels, and they its box.
    if (canvas.width === box!.css.width && canvas.height === box!.css.height) {
      Object.assign(canvas.style, { contain: "size", containIntrinsicSize: `${canvas.width}px ${canvas.height}px` });
    }
    Object.assign(canvas, { width, height });
  }
  // Or a translucent picture would pile up on the last.
  context.globalCompositeOperation = "copy";
  context.drawImage(sheet, x, sheet.height - y - height, width, height, 0, 0, width, height);
  // The fallback goes in the same frame in which the picture comes.
  canvas.toggleAttribute("data-live", true);
}

// What to paint, and when

/** The device pixels from which a surface is large. */
const LARGE = 160_000;

interface Renderer {
  add(canvas: HTMLCanvasElement, material: Material, options: BadgeOptions, inputs: Inputs[]): BadgeHandle;
  configure(settings: PresentBadgeSettings): void;
}

/** It throws without WebGL. */
function createRenderer(settings: PresentBadgeSettings): Renderer {
  const materials = new Map<string, Material>();
  const broken = new Set<Material>();
  // A badge that mounts takes over from one that has just gone, so that a remount keeps its picture.
  const justRemoved: Badge[] = [];
  const freeSlots: number[] = [];
  let slotCount = 0;

  let moving = new Set<Badge>();
  /** What the painter is at. The next waits for it, so a busy page collects no queue. */
  let job: { badges: Badge[]; isFrame: boolean } | undefined;
  let isRunQueued = false;
  let isResting = true;
  let frames: "stopped" | "waiting" | "due" = "stopped";
  let request = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const pace = createPace();
  const watcher = createWatcher<Badge>(queueRun);
  const connection = createConnection({ onSheet: (sheet, cells) => copy(job!.badges, sheet, cells), onPainted }, () => {
    job = undefined;
    isRunQueued = false;
    broken.clear();
    watcher.refresh();
  });

  const isDrawable = ({ box, material }: Badge): unknown => box?.css.width && box.css.height && !broken.has(material);

  function isLarge(badge: Badge): boolean {
    const { width, height } = watcher.sizeOf(badge);
    return width * height > LARGE;
  }

  function sketch(badge: Badge, detail: number): Sketch {
    const { width, height } = watcher.sizeOf(badge);
    badge.isStale = false;
    badge.isRough = detail < 1 && moving.has(badge) && isLarge(badge);
    const scale = badge.isRough ? detail : 1;
    return sketchOf(badge, { width: Math.ceil(width * scale), height: Math.ceil(height * scale) });
  }

  function copy(badges: Badge[], sheet: HTMLCanvasElement | ImageBitmap, cells: Cell[]): void {
    for (const cell of cells) {
      const badge = badges[cell.index]!;
      if (watcher.all.get(badge.canvas) === badge) show(badge, sheet, cell);
    }
  }

  function startJob(badges: Badge[], isFrame: boolean): void {
    job = { badges, isFrame };
    isResting = !badges.length;
    connection.studio!.paint(badges.map((badge) => sketch(badge, pace.detail)));
  }

  function onPainted({ readiness, milliseconds }: Painted): void {
    const { badges, isFrame } = job!;
    job = undefined;
    badges.forEach((badge, index) => {
      if (readiness[index] === "broken") broken.add(badge.material);
      badge.isStale ||= readiness[index] !== "ready";
    });
    if (isFrame) awaitNextFrame(milliseconds);
    if (readiness.some((each) => each !== "ready")) setTimeout(run, 8);
    else if (isRunQueued || !isFrame) queueMicrotask(run);
  }

  /**
   * Painting begins once the page has shown the last frame, or the two would fight for the processor. A timer sleeps
   * through the refreshes between frames, where an empty callback would wake the whole pipeline.
   */
  function awaitNextFrame(cost: number): void {
    stopFrames();
    frames = "waiting";
    request = requestAnimationFrame(
      (shownAt) => (timer = setTimeout(frame, pace.endFrame(settings.fps, shownAt, cost))),
    );
  }

  function stopFrames(): void {
    cancelAnimationFrame(request);
    clearTimeout(timer);
    frames = "stopped";
  }

  function frame(): void {
    frames = "due";
    run();
  }

  function queueRun(): void {
    if (!isRunQueued) queueMicrotask(run);
    isRunQueued = true;
  }

  /** Paints what is out of date, and is the one place that starts and stops the frames. */
  function run(): void {
    for (const badge of justRemoved.splice(0).reverse()) freeSlots.push(badge.slot);
    // The painter's answer will bring it here again.
    isRunQueued = !!job;
    if (job) return;

    const shown = connection.studio ? [...watcher.visible].filter(isDrawable) : [];
    const isStill = settings.paused || watcher.wantsStillness();
    moving = new Set(shown.filter(({ options }) => !isStill && !options.paused && options.speed !== 0));
    if (!moving.size) {
      stopFrames();
    } else if (frames === "stopped") {
      pace.restart();
      awaitNextFrame(0);
    }

    const isFrame = frames === "due";
    if (isFrame) {
      const seconds = pace.beginFrame(settings.fps, [...moving].some(isLarge));
      for (const badge of moving) {
        badge.clock += seconds * (badge.options.speed ?? 1);
        for (const inputs of badge.inputs) inputs.advance?.(seconds);
      }
    }
    const due = shown.filter((badge) => badge.isStale || (moving.has(badge) ? isFrame : badge.isRough));
    if (due.length || (connection.studio && !moving.size && !isResting)) startJob(due, isFrame);
  }

  function remove(badge: Badge): void {
    if (watcher.all.get(badge.canvas) !== badge) return;
    watcher.unwatch(badge);
    for (const inputs of badge.inputs) inputs.release?.();
    justRemoved.push(badge);
    // The painter may hold its textures.
    isResting &&= !badge.inputs.length;
    queueRun();
  }

  /** Print shows what was never scrolled into view, and cannot wait for a worker. */
  function paintForPrint(): void {
    const badges = [...watcher.all.values()].filter(
      (badge) => isDrawable(badge) && (badge.isStale || badge.isRough || job?.badges.includes(badge)),
    );
    if (!badges.length) return;
    const studio = studioInPage({ onSheet: (sheet, cells) => copy(badges, sheet, cells), onPainted() {}, onLost() {} });
    studio?.paint(
      badges.map((badge) => sketch(badge, 1)),
      true,
    );
    studio?.close();
  }

  // The answer is needed now, and a worker's would come later.
  const probe = document.createElement("canvas");
  (probe.getContext("webgl2") ?? probe.getContext("webgl"))!.getExtension("WEBGL_lose_context")?.loseContext();
  connection.open(settings.worker);
  addEventListener("beforeprint", paintForPrint);

  return {
    add(canvas, material, options, inputs) {
      const earlier = watcher.all.get(canvas);
      if (earlier) remove(earlier);
      if (!materials.has(material.shader)) materials.set(material.shader, material);
      const heir = justRemoved.shift();
      const badge: Badge = {
        canvas,
        material: materials.get(material.shader)!,
        inputs,
        options: {},
        slot: heir?.slot ?? freeSlots.pop() ?? slotCount++,
        clock: heir && heir.options.time === undefined ? heir.clock : 0,
        isStale: true,
      };
      const update = (changes: BadgeOptions): void => {
        if (watcher.all.get(canvas) !== badge) return;
        applyOptions(badge, changes);
        queueRun();
      };
      watcher.watch(badge);
      update(options);
      return Object.assign(() => remove(badge), { update, moment: () => ({ seed: seedOf(badge), time: badge.clock }) });
    },
    configure(next) {
      if (next.worker !== settings.worker) connection.open(next.worker);
      // Or the old interval would have to run out.
      if (next.fps !== settings.fps) stopFrames();
      settings = next;
      queueRun();
    },
  };
}

// What an app calls

interface PageState {
  settings: PresentBadgeSettings;
  listeners: Set<() => void>;
  /** It starts with the first badge. `null` is a browser without WebGL. */
  renderer?: Renderer | null;
}

/** The first copy of this module on a page serves the rest, so hot reloads and second bundles share its context. */
function pageState(): PageState {
  const shared = globalThis as Record<symbol, PageState>;
  return (shared[Symbol.for("badgekit.3")] ??= { settings: DEFAULT_BADGE_SETTINGS, listeners: new Set() });
}

function pageRenderer(): Renderer | null {
  const page = pageState();
  try {
    if (page.renderer === undefined) page.renderer = createRenderer(page.settings);
  } catch {
    page.renderer = null;
  }
  return page.renderer;
}

/** Draws a preset on a canvas. Without WebGL, or for an unknown preset, it gives `null`. */
export function registerBadge<P extends BadgePreset>(
  canvas: HTMLCanvasElement,
  preset: P,
  options: BadgeOptions<P> = {},
): BadgeHandle<P> | null {
  return register(canvas, preset, options, []);
}

/**
 * The same for a canvas of any size and shape. Its forms take their size from its area, since from its height a tall one
 * would show a sliver of them.
 */
export function registerSurface<P extends BadgePreset>(
  canvas: HTMLCanvasElement,
  preset: P,
  options: BadgeOptions<P> = {},
): BadgeHandle<P> | null {
  const byArea: Inputs = { addTo: (sketch) => (sketch.zoom = Math.sqrt(sketch.height / sketch.width) / SURFACE_UNIT) };
  return register(canvas, preset, options, FRAMED.includes(preset) ? [] : [byArea]);
}

function register<P extends BadgePreset>(
  canvas: HTMLCanvasElement,
  preset: P,
  options: BadgeOptions<P>,
  inputs: Inputs[],
): BadgeHandle<P> | null {
  const shader: unknown = FRAGMENT[preset];
  if (!canvas || typeof shader !== "string") return null;
  // `Object.hasOwn` is newer than the types of many apps, and Biome puts it in place of `hasOwnProperty`.
  const has = (table: object): boolean => !!Object.getOwnPropertyDescriptor(table, preset);
  if (has(INPUTS)) {
    const declared = INPUTS[preset]!;
    const redraw = (): void => handle?.update({});
    inputs.push(createParams(declared.params, canvas, redraw), createTextures(declared, redraw));
  }
  if (has(MOTION)) inputs.push(createMotion(MOTION[preset]!, canvas));
  const material = { shader, coarse: has(COARSE) ? COARSE[preset] : undefined };
  const handle = pageRenderer()?.add(canvas, material, options as BadgeOptions, inputs);
  return (handle ?? null) as BadgeHandle<P> | null;
}

/** Changes the settings that it names, for every badge on the page. `undefined` puts one back to its default. */
export function configureBadges(changes: BadgeSettings): void {
  const page = pageState();
  const defaults = DEFAULT_BADGE_SETTINGS;
  const { paused = defaults.paused, fps = defaults.fps, worker = defaults.worker } = { ...page.settings, ...changes };
  if (!(fps > 0)) complain("fps", fps, "a number above 0");
  const next = { paused, fps: fps > 0 ? fps : defaults.fps, worker };
  if (JSON.stringify(next) === JSON.stringify(page.settings)) return;
  page.settings = next;
  page.renderer?.configure(next);
  for (const listener of [...page.listeners]) listener();
}

/** It is the same object until a setting changes. */
export function badgeSettings(): PresentBadgeSettings {
  return pageState().settings;
}

/** Calls `listener` after each change of the settings. Gives the function that unsubscribes. */
export function onBadgeSettings(listener: (settings: PresentBadgeSettings) => void): () => void {
  const { listeners } = pageState();
  const tell = (): void => listener(badgeSettings());
  listeners.add(tell);
  return () => void listeners.delete(tell);
}

// CSS colours

/** Any CSS colour as the canvas itself would see it, in sRGB with alpha. It reads no pixels, which some browsers scramble. */
function channelsOf(color: string, canvas: HTMLCanvasElement): number[] | undefined {
  const { style } = canvas;
  const own = style.cssText;
  // A canvas neither uses nor inherits this property. `color-mix` makes the answer `color(srgb …)`, if it is valid.
  const readWith = (value?: string): string => {
    style.cssText = own;
    // Under a transition of the page's, the canvas would still report the colour that it had before.
    style.setProperty("transition", "none", "important");
    if (value) style.setProperty("flood-color", value, "important");
    return getComputedStyle(canvas).floodColor;
  };
  const computed = readWith(`color-mix(in srgb, ${color}, ${color})`);
  // Or the way back would start a transition.
  readWith();
  style.cssText = own;
  const channels = /^color\(srgb (\S+) (\S+) ([^ )]+)(?: \/ ([^)]+))?/.exec(computed)?.slice(1);
  return channels?.map((channel = "1") => Math.min(Math.max(Number(channel) || 0, 0), 1));
}

/** Two or more colours as `count`, evenly from the first to the last. */
function spread(colors: number[][], count: number): number[][] {
  return Array.from({ length: count }, (_, index) => {
    const at = (index * (colors.length - 1)) / (count - 1);
    const [from, to] = [colors[Math.floor(at)]!, colors[Math.ceil(at)]!];
    const [less, more] = [(from[3] ?? 1) * (1 - (at % 1)), (to[3] ?? 1) * (at % 1)];
    // Each counts by its alpha, so that what is transparent darkens nothing.
    const share = more / (less + more) || 0;
    return from.map((channel, which) => (which < 3 ? channel + (to[which]! - channel) * share : less + more));
  });
}

function dependsOnTheme(color: unknown): boolean {
  return /var\(|light-dark\(|currentcolor/i.test(String(color));
}

/** Calls back when the theme of an element may have changed. Gives the function that stops it. */
function watchTheme(element: Element, onChange: () => void): () => void {
  const observer = new MutationObserver(onChange);
  const scheme = matchMedia("(prefers-color-scheme: dark)");
  const parentOf = (node: Element): Element | null | undefined =>
    node.assignedSlot ?? node.parentElement ?? (node.parentNode as ShadowRoot | null)?.host;
  const ancestors: Element[] = [];
  for (let node = parentOf(element); node; node = parentOf(node)) ancestors.push(node);
  for (const ancestor of ancestors) observer.observe(ancestor, { attributes: true });
  // A colour that an ancestor fades to is there only at the end.
  const onTransitionEnd = (event: Event): void => void (ancestors.includes(event.target as Element) && onChange());
  scheme.addEventListener("change", onChange);
  addEventListener("transitionend", onTransitionEnd);
  return () => {
    observer.disconnect();
    scheme.removeEventListener("change", onChange);
    removeEventListener("transitionend", onTransitionEnd);
  };
}

// Params

/** The values that `changes` gives to declared names. Where it clears the whole group, that is `undefined` for each. */
function changesIn(changes: object, group: "params" | "textures", names: string[]): [string, unknown][] {
  if (!(group in changes)) return [];
  const values = (changes as Record<string, object | undefined>)[group];
  if (!values) return names.map((name) => [name, undefined]);
  return Object.entries(values).filter(
    ([name, value]) => names.includes(name) || complain(`${group}.${name}`, value, "a name that the preset declares"),
  );
}

function valueOf(given: unknown, { name, width, defaults }: DeclaredParam, canvas: HTMLCanvasElement): number[] {
  const isPalette = defaults.length > width;
  const numbersOf = (value: unknown): number[] | undefined => {
    let numbers = [value].flat() as number[] | undefined;
    // Only a translucent palette takes a colour's alpha.
    if (typeof value === "string") numbers = channelsOf(value, canvas)?.slice(0, isPalette ? width : 3);
    else if (isPalette && numbers!.length === 3) numbers = [...numbers!, 1].slice(0, width);
    if (numbers?.length === width && numbers.every(Number.isFinite)) return numbers;
    const kind = ["a number", "two numbers", "a known CSS colour or three numbers", "four numbers"][
      isPalette ? 2 : width - 1
    ]!;
    return void complain(`params.${name}`, value, kind);
  };
  if (given === undefined) return defaults;
  if (!isPalette) return numbersOf(given) ?? defaults;

  if (!Array.isArray(given) || given.length < 2) {
    complain(`params.${name}`, given, "a list of two or more colours");
    return defaults;
  }
  const own = Array.from({ length: defaults.length / width }, (_, index) =>
    defaults.slice(width * index).slice(0, width),
  );
  const colors = spread(own, given.length).map((standIn, index) => numbersOf(given[index]) ?? standIn);
  return spread(colors, own.length).flat();
}

function createParams(declared: DeclaredParam[], canvas: HTMLCanvasElement, redraw: () => void): Inputs {
  const names = declared.map(({ name }) => name);
  const given = new Map<string, unknown>();
  let params: Uniform[] | undefined;
  let unwatchTheme: (() => void) | undefined;

  const forget = (): void => {
    unwatchTheme?.();
    params = unwatchTheme = undefined;
  };

  /** Colours are read when the badge is drawn: its canvas is then in the document, and in sight. */
  const resolve = (): Uniform[] => {
    if ([...given.values()].some(dependsOnTheme)) {
      unwatchTheme = watchTheme(canvas, () => {
        forget();
        redraw();
      });
    }
    return declared.map((param) => {
      const values = valueOf(given.get(param.name), param, canvas);
      return { name: `u_${param.name.replace(".", "_")}`, width: param.width, values };
    });
  };

  return {
    update(changes) {
      for (const [name, value] of changesIn(changes, "params", names)) {
        given.set(name, value);
        forget();
      }
    },
    addTo: (sketch) => void (sketch.params = params ??= resolve()),
    release: forget,
  };
}

// Textures

const MAX_TEXTURE_SIDE = 2048;

/** A texture's source, shared by all the badges that show it. */
interface Picture {
  /** One for each slot that it fills. */
  users: Set<{ redraw(): void }>;
  isCurrent: boolean;
  copy?: ImageBitmap | undefined;
  /** The copy again, for the slots that repeat: a texture has only one way to wrap. */
  tile?: ImageBitmap | undefined;
}

const pictures = new WeakMap<CanvasImageSource, Picture>();

/**
 * The source bottom row first, at a power-of-two size, as WebGL1's mipmaps need. It is kept off the GPU, so that it
 * outlives a reset of that.
 */
function copyOf(source: CanvasImageSource): ImageBitmap | undefined {
  const sized = source as HTMLImageElement;
  if (sized.complete === false) return;
  const fit = (side: number): number => Math.min(2 ** Math.ceil(Math.log2(side || 1)), MAX_TEXTURE_SIDE);
  try {
    const copy = new OffscreenCanvas(fit(sized.naturalWidth || sized.width), fit(sized.naturalHeight || sized.height));
    const context = copy.getContext("2d", { willReadFrequently: true })!;
    context.imageSmoothingQuality = "high";
    context.scale(1, -1);
    context.drawImage(source, 0, -copy.height, copy.width, copy.height);
    // It throws for a picture from another origin.
    context.getImageData(0, 0, 1, 1);
    return copy.transferToImageBitmap();
  } catch {
    return void complain(
      "a texture",
      sized.src ?? source,
      "an image, canvas or open bitmap, of this origin or with CORS",
    );
  }
}

/** Closing a copy frees its texture. */
function replaceCopy(picture: Picture, copy: ImageBitmap | undefined): void {
  picture.copy?.close();
  picture.tile?.close();
  picture.copy = copy;
  picture.tile = undefined;
}

function currentCopy(source: CanvasImageSource, repeats = false): ImageBitmap | undefined {
  const picture = pictures.get(source)!;
  if (!picture.isCurrent) replaceCopy(picture, copyOf(source));
  picture.isCurrent = true;
  return repeats ? (picture.tile ??= structuredClone(picture.copy)) : picture.copy;
}

function onImageLoad({ target }: Event): void {
  const picture = pictures.get(target as HTMLImageElement)!;
  picture.isCurrent = false;
  for (const user of picture.users) user.redraw();
}

/** Gives the function that lets go of the source. */
function hold(source: CanvasImageSource, redraw: () => void): () => void {
  const picture = pictures.get(source) ?? { users: new Set(), isCurrent: false };
  const image = source instanceof Image ? source : undefined;
  const user = { redraw };
  pictures.set(source, picture);
  picture.users.add(user);
  image?.addEventListener("load", onImageLoad);
  // A bitmap never changes, and its owner may close it at once.
  const isBitmap = source instanceof ImageBitmap;
  if (isBitmap) currentCopy(source);
  else picture.isCurrent = false;
  return () => {
    picture.users.delete(user);
    if (picture.users.size) return;
    image?.removeEventListener("load", onImageLoad);
    // A twin waits for a badge that comes back after the bitmap was closed.
    replaceCopy(picture, isBitmap ? structuredClone(picture.copy) : undefined);
    if (!isBitmap) pictures.delete(source);
  };
}

function createTextures({ textures: names, repeated }: DeclaredInputs, redraw: () => void): Inputs {
  const slots = new Map<string, { source: CanvasImageSource; release(): void } | undefined>();
  return {
    update(changes) {
      for (const [name, source] of changesIn(changes, "textures", names) as [string, CanvasImageSource?][]) {
        const earlier = slots.get(name);
        slots.set(name, source ? { source, release: hold(source, redraw) } : undefined);
        earlier?.release();
      }
    },
    addTo(sketch) {
      sketch.textures = names.map((name) => {
        const slot = slots.get(name);
        const repeats = repeated?.includes(name);
        const wrap = repeats ? WebGLRenderingContext.REPEAT : undefined;
        return { name: `u_${name}`, picture: slot && currentCopy(slot.source, repeats), wrap };
      });
    },
    release: () => slots.forEach((slot) => slot?.release()),
  };
}

// The fallback and the word, for a palette that the page sets

/** Nothing in it can end a declaration, in a `style` that a server writes. */
const PLAIN_CSS = /^[\w\s#.,%()*/+-]+$/;

function cssColorOf(color: unknown): string | undefined {
  const text = Array.isArray(color) ? `color(srgb ${color.join(" ")})` : String(color);
  return color && PLAIN_CSS.test(text) && (globalThis.CSS?.supports?.("color", text) ?? true) ? text : undefined;
}

/**
 * The custom properties that give a chip the fallback, ink and shadow of `params.palette`. The browser works them out,
 * so they may come from a server, need no WebGL, and follow a theme.
 */
export function paletteStyle<P extends BadgePreset>(preset: P, params?: BadgeParams<P>): Record<string, string> {
  const given: unknown = (params as { palette?: unknown } | undefined)?.palette;
  const inputs = INPUTS[preset];
  if (!inputs?.paletteStyle || !Array.isArray(given) || given.length < 2) return {};
  const style = { ...inputs.paletteStyle };
  const count = inputs.params[0]!.defaults.length / inputs.params[0]!.width;
  for (let index = 0; index < count; index++) {
    const at = (index * (given.length - 1)) / (count - 1);
    const [from, to] = [Math.floor(at), Math.ceil(at)].map((which) => cssColorOf(given[which]));
    const color = at % 1 ? `color-mix(in srgb, ${from}, ${to} ${Math.round(100 * (at % 1))}%)` : from;
    // `initial` leaves the preset's own colour.
    style[`--badge-color-${index}`] = from && to ? color! : "initial";
  }
  // On a chip that is the word's own colour, so no ink can be chosen from it.
  if (/currentcolor/i.test(given.join()))
    return { ...style, "--badge-ink": "#fff", "--badge-shadow": WORD_SHADOW[preset] };
  return style;
}

// Speeds that change

/** Gives the value of each lead's uniform. `valueOf` gives that of a param's. */
type Leads = (time: number, hover: number, valueOf: (uniform: string) => number[]) => Map<string, number[]>;

/** The shader reads `speed * time + lead`. Each change of a speed goes into its lead, so the picture never jumps. */
function createLeads(declared: DeclaredLead[]): Leads {
  const speeds = new Map<string, number[]>();
  const leads = new Map<string, number[]>();
  return (time, hover, valueOf) => {
    for (const { name, factors, hovered } of declared) {
      const fastest = typeof hovered === "string" ? valueOf(hovered)[0]! : hovered;
      const times = ([product]: number[], factor: string): number[] => valueOf(factor).map((each) => each * product!);
      const speed = factors.reduce(times, [1 + (fastest - 1) * hover]);
      const [before, lead] = [speeds.get(name) ?? speed, leads.get(name)];
      leads.set(
        name,
        speed.map((now, axis) => (lead?.[axis] ?? 0) + (before[axis]! - now) * time),
      );
      speeds.set(name, speed);
    }
    return leads;
  };
}

// Hover and the pointer

const POINTER_EVENTS = ["pointerenter", "pointermove", "pointerleave", "focusin", "focusout"];

interface Pointer {
  /** It is eased, in 0..1. */
  hover: number;
  /** In shares of the canvas, from its bottom left. */
  place: [number, number];
  /** Nothing else changes those two, so a badge that holds still keeps its picture. */
  advance(seconds: number): void;
  release(): void;
}

/** The component round a canvas, or the link or button round that. */
function hoverAreaOf(canvas: HTMLCanvasElement): Element {
  const { host } = canvas.getRootNode() as Partial<ShadowRoot>;
  const area = canvas.closest("[data-hover-area]") ?? (host?.localName.startsWith("shader-") ? host : canvas);
  return area.closest("a[href], button") ?? area;
}

function createPointer(canvas: HTMLCanvasElement): Pointer {
  let area: Element | undefined;
  let over: PointerEvent | undefined;
  let isFocused = false;
  /** A pointer was on it first, and has not yet told where. */
  let isResting = false;
  let progress = 0;

  const note = (event: Event): void => {
    // `instanceof` would miss the events of a canvas in a frame.
    if (event.type.startsWith("pointer")) {
      over = event.type === "pointerleave" ? undefined : (event as PointerEvent);
      isResting = false;
    } else {
      isFocused = event.type === "focusin" && (event.composedPath()[0] as Element).matches(":focus-visible");
    }
  };

  const listen = (): void => {
    area = hoverAreaOf(canvas);
    for (const type of POINTER_EVENTS) area.addEventListener(type, note);
    isFocused = area.matches(":focus-visible") || !!area.querySelector(":focus-visible");
    // After a touch, `:hover` stays, and no event ends it.
    isResting = area.matches(":hover") && matchMedia("(hover: hover)").matches;
  };

  const pointer: Pointer = {
    hover: 0,
    place: [0, 0],
    advance(seconds) {
      // By its first frame, the canvas is in its place.
      if (!area) listen();
      const isHeld = isFocused || isResting;
      if (over) {
        const { left, bottom, width, height } = canvas.getBoundingClientRect();
        pointer.place = [(over.clientX - left) / width || 0, (bottom - over.clientY) / height || 0];
      } else if (isHeld) {
        pointer.place = pointer.place.map((share) => (progress ? share + (0.5 - share) / 4 : 0.5)) as [number, number];
      }
      progress = Math.min(Math.max(progress + (over || isHeld ? seconds : -seconds) / HOVER_SECONDS, 0), 1);
      pointer.hover = progress * progress * (3 - 2 * progress);
    },
    release: () => POINTER_EVENTS.forEach((type) => area?.removeEventListener(type, note)),
  };
  return pointer;
}

// What the renderer works out for a preset that answers the pointer, or has a live speed

/** It comes after the params. */
function createMotion({ answers, leads }: DeclaredMotion, canvas: HTMLCanvasElement): Inputs {
  const pointer = answers ? createPointer(canvas) : undefined;
  // Each lap has leads of its own, so that they stay small.
  let [lap, otherLap] = [createLeads(leads), createLeads(leads)];
  let lastTime: number | undefined;

  return {
    update(changes) {
      if (changes.time === undefined) return;
      [lap, otherLap, lastTime] = [createLeads(leads), createLeads(leads), undefined];
      if (pointer) [pointer.hover, pointer.place] = [0, [0, 0]];
    },
    advance: (seconds) => pointer?.advance(seconds),
    addTo(sketch) {
      const { time, fading, width, height, zoom = 1, params = [] } = sketch;
      const { hover = 0, place: [x, y] = [0, 0] } = pointer ?? {};
      if (Math.abs(time - (lastTime ?? time)) > LAP / 2)
        [lap, otherLap] = [fading ? createLeads(leads) : otherLap, lap];
      lastTime = time;
      const valueOf = (name: string): number[] => params.find((param) => param.name === name)!.values;
      const uniformsAt = (time: number, leadsAt: Leads): Uniform[] => {
        const own = new Map(leadsAt(time, hover, valueOf));
        own.set("uHover", [hover]).set("uPointer", [(x * zoom * width) / height, y * zoom]);
        return [...params, ...[...own].map(([name, values]) => ({ name, width: values.length as 1 | 2, values }))];
      };
      sketch.params = uniformsAt(time, lap);
      if (fading) fading.params = uniformsAt(fading.time, otherLap);
    },
    release: () => pointer?.release(),
  };
}
