/** A rich message as Markdown, with its media. A kind of block that is not known here declines the task. */
import type { RichBlock, RichBlockCaption, RichBlockListItem, RichText } from 'grammy/types';
import { checkbox, marked, placeLine } from './marks.ts';
import { mediaOf } from './media.ts';
import { combined, unusable, words, type Part } from '../../parts.ts';

export function blocksOf(blocks: readonly RichBlock[]): Part {
  return combined(blocks.map(blockOf));
}

function blockOf(block: RichBlock): Part {
  switch (block.type) {
    case 'paragraph':
    case 'footer':
    case 'pre':
      return words(marked(textOf(block.text), block));
    case 'heading':
      return words(`${'#'.repeat(block.size)} ${textOf(block.text)}`);
    case 'pullquote':
    case 'expandable_blockquote':
      return combined([words(marked(textOf(block.text), block)), words(textOf(block.credit))]);
    case 'blockquote': {
      const inner = blocksOf(block.blocks);
      return combined([{ ...inner, text: marked(inner.text, block) }, words(textOf(block.credit))]);
    }
    case 'mathematical_expression':
      return words(`$$${block.expression}$$`);
    case 'divider':
      return words('---');
    case 'list':
      return combined(block.items.map(itemOf), '\n');
    case 'table': {
      const rows = block.cells.map((row) => `| ${row.map(({ text }) => textOf(text)).join(' | ')} |`);
      return combined([words(textOf(block.caption)), words(rows.join('\n'))]);
    }
    case 'details':
      return combined([words(textOf(block.summary)), blocksOf(block.blocks)]);
    case 'collage':
    case 'slideshow':
      return captioned(blocksOf(block.blocks), block.caption);
    case 'map':
      return captioned(words(placeLine(block.location)), block.caption);
    case 'animation':
    case 'audio':
    case 'document':
    case 'photo':
    case 'video':
      return captioned(mediaOf(block), block.caption);
    case 'voice_note':
      return unusable('a voice message');
    case 'anchor':
    case 'buttons':
    case 'thinking':
      return words('');
    default:
      return unusable('a kind of block that is not known');
  }
}

function itemOf({ label, blocks, has_checkbox, is_checked }: RichBlockListItem): Part {
  const item = blocksOf(blocks);
  const box = has_checkbox ? `${checkbox(is_checked === true)} ` : '';
  return { ...item, text: `${label} ${box}${item.text.replaceAll('\n', '\n  ')}` };
}

function captioned(part: Part, caption: RichBlockCaption | undefined): Part {
  return combined([part, words(textOf(caption?.text)), words(textOf(caption?.credit))]);
}

function textOf(text: RichText = ''): string {
  if (typeof text === 'string') return text;
  if (Array.isArray(text)) return text.map(textOf).join('');
  if (text.type === 'custom_emoji') return text.alternative_text;
  if (text.type === 'mathematical_expression') return `$${text.expression}$`;
  if (text.type === 'email_address') return marked(textOf(text.text), { ...text, url: text.email_address });
  if (text.type === 'phone_number') return marked(textOf(text.text), { ...text, url: text.phone_number });
  return 'text' in text ? marked(textOf(text.text), text) : '';
}
