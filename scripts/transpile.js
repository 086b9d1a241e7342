// Writes templates/built: the TypeScript that the CLI serves or emits as JavaScript. With --check, it only compares.
import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { format, resolveConfig } from "prettier";
import ts from "typescript";

const TEMPLATES = new URL("../templates/", import.meta.url);
const WITH_TYPES = ["next/badge-renderer.ts", "element/shader-badge.ts"];
const WITHOUT_TYPES = ["dev/page.ts", "dev/controls.ts", "dev/dom.ts"];
const BLANK = "//blank";

const compilerOptions = { target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.ES2022 };
const style = await resolveConfig(import.meta.url);

// The parts of the custom element share one module.
/** @type {(text: string) => string} */
const withoutImports = (text) =>
  ts
    .createSourceFile("part.ts", text, ts.ScriptTarget.Latest, true)
    .statements.filter(ts.isImportDeclaration)
    .reduceRight((rest, node) => rest.slice(0, node.getStart()) + rest.slice(node.getEnd() + 1), text);

/** @type {(source: string, ending: string, transpile: typeof ts.transpileModule) => Promise<void>} */
async function build(source, ending, transpile) {
  const whole = readFileSync(new URL(source, TEMPLATES), "utf8");
  // The compiler keeps comments, and drops empty lines.
  const typescript = (WITH_TYPES.includes(source) ? withoutImports(whole) : whole).replace(/^\n(?!$)/gm, `${BLANK}\n`);
  const { outputText } = transpile(typescript, { compilerOptions });
  const text = await format(outputText.replaceAll(BLANK, "").replaceAll("#private;", ""), {
    ...style,
    parser: "typescript",
  });
  const path = new URL(`built/${basename(source, ".ts")}${ending}`, TEMPLATES);
  if (!process.argv.includes("--check")) writeFileSync(path, text);
  else if (readFileSync(path, "utf8") !== text)
    throw new Error(`${path.pathname} is out of date; run scripts/regenerate`);
}

for (const source of [...WITH_TYPES, ...WITHOUT_TYPES]) await build(source, ".js", ts.transpileModule);
for (const source of WITH_TYPES) await build(source, ".d.ts", ts.transpileDeclaration);
