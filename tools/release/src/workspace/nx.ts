/** The questions put to Nx, and the tarballs that it builds. */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';
import { tarballName } from '@dsh-tack/build';
import { Refusal } from '../refusal.ts';
import type { Package } from './packages.ts';

export interface Project {
  readonly name: string;
  readonly folder: string;
}

interface Graph {
  readonly nodes: Readonly<Record<string, { readonly data: { readonly root: string } }>>;
  readonly dependencies: Readonly<Record<string, readonly { readonly target: string }[]>>;
}

export async function nx(root: string, args: readonly string[], input = ''): Promise<string> {
  const { failed, stdout, all } = await execa('nx', args, {
    cwd: root,
    input,
    // Nx would start a process for each of its built-in plugins, which doubles the cost of a question.
    env: { NX_ISOLATE_PLUGINS: 'false' },
    preferLocal: true,
    all: true,
    reject: false,
  });
  if (failed) throw new Refusal(`nx ${args.join(' ')} failed:\n${all}`);
  return stdout;
}

/** The projects that these files reach. With a target, only those for which they are inputs of that task. */
export async function affectedBy(root: string, files: readonly string[], target?: string): Promise<string[]> {
  if (files.length === 0) return [];
  const args = ['show', 'projects', '--affected', '--stdin', '--json', ...(target ? ['-t', target] : [])];
  return JSON.parse(await nx(root, args, files.join('\n'))) as string[];
}

/** The package's own project, and every lib that it reaches. */
export async function bundledProjects({ root, project }: Package): Promise<Project[]> {
  const { graph } = JSON.parse(await nx(root, ['graph', '--print'])) as { graph: Graph };
  const reached = new Set([project]);
  for (const name of reached) for (const { target } of graph.dependencies[name] ?? []) reached.add(target);
  return [...reached]
    .map((name) => ({ name, folder: graph.nodes[name]?.data.root ?? '' }))
    .filter(({ folder }) => /^(?:apps|libs)\//.test(folder));
}

export async function pack(pkg: Package): Promise<Buffer> {
  await nx(pkg.root, ['run', `${pkg.project}:pack`]);
  return readFile(join(pkg.root, 'dist/packages', tarballName(pkg)));
}
