import type { ReactElement, ReactNode } from "react";
import { BadgeChip, BadgeSurface } from "@/components/badge/badge";

const CARD = "flex flex-col gap-4 rounded-[20px] p-[28px]";

function Plan({ name, price, children }: { name: ReactNode; price: string; children: string }): ReactElement {
  return (
    <>
      <h2 className="flex min-h-7 flex-wrap items-center justify-between gap-2 font-semibold">{name}</h2>
      <p className="text-4xl font-semibold tracking-tight">{price}</p>
      <p className="opacity-75">{children}</p>
    </>
  );
}

export function Plans(): ReactElement {
  const popular = (
    <>
      Team <BadgeChip preset="pearl">Popular</BadgeChip>
    </>
  );
  return (
    <section id="plans" aria-label="Plans" className="grid gap-5 md:grid-cols-3">
      <div className={`${CARD} bg-white ring ring-current/10 dark:bg-zinc-900`}>
        <Plan name="Hobby" price="Free">
          Three previews at a time, for projects of your own.
        </Plan>
      </div>
      <BadgeSurface preset="sunset" mode="border" className={`${CARD} bg-white dark:bg-zinc-900`}>
        <Plan name={popular} price="$19">
          As many previews as you like, each with its own database.
        </Plan>
      </BadgeSurface>
      <BadgeSurface preset="storm" className={`${CARD} text-white`}>
        <Plan name="Company" price="Let’s talk">
          Single sign-on, audit logs, and previews inside your network.
        </Plan>
      </BadgeSurface>
    </section>
  );
}
