/** What a Markdown page points to, and what can be pointed to in it. */
import GithubSlugger from 'github-slugger';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { toString } from 'mdast-util-to-string';
import { visit } from 'unist-util-visit';

export interface Reference {
  /** A `path` is set as code, and starts at the repository's root. */
  readonly kind: 'link' | 'path';
  readonly target: string;
  readonly line: number | undefined;
}

/** With no placeholder or wildcard in it. */
const PATH = /^(?:apps|libs|tools|docs)\/[\w./-]+$/;

export function referencesIn(page: string): Reference[] {
  const references: Reference[] = [];
  visit(fromMarkdown(page), (node) => {
    const line = node.position?.start.line;
    if ('url' in node) references.push({ kind: 'link', target: node.url, line });
    if (node.type === 'inlineCode' && PATH.test(node.value))
      references.push({ kind: 'path', target: node.value, line });
  });
  return references;
}

/** As GitHub and npm make them from headings. */
export function anchorsIn(page: string): string[] {
  const slugger = new GithubSlugger();
  const anchors: string[] = [];
  visit(fromMarkdown(page), 'heading', (heading) => void anchors.push(slugger.slug(toString(heading))));
  return anchors;
}
