/** The settings of the `github-tools` row. */
import * as z from 'zod';
import { credentialRefField, proxyUrlField, serviceUrlField } from '@dsh-tack/settings';

/** An address as people type it, such as `github.com` or `git.example:8443/api/v3`. */
const BARE_HOST = /^[\w-]+(?:\.[\w-]+)+(?::\d+)?(?:\/|$)/;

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
  enableIssueWrites: z.boolean().default(true).describe('Whether the agent has the tools that change issues'),
});

export type ToolSettings = z.output<typeof schema>;

/** A setting that turns a group of tools on. */
export type Switch = Extract<keyof ToolSettings, `enable${string}`>;

export const TOOL_SETTINGS = { namespace: 'github-tools', rowId: 'github-tools', schema };
