/** The settings page: the accounts, and then each feature's cards. Those that few people need are folded. */
import { Fragment, useState, type ReactNode } from 'react';
import {
  Disclosure,
  ErrorNotice,
  Page,
  SaveStatus,
  SettingsNotices,
  useQuery,
  useSettings,
} from '@dsh-tack/ui';
import { PLUGIN } from '../contract.ts';
import { Accounts } from './account/Accounts.tsx';
import { AccountSelect } from './account/AccountSelect.tsx';
import { accountText } from './account/text.ts';
import { WorkspacesCard } from './account/WorkspacesCard.tsx';
import { loadStatus } from './api.ts';
import { AutoCard } from './auto/AutoCard.tsx';
import { ContinuationCard } from './continuation/ContinuationCard.tsx';
import { CapsCard } from './credits/CapsCard.tsx';
import { SpendingCard } from './credits/SpendingCard.tsx';
import { creditsText } from './credits/text.ts';
import { DiagnosticsCard } from './diagnostics/DiagnosticsCard.tsx';
import { DoctorCard } from './doctor/DoctorCard.tsx';
import { ModelsCard } from './models/ModelsCard.tsx';
import type { PageSettings } from './page-settings.ts';
import { SearchCard } from './search/SearchCard.tsx';
import { searchText } from './search/text.ts';

const POLL_MS = 1000;

export function CopilotPage(): ReactNode {
  const text = accountText.use();
  const { capLabels } = creditsText.use();
  const { labels: searchLabels } = searchText.use();
  const editor = useSettings<PageSettings>(PLUGIN);
  const { data: status, error, reload } = useQuery(loadStatus, POLL_MS);
  const [picked, setPicked] = useState<string>();
  const usable = status?.accounts.filter(({ signedOut }) => !signedOut) ?? [];
  const withId = (id: string | undefined): (typeof usable)[number] | undefined =>
    usable.find((candidate) => candidate.id === id);
  const account = withId(picked) ?? withId(status?.account?.id) ?? usable[0];

  return (
    <Page title="GitHub Copilot" intro={text.intro}>
      <SettingsNotices editor={editor} />
      <ErrorNotice error={editor.value && error} onRetry={reload} />
      {status && editor.value && <Accounts status={status} defaults={editor.value} onChange={reload} />}
      {status && status.accounts.length + Object.keys(status.bindings).length > 0 && (
        <WorkspacesCard status={status} onChange={reload} />
      )}
      {usable.length > 1 && (
        <AccountSelect label={text.shownAccount} accounts={usable} value={account?.id} onChange={setPicked} />
      )}
      {account && (
        <Fragment key={account.id}>
          <ModelsCard account={account} editor={editor} />
          <AutoCard editor={editor} />
        </Fragment>
      )}
      {account && <SpendingCard accounts={status?.accounts ?? []} />}
      {account && <CapsCard editor={editor} />}
      <DoctorCard />
      <Disclosure summary={text.more}>
        {account && <ContinuationCard editor={editor} />}
        <SearchCard editor={editor} />
        <DiagnosticsCard editor={editor} />
      </Disclosure>
      <SaveStatus editor={editor} labels={{ ...capLabels, ...searchLabels }} />
    </Page>
  );
}
