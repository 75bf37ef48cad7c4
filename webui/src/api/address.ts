/** Where the app is served, with a final slash. The server says so in <base>, relative to the first page loaded. */
export const root = new URL(document.baseURI);

// Made absolute, so that it still holds once the router has changed the page's address.
document.querySelector("base")?.setAttribute("href", root.href);

export const apiUrl = new URL("graphql", root).href;
export const socketUrl = apiUrl.replace(/^http/, "ws");
