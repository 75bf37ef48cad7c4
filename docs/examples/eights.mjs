// Crazy Eights: sheds dear cards, stays in its longest suit and keeps its eights.
import { createInterface } from "node:readline";

function worth(move, line) {
  if (move === "draw" || move === "pass") return -100;
  const suit = move.replace("!", "").at(-1); // an eight names its suit
  const followers = line.hand.cards.filter((card) => card.at(-1) === suit && card[0] !== "8").length;
  const points = move[0] === "8" ? -50 : Number.parseInt(move, 10) || 10;
  return points + 3 * followers + move.endsWith("!");
}

for await (const text of createInterface({ input: process.stdin })) {
  const line = JSON.parse(text);
  if (line.legalMoves.length > 0) console.log(line.legalMoves.sort((a, b) => worth(b, line) - worth(a, line))[0]);
}
