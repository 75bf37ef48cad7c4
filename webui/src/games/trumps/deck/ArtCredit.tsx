/** What the licence of the built-in decks' pictures asks for. */
export function ArtCredit() {
  return (
    <small className="art-credit soft">
      <Trans>
        Artwork by Lorc, Delapouite and others at game-icons.net, made white, under CC BY 3.0
        (creativecommons.org/licenses/by/3.0).
      </Trans>
    </small>
  );
}
