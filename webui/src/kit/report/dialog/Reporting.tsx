import "./Reporting.css";
import type { VariablesOf } from "gql.tada";
import { Check } from "lucide-react";
import { useState } from "react";
import { useQuery } from "urql";
import { send } from "../../../api/client";
import { graphql } from "../../../api/graphql";
import { useAction } from "../../../api/useAction";
import { longestTalk } from "../../live/talk";
import { Button } from "../../ui/Button";
import { Failure } from "../../ui/Failure";
import { Loading, Notice } from "../../ui/Notice";

const Report = graphql(`
  mutation Report($what: ReportKind!, $gameId: ID, $roomId: ID, $deckId: ID, $speaker: String, $memberId: ID, $revision: Int) {
    report(what: $what, gameId: $gameId, roomId: $roomId, deckId: $deckId, speaker: $speaker, memberId: $memberId, revision: $revision)
  }
`);

const SaidAt = graphql(`
  query SaidAt($id: ID!, $last: Int!) {
    game(id: $id) { mySeat seats { name speaker } messages(last: $last) { revision name speaker message } }
  }
`);

type Named = { id: string; name: string };

/** What can be seen where the player is. otherTable is the game before or after, whose chat is shown too. */
export type Reportable =
  | { table: string; otherTable?: string }
  | { room: Named; members: Named[] }
  | { deckName: string; of: { deckId: string } | { gameId: string } };

type Item = { name?: string; words: string; subject: VariablesOf<typeof Report> };

function Row({ name, words, subject }: Item) {
  const { run, busy, problem } = useAction();
  const [sent, setSent] = useState(false);
  const report = () => run(() => send(Report, subject).then(() => setSent(true)));
  return (
    <li>
      <span>
        {name && (
          <b>
            <bdi>{name}</bdi>
          </b>
        )}{" "}
        <bdi>{words}</bdi>
      </span>
      <Button
        look={sent ? "quiet" : "plain"}
        aria-label={sent ? t`Reported: ${words}` : t`Report: ${words}`}
        aria-live="polite"
        aria-busy={busy}
        aria-disabled={sent}
        onClick={sent ? undefined : report}
      >
        {sent && <Check />} {sent ? t`Reported` : t`Report`}
      </Button>
      <Notice tone="danger">{problem}</Notice>
    </li>
  );
}

function Group({ title, items }: { title: string; items: Item[] }) {
  if (items.length === 0) return null;
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <ul className="plain-list reportables">
        {items.map((item) => (
          <Row key={JSON.stringify(item.subject)} {...item} />
        ))}
      </ul>
    </section>
  );
}

/** The names and messages of others at a table. The page's own talk does not know which of two tables a line is from. */
function useSaidAt(gameId?: string) {
  const variables = { id: gameId ?? "", last: longestTalk };
  const [{ data, error, fetching }, retry] = useQuery({ query: SaidAt, variables, pause: !gameId });
  const { seats = [], messages = [], mySeat = null } = data?.game ?? {};
  const own = seats[mySeat ?? -1]?.speaker;
  const others = ({ speaker }: { speaker: string }) => speaker && speaker !== own;
  const said = messages
    .filter(others)
    .map(
      ({ name, message, revision }): Item => ({ name, words: message, subject: { what: "MESSAGE", gameId, revision } }),
    );
  const names = [...seats, ...messages]
    .filter(others)
    .map(({ name, speaker }): Item => ({ words: name, subject: { what: "NAME", gameId, speaker } }));
  return { said: said.reverse(), names, error, fetching, retry };
}

function AtTable({ table, otherTable }: { table: string; otherTable?: string }) {
  const [here, there] = [useSaidAt(table), useSaidAt(otherTable)];
  if (here.fetching || there.fetching) return <Loading />;
  if (here.error) return <Failure error={here.error} onRetry={here.retry} />;
  const names = [...new Map([...there.names, ...here.names].map((item) => [item.subject.speaker, item])).values()];
  return (
    <>
      <Group title={t`Names`} items={names} />
      <Group title={t`Messages, newest first`} items={[...here.said, ...there.said]} />
      {names.length === 0 && <p>{t`Nobody else is here.`}</p>}
    </>
  );
}

function InRoom({ room: { id: roomId, name }, members }: { room: Named; members: Named[] }) {
  const names = members.map(({ id, name }): Item => ({ words: name, subject: { what: "NAME", roomId, memberId: id } }));
  return (
    <>
      <Group title={t`The room’s name`} items={[{ words: name, subject: { what: "NAME", roomId } }]} />
      <Group title={t`Names`} items={names} />
    </>
  );
}

export function Reporting(what: Reportable) {
  return (
    <>
      <p className="soft">{t`Point out something rude or harmful to whoever runs this server. No player is told.`}</p>
      {"table" in what && <AtTable {...what} />}
      {"room" in what && <InRoom {...what} />}
      {"deckName" in what && (
        <Group
          title={t`Deck`}
          items={[{ words: what.deckName || t`The deck`, subject: { what: "DECK", ...what.of } }]}
        />
      )}
    </>
  );
}
