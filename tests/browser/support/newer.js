// What GLSL ES 3.00 and the preprocessor add to the generated programs. Each list holds makers of text.

export const NEWER_HEAD = `
#define TWICE(x) ((x) + (x))
#define APPLY(f, x) f(x)
#define LOW (TWICE(1) - 1)
#if defined(TWICE) && LOW == 1 && !defined NEVER
#define EITHER(a, b) \\
  (b)
#else
#error never
#endif
`;

/** `of(type)` makes an operand. With `isPlain`, they have nothing that Godot 3 lacks. */
export function newerExpressions(type, { of, pick, kind, width, vector, isPlain }) {
  const macros = [() => `EITHER((never, read), ${of()})`];
  if (type.startsWith("mat")) {
    const [size, other] = [type[3], type === "mat2" ? 3 : 2];
    const column = (rows) => of(`vec${rows}`);
    return [
      ...macros,
      () => `transpose(${of()})`,
      () => `outerProduct(${column(size)}, ${column(size)})`,
      () => `inverse(${type}(3.0) + outerProduct(sin(${column(size)}), 0.5 * cos(${column(size)})))`,
      !isPlain && (() => `(mat${other}x${size}(${of()}) * transpose(outerProduct(${column(size)}, ${column(other)})))`),
    ];
  }
  const floats = vector("float", width);
  const unsigned = width === 1 ? "uint" : `uvec${width}`;
  if (kind === "bool") return [...macros, !isPlain && (() => `${pick(["isnan", "isinf"])}(${of(floats)})`)];
  if (kind === "int")
    return [
      ...macros,
      () => `(abs(${of()}) % ${pick(["3", `${type}(5)`])})`,
      () => `(${of()} ${pick("&|^")} ${of()} ${pick("&|^")} ~${of()})`,
      () => `((${of()} & 7) << 2 >> 1)`,
      () => `clamp(${pick(["min", "max"])}(${of()}, ${of()}), -2, 5)`,
      () => `sign(${of()})`,
      !isPlain && (() => `${type}((${unsigned}(${of()}) * 0x9e3779b9u >> 28u) / 3u % 4u)`),
      !isPlain && (() => `${type}(floatBitsToUint(${floats}(${of()})) >> 29)`),
    ];
  return [
    ...macros,
    () => `APPLY(TWICE, APPLY(sin, ${of()}))`,
    () => `${pick(["round", "roundEven", "trunc"])}(${of()} + 0.0137)`,
    () => `${pick(["sinh", "cosh", "tanh", "asinh", "atanh"])}(0.9 * sin(${of()}))`,
    () => `acosh(1.5f + abs(${of()}))`,
    width < 4 && (() => `mix(${of()}, ${of()}, ${of(vector("bool", width))})`),
    () => `intBitsToFloat(floatBitsToInt(${of()}))`,
    width === 1 && (() => `sin(determinant(${of(pick(["mat2", "mat3"]))}))`),
    !isPlain && width === 1 && (() => `${of("vec3")}[abs(${of("int")}) % 3]`),
    !isPlain && (() => `${type}[](${of()}, ${of()})[${of("int")} & 1]`),
    !isPlain &&
      width === 2 &&
      ((form = pick(["Unorm", "Snorm", "Half"])) => `unpack${form}2x16(pack${form}2x16(sin(${of()})))`),
  ];
}

/** `block(extra)` makes statements that also see the variables `extra`. */
export function newerStatements({ of, pick, block, newName, target, isPlain }) {
  const counting = (name, type = "int") => block([{ name, type, isFixed: true }]);
  const jump = () => `if (${of("bool")}) ${pick(["break", "continue"])};`;
  const few = () => `1 + (${of("int")} & 3)`;
  return [
    (i = newName()) => `int ${i} = ${few()}; while (${i}-- > 0) { ${jump()} ${counting(i)} }`,
    (i = newName()) => `int ${i}; do { ${i}++; ${jump()} ${counting(i)} } while (${i} < 3);`,
    // Chromium and Firefox wrongly take a step with a comma at each `continue` of an inner loop too, so it has none.
    (i = newName(), n = newName()) =>
      `for (int ${i} = 0, ${n} = ${few()}; ${i} < ${n}; ${i}++, ${target} += 0.125) { ${jump()} ${target} += float(${i}); }`,
    (i = newName()) => `for (int ${i} = ${few()}; ${i} > 0; ${i} >>= 1) { ${jump()} ${counting(i)} }`,
    (i = newName()) =>
      `for (int ${i} = 0; ${i} < 2; ${i}++) switch (${of("int")} & 3) {
        case 0: ${target} += 0.25; default: { ${counting(i)} } ${jump()} case LOW: ${target} *= 0.5; break; case 3: ${target} -= 0.5; }`,
    (whole = newName()) =>
      `float ${whole}; ${target} = modf(${of("float")} + 0.0137, ${whole}); ${target} += sin(${whole});`,
    !isPlain &&
      ((a = newName(), b = newName()) =>
        `float[] ${a} = float[](${of("float")}, 0.5, 0.25), ${b} = ${a}; ${b}[abs(${of("int")}) % ${a}.length()] += 1.0;
        ${target} = sin(${b}[1]) + float(${a} == ${b});`),
  ];
}
