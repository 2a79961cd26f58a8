/** Photon's cloud API and its gRPC service. One port serves every line, and the token says which is meant. */
import { once } from 'node:events';
import { serveOnLoopback, type LoopbackServer } from '../server/index.ts';
import { Cloud, Project } from './cloud.ts';
import { serveGrpc, type Call } from './grpc-server.ts';
import { METHODS } from './methods.ts';
import { Refusal, Violation } from './refusal.ts';

/** `then-` faults carry the call out and lose its answer. */
export type Fault = Refusal | 'hang' | 'then-hang' | 'then-cut';

export class PhotonStandIn {
  readonly violations: string[] = [];
  readonly cloud = new Cloud(this.violations);
  /** The method of each gRPC call so far. */
  readonly calls: string[] = [];
  /** Asked before each call that has a valid token, which waits for the answer. */
  fault: (call: Call) => Fault | undefined | Promise<Fault | undefined> = () => undefined;
  api!: LoopbackServer;
  grpc!: LoopbackServer;

  static async start(): Promise<PhotonStandIn> {
    const photon = new PhotonStandIn();
    photon.api = await serveOnLoopback((request, response) => photon.cloud.serve(request, response));
    photon.grpc = await serveGrpc((call) => photon.#serve(call));
    return photon;
  }

  /** With numbers the project has dedicated lines, and otherwise the shared one. */
  addProject(numbers?: readonly string[]): Project {
    const project = new Project(numbers);
    this.cloud.projects.push(project);
    return project;
  }

  async close(): Promise<void> {
    await Promise.all([this.api.close(), this.grpc.close()]);
  }

  async reopen(): Promise<void> {
    await Promise.all([this.api.reopen(), this.grpc.reopen()]);
  }

  async #serve(call: Call): Promise<object | undefined> {
    this.calls.push(call.method);
    try {
      const run = METHODS[call.method];
      if (!run) throw new Violation('The method is not known');
      const line = this.cloud.lineOf(call.authorization);
      const fault = await this.fault(call);
      if (fault instanceof Refusal) throw fault;
      const response = fault === 'hang' ? undefined : await run(line, call);
      if (fault === 'then-cut') call.cut();
      if (fault !== undefined && !call.signal.aborted) await once(call.signal, 'abort');
      return response;
    } catch (error) {
      if (error instanceof Violation) this.violations.push(`${call.method}: ${error.message}`);
      throw error;
    }
  }
}
