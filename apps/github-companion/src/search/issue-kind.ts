/** Makes a query say whether it is for issues or pull requests. Some kinds of token are refused otherwise. */
import { isAdvanced, rewritten, wordsOf } from './query.ts';

const ISSUES = 'is:issue';
const PULL_REQUESTS = 'is:pull-request';
const MEANS_ISSUES = /^(?:(?:is|type):issues?|-(?:is|type):(?:pr|pull-request))$/i;
const MEANS_PULL_REQUESTS = /^(?:(?:is|type):(?:prs?|pull-request)|-(?:is|type):issue)$/i;
const ONLY_OF_PULL_REQUESTS =
  /^-?(?:is:(?:merged|unmerged|draft|queued)$|(?:draft|merged|head|base|status|review|reviewed-by|(?:user-|team-)?review-requested):)/i;

export function withKind(given: string): { query: string; note?: string } {
  const query = rewritten(given, (word) => {
    if (MEANS_ISSUES.test(word)) return ISSUES;
    return MEANS_PULL_REQUESTS.test(word) ? PULL_REQUESTS : word;
  });
  const words = wordsOf(query);
  if (words.includes(ISSUES) || words.includes(PULL_REQUESTS)) return { query };

  const grouped = isAdvanced(query) ? `(${query})` : query;
  return words.some((word) => ONLY_OF_PULL_REQUESTS.test(word))
    ? { query: `${PULL_REQUESTS} ${grouped}` }
    : { query: `${ISSUES} ${grouped}`, note: 'Only issues were searched. Add is:pr for pull requests.' };
}
