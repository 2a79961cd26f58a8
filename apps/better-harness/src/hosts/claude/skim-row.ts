/**
 * Reads a row in one of Claude's usual layouts without building what is not counted, and parses any other whole.
 * Each pattern starts with the row and spells out every level that it passes, so nothing nested or quoted matches.
 */
import type { Fields } from '../../transcripts/fields.ts';
import type { Line } from '../../transcripts/lines.ts';
import { parseRecord, type Reading } from '../../transcripts/records.ts';
import { HOOK_ATTACHMENTS } from '../claude-rows/hooks.ts';
import { PASSED_OVER } from '../claude-rows/row-types.ts';
import { ROW_OPENING } from './patterns.ts';
import { skimResponse } from './skim-response.ts';
import { skimResult } from './skim-result.ts';

const ROW_START = '{"parentUuid":';
const BOOKKEEPING = /^\{"type":"([\w-]+)",/;
const ATTACHMENT = new RegExp(String.raw`${ROW_OPENING},"attachment":\{"type":"(\w+)"`);

export function skimRow(line: Line): Reading {
  if (line.oversized || !line.isClosed) return parseRecord(line);
  const bytes = line.head(line.byteLength);
  return skimResponse(bytes) ?? skimEnds(bytes) ?? parseRecord(line);
}

/** These pass over the middle, where another row may begin after one that was torn. */
function skimEnds(bytes: string): Fields | undefined {
  // The capital is rare, and so quick to find.
  const opensAgain = bytes.includes('Uuid":', ROW_START.length) && bytes.includes(ROW_START, 1);
  return opensAgain ? undefined : (skimResult(bytes) ?? skimIdle(bytes));
}

/** A row with nothing to count. */
function skimIdle(bytes: string): Fields | undefined {
  const type = BOOKKEEPING.exec(bytes)?.[1];
  if (PASSED_OVER.has(type)) return { type };
  const attached = ATTACHMENT.exec(bytes)?.[2];
  return attached === undefined || HOOK_ATTACHMENTS.has(attached) ? undefined : { type: 'attachment' };
}
