import { strFromU8, type UnzipFileInfo, unzipSync } from "fflate";

const megabyte = 2 ** 20;
/** Room for a camera's photo of each card of the largest deck. Sizes are in megabytes. */
export const most = { files: 2_500, each: 40, unpacked: 500 };

export type Packed = { name: string; unpack: () => File };

/** Many programs write names in UTF-8 without saying so. */
function filenameDecoder(bytes: Uint8Array) {
  const name = strFromU8(bytes);
  return name.includes("\ufffd") ? strFromU8(bytes, true) : name;
}

function unzip(zip: Uint8Array, filter: (entry: UnzipFileInfo) => boolean) {
  try {
    return unzipSync(zip, { filter, filenameDecoder });
  } catch {
    throw new Error(t`this is not a zip file, or it is damaged or has a password`);
  }
}

/**
 * The files of a zip, without their folders and without hidden ones. Each is unpacked on demand, into no more room
 * than the zip declared for it, so the limits hold even if it lied.
 */
export async function filesOf(file: Blob): Promise<Packed[]> {
  const tooLarge = () => new Error(t`a zip may unpack to ${most.unpacked} MB, and each file in it to ${most.each} MB`);
  if (file.size > most.unpacked * megabyte) throw tooLarge();
  const zip = new Uint8Array(await file.arrayBuffer());

  const entries: UnzipFileInfo[] = [];
  unzip(zip, (entry) => {
    if (entries.length <= most.files) entries.push(entry);
    return false;
  });
  if (entries.length > most.files) throw new Error(t`a zip may hold ${most.files} files`);
  const sizes = entries.map(({ size, originalSize }) => Math.max(size, originalSize) / megabyte);
  if (Math.max(...sizes) > most.each || sizes.reduce((sum, size) => sum + size, 0) > most.unpacked) throw tooLarge();

  return [...new Set(entries.map(({ name }) => name))]
    .map((path) => {
      const name = path.replace(/^.*[/\\]/, "").normalize();
      const bytes = () => unzip(zip, (entry) => entry.name === path)[path] ?? new Uint8Array();
      return { name, unpack: () => new File([bytes()], name) };
    })
    .filter(({ name }) => name !== "" && !/^(\.|~\$)/.test(name));
}
