/** The words of a binding's form, in English and Chinese. */
import { defineText } from '@dsh-tack/ui';

export const formWords = defineText({
  en: {
    platform: 'Platform',
    project: 'Project',
    otherFolder: 'Another folder…',
    folder: { label: 'Folder', hint: 'The full path of the folder that the agent works in.' },
    model: 'Model',
    permissions: 'Permissions',
    hostDefault: "DSH's default",
    newConversations:
      'Changing the project, model or permissions starts new conversations. The old ones are kept.',
    more: 'More settings',
    save: 'Save',
    rare: {
      messageContent: {
        label: 'Read messages without a mention',
        hint: 'Turn on Message Content Intent in the developer portal first. Direct messages and mentions do not need it.',
      },
      owners: { label: 'Owner ids', hint: 'With commas between them. Pairing fills this in for you.' },
      destinations: {
        label: 'Allowed chats',
        hint: 'Chat ids, with commas between them. Leave it empty to allow every chat that an owner writes in.',
      },
      accountId: { label: 'Account id', hint: 'If given, a token of any other account is refused.' },
      credentialRef: {
        label: 'Credential name',
        hint: 'The name that the token is kept under, not the token.',
      },
      startCursor: {
        label: 'Start cursor',
        hint: 'Where another program left off, for the first start only. Without it, older messages are skipped.',
      },
      apiBaseUrl: { label: 'API address', hint: "In place of the platform's own. The token goes there." },
      grpcUrl: {
        label: 'Messaging address',
        hint: "In place of Photon's own gRPC server. A token goes there.",
      },
      cdnBaseUrl: { label: 'Media address', hint: "In place of Weixin's own server for pictures and files." },
      pollSeconds: {
        label: 'Poll seconds',
        hint: 'How long one request waits for messages, from 1 to 50. Lower it if a proxy cuts quiet connections.',
      },
    },
  },
  zh: {
    platform: '平台',
    project: '项目',
    otherFolder: '其他文件夹…',
    folder: { label: '文件夹', hint: '智能体工作目录的完整路径。' },
    model: '模型',
    permissions: '权限',
    hostDefault: 'DSH 默认',
    newConversations: '更改项目、模型或权限会开始新的对话，旧对话会保留。',
    more: '更多设置',
    save: '保存',
    rare: {
      messageContent: {
        label: '读取未提及机器人的消息',
        hint: '请先在开发者门户中开启 Message Content Intent。私信和提及不需要它。',
      },
      owners: { label: '所有者 ID', hint: '用逗号分隔。配对会自动填写。' },
      destinations: { label: '允许的聊天', hint: '聊天 ID，用逗号分隔。留空则允许所有者发言的每个聊天。' },
      accountId: { label: '账号 ID', hint: '填写后，其他账号的令牌会被拒绝。' },
      credentialRef: { label: '凭据名称', hint: '保存令牌所用的名称，不是令牌本身。' },
      startCursor: {
        label: '起始游标',
        hint: '另一个程序停下的位置，仅用于首次启动。不填则跳过更早的消息。',
      },
      apiBaseUrl: { label: 'API 地址', hint: '用来代替平台自己的地址。令牌会发送到该地址。' },
      grpcUrl: { label: '消息服务地址', hint: '用来代替 Photon 自己的 gRPC 服务器。令牌会发送到该地址。' },
      cdnBaseUrl: { label: '媒体地址', hint: '用来代替微信自己的图片和文件服务器。' },
      pollSeconds: {
        label: '轮询秒数',
        hint: '一次请求等待消息的时长，1 到 50。如果代理会切断空闲连接，请调低。',
      },
    },
  },
});
