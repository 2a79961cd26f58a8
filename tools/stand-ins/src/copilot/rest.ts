/** GitHub's REST API: the user, and Copilot's two endpoints. The exchange's reply is synthetic: none has been recorded. */
import type { IncomingMessage } from 'node:http';
import { sendJson, type RequestHandler } from '../server/index.ts';
import { quotaOf } from './billing.ts';
import type { World } from './world.ts';

export class Rest {
  /** An exchanged token lasts five minutes longer. */
  refreshInSeconds = 1500;
  /** Whether the exchange's reply has `endpoints`, which is optional. */
  namesHost = true;
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
  }

  readonly handle: RequestHandler = (request, response) => sendJson(response, ...this.#answer(request));

  #answer(request: IncomingMessage): [status: number, body: object] {
    const world = this.#world;
    const route = world.routeOf(request);
    const token = world.tokenOf(request, /^(?:token|bearer)$/i);
    if (!token || token.kind === 'tid' || world.now() > token.expiresAt) {
      return [401, { message: 'Bad credentials' }];
    }

    const { account } = token;
    if (route === 'GET /user') return [200, { id: account.id, login: account.login, type: 'User' }];
    if (route === 'GET /copilot_internal/user') {
      return [
        200,
        {
          login: account.login,
          copilot_plan: account.plan,
          token_based_billing: account.billing !== 'requests',
          quota_reset_date: account.resetDate,
          endpoints: { api: world.hosts[account.profilePlan ?? account.plan] },
          quota_snapshots: { premium_interactions: quotaOf(account) },
        },
      ];
    }
    if (route !== 'GET /copilot_internal/v2/token' || token.kind === 'gho') {
      return [404, { message: 'Not Found' }];
    }
    if (!account.hasSeat) {
      const details = { notification_id: 'no_copilot_access' };
      return [
        403,
        {
          message: 'No access to GitHub Copilot found.',
          error_details: details,
        },
      ];
    }
    const lifetimeMs = (this.refreshInSeconds + 300) * 1000;
    return [
      200,
      {
        token: world.issue('tid', account, lifetimeMs),
        expires_at: Math.floor((world.now() + lifetimeMs) / 1000),
        refresh_in: this.refreshInSeconds,
        ...(this.namesHost && { endpoints: { api: world.hosts[account.plan] } }),
      },
    ];
  }
}
