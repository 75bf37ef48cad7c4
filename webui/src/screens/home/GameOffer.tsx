import { Smartphone } from "lucide-react";
import { useId } from "react";
import { Link } from "wouter";
import { useAction } from "../../api/useAction";
import type { GameHome } from "../../kit/games";
import { QuickStart } from "../../kit/setup/QuickStart";
import { againstBots, passAndPlayParameter, rememberSetup, setupPath, useSetup } from "../../kit/setup/setup";
import { ButtonLink } from "../../kit/ui/Button";
import { Notice } from "../../kit/ui/Notice";

const botsOf = (bots: number) => ({
  EASY: plural(bots, { one: "# easy bot", other: "# easy bots" }),
  MEDIUM: plural(bots, { one: "# medium bot", other: "# medium bots" }),
  HARD: plural(bots, { one: "# hard bot", other: "# hard bots" }),
});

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
          {t`Play with friends`}
        </QuickStart>
        <ButtonLink look="quiet" href={`${setupPath(kind)}?${passAndPlayParameter}`}>
          <Smartphone /> {t`Pass and play`}
        </ButtonLink>
      </div>
      <small data-waiting={!setup}>
        {setup && `${botsOf(setup.seats - 1)[setup.level]}, ${lengthOf(setup)}`}
        <Link href={setupPath(kind)} onClick={() => rememberSetup(kind, againstBots)}>
          {t`Change`}
        </Link>
      </small>
      <Notice tone="danger">{action.problem}</Notice>
    </section>
  );
}
