// A formatter's pass over the generated files is no edit.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { ROOT, badgekit, scratch, tryBadgekit } from "./support/project.js";

const PRESETS = `include = ["smoke"]\n${readFileSync(join(ROOT, "tests/fixtures/hosts.toml"))}`;
const TARGETS = ["next", "react", "element", "shadcn", "three", "textmode", "rust"];
const tool = (name) => join(ROOT, "node_modules/.bin", name);

const prettier = (flags) => (cwd) =>
  execFileSync(tool("prettier"), ["--write", "out", ...flags.split(" ")], { cwd, stdio: "pipe" });
// It exits with 1 for what its linter cannot mend.
const biome = (words) => (cwd) => spawnSync(tool("biome"), [...words.split(" "), "--write", "out"], { cwd });

const FORMATTERS = {
  "Prettier's defaults": prettier("--no-config"),
  "Prettier, terse": prettier(
    "--no-semi --single-quote --jsx-single-quote --use-tabs --trailing-comma none --arrow-parens avoid --print-width 200 --no-bracket-spacing --object-wrap collapse",
  ),
  "Prettier, narrow": prettier(
    "--print-width 40 --tab-width 4 --quote-props consistent --end-of-line crlf --bracket-same-line --single-attribute-per-line --experimental-operator-position start --experimental-ternaries",
  ),
  "Prettier with Tailwind's plugin": prettier(
    `--plugin ${join(ROOT, "node_modules/prettier-plugin-tailwindcss/dist/index.mjs")}`,
  ),
  "Biome's defaults": biome("format"),
  "Biome, terse": biome(
    "format --semicolons as-needed --javascript-formatter-quote-style single --trailing-commas es5 --arrow-parentheses as-needed --indent-style space --line-width 120",
  ),
  "Biome, sorting imports too": biome("check"),
  rustfmt: (cwd) => {
    execFileSync("rustfmt", ["--config", "hard_tabs=true,max_width=60", "out/rust/presets.rs"], { cwd });
    prettier("--no-config")(cwd);
  },
};

for (const [name, format] of Object.entries(FORMATTERS)) {
  it(name, () => {
    const folder = scratch();
    const gen = (target, ...flags) => ["gen", "--target", target, "--out", `out/${target}`, ...flags];
    const genAll = (...flags) => TARGETS.forEach((target) => badgekit(gen(target, ...flags), folder));
    const read = (path) => readFileSync(join(folder, "out", path), "utf8");
    const contents = () =>
      TARGETS.flatMap((dir) => readdirSync(join(folder, "out", dir)).map((f) => read(`${dir}/${f}`)));
    writeFileSync(join(folder, "presets.toml"), PRESETS);
    genAll();
    const plain = read("next/badge-shaders.ts");
    format(folder);
    const [formatted, renderer] = [contents(), read("next/badge-renderer.ts")];
    assert.notEqual(read("next/badge-shaders.ts"), plain);

    genAll("--check");
    genAll();
    assert.deepEqual(contents(), formatted);

    writeFileSync(join(folder, "presets.toml"), PRESETS.replace("smoke", "lava"));
    assert.match(tryBadgekit(gen("next", "--check"), folder).stderr, /^error: \S+badge-shaders.ts is out of date/);
    genAll();
    assert.deepEqual(
      [read("next/badge-shaders.ts").includes("lava"), read("next/badge-renderer.ts")],
      [true, renderer],
    );

    writeFileSync(join(folder, "out/next/badge-renderer.ts"), renderer.replace("1024", "2048"));
    assert.match(tryBadgekit(gen("next"), folder).stderr, /badge-renderer.ts has been edited/);
    writeFileSync(join(folder, "out/react/badge.css"), read("react/badge.css").replace("9em", "8em"));
    assert.match(tryBadgekit(gen("react"), folder).stderr, /badge.css has been edited/);
  });
}
