/** GitHub-flavoured Markdown as rich text. What a chat cannot show natively is written out, and never dropped. */
import type { Image, Link, List, Nodes, Parents } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { joined, plain, styled, type RichText } from './rich-text.ts';
import { alignColumns } from './tables.ts';

/** A lone tilde usually means "about", or the home folder. */
const SYNTAX = { extensions: [gfm({ singleTilde: false })], mdastExtensions: [gfmFromMarkdown()] };

export function renderMarkdown(markdown: string): RichText {
  const source = markdown.toWellFormed();
  const rendered = render(fromMarkdown(source, SYNTAX), '');
  return rendered.text.trim() === '' ? plain(source) : rendered;
}

function render(node: Nodes, indent: string): RichText {
  const inside = (parent: Parents, separator = ''): RichText =>
    joined(
      parent.children.map((child) => render(child, indent)),
      separator,
    );

  switch (node.type) {
    case 'root':
      return inside(node, '\n\n');
    case 'blockquote':
      return styled('quote', inside(node, '\n\n'));
    case 'heading':
    case 'strong':
      return styled('bold', inside(node));
    case 'emphasis':
      return styled('italic', inside(node));
    case 'delete':
      return styled('strikethrough', inside(node));
    case 'inlineCode':
      return styled('code', plain(node.value));
    case 'code':
      return styled('codeBlock', plain(node.value), node.lang ?? undefined);
    case 'table': {
      const rows = node.children.map((row) => row.children.map((cell) => withAddresses(inside(cell))));
      return styled('codeBlock', plain(alignColumns(rows)));
    }
    case 'list':
      return renderList(node, indent);
    case 'listItem':
      return inside(node, '\n');
    case 'link':
      return renderLink(node, inside(node));
    case 'image':
      return renderLink(node, plain(node.alt ?? ''));
    case 'linkReference':
      return joined([inside(node), plain(`[${node.label ?? node.identifier}]`)], ' ');
    case 'imageReference':
      return joined([plain(node.alt ?? ''), plain(`[${node.label ?? node.identifier}]`)], ' ');
    case 'definition':
      return plain(`[${node.label ?? node.identifier}]: ${node.url}`);
    case 'footnoteReference':
      return plain(`[${node.identifier}]`);
    case 'footnoteDefinition':
      return joined([plain(`[${node.identifier}]: `), inside(node, '\n')]);
    case 'break':
      return plain('\n');
    case 'thematicBreak':
      return plain('———');
    default:
      return 'value' in node ? plain(node.value) : inside(node);
  }
}

function renderList({ children, ordered, start }: List, indent: string): RichText {
  const items = children.map((item, index) => {
    const marker = ordered ? `${(start ?? 1) + index}.` : '•';
    const box = typeof item.checked === 'boolean' ? (item.checked ? '☑ ' : '☐ ') : '';
    return joined([plain(`${indent}${marker} ${box}`), render(item, `${indent}    `)]);
  });
  return joined(items, '\n');
}

/** Only a web address becomes a link. A path or another scheme is shown as it is, so it cannot hide an action. */
function renderLink({ url }: Link | Image, label: RichText): RichText {
  if (label.text === '') return plain(url);
  if ([label.text, `http://${label.text}`, `mailto:${label.text}`].includes(url)) return label;
  const address = URL.parse(url);
  const isOnTheWeb = address !== null && /^https?:$/.test(address.protocol) && address.hostname.includes('.');
  if (isOnTheWeb) return styled('link', label, address.href);
  return url === '' ? label : joined([label, plain(` (${url})`)]);
}

/** For a place that cannot hold links. */
function withAddresses({ text, spans }: RichText): string {
  return [text, ...spans.flatMap(({ style, detail = '' }) => (style === 'link' ? `(${detail})` : []))].join(
    ' ',
  );
}
