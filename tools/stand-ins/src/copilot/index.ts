/** GitHub Copilot on loopback: a server for the sign-in, one for the REST API, and one for each plan's host. */
import { serveOnLoopback, type LoopbackServer } from '../server/index.ts';
import { apiHost } from './api.ts';
import { Chats } from './chats.ts';
import { Login } from './login.ts';
import { Rest } from './rest.ts';
import type { Script } from './script.ts';
import { newAccount, PLANS, World, type Account, type Plan } from './world.ts';

export type { ChatRequest, Fault } from './chats.ts';
export { CLIENT_IDS } from './login.ts';
export { chatModel, MODELS, type ModelEntry } from './models.ts';
export { REFUSALS } from './refusals.ts';
export type { Script, ScriptReply, ScriptRequest } from './script.ts';
export { CITED_PAGE, READ_PAGE } from './searches.ts';
export { newAccount, type Account } from './world.ts';

export interface CopilotStandIn {
  /** Who approves a code on the device page. */
  readonly account: Account;
  readonly world: World;
  readonly login: Login;
  readonly rest: Rest;
  readonly chats: Chats;
  readonly servers: Readonly<Record<'login' | 'rest' | Plan, LoopbackServer>>;
  close(): Promise<void>;
}

export async function startCopilot(
  options: { readonly script?: Script; readonly account?: Partial<Account> } = {},
): Promise<CopilotStandIn> {
  const world = new World();
  const account = newAccount(options.account);
  const login = new Login(world, account);
  const rest = new Rest(world);
  const chats = new Chats();
  chats.script = options.script ?? chats.script;

  const servers = {
    login: await serveOnLoopback(login.handle),
    rest: await serveOnLoopback(rest.handle),
  } as Record<'login' | 'rest' | Plan, LoopbackServer>;
  for (const plan of PLANS) {
    servers[plan] = await serveOnLoopback(apiHost(world, plan, chats));
    world.hosts[plan] = servers[plan].url;
  }

  const close = async (): Promise<void> => {
    await Promise.all(Object.values(servers).map((server) => server.close()));
  };
  return { account, world, login, rest, chats, servers, close };
}
