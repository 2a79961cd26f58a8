/** A pull request's overview. The verdict is always whole, and each list below it shrinks to fit. */
import { renderVerdict } from '../../actions/ci/verdict.ts';
import { renderPost, type Post } from '../../issues/posts.ts';
import { excerpt, fitted, renderMore, type More } from '../../results/budget.ts';
import { writePlace } from '../../results/paging.ts';
import { clipped, counted, firstLine, joined, lines, listed, untrusted } from '../../results/text.ts';
import type { ToolSettings } from '../../settings.ts';
import { pullName } from '../address.ts';
import { FILE_CAP, fileLine, MAX_FILES } from '../diff/files.ts';
import { verdictWord } from '../reviews/reviews.ts';
import { placeOf } from '../reviews/threads.ts';
import { hasUnseenCheck, objectionsOf, obstaclesOf, UNSEEN_CHECK, type Status } from './status.ts';

/** A list gets one more row for each so many characters of room. */
const CHARS_PER_ROW = { reviews: 300, threads: 300, checks: 100, files: 50 };
const MAX_NAME_CHARS = 120;

/** Some rows of a list, and how many it has. */
interface Sample {
  readonly rows: readonly string[];
  readonly total: number;
}

export interface Overview extends Omit<Status, 'reviews' | 'unresolved_threads'> {
  readonly view: 'overview';
  readonly verdict: string;
  readonly reviews: Sample;
  readonly unresolved_threads: Sample;
  readonly more_description: More | undefined;
  readonly more: More | undefined;
}

export function viewOverview(status: Status, { maxResultChars, maxPerPage }: ToolSettings): Overview {
  const { description, ci, totals, head_sha } = status;
  const verdict = verdictOf(status);
  const reviews = status.reviews.map((review) =>
    said(
      review,
      joined(' ', verdictWord(review), review.sha && review.sha !== head_sha && '(an earlier commit)'),
    ),
  );
  const threads = status.unresolved_threads.map((thread) =>
    joined(
      ' ',
      thread.id,
      clipped(placeOf(thread), MAX_NAME_CHARS),
      ...thread.comments.map((post) => said(post)),
    ),
  );

  return fitted(maxResultChars, renderOverview, (size): Overview => {
    const share = <Row>(rows: readonly Row[], list: keyof typeof CHARS_PER_ROW): Row[] =>
      rows.slice(0, Math.min(maxPerPage, Math.floor(size / CHARS_PER_ROW[list])));
    const body = excerpt(description.body, 0, size);
    const files = share(status.files, 'files');
    return {
      ...{ ...status, view: 'overview', verdict, files, description: { ...description, body } },
      ci: { ...ci, checks: [...ci.checks.slice(0, 1), ...share(ci.checks.slice(1), 'checks')] },
      reviews: { rows: share(reviews, 'reviews'), total: reviews.length },
      unresolved_threads: { rows: share(threads, 'threads'), total: threads.length },
      more_description:
        body.length < description.body.length
          ? { left_out: 'the rest of the description', next: { view: 'comments', offset: body.length } }
          : undefined,
      more:
        files.length < totals.files
          ? {
              left_out: counted(totals.files - files.length, 'file'),
              next: { view: 'files', page: writePlace({ page: 1 }, files.length) },
            }
          : undefined,
    };
  });
}

function verdictOf(status: Status): string {
  const { state, merge_commit, review_decision } = status;
  if (state !== 'open')
    return state === 'merged' ? joined(' as ', state, merge_commit) : 'closed without merging';
  const obstacles = obstaclesOf(status);
  return joined(
    '; ',
    obstacles.length > 0 ? `open, not ready to merge: ${obstacles.join('; ')}` : 'open, no conflicts',
    review_decision === 'approved' && 'approved',
    objectionsOf(status),
    hasUnseenCheck(status) && UNSEEN_CHECK,
  );
}

function said({ author, body }: Post, what?: string): string {
  return joined(': ', joined(' ', author, what), firstLine(body.slice(0, 1000).replace(/\s+/g, ' '), 160));
}

export function renderOverview(overview: Overview): string {
  const { totals, files, head, base } = overview;
  const names = (label: string, all: readonly string[]): string =>
    clipped(listed(label, all) ?? '', MAX_NAME_CHARS);
  return lines(
    `Pull request ${pullName(overview)}: ${overview.verdict}`,
    renderVerdict(overview.ci),
    `Head ${overview.head_sha}, ${counted(totals.commits, 'commit')}`,
    names('Awaiting review', overview.awaited_reviewers),
    ...overview.notes,
    overview.url,
    untrusted(
      lines(
        `Title: ${overview.title}`,
        `From ${clipped(head, MAX_NAME_CHARS)} into ${clipped(base, MAX_NAME_CHARS)}`,
        names('Labels', overview.labels),
      ),
    ),
    renderSample('Reviewers', 'reviews', overview.reviews),
    renderSample('Unresolved threads', 'threads', overview.unresolved_threads),
    renderPost(overview.description),
    totals.comments > 0 && `${counted(totals.comments, 'comment')} (view="comments")`,
    `${counted(totals.files, 'file')}, +${totals.additions} -${totals.deletions} (view="diff")`,
    files.length > 0 && untrusted(files.map(fileLine).join('\n')),
    totals.files > MAX_FILES && FILE_CAP,
    renderMore(overview.more_description),
    renderMore(overview.more),
  );
}

function renderSample(label: string, view: string, { rows, total }: Sample): string | false {
  const count = rows.length < total ? `${rows.length} of ${total}` : total;
  return (
    total > 0 &&
    lines(`${label}: ${count} (in full: view="${view}")`, rows.length > 0 && untrusted(rows.join('\n')))
  );
}
