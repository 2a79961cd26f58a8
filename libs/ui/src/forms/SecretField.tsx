/** Sets, replaces or removes a secret. The page never receives one, and forgets what was typed once it is stored. */
import { Button, Input } from '@deepseek-ai/dsh-client-ui-primitives';
import { useCallback, useMemo, useState, type ReactNode } from 'react';
import { connect, type secretsContract } from '@dsh-tack/host/client';
import { useAction } from '../data/use-action.ts';
import { useQuery } from '../data/use-query.ts';
import { commonText } from '../language/common-text.ts';
import { ErrorNotice, Status } from '../layout/Status.tsx';
import { Confirmation } from './Confirmation.tsx';
import css from './fields.module.css';
import { Field } from './fields.tsx';

interface SecretFieldProps {
  /** The name given to `serveSecrets`. */
  readonly plugin: string;
  readonly credentialRef: string;
  readonly label: string;
  readonly hint?: ReactNode;
  readonly onChange?: () => void;
}

export function SecretField({
  plugin,
  credentialRef: ref,
  label,
  hint,
  onChange,
}: SecretFieldProps): ReactNode {
  const text = commonText.use();
  const api = useMemo(() => connect<typeof secretsContract>(`${plugin}/secrets`), [plugin]);
  const status = useQuery(useCallback((signal) => api.call('describe', { ref }, signal), [api, ref]));
  const action = useAction();
  const [typed, setTyped] = useState('');
  const [isRemoving, setRemoving] = useState(false);
  const { configured = false, writable = false, source = null } = status.data ?? {};

  const change = async (write: Promise<unknown>): Promise<void> => {
    await write;
    setTyped('');
    setRemoving(false);
    status.reload();
    onChange?.();
  };

  return (
    <form
      className={css.field}
      onSubmit={(event) => {
        event.preventDefault();
        action.run(() => change(api.call('set', { ref, value: typed })));
      }}
    >
      <Field label={label} hint={hint}>
        {(control) => (
          <div className={css.secret}>
            <Input
              {...control}
              className={css.input ?? ''}
              type="password"
              autoComplete="off"
              placeholder={configured && writable ? text.replaceSecret : ''}
              disabled={!writable}
              value={typed}
              onChange={(event) => setTyped(event.target.value)}
            />
            <Button type="submit" variant="primary" size="sm" disabled={typed.trim() === '' || action.busy}>
              {text.save}
            </Button>
            {source === 'file' && (
              <Button variant="outline" size="sm" onClick={() => setRemoving(true)}>
                {text.remove}
              </Button>
            )}
          </div>
        )}
      </Field>
      {isRemoving && (
        <Confirmation
          question={text.removeSecret(ref)}
          yes={text.removeForGood}
          onYes={() => change(api.call('unset', { ref }))}
          onCancel={() => setRemoving(false)}
        />
      )}
      {status.data && (
        <Status tone={configured ? 'ok' : 'warning'}>
          {configured ? (text.secretSources[source ?? ''] ?? text.secretIsSet) : text.notSet}
        </Status>
      )}
      <ErrorNotice error={status.error} onRetry={status.reload} />
      <ErrorNotice error={action.error} />
    </form>
  );
}
