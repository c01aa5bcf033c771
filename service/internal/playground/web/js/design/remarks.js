// Lists what the server says of a definition, and marks it in the editor.

import { button, byId, html, setText } from "../dom.js";
import { capitalized, counted } from "../words.js";

/** @import {Editor, Kind} from "./editor.js" */
/** @import {Remark, Verdict} from "../types.js" */

/**
 * @param {Editor} editor
 * @param {Verdict} verdict
 */
export function showRemarks(editor, { problems, warnings }) {
  const counts = [
    problems.length > 0 ? counted(problems.length, "problem") : "No problems",
    warnings.length > 0 && counted(warnings.length, "warning"),
  ];
  setText("design-summary", counts.filter(Boolean).join(", "));
  setText("design-notice", "");
  list(editor, [...ofKind("problem", problems), ...ofKind("warning", warnings)]);
}

/**
 * Takes away what was said of an earlier text.
 * @param {Editor} editor
 * @param {string} reason
 */
export function showUnchecked(editor, reason) {
  setText("design-summary", "Not checked");
  // The server names the field at fault before what it has against it.
  setText("design-notice", reason.replace(/^definition: (.*)/s, "This definition cannot be used here: $1."));
  list(editor, []);
}

/**
 * @param {Kind} kind
 * @param {Remark[]} remarks
 */
function ofKind(kind, remarks) {
  return remarks.map((remark) => ({ ...remark, kind }));
}

/**
 * @param {Editor} editor
 * @param {(Remark & {kind: Kind})[]} remarks
 */
function list(editor, remarks) {
  const rows = remarks.map(({ kind, line, message }) => {
    const place = html("strong", {}, `${capitalized(kind)} at line ${line}:`);
    return html(
      "li",
      {},
      button({ class: kind }, () => editor.goTo(line), place, ` ${message}`),
    );
  });
  byId("remarks").replaceChildren(...rows);
  editor.mark(remarks);
}
