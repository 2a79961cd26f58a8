/** A comparison, for a terminal. */
import type { Language } from '../findings/finding.ts';
import { periodText } from '../report/labels.ts';
import { oneLine } from '../report/plain-text.ts';
import { WORDS } from '../report/words/index.ts';
import type { Change, Comparison, Rate } from './comparison.ts';

const SAYINGS = {
  en: {
    before: 'Before',
    after: 'After',
    resolved: 'Resolved',
    improved: 'Improved',
    unchanged: 'Unchanged',
    worse: 'Worse',
    new: 'New',
    unobserved: 'Unobserved',
    chance: 'Too little evidence to rule out chance.',
    nothing: 'Neither side has a finding.',
  },
  'zh-CN': {
    before: '之前',
    after: '之后',
    resolved: '已解决',
    improved: '有改善',
    unchanged: '无变化',
    worse: '变差',
    new: '新出现',
    unobserved: '未观测',
    chance: '证据太少，无法排除偶然。',
    nothing: '前后均无发现。',
  },
};

export function comparisonText(comparison: Comparison, language: Language): string {
  const say = SAYINGS[language];
  const words = WORDS[language];
  const heads = (['before', 'after'] as const).map((side) => {
    const { sessions, ...period } = comparison[side];
    return `${say[side]}: ${periodText(period, words)} · ${words.sessions} ${sessions ?? words.unknown}`;
  });
  const rateText = (rate: Rate | null): string =>
    rate === null
      ? say.unobserved
      : `${rate.count}/${rate.denominator} (${Number((rate.rate * 100).toPrecision(3))}%)`;
  const changeText = ({ verdict, title, unit, before, after, couldBeChance }: Change): string =>
    [
      `[${say[verdict]}] ${title[language]}`,
      `  ${rateText(before)} → ${rateText(after)} · ${unit[language]}`,
      ...(couldBeChance ? [`  ${say.chance}`] : []),
    ]
      .map(oneLine)
      .join('\n');
  const { changes } = comparison;
  return [heads.join('\n'), ...(changes.length === 0 ? [say.nothing] : changes.map(changeText))].join('\n\n');
}
