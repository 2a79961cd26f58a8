/** The supported hosts. Flags, settings and the tool's parameters all follow this list. */
import { claude } from './claude/index.ts';
import { codex } from './codex/index.ts';
import { copilot } from './copilot/index.ts';
import { cursor } from './cursor/index.ts';
import { dsh } from './dsh/index.ts';
import { qoder } from './qoder/index.ts';
import { qwen } from './qwen/index.ts';
import type { Host } from './host.ts';

export const HOSTS: readonly Host[] = [copilot, claude, codex, cursor, qwen, qoder, dsh];
