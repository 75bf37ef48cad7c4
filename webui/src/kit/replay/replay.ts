import type { TadaDocumentNode } from "gql.tada";
import { createContext, type ReactNode } from "react";
import { codeOf } from "../../api/errors";
import { type GameKind, graphql, type ResultOf } from "../../api/graphql";
import type { Dealing } from "../record/record";

/** A game on this server, or the text of a record file. */
export type ReplaySource = { gameId: string } | { record: string };

export const ReplayQuery = graphql(`
  query Replay($gameId: ID, $record: String) {
    replay(gameId: $gameId, record: $record) {
      kind players record version over winners
      progress { round version scores cardCounts }
    }
  }
`);

export type Replay = ResultOf<typeof ReplayQuery>["replay"];

/** Whether a failure says nothing of the game or the record, so that asking again may help. */
export const worthRetrying = (error: unknown) =>
  [undefined, "UNAVAILABLE", "RATE_LIMITED", "INTERNAL"].some((code) => code === codeOf(error));

export const StepFields = graphql(`
  fragment StepFields on ReplayStep { version sentences { text card } turn scores move { notation } }
`);

export type Step = ResultOf<typeof StepFields>;

/** A game's answer to its own query for steps. */
export type StepPage = { steps: Step[] };

export type OpenTableProps<Page extends StepPage> = {
  replay: Replay;
  page: Page;
  step: Page["steps"][number];
  nextMove?: string;
};

/** What a game brings to its replays. */
export type ReplayPart = {
  kind: GameKind;
  steps: TadaDocumentNode<{ replay: StepPage }, { from: number; first: number }>;
  OpenTable(props: OpenTableProps<StepPage>): ReactNode;
  /** The milliseconds that a move takes to read. */
  pace: number;
  /** A move as a noun. The page is any of the replay's, once one has come. */
  moveName(notation: string, page?: StepPage): string;
  chart: () => { title: string; summary: string; plots: "scores" | "cardCounts" };
  dealing: Dealing;
};

export const ReplayParts = createContext<ReplayPart[]>([]);

export const ReviewQuery = graphql(`
  query Review($gameId: ID, $record: String, $seat: Int!) {
    replay(gameId: $gameId, record: $record) { review(seat: $seat) { version played better { move reason } } }
  }
`);

export type Remark = ResultOf<typeof ReviewQuery>["replay"]["review"][number];
