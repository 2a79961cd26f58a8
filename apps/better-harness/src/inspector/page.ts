/** An inspection as one HTML file. */
import type { Language } from '../findings/finding.ts';
import { markup, type Markup } from '../report/html/markup.ts';
import { page, section, table } from '../report/html/page.ts';
import { hostName, momentText, periodText } from '../report/labels.ts';
import { code, grouped } from '../report/plain-text.ts';
import { gapLines } from '../report/unobserved.ts';
import { WORDS, type Words } from '../report/words/index.ts';
import type { InspectedSession, Inspection } from './inspect.ts';
import type { LinkedCommit } from './links.ts';

export interface Limits {
  readonly commits: number;
  readonly maxSessions: number;
}

const MAX_LINKS = 12;

const short = (sha: string): string => sha.slice(0, 8);
const moment = (at: number): string => momentText(new Date(at).toISOString());

export function overviewText({ commits, sessions }: Inspection, language: Language): string {
  const linked = commits.filter(({ links }) => links.length > 0).length;
  return WORDS[language].inspector.overview(linked, commits.length, sessions.length);
}

export function inspectorPage(inspection: Inspection, language: Language, limits: Limits): string {
  const words = WORDS[language];
  const own = words.inspector;
  const { projectName, scope, commits, sessions, historyGap, coverage } = inspection;
  const cut = (limit: number, all: number): string => (all > limit ? own.latestOnly(limit, all) : '');
  const commitRows = commits.slice(0, limits.commits).map((commit) => commitRow(commit, words));
  const sessionRows = sessions
    .slice(0, limits.maxSessions)
    .map((session) => sessionRow(session, commits, words));
  const gaps = [...(historyGap ? [words.historyGaps[historyGap]] : []), ...gapLines(coverage, words)].map(
    (line) => markup`<li>${line}</li>`,
  );

  const heading = {
    language,
    projectName,
    context: [periodText(scope, words), own.note],
    overview: overviewText(inspection, language),
    figures: [],
    footer: words.footer,
  };
  return page(own.title, heading, [
    commits.length === 0
      ? section(own.commits, own.noCommits, null)
      : section(
          own.commits,
          cut(limits.commits, commits.length),
          markup`<ol class="commits card">${commitRows}</ol>`,
        ),
    sessions.length === 0
      ? section(words.sessions, words.noSessions, null)
      : section(
          words.sessions,
          cut(limits.maxSessions, sessions.length),
          markup`<div class="details card">${table({ title: words.sessions, columns: own.sessionColumns, rows: sessionRows }, words)}</div>`,
        ),
    gaps.length > 0 && section(words.unobservedTitle, '', markup`<ul>${gaps}</ul>`),
  ]);
}

function commitRow({ sha, at, files, added, deleted, links }: LinkedCommit, words: Words): Markup {
  const own = words.inspector;
  const items = links
    .slice(0, MAX_LINKS)
    .map(
      ({ platform, session, basis }) =>
        markup`<li><span class="pill ${basis === 'committed' ? 'good' : 'neutral'}">${own.links[basis]}</span>${hostName(platform)} <code>${session ?? words.unnamed}</code></li>`,
    );
  if (links.length > MAX_LINKS) items.push(markup`<li>${words.more(links.length - MAX_LINKS)}</li>`);
  return markup`
<li><div><code>${short(sha)}</code> ${own.change(files)} · +${grouped(added)} −${grouped(deleted)}<p class="aside">${moment(at)}</p></div>${items.length > 0 ? markup`<ul>${items}</ul>` : markup`<p class="aside">${own.unlinked}</p>`}</li>`;
}

function sessionRow(
  { platform, id, startedAt, prompts, edits, toolCalls }: InspectedSession,
  commits: readonly LinkedCommit[],
  words: Words,
): (string | number)[] {
  const linked = commits.filter(({ links }) =>
    links.some((link) => link.platform === platform && link.session === id),
  );
  return [
    id === null ? words.unnamed : code(id),
    hostName(platform),
    startedAt === null ? words.unknown : moment(startedAt),
    words.list(linked.map(({ sha }) => code(short(sha)))) || '–',
    prompts,
    edits,
    toolCalls,
  ];
}
