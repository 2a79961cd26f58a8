/** The settings of accounts and the sign-in. */
import * as z from 'zod';
import { saying } from '@dsh-tack/host/contract';
import { credentialRefField } from '@dsh-tack/settings';
import { clientIdField, domainField } from '../sign-in/fields.ts';
import { fullPathOf } from './workspaces.ts';

const MAX_ACCOUNTS = 20;
const MAX_BINDINGS = 200;

const savedAccount = z.object({
  // It becomes part of a credential's name.
  id: z.string().regex(/^[a-z0-9]{1,32}$/),
  domain: domainField,
  clientId: clientIdField,
  // Absent until GitHub has said who it is.
  user: z.object({ id: z.int(), login: z.coerce.string() }).optional(),
});

const accountId = z.string().trim().min(1);

export const accountsFields = {
  credentialRef: credentialRefField.optional().describe('The name of an existing GitHub token to use'),
  accounts: z.array(savedAccount).max(MAX_ACCOUNTS).default([]).describe('Written by signing in'),
  defaultAccount: accountId.optional().describe('The id of the account that sessions follow'),
  workspaceAccounts: z
    .record(z.string(), accountId)
    .refine(
      (bound) => Object.keys(bound).every(fullPathOf),
      saying({ en: 'Give each folder by its full path', zh: '请填写每个文件夹的完整路径' }),
    )
    .refine(
      (bound) => Object.keys(bound).length <= MAX_BINDINGS,
      saying({ en: `Bind at most ${MAX_BINDINGS} folders`, zh: `最多绑定 ${MAX_BINDINGS} 个文件夹` }),
    )
    .default({})
    .describe('Folders, each with the id of the only account that sessions inside it may use'),
  domain: domainField
    .default('github.com')
    .describe("Where credentialRef's account lives, and where a sign-in starts"),
  clientId: clientIdField.optional().describe('The app that the sign-in card starts with'),
  scope: z.string().trim().default('read:user').describe('The OAuth scope to ask for'),
  mode: z
    .enum(['auto', 'direct', 'exchange'])
    .default('auto')
    .describe('Whether the GitHub token is sent to Copilot or first exchanged for a short-lived one'),
};
