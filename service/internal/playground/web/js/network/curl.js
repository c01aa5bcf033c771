// Writes a call as a line for a POSIX shell. The viewer at /docs/ uses it too.

/** @import {Exchange} from "./transport.js" */

/** A terminal takes a line of 4,096 bytes, which this many characters cannot fill. */
const longestWord = 800;

/** Text that is sent as a file is, and that the curl line must carry because no file holds it. */
export class PastedText extends Blob {
  /** @param {string} content */
  constructor(content) {
    super([content]);
    this.content = content;
  }
}

/** @param {Pick<Exchange, "url" | "body" | "keyed" | "languages">} call */
export function curlLine({ url, body, keyed, languages }) {
  const words = ["curl", quoted(url)];
  // The key itself is never shown: people share their screens and paste curl lines.
  if (keyed) words.push('-H "Authorization: Bearer $API_KEY"');
  // English is what the server speaks unasked.
  if (languages && !/^en\b/.test(languages)) words.push("-H", quoted(`Accept-Language: ${languages}`));
  const curl = words.join(" ");

  if (body instanceof PastedText) return `${printed(body.content)} | ${curl} -X POST -T -`;
  // The shell opens the file, because curl reads brackets and braces in a name as a pattern.
  if (body instanceof File) return `${curl} -X POST -T - < ${quoted(body.name)}`;
  if (typeof body !== "string") return curl;
  // After -d, an @ would name a file.
  if (body.length <= longestWord && !body.startsWith("@")) return `${curl} -d ${quoted(body)}`;
  return `${printed(body)} | ${curl} --data-binary @-`;
}

/**
 * A command that prints a text of any length. The system limits a program's arguments, but printf is part of the shell.
 * @param {string} text
 */
function printed(text) {
  const pieces = text.match(new RegExp(`.{1,${longestWord}}`, "gsu")) ?? [""];
  // A shell drops a NUL, and a terminal acts on a tab or a Ctrl-Z.
  const isPlain = !/[^\n -~\P{ASCII}]/u.test(text);
  const words = pieces.map((piece) => quoted(isPlain ? piece : escaped(piece)));
  return `printf ${isPlain ? "%s" : "%b"} ${words.join(" \\\n")}`;
}

/** @param {string} text */
function escaped(text) {
  return text.replace(/\\|[^\n -~\P{ASCII}]/gu, (sign) => `\\0${sign.charCodeAt(0).toString(8).padStart(3, "0")}`);
}

/** @param {string} text */
function quoted(text) {
  return /^[\w:/.-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
