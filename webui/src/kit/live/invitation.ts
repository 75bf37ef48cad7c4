import { i18n } from "@lingui/core";
import { useEffect, useState } from "react";
import type { ResultOf } from "../../api/graphql";
import { currentGuest } from "../../api/guest";
import { pageLanguage } from "../../api/languageChoice";
import { witnessOf } from "../../api/witness";
import type { InvitationQuery } from "./invitationQuery";
import { nothingHeard, type Showing } from "./playback";

const block = document.getElementById("invitation")?.textContent;
const carried = block ? (JSON.parse(block) as ResultOf<typeof InvitationQuery>).game : null;
let outdated = false;

const carriedFor = (id: string) => (carried?.id === id && i18n.locale === pageLanguage ? carried : null);

/** The rules of the table that the page came with. They never change. */
export const carriedRules = (id: string) => carriedFor(id)?.ruleSentences;

/** The page has a stranger's view, which is of no use where the visitor may well be more than that. */
function invitationTo(id: string): Showing | null {
  const game = carriedFor(id);
  if (outdated || game?.status !== "WAITING" || game.inRoom || game.previousId) return null;
  const name = currentGuest()?.name;
  if (witnessOf(id)?.entropy || game.seats.some((seat) => seat.name === name)) return null;
  return { ...nothingHeard, game, latest: game, skew: 0 };
}

/** What the socket has told of a table, and until then what the page came with. */
export function useInvitation(id: string, heard: Showing | null): Showing | null {
  const [invitation] = useState(() => invitationTo(id));
  // Whoever comes back to the table later must not see it as it was.
  useEffect(() => {
    outdated = true;
  }, []);
  return heard ?? invitation;
}
