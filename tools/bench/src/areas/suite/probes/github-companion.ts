/** The GitHub tools, against the bare requests. */
import assert from 'node:assert/strict';
import { callTool } from '../interfaces.ts';
import type { Probe } from '../probe.ts';
import type { Rig } from '../rig.ts';
import { READS, WRITES, type Scene } from './github-calls.ts';

export async function githubProbes({ host, meter, github }: Rig): Promise<Probe[]> {
  const { world, requests } = github;
  const session = await host.newSession();

  return [...READS, ...WRITES].map(([tool, usual, argumentsIn]) => ({
    feature: tool,
    via: 'tool',
    ...(usual && { usual }),
    prepare(size, inputs) {
      const repo: Scene['repo'] = (seed, fill) => {
        const repository = world.addRepository(`acme/${inputs.name()}`, {
          branches: { main: { 'README.md': 'Shop' } },
          ...seed,
        });
        fill?.(repository);
        return { repo: repository.fullName };
      };
      let args = {};
      return meter.trial({
        before() {
          world.repositories.length = 0;
          world.usage.clear();
          requests.length = 0;
          args = argumentsIn({ size, inputs, world, repo });
        },
        async ours() {
          await callTool(host, `github_${tool}`, args, session);
          assert.ok(requests.length > 0, 'GitHub was not asked.');
        },
      });
    },
  }));
}
