/** The stand-in in the shape that all chat platforms share. Chats from 1 up are channels of one server. */
import { join } from 'node:path';
import type { ChatRig, RigMessage, SendFault, StartRig } from '../chat-rig/index.ts';
import type { Channel, Message } from './model.ts';
import { rateLimit, Refusal } from './refusal.ts';
import { CREATE_MESSAGE } from './routes.ts';
import { DiscordStandIn, type Fault } from './stand-in.ts';

const OWNER = '424242424242424242';
const STRANGER = '666666666666666666';

const FAULTS: Readonly<Record<SendFault, Fault>> = {
  hang: 'hang',
  'then-hang': 'then-hang',
  'then-cut': 'then-cut',
  'rate-limit': rateLimit(1),
  'server-error': new Refusal(500, 0, '500: Internal Server Error'),
};

export const startRig: StartRig = async (dataFolder) => {
  const discord = await DiscordStandIn.start(dataFolder && join(dataFolder, 'discord/openapi.json'));
  const bot = discord.addBot();
  const channels = new Map([[0, bot.directChat(OWNER)]]);
  const channelOf = (chat: number): Channel => {
    const channel = channels.get(chat) ?? bot.addChannel(`chat-${chat}`);
    channels.set(chat, channel);
    return channel;
  };
  const viewOf = ({ channel, content, buttons, files: [file] }: Message): RigMessage => ({
    chat: channels.keys().find((chat) => channels.get(chat) === channel) ?? -1,
    text: content,
    buttons: buttons.flat().map(({ label }) => label),
    ...(file && { file: { name: file.name, data: file.data } }),
  });

  const offered: { message: Message; label: string; customId: string }[] = [];
  const waiting: ((message: RigMessage) => void)[] = [];
  bot.on('message', (message) => {
    if (message.authorId !== bot.id) return;
    for (const { label, custom_id: customId } of message.buttons.flat()) {
      offered.push({ message, label, customId });
    }
    for (const resolve of waiting.splice(0)) resolve(viewOf(message));
  });
  discord.fault = async ({ route, body }) => {
    const fault = route === CREATE_MESSAGE ? await rig.onSend(body.content ?? '') : undefined;
    return fault && FAULTS[fault];
  };

  const rig: ChatRig = {
    binding: { platform: 'discord', owners: [OWNER], apiBaseUrl: discord.apiBaseUrl },
    token: bot.token,
    write({ text, chat = 0, fromStranger = false, attachments = [] }) {
      const from = fromStranger ? STRANGER : OWNER;
      const files = attachments.map(({ kind, name, data }) => {
        return { name, data, mediaType: kind === 'image' ? 'image/png' : 'application/octet-stream' };
      });
      if (chat === 0) bot.write({ from, text, files });
      else bot.write({ from, text: `${bot.mention} ${text}`, files, channel: channelOf(chat) });
    },
    shown: () => bot.sent.map(viewOf),
    async tap(label, chat = 0) {
      const button = offered.findLast(
        (each) => each.label === label && each.message.channel === channelOf(chat),
      );
      if (button === undefined) throw new Error(`Chat ${chat} has had no button "${label}".`);
      return bot.tap(button.message, button.customId, OWNER);
    },
    onSend: () => undefined,
    nextShown: () => new Promise((resolve) => waiting.push(resolve)),
    goDown: () => discord.close(),
    comeBack: () => discord.reopen(),
    get violations() {
      const pings = bot.pings.map((mention) => `pinged ${mention}`);
      return [...discord.violations, ...pings, ...bot.unfurls.map((url) => `unfurled ${url}`)];
    },
    close: () => discord.close(),
  };
  return rig;
};
