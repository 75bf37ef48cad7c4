// gql.tada reads one schema file, and the server keeps several.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

const folder = "../graph/schema";
const parts = readdirSync(folder)
  .filter((name) => name.endsWith(".graphqls"))
  .sort()
  .map((name) => readFileSync(`${folder}/${name}`, "utf8"));
mkdirSync("node_modules/.cache", { recursive: true });
writeFileSync("node_modules/.cache/schema.graphql", parts.join("\n"));
