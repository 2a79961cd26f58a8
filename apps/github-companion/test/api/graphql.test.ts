import { expect, test } from '@jest/globals';
import { connectTo, READ_ONLY_TOKEN, SITE, startGitHub, TOKEN } from '../companion.ts';

const NAME =
  'query ($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { nameWithOwner description } }';

test('failures inside a reply of status 200 are refusals, and only a query is resent', async () => {
  const standIn = await startGitHub({ 'acme/site': { description: 'A shop' } });
  const github = await connectTo(standIn);
  standIn.failNext(/graphql/, 'bad-gateway');
  expect((await github.query(NAME, SITE)).data.repository.description).toBe('A shop');
  standIn.failNext(/graphql/, 'bad-gateway');
  await expect(github.mutate(NAME, SITE)).rejects.toThrow('Outcome unknown');
  await expect(github.query(NAME, { ...SITE, repo: 'typo' })).rejects.toMatchObject({ status: 404 });

  standIn.world.isSparse = true;
  expect((await github.query(NAME, SITE)).data.repository).toEqual({
    nameWithOwner: 'acme/site',
    description: null,
  });
  expect((await github.rest('GET /repos/{owner}/{repo}', SITE)).data).not.toHaveProperty('visibility');

  standIn.world.usage.get(`${TOKEN} graphql`).used = 5000;
  await expect(github.query(NAME, SITE)).rejects.toThrow(/rate limit is used up.*in 6[01] min/);
});

test('a rename does not lead out of the allowlist, by REST or by GraphQL', async () => {
  const standIn = await startGitHub({
    'acme/vault': { formerNames: ['acme/site'] },
    'acme/new': { formerNames: ['acme/old'] },
  });
  const github = await connectTo(
    standIn,
    { allowedRepositories: 'Acme/Site, https://github.com/acme/old.git acme/new' },
    READ_ONLY_TOKEN,
  );
  const refused = { status: 403, code: 'repository_not_allowed' };
  await expect(github.rest('GET /repos/{owner}/{repo}', { ...SITE, repo: 'vault' })).rejects.toMatchObject(
    refused,
  );
  expect(standIn.requests).toEqual([]);

  await expect(
    github.rest('POST /repos/{owner}/{repo}/issues', { ...SITE, title: 'x' }),
  ).rejects.toMatchObject(refused);
  expect(standIn.requests.map(({ method, status }) => `${method} ${status}`)).toEqual([
    'POST 307',
    'GET 200',
  ]);
  await expect(github.query(NAME, SITE)).rejects.toMatchObject(refused);
  expect((await github.rest('GET /repos/{owner}/{repo}/issues', { ...SITE, repo: 'old' })).data).toEqual([]);
});
