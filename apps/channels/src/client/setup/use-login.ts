/** One Weixin sign-in at a time, which ends when it is cancelled or its part of the page goes. */
import { useEffect, useRef, useState } from 'react';
import type { LoginStep } from '../../contract.ts';
import { api } from '../host.ts';

export type LoginState = LoginStep | { readonly step: 'idle' | 'starting' };

export interface Login {
  readonly state: LoginState;
  readonly start: () => void;
  readonly cancel: () => void;
}

export function useLogin(bindingId: string, onDone: () => void): Login {
  const [state, setState] = useState<LoginState>({ step: 'idle' });
  const attempt = useRef<AbortController>();
  useEffect(() => () => attempt.current?.abort(), []);

  const follow = async (signal: AbortSignal): Promise<void> => {
    let detail = '';
    try {
      for await (const next of api.stream('login', { bindingId }, signal)) {
        setState(next);
        if (next.step === 'done') onDone();
        if (next.step === 'done' || next.step === 'failed') return;
      }
    } catch (error) {
      detail = (error as Error).message;
    }
    if (!signal.aborted) setState({ step: 'failed', cause: 'error', detail });
  };

  const cancel = (): void => {
    attempt.current?.abort();
    setState({ step: 'idle' });
  };
  const start = (): void => {
    attempt.current = new AbortController();
    setState({ step: 'starting' });
    void follow(attempt.current.signal);
  };
  return { state, start, cancel };
}
