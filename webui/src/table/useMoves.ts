import { useEffect, useRef, useState } from "react";
import { send } from "../api/client";
import { codeOf, explain, sentence, unanswered } from "../api/errors";
import { graphql } from "../api/graphql";
import { canMove, nameAt } from "../game/game";
import { useLive } from "../game/live";

const MakeMove = graphql(`
  mutation MakeMove($id: ID!, $version: Int!, $move: String!) {
    makeMove(gameId: $id, version: $version, move: $move) { version }
  }
`);
const TakeHint = graphql(`mutation TakeHint($id: ID!) { takeHint(gameId: $id) { move reason } }`);

const patience = 6_000;
const resendAfter = 1_000;

/** A refusal or a hint, which holds until the next move. */
export type Remark = { version: number; text: string; hint?: string; refused?: string };

/** A move is safe to send twice, so one that gets no answer is sent until it does. */
async function deliver(variables: { id: string; version: number; move: string }, wanted: () => boolean) {
  while (wanted()) {
    try {
      return await send(MakeMove, variables, patience);
    } catch (error) {
      if (!unanswered(error)) throw error;
      await new Promise((resume) => setTimeout(resume, resendAfter));
    }
  }
}

export function useMoves() {
  const { latest, lost, catchUp } = useLive();
  const { id, version } = latest;
  const [remark, setRemark] = useState<Remark | null>(null);
  const sentAtVersion = useRef<number | null>(null);

  useEffect(
    () => () => {
      sentAtVersion.current = null;
    },
    [],
  );

  /** Brings the table up to date, and says so if it is someone else's turn. */
  function mayAct() {
    if (lost) return false;
    catchUp();
    if (canMove(latest)) return true;
    if (latest.turn !== null) setRemark({ version, text: `Not yet: it is ${nameAt(latest, latest.turn)}’s turn.` });
    return false;
  }

  /** Any move may be tried: the server's refusal is the explanation. */
  async function play(move: string) {
    if (!mayAct() || sentAtVersion.current === version) return;
    sentAtVersion.current = version;
    try {
      await deliver({ id, version, move }, () => sentAtVersion.current === version);
    } catch (error) {
      if (sentAtVersion.current === version) sentAtVersion.current = null;
      if (codeOf(error) !== "STALE_VERSION") setRemark({ version, text: explain(error), refused: move });
    }
  }

  async function takeHint() {
    if (!mayAct()) return;
    try {
      const { move, reason } = (await send(TakeHint, { id })).takeHint;
      setRemark({ version, text: sentence(reason), hint: move });
    } catch (error) {
      setRemark({ version, text: explain(error) });
    }
  }

  return { play, takeHint, remark: remark?.version === version ? remark : null };
}

export type Moves = ReturnType<typeof useMoves>;
