/** HTML that is safe by construction: whatever goes into a template is escaped, unless a template made it. */
import { mapSpans, visible } from '../plain-text.ts';

export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

export type Content = Markup | string | number | false | null | undefined | readonly Content[];

export function markup(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(parts.map((part, index) => part + sourceOf(contents[index])).join(''));
}

/** A report's text, with its code marked. */
export function prose(text: string): Content {
  return mapSpans<Content>(
    text,
    (span) => span,
    (span) => markup`<code>${span}</code>`,
  );
}

function sourceOf(content: Content): string {
  if (content === false || content === null || content === undefined) return '';
  if (content instanceof Markup) return content.source;
  if (typeof content === 'object') return content.map(sourceOf).join('');
  return visible(String(content)).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
