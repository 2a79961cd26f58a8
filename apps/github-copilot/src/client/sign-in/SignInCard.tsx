/** The steps of a sign-in. The host holds its state, so a reloaded page or a second tab shows the same one. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import { useState, type ReactNode } from 'react';
import { Card, ErrorNotice, Notice, Row, useAction } from '@dsh-tack/ui';
import type { AccountSummary, SignInState } from '../../accounts/contract.ts';
import { api, asError } from '../api.ts';
import { accountText } from '../account/text.ts';
import { DeviceCode } from './DeviceCode.tsx';
import { choiceFrom, SignInForm, type SignInDefaults } from './SignInForm.tsx';

interface SignInCardProps {
  readonly state: SignInState;
  readonly defaults: SignInDefaults;
  readonly renews: AccountSummary | undefined;
  readonly onChange: () => void;
  /** Absent while there is no account, when the card is all that the page has. */
  readonly onClose: (() => void) | undefined;
}

export function SignInCard({ state, defaults, renews, onChange, onClose }: SignInCardProps): ReactNode {
  const text = accountText.use();
  const action = useAction();
  // Kept here, so that it is still there after a cancelled or failed attempt.
  const [choice, setChoice] = useState(() =>
    choiceFrom(renews?.clientId ? { clientId: renews.clientId, domain: renews.domain } : defaults),
  );
  const run = (call: () => Promise<unknown>): void => action.run(() => call().finally(onChange));
  const cancel = (): void => run(() => api.call('cancelSignIn', {}));
  const choosing = state.phase !== 'waiting' && state.phase !== 'unsaved';
  const failure = state.phase === 'failed' && !action.busy ? asError(state.problem) : undefined;

  return (
    <Card
      title={renews ? text.reauthoriseAs(renews.name ?? text.unnamed) : text.signIn}
      actions={
        choosing &&
        onClose && (
          <Button
            variant="outline"
            size="sm"
            onClick={() => run(() => api.call('cancelSignIn', {}).then(onClose))}
          >
            {text.close}
          </Button>
        )
      }
    >
      {choosing && (
        <SignInForm
          choice={choice}
          busy={action.busy}
          onChange={setChoice}
          onSubmit={(app) => run(() => api.call('startSignIn', { ...app, renews: renews?.id }))}
        />
      )}
      {state.phase === 'waiting' && <DeviceCode key={state.userCode} {...state} onCancel={cancel} />}
      {state.phase === 'unsaved' && (
        <Notice tone="error">
          {text.unsaved} {state.problem.message}
          <Row>
            <Button variant="primary" size="sm" onClick={() => run(() => api.call('saveSignIn', {}))}>
              {text.saveAgain}
            </Button>
            <Button variant="outline" size="sm" onClick={cancel}>
              {text.cancel}
            </Button>
          </Row>
        </Notice>
      )}
      <ErrorNotice error={action.error ?? failure} messages={text.errors} />
    </Card>
  );
}
