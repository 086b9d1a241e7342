// The elements' styles

const RULES = `
//% include "rules"
`;

/** A sheet serves only the document that made it. */
const sheets = new WeakMap();

/** Gives an element its rules and its preset's look. Constructed sheets pass a CSP that blocks inline styles. */
function dress(element, preset, params) {
  const { ownerDocument, shadowRoot } = element;
  const Sheet = ownerDocument.defaultView?.CSSStyleSheet;
  // jsdom has none.
  if (!Sheet || !shadowRoot?.adoptedStyleSheets) return;
  const sheetOf = (text) => {
    const sheet = new Sheet();
    sheet.replaceSync(text);
    return sheet;
  };
  if (!sheets.has(ownerDocument)) sheets.set(ownerDocument, sheetOf(RULES));
  const rules = sheets.get(ownerDocument);

  // The element itself is styled from outside, since any reset of the page's would win over `:host`.
  const root = element.getRootNode();
  if (!root.adoptedStyleSheets.includes(rules)) root.adoptedStyleSheets.push(rules);

  // The canvas stays within the element, even if a script takes the rules out of the page again.
  const look = sheetOf(":host { position: relative }");
  const { style } = look.cssRules[0];
  if (typeof FALLBACK[preset] === "string") {
    style.setProperty("--badge-fallback", FALLBACK[preset]);
    style.setProperty("--badge-ink", WORD_STYLE[preset].color);
    style.setProperty("--badge-shadow", WORD_STYLE[preset].textShadow);
  }
  //% if inputs
  for (const [name, value] of Object.entries(paletteStyle(preset, params))) style.setProperty(name, value);
  //% endif
  shadowRoot.adoptedStyleSheets = [rules, look];
}

// The elements

// A server has no HTMLElement, and may still import this module.
const Base = globalThis.HTMLElement ?? Object;

const NUMBERS = ["seed", "speed", "time"];
const LINK_ATTRIBUTES = ["href", "target", "rel"];

/** `role` is what the rules know it by. */
function part(tag, name, role, ...children) {
  const element = document.createElement(tag);
  element.setAttribute("part", name);
  if (role) element.dataset.badgekit = role;
  element.append(...children);
  return element;
}

function valueOfAttribute(name, text) {
  // Frameworks write a false flag as "false".
  if (name === "paused") return text !== null && text !== "false";
  if (!NUMBERS.includes(name)) return text ?? undefined;
  const number = Number.parseFloat(text ?? "");
  return Number.isFinite(number) ? number : undefined;
}

/** Makes each attribute a property too. */
function reflect({ prototype, observedAttributes }) {
  for (const name of observedAttributes) {
    Object.defineProperty(prototype, name, {
      get() {
        return valueOfAttribute(name, this.getAttribute(name));
      },
      set(value) {
        if ((value ?? false) === false) this.removeAttribute(name);
        else this.setAttribute(name, value === true ? "" : String(value));
      },
    });
  }
}

/** What the elements share: a canvas with a live material. */
class ShaderElement extends Base {
  static observedAttributes = ["preset", "paused", ...NUMBERS];

  canvas = Object.assign(document.createElement("canvas"), {
    ariaHidden: "true",
  });
  register = registerBadge;
  #options = {};
  #handle = null;
  /** `isConnected` is true too early, while an upgrade still reads the attributes. */
  #isMounted = false;

  get params() {
    return this.#options.params;
  }
  set params(params) {
    this.#replace({ params });
    if (this.#isMounted) dress(this, this.preset, params);
  }

  get textures() {
    return this.#options.textures;
  }
  /** Set it again after drawing on a canvas anew. */
  set textures(textures) {
    this.#replace({ textures });
  }

  connectedCallback() {
    // A property that was set before this module loaded hides its setter.
    for (const name of ["params", "textures", ...this.constructor.observedAttributes]) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      if (early && Reflect.deleteProperty(this, name)) Reflect.set(this, name, early.value);
    }
    this.#mount();
  }

  disconnectedCallback() {
    // It comes back with the picture that it left with.
    Object.assign(this.#options, this.#handle?.moment());
    this.#handle?.();
    this.#handle = null;
    this.#isMounted = false;
  }

  attributeChangedCallback(name, before, text) {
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
  #replace(group) {
    this.#handle?.update("params" in group ? { params: undefined } : { textures: undefined });
    this.#handle?.update(group);
    Object.assign(this.#options, group);
  }

  #mount() {
    this.disconnectedCallback();
    // A script may have taken it out again before the callback ran.
    if (!(this.#isMounted = this.isConnected)) return;
    if (this.preset && typeof FALLBACK[this.preset] !== "string") {
      console.warn(`badgekit has no preset "${this.preset}". Declare or \`include\` it, and run \`badgekit gen\`.`);
    }
    dress(this, this.preset, this.params);
    this.#handle = this.register(this.canvas, this.preset, this.#options);
    if (this.#handle || !this.canvas.hasAttribute("data-live")) return;
    // The picture of an earlier preset would hide the fallback.
    this.canvas.removeAttribute("data-live");
    this.canvas.width = 1;
  }
}

/** `<shader-chip preset="…">1500+</shader-chip>`: a word on a live material. */
export class ShaderChip extends ShaderElement {
  static observedAttributes = [...ShaderElement.observedAttributes, "size"];

  word = document.createElement("slot");

  constructor() {
    super();
    const chip = part("span", "chip", "lining", this.canvas, part("bdi", "word", undefined, this.word));
    this.attachShadow({ mode: "open" }).append(chip);
  }
}

/** `<shader-surface preset="…">…</shader-surface>`: any box, with a material as its fill or its border. */
export class ShaderSurface extends ShaderElement {
  static observedAttributes = [...ShaderElement.observedAttributes, "mode"];

  register = registerSurface;
  #ground = part("span", "ground", undefined, this.canvas);

  constructor() {
    super();
    this.#ground.dataset.badgekitGround = "fill";
    this.attachShadow({ mode: "open" }).append(this.#ground, document.createElement("slot"));
  }

  attributeChangedCallback(name, before, text) {
    if (name === "mode") this.#ground.dataset.badgekitGround = text ?? "fill";
    else super.attributeChangedCallback(name, before, text);
  }
}

/** `<shader-badge preset="…" label="New">A sentence</shader-badge>`: a pill. With `href` it is a link. */
export class ShaderBadge extends ShaderChip {
  static observedAttributes = [...ShaderChip.observedAttributes, "label", "tone", ...LINK_ATTRIBUTES];

  #pill;

  constructor() {
    super();
    const root = this.shadowRoot;
    const chip = root.firstChild;
    const slot = document.createElement("slot");
    const sentence = part("span", "sentence", "sentence", slot);
    this.word.name = "label";
    chip.dataset.badgekit = "chip";
    this.#pill = root.appendChild(part("a", "pill", "lining", chip, " ", sentence));

    const isBlank = (node) => node.nodeType === Node.TEXT_NODE && !node.textContent.trim();
    const hideIfBlank = () => void (sentence.hidden = slot.assignedNodes().every(isBlank));
    // `slotchange` would miss a framework's change to a text node.
    new MutationObserver(hideIfBlank).observe(this, { childList: true, characterData: true, subtree: true });
    hideIfBlank();
  }

  attributeChangedCallback(name, before, text) {
    if (name === "label") this.word.textContent = text;
    else if (!LINK_ATTRIBUTES.includes(name)) super.attributeChangedCallback(name, before, text);
    else if (text === null) this.#pill.removeAttribute(name);
    else this.#pill.setAttribute(name, text);
  }
}

if (globalThis.customElements && !customElements.get("shader-badge")) {
  [ShaderChip, ShaderBadge, ShaderSurface].forEach(reflect);
  customElements.define("shader-chip", ShaderChip);
  customElements.define("shader-badge", ShaderBadge);
  customElements.define("shader-surface", ShaderSurface);
}
