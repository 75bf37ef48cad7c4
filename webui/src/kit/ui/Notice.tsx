import "./Notice.css";
import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";

const icons = { info: Info, good: CircleCheck, warning: TriangleAlert, danger: CircleAlert };

/** A boxed remark, or nothing while it has nothing to say. A danger is announced at once. */
export function Notice({ tone = "info", children }: { tone?: keyof typeof icons; children: ReactNode }) {
  if (!children) return null;
  const Icon = icons[tone];
  return (
    <div className="notice" data-tone={tone} role={tone === "danger" ? "alert" : undefined}>
      <Icon />
      <div>{children}</div>
    </div>
  );
}

export function Loading({ children = t`Loading…` }: { children?: ReactNode }) {
  return (
    <p className="loading" role="status">
      {children}
    </p>
  );
}
