/** The calls that need a bot's token. */
import type { WeixinBot } from './bot.ts';
import type { Cdn } from './cdn.ts';
import { BODIES, checked } from './requests.ts';

interface Setting {
  readonly bot: WeixinBot;
  readonly cdn: Cdn;
  readonly holdMs: number;
  readonly hungUp: AbortSignal;
}

type Endpoint = (body: unknown, setting: Setting) => object | Promise<object>;

/** As on the service, some successes have `ret: 0` and others have no `ret`. */
export const ENDPOINTS: Readonly<Record<string, Endpoint>> = {
  async getupdates(body, { bot, holdMs, hungUp }) {
    const page = await bot.updates.poll(checked(BODIES.updates, body).get_updates_buf, holdMs, hungUp);
    return { ...page, longpolling_timeout_ms: holdMs };
  },
  sendmessage(body, { bot }) {
    const { msg } = checked(BODIES.message, body);
    return { message_id: bot.send(msg.to_user_id, msg.item_list[0], msg.context_token) };
  },
  getuploadurl: (body, { cdn }) => ({ upload_param: cdn.announce(checked(BODIES.upload, body)) }),
  getconfig: (body, { bot }) => ({
    ret: 0,
    typing_ticket: bot.ticketFor(checked(BODIES.config, body).ilink_user_id),
  }),
  sendtyping(body, { bot }) {
    const { ilink_user_id: userId, typing_ticket: ticket, status } = checked(BODIES.typing, body);
    bot.setTyping(userId, ticket, status === 1);
    return { ret: 0 };
  },
  'msg/notifystart': notice(true),
  'msg/notifystop': notice(false),
};

function notice(isOnline: boolean): Endpoint {
  return (body, { bot }) => {
    checked(BODIES.notice, body);
    bot.isOnline = isOnline;
    return { ret: 0 };
  };
}
