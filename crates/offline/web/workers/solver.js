// Solves one table. It posts the share that is done, and at last the table's bytes.

import { initSync, solve } from "./spillebord.js";

onmessage = ({ data: { module, rules } }) => {
  initSync({ module });
  const table = solve(rules);
  postMessage(table, [table.buffer]);
};
