import { createRequire } from "node:module";
import postcss from "postcss";
import ts from "typescript";
import { oldest } from "../../oldBrowsers.js";

/** MDN's tables of what each browser has had since when. */
const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const rank = (version) =>
  version
    .replace("≤", "")
    .split(".")
    .reduce((sum, part, i) => sum + part / 100 ** i, 0);

/** Whether one of the oldest browsers lacks a feature. The build adds the vendors' prefixes. */
function lacking(feature) {
  if (!feature?.__compat) return false;
  return Object.entries(oldest).some(([browser, version]) => {
    const history = [feature.__compat.support[browser === "ios" ? "safari_ios" : browser]].flat();
    const has = ({ version_added: since, version_removed: until, flags }) =>
      since && !flags && rank(since) <= rank(version) && !(until && rank(until) <= rank(version));
    return !history.some(has);
  });
}

const own = (table, name) => (table && Object.hasOwn(table, name) ? table[name] : undefined);

const cssFunctions = { ...css.types, ...css.types.color, ...css.types.image, ...css.types["easing-function"] };

/** What a built style sheet uses and an old browser lacks, each as [feature, where]. */
export function lackingInCss(text) {
  const found = [];
  postcss.parse(text).walk((node) => {
    const note = (name, feature) => lacking(feature) && found.push([name, node.selector ?? node.parent.selector]);
    if (node.type === "atrule") note(`@${node.name}`, own(css["at-rules"], node.name));
    if (node.type === "rule") {
      for (const [, name] of node.selector.matchAll(/:([a-z][a-z-]*)/g)) note(`:${name}`, own(css.selectors, name));
    }
    if (node.type !== "decl") return;
    const property = own(css.properties, node.prop);
    note(node.prop, property);
    for (const [, word, call] of node.value.matchAll(/(?<![\w-])([a-z][a-z-]*)(\(?)/g)) {
      if (call) note(`${word}()`, own(cssFunctions, word));
      else if (!lacking(property)) note(`${node.prop}: ${word}`, own(property, word));
    }
    for (const [, unit] of node.value.replace(/var\(--cq[wh], ?1cq[wh]\)/g, "").matchAll(/\d([a-z]+)\b/g)) {
      note(unit, own(css.types.length, unit.startsWith("cq") ? "container_query_length_units" : unit));
    }
    if (/\(from /.test(node.value)) note("relative colours", css.types.color.rgb.relative_syntax);
  });
  return found;
}

/** The entry for a member of an interface or a built-in, such as ("Array", "at"). */
function memberOf(owner, name) {
  const plain = owner.replace(/^Readonly|Constructor$/, "");
  const { builtins } = javascript;
  const table = own(builtins, plain) ?? own(builtins.Intl, plain) ?? own(api, plain);
  return own(table, name) ?? own(table, `${name}_static`);
}

const globalOf = (name) => own(javascript.builtins, name) ?? own(api, name) ?? own(api.Window, name);

/** What TypeScript files use of the browser and an old one lacks, each as [feature, file]. The build lowers syntax. */
export function lackingInScripts(files, options) {
  const program = ts.createProgram(files, options);
  const checker = program.getTypeChecker();
  const found = [];
  const lineage = (type) => [type, ...((type.target ?? type).getBaseTypes?.()?.flatMap(lineage) ?? [])];

  function featuresOf(node) {
    const declaration = checker.getSymbolAtLocation(node)?.declarations?.[0];
    if (!declaration || !program.isSourceFileDefaultLibrary(declaration.getSourceFile())) return [];
    if (!ts.isPropertyAccessExpression(node.parent) || node.parent.name !== node) return [globalOf(node.text)];
    const { expression } = node.parent;
    const type = checker.getApparentType(checker.getTypeAtLocation(expression).getNonNullableType());
    const owners = [expression.getText(), declaration.parent.name?.text, ...lineage(type).map((t) => t.symbol?.name)];
    return owners.map((owner) => memberOf(owner ?? "", node.text));
  }

  function visit(node) {
    if (ts.isTypeNode(node)) return;
    if (ts.isIdentifier(node) && lacking(featuresOf(node).find(Boolean))) {
      found.push([node.text, node.getSourceFile().fileName]);
    }
    ts.forEachChild(node, visit);
  }
  for (const file of files) visit(program.getSourceFile(file));
  return found;
}

/** JavaScript's own functions that an old browser lacks, as [owner, name], and its classes, with no name. */
export function newBuiltIns() {
  return Object.entries({ ...javascript.builtins, AbortSignal: api.AbortSignal, URL: api.URL }).flatMap(
    ([owner, table]) =>
      lacking(table)
        ? [[owner]]
        : Object.keys(table)
            .filter((name) => lacking(table[name]))
            .map((name) => [owner, name.replace("_static", "")]),
  );
}
