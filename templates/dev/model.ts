// What the page and the server say to one another.
import type { CoarsePasses, INPUTS, MOTION } from "./badge-shaders";

export type Value = null | boolean | number | string | Value[];
export type Values = Record<string, Value>;

export interface Option {
  key: string;
  doc: string;
  kind: "number" | "pair" | "range" | "vector" | "stops" | "color" | "colors" | "choice" | "flag" | "text";
  bounds: [number, number];
  choices?: string[];
  count?: [number, number];
}

export interface Declaration {
  options: Option[];
  groups: { key: string; doc: string; isOptional: boolean }[];
  maxLayers: number;
}

/** A preset or a layer, with `extends` resolved. */
export interface Coat {
  /** By the key of an option or a stage, or `params.NAME`. */
  values: Values;
  /** The options that it sets itself. */
  own: string[];
  layers: Coat[];
  parent: string | null;
  hasShader: boolean;
  /** Those that its GLSL reads. */
  params?: Option[];
}

export interface Edit {
  /** `null` goes back to what is inherited. */
  changes: Values;
  /** `from` is a saved layer's place, or the preset that a new one extends. */
  layers?: (Edit & { from: number | string })[];
}

export interface Draft extends Edit {
  name: string;
  /** Only of a preset that the file does not have yet. */
  parent?: string;
}

/** An option of the preset, or of the layer that the indices lead to. */
export interface Spot {
  layer: number[];
  key: string;
}

export interface Material extends NonNullable<(typeof INPUTS)[string]>, NonNullable<(typeof MOTION)[string]> {
  glsl: string;
  coarse: CoarsePasses | null;
  isFramed: boolean;
  fallback: string;
  word: { color: string; textShadow: string };
}

export interface Preview {
  stamp: string;
  saved: Coat;
  tuned: { coat: Coat; toml: string; material: Material; liveName: string | null } | null;
  error: string | null;
}

export interface Entry {
  name: string;
  description: string | null;
  /** It changes with the picture. */
  id: string;
}

export interface State {
  version: string;
  error: string | null;
  file: string;
  /** The file's whole path. */
  place: string;
  target: string;
  presets: Entry[];
  builtIns: Entry[];
}

export interface Words {
  label: string;
  text: string;
  tone: string;
}

export const PARAMS = "params.";

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
