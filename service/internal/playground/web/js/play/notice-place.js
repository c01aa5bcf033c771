// Keeps the notice in view, and off the board and the hands, which are to be tapped next.

import { byId, onClick, setText } from "../dom.js";

/** The pixels between a floating notice and the screen's edge or the board. */
const margin = 4;

const notice = byId("notice");

export function keepNoticeInView() {
  new MutationObserver(place).observe(notice, { childList: true });
  addEventListener("resize", place);
  addEventListener("scroll", () => isFloating() && place());
  onClick("notice", () => isFloating() && setText("notice", ""));
}

function isFloating() {
  return notice.matches("[data-floating]");
}

/** Its own place is above the moves. While that is off the screen it floats, below the board if there is room. */
function place() {
  delete notice.dataset.floating;
  notice.style.cssText = "";
  const own = notice.getBoundingClientRect();
  if (!notice.textContent || (own.top >= 0 && own.bottom <= innerHeight)) return;

  const table = byId("table").getBoundingClientRect();
  const isBeside = own.left >= table.right;
  const above = Math.min(table.top, innerHeight) - 2 * margin;
  const below = innerHeight - (isBeside ? 0 : Math.max(table.bottom, 0)) - 2 * margin;
  notice.dataset.floating = "";
  if (isBeside) Object.assign(notice.style, { left: `${own.left}px`, width: `${own.width}px` });
  const isBelow = below >= Math.min(notice.offsetHeight, above);
  notice.style.maxHeight = `${isBelow ? below : above}px`;
  notice.style.top = `${scrollY + (isBelow ? innerHeight - notice.offsetHeight - margin : margin)}px`;
}
