/** What is kept for each session, and what a session starts with. */
import type { SessionHeader } from '@deepseek-ai/dsh-session';
import * as z from 'zod';
import { isSeeded } from '@dsh-tack/host';

export const standingSchema = z.object({
  format: z.literal(1),
  on: z.boolean(),
  /** Whether the user set `on`, and not the default. */
  chosen: z.boolean(),
  /** Reasoning up to this time is void, since Copilot has refused some of it. */
  refusedThrough: z.number().nullable(),
});

export type Standing = Readonly<z.output<typeof standingSchema>>;

export const NOT_ENROLLED: Standing = { format: 1, on: false, chosen: false, refusedThrough: null };

export interface Default {
  readonly on: boolean;
  /** When the default came into force. Sessions from before it are never enrolled unasked. */
  readonly epoch: number;
}

export function standingOfNew(header: SessionHeader, { on, epoch }: Default): Standing {
  return { ...NOT_ENROLLED, on: on && header.createdAt >= epoch && !isSeeded(header) };
}

/** The user's choice was about the history that the fork now holds. The default was only for new ones. */
export function standingOfFork(origin: Standing): Standing {
  return { ...origin, on: origin.on && origin.chosen };
}
