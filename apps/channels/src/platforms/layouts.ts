/** How each platform turns text into messages. Nothing here does I/O, so a thread can do it as well. */
import { renderMarkdown } from '../rendering/markdown.ts';
import { plain, styled, type RichText } from '../rendering/rich-text.ts';
import { fit as fitDiscord } from './discord/markup.ts';
import { fit as fitIMessage } from './imessage/formatting.ts';
import { fit as fitTelegram } from './telegram/formatting.ts';
import { fit as fitWeixin } from './weixin/literal.ts';
import { layOut as layOutWeixin } from './weixin/markdown.ts';

const FITS = { telegram: fitTelegram, discord: fitDiscord, imessage: fitIMessage, weixin: fitWeixin };

/** Formatting may cost this many messages, and half as many again as the text has without it. */
const SPARE_MESSAGES = 10;

export interface LayoutJob {
  readonly platform: keyof typeof FITS;
  /** Markdown, or text whose styles are settled. */
  readonly content: string | RichText;
}

export function messagesFor(job: LayoutJob): RichText[] {
  const { platform, content } = job;
  if (typeof content !== 'string') return FITS[platform](content);

  const formatted = platform === 'weixin' ? layOutWeixin(content) : FITS[platform](renderMarkdown(content));
  if (formatted.length <= SPARE_MESSAGES) return formatted;
  // A message takes only so many styles, and tables and lists are padded.
  const written = asWritten(job);
  return formatted.length > SPARE_MESSAGES + written.length * 1.5 ? written : formatted;
}

/** As code, which loses no character, pings nobody, and is quick whatever it holds. */
export function asWritten(job: LayoutJob): RichText[] {
  return FITS[job.platform](styled('codeBlock', plain(textOf(job).toWellFormed())));
}

export function textOf({ content }: LayoutJob): string {
  return typeof content === 'string' ? content : content.text;
}
