// The service worker. It answers only for a page that the server did not give, and keeps no copy of anything, so it has
// nothing stale to serve. The app gives it its words in its address.

const words = new URL(location.href).searchParams;
const word = (name) => (words.get(name) ?? "").replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

const patience = 20_000;
/** What a proxy answers while the server behind it is down. */
const gatewayErrors = [502, 503, 504];

const style = `
  html { color-scheme: dark; background: #14533f; color: #fffcf5; font: 1rem / 1.45 system-ui, sans-serif }
  body { margin: 0; min-height: 100vh; display: grid; place-content: center; text-align: center }
  main { max-width: 26rem; padding: 1.5rem }
  h1 { margin: 0; font: 600 1.75rem / 1.15 Georgia, serif }
  button { min-height: 44px; padding: 0 1.5rem; border: 0; border-radius: 22px; background: #f0c35a; color: #241b04 }
  button { font: inherit; font-weight: 600 }`;

/** Runs in the page. */
function keepTrying(address) {
  const reload = () => location.reload();
  const tryServer = () =>
    fetch(address).then(
      ({ status }) => status < 500 && reload(),
      () => {},
    );
  setInterval(tryServer, 3_000);
  addEventListener("online", tryServer);
  document.querySelector("button").addEventListener("click", reload);
}

function offlinePage() {
  const nonce = crypto.randomUUID();
  const title = word(navigator.onLine ? "unreachable" : "offline");
  const html = `<!doctype html>
    <html lang="${word("language")}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title} · Cardroom</title>
    <style nonce="${nonce}">${style}</style>
    <main><h1>${title}</h1><p>${word("advice")}</p><button>${word("retry")}</button></main>
    <script nonce="${nonce}">(${keepTrying})(${JSON.stringify(`${registration.scope}build`)})</script>`;
  const own = `script-src 'nonce-${nonce}'; style-src 'nonce-${nonce}'`;
  const headers = {
    "Content-Type": "text/html; charset=utf-8",
    "Content-Security-Policy": `default-src 'none'; ${own}; connect-src 'self'; img-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`,
    "Referrer-Policy": "no-referrer",
  };
  return new Response(html, { status: 503, headers });
}

async function fromServer({ request, preloadResponse }) {
  const response = (await preloadResponse) ?? (await fetch(request));
  // Firefox gives a preload that failed as a response.
  if (response.type === "error" || gatewayErrors.includes(response.status)) return offlinePage();
  if (response.status !== 401) return response;
  // Not every browser asks for a proxy's login when the demand comes through a worker. The app registers this again.
  await registration.unregister();
  return Response.redirect(request.url);
}

addEventListener("install", () => skipWaiting());
// The page is then fetched while this worker wakes.
addEventListener("activate", (event) => event.waitUntil(registration.navigationPreload?.enable()));

addEventListener("fetch", (event) => {
  if (event.request.mode !== "navigate" || event.request.method !== "GET") return;
  const silence = new Promise((_, reject) => setTimeout(reject, patience));
  event.respondWith(Promise.race([fromServer(event), silence]).catch(offlinePage));
});
