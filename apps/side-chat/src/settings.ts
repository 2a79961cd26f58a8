/** The `side-chat` settings. */
import * as z from 'zod';
import { HISTORIES, MODES } from './transcript/state.ts';

const MINUTES_IN_A_DAY = 24 * 60;
const MAX_RECENT_TURNS = 50;

const schema = z.object({
  mode: z.enum(MODES).default('read-only').describe('What a new side chat may do.'),
  history: z
    .enum(HISTORIES)
    .default('all')
    .describe('How much of the main session a new side chat starts with.'),
  recentTurns: z.int().min(1).max(MAX_RECENT_TURNS).default(3).describe('How many turns count as recent.'),
  usage: z.enum(['compact', 'detailed']).default('compact').describe('How much the usage line shows.'),
  placement: z
    .enum(['overlay', 'sidebar'])
    .default('overlay')
    .describe('Where the panel opens. A DSH with no right sidebar always uses the overlay.'),
  idleMinutes: z
    .number()
    .min(0)
    .max(MINUTES_IN_A_DAY)
    .default(10)
    .describe("How long an idle chat's agent stays in memory. The next question brings it back."),
});

export type SideChatSettings = z.output<typeof schema>;

export const settingsDefinition = { namespace: 'side-chat', rowId: 'side-chat', schema };
