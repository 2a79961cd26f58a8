/** Every setting of the plugin. Each can be given in the row's config or in the user's settings. */
import * as z from 'zod';
import { proxyUrlField, serviceUrlField } from '@dsh-tack/settings';
import { accountsFields } from './accounts/settings.ts';
import { creditsFields } from './credits/settings.ts';
import { modelsFields } from './models/settings.ts';

const MINUTE_MS = 60_000;
const MAX_TIMER_MS = 2 ** 31 - 1;

const schema = z.object({
  ...accountsFields,

  apiBaseUrl: serviceUrlField.optional().describe("Replaces the address of Copilot's API"),
  githubApiBaseUrl: serviceUrlField.optional().describe("Replaces the address of GitHub's REST API"),
  loginBaseUrl: serviceUrlField.optional().describe("Replaces the address of GitHub's sign-in"),
  proxyUrl: proxyUrlField.default('').describe('Replaces HTTPS_PROXY for this plugin'),

  ...modelsFields,
  ...creditsFields,

  chatStreamIdleTimeoutMs: z
    .int()
    .min(1)
    .max(MAX_TIMER_MS)
    .default(5 * MINUTE_MS)
    .describe('The longest wait for the next bytes of a reply'),
  chatMaxRequestImageBytes: z
    .int()
    .min(1)
    .default(20 * 1024 * 1024)
    .describe('Older images are left out of a request beyond this size'),
});

export type CopilotSettings = z.output<typeof schema>;

export const settingsDefinition = { namespace: 'github-copilot', rowId: 'github-copilot', schema };
