import type { Metadata } from "next";
import type { ReactElement, ReactNode } from "react";
import "./globals.css";
import { PauseBadges } from "./pause";

export const metadata: Metadata = { title: "badgekit", icons: "data:," };

export default function Layout({ children }: { children: ReactNode }): ReactElement {
  return (
    <html lang="en">
      <body className="bg-neutral-100 font-[Inter,system-ui,sans-serif] text-neutral-900">
        <header className="mx-auto max-w-3xl px-[16px] pt-6 text-end text-sm">
          <PauseBadges />
        </header>
        <main className="mx-auto flex max-w-3xl flex-col gap-8 px-[16px] pt-2 pb-12">{children}</main>
      </body>
    </html>
  );
}
