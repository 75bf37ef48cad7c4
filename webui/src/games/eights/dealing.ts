import { list, object, type Reader, whole } from "../../kit/record/json";
import { type Dealing, type Options, words } from "../../kit/record/record";
import { type Dice, dealOut } from "../../kit/record/shuffle";
import { rankIn, ranks } from "./ranks";
import { type Dealt, refillsOf } from "./refills";

const pack = [..."SHDC"].flatMap((suit) => ranks.map((rank) => rank + suit));
const shortPack = pack.filter((card) => !/^[2-6]/.test(card));

/** A card as exports write it, or a move in capitals, however it was typed. */
const spelt = (typed: string) =>
  typed
    .replace(/[a-z]/g, (letter) => letter.toUpperCase())
    .replace(/^A/, "1")
    .replace(/^T/, "10");

const card: Reader<string> = (json, key) => spelt(words(json, key));
const cards = list(card);

function deal(dice: Dice, seats: number, round: number, options: Options): Dealt {
  const stock = dice.shuffled(options.shortPack ? shortPack : pack);
  const hands = dealOut(stock.splice(0, seats * Number(options.handSize)), seats);
  // Hands too big for the pack may leave nothing else to turn up.
  const mayTurn = stock.some((card) => rankIn(card) !== options.wildRank);
  while (mayTurn && rankIn(stock[0] ?? "") === options.wildRank) {
    const wild = stock.splice(0, 1);
    stock.splice(dice.below(stock.length + 1), 0, ...wild);
  }
  return { hands, top: stock[0] ?? "", stock: stock.slice(1), leader: (round - 1) % seats };
}

export const dealing: Dealing = {
  game: "crazy-eights",
  seats: { least: 2, most: 6 },
  options: { targetScore: 100, stackTwos: false },
  laterOptions: {
    handSize: 5,
    shortPack: false,
    wildRank: "8",
    skipRank: "Q",
    reverseRank: "1",
    debtRank: "2",
    noAnswers: false,
    debtEndsTurn: false,
    drawLimit: 3,
    mayKeep: false,
    reshuffle: false,
    lastCardCall: false,
  },
  read: object({
    deals: list(object({ hands: list(cards), top: card, stock: cards, leader: whole, refills: list(cards) })),
  }),
  deal: (dice, seats, round, _own, options) => deal(dice, seats, round, options),
  refills(moves, options) {
    const unplayed = moves.map((move) => spelt(move.replace(/\p{White_Space}/gu, ""))).values();
    return (dealt, dice) => {
      const shuffle = (due: string[], nth: number) =>
        dice.ofRefill(nth).shuffled(pack.filter((card) => due.includes(card)));
      return options.reshuffle ? refillsOf(dealt as Dealt, unplayed, options, shuffle) : [];
    };
  },
  partNames: () => ({ top: t`the top card`, stock: t`the stock` }),
  dealsIn: (rounds) => rounds,
};
