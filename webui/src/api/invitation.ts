import { root } from "./address";

type Addresses = { publicUrl: string | null; networkUrl: string | null };

const onLoopback = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(root.hostname);

/** The address of one of the app's pages (such as /g/ID) for other people, and whether they can reach it. */
export function shareLink(server: Addresses, path: string): { url: string; reachable: boolean } {
  const outside = server.publicUrl ?? (onLoopback ? server.networkUrl : null);
  return { url: (outside ?? root.href.slice(0, -1)) + path, reachable: outside !== null || !onLoopback };
}
