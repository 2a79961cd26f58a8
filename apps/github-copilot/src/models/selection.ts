/** Which model answers a request. A turn keeps the model of its first request, whatever changes meanwhile. */
import type { Context } from '@deepseek-ai/cordis';
import type { GenerateOptions } from '@deepseek-ai/dsh-llm';
import { ModelFailure } from '@dsh-tack/host';
import type { AutoMemory } from '../auto/auto.ts';
import { needsOf } from '../auto/conversation.ts';
import { modeOf } from '../auto/modes.ts';
import type { Choice, SideCall, Turn } from '../turns/call.ts';
import type { Catalog } from './catalog.ts';

export class Selection {
  readonly #ctx: Context;
  readonly #catalog: Catalog;
  readonly #memory: AutoMemory;
  readonly #held = new WeakMap<Turn, Choice>();

  constructor(ctx: Context, catalog: Catalog, memory: AutoMemory) {
    this.#ctx = ctx;
    this.#catalog = catalog;
    this.#memory = memory;
  }

  async choose(turn: Turn, request: GenerateOptions, call: SideCall): Promise<Choice> {
    if (!this.#isConversation(request)) return this.#admit(turn, request, call);
    const choice = this.#held.get(turn) ?? (await this.#admit(turn, request, call));
    this.#held.set(turn, choice);
    refuseUnforeseenImage(choice, request);
    this.#memory.caches.note(turn, choice.model.id, request.messages);
    return choice;
  }

  /** A tool or another plugin may ask a model of its own during a turn. The host logs only the session's route. */
  #isConversation({ purpose, sessionId, model }: GenerateOptions): boolean {
    if (purpose !== undefined || sessionId === undefined) return false;
    return this.#ctx.get('sessions')?.get(sessionId)?.requestHeader()?.config.model === model;
  }

  async #admit(turn: Turn, request: GenerateOptions, call: SideCall): Promise<Choice> {
    const requested = request.model;
    const mode = modeOf(requested);
    if (mode === undefined) {
      if (turn.settings.excludedModelIds.includes(requested)) throw excluded(requested);
      return { model: await this.#catalog.find(turn.account, requested), evidence: { requested } };
    }

    const { answerModel, sideModel } = await import('../auto/auto.ts');
    const asked = { mode, models: await this.#catalog.listNow(turn.account), turn, request, call };
    if (request.purpose !== undefined) return { model: sideModel(asked), evidence: { requested } };
    const { model, auto } = await answerModel(asked, this.#memory);
    return { model, evidence: { requested, auto } };
  }
}

function excluded(id: string): ModelFailure {
  return new ModelFailure({
    code: 'UNKNOWN_MODEL',
    message: `The Copilot model ${id} is excluded. Pick another, or restore it under Settings → GitHub Copilot.`,
  });
}

/** Auto tells the host that it takes images, so a tool can bring one after a text-only model was drawn. */
function refuseUnforeseenImage({ model, evidence }: Choice, request: GenerateOptions): void {
  if (model.vision || evidence.auto === undefined || needsOf(request).imageTypes.length === 0) return;
  throw new ModelFailure({
    code: 'UNSUPPORTED_CONTENT',
    message: `An image arrived after Auto had chosen ${model.id}, which cannot read it. Send “continue”, and Auto will choose a model that can.`,
  });
}
