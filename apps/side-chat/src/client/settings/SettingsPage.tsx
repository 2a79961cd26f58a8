/** The plugin's page in the host's settings. Each choice is saved as it is made. */
import type { ReactNode } from 'react';
import { Card, Page, SaveStatus, SelectField, SettingsNotices, useSettings } from '@dsh-tack/ui';
import type { SideChatSettings } from '../../settings.ts';
import { SHORTCUT } from '../main-session/shortcut.ts';
import { sidebar } from '../sidebar/sidebar.tsx';
import { useStore } from '../store.ts';
import { text } from './text.ts';

const CHOICES = ['mode', 'history', 'usage', 'placement'] as const;
const AMOUNTS = ['recentTurns', 'idleMinutes'] as const;

type Choice = (typeof CHOICES)[number];
type Amount = (typeof AMOUNTS)[number];

const USUAL_AMOUNTS = { recentTurns: [1, 2, 3, 5, 10, 20, 50], idleMinutes: [0, 1, 10, 30, 60, 240, 1440] };

export function SettingsPage(): ReactNode {
  const words = text.use();
  const editor = useSettings<SideChatSettings>('side-chat');
  const hasSidebar = useStore(sidebar).openTab !== undefined;
  const settings = editor.value;
  const labels = Object.fromEntries([...CHOICES, ...AMOUNTS].map((key) => [key, words[key].label]));

  const choice = (key: Choice, value: string): ReactNode => (
    <SelectField
      {...words[key]}
      value={value}
      options={Object.entries(words[key].options).map(([value, label]) => ({ value, label }))}
      onChange={(to) => void editor.set([key], to)}
    />
  );

  // An amount from the settings file is offered beside the usual ones.
  const amount = (key: Amount, value: number): ReactNode => (
    <SelectField
      {...words[key]}
      value={String(value)}
      options={[...new Set([...USUAL_AMOUNTS[key], value])]
        .sort((left, right) => left - right)
        .map((option) => ({ value: String(option), label: String(option) }))}
      onChange={(to) => void editor.set([key], Number(to))}
    />
  );

  return (
    <Page title={words.title} intro={words.intro(SHORTCUT.label)}>
      <SettingsNotices editor={editor} />
      {settings && (
        <>
          <Card title={words.newChats}>
            {choice('mode', settings.mode)}
            {choice('history', settings.history)}
            {amount('recentTurns', settings.recentTurns)}
          </Card>
          <Card title={words.panel}>
            {choice('usage', settings.usage)}
            {hasSidebar && choice('placement', settings.placement)}
            {amount('idleMinutes', settings.idleMinutes)}
          </Card>
          <SaveStatus editor={editor} labels={labels} />
        </>
      )}
    </Page>
  );
}
