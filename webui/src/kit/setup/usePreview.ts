import { useQuery } from "urql";
import { codeOf, explain } from "../../api/errors";
import { graphql, type NewGame } from "../../api/graphql";

const PreviewGame = graphql(`query PreviewGame($input: NewGame!) { previewGame(input: $input) { minutes } }`);

/** How long a game would take, or why the server would refuse it. Without an answer, neither is known. */
export function usePreview(input: NewGame | null) {
  const [{ data, error }] = useQuery({ query: PreviewGame, variables: { input: input as NewGame }, pause: !input });
  return {
    minutes: input && !error ? data?.previewGame.minutes : undefined,
    refusal: input && codeOf(error) === "BAD_INPUT" ? explain(error) : undefined,
  };
}
