/** What the page asks about search. The routing itself is saved as settings. */
import * as z from 'zod';
import { takes } from '@dsh-tack/host/contract';

export type SearchSetup =
  | { readonly state: 'on' | 'unsupported' }
  /** `patch` is what to add to `file` to turn it on. */
  | { readonly state: 'off'; readonly file: string; readonly patch: string };

export const searchContract = {
  searchSetup: takes(z.strictObject({})).gives<SearchSetup>(),
};
