/** The settings page. Switches and choices save at once; addresses wait for Save. */
import type { ReactNode } from 'react';
import { Card, Page, SaveBar, SettingsNotices, SwitchField, TextField, useSettings } from '@dsh-tack/ui';
import type { PageSettings } from '../contract.ts';
import { AccountCard } from './AccountCard.tsx';
import { GateCard } from './GateCard.tsx';
import { pageText } from './text.ts';

export function GitHubPage(): ReactNode {
  const text = pageText.use();
  const editor = useSettings<PageSettings>('github-tools');
  const { value } = editor;
  const saved = editor.getState().saved?.value;

  return (
    <Page title="GitHub" intro={text.intro}>
      <SettingsNotices editor={editor} />
      {value && saved && (
        <>
          {/* Another server or proxy is another account, so the card starts afresh. */}
          <AccountCard
            key={[saved.credentialRef, saved.apiBaseUrl, saved.proxyUrl].join(' ')}
            credentialRef={saved.credentialRef}
          />
          <Card title={text.tools}>
            <SwitchField
              label={text.issueWrites}
              hint={text.issueWritesHint}
              value={value.enableIssueWrites}
              onChange={(on) => void editor.set(['enableIssueWrites'], on)}
            />
            <TextField
              label={text.address}
              hint={text.addressHint}
              value={value.apiBaseUrl}
              onChange={(url) => editor.edit(['apiBaseUrl'], url)}
            />
            <TextField
              label={text.proxy}
              hint={text.proxyHint}
              value={value.proxyUrl}
              onChange={(url) => editor.edit(['proxyUrl'], url)}
            />
            <SaveBar editor={editor} />
          </Card>
          <GateCard />
        </>
      )}
    </Page>
  );
}
