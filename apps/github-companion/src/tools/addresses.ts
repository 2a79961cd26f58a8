/** A GitHub address in the place of separate arguments: a URL, `owner/repo`, or `owner/repo#12`. */
import { unescape } from 'node:querystring';
import type { Site } from '../api/site.ts';
import type { Repository } from './arguments.ts';

type Arguments = Readonly<Record<string, unknown>>;

const MAX_ADDRESS_CHARS = 4096;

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

/** These have slashes of their own, so only a whole URL in one is an address. */
const URL_CARRIERS = ['ref', 'path', 'tag'];

/** What follows `owner/repo` in an address, with each group named for the arguments that it can fill. */
const PLACES = [
  /^(?:\/pull\/\d+\/(?:commits|changes)|\/commit)\/(?<ref>[\da-f]{7,64})(?:\.patch|\.diff)?$/,
  /^(?:#|\/issues\/|\/pulls?\/)(?<issue_number$pull_number>\d+)(?:\/|\.patch$|\.diff$|$)/,
  /^\/discussions\/(?<discussion_number>\d+)/,
  /^\/actions\/runs\/(?<run_id>\d+)(?:\/attempts\/\d+)?(?:\/jobs?\/(?<job_id>\d+))?/,
  /^\/actions\/workflows\/(?<workflow>[^/]+)/,
  /^\/compare\/(?:(?<base>.+?)\.{2,3})?(?<ref$head>.+)/,
  /^\/commit\/(?<ref>.+)/,
  /^\/contents\/(?<path>.+)/,
  /^\/releases\/tag\/(?<tag$ref>.+)/,
  /^\/releases\/download\/(?<tag$ref>.+)\//,
  /^\/security\/(?<kind>code|dependabot|secret)(?:-scanning)?\/(?<number>\d+)/,
];
const IN_TREE = /^\/(?:blob|tree|raw|blame|edit|commits)\/(?:refs\/heads\/)?(?<ref$branch>.+)/;
const AT_PATH =
  /^\/(?:blob|tree|raw|blame|edit|commits)\/(?:refs\/heads\/)?(?<ref$branch>[^/]+)(?:\/(?<path>.+))?/;
const LINES = /^#L(?<start_line>\d+)(?:C\d+)?(?:-L(?<end_line>\d+))?/;
/** These are about some commit, which the address does not name. */
const OF_A_COMMIT = /^\/(?:pulls?|(?:actions\/)?runs)\/\d/;

/** These need not be given when an address is. */
export const ADDRESS_PARTS: readonly string[] = CARRIERS.filter((key) => key !== 'repo');

/** Throws if an address is of another server, or contradicts an argument. `accepted` are the tool's own names. */
export function expandAddress(given: Arguments, accepted: ReadonlySet<string>, site: Site): Arguments {
  if (!accepted.has('repo')) return given;
  const entries = Object.entries(given);
  const expanded = Object.fromEntries(entries.filter((entry) => !isAddress(entry)));
  for (const [, written] of entries.filter(isAddress)) {
    const { url, owner, repo, rest } = parse(String(written), site);
    const place = splitAfter(expanded.ref ?? expanded.branch, placeOf(url, rest, accepted));
    if (place.length === 0 && accepted.has('ref') && !given.ref && OF_A_COMMIT.test(rest))
      throw new Error(
        'That address names no branch or commit, and the default branch is not its own. Give ref as well.',
      );

    for (const [key, value] of [...filled({ owner, repo }, accepted), ...place]) {
      const explicit = expanded[key] as string | number | undefined;
      if (explicit === undefined || explicit === '') expanded[key] = value;
      else if (
        isIdentity(key) &&
        String(explicit).replace(/^[#@]/, '').toLowerCase() !== value.toLowerCase()
      ) {
        throw new Error(`The address gives ${key} ${value}, but ${key} is ${explicit}. Give one of the two.`);
      }
    }
  }
  return expanded;
}

function isAddress([key, value]: [string, unknown]): boolean {
  if (typeof value !== 'string') return false;
  return CARRIERS.includes(key)
    ? value.includes('/')
    : URL_CARRIERS.includes(key) && /^https?:\/\//.test(value);
}

/** A path or a ref beside an address refines it. Another owner, repository or number contradicts it. */
function isIdentity(key: string): boolean {
  return CARRIERS.includes(key);
}

function parse(written: string, site: Site): Repository & { url: URL; rest: string } {
  if (written.length > MAX_ADDRESS_CHARS)
    throw new Error(`An address has at most ${MAX_ADDRESS_CHARS} characters. Give the parts as arguments.`);
  const address = written
    .trim()
    .replace(/^<(.*)>$/, '$1')
    .replace(/^git@([^:/]+):/, 'https://$1/')
    .replace(/^(?=[\w-]+(?:\.[\w-]+)+(?::\d+)?\/)/, 'https://')
    .replace(/^https:\/\/raw\.githubusercontent\.com(\/[^/]+\/[^/]+)/, 'https://github.com$1/raw');
  const url = URL.parse(address) ?? new URL(address.replace(/^\/*/, '/'), site.webUrl);
  if (!site.isOwn(url))
    throw new Error(`That address is on ${url.host}, and these tools reach ${site.name}.`);

  const isApi = url.href.startsWith(`${site.apiUrl}/repos/`) || url.hostname.startsWith('api.');
  // A name with a bare "%" is often pasted as it is, and `decodeURIComponent` would throw.
  const path = unescape(isApi ? url.pathname.replace(/^.*?\/repos(?=\/)/, '') : url.pathname);
  const [, owner = '', repo, below = ''] = /^\/([^/]+)\/([^/]+)(.*?)\/*$/s.exec(path) ?? [];
  if (repo === undefined)
    throw new Error('That address names no repository. Give "owner/name", or a login alone.');
  return { url, owner, repo: repo.replace(/\.git$/, ''), rest: below || url.hash };
}

/** The first reading of the address that the tool has arguments for. */
function placeOf(url: URL, rest: string, accepted: ReadonlySet<string>): [string, string][] {
  const readings = [...PLACES, accepted.has('path') ? AT_PATH : IN_TREE].map((pattern) =>
    filled(pattern.exec(rest)?.groups ?? {}, accepted),
  );
  // On the website, `?ref=` tells where a visitor came from.
  const ref = rest.startsWith('/contents/') ? url.searchParams.get('ref') : null;
  const details = { ...(ref && { ref }), ...LINES.exec(url.hash)?.groups };
  const place = readings.find((reading) => reading.length > 0);
  return place ? [...place, ...filled(details, accepted)] : [];
}

/** An address does not show where a branch with slashes ends and the path begins, but a `ref` beside it does. */
function splitAfter(ref: unknown, place: [string, string][]): [string, string][] {
  const { path, ...others } = Object.fromEntries(place);
  const start = others.ref ?? others.branch;
  if (typeof ref !== 'string' || start === undefined || path === undefined) return place;
  const whole = `${start}/${path}`;
  if (!`${whole}/`.startsWith(`${ref}/`)) return place;
  return Object.entries(whole === ref ? others : { ...others, path: whole.slice(ref.length + 1) });
}

function filled(
  parts: Readonly<Record<string, string | undefined>>,
  accepted: ReadonlySet<string>,
): [string, string][] {
  return Object.entries(parts).flatMap<[string, string]>(([names, value]) => {
    const key = names.split('$').find((name) => accepted.has(name));
    return key === undefined || value === undefined ? [] : [[key, value]];
  });
}
