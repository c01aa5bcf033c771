// The playground: a client of the API that knows no rule of any game.

import { listenToLookSwitches } from "./board/look.js";
import { startCheckTab } from "./check/check-tab.js";
import { offerVariants } from "./check/options.js";
import { DesignTab } from "./design/design-tab.js";
import { byId, onClick, setText } from "./dom.js";
import { listenForDrops } from "./file-drop.js";
import { Api } from "./network/api.js";
import { exchangePanel } from "./network/exchange-panel.js";
import { Transport } from "./network/transport.js";
import { definitionIn } from "./play/link.js";
import { keepNoticeInView } from "./play/notice-place.js";
import { listenToControls } from "./play/play-controls.js";
import { PlayTab } from "./play/play-tab.js";
import { ignoreRepeats } from "./repeats.js";
import { listenToTabs, restoreTab } from "./tabs.js";
import { startVariantChooser } from "./variant-chooser.js";
import { reasonOf } from "./words.js";

ignoreRepeats();
keepNoticeInView();
listenToTabs();
listenToLookSwitches();
onClick("reload", () => location.reload());

// The other tabs need nothing from the server beforehand, so they work while the Play tab still waits.
const playTab = startPlayTab();
const checkTab = startCheckTab(async (saved, position) => (await playTab).open(saved, position));
const designTab = new DesignTab(
  async (game) => (await playTab).open(game),
  () => definitionIn(location.hash),
);
listenForDrops(checkTab, designTab);
restoreTab();
playTab.catch((error) => {
  byId("broken").hidden = false;
  setText("broken-reason", reasonOf(error));
});

async function startPlayTab() {
  const transport = new Transport(exchangePanel(byId("play-exchange")).show);
  const { variants } = await new Api(transport).listVariants();
  offerVariants(variants);
  const tab = await PlayTab.start(transport, variants[0]?.id ?? "");
  listenToControls(tab);
  onClick("edit-definition", () => designTab.edit(tab.game.afresh));
  startVariantChooser(variants, ({ id }) => tab.open({ variant: id }));
  return tab;
}
