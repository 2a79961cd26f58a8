/** The soak's host: two accounts, two sessions on each protocol and two on Auto, with a limit that they often reach. */
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { chatModel, CLIENT_IDS, newAccount, startCopilot } from '@dsh-tack/stand-ins/copilot';
import type { Account, CopilotStandIn, ModelEntry, Script } from '@dsh-tack/stand-ins/copilot';
import { afterTest, eventually, startHost, type TestHost } from '@dsh-tack/testkit';
import { PROTOCOLS } from '../beside-stock.ts';
import { Lane, type Mishap } from './lane.ts';

const PROMPT_LIMIT = 32_000;
const CATEGORIES = ['lightweight', 'versatile', 'powerful'];
const CHOICES = [...PROTOCOLS.map(({ model }) => model), 'auto-balance'];
const TAG = /<lane \d+>/;

const MODELS = PROTOCOLS.map(({ model, path }, index): ModelEntry => {
  const entry = chatModel(model, model, [path], {
    adaptive_thinking: true,
    reasoning_effort: ['low', 'high'],
  });
  const limits = { ...entry.capabilities.limits, max_prompt_tokens: PROMPT_LIMIT };
  return {
    ...entry,
    model_picker_category: CATEGORIES[index] ?? '',
    capabilities: { ...entry.capabilities, limits },
  };
});

/** A summary keeps the tag too. The last character has several bytes, so that a cut can fall inside it. */
const script: Script = ({ body: { messages }, toolNames }) => {
  const last = messages.at(-1);
  if (toolNames.length > 0 && last?.role === 'user' && last.content.includes('Use a tool.'))
    return { text: '好', toolCalls: [{ name: 'read', arguments: { file_path: 'notes.txt' } }] };
  return `${TAG.exec(messages.map(({ content }) => content).join())?.[0] ?? ''} 好`;
};

export interface Rig {
  readonly host: TestHost;
  readonly lanes: readonly Lane[];
  /** The mishaps that requests have met, by their path. */
  readonly met: ReadonlyMap<string, Set<Mishap>>;
}

export async function startRig(seed: string): Promise<Rig> {
  const copilot = await startCopilot({ script });
  afterTest(() => copilot.close());
  const { login, rest, individual } = copilot.servers;
  const addresses = { loginBaseUrl: login.url, githubApiBaseUrl: rest.url, apiBaseUrl: individual.url };
  const config = { ...addresses, chatStreamIdleTimeoutMs: 400, localDiagnostics: true };
  const host = await startHost({ plugins: ['github-copilot'], rows: [{ id: 'github-copilot', config }] });
  await writeFile(join(host.workspace, 'notes.txt'), 'A line of notes.\n'.repeat(50));

  const accounts: string[] = [];
  for (const name of ['at-home', 'at-work'])
    accounts.push(await signIn(host, copilot, newAccount({ login: name, models: MODELS })));
  const lanes: Lane[] = [];
  for (const model of [...CHOICES, ...CHOICES]) {
    const session = await host.newSession();
    await session.selectModel('copilot', model, model.startsWith('auto') ? undefined : 'high');
    lanes.push(new Lane(host, session, accounts, `<lane ${lanes.length}>`, seed));
  }

  const met = new Map(PROTOCOLS.map(({ path }) => [path, new Set<Mishap>()]));
  copilot.chats.faultFor = ({ conversation: { items }, path }) => {
    copilot.chats.log.length = 0;
    const mishap = lanes.find(({ tag }) => items.some(({ text }) => text.includes(tag)))?.takeMishap();
    if (mishap) met.get(path)?.add(mishap);
    return mishap?.fault;
  };
  return { host, lanes, met };
}

type SignIn = Record<'userCode' | 'phase' | 'account', string>;

async function signIn(host: TestHost, { login }: CopilotStandIn, account: Account): Promise<string> {
  const progress = async (): Promise<SignIn> =>
    ((await host.call('github-copilot/status')) as { signIn: SignIn }).signIn;
  login.intervalSeconds = 0.05;
  await host.call('github-copilot/startSignIn', { clientId: CLIENT_IDS.oauthApp, domain: 'github.com' });
  login.decide((await progress()).userCode, account);
  return eventually(async () => {
    const { phase, account: id } = await progress();
    if (phase !== 'done') throw new Error(`The sign-in is ${phase}.`);
    return id;
  });
}
