/** One real host with a channel binding on each of several chat stand-ins. */
import { glob, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { ChatRig, StartRig } from '@dsh-tack/stand-ins/chat-rig';
import { startRig as discord } from '@dsh-tack/stand-ins/discord';
import { startRig as photon } from '@dsh-tack/stand-ins/photon';
import { startRig as telegram } from '@dsh-tack/stand-ins/telegram';
import { startRig as weixin } from '@dsh-tack/stand-ins/weixin';
import { afterTest } from '../cleanup.ts';
import { eventually } from '../eventually.ts';
import type { Row } from '../host/profile.ts';
import { startHost, type TestHost } from '../host/test-host.ts';
import { sharedFile } from '../paths.ts';
import { doTasks } from './tasks.ts';

export interface Platform {
  /** Also the id of its binding. */
  readonly id: string;
  readonly startRig: StartRig;
  /** Whether a send that is repeated under one key shows once. */
  readonly isKeyed: boolean;
}

export interface Bot extends Platform {
  readonly rig: ChatRig;
  readonly credentialRef: string;
}

export interface BotStatus {
  readonly id: string;
  readonly state: string;
  readonly working: number;
  readonly waitingToSend: number;
  readonly unresolved: readonly { readonly id: string; readonly state: string; readonly excerpt: string }[];
}

/** A part's text, or its place in a file of long replies. */
type StoredContent = { readonly text: string } | { readonly file: string; readonly index: number };

export interface StoredLedger {
  readonly bindingId: string;
  readonly receipts: readonly { readonly state: string }[];
  readonly outbox: readonly {
    readonly id: string;
    readonly state: string;
    readonly content: StoredContent;
  }[];
}

interface FleetOptions {
  readonly platforms?: readonly Platform[];
  /** Further keys of every binding. */
  readonly binding?: object;
  readonly rows?: readonly Row[];
}

export const PLATFORMS: readonly Platform[] = [
  { id: 'telegram', startRig: telegram, isKeyed: false },
  { id: 'discord', startRig: discord, isKeyed: true },
  { id: 'imessage', startRig: photon, isKeyed: true },
  { id: 'weixin', startRig: weixin, isKeyed: false },
];

const HELP = '/stop cancels the task';

export class Fleet {
  readonly host: TestHost;
  readonly bots: readonly Bot[];

  constructor(host: TestHost, bots: readonly Bot[]) {
    this.host = host;
    this.bots = bots;
  }

  /** Its model answers with `doTasks`. */
  static async start({ platforms = PLATFORMS, binding, rows = [] }: FleetOptions = {}): Promise<Fleet> {
    const bots = await Promise.all(platforms.map(startBot));
    const bindingsIn = (workspace: string): object[] =>
      bots.map(({ id, rig, credentialRef }) => ({
        ...{ id, credentialRef, workspace, enabled: true },
        ...rig.binding,
        ...binding,
      }));
    const host = await startHost({
      plugins: ['channels'],
      credentials: Object.fromEntries(bots.map(({ credentialRef, rig }) => [credentialRef, rig.token])),
      rows: (workspace) => [...rows, { id: 'dsh-channels', config: { bindings: bindingsIn(workspace) } }],
      script: doTasks,
    });
    const fleet = new Fleet(host, bots);
    await fleet.everyStatus(({ state }) => state === 'running');
    return fleet;
  }

  async statusOf(bot: Bot): Promise<BotStatus> {
    const status = (await this.statuses()).find(({ id }) => id === bot.id);
    if (status === undefined) throw new Error(`There is no binding ${bot.id}.`);
    return status;
  }

  everyStatus(isReached: (status: BotStatus) => boolean): Promise<void> {
    return eventually(async () => {
      const stuck = (await this.statuses()).filter((status) => !isReached(status));
      if (stuck.length > 0) throw new Error(`These bindings are stuck: ${JSON.stringify(stuck)}`);
    });
  }

  /** As it is on disk, whether or not the host runs. */
  async ledgerOf(bot: Bot): Promise<StoredLedger> {
    const file = await readFile(join(this.host.home, 'storages/dsh_channels.json'), 'utf8');
    const { tables } = JSON.parse(file) as { tables: { records: Record<string, { value: StoredLedger }> } };
    const record = Object.values(tables.records).find(({ value }) => value.bindingId === bot.id);
    if (record === undefined) throw new Error(`Nothing is stored for ${bot.id}.`);
    return record.value;
  }

  async storedTextOf(content: StoredContent): Promise<string> {
    if ('text' in content) return content.text;
    // A file is named for what it holds, so any bot's will do.
    for await (const path of glob(`channels/replies/*/${content.file}`, { cwd: this.host.home })) {
      const parts = JSON.parse(await readFile(join(this.host.home, path), 'utf8')) as { text: string }[];
      const text = parts[content.index]?.text;
      if (text !== undefined) return text;
    }
    throw new Error(`Part ${content.index} of ${content.file} is not stored.`);
  }

  /** What the bot's chats show, apart from the replies to `settle`. */
  textsOf({ rig }: Bot): string[] {
    return rig
      .shown()
      .map(({ text, file }) => file?.name ?? text)
      .filter((text) => !text.includes(HELP));
  }

  /**
   * Waits until all that was written in these chats has come to its end.
   * A chat's messages are taken in order, so the reply to one more shows that no earlier one is still to come.
   */
  async settle(chats: readonly number[] = [0]): Promise<void> {
    const helpedIn = async ({ id, rig }: Bot, chat: number): Promise<void> => {
      const helps = (): number =>
        rig.shown().filter((shown) => shown.chat === chat && shown.text.includes(HELP)).length;
      const before = helps();
      rig.write({ text: '/help', chat });
      await eventually(() => {
        if (helps() === before) throw new Error(`Chat ${chat} on ${id} gets no reply.`);
      });
    };
    await Promise.all(this.bots.flatMap((bot) => chats.map((chat) => helpedIn(bot, chat))));
    await this.everyStatus(
      ({ state, working, waitingToSend }) => state === 'running' && working + waitingToSend === 0,
    );
  }

  /** Of these bots alone, since the host may run others. */
  async statuses(): Promise<BotStatus[]> {
    const all = (await this.host.call('dsh-channels/status')) as BotStatus[];
    return all.filter(({ id }) => this.bots.some((bot) => bot.id === id));
  }
}

async function startBot(platform: Platform, index: number): Promise<Bot> {
  const rig = await platform.startRig(sharedFile('data'));
  afterTest(async () => {
    await rig.close();
    if (rig.violations.length > 0) throw new Error(`On ${platform.id}: ${rig.violations.join('; ')}`);
  });
  return { ...platform, rig, credentialRef: `BOT_TOKEN_${index}` };
}
