/** The code to enter on GitHub. It and the address can be selected, for when a copy or the link does not work. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import type { ReactNode } from 'react';
import { CopyButton, OutsideLink, Row, Status } from '@dsh-tack/ui';
import { accountText } from '../account/text.ts';
import css from './sign-in.module.css';

interface DeviceCodeProps {
  readonly userCode: string;
  readonly verificationUrl: string;
  readonly onCancel: () => void;
}

export function DeviceCode({ userCode, verificationUrl, onCancel }: DeviceCodeProps): ReactNode {
  const text = accountText.use();

  return (
    <>
      <div>{text.enterCode}</div>
      <Row>
        <code className={css.code}>{userCode}</code>
        <CopyButton code={userCode} autoFocus />
      </Row>
      <Row>
        <OutsideLink href={verificationUrl}>{text.openGitHub}</OutsideLink>
        <code className={css.address}>{verificationUrl}</code>
      </Row>
      <Status tone="busy">{text.awaitingApproval}</Status>
      <Row>
        <Button variant="outline" size="sm" onClick={onCancel}>
          {text.cancel}
        </Button>
      </Row>
    </>
  );
}
