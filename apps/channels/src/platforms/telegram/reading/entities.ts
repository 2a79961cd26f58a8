/** A text with entities as Markdown. Two entities either lie apart or one holds the other. */
import type { MessageEntity } from 'grammy/types';
import { marked } from './marks.ts';

const COMMAND = /^\/\w+(?:@\w+)?(?:\s|$)/;

export function markdownOf(text: string, entities: readonly MessageEntity[] = []): string {
  // A command or a lone code that was pasted with its formatting must still be recognised.
  const isLiteral = COMMAND.test(text) || /^[\w-]+$/.test(text);
  const waiting = entities
    .filter(({ type }) => !isLiteral || type === 'text_link')
    .sort((a, b) => b.offset - a.offset || a.length - b.length);

  let position = 0;
  const readUpTo = (end: number): string => {
    let result = '';
    for (let entity = waiting.at(-1); entity && entity.offset < end; entity = waiting.at(-1)) {
      waiting.pop();
      result += text.slice(position, entity.offset);
      position = entity.offset;
      const inner = marked(readUpTo(Math.min(end, entity.offset + entity.length)), entity);
      result += entity.type === 'pre' ? onOwnLines(inner, text[entity.offset - 1], text[position]) : inner;
    }
    result += text.slice(position, end);
    position = end;
    return result;
  };
  return readUpTo(text.length);
}

function onOwnLines(block: string, before = '\n', after = '\n'): string {
  return (before === '\n' ? '' : '\n') + block + (after === '\n' ? '' : '\n');
}
