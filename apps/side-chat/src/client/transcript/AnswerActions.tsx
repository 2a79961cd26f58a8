/** The ways to take an answer elsewhere. */
import { Button, writeClipboard } from '@deepseek-ai/dsh-client-ui-primitives';
import { useEffect, useState, type ReactNode } from 'react';
import { useAction } from '@dsh-tack/ui';
import { api } from '../api.ts';
import { useAddress } from '../chat/address.ts';
import { Refusal } from '../chat/Refusal.tsx';
import { Icon } from '../icons.tsx';
import { IconButton } from '../panel/IconButton.tsx';
import { sendToMain } from '../stream/index.ts';
import { text } from './text.ts';
import css from './transcript.module.css';

const OUTCOME_MS = 2500;

export function AnswerActions({ index, answer }: { index: number; answer: string }): ReactNode {
  const words = text.use();
  const { chatId, mainId } = useAddress();
  const { run, error } = useAction();
  const [outcome, setOutcome] = useState<keyof typeof words.outcomes>();

  useEffect(() => {
    if (outcome === undefined) return undefined;
    const timer = setTimeout(() => setOutcome(undefined), OUTCOME_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  const copy = async (): Promise<void> => setOutcome((await writeClipboard(answer)) ? 'copied' : 'notCopied');
  const handOver = async (): Promise<void> => {
    await sendToMain(mainId, (await api.call('textForMain', { chatId, index })).text);
    setOutcome('added');
  };

  return (
    <>
      <div className={css.actions}>
        <IconButton icon="copy" label={words.copyAnswer} onClick={() => run(copy)} />
        <Button size="sm" icon={<Icon name="toMain" />} onClick={() => run(handOver)}>
          {words.sendToMain}
        </Button>
        <span aria-live="polite">{outcome && words.outcomes[outcome]}</span>
      </div>
      <Refusal error={error} />
    </>
  );
}
