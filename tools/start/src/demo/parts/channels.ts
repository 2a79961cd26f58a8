/** The channels demo: a running Telegram binding with no owner yet, and a page in the place of the Telegram app. */
import { serveChatPage, TelegramStandIn } from '@dsh-tack/stand-ins/telegram';
import type { StartDemoPart } from '../part.ts';
import { reply, TASKS } from './channels/replies.ts';

const PEOPLE = [
  { id: 4242, label: 'You' },
  { id: 666, label: 'A stranger' },
];

/** DSH lists its own models as text-only, and the plugin declines a picture that the model cannot take. */
const MODELS_WITH_SIGHT = [
  { id: 'deepseek-v4-flash', name: 'DeepSeek-V4-Flash' },
  { id: 'deepseek-v4-pro', name: 'DeepSeek-V4-Pro' },
].map((model) => ({ ...model, inputModalities: ['text', 'image'] }));

export const start: StartDemoPart = async ({ workspace }) => {
  const telegram = await TelegramStandIn.start();
  const bot = telegram.addBot({ username: 'shop_demo_bot' });
  const chatPage = await serveChatPage(bot, PEOPLE);
  const binding = {
    id: 'phone',
    platform: 'telegram',
    enabled: true,
    credentialRef: 'TELEGRAM_BOT_TOKEN',
    workspace,
    apiBaseUrl: telegram.server.url,
  };

  return {
    title: 'Channels: run the agent from Telegram',
    steps: [
      'In DSH, open Settings → Channels, press Get a pairing code, and copy it. Skip the link beside it, which leads to the real Telegram.',
      `Open ${chatPage.url} which stands in for the Telegram app, and send the code. You are now the bot's owner.`,
      `Send \`${TASKS.code}\` and watch the answer form. Its session appears in DSH under shop.`,
      `Press Attach a sample picture, or choose one of your own, and send it with \`${TASKS.picture}\``,
      `Send \`${TASKS.file}\`. The agent asks first: tap to allow it, and the file arrives.`,
      'Write as a stranger. Nothing comes back, and the Channels page says who was ignored.',
      'Press Stop there, send a task as yourself, restart DSH and press Start. The answer comes once.',
    ],
    rows: [
      { id: 'dsh-channels', config: { bindings: [binding] } },
      { id: 'llm-deepseek', config: { models: MODELS_WITH_SIGHT } },
    ],
    credentials: { TELEGRAM_BOT_TOKEN: bot.token },
    reply,
    close: async () => {
      await Promise.all([telegram.server.close(), chatPage.close()]);
    },
  };
};
