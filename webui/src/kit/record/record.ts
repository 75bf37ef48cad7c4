// A record as docs/records.md describes it. testdata/checked-records.json holds this reading and Go's together.
import { list, number, object, parse, type Reader, text, truth, whole } from "./json";

const format = 1;

/** The server's limit. */
const mostMegabytes = 4;

const encodings: Record<string, string> = { "255,254": "utf-16le", "254,255": "utf-16be" };

/** Unlike Blob.text, this heeds the byte-order mark of UTF-16, which PowerShell writes, and refuses other encodings. */
export async function textOf(file: Blob): Promise<string> {
  if (file.size > mostMegabytes * 2 ** 20) throw new Error(`a record may have at most ${mostMegabytes} MB`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    return new TextDecoder(encodings[bytes.subarray(0, 2).join()], { fatal: true }).decode(bytes);
  } catch {
    throw new Error("the record is not valid Unicode: save it as UTF-8");
  }
}

/** Text with its spaces tidied. */
const words: Reader<string> = (json, key) => (text(json, key).match(/\P{White_Space}+/gu) ?? []).join(" ");

const name: Reader<string> = (json, key) => words(json, key).normalize("NFC");

/** A card as exports write it, however it was typed. */
const card: Reader<string> = (json, key) =>
  words(json, key)
    .replace(/[a-z]/g, (letter) => letter.toUpperCase())
    .replace(/^A/, "1")
    .replace(/^T/, "10");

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

const eights = object({
  options: object({ targetScore: whole, stackTwos: truth }),
  deals: list(object({ hands: list(list(card)), top: card, stock: list(card), leader: whole })),
});

const trumpsDeal = object({ hands: list(list(whole)), leader: whole });

const trumps = object({
  options: object({ winnerChooses: truth, roundLimit: whole }),
  deck: object({
    name,
    categories: list(object({ name, lowerWins: truth, prefix: words, suffix: words })),
    cards: list(object({ name, values: list(number) })),
  }),
  deals: list((json, key) => ({ leader: 0, ...trumpsDeal(json, key) })),
});

/** Throws the reason if the text is no record. Whether the rules accept the record is the server's to say. */
export function readRecord(source: string) {
  const json = parse(source);
  const { players = [], ...record } = common(json);
  if ((record.format ?? 0) > format)
    throw new Error(`the record has format ${record.format}, and needs a newer Cardroom`);
  if (record.format !== format) throw new Error(`this is not a record: it has no "format": ${format}`);
  if (record.game === "crazy-eights") return { ...record, ...eights(json), players, game: "crazy-eights" as const };
  if (record.game === "top-trumps") return { ...record, ...trumps(json), players, game: "top-trumps" as const };
  throw new Error(`there is no game called "${record.game ?? ""}", only crazy-eights and top-trumps`);
}

export type GameRecord = ReturnType<typeof readRecord>;
