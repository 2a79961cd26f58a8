/** The words of the card of switches. */
import { byCode, defineText } from '@dsh-tack/ui';
import { SWITCHES, type Switch } from '../tools/switches.ts';

const GIVES = Object.fromEntries(Object.entries(SWITCHES).map(([key, { gives }]) => [key, gives]));

export const toolsText = defineText({
  en: {
    title: 'Tools',
    intro: 'Switches apply at once. Each tool that is on adds to every model request.',
    alwaysOn: (count: number) => `${count} tools are always on`,
    gives: GIVES as Record<Switch, string>,
    offByAllowlist: (tool: string) => `${tool} (off while there are allowed repositories)`,
    gaps: {
      'no-token': 'Without a token, at most public data can be read. Set one above.',
      'needs-classic': 'This kind of token cannot use notifications. Use a classic token.',
      'needs-user': "An app's installation token cannot do this. Use a person's token.",
      'own-projects':
        "This token reaches only an organisation's projects. For a person's, use a classic token.",
    },
    lacksScope: (scope: string, loss: string) =>
      `The token lacks the ${scope} scope, so ${loss}. Add the scope on GitHub.`,
    someLoss: 'some or all of these calls will fail',
    losses: byCode({
      repo: 'private repositories are out of reach',
      workflow: 'workflow files cannot be changed',
    }),
  },
  zh: {
    title: '工具',
    intro: '开关立即生效。每个开启的工具都会增加每次模型请求的长度。',
    alwaysOn: (count: number) => `${count} 个工具始终开启`,
    gives: {
      enableIssueWrites: '创建、编辑和评论议题',
      enableGitDataTools: '分支、提交、拉取请求、审查、合并、发布和复刻',
      enableRepoCreation: '创建私有仓库',
      enableCloneTools: '克隆到工作区',
      enableActionsTools: '工作流运行和日志；触发、重新运行和取消',
      enableTriageTools: '标签和子议题',
      enableNotificationTools: '管理通知、关注和星标',
      enableDiscussionTools: '读写讨论',
      enableGistTools: '读写 Gist',
      enableProjectTools: '读取和更新项目',
      enableSecurityTools: '代码、依赖和机密警报，以及安全公告',
      enablePeopleTools: '用户、组织、团队和协作者',
      enableCopilotTools: '指派 Copilot，或请它审查',
      enableAdminMutations: '通过 GraphQL 进行管理：设置、规则、成员、部署和赞助',
    },
    offByAllowlist: (tool: string) => `${tool}（设置了允许的仓库时关闭）`,
    gaps: {
      'no-token': '没有令牌时最多只能读取公开数据。请在上方设置令牌。',
      'needs-classic': '此类令牌无法使用通知。请改用经典令牌。',
      'needs-user': '应用安装令牌无法执行此操作。请改用个人令牌。',
      'own-projects': '此令牌只能访问组织的项目。个人项目请改用经典令牌。',
    },
    lacksScope: (scope: string, loss: string) =>
      `令牌缺少 ${scope} 作用域，${loss}。请在 GitHub 上添加该作用域。`,
    someLoss: '这些调用会部分或全部失败',
    losses: { repo: '无法访问私有仓库', workflow: '无法修改工作流文件' },
  },
});
