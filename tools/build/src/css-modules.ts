/** Turns a `*.module.css` file into a module that adds its own style tag, as the host's bundles do. */
import { readFile } from 'node:fs/promises';
import { relative } from 'node:path';
import type { Plugin } from 'esbuild';
import { transform } from 'lightningcss';

const RUNTIME = 'css-modules:runtime';

/** Once in a bundle. A file's class names share a prefix, so the bundle spells out only their ends. */
const runtimeOf = (packageName: string): string => `
  export default function addStyle(css, prefix, locals) {
    const style = document.createElement('style');
    style.dataset.plugin = ${JSON.stringify(packageName)};
    style.textContent = css;
    document.head.append(style);
    return Object.fromEntries(locals.map((local) => [local, prefix + local]));
  }`;

export function cssModules(appDir: string, packageName: string): Plugin {
  return {
    name: 'css-modules',
    setup(build) {
      build.onResolve({ filter: /^css-modules:/ }, () => ({ path: RUNTIME, namespace: 'css-modules' }));
      build.onLoad({ filter: /./, namespace: 'css-modules' }, () => ({ contents: runtimeOf(packageName) }));
      build.onLoad({ filter: /\.module\.css$/ }, async ({ path }) => {
        // The package name is part of the hash, so two plugins with different versions of a lib cannot clash.
        const filename = `${packageName}:${relative(appDir, path).replaceAll('\\', '/')}`;
        const { code, exports } = transform({
          filename,
          code: await readFile(path),
          cssModules: { pattern: 'tack-[hash]-[local]' },
          minify: true,
        });
        const locals = Object.keys(exports ?? {}).sort();
        const [first = ''] = locals;
        const prefix = exports?.[first]?.name.slice(0, -first.length);
        return {
          loader: 'js',
          contents: `
            import addStyle from '${RUNTIME}';
            export default addStyle(${JSON.stringify([code.toString(), prefix, locals]).slice(1, -1)});`,
        };
      });
    },
  };
}
