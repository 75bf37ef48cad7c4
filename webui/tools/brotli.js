import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";

/** A smaller file takes one packet however it is compressed. */
const leastBytes = 2_000;

/** Writes NAME.br beside the app's scripts and style sheets. At its best, Brotli is too slow to leave to the server. */
export const brotli = () => ({
  name: "brotli",
  writeBundle({ dir }, bundle) {
    const files = new Set(bundle["index.html"].source.match(/assets\/[^"]+\.js/g));
    for (const file of files) {
      const { imports = [], dynamicImports = [], viteMetadata } = bundle[file];
      for (const other of [...imports, ...dynamicImports, ...(viteMetadata?.importedCss ?? [])]) files.add(other);
      const plain = readFileSync(join(dir, file));
      if (plain.length >= leastBytes) writeFileSync(join(dir, `${file}.br`), brotliCompressSync(plain));
    }
  },
});
