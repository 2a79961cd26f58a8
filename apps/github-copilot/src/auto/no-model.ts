/** Says which hard check left Auto without a model. */
import { ModelFailure } from '@dsh-tack/host';
import type { CopilotModel } from '../models/model.ts';
import { poolOf, type Limits, type Needs } from './eligibility.ts';

export function noModelFor(models: readonly CopilotModel[], needs: Needs, limits: Limits): ModelFailure {
  if (poolOf(models, limits).length === 0) {
    return new ModelFailure({
      code: 'UNKNOWN_MODEL',
      message:
        'Auto has no model to choose from. Restore one under Settings → GitHub Copilot, or pick one yourself.',
    });
  }
  return new ModelFailure({
    code: 'UNSUPPORTED_CONTENT',
    message: `None of Auto’s models reads this conversation’s images (${needs.imageTypes.join(', ')}). Restore one that does under Settings → GitHub Copilot, or start a new session.`,
  });
}
