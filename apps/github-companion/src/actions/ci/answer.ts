/** Answers a question about CI from start to end. Loaded on first use. */
import type { GitHub } from '../../api/connector.ts';
import { findingsOf } from './findings.ts';
import { fitReport, type Report } from './report.ts';
import { subjectOf } from './subject.ts';
import { nameOfSubject, type Question } from './question.ts';
import { waitForVerdict } from './wait.ts';

const MAX_WAIT_SECONDS = 1800;

export async function answer(question: Question, github: GitHub): Promise<Report> {
  const { wait_seconds = 0, skip = 0 } = question;
  const { sha, note, look } = await subjectOf(question, github);
  const { problems, notes, ...verdict } = await waitForVerdict(look, {
    waitMs: Math.min(wait_seconds, MAX_WAIT_SECONDS) * 1000,
    isAnonymous: github.token === undefined,
    signal: github.signal,
  });
  const whole = {
    ...verdict,
    subject: nameOfSubject(question, sha),
    sha,
    notes: note === undefined ? notes : [...notes, note],
    findings: await findingsOf(question, problems.slice(skip), github),
  };
  return fitReport(whole, skip, github.settings.maxResultChars);
}
