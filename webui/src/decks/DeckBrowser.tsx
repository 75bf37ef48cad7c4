/** Every card of a game's deck. The table shows it inside a wide Dialog. */
export function DeckBrowser({ gameId }: { gameId: string }) {
  return <p>{gameId}</p>;
}
