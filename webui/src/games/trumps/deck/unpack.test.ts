import { strToU8, zipSync } from "fflate";
import { beforeAll, expect, test } from "vitest";
import { prepare, speak } from "../../../api/language";
import { filesOf, most } from "./unpack";

beforeAll(() => prepare("en").then(() => speak("en")));

const megabyte = 2 ** 20;
const open = (zip) => filesOf(new Blob([zip]));
const many = (count, bytes) => zipSync(Object.fromEntries([...Array(count).keys()].map((i) => [`${i}.jpg`, bytes])));

/** Changes each entry of a zip's directory, whose flags are at 8 and whose unpacked size is at 24. */
function edited(zip, edit) {
  const view = new DataView(zip.buffer);
  for (let at = 0; at < zip.length - 4; at++) {
    if (view.getUint32(at, true) === 0x02014b50) edit(new DataView(zip.buffer, at));
  }
  return zip;
}
const declaring = (size, zip) => edited(zip, (entry) => entry.setUint32(24, size, true));

test("files come without their folders, and hidden ones not at all", async () => {
  const text = strToU8("Name,Legs");
  const files = await open(zipSync({ pets: { "pets.csv": text, ".DS_Store": text }, "__MACOSX/._pets.csv": text }));
  expect(files.map(({ name }) => name)).toEqual(["pets.csv"]);
  expect(await files[0].unpack().text()).toBe("Name,Legs");
});

test("a name is read as UTF-8 even if the zip does not say so", async () => {
  const zip = edited(zipSync({ "E\u0301ider.jpg": strToU8("x") }), (entry) => entry.setUint16(8, 0, true));
  expect((await open(zip))[0].name).toBe("\u00c9ider.jpg");
});

test("a zip is refused for too many files, too large a one, or too much in all", async () => {
  await expect(open(many(most.files, strToU8("x")))).resolves.toHaveLength(most.files);
  await expect(open(many(most.files + 1, strToU8("x")))).rejects.toThrow("may hold 2500 files");

  const noise = crypto.getRandomValues(new Uint8Array(60_000));
  await expect(open(declaring(40 * megabyte + 1, many(1, noise)))).rejects.toThrow("to 40 MB");
  await expect(open(declaring(40 * megabyte, many(12, noise)))).resolves.toHaveLength(12);
  await expect(open(declaring(40 * megabyte, many(13, noise)))).rejects.toThrow("to 500 MB");
});

test("a file never unpacks past the size that was declared", async () => {
  const [file] = await open(declaring(100, many(1, new Uint8Array(megabyte))));
  expect(file.unpack().size).toBe(100);
});

test("what is no zip is refused", () => expect(open(strToU8("Name,Legs\n".repeat(9)))).rejects.toThrow("not a zip"));
