/** Weixin has no token to paste: its owner scans a QR code, and sometimes types digits from the phone. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { ErrorNotice, Form, Hint, Notice, Row, Status, TextField, useAction } from '@dsh-tack/ui';
import type { Binding } from '../../contract.ts';
import { api } from '../host.ts';
import { words } from '../words.ts';
import { loginWords } from './login-words.ts';
import { QrCode } from './QrCode.tsx';
import { useLogin, type LoginState } from './use-login.ts';

export function WeixinLogin({ binding, onChange }: { binding: Binding; onChange: () => void }): ReactNode {
  const text = loginWords.use();
  const { state, start, cancel } = useLogin(binding.id, onChange);
  const isUnderWay = !['idle', 'done', 'failed'].includes(state.step);
  const isFirst = binding.owners.length === 0;
  const cancelLabel = words.use().cancel;

  return (
    <>
      <Step state={state} binding={binding} />
      <Row>
        <Button
          variant={isFirst && !isUnderWay ? 'primary' : 'outline'}
          size="sm"
          onClick={isUnderWay ? cancel : start}
        >
          {isUnderWay ? cancelLabel : isFirst ? text.signIn : text.signInAgain}
        </Button>
      </Row>
    </>
  );
}

function Step({ state, binding }: { state: LoginState; binding: Binding }): ReactNode {
  const text = loginWords.use();
  switch (state.step) {
    case 'idle':
      return <Hint>{text.idle}</Hint>;
    case 'starting':
    case 'confirm':
      return <Status tone="busy">{text[state.step]}</Status>;
    case 'scan':
      return (
        <>
          <Status tone="busy">{text.scan}</Status>
          <QrCode rows={state.qr} label={text.qr} />
        </>
      );
    case 'verify':
      return <Digits bindingId={binding.id} request={state} />;
    case 'done':
      return <Status tone="ok">{binding.enabled ? text.done : text.doneButStopped}</Status>;
    case 'failed':
      return (
        <Notice tone="error">
          {text.failed[state.cause]}
          {state.detail !== '' && <code>{state.detail}</code>}
        </Notice>
      );
  }
}

/** Each `request` is a new object, also when the digits were wrong twice in a row. */
function Digits({ bindingId, request }: { bindingId: string; request: { wasWrong: boolean } }): ReactNode {
  const text = loginWords.use();
  const action = useAction();
  const [typed, setTyped] = useState('');
  const [answered, setAnswered] = useState<object>();
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    form.current?.querySelector('input')?.select();
  }, [request]);

  const digits = typed.normalize('NFKC').replace(/\D/g, '');
  const send = async (): Promise<void> => {
    await api.call('verifyLogin', { bindingId, digits });
    setAnswered(request);
  };

  if (answered === request) return <Status tone="busy">{text.verifying}</Status>;
  return (
    <Form formRef={form} onSubmit={() => action.run(send)}>
      {request.wasWrong && <Notice tone="warning">{text.wrongDigits}</Notice>}
      <TextField label={text.digits} value={typed} onChange={setTyped} />
      <Row>
        <Button type="submit" variant="primary" size="sm" disabled={digits === ''}>
          {text.verify}
        </Button>
      </Row>
      <ErrorNotice error={action.error} />
    </Form>
  );
}
