import js from "@eslint/js";
import nextVitals from "eslint-config-next/core-web-vitals";
import nextTypescript from "eslint-config-next/typescript";
import globals from "globals";

// The CLI joins the files of templates/built into one module, in which these come from another part.
const JOINED = "COARSE FADE FALLBACK FRAGMENT INPUTS LAP SEED_STEP WORD_STYLE paletteStyle registerBadge".split(" ");

const config = [
  { ignores: ["target", "**/dist", "**/.next", "**/next-env.d.ts"] },
  js.configs.recommended,
  ...nextVitals,
  ...nextTypescript,
  {
    settings: { next: { rootDir: "examples/nextjs" } },
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
  },
  {
    files: ["templates/built/*.js"],
    languageOptions: { globals: Object.fromEntries(JOINED.map((name) => [name, "readonly"])) },
  },
];

export default config;
