import "./DeadEnd.css";
import type { ReactNode } from "react";
import { CardBack } from "../cards/PlayingCard";
import { ButtonLink } from "../ui/Button";
import { Page } from "./Page";

type Props = { title: string; children: ReactNode; action?: ReactNode };

/** A whole page that says what went wrong and offers a way on. */
export function DeadEnd({ title, children, action }: Props) {
  return (
    <Page title={title} narrow>
      <div className="dead-end stack">
        <div className="dead-end-cards">
          <CardBack />
          <CardBack />
        </div>
        <h1>{title}</h1>
        <p className="soft">{children}</p>
        <div className="row">
          {action}
          <ButtonLink href="/" look={action ? "plain" : "primary"}>
            {t`Find a game`}
          </ButtonLink>
        </div>
      </div>
    </Page>
  );
}
