/** A project's CI files, and the kinds of check that each is seen to run. */
import { CHECK_KINDS, checkKindOf } from '../transcripts/checks.ts';
import { invocationsOf } from '../transcripts/invocations.ts';
import type { ProjectFiles } from './files.ts';
import type { ProjectProfile } from './profile.ts';

const FOLDERS = [
  '.github/workflows',
  '.gitea/workflows',
  '.forgejo/workflows',
  '.circleci',
  '.buildkite',
  '.woodpecker',
];
const FILES =
  /^(?:Jenkinsfile|(?:\.gitlab-ci|\.travis|\.drone|\.woodpecker|azure-pipelines|bitbucket-pipelines)\.ya?ml)$/;
const MAX_FILES = 50;
/** What stands before a command, alike in YAML and in a Jenkinsfile, which no one parser would read. */
const LEAD = /^(?:- +)?(?:(?:run|script|command|bash|pwsh): +|(?:sh|bat) +(?=['"]))?['"]?/;

export function ciOf({ top, list, text }: ProjectFiles): ProjectProfile['ci'] {
  const inFolders = FOLDERS.flatMap((folder) => list(folder).map((name) => `${folder}/${name}`));
  const paths = [
    ...inFolders.filter((path) => /\.ya?ml$/.test(path)),
    ...top.filter((name) => FILES.test(name)),
  ];
  return paths.slice(0, MAX_FILES).map((path) => {
    const commands = text(path)
      .split('\n')
      .map((line) => line.trim().replace(LEAD, '').replace(/['"]$/, ''));
    const kinds = new Set(commands.flatMap(invocationsOf).map(checkKindOf));
    return { path, runs: CHECK_KINDS.filter((kind) => kinds.has(kind)) };
  });
}
