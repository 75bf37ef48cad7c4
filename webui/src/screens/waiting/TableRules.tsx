import { useQuery } from "urql";
import { graphql } from "../../api/graphql";
import { carriedRules } from "../../kit/live/invitation";

// Asked apart from the table's updates, each of which would repeat them.
const RuleSentences = graphql(`query RuleSentences($id: ID!) { game(id: $id) { ruleSentences } }`);

export function TableRules({ id }: { id: string }) {
  const carried = carriedRules(id);
  const [{ data }] = useQuery({ query: RuleSentences, variables: { id }, pause: Boolean(carried) });
  const sentences = carried ?? data?.game?.ruleSentences;
  if (!sentences) return null;
  return (
    <section className="panel stack waiting-rules" aria-labelledby="table-rules">
      <h2 id="table-rules">{t`How this table plays`}</h2>
      <ul>
        {sentences.map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
    </section>
  );
}
