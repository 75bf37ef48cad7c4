import { useId } from "react";
import { Link } from "wouter";
import { useAction } from "../../api/useAction";
import type { GameHome } from "../../kit/games";
import { QuickStart } from "../../kit/setup/QuickStart";
import { againstBots, rememberSetup, setupPath, useSetup } from "../../kit/setup/setup";
import { Notice } from "../../kit/ui/Notice";
import { count } from "../../kit/ui/words";

export function GameOffer({ kind, title, pitch, Art, lengthOf }: GameHome) {
  const setup = useSetup(kind);
  const action = useAction();
  const titleId = useId();
  return (
    <section className="offer felt" aria-labelledby={titleId}>
      <div className="offer-art" aria-hidden="true">
        <Art />
      </div>
      <div className="offer-words">
        <h2 id={titleId}>{title}</h2>
        <p>{pitch}</p>
      </div>
      <div className="offer-actions">
        <QuickStart kind={kind} action={action}>
          Play with friends
        </QuickStart>
      </div>
      <small data-waiting={!setup}>
        {setup && `${count(setup.seats - 1, `${setup.level.toLowerCase()} bot`)}, ${lengthOf(setup)}`}
        <Link href={setupPath(kind)} onClick={() => rememberSetup(kind, againstBots)}>
          Change
        </Link>
      </small>
      <Notice tone="danger">{action.problem}</Notice>
    </section>
  );
}
