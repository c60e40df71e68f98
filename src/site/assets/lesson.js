// A lesson's articles open in place.

import { showRulesInPlace } from "./dialog.js";

showRulesInPlace();
