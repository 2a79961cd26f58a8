/** Words in English and Chinese. The language is the page's own, which the host keeps on the `html` element. */
import { useSyncExternalStore } from 'react';

export interface Text<Words> {
  /** Outside a component. */
  now(): Words;
  /** In a component, which renders again when the language changes. */
  readonly use: () => Words;
}

/** The Chinese words must have the shape of the English ones, so a missing translation does not compile. */
export function defineText<Words>(words: { en: Words; zh: NoInfer<Words> }): Text<Words> {
  const now = (): Words => (document.documentElement.lang.startsWith('zh') ? words.zh : words.en);
  const useWords = (): Words => useSyncExternalStore(onLanguageChange, now);
  return { now, use: useWords };
}

/** Words looked up by a code that comes from the host, which may send one that has none. */
export function byCode(words: Record<string, string>): Readonly<Record<string, string>> {
  return words;
}

function onLanguageChange(listener: () => void): () => void {
  const observer = new MutationObserver(listener);
  observer.observe(document.documentElement, { attributeFilter: ['lang'] });
  return () => observer.disconnect();
}
