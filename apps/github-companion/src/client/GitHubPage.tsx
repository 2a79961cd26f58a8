/** The settings page. Switches and choices save at once; typed values wait for Save. */
import type { ReactNode } from 'react';
import { Card, Page, SaveStatus, SettingsForm, SettingsNotices, TextField, useSettings } from '@dsh-tack/ui';
import { AccountAndTools } from './AccountAndTools.tsx';
import { GateCard } from './GateCard.tsx';
import { GuardCard } from './GuardCard.tsx';
import type { ReachSettings } from './page-settings.ts';
import { pageText } from './text.ts';

const FIELDS = [
  ['allowedRepositories', 'allowlist'],
  ['workspaceRoot', 'cloneFolder'],
  ['apiBaseUrl', 'address'],
  ['proxyUrl', 'proxy'],
] as const;

export function GitHubPage(): ReactNode {
  const text = pageText.use();
  const editor = useSettings<ReachSettings>('github-tools');
  const { value } = editor;
  const saved = editor.getState().saved?.value;
  const labels = Object.fromEntries(FIELDS.map(([key, words]) => [key, text[words]]));

  return (
    <Page title="GitHub" intro={text.intro}>
      <SettingsNotices editor={editor} />
      {value && saved && (
        <>
          <AccountAndTools settings={saved} />
          <GateCard />
          <GuardCard />
          <Card title={text.reach}>
            <SettingsForm editor={editor}>
              {FIELDS.map(([key, words]) => (
                <TextField
                  key={key}
                  label={text[words]}
                  hint={text[`${words}Hint`]}
                  value={[value[key]].flat().join(', ')}
                  onChange={(typed) => editor.edit([key], typed)}
                />
              ))}
            </SettingsForm>
          </Card>
          <SaveStatus editor={editor} labels={{ ...labels, actionsGuardTagCooldownMinutes: text.cooldown }} />
        </>
      )}
    </Page>
  );
}
