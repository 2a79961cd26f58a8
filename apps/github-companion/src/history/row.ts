/** A commit in one line. */
import type { Schemas } from '../api/schemas.ts';
import { clipped, day, firstLine, joined, shortSha } from '../results/text.ts';

/** Keeps a page of 30 commits to about 1,000 tokens. */
const MAX_SUBJECT_CHARS = 68;
/** From this code unit on, as in Chinese, a character takes the tokens of about four Latin ones. */
const FIRST_DENSE_UNIT = 0x2e80;
const MAX_NAME_CHARS = 40;

export interface CommitRow {
  readonly sha: string;
  /** When it was committed, which is what lists are ordered and filtered by. */
  readonly date: string | undefined;
  /** The login, or git's name for someone with no account. */
  readonly author: string;
  readonly subject: string;
}

export function commitRow({ sha, commit, author }: Schemas['commit']): CommitRow {
  return {
    sha,
    date: commit.committer?.date ?? commit.author?.date,
    author: firstLine(author?.login ?? commit.author?.name, MAX_NAME_CHARS),
    subject: subjectOf(commit.message),
  };
}

function subjectOf(message: string): string {
  const line = firstLine(message);
  let length = 0;
  for (let room = MAX_SUBJECT_CHARS; room > 0; length += 1)
    room -= line.charCodeAt(length) >= FIRST_DENSE_UNIT ? 4 : 1;
  return clipped(line, length);
}

export function commitLine({ sha, date, author, subject }: CommitRow): string {
  return joined(' ', shortSha(sha), day(date), author && `${author}:`, subject);
}
