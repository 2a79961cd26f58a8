/** What a coding agent's folder under `hosts/` provides. */
import type { GapCode } from '../transcripts/gaps.ts';
import type { Summary } from '../transcripts/summary.ts';

export interface Host {
  /** The value of `--platform`, and the first word of `--<id>-home`. */
  readonly id: string;
  readonly name: string;
  readonly homeVariable: string;
  /** The default home, relative to the user's. */
  readonly homeFolder: string;
  /** Where sessions are kept, relative to the home. */
  readonly sessionsFolder: string;
  /** What no scan of this host can see. */
  readonly blindSpots: readonly string[];
  /** Every session in the folder. Throws if the folder cannot be listed. */
  find(folder: string): Promise<FoundSession[]>;
  /** Throws if the file cannot be read. */
  read(path: string): Summary;
}

export interface FoundSession {
  readonly id: string | null;
  /** The folder that the session started in. It is only compared, and never shown. */
  readonly cwd: string | null;
  readonly path: string;
  /** Why there is nothing to read at `path`. */
  readonly problem: GapCode | null;
}
