import type { Metadata } from "next";
import type { ReactElement, ReactNode } from "react";
import "./globals.css";
import { PauseBadges } from "./pause";

export const metadata: Metadata = { title: "Slipway, a badgekit example", icons: "data:," };

export default function Layout({ children }: { children: ReactNode }): ReactElement {
  return (
    <html lang="en">
      <body className="bg-zinc-50 font-[Inter,system-ui,sans-serif] text-zinc-900 dark:bg-zinc-950 dark:text-zinc-100">
        <header className="mx-auto flex max-w-5xl flex-wrap items-center justify-between gap-x-6 px-[16px] py-5 text-sm">
          <span className="text-lg font-semibold tracking-tight">Slipway</span>
          <PauseBadges />
        </header>
        <main className="mx-auto flex max-w-5xl flex-col gap-8 px-[16px] pb-12">{children}</main>
      </body>
    </html>
  );
}
