// Painting

import type { CoarsePasses } from "./badge-shaders";

export interface Material {
  shader: string;
  coarse: CoarsePasses | undefined;
}

export interface Size {
  width: number;
  height: number;
}

/** In device pixels, from the bottom left of the sheet. */
export interface Place extends Size {
  x: number;
  y: number;
}

export interface Uniform {
  name: string;
  width: 1 | 2 | 3 | 4;
  values: number[];
}

/** One picture of one badge. `Shader` and `Picture` are numbers once the painter has been sent them. */
export interface Chip<Shader = number, Picture = number> extends Size {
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
export interface Supplies {
  materials: Map<number, Material>;
  pictures: Map<number, ImageBitmap | undefined>;
}

export type Readiness = "ready" | "compiling" | "broken";

interface Program {
  handle: WebGLProgram;
  readiness: Readiness;
  locations: Map<string, WebGLUniformLocation | null>;
}

export interface Brush {
  stock(supplies: Supplies): void;
  /** Compiles on first use. */
  prepare(chip: Chip, waits: boolean): Readiness;
  draw(chip: Chip, place: Place): void;
  /** Frees what only drawing needs. */
  rest(): void;
}

/** Draws single chips. A worker gets it as text, so it uses nothing from outside itself. */
export function createBrush(gl: WebGLRenderingContext): Brush {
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
    //% if editor is defined
    // The editor shows one shader after another without end, so the longest unused go.
    programs.delete(shader);
    for (const [unused, { handle }] of [...programs].slice(0, -8)) {
      gl.getAttachedShaders(handle)?.forEach((each) => gl.deleteShader(each));
      gl.deleteProgram(handle);
      programs.delete(unused);
    }
    programs.set(shader, own);
    //% endif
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
    gl.uniform2f(locate("{{ uniforms.origin }}"), place.x, place.y);
    gl.uniform2f(locate("{{ uniforms.resolution }}"), place.width, place.height / zoom);
    gl.uniform1f(locate("{{ uniforms.overflow }}"), zoom - 1);
    gl.uniform1f(locate("{{ uniforms.seed }}"), chip.seed);
    gl.uniform1f(locate("{{ uniforms.time }}"), chip.time);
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
    gl.uniform4f(locate("{{ coarse_map }}"), across / step, up / step, across, up);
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
