/** The permission gate, on its two paths that have a size. */
import assert from 'node:assert/strict';
import type {} from '@deepseek-ai/dsh-sandbox-policy';
import type {} from '@deepseek-ai/dsh-user-approval';
import type { TestSession } from '@dsh-tack/testkit';
import { times } from '../../inputs.ts';
import { callTool, takeTurn } from '../../interfaces.ts';
import type { Probe } from '../../probe.ts';
import type { Rig } from '../../rig.ts';
import { addMessages, sessionWith } from '../../sessions.ts';
import { emptyScene, newFiles } from './scene.ts';

export async function gateProbes(rig: Rig): Promise<Probe[]> {
  return [await approvalProbe(rig), fullAccessProbe(rig)];
}

export async function setGate({ host }: Rig, to: 'off' | 'writes'): Promise<void> {
  const { value } = (await host.call('github-gate/settings/read')) as { value: { mode: string } };
  if (value.mode !== to)
    await host.call('github-gate/settings/save', { edits: [{ path: ['mode'], from: value.mode, to }] });
}

/** The host asks only within a turn, so the floor has one too. */
async function approvalProbe(rig: Rig): Promise<Probe> {
  const { host, meter } = rig;
  await host.evaluate((ctx) => {
    ctx.on(
      'approval/request',
      ({ toolName }, next) => (toolName === 'github_push_files' ? Promise.resolve('allowed-once') : next()),
      { prepend: true },
    );
  });
  return {
    ...{ feature: 'the gate asks about a commit', via: 'turn', usual: [5, 'files'], isVariant: true },
    async prepare(size, inputs) {
      await setGate(rig, 'writes');
      host.model.script = () => 'OK';
      let asking: TestSession;
      let bare: TestSession;
      return meter.trial({
        async before() {
          [asking, bare] = [await sessionWith(host, []), await sessionWith(host, [])];
          const call = { name: 'github_push_files', arguments: newFiles(emptyScene(rig, size, inputs)) };
          host.model.script = ({ prompt, toolResults }) =>
            prompt === 'Commit' && toolResults.length === 0 ? { toolCalls: [call] } : 'OK';
        },
        async ours() {
          await takeTurn(host, asking, 'Commit');
          assert.match(host.model.requests.at(-1)?.toolResults[0] ?? '', /^Committed/);
          const wasAsked = await host.evaluate(
            (ctx, id) => ctx.sessions.get(id)?.events.some(({ type }) => type === 'approval/asked'),
            asking.id,
          );
          assert.ok(wasAsked, 'The gate did not ask.');
        },
        floor: () => takeTurn(host, bare, 'Hello'),
      });
    },
  };
}

/** The gate finds a session's permissions in its log, here at the far end. */
function fullAccessProbe(rig: Rig): Probe {
  const { host, meter } = rig;
  return {
    ...{
      feature: 'the gate passes a write under full access',
      via: 'tool',
      usual: [100, 'messages'],
      isVariant: true,
    },
    async prepare(size, inputs) {
      await setGate(rig, 'writes');
      const session = await host.newSession();
      await host.evaluate((ctx, id) => {
        const log = ctx.sessions.get(id);
        log?.append('approval/policy', { policy: 'never' });
        log?.append('sandbox/mode', { mode: 'danger-full-access' });
      }, session.id);
      await addMessages(
        host,
        session,
        times(size, () => inputs.line()),
      );
      let args = {};
      return meter.trial({
        before: () => (args = { ...emptyScene(rig, size, inputs).repo(), title: inputs.line() }),
        ours: () => callTool(host, 'github_create_issue', args, session),
      });
    },
  };
}
