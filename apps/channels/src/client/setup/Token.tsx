/** Takes a platform's token, and says whose it is. The platform is asked only when the user acts. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import { useCallback, useState, type ReactNode } from 'react';
import { ErrorNotice, Hint, OutsideLink, Row, SecretField, Status, useQuery } from '@dsh-tack/ui';
import type { BindingStatus } from '../../contract.ts';
import { invitationOf } from '../../platforms/discord/invitation.ts';
import { ProblemNotice } from '../health/ProblemNotice.tsx';
import { api, PLUGIN } from '../host.ts';
import type { PlatformId } from '../platforms.ts';
import type { SetupProps } from './Setup.tsx';
import { setupWords } from './words.ts';

const TOKEN_SOURCES = {
  telegram: 'https://t.me/BotFather',
  discord: 'https://discord.com/developers/applications',
  imessage: 'https://app.photon.codes',
};

interface TokenProps extends SetupProps {
  readonly platform: Exclude<PlatformId, 'weixin'>;
  readonly credentialRef: string;
}

export function Token({ binding, status, platform, credentialRef, onChange }: TokenProps): ReactNode {
  const text = setupWords.use();
  const { label, how, source } = text.tokens[platform];
  const [checks, setChecks] = useState(0);
  const check = (): void => {
    setChecks((count) => count + 1);
    onChange();
  };

  return (
    <>
      <SecretField
        plugin={PLUGIN}
        credentialRef={credentialRef}
        label={label}
        hint={
          <>
            {how} <OutsideLink href={TOKEN_SOURCES[platform]}>{source}</OutsideLink>
          </>
        }
        onChange={check}
      />
      {checks > 0 && <Identity key={checks} bindingId={binding.id} platform={platform} status={status} />}
      <Row>
        <Button variant="outline" size="sm" onClick={check}>
          {platform === 'discord' ? text.checkAndInvite : text.check}
        </Button>
      </Row>
    </>
  );
}

interface IdentityProps {
  readonly bindingId: string;
  readonly platform: PlatformId;
  readonly status: BindingStatus | undefined;
}

function Identity({ bindingId, platform, status }: IdentityProps): ReactNode {
  const text = setupWords.use();
  const { data, error } = useQuery(
    useCallback((signal) => api.call('identify', { bindingId }, signal), [bindingId]),
  );

  if (error) return <ErrorNotice error={error} />;
  if (data === undefined) return <Status tone="busy">{text.checking}</Status>;
  if ('problem' in data) {
    const isShownAbove = data.problem.code === status?.problem?.code;
    return isShownAbove ? (
      <Status tone="error">{text.checkFailed}</Status>
    ) : (
      <ProblemNotice problem={data.problem} />
    );
  }
  return (
    <>
      <Status tone="ok">{text.belongsTo(data.name)}</Status>
      {platform === 'discord' && (
        <Hint>
          {text.whyInvite} <OutsideLink href={invitationOf(data.accountId)}>{text.invite}</OutsideLink>
        </Hint>
      )}
    </>
  );
}
