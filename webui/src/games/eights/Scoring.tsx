import "./Scoring.css";
import { useEffect, useEffectEvent, useRef } from "react";
import { Clock, clockOf } from "../../kit/board/Clock";
import { SeatName } from "../../kit/board/SeatName";
import { CardChip } from "../../kit/board/Sentence";
import { hasCompany, nameAt } from "../../kit/live/game";
import { seatsHere } from "../../kit/live/live";
import { Button } from "../../kit/ui/Button";
import { type Column, Sheet } from "../../kit/ui/Sheet";
import { useHidden } from "../../kit/ui/useHidden";
import { type Game, type ScoredRound, useTable } from "./game";
import { dealShownFor } from "./pacing";

export function endOf(game: Game, { wentOut }: ScoredRound) {
  if (wentOut === null) return t`The stock was empty and nobody could play`;
  return wentOut === game.mySeat ? t`You went out` : t`${nameAt(game, wentOut)} went out`;
}

export function HandsLeft({ game, scored }: { game: Game; scored: ScoredRound }) {
  const cardsOf = (seat: number) =>
    seat === scored.wentOut
      ? t({ message: "None", context: "cards left" })
      : scored.hands[seat]?.map((card) => <CardChip key={card} card={card} />);
  const columns: Column<Game["seats"][number]>[] = [
    [t`Player`, (seat) => <SeatName seat={seat} seats={game.seats} />],
    [
      t({ message: "Cards left", comment: "Still in the hand." }),
      ({ index }) => <div className="row">{cardsOf(index)}</div>,
    ],
    [t`Points`, ({ index }) => `+${scored.points[index]}`],
    [t`Total`, ({ index }) => <b>{scored.totals[index]}</b>],
  ];
  return <Sheet className="score-sheet hands-left" rows={game.seats} columns={columns} />;
}

const shownFor = 10_000;

type Props = { game: Game; scored: ScoredRound; last: boolean; onDone: () => void };

/** A round's scoring, over the table. Where others play on, it goes by itself once it has been in view a while. */
export function Scoring({ game, scored, last, onDone }: Props) {
  const button = useRef<HTMLButtonElement>(null);
  const hidden = useHidden();
  const live = useTable();
  const here = seatsHere(live);
  const unhurried = here.length > 0 && !hasCompany(game);
  const clock = clockOf(live, here.find((seat) => seat === live.latest.turn) ?? null);
  const clockStarts = clock?.starts;
  const finish = useEffectEvent(onDone);

  useEffect(() => {
    if (!document.activeElement?.closest("input, dialog")) button.current?.focus({ preventScroll: true });
  }, []);

  useEffect(() => {
    if (hidden || unhurried) return;
    const timer = setTimeout(finish, shownFor);
    return () => clearTimeout(timer);
  }, [hidden, unhurried]);

  // The server's ten seconds began before this was shown, and the deal has yet to be.
  useEffect(() => {
    if (hidden || clockStarts === undefined || clockStarts < Date.now()) return;
    const timer = setTimeout(finish, clockStarts - dealShownFor - Date.now());
    return () => clearTimeout(timer);
  }, [hidden, clockStarts]);

  return (
    <section className="scoring panel stack" aria-label={t`Scores of round ${scored.round}`}>
      <h2>
        {t`Round ${scored.round}:`} {endOf(game, scored)}
      </h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which the keyboard must be able to do */}
      <div className="scoring-hands" tabIndex={0}>
        <HandsLeft game={game} scored={scored} />
      </div>
      <div className="row">
        <Button ref={button} look="primary" onClick={onDone}>
          {last ? t`See who won` : t`Next round`}
        </Button>
        {clock && (
          <p>
            {live.sharing ? t`${nameAt(game, live.latest.turn)}’s turn` : t`Your turn`} <Clock {...clock} mine />
          </p>
        )}
      </div>
    </section>
  );
}
