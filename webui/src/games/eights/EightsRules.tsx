import { Fragment } from "react";
import { anyOf } from "../../api/language";
import { rankNoun } from "../../kit/cards/names";
import { hintCost } from "../../kit/ui/words";
import { type Rules, useTable } from "./game";
import { MarkedCard } from "./MarkedCard";
import { capital, type Power, specialsOf } from "./ranks";

const paragraph = (...sentences: (string | false)[]) => sentences.filter(Boolean).join(" ");

function debts({ debtRank, stackTwos, noAnswers, debtEndsTurn }: Rules) {
  const rank_a = rankNoun(debtRank);
  const taking = debtEndsTurn ? t`Taking the cards ends their turn.` : t`After taking the cards they have their turn.`;
  if (noAnswers) return paragraph(t`They must take two cards from the stock.`, taking);
  if (stackTwos) {
    return paragraph(
      t`They take what they owe, or play ${rank_a}, which adds two cards to the debt and passes it on.`,
      taking,
    );
  }
  return paragraph(
    t`They take what they owe, or answer: with ${rank_a}, or with as many cards as they owe, each fitting the one before.`,
    taking,
    capital(t`${rank_a} played by someone who owed makes the next player owe four.`),
  );
}

function special(rules: Rules, power: Power, rank: string) {
  const rank_a = rankNoun(rank);
  return {
    wild: { suit: "H", title: t`${rank_a} is wild`, words: t`It fits any card, and you name the suit to follow.` },
    debt: { suit: "S", title: t`${rank_a} makes the next player owe two`, words: debts(rules) },
    skip: { suit: "D", title: t`${rank_a} skips`, words: t`The next player misses their turn.` },
    reverse: { suit: "C", title: t`${rank_a} reverses`, words: t`Play goes the other way round the table.` },
  }[power];
}

function drawing({ drawLimit, mayKeep, reshuffle, debtRank }: Rules) {
  return paragraph(
    drawLimit === 0
      ? t`You draw one card at a time, until one fits.`
      : plural(drawLimit, {
          one: "You draw one card, and your turn ends if it does not fit.",
          other: "You draw one card at a time, # at most.",
        }),
    mayKeep ? t`One that fits you may play, or keep and end your turn.` : t`One that fits must be played.`,
    t`Once you have drawn you cannot go back to your hand.`,
    reshuffle &&
      t`When the stock runs out, the cards under the top card are shuffled to refill it, up to ten times a round.`,
    t`While the stock is empty you must play if you can, and are passed over if not.`,
    debtRank !== "" && t`Nothing is owed then.`,
  );
}

function scoring({ wildRank, targetScore }: Rules) {
  const wild_a = rankNoun(wildRank);
  const court_a = anyOf(["K", "Q", "J"].filter((rank) => rank !== wildRank).map(rankNoun));
  return paragraph(
    t`A round ends when someone plays their last card, or nobody can play.`,
    wildRank === "1"
      ? t`Everyone scores what they still hold: 50 for ${wild_a}, 10 for ${court_a}, and the rest their number.`
      : t`Everyone scores what they still hold: 50 for ${wild_a}, 10 for ${court_a}, 1 for an ace, and the rest their number.`,
    targetScore === 1
      ? t`The lowest score after one round wins.`
      : t`Once a total reaches ${targetScore}, the lowest total wins.`,
  );
}

export function EightsRules() {
  const { rules } = useTable().game;
  return (
    <>
      <p>
        <b>{t`Get rid of your cards.`}</b>{" "}
        {paragraph(
          t`Everyone is dealt ${{ cards: rules.handSize }}.`,
          rules.shortPack && t`The pack has 32 cards: seven to king, and the ace.`,
          t`On your turn, play one that has the top card’s rank or the suit to follow, or draw.`,
        )}
      </p>
      {rules.lastCardCall && (
        <p>
          <b>{t`Call your last card.`}</b>{" "}
          {t`When you hold two cards, even if you have just drawn one, press “Last card!” before you play. If you forget, you draw two cards at once. Nothing will remind you.`}
        </p>
      )}
      <dl className="rules-list">
        {specialsOf(rules).map(({ power, rank }) => {
          const { suit, title, words } = special(rules, power, rank);
          return (
            <Fragment key={power}>
              <dt>
                <MarkedCard card={rank + suit} rules={rules} />
              </dt>
              <dd>
                <b>{capital(title)}</b> {words}
              </dd>
            </Fragment>
          );
        })}
      </dl>
      <p>
        <b>{t({ message: "Drawing.", comment: "Heads the rules on drawing cards." })}</b> {drawing(rules)}
      </p>
      <p>
        <b>{t`Scoring.`}</b> {scoring(rules)}
      </p>
      <p className="soft">
        <Trans>
          Keys: <kbd>←</kbd> and <kbd>→</kbd> pick a card, <kbd>Enter</kbd> plays it, <kbd>D</kbd> draws, and{" "}
          <kbd>H</kbd> asks for a hint against bots.
        </Trans>{" "}
        {rules.mayKeep && (
          <Trans>
            <kbd>K</kbd> keeps a drawn card.
          </Trans>
        )}{" "}
        {rules.lastCardCall && (
          <Trans>
            <kbd>L</kbd> calls your last card.
          </Trans>
        )}{" "}
        {hintCost()}
      </p>
    </>
  );
}
