/** The models that may be asked to search. Only Responses has a hosted tool, and a model's name decides nothing. */
import { ModelFailure } from '@dsh-tack/host';
import type { Policy } from '../auto/choice.ts';
import { cheapestFirst } from '../auto/side-models.ts';
import type { CopilotModel } from '../models/model.ts';

const MAX_CANDIDATES = 3;
/** The pages that a search reads are charged as its prompt. */
const SEARCH_NEEDS = { promptTokens: 8000, imageTypes: [] };

export function candidatesOf(
  models: readonly CopilotModel[],
  policy: Policy & { readonly searchModel: string },
): [CopilotModel, ...CopilotModel[]] {
  const { searchModel, excludedModelIds } = policy;
  const able = models.filter(({ protocol }) => protocol === 'responses');
  const [first, ...others] = searchModel
    ? able.filter(
        // As in a chat, a model that is merely not offered to pickers can be named.
        ({ id, hidden = 'not-offered' }) =>
          id === searchModel && hidden === 'not-offered' && !excludedModelIds.includes(id),
      )
    : cheapestFirst(able, SEARCH_NEEDS, policy).slice(0, MAX_CANDIDATES);
  if (first !== undefined) return [first, ...others];

  throw new ModelFailure({
    code: 'SEARCH_UNSUPPORTED',
    message: searchModel
      ? `The searchModel ${searchModel} is excluded, or is not among this account’s usable Responses models. Name another, or clear it.`
      : 'This Copilot account offers no model that speaks Responses, which search needs. Enable one, or choose another search provider.',
  });
}
