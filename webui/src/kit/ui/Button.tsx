import "./Button.css";
import type { ComponentProps, ReactNode } from "react";
import { Link } from "wouter";

type Look = "primary" | "plain" | "quiet" | "danger" | "gold";

export function Button({ look = "plain", ...props }: ComponentProps<"button"> & { look?: Look }) {
  return <button type="button" className="button" data-look={look} {...props} />;
}

type LinkProps = { look?: Look; href: string; onClick?: () => void; children: ReactNode };

/** A link to one of the app's pages that looks like a button. */
export function ButtonLink({ look = "plain", ...props }: LinkProps) {
  return <Link className="button" data-look={look} {...props} />;
}

export function IconButton({ label, ...props }: ComponentProps<"button"> & { label: string }) {
  return (
    <button
      type="button"
      className="button icon-button"
      data-look="quiet"
      aria-label={label}
      title={label}
      {...props}
    />
  );
}
