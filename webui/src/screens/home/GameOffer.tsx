import { Smartphone } from "lucide-react";
import { useId } from "react";
import { useQuery } from "urql";
import { Link } from "wouter";
import { graphql } from "../../api/graphql";
import { useAction } from "../../api/useAction";
import type { GameHome } from "../../kit/games";
import { type Outline, useOutline } from "../../kit/setup/kinds";
import { QuickStart } from "../../kit/setup/QuickStart";
import { presetOf } from "../../kit/setup/rules";
import {
  againstBots,
  passAndPlayParameter,
  rememberSetup,
  type Setup,
  setupPath,
  useSetup,
} from "../../kit/setup/setup";
import { ButtonLink } from "../../kit/ui/Button";
import { Notice } from "../../kit/ui/Notice";

const botsOf = (bots: number) => ({
  EASY: plural(bots, { one: "# easy bot", other: "# easy bots" }),
  MEDIUM: plural(bots, { one: "# medium bot", other: "# medium bots" }),
  HARD: plural(bots, { one: "# hard bot", other: "# hard bots" }),
});

/** The usual rules go without saying. */
function rulesNamed(told: Outline, setup: Setup) {
  const preset = presetOf(told, setup);
  return preset === told.presets[0] ? [] : [preset?.name ?? t`Your own rules`];
}

const ChosenDeckQuery = graphql(`query ChosenDeck($id: ID!) { deck(id: $id) { deck { title cardCount } } }`);

/** The deck last chosen, if it has fewer cards than the table has seats. */
function useSmallDeck(setup?: Setup) {
  const deckId = setup?.deckId ?? "";
  const [{ data }] = useQuery({ query: ChosenDeckQuery, variables: { id: deckId }, pause: !deckId });
  const deck = data?.deck?.deck;
  if (setup && deckId && deck && deck.cardCount < setup.seats)
    return { deckId, name: deck.title, seats: deck.cardCount };
}

export function GameOffer({ kind, title, pitch, Art, lengthOf }: GameHome) {
  const setup = useSetup(kind);
  const told = useOutline(kind);
  const small = useSmallDeck(setup);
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
        <QuickStart kind={kind} deck={small && { deckId: small.deckId, seats: small.seats }} action={action} />
        <ButtonLink look="quiet" href={`${setupPath(kind)}?${passAndPlayParameter}`}>
          <Smartphone /> {t`Pass and play`}
        </ButtonLink>
      </div>
      <small data-waiting={!setup}>
        {told &&
          setup &&
          [...rulesNamed(told, setup), botsOf((small ?? setup).seats - 1)[setup.level], lengthOf(setup)].join(", ")}
        <Link href={setupPath(kind)} onClick={() => rememberSetup(kind, againstBots)}>
          {t`Change`}
        </Link>
      </small>
      <Notice>
        {small &&
          t`${{ deck: small.name }} has only ${{ seats: small.seats }} cards, so ${{ seats: small.seats }} will play.`}
      </Notice>
      <Notice tone="danger">{action.problem}</Notice>
    </section>
  );
}
