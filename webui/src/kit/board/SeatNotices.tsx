import { send, senderOf } from "../../api/client";
import { graphql } from "../../api/graphql";
import { listOf } from "../../api/language";
import { useAction } from "../../api/useAction";
import { type Game, nameAt, type Seat } from "../live/game";
import { seatsHere, useLive } from "../live/live";
import { Button, ButtonLink } from "../ui/Button";

const ResumeGame = graphql(`mutation ResumeGame($id: ID!) { resumeGame(id: $id) { id } }`);
const StandIn = graphql(`mutation StandIn($id: ID!, $seat: Int!) { standIn(gameId: $id, seat: $seat) { id } }`);

const pausedWords = () => t`The game is paused, since everyone ran out of time.`;

function whyWatching({ myDeparture, status }: Game) {
  if (myDeparture === "LEFT") return t`You gave up your seat, so you are watching.`;
  if (myDeparture === "REMOVED") return t`The host removed you, so you are watching.`;
  return status === "FINISHED"
    ? t`This game is ending, so you are watching.`
    : t`This table is full, so you are watching.`;
}

function whyPlayedFor({ paused }: Game, me: Seat) {
  if (paused) return pausedWords();
  if (me.standIn) return t`A bot is playing your turns until you are back.`;
  return me.away ? t`Your time ran out, so your turn was played for you.` : null;
}

type OfferProps = { words: string; action: string; onAccept: () => Promise<unknown> };

function Offer({ words, action, onAccept }: OfferProps) {
  const { run, busy, problem } = useAction();
  return (
    <div className="dock-notice row" data-urgent="true" role="alert">
      <p>{problem ?? words}</p>
      <Button look="primary" aria-busy={busy} onClick={() => run(onAccept)}>
        {action}
      </Button>
    </div>
  );
}

/** Speaks to a spectator, to a player whose turns are played for them, and to those who wait for someone absent. */
export function SeatNotices() {
  const live = useLive();
  const { latest: game, absent, sharing } = live;
  const { id } = game;
  const me = game.seats[game.mySeat ?? -1];
  const toMove = game.seats[game.turn ?? -1];

  if (!me && !sharing) {
    return (
      <div className="dock-notice row">
        <p>
          <b>{whyWatching(game)}</b> {game.paused ? pausedWords() : t`Every hand stays hidden.`}
        </p>
        <ButtonLink href="/">{t`Find a game`}</ButtonLink>
      </div>
    );
  }
  if (!toMove) return null;
  const missed = sharing?.sharers.filter(({ seat }) => game.paused || game.seats[seat]?.away) ?? [];
  if (missed.length > 0) {
    const names = listOf(missed.map(({ seat }) => nameAt(game, seat)));
    const words = game.paused ? pausedWords() : t`A bot had to play for ${names}.`;
    const resume = () => Promise.all(missed.map(({ guest }) => senderOf(guest)(ResumeGame, { id })));
    return <Offer words={words} action={t`We’re back`} onAccept={resume} />;
  }
  const playedFor = me && whyPlayedFor(game, me);
  if (playedFor) return <Offer words={playedFor} action={t`I’m back`} onAccept={() => send(ResumeGame, { id })} />;
  if (seatsHere(live).includes(toMove.index) || toMove.standIn || !absent.includes(toMove.index)) return null;
  return (
    <Offer
      key={game.version}
      words={t`${toMove.name} has gone. A bot can play their turns until they are back.`}
      action={t`Let a bot play`}
      onAccept={() => send(StandIn, { id, seat: toMove.index })}
    />
  );
}
