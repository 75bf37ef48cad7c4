import { type ComponentType, lazy } from "react";
import { patience } from "./patience";
import { recoverByUpgrade } from "./upgrade";

/**
 * Code on its way from the server. If that hangs, it fails as if the server had refused. If an upgrade has taken it
 * away, the screen stays as it is until the new app loads.
 */
export function inTime<Code>(loading: Promise<Code>) {
  return new Promise<Code>((resolve, reject) => {
    // An import reports no progress, so a slow line gets more time.
    const timer = setTimeout(() => reject(new Error(t`the server did not answer`)), 2 * patience.query);
    loading
      .finally(() => clearTimeout(timer))
      .then(resolve, (failure) => recoverByUpgrade().then(() => reject(failure)));
  });
}

/** A component whose code is fetched when it is first shown. */
export const lazyLoad = <Props>(load: () => Promise<ComponentType<Props>>) =>
  lazy(async () => ({ default: await inTime(load()) }));
