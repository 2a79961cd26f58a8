/** The repositories that the tools may reach. An empty list allows all. */
import { Refusal } from './errors.ts';

export class Allowlist {
  /** Each is `owner/name` or `owner/*`, in lower case. */
  readonly entries: readonly string[];

  constructor(entries: readonly string[]) {
    this.entries = entries.map((entry) => entry.toLowerCase());
  }

  get isSet(): boolean {
    return this.entries.length > 0;
  }

  allows(fullName: string): boolean {
    const name = fullName.toLowerCase();
    return !this.isSet || this.entries.includes(name) || this.entries.includes(name.replace(/\/.*/s, '/*'));
  }

  require(fullName: string): void {
    if (this.allows(fullName)) return;
    const message = `${fullName} is not in the allowedRepositories setting. Check the spelling; only the user can change that list.`;
    throw new Refusal(403, message, { code: 'repository_not_allowed' });
  }

  /** For the rows of a list or a search. The note tells the model that it does not see everything. */
  sift<Row>(rows: readonly Row[], nameOf: (row: Row) => string): { rows: Row[]; note: string | undefined } {
    const allowed = rows.filter((row) => this.allows(nameOf(row)));
    const note =
      allowed.length < rows.length ? 'Results outside allowedRepositories are left out.' : undefined;
    return { rows: allowed, note };
  }
}
