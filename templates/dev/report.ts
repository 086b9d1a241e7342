// What `badgekit check` finds.
import { byId, make, prose } from "./dom";
import type { Draft } from "./model";
import { ask } from "./server";

interface Report {
  findings: { severity: string; message: string; help: string }[];
  work: number;
  needsWebgl2: string | null;
}

const sentence = (text: string): (Node | string)[] =>
  prose(`${text.replace(/^[a-z]/, (first) => first.toUpperCase())}. `);

export async function showReport(draft: Draft): Promise<void> {
  const report = await ask<Report>("/check", draft).catch(() => undefined);
  const items = (report?.findings ?? []).map(({ severity, message, help }) =>
    make("li", { className: severity }, make("strong", {}, ...sentence(message)), ...sentence(help)),
  );
  const clean = report ? [make("li", { className: "clean" }, "Nothing found.")] : [];
  byId("findings").replaceChildren(...(items.length ? items : clean));
  byId("cost").textContent = report ? `${report.work} operations a pixel, on WebGL${report.needsWebgl2 ? 2 : 1}` : "";
}
