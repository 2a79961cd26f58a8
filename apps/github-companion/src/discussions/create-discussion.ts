/** The tool that starts a discussion. */
import * as z from 'zod';
import { confirmed, RECOVERED } from '../api/once.ts';
import { lines } from '../results/text.ts';
import { fullName, repositoryFields, textField } from '../tools/arguments.ts';
import { githubTool } from '../tools/tool.ts';
import { categoryNamed, readForum } from './forum.ts';
import { postOnce, RECENT_SELECTION, type Published, type Recent } from './post-once.ts';

const CREATE = `mutation($input: CreateDiscussionInput!) { createDiscussion(input: $input) { discussion { id url } } }`;
const RECENT = `query($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { nameWithOwner
  discussions(first: 10, orderBy: { field: CREATED_AT, direction: DESC }) { ${RECENT_SELECTION} }
} }`;

export const createDiscussion = githubTool({
  name: 'github_create_discussion',
  description: 'Start a discussion.',
  parameters: z.strictObject({
    ...repositoryFields,
    category: z.string().trim().max(100),
    title: textField(256).trim().min(1),
    body: textField(65_536).regex(/\S/, 'GitHub needs some text'),
  }),
  access: 'write',
  switch: 'enableDiscussionTools',

  async intent({ category, title, body, ...repository }, github) {
    const { name } = categoryNamed(category, await readForum(repository, github));
    return `start a discussion in ${fullName(repository)}. Category: ${name}. Title: “${title}”. Text: “${body}”`;
  },

  async run({ category, title, body, ...repository }, github) {
    const forum = await readForum(repository, github);
    const input = { repositoryId: forum.id, categoryId: categoryNamed(category, forum).id, title, body };
    return postOnce({
      body,
      async send() {
        const { data } = await github.mutate<{ createDiscussion: { discussion: Published } }>(CREATE, {
          input,
        });
        return confirmed(confirmed(data.createDiscussion, 'discussion').discussion, 'url');
      },
      async recent() {
        const { data } = await github.query<{ repository: { discussions: Recent } }>(RECENT, repository);
        return data.repository.discussions;
      },
      howToCheck: `Look for it in the discussions of ${fullName(repository)} before you try again.`,
    });
  },

  render: ({ url, recovered }) => lines(`Started the discussion ${url}`, recovered && RECOVERED),
});
