/**
 * The `bindings` setting, read as people write it.
 * A failure here stops the host, so whatever depends on the platform or the machine is checked when a binding starts.
 */
import * as z from 'zod';
import { RouteError } from '@dsh-tack/host';
import { saying } from '@dsh-tack/host/contract';
import { credentialRefField, serviceUrlField } from '@dsh-tack/settings';
import type { Binding, ChannelSettings } from '../contract.ts';
import { destinationsIn, ownersIn } from './owners.ts';

const MAX_BINDINGS = 50;
const MAX_IDS = 100;

const text = z.string().trim();

/** YAML reads a bare id as a number, and rounds a long one. That is kept visible, for `isRounded`. */
const id = z.union([
  text,
  z.number().transform((value) => (Number.isSafeInteger(value) ? String(value) : value.toExponential())),
]);

const ids = z.union([z.array(id), id.transform((single) => [single])]);

const owners = ids.transform((entries) => ownersIn(entries.join())).pipe(z.array(z.string()).max(MAX_IDS));

const destinations = ids
  .transform((entries) => destinationsIn(entries.join()))
  .pipe(z.array(z.string()).max(MAX_IDS));

const model = z.union(
  [
    z.strictObject({ provider: text, model: text, reasoningEffort: text.optional() }),
    text.regex(/^[^/]+\/.+/, 'Give provider/model').transform((path) => {
      const slash = path.indexOf('/');
      return { provider: path.slice(0, slash), model: path.slice(slash + 1) };
    }),
  ],
  'Give provider/model',
);

const fields = z.looseObject({
  id: id.pipe(z.string().min(1).max(64)).describe('A name for the binding'),
  platform: text.toLowerCase().describe('telegram, discord, imessage or weixin'),
  enabled: z.boolean().default(false).describe('Whether the binding runs'),
  credentialRef: credentialRefField.optional().describe("The name of the bot's token; needed to start"),
  accountId: id.optional().describe('The only account that the token may belong to'),
  owners: owners.default([]).describe('The user ids that may give tasks; everyone else is ignored'),
  destinations: destinations.default([]).describe('The only chats that are served; otherwise any'),
  workspace: text.optional().describe('The folder that the agent works in; needed to start'),
  apiBaseUrl: serviceUrlField.optional().describe("The platform's API, when it is self-hosted"),
  model: model.optional().describe("The model, as provider/model; otherwise the host's default"),
  permissionPreset: text.optional().describe("The permission preset; otherwise the host's default"),
  pollSeconds: z.int().min(1).max(50).optional().describe('How long one request waits for messages'),
  startCursor: id.optional().describe("Where to start in the platform's history, for a cutover"),
  messageContent: z.boolean().optional().describe('Discord: also read messages that do not mention the bot'),
  grpcUrl: serviceUrlField.optional().describe('iMessage: the gRPC server, when it is self-hosted'),
  cdnBaseUrl: serviceUrlField.optional().describe('Weixin: the media server, when it is self-hosted'),
});

/** A key with nothing after it counts as left out. */
function withoutBlanks(entry: unknown): unknown {
  if (typeof entry !== 'object' || entry === null) return entry;
  return Object.fromEntries(Object.entries(entry).filter(([, value]) => value !== null && value !== ''));
}

export const settingsSchema = z.object({
  bindings: z
    .preprocess((list) => list ?? [], z.array(z.preprocess(withoutBlanks, fields)).max(MAX_BINDINGS))
    .refine(
      (list) => new Set(list.map(({ id }) => id)).size === list.length,
      saying({ en: 'Each binding needs its own id', zh: '每个绑定的 id 不能重复' }),
    )
    .default([])
    .describe('Each binding joins one bot to one workspace'),
});

export function bindingNamed({ bindings }: ChannelSettings, bindingId: string): Binding {
  const binding = bindings.find((candidate) => candidate.id === bindingId);
  if (binding === undefined)
    throw new RouteError('not-found', 'There is no such binding. Save it first.', 404);
  return binding;
}

export function isRounded(writtenId: string): boolean {
  return /^-?\d(?:\.\d+)?e\+\d+$/.test(writtenId);
}

/** A misspelt `permissionPreset` must not quietly run the agent with wider rights. */
export function unknownKeysOf(binding: Binding): string[] {
  return Object.keys(binding).filter((key) => !Object.hasOwn(fields.shape, key));
}
