import type { Messages } from "@lingui/core";

// The same letters as the server's, in domain/words/catalogue.go.
const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const marked = "àƀćďēƒĝĥĩĴķĺḿńōƥǫŕśţũṽŵẋŷźÀƁĆĎĒƑĜĤĨĴĶĹḾŃŌƤǪŔŚŢŨṼŴẊŶŹ";

const mapValues = (all: object, change: (value: unknown) => unknown) =>
  Object.fromEntries(Object.entries(all).map(([key, value]) => [key, change(value)]));

/** A compiled message is a list of texts and of [name, type, cases]. */
function accent(message: unknown): unknown {
  if (!Array.isArray(message)) return message;
  return message.map((token) => {
    if (typeof token === "string") return token.replace(/[a-z]/gi, (letter) => marked.charAt(plain.indexOf(letter)));
    const [name, type, cases] = token;
    return typeof cases === "object" ? [name, type, mapValues(cases, accent)] : token;
  });
}

export const accented = (english: Messages) => mapValues(english, accent) as Messages;
