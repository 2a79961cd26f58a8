/** One host for all the tests of a file. Loading the plugin again costs a tenth of a boot. */
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, expect } from '@jest/globals';
import { afterTest, eventually, startHost } from '@dsh-tack/testkit';

const OFF = [{ id: 'dsh-channels', disabled: true }];

let shared;

/** Call it at the top of a file. Without it, each test boots a host of its own. */
export function shareHost() {
  beforeAll(async () => {
    shared = await startHost({ plugins: ['channels'], rows: OFF });
  });
}

/** A host on which the plugin has no history, with these rows and credentials. */
export async function hostWith({ credentials, rows, script = () => 'OK' }) {
  if (!shared) return startHost({ plugins: ['channels'], credentials, rows, script });

  const host = shared;
  // The web page keeps each session that it has opened.
  if (await host.evaluate((ctx) => ctx.agents.list().length > 0)) await host.restart();
  afterTest(() => tidy(host));
  host.model.script = script;
  for (const [ref, value] of Object.entries(credentials)) {
    host.watchSecret(value);
    await host.evaluate((ctx, pair) => ctx.credentials.set(...pair), [ref, value]);
  }
  await host.setRows(rows(host.workspace));
  await eventually(() => host.call('dsh-channels/status'));
  return host;
}

export async function turnOff(host) {
  await host.setRows(OFF);
  // The plugin closes its storage last.
  await eventually(async () =>
    expect(await host.evaluate((ctx) => ctx.get('storageDomain').get('dsh_channels')?.name)).toBeUndefined(),
  );
}

async function tidy(host) {
  // A test that failed may have left it down.
  await host.evaluate(() => undefined).catch(() => host.start());
  await host.evaluate(async ({ settings }) => {
    for (const { ns, user } of settings.describe()) if (user) await settings.replace(ns, {});
  });
  await turnOff(host);

  const problems = await host.audit();
  host.model.requests.length = 0;
  const files = (await readdir(host.workspace)).map((name) => join(host.workspace, name));
  for (const path of [...files, join(host.home, 'storages/dsh_channels.json')])
    await rm(path, { recursive: true, force: true });
  expect(problems).toEqual([]);
}
