/** The steps of a sign-in. The host holds its state, so a reloaded page or a second tab shows the same one. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import { useState, type ReactNode } from 'react';
import { Card, ErrorNotice, Notice, Row, useAction } from '@dsh-tack/ui';
import type { SignInState } from '../../accounts/contract.ts';
import { api, asError } from '../api.ts';
import { accountText } from '../account/text.ts';
import { DeviceCode } from './DeviceCode.tsx';
import { choiceFrom, SignInForm, type SignInDefaults } from './SignInForm.tsx';

interface SignInCardProps {
  readonly state: SignInState;
  readonly defaults: SignInDefaults;
  readonly onChange: () => void;
}

export function SignInCard({ state, defaults, onChange }: SignInCardProps): ReactNode {
  const text = accountText.use();
  const action = useAction();
  // Kept here, so that it is still there after a cancelled or failed attempt.
  const [choice, setChoice] = useState(() => choiceFrom(defaults));
  const run = (call: () => Promise<unknown>): void => action.run(() => call().finally(onChange));
  const cancel = (): void => run(() => api.call('cancelSignIn', {}));
  const failure = state.phase === 'failed' && !action.busy ? asError(state.problem) : undefined;

  return (
    <Card title={text.signIn}>
      {(state.phase === 'idle' || state.phase === 'failed') && (
        <SignInForm
          choice={choice}
          busy={action.busy}
          onChange={setChoice}
          onSubmit={(app) => run(() => api.call('startSignIn', app))}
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
