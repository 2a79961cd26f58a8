/** One host with all five plugins, each configured and pointed at its stand-ins. */
import { join } from 'node:path';
import type { ChatRig } from '@dsh-tack/stand-ins/chat-rig';
import { startCopilot, type CopilotStandIn } from '@dsh-tack/stand-ins/copilot';
import { startDeepSeekSearch } from '@dsh-tack/stand-ins/deepseek-search';
import { GitHubStandIn } from '@dsh-tack/stand-ins/github';
import { afterTest, APPS, scratchFolder, startHost, type TestHost } from '@dsh-tack/testkit';
import { PLATFORMS } from '@dsh-tack/testkit/chats';
import { Meter } from './meter.ts';

const GITHUB_TOKEN = `ghp_${'b3Nc'.repeat(9)}`;
const SCOPES = ['repo', 'workflow', 'gist', 'project', 'notifications', 'read:org', 'security_events'];
const TOOLSETS = [
  ...['GitDataTools', 'RepoCreation', 'CloneTools', 'ActionsTools', 'TriageTools', 'NotificationTools'],
  ...['DiscussionTools', 'GistTools', 'ProjectTools', 'SecurityTools', 'PeopleTools', 'CopilotTools'],
];

export interface Rig {
  readonly host: TestHost;
  readonly meter: Meter;
  readonly github: GitHubStandIn;
  readonly copilot: CopilotStandIn;
  /** By platform, which is also the id of its binding. */
  readonly chats: ReadonlyMap<string, ChatRig>;
  /** The Copilot CLI home that better-harness reads. */
  readonly transcripts: string;
}

export async function startRig(): Promise<Rig> {
  const github = await GitHubStandIn.start({ tokens: { [GITHUB_TOKEN]: { login: 'acme', scopes: SCOPES } } });
  const copilot = await startCopilot();
  const fallbackSearch = await startDeepSeekSearch('unused');
  const chats = new Map<string, ChatRig>();
  for (const { id, startRig: start } of PLATFORMS) chats.set(id, await start());
  afterTest(() =>
    Promise.all([github, copilot, fallbackSearch, ...chats.values()].map((standIn) => standIn.close())),
  );
  const transcripts = await scratchFolder();
  const { login, rest, individual } = copilot.servers;

  const host = await startHost({
    plugins: APPS,
    settings: { 'web-search-deepseek': { baseURL: fallbackSearch.url } },
    credentials: {
      GITHUB_TOKEN,
      COPILOT_GITHUB_TOKEN: copilot.world.issue('gho', copilot.account),
      ...Object.fromEntries(Array.from(chats, ([id, { token }]) => [id.toUpperCase(), token])),
    },
    rows: (workspace) => [
      {
        id: 'github-copilot',
        config: {
          credentialRef: 'COPILOT_GITHUB_TOKEN',
          searchProvider: 'copilot',
          ...{ loginBaseUrl: login.url, githubApiBaseUrl: rest.url, apiBaseUrl: individual.url },
        },
      },
      { id: 'web', config: { searchProvider: 'copilot' } },
      {
        id: 'github-tools',
        config: {
          apiBaseUrl: github.apiUrl,
          maxPerPage: 100,
          ...Object.fromEntries(TOOLSETS.map((toolset) => [`enable${toolset}`, true])),
        },
      },
      { id: 'github-permission-gate', config: { mode: 'off' } },
      {
        id: 'dsh-channels',
        config: {
          bindings: Array.from(chats, ([id, { binding }]) => ({
            ...{ id, workspace, enabled: true, credentialRef: id.toUpperCase() },
            ...binding,
          })),
        },
      },
      // So that a chat is opened from its log, and idle ones do not fill the heap.
      { id: 'side-chat', config: { idleMinutes: 0 } },
      // The sessions that other probes leave are no part of its input.
      { id: 'better-harness', config: { homes: { copilot: transcripts, dsh: join(transcripts, 'none') } } },
    ],
  });
  return { host, meter: await Meter.start(host), github, copilot, chats, transcripts };
}
