/** One feature, through one interface that users call. */
import type { Sample } from '../../measurement.ts';
import type { Inputs } from './inputs.ts';

export interface Probe {
  readonly feature: string;
  readonly via: 'tool' | 'route' | 'turn' | 'chat' | 'command' | 'page' | 'CLI';
  /** The usual size of its input, and what that counts. A feature that has no size is only set against its floor. */
  readonly usual?: readonly [size: number, unit: string];
  /** Another probe takes much the same path, so a quick run leaves this one out. */
  readonly isVariant?: boolean;
  readonly prepare: (size: number, inputs: Inputs) => Trial | Promise<Trial>;
}

/** Both give milliseconds of CPU time, and can be repeated. */
export interface Trial {
  /** Throws unless the job was done, so that a quick failure is never a good figure. */
  readonly ours: Sample;
  /** Runs after `ours`, so it can copy what that sent and received. */
  readonly floor: Sample;
}
