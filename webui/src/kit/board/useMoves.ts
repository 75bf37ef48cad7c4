import { useEffect, useRef, useState } from "react";
import { senderOf } from "../../api/client";
import { codeOf, explainInParts, type SentencePart, sentenceOf, unanswered } from "../../api/errors";
import { graphql, type VariablesOf } from "../../api/graphql";
import { canMove, nameAt } from "../live/game";
import { useLive } from "../live/live";

const MakeMove = graphql(`
  mutation MakeMove($id: ID!, $version: Int!, $move: String!) {
    makeMove(gameId: $id, version: $version, move: $move) { version }
  }
`);
const TakeHint = graphql(`mutation TakeHint($id: ID!) { takeHint(gameId: $id) { move parts { text card } } }`);

const patience = 6_000;
const resendAfter = 1_000;
/** How long it takes to see a table that has just jumped, or been uncovered. A tap before then was not aimed at it. */
const glance = 400;

/** A refusal or a hint, which holds until the next move. */
type Remark = { version: number; parts: SentencePart[]; hint?: string; refused?: string };

/** A move is safe to send twice, so one that gets no answer is sent until it does. */
async function deliver(
  send: ReturnType<typeof senderOf>,
  variables: VariablesOf<typeof MakeMove>,
  wanted: () => boolean,
) {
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
  const { game, latest, lost, catchUp, sharing } = useLive();
  const send = senderOf(sharing?.holder);
  const { id, version } = latest;
  const [remark, setRemark] = useState<Remark | null>(null);
  const [sent, setSent] = useState<{ version: number; move: string } | null>(null);
  const sentAtVersion = useRef<number | null>(null);
  const skippedAt = useRef(sharing?.holder ? performance.now() : Number.NEGATIVE_INFINITY);

  useEffect(
    () => () => {
      sentAtVersion.current = null;
    },
    [],
  );

  // After a failover the table may come back as it was before a move that was answered.
  // biome-ignore lint/correctness/useExhaustiveDependencies: see above
  useEffect(() => {
    if (sentAtVersion.current === null) setSent(null);
  }, [version, lost]);

  function skipAhead() {
    skippedAt.current = performance.now();
    catchUp();
  }

  const refuse = (text: string) => setRemark({ version, parts: [{ text }] });

  /** A move is made only on the table that the player sees. One that trails is brought up to date instead. */
  function mayAct() {
    if (lost || sentAtVersion.current === version || performance.now() - skippedAt.current < glance) return false;
    if (game.version !== version) skipAhead();
    else if (canMove(latest)) return true;
    else if (latest.turn !== null) refuse(t`Not yet: it is ${nameAt(latest, latest.turn)}’s turn.`);
    return false;
  }

  /** Any move may be tried: the server's refusal is the explanation. */
  async function play(move: string) {
    if (!mayAct()) return;
    sentAtVersion.current = version;
    setSent({ version, move });
    // The move is shown as soon as it is made, however recent the last.
    catchUp();
    try {
      await deliver(send, { id, version, move }, () => sentAtVersion.current === version);
    } catch (error) {
      setSent((last) => (last?.version === version ? null : last));
      if (codeOf(error) !== "STALE_VERSION") setRemark({ version, parts: explainInParts(error), refused: move });
    } finally {
      if (sentAtVersion.current === version) sentAtVersion.current = null;
    }
  }

  async function takeHint() {
    if (!mayAct()) return;
    try {
      const { move, parts } = (await send(TakeHint, { id })).takeHint;
      setRemark({ version, parts: sentenceOf(parts), hint: move });
    } catch (error) {
      setRemark({ version, parts: explainInParts(error) });
    }
  }

  return {
    mayAct,
    play,
    refuse,
    takeHint,
    skipAhead,
    remark: remark?.version === version ? remark : null,
    /** The move that is on its way to the server. */
    sending: sent?.version === version ? sent.move : null,
  };
}

export type Moves = ReturnType<typeof useMoves>;
