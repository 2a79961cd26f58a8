/** The account's models: those in the picker, and why each of the others is not. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import { useCallback, type ReactNode } from 'react';
import { Card, ErrorNotice, Hint, Notice, Status, useAction, useQuery } from '@dsh-tack/ui';
import type { AccountSummary } from '../../accounts/contract.ts';
import type { ModelSummary } from '../../models/contract.ts';
import { api } from '../api.ts';
import { modelsText } from './text.ts';
import css from './models.module.css';

export function ModelsCard({ account: { id, problem } }: { account: AccountSummary }): ReactNode {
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
      {models.data && <Models models={models.data} />}
    </Card>
  );
}

function Models({ models }: { models: readonly ModelSummary[] }): ReactNode {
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
      {offered.length > 0 && <ModelList models={offered} />}
      {hidden.length > 0 && (
        <details className={css.hidden}>
          <summary>{text.hiddenModels(hidden.length)}</summary>
          <ModelList models={hidden} />
        </details>
      )}
    </>
  );
}

function ModelList({ models }: { models: readonly ModelSummary[] }): ReactNode {
  const text = modelsText.use();
  const noteOn = ({ hidden, unverified, promptTokens }: ModelSummary): string => {
    if (hidden !== null) return text.hiddenBecause[hidden];
    if (unverified) return text.unverified;
    return promptTokens === null ? '' : text.promptLimit(promptTokens.toLocaleString());
  };

  return (
    <ul className={css.list}>
      {models.map((model) => (
        <li key={model.id}>
          <span>
            {model.name} <code className={css.note}>{model.id}</code>
          </span>
          <span className={css.note}>{noteOn(model)}</span>
        </li>
      ))}
    </ul>
  );
}
