// What leaves the editor: the line to paste, the TOML, and the export.
import { announce, byId, make, tell } from "./dom";
import type { Draft, Words } from "./model";
import { briefly, post } from "./server";

const isPlain = (text: string): boolean => !/["&<>{}\\]/.test(text);
const html = (text: string): string => text.replace(/[&<"]/g, (letter) => `&#${letter.charCodeAt(0)};`);
const quoted = (text: string): string => `"${text.replace(/["\\]/g, "\\$&")}"`;
const shell = (text: string): string => (/^\w+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`);

const LINES: Record<string, (name: string, words: Words) => string> = {
  React(name, { label, text, tone }) {
    const start = `<Badge preset="${name}" label=${isPlain(label) ? `"${label}"` : `{${quoted(label)}}`}`;
    const children = isPlain(text) ? text : `{${quoted(text)}}`;
    return `${start}${tone === "dark" ? "" : ` tone="${tone}"`}${text ? `>${children}</Badge>` : " />"}`;
  },
  HTML: (name, { label, text, tone }) =>
    `<shader-badge preset="${name}" label="${html(label)}"${tone === "dark" ? "" : ` tone="${tone}"`}>${html(text)}</shader-badge>`,
  Leptos(name, { label, text, tone }) {
    const toned = tone === "dark" ? "" : ` tone=Tone::${tone[0]!.toUpperCase()}${tone.slice(1)}`;
    return `<Badge preset=badge_preset!("${name}") label=${quoted(label)}${toned}>${quoted(text)}</Badge>`;
  },
};

export const wordsNow = (): Words => ({
  label: byId("label").value,
  text: byId("text").value,
  tone: byId("tone").value,
});

/** With no word, it is the material alone. Only an SVG can follow the colour scheme. */
function exportedWords(): Words {
  const { label, text, tone } = wordsNow();
  if (!label.trim()) return { label: "", text: "", tone: "dark" };
  return { label, text, tone: tone === "auto" && byId("format").value !== "svg" ? "dark" : tone };
}

export function chooseLanguage(target: string): void {
  byId("language").value = { element: "HTML", rust: "Leptos" }[target] ?? "React";
}

export function showCode(name: string): void {
  const words = wordsNow();
  byId("line").textContent = LINES[byId("language").value]!(name, words);
  const flags = Object.entries(exportedWords()).filter(
    ([flag, value]) => value && !(flag === "tone" && value === "dark"),
  );
  const written = flags.map(([flag, value]) => `--${flag}${value.startsWith("-") ? "=" : " "}${shell(value)}`);
  byId("command").textContent = ["badgekit render", name, ...written, `--out ${name}.${byId("format").value}`].join(
    " ",
  );
}

export function wireCopying(): void {
  for (const button of document.querySelectorAll<HTMLButtonElement>("[data-copies]")) {
    const what = button.textContent!.replace("Copy ", "");
    button.onclick = () =>
      navigator.clipboard.writeText(byId(button.dataset.copies!).textContent!).then(
        () => announce(`Copied ${what}`),
        () => announce(`The browser would not copy ${what}. Select it instead.`),
      );
  }
}

export async function download(draft: Draft): Promise<void> {
  const format = byId("format").value;
  const name = `${draft.name}.${format}`;
  announce(`Drawing ${name}…`);
  try {
    const file = await (await post("/export", { draft, ...exportedWords(), format })).blob();
    const href = URL.createObjectURL(file);
    make("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    tell(byId("export-complaint"), null);
    announce(`Exported ${name}, ${Math.ceil(file.size / 1000)} kB`);
  } catch (error) {
    tell(byId("export-complaint"), briefly(error));
    announce("");
  }
}
