/** `--language`, as people and locales spell it. */
import { InvalidArgumentError, Option } from 'commander';
import { LANGUAGES, type Language } from '../findings/finding.ts';

function languageNamed(name: string): Language | undefined {
  if (/^(?:zh|cn|中文)(?:$|[-_.])/i.test(name.trim())) return 'zh-CN';
  return /^en(?:glish)?(?:$|[-_.])/i.test(name.trim()) ? 'en' : undefined;
}

export function languageFlag(): Option {
  return new Option('--language <language>', 'of the report')
    .choices(LANGUAGES)
    .default('en')
    .argParser((typed) => {
      const language = languageNamed(typed);
      if (language === undefined) throw new InvalidArgumentError(`Use one of: ${LANGUAGES.join(', ')}.`);
      return language;
    });
}
