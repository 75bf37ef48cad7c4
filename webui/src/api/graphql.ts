import { initGraphQLTada } from "gql.tada";
import type { introspection } from "./schema";

export const graphql = initGraphQLTada<{
  introspection: introspection;
  disableMasking: true;
  scalars: { ID: string; Time: string; Card: string };
}>();

export type { ResultOf, VariablesOf } from "gql.tada";

export type GameKind = ReturnType<typeof graphql.scalar<"GameKind">>;
export type BotLevel = ReturnType<typeof graphql.scalar<"BotLevel">>;
export type Face = ReturnType<typeof graphql.scalar<"Face">>;
export type Suit = ReturnType<typeof graphql.scalar<"Suit">>;
export type Reaction = ReturnType<typeof graphql.scalar<"Reaction">>;
export type NewGame = ReturnType<typeof graphql.scalar<"NewGame">>;
