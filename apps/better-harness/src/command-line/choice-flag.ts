/** A flag with a few values, which may be typed in any case. */
import { InvalidArgumentError, Option } from 'commander';

export function choiceFlag(flags: string, description: string, choices: readonly string[]): Option {
  return new Option(flags, description).choices(choices).argParser((typed) => {
    const choice = choices.find((each) => each.toLowerCase() === typed.trim().toLowerCase());
    if (choice === undefined) throw new InvalidArgumentError(`Use one of: ${choices.join(', ')}.`);
    return choice;
  });
}
