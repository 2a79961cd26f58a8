/** The models that are not in the picker, each with its reason. Terms are accepted only by a click here. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import type { ReactNode } from 'react';
import { Disclosure, ErrorNotice, useAction } from '@dsh-tack/ui';
import type { ModelSummary } from '../../models/contract.ts';
import { api } from '../api.ts';
import css from './models.module.css';
import { modelsText } from './text.ts';

const MARKDOWN_LINK = /\[([^[\]]*)\]\(([^()]*)\)/g;

interface HiddenProps {
  readonly account: string;
  readonly models: readonly ModelSummary[];
  readonly onChange: () => void;
}

export function HiddenModels({ account, models, onChange }: HiddenProps): ReactNode {
  const text = modelsText.use();
  const action = useAction();
  const accept = (model: string): void =>
    action.run(() => api.call('acceptModelTerms', { account, model }).then(onChange));

  return (
    <Disclosure summary={text.hiddenModels(models.length)}>
      <ul className={css.list}>
        {models.map(({ id, name, hidden, terms }) => (
          <li key={id} aria-label={name}>
            <div className={css.about}>
              {name} <code className={css.note}>{id}</code>
              <div className={css.note}>{hidden && text.hiddenBecause[hidden]}</div>
              {hidden === 'terms' && (
                <div className={css.note}>{terms?.replace(MARKDOWN_LINK, '$1: $2')}</div>
              )}
            </div>
            {hidden === 'terms' && (
              <Button variant="outline" size="sm" disabled={action.busy} onClick={() => accept(id)}>
                {text.acceptTerms}
              </Button>
            )}
          </li>
        ))}
      </ul>
      <ErrorNotice error={action.error} />
    </Disclosure>
  );
}
