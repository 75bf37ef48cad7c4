// Made absolute, so that it still holds once the router has changed the page's address.
document.querySelector("base")?.setAttribute("href", document.baseURI);

/**
 * Where the app is served, with a final slash. The server says so in <base>, relative to the first page loaded.
 * A proxy's login in the page's address is left out: fetch refuses it, and an invitation must not hand it on.
 */
export const root = Object.assign(new URL(document.baseURI), { username: "", password: "" });

export const apiUrl = new URL("graphql", root).href;
export const socketUrl = apiUrl.replace(/^http/, "ws");
