/** The report's own words in English. Findings and rules bring theirs. */
import type { Dimension, Severity } from '../../findings/finding.ts';
import { GAP_MEANINGS } from '../../transcripts/gaps.ts';
import { grouped } from '../plain-text.ts';

const some = (count: number, noun: string): string => `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;

export const en = {
  title: 'Agent harness review',
  footer: 'Made by better-harness. It shows no prompt, reply, command line or output from any transcript.',
  writtenFooter: 'Rendered by better-harness from a findings file. Its words and scores are its author’s.',
  period: (since: string | null, until: string | null): string =>
    since === null
      ? until === null
        ? 'All time'
        : `Before ${until}`
      : until === null
        ? `Since ${since}`
        : `From ${since}, before ${until}`,
  madeOn: (date: string): string => `Made on ${date}`,
  list: (items: readonly string[]): string => items.join(', '),
  overview: (findings: number, high: number): string =>
    findings === 0
      ? 'No findings in what could be observed.'
      : `${some(findings, 'finding')}, ${high === 0 ? 'none' : high} of high severity.`,
  unknown: 'Unknown',
  unnamed: '(unnamed)',
  atLeast: (figure: string): string => `≥ ${figure}`,
  more: (count: number): string => `and ${grouped(count)} more`,

  sessions: 'Sessions',
  prompts: 'Prompts',
  toolCalls: 'Tool calls',
  failedCalls: 'Failed calls',
  inputTokens: 'Input tokens',
  outputTokens: 'Output tokens',
  cost: 'Cost',
  subagentsNote: (count: number): string => some(count, 'subagent'),
  deniedNote: (count: number): string => `${grouped(count)} denied`,
  cachedNote: (figure: string): string => `${figure} from cache`,

  dimensionsTitle: 'Five dimensions',
  dimensions: {
    'task-understanding': ['Task understanding', 'Do agents get the right context?'],
    'controlled-execution': ['Controlled execution', 'Do they run what works, within limits?'],
    'change-validation': ['Change validation', 'Are their changes checked?'],
    'reliable-delivery': ['Reliable delivery', 'Is their work delivered safely?'],
    'learning-capture': ['Learning capture', 'Do lessons carry over to later sessions?'],
  } satisfies Record<Dimension, [label: string, question: string]>,
  dimensionStates: { 'needs-attention': 'Needs attention', clear: 'Clear', unobserved: 'Unobserved' },
  ruleStates: { fired: 'Not met', clear: 'Met', unobserved: 'Unobserved' },
  unscored: 'Not scored',

  findingsTitle: 'Findings',
  severities: { High: 'High', Medium: 'Medium', Low: 'Low' } satisfies Record<Severity, string>,
  share: (count: number, denominator: number, unit: string): string =>
    `${grouped(count)} of ${grouped(denominator)} ${unit}`,
  fix: 'Fix',
  verify: 'How to verify',
  evidence: 'Evidence',
  line: (line: number): string => `line ${line}`,
  sendToChat: 'Fix with the agent',

  overTime: 'Over time',
  columnSpan: (days: number): string => `Each bar is ${days === 1 ? 'one day' : `${days} days`}, in UTC.`,
  peak: (figure: string, date: string): string => `Peak of ${figure} on ${date}`,
  unrecordedBy: (hosts: string): string => `Not fully recorded by ${hosts}.`,
  date: 'Date',
  byHost: 'By host',
  hostBar: (calls: number, failed: number | null): string =>
    `${some(calls, 'tool call')}, ${failed === null ? 'failures unknown' : `${grouped(failed)} failed`}`,

  detailsTitle: 'Details',
  host: 'Host',
  hosts: 'Hosts',
  outcomeColumns: ['Name', 'Count', 'Failed', 'Denied', 'Outcome unknown'],
  activity: { checks: 'Checks run', tools: 'Tools used', skills: 'Skills used', hooks: 'Hooks run' },
  assets: 'Configured for agents',
  assetsNote: 'Being configured does not mean being used.',
  assetColumns: ['Name', 'Kind', 'File', 'Hosts'],
  assetKinds: {
    rule: 'Instructions',
    skill: 'Skill',
    agent: 'Agent',
    command: 'Command',
    hook: 'Hook',
    memory: 'Memory',
    mcp: 'MCP server',
    plugin: 'Plugin',
    marketplace: 'Marketplace',
  },
  offeredChecks: 'Checks the project offers',
  offeredCheckColumns: ['Command', 'Defined in', 'CI that runs this kind'],
  churn: 'Files changed most often',
  churnColumns: ['File', 'Commits'],

  unobservedTitle: 'What could not be observed',
  unobservedNote: 'None of this counts as a pass, or as zero.',
  sessionsSkipped: 'Skipped by request. No transcript was opened.',
  noSessions: 'No session of this workspace was found in this period.',
  transcripts: 'Transcripts',
  gaps: GAP_MEANINGS as Readonly<Partial<Record<string, string>>>,
  unknownEvents: (count: number): string => `${some(count, 'event')} of an unknown type, skipped.`,
  reason: (english: string): string => english,
  project: 'Project',
  noWorkspace: 'Exported facts hold no project files, so assets, checks and history were not reviewed.',
  userHomeLeftOut: 'Assets in the user’s home folder were left out.',
  historyGaps: {
    partial: 'This period has more commits than are read. Only the latest are counted.',
    'no-repository': 'The workspace is not a git repository, so it has no history.',
    'no-git': 'git is not installed, so the history was not read.',
    'git-failed': 'git could not read the history.',
  },

  lookedIn: (folder: string, exists: boolean): string =>
    `Looked in ${folder}${exists ? '' : ', which does not exist'}`,
  unobservedCount: (rules: number): string => `${some(rules, 'rule')} could not be observed.`,
  partialCoverage: 'Some evidence is missing. The report says which.',
  savedAs: (path: string): string => `Report: ${path}`,

  inspector: {
    title: 'Sessions and commits',
    note: 'Links come from timing alone. They show what happened together, and do not prove who wrote a change.',
    commits: 'Commits',
    noCommits: 'No commit was found in this period.',
    unlinked: 'No session linked',
    links: { committed: 'Ran git commit', edited: 'Edited before it' },
    change: (files: number): string => some(files, 'file'),
    sessionColumns: ['Session', 'Host', 'Started', 'Commits', 'Prompts', 'Edits', 'Tool calls'],
    latestOnly: (shown: number, all: number): string => `The latest ${grouped(shown)} of ${grouped(all)}.`,
    overview: (linked: number, commits: number, sessions: number): string =>
      `${grouped(linked)} of ${some(commits, 'commit')} linked, from ${some(sessions, 'session')}.`,
  },
};

export type Words = typeof en;
