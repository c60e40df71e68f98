// Starts the site with no server.

import { Client } from "./client.js";
import { allowDroppedFolders } from "./folders.js";
import { Navigation } from "./navigation.js";
import { IS_HOSTED, LANGUAGE, giveUp, packedProgram } from "./opening.js";
import { Program } from "./program.js";
import { keepOffline } from "./updates.js";

function start(packed) {
  const program = new Program(packed, LANGUAGE, (error) => giveUp("failed", error));
  new Navigation(new Client(program));
  // Only now, so that the program is not downloaded twice at once.
  if (IS_HOSTED) keepOffline();
}

allowDroppedFolders();
packedProgram().then(start, (error) => giveUp(IS_HOSTED ? "unfetched" : "failed", error));
