/** Arguments that several issue tools take. */
import * as z from 'zod';
import { textField } from '../tools/arguments.ts';

export const titleField = textField(256).trim().min(1);

/** A label's name goes into a route, which dots alone would climb out of. */
export const labelField = textField(50).trim().regex(/[^.]/, "Give a label's name");

/** A login, or `@me`. */
export const personField = z
  .string()
  .trim()
  .overwrite((login) => login.replace(/^@(?!me$)/, ''))
  .regex(/^(?:@me|\*|[\w.-]{1,100}(?:\[bot\])?)$/, 'Give the login alone, or @me');

/** Copilot has a switch of its own, and a prompt that says what it costs. */
export const assigneeField = personField.refine(
  (login) => !isCopilot(login),
  'Copilot is assigned with github_assign_copilot, which needs the enableCopilotTools setting',
);

export const milestoneField = z.preprocess(
  (given) => (typeof given === 'number' ? `#${given}` : given),
  z.string().trim().min(1).max(255).describe('Title, number or none'),
);

export const typeField = z.string().trim().min(1).max(100);

/** Also takes "bug, ui". A list written out as JSON text is refused, or it would become a label. */
export function namesField(name: z.ZodType<string>, limit: number): z.ZodType<string[]> {
  return z.preprocess(
    (given) => (typeof given === 'string' && !/^\s*\[/.test(given) ? given.split(',') : given),
    z.array(name).max(limit),
  );
}

export function isCopilot(login: string): boolean {
  return /^copilot(?:-swe-agent|-pull-request-reviewer)?(?:\[bot\])?$/i.test(login);
}

export function isNone(name: string): boolean {
  return isSameName(name, 'none');
}

/** GitHub ignores case in labels, logins and types. */
export function isSameName(left: string, right: string | undefined): boolean {
  return left.toLowerCase() === right?.toLowerCase();
}
