// Top Trumps: names the category in which its card beats most of the deck.
import { createInterface } from "node:readline";

for await (const text of createInterface({ input: process.stdin })) {
  const { legalMoves, hand } = JSON.parse(text);
  if (legalMoves.length === 0) continue;
  const { strengths } = hand.topCard;
  console.log(legalMoves[strengths.indexOf(Math.max(...strengths))]);
}
