/** What became of one bot's inputs, judged by what the model, the workspace, the chats and the status show. */
import { hash } from 'node:crypto';
import {
  answerOf,
  freshTasksOf,
  marksIn,
  timesIn,
  toolRunsIn,
  type Bot,
  type BotStatus,
  type Fleet,
} from '@dsh-tack/testkit/chats';

export interface Traces {
  readonly isKeyed: boolean;
  /** A task's name, for each time that the model began it or its tool ran. */
  readonly runs: readonly string[];
  readonly toolRuns: readonly string[];
  readonly messages: readonly string[];
  readonly unresolved: BotStatus['unresolved'];
  /** The whole texts that Resend would send. */
  readonly uncertainTexts: readonly string[];
}

type Fate = 'answered' | 'held' | 'interrupted' | 'uncertain' | 'lost';

export type Tally = Readonly<
  Record<Fate | 'inputs' | 'messages' | 'doubledRuns' | 'doubledParts' | 'uncertainWithKey', number>
>;

export async function tracesOf(fleet: Fleet, bot: Bot): Promise<Traces> {
  const { unresolved } = await fleet.statusOf(bot);
  const { outbox } = await fleet.ledgerOf(bot);
  const isListed = (partId: string): boolean =>
    unresolved.some(({ id, state }) => id === partId && state === 'uncertain');
  return {
    isKeyed: bot.isKeyed,
    runs: fleet.host.model.requests.flatMap(freshTasksOf),
    toolRuns: await toolRunsIn(fleet.host.workspace),
    messages: fleet.textsOf(bot),
    unresolved,
    uncertainTexts: await Promise.all(
      outbox.filter(({ id }) => isListed(id)).map(({ content }) => fleet.storedTextOf(content)),
    ),
  };
}

export function tallyOf(names: readonly string[], traces: Traces): Tally {
  const { runs, toolRuns, messages, isKeyed } = traces;
  const fates = names.map((name) => fateOf(name, traces));
  return {
    inputs: names.length,
    messages: messages.length,
    doubledRuns: names.filter((name) => timesIn(runs, name) > 1 || timesIn(toolRuns, name) > 1).length,
    doubledParts: repeatsIn(traces),
    uncertainWithKey: isKeyed ? timesIn(fates, 'uncertain') : 0,
    answered: timesIn(fates, 'answered'),
    held: timesIn(fates, 'held'),
    interrupted: timesIn(fates, 'interrupted'),
    uncertain: timesIn(fates, 'uncertain'),
    lost: timesIn(fates, 'lost'),
  };
}

/** Every paragraph of an answer must be in the chat, or in a part that the status lists. */
function fateOf(name: string, { messages, unresolved, uncertainTexts }: Traces): Fate {
  const state = unresolved.find(({ excerpt }) => excerpt === `task ${name}`)?.state;
  if (state === 'held' || state === 'interrupted') return state;
  const marks = marksIn(answerOf(name));
  const [shown, doubted] = [messages.flatMap(marksIn), uncertainTexts.flatMap(marksIn)];
  if (marks.some((mark) => !shown.includes(mark) && !doubted.includes(mark))) return 'lost';
  return marks.some((mark) => doubted.includes(mark)) ? 'uncertain' : 'answered';
}

/** A part of an answer is known by its paragraphs, however it is split, and a notice by its words. */
function repeatsIn({ messages, unresolved }: Traces): number {
  // Two items can have the same short code by chance, and so notices of the same words.
  const codes = unresolved.map(({ id }) => hash('sha256', id).slice(0, 4));
  const isForSeveral = (notice: string): boolean => timesIn(codes, notice.slice(-4)) > 1;
  const seen = new Set<string>();
  return messages.filter((text) => {
    const marks = marksIn(text);
    const keys = marks.length > 0 || isForSeveral(text) ? marks : [text];
    const known = seen.size;
    for (const key of keys) seen.add(key);
    return seen.size - known < keys.length;
  }).length;
}
