/** Sets configured skills and MCP servers against the ones that sessions were seen to use. */
import type { Asset } from '../assets/inventory.ts';
import type { Step } from '../transcripts/summary.ts';
import { REVIEW_AGAIN } from './advice.ts';
import type { Finding } from './finding.ts';
import { listed } from './names.ts';
import { MAX_POINTERS, records, type Context, type Measure } from './rule.ts';

/** With fewer, no use says nothing. */
const ENOUGH_SESSIONS = 10;
const MAX_NAMES = 2000;
const KINDS = ['skill', 'mcp'] as const;

type Kind = (typeof KINDS)[number];

export class AssetUse {
  /** `null` stands for a use whose name is not known, which could be of any of them. */
  readonly #used = { skill: new Set<string | null>(), mcp: new Set<string | null>() };

  see(step: Step): void {
    if (step.kind === 'skill') this.#add('skill', step.name);
    else if (step.kind === 'tool' && step.action === 'mcp') this.#add('mcp', step.server);
  }

  measures({ inventory, inUse }: Context): Measure[] {
    const chancesOf = ({ kind, hosts }: Asset): number =>
      [...inUse]
        .filter(([host]) => hosts.includes(host.id) && (kind === 'mcp' || records(host, 'skills')))
        .reduce((total, [, sessions]) => total + sessions, 0);

    return KINDS.filter((kind) => !this.#used[kind].has(null)).map((kind) => {
      const used = new Set([...this.#used[kind]].map((name) => comparable(name ?? '')));
      // What is in the user's home may well be for other projects.
      const judged = (inventory?.assets ?? []).filter(
        (asset) =>
          asset.kind === kind &&
          asset.scope === 'project' &&
          !asset.disabled &&
          chancesOf(asset) >= ENOUGH_SESSIONS,
      );
      const unused = judged.filter((asset) => !namesOf(asset).some((name) => used.has(comparable(name))));
      return {
        key: `unused-${kind}`,
        count: unused.length,
        denominator: judged.length,
        finding: unused.length > 0 && {
          severity: 'Low',
          evidence: unused.slice(0, MAX_POINTERS).map(({ path }) => ({ path, line: null })),
          words: wordsOf(kind, listed(unused.map(({ name }) => name))),
        },
      };
    });
  }

  #add(kind: Kind, name: string | null): void {
    this.#used[kind].add(this.#used[kind].size < MAX_NAMES ? name : null);
  }
}

/** Some hosts know a skill by its folder. */
function namesOf({ kind, name, path }: Asset): string[] {
  return kind === 'skill' ? [name, path.split('/').at(-2) ?? name] : [name];
}

/** Hosts put a plugin's name in front, and replace punctuation. */
function comparable(name: string): string {
  return name
    .slice(name.lastIndexOf(':') + 1)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

function wordsOf(kind: Kind, names: string): Finding['words'] {
  const [en, zh] = kind === 'skill' ? ['skills', '技能'] : ['MCP servers', ' MCP 服务器'];
  return {
    en: {
      title: `Use of some ${en} was not observed`,
      reason: `${names}: no use was observed in ${ENOUGH_SESSIONS} or more sessions, though descriptions take up context in each. That is no proof that they are never needed.`,
      unit: `${en} of the project`,
      fix: 'Say in their descriptions, or in `AGENTS.md`, when to use them, or remove them.',
      verify: REVIEW_AGAIN.en,
    },
    'zh-CN': {
      title: `未观测到部分${zh}被使用`,
      reason: `${names}：在至少 ${ENOUGH_SESSIONS} 个会话中未观测到使用，而其描述在每个会话中都占用上下文。这并不证明它们从不需要。`,
      unit: `项目的${zh}`,
      fix: '在其描述或 `AGENTS.md` 中写明何时使用，或将其删除。',
      verify: REVIEW_AGAIN['zh-CN'],
    },
  };
}
