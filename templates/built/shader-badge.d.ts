declare const Base: typeof HTMLElement;
/** `<shader-chip preset="…">1500+</shader-chip>`: a word on a live material. */
export declare class ShaderChip extends Base {
  static observedAttributes: string[];
  preset: BadgePreset | undefined;
  size: "sm" | "md" | "lg" | undefined;
  seed: number | undefined;
  speed: number | undefined;
  time: number | undefined;
  paused: boolean;
  protected readonly word: HTMLSlotElement;
  constructor();
  get params(): BadgeOptions["params"];
  set params(params: BadgeOptions["params"]);
  get textures(): BadgeOptions["textures"];
  /** Set it again after drawing on a canvas anew. */
  set textures(textures: BadgeOptions["textures"]);
  connectedCallback(): void;
  disconnectedCallback(): void;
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
  }
}
export {};
