/** The tool that lists the user's notifications. */
import * as z from 'zod';
import { optionalRepositoryFields, repositoryIn } from '../repositories/optional-repository.ts';
import { day, joined } from '../results/text.ts';
import { listTool } from '../tools/list-tool.ts';
import { requireClassicToken } from './classic-token.ts';
import { inboxPage, placeOf } from './inbox.ts';

export const listNotifications = listTool({
  name: 'github_list_notifications',
  description: 'List your unread GitHub notifications; `all` adds read ones.',
  fields: {
    ...optionalRepositoryFields,
    all: z.boolean().exactOptional(),
    participating: z.boolean().exactOptional(),
  },
  needsToken: true,
  advice:
    'Each line starts with its thread id. It needs a classic token; otherwise search issues for `involves:@me` or `review-requested:@me`.',
  subject: ({ owner, repo, all, participating }) =>
    joined(
      ' ',
      !all && 'unread',
      'notifications',
      repo && `of ${joined('/', owner, repo)}`,
      participating && 'that involve you',
    ),

  fetch({ owner, repo, ...filter }, paging, github) {
    requireClassicToken(github.token, 'read notifications');
    return inboxPage(repositoryIn({ owner, repo }), { ...filter, ...paging }, github);
  },
  line: (thread) =>
    `${thread.thread_id} ${joined(', ', `${thread.type} ${placeOf(thread)}`, thread.reason, !thread.unread && 'read', day(thread.updated_at))}: ${thread.title}`,
});
