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
  readonly uses: readonly string[];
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

export async function readProjects(root: string): Promise<Project[]> {
  const { graph } = JSON.parse(await nx(root, ['graph', '--print'])) as { graph: Graph };
  return Object.entries(graph.nodes).map(([name, { data }]) => ({
    name,
    folder: data.root,
    uses: (graph.dependencies[name] ?? []).map(({ target }) => target),
  }));
}

export function isTool({ folder }: Project): boolean {
  return folder.startsWith('tools/');
}

/** The package's own project, and every lib that it reaches. */
export function bundledProjects({ project }: Package, projects: readonly Project[]): Project[] {
  const reached = new Set(projects.filter(({ name }) => name === project));
  for (const { uses } of reached) {
    for (const each of projects) if (uses.includes(each.name) && !isTool(each)) reached.add(each);
  }
  return [...reached];
}

export async function pack(pkg: Package): Promise<Buffer> {
  await nx(pkg.root, ['run', `${pkg.project}:pack`]);
  return readPacked(pkg);
}

/** Gives a `pack` whose work is done, in one run of Nx. If that run fails, each is packed alone and fails alone. */
export async function packTogether(root: string, packages: readonly Package[]): Promise<typeof pack> {
  if (packages.length === 0) return pack;
  const projects = packages.map(({ project }) => project).join();
  return nx(root, ['run-many', '--targets=pack', `--projects=${projects}`]).then(
    () => readPacked,
    () => pack,
  );
}

function readPacked(pkg: Package): Promise<Buffer> {
  return readFile(join(pkg.root, 'dist/packages', tarballName(pkg)));
}
