/** Which app GitHub will see, and where the account lives. Nothing can be sent before an app is chosen. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import { useId, type ReactNode } from 'react';
import { Form, Hint, Row, TextField } from '@dsh-tack/ui';
import { accountText } from '../account/text.ts';
import css from './sign-in.module.css';

const EDITOR_CLIENT_ID = 'Iv1.b507a08c87ecfe98';
const APPS = ['editor', 'own'] as const;

export interface SignInDefaults {
  readonly clientId?: string;
  readonly domain: string;
}

interface Choice {
  readonly app: (typeof APPS)[number] | undefined;
  readonly ownClientId: string;
  readonly domain: string;
}

interface SignInFormProps {
  readonly choice: Choice;
  readonly busy: boolean;
  readonly onChange: (choice: Choice) => void;
  readonly onSubmit: (app: Required<SignInDefaults>) => void;
}

export function choiceFrom({ clientId, domain }: SignInDefaults): Choice {
  if (clientId === EDITOR_CLIENT_ID) return { app: 'editor', ownClientId: '', domain };
  return { app: clientId === undefined ? undefined : 'own', ownClientId: clientId ?? '', domain };
}

export function SignInForm({ choice, busy, onChange, onSubmit }: SignInFormProps): ReactNode {
  const text = accountText.use();
  const group = useId();
  const clientId = choice.app && { editor: EDITOR_CLIENT_ID, own: choice.ownClientId.trim() }[choice.app];

  return (
    <Form
      onSubmit={() => {
        if (clientId) onSubmit({ clientId, domain: choice.domain });
      }}
    >
      <fieldset className={css.apps}>
        <legend>{text.whichApp}</legend>
        {APPS.map((app) => (
          <div key={app} className={css.app}>
            <input
              type="radio"
              id={`${group}-${app}`}
              name={group}
              aria-describedby={`${group}-${app}-hint`}
              checked={choice.app === app}
              onChange={() => onChange({ ...choice, app })}
            />
            <label htmlFor={`${group}-${app}`}>{text.apps[app].label}</label>
            <Hint id={`${group}-${app}-hint`}>{text.apps[app].hint}</Hint>
          </div>
        ))}
      </fieldset>
      {choice.app === 'own' && (
        <TextField
          label={text.clientId}
          value={choice.ownClientId}
          onChange={(ownClientId) => onChange({ ...choice, ownClientId })}
        />
      )}
      <TextField
        label={text.domain}
        hint={text.domainHint}
        value={choice.domain}
        onChange={(domain) => onChange({ ...choice, domain })}
      />
      <Row>
        <Button type="submit" variant="primary" size="sm" disabled={!clientId || busy}>
          {text.signInWithGitHub}
        </Button>
      </Row>
    </Form>
  );
}
