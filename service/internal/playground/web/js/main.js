// The playground: a client of the API that knows no rule of any game.

import { Api } from "./api.js";
import { startCheckTab } from "./check-tab.js";
import { byId, onClick, setText } from "./dom.js";
import { exchangePanel } from "./exchange-panel.js";
import { PlayTab } from "./play-tab.js";
import { listenToTabs } from "./tabs.js";
import { listVariants } from "./variant-list.js";
import { reasonOf } from "./words.js";

listenToTabs();
onClick("retry", () => location.reload());

try {
  const api = new Api(exchangePanel(byId("play-exchange")));
  const { variants } = await api.listVariants();
  listVariants(variants);
  startCheckTab(variants);
  await PlayTab.start(api, variants[0]?.id ?? "");
} catch (error) {
  byId("offline").hidden = false;
  setText("offline-reason", reasonOf(error));
}
