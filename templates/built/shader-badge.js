// The fallback goes once the canvas is live, or it would show as a fringe round the edge.
const RULES = `
  :host { --height: 1.75rem; --word: .8125rem; --text: .875rem; --gap: .625rem }
  :host([size=sm]) { --height: 1.5rem; --word: .6875rem; --text: .75rem; --gap: .5rem }
  :host([size=lg]) { --height: 2rem; --word: .9375rem; --text: 1rem; --gap: .75rem }
  :host { display: inline-flex; max-width: 100%; vertical-align: middle }
  :host([hidden]) { display: none }
  [part=pill] {
    display: flex; align-items: center; gap: var(--gap); min-width: 0; padding: .25rem; outline-offset: 2px;
    border-radius: calc(var(--height) / 2 + .25rem); background: #0a0a0a; box-shadow: 0 0 0 1px #ffffff1a;
    color: #fff; font-size: var(--text); line-height: 1.43; text-decoration: none;
  }
  [href]:hover { background: #262626 }
  [href]:focus-visible { outline: 2px solid #2b7fff }
  [part=chip] {
    position: relative; isolation: isolate; display: flex; flex: none; align-items: center; height: var(--height);
    padding: 0 calc(var(--gap) + .125rem); border-radius: 999px; background: var(--fallback, #404040);
    color: #fff; font-size: var(--word); font-weight: 600; line-height: 1; white-space: nowrap;
  }
  [part=chip]:has([data-live]) { background: none }
  canvas { position: absolute; inset: 0; z-index: -1; width: 100%; height: 100%; border-radius: inherit }
  [part=sentence] { min-width: 0; padding-inline-end: .625rem; text-align: start; overflow-wrap: anywhere }
  @media (forced-colors: active) {
    [part=pill], [part=chip] { outline: 1px solid }
    canvas { display: none }
  }`;
let styleSheet;

// A server has no HTMLElement, and may still import this module.
const Base = globalThis.HTMLElement ?? Object;

function part(tag, name, ...children) {
  const element = document.createElement(tag);
  element.setAttribute("part", name);
  element.append(...children);
  return element;
}

/** `<shader-chip preset="…">1500+</shader-chip>`: a word on a live material. */
export class ShaderChip extends Base {
  static observedAttributes = ["preset", "seed", "speed", "time", "paused"];

  word = part("bdi", "word", document.createElement("slot"));
  #canvas = document.createElement("canvas");
  #chip = part("span", "chip", this.#canvas, this.word);
  #options = {};
  #handle = null;

  constructor() {
    super();
    this.#canvas.ariaHidden = "true";
    const root = this.attachShadow({ mode: "open" });
    root.append(this.#chip);
    // A constructed sheet passes a CSP that blocks inline styles. jsdom has none.
    if (!root.adoptedStyleSheets) return;
    if (!styleSheet) (styleSheet = new CSSStyleSheet()).replaceSync(RULES);
    root.adoptedStyleSheets = [styleSheet];
  }

  get params() {
    return this.#options.params;
  }
  set params(params) {
    this.#replace({ params });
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
    for (const name of ["params", "textures"]) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      if (early && Reflect.deleteProperty(this, name)) Reflect.set(this, name, early.value);
    }
    this.#register();
  }

  disconnectedCallback() {
    this.#handle?.();
    this.#handle = null;
  }

  attributeChangedCallback(name, before, value) {
    if (value === before) return;
    if (name === "preset") return this.#register();
    const number = Number.parseFloat(value ?? "");
    // Frameworks write a false flag as "false".
    const flag = value !== null && value !== "false";
    const changes = { [name]: name === "paused" ? flag : Number.isFinite(number) ? number : undefined };
    Object.assign(this.#options, changes);
    this.#handle?.update(changes);
  }

  /** What the new group leaves out goes back to its default. */
  #replace(group) {
    this.#handle?.update("params" in group ? { params: undefined } : { textures: undefined });
    this.#handle?.update(group);
    Object.assign(this.#options, group);
  }

  #register() {
    this.disconnectedCallback();
    const preset = this.getAttribute("preset");
    const isKnown = Object.hasOwn(FALLBACK, preset);
    this.#chip.style.setProperty("--fallback", isKnown ? FALLBACK[preset] : null);
    this.#chip.style.textShadow = isKnown ? WORD_SHADOW[preset] : "";
    if (this.isConnected) this.#handle = registerBadge(this.#canvas, preset, this.#options);
    this.#canvas.hidden = !this.#handle;
    if (!this.#handle) this.#canvas.removeAttribute("data-live");
  }
}

const LINK_ATTRIBUTES = ["href", "target", "rel"];

/** `<shader-badge preset="…" label="New">A sentence</shader-badge>`: a black pill. With `href` it is a link. */
export class ShaderBadge extends ShaderChip {
  static observedAttributes = [...ShaderChip.observedAttributes, "label", ...LINK_ATTRIBUTES];

  #pill;

  constructor() {
    super();
    const root = this.shadowRoot;
    const sentence = part("span", "sentence", this.word.firstChild);
    this.#pill = root.appendChild(part("a", "pill", root.firstChild, " ", sentence));
  }

  attributeChangedCallback(name, before, value) {
    if (name === "label") this.word.textContent = value;
    else if (!LINK_ATTRIBUTES.includes(name)) super.attributeChangedCallback(name, before, value);
    else if (value === null) this.#pill.removeAttribute(name);
    else this.#pill.setAttribute(name, value);
  }
}

if (globalThis.customElements && !customElements.get("shader-badge")) {
  customElements.define("shader-chip", ShaderChip);
  customElements.define("shader-badge", ShaderBadge);
}
