// Reads JSON by the rules of ReadPart in domain/game, so that the record checked here is the one that the server
// shows. JSON.parse alone hides a key given twice, and how a number was spelt.

/** An object is a Map, a list an array, and any other value its token as it was written. */
export type Json = Map<string, Json> | Json[] | string;

const mostStructure = 100_000;
const mostDepth = 100;

function unquoted(token: string): string {
  const text: string = JSON.parse(token);
  if (/\p{Surrogate}/u.test(text)) throw new Error(t`the record is not valid Unicode`);
  return text;
}

export function parse(source: string): Json {
  try {
    JSON.parse(source);
  } catch (error) {
    throw new Error(t`the record is not valid JSON: ${(error as SyntaxError).message}`);
  }
  // The text is valid, so commas and colons say nothing.
  const tokens = /"[^"\\]*(?:\\.[^"\\]*)*"|[[\]{}]|[\w.+-]+/g;
  const next = () => tokens.exec(source)?.[0] ?? "";
  let structure = 0;

  function value(token: string, depth: number): Json {
    if (token.includes("\\")) unquoted(token);
    if (token !== "[" && token !== "{") return token;
    if (depth > mostDepth) throw new Error(t`the record may be nested at most ${mostDepth} deep`);
    const inner = token === "[" ? items(depth + 1) : members(depth + 1);
    structure += inner instanceof Map ? 1 + inner.size : 1;
    if (structure > mostStructure) throw new Error(t`the record may have at most 100,000 keys, lists and objects`);
    return inner;
  }

  function items(depth: number): Json[] {
    const found: Json[] = [];
    for (let token = next(); token !== "]"; token = next()) found.push(value(token, depth));
    return found;
  }

  function members(depth: number): Map<string, Json> {
    const found = new Map<string, Json>();
    for (let token = next(); token !== "}"; token = next()) {
      const key = unquoted(token);
      if (found.has(key)) throw new Error(t`the record has the key "${key}" twice`);
      found.set(key, value(next(), depth));
    }
    return found;
  }

  return value(next(), 1);
}

/** Gives a value its type, or throws. key is the nearest one above it. */
export type Reader<T> = (json: Json, key?: string) => T;

function refuse(reason: string): never {
  throw new Error(reason);
}

const scalar =
  <T>(spelling: RegExp, reason: (key: string) => string): Reader<T> =>
  (json, key = "") =>
    typeof json === "string" && spelling.test(json) ? JSON.parse(json) : refuse(reason(key));

export const text = scalar<string>(/^"/, (key) => t`"${key}" in the record must be text`);
export const truth = scalar<boolean>(/^(true|false)$/, (key) => t`"${key}" in the record must be true or false`);
export const whole = scalar<number>(/^-?\d+$/, (key) => t`"${key}" in the record must be a whole number`);

export const number: Reader<number> = (json, key = "") =>
  typeof json === "string" && Number.isFinite(+json) ? +json : refuse(t`"${key}" in the record must be a number`);

export const list =
  <T>(item: Reader<T>): Reader<T[]> =>
  (json, key = "") =>
    Array.isArray(json) ? json.map((each) => item(each, key)) : refuse(t`"${key}" in the record must be a list`);

/** Any key may be left out or null, and unknown keys are ignored. */
export function object<T>(fields: { [Key in keyof T]: Reader<T[Key]> }): Reader<Partial<T>> {
  // With these flags, letters match as in Go's EqualFold: "ſeed" is a spelling of "seed".
  const known = (Object.keys(fields) as (keyof T & string)[]).map((name) => ({
    name,
    anyCase: new RegExp(`^${name}$`, "iu"),
  }));
  return (json, key) => {
    if (!(json instanceof Map))
      refuse(key ? t`"${key}" in the record must be an object` : t`the record must be an object`);
    const read: Partial<T> = {};
    for (const [written, value] of json) {
      const name = known.find(({ anyCase }) => anyCase.test(written))?.name;
      if (name && name !== written) throw new Error(t`the key "${written}" in the record must be written "${name}"`);
      if (name && value !== "null") read[name] = fields[name](value, name);
    }
    return read;
  };
}
