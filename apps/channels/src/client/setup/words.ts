/** The words for tokens, owners and pairing, in English and Chinese. */
import { defineText } from '@dsh-tack/ui';

export const setupWords = defineText({
  en: {
    begin: 'Set up the account',
    summary: (owners: number) => `Account and owners (${owners})`,
    shared: (ids: string) =>
      `This credential is also used by ${ids}, so a new token here changes it there too. To keep them apart, clear Credential name under Edit → More settings.`,
    tokens: {
      telegram: {
        label: 'Bot token',
        how: 'In Telegram, send /newbot to BotFather, and paste the token that it gives you.',
        source: 'Open BotFather',
      },
      discord: {
        label: 'Bot token',
        how: 'In the developer portal, make an application, press Reset Token on its Bot page, and paste the token.',
        source: 'Open the developer portal',
      },
      imessage: {
        label: 'Photon credential',
        how: "Paste your Photon project's id and secret with a colon between them: PROJECT_ID:PROJECT_SECRET.",
        source: 'Open Photon',
      },
    },
    check: 'Check the token',
    checkAndInvite: 'Check the token and get the invite link',
    checking: 'Asking the platform whose it is…',
    checkFailed: 'The check failed, for the reason above.',
    belongsTo: (name: string) => `The token belongs to ${name}.`,
    invite: 'Invite the bot to your server',
    whyInvite: 'Discord lets you write to a bot once you share a server with it.',
    owners: 'Owners',
    noOwners: 'There is no owner yet, so every message is ignored. Pair to become one.',
    ownersMay: 'Owners can run the agent and approve what it asks. Everyone else is ignored.',
    removeOwner: (id: string) => `Remove the owner ${id}`,
    pair: 'Get a pairing code',
    startAndPair: 'Start and get a pairing code',
    codeOnceRunning: 'The pairing code shows here once the binding is running.',
    sendCode: {
      telegram: 'Send this code to the bot, or open the chat and press Start.',
      discord: 'Send this code to the bot in a direct message.',
      imessage: "Send this code by iMessage to your Photon project's number.",
      weixin: 'Send this code to the bot in Weixin.',
    },
    code: 'Pairing code',
    openChat: 'Open the chat',
    validUntil: (time: string) =>
      `It works once, until ${time}. Whoever sends it becomes an owner, so keep it to yourself.`,
    paired: (id: string) => `Paired with ${id}. Send a task from the chat.`,
    expired: 'The code ran out. Get a new one.',
  },
  zh: {
    begin: '设置账号',
    summary: (owners) => `账号与所有者（${owners}）`,
    shared: (ids) =>
      `${ids} 也在使用这个凭据，在这里更换令牌会同时影响它。要分开，请在“编辑 → 更多设置”中清空凭据名称。`,
    tokens: {
      telegram: {
        label: '机器人令牌',
        how: '在 Telegram 中向 BotFather 发送 /newbot，再粘贴它给出的令牌。',
        source: '打开 BotFather',
      },
      discord: {
        label: '机器人令牌',
        how: '在开发者门户中创建应用，在 Bot 页面点 Reset Token，再粘贴令牌。',
        source: '打开开发者门户',
      },
      imessage: {
        label: 'Photon 凭据',
        how: '粘贴 Photon 项目的 ID 和密钥，中间用英文冒号隔开：PROJECT_ID:PROJECT_SECRET。',
        source: '打开 Photon',
      },
    },
    check: '检查令牌',
    checkAndInvite: '检查令牌并获取邀请链接',
    checking: '正在向平台查询令牌的归属…',
    checkFailed: '检查未通过，原因见上方。',
    belongsTo: (name) => `令牌属于 ${name}。`,
    invite: '邀请机器人加入你的服务器',
    whyInvite: '与机器人同在一个服务器后，才能在 Discord 中给它发消息。',
    owners: '所有者',
    noOwners: '还没有所有者，所有消息都会被忽略。配对后你就是所有者。',
    ownersMay: '所有者可以使用智能体并批准它的请求。其他人都会被忽略。',
    removeOwner: (id) => `移除所有者 ${id}`,
    pair: '获取配对码',
    startAndPair: '启动并获取配对码',
    codeOnceRunning: '绑定运行后，配对码会显示在这里。',
    sendCode: {
      telegram: '把这个配对码发给机器人，或打开聊天后点“开始”。',
      discord: '通过私信把这个配对码发给机器人。',
      imessage: '用 iMessage 把这个配对码发到 Photon 项目的号码。',
      weixin: '在微信里把这个配对码发给机器人。',
    },
    code: '配对码',
    openChat: '打开聊天',
    validUntil: (time) => `只能使用一次，${time} 前有效。谁发送它谁就会成为所有者，请勿外传。`,
    paired: (id) => `已与 ${id} 配对。现在可以从聊天中发送任务。`,
    expired: '配对码已过期。请获取新的。',
  },
});
