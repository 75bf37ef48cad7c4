import { createContext, type ReactNode, use, useState } from "react";
import type { DocumentInput } from "urql";
import { type GameKind, graphql, type ResultOf } from "../../api/graphql";
import { useAnswer } from "../../api/server";

const OutlinesQuery = graphql(`
  query Outlines { kinds { kind defaultSeats options { name default main } presets { key name options } } }
`);

const KindsQuery = graphql(`
  query Kinds {
    kinds {
      kind title minSeats maxSeats defaultSeats needsDeck
      options { name default type label help main excludes choices { value label meaning } }
      presets { key name description options }
    }
  }
`);

/** How a game can be set up, as the server tells it. */
export type Kind = ResultOf<typeof KindsQuery>["kinds"][number];

/** A kind without a form's words, which are too many for every page to load. */
export type Outline = ResultOf<typeof OutlinesQuery>["kinds"][number];

/** The answer outlasts a failure to get it again, as another guest or in another language. */
function useLasting<Data>(query: DocumentInput<Data, Record<string, never>>) {
  const { data, error } = useAnswer(query);
  const [last, setLast] = useState<Data>();
  if (data && data !== last) setLast(data);
  return { data: last, error };
}

export function useKinds() {
  const { data, error } = useLasting(KindsQuery);
  return { kinds: data?.kinds, error };
}

/** How one game can be set up; undefined until the server has told. */
export const useKind = (kind: GameKind) => useKinds().kinds?.find((each) => each.kind === kind);

const Outlines = createContext<Outline[] | undefined>(undefined);

export const useOutline = (kind: GameKind) => use(Outlines)?.find((each) => each.kind === kind);

/** Asks as the app starts, so that no screen need wait for its own code first. */
export function KindsProvider({ children }: { children: ReactNode }) {
  return <Outlines value={useLasting(OutlinesQuery).data?.kinds}>{children}</Outlines>;
}
