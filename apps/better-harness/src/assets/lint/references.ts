/** Lint for the files that prose points at. Prose is loose, so whatever could be right is let pass. */
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unescape } from 'node:querystring';
import { isInside, relativePath } from '../../scope/paths.ts';
import type { Configuration } from '../configuration.ts';
import type { Document } from '../documents.ts';
import { realPath } from '../files/finder.ts';
import type { Mention } from '../formats/markdown.ts';
import { issue } from './issue.ts';
import type { OpenVerdict } from './verdict.ts';

const MAX_TARGETS = 500;
const HYPOTHETICAL =
  /\be\.g\.|\b(?:for (?:example|instance)|such as|examples?:|like `|creat\w+|generat\w+|writes?|outputs?|saves?|add a|new|never|not|no|don['’]t|avoid|instead|if|optional\w*|former\w*|removed|deleted|renamed|old|legacy)(?!\w)|例如|比如|创建|生成|不要|禁止|如果/i;
const PLACEHOLDER =
  /[<>{}$*[\]|…]|\.{3}|path\/to|(?:^|[/_.-])(?:foo|bar|baz|x{1,3}|my|your|example|name|yyyy|nnn+)(?:$|[/_.-])|(?:My|Your|Foo)[A-Z]|Name\b/;
const GENERATED =
  /(?:^|\/)(?:node_modules|dist|build|out|target|coverage|tmp|\.venv|\.git|\.env[\w.]*)(?:\/|$)|\.local\./;
const PATH = /^(?:\.\/)?([\w.@-]+)\/(?:[\w.@-]+\/)*(?:[\w.@-]*\.[a-z]\w{0,5})?$/i;
const USUAL_FOLDER = /^(?:src|docs?|scripts?|tests?|tools|config)$/;

/** The sentence shows, forbids or foresees a thing, and does not say that it exists. */
export function isHypothetical(sentence: string): boolean {
  return HYPOTHETICAL.test(sentence.replace(/`[^`]*`/g, '`'));
}

export function lintReferences(document: Document, { workspace, finder }: Configuration): OpenVerdict[] {
  const { file, kind, mentions } = document;
  // A user's rule speaks of whichever project it is used in.
  if (file.scope === 'user' && kind !== 'skill') return [];
  const root = file.scope === 'user' ? dirname(file.real) : realPath(workspace);
  const folders = [dirname(file.real), dirname(file.location), root];
  // A folder of rules often holds guides to a framework, written for any project.
  const isAboutThisProject = !/\/(?:rules|instructions)\//.test(file.path);
  const existsIn = (among: readonly string[], path: string): boolean =>
    among.some((folder) => existsSync(join(folder, path)));

  const isDead = ({ kind: form, context }: Mention, target: string): boolean => {
    // Elsewhere nothing is imported, and `@scope/name.md` may be a package.
    if (form === 'import' && kind !== 'rule' && kind !== 'command') return false;
    // A link may start at the project's root. Any other absolute path is a place on someone's machine.
    const [, fromTop] = /^\/([^/]+)\//.exec(target) ?? [];
    if (form === 'import' && target.startsWith('/')) return false;
    if (fromTop !== undefined && !USUAL_FOLDER.test(fromTop) && !existsIn([root], fromTop)) return false;
    if (form === 'link' || form === 'import') return /[./]/.test(target) && !existsIn(folders, target);
    const [, top] = PATH.exec(target) ?? [];
    if (kind !== 'rule' || top === undefined || /^\.+$/.test(top)) return false;
    if (existsIn(folders, target) || isHypothetical(context)) return false;
    // In a workspace of many packages, a path may be meant within any of them.
    return (
      ((isAboutThisProject && USUAL_FOLDER.test(top)) || existsIn(folders, top)) &&
      !existsIn(finder.sourceFolders(workspace), target)
    );
  };

  const suspects = new Map<string, OpenVerdict>();
  const targets = mentions.flatMap((mention) => {
    const target = targetOf(mention);
    return target === undefined ? [] : [{ mention, target }];
  });
  for (const { mention, target } of targets.slice(0, MAX_TARGETS)) {
    if (suspects.has(target)) continue;
    const location = join(target.startsWith('/') ? root : dirname(file.real), target);
    if (isInside(root, location) && isDead(mention, target)) {
      const rule = mention.kind === 'span' ? 'missing-path' : 'dead-link';
      suspects.set(target, {
        folder: root,
        path: relativePath(root, location) + (target.endsWith('/') ? '/' : ''),
        otherwise: issue(rule, 'Medium', file, mention.line, target),
      });
    }
  }
  return [...suspects.values()];
}

/** The local path that a mention may stand for, without its anchor, query or line number. */
function targetOf({ kind, text }: Mention): string | undefined {
  if (kind === 'block' || (kind === 'span' && !/[\\/]/.test(text)) || text.length > 300) return undefined;
  const path = unescape(text.replace(/^mdc:/, '').replace(/[#?].*|:\d[\d:-]*$/, '')).replaceAll('\\', '/');
  const isElsewhere =
    /^(?:[a-z][\w+.-]*:|\/\/|~|www\.|\/(?:home|Users)\/|\/[^.]*$)|^[\w.-]+\.(?:com|org|io|dev|net)(?:\/|$)|\w@\w/i.test(
      path,
    );
  return path === '' || isElsewhere || PLACEHOLDER.test(path) || GENERATED.test(path) ? undefined : path;
}
