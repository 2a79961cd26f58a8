/** The shapes of GitHub's replies, from its OpenAPI description. */
import type { components } from '@octokit/openapi-types';

export type Schemas = components['schemas'];
