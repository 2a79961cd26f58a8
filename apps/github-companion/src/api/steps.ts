/** Makes a write's requests in turn. When one fails, the error tells which were made and which were not. */
import { safeMessage } from '@dsh-tack/credentials';
import { listedInBrief, warningsOf, type Part } from '../results/outcomes.ts';
import { lines } from '../results/text.ts';
import { Refusal, UnconfirmedWrite } from './errors.ts';
import { RECOVERED } from './once.ts';

export interface Step {
  /** What its one request does, such as "resolve the thread". */
  readonly parts: readonly string[];
  make(): Promise<Made>;
}

/** GitHub can accept a request and not do all of it. */
interface Made {
  readonly recovered: boolean;
  /** The parts that it left undone. */
  readonly dropped?: readonly Part[];
  /** Stands in the place of all the parts. */
  readonly warning?: string | undefined;
}

export interface Account {
  readonly done: readonly string[];
  readonly warnings: readonly string[];
  readonly recovered: boolean;
}

export function partsOf(steps: readonly Step[]): string[] {
  return steps.flatMap(({ parts }) => parts);
}

export async function makeInTurn(steps: readonly Step[]): Promise<Account> {
  const made: (Made & Step)[] = [];
  for (const step of steps) {
    const reply = await step.make().catch((error: unknown) => {
      if (steps.length === 1) throw error;
      const { done, warnings } = accountOf(made);
      const account = lines(
        listedInBrief(error instanceof UnconfirmedWrite ? 'Unknown' : 'Failed', step.parts),
        listedInBrief('Done, so do not repeat', done),
        listedInBrief('Not tried', partsOf(steps.slice(made.length + 1))),
        ...warnings,
      );
      throw withAccount(error, account);
    });
    made.push({ ...step, ...reply });
  }
  return accountOf(made);
}

function accountOf(made: readonly (Made & Step)[]): Account {
  const dropped = made.flatMap((step) => step.dropped ?? []);
  const accepted = partsOf(made.filter(({ warning }) => warning === undefined));
  return {
    done: accepted.filter((part) => !dropped.some(({ what }) => what === part)),
    warnings: [...made.flatMap(({ warning }) => warning ?? []), ...warningsOf(dropped)],
    recovered: made.some(({ recovered }) => recovered),
  };
}

/** Keeps the error's kind, which decides how the failure is reported. */
function withAccount(error: unknown, account: string): Error {
  const message = lines(safeMessage(error), account);
  const isOurs = error instanceof Refusal || error instanceof UnconfirmedWrite;
  return isOurs ? Object.assign(error, { message }) : new Error(message);
}

export function renderAccount({ done, warnings, recovered }: Account): string {
  return lines(
    listedInBrief('Done', done),
    recovered && RECOVERED,
    ...warnings.map((warning) => `Warning: ${warning}`),
  );
}
