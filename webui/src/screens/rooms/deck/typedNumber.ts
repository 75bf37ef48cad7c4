/**
 * The number that someone typed, or NaN. A field of type number will not do: it follows the browser's language and not
 * the page's, and reads 4,5 as 45. A point or a comma marks decimals, unless the language groups thousands so.
 */
export function typedNumber(typed: string, language: string): number {
  const groupMark = new Intl.NumberFormat(language).formatToParts(1e6).find(({ type }) => type === "group")?.value;
  const text = typed.normalize("NFKC").replace(/\s/g, "").replace("−", "-");
  const grouped = text.match(/^-?[1-9]\d{0,2}(\D)\d{3}(?:\1\d{3})*(?!\d|\1)/);
  const plain = groupMark && grouped?.[1] === groupMark ? text.replaceAll(groupMark, "") : text;
  return /^-?(\d+[.,]?\d*|[.,]\d+)$/.test(plain) ? Number(plain.replace(",", ".")) : Number.NaN;
}
