import Link from "next/link";
import type { ReactElement } from "react";
import { Badge, BadgeChip, BadgeSurface } from "@/components/badge/badge";
import { Plans } from "./plans";

const FEATURES = [
  [
    "iris",
    "Fast",
    "A link for every branch",
    "Push, and a full copy of your app is up before you have written the pull request.",
  ],
  ["forest", "Safe", "Data of its own", "Each preview gets a fresh database, with everything private left out."],
  [
    "midnight",
    "Tidy",
    "Gone when you merge",
    "Previews sleep while nobody looks, and clear themselves away afterwards.",
  ],
] as const;

export default function Page(): ReactElement {
  return (
    <div className="flex flex-col gap-16 wrap-anywhere">
      <BadgeSurface
        as="section"
        preset="sky"
        params={{ palette: ["var(--sky-low)", "var(--sky-middle)", "var(--sky-high)"] }}
        className="flex flex-col items-center gap-6 rounded-[24px] px-[16px] py-20 text-center"
      >
        <Badge preset="storm" tone="auto" label="New" href="#plans">
          Previews now come with a database
        </Badge>
        <h1 className="max-w-2xl text-4xl font-semibold tracking-tight text-balance sm:text-6xl">
          See every change before it ships
        </h1>
        <p className="max-w-lg text-lg text-balance text-zinc-700 dark:text-zinc-300">
          Slipway turns each branch into a running app that your whole team can open and try.
        </p>
        <BadgeSurface as="a" href="#plans" preset="iris" className="rounded-full px-7 py-3 font-semibold text-white">
          Start for free
        </BadgeSurface>
      </BadgeSurface>

      <section aria-label="Features" className="grid gap-10 md:grid-cols-3">
        {FEATURES.map(([preset, word, title, text]) => (
          <div key={word}>
            <BadgeChip preset={preset}>{word}</BadgeChip>
            <h2 className="mt-4 font-semibold">{title}</h2>
            <p className="mt-1 text-zinc-600 dark:text-zinc-400">{text}</p>
          </div>
        ))}
      </section>

      <Plans />

      <p className="text-sm text-zinc-600 dark:text-zinc-400">
        Slipway is made up, to show badgekit.{" "}
        <Link href="/parts" className="underline">
          See every part
        </Link>
      </p>
    </div>
  );
}
