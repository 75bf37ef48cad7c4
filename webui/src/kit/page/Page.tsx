import "./Page.css";
import { SlidersHorizontal } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { Link, useRoute } from "wouter";
import { Languages } from "../settings/Languages";
import { Settings } from "../settings/Settings";
import { StorageWarning } from "../settings/StorageWarning";
import { DialogButton } from "../ui/DialogButton";
import logo from "./logo.svg";
import { OfflineNotice } from "./OfflineNotice";

export function useTitle(title: string) {
  useEffect(() => {
    document.title = `${title} · Cardroom`;
  }, [title]);
}

function NavLink({ href, children }: { href: string; children: ReactNode }) {
  const [here] = useRoute(href);
  return (
    <Link href={href} aria-current={here ? "page" : undefined}>
      {children}
    </Link>
  );
}

type Props = { title: string; narrow?: boolean; children: ReactNode };

/** The frame of every screen but the table. title names the tab; the children bring their own h1. */
export function Page({ title, narrow, children }: Props) {
  const main = useRef<HTMLElement>(null);
  useTitle(title);
  useEffect(() => {
    scrollTo(0, 0);
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true });
  }, []);

  return (
    <div className="page">
      <header className="page-head row">
        <Link href="/" className="page-brand row" aria-label="Cardroom">
          <img src={logo} alt="" width="34" height="34" />
          <span>Cardroom</span>
        </Link>
        <nav aria-label={t({ message: "Main", comment: "Names the main navigation to a screen reader." })}>
          <NavLink href="/">
            {t({
              message: "Play",
              comment: "The first page, in the top row; also a button beside a deck. Keep it short.",
            })}
          </NavLink>
          <NavLink href="/decks">{t`Decks`}</NavLink>
          <NavLink href="/stats">{t`Statistics`}</NavLink>
        </nav>
        <DialogButton title={t`Settings`} icon={<SlidersHorizontal />}>
          <Settings />
        </DialogButton>
      </header>
      <main ref={main} tabIndex={-1} className="page-main stack" data-narrow={narrow}>
        <OfflineNotice />
        <StorageWarning />
        {children}
      </main>
      <footer className="page-foot">
        <Languages />
        <Link href="/you">{t`You and your devices`}</Link>
        <Link href="/replay">{t`Open a record`}</Link>
        <Link href="/privacy">{t`Privacy`}</Link>
        <a href="playground">{t`API playground`}</a>
      </footer>
    </div>
  );
}
