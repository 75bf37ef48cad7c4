import type { ReactNode } from "react";
import type { Guest } from "../../api/guest";
import type { Party } from "../../api/party";
import type { Playback } from "./playback";

/** One of the people who pass this device round, with the table as they alone may see it. */
export type Sharer = { guest: Guest; seat: number; playback: Playback; lost: boolean };

/** What a table has more when a device is passed round at it. */
export type Sharing = {
  party: Party;
  /** In seat order. Each is missing until their own view has come. */
  sharers: Sharer[];
  /** Whose cards are showing. */
  holder?: Guest;
  /** Stands where the cards would. */
  cover?: ReactNode;
  /** Takes the prompt's place. */
  prompt?: ReactNode;
  /** A button for the table's corner. */
  corner?: ReactNode;
};
