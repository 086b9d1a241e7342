import js from "@eslint/js";
import nextVitals from "eslint-config-next/core-web-vitals";
import nextTypescript from "eslint-config-next/typescript";
import globals from "globals";

const config = [
  { ignores: ["target", "**/dist", "**/.next", "**/next-env.d.ts"] },
  js.configs.recommended,
  ...nextVitals,
  ...nextTypescript,
  {
    settings: { next: { rootDir: "examples/nextjs" } },
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
  },
];

export default config;
