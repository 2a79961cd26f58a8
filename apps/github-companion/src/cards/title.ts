/** The one line that stands for a call: what it does, and to what. The arguments are unchecked. */
import { firstLine, joined } from '../results/text.ts';

const SPELLINGS = new Map([
  ['ci', 'CI'],
  ['graphql', 'GraphQL'],
  ['copilot', 'Copilot'],
]);
const NUMBERS = ['issue_number', 'pull_number', 'discussion_number'];
const DETAILS = ['path', 'branch', 'tag', 'ref', 'title', 'query', 'name', 'login', 'run_id', 'job_id'];

export function actionOf(toolName: string): string {
  const words = toolName.split('_').slice(1);
  return words
    .map((word) => SPELLINGS.get(word) ?? word)
    .join(' ')
    .replace(/^./, (letter) => letter.toUpperCase());
}

export function targetOf(rawArguments: string): string {
  const args = parsed(rawArguments);
  const first = (...keys: string[]): string | undefined =>
    keys
      .map((key) => args[key])
      .filter((value) => typeof value === 'string' || typeof value === 'number')
      .map((value) => firstLine(String(value)))
      .find(Boolean);
  const repo = first('repo', 'url');
  const place = repo?.includes('/')
    ? repo.replace(/^https?:\/\/[^/]+\//, '')
    : joined('/', first('owner'), repo);
  return joined(' · ', joined('#', place, first(...NUMBERS)?.replace(/^#/, '')), first(...DETAILS));
}

function parsed(rawArguments: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(rawArguments)) as Record<string, unknown>;
  } catch {
    return {};
  }
}
