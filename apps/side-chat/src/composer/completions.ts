/** What `@` and `/` offer. The host's sources need a live agent, for its folder and preset. */
import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type {} from '@deepseek-ai/dsh-file-reference';
import type {} from '@deepseek-ai/dsh-session-reference';
import type {} from '@deepseek-ai/dsh-skill';
import { agentService, createLog } from '@dsh-tack/host';
import { CHAT_COMMANDS, type ChatCommand } from '../commands/names.ts';
import type { Completion } from '../replies.ts';

const MAX_OF_A_KIND = 20;

const COMMAND_DETAILS: Readonly<Record<ChatCommand, string>> = {
  compact: "Summarise this chat's older history",
  'catch-up': 'Learn what the main session has done since',
  keep: 'Keep this chat as a session',
  new: 'Start another side chat',
};

interface Lookup {
  readonly ctx: Context;
  readonly agent: Agent;
  readonly query: string;
  readonly signal: AbortSignal;
}

/** A source that fails leaves the others. */
export async function complete(
  trigger: '@' | '/',
  { agent, ...lookup }: Omit<Lookup, 'agent'> & { readonly agent: Agent | undefined },
): Promise<Completion[]> {
  const sources = trigger === '@' ? [files, sessions] : [skills];
  const found = await Promise.all(
    sources.map(async (source) => {
      try {
        return agent ? (await source({ ...lookup, agent })).slice(0, MAX_OF_A_KIND) : [];
      } catch (error) {
        lookup.signal.throwIfAborted();
        createLog(lookup.ctx).warn(`Could not complete ${trigger}`, error);
        return [];
      }
    }),
  );
  const commands = CHAT_COMMANDS.map((name) => slashed('command', name, COMMAND_DETAILS[name]));
  return [...(trigger === '/' ? matching(commands, lookup.query) : []), ...found.flat()];
}

async function files({ ctx, agent, query, signal }: Lookup): Promise<Completion[]> {
  const { formatFileMention } = await import('@deepseek-ai/dsh-file-reference');
  // A path with spaces is typed after an opening quote.
  const found = (await ctx.get('fileReferences')?.list(agent, query.replace(/^"/, ''), signal)) ?? [];
  return found.flatMap((candidate): Completion[] => {
    const mention = formatFileMention(candidate, false);
    if (mention === undefined) return [];
    const common = { label: candidate.path, detail: '' };
    return [
      candidate.kind === 'directory'
        ? { ...common, kind: 'folder', insert: mention }
        : { ...common, kind: 'file', insert: `${mention} ` },
    ];
  });
}

async function sessions({ ctx, agent, query, signal }: Lookup): Promise<Completion[]> {
  const { formatSessionReferenceMention } = await import('@deepseek-ai/dsh-session-reference');
  const found =
    (await ctx.get('sessionReferenceResolver')?.listCandidates(agent, query, MAX_OF_A_KIND, signal)) ?? [];
  return found.map(({ sessionId, label, cwd = '' }) => ({
    kind: 'session',
    label,
    detail: cwd,
    insert: `${formatSessionReferenceMention({ sessionId, label })} `,
  }));
}

async function skills({ ctx, agent, query }: Lookup): Promise<Completion[]> {
  const registry = agentService(ctx, agent, 'skills');
  const found = (await registry?.list({ cwd: agent.session.header.cwd, scope: agent })) ?? [];
  const invocable = found.filter(({ invocation }) => invocation.userInvocable);
  return matching(
    invocable.map(({ name, description }) => slashed('skill', name, description)),
    query,
  );
}

function slashed(kind: 'command' | 'skill', name: string, detail: string): Completion {
  return { kind, label: name, detail, insert: `/${name} ` };
}

/** The earlier the query is in a name, the better. */
function matching(all: readonly Completion[], query: string): Completion[] {
  const place = ({ label }: Completion): number => label.indexOf(query.toLowerCase());
  return all.filter((one) => place(one) >= 0).sort((left, right) => place(left) - place(right));
}
