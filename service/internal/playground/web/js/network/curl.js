// Writes a call as a line for a POSIX shell.

/** @import {Exchange} from "./transport.js" */

/** Text that is sent as a file is, and that the curl line must carry because no file holds it. */
export class PastedText extends Blob {
  /** @param {string} content */
  constructor(content) {
    super([content]);
    this.content = content;
  }
}

/** @param {Exchange} exchange */
export function curlLine({ url, body, keyed, languages }) {
  const words = ["curl", quoted(url)];
  // The key itself is never shown: people share their screens and paste curl lines.
  if (keyed) words.push('-H "Authorization: Bearer $API_KEY"');
  // English is what the server speaks unasked.
  if (languages && !/^en\b/.test(languages)) words.push("-H", quoted(`Accept-Language: ${languages}`));

  if (typeof body === "string") words.push("-d", quoted(body));
  else if (body instanceof PastedText) return `printf %s ${quoted(body.content)} | ${words.join(" ")} -X POST -T -`;
  // The shell opens the file, because curl reads brackets and braces in a name as a pattern.
  else if (body instanceof File) words.push("-X POST -T - <", quoted(body.name));
  return words.join(" ");
}

/** @param {string} text */
function quoted(text) {
  return /^[\w:/.-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
