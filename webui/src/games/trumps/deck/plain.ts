/** Letters whose stroke or join Unicode does not take apart. */
const spelt: Record<string, string> = {
  ø: "o",
  ł: "l",
  đ: "d",
  ð: "d",
  ħ: "h",
  ı: "i",
  ß: "ss",
  æ: "ae",
  œ: "oe",
  "’": "'",
};

/** Lets "zoe" find Zoë, and "lodz" Łódź. */
export const plain = (text: string) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replace(/./g, (letter) => spelt[letter] ?? letter)
    .trim();
