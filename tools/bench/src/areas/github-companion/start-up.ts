/** What the plugin costs before it is used, and what its first call costs beyond the later ones. */
import { startHost, type TestHost } from '@dsh-tack/testkit';
import { median, sideBySide, timed, type Measurement } from '../../measurement.ts';
import { attempt, ourTools, type Rig } from './rig.ts';
import { READ_REPOSITORY } from './tasks.ts';

export async function bootRow(rounds: number): Promise<Measurement> {
  const hosts = { ours: await startHost({ plugins: ['github-companion'] }), baseline: await startHost() };
  const boot = (host: TestHost) => async () => {
    await host.stop();
    return timed(() => host.start())();
  };
  const times = await sideBySide(rounds, { ours: boot(hosts.ours), baseline: boot(hosts.baseline) });
  return { name: 'Boot, unconfigured, against the host alone', ...times, unit: 'ms' };
}

export async function firstCallRow(rig: Rig, rounds: number): Promise<Measurement> {
  const call = async (): Promise<number> => (await attempt(rig, ourTools(rig), READ_REPOSITORY)).ms;
  const [first, second]: [number[], number[]] = [[], []];
  for (let round = 0; round < rounds; round += 1) {
    await rig.host.restart();
    first.push(await call());
    second.push(await call());
  }
  const name = 'The first call after boot, against the second';
  return { name, ours: median(first), baseline: median(second), unit: 'ms' };
}
