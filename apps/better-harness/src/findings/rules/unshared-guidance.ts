/** A host in use that cannot see the project's instructions or skills, and copies of them that differ. */
import type { Asset } from '../../assets/inventory.ts';
import type { Host } from '../../hosts/host.ts';
import { REVIEW_AGAIN } from '../advice.ts';
import type { Finding, Severity } from '../finding.ts';
import { listed } from '../names.ts';
import { MAX_POINTERS, type Measure, type Rule } from '../rule.ts';

/** The files that each hold a project's whole instructions, for one host or another. */
const MAIN_INSTRUCTIONS =
  /^(?:AGENTS\.md|(?:\.claude\/)?CLAUDE\.md|QWEN\.md|\.github\/copilot-instructions\.md|\.cursorrules)$/;

export const unsharedGuidance: Rule = {
  id: 'unshared-guidance',
  dimension: 'task-understanding',
  name: { en: 'Every host gets the same guidance', 'zh-CN': '各宿主获得相同的指引' },
  needs: ['sessions', 'workspace'],
  watch: () => ({
    measure({ inventory, inUse }) {
      const own = inventory?.assets.filter(({ scope }) => scope === 'project') ?? [];
      const rules = own.filter(({ kind }) => kind === 'rule');
      const skills = own.filter(({ kind }) => kind === 'skill');
      const mains = rules.filter(({ path }) => MAIN_INSTRUCTIONS.test(path));
      // A file that points at another is no copy of it.
      const standalone = mains.filter(({ refersTo }) => refersTo.length === 0);
      const differs = (asset: Asset, others: readonly Asset[]): boolean =>
        others.some(({ digest }) => digest !== asset.digest);
      const drifted = [
        ...standalone.filter((rule) => differs(rule, standalone)),
        ...skills.filter((skill) => differs(skill, namesakes(skill, skills))),
      ];
      return [
        ...[...inUse.keys()].flatMap((host) => {
          const loads = ({ hosts }: Asset): boolean => hosts.includes(host.id);
          const unseenSkills = skills.filter((skill) => !namesakes(skill, skills).some(loads));
          return [
            measureOf(
              `instructions ${host.id}`,
              rules.some(loads) ? [] : rules,
              rules.length,
              'Medium',
              (paths) => unseen(host, paths, 'rule'),
            ),
            measureOf(`skills ${host.id}`, unseenSkills, skills.length, 'Low', (paths) =>
              unseen(host, paths, 'skill'),
            ),
          ];
        }),
        measureOf('drift', drifted, mains.length + skills.length, 'Low', driftWords),
      ];
    },
  }),
};

function namesakes(skill: Asset, skills: readonly Asset[]): Asset[] {
  return skills.filter(({ name }) => name === skill.name);
}

function measureOf(
  key: string,
  found: readonly Asset[],
  denominator: number,
  severity: Severity,
  wordsOf: (paths: string) => Finding['words'],
): Measure {
  const evidence = found.slice(0, MAX_POINTERS).map(({ path }) => ({ path, line: null }));
  const finding = found.length > 0 && {
    severity,
    evidence,
    words: wordsOf(listed(found.map(({ path }) => path))),
  };
  return { key, count: found.length, denominator, finding };
}

function unseen({ id, name, assets }: Host, paths: string, kind: 'rule' | 'skill'): Finding['words'] {
  const isRule = kind === 'rule';
  const inventory = `\`better-harness agent-customize --provider ${id}\``;
  // A host lists its usual place first.
  const place = (assets.project[kind]?.[0] ?? '').replace(/^\*\*\/|\/\*.*/g, '');
  return {
    en: {
      title: `${name} cannot see the project's ${isRule ? 'instructions' : 'skills'}`,
      reason: `It has sessions here, and does not load ${paths}.`,
      unit: isRule ? 'instruction files' : 'skills',
      fix: isRule
        ? `Add \`${place}\` as a symbolic link to the instructions that you have.`
        : `Link each skill's folder into \`${place}\`.`,
      verify: `Run ${inventory}: they should be listed for this host.`,
    },
    'zh-CN': {
      title: `${name} 看不到项目的${isRule ? '说明' : '技能'}`,
      reason: `它在此项目中有会话，但不会加载 ${paths}。`,
      unit: isRule ? '说明文件' : '技能',
      fix: isRule
        ? `添加 \`${place}\`，作为指向现有说明的符号链接。`
        : `把每个技能的文件夹链接到 \`${place}\` 中。`,
      verify: `运行 ${inventory}，它们应列在该宿主之下。`,
    },
  };
}

function driftWords(paths: string): Finding['words'] {
  return {
    en: {
      title: 'Copies of instructions or skills differ',
      reason: `What an agent is told depends on its host: ${paths}.`,
      unit: 'instruction files and skills',
      fix: 'Merge them into one, and make the others include it or link to it.',
      verify: REVIEW_AGAIN.en,
    },
    'zh-CN': {
      title: '说明或技能的各份副本不一致',
      reason: `智能体得到的指引因宿主而异：${paths}。`,
      unit: '说明文件和技能',
      fix: '把它们合并为一份，其余文件改为引用或链接到它。',
      verify: REVIEW_AGAIN['zh-CN'],
    },
  };
}
