/**
 * Shows and changes the account of a session's next turn. Whoever embeds it reads the `sessionAccount`
 * operation for the account's id, and reads it again on `onChange`.
 */
import type { ReactNode } from 'react';
import { ErrorNotice } from '@dsh-tack/ui';
import type { SessionAccount } from '../../accounts/contract.ts';
import { asError } from '../api.ts';

interface SwitchProps {
  readonly session: string;
  readonly value: SessionAccount;
  readonly onChange: () => void;
}

export function SessionAccountSwitch({ value: { problem } }: SwitchProps): ReactNode {
  return <ErrorNotice error={problem ? asError(problem) : undefined} />;
}
