// Sees into every WebGL context that draws, in the page and in its workers.

/** Runs beside each painter, as text. */
function instrument(report, serial) {
  const contexts = [];
  const tools = {
    /** The contexts that were opened before the newest. */
    serial: serial - 1,
    newest: () => contexts.at(-1),
    lose: (gl = contexts.at(-1)) => gl?.getExtension("WEBGL_lose_context")?.loseContext(),
    prototypes: [self.WebGLRenderingContext, self.WebGL2RenderingContext].filter(Boolean).map((type) => type.prototype),
    /** `replacement` gets the original, bound, and then the arguments. */
    patch(name, replacement) {
      for (const prototype of tools.prototypes) {
        const original = prototype[name];
        prototype[name] = function (...args) {
          return replacement.call(this, original.bind(this), ...args);
        };
      }
    },
  };
  for (const name of ["linkProgram", "createProgram", "generateMipmap", "deleteTexture"])
    tools.patch(name, (original, ...args) => (report({ call: name }), original(...args)));
  tools.patch("createBuffer", function (original) {
    if (!contexts.includes(this)) {
      contexts.push(this);
      tools.serial++;
      report({ opened: this.constructor.name }, this);
    }
    return original();
  });
  return tools;
}

/** Each has `kind`, `isInWorker` and `isLost()`. */
export const contexts = [];
const calls = new Map();
const workers = new Set();
const standing = [];

function note({ call, opened }, isInWorker, isLost) {
  if (call) calls.set(call, (calls.get(call) ?? 0) + 1);
  if (opened) contexts.push({ kind: opened, isInWorker, isLost });
}

const pageTools = instrument((event, gl) => note(event, false, () => gl.isContextLost()), 0);

window.Blob = class extends Blob {
  constructor(parts, options) {
    const prefix = `const tools = (${instrument})((seen) => postMessage({ seen }), ${contexts.length});
      addEventListener("message", (event) => {
        if (!event.data.action) return;
        event.stopImmediatePropagation();
        postMessage({ answer: [eval(event.data.action)] });
      });
      ${standing.join(";")};`;
    super(options?.type === "text/javascript" ? [prefix, ...parts] : parts, options);
  }
};

window.Worker = class extends Worker {
  answers = [];
  constructor(...args) {
    super(...args);
    workers.add(this);
    this.addEventListener("message", (event) => {
      const { seen, answer } = event.data;
      if (seen) note(seen, true, () => !workers.has(this));
      if (answer) this.answers.shift()(answer[0]);
      if (seen || answer) event.stopImmediatePropagation();
    });
  }
  terminate() {
    workers.delete(this);
    this.answers.forEach((answer) => answer());
    super.terminate();
  }
};

const callOf = (action, argument) => `(${action})(tools, ${JSON.stringify(argument)})`;

/** Runs `action(tools, argument)` where the painter is now, and gives its result. */
export async function askPainter(action, argument) {
  const [worker] = workers;
  if (!worker) return action(pageTools, argument);
  worker.postMessage({ action: callOf(action, argument) });
  return new Promise((answer) => worker.answers.push(answer));
}

/** Runs it in the page, and at the start of every worker from now on. */
export function preparePainters(action, argument) {
  standing.push(callOf(action, argument));
  action(pageTools, argument);
}

/** Counts the calls of a WebGL method from now on, in `.calls`. */
export function spyOnGl(name) {
  const before = calls.get(name) ?? 0;
  return {
    get calls() {
      return (calls.get(name) ?? 0) - before;
    },
  };
}

export const lose = () => askPainter((tools) => tools.lose());
