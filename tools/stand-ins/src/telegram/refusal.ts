/** An answer of the Bot API with `ok: false`. */
export class Refusal extends Error {
  readonly status: number;
  readonly parameters: object | undefined;

  constructor(status: number, description: string, parameters?: object) {
    super(description);
    this.status = status;
    this.parameters = parameters;
  }
}

export function badRequest(reason: string, parameters?: object): Refusal {
  return new Refusal(400, `Bad Request: ${reason}`, parameters);
}
