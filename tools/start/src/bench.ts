/** `npm run bench`: the benchmarks time the packed plugins, so those come first. */
import { execaNode } from 'execa';
import { packApps } from './packages/pack-apps.ts';

await packApps();
const { exitCode } = await execaNode('tools/bench/src/cli.ts', process.argv.slice(2), {
  stdio: 'inherit',
  ipc: false,
  reject: false,
});
process.exitCode = exitCode ?? 1;
