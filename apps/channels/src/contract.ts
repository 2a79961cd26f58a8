/** The operations between the settings page and the host. */
import * as z from 'zod';
import { takes } from '@dsh-tack/host/contract';
import type { Problem } from './bindings/problems.ts';

export interface Model {
  readonly provider: string;
  readonly model: string;
  readonly reasoningEffort?: string | undefined;
}

/** One entry of the `bindings` setting, with its defaults filled in. */
export interface Binding {
  readonly id: string;
  readonly platform: string;
  readonly enabled: boolean;
  readonly credentialRef?: string | undefined;
  readonly owners: readonly string[];
  readonly workspace?: string | undefined;
  readonly apiBaseUrl?: string | undefined;
  readonly model?: Model | undefined;
  readonly permissionPreset?: string | undefined;
  readonly pollSeconds?: number | undefined;
}

export interface ChannelSettings {
  readonly bindings: readonly Binding[];
}

export interface Health {
  readonly state: 'stopped' | 'connecting' | 'running' | 'problem';
  readonly problem: Problem | null;
  /** When the platform last answered a request for messages. */
  readonly lastContactAt: number | null;
  /** Lets a newcomer learn their own id, and an owner spot a typo in it. */
  readonly lastIgnoredSender: string | null;
  /** Owners' messages that were older than the binding. */
  readonly skipped: number;
}

/** A task or a reply that did not come to a clean end. */
export interface Unresolved {
  readonly id: string;
  readonly state: 'held' | 'interrupted' | 'uncertain' | 'failed';
  readonly at: number;
  readonly excerpt: string;
  readonly reason: string | null;
}

export interface BindingStatus extends Health {
  readonly id: string;
  readonly botName: string | null;
  readonly working: number;
  readonly waitingToSend: number;
  readonly unresolved: readonly Unresolved[];
}

/** What this host offers for the fields of a binding. */
export interface Choices {
  readonly workspaces: readonly string[];
  readonly models: readonly Model[];
  readonly permissionPresets: readonly string[];
}

export const contract = {
  status: takes(z.strictObject({})).gives<readonly BindingStatus[]>(),
  choices: takes(z.strictObject({})).gives<Choices>(),
  dismiss: takes(z.strictObject({ bindingId: z.string(), itemIds: z.array(z.string()) })).gives(),
};
