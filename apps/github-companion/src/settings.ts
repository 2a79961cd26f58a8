/** The settings of the `github-tools` row. */
import * as z from 'zod';
import { saying } from '@dsh-tack/host/contract';
import { credentialRefField, proxyUrlField, serviceUrlField } from '@dsh-tack/settings';
import { SWITCHES, type Switch } from './tools/switches.ts';

/** An address as people type it, such as `github.com` or `git.example:8443/api/v3`. */
const BARE_HOST = /^[\w-]+(?:\.[\w-]+)+(?::\d+)?(?:\/|$)/;

/** GitHub's own limit for a file. */
const MAX_FILE_BYTES = 100 * 1024 * 1024;

const allowedRepository = z
  .string()
  .trim()
  .overwrite((entry) => entry.replace(/^(?:https?:\/\/)?[\w-]+(?:\.[\w-]+)+\/(?=.+\/)|(?:\.git)?\/?$/g, ''))
  .refine(
    (entry) => /^[\w.-]+\/(?:[\w.-]+|\*)$/.test(entry),
    saying({ en: 'Give owner/name or owner/*', zh: '请填写 owner/name 或 owner/*' }),
  );

const switchFields = Object.fromEntries(
  Object.entries(SWITCHES).map(([key, { isOn, gives }]) => [key, z.boolean().default(isOn).describe(gives)]),
) as Record<Switch, z.ZodDefault<z.ZodBoolean>>;

const schema = z.object({
  credentialRef: credentialRefField
    .default('GITHUB_TOKEN')
    .describe('The name of the credential that holds the token'),
  apiBaseUrl: z
    .string()
    .trim()
    .overwrite((address) => (BARE_HOST.test(address) ? `https://${address}` : address))
    .pipe(serviceUrlField)
    .default('https://api.github.com')
    .describe('The address of github.com, a ghe.com tenant or an Enterprise Server, or of its API'),
  apiVersion: z.iso.date().default('2022-11-28').describe('The version of the REST API to ask for'),
  proxyUrl: proxyUrlField.default('').describe('A proxy for GitHub alone; when empty, HTTPS_PROXY applies'),
  requestTimeoutMs: z.int().min(100).max(600_000).default(30_000).describe('The deadline of one request'),
  maxRetries: z
    .int()
    .min(0)
    .max(5)
    .default(1)
    .describe('How often a request that is safe to repeat is resent'),
  maxPerPage: z.int().min(1).max(100).default(30).describe('The most items that one call fetches of a list'),
  // The host's compaction cuts the middle out of results over 8,192 characters.
  maxResultChars: z
    .int()
    .min(2000)
    .max(48_000)
    .default(8000)
    .describe('The longest text that one call returns'),
  maxFileBytes: z
    .int()
    .min(1)
    .max(MAX_FILE_BYTES)
    .default(262_144)
    .describe('The largest text that one file of a commit may be given as'),
  allowedRepositories: z
    .preprocess(
      (given) => (typeof given === 'string' ? given.match(/[^\s,]+/g) : given) ?? [],
      z.array(allowedRepository).max(500),
    )
    .readonly()
    .default([])
    .describe('The only repositories that the tools reach, each as owner/name or owner/*; when empty, all'),
  workspaceRoot: z
    .string()
    .trim()
    .default('')
    .describe("The folder that clones go into; when empty, the session's workspace"),
  actionsGuardEnabled: z.boolean().default(true).describe('Whether the Actions cost guard is on'),
  actionsGuardRefuseOnInProgress: z
    .boolean()
    .default(true)
    .describe('Whether a commit or release is refused while workflows are running'),
  actionsGuardTagCooldownMinutes: z
    .number()
    .min(0)
    .max(10_080)
    .default(30)
    .describe('How long one tag waits between releases; 0 is off'),
  ...switchFields,
});

export type ToolSettings = z.output<typeof schema>;

export const TOOL_SETTINGS = { namespace: 'github-tools', rowId: 'github-tools', schema };
