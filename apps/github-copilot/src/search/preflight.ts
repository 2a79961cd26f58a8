/** Decides whether a profile's rows let the plugin's search be turned on, and how. */
import { DEEPSEEK_SEARCH_PACKAGE, WEB_PACKAGE, webRowOf, type Composition } from '@dsh-tack/host/composition';
import { SEARCH_ID } from './choices.ts';

const OWN_PACKAGE = '@dsh-tack/github-copilot';

const REASONS = {
  WEB_MISSING: `The profile has no enabled ${WEB_PACKAGE} row. Enable it, or use a profile that has one.`,
  WEB_DUPLICATED: `The profile has several ${WEB_PACKAGE} rows. Keep one.`,
  WEB_WITHOUT_ID: 'The web row has no id, so no patch can address it. Give it one.',
  WEB_ISOLATED: 'The web service and the plugin are isolated from each other. Remove that isolate.',
  WEB_DYNAMIC: 'A !!js expression decides the web row, and this check runs none. Write the value out.',
  PLUGIN_DISABLED: 'The plugin’s row is disabled. Enable it.',
  NONEMPTY_DISPOSABLE_PROFILE_ROOT:
    'The profile’s cordis.yml holds rows, which DSH discards at every start. Move any that you need to cordis.patch.yml.',
};

type Rows = Composition['rows'];

export interface Preflight {
  readonly supported: boolean;
  readonly reasons: readonly { readonly code: string; readonly message: string }[];
  readonly warnings: readonly string[];
  readonly pluginInstalled?: boolean;
  readonly deepSeekSearch?: boolean;
  readonly searchProvider?: string | null;
  /** Absent once it is on. */
  readonly turnOn?: { readonly file: string; readonly patch: string };
}

export function preflightOf(composition: Composition): Preflight {
  const named = (name: string): Rows => composition.rows.filter(([row]) => row.name === name);
  const webs = enabled(named(WEB_PACKAGE));
  const own = named(OWN_PACKAGE);
  const [web] = webs;
  const holds: Record<keyof typeof REASONS, boolean> = {
    WEB_MISSING: web === undefined,
    WEB_DUPLICATED: webs.length > 1,
    WEB_WITHOUT_ID: webs.some(([{ id }]) => !id),
    WEB_ISOLATED: [...webs, ...own]
      .flat()
      .some((row) => (row as { isolate?: { web?: unknown } }).isolate?.web),
    WEB_DYNAMIC: webs.some((path) => holdsExpression([path[0].config, path.map(({ disabled }) => disabled)])),
    PLUGIN_DISABLED: own.length > 0 && enabled(own).length === 0,
    NONEMPTY_DISPOSABLE_PROFILE_ROOT: composition.hasRootRows,
  };
  const reasons = Object.entries(REASONS)
    .filter(([code]) => holds[code as keyof typeof REASONS])
    .map(([code, message]) => ({ code, message }));
  const { warnings } = composition;
  if (web === undefined || reasons.length > 0) return { supported: false, reasons, warnings };

  const row = webRowOf(web[0].id, web[0].config);
  const turnOn = { file: composition.patchFileFor(web[0].id), patch: row.patchFor(SEARCH_ID) };
  return {
    supported: true,
    reasons,
    warnings,
    pluginInstalled: own.length > 0,
    deepSeekSearch: enabled(named(DEEPSEEK_SEARCH_PACKAGE)).length > 0,
    searchProvider: row.searchProvider ?? null,
    ...(row.searchProvider !== SEARCH_ID && { turnOn }),
  };
}

/** A row that an expression may disable counts as enabled. */
function enabled(rows: Rows): Rows {
  return rows.filter((path) => path.every(({ disabled }) => !disabled || holdsExpression(disabled)));
}

function holdsExpression(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return '__jsExpr' in value || Object.values(value).some(holdsExpression);
}
