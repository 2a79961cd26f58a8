/** Tells which of the messages that enter a session a person asked for, by typing, by a command or by setting a goal. */
import { AsyncLocalStorage } from 'node:async_hooks';
import type { Context } from '@deepseek-ai/cordis';
import type {} from '@deepseek-ai/dsh-agent';
import type {} from '@deepseek-ai/dsh-commands';
import type { UserMessage } from '@deepseek-ai/dsh-llm';
import type { SessionEvent } from '@deepseek-ai/dsh-session';
import { BoundedMap } from '@dsh-tack/evidence';
import { lineageOf } from '@dsh-tack/host';

const MAX_WAITING = 4096;

const ASKS_FOR_A_ROUND = new Set(['create', 'edit', 'resume']);

/** Goals are an optional part of the host, so their types are not at hand. */
interface GoalChange {
  readonly type: 'goal/change';
  readonly data: { readonly operation: string };
}

export class SentPrompts {
  readonly #ctx: Context;
  /** Follows a command's own code, so that a notice which arrives while it runs is not taken for its prompt. */
  readonly #command = new AsyncLocalStorage<{ readonly name: string; mayPrompt: boolean }>();
  readonly #queuedByCommand = new BoundedMap<string, true>(MAX_WAITING);
  /** The sessions whose goal a person has set or resumed since its last round. */
  readonly #freshGoals = new BoundedMap<string, true>(MAX_WAITING);

  constructor(ctx: Context) {
    this.#ctx = ctx;
  }

  /** Hears every event as it is logged. Gives the id of a message that has just entered, if it is a prompt. */
  promptIn(session: string, event: SessionEvent | GoalChange): string | undefined {
    if (event.type === 'user/message') return this.#isPrompt(session, event.data) ? event.data.id : undefined;
    if (event.type === 'command/run') this.#command.enterWith({ name: event.data.name, mayPrompt: true });
    else if (event.type === 'command/done') this.#endCommand();
    else if (event.type === 'goal/change') this.#goalChanged(session, event.data.operation);
    else if (event.type === 'agent/inbox/spliced') {
      for (const message of event.data.inserted) this.#queued(session, message, event.data.target);
    }
    return undefined;
  }

  #isPrompt(session: string, { id, source }: UserMessage): boolean {
    const isFreshRound = (source.kind as string) === 'goal' && this.#freshGoals.delete(session);
    if (this.#queuedByCommand.delete(id) || isFreshRound) return true;
    // A subagent's task has a person's source too. A message typed into that subagent has the page's call id.
    return source.kind === 'user' && ('rpcId' in source || lineageOf(this.#ctx, session).typedByPerson);
  }

  #goalChanged(session: string, operation: string): void {
    if (!ASKS_FOR_A_ROUND.has(operation)) this.#freshGoals.delete(session);
    // A goal that the model sets belongs to the prompt that it is answering.
    else if (this.#ctx.get('agents')?.currentInitiator() === undefined) this.#freshGoals.set(session, true);
  }

  #queued(session: string, { id, source }: UserMessage, target: string): void {
    const command = this.#command.getStore();
    // What a command leaves for the next step in its own name is a notice, such as that of a new permission.
    if (!command?.mayPrompt || (source.kind !== 'user' && target !== 'next-turn')) return;
    this.#queuedByCommand.set(id, true);
    // `/goal` sends its images ahead of the first round, and is still one prompt.
    if (command.name === 'goal') this.#freshGoals.delete(session);
    command.mayPrompt = false;
  }

  #endCommand(): void {
    const command = this.#command.getStore();
    if (command) command.mayPrompt = false;
  }
}
