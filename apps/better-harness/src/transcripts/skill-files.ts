/** Some hosts have no tool for skills: the agent loads one by reading its file. */

const SKILL_FILE = /\bskills[\\/]+(?:[\w.-]+[\\/]+){0,3}?(\w[\w.-]*)[\\/]+SKILL\.md\b/g;

/** The skills whose files are named in a path or command. A skill is named after its folder. */
export function skillsNamedIn(text: string): string[] {
  if (!text.includes('SKILL.md')) return [];
  return [...new Set(Array.from(text.matchAll(SKILL_FILE), ([, name = '']) => name))];
}
