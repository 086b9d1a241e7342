// The elements

import { registerBadge, registerSurface, type BadgeHandle, type BadgeOptions } from "./badge-renderer";
import { FALLBACK, type BadgePreset } from "./badge-shaders";
import { dress } from "./styles";

// A server has no HTMLElement, and may still import this module.
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

const NUMBERS = ["seed", "speed", "time"];
const LINK_ATTRIBUTES = ["href", "target", "rel"];

/** `role` is what the rules know it by. */
function part(tag: string, name: string, role: string | undefined, ...children: (Node | string)[]): HTMLElement {
  const element = document.createElement(tag);
  element.setAttribute("part", name);
  if (role) element.dataset.badgekit = role;
  element.append(...children);
  return element;
}

function valueOfAttribute(name: string, text: string | null): unknown {
  // Frameworks write a false flag as "false".
  if (name === "paused") return text !== null && text !== "false";
  if (!NUMBERS.includes(name)) return text ?? undefined;
  const number = Number.parseFloat(text ?? "");
  return Number.isFinite(number) ? number : undefined;
}

/** Makes each attribute a property too. */
function reflect({ prototype, observedAttributes }: typeof ShaderElement): void {
  for (const name of observedAttributes) {
    Object.defineProperty(prototype, name, {
      get(this: HTMLElement): unknown {
        return valueOfAttribute(name, this.getAttribute(name));
      },
      set(this: HTMLElement, value: unknown): void {
        if ((value ?? false) === false) this.removeAttribute(name);
        else this.setAttribute(name, value === true ? "" : String(value));
      },
    });
  }
}

/** What the elements share: a canvas with a live material. */
class ShaderElement extends Base {
  static observedAttributes: string[] = ["preset", "paused", ...NUMBERS];

  declare preset: BadgePreset | undefined;
  declare seed: number | undefined;
  declare speed: number | undefined;
  declare time: number | undefined;
  declare paused: boolean;

  protected readonly canvas: HTMLCanvasElement = Object.assign(document.createElement("canvas"), {
    ariaHidden: "true",
  });
  protected readonly register: typeof registerBadge = registerBadge;
  #options: BadgeOptions = {};
  #handle: BadgeHandle | null = null;
  /** `isConnected` is true too early, while an upgrade still reads the attributes. */
  #isMounted = false;

  get params(): BadgeOptions["params"] {
    return this.#options.params;
  }
  set params(params: BadgeOptions["params"]) {
    this.#replace({ params });
    if (this.#isMounted) dress(this, this.preset!, params);
  }

  get textures(): BadgeOptions["textures"] {
    return this.#options.textures;
  }
  /** Set it again after drawing on a canvas anew. */
  set textures(textures: BadgeOptions["textures"]) {
    this.#replace({ textures });
  }

  connectedCallback(): void {
    // A property that was set before this module loaded hides its setter.
    for (const name of ["params", "textures", ...(this.constructor as typeof ShaderElement).observedAttributes]) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      if (early && Reflect.deleteProperty(this, name)) Reflect.set(this, name, early.value);
    }
    this.#mount();
  }

  disconnectedCallback(): void {
    // It comes back with the picture that it left with.
    Object.assign(this.#options, this.#handle?.moment());
    this.#handle?.();
    this.#handle = null;
    this.#isMounted = false;
  }

  attributeChangedCallback(name: string, before: string | null, text: string | null): void {
    if (text === before) return;
    if (name === "preset") {
      if (this.#isMounted) this.#mount();
    } else if (name === "paused" || NUMBERS.includes(name)) {
      const changes = { [name]: valueOfAttribute(name, text) };
      Object.assign(this.#options, changes);
      this.#handle?.update(changes);
    }
  }

  /** What the new group leaves out goes back to its default. */
  #replace(group: BadgeOptions): void {
    this.#handle?.update("params" in group ? { params: undefined } : { textures: undefined });
    this.#handle?.update(group);
    Object.assign(this.#options, group);
  }

  #mount(): void {
    this.disconnectedCallback();
    // A script may have taken it out again before the callback ran.
    if (!(this.#isMounted = this.isConnected)) return;
    if (this.preset && typeof FALLBACK[this.preset] !== "string") {
      console.warn(`badgekit has no preset "${this.preset}". Declare or \`include\` it, and run \`badgekit gen\`.`);
    }
    dress(this, this.preset!, this.params);
    this.#handle = this.register(this.canvas, this.preset!, this.#options);
    if (this.#handle || !this.canvas.hasAttribute("data-live")) return;
    // The picture of an earlier preset would hide the fallback.
    this.canvas.removeAttribute("data-live");
    this.canvas.width = 1;
  }
}

/** `<shader-chip preset="…">1500+</shader-chip>`: a word on a live material. */
export class ShaderChip extends ShaderElement {
  static override observedAttributes: string[] = [...ShaderElement.observedAttributes, "size"];

  declare size: "sm" | "md" | "lg" | undefined;

  protected readonly word: HTMLSlotElement = document.createElement("slot");

  constructor() {
    super();
    const chip = part("span", "chip", "lining", this.canvas, part("bdi", "word", undefined, this.word));
    this.attachShadow({ mode: "open" }).append(chip);
  }
}

/** `<shader-surface preset="…">…</shader-surface>`: any box, with a material as its fill or its border. */
export class ShaderSurface extends ShaderElement {
  static override observedAttributes: string[] = [...ShaderElement.observedAttributes, "mode"];

  declare mode: "fill" | "border" | undefined;

  protected override readonly register: typeof registerBadge = registerSurface;
  readonly #ground = part("span", "ground", undefined, this.canvas);

  constructor() {
    super();
    this.#ground.dataset.badgekitGround = "fill";
    this.attachShadow({ mode: "open" }).append(this.#ground, document.createElement("slot"));
  }

  override attributeChangedCallback(name: string, before: string | null, text: string | null): void {
    if (name === "mode") this.#ground.dataset.badgekitGround = text ?? "fill";
    else super.attributeChangedCallback(name, before, text);
  }
}

/** `<shader-badge preset="…" label="New">A sentence</shader-badge>`: a pill. With `href` it is a link. */
export class ShaderBadge extends ShaderChip {
  static override observedAttributes: string[] = [
    ...ShaderChip.observedAttributes,
    "label",
    "tone",
    ...LINK_ATTRIBUTES,
  ];

  declare label: string | undefined;
  /** `auto` follows `color-scheme`. */
  declare tone: "dark" | "light" | "auto" | undefined;
  declare href: string | undefined;
  declare target: string | undefined;
  declare rel: string | undefined;

  readonly #pill: HTMLElement;

  constructor() {
    super();
    const root = this.shadowRoot!;
    const chip = root.firstChild as HTMLElement;
    const slot = document.createElement("slot");
    const sentence = part("span", "sentence", "sentence", slot);
    this.word.name = "label";
    chip.dataset.badgekit = "chip";
    this.#pill = root.appendChild(part("a", "pill", "lining", chip, " ", sentence));

    const isBlank = (node: Node): boolean => node.nodeType === Node.TEXT_NODE && !node.textContent!.trim();
    const hideIfBlank = (): void => void (sentence.hidden = slot.assignedNodes().every(isBlank));
    // `slotchange` would miss a framework's change to a text node.
    new MutationObserver(hideIfBlank).observe(this, { childList: true, characterData: true, subtree: true });
    hideIfBlank();
  }

  override attributeChangedCallback(name: string, before: string | null, text: string | null): void {
    if (name === "label") this.word.textContent = text;
    else if (!LINK_ATTRIBUTES.includes(name)) super.attributeChangedCallback(name, before, text);
    else if (text === null) this.#pill.removeAttribute(name);
    else this.#pill.setAttribute(name, text);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "shader-chip": ShaderChip;
    "shader-badge": ShaderBadge;
    "shader-surface": ShaderSurface;
  }
}

if (globalThis.customElements && !customElements.get("shader-badge")) {
  [ShaderChip, ShaderBadge, ShaderSurface].forEach(reflect);
  customElements.define("shader-chip", ShaderChip);
  customElements.define("shader-badge", ShaderBadge);
  customElements.define("shader-surface", ShaderSurface);
}
