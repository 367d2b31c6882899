// Holds the sound decoders, which are fetched once the program runs. build.sh puts it after their glue.
globalThis.ticktoysSounds = (() => {
  'use strict';

  /** How long a file that is being opened waits for them. */
  const PATIENCE_MS = 20_000;
  let wasm;
  let fetching;

  async function download() {
    const response = await fetchOfBuild('ticktoys-sounds.wasm');
    wasm = new Uint8Array(await response.arrayBuffer());
  }

  return {
    /** A shared page has the module inside it. */
    provide: (bytes) => (wasm = bytes),
    /** Never rejects. After a failure, the next call tries again. */
    async fetch() {
      if (wasm) return;
      fetching ??= download().catch(() => (fetching = undefined));
      await Promise.race([fetching, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
    },
    wasm() {
      if (wasm) return wasm;
      ticktoysSounds.fetch();
      throw new Error('ticktoys-sounds.wasm has not arrived');
    },
    decoder(file) {
      sounds_bindgen.initSync({ module: ticktoysSounds.wasm() });
      return new sounds_bindgen.Decoder(file);
    },
  };
})();
