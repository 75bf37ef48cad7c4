import { createContext, type ReactNode, use, useState } from "react";
import { type GameKind, graphql, type ResultOf } from "../../api/graphql";
import { useAnswer } from "../../api/server";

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

export const Kinds = createContext<{ kinds?: Kind[]; error?: unknown }>({});

/** How one game can be set up; undefined until the server has told. */
export const useKind = (kind: GameKind) => use(Kinds).kinds?.find((each) => each.kind === kind);

/** Asks as the app starts, so that no screen need wait for its own code first. */
export function KindsProvider({ children }: { children: ReactNode }) {
  const { data, error } = useAnswer(KindsQuery);
  // The answer outlasts a failure to get it again, as another guest.
  const [kinds, setKinds] = useState<Kind[]>();
  if (data && !kinds) setKinds(data.kinds);
  return <Kinds value={{ kinds, error }}>{children}</Kinds>;
}
