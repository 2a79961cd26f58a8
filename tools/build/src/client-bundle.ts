/** The browser half, as the CommonJS factory that the host's module loader expects. */
import { build, type Metafile } from 'esbuild';
import { cssModules } from './css-modules.ts';
import { CLIENT_BUNDLE, type Manifest } from './manifest.ts';

/** The modules that the page supplies on every host version. */
export const PAGE_MODULES = [
  'react',
  'react/jsx-runtime',
  'react-dom',
  '@deepseek-ai/dsh-client-ui-primitives',
];

export async function bundleClient(appDir: string, manifest: Manifest): Promise<Metafile> {
  const id = JSON.stringify(manifest.name);
  const { metafile } = await build({
    absWorkingDir: appDir,
    entryPoints: ['src/client/index.tsx'],
    outfile: CLIENT_BUNDLE,
    bundle: true,
    format: 'cjs',
    platform: 'browser',
    target: 'es2022',
    jsx: 'automatic',
    charset: 'utf8',
    external: PAGE_MODULES,
    plugins: [cssModules(appDir, manifest.name)],
    banner: {
      js: `window.__ModuleLoader__.load({ id: ${id}, factory(require) { const module = { exports: {} };`,
    },
    footer: { js: 'return module.exports; } });' },
    minify: true,
    legalComments: 'none',
    metafile: true,
    logLevel: 'warning',
  });
  return metafile;
}
