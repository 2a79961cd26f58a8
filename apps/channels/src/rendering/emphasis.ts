/** Which stars and underscores are emphasis. Markdown's own rules suit English prose, not CJK text or file names. */
import type { StateInline } from 'markdown-it';
import { joined, plain, styled, type RichText } from './rich-text.ts';

const CJK = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}\uff00-\uffef]/u;

/** Markdown wants a space beside a mark that touches punctuation. `**注意：**请` has none, as CJK text never does. */
export function cjkAware(State: typeof StateInline): typeof StateInline {
  return class extends State {
    override scanDelims(start: number, canSplitWord: boolean): ReturnType<StateInline['scanDelims']> {
      const run = super.scanDelims(start, canSplitWord);
      const before = this.src[start - 1] ?? ' ';
      const after = this.src[start + run.length] ?? ' ';
      if (!canSplitWord || !CJK.test(before + after)) return run;
      return { length: run.length, can_open: /\S/.test(after), can_close: /\S/.test(before) };
    }
  };
}

/** The marks in `2*3*4`, `src/*.ts`, `.*a.*` and `__init__.py` are part of the text, which is wrong without them. */
export function renderEmphasis(mark: string, before: string, content: RichText): RichText {
  const { text } = content;
  const isInWord = /\w/.test(before.slice(-1)) && !CJK.test(text.charAt(0));
  const isInPath =
    before.endsWith('/') && (/^[/.]/.test(text) || (mark.length === 1 && /\w/.test(before.slice(-2))));
  const isInPattern =
    mark === '*' && (/[.)\]]/.test(before.slice(-1)) || text.endsWith('/') || /^\.\w/.test(text));
  const isPythonName = mark === '__' && /^\w+$/.test(text);
  if (isInWord || isInPath || isInPattern || isPythonName) return joined([plain(mark), content, plain(mark)]);
  return styled(mark.length === 2 ? 'bold' : 'italic', content);
}
