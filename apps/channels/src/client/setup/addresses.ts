/** The platforms' own pages that set-up leads to. */

export const TOKEN_SOURCES = {
  telegram: 'https://t.me/BotFather',
  discord: 'https://discord.com/developers/applications',
  imessage: 'https://app.photon.codes',
} as const;

/** The bit of each permission that the bot needs in a server. */
const DISCORD_PERMISSIONS = {
  viewChannel: 10,
  sendMessages: 11,
  attachFiles: 15,
  readMessageHistory: 16,
  sendMessagesInThreads: 38,
};

export function discordInvite(botId: string): string {
  const permissions = Object.values(DISCORD_PERMISSIONS).reduce((sum, bit) => sum + 2 ** bit, 0);
  const query = new URLSearchParams({ client_id: botId, scope: 'bot', permissions: String(permissions) });
  return `https://discord.com/oauth2/authorize?${query.toString()}`;
}
