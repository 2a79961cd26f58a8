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
  readonly accountId?: string | undefined;
  readonly owners: readonly string[];
  readonly destinations: readonly string[];
  readonly workspace?: string | undefined;
  readonly model?: Model | undefined;
  readonly permissionPreset?: string | undefined;
  readonly startCursor?: string | undefined;
  readonly apiBaseUrl?: string | undefined;
  readonly pollSeconds?: number | undefined;
  /** Discord only. */
  readonly messageContent?: boolean | undefined;
  /** iMessage only. */
  readonly grpcUrl?: string | undefined;
  /** Weixin only. */
  readonly cdnBaseUrl?: string | undefined;
}

export interface ChannelSettings {
  readonly bindings: readonly Binding[];
}

export interface Health {
  readonly state: 'stopped' | 'connecting' | 'running' | 'problem';
  readonly problem: Problem | null;
  /** The latest problem, which stays here after it has passed. */
  readonly lastProblem: (Problem & { readonly at: number }) | null;
  /** When the platform last answered a request for messages. */
  readonly lastContactAt: number | null;
  /** Lets an owner spot a typo in `owners` or `destinations`. */
  readonly lastIgnored: { readonly filter: 'owners' | 'destinations'; readonly id: string } | null;
  /** Owners' messages that were older than the binding. */
  readonly skipped: number;
  /** Why the platform could not give all that was sent while the binding was down. */
  readonly gap: string | null;
}

/** A task or a reply that has not come to a clean end. A `waiting` reply still goes out by itself. */
export interface Unresolved {
  readonly id: string;
  readonly state: 'held' | 'interrupted' | 'waiting' | 'uncertain' | 'failed';
  readonly at: number;
  readonly chatId: string;
  readonly excerpt: string;
  readonly reason: string | null;
  /** A file is never uploaded again, and a waiting reply needs no push. */
  readonly canResend: boolean;
}

/** Whoever sends the code to the bot becomes an owner. */
export interface Pairing {
  readonly code: string;
  readonly expiresAt: number;
  /** Opens the chat with the bot. */
  readonly link: string | null;
}

export interface BindingStatus extends Health {
  readonly id: string;
  readonly botName: string | null;
  readonly working: number;
  readonly waitingToSend: number;
  readonly unresolved: readonly Unresolved[];
  readonly pairing: Pairing | null;
}

/** What this host offers for the fields of a binding. */
export interface Choices {
  readonly workspaces: readonly string[];
  readonly models: readonly Model[];
  readonly permissionPresets: readonly string[];
}

export type Identity = { readonly accountId: string; readonly name: string } | { readonly problem: Problem };

/** The stream ends after `done` or `failed`. By `done`, the token, the account and its owner are saved. */
export type LoginStep =
  /** `qr` has a row of modules in each string, with `1` for dark. */
  | { readonly step: 'scan'; readonly url: string; readonly qr: readonly string[] }
  | { readonly step: 'confirm' | 'done' }
  /** The phone shows digits, which go to `verifyLogin`. */
  | { readonly step: 'verify'; readonly wasWrong: boolean }
  | {
      readonly step: 'failed';
      readonly cause: 'expired' | 'already-bound' | 'error';
      readonly detail: string;
    };

const ofBinding = z.strictObject({ bindingId: z.string() });
const ofItems = ofBinding.extend({ itemIds: z.array(z.string()) });

export const contract = {
  status: takes(z.strictObject({})).gives<readonly BindingStatus[]>(),
  choices: takes(z.strictObject({})).gives<Choices>(),
  /** Whose token a saved binding has. It starts nothing. */
  identify: takes(ofBinding).gives<Identity>(),
  /** Makes a new code, which `status` shows until it is used or expires. The binding must run to hear it. */
  pair: takes(ofBinding).gives(),
  /** Weixin's QR login, for a saved binding. */
  login: takes(ofBinding).streams<LoginStep>(),
  verifyLogin: takes(ofBinding.extend({ digits: z.string().max(32) })).gives(),
  /** Runs a task again, or sends a reply again. A stopped binding does so when it starts. */
  resend: takes(ofItems).gives(),
  discard: takes(ofItems).gives(),
};
