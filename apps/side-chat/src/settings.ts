/** The `side-chat` settings. */
import * as z from 'zod';

const MINUTES_IN_A_DAY = 24 * 60;

const schema = z.object({
  idleMinutes: z
    .number()
    .min(0)
    .max(MINUTES_IN_A_DAY)
    .default(10)
    .describe("How long an idle chat's agent stays in memory. The next question brings it back."),
});

export type SideChatSettings = z.output<typeof schema>;

export const settingsDefinition = { namespace: 'side-chat', rowId: 'side-chat', schema };
