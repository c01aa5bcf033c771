import { load } from "arbiter-rules";

load().then((arbiter) => postMessage(arbiter.listLegalMoves({ variant: "shogi" }).legalMoves.length));
