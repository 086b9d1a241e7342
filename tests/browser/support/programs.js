// Seeded GLSL ES programs, as `{ functions, body }`: valid ones with a defined picture, and damaged ones.
import { NEWER_HEAD, newerExpressions, newerStatements } from "./newer.js";
import { random } from "./pixels.js";

const WIDTHS = { float: 1, vec2: 2, vec3: 3, vec4: 4, int: 1, ivec2: 2, ivec3: 3, bool: 1, bvec2: 2, bvec3: 3 };
const FLOATS = ["float", "vec2", "vec3", "vec4"];
const TYPES = [...FLOATS, ...FLOATS, "float", "int", "ivec2", "bool", "bvec2", "mat2", "mat3"];
// Names that mean something to glsl-lang, naga or a host, and nothing to GLSL ES 1.00.
const NAMES =
  "sample filter gl a b light color texture fn let var loop uint layout smooth float2 lerp _x x_ fs_main".split(" ");

// Legal, and of no defined value, so they stand where nothing reads them.
const NOT_FINITE = [
  "1.0 / 0.0",
  "log(0.0)",
  "sqrt(-1.0)",
  "3e38 * 2.0",
  "clamp(uTime, 1.0, 0.0)",
  "normalize(vec3(0.0)).x",
];

const kindOf = (type) => ({ i: "int", b: "bool" })[type[0]] ?? "float";
const vector = (kind, width) => (width === 1 ? kind : `${kind === "float" ? "" : kind[0]}vec${width}`);

/** With `isPlain`, it has nothing that Godot 3 lacks. With `isNewer`, it is in 3.00 and has macros. */
export function program(seed, { isPlain = seed % 2 === 0, isNewer = false } = {}) {
  const next = random(seed + 1);
  const pick = (list) => list[Math.floor(next() * list.length)];
  const chance = (share) => next() < share;
  const run = (...choices) => pick(choices.filter(Boolean))();
  const unused = NAMES.filter((name) => chance(0.3) && !(isNewer && name === "uint"));
  let count = 0;
  const newName = () => unused.pop() ?? `v${count++}`;
  const functions = [];
  let scope = [];

  const swizzle = (from, width) => {
    const letters = pick(["xyzw", "rgba", "stpq"]).slice(0, from);
    return Array.from({ length: width }, () => pick(letters)).join("");
  };

  function leaf(type) {
    const variables = scope.filter((variable) => variable.type === type);
    if (variables.length && chance(0.75)) return pick(variables).name;
    if (type === "float") return pick(["0.5", "1.", ".25", "1.5", "7e-1", "1.2E+0", "0.3125", "1e-3"]);
    if (type === "int") return pick(["1", "2", "3", "0x4", "05"]);
    if (type === "bool") return pick(["true", "false"]);
    return `${type}(${Array.from({ length: WIDTHS[type] ?? 1 }, () => leaf(kindOf(type))).join(", ")})`;
  }

  function expression(type, depth) {
    if (depth <= 0) return leaf(type);
    const of = (other = type) => expression(other, depth - 1 - Math.floor(next() * 2));
    const [kind, width] = [kindOf(type), WIDTHS[type]];
    const callable = functions.filter((each) => each.result === type && each.isPure);
    const general = [
      ...(isNewer ? newerExpressions(type, { of, pick, kind, width, vector, isPlain }) : []),
      () => `(${of("bool")} ? ${of()} : ${of()})`,
      () => `(${of(pick(TYPES))}, ${of()})`,
      callable.length &&
        (({ name, parameters } = pick(callable)) => `${name}(${parameters.map((each) => of(each.type)).join(", ")})`),
    ];
    if (type.startsWith("mat")) {
      const size = Number(type[3]);
      const several = (each, length) => `${type}(${Array.from({ length }, () => of(each)).join(", ")})`;
      return run(
        ...general,
        () => several(`vec${size}`, size),
        () => several("float", size * size),
        () => `${type}(${of(size === 2 ? pick(["vec4", "mat3"]) : "mat2")})`,
        () => `(${of()} ${pick("+-*")} ${of(isPlain ? type : pick([type, "float"]))})`,
        () => `matrixCompMult(${of()}, ${of()})`,
      );
    }
    const wider = vector(kind, Math.min(width + 1, kind === "float" ? 4 : 3));
    general.push(
      () => `${of(wider)}.${swizzle(WIDTHS[wider], width)}`,
      () => `${type}(${of(wider)})`,
      width > 1 && (() => `${type}(${of(vector(kind, width - 1))}, ${of(pick([kind, "bool"]))})`),
      width === 1 && (() => `${of(wider)}[${pick("01")}]`),
    );
    if (kind === "bool") {
      const compared = vector(width < 4 ? pick(["float", "int"]) : "float", width);
      if (width > 1)
        return run(
          ...general,
          () => `not(${of()})`,
          () => `${pick(["lessThan", "greaterThanEqual"])}(${of(compared)}, ${of(compared)})`,
        );
      return run(
        ...general,
        () => `(${of(compared)} ${pick(["<", ">", "<=", ">="])} ${of(compared)})`,
        (each = pick(["int", "ivec2", "bvec2"])) => `(${of(each)} ${pick(["==", "!="])} ${of(each)})`,
        () => `(${of()} ${pick(["&&", "||", "^^"])} ${of()} ${pick(["&&", "||"])} !${of()})`,
        () => `${pick(["any", "all"])}(${of("bvec2")})`,
      );
    }
    const operand = () => of(pick([type, kind]));
    general.push(
      () => `(${of()} ${pick("+-*")} ${operand()} ${pick("+-")} ${operand()})`,
      () => `(${operand()} ${pick("+-*")} ${pick("+-")} ${of()})`,
    );
    // A float cannot hold the sum.
    if (kind === "int")
      return run(
        ...general,
        () => `(${of()} + 16777217 - 16777216)`,
        () => `(${type}(abs(${of(vector("float", width))}) * 3.3) / 2)`,
      );
    const isSpatial = !isPlain || width === 3;
    return run(
      ...general,
      () => `${pick(["sin", "cos", "abs", "atan", "radians"])}(${of()})`,
      () => `${pick(["floor", "fract", "ceil", "sign"])}(${of()} + 0.0137)`,
      () => `${pick(["sqrt", "log", "log2", "inversesqrt"])}(abs(${of()}) + 0.5)`,
      () => `${pick(["asin", "acos", "exp", "exp2", "tan"])}(0.9 * sin(${of()}))`,
      () => `${pick(["min", "max"])}(${of()}, ${operand()})`,
      () => `(${of()} / (1.0 + abs(${operand()})))`,
      () => `pow(abs(${of()}) + 0.5, cos(${of()}))`,
      () => `atan(${of()}, 1.0 + abs(${of()}))`,
      () => `mod(${of()}, 0.713)`,
      () => `mix(${of()}, ${of()}, ${operand()})`,
      () => `clamp(${of()}, -0.5, 0.75)`,
      () => `smoothstep(-1.0, 2.0, ${of()})`,
      () => `step(0.437, ${of()})`,
      () => `min(${of()}, 3.402823466e38)`,
      () => `(uTime < -1.0 ? ${type}(${pick(NOT_FINITE)}) : ${of()})`,
      () => `${type}(${of(vector(width < 4 ? pick(["int", "bool"]) : "float", width))})`,
      isSpatial && (() => `reflect(${of()}, normalize(abs(${of()}) + 0.5))`),
      width === 1 &&
        ((each = pick(FLOATS.slice(isPlain ? 1 : 0))) => `${pick(["dot", "distance"])}(${of(each)}, ${of(each)})`),
      width === 3 && (() => `cross(${of()}, ${of()})`),
      [2, 3].includes(width) &&
        (() => (chance(0.5) ? `(${of(`mat${width}`)} * ${of()})` : `(${of()} * ${of(`mat${width}`)})`)),
    );
  }

  const writable = (type) => scope.filter((variable) => !variable.isFixed && (!type || variable.type === type));

  function declare(type = pick(TYPES)) {
    const text = `${pick(["", "", "", kindOf(type) === "bool" ? "" : "highp "])}${type} NAME = ${expression(type, 3)};`;
    return text.replace("NAME", scope[scope.push({ name: newName(), type }) - 1].name);
  }

  function block(depth, extra = []) {
    const outer = scope;
    scope = [...scope, ...extra];
    const text = Array.from({ length: 1 + Math.floor(next() * 2) }, () => statement(depth - 1)).join("\n");
    scope = outer;
    return text;
  }

  function assign({ name, type } = pick(writable())) {
    const isNumber = kindOf(type) !== "bool";
    // A number that feeds on itself in a loop would grow until rounding decides the picture.
    const bounded = FLOATS.includes(type) ? "atan" : "";
    return run(
      () => `${name} = ${bounded}(${expression(type, 3)});`,
      isNumber && (() => `${name} ${pick("+-*")}= ${bounded}(${expression(type, 2)});`),
      isNumber && (!isPlain || WIDTHS[type] === 1) && (() => pick([`${name}++;`, `--${name};`])),
      WIDTHS[type] > 1 && (() => `${name}.yx = ${expression(vector(kindOf(type), 2), 2)};`),
      type === "float" &&
        (() => `if (${expression("bool", 2)} ${pick(["&&", "||"])} (${name} += 0.5) > 0.77) ${name} *= 0.5;`),
    );
  }

  function loop(depth) {
    const [index, array, target] = [newName(), newName(), pick(writable("float")).name];
    const header = pick([`${index} = 0; ${index} < 3; ${index}++`, `${index} = 2; ${index} >= 0; ${index} -= 1`]);
    const body = block(depth, [{ name: index, type: "int", isFixed: true }]);
    return `float ${array}[3];
      for (int ${header}) ${array}[${index}] = sin(${leaf("float")}) * float(${index});
      for (int ${header}) { if (${expression("bool", 2)}) ${pick(["break", "continue"])};\n${body}\n${target} += ${array}[2 - ${index}]; }`;
  }

  function indexWithEffects([list, at] = [newName(), newName()]) {
    return `${pick([`vec3 ${list}`, `float ${list}[3]`])}; int ${at} = ${expression("int", 1)} & 1;
      ${list}[${at}++] = sin(${expression("float", 1)}), ${list}[${at}] += 0.25; swap(${list}[${at}--]);
      tally = sin(${list}[0] + 2.0 * ${list}[1] + 3.0 * ${list}[2] + float(${at}));`;
  }

  function statement(depth) {
    const callable = functions.filter(
      (each) => !each.isPure && each.parameters.every(({ type }) => writable(type).length),
    );
    const newer = () =>
      newerStatements({
        of: (type) => expression(type, 2),
        block: (extra) => block(depth, extra),
        target: pick(writable("float")).name,
        ...{ pick, newName, isPlain },
      });
    return run(
      ...(isNewer && depth > 0 ? newer() : []),
      declare,
      assign,
      assign,
      depth > 0 && (() => `if (${expression("bool", 2)}) { ${block(depth)} } else { ${block(depth)} }`),
      depth > 0 &&
        (() => `if (${expression("bool", 2)}) { if (${expression("bool", 1)}) ${assign()} } else ${assign()}`),
      depth > 0 && (() => `if (${expression("bool", 2)}) if (${expression("bool", 1)}) ${assign()} else ${assign()}`),
      depth > 0 && (() => loop(depth)),
      (edge = newName()) =>
        `float ${edge} = 0.5; if (uTime < -1.0) ${pick(writable("float")).name} = smoothstep(${edge}, ${edge}, uTime);`,
      scope.some(({ name }) => name === "tally") &&
        (() =>
          pick([
            "lift(), lift();",
            "swap(tally);",
            ...(isNewer && !isPlain ? [indexWithEffects()] : []),
            `${pick(writable("float")).name} = (lift(), ${expression("float", 1)});`,
          ])),
      callable.length &&
        (({ name, parameters } = pick(callable)) =>
          `${name}(${parameters.map(({ type }) => pick(writable(type)).name).join(", ")});`),
    );
  }

  const fields = (name) => [
    { name: `${name}.size`, type: "float" },
    { name: `${name}.filter`, type: "vec2" },
  ];
  const constants = [
    { name: "TAU", type: "float", isFixed: true },
    { name: "TURN", type: "mat2", isFixed: true },
  ];
  const globals = [...constants, { name: "tally", type: "float" }];
  const file = [
    ...(isNewer ? [NEWER_HEAD] : []),
    "const float TAU = mix(6.0, 7.0, 0.2831853); const mat2 TURN = mat2(0.8, 0.6, -0.6, 0.8); float tally = 0.25;",
    "void lift() { tally += 0.25; } void swap(inout float x) { x = 0.5 - tally; tally = 9.0; }",
  ];
  if (!isPlain)
    file.push("struct Blob { float size; vec2 filter; };", "Blob grow(Blob blob) { blob.size += 0.5; return blob; }");
  for (let left = 3; left > 0; left--) {
    const [name, result, isPure] = [newName(), pick(TYPES), chance(0.6)];
    const parameters = [pick(TYPES), ...(isPure ? ["float"] : [])].map((type) => ({ name: newName(), type }));
    const callable = functions.splice(0);
    functions.push(...callable.filter((each) => each.isPure));
    scope = [...(isPure ? constants : globals), ...parameters];
    const body = `${statement(2)}\nif (${expression("bool", 2)}) return ${expression(result, 2)};\n${statement(1)}\nreturn ${expression(result, 3)};`;
    file.push(
      `${result} ${name}(${parameters.map(({ name, type }) => `${isPure ? "" : "inout "}${type} ${name}`).join(", ")}) {\n${body}\n}`,
    );
    functions.splice(0, Infinity, ...callable, { name, result, parameters, isPure });
  }

  scope = [
    ...globals,
    { name: "uv", type: "vec2" },
    { name: "t", type: "float" },
    { name: "uv.x", type: "float" },
    { name: "col", type: "vec3" },
  ];
  const body = isPlain ? [] : ["Blob blob = grow(Blob(t, uv));"];
  scope.push(...(isPlain ? [] : fields("blob")));
  body.push(...Array.from({ length: 5 }, () => statement(2)));
  const sum = scope.map(({ name, type }) => (WIDTHS[type] > 1 ? `vec3(${name}.yxy)` : `float(${name})`)).join(" + ");
  body.push(`col = 0.5 + 0.5 * sin(${sum});`);
  if (isNewer && chance(0.3)) body.push(`col.g = 0.5 + 4.0 * (dFdx(uv.x * uv.y) - dFdy(sin(uv.y))) + fwidth(uv.x);`);
  if (isNewer && chance(0.3)) body.push("if (uv.x + uv.y < 0.53) discard;");
  // Black is the colour that the hook started with.
  if (chance(0.4)) body.push(`if (gl_FragCoord.x < 6.0) gl_FragColor = vec4(${pick(["vec3(0.0)", "col.bgr"])}, 1.0);`);
  return { functions: file.join("\n"), body: body.join("\n") };
}

const SPLICES =
  `1 1.0 1.0f 1u 09 0x 1e true t uv col TAU tally v0 v1 i . .x .xyzw .xg [0] [4] [-1] [] ( ) { } ; , = += *= %= == < ++ - ! ~ & | % << ? : && ^^
  float int bool vec2 vec3 ivec2 mat2 mat2x2 void const in out inout uniform varying attribute highp lowp invariant struct sampler2D
  if else for while do break continue return switch round texture sin min length gl_FragCoord gl_FragColor gl_Position webgl_x a__b half Blob`.split(
    /\s+/,
  );

const KINDS = [
  /^[\d.]+\w/,
  /^\d+$/,
  /^(v\d+|t|uv|col|TAU|tally|gl_.*)$/,
  /^(.?vec\d|mat.*|float|int|bool)$/,
  /^[-+*/%]$/,
  /^[-+*=<>!%]?[=<>]$/,
  /^[xyzwrgbastpq]{1,4}$/,
  /^[a-z]/,
];

/** A program with one token changed. */
export function mutant(seed, isNewer = false) {
  const next = random(seed + 77);
  const pick = (list) => list[Math.floor(next() * list.length)];
  const whole = program(seed >> 3, { isPlain: false, isNewer });
  const part = pick(["functions", "body"]);
  const head = whole[part].startsWith(NEWER_HEAD) ? NEWER_HEAD : "";
  const tokens = whole[part]
    .slice(head.length)
    .match(/[A-Za-z_]\w*|[\d.]+(?:[eE][+-]?\d+|x\w+|(?<=[\d])[uf])?|[-+*=<>!]=|\+\+|--|<<|>>|&&|\|\||\^\^|\S/g);
  // Swapping like for like leaves the syntax whole, and puts the types and rules to the test.
  const kind = pick(KINDS);
  const places = [...tokens.keys()].filter((at) => kind.test(tokens[at]));
  const at = pick(places) ?? 0;
  const alike = pick([...new Set([...tokens, ...SPLICES])].filter((token) => kind.test(token)));
  tokens.splice(at, 1, ...(next() < 0.8 ? [alike] : pick([[], [pick(SPLICES)], [tokens[at], pick(SPLICES)]])));
  return { ...whole, [part]: head + tokens.join(" ") };
}

/** A program in 3.00 with one token of its directives changed. */
export function directiveMutant(seed) {
  const next = random(seed + 99);
  const pick = (list) => list[Math.floor(next() * list.length)];
  const whole = program(seed >> 3, { isPlain: false, isNewer: true });
  const parts = NEWER_HEAD.match(/\w+|==|&&|[^]/g);
  const tokens = [...parts.keys()].filter((at) => parts[at].trim());
  const others = ["ifdef", "ifndef", "elif", "undef", "0", "||", "<", "-", "/"];
  parts[pick(tokens)] = pick(["", parts[pick(tokens)], parts[pick(tokens)], pick(others)]);
  return { ...whole, functions: whole.functions.replace(NEWER_HEAD, () => parts.join("")) };
}

/** The program as a shader of its own, with nothing of badgekit's in it. */
export const standalone = ({ functions, body }) => `precision highp float; precision highp int;
  uniform vec2 uResolution; uniform float uTime;
  ${functions}
  void theHook(inout vec2 uv, float aspect, float t, vec2 o, float f, inout vec3 col) {{\n${body}\n}}
  void main() {
    vec2 uv = gl_FragCoord.xy / uResolution.y; vec3 col = vec3(0.0);
    gl_FragColor = vec4(-1.0);
    theHook(uv, uResolution.x / uResolution.y, uTime, vec2(0.0), 0.0, col);
    if (gl_FragColor.a < 0.0) gl_FragColor = vec4(col, 1.0);
  }`;

/** The same in 3.00, less what only 1.00 allows: some names, and void operands of a comma. */
export function standalone300(program) {
  const names = /\b(float|int|bool|.?vec\d|mat\d)\s+uint\b/.test(standalone(program)) ? "|uint" : "";
  const source = standalone(program)
    .replaceAll(new RegExp(`\\b(sample|filter|layout|smooth${names})\\b`, "g"), "$1_")
    .replaceAll("gl_FragColor", "theColor")
    .replace(/void\s+lift\s*\(\s*\)\s*\{([^}]*)\}/, "float lift() {$1 return 0.0; }");
  return `#version 300 es\nout highp vec4 theColor;\n${source}`;
}
