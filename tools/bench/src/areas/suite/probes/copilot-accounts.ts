/** Signing in, and counting the checks of an account. Each leaves the settings as it found them. */
import assert from 'node:assert/strict';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type {} from '@deepseek-ai/dsh-credentials';
import { CLIENT_IDS, newAccount } from '@dsh-tack/stand-ins/copilot';
import type { TestHost } from '@dsh-tack/testkit';
import { times } from '../inputs.ts';
import { routeJobs } from '../interfaces.ts';
import type { Probe, Trial } from '../probe.ts';
import type { Rig } from '../rig.ts';

const APP = { clientId: CLIENT_IDS.oauthApp, domain: 'github.com' };
const POLL_MS = 50;
const DAY_MS = 86_400_000;

interface SignIn {
  readonly phase: string;
  readonly userCode: string;
}

export async function accountProbes({ host, meter, copilot }: Rig, account: string): Promise<Probe[]> {
  const call = (operation: string, input?: object): Promise<unknown> =>
    host.call(`github-copilot/${operation}`, input);
  const signInState = async (): Promise<SignIn> => ((await call('status')) as { signIn: SignIn }).signIn;
  const change = (key: string, from: unknown, to: unknown): Promise<unknown> =>
    call('settings/save', { edits: [{ path: [key], from, to }] });
  const withSetting = (trial: Trial, key: string, usual: unknown, during: unknown): Trial => ({
    ...trial,
    async ours() {
      await change(key, usual, during);
      const ms = await trial.ours();
      const { value } = (await call('settings/read')) as { value: Record<string, unknown> };
      await change(key, value[key], usual);
      return ms;
    },
  });
  const counts = await fillDiagnostics(host);

  return [
    {
      feature: 'sign-in',
      via: 'route',
      isVariant: true,
      usual: [2, 'accounts'],
      prepare(size, inputs) {
        copilot.login.intervalSeconds = POLL_MS / 2000;
        const user = newAccount({ login: inputs.name() });
        const ours = async (): Promise<void> => {
          await call('startSignIn', APP);
          let state = await signInState();
          copilot.login.decide(state.userCode, user);
          while (state.phase === 'waiting') state = await sleep(POLL_MS).then(signInState);
          assert.equal(state.phase, 'done');
        };
        const floor = (): Promise<void> =>
          host.evaluate((ctx) => ctx.credentials.set('FLOOR' as never, crypto.randomUUID()));
        const others = times(size - 1, (id) => ({
          ...APP,
          id: inputs.name(),
          user: { id, login: inputs.name() },
        }));
        return withSetting(meter.trial({ ours, floor }), 'accounts', [], others);
      },
    },
    {
      feature: 'diagnostics',
      via: 'route',
      isVariant: true,
      usual: [5, 'checks'],
      async prepare(size) {
        const check = await routeJobs(host, 'github-copilot/quota', { account, ask: 'now' }, Boolean);
        const read = await routeJobs(
          host,
          'github-copilot/diagnostics',
          {},
          ({ storage, summary }: { storage: string; summary: { operations: unknown[] } }) =>
            storage === 'ok' && summary.operations.length > 0,
        );
        const counted = async (): Promise<number> => {
          const { summary } = (await read.ours()) as {
            summary: { operations: { operation: string; count: number }[] };
          };
          return summary.operations.find(({ operation }) => operation === 'quota')?.count ?? 0;
        };
        let before = 0;
        const trial = meter.trial({
          before: async () => (before = await counted()),
          async ours() {
            for (let done = 0; done < size; done += 1) await check.ours();
            assert.equal(await counted(), before + size);
          },
          async floor() {
            for (let done = 0; done < size; done += 1) await check.floor?.();
            await host.evaluate(
              (_ctx, { path, value, writes }) => {
                const { writeFileSync } = process.getBuiltinModule('node:fs');
                for (let done = 0; done < writes; done += 1) writeFileSync(path, JSON.stringify(value));
              },
              { path: join(host.workspace, 'counts.json'), value: counts, writes: size },
            );
            await read.floor?.();
          },
        });
        return withSetting(trial, 'localDiagnostics', false, true);
      },
    },
  ];
}

/** Nearly as many rows as the store keeps. It is written before the plugin first opens it. */
async function fillDiagnostics(host: TestHost): Promise<object> {
  const outcomes = ['completed', 'cancelled', 'denied', 'limited', 'timeout', 'network', 'server', 'other'];
  const rows = times(29, (ago) => new Date(Date.now() - ago * DAY_MS).toISOString().slice(0, 10)).flatMap(
    (day) =>
      ['identity', 'models'].flatMap((operation) =>
        outcomes.flatMap((outcome) =>
          ['under-1s', 'under-10s', 'under-60s', 'longer'].map((duration) => ({
            day,
            operation,
            outcome,
            duration,
            count: 1,
          })),
        ),
      ),
  );
  const record = { format: 1, value: { rows, gaps: { dropped: 0, failedSaves: 0 } } };
  const unit = {
    unit: { name: 'github_copilot_diagnostics', version: 1 },
    global: null,
    tables: { records: { web: record } },
  };
  await mkdir(join(host.home, 'storages'), { recursive: true });
  await writeFile(join(host.home, 'storages', `${unit.unit.name}.json`), JSON.stringify(unit));
  return unit;
}
