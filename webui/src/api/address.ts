const withoutLogin = (address: string) => Object.assign(new URL(address), { username: "", password: "" });

/** Where the app is served, with a final slash. The server says so in <base>, relative to the first page loaded. */
export const root = withoutLogin(document.baseURI);

// With a proxy's login in the page's address, modules load twice, once under each spelling. The browser keeps the login.
if (root.href !== document.baseURI) location.replace(withoutLogin(location.href));

// Made absolute, so that it still holds once the router has changed the page's address.
document.querySelector("base")?.setAttribute("href", root.href);

export const apiUrl = new URL("graphql", root).href;
export const socketUrl = apiUrl.replace(/^http/, "ws");

/** Not Authorization, which would displace the login that a browser sends to a proxy. */
export const tokenHeader = "Cardroom-Token";
