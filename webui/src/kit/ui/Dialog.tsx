import "./Dialog.css";
import { X } from "lucide-react";
import { type ComponentProps, type ReactNode, Suspense, useId, useLayoutEffect, useRef } from "react";
import { Button, IconButton } from "./Button";
import { useBackCloses } from "./dialogHistory";
import { Loading } from "./Notice";

type Props = { title: string; onClose: () => void; wide?: boolean; children: ReactNode };

/** A modal that is open for as long as it is rendered. The child marked data-autofocus gets the focus. */
export function Dialog({ title, onClose, wide, children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useBackCloses(onClose);

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // A long question is read from its start.
    dialog?.querySelector<HTMLElement>("[data-autofocus]")?.focus({ preventScroll: true });
    // Closing it before it leaves the page is what hands the focus back.
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      className="dialog"
      data-wide={wide}
      aria-labelledby={titleId}
      onClose={(event) => event.target === ref.current && !ref.current.open && onClose()}
      // The second half of a double click that opened the dialog must not close it.
      onMouseDown={(event) => event.target === ref.current && event.detail === 1 && onClose()}
    >
      <div className="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <IconButton label={t`Close`} onClick={onClose}>
          <X />
        </IconButton>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which the keyboard must be able to do */}
      <div className="dialog-body stack" tabIndex={0}>
        <Suspense fallback={<Loading />}>{children}</Suspense>
      </div>
    </dialog>
  );
}

/** Asks before a step that costs something. The way back has the focus. */
export function Question({ no, yes, children, ...props }: Props & { no: string; yes: ComponentProps<typeof Button> }) {
  return (
    <Dialog {...props}>
      {children}
      <div className="row buttons">
        <Button look="primary" data-autofocus onClick={props.onClose}>
          {no}
        </Button>
        <Button {...yes} />
      </div>
    </Dialog>
  );
}
