// Which cards a refill holds depends on the moves, so the check follows the cards round the table, by docs/rules.md.
// Whether each move was legal is not its concern.

import type { Options } from "../../kit/record/record";
import { rankIn } from "./ranks";

const mostRefills = 10;
const penalty = 2;

export type Dealt = { hands: string[][]; top: string; stock: string[]; leader: number };

/** Puts the cards of a round's nth refill, counting from 1, in the order in which they will be drawn. */
type Shuffle = (cards: string[], nth: number) => string[];

class Round {
  readonly refills: string[][] = [];
  over = false;
  #hands: string[][];
  #stock: string[];
  #underTop: string[] = [];
  #top: string;
  #suit: string;
  #turn: number;
  #direction = 1;
  #owed = 0;
  #beganOwing = false;
  #misses = 0;
  readonly #rules: Options;
  readonly #shuffle: Shuffle;

  constructor({ hands, top, stock, leader }: Dealt, rules: Options, shuffle: Shuffle) {
    this.#hands = hands.map((hand) => [...hand]);
    this.#stock = [...stock];
    this.#top = top;
    this.#suit = top.slice(-1);
    this.#turn = leader;
    this.#rules = rules;
    this.#shuffle = shuffle;
  }

  get #hand() {
    return this.#hands[this.#turn] ?? [];
  }

  #fits = (card: string) =>
    card.endsWith(this.#suit) || [rankIn(this.#top), this.#rules.wildRank].includes(rankIn(card));

  #refill() {
    if (this.#stock.length > 0 || this.#underTop.length === 0 || this.refills.length === mostRefills) return;
    this.#stock = this.#shuffle(this.#underTop.splice(0), this.refills.length + 1);
    this.refills.push([...this.#stock]);
  }

  #take(cards: number) {
    for (let i = 0; i < cards; i++) {
      this.#hand.push(...this.#stock.splice(0, 1));
      this.#refill();
    }
  }

  #step() {
    this.#turn = (this.#turn + this.#direction + this.#hands.length) % this.#hands.length;
  }

  #endTurn(owed = 0) {
    this.#step();
    this.#owed = this.#stock.length > 0 ? owed : 0;
    this.#beganOwing = this.#owed > 0;
    this.#misses = 0;
    if (this.#stock.length > 0) return;
    this.over = !this.#hands.flat().some(this.#fits);
    while (!this.over && !this.#hand.some(this.#fits)) this.#step();
  }

  #takeDebt() {
    this.#take(this.#owed);
    this.#owed = 0;
    if (this.#rules.debtEndsTurn || (this.#stock.length === 0 && !this.#hand.some(this.#fits))) this.#endTurn();
  }

  #draw() {
    const fits = this.#stock.slice(0, 1).some(this.#fits);
    this.#take(1);
    if (!fits && (++this.#misses === this.#rules.drawLimit || this.#stock.length === 0)) this.#endTurn();
  }

  #debt() {
    if (this.#rules.stackTwos) return this.#owed + 2;
    return this.#beganOwing && !this.#rules.noAnswers ? 4 : 2;
  }

  #play(card: string, suit: string, called: boolean) {
    const { debtRank, skipRank, reverseRank, lastCardCall } = this.#rules;
    const rank = rankIn(card);
    this.#hands[this.#turn] = this.#hand.filter((held) => held !== card);
    this.#underTop.push(this.#top);
    this.#top = card;
    this.#suit = suit;
    this.over = this.#hand.length === 0;
    if (this.over) return;
    this.#refill();
    // An answer goes on.
    if (rank !== debtRank && this.#owed > 1) return void this.#owed--;
    if (lastCardCall && !called && this.#hand.length === 1) this.#take(penalty);
    if (rank === reverseRank) this.#direction *= -1;
    if (rank === skipRank) this.#step();
    this.#endTurn(rank === debtRank ? this.#debt() : 0);
  }

  follow(move: string) {
    const [card = "", named] = move.replace("!", "").split(":");
    if (move === "PASS") this.#endTurn();
    else if (move !== "DRAW") this.#play(card, named ?? card.slice(-1), move.endsWith("!"));
    else if (this.#owed > 0) this.#takeDebt();
    else this.#draw();
  }
}

/** The refills that a deal comes to. It takes the round's moves, which are in capitals, and leaves the rest. */
export function refillsOf(deal: Dealt, moves: Iterator<string>, rules: Options, shuffle: Shuffle): string[][] {
  const round = new Round(deal, rules, shuffle);
  while (!round.over) {
    const move = moves.next();
    if (move.done) break;
    round.follow(move.value);
  }
  return round.refills;
}
