import { graphql } from "../../api/graphql";
import { OwnFields, PlayFields, SetupFields, TableFields } from "./game";

/** The server asks this as a spectator, and puts the answer in the page of a table that waits. */
export const InvitationQuery = graphql(
  `query Invitation($id: ID!) {
    game(id: $id) { ...SetupFields ...TableFields ...OwnFields ...PlayFields board { __typename } ruleSentences }
  }`,
  [SetupFields, TableFields, OwnFields, PlayFields],
);
