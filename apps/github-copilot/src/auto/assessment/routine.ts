/**
 * Small, everyday jobs. As with the simple prompts, a pattern must match the whole prompt and leaves room
 * only for names: a verb alone proves nothing, since a table in production can be renamed too.
 */

/** A file, an identifier or a version. */
const NAME = String.raw`["'\x60]?[\w./@-]{1,80}["'\x60]?`;
const THING = `(?:(?:the|this|my) )?(?:${NAME} (?:file|function|method|class|folder)|${NAME})`;
const PLACE = `(?: (?:in|to|for|of|from|under) ${THING})?`;
const ZH_THING = `(?: ?${NAME} ?|(?:这个|这段|当前|该)(?:文件|函数|方法|类|代码|目录))`;
const ZH_PLACE = `(?:${ZH_THING}[里中下]?的)?`;

const ENGLISH = [
  `rename (?:the (?:file|variable|function|method|class) )?${NAME} to ${NAME}`,
  `(?:(?:re)?format|lint) ${THING}(?: with ${NAME})?`,
  '(?:commit|stage) (?:this|it|(?:the|these|my) changes)(?: with an? [a-z]+ message)?',
  `(?:bump|update) the (?:version(?: to ${NAME})?|changelog|copyright(?: year)?)`,
  'run (?:the |all )?(?:unit )?(?:tests?|linter|build|formatter)',
  '(?:fix|correct) (?:the |an? |this )?(?:typos?|spelling|indentation)',
  'add (?:an? )?(?:comment|docstring|jsdoc|log line)s?',
  '(?:remove|delete) (?:the )?(?:unused (?:import|variable)s?|trailing whitespace|commented(?:.out)? code)',
  'write an? commit message(?: for the staged changes)?',
  String.raw`(?:list|show(?: me)?|print|count|sort) (?:the )?(?:(?:last|recent) (?:\w+ )?)?(?:files|lines|imports|branches|commits|diff|todos)`,
  '(?:summari[sz]e|translate) (?:this|the) (?:sentence|paragraph|readme|diff)',
];

const CHINESE = [
  `[把将]${ZH_THING}(?:重命名|改名)[为成] ?${NAME}`,
  `格式化(?:一下)?${ZH_THING}`,
  '提交(?:一下)?(?:当前|这些)?的?(?:修改|改动|代码)',
  `更新版本号(?:[到为] ?${NAME})?`,
  '(?:运行|跑)(?:一下)?(?:单元)?测试',
  `修[复正改](?:一下)?${ZH_PLACE}(?:错别字|拼写错误|缩进)`,
  `给${ZH_THING}添?加上?注释`,
  `删[除掉]${ZH_PLACE}未使用的(?:变量|导入)`,
  `(?:列出|显示|统计)(?:${ZH_PLACE}|最近的)(?:文件|行数|分支|提交)`,
  '(?:总结|翻译)(?:一下)?这[句段]话',
];

export const ROUTINE = new RegExp(
  `^(?:(?:please|can you|could you) |请|帮我|麻烦){0,2}(?:(?:${ENGLISH.join('|')})${PLACE}|${CHINESE.join('|')})(?:,? please)?[?!.。 ]{0,4}$`,
  'u',
);
