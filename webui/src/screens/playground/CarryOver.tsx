import { useEditorContext } from "@graphiql/react";
import { parse } from "graphql";
import { useEffect, useRef, useState } from "react";
import { type Answer, call, drain } from "./call";
import { amend, contentOf } from "./editors";

/** An answer, and the headers that it was asked for with. */
export type Exchange = { answer: Answer; headers?: Record<string, unknown> };

type Game = { id: string; version?: number; legalMoves?: { notation: string }[] };
type Field = Partial<Game> & { token?: string };

const gameFields = ["createGame", "joinGame", "addBot", "startGame", "game", "makeMove", "resumeGame", "rematch"];

const query =
  "subscription Variables($id: ID!) { gameUpdated(id: $id) { game { id version legalMoves { notation } } } }";
type Updates = AsyncIterableIterator<Answer<{ gameUpdated: { game: Game } }>>;

const variablesOf = (game?: Game) => ({ id: game?.id, version: game?.version, move: game?.legalMoves?.[0]?.notation });

/** Copies what the next example needs into the editors, and keeps it true while others move. */
export function CarryOver({ exchange }: { exchange?: Exchange }) {
  const { variableEditor, headerEditor } = useEditorContext({ nonNull: true });
  const [id, setId] = useState<string>();
  const [headers, setHeaders] = useState("{}");
  /** The newest word of the game: an answer can come after the update that outdates it. */
  const newest = useRef<Game>(undefined);

  useEffect(() => {
    const fields = (exchange?.answer.data ?? {}) as Record<string, Field | null>;
    const token = fields.createGuest?.token;
    const game = gameFields.map((field) => fields[field]).find((found): found is Game => !!found?.id);
    if (!token && !game) return;
    if (token) amend(headerEditor, { Authorization: `Bearer ${token}` });

    const known = newest.current?.id === game?.id ? newest.current : undefined;
    const outdated = known && (!game?.legalMoves || (game.version ?? -1) < (known.version ?? -1));
    newest.current = outdated ? known : game;
    // A new guest has no game.
    amend(variableEditor, variablesOf(newest.current));
    setId(game?.id);
    setHeaders(JSON.stringify(exchange?.headers ?? {}));
  }, [exchange, variableEditor, headerEditor]);

  useEffect(() => {
    if (!id) return;
    const options = { headers: JSON.parse(headers), documentAST: parse(query) };
    const updates = call({ query, operationName: "Variables", variables: { id } }, options) as Promise<Updates>;
    updates.then((answers) =>
      drain(answers, ({ data }) => {
        const [game, known] = [data?.gameUpdated.game, newest.current];
        if (!game || game.id !== known?.id || (game.version ?? 0) < (known.version ?? 0)) return;
        // A move typed for this very position stays, and so does another game's id.
        const news = JSON.stringify(variablesOf(game)) !== JSON.stringify(variablesOf(known));
        newest.current = game;
        if (news && contentOf(variableEditor)?.id === id) amend(variableEditor, variablesOf(game));
      }),
    );
    return () => void updates.then((answers) => answers.return?.());
  }, [id, headers, variableEditor]);

  return null;
}
