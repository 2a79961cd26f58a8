/** Copilot's turns against the same turn on the host's own adapter, and its routes against empty ones. */
import assert from 'node:assert/strict';
import { chatModel, CITED_PAGE, MODELS } from '@dsh-tack/stand-ins/copilot';
import { times, type Inputs } from '../inputs.ts';
import { callTool, routeJobs, runCommand, takeTurn } from '../interfaces.ts';
import type { Probe, Trial } from '../probe.ts';
import type { Rig } from '../rig.ts';
import { sessionWith } from '../sessions.ts';
import { accountProbes } from './copilot-accounts.ts';
import { historyProbes } from './copilot-histories.ts';
import { creditProbes } from './credits.ts';

const PROTOCOLS = {
  'Chat Completions': 'cedar-chat',
  Responses: 'rowan-responses',
  Messages: 'maple-messages',
};
const CHOICES = { ...PROTOCOLS, Auto: 'auto-balance' };

export async function copilotProbes(rig: Rig): Promise<Probe[]> {
  const { host, meter, copilot } = rig;
  const account = await accountOf(rig);
  const answerWith = (text: string[]): void => {
    copilot.chats.log.length = 0;
    copilot.chats.script = host.model.script = () => ({ text });
  };
  const turn = async (model: string, past: string[], reply: string[], inputs: Inputs): Promise<Trial> => {
    answerWith(['OK']);
    const [ours, stock] = [await sessionWith(host, past, model), await sessionWith(host, past)];
    answerWith(reply);
    return {
      ours: () => meter.cpuOf(() => takeTurn(host, ours, inputs.line())),
      floor: () => meter.cpuOf(() => takeTurn(host, stock, inputs.line())),
    };
  };

  return [
    ...Object.entries(CHOICES).map(([name, model]): Probe => ({
      feature: `history on ${name}`,
      via: 'turn',
      isVariant: model !== PROTOCOLS.Responses,
      usual: [100, 'messages'],
      prepare: (size, inputs) =>
        turn(
          model,
          times(size, () => inputs.markdown(150)),
          ['OK'],
          inputs,
        ),
    })),
    ...Object.entries(PROTOCOLS).map(([name, model]): Probe => ({
      feature: `reply on ${name}`,
      via: 'turn',
      isVariant: model !== PROTOCOLS.Responses,
      usual: [200, 'chunks'],
      prepare: (size, inputs) =>
        turn(
          model,
          [],
          times(size, () => `${inputs.line(1)} `),
          inputs,
        ),
    })),
    {
      feature: '/compact',
      via: 'command',
      usual: [50, 'messages'],
      prepare(size, inputs) {
        const past = times(size, () => inputs.markdown(500));
        const compact = (model?: string) => async () => {
          answerWith(['A summary']);
          const session = await sessionWith(host, past, model);
          return meter.cpuOf(() => runCommand(host, session, '/compact'));
        };
        return { ours: compact(PROTOCOLS.Responses), floor: compact() };
      },
    },
    {
      feature: 'web_search',
      via: 'tool',
      usual: [10, 'words'],
      async prepare(size, inputs) {
        const session = await sessionWith(host, [], PROTOCOLS.Responses);
        const search = (): Promise<string> =>
          callTool(host, 'web_search', { queries: [inputs.line(size)] }, session);
        return meter.trial({ ours: async () => assert.ok((await search()).includes(CITED_PAGE.url)) });
      },
    },
    {
      feature: 'quota',
      via: 'route',
      prepare: async () =>
        meter.trial(await routeJobs(host, 'github-copilot/quota', { account, ask: 'now' }, Boolean)),
    },
    {
      feature: 'refresh and list models',
      via: 'route',
      usual: [30, 'models'],
      async prepare(size, inputs) {
        await offerModels(rig, size, inputs);
        const list = await routeJobs(
          host,
          'github-copilot/models',
          { account },
          (models: unknown[]) => models.length >= size,
        );
        const ours = async (): Promise<unknown> => {
          await host.call('github-copilot/refreshModels', { account });
          return list.ours();
        };
        return meter.trial({ ...list, ours });
      },
    },
    {
      feature: '/copilot-doctor',
      via: 'command',
      usual: [30, 'models'],
      async prepare(size, inputs) {
        await offerModels(rig, size, inputs);
        const session = await host.newSession();
        return meter.trial({ ours: () => runCommand(host, session, '/copilot-doctor') });
      },
    },
    ...historyProbes(rig),
    ...(await accountProbes(rig, account)),
    ...(await creditProbes(rig)),
  ];
}

/** Besides the stand-in's own few. */
export async function offerModels(rig: Rig, count: number, inputs: Inputs): Promise<void> {
  rig.copilot.account.models = [
    ...MODELS,
    ...times(count, () => chatModel(inputs.name(), inputs.name(), ['/responses'])),
  ];
  await rig.host.call('github-copilot/refreshModels', { account: await accountOf(rig) });
}

async function accountOf({ host }: Rig): Promise<string> {
  return ((await host.call('github-copilot/status')) as { account: { id: string } }).account.id;
}
