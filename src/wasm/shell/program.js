// The program in its worker. It takes one request at a time, and is replaced when it fails or is stopped.

import source from "built:worker";

const SOURCE = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));

export class Program {
  #packed;
  #language;
  #onBroken;
  #worker = null;
  #queue = Promise.resolve();

  /** `onBroken` hears if no worker can be started. */
  constructor(packed, language, onBroken) {
    this.#packed = packed;
    this.#language = language;
    this.#onBroken = onBroken;
  }

  /** Gives `{ status, headers, body }`. Work that fails or is aborted gives the page that says so. */
  ask(request, { signal, onProgress } = {}) {
    const reply = this.#queue.then(() => this.#work({ ...request, language: this.#language }, signal, onProgress));
    this.#queue = reply.catch(this.#onBroken);
    return reply;
  }

  async #work(request, signal, onProgress) {
    await this.#start();
    if (!signal?.aborted) {
      try {
        return await this.#send({ ...request, how: "respond" }, signal, onProgress);
      } catch (error) {
        if (!signal?.aborted) console.error(error);
        // After a panic its memory cannot be trusted, and nothing else interrupts it.
        this.#worker.terminate();
        this.#worker = null;
        await this.#start();
      }
    }
    return this.#send({ ...request, fields: [], how: signal?.aborted ? "cancelled" : "failed" });
  }

  async #start() {
    if (this.#worker) return;
    this.#worker = new Worker(SOURCE);
    await this.#send(this.#packed);
  }

  #send(message, signal, onProgress) {
    return new Promise((resolve, reject) => {
      signal?.addEventListener("abort", reject);
      this.#worker.onerror = reject;
      this.#worker.onmessage = ({ data }) => {
        if (data.reply) resolve(data.reply);
        else if (data.fault) reject(new Error(data.fault));
        else onProgress?.(data.progress);
      };
      this.#worker.postMessage(message);
    });
  }
}
