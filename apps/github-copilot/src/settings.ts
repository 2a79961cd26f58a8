/** Every setting of the plugin. Each can be given in the row's config or in the user's settings. */
import * as z from 'zod';
import { proxyUrlField, serviceUrlField } from '@dsh-tack/settings';
import { accountsFields } from './accounts/settings.ts';
import { budgetFields } from './budget/settings.ts';
import { continuationFields } from './continuation/settings.ts';
import { creditsFields } from './credits/settings.ts';
import { diagnosticsFields } from './diagnostics/settings.ts';
import { modelsFields } from './models/settings.ts';
import { searchFields } from './search/settings.ts';
import { wireFields } from './wire/settings.ts';

const schema = z.object({
  ...accountsFields,

  apiBaseUrl: serviceUrlField.optional().describe("Replaces the address of Copilot's API"),
  githubApiBaseUrl: serviceUrlField.optional().describe("Replaces the address of GitHub's REST API"),
  loginBaseUrl: serviceUrlField.optional().describe("Replaces the address of GitHub's sign-in"),
  proxyUrl: proxyUrlField.default('').describe('Replaces HTTPS_PROXY for this plugin'),

  ...modelsFields,
  ...creditsFields,
  ...searchFields,
  ...diagnosticsFields,
  ...budgetFields,
  ...wireFields,
  ...continuationFields,
});

export type CopilotSettings = z.output<typeof schema>;

export const settingsDefinition = { namespace: 'github-copilot', rowId: 'github-copilot', schema };
