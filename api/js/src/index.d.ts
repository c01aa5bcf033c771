import type { components, operations, paths } from "../generated/openapi.js";

export type { components, operations, paths };

/** The messages of the API by name, as in `Schemas["GameState"]`. */
export type Schemas = components["schemas"];

/** The body of an error. */
export type Status = Schemas["Status"];

/** The package's `arbiter.wasm`: its address (in Node also a path), its bytes, or the compiled module. */
export type WasmSource = string | URL | ArrayBuffer | Uint8Array<ArrayBuffer> | WebAssembly.Module;

export interface LoadOptions {
  /** By default it is found beside the package's own files. */
  wasm?: WasmSource;
}

export interface CallOptions {
  /** The language of refusals, as in `Accept-Language`. The default is English. */
  language?: string;
}

/** A synchronous method for each RPC but `CheckPgn`. Each throws an {@link ArbiterError} where the server sends an error. */
export type Arbiter = { [Id in keyof operations as MethodName<Id>]: Method<operations[Id]> } & {
  /** Answers `/v1/variants` and each `POST` route but `checkPgn` as the server does, whatever the host, with no network. */
  fetch: typeof globalThis.fetch;
};

/** Compiles and starts the judge. Call it once, and keep the result. */
export function load(options?: LoadOptions): Promise<Arbiter>;

/** An error of the API. An illegal move is none: it is a reply with a `rejection`. */
export class ArbiterError extends Error {
  constructor(status: number, body: Status);
  /** The HTTP status that the server would send. */
  readonly status: number;
  /** The body that the server would send. Its fields are on the error too. */
  readonly body: Status;
  readonly code: Status["code"];
  readonly details: Status["details"];
  /** The cause for a program, such as `UNKNOWN_VARIANT`, if the request is at fault. */
  readonly reason: Status["details"][number]["reason"] | undefined;
}

type MethodName<Id> = Id extends `${string}ByQuery` | `${string}CheckPgn`
  ? never
  : Id extends `RulesService_${infer Rpc}`
    ? Uncapitalize<Rpc>
    : never;

type Method<Operation> =
  Record<never, never> extends RequestOf<Operation>
    ? (request?: RequestOf<Operation>, options?: CallOptions) => ReplyOf<Operation>
    : (request: RequestOf<Operation>, options?: CallOptions) => ReplyOf<Operation>;

type RequestOf<Operation> = Operation extends { requestBody?: never }
  ? ParametersOf<Operation>
  : Operation extends { requestBody?: { content: { "application/json": infer Body } } }
    ? Body
    : never;

type ParametersOf<Operation> = Operation extends { parameters: { path: infer Path } }
  ? Path
  : Operation extends { parameters: { query?: never } }
    ? Record<string, never>
    : Operation extends { parameters: { query?: infer Query } }
      ? Query
      : never;

type ReplyOf<Operation> = Operation extends { responses: { 200: { content: infer Content } } }
  ? Content[keyof Content]
  : never;
