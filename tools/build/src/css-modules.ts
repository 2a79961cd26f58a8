/** Turns a `*.module.css` file into a module that adds its own style tag, as the host's bundles do. */
import { readFile } from 'node:fs/promises';
import { relative } from 'node:path';
import type { Plugin } from 'esbuild';
import { transform } from 'lightningcss';

export function cssModules(appDir: string, packageName: string): Plugin {
  return {
    name: 'css-modules',
    setup(build) {
      build.onLoad({ filter: /\.module\.css$/ }, async ({ path }) => {
        // The package name is part of the hash, so two plugins with different versions of a lib cannot clash.
        const filename = `${packageName}:${relative(appDir, path).replaceAll('\\', '/')}`;
        const { code, exports } = transform({
          filename,
          code: await readFile(path),
          cssModules: { pattern: 'tack-[hash]-[local]' },
          minify: true,
        });
        const classNames = Object.entries(exports ?? {})
          .map(([local, { name }]) => [local, name] as const)
          .sort(([left], [right]) => (left < right ? -1 : 1));
        return {
          loader: 'js',
          contents: `
            const style = document.createElement('style');
            style.dataset.plugin = ${JSON.stringify(packageName)};
            style.textContent = ${JSON.stringify(code.toString())};
            document.head.append(style);
            export default ${JSON.stringify(Object.fromEntries(classNames))};`,
        };
      });
    },
  };
}
