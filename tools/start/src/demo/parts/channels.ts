/** The channels demo: a running Telegram binding, and a page in the place of the Telegram app. */
import { serveChatPage, TelegramStandIn } from '@dsh-tack/stand-ins/telegram';
import type { DemoPart, StartDemoPart } from '../part.ts';

const OWNER = { id: 4242, label: 'The owner' };
const STRANGER = { id: 666, label: 'A stranger' };
const TASK = 'Show me the cart code';

export const start: StartDemoPart = async ({ workspace }) => {
  const telegram = await TelegramStandIn.start();
  const bot = telegram.addBot({ username: 'shop_demo_bot' });
  const chatPage = await serveChatPage(bot, [OWNER, STRANGER]);
  const binding = {
    id: 'phone',
    platform: 'telegram',
    enabled: true,
    credentialRef: 'TELEGRAM_BOT_TOKEN',
    owners: [String(OWNER.id)],
    workspace,
    apiBaseUrl: telegram.server.url,
  };

  return {
    title: 'Channels: run the agent from Telegram',
    steps: [
      `Open ${chatPage.url} which stands in for the Telegram app.`,
      `As the owner, send \`${TASK}\`. The agent reads the file and answers in the chat, and its session appears in DSH under shop.`,
      'Write as a stranger. Nothing comes back.',
      'In DSH, open Settings → Channels to see the bot and its health. Press Stop, send the task again as the owner, restart DSH and press Start. The answer comes once.',
    ],
    rows: [{ id: 'dsh-channels', config: { bindings: [binding] } }],
    credentials: { TELEGRAM_BOT_TOKEN: bot.token },
    reply,
    close: async () => {
      await Promise.all([telegram.server.close(), chatPage.close()]);
    },
  };
};

const reply: NonNullable<DemoPart['reply']> = ({ prompt, toolResults: [file] }) => {
  if (!prompt.toLowerCase().includes(TASK.toLowerCase())) return undefined;
  if (file === undefined) return { toolCalls: [{ name: 'read', arguments: { file_path: 'cart.js' } }] };
  const lines = [...file.matchAll(/^\d+: (.*)$/gm)].map(([, line]) => line);
  return `This is **cart.js**:\n\n\`\`\`js\n${lines.join('\n')}\n\`\`\``;
};
