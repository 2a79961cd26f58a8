/** `better-harness harness render` */
import { Option, type Command } from 'commander';
import { HOSTS } from '../hosts/registry.ts';
import { render, resultText, type RenderRequest } from '../report/render/render.ts';
import { choiceFlag } from './choice-flag.ts';
import { harnessGroup } from './harness-group.ts';
import { languageFlag } from './language-flag.ts';

const VALIDATION_FAILED = 1;

export function addRender(program: Command): void {
  const hosts = HOSTS.map(({ id }) => id);
  harnessGroup(program)
    .command('render')
    .description('turn a findings.json, or a review saved as JSON, into reports')
    .requiredOption('--findings <file>', 'what to render')
    .addOption(
      choiceFlag('--mode <mode>', 'default: qoder-canvas for Qoder, the only Canvas host, else html', [
        'html',
        'markdown',
        'qoder-canvas',
      ]),
    )
    .addOption(choiceFlag('--platform <host>', 'the host that the report is for', hosts))
    .addOption(choiceFlag('--provider <host>', 'the same as --platform', hosts).conflicts('platform'))
    .option('--out <folder>', 'default: .<platform>/better-harness, or .better-harness; git ignores it')
    .option('--run-dir <folder>', 'absolute, or below --out (default: <date>/<time>-<target>)')
    .option('--target <folder>', 'the project, which names the run (default: the current folder)')
    .addOption(languageFlag().default(undefined, "the file's summary.locale, else en"))
    .option('--validate', 'write nothing, and exit with 1, unless the findings are complete')
    .addOption(new Option('--json', 'print the result as JSON'))
    .action(async (flags: RenderRequest & { provider?: string; json?: boolean }) => {
      const result = await render({ ...flags, platform: flags.platform ?? flags.provider });
      process.stdout.write(resultText(result, flags.json === true));
      if (result.status === 'fail') process.exitCode = VALIDATION_FAILED;
    });
}
