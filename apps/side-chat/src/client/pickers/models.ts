/** The models on offer. Listing can ask their providers, so it is done once and again when the picker opens. */
import type { ModelList } from '../../contract.ts';
import type { ModelChoice } from '../../transcript/view.ts';
import { api } from '../api.ts';
import { Store } from '../store.ts';

class Catalogue extends Store<{ readonly list?: ModelList; readonly error?: Error | undefined }> {
  load(): void {
    api.call('models', {}).then(
      (list) => this.set({ list, error: undefined }),
      (error: unknown) => this.set({ error: error as Error }),
    );
  }
}

export const catalogue = new Catalogue({});

export function isSameModel(left: ModelChoice, right: ModelChoice): boolean {
  return left.provider === right.provider && left.model === right.model;
}
