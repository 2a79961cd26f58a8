/** The people who may give a binding tasks. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import type { ReactNode } from 'react';
import { Hint } from '@dsh-tack/ui';
import { pathOf } from '../host.ts';
import css from './setup.module.css';
import type { SetupProps } from './Setup.tsx';
import { setupWords } from './words.ts';

export function Owners({ editor, binding }: Pick<SetupProps, 'editor' | 'binding'>): ReactNode {
  const text = setupWords.use();
  // The draft is ahead of the saved list while an earlier removal is on its way.
  const remaining = editor.value?.bindings.find(({ id }) => id === binding.id)?.owners ?? binding.owners;
  const remove = (owner: string): void =>
    void editor.set(
      pathOf(binding, 'owners'),
      remaining.filter((other) => other !== owner),
    );

  return (
    <div>
      <h4 className={css.heading}>{text.owners}</h4>
      <Hint>{binding.owners.length === 0 ? text.noOwners : text.ownersMay}</Hint>
      {binding.owners.length > 0 && (
        <ul className={css.owners}>
          {binding.owners.map((owner) => (
            <li key={owner}>
              <code>{owner}</code>
              <Button size="sm" aria-label={text.removeOwner(owner)} onClick={() => remove(owner)}>
                ×
              </Button>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
