// The far side of workers.js.

import { instantiate } from "./program.js";

onmessage = ({ data: { module, work, request } }) => {
  instantiate(module, { threadCount: 0 })
    .then((program) => program.runTask(work, request, (text) => postMessage(text)))
    .then(() => close()) // Its result may wait a whole mission to be taken.
    .catch(reportError);
};
