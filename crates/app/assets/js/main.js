// Every page's script.

import { watchForms } from "./shell/forms.js";
import { watchTitles } from "./shell/notices.js";
import { openSheet, refreshPanels, watchPanels } from "./shell/panels.js";
import { watchSettings } from "./shell/settings.js";
import { watchSetup } from "./shell/setup.js";
import { Table } from "./shell/table.js";
import { watchTaps } from "./shell/taps.js";

watchTaps();

const main = document.querySelector("main");
const table = main?.dataset.game ? await Table.open(main) : undefined;

watchSettings();
watchSetup();
watchTitles();
watchForms(table);
watchPanels(() => table?.panelShown());
refreshPanels();

if (location.hash === "#invite") {
  history.replaceState(null, "", location.pathname);
  await openSheet("table-invite");
}

// Going back would otherwise show a list of tables from before the last game.
addEventListener("pageshow", (event) => event.persisted && location.reload());
document.body.dataset.ready = "";
