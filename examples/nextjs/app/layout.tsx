import type { Metadata } from "next";
import type { ReactElement, ReactNode } from "react";
import "./globals.css";

export const metadata: Metadata = { title: "badgekit", icons: "data:," };

export default function Layout({ children }: { children: ReactNode }): ReactElement {
  return (
    <html lang="en">
      <body className="bg-neutral-100 font-[Inter,system-ui,sans-serif] text-neutral-900">
        <main className="mx-auto flex max-w-3xl flex-col gap-8 px-4 py-12">{children}</main>
      </body>
    </html>
  );
}
