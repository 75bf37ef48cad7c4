/** What deleting a player leaves, which is said before they do it. */
export function WhatStays() {
  return (
    <ul className="data-list">
      <li>{t`Other people keep the games that they played with you, with “Former player” in your seat.`}</li>
      <li>{t`A deck of yours that others have played keeps its names and values in those games, without owner, text or pictures.`}</li>
      <li>{t`Copies of your decks that others saved stay theirs, pictures and all. So does whatever they wrote about you.`}</li>
      <li>{t`A room goes on without you and keeps its finished decks, less your pictures. If you are its only organiser, the member who joined first takes over.`}</li>
    </ul>
  );
}
