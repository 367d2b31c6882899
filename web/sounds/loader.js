// Loads the sound decoders when they are first needed. build.sh puts it after their glue.
globalThis.ticktoysSounds = (() => {
  'use strict';

  const script = document.currentScript.src;
  let wasm;

  // Reading a project cannot wait for a promise, and a request that blocks can only give text.
  function fetchNow() {
    const request = new XMLHttpRequest();
    request.open('GET', new URL('ticktoys-sounds.wasm', script), false);
    request.overrideMimeType('text/plain; charset=x-user-defined');
    request.send();
    if (request.status !== 200) throw new Error(`ticktoys-sounds.wasm: ${request.status}`);
    return Uint8Array.from(request.responseText, (it) => it.charCodeAt(0));
  }

  return {
    /** A shared page has the module inside it. */
    provide: (bytes) => (wasm = bytes),
    wasm: () => (wasm ??= fetchNow()),
    decoder(file) {
      sounds_bindgen.initSync({ module: ticktoysSounds.wasm() });
      return new sounds_bindgen.Decoder(file);
    },
  };
})();
