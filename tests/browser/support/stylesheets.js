// What a site's own CSS may be: Tailwind 4, Tailwind 3, or a reset and classes written by hand.
import { createRequire } from "node:module";
import { join } from "node:path";
import tailwind4 from "@tailwindcss/postcss";
import postcss from "postcss";
import { ROOT } from "./project.js";

export const OLDER = join(ROOT, "tests/older");

export async function withTailwind4(classes, folder) {
  const sources = `@source inline(${JSON.stringify(classes)}); ${folder ? `@source ${JSON.stringify(folder)};` : ""}`;
  const from = join(ROOT, `site-${Math.random()}.css`);
  return (await postcss(tailwind4()).process(`@import "tailwindcss" source(none); ${sources}`, { from })).css;
}

export async function withTailwind3(classes) {
  const tailwind3 = createRequire(join(OLDER, "package.json"))("tailwindcss")({ content: [{ raw: classes }] });
  return (await postcss(tailwind3).process("@tailwind base; @tailwind utilities;", { from: undefined })).css;
}

export const BY_HAND = `
  * { box-sizing: border-box; margin: 0; padding: 0 }
  a { color: inherit; text-decoration: underline }
  span { font: inherit; vertical-align: baseline }
  svg, canvas { display: block; max-width: 100%; height: auto }
  .text-black { color: black } .hidden { display: none } .p-0 { padding: 0 } .max-w-40 { max-width: 10rem }
  .ring-0 { box-shadow: none } .absolute { position: absolute } .w-32 { width: 8rem } .h-5 { height: 1.25rem }
  .px-6 { padding-inline: 1.5rem } .py-2 { padding-block: .5rem }
  .bg-white { background: white } .rounded-none { border-radius: 0 }
  @media (min-width: 48rem) { .md\\:inline-flex { display: inline-flex } }`;
