/** The programs that are compared, each run as a whole process with a user's home of its own. */
import assert from 'node:assert/strict';
import { existsSync, realpathSync } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { scratchFolder, tarballOf } from '@dsh-tack/testkit';
import { growOneSession, HOME_VARIABLES, type Corpus } from './homes.ts';

const PLAIN_PARSE = fileURLToPath(new URL('plain-parse.mjs', import.meta.url));
const PEAK_MEMORY = new URL('peak-memory.mjs', import.meta.url).href;
/** It holds every session of the corpora. */
const WINDOW = ['--since', '2026-12-20', '--until', '2027-01-19'];

export interface Cost {
  readonly ms: number;
  readonly megabytes: number;
}

export type Program = (corpus: Corpus) => Promise<Cost>;

export interface Programs {
  readonly firstRun: Program;
  readonly rerun: Program;
  readonly plainParse: Program;
  /** `null` if it is not installed. */
  readonly peer: Program | null;
  readonly ccusage: Program | null;
}

interface Bundle {
  readonly status: string;
  readonly lanes: { sessionEvidence: { data: { totals?: object; scope: { selectedSessions: number } } } };
}

export async function installPrograms(): Promise<Programs> {
  const prefix = await scratchFolder();
  await execa('npm', ['install', '--offline', '--no-audit', '--prefix', prefix, tarballOf('better-harness')]);
  const cli = join(prefix, 'node_modules/@dsh-tack/better-harness/lib/cli.js');
  const cache = join(prefix, 'cache');
  const peaks = join(prefix, 'peaks');
  const peer = installed('better-harness', '@qoder-ai');
  const ccusage = installed('ccusage', 'ccusage');

  const run = async (args: string[], { host, home }: Corpus): Promise<Cost & { stdout: string }> => {
    const env = {
      PATH: process.env.PATH,
      HOME: prefix,
      USERPROFILE: prefix,
      BETTER_HARNESS_CACHE_DIR: cache,
      // Node keeps compiled code there, and a first run must have none.
      TMPDIR: cache,
      TEMP: cache,
      [HOME_VARIABLES[host]]: home,
      NODE_OPTIONS: `--import=${PEAK_MEMORY}`,
      PEAK_MEMORY_FILE: peaks,
    };
    await rm(peaks, { force: true });
    const { stdout, durationMs } = await execa(process.execPath, args, { env, extendEnv: false });
    // The peer works in a second process. The largest counts.
    const megabytes = Math.max(...(await readFile(peaks, 'utf8')).split('\n').map(Number));
    return { stdout, ms: durationMs, megabytes };
  };
  const bundle = async (program: string, corpus: Corpus): Promise<Cost & { bundle: Bundle }> => {
    const { host, home, workspace } = corpus;
    const scope = ['--platform', host, '--workspace', workspace, `--${host}-home`, home, ...WINDOW];
    const { stdout, ...cost } = await run(
      [program, 'harness', 'evidence-bundle', ...scope, '--depth', 'normal', '--format', 'json'],
      corpus,
    );
    return { ...cost, bundle: JSON.parse(stdout) as Bundle };
  };
  const ours: Program = async (corpus) => {
    const result = await bundle(cli, corpus);
    const { totals } = result.bundle.lanes.sessionEvidence.data;
    assert.equal(result.bundle.status, 'complete');
    assert.deepEqual(totals, { ...totals, ...corpus.truth }, 'The scan miscounted the corpus.');
    return result;
  };

  return {
    firstRun: (corpus) => rm(cache, { recursive: true, force: true }).then(() => ours(corpus)),
    rerun: (corpus) => growOneSession(corpus).then(() => ours(corpus)),
    plainParse: (corpus) => run([PLAIN_PARSE, corpus.home], corpus),
    peer:
      peer === null
        ? null
        : async (corpus) => {
            const result = await bundle(peer, corpus);
            assert.ok(
              result.bundle.lanes.sessionEvidence.data.scope.selectedSessions > 0,
              'The peer read no session.',
            );
            return result;
          },
    ccusage:
      ccusage === null
        ? null
        : (corpus) => run([ccusage, corpus.host, 'daily', '--offline', '--json'], corpus),
  };
}

/** A command installed by npm under `TACK_PEERS` or on the path. Ours has the peer's name, so its owner is checked. */
function installed(command: string, owner: string): string | null {
  const { TACK_PEERS, PATH = '' } = process.env;
  const folders = [...(TACK_PEERS ? [join(TACK_PEERS, 'node_modules/.bin')] : []), ...PATH.split(delimiter)];
  return (
    folders
      .map((folder) => join(folder, command))
      .filter((path) => existsSync(path))
      .map((path) => realpathSync(path))
      .find((path) => path.includes(join('node_modules', owner))) ?? null
  );
}
