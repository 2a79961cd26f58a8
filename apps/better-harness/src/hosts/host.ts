/** What a coding agent's folder under `hosts/` provides. */
import type { AssetSources } from '../assets/sources.ts';
import type { Translated } from '../findings/finding.ts';
import type { GapCode } from '../transcripts/gaps.ts';
import type { Summary } from '../transcripts/summary.ts';

/** What a host's transcripts can show at all. A rule that needs a signal which a host lacks is unobserved there. */
export type Signal =
  'outcomes' | 'usage' | 'permissions' | 'hooks' | 'compactions' | 'skills' | 'outputSizes';

export interface Host {
  /** The value of `--platform`, and the first word of `--<id>-home`. */
  readonly id: string;
  readonly name: string;
  /** The first that is set names the home. */
  readonly homeVariables: readonly string[];
  /** The default home, relative to the user's. */
  readonly homeFolder: string;
  /** Where sessions are kept, relative to the home. */
  readonly sessionsFolder: string;
  readonly signals: readonly Signal[];
  /** What no scan of this host can see. */
  readonly blindSpots: readonly Translated[];
  readonly assets: AssetSources;
  /**
   * The transcripts that may belong to the workspace, from folder listings alone: no file is opened, so a
   * cached scan opens only what changed. Throws if the folder cannot be listed.
   */
  list(sessionsFolder: string, workspaceSpellings: readonly string[]): string[];
  /** Whose transcript it is, from as little of the file as tells. It does not throw. */
  identify(path: string, workspaceSpellings: readonly string[]): Identity | Promise<Identity>;
  /** Throws if the file cannot be read. */
  read(path: string): Summary;
}

export interface Identity {
  readonly id: string | null;
  /** For a subagent with a file of its own: the id of the session, or subagent, that started it. */
  readonly parentId: string | null;
  /** The folder that the session started in. It is only compared, and never shown or kept. */
  readonly cwd: string | null;
  /** Why there is nothing to read. */
  readonly problem: GapCode | null;
}
