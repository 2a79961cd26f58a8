/** Words and shapes that tell a demanding task from an everyday one, in English and Chinese. */

const anyOf = (english: string, chinese: string, start = ''): RegExp =>
  new RegExp(String.raw`${start}(?:\b(?:${english})|${chinese})`, 'u');

/** Kinds of work that take reasoning however briefly they are asked for. */
export const HARD_WORK = anyOf(
  [
    'architect|re-?design|design (?:a|an|the|our)\\b|refactor|rewrite|re-?implement|migrat(?:e|ing)|from scratch',
    'race condition|data race|deadlock|concurren|thread.safe|lock.free|distributed|consensus|idempoten',
    'leak|root cause|debug|investigat|diagnos|flaky|intermittent|segfault|corrupt|regression',
    'optimi[sz]|bottleneck|scalab|latency|throughput|complexity|trade-?offs?\\b',
    'security|vulnerab|threat model|audit|cryptograph|injection',
    'prove\\b|proof\\b|derive\\b|theorem|compiler|interpreter|backward.compatib|zero.downtime',
  ].join('|'),
  [
    '架构|设计一|重新设计|重构|重写|迁移|从零|从头',
    '竞态|竞争条件|死锁|并发|线程安全|无锁|分布式|一致性|幂等',
    '泄[漏露]|根本原因|根因|调试|排查|定位|诊断|偶发|偶尔|崩溃|损坏',
    '优化|瓶颈|扩展性|延迟|吞吐|复杂度|权衡',
    '安全|漏洞|威胁|审计|加密|注入',
    '证明|推导|定理|编译器|解释器|向后兼容|不停机',
  ].join('|'),
);

/** Work that reaches over a whole project. */
export const WIDE_SCOPE = anyOf(
  '(?:whole|entire|across the) (?:code ?base|repo|project|app|system|monorepo)|(?:all|every) (?:of )?(?:the |our )?(?:service|module|package|endpoint)|end.to.end',
  '整个(?:代码库|仓库|项目|系统|应用)|所有的?(?:服务|模块|接口)|端到端',
);

export const STACK_TRACE = /traceback \(most recent call last\)|panicked at|^ ?at \S+ ?\(\S+:\d+/mu;

export const LIST_ITEM = /^ ?(?:\d{1,2}[.)、]|[-*•] )/gmu;

/** How a small, well-defined job begins. */
export const EVERYDAY_START = anyOf(
  [
    'rename|(?:re)?format|lint|commit|stage|bump',
    // These verbs are everyday only with an everyday object: a theorem can be shown too, and a kernel translated.
    '(?:list|show|print|open|count|sort|summari[sz]e|translate) (?:\\S+ ){0,3}(?:files?|lines|imports|branches|commits|diff|log|readme|comments?|todos?|sentence|paragraph)',
    'run (?:the |all )?(?:unit )?(?:tests?|linter|build|formatter|npm|pnpm)|(?:fix|correct) (?:the |a |this )?(?:typo|spelling|indentation)s?',
    'add (?:an? )?(?:comment|docstring|jsdoc|log line|import)s?|(?:remove|delete) (?:the )?(?:unused|trailing|commented)',
    'update the (?:readme|changelog|version|copyright)|write an? (?:commit message|docstring|regex)|where is',
  ]
    .map((verbs) => `(?:${verbs})\\b`)
    .join('|'),
  '重命名|格式化|提交|(?:列出|显示|打印|打开|统计|排序|总结|翻译).{0,16}(?:文件|行数|分支|提交|日志|readme|注释|这[句段]话)|(?:运行|跑)(?:一下)?(?:单元)?测试|修[复正改].{0,20}(?:错别字|拼写|缩进)|[把将给].{1,40}(?:重命名|改名|加上?注释)|添?加.{0,6}注释|删[除掉]未使用|更新 ?(?:readme|版本号)',
  '^(?:(?:please|can you|could you) |请|帮我|麻烦){0,2}',
);

/** A second clause, a condition or a question of cause can hold any amount of work. */
export const OPEN_ENDED = anyOf(
  '(?:and|then|but|so|if|unless|until|while|without|why|how|that|which|all|every|everything)\\b',
  String.raw`[,;。\n]|[.?!] |并|然后|再|但|如果|直到|同时|为什么|怎么|如何|所有|全部`,
);
