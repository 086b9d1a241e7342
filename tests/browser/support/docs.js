// The examples in the docs.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./project.js";

/** The first code block of a page that holds `text`. */
export function snippet(page, text) {
  const blocks = [...readFileSync(join(ROOT, "docs", page), "utf8").matchAll(/^```\w*\n([^]*?)^```/gm)];
  return blocks.find(([, code]) => code.includes(text))[1];
}
