/** `npm run release -- <command>`. See docs/releasing.md. */
import { Command } from 'commander';
import { forEachPackage, type Outcome } from './each-package.ts';
import { checkAffected } from './plan/check-affected.ts';
import { standingsOf } from './plan/standing.ts';
import { destinationOf } from './publish/destination.ts';
import { publish } from './publish/publish.ts';
import { Refusal } from './refusal.ts';
import { stage } from './stage/stage.ts';
import { verified } from './verify/verify.ts';
import { prepare } from './version/prepare.ts';
import { packTogether } from './workspace/nx.ts';
import { readPackages } from './workspace/packages.ts';

const root = process.cwd();
const program = new Command('npm run release --');

program
  .command('plan')
  .description('say which plugins changed since their last release')
  .action(async () => {
    for (const [{ project, version }, standing] of await standingsOf(await readPackages(root)))
      console.log(`${project.padEnd(18)}${version.padEnd(14)}${standing}`);
  });

program
  .command('version')
  .description('commit new versions and changelogs')
  .argument('<plugin=step...>', 'such as side-chat=patch')
  .action(async (words: string[]) => {
    console.log(`Committed "${await prepare(root, words)}". Read its changelogs, then merge it.`);
  });

program
  .command('verify')
  .description('pack every plugin and verify its tarball')
  .action(async () => {
    const packages = await readPackages(root);
    const pack = await packTogether(root, packages);
    report('verified', await forEachPackage(packages, async (pkg) => verified(pkg, await pack(pkg))));
  });

program
  .command('check')
  .description('run the checks of the projects affected since a commit')
  .argument('<base>')
  .action(async (base: string) => {
    if (!(await checkAffected(root, base))) process.exitCode = 1;
  });

program
  .command('stage')
  .description('pack, verify and check the prepared plugins, into dist/release')
  .action(async () => report('staged', await stage(root)));

program
  .command('publish')
  .description('tag what is staged, and send it to npm and GitHub')
  .option('--registry <url>', 'the npm registry (required)')
  .option('--github-api <url>', "GitHub's API (required)")
  .option('--repository <owner/name>', 'the repository there (required)')
  .option('--provenance', 'have npm sign where it was built, which works only in a workflow')
  .action(async (flags: object) =>
    report('published', await publish(root, destinationOf(flags, process.env))),
  );

function report(done: string, outcomes: readonly Outcome[]): void {
  if (outcomes.length === 0) console.log(`Nothing is waiting to be ${done}.`);
  for (const { pkg, failure } of outcomes) {
    if (failure === undefined) console.log(`${pkg.tag} is ${done}.`);
    else fail(`${pkg.tag} is not ${done}. ${failure}`);
  }
}

function fail(message: string): void {
  console.error(message);
  process.exitCode = 1;
}

await program.parseAsync().catch((error: unknown) => {
  if (!(error instanceof Refusal)) throw error;
  fail(error.message);
});
