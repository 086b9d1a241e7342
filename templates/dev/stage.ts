// The preset as a badge, a button and a hero.
import { COARSE, FALLBACK, FRAGMENT, FRAMED, INPUTS, MOTION, WORD_STYLE } from "./badge-shaders";
import { byId } from "./dom";
import { isSame, type Material, type Value, type Values, type Words } from "./model";

const actors = [...byId("stage").querySelectorAll<HTMLElement>("shader-badge, shader-surface")];
let staged: { key: string; material?: Material; params: Values } = { key: "", params: {} };
let serial = 0;

function startingParams({ params }: Material): Values {
  const valueOf = ({ width, defaults }: Material["params"][number]): Value =>
    defaults.length > width
      ? Array.from({ length: defaults.length / width }, (_, at) => defaults.slice(at * width, (at + 1) * width))
      : defaults;
  return Object.fromEntries(params.map((param) => [param.name, valueOf(param)]));
}

/** Only another shader needs a new key, under which the elements register again. Each keeps its clock and its picture. */
export function showMaterial(material: Material): void {
  const params = startingParams(material);
  const isNew = material.glsl !== staged.material?.glsl || !isSame(Object.keys(params), Object.keys(staged.params));
  const key = isNew ? `material${serial++}` : staged.key;
  const entries = [
    [FRAGMENT, material.glsl],
    [COARSE, material.coarse ?? undefined],
    [INPUTS, material],
    [MOTION, material],
    [FALLBACK, material.fallback],
    [WORD_STYLE, material.word],
  ] as const;
  for (const [table, value] of entries) {
    Reflect.deleteProperty(table, staged.key);
    Reflect.set(table, key, value);
  }
  (FRAMED as string[]).splice(0, Infinity, ...(material.isFramed ? [key] : []));
  staged = { key, material, params };
  for (const actor of actors) {
    if (isNew) Object.assign(actor, { params: undefined, preset: key });
    Object.assign(actor, { params: staged.params });
  }
}

/** Whether the shader that shows has such a param. */
export function showParam(name: string, value: Value): boolean {
  if (!Object.hasOwn(staged.params, name)) return false;
  staged.params = { ...staged.params, [name]: value };
  for (const actor of actors) Object.assign(actor, { params: staged.params });
  return true;
}

export function showWords({ label, text, tone }: Words): void {
  for (const badge of byId("stage").querySelectorAll("shader-badge"))
    Object.assign(badge, { label, tone, textContent: text });
  for (const each of byId("stage").querySelectorAll(".headline")) each.textContent = text || label;
  for (const each of byId("stage").querySelectorAll(".action")) each.textContent = label;
}
