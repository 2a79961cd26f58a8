/** The problems of a binding in both languages. The English is the host's own. */
import { defineText } from '@dsh-tack/ui';
import { PROBLEMS, type Problem } from '../../bindings/problems.ts';

export const problemWords = defineText<Record<Problem['code'], string>>({
  en: PROBLEMS,
  zh: {
    unsupported: '无法识别这个平台。请使用 telegram、discord、imessage 或 weixin。',
    'no-storage': '这个 DSH 配置档没有存储，绑定不会启动。请使用 web 配置档。',
    'unknown-setting': '这个绑定含有无法识别的设置。请改正拼写或删除它。',
    'no-token': '还没有令牌。请在消息渠道页面设置，或保存到 credentialRef 指定的名称下。',
    'bad-token': '平台不接受这个令牌。请重新复制，或重新登录。',
    'bad-intents': '机器人无权读取消息内容。请在开发者门户中允许，或关闭 messageContent。',
    'bad-owner': '有一个所有者不是这个平台的用户 ID。请移除它，再从聊天中配对。',
    'unquoted-id': '一个较长的 ID 被当作数字读取，末尾几位变了。请给它加上引号。',
    'bad-cursor': 'startCursor 不是这个平台的游标。请改正或删除它。',
    'no-grpc-url': '来自自定义 apiBaseUrl 的令牌不会发送到 Photon 的服务器。请同时设置 grpcUrl。',
    'bad-workspace': '工作区不是这台机器上的文件夹。请填写完整路径。',
    'bad-model': 'DSH 没有提供这个模型。请另选一个，或登录它的提供方。',
    'bad-preset': 'DSH 没有这个权限预设。请另选一个。',
    'wrong-account': '令牌所属的账号与 accountId 不一致。请改正其中之一。',
    'account-in-use': '另一个绑定正在使用这个机器人。请停止它，或换一个机器人。',
    'home-in-use': '另一个 DSH 进程正在运行这个主目录的渠道。它停止后，渠道会转到这里。',
    'account-changed': '令牌现在属于另一个机器人。正在切换。',
    'other-consumer': '另一个程序或 Webhook 正在接收这个机器人的消息。请停止它，或换一个机器人。',
    'rate-limited': '平台要求暂停片刻。绑定会自动继续。',
    reconnecting: '平台没有响应。正在重连；如果持续如此，请检查网络。',
    'not-saved': 'DSH 无法写入存储，因此暂不接收消息。请检查磁盘。',
    'unreadable-record':
      '这个机器人的存储记录已损坏或来自更新的版本，因此保持原样。请更新插件，或退出 DSH 后从 storages/dsh_channels.json 中删除该记录。',
    'unreadable-reply':
      '无法读取一条未发送回复的文件，因此这个机器人暂停工作。请检查磁盘和该文件的权限，或删除该文件以放弃这条回复。',
    failed: '绑定出错了。它会自动重新启动。',
  },
});
