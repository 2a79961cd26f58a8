/** One search by Copilot, as the calling session's account: find a model that can search, and ask it once. */
import type { WebSearchResult } from '@deepseek-ai/dsh-web';
import { ModelFailure } from '@dsh-tack/host';
import { untilAborted } from '@dsh-tack/http';
import type { Core } from '../core.ts';
import type { Catalog } from '../models/catalog.ts';
import type { CopilotModel } from '../models/model.ts';
import type { Turn } from '../turns/call.ts';
import type { Turns } from '../turns/turns.ts';
import { candidatesOf } from './candidates.ts';
import { Proofs, type Verdict } from './proofs.ts';
import { objectionIn, requestSearch, type RequestParts } from './request.ts';
import { resultOf } from './result.ts';

export interface SearchParts extends Core, RequestParts {
  readonly turns: Turns;
  readonly catalog: Catalog;
}

export interface Asker {
  readonly session: string | undefined;
  /** Of the tool call. */
  readonly signal: AbortSignal | undefined;
  /** Ends this search, at the latest with `signal`. */
  readonly until: AbortSignal | undefined;
}

/** No metadata says which models can search, and a user's query must not be tried on one after another. */
const PROBE_QUERY = 'What is the title of the page at example.com?';

export class CopilotSearch {
  readonly #parts: SearchParts;
  readonly #proofs = new Proofs();

  constructor(parts: SearchParts) {
    this.#parts = parts;
  }

  async search(asker: Asker, query: string): Promise<WebSearchResult> {
    const { turns, tokens } = this.#parts;
    const turn = await turns.of(asker.session);
    try {
      return await this.#searchAs(turn, asker, query);
    } catch (error) {
      // An account that was signed out meanwhile is the failure that counts, since it bars the fallback.
      await untilAborted(tokens.of(turn.account), asker.signal);
      throw error;
    }
  }

  async #searchAs(turn: Turn, asker: Asker, query: string): Promise<WebSearchResult> {
    const { account, settings } = turn;
    const models = await untilAborted(this.#parts.catalog.listNow(account), asker.until);
    const candidates = candidatesOf(models, settings);
    const model = settings.probe ? await this.#firstProven(turn, candidates, asker) : candidates[0];
    try {
      const items = await within(turn, 'idleTimeoutMs', asker.until, (bounded) =>
        requestSearch(this.#parts, turn, model, query, bounded),
      );
      return resultOf(items, settings);
    } catch (error) {
      if (objectionIn(error) !== undefined) this.#proofs.forget(model);
      throw error;
    }
  }

  #firstProven(turn: Turn, candidates: readonly CopilotModel[], asker: Asker): Promise<CopilotModel> {
    return within(turn, 'probeTimeoutMs', asker.until, async (bounded) => {
      const objections: string[] = [];
      for (const model of candidates) {
        const probe = (): Promise<Verdict> =>
          requestSearch(this.#parts, turn, model, PROBE_QUERY, bounded).then(
            () => ({ objection: undefined }),
            (error: unknown) => {
              const objection = objectionIn(error);
              if (objection === undefined) throw error;
              return { objection };
            },
          );
        const { objection } = await untilAborted(this.#proofs.of(model, asker.signal, probe), bounded);
        if (objection === undefined) return model;
        objections.push(`${model.id} (${objection})`);
      }
      throw new ModelFailure({
        code: 'SEARCH_UNSUPPORTED',
        message: `The test search failed on ${objections.join(', ')}, so the query was not sent. Name another model in searchModel, or refresh the models to test again.`,
      });
    });
  }
}

async function within<Result>(
  { settings }: Turn,
  key: 'idleTimeoutMs' | 'probeTimeoutMs',
  signal: AbortSignal | undefined,
  run: (bounded: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const deadline = AbortSignal.timeout(settings[key]);
  try {
    return await run(signal ? AbortSignal.any([signal, deadline]) : deadline);
  } catch (error) {
    if (!deadline.aborted) throw error;
    throw new ModelFailure({
      code: 'TIMEOUT',
      message: `Copilot did not finish searching within ${settings[key]} ms. Try again, or raise ${key}.`,
    });
  }
}
