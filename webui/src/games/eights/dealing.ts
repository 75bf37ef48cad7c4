import { list, object, type Reader, whole } from "../../kit/record/json";
import { type Dealing, words } from "../../kit/record/record";
import { dealOut } from "../../kit/record/shuffle";

const ranks = "1 2 3 4 5 6 7 8 9 10 J Q K".split(" ");
const pack = [..."SHDC"].flatMap((suit) => ranks.map((rank) => rank + suit));
const handSize = 5;

/** A card as exports write it, however it was typed. */
const card: Reader<string> = (json, key) =>
  words(json, key)
    .replace(/[a-z]/g, (letter) => letter.toUpperCase())
    .replace(/^A/, "1")
    .replace(/^T/, "10");

export const dealing: Dealing = {
  game: "crazy-eights",
  seats: { least: 2, most: 6 },
  options: { targetScore: 100, stackTwos: false },
  read: object({ deals: list(object({ hands: list(list(card)), top: card, stock: list(card), leader: whole })) }),
  deal(dice, seats, round) {
    const stock = dice.shuffled(pack);
    const hands = dealOut(stock.splice(0, seats * handSize), seats);
    while (stock[0]?.startsWith("8")) {
      const eight = stock.splice(0, 1);
      stock.splice(dice.below(stock.length + 1), 0, ...eight);
    }
    return { hands, top: stock[0], stock: stock.slice(1), leader: (round - 1) % seats };
  },
  partNames: () => ({ top: t`the top card`, stock: t`the stock` }),
  dealsIn: (rounds) => rounds,
};
