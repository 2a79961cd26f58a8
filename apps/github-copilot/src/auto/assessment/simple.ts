/**
 * The prompts that are proven simple. Each pattern must match the whole prompt, and none has room for a
 * free clause, so no task can ride along. "Yes" and "go on" are absent: they can set off any amount of work.
 */

const NUMBER = String.raw`-?\d{1,6}(?:\.\d{1,4})?`;
const SUM = String.raw`${NUMBER}(?: ?(?:[-+*/x×÷]|plus|minus|times|divided by|加|减|乘以?|除以) ?${NUMBER}){1,3}`;
const EQUALS = '(?:=|等于(?:多少|几)|是多少)';
const UNIT =
  '(?:[kcm]?m|miles?|feet|inch(?:es)?|k?g|lbs?|pounds?|celsius|fahrenheit|[kmgt]i?b|bytes?|(?:second|minute|hour|day|week)s?|公里|英里|米|公斤|磅|摄氏度|华氏度|秒|分钟|小时|天)';
const LANGUAGE = '(?:english|chinese|french|german|spanish|japanese|[英中法德日][文语]|西班牙语)';
const WORD = String.raw`(?:[a-z]{2,20}|\p{sc=Han}{1,4})`;
const QUOTED_WORD = `["'“‘「]${WORD}["'”’」]`;
const COURTESY =
  '(?:hi|hello|hey|good (?:morning|afternoon|evening|night)|thanks?(?: you)?(?: a lot| so much| very much)?|thx|cheers|bye|goodbye|see you|how are you|[你您]好|嗨|[早晚]上好|下午好|早安|晚安|谢谢[你您]?|多谢|非常感谢|感谢|辛苦了|再见|拜拜)';

const PATTERNS = [
  `${COURTESY}(?: there)?(?:[,.! ]{1,3}${COURTESY}){0,2}`,
  `(?:who|what model) are you|what(?:'s| is) your name|你是谁|你叫什么(?:名字)?|你是什么模型`,
  // A sum must be asked for: a bare "1-3" or "1+2" picks items of a plan, and "1920x1080" answers a question.
  `(?:what(?:'s| is) |calculate |计算 ?)${SUM}(?: ?${EQUALS})?|${SUM} ?${EQUALS}`,
  `(?:convert |what(?:'s| is) )?${NUMBER} ?${UNIT} (?:to|in) ${UNIT}`,
  `${NUMBER} ?${UNIT} ?(?:是|等于)多少 ?${UNIT}`,
  `what does [a-z]{2,6} stand for|[a-z]{2,6} ?(?:是什么的缩写|的全称是什么)`,
  String.raw`what(?:'s| is| does) http(?: status)?(?: code)? \d{3}(?: mean)?|http ?\d{3} ?是什么意思`,
  String.raw`what(?:'s| is) the capital of [a-z]{3,20}|\p{sc=Han}{2,4}的首都是(?:哪里?|哪儿|什么)`,
  `(?:how do (?:you|i) say|translate) ${QUOTED_WORD} (?:in|to|into) ${LANGUAGE}`,
  `把? ?${QUOTED_WORD} ?(?:翻译成${LANGUAGE}|用${LANGUAGE}怎么说)`,
  `what (?:time|day) is it(?: now| today)?|what(?:'s| is) (?:the time|the date|today's date)|现在几点了?|今天(?:是?几号|是?星期几)`,
  `pwd|ls|git status|wh(?:at|ich) (?:branch|directory|folder) am i (?:on|in)|(?:我|当前|现在)在哪个(?:分支|目录)上?`,
];

export const SIMPLE = new RegExp(
  `^(?:please |请问?,? ?)?(?:${PATTERNS.join('|')})(?:,? please)?[?!.。~ ]{0,4}$`,
  'u',
);
