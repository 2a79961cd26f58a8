/** Lets a subagent use the Copilot model that its parent uses now. The host gives it the one the parent began with. */
import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { LlmCallConfig } from '@deepseek-ai/dsh-llm';
import type { SessionId } from '@deepseek-ai/dsh-session';
import { eventsOf, lineageOf } from '@dsh-tack/host';
import { ROUTE } from './picker.ts';

type Route = Pick<LlmCallConfig, 'provider' | 'model' | 'reasoningEffort'>;

interface Child {
  /** The turn that `route` was settled for. It is absent where the child keeps its own. */
  readonly turn: number;
  readonly route: Route | undefined;
  /** The last route that came from the parent, which the host goes on proposing. */
  readonly followed: Route | undefined;
}

export function followParentModel(ctx: Context, isOn: () => boolean): void {
  const children = new WeakMap<Agent, Child>();

  const parentsRoute = (agent: Agent, proposed: Route): Route | undefined => {
    const { parentId, typedByPerson } = lineageOf(ctx, agent.id);
    const parent = parentId === undefined ? undefined : ctx.get('agents')?.get(parentId as SessionId);
    const route = parent?.session.requestHeader()?.config;
    if (typedByPerson || parent === undefined || route?.provider !== ROUTE) return undefined;
    const followed = children.get(agent)?.followed;
    const inherits = followed
      ? same(proposed, followed)
      : same(proposed, agent.options) && (same(agent.options, parent.options) || hasFollowed(agent));
    return inherits ? route : undefined;
  };

  ctx.on('agent/request', async ({ agent, turn }, next) => {
    const proposed = await next();
    let child = children.get(agent);
    if (child?.turn !== turn) {
      const route = isOn() ? parentsRoute(agent, proposed) : undefined;
      children.set(agent, (child = { turn, route, followed: route ?? child?.followed }));
    }
    if (child.route === undefined) return proposed;
    const { provider, model, reasoningEffort } = child.route;
    const { reasoningEffort: _ownEffort, ...rest } = proposed;
    return { ...rest, provider, model, ...(reasoningEffort && { reasoningEffort }) };
  });
}

function same(left: Agent['options'], right: Agent['options']): boolean {
  return left.provider === right.provider && left.model === right.model;
}

/** After a restart the parent's options are the host's default of the day, so only the child's log can tell. */
function hasFollowed({ session, options }: Agent): boolean {
  // What lies before the descriptor was copied from the parent.
  const last = eventsOf(session).findLast(({ type }) =>
    ['request/header', 'subagent/descriptor'].includes(type),
  );
  return last?.type === 'request/header' && !same(last.data.header.config, options);
}
