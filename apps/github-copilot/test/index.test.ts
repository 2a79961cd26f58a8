import { beforeAll, expect, test } from '@jest/globals';
import { CLIENT_IDS } from '@dsh-tack/stand-ins/copilot';
import { eventually } from '@dsh-tack/testkit';
import { initiatorsOf, startCopilotHost, useToolOnce } from './copilot-host.ts';

const useCopilot = { id: 'agent-default-model', config: { provider: 'copilot', model: 'rowan-responses' } };

let headless;
beforeAll(async () => {
  headless = await startCopilotHost({ profile: 'headless', rows: [useCopilot] });
});

test('headless: a task runs on credentialRef, and its credits are on disk when the host exits', async () => {
  const rig = headless;
  rig.copilot.chats.script = useToolOnce;
  expect(await rig.host.runHeadless('Greet me')).toMatchObject({ exitCode: 0, stdout: 'It said 你好 🌱\n' });

  const requests = rig.takeRequests();
  expect(initiatorsOf(requests)).toEqual(['user', 'agent']);
  const turns = (await rig.ledger()).filter(({ purpose }) => purpose === 'turn');
  expect(turns.map(({ nanoAiu }) => nanoAiu)).toEqual(requests.map(({ nanoAiu }) => nanoAiu));
});

test('headless: a missing credential is named, with the next step', async () => {
  const rig = headless;
  await rig.reconfigure({ credentialRef: 'NOT_SET' });
  rig.copilot.world.traffic.length = 0;
  const { exitCode, stderr } = await rig.host.runHeadless('Go');
  expect(exitCode).toBe(1);
  expect(stderr).toContain('MISSING_CREDENTIAL: The credential NOT_SET holds no GitHub token. Set it');
  expect(rig.copilot.world.traffic).toEqual([]);
});

test('headless: unconfigured, the plugin is in the way of nothing', async () => {
  const { host } = headless;
  await host.setRows([]);
  expect(await host.runHeadless('Go')).toMatchObject({ exitCode: 0, stdout: 'OK\n' });
});

test('turning the plugin off in the middle of a sign-in leaves no route, timer or socket', async () => {
  const rig = await startCopilotHost({ token: null });
  const { port } = new URL(rig.copilot.servers.login.url);
  const leftovers = () =>
    rig.host.evaluate(
      (ctx, port) => ({
        route: ctx.llm.listProviders().some(({ id }) => id === 'copilot'),
        sockets: process._getActiveHandles().filter(({ remotePort }) => remotePort === port).length,
        timers: process.getActiveResourcesInfo().filter((kind) => kind === 'Timeout').length,
      }),
      Number(port),
    );
  rig.copilot.login.intervalSeconds = 600;
  await rig.call('startSignIn', { clientId: CLIENT_IDS.editor, domain: 'github.com' });
  expect((await leftovers()).route).toBe(true);

  await rig.host.setRows([{ id: 'github-copilot', disabled: true }]);
  await eventually(async () => expect(await leftovers()).toEqual({ route: false, sockets: 0, timers: 0 }));
});
