import { type ReactNode, useId, useState } from "react";
import { Button } from "../../kit/ui/Button";

type Props = { title: string; aside?: ReactNode; children: ReactNode };

export function Panel({ title, aside, children }: Props) {
  const id = useId();
  return (
    <section className="panel stack room-panel" aria-labelledby={id}>
      <div className="row room-panel-head">
        <h2 id={id}>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

/** The first few of a list that may be long, and those that must show, with the button that shows the rest. */
export function useFew<Item>(items: Item[], few: number, kept?: (item: Item) => boolean) {
  const [all, setAll] = useState(false);
  const first = items.filter((item, i) => i < few || kept?.(item));
  const more = first.length < items.length && (
    <Button look="quiet" aria-expanded={all} onClick={() => setAll(!all)}>
      {all ? t`Show fewer` : t`Show all ${items.length}`}
    </Button>
  );
  return [all ? items : first, more] as const;
}
