/** The tool that clears or mutes notifications. */
import * as z from 'zod';
import type { GitHub } from '../api/connector.ts';
import { Refusal } from '../api/errors.ts';
import { cited } from '../approval/wording.ts';
import { optionalRepositoryFields, repositoryIn } from '../repositories/optional-repository.ts';
import { counted, joined } from '../results/text.ts';
import { fullName } from '../tools/arguments.ts';
import { githubTool } from '../tools/tool.ts';
import { requireClassicToken } from './classic-token.ts';
import { placeOf, readThread, type Thread } from './inbox.ts';
import { MARKS, markThread, markUnread, type Mark, type Sweep } from './mark-threads.ts';

const parameters = z.strictObject({
  thread_id: z.preprocess(
    String,
    z
      .string()
      .trim()
      .toLowerCase()
      .regex(/^(?:all|\d{1,15})$/, 'Give the id from the list, or "all"'),
  ),
  as: z.enum(MARKS),
  ...optionalRepositoryFields,
});

const STATES: Readonly<Record<Mark, string>> = {
  read: 'read',
  done: 'done',
  mute: 'muted',
  unmute: 'unmuted',
};

export const markNotifications = githubTool({
  name: 'github_mark_notifications',
  description: 'Mark one GitHub notification, or with thread_id "all" every unread one.',
  parameters,
  access: 'write',
  switch: 'enableNotificationTools',
  advice:
    '`done` takes it out of the inbox, and `mute` stops later ones. `repo` narrows "all". Neither `read` nor `done` can be undone from here.',

  async intent(args, github) {
    const thread = await chosenThread(args, github);
    const state = STATES[args.as];
    if (thread)
      return `mark your notification about ${placeOf(thread)} as ${state}: ${cited(thread.title, 120)}`;
    return `mark all your unread notifications of ${reachOf(args, github)} as ${state}.`;
  },

  async run(args, github): Promise<Sweep & { as: Mark; of: string; thread_id: string }> {
    const { as, thread_id } = args;
    const thread = await chosenThread(args, github);
    if (thread === undefined)
      return {
        as,
        thread_id,
        of: reachOf(args, github),
        ...(await markUnread(repositoryIn(args), as, github)),
      };
    await markThread(thread, as, github);
    return { as, thread_id, of: placeOf(thread), marked: 1, state: 'finished' };
  },

  render({ as, of, marked, state }) {
    const what = `${marked === undefined ? 'all notifications' : counted(marked, 'notification')} of ${of} as ${STATES[as]}.`;
    if (state === 'in_background') return `GitHub is still marking ${what} List them later to check.`;
    return joined(
      ' ',
      `Marked ${what}`,
      state === 'more_left' && 'More may be unread: call again, or give repo.',
    );
  },
});

/** Absent for "all". */
async function chosenThread(args: z.output<typeof parameters>, github: GitHub): Promise<Thread | undefined> {
  requireClassicToken(github.token, 'change notifications');
  const repository = repositoryIn(args);
  if (args.thread_id === 'all') {
    if (args.as === 'read' || args.as === 'done') return undefined;
    throw new Refusal(
      422,
      `Only one thread at a time can be ${STATES[args.as]}. Give its id, or use github_star_or_watch for a whole repository.`,
    );
  }
  const thread = await readThread(args.thread_id, github);
  if (repository === undefined || fullName(repository).toLowerCase() === thread.repository.toLowerCase())
    return thread;
  throw new Refusal(
    422,
    `Notification ${args.thread_id} is of ${thread.repository}, not ${fullName(repository)}. Check the id.`,
  );
}

function reachOf(args: z.output<typeof parameters>, { allowlist }: GitHub): string {
  const repository = repositoryIn(args);
  if (repository) return fullName(repository);
  return allowlist.isSet ? 'every allowed repository' : 'every repository';
}
