import { graphql, type ResultOf } from "../../api/graphql";

export const VenueFields = graphql(`fragment VenueFields on RoomOutline { id name mayChat me { plays muted } }`);

/** The room that a table is in, as one of its people sees it. */
export type Venue = ResultOf<typeof VenueFields> & {
  /** Whether a tournament keeps the viewer a seat here. */
  expected?: boolean;
  /** Whether the viewer came before the game was over. */
  attended?: boolean;
};
