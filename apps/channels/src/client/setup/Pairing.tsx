/** Makes an owner of whoever sends a code to the bot, so that nobody looks up an id. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import { useState, type ReactNode } from 'react';
import { CopyButton, ErrorNotice, Hint, OutsideLink, Row, Status, useAction } from '@dsh-tack/ui';
import type { Pairing as Code } from '../../contract.ts';
import { api, pathOf } from '../host.ts';
import type { PlatformId } from '../platforms.ts';
import { timeOf } from '../time.ts';
import css from './setup.module.css';
import type { SetupProps } from './Setup.tsx';
import { setupWords } from './words.ts';

export function Pairing(props: SetupProps & { platform: PlatformId }): ReactNode {
  const { editor, binding, status, platform, onChange } = props;
  const text = setupWords.use();
  const action = useAction();
  const pairing = binding.enabled ? status?.pairing : null;

  // The host only drops a code. Who was an owner while it showed tells whether it was used or ran out.
  const [shown, setShown] = useState<Code & { owners: readonly string[] }>();
  if (pairing && pairing.code !== shown?.code) setShown({ ...pairing, owners: binding.owners });
  const newOwner = shown && binding.owners.find((owner) => !shown.owners.includes(owner));
  const hasExpired = shown && newOwner === undefined && shown.expiresAt <= Date.now();

  const pair = async (): Promise<void> => {
    if (!binding.enabled && !(await editor.set(pathOf(binding, 'enabled'), true))) return;
    await api.call('pair', { bindingId: binding.id });
    onChange();
  };

  if (pairing) {
    return status?.state === 'running' ? (
      <CodeToSend key={pairing.code} pairing={pairing} platform={platform} />
    ) : (
      <Status tone="busy">{text.codeOnceRunning}</Status>
    );
  }
  return (
    <>
      {newOwner !== undefined && <Status tone="ok">{text.paired(newOwner)}</Status>}
      {hasExpired && <Status tone="warning">{text.expired}</Status>}
      <Row>
        <Button
          variant={binding.owners.length === 0 ? 'primary' : 'outline'}
          size="sm"
          onClick={() => action.run(pair)}
        >
          {binding.enabled ? text.pair : text.startAndPair}
        </Button>
      </Row>
      <ErrorNotice error={action.error} />
    </>
  );
}

/** The code can be selected too, for when a copy does not work. */
function CodeToSend({ pairing, platform }: { pairing: Code; platform: PlatformId }): ReactNode {
  const { code, link, expiresAt } = pairing;
  const text = setupWords.use();

  return (
    <>
      <Status tone="busy">{text.sendCode[platform]}</Status>
      <Row>
        <code className={css.code} role="status" aria-label={text.code}>
          {code}
        </code>
        <CopyButton code={code} />
        {link !== null && (
          <OutsideLink href={link}>{platform === 'discord' ? text.invite : text.openChat}</OutsideLink>
        )}
      </Row>
      <Hint>{text.validUntil(timeOf(expiresAt))}</Hint>
    </>
  );
}
