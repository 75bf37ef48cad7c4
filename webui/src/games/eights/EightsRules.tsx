import { Fragment } from "react";
import { hintCost } from "../../kit/board/useHint";
import { PlayingCard } from "../../kit/cards/PlayingCard";
import { useTable } from "./game";

const answering =
  "They take two cards and then have their turn, or answer: with a two, or with as many cards as they owe, each " +
  "fitting the one before. A two played by someone who owed makes the next player owe four.";
const stacking =
  "They take what they owe and then have their turn, or play a two, which adds two to the debt and passes it on.";

export function EightsRules() {
  const { rules } = useTable().game;
  const specials = [
    { card: "8H", title: "An eight is wild", words: "It fits any card, and you name the suit to follow." },
    { card: "2S", title: "A two makes the next player owe two", words: rules.stackTwos ? stacking : answering },
    { card: "QD", title: "A queen skips", words: "The next player misses their turn." },
    { card: "1C", title: "An ace reverses", words: "Play goes the other way round the table." },
  ];
  return (
    <>
      <p>
        <b>Get rid of your cards.</b> On your turn, play one that has the top card’s rank or the suit to follow, or
        draw.
      </p>
      <p>
        <b>Drawing.</b> You draw one card at a time, three at most. One that fits must be played, and once you have
        drawn you cannot go back to your hand. When the stock is empty a two costs nothing: you must play if you can,
        and are passed over if not.
      </p>
      <dl className="rules-list">
        {specials.map(({ card, title, words }) => (
          <Fragment key={card}>
            <dt>
              <PlayingCard card={card} />
            </dt>
            <dd>
              <b>{title}</b> {words}
            </dd>
          </Fragment>
        ))}
      </dl>
      <p>
        <b>Scoring.</b> A round ends when someone plays their last card, or nobody can play. Everyone scores what they
        still hold: 50 for an eight, 10 for a king, queen or jack, 1 for an ace, and the rest their number. Once a total
        reaches {rules.targetScore}, the lowest total wins.
      </p>
      <p className="soft">
        Keys: <kbd>←</kbd> and <kbd>→</kbd> pick a card, <kbd>Enter</kbd> plays it, <kbd>D</kbd> draws, and <kbd>H</kbd>{" "}
        asks for a hint against bots. {hintCost}
      </p>
    </>
  );
}
