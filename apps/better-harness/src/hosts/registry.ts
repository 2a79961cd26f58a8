/** The supported hosts. Flags, settings and the tool's parameters all follow this list. */
import { copilot } from './copilot/index.ts';
import type { Host } from './host.ts';

export const HOSTS: readonly Host[] = [copilot];
