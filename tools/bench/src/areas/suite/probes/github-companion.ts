/** The GitHub tools and the permission gate, against the bare requests. */
import assert from 'node:assert/strict';
import { callTool } from '../interfaces.ts';
import type { Probe } from '../probe.ts';
import type { Rig } from '../rig.ts';
import { gateProbes, setGate } from './github/gate.ts';
import { MAIN_CALLS } from './github/main-calls.ts';
import { OTHER_READS } from './github/other-reads.ts';
import { OTHER_WRITES } from './github/other-writes.ts';
import { emptyScene, type Call } from './github/scene.ts';

const ALL_CALLS = [...MAIN_CALLS, ...OTHER_READS, ...OTHER_WRITES];
const IN_QUICK_RUN = [
  ...['get_repository', 'get_file_contents', 'list_issues', 'get_issue', 'get_pull_request', 'ci_status'],
  ...['create_issue', 'push_files', 'create_or_update_file'],
];

export async function githubProbes(rig: Rig): Promise<Probe[]> {
  const { host, meter, github } = rig;
  const session = await host.newSession();
  const tools = (await host.call('github-tools/tools')) as { name: string }[];
  const unprobed = tools.filter(({ name }) => !ALL_CALLS.some((call) => toolOf(call) === name));
  assert.deepEqual(unprobed, [], 'Every GitHub tool needs a probe.');

  const toolProbes = ALL_CALLS.map((call): Probe => {
    const [feature, usual, argumentsIn] = call;
    return {
      ...{ feature, via: 'tool', isVariant: !IN_QUICK_RUN.includes(feature), ...(usual && { usual }) },
      async prepare(size, inputs) {
        await setGate(rig, 'off');
        let args = {};
        return meter.trial({
          before: () => (args = argumentsIn(emptyScene(rig, size, inputs))),
          async ours() {
            await callTool(host, toolOf(call), args, session);
            assert.ok(github.requests.length > 0, 'GitHub was not asked.');
          },
        });
      },
    };
  });
  return [...toolProbes, ...(await gateProbes(rig))];
}

function toolOf([feature]: Call): string {
  return `github_${feature.split(',')[0]}`;
}
