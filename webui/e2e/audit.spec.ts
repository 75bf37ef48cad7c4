import { auditServer } from "graphql-http";
import { expect, test } from "./support/fixtures";

test("the API passes all 61 audits of GraphQL over HTTP", async ({ server }) => {
  const results = await auditServer({ url: `${server.url}/graphql` });
  expect(results.filter(({ status }) => status !== "ok").map(({ name, reason }) => `${name}: ${reason}`)).toEqual([]);
  expect(results).toHaveLength(61);
});
