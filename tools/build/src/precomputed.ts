/**
 * A module named `*.precomputed.ts` runs when its app is built. The bundle gets its exports as data, and none of
 * the code that they came from. Tests and the type checker import it like any other module.
 */
import { pathToFileURL } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import type { Plugin } from 'esbuild';

export const precomputed: Plugin = {
  name: 'precomputed',
  setup(bundler) {
    bundler.onLoad({ filter: /\.precomputed\.ts$/ }, async ({ path }) => {
      const exports = (await import(pathToFileURL(path).href)) as object;
      return { contents: Object.entries(exports).map(asData).join('\n') };
    });
  },
};

/** V8 reads JSON faster than the same data as a literal. */
function asData([name, value]: [string, unknown]): string {
  const json = JSON.stringify(value) as string | undefined;
  if (json === undefined || !isDeepStrictEqual(JSON.parse(json), value)) {
    throw new Error(`The export ${name} is not plain JSON. Take out its functions and undefined values.`);
  }
  return `export const ${name} = /* @__PURE__ */ JSON.parse(${JSON.stringify(json)});`;
}
