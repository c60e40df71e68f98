// Starts the site with no server.

import { Client } from "./client.js";
import { allowDroppedFolders } from "./folders.js";
import { Navigation } from "./navigation.js";
import { IS_HOSTED, LANGUAGE, giveUp, packedProgram } from "./opening.js";
import { Program } from "./program.js";
import { keepOffline } from "./updates.js";

/** A browser compiles each function at its first call. Marking a wrong answer now spares the first verdict that. */
function warmUp(program) {
  const answer = { action: "check", "q1-pairing": "2-4 7-8 9-5 3-1 6" };
  const fields = Object.entries(answer).map(([name, text]) => ({ name, file: "", bytes: new TextEncoder().encode(text) }));
  const address = `/course/no-perfect-candidate?lang=${document.documentElement.lang}`;
  program.ask({ method: "POST", address, fields });
}

async function start(packed) {
  const program = new Program(packed, LANGUAGE, (error) => giveUp("failed", error));
  await new Navigation(new Client(program)).start();
  warmUp(program);
  // Only now, so that the program is not downloaded twice at once.
  if (IS_HOSTED) keepOffline();
}

allowDroppedFolders();
packedProgram().then(start, (error) => giveUp(IS_HOSTED ? "unfetched" : "failed", error));
