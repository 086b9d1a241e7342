import js from "@eslint/js";
import nextVitals from "eslint-config-next/core-web-vitals";
import nextTypescript from "eslint-config-next/typescript";
import globals from "globals";

// The CLI joins the files of templates/built into one module, in which these come from another part.
const JOINED = `COARSE FADE FALLBACK FRAGMENT FRAMED HOVER_SECONDS INPUTS LAP MOTION SEED_STEP SURFACE_UNIT WORD_SHADOW
  WORD_STYLE paletteStyle registerBadge registerSurface`.split(/\s+/);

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
