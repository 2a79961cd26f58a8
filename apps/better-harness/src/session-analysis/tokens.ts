/** Adds up token counts, keeping track of where they came from and where they were missing. */
import { observed, sum, unknown, valueOf, type Total } from '@dsh-tack/evidence';
import { perToken, TOKEN_KINDS, type PerToken, type Usage } from '../transcripts/summary.ts';

interface Column {
  value: number | null;
  incomplete: boolean;
}

export class TokenTally {
  readonly #bySource = new Map<string, PerToken<Column>>();

  add({ source, tokens }: Usage): void {
    const columns =
      this.#bySource.get(source) ?? perToken<Column>(() => ({ value: null, incomplete: false }));
    this.#bySource.set(source, columns);
    for (const kind of TOKEN_KINDS) {
      const count = tokens[kind];
      const column = columns[kind];
      if (count === null) column.incomplete = true;
      else column.value = (column.value ?? 0) + count;
    }
  }

  /** Each figure with its sources, and the reason if it is unknown or only a lower bound. */
  evidence(): PerToken<Total> {
    return perToken((kind) =>
      sum(
        [...this.#bySource].flatMap(([source, { [kind]: column }]) => [
          ...(column.value === null ? [] : [observed(column.value, source)]),
          ...(column.incomplete ? [unknown(`Some requests have only ${source}, with no ${kind}.`)] : []),
        ]),
      ),
    );
  }

  values(): PerToken<number | null> {
    const evidence = this.evidence();
    return perToken((kind) => valueOf(evidence[kind]));
  }
}
