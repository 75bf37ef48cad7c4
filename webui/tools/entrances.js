import { existsSync, readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { stringifyDocument } from "urql";
import { normalizePath, runnerImport } from "vite";
import config from "../lingui.config.js";

const source = (path) => normalizePath(resolve(import.meta.dirname, "../src", path));
const appPage = source("../index.html");
const tablePage = source("screens/table/GamePage.tsx");

/** These, and all that they lead to. */
function reach(starts, next) {
  const reached = new Set(starts);
  for (const each of reached) for (const other of next(each)) reached.add(other);
  return reached;
}

/** The chunk of each module that an invitation needs. */
function placeModules(graph) {
  const importsOf = (start, kinds = ["importedIds"]) =>
    reach([start], (id) => kinds.flatMap((kind) => graph.getModuleInfo(id)?.[kind] ?? []));
  const inApp = importsOf(appPage);
  const inPlayground = importsOf(source("../playground.html"), ["importedIds", "dynamicallyImportedIds"]);
  const chunkOf = (id) => (inPlayground.has(id) ? "shared" : inApp.has(id) ? "app" : "GamePage");
  // The index of graphql-ws leads to graphql, of which only the playground uses anything.
  const needed = [...inApp, ...importsOf(tablePage)].filter((id) => !id.includes("/node_modules/graphql/"));
  return new Map(needed.map((id) => [id, chunkOf(id)]));
}

let places;

/** Left alone, the bundler makes a file of each piece that two screens share, and a browser fetches six at a time. */
export const codeSplitting = {
  includeDependenciesRecursively: false,
  groups: [
    {
      debugName: "invitation",
      name(id, graph) {
        places ??= placeModules(graph);
        return places.get(id) ?? null;
      },
    },
  ],
};

/** A folder's catalogue, which is the English one until it has been translated. */
const wordsOf = (folder, language) =>
  [language, "en"].map((tag) => `${folder}locales/${tag}.po`).find((file) => existsSync(source(file)));

function dealtTables(language) {
  return readdirSync(source("games")).map((game) => {
    const [, kind] = readFileSync(source(`games/${game}/index.tsx`), "utf8").match(/kind: "(\w+)"/);
    const own = ["feed.ts", "table.ts"].map((file) => `games/${game}/${file}`);
    return [
      kind,
      ["screens/table/GamePage.tsx", "screens/table/Table.tsx", ...own, wordsOf(`games/${game}/`, language)],
    ];
  });
}

/** Writes entrances.json, by which the server sends a page with what it will need. entrance.go reads it. */
export const entrances = () => ({
  name: "entrances",
  async generateBundle(_, bundle) {
    const chunks = Object.values(bundle).filter(({ type }) => type === "chunk");
    const fileOf = (id) =>
      chunks.find(({ moduleIds }) => moduleIds.includes(id))?.fileName ?? this.error(`no file holds ${id}`);
    const filesOf = (ids) =>
      [...reach(ids.map(fileOf), (file) => bundle[file].imports)].flatMap((file) => [
        file,
        ...bundle[file].viteMetadata.importedCss,
      ]);
    const inPage = filesOf([appPage]);
    function entrancesIn(language) {
      const beyondPage = (modules) =>
        filesOf([wordsOf("", language), ...modules].map(source)).filter((file) => !inPage.includes(file));
      return {
        app: beyondPage([]),
        room: beyondPage(["screens/rooms/RoomRoutes.tsx", wordsOf("screens/rooms/", language)]),
        waiting: beyondPage(["screens/table/GamePage.tsx"]),
        dealt: Object.fromEntries(dealtTables(language).map(([kind, modules]) => [kind, beyondPage(modules)])),
      };
    }

    const { module } = await runnerImport(source("kit/live/invitationQuery.ts"));
    const found = {
      invitationQuery: stringifyDocument(module.InvitationQuery),
      files: Object.fromEntries(config.locales.map((language) => [language, entrancesIn(language)])),
    };
    this.emitFile({ type: "asset", fileName: "entrances.json", source: JSON.stringify(found, null, 2) });
  },
});
