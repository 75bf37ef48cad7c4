// A record as docs/records.md describes it. testdata/checked-records.json holds this reading and Go's together.

import { listOf } from "../../api/language";
import { type Json, list, object, parse, type Reader, text, truth, whole } from "./json";
import type { Dice } from "./shuffle";

const newestFormat = 2;

/** The server's limit. */
const mostMegabytes = 4;

const encodings: Record<string, string> = { "255,254": "utf-16le", "254,255": "utf-16be" };

/** Unlike Blob.text, this heeds the byte-order mark of UTF-16, which PowerShell writes, and refuses other encodings. */
export async function textOf(file: Blob): Promise<string> {
  if (file.size > mostMegabytes * 2 ** 20) throw new Error(t`a record may have at most ${mostMegabytes} MB`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    return new TextDecoder(encodings[bytes.subarray(0, 2).join()], { fatal: true }).decode(bytes);
  } catch {
    throw new Error(t`the record is not valid Unicode: save it as UTF-8`);
  }
}

/** Text with its spaces tidied. */
export const words: Reader<string> = (json, key) => (text(json, key).match(/\P{White_Space}+/gu) ?? []).join(" ");

export const name: Reader<string> = (json, key) => words(json, key).normalize("NFC");

const common = object({
  format: whole,
  game: text,
  players: list(name),
  moves: list(text),
  rigged: truth,
  seed: text,
  commitment: text,
  entropy: list(text),
});

export type Deal = { hands?: (string | number)[][]; leader?: number; refills?: unknown[]; [part: string]: unknown };
export type Options = Record<string, number | boolean | string>;

/** A game's part of the check. It repeats what the server knows, so that nothing need be taken on the server's word. */
export type Dealing<Own = { deals?: Deal[] }> = {
  /** The game's name in records. */
  game: string;
  seats: { least: number; most: number };
  /** The options of format 1 with their defaults, in the engine's order; and likewise those that came later. */
  options: Options;
  laterOptions?: Options;
  /** Reads the deals, and the deck if there is one. */
  read: Reader<Own>;
  deckFields?(own: Own): string[];
  /** The deal that these dice give. */
  deal(dice: Dice, seats: number, round: number, own: Own, options: Options): Deal;
  /** Gives, for each deal in turn, the new stocks that these moves come to. */
  refills?(moves: string[], options: Options): (deal: Deal, dice: Dice) => unknown[];
  /** The names of a deal's parts, other than its hands and its leader. */
  partNames?(): Record<string, string>;
  dealsIn(rounds: number): number;
};

function readerFor(usual: Options[string]): Reader<Options[string]> {
  if (typeof usual === "string") return text;
  return typeof usual === "number" ? whole : truth;
}

function readOptions(json: Json, dealing: Dealing): Options {
  const defaults = { ...dealing.options, ...dealing.laterOptions };
  const names = Object.keys(defaults);
  const known = object(Object.fromEntries(Object.entries(defaults).map(([name, usual]) => [name, readerFor(usual)])));
  const { options } = object({
    options(given, key) {
      const read = known(given, key);
      const unknown = given instanceof Map && [...given.keys()].sort().find((name) => !names.includes(name));
      if (typeof unknown === "string")
        throw new Error(t`there is no option "${unknown}" in this game, only ${listOf(names)}`);
      return read;
    },
  })(json);
  return { ...defaults, ...(options as Options) };
}

/** Throws the reason if the text is no record. Whether the rules accept the record is the server's to say. */
export function readRecord(source: string, dealings: Dealing[]) {
  const json = parse(source);
  const { players = [], ...record } = common(json);
  const { format = 0 } = record;
  if (format > newestFormat) throw new Error(t`the record has format ${format}, and needs a newer Cardroom`);
  if (format < 1) throw new Error(t`this is not a record: it has no "format": 1`);
  const dealing = dealings.find(({ game }) => game === record.game);
  const games = dealings.map(({ game }) => game);
  if (!dealing) throw new Error(t`there is no game called "${record.game ?? ""}", only ${listOf(games)}`);
  return { ...record, players, dealing, options: readOptions(json, dealing), own: dealing.read(json) };
}

export type GameRecord = ReturnType<typeof readRecord>;

/** What the commitment binds besides the seed and the game: see docs/shuffle.md. */
export function boundBy({ dealing, options, own }: GameRecord): string[] {
  const changed = Object.entries(dealing.laterOptions ?? {}).filter(([name, usual]) => options[name] !== usual);
  return [
    ...Object.keys(dealing.options).map((name) => String(options[name])),
    ...(dealing.deckFields?.(own) ?? []),
    ...changed.flatMap(([name]) => [name, String(options[name])]),
  ];
}
