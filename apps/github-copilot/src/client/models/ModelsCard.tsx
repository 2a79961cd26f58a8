/** The account's models: those in the picker, and why each of the others is not. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import { useCallback, type ComponentProps, type ReactNode } from 'react';
import { Card, ErrorNotice, Hint, Notice, Status, useAction, useQuery } from '@dsh-tack/ui';
import type { AccountSummary } from '../../accounts/contract.ts';
import { api } from '../api.ts';
import type { Editing } from '../page-settings.ts';
import { HiddenModels } from './HiddenModels.tsx';
import { OfferedModels } from './OfferedModels.tsx';
import { modelsText } from './text.ts';

export function ModelsCard({
  account: { id, problem },
  editor,
}: Editing & { account: AccountSummary }): ReactNode {
  const text = modelsText.use();
  const action = useAction();
  const models = useQuery(useCallback((signal) => api.call('models', { account: id }, signal), [id]));
  const refresh = (): void =>
    action.run(() => api.call('refreshModels', { account: id }).then(models.reload));
  const error = action.error ?? models.error;

  return (
    <Card
      title={text.models}
      actions={
        <Button variant="outline" size="sm" disabled={action.busy} onClick={refresh}>
          {text.refreshModels}
        </Button>
      }
    >
      {(action.busy || (!models.data && !error)) && <Status tone="busy">{text.readingModels}</Status>}
      {/* The account's card shows its own problem already. */}
      {error?.message !== problem?.message && <ErrorNotice error={error} />}
      {models.data && <Models editor={editor} account={id} models={models.data} onChange={models.reload} />}
    </Card>
  );
}

function Models({ editor, ...props }: Editing & ComponentProps<typeof HiddenModels>): ReactNode {
  const { models } = props;
  const text = modelsText.use();
  const offered = models.filter(({ hidden }) => hidden === null);
  const hidden = models.filter((model) => model.hidden !== null);
  const verified = offered.some(({ unverified }) => !unverified);

  return (
    <>
      {verified ? (
        <Hint>{text.pickHint}</Hint>
      ) : (
        <Notice tone="warning">{offered.length > 0 ? text.onlyUnverified : text.noModels}</Notice>
      )}
      {offered.length > 0 && <OfferedModels editor={editor} models={offered} />}
      {hidden.length > 0 && <HiddenModels {...props} models={hidden} />}
    </>
  );
}
