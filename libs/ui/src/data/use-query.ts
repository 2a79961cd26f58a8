import { useCallback, useEffect, useState } from 'react';

export interface Query<Data> {
  /** The last result, which stays while a later load runs or fails. */
  readonly data: Data | undefined;
  readonly error: Error | undefined;
  readonly reload: () => void;
}

/** Loads on mount and when `load` changes, so keep `load` stable. `refreshMs` repeats it while the tab shows. */
export function useQuery<Data>(
  load: (signal: AbortSignal) => Promise<Data>,
  refreshMs?: number,
): Query<Data> {
  const [result, setResult] = useState<{ data?: Data | undefined; error?: Error }>({});
  const [round, setRound] = useState(0);

  useEffect(() => {
    const unmounted = new AbortController();
    const { signal } = unmounted;
    let timer: ReturnType<typeof setTimeout> | undefined;

    const run = async (isRepeat: boolean): Promise<void> => {
      try {
        if (!isRepeat || !document.hidden) {
          const data = await load(signal);
          if (!signal.aborted) setResult({ data });
        }
      } catch (error) {
        if (!signal.aborted) setResult(({ data }) => ({ data, error: error as Error }));
      }
      if (refreshMs !== undefined && !signal.aborted) timer = setTimeout(() => void run(true), refreshMs);
    };

    void run(false);
    return () => {
      unmounted.abort();
      clearTimeout(timer);
    };
  }, [load, refreshMs, round]);

  const reload = useCallback(() => setRound((previous) => previous + 1), []);
  return { data: result.data, error: result.error, reload };
}
