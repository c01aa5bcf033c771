// The commands that programs leave in a record's comments, such as [%emt 0:00:07].

const command = /\[%\w[^[\]]*\] ?/g;

/**
 * What of a comment is meant for people. The game keeps all of it.
 * @param {string} [comment]
 */
export function proseOf(comment = "") {
  return comment.replace(command, "").trim();
}
