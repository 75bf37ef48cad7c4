// The construction of docs/shuffle.md, written again so that the browser need not trust the server's.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes, utf8ToBytes } from "@noble/hashes/utils.js";

function bigEndian(word: number): Uint8Array {
  const bytes = new Uint8Array(4);
  new DataView(bytes.buffer).setUint32(0, word);
  return bytes;
}

function digest(fields: string[]): Uint8Array {
  const hash = sha256.create();
  for (const bytes of fields.map(utf8ToBytes)) hash.update(bigEndian(bytes.length)).update(bytes);
  return hash.digest();
}

export const commit = (seed: string, game: string, bound: string[]) =>
  bytesToHex(digest(["cardroom commitment 1", seed, game, ...bound]));

/** A number as the commitment writes it: its 64 bits in hex, with -0 as 0. */
export function bitsOf(value: number): string {
  const bytes = new Uint8Array(8);
  new DataView(bytes.buffer).setFloat64(0, value + 0);
  return bytesToHex(bytes);
}

function* words(key: Uint8Array): Generator<number, never> {
  for (let counter = 0; ; counter++) {
    const block = new DataView(sha256(concatBytes(key, bigEndian(counter))).buffer);
    for (let at = 0; at < block.byteLength; at += 4) yield block.getUint32(at);
  }
}

/** The randomness of one deal, or of one refill in it. Both count from 1. */
export class Dice {
  #words: Generator<number, never>;
  readonly ofRefill: (refill: number) => Dice;

  constructor(seed: string, deal: number, entropy: string[], refill?: number) {
    const purpose = refill ? ["cardroom refill 1", seed, deal, refill] : ["cardroom deal 1", seed, deal];
    this.#words = words(digest([...purpose.map(String), ...entropy]));
    this.ofRefill = (nth) => new Dice(seed, deal, entropy, nth);
  }

  below(n: number): number {
    for (;;) {
      const word = this.#words.next().value;
      if (word < 2 ** 32 - (2 ** 32 % n)) return word % n;
    }
  }

  shuffled<T>(cards: readonly T[]): T[] {
    const order = [...cards];
    for (let i = order.length - 1; i > 0; i--) {
      const j = this.below(i + 1);
      [order[i], order[j]] = [order[j] as T, order[i] as T];
    }
    return order;
  }
}

export const dealOut = <T>(cards: T[], seats: number) =>
  Array.from({ length: seats }, (_, seat) => cards.filter((_, i) => i % seats === seat));
