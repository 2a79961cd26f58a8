import { useRef, useState } from 'react';

export interface Action {
  /** Does nothing while an earlier task is running, so a double click acts once. */
  readonly run: (task: () => Promise<unknown>) => void;
  readonly busy: boolean;
  readonly error: Error | undefined;
}

export function useAction(): Action {
  const [state, setState] = useState<{ busy: boolean; error?: Error }>({ busy: false });
  const running = useRef(false);

  const run = (task: () => Promise<unknown>): void => {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    void task()
      .then(
        () => setState({ busy: false }),
        (error: unknown) => setState({ busy: false, error: error as Error }),
      )
      .finally(() => (running.current = false));
  };

  return { run, busy: state.busy, error: state.error };
}
