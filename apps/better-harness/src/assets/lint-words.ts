/** What each lint rule is called, and how to satisfy it. */
import type { Translated } from '../findings/finding.ts';
import type { LintRule } from './inventory.ts';

interface LintWords {
  readonly title: string;
  readonly fix: string;
}

function words(en: [string, string], zh: [string, string]): Translated<LintWords> {
  return { en: { title: en[0], fix: en[1] }, 'zh-CN': { title: zh[0], fix: zh[1] } };
}

export const LINT_WORDS: Readonly<Record<LintRule, Translated<LintWords>>> = {
  'unreadable-asset': words(
    [
      'A configuration file could not be read',
      'Correct its syntax, link or permissions, or make it smaller. Until then it is not checked.',
    ],
    ['配置文件无法读取', '请修正其语法、链接或权限，或缩小文件。在此之前它不会被检查。'],
  ),
  'no-instructions': words(
    [
      'The project has no instructions for agents',
      'Add an `AGENTS.md` that says how to build and test the project, and what not to touch.',
    ],
    ['项目没有给智能体的说明', '添加 `AGENTS.md`，写明如何构建和测试项目，以及哪些内容不可改动。'],
  ),
  'instructions-too-long': words(
    [
      'Instructions are very long',
      'Keep what every task needs, and move the rest to linked pages or skills.',
    ],
    ['说明过长', '只保留每个任务都需要的内容，其余移到链接的页面或技能中。'],
  ),
  'instructions-without-check': words(
    [
      'Instructions name none of the checks that the project has',
      'Name the command that an agent must run before it finishes.',
    ],
    ['说明没有提到项目已有的任何检查', '写明智能体在结束前必须运行的命令。'],
  ),
  'instructions-without-limits': words(
    ['Instructions set no limits', 'Say what an agent must never do, and what it must ask about first.'],
    ['说明没有设定界限', '写明智能体绝不能做什么，以及哪些事必须先询问。'],
  ),
  'dead-link': words(
    ['A link points to a file that does not exist', 'Correct the link, or remove it.'],
    ['链接指向不存在的文件', '修正或删除该链接。'],
  ),
  'missing-path': words(
    ['Instructions name a path that does not exist', 'Write the path as it is today, or remove it.'],
    ['说明提到了不存在的路径', '改为现在的路径，或将其删除。'],
  ),
  'missing-script': words(
    [
      'Instructions name a script that the project does not define',
      'Name a script that exists, or add this one.',
    ],
    ['说明提到了项目未定义的脚本', '改用已有的脚本，或添加该脚本。'],
  ),
  'bad-front-matter': words(
    [
      'Front matter is missing or is not valid YAML',
      'Start the file with YAML between two `---` lines, and quote any value that holds a colon.',
    ],
    ['前置元数据缺失或不是有效的 YAML', '在文件开头的两行 `---` 之间写 YAML，含冒号的值要加引号。'],
  ),
  'skill-description': words(
    [
      'A skill has no description, or too short a one',
      'Say in `description` what the skill does and when to use it. Agents choose skills by that alone.',
    ],
    ['技能缺少描述或描述过短', '在 `description` 中写明技能的作用和使用时机，智能体仅凭它选择技能。'],
  ),
  'skill-name-mismatch': words(
    ['A skill is not named as its folder is', 'Give `name` and the folder the same spelling.'],
    ['技能名称与其文件夹不一致', '让 `name` 与文件夹名保持一致。'],
  ),
  'skill-too-long': words(
    ['A skill is very long', 'Move reference material to files beside `SKILL.md`, and link to them.'],
    ['技能过长', '把参考资料移到 `SKILL.md` 旁的文件中并加上链接。'],
  ),
  'agent-prompt-size': words(
    ['A custom agent has an empty or huge prompt', 'Give it one job, in a page or two.'],
    ['自定义智能体的提示词为空或过长', '用一两页的篇幅只交代一项职责。'],
  ),
  'agent-unbounded-tools': words(
    ['A custom agent that should only read may use every tool', 'List the tools that it needs in `tools`.'],
    ['本应只读的自定义智能体可以使用所有工具', '在 `tools` 中列出它需要的工具。'],
  ),
  'hook-duplicate': words(
    ['The same hook is configured twice', 'Keep one of the two.'],
    ['同一钩子配置了两次', '只保留其中一个。'],
  ),
  'hook-broad-matcher': words(
    [
      'A slow check runs on every tool call',
      'Set `matcher` to the tools that edit files, or run the check when the turn ends.',
    ],
    ['耗时的检查在每次工具调用时都会运行', '把 `matcher` 设为编辑文件的工具，或改在回合结束时运行。'],
  ),
  'hook-missing-script': words(
    ['A hook runs a script that does not exist', 'Correct the path, add the script, or remove the hook.'],
    ['钩子运行的脚本不存在', '修正路径、添加脚本或删除该钩子。'],
  ),
  'hook-unsafe-input': words(
    [
      'A hook runs its input as shell code',
      'Pass what the agent sent as a quoted argument, never to `eval` or a shell.',
    ],
    ['钩子把输入当作 shell 代码执行', '把智能体传入的内容作为带引号的参数传递，不要交给 `eval` 或 shell。'],
  ),
  'mcp-literal-secret': words(
    [
      'A secret is written in the settings of an MCP server',
      'Revoke it, and refer to an environment variable instead.',
    ],
    ['MCP 服务器设置中写有明文密钥', '吊销该密钥，并改为引用环境变量。'],
  ),
  'mcp-no-target': words(
    ['An MCP server has neither a command nor a URL', 'Set `command` or `url`, or remove the entry.'],
    ['MCP 服务器既没有命令也没有 URL', '设置 `command` 或 `url`，或删除该条目。'],
  ),
  'mcp-no-tls': words(
    ['A remote MCP server is reached without TLS', 'Use its `https` address.'],
    ['远程 MCP 服务器未使用 TLS', '改用其 `https` 地址。'],
  ),
  'mcp-unpinned-runner': words(
    ['An MCP server runs whichever version was published last', 'Name an exact version of its package.'],
    ['MCP 服务器总是运行最新发布的版本', '为其软件包指定确切版本。'],
  ),
  'plugin-name-collision': words(
    ['Two enabled plugins have the same name', 'Remove or disable one of them.'],
    ['两个已启用的插件同名', '删除或停用其中一个。'],
  ),
};
