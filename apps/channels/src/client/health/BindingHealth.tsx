/** How a binding is doing, and what to do if it is not well. */
import type { ReactNode } from 'react';
import { Hint, Notice, Status } from '@dsh-tack/ui';
import type { Binding, BindingStatus } from '../../contract.ts';
import { timeOf } from '../time.ts';
import { problemWords } from './problem-words.ts';
import { ProblemNotice } from './ProblemNotice.tsx';
import { healthWords } from './words.ts';

const TONES = { stopped: 'warning', connecting: 'busy', running: 'ok', problem: 'error' } as const;

interface BindingHealthProps {
  readonly binding: Binding;
  readonly status: BindingStatus | undefined;
}

export function BindingHealth({ binding, status }: BindingHealthProps): ReactNode {
  const text = healthWords.use();
  const problems = problemWords.use();
  if (status === undefined) return <Status tone="busy">{text.asking}</Status>;

  const { state, botName, problem, lastProblem, lastIgnored, gap } = status;
  const { lastContactAt, working, waitingToSend, skipped } = status;
  const facts = [
    lastContactAt !== null && text.lastContact(timeOf(lastContactAt)),
    working > 0 && text.working(working),
    waitingToSend > 0 && text.waitingToSend(waitingToSend),
    skipped > 0 && text.skipped(skipped),
  ].filter((fact) => fact !== false);

  return (
    <>
      <div>
        <Status tone={TONES[state]}>
          {text.states[state]}
          {botName !== null && ` · ${botName}`}
        </Status>
        {facts.length > 0 && <Hint>{facts.join(' · ')}</Hint>}
      </div>
      {problem && <ProblemNotice problem={problem} />}
      {gap !== null && (
        <Notice tone="warning">
          {text.gap}
          <code>{gap}</code>
        </Notice>
      )}
      {!problem && lastProblem && (
        <Hint>
          {text.lastProblem(timeOf(lastProblem.at))} <q>{problems[lastProblem.code]}</q> {lastProblem.detail}
        </Hint>
      )}
      {lastIgnored && !binding[lastIgnored.filter].includes(lastIgnored.id) && (
        <Hint>{text.ignored[lastIgnored.filter](lastIgnored.id)}</Hint>
      )}
    </>
  );
}
