/** The settings that the page edits. Its cards share one editor, since each `useSettings` asks the host anew. */
import type { SettingsEditor } from '@dsh-tack/settings/client';
import type { Caps } from '../credits/cap-names.ts';
import type { Routing } from '../search/choices.ts';
import type { MarkList } from './models/preference-queue.ts';
import type { SignInDefaults } from './sign-in/SignInForm.tsx';

type Switch =
  | 'autoSemanticAssessment'
  | 'autoPriceWeighting'
  | 'autoAllocationEvidence'
  | 'followParentModel'
  | 'continuationDefault'
  | 'enabled'
  | 'localDiagnostics';

export type PageSettings = SignInDefaults &
  Caps &
  Routing &
  Readonly<Record<Switch, boolean> & Record<MarkList, readonly string[]>>;

export interface Editing {
  readonly editor: SettingsEditor<PageSettings>;
}
