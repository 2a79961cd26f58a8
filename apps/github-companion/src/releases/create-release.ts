/** The tool that makes a release, and its tag if that is new. */
import * as z from 'zod';
import { guardCost } from '../actions/cost-guard.ts';
import type { GitHub } from '../api/connector.ts';
import { hasStatus, Refusal } from '../api/errors.ts';
import { confirmed, once, RECOVERED } from '../api/once.ts';
import { rememberShown, requireAsShown } from '../approval/as-shown.ts';
import { joined, lines, shortSha } from '../results/text.ts';
import { fullName, refField, repositoryFields, textField } from '../tools/arguments.ts';
import { githubTool } from '../tools/tool.ts';
import { publishedRelease } from './find-release.ts';
import { planRelease, type Plan } from './plan.ts';
import { recentReleases, summarise, tagField, type Release } from './release.ts';
import { TagCooldown } from './tag-cooldown.ts';

const parameters = z.strictObject({
  ...repositoryFields,
  tag: tagField,
  target: refField.optional().describe('Branch or SHA for a new tag'),
  name: textField(255).trim().exactOptional(),
  body: textField(125_000).exactOptional(),
  generate_notes: z.boolean().optional(),
  draft: z.boolean().optional(),
  prerelease: z.boolean().optional(),
  latest: z.boolean().optional(),
});

type Wanted = z.output<typeof parameters>;

const cooldown = new TagCooldown();

export const createRelease = githubTool({
  name: 'github_create_release',
  description: 'Publish a release.',
  parameters,
  access: 'write',
  switch: 'enableGitDataTools',
  advice:
    'See CI pass first. Without `target`, a new tag goes on the head of the default branch. Give `latest: false` for a fix to an older version.',

  async intent(wanted, github) {
    const { tag, target, name, body, generate_notes, draft, prerelease, latest } = wanted;
    const { sha, isNewTag } = await prepare(wanted, github);
    rememberShown(wanted, { 'The commit to release': sha }, github);
    const kind = prerelease ? 'prerelease' : 'release';
    const commit = isNewTag ? `a new tag on ${target ?? 'the default branch'}` : 'the existing tag';
    return joined(
      '. ',
      `in ${fullName(wanted)}, ${draft ? 'draft' : 'publish'} the ${kind} ${tag}, from ${commit} at ${shortSha(sha)}`,
      !draft && !prerelease && `It ${latest === false ? 'does not become' : 'becomes'} the latest`,
      generate_notes && 'GitHub adds generated notes',
      name && `Title: “${name}”`,
      body ? `Text: “${body}”` : 'It has no text of its own.',
    );
  },

  async run(wanted, github) {
    const plan = await prepare(wanted, github);
    requireAsShown(wanted, { 'The commit to release': plan.sha }, github);
    const { made, recovered } = await once({
      send: () => send(wanted, plan, github),
      find: () => findMade(wanted, plan, github),
      howToCheck: `Look for ${wanted.tag} with github_list_releases before you try again.`,
    });
    // A draft makes no tag, and so starts no workflow.
    if (!made.draft) cooldown.start(placeOf(wanted, github), wanted.tag);
    const warnings = [
      plan.warning,
      plan.draftIds.length > 0 && `An earlier draft of ${wanted.tag} is still there.`,
    ];
    return {
      ...summarise(made),
      repository: fullName(wanted),
      sha: plan.sha,
      url: made.html_url,
      recovered,
      warnings: warnings.filter((warning) => typeof warning === 'string'),
    };
  },

  render: ({ kind, tag, repository, sha, url, recovered, warnings }) =>
    lines(
      `${kind === 'draft' ? 'Saved' : 'Published'} ${kind} ${tag} of ${repository} at ${shortSha(sha)}`,
      url,
      recovered && RECOVERED,
      ...warnings.map((warning) => `Warning: ${warning}`),
    ),
});

async function prepare(wanted: Wanted, github: GitHub): Promise<Plan & { warning: string | undefined }> {
  cooldown.require(placeOf(wanted, github), wanted.tag, github.settings);
  const [plan, warning] = await Promise.all([planRelease(wanted, github), guardCost(wanted, github)]);
  return { ...plan, warning };
}

async function send(wanted: Wanted, { sha }: Plan, { rest }: GitHub): Promise<Release> {
  const {
    tag,
    target,
    generate_notes = false,
    draft = false,
    prerelease = false,
    latest,
    ...others
  } = wanted;
  try {
    const { data } = await rest('POST /repos/{owner}/{repo}/releases', {
      ...{ ...others, tag_name: tag, target_commitish: sha, draft, prerelease },
      generate_release_notes: generate_notes,
      ...(latest !== undefined && { make_latest: latest ? 'true' : 'false' }),
    });
    return confirmed(data, 'tag_name');
  } catch (error) {
    if (!hasStatus(error, 404)) throw error;
    const message = `The token may not make this release in ${fullName(wanted)}. It takes push access, and the workflow permission too if the commit's workflow files differ from the default branch's.`;
    throw new Refusal(404, message);
  }
}

async function findMade(wanted: Wanted, { draftIds }: Plan, github: GitHub): Promise<Release | undefined> {
  if (!wanted.draft) return publishedRelease(wanted, wanted.tag, github);
  const recent = await recentReleases(wanted, github);
  return recent.find(({ tag_name, id }) => tag_name === wanted.tag && !draftIds.includes(id));
}

function placeOf(wanted: Wanted, { site }: GitHub): string {
  return `${site.name}/${fullName(wanted)}`;
}
