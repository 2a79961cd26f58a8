/** What each plugin adds to `npm start -- --demo`. */
import type { ModelReply, ModelRequest, Row } from '@dsh-tack/testkit';

export type DemoScript = (request: ModelRequest) => ModelReply | string;

export interface DemoPlaces {
  /** A small sample project, already added to the host as a workspace. */
  readonly workspace: string;
  /** An empty folder of the part's own. */
  readonly scratch: string;
  /** The replies of all the parts together, for a stand-in that plays a model too. */
  readonly script: DemoScript;
}

export interface DemoPart {
  readonly title: string;
  /** What a newcomer does, in order. Shown in the terminal and on the page; addresses become links. */
  readonly steps: readonly string[];
  readonly rows?: readonly Row[];
  readonly credentials?: Readonly<Record<string, string>>;
  readonly env?: Readonly<Record<string, string>>;
  /** The scripted model's reply, if the request is one that this part's steps lead to. */
  reply?(request: ModelRequest): ModelReply | string | undefined;
  close?(): Promise<void>;
}

export type StartDemoPart = (places: DemoPlaces) => Promise<DemoPart>;
