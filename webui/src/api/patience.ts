import { i18n } from "@lingui/core";

/** How long the server may be silent, in milliseconds. A query may be a coach's review, which takes a while. */
export const patience = { change: 10_000, query: 20_000 };

/** A fetch reports no progress of its upload, so that is given the time that it takes at 16 kB a second. */
const uploadTime = (body: RequestInit["body"]) => (typeof body === "string" ? body.length / 16 : 0);

let open = 0;

export const requestsOpen = () => open > 0;

/** A fetch that fails after so much silence, before its answer or in the middle of it. A slow answer is waited for. */
export function fetchWithin(silence: number): typeof fetch {
  return async (url, options) => {
    const request = new AbortController();
    const abort = () => request.abort();
    options?.signal?.addEventListener("abort", abort);
    let timer = setTimeout(abort, silence + uploadTime(options?.body));
    open++;
    try {
      const headers = new Headers(options?.headers);
      headers.set("Accept-Language", i18n.locale);
      const response = await fetch(url, { ...options, headers, signal: request.signal });
      const reader = response.body?.getReader();
      const parts: BlobPart[] = [];
      while (reader) {
        clearTimeout(timer);
        timer = setTimeout(abort, silence);
        const { value } = await reader.read();
        if (!value) break;
        parts.push(value);
      }
      return new Response(new Blob(parts), response);
    } finally {
      open--;
      clearTimeout(timer);
    }
  };
}
