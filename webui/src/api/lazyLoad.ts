import { type ComponentType, lazy } from "react";
import { patience } from "./patience";

/** A component whose code is fetched when it is first shown. If that hangs, it fails as if the server had refused. */
export function lazyLoad<Props>(load: () => Promise<ComponentType<Props>>) {
  return lazy(
    () =>
      new Promise<{ default: ComponentType<Props> }>((resolve, reject) => {
        // An import reports no progress, so a slow line gets more time.
        const timer = setTimeout(() => reject(new Error("the server did not answer")), 2 * patience.query);
        load()
          .then((component) => resolve({ default: component }), reject)
          .finally(() => clearTimeout(timer));
      }),
  );
}
