// A report gives a game's text apart from the comments around it.

/**
 * A checked game's text, with the comments that stand above its tags and after its result.
 * @param {{source: string, sourceBefore?: string, sourceAfter?: string}} report
 * @param {string} source in place of the report's, such as a mended one
 */
export function withComments(report, source = report.source) {
  return (report.sourceBefore ?? "") + source + (report.sourceAfter ?? "");
}
