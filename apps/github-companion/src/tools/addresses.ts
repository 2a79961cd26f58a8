/** A GitHub address in the place of separate arguments: a URL, `owner/repo`, or `owner/repo#12`. */
import type { Site } from '../api/site.ts';

type Arguments = Readonly<Record<string, unknown>>;

/** The arguments that can hold an address. No tool declares `url`, but models write it. */
const CARRIERS = [
  'url',
  'owner',
  'repo',
  'issue_number',
  'pull_number',
  'discussion_number',
  'run_id',
  'job_id',
];

/** What follows `owner/repo` in an address, with each group named for the arguments that it can fill. */
const PLACES = [
  /^(?:#|\/issues\/|\/pulls?\/)(?<issue_number$pull_number>\d+)(?:\/|$)/,
  /^\/discussions\/(?<discussion_number>\d+)/,
  /^\/actions\/runs\/(?<run_id>\d+)(?:\/attempts\/\d+)?(?:\/jobs?\/(?<job_id>\d+))?/,
  /^\/compare\/(?:(?<base>.+?)\.{2,3})?(?<ref$head>.+)/,
  /^\/commits?\/(?<ref>.+)/,
  /^\/releases\/tag\/(?<tag$ref>.+)/,
];
const IN_TREE = /^\/(?:blob|tree|raw|blame|edit)\/(?:refs\/heads\/)?(?<ref$branch>.+)/;
const AT_PATH = /^\/(?:blob|tree|raw|blame|edit)\/(?:refs\/heads\/)?(?<ref$branch>[^/]+)(?:\/(?<path>.+))?/;
const LINES = /^#L(?<start_line>\d+)(?:C\d+)?(?:-L(?<end_line>\d+))?/;

/** These need not be given when an address is. */
export const ADDRESS_PARTS: readonly string[] = CARRIERS.filter((key) => key !== 'repo');

/** Throws if the address is of another server, or contradicts an argument. `accepted` are the tool's own names. */
export function expandAddress(given: Arguments, accepted: ReadonlySet<string>, site: Site): Arguments {
  const carrier = CARRIERS.find((key) => typeof given[key] === 'string' && given[key].includes('/'));
  if (carrier === undefined || !accepted.has('repo')) return given;
  const { [carrier]: address, ...others } = given;

  const expanded = { ...others };
  for (const [names, value] of Object.entries(partsOf(String(address), accepted.has('path'), site))) {
    const key = names.split('$').find((name) => accepted.has(name));
    if (key === undefined || value === undefined) continue;
    const explicit = expanded[key] as string | number | undefined;
    if (explicit === undefined || explicit === '' || explicit === address) expanded[key] = value;
    else if (isIdentity(key) && String(explicit).replace(/^[#@]/, '').toLowerCase() !== value.toLowerCase()) {
      throw new Error(`The address gives ${key} ${value}, but ${key} is ${explicit}. Give one of the two.`);
    }
  }
  return expanded;
}

/** A path or a ref beside an address refines it. Another owner, repository or number contradicts it. */
function isIdentity(key: string): boolean {
  return CARRIERS.includes(key);
}

function partsOf(written: string, takesPath: boolean, site: Site): Record<string, string | undefined> {
  const address = written
    .trim()
    .replace(/^<(.*)>$/, '$1')
    .replace(/^git@([^:/]+):/, 'https://$1/')
    .replace(/^(?=[\w-]+(?:\.[\w-]+)+(?::\d+)?\/)/, 'https://');
  const url = URL.parse(address) ?? new URL(address.replace(/^\/*/, '/'), site.webUrl);
  if (!site.isOwn(url))
    throw new Error(`That address is on ${url.host}, and these tools reach ${site.name}.`);

  const isApi = url.href.startsWith(`${site.apiUrl}/repos/`) || url.hostname.startsWith('api.');
  const path = decodeURIComponent(isApi ? url.pathname.replace(/^.*?\/repos(?=\/)/, '') : url.pathname);
  const [, owner, repo, below = ''] = /^\/([^/]+)\/([^/]+)(.*?)\/*$/s.exec(path) ?? [];
  if (repo === undefined)
    throw new Error('That address names no repository. Give "owner/name", or a login alone.');
  const rest = below || url.hash;
  const place = [...PLACES, takesPath ? AT_PATH : IN_TREE].map((pattern) => pattern.exec(rest)).find(Boolean);
  return { owner, repo: repo.replace(/\.git$/, ''), ...place?.groups, ...LINES.exec(url.hash)?.groups };
}
