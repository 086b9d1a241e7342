// The elements' styles

import { FALLBACK, WORD_STYLE, type BadgeParams, type BadgePreset } from "./badge-shaders";
import { paletteStyle } from "./badge-renderer";

const RULES = `
//% include "rules"
`;

/** A sheet serves only the document that made it. */
const sheets = new WeakMap<Document, CSSStyleSheet>();

/** Gives an element its rules and its preset's look. Constructed sheets pass a CSP that blocks inline styles. */
export function dress(element: HTMLElement, preset: BadgePreset, params: BadgeParams<BadgePreset> | undefined): void {
  const { ownerDocument, shadowRoot } = element;
  const Sheet = ownerDocument.defaultView?.CSSStyleSheet;
  // jsdom has none.
  if (!Sheet || !shadowRoot?.adoptedStyleSheets) return;
  const sheetOf = (text: string): CSSStyleSheet => {
    const sheet = new Sheet();
    sheet.replaceSync(text);
    return sheet;
  };
  if (!sheets.has(ownerDocument)) sheets.set(ownerDocument, sheetOf(RULES));
  const rules = sheets.get(ownerDocument)!;

  // The element itself is styled from outside, since any reset of the page's would win over `:host`.
  const root = element.getRootNode() as Document | ShadowRoot;
  if (!root.adoptedStyleSheets.includes(rules)) root.adoptedStyleSheets.push(rules);

  // The canvas stays within the element, even if a script takes the rules out of the page again.
  const look = sheetOf(":host { position: relative }");
  const { style } = look.cssRules[0] as CSSStyleRule;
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
