import "./Reveal.css";
import { ArrowDown, Crown } from "lucide-react";
import { use } from "react";
import { dealTrips, Flights, seatSpot, type Trip } from "../../kit/board/motion";
import { CardBack } from "../../kit/cards/PlayingCard";
import { nameAt } from "../../kit/live/game";
import type { Entry } from "../../kit/live/playback";
import { Picture } from "./deck/Picture";
import { artOf, fitOf, Label } from "./deck/TrumpsCard";
import { type Game, type GameEvent, type TrumpsRound, useTable } from "./game";
import { Looks } from "./looks";

/** When the cards go to the winner, after they have been turned up and compared. */
const collectAfter = 1700;

const categoryIndex = (game: Game, round: TrumpsRound) =>
  game.rules.deck.categories.findIndex(({ name }) => name === round.category);

/** The card that a seat turned up, with the value that counted. */
export function ShownCard({ round, place }: { round: TrumpsRound; place: number }) {
  const { game, moment } = useTable();
  const dress = use(Looks);
  const shown = round.shown[place];
  if (!shown) return null;
  const index = categoryIndex(game, round);
  const { title, picture } = dress(shown.card);
  const won = round.winner === shown.seat;
  return (
    <div
      className="shown-card"
      data-fresh={moment !== null}
      data-outcome={won ? "won" : round.winner === null ? "drawn" : "lost"}
      style={{ ...artOf(title), "--place": place, "--whole-length": shown.label.length }}
    >
      <span className="trumps-art" title={title}>
        <Picture id={picture} name={title} />
        <bdi style={fitOf(title)}>{title}</bdi>
      </span>{" "}
      <Label value={shown.card.values[index]} label={shown.label} />
      {won && <Crown role="img" aria-label={t`won the round`} />}
    </div>
  );
}

function tripsFor({ event }: Entry<GameEvent>, seats: number[], pileBefore: boolean): Trip[] {
  if (event.__typename === "CardsDealt") return dealTrips("communal", seats);
  if (event.__typename !== "RoundPlayed") return [];
  const { shown, winner } = event.played;
  const to = winner === null ? "communal" : seatSpot(winner);
  const sources = [...shown.map(({ seat }) => seatSpot(seat)), ...(pileBefore ? ["communal"] : [])];
  return sources.filter((from) => from !== to).map((from, i) => ({ from, to, delay: collectAfter + i * 70 }));
}

function Verdict({ game, round }: { game: Game; round: TrumpsRound }) {
  const { title, lowerWins } = game.rules.deck.categories[categoryIndex(game, round)] ?? {};
  const { number, chooser, winner } = round;
  const dress = use(Looks);
  const best = round.shown.find(({ seat }) => seat === winner);
  const theirs = (
    <Trans>
      Round {number}: {nameAt(game, chooser)} chose
    </Trans>
  );
  return (
    <>
      {" "}
      <small>{chooser === game.mySeat ? t`Round ${number}: you chose` : theirs}</small>{" "}
      <strong>
        <bdi>{title}</bdi>
        {lowerWins && <ArrowDown role="img" aria-label={t`(lowest wins)`} />}
      </strong>{" "}
      <span className="badge" data-tone={winner === null ? undefined : "gold"}>
        {winner === null
          ? t({ message: "A draw", comment: "A tie." })
          : winner === game.mySeat
            ? t`You win`
            : t`${nameAt(game, winner)} wins`}
      </span>{" "}
      <bdi className="verdict-text">{best && dress(best.card).text}</bdi>
    </>
  );
}

/** The middle of the table: the last round's verdict, and the communal pile. */
export function Reveal() {
  const { game, moment, log } = useTable();
  const { lastRound, communalCount, turns } = game.board;
  const roundBefore = log.flatMap(({ event }) => ("played" in event ? event.played : [])).at(-2);
  const seats = game.seats.map(({ index }) => index);
  return (
    <>
      <div className="reveal">
        {lastRound && (
          <p key={lastRound.number} className="verdict stack" data-fresh={moment !== null}>
            <Verdict game={game} round={lastRound} />
          </p>
        )}
        {turns && <p className="lap">{t`Lap ${turns.lap} of ${turns.laps}`}</p>}
        <p className="communal">
          <span data-spot="communal">{communalCount > 0 && <CardBack />}</span>
          <span>
            {t`Communal pile:`} <b>{communalCount}</b>
          </span>
        </p>
      </div>
      {moment && <Flights key={moment.id} trips={tripsFor(moment, seats, Boolean(roundBefore?.communalCount))} />}
    </>
  );
}
