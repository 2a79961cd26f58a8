/** Every setting of the plugin. Each can be given in the row's config or in the user's settings. */
import * as z from 'zod';
import { credentialRefField, proxyUrlField, serviceUrlField } from '@dsh-tack/settings';
import { creditsFields } from './credits/settings.ts';
import { modelsFields } from './models/settings.ts';
import { clientIdField, domainField } from './sign-in/fields.ts';

const MAX_ACCOUNTS = 20;
const MINUTE_MS = 60_000;
const MAX_TIMER_MS = 2 ** 31 - 1;

const savedAccount = z.object({
  // It becomes part of a credential's name.
  id: z.string().regex(/^[a-z0-9]{1,32}$/),
  domain: domainField,
  clientId: clientIdField,
});

const schema = z.object({
  credentialRef: credentialRefField.optional().describe('The name of an existing GitHub token to use'),
  accounts: z.array(savedAccount).max(MAX_ACCOUNTS).default([]).describe('Written by signing in and out'),
  domain: domainField.default('github.com').describe('Where the account lives'),
  clientId: clientIdField.optional().describe('The app that the sign-in card starts with'),
  scope: z.string().trim().default('read:user').describe('The OAuth scope to ask for'),
  mode: z
    .enum(['auto', 'direct', 'exchange'])
    .default('auto')
    .describe('Whether the GitHub token is sent to Copilot or first exchanged for a short-lived one'),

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
