/** How a binding is doing, and what to do if it is not well. */
import type { ReactNode } from 'react';
import { Hint, Notice, Status } from '@dsh-tack/ui';
import type { Binding, BindingStatus } from '../contract.ts';
import { words } from './words.ts';

const TONES = { stopped: 'warning', connecting: 'busy', running: 'ok', problem: 'error' } as const;

export function BindingHealth({ binding, status }: { binding: Binding; status: BindingStatus }): ReactNode {
  const text = words.use();
  const { state, problem, botName, lastContactAt, lastIgnoredSender, working, waitingToSend, skipped } =
    status;
  const facts = [
    lastContactAt !== null && text.lastContact(new Date(lastContactAt).toLocaleTimeString(text.locale)),
    working > 0 && text.working(working),
    waitingToSend > 0 && text.waitingToSend(waitingToSend),
    skipped > 0 && text.skipped(skipped),
  ].filter((fact) => fact !== false);

  return (
    <>
      <Status tone={TONES[state]}>
        {text.states[state]}
        {botName !== null && ` · ${botName}`}
      </Status>
      {problem && (
        <Notice tone="error">
          {text.problems[problem.code]}
          {problem.detail !== '' && <code>{problem.detail}</code>}
        </Notice>
      )}
      {binding.owners.length === 0 && <Notice tone="warning">{text.noOwners}</Notice>}
      {facts.length > 0 && <Hint>{facts.join(' · ')}</Hint>}
      {lastIgnoredSender !== null && !binding.owners.includes(lastIgnoredSender) && (
        <Hint>{text.ignored(lastIgnoredSender)}</Hint>
      )}
    </>
  );
}
