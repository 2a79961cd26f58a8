/** The tool that gives the profile of a user or an organisation. */
import * as z from 'zod';
import { fromGitHub, hasStatus, Refusal } from '../api/errors.ts';
import { clipped, counted, day, joined, lines, untrusted } from '../results/text.ts';
import { githubTool } from '../tools/tool.ts';

const MAX_PROFILE_CHARS = 1500;

export const getUser = githubTool({
  name: 'github_get_user',
  description: "Get a GitHub user's or org's profile.",
  parameters: z.strictObject({
    login: z
      .string()
      .trim()
      .overwrite((login) => login.replace(/^@/, ''))
      .regex(/^\w[\w-]{0,99}(?:\[bot\])?$/, 'Give the login alone, such as "octocat"'),
  }),
  access: 'read',
  switch: 'enablePeopleTools',
  isUnbounded: true,
  intent: ({ login }) => `read the profile of ${login}.`,

  async run({ login: username }, { rest }) {
    const { data } = await rest('GET /users/{username}', { username }).catch((error: unknown) => {
      if (!hasStatus(error, 404)) throw error;
      throw new Refusal(404, `No user or organisation is called ${username}. Try github_search_users.`);
    });
    const { login, type, name, bio, company, location, blog, email } = fromGitHub(data, 'login');
    const { public_repos, followers, created_at } = data;
    return { login, type, name, bio, company, location, blog, email, public_repos, followers, created_at };
  },

  render(user) {
    const { name, company, location, blog, email, bio } = user;
    const profile = Object.entries({
      Name: name,
      Company: company,
      Location: location,
      Website: blog,
      Email: email,
      Bio: bio,
    });
    const filledIn = lines(...profile.map(([label, text]) => text && `${label}: ${text}`));
    return lines(
      joined(
        ', ',
        `${user.type} ${user.login}`,
        counted(user.public_repos, 'public repository', 'public repositories'),
        counted(user.followers, 'follower'),
        `since ${day(user.created_at)}`,
      ),
      filledIn && untrusted(clipped(filledIn, MAX_PROFILE_CHARS)),
    );
  },
});
