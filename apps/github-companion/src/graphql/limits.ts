/** The documents that are not sent whatever the user answers, because they would get round the settings. */
import { Refusal } from '../api/errors.ts';
import type { Switch } from '../tools/switches.ts';
import type { Outline } from './outline.ts';
import { switchOf } from './switch-of.ts';

const MAKES_REPOSITORY = /^(?:(?:create|cloneTemplate)Repository|start(?:Repository|Organization)Migration)$/;

const CREDENTIALS = ['tempCloneToken', 'recoveryCodes'];

/** Each would skip the checks that its own tool makes. */
const HAS_TOOL = new Map([
  ['createCommitOnBranch', 'github_push_files, which keeps the cost guard and shows the user the files'],
  ['mergePullRequest', "github_merge_pull_request, which keeps to the checks and the base's rules"],
]);

export function refuseIfOffLimits(
  { operations, mutations, fields, inputKeys }: Outline,
  variables: object,
  switches: Readonly<Record<Switch, boolean>>,
): void {
  if (operations.length !== 1 || operations.includes('subscription'))
    throw new Refusal(422, 'A call runs exactly one query or mutation. Send each in a call of its own.');
  const credential = CREDENTIALS.find((field) => fields.includes(field));
  if (credential) throw new Refusal(403, `${credential} is a credential, so it is not read. Leave it out.`);

  // In JSON, only a key is followed by a bare quote and a colon.
  const gives = (key: string): boolean =>
    inputKeys.includes(key) || JSON.stringify(variables).includes(`"${key}":`);
  if (!switches.enableCopilotTools && gives('agentAssignment'))
    throw switchedOff('agentAssignment', 'enableCopilotTools');
  for (const name of mutations) {
    if (MAKES_REPOSITORY.test(name)) {
      const message = `${name} is never run, because it creates a repository. github_create_repository makes a private one, if the user turns on enableRepoCreation.`;
      throw new Refusal(403, message, { code: 'mutation_not_allowed' });
    }
    if (name.includes('RepositoryVisibility') || (name.endsWith('Repository') && gives('visibility'))) {
      const message = `${name} is not run, because it bears on who can see a repository. Only the user can change that, on GitHub.`;
      throw new Refusal(403, message, { code: 'mutation_not_allowed' });
    }
    const key = switchOf(name);
    if (!switches[key]) throw switchedOff(name, key);
    const tool = HAS_TOOL.get(name);
    if (tool) throw new Refusal(403, `${name} is never run. Use ${tool}.`, { code: 'mutation_not_allowed' });
  }
}

function switchedOff(name: string, key: Switch): Refusal {
  const message = `${name} is not run while ${key} is off. Only the user can turn that on, in DSH's Settings, under GitHub.`;
  return new Refusal(403, message, { code: 'switched_off' });
}
