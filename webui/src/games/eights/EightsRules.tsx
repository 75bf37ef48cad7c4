import { Fragment } from "react";
import { PlayingCard } from "../../kit/cards/PlayingCard";
import { hintCost } from "../../kit/ui/words";
import { useTable } from "./game";

export function EightsRules() {
  const { rules } = useTable().game;
  const answering = t`They take two cards and then have their turn, or answer: with a two, or with as many cards as they owe, each fitting the one before.`;
  const owing = rules.stackTwos
    ? t`They take what they owe and then have their turn, or play a two, which adds two to the debt and passes it on.`
    : `${answering} ${t`A two played by someone who owed makes the next player owe four.`}`;
  const specials = [
    { card: "8H", title: t`An eight is wild`, words: t`It fits any card, and you name the suit to follow.` },
    { card: "2S", title: t`A two makes the next player owe two`, words: owing },
    { card: "QD", title: t`A queen skips`, words: t`The next player misses their turn.` },
    { card: "1C", title: t`An ace reverses`, words: t`Play goes the other way round the table.` },
  ];
  return (
    <>
      <p>
        <b>{t`Get rid of your cards.`}</b>{" "}
        {t`On your turn, play one that has the top card’s rank or the suit to follow, or draw.`}
      </p>
      <p>
        <b>{t`Drawing.`}</b> {t`You draw one card at a time, three at most.`}{" "}
        {t`One that fits must be played, and once you have drawn you cannot go back to your hand.`}{" "}
        {t`When the stock is empty a two costs nothing: you must play if you can, and are passed over if not.`}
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
        <b>{t`Scoring.`}</b> {t`A round ends when someone plays their last card, or nobody can play.`}{" "}
        {t`Everyone scores what they still hold: 50 for an eight, 10 for a king, queen or jack, 1 for an ace, and the rest their number.`}{" "}
        {t`Once a total reaches ${rules.targetScore}, the lowest total wins.`}
      </p>
      <p className="soft">
        <Trans>
          Keys: <kbd>←</kbd> and <kbd>→</kbd> pick a card, <kbd>Enter</kbd> plays it, <kbd>D</kbd> draws, and{" "}
          <kbd>H</kbd> asks for a hint against bots.
        </Trans>{" "}
        {hintCost()}
      </p>
    </>
  );
}
