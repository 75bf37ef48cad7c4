/** How much of a card should show, so that a finger can hit it. */
const touch = 44;
/** How much of its width must show, for its corner to be read. */
const corner = 0.4;
/** How far down a card its index ends, and the mark under that, in widths. */
const index = 0.57;
const marked = 0.85;
/** How far a card that fits is raised. */
const lift = 10;

export type Room = { width: number; height: number; cardWidth: number };

/** Lays cards out in as many rows as make each one wide enough to tap, or in fewer where the height is not there. */
export function layOut(cards: number, { width, height, cardWidth }: Room) {
  const rowsAt = (step: number) => Math.ceil(cards / Math.max(1, Math.floor((width - cardWidth) / step) + 1)) || 1;
  const roomy = Math.max(touch, cardWidth * marked) + lift;
  const tight = cardWidth * index + lift;
  const heightOf = (rows: number, rowStep = roomy) => Math.ceil(cardWidth * 1.525 + lift + (rows - 1) * rowStep);
  const most = rowsAt(touch);
  const fewest = Math.min(most, rowsAt(cardWidth * corner));
  let rows = most;
  while (rows > fewest && heightOf(rows, Math.max(tight, touch + lift)) > height) rows--;
  const rowStep = Math.max(tight, Math.min(roomy, (height - heightOf(1)) / Math.max(1, rows - 1)));

  const perRow = Math.ceil(cards / rows);
  const step = Math.min(cardWidth * 0.88, (width - cardWidth) / Math.max(1, perRow - 1));
  const placeOf = (i: number) => {
    const row = Math.floor(i / perRow);
    const inRow = Math.min(perRow, cards - row * perRow);
    const offCentre = (i % perRow) - (inRow - 1) / 2;
    // A single row is held as a fan.
    const tilt = rows === 1 ? (offCentre * 9) / Math.max(inRow, 5) : 0;
    return { "--x": `${offCentre * step}px`, "--y": `${row * rowStep + tilt ** 2 * 0.4}px`, "--tilt": `${tilt}deg` };
  };
  // The hand asks for the height of the most rows, and is told in room what it got.
  return { placeOf, style: { height: heightOf(most), minHeight: heightOf(fewest, tight), "--lift": `${lift}px` } };
}
