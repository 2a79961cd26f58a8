/** The Telegram stand-in in the shape that all chat stand-ins share. Each chat is one owner's private chat. */
import { join } from 'node:path';
import type { ChatRig, RigFile, RigMessage, RigWriting, SendFault, StartRig } from '../chat-rig/index.ts';
import type { Bot } from './bot.ts';
import type { Shown } from './chats.ts';
import { SENDS } from './methods.ts';
import { Refusal } from './refusal.ts';
import { TelegramStandIn, type Fault } from './stand-in.ts';

const FIRST_OWNER = 4242;
const OWNERS = Array.from({ length: 50 }, (_, chat) => String(FIRST_OWNER + chat));
const STRANGER = 666;

/** One host can run several rigs, and tells their bots apart by id. */
let nextBotId = 7_000_000_001;

export const startRig: StartRig = async (dataFolder) => {
  const telegram = await TelegramStandIn.start(dataFolder && join(dataFolder, 'telegram/api.json'));
  const bot = telegram.addBot({ id: nextBotId++ });
  const rig: ChatRig = {
    binding: { platform: 'telegram', owners: OWNERS, apiBaseUrl: telegram.server.url },
    token: bot.token,
    write: (writing) => write(bot, writing),
    shown: () => bot.sent.map(rigMessageOf),
    tap: (label, chat = 0) => bot.tap(label, FIRST_OWNER + chat),
    onSend: () => undefined,
    nextShown: async () => rigMessageOf(await bot.nextSent()),
    goDown: () => telegram.server.close(),
    comeBack: () => telegram.server.reopen(),
    violations: telegram.violations,
    close: () => telegram.server.close(),
  };
  telegram.fault = async ({ method, parameters: { text } }) =>
    SENDS.has(method) ? faultOf(await rig.onSend(typeof text === 'string' ? text : '')) : undefined;
  return rig;
};

/** Several files make an album, whose first item has the caption. */
function write(bot: Bot, { text, chat = 0, fromStranger, attachments = [] }: RigWriting): void {
  const from = fromStranger ? STRANGER : FIRST_OWNER + chat;
  if (attachments.length === 0) bot.write({ from, text });
  const media_group_id = attachments.length > 1 ? String(bot.updates.nextId) : undefined;
  for (const [index, file] of attachments.entries()) {
    const caption = index === 0 && text !== '' ? text : undefined;
    bot.write({ from, fields: { ...mediaOf(bot, file), caption, media_group_id } });
  }
}

function mediaOf(bot: Bot, { kind, name, data }: RigFile): object {
  const file = bot.upload(data);
  return kind === 'image'
    ? { photo: [{ ...file, width: 1280, height: 960 }] }
    : { document: { ...file, file_name: name } };
}

function rigMessageOf({ chatId, text, buttons, file }: Shown): RigMessage {
  return {
    chat: chatId - FIRST_OWNER,
    text,
    buttons: buttons.map((button) => button.text),
    ...(file && { file: { name: file.name, data: file.data } }),
  };
}

function faultOf(fault: SendFault | undefined): Fault | undefined {
  if (fault === 'rate-limit') return new Refusal(429, 'Too Many Requests: retry after 1', { retry_after: 1 });
  return fault === 'server-error' ? new Refusal(502, 'Bad Gateway') : fault;
}
