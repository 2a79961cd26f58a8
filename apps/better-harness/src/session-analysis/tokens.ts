/** Adds up token counts, keeping track of where they came from and where they were missing. */
import { observed, sum, unknown, valueOf, type Total } from '@dsh-tack/evidence';
import { perToken, type PerToken, type Usage } from '../transcripts/summary.ts';

class Column {
  value = 0;
  known = false;
  incomplete = false;

  add(count: number | null): void {
    if (count === null) {
      this.incomplete = true;
    } else {
      this.value += count;
      this.known = true;
    }
  }
}

export class TokenTally {
  readonly #bySource = new Map<string, PerToken<Column>>();
  readonly #absences = new Set<string>();

  add({ source, tokens }: Usage): void {
    let columns = this.#bySource.get(source);
    if (columns === undefined) this.#bySource.set(source, (columns = perToken(() => new Column())));
    // Spelled out, since a loop over the names is several times slower and this runs for every request.
    columns.inputTokens.add(tokens.inputTokens);
    columns.cacheReadTokens.add(tokens.cacheReadTokens);
    columns.cacheWriteTokens.add(tokens.cacheWriteTokens);
    columns.outputTokens.add(tokens.outputTokens);
  }

  /** Work was done that has no usage at all. */
  addAbsence(reason: string): void {
    this.#absences.add(reason);
  }

  /** Each figure with its sources, and the reason if it is unknown or only a lower bound. */
  evidence(): PerToken<Total> {
    return perToken((kind) =>
      sum([
        ...[...this.#bySource].flatMap(([source, { [kind]: column }]) => [
          ...(column.known ? [observed(column.value, source)] : []),
          ...(column.incomplete ? [unknown(`Some requests have only ${source}, with no ${kind}.`)] : []),
        ]),
        ...[...this.#absences].map(unknown),
      ]),
    );
  }

  values(): PerToken<number | null> {
    const evidence = this.evidence();
    return perToken((kind) => valueOf(evidence[kind]));
  }
}
