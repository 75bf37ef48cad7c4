import { graphql } from "../../api/graphql";
import { GameFields } from "./game";

/** The server asks this as a spectator, and puts the answer in the page of a table that waits. */
export const InvitationQuery = graphql(
  `query Invitation($id: ID!) { game(id: $id) { ...GameFields board { __typename } ruleSentences } }`,
  [GameFields],
);
