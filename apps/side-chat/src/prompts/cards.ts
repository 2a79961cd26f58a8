/** What one agent waits for the user to decide. The cards live on the host, so every page shows the same. */
import type { Prompt } from '@dsh-tack/host';
import type { Reply } from '../contract.ts';
import { MODE_ASKS } from '../modes/policy.ts';
import type { Feed } from '../transcript/feed.ts';
import type { PromptCard } from '../transcript/state.ts';
import { callCard, type Presenters } from '../transcript/tool-cards.ts';
import { answersTo, badAnswer } from './answers.ts';

export class Cards {
  readonly #feed: Feed;
  readonly #presenters: Presenters;
  readonly #open = new Map<string, { readonly prompt: Prompt; readonly card: PromptCard }>();

  constructor(feed: Feed, presenters: Presenters) {
    this.#feed = feed;
    this.#presenters = presenters;
  }

  show(prompt: Prompt): void {
    const promptId = crypto.randomUUID();
    this.#open.set(promptId, { prompt, card: cardOf(promptId, prompt, this.#presenters) });
    this.#publish();
    void prompt.ended.then(() => {
      this.#open.delete(promptId);
      this.#publish();
    });
  }

  /** Gives whether this reply was the first. */
  async answer(promptId: string, reply: Reply): Promise<boolean> {
    const prompt = this.#open.get(promptId)?.prompt;
    if (prompt === undefined) return false;
    if (reply.kind === 'refuse') return prompt.refuse();
    if (reply.kind === 'allow' && prompt.kind === 'approval') return prompt.allow();
    if (reply.kind === 'answers' && prompt.kind === 'questions') {
      return prompt.answer(answersTo(prompt.questions, reply.answers));
    }
    throw badAnswer();
  }

  async rejectApprovals(): Promise<void> {
    const approvals = [...this.#open.values()].filter(({ prompt }) => prompt.kind === 'approval');
    await Promise.all(approvals.map(({ prompt }) => prompt.refuse()));
  }

  #publish(): void {
    this.#feed.set({ prompts: [...this.#open.values()].map(({ card }) => card) });
  }
}

function cardOf(promptId: string, prompt: Prompt, presenters: Presenters): PromptCard {
  if (prompt.kind === 'questions') return { kind: 'questions', promptId, questions: prompt.questions };
  const { toolName, reason = '', arguments: input } = prompt;
  const card = callCard(presenters(toolName), input);
  return {
    kind: 'approval',
    promptId,
    toolName,
    reason: reason === MODE_ASKS ? '' : reason,
    input: input === undefined ? null : JSON.stringify(input, undefined, 2),
    ...(card && { card }),
  };
}
