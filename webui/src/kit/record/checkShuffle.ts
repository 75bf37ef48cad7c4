import { explain } from "../../api/errors";
import { listOf } from "../../api/language";
import type { Witness } from "../../api/witness";
import { boundBy, type Deal, type Dealing, type GameRecord, readRecord } from "./record";
import { commit, Dice } from "./shuffle";

type Finding = { result: "passed" | "failed" | "unchecked"; text: string };

export type Verdict = "rigged" | "no seed" | "altered" | "consistent" | "fair";

/** What the server made of a record's moves: it played them, or it refused the record. */
export type Course = { over: boolean; progress: { round: number }[] } | { refusal: string };

const passed = (text: string): Finding => ({ result: "passed", text });
const failed = (text: string): Finding => ({ result: "failed", text });
const unchecked = (text: string): Finding => ({ result: "unchecked", text });

function checkCommitment(record: GameRecord, computed: string): Finding {
  const given = computed === record.commitment;
  const deck = record.dealing.deckFields;
  if (given && deck) return passed(t`The seed, the options and the deck give the record’s commitment.`);
  if (given) return passed(t`The seed and the options give the record’s commitment.`);
  if (deck) return failed(t`The seed, the options and the deck do not give the record’s commitment.`);
  return failed(t`The seed and the options do not give the record’s commitment.`);
}

const differ = (a: unknown, b: unknown) => JSON.stringify(a) !== JSON.stringify(b);

function differences(recorded: Deal, shuffled: Deal, { players, dealing }: GameRecord): string[] {
  const hands = players.filter((_, seat) => differ(recorded.hands?.[seat], shuffled.hands?.[seat]));
  const parts = Object.entries({ ...dealing.partNames?.(), leader: t`who goes first` });
  return [
    ...hands.map((name) => t`${name}’s hand`),
    ...parts.filter(([part]) => differ(recorded[part], shuffled[part])).map(([, name]) => name),
  ];
}

function checkDeals(record: GameRecord, seed: string, course: Course): Finding {
  const { players, dealing, own, options, moves = [], entropy = [] } = record;
  const { deals = [] } = own;
  const { least, most } = dealing.seats;
  if (players.length < least || players.length > most) {
    return failed(t`The game is for ${least} to ${most} players, not ${players.length}.`);
  }
  if (entropy.length > players.length) {
    return failed(t`The record has random values for ${entropy.length} seats, but ${players.length} players.`);
  }
  const refillsOf = dealing.refills?.(moves, options);
  // A deal that differs comes first, since it makes honest moves look illegal.
  for (const [i, deal] of deals.entries()) {
    const dice = new Dice(seed, i + 1, entropy);
    const shuffled = dealing.deal(dice, players.length, i + 1, own, options);
    const wrong = differences(deal, shuffled, record);
    if (wrong.length > 0)
      return failed(
        t({
          message: `Deal ${{ number: i + 1 }} differs from the shuffle in ${{ parts: listOf(wrong) }}.`,
          comment: "{parts} lists “Ada’s hand”, “the top card”, “the stock” and “who goes first”.",
        }),
      );
    if (differ(deal.refills ?? [], refillsOf?.(shuffled, dice) ?? [])) {
      return failed(t`The refills of deal ${i + 1} are not those that the shuffle and the moves give.`);
    }
  }
  if ("refusal" in course) return failed(t`The record does not play by the rules.`);
  if (!course.over) return failed(t`The record stops before the game’s end, though it reveals the seed.`);
  const dealsPlayed = dealing.dealsIn(course.progress.at(-1)?.round ?? 0);
  if (deals.length !== dealsPlayed) {
    return failed(
      plural(deals.length, {
        one: `The record lists # deal, but its moves take ${dealsPlayed}.`,
        other: `The record lists # deals, but its moves take ${dealsPlayed}.`,
      }),
    );
  }
  const dealt = plural(deals.length, {
    one: "The deal follows from the seed and the players’ random values, card for card.",
    other: "The # deals follow from the seed and the players’ random values, card for card.",
  });
  const refills = deals.flatMap((deal) => deal.refills ?? []).length;
  const refilled = plural(refills, {
    one: "The refill of the stock follows from them too.",
    other: "The # refills of the stock follow from them too.",
  });
  return passed(refills > 0 ? `${dealt} ${refilled}` : dealt);
}

function checkSighting(computed: string, witness: Witness | null): Finding {
  if (!witness) {
    return unchecked(
      t`This browser has no note of the commitment from before the end, so the seed may have been picked later.`,
    );
  }
  return witness.commitment === computed
    ? passed(t`It is the commitment that this browser saw before the seed was revealed.`)
    : failed(t`It is not the commitment that this browser saw before the seed was revealed.`);
}

function checkEntropy(record: GameRecord, witness: Witness | null): Finding {
  if (!witness?.entropy)
    return unchecked(t`This browser has no note of adding a random value of its own to the shuffle.`);
  return record.entropy?.includes(witness.entropy)
    ? passed(t`The random value that this browser sent went into the shuffle.`)
    : failed(t`The random value that this browser sent is missing from the shuffle.`);
}

export function checkShuffle(
  text: string,
  dealings: Dealing[],
  course: Course,
  witness: Witness | null,
): { verdict: Verdict; findings: Finding[] } {
  let record: GameRecord;
  try {
    record = readRecord(text, dealings);
  } catch (error) {
    return { verdict: "altered", findings: [failed(explain(error))] };
  }
  if (record.rigged) return { verdict: "rigged", findings: [] };
  if (!record.seed) {
    if (record.commitment || witness) return { verdict: "altered", findings: [failed(t`The record lacks its seed.`)] };
    return { verdict: record.own.deals?.length ? "rigged" : "no seed", findings: [] };
  }
  const computed = commit(record.seed, record.dealing.game, boundBy(record));
  const findings = [
    checkCommitment(record, computed),
    checkSighting(computed, witness),
    checkDeals(record, record.seed, course),
    checkEntropy(record, witness),
  ];
  if (findings.some(({ result }) => result === "failed")) return { verdict: "altered", findings };
  return { verdict: findings.every(({ result }) => result === "passed") ? "fair" : "consistent", findings };
}
