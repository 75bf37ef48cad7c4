import hasPseudo from "css-has-pseudo";
import nesting from "postcss-nesting";

/** The oldest browsers that the app runs in. Every phone that runs iOS 15 can be updated past 15.4. */
export const oldest = { chrome: "111", firefox: "115", ios: "15.4", safari: "15.4" };

/** Lets a script stand in for container units, which Safari has had only since version 16. */
const containerUnits = {
  postcssPlugin: "container-units",
  OnceExit: (sheet) =>
    sheet.walkDecls((declaration) => {
      declaration.value = declaration.value.replace(/(-?[\d.]+)(cq[wh])\b/g, "calc($1 * var(--$2, 1$2))");
    }),
};

/** What the build cannot lower by itself, rewritten for the stand-ins in src/app/standIns.ts. */
export const cssPlugins = [nesting(), hasPseudo(), containerUnits];
