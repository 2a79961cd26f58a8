/** The address that adds a bot to a server. A person can write to a bot only once they share one. The page shares this. */

/** The bit of each permission that the bot needs. They are written out so that the page loads no discord.js. */
const PERMISSION_BITS = {
  viewChannel: 10,
  sendMessages: 11,
  attachFiles: 15,
  readMessageHistory: 16,
  sendMessagesInThreads: 38,
};

export function invitationOf(botId: string): string {
  const permissions = Object.values(PERMISSION_BITS).reduce((sum, bit) => sum + 2 ** bit, 0);
  const query = new URLSearchParams({ client_id: botId, scope: 'bot', permissions: String(permissions) });
  return `https://discord.com/oauth2/authorize?${query.toString()}`;
}
