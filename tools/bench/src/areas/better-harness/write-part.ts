/** A process that writes some of a host's sessions and prints their true totals. */
import { writeCorpus as claude } from './claude-corpus.ts';
import { writeCorpus as codex } from './codex-corpus.ts';
import { writeCorpus as copilot } from './corpus.ts';
import type { HostId } from './homes.ts';

const [host, home = '', sessions, workspace = ''] = process.argv.slice(2);
const write = { copilot, claude, codex }[host as HostId];

console.log(JSON.stringify(await write(home, Number(sessions), workspace)));
