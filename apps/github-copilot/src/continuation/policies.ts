/** Visible-history continuation once it is loaded: its parts, and the page's view of them. */
import type { Context } from '@deepseek-ai/cordis';
import type { CommandInvocation, CommandResult } from '@deepseek-ai/dsh-commands';
import { readSession, rootSessionOf, RouteError } from '@dsh-tack/host';
import type { Core } from '../core.ts';
import { compactVisibly } from './compact-command.ts';
import type { SessionPolicy } from './contract.ts';
import { epochOf } from './epoch.ts';
import { Histories } from './histories.ts';
import { Standings } from './standings.ts';
import { choiceIn, inWords } from './switch-command.ts';

export class Policies {
  readonly standings: Standings;
  readonly histories: Histories;
  readonly #ctx: Context;

  constructor(ctx: Context, { settings, activity }: Core, startedAt: number) {
    const epoch = epochOf(ctx, startedAt);
    this.#ctx = ctx;
    this.standings = new Standings(ctx, () => ({ on: settings.get().continuationDefault, epoch }));
    this.histories = new Histories(this.standings);
    // After a call and not before it, where the user would wait for the write.
    activity.on('call', ({ call: { turn } }) => {
      if (turn.rootSession !== undefined) void this.standings.pin(turn.rootSession);
    });
  }

  async of(session: string): Promise<SessionPolicy> {
    const root = rootSessionOf(this.#ctx, session);
    return { on: (await this.standings.of(root)).on, followsParent: root !== session };
  }

  async choose(session: string, on: boolean): Promise<null> {
    const { header } = await readSession(this.#ctx, session).catch(() => {
      throw new RouteError('no-session', 'There is no such session. Reload the page.', 404);
    });
    if (header.origin === 'subagent') {
      throw new RouteError('follows-parent', 'This session follows its main session. Change it there.', 409);
    }
    await this.standings.choose(session, on);
    return null;
  }

  /** With no word, or an unknown one, it says how things stand. */
  async command({ agent, rawInput }: CommandInvocation): Promise<CommandResult> {
    const on = choiceIn(rawInput);
    if (on !== undefined) await this.choose(agent.id, on);
    const text = inWords((await this.of(agent.id)).on);
    return on === undefined && rawInput.trim() !== ''
      ? { kind: 'error', text: `Write on or off. ${text}` }
      : { kind: 'success', text };
  }

  compact(invocation: CommandInvocation): Promise<CommandResult> {
    return compactVisibly(this.#ctx, this.histories, invocation);
  }
}
