/** The settings page: the sign-in until there is an account, and then the account and its models. */
import { Fragment, type ReactNode } from 'react';
import { ErrorNotice, Page, SettingsNotices, useQuery, useSettings } from '@dsh-tack/ui';
import type { Status } from '../accounts/contract.ts';
import { AccountCard } from './account/AccountCard.tsx';
import { api } from './api.ts';
import { ModelsCard } from './models/ModelsCard.tsx';
import { SignInCard } from './sign-in/SignInCard.tsx';
import type { SignInDefaults } from './sign-in/SignInForm.tsx';
import { accountText } from './account/text.ts';

const POLL_MS = 1000;

const loadStatus = (signal: AbortSignal): Promise<Status> => api.call('status', {}, signal);

export function CopilotPage(): ReactNode {
  const text = accountText.use();
  const editor = useSettings<SignInDefaults>('github-copilot');
  const { data: status, error, reload } = useQuery(loadStatus, POLL_MS);

  return (
    <Page title="GitHub Copilot" intro={text.intro}>
      <SettingsNotices editor={editor} />
      <ErrorNotice error={editor.value && error} onRetry={reload} />
      {status?.account && (
        <Fragment key={status.account.id}>
          <AccountCard account={status.account} onChange={reload} />
          <ModelsCard account={status.account} />
          {/* Each feature adds its cards here. */}
        </Fragment>
      )}
      {status?.account === null && editor.value && (
        <SignInCard state={status.signIn} defaults={editor.value} onChange={reload} />
      )}
    </Page>
  );
}
