import { useState } from "react";
import type { GameKind } from "../../api/graphql";
import { useHoldUpgrade } from "../../api/upgrade";
import { useHome } from "../../kit/games";
import { useKind } from "../../kit/setup/kinds";
import { propose, type Rules, rulesOf } from "../../kit/setup/rules";
import type { Room } from "./room";

/** The state of a form that starts from a room's house rules, or else from what suits a group; undefined until the server has told its games. */
export function useRules(room: Room, kind: GameKind, atFirst?: Partial<Rules>) {
  useHoldUpgrade();
  const told = useKind(kind);
  const { presetForCompany } = useHome(kind);
  const [changes, setChanges] = useState({ [kind]: atFirst });
  if (!told) return;
  const house = room.houseRules.find((rules) => rules.kind === kind);
  const proposal = house ? undefined : propose(told, presetForCompany, changes[kind]);
  return {
    told,
    value: { ...rulesOf(told, house), ...proposal, ...changes[kind] } as Rules,
    onChange: (change: Partial<Rules>) => setChanges((old) => ({ ...old, [kind]: { ...old[kind], ...change } })),
  };
}

export type RulesProps = NonNullable<ReturnType<typeof useRules>>;
