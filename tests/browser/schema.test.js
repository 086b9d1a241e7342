// The JSON Schema and the reader agree, on every fixture and on each with one thing changed.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import Ajv from "ajv";
import { parse, stringify } from "smol-toml";
import { snippet } from "./support/docs.js";
import { random } from "./support/pixels.js";
import { ROOT, badgekit, scratch, tryBadgekit } from "./support/project.js";

const folder = scratch();
badgekit(["init"], folder);
const read = (...path) => readFileSync(join(...path), "utf8");
const starter = read(folder, "presets.toml");
const schema = JSON.parse(read(folder, starter.match(/^#:schema (.*)/)[1]));
const isValid = new Ajv({ allowUnionTypes: true, strictRequired: false, formats: { color: true } }).compile(schema);

/** Faults that take another preset, a file, CSS, GLSL or a comparison of two values to see. */
const BEYOND_A_SCHEMA = [
  /^there is no (preset|inherited)|needs a `type`, since no parent|in a circle|become the same name|has no presets/,
  /is not a colour|has transparency|until the page runs|fallback|CSS background/,
  /does not lie above|stops do not fit|has no effect|cannot read|cannot name a param/,
  /under this layer|both a param and|uniforms, and WebGL1|has no entry|and there is none/,
];
const isInGlsl = ({ location }, text) => {
  const [, file, line, column] = location?.match(/(.*):(\d+):(\d+)$/) ?? [];
  const before = text.split("\n")[line - 1]?.slice(0, column - 1) ?? "";
  return file !== "presets.toml" || /^(shader|functions|uv|field|body|color|final) = "/.test(before);
};

/** The type of a param that has none here is its parent's. */
const isOfInheritedType = ({ location }, text) => {
  const line = text.split("\n")[location?.split(":")[1] - 1];
  const tables = text.split("\n\n").map((table) => table.split("\n"));
  return (
    line?.startsWith("default =") && tables.some((table) => table.includes(line) && !table.join().includes("type ="))
  );
};

/** How the two differ on a document, or "". */
function disagreement(document) {
  const text = stringify(document);
  writeFileSync(join(folder, "presets.toml"), text);
  const { status, stderr } = tryBadgekit(["list"], folder);
  if (!isValid(document)) return status === 0 ? `only the schema refuses:\n${text}` : "";
  const faults = [...stderr.matchAll(/^error: (.*)(?:\n *--> (.*))?/gm)].map(([, message, location]) => ({
    message,
    location,
  }));
  const missed = faults.filter(
    (fault) =>
      !BEYOND_A_SCHEMA.some((kind) => kind.test(fault.message)) &&
      !isInGlsl(fault, text) &&
      !isOfInheritedType(fault, text),
  );
  return missed.length ? `only the reader refuses: ${missed[0].message}\n${text}` : "";
}

const paths = execSync("git ls-files --cached --others --exclude-standard '*.toml'", {
  cwd: ROOT,
  encoding: "utf8",
}).split("\n");
const texts = paths.filter(
  (path) => /^presets|presets.toml|tests\//.test(path) && !/Cargo|\/(syntax|unclosed)/.test(path),
);
const documents = [
  ...texts.map((path) => read(ROOT, path)),
  starter,
  snippet("hooks.md", "[presets."),
  snippet("presets.md", "[presets."),
].map((text) => parse(text));

it("agree on every fixture, and on each of its presets alone", () => {
  assert.ok(documents.length > 15);
  const alone = documents.flatMap(({ presets = {} }) =>
    Object.entries(presets).map(([name, preset]) => ({ presets: { [name]: preset } })),
  );
  assert.deepEqual([...documents, ...alone].map(disagreement).filter(Boolean), []);
});

it("agree on when code needs a palette", () => {
  const shader = "void main() { gl_FragColor = vec4(1.0); }";
  const hooks = { body: "col = vec3(1.0);" };
  const params = { palette: true };
  const presets = [{ shader }, { hooks }, { shader, field: "shader" }, { shader, params }, { hooks, params }];
  const each = presets.map((preset) => ({ presets: { own: preset } }));
  assert.deepEqual(
    each.map((document) => isValid(document)),
    [true, true, false, false, false],
  );
  assert.deepEqual(each.map(disagreement).filter(Boolean), []);
});

it("agree when a key is dropped or misspelt, or a value is another", () => {
  const next = random(5);
  const pick = (list) => list[Math.floor(next() * list.length)];
  const VALUES = [
    true,
    false,
    0,
    0.5,
    -1,
    1e7,
    "red",
    "FLOAT",
    [],
    [0.2],
    [0.2, 0.8],
    [0.1, 0.2, 0.3],
    ["red", "tan"],
    {},
  ];
  const places = (table) =>
    Object.keys(table).flatMap((key) => [[table, key], ...(typeof table[key] === "object" ? places(table[key]) : [])]);
  const sound = documents.filter((document) => isValid(document));
  const changed = Array.from({ length: 600 }, () => {
    const { presets, ...rest } = structuredClone(pick(sound));
    const name = pick(Object.keys(presets));
    const document = { ...rest, presets: { [name]: presets[name] } };
    const [table, key] = pick(places(document));
    const [value, change] = [table[key], next()];
    if (change < 0.5) table[key] = pick(VALUES);
    else if (change < 0.6 && typeof value === "string") table[key] = value.toUpperCase();
    else if (Array.isArray(table)) table.splice(key, 1);
    else if (delete table[key] && change < 0.75) table[pick([`${key}x`, `${key}-`, "all", "uv"])] = value;
    return document;
  });
  const valid = changed.filter((document) => isValid(document)).length;
  assert.ok(valid > 100 && valid < 500, `${valid} are valid`);
  assert.deepEqual(changed.map(disagreement).filter(Boolean).slice(0, 5), []);
});
