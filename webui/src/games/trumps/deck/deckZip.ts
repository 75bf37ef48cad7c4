import { strFromU8, strToU8, type Zippable, zipSync } from "fflate";
import { codeOf, explain } from "../../../api/errors";
import { fetchPicture } from "./pictures";
import { NoPicture, sendPicture } from "./sendPicture";
import { filesOf, type Packed } from "./unpack";

const extensions: Record<string, string> = { "image/jpeg": "jpg", "image/png": "png", "image/svg+xml": "svg" };

/** A deck's file with its pictures, each named by its id. Those that the server does not have are counted. */
export async function packDeck(csv: string, ids: string[]) {
  const files: Zippable = { "deck.csv": strToU8(csv) };
  let missing = 0;
  for (const id of new Set(ids)) {
    const picture = await fetchPicture(id);
    if (!picture) missing++;
    else
      files[`pictures/${id}.${extensions[picture.type]}`] = [new Uint8Array(await picture.arrayBuffer()), { level: 0 }];
  }
  return { zip: zipSync(files), missing };
}

const isPicture = ({ name }: Packed) => /\.(jpe?g|png|gif|webp|svg|avif|hei[cf]|bmp)$/i.test(name);

/** Plain text and JSON count only where there is no table, since they may be notes that came with one. */
function deckFileAmong(files: Packed[]) {
  const candidates = files.filter(({ name }) => !/^(readme|licen[cs]e|credits)\b/i.test(name));
  for (const kind of [/^deck\.csv$/i, /\.(csv|tsv|tab|deck|xlsx)$/i, /\.(json|txt|md)$/i]) {
    const [found, other] = candidates.filter(({ name }) => kind.test(name));
    if (found && other) throw new Error(t`this zip has both ${found.name} and ${other.name}: leave one deck in it`);
    if (found) return found.unpack();
  }
  throw new Error(t`this zip has no deck in it: add a CSV file or a workbook`);
}

export type OpenedZip = {
  /** The deck's file, with the ids that this server gave to the pictures that it names by id. */
  file: File;
  /** The ids of the other pictures, by file name without the folder. */
  pictures: Map<string, string>;
  /** A sentence for each picture that was left out. */
  problems: string[];
};

/** Opens a downloaded deck, or any zip of a deck's file and photos, and sends its pictures to the server. */
export async function openDeckZip(zip: File, onProgress?: (sent: number, of: number) => void): Promise<OpenedZip> {
  const files = await filesOf(zip);
  const deckFile = deckFileAmong(files);
  // As Latin-1, every byte that is not part of an id stays as it is.
  let bytes = strFromU8(new Uint8Array(await deckFile.arrayBuffer()), true);
  const pictures = new Map<string, string>();
  const problems: string[] = [];
  const seen = new Set<string>();

  const packed = files.filter(isPicture);
  for (const [sent, { name, unpack }] of packed.entries()) {
    onProgress?.(sent, packed.length);
    if (seen.has(name)) {
      problems.push(t`${name} is in the zip twice, and the first is used.`);
      continue;
    }
    seen.add(name);
    try {
      const id = await sendPicture(unpack());
      const oldId = name.match(/^[0-9a-f]{32}(?=\.)/)?.[0];
      if (oldId && bytes.includes(oldId)) bytes = bytes.replaceAll(oldId, id);
      else pictures.set(name, id);
    } catch (error) {
      if (!(error instanceof NoPicture) && codeOf(error) !== "BAD_INPUT") throw error;
      problems.push(t`${name} is left out. ${explain(error)}`);
    }
  }
  // A downloaded deck's name is the zip's, and a file with no title is named after itself.
  const fileName = deckFile.name === "deck.csv" ? zip.name.replace(/(\.zip)?$/i, ".csv") : deckFile.name;
  return { file: new File([strToU8(bytes, true)], fileName), pictures, problems };
}
