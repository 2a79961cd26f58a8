/** A second issue among a call's arguments: a number, `owner/repo#12`, or a URL. */
import * as z from 'zod';
import type { IssueAddress } from '../issues/fetch-issue.ts';
import type { Repository } from '../tools/arguments.ts';

const NAME = String.raw`(?!\.+[/#])[\w.-]{1,100}`;
const REFERENCE = new RegExp(
  String.raw`^(?:(?:https?://[^/]+/)?(?<owner>${NAME})/(?<repo>${NAME})(?:#|/issues/)|#)?(?<number>[1-9]\d{0,9})(?:[/?#].*)?$`,
);

export const referenceField = z.preprocess(
  (given) => (typeof given === 'number' ? String(given) : given),
  z.string().trim().regex(REFERENCE, "Give an issue's number, owner/repo#12 or its URL"),
);

/** A number alone is an issue of `home`. */
export function addressOf(reference: string, home: Repository): IssueAddress {
  const { owner = home.owner, repo = home.repo, number } = REFERENCE.exec(reference)?.groups ?? {};
  return { owner, repo, issue_number: Number(number) };
}
