// Each kind of component, showing the same cases: in the browser, and as a server writes them.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { BADGEKIT, ROOT, bundle, generate } from "./project.js";
import { OLDER } from "./stylesheets.js";

const PRESETS = readFileSync(join(ROOT, "tests/fixtures/components.toml"));
const ICON = '<svg width="12" height="12"><circle cx="6" cy="6" r="6" fill="currentColor" /></svg>';

function react(target, nodeModules = join(ROOT, "node_modules")) {
  const folder = generate(PRESETS, "--target", target);
  const page = `import { Badge, BadgeChip, BadgeSurface } from ${JSON.stringify(join(folder, "badge.tsx"))};
    function Case({ label, text, class: className, palette, hasIcon, isInLink, isMoving, ...rest }) {
      const props = { ...rest, className, seed: 0.3, time: 2, paused: !isMoving, params: palette && { palette } };
      if (rest.mode) return <BadgeSurface {...props}><button>{label}</button></BadgeSurface>;
      const word = hasIcon ? <>${ICON}{" " + label}</> : label;
      const badge = text === undefined ? <BadgeChip {...props}>{word}</BadgeChip> : <Badge {...props} label={word}>{text}</Badge>;
      return <p>{isInLink ? <a href="#">{badge}</a> : badge}</p>;
    }
    const page = (cases) => cases.map((each, key) => <Case key={key} {...each} />);`;
  const alias = Object.fromEntries(["react", "react-dom"].map((name) => [name, join(nodeModules, name)]));
  // Neither development, which adds inline styles to the Tailwind components, nor production, which mutes React.
  const define = { "process.env.NODE_ENV": JSON.stringify(process.env.COMPONENTS_MODE ?? "test") };
  const build = (code, options) => bundle(page + code, { alias, define, loader: { ".css": "empty" }, ...options });
  const server = { exports: {} };
  const serverCode = build(
    'import { renderToString } from "react-dom/server"; export default (cases) => renderToString(page(cases));',
    { format: "cjs", platform: "node" },
  );
  new Function("module", "require", serverCode)(server, createRequire(import.meta.url));
  return {
    folder: target === "next" && folder,
    css: target === "next" ? "" : readFileSync(join(folder, "badge.css"), "utf8"),
    served: server.exports.default,
    files: {
      "/start.js": build(`import { hydrateRoot } from "react-dom/client";
        export const start = (cases) => hydrateRoot(document.querySelector("main"), page(cases));`),
    },
  };
}

function element() {
  const folder = generate(PRESETS, "--target", "element");
  const markup = ({ label, text, hasIcon, isInLink, isMoving, ...rest }) => {
    const attributes = Object.entries({ ...rest, seed: 0.3, time: 2, paused: !isMoving })
      .filter(([name]) => name !== "palette")
      .map(([name, value]) => `${name}="${value}"`)
      .join(" ");
    if (rest.mode) return `<shader-surface ${attributes}><button>${label}</button></shader-surface>`;
    const word = hasIcon ? `${ICON} ${label}` : label;
    const badge =
      text === undefined
        ? `<shader-chip ${attributes}>${word}</shader-chip>`
        : `<shader-badge ${attributes}><span slot="label">${word}</span> ${text && `<span>${text}</span>`}</shader-badge>`;
    return `<p>${isInLink ? `<a href="#">${badge}</a>` : badge}</p>`;
  };
  return {
    css: readFileSync(join(folder, "shader-badge.css"), "utf8"),
    served: (cases) => cases.map(markup).join(""),
    files: {
      "/start.js": `${readFileSync(join(folder, "shader-badge.js"))}
        export const start = (cases) => document.querySelectorAll("shader-badge, shader-chip, shader-surface").forEach((badge, index) => {
          if (cases[index].palette) badge.params = { palette: cases[index].palette };
        });`,
    },
  };
}

function leptos() {
  const built = (name) => readFileSync(join(ROOT, "tests/browser/leptos/dist", name));
  return {
    css: "",
    served: (cases, ...flags) =>
      execFileSync(join(dirname(BADGEKIT), "leptos-server"), [JSON.stringify(cases), ...flags], {
        encoding: "utf8",
        maxBuffer: 1 << 28,
      }),
    files: {
      "/app.js": built("app.js"),
      "/app_bg.wasm": built("app_bg.wasm"),
      "/start.js": `import init, { hydrate } from "/app.js";
        export const start = (cases) => init().then(() => hydrate(document.querySelector("main"), JSON.stringify(cases)));`,
    },
  };
}

export const KINDS = {
  next: react("next"),
  "React 19": react("react"),
  "React 18": react("react", join(OLDER, "node_modules")),
  element: element(),
  Leptos: leptos(),
};
