/** Discussions, gists, projects, security alerts and advisories. */
import type { CommentSeed } from '../issues/state.ts';
import { stateOf, type Repository, type World } from '../world.ts';

export interface DiscussionComment extends CommentSeed {
  replies?: DiscussionComment[];
  isAnswer?: boolean;
}

/** Numbered from 1. */
export interface Discussion extends CommentSeed {
  readonly title: string;
  readonly category: string;
  comments?: DiscussionComment[];
  readonly closed?: boolean;
  readonly locked?: boolean;
}

export interface Gist {
  readonly id: string;
  readonly owner: string;
  readonly public?: boolean;
  description?: string;
  files: Record<string, string>;
  readonly createdAt?: number;
}

export interface ProjectField {
  readonly name: string;
  /** As in `ProjectV2FieldType`. */
  readonly dataType: string;
  readonly options?: readonly string[];
}

export interface ProjectItem {
  readonly id: string;
  /** `owner/name#12`, or a draft. */
  readonly content: string | { readonly title: string; readonly body?: string };
  /** By the field's name. Options go by their names too. */
  values?: Record<string, string | number | readonly string[]>;
}

export interface Project {
  readonly owner: string;
  readonly number: number;
  readonly title: string;
  readonly public?: boolean;
  readonly fields: readonly ProjectField[];
  items: ProjectItem[];
}

/** As REST gives it. What the description requires is filled in. */
export type Finding = Readonly<Record<string, unknown>>;

export type Scanner = 'code-scanning' | 'code-quality' | 'dependabot' | 'secret-scanning';

declare module '../world.ts' {
  interface RepositorySeed {
    /** Without any list, discussions are switched off. */
    readonly discussions?: readonly Discussion[];
    /** Numbered from 1. A scanner without a list is switched off. */
    readonly alerts?: Readonly<Partial<Record<Scanner, readonly Finding[]>>>;
    readonly advisories?: readonly Finding[];
  }
  interface Seed {
    readonly gists?: readonly Gist[];
    readonly projects?: readonly Project[];
    readonly advisories?: readonly Finding[];
  }
}

export const discussionsOf = stateOf(({ seed }: Repository) =>
  structuredClone([...(seed.discussions ?? [])]),
);
export const gistsOf = stateOf(({ seed }: World) => structuredClone([...(seed.gists ?? [])]));
export const projectsOf = stateOf(({ seed }: World) => structuredClone([...(seed.projects ?? [])]));
