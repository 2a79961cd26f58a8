/** The Weixin stand-in in the shape that all chat stand-ins share. An old cursor brings its messages again. */
import { once } from 'node:events';
import type { ChatRig, RigMessage, StartRig } from '../chat-rig/index.ts';
import type { Sent } from './bot.ts';
import { BODIES } from './requests.ts';
import { WeixinStandIn } from './stand-in.ts';

/** A bot has only direct chats, so each chat has an owner of its own. */
const OWNERS = Array.from({ length: 50 }, (_, chat) => ownerOf(chat));
const STRANGER = 'o9cq80-Stranger@im.wechat';

export const startRig: StartRig = () => rigOf({ replays: true });

/** Each message is handed out once, whatever the cursor. */
export const startRigWithoutReplay: StartRig = () => rigOf({ replays: false });

async function rigOf({ replays }: { readonly replays: boolean }): Promise<ChatRig> {
  const weixin = await WeixinStandIn.start();
  const bot = weixin.addBot();
  bot.updates.replays = replays;
  const rig: ChatRig = {
    binding: { platform: 'weixin', owners: OWNERS, apiBaseUrl: weixin.url, cdnBaseUrl: weixin.cdnUrl },
    token: bot.token,
    write({ text, chat = 0, fromStranger = false, attachments = [] }) {
      bot.write({ from: fromStranger ? STRANGER : ownerOf(chat), text, files: attachments });
    },
    shown: () => bot.sent.map(messageOf),
    onSend: () => undefined,
    nextShown: async () => messageOf((await once(bot.events, 'sent'))[0] as Sent),
    goDown: () => weixin.server.close(),
    comeBack: () => weixin.server.reopen(),
    violations: weixin.violations,
    close: () => weixin.server.close(),
  };
  weixin.fault = ({ endpoint, body }) => {
    if (endpoint !== 'sendmessage') return undefined;
    const item = BODIES.message.safeParse(body).data?.msg.item_list[0];
    return rig.onSend(item?.type === 1 ? item.text_item.text : '');
  };
  return rig;
}

function ownerOf(chat: number): string {
  return `o9cq80-Owner_${chat}@im.wechat`;
}

function messageOf({ to, text, file }: Sent): RigMessage {
  const message = { chat: OWNERS.indexOf(to), text, buttons: [] };
  return file ? { ...message, file: { name: file.name, data: file.data } } : message;
}
