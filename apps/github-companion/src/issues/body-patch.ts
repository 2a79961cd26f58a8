/** What an edit did to a description, for the web page. Loaded on first use. */
import { structuredPatch } from 'diff';
import type { Patch } from '../tools/tool.ts';

/** Comparing takes time in the square of the lines that differ. Past this many, no diff is drawn. */
const MAX_CHANGED_LINES = 2000;

export function bodyPatches(path: string, before: string, after: string): Patch[] {
  const options = { context: 2, maxEditLength: MAX_CHANGED_LINES, stripTrailingCr: true };
  const { hunks = [] } = structuredPatch(path, path, `${before}\n`, `${after}\n`, '', '', options) ?? {};
  const text = hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
    `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`,
    ...lines,
  ]);
  return text.length > 0 ? [{ path, patch: text.join('\n') }] : [];
}
