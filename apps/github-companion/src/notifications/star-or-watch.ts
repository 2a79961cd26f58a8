/** The tool that stars, watches or ignores a repository. Each change is safe to repeat. */
import * as z from 'zod';
import { hasStatus, UnconfirmedWrite } from '../api/errors.ts';
import { confirmed } from '../api/once.ts';
import { fullName, repositoryFields } from '../tools/arguments.ts';
import { githubTool } from '../tools/tool.ts';
import { requireClassicToken } from './classic-token.ts';

const STAR = '/user/starred/{owner}/{repo}';
const SUBSCRIPTION = '/repos/{owner}/{repo}/subscription';

const action = z.enum(['star', 'unstar', 'watch', 'unwatch', 'ignore']);
type Action = z.output<typeof action>;

const ACTIONS: Readonly<Record<Action, { route: string; body?: object; done: string }>> = {
  star: { route: `PUT ${STAR}`, done: 'Starred' },
  unstar: { route: `DELETE ${STAR}`, done: 'Unstarred' },
  watch: { route: `PUT ${SUBSCRIPTION}`, body: { subscribed: true }, done: 'Watching' },
  unwatch: { route: `DELETE ${SUBSCRIPTION}`, done: 'No longer watching or ignoring' },
  ignore: { route: `PUT ${SUBSCRIPTION}`, body: { ignored: true }, done: 'Ignoring' },
};

export const starOrWatch = githubTool({
  name: 'github_star_or_watch',
  description: 'Star or watch a GitHub repo, or stop.',
  parameters: z.strictObject({ ...repositoryFields, action }),
  access: 'write',
  switch: 'enableNotificationTools',
  advice: 'Stars are public. `ignore` silences even mentions, and `unwatch` ends it.',

  intent({ action, ...repository }) {
    const effect = action === 'ignore' ? ', so that not even a mention notifies you' : '';
    return `${action} ${fullName(repository)}${effect}.`;
  },

  async run({ action, ...repository }, { rest, token }) {
    const { route, body } = ACTIONS[action];
    const reply = await rest(route, { ...repository, ...body }).catch((error: unknown) => {
      if (hasStatus(error, 403) && route.endsWith(SUBSCRIPTION))
        requireClassicToken(token, 'change what you watch');
      throw error;
    });
    if (body) confirmed(reply.data as { subscribed: boolean }, 'subscribed');
    else if (reply.status !== 204) throw new UnconfirmedWrite();
    return { full_name: fullName(repository), action };
  },

  render: ({ full_name, action }) => `${ACTIONS[action].done} ${full_name}.`,
});
