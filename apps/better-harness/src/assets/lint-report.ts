/** What `agent-lint` prints. */
import { SEVERITIES, type Language, type Severity, type Translated } from '../findings/finding.ts';
import { readSetUp } from '../project/read-project.ts';
import { jsonOf } from '../report/json.ts';
import { code, oneLine } from '../report/plain-text.ts';
import { requireWorkspace } from '../scope/require-workspace.ts';
import type { Scope } from '../scope/scope.ts';
import { collectAssets } from './collect.ts';
import type { LintIssue } from './inventory.ts';
import { LINT_WORDS } from './lint-words.ts';

export interface LintRequest {
  readonly includeUserHome: boolean;
  readonly profile?: 'agents-md-review' | 'agent-assets-review';
  readonly language: Language;
  readonly format: 'text' | 'markdown' | 'json';
  readonly failOn?: Severity;
}

const TOTALS: Translated<(assets: number, issues: number) => string> = {
  en: (assets, issues) => `Assets checked: ${assets}. Issues: ${issues}.`,
  'zh-CN': (assets, issues) => `已检查 ${assets} 项配置，发现 ${issues} 个问题。`,
};

export async function lintReport(
  scope: Scope,
  request: LintRequest,
): Promise<{ text: string; failed: boolean }> {
  const { includeUserHome, profile, language, format, failOn } = request;
  requireWorkspace(scope);
  const inventory = await collectAssets(scope, { includeUserHome, project: readSetUp(scope.workspace) });
  const inProfile = (isRule: boolean): boolean =>
    profile === undefined || isRule === (profile === 'agents-md-review');
  const rules = new Set(inventory.assets.filter(({ kind }) => kind === 'rule').map(({ path }) => path));
  const assets = inventory.assets.filter(
    ({ kind, hosts }) =>
      inProfile(kind === 'rule') && scope.sources.some(({ host }) => hosts.includes(host.id)),
  );
  const issues = inventory.issues.filter(
    ({ rule, path }) =>
      rule === 'unreadable-asset' || inProfile(rule === 'no-instructions' || rules.has(path)),
  );

  const gate = failOn === undefined ? [] : SEVERITIES.slice(0, SEVERITIES.indexOf(failOn) + 1);
  const failed = issues.some(({ severity }) => gate.includes(severity));
  if (format === 'json') {
    const findings = issues.map((issue) => ({ ...issue, ...LINT_WORDS[issue.rule][language] }));
    const summary = { assets: assets.length, findings: findings.length };
    return { failed, text: jsonOf({ kind: 'agent-lint', summary, findings }) };
  }
  const sections = [...new Set(issues.map(({ rule }) => rule))].map((rule) => {
    const { title, fix } = LINT_WORDS[rule][language];
    const own = issues.filter((issue) => issue.rule === rule);
    return format === 'markdown'
      ? [`## ${title} (${rule})`, own.map((issue) => `- ${describe(issue, code)}`).join('\n'), fix].join(
          '\n\n',
        )
      : [`${title} (${rule})`, ...own.map((issue) => describe(issue, oneLine)), fix].join('\n  ');
  });
  return { failed, text: [...sections, TOTALS[language](assets.length, issues.length)].join('\n\n') };
}

function describe({ severity, path, line, subject }: LintIssue, quote: (name: string) => string): string {
  const place = line === null ? path : `${path}:${line}`;
  return [severity, quote(place), ...(subject === null ? [] : [quote(subject)])].join('  ');
}
