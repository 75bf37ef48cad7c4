import type { Standing } from "./room";

/** A spreadsheet would run what starts like a formula, and would turn 007, 1-2 or TRUE into something else. */
const notText = /^\s*([=+\-@＝＋－＠]|[\d.,$£€(][^\p{L}]*(e[\d+-]+|[ap]m)?$|(true|false)$)/iu;

const textCell = (text: string) => `"${notText.test(text) ? "'" : ""}${text.replaceAll('"', '""')}"`;

/** Excel reads a file as UTF-8 only if it starts with a byte order mark. */
export function standingsCsv(headings: string[], standings: Standing[]): string {
  const rows = standings.map(({ place, member, points, games, wins }) => [
    place,
    textCell(member.name),
    Math.round(points * 100) / 100,
    games,
    wins,
  ]);
  return `\ufeff${[headings.map(textCell), ...rows].map((row) => `${row.join(",")}\r\n`).join("")}`;
}
