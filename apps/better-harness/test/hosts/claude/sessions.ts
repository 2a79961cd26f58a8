/** Made-up Claude Code sessions, and what the reader and a scan make of them. */
import { ClaudeTranscript, scratchFolder } from '@dsh-tack/testkit';
import { claude } from '../../../src/hosts/claude/index.ts';
import { factsOf, SHOP } from '../../homes.ts';

export const TOKENS = { inputTokens: 10, outputTokens: 5 };

export const started = () => new ClaudeTranscript(SHOP).prompt('Go.');

export const calling = (...calls) => started().respond({ ...TOKENS, calls });

export const read = async (transcript) => claude.read(await transcript.saveIn(await scratchFolder()));

export const scan = (home, request = {}) =>
  factsOf(home, { platform: 'claude', homes: { claude: home }, ...request });
