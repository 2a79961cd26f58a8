/** Every switch, with the tools that it gives and what the token cannot do for them. */
import { useCallback, type ReactNode } from 'react';
import {
  Card,
  Disclosure,
  ErrorNotice,
  Hint,
  Status,
  SwitchField,
  useQuery,
  useSettings,
} from '@dsh-tack/ui';
import type { Account } from '../account/account.ts';
import { SWITCHES, type Switch } from '../tools/switches.ts';
import { api } from './api.ts';
import { gapOf } from './token-gaps.ts';
import { toolsText } from './tools-text.ts';

interface ToolsCardProps {
  readonly account: Account | undefined;
  readonly hasAllowlist: boolean;
}

export function ToolsCard({ account, hasAllowlist }: ToolsCardProps): ReactNode {
  const text = toolsText.use();
  const editor = useSettings<Record<Switch, boolean>>('github-tools');
  const { data, error, reload } = useQuery(useCallback((signal) => api.call('tools', {}, signal), []));
  const { value } = editor;
  const toolsOf = (group: Switch | undefined): string[] =>
    (data ?? [])
      .filter((tool) => tool.switch === group)
      .map(({ name, isUnbounded }) => (isUnbounded && hasAllowlist ? text.offByAllowlist(name) : name));
  const always = toolsOf(undefined);

  return (
    <Card title={text.title}>
      <Hint>{text.intro}</Hint>
      <ErrorNotice error={error} onRetry={reload} />
      {data && (
        <Disclosure summary={text.alwaysOn(always.length)}>
          <Hint>{always.join(', ')}</Hint>
        </Disclosure>
      )}
      {value &&
        (Object.keys(SWITCHES) as Switch[]).map((group) => (
          <div key={group}>
            <SwitchField
              label={text.gives[group]}
              hint={toolsOf(group).join(', ')}
              value={value[group]}
              onChange={(on) => void editor.set([group], on)}
            />
            {value[group] && account && <TokenGap group={group} account={account} />}
          </div>
        ))}
    </Card>
  );
}

function TokenGap({ group, account }: { group: Switch; account: Account }): ReactNode {
  const text = toolsText.use();
  const gap = gapOf(group, account);
  if (gap === undefined) return null;
  return (
    <Status tone="warning">
      {gap.kind === 'scope'
        ? text.lacksScope(gap.scope, text.losses[gap.scope] ?? text.someLoss)
        : text.gaps[gap.kind]}
    </Status>
  );
}
