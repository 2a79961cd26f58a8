/** The way from a saved binding to a first message: its account, then its owners. It is folded while all is well. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import type { ReactNode } from 'react';
import { Disclosure, Notice, Row } from '@dsh-tack/ui';
import type { Binding, BindingStatus } from '../../contract.ts';
import { newCredentialRef, sharersOf } from '../bindings/names.ts';
import { ProblemNotice } from '../health/ProblemNotice.tsx';
import { pathOf, type Editor } from '../host.ts';
import { platformOf } from '../platforms.ts';
import { Owners } from './Owners.tsx';
import { Pairing } from './Pairing.tsx';
import { Token } from './Token.tsx';
import { WeixinLogin } from './WeixinLogin.tsx';
import { setupWords } from './words.ts';

export interface SetupProps {
  readonly editor: Editor;
  readonly binding: Binding;
  readonly status: BindingStatus | undefined;
  readonly onChange: () => void;
}

export function Setup(props: SetupProps): ReactNode {
  const { editor, binding, status, onChange } = props;
  const text = setupWords.use();
  const platform = platformOf(binding);
  const { credentialRef, owners } = binding;

  if (platform === undefined) {
    return status?.problem ? null : <ProblemNotice problem={{ code: 'unsupported', detail: '' }} />;
  }
  if (credentialRef === undefined) {
    const nameOne = (): void => void editor.set(pathOf(binding, 'credentialRef'), newCredentialRef());
    return (
      <Row>
        <Button variant="primary" size="sm" onClick={nameOne}>
          {text.begin}
        </Button>
      </Row>
    );
  }

  const sharers = sharersOf(binding, editor.value?.bindings ?? []);
  const isNeeded = owners.length === 0 || Boolean(status?.pairing ?? status?.problem);
  // Weixin's sign-in makes the first owner.
  const canPair = platform !== 'weixin' || owners.length > 0 || status?.state === 'running';
  return (
    <Disclosure summary={text.summary(owners.length)} isNeeded={isNeeded}>
      {sharers.length > 0 && <Notice tone="warning">{text.shared(sharers.join(', '))}</Notice>}
      {platform === 'weixin' ? (
        <WeixinLogin binding={binding} onChange={onChange} />
      ) : (
        <Token key={credentialRef} {...props} platform={platform} credentialRef={credentialRef} />
      )}
      {canPair && (
        <>
          <Owners editor={editor} binding={binding} />
          <Pairing {...props} platform={platform} />
        </>
      )}
    </Disclosure>
  );
}
