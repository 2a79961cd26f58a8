/** The page's operations on a session's policy. */
import * as z from 'zod';
import { takes } from '@dsh-tack/host/contract';

/** What a session's next turn does with reasoning that Copilot would refuse. */
export interface SessionPolicy {
  readonly on: boolean;
  /** True for a subagent or side chat, which cannot choose. */
  readonly followsParent: boolean;
}

const ofSession = z.strictObject({ session: z.string() });

export const continuationContract = {
  sessionContinuation: takes(ofSession).gives<SessionPolicy>(),
  /** Sends nothing to Copilot. A turn that is running keeps its policy. */
  chooseContinuation: takes(ofSession.extend({ on: z.boolean() })).gives(),
};
