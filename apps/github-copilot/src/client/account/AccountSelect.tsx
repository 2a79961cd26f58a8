/** Picks one of the accounts. With none picked yet, it says so and does not pretend to show the first. */
import type { ReactNode } from 'react';
import { SelectField } from '@dsh-tack/ui';
import type { AccountSummary } from '../../accounts/contract.ts';
import { accountText } from './text.ts';

interface AccountSelectProps {
  readonly label: string;
  readonly accounts: readonly AccountSummary[];
  readonly value: string | null | undefined;
  readonly disabled?: boolean;
  readonly onChange: (account: string) => void;
}

export function AccountSelect({ accounts, value, ...field }: AccountSelectProps): ReactNode {
  const text = accountText.use();
  const options = accounts.map(({ id, name, signedOut }) => ({
    value: id,
    label: (name ?? `${text.unnamed} (${id})`) + (signedOut ? ` · ${text.signedOut}` : ''),
  }));
  const picked = options.find((option) => option.value === value);
  return (
    <SelectField
      {...field}
      value={picked?.value ?? ''}
      options={picked ? options : [{ value: '', label: text.chooseAccount }, ...options]}
    />
  );
}
