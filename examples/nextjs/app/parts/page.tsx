import Link from "next/link";
import type { ReactElement, ReactNode } from "react";
import { Badge, BadgeChip } from "@/components/badge/badge";
import { badgePresets } from "@/components/badge/badge-shaders";
import { Engravings } from "./engravings";
import { ThemedBadge } from "./themed";

function Row({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section aria-label={title}>
      <h2 className="mb-3 text-sm font-medium text-zinc-600 dark:text-zinc-400">{title}</h2>
      <div className="flex flex-wrap items-center gap-3">{children}</div>
    </section>
  );
}

export default function Page(): ReactElement {
  return (
    <>
      <h1 className="text-2xl font-semibold">Every part</h1>
      <Row title="Announcements">
        <Badge preset="smoke" label="New" href="/twenty">
          Twenty badges on one context
        </Badge>
        <Link href="/twenty">
          <Badge preset="satin" label="1500+">
            teams
          </Badge>
        </Link>
        <Badge preset="blur" label="$4.99" tone="light">
          a month
        </Badge>
      </Row>
      <Row title="Every preset">
        {badgePresets.map((preset) => (
          <BadgeChip key={preset} preset={preset}>
            {preset}
          </BadgeChip>
        ))}
      </Row>
      <Row title="Sizes and directions">
        <Badge preset="aurora" label="Beta" size="sm">
          Small
        </Badge>
        <Badge preset="lava" label="Hot" size="lg">
          Large
        </Badge>
        <Badge preset="lagoon" label="1500+" dir="rtl" lang="ar">
          فريق حول العالم
        </Badge>
        <Badge preset="chrome" label="Pro" className="bg-indigo-950">
          A longer sentence wraps inside its pill when the screen is narrow
        </Badge>
      </Row>
      <Row title="A palette set by the page">
        <ThemedBadge />
      </Row>
      <Row title="Textures">
        <Engravings />
      </Row>
    </>
  );
}
