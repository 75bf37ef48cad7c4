import { useQuery } from "urql";
import { graphql } from "../../api/graphql";

// Asked apart from the table's updates, each of which would repeat them.
const RuleSentences = graphql(`query RuleSentences($id: ID!) { game(id: $id) { ruleSentences } }`);

export function TableRules({ id }: { id: string }) {
  const [{ data }] = useQuery({ query: RuleSentences, variables: { id } });
  if (!data?.game) return null;
  return (
    <section className="panel stack waiting-rules" aria-labelledby="table-rules">
      <h2 id="table-rules">{t`How this table plays`}</h2>
      <ul>
        {data.game.ruleSentences.map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
    </section>
  );
}
