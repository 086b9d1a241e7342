declare const Base: typeof HTMLElement;
/** What the elements share: a canvas with a live material. */
declare class ShaderElement extends Base {
  static observedAttributes: string[];
  preset: BadgePreset | undefined;
  seed: number | undefined;
  speed: number | undefined;
  time: number | undefined;
  paused: boolean;
  protected readonly canvas: HTMLCanvasElement;
  protected readonly register: typeof registerBadge;
  get params(): BadgeOptions["params"];
  set params(params: BadgeOptions["params"]);
  get textures(): BadgeOptions["textures"];
  /** Set it again after drawing on a canvas anew. */
  set textures(textures: BadgeOptions["textures"]);
  connectedCallback(): void;
  disconnectedCallback(): void;
  attributeChangedCallback(name: string, before: string | null, text: string | null): void;
}
/** `<shader-chip preset="…">1500+</shader-chip>`: a word on a live material. */
export declare class ShaderChip extends ShaderElement {
  static observedAttributes: string[];
  size: "sm" | "md" | "lg" | undefined;
  protected readonly word: HTMLSlotElement;
  constructor();
}
/** `<shader-surface preset="…">…</shader-surface>`: any box, with a material as its fill or its border. */
export declare class ShaderSurface extends ShaderElement {
  static observedAttributes: string[];
  mode: "fill" | "border" | undefined;
  protected readonly register: typeof registerBadge;
  constructor();
  attributeChangedCallback(name: string, before: string | null, text: string | null): void;
}
/** `<shader-badge preset="…" label="New">A sentence</shader-badge>`: a pill. With `href` it is a link. */
export declare class ShaderBadge extends ShaderChip {
  static observedAttributes: string[];
  label: string | undefined;
  /** `auto` follows `color-scheme`. */
  tone: "dark" | "light" | "auto" | undefined;
  href: string | undefined;
  target: string | undefined;
  rel: string | undefined;
  constructor();
  attributeChangedCallback(name: string, before: string | null, text: string | null): void;
}
declare global {
  interface HTMLElementTagNameMap {
    "shader-chip": ShaderChip;
    "shader-badge": ShaderBadge;
    "shader-surface": ShaderSurface;
  }
}
export {};
