/** The comments of an issue or a pull request. */
import { invalid, Refused, type Routes } from '../exchange.ts';
import { paged } from '../paging.ts';
import { canPush } from '../world.ts';
import { openIssue } from './lookup.ts';
import { commentShape } from './shapes.ts';

export const commentRoutes: Routes = {
  'GET /repos/{owner}/{repo}/issues/{issue_number}/comments'(call) {
    const { repository, issue } = openIssue(call);
    return paged(call, repository, issue.comments, (comment, index) =>
      commentShape(call.world, repository, issue, { ...comment, index }),
    );
  },

  'POST /repos/{owner}/{repo}/issues/{issue_number}/comments'(call) {
    const { repository, issue } = openIssue(call);
    const author = call.caller?.login ?? null;
    const { body } = call.body as { body: string };
    if (issue.locked && !canPush(repository, author)) {
      throw new Refused(403, 'Unable to create comment because issue is locked.');
    }
    if (body.trim() === '') throw invalid('IssueComment', 'body', 'missing_field');
    if (Array.from(body).length > 65_536) throw invalid('IssueComment', 'body', 'too_long');

    const comment = { author, body, createdAt: call.world.now() };
    const index = issue.comments.length;
    Object.assign(issue, { comments: [...issue.comments, comment], updatedAt: comment.createdAt });
    return { status: 201, body: commentShape(call.world, repository, issue, { ...comment, index }) };
  },
};
