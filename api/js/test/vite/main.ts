import { type Arbiter, ArbiterError, load, type Schemas } from "arbiter-rules";

const arbiter = await load();
const state: Schemas["GameState"] = arbiter.applyMove({ move: "e4" }, { language: "de" }).state;
const svg: string = arbiter.renderDiagram({ ...state.resume, size: 200 });
const variants: Schemas["Variant"][] = arbiter.listVariants().variants;

let reason: string | undefined;
try {
  arbiter.getVariant({ id: "go" });
} catch (error) {
  if (error instanceof ArbiterError) reason = error.reason;
}

const worker = new Worker(new URL("worker.ts", import.meta.url), { type: "module" });
worker.onmessage = ({ data }) => {
  const output = document.body.appendChild(document.createElement("output"));
  output.value = [state.turn, svg.slice(0, 4), variants[0]?.id, reason, data].join(" ");
};

export function mistakes(arbiter: Arbiter): void {
  // @ts-expect-error: there is no such field
  arbiter.applyMove({ fen: "", move: "e4" });
  // @ts-expect-error: nor such a color
  arbiter.applyMove({ move: "e4", color: "white" });
  // @ts-expect-error: the id is required
  arbiter.getVariant();
  // @ts-expect-error: a stream needs the server
  arbiter.checkPgn();
}
