// Writes templates/built: the renderer's parts as one file, and the TypeScript that the CLI serves or emits as
// JavaScript. With --check, it only compares.
import { readFileSync, writeFileSync } from "node:fs";
import { format, resolveConfig } from "prettier";
import ts from "typescript";

const TEMPLATES = new URL("../templates/", import.meta.url);
const RENDERER = "options complaints watcher pace brush painter studio connection badge renderer api".split(" ");
/** The parts that only presets with params or textures need. */
const INPUTS = ["colors", "params", "textures", "palette"];
/** Those that only presets with hover, a pointer or a live speed need. */
const MOTION = ["leads", "pointer", "motion"];
const PUBLIC = ["options", "api", "palette", "elements"];
const HEAD = `//% if inputs
import { INPUTS, WORD_SHADOW, type DeclaredInputs, type DeclaredParam } from "./badge-shaders";
//% endif
//% if motion
import { HOVER_SECONDS, MOTION, type DeclaredLead, type DeclaredMotion } from "./badge-shaders";
//% endif
import { COARSE, FADE, FRAGMENT, FRAMED, LAP, SEED_STEP, SURFACE_UNIT } from "./badge-shaders";
import type { BadgeParams, BadgePreset, BadgeTextures, CoarsePasses } from "./badge-shaders";
`;
const EDITOR =
  "dom model server drafts clashes names stage numbers colors inputs controls brand library code report page".split(
    " ",
  );
const EDITOR_HEAD =
  'import { COARSE, FALLBACK, FRAGMENT, FRAMED, INPUTS, MOTION, WORD_STYLE, configureBadges } from "/shader-badge.js";';
const BLANK = "//blank";

const compilerOptions = { target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.ES2022 };
const style = await resolveConfig(import.meta.url);

/** @type {(path: string) => string} */
const read = (path) => readFileSync(new URL(path, TEMPLATES), "utf8");

/** @type {(text: string) => string} */
const withoutImports = (text) =>
  ts
    .createSourceFile("part.ts", text, ts.ScriptTarget.Latest, true)
    .statements.filter(ts.isImportDeclaration)
    .reduceRight((rest, node) => rest.slice(0, node.getStart()) + rest.slice(node.getEnd() + 1), text);

/** @type {(folder: string, names: string[]) => string} */
const joined = (folder, names) =>
  names
    .map((name) =>
      withoutImports(read(`${folder}/${name}.ts`)).replace(/^export /gm, PUBLIC.includes(name) ? "$&" : ""),
    )
    .join("\n");

/** @type {(name: string, unformatted: string) => Promise<void>} */
async function write(name, unformatted) {
  const [path, text] = [`built/${name}`, await format(unformatted, { ...style, parser: "typescript", filepath: name })];
  if (!process.argv.includes("--check")) writeFileSync(new URL(path, TEMPLATES), text);
  else if (read(path) !== text) throw new Error(`templates/${path} is out of date; run scripts/regenerate`);
}

/** @typedef {(typescript: string) => string} Convert */

/**
 * The compiler keeps comments, drops empty lines, and takes a part with no exports for a script.
 * @type {(transpile: typeof ts.transpileModule) => Convert}
 */
const through = (transpile) => (typescript) =>
  transpile(typescript.replace(/^\n(?!$)/gm, `${BLANK}\n`), { compilerOptions })
    .outputText.replaceAll(BLANK, "")
    .replace('"use strict";', "")
    .replaceAll("#private;", "");

/**
 * The conditions are put in afterwards, since the compiler drops a comment along with the type that follows it.
 * @type {(convert: Convert) => string}
 */
const renderer = (convert) =>
  Object.entries({ inputs: INPUTS, motion: MOTION }).reduce(
    (text, [condition, parts]) => `${text}//% if ${condition}\n\n${convert(joined("renderer", parts))}//% endif\n`,
    convert(joined("renderer", RENDERER)),
  );

await write("leads.ts", withoutImports(read("renderer/leads.ts")));
await write("badge-renderer.ts", `${HEAD}\n${renderer(String)}`);
// The components, in two stylings. Lines from `//# NAME` to `//# end` are for one of them.
for (const [styling, classes] of Object.entries({ plain: "", tailwind: joined("react", ["tailwind"]) })) {
  const components = read("react/badge.tsx")
    .replace(/^import .* from ".\/tailwind";\n/gm, "")
    .replace("//# classes", () => classes)
    .replace(/^ *\/\/# (\w+)\n([^]*?)^ *\/\/# end\n/gm, (_, name, lines) => (name === styling ? lines : ""));
  await write(`badge-${styling}.tsx`, components);
}
// The parts of the custom element share one module, so they import nothing.
const toJavaScript = through(ts.transpileModule);
const elements = joined("element", ["styles", "elements"]);
await write("badge-renderer.js", renderer(toJavaScript));
await write("shader-badge.js", toJavaScript(elements));
await write("badge-renderer.d.ts", through(ts.transpileDeclaration)(renderer(String)));
await write("shader-badge.d.ts", through(ts.transpileDeclaration)(elements));
await write("page.js", `${EDITOR_HEAD}\n${toJavaScript(joined("dev", EDITOR))}`);
