/** Makes a write's requests in turn. When one fails, the error tells which were made and which were not. */
import { UnconfirmedWrite } from '../api/errors.ts';
import { RECOVERED } from '../api/once.ts';
import { withAccount } from '../issues/apply-update.ts';
import { listedInBrief } from '../issues/outcomes.ts';
import { lines } from '../results/text.ts';

export interface Step {
  /** Such as "resolve the thread". */
  readonly what: string;
  /** A warning says that GitHub accepted the request and did not do all of it. */
  make(): Promise<{ readonly recovered: boolean; readonly warning?: string | undefined }>;
}

export interface Account {
  readonly done: readonly string[];
  readonly warnings: readonly string[];
  readonly recovered: boolean;
}

export async function makeInTurn(steps: readonly Step[]): Promise<Account> {
  const account = { done: [] as string[], warnings: [] as string[], recovered: false };
  for (const [index, step] of steps.entries()) {
    const { recovered, warning } = await step.make().catch((error: unknown) => {
      const untried = steps.slice(index + 1).map(({ what }) => what);
      const parts = lines(
        listedInBrief(error instanceof UnconfirmedWrite ? 'Unknown' : 'Failed', [step.what]),
        listedInBrief('Done, so do not repeat', account.done),
        listedInBrief('Not tried', untried),
        ...account.warnings,
      );
      throw steps.length > 1 ? withAccount(error, parts) : error;
    });
    account.recovered ||= recovered;
    if (warning === undefined) account.done.push(step.what);
    else account.warnings.push(warning);
  }
  return account;
}

export function renderAccount({ done, warnings, recovered }: Account): string {
  return lines(
    listedInBrief('Done', done),
    recovered && RECOVERED,
    ...warnings.map((warning) => `Warning: ${warning}`),
  );
}
